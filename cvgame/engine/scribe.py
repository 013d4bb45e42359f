"""What a game tells the scenario editor: its forms, and what each gesture does to the file."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from cvgame.engine.board import Point
from cvgame.engine.forms import Field, Form, Line
from cvgame.engine.sides import SIDE_NAMES, Side
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t

LENGTH, REINFORCEMENTS, VICTORY = t("Title and length"), t("Reinforcements"), t("Victory")
TITLE: tuple[Field, ...] = (
    Line("title", t("Title"), prose=True),
    Line("summary", t("Summary"), prose=True),
)
SIDE_CHOICES: Mapping[Json, Words] = dict(SIDE_NAMES)
DAY = t("year-month-day")


class Spare(NamedTuple):
    """A piece that can be added."""

    id: str
    side: Side
    label: Words


class Snapshot(NamedTuple):
    draft: Json
    left_out: tuple[Words, ...]
    """What the position had, or may have had, that a scenario cannot hold."""


class Tie(NamedTuple):
    """A key that holds only while some others are as they were, and what to say when it goes."""

    key: str
    to: tuple[str, ...]
    lost: Words


class Scribe(ABC):
    """Made from a scenario's `Rules`; a game has the class as its `scribe`.

    A *draft* is a scenario file's data. Each change returns a new one, which has yet to be
    checked, or raises `ContentError`. Pieces go by the ids that they have in the printed set-up.
    """

    scenery: Mapping[str, Words] = MappingProxyType({})
    """The kinds of terrain that can be laid on an open table."""
    turns_pieces = False
    ties: tuple[Tie, ...] = ()

    @abstractmethod
    def draft(self) -> Json:
        """The scenario as it is, in a copy that is the caller's to change."""

    def fresh(self) -> Json:
        """The same, made easy to build on."""
        return self.draft()

    @abstractmethod
    def snapshot(self, position: Any) -> Snapshot:
        """A scenario that starts the position's turn again, with everyone where he stands."""

    @abstractmethod
    def forms(self) -> tuple[Form, ...]: ...

    @abstractmethod
    def form_of(self, piece: str) -> Form: ...

    @abstractmethod
    def spares(self) -> tuple[Spare, ...]: ...

    @abstractmethod
    def add(self, spare: Spare, place: str) -> Json: ...

    @abstractmethod
    def move(self, pieces: Sequence[str], place: str) -> Json:
        """The pieces share a place."""

    @abstractmethod
    def remove(self, piece: str) -> Json:
        """The special rules that name it go too."""

    @abstractmethod
    def postpone(self, piece: str) -> Json:
        """Make it a reinforcement that comes in the second turn, or in the only one."""

    def turn(self, piece: str, steps: int) -> Json:
        """Clockwise."""
        return self.draft()

    def lay(self, kind: str, points: Sequence[Point]) -> Json:
        """Add a line through the points, or an area between two corners.

        `form_of` and `remove` also take the id of a feature of the table.
        """
        return self.draft()

    def shift(self, feature: str, by: Point) -> Json:
        return self.draft()
