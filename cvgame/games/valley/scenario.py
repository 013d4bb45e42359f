"""A scenario's file: its record sheets, special rules and victory levels."""

from datetime import date, timedelta
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from cvgame.content.dates import Day
from cvgame.content.schema import DataFile, Invalid, Model, Name, Prose, Source
from cvgame.engine.sides import Side, Winner
from cvgame.engine.words import t
from cvgame.games.valley.components import Arm, CommandRating, Count, Positive

DAYS_IN_A_TURN = 2


class Detachment(Model):
    arm: Arm
    strength: Positive


class Entry(Model):
    """Units that stand in one hex at set-up (turn 0), or arrive there."""

    side: Side
    place: Name
    turn: Count = 0
    commanders: dict[Name, Count] = Field(default_factory=dict)
    detachments: tuple[Detachment, ...] = ()
    wagons: Count = 0
    depots: Count = 0
    entrenched: bool = False
    demoralised: bool = False


class Draft(Model):
    """Strength that joins a commander once he can take replacements."""

    turn: Positive
    commander: Name
    strength: Positive


class Return(Model):
    turn: Positive
    place: Name


class Withdrawal(Model):
    turn: Positive
    commander: Name
    by: Name
    infantry_detachments: bool = False
    returns: Return | None = None


class Succession(Model):
    """Without a turn, it follows the commander's first major defeat."""

    commander: Name
    successor: Name
    turn: Positive | None = None
    rule: Name = ""


class Delay(Model):
    """The unit cannot move before `turn`. If `absent`, it has no commander until then."""

    commander: Name
    turn: Positive
    absent: bool = False
    rule: Name = ""


class Caution(Model):
    commander: Name
    command: CommandRating
    through_turn: Positive
    rule: Name = ""


class Evacuation(Model):
    depot: Name
    to: Annotated[tuple[Name, ...], Field(min_length=1)]
    points: Positive
    rule: Name = ""


class Reserve(Model):
    from_turn: Positive
    strength: Positive
    on_one: Name
    otherwise: Name


class Lincoln(Model):
    box: Count
    spent: tuple[Literal["raid", "retirement", "depot"], ...] = ()
    reserve: Reserve | None = None


class Level(Model):
    winner: Winner
    degree: Literal["marginal", "substantial", "crushing"] | None = None
    up_to: int | None = None


class Victory(Model):
    """Either the Union must `devastate` a town, or one side's margin is read on `levels`."""

    rule: Name = ""
    devastate: Name | None = None
    margin_of: Side = "union"
    major_victory: Count = 0
    levels: tuple[Level, ...] = ()

    @model_validator(mode="after")
    def _decides(self) -> Self:
        if bool(self.devastate) == bool(self.levels):
            raise Invalid(t("give either levels or a town to devastate"))
        tops = [level.up_to for level in self.levels]
        bounded = [top for top in tops[:-1] if top is not None]
        if tops and (tops[-1] is not None or len(bounded) < len(tops) - 1):
            raise Invalid(t("every level but the last needs up_to, and the last has none"))
        if any(a >= b for a, b in pairwise(bounded)):
            raise Invalid(t("up_to must rise from each level to the next"))
        merit = [(lv.winner == self.margin_of, lv.winner == "draw") for lv in self.levels]
        if merit != sorted(merit):
            raise Invalid(t("a greater margin cannot give its side a worse result"))
        return self


class Extension(Model):
    turns: Positive
    victory: Victory


class Scenario(DataFile):
    title: Prose
    summary: Prose = ""
    rule: Name = ""
    source: Source = Source(origin="reconstructed")
    campaign: Name
    start: Annotated[Day, Field(ge=date(1800, 1, 1), lt=date(1900, 1, 1))]
    end: Day | None = None
    """The last day, if the last turn is one day short."""
    turns: Positive
    forces: Annotated[tuple[Entry, ...], Field(min_length=1)]
    drafts: tuple[Draft, ...] = ()
    withdrawals: tuple[Withdrawal, ...] = ()
    successions: tuple[Succession, ...] = ()
    delays: tuple[Delay, ...] = ()
    cautions: tuple[Caution, ...] = ()
    evacuation: Evacuation | None = None
    lincoln: Lincoln | None = None
    replacements_from: Positive | None = None
    devastation: bool = False
    devastated: tuple[Name, ...] = ()
    cut_rails: tuple[Name, ...] = ()
    destroyed_bridges: tuple[tuple[Name, Name], ...] = ()
    victory: Victory
    extension: Extension | None = None

    def day(self, turn: int) -> date:
        return self.start + timedelta(days=DAYS_IN_A_TURN * (turn - 1))
