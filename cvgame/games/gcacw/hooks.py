"""What the base rules ask of a scenario. Each default is the plain basic game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from cvgame.boards.hexboard import HexBoard
from cvgame.engine.decisions import StandingOrder
from cvgame.engine.events import Event, Modifier
from cvgame.engine.generator import Generator
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.rules import About
from cvgame.engine.scene import Arrival, Chart, Marker, Overlay, Panel, Piece
from cvgame.engine.sides import Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.verdict import Award, Verdict
from cvgame.engine.words import Words
from cvgame.games.gcacw.components import Charts, ModuleName
from cvgame.games.gcacw.counters import Counters
from cvgame.games.gcacw.position import MOST_FATIGUE, Leader, Position, Unit
from cvgame.games.gcacw.terrain import Country

if TYPE_CHECKING:
    from cvgame.games.gcacw.referee import Gcacw

Deed: TypeAlias = Literal[
    "march",  # a unit alone
    "activate",  # a leader activates, or a unit is activated by one
    "assault",  # a leader leads one, or a unit takes part
    "burn",
    "force-march",
    "cavalry-retreat",
    "entrench",
    "engineer",  # building, repairing or dismantling a crossing
    "recover",
    "transfer",  # a leader, in the Leader Transfer Phase
    "accompany",  # a leader rides with a unit, or follows another leader
]
Motion: TypeAlias = Literal["march", "advance", "retreat", "cavalry-retreat"]
Cause: TypeAlias = Literal[
    "combat", "retreat", "cavalry-retreat", "extended-march", "force-march", "zone", "other"
]
RollName: TypeAlias = Literal["allowance", "extended", "attack", "defence", "cavalry-retreat"]


class Hooks(ABC):
    """Questions change nothing; only the steps and the news may change the game."""

    about: About
    options: Mapping[str, str]
    standing_orders: tuple[StandingOrder, ...] = ()
    phases: Mapping[str, Words] = {}
    """The names of the scenario's own values of `Position.phase`."""

    def __init__(
        self,
        board: HexBoard,
        charts: Charts,
        counters: Counters,
        module: ModuleName,
        area: Iterable[str] | None = None,
    ) -> None:
        """Hexes outside the `area` count as off the map."""
        self.board = board
        self.charts = charts
        self.counters = counters
        self.module = module
        self.country = Country(board, charts, module, area)

    @abstractmethod
    def begin(self) -> tuple[Position, Steps]:
        """The set-up, and any steps that come before turn 1."""

    @abstractmethod
    def day(self, turn: int) -> date: ...

    @abstractmethod
    def score(self, game: Gcacw) -> int: ...

    @abstractmethod
    def awards(self, game: Gcacw) -> tuple[Award, ...]: ...

    @abstractmethod
    def verdict(self, game: Gcacw) -> Verdict:
        """Asked when the last of `about.turns` is over."""

    # The sequence of play

    def turn_start(self, game: Gcacw, transfers: Step[Any]) -> Steps:
        """Every phase before the action cycle; `transfers` is the Leader Transfer Phase."""
        return (transfers,)

    def action_phase(self, game: Gcacw) -> Steps | None:
        """Steps that replace the next initiative roll, such as `cycle.ChooseAction(side)`."""
        return None

    def always_roll(self, game: Gcacw) -> bool:
        """Whether initiative is rolled even when only one side can act."""
        return False

    def initiative(self, game: Gcacw, winner: Side, dice: Mapping[Side, int]) -> Steps | None:
        """Steps that replace the winner's choice. Setting `cycle_over` ends the cycle."""
        return None

    def cycle_end(self, game: Gcacw) -> Steps:
        """Before the Recovery Phase."""
        return ()

    def forage(self, game: Gcacw) -> Steps:
        """8.0, step 2. `Position.worked` holds the units that have had their one job."""
        return ()

    def turn_end(self, game: Gcacw) -> Steps:
        """After the Recovery Phase."""
        return ()

    # Limits

    def bar(self, game: Gcacw, piece: Unit | Leader, deed: Deed, mode: str = "") -> Refusal | None:
        return None

    def bar_step(
        self, game: Gcacw, unit: Unit, before: str, place: str, motion: Motion
    ) -> Refusal | None:
        """Asked for every step of a search, so it must be quick."""
        return None

    def bar_halt(self, game: Gcacw, unit: Unit, place: str) -> Refusal | None:
        """Why a marching unit may pass through a hex but not halt in it."""
        return None

    def bar_attack(self, game: Gcacw, unit: Unit, target: str) -> Refusal | None:
        return None

    def most_fatigue(self, game: Gcacw, unit: Unit, mode: str) -> int:
        """What an action of that mode may raise it to; the mode "combat" is a combat result."""
        return MOST_FATIGUE

    def modifiers(self, game: Gcacw, roll: RollName, units: Sequence[Unit]) -> Iterable[Modifier]:
        """Further modifiers for the units that roll. An allowance never falls below 1."""
        return ()

    # Further offers

    def action_plans(self, game: Gcacw, side: Side, again: Step[Any]) -> Iterable[Plan]:
        """For the side with the initiative. One that is no action ends its steps with `again`."""
        return ()

    def march_plans(self, game: Gcacw, unit: Unit) -> Iterable[Plan]:
        """For the marching unit. Its march goes on unless it is `over` or the unit is gone."""
        return ()

    def retreat_plans(self, game: Gcacw, units: Sequence[Unit], motion: Motion) -> Iterable[Plan]:
        """Other ways to make a whole retreat, such as leaving the map."""
        return ()

    # News

    def passed(self, game: Gcacw, side: Side) -> None:
        """A side has passed, by choice or for want of an action."""
        return

    def march_begins(self, game: Gcacw, unit: Unit) -> Steps:
        """`unit` is as it was before the march's fatigue."""
        return ()

    def entered(self, game: Gcacw, units: Sequence[Unit], place: str, motion: Motion) -> Steps:
        """Called for each hex. Any steps returned cut a march's path short there."""
        return ()

    def lost(self, game: Gcacw, unit: Unit, points: int, cause: Cause) -> None:
        """`unit` is as it was before the loss."""
        return

    def burnt(self, game: Gcacw, unit: Unit) -> None:
        """The unit has just burnt the station in its hex."""
        return

    def attack_declared(self, game: Gcacw) -> None:
        """The moment to reveal the units of `game.combat`; it may find the target empty."""
        return

    def combat_rolled(self, game: Gcacw) -> Steps:
        """`game.combat` has its results, and none is applied yet."""
        return ()

    def combat_over(self, game: Gcacw) -> Steps:
        """After the retreat and the advance; `game.combat` is still there."""
        return ()

    def action_over(self, game: Gcacw, side: Side) -> Steps:
        return ()

    # What the table shows

    def dress(self, game: Gcacw, piece: Piece) -> Piece:
        """A piece on the map, with any badges or disguise that the scenario gives it."""
        return piece

    def pieces(self, game: Gcacw) -> Iterable[Piece]:
        """Those that are not in `Position.units` or `leaders`."""
        return ()

    def markers(self, game: Gcacw) -> Iterable[Marker]:
        return ()

    def panels(self, game: Gcacw) -> Iterable[Panel]:
        return ()

    def arrivals(self, game: Gcacw) -> Iterable[Arrival]:
        return ()

    def overlays(self, game: Gcacw) -> Iterable[Overlay]:
        return ()

    def ground(self, game: Gcacw, place: str) -> Iterable[Words]:
        return ()

    def chart_cards(self) -> Iterable[Chart]:
        return ()

    # Secrets and invariants, as in `engine.rules.Rules`

    def veiled(self, game: Gcacw, unit: Unit) -> bool:
        """Whether the enemy is kept from knowing the unit's name and values."""
        return False

    def disguise(self, game: Gcacw, event: Event) -> Event:
        return event

    def hidden(self, position: Position, side: Side | None) -> frozenset[str]:
        return frozenset()

    def redact(self, position: Position, side: Side | None) -> Position:
        return position

    def imagine(self, position: Position, side: Side | None, generator: Generator) -> Position:
        return position

    def faults(self, game: Gcacw) -> Iterable[str]:
        return ()
