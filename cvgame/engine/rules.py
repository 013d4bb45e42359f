"""What a game must provide. Everything above the games sees only these two classes."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from cvgame.engine.advice import Opponent
from cvgame.engine.board import Board
from cvgame.engine.decisions import Action, StandingOrder
from cvgame.engine.generator import Generator
from cvgame.engine.kit import Kit
from cvgame.engine.outlook import Outlook
from cvgame.engine.owned import Owned
from cvgame.engine.scene import Chart, Provenance, Scene
from cvgame.engine.sides import Side
from cvgame.engine.steps import Referee, Step, Steps
from cvgame.engine.stored import Json
from cvgame.engine.umpire import Umpire
from cvgame.engine.verdict import Award
from cvgame.engine.words import Words
from cvgame.engine.work import Work, done

if TYPE_CHECKING:
    from cvgame.engine.door import Moment

P = TypeVar("P")

SWITCH = ("off", "on")


class OptionalRule(NamedTuple):
    """An optional rule or a variant. The first of its `values` is the default."""

    id: str
    label: Words
    rule: str
    detail: Words
    values: tuple[str, ...] = SWITCH
    names: tuple[Words, ...] = ()
    """What a player reads for each value, if not the value itself."""

    def name_of(self, value: str) -> Words:
        return dict(zip(self.values, self.names, strict=False)).get(value, value)


@dataclass(frozen=True, slots=True)
class About:
    """A scenario's card, under the options chosen."""

    id: str
    game: str
    game_title: Words
    title: Words
    rule: str
    dates: Words
    turns: int
    summary: Words
    special_rules: tuple[Words, ...]
    victory: tuple[Words, ...]
    provenance: tuple[Provenance, ...]
    optional_rules: tuple[OptionalRule, ...] = ()
    credits: Words = ""
    """Who designed, published and translated the printed game."""


class Rules(ABC, Generic[P]):
    """One scenario of one game, with its options: all that a match shares and never changes."""

    about: About
    board: Board
    data: Json
    """All that `Game.open` was given, so that a save can keep it."""
    options: Mapping[str, str]
    """The value of every optional rule."""
    standing_orders: tuple[StandingOrder, ...] = ()
    opponents: Mapping[str, Opponent] = MappingProxyType({})
    """The game's own players, "computer" and "novice", if it has them."""
    umpire: Umpire[Any] | None = None
    owned = Owned()
    loss_measure: Words = ""
    """The title of a chart of `losses`."""
    counts_points = True
    """False where a goal decides: `score` then measures progress, and is no figure to show."""

    @abstractmethod
    def begin(self) -> tuple[P, Steps]:
        """The printed set-up, and the steps that start the game, in order."""

    @abstractmethod
    def referee(self, position: P) -> Referee[P]: ...

    @abstractmethod
    def scene(self, position: P, side: Side | None) -> Scene:
        """Describe a position that has been redacted for that side."""

    def kit(self, position: P, side: Side | None) -> Kit:
        """What there is to print, for a position that has been redacted for that side."""
        return Kit(self.board, self.scene(position, side))

    @abstractmethod
    def charts(self) -> tuple[Chart, ...]: ...

    @abstractmethod
    def score(self, position: P) -> int:
        """How the game stands; higher is better for the Union."""

    @abstractmethod
    def awards(self, position: P) -> tuple[Award, ...]:
        """The points scored so far, itemised."""

    def losses(self, position: P, side: Side) -> int:
        """What a side has lost so far, counted as `loss_measure` says."""
        return 0

    def fight(self, moment: "Moment", action: Action) -> Work[Outlook | None]:
        """The odds of the fight that an answer begins or joins, in an imagined state."""
        return done(None)

    def undone(self, position: P, step: Step[Any], action: Action) -> Words:
        """A warning, if the answer would leave something important undone."""
        return ""

    @abstractmethod
    def faults(self, position: P) -> list[str]:
        """The invariants that a position breaks between two actions; none, in a legal game."""

    @abstractmethod
    def hidden(self, position: P, side: Side | None) -> frozenset[str]:
        """A name for each secret kept from that side. When one goes, undo stops."""

    @abstractmethod
    def redact(self, position: P, side: Side | None) -> P:
        """The position without what that side may not know. None is an onlooker."""

    @abstractmethod
    def imagine(self, position: P, side: Side | None, generator: Generator) -> P:
        """A redacted position made whole, with a guess for each secret."""


class Game(Protocol):
    """Its methods raise `content.faults.ContentError` for bad data or options."""

    @property
    def id(self) -> str: ...

    @property
    def title(self) -> Words: ...

    def gather(self, path: Path) -> Json:
        """Read and check a scenario file, and return it with all the data that it uses."""

    def check(self, path: Path, kind: str) -> None:
        """Check one of this game's other data files, given its `kind` key."""

    def open(self, scenario_id: str, data: Json, options: Mapping[str, str]) -> Rules[Any]:
        """Options that are left out take their defaults."""
