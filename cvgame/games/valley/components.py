"""The files that hold the game's tables and counters."""

from itertools import pairwise
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import AfterValidator, Field, model_validator

from cvgame.content.schema import DataFile, Invalid, Model, Name, Source
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.words import t

Arm: TypeAlias = Literal["infantry", "cavalry"]
Attack: TypeAlias = Literal["probe", "assault", "pitched"]
Defence: TypeAlias = Literal["pitched", "stand", "withdraw"]

Count: TypeAlias = Annotated[int, Field(ge=0, le=999)]
Positive: TypeAlias = Annotated[int, Field(ge=1, le=999)]
CommandRating: TypeAlias = Annotated[int, Field(ge=1, le=4)]
Percentage: TypeAlias = Annotated[int, Field(ge=0, le=100)]
SideCost: TypeAlias = Annotated[float, Field(ge=0, le=99, multiple_of=0.5)] | None
HexCost: TypeAlias = Annotated[float, Field(gt=0, le=99, multiple_of=0.5)] | None
SideCosts: TypeAlias = tuple[SideCost, SideCost, SideCost]
HexCosts: TypeAlias = tuple[HexCost, HexCost, HexCost]
Span: TypeAlias = tuple[int, int] | None

HALTING_ROLL = 12


def _both_sides(values: dict[Side, object]) -> dict[Side, object]:
    if len(values) != len(SIDES):
        raise Invalid(t("give a value for union and one for confederate"))
    return values


def _rising(numbers: tuple[int, ...]) -> tuple[int, ...]:
    if not numbers or any(a >= b for a, b in pairwise(numbers)):
        raise Invalid(t("give numbers that rise"))
    return numbers


BOTH_SIDES = AfterValidator(_both_sides)
Rising: TypeAlias = Annotated[tuple[int, ...], AfterValidator(_rising)]


class TerrainTable(Model):
    source: Source
    clear: Annotated[dict[Side, HexCosts], BOTH_SIDES]
    road: HexCosts
    pike: HexCosts
    hill: HexCosts
    up: SideCosts
    down: SideCosts
    steep: SideCosts
    river: SideCosts
    creek: SideCosts


class CommandRow(Model):
    points: Count
    rolls: tuple[Span, Span, Span, Span, Span, Span]

    def holds(self, column: int, roll: int) -> bool:
        span = self.rolls[column]
        return span is not None and span[0] <= roll <= span[1]


class CommandTable(Model):
    source: Source
    rows: tuple[CommandRow, ...]

    @model_validator(mode="after")
    def _without_gaps(self) -> Self:
        for column in range(6):
            for roll in range(2, HALTING_ROLL):
                if sum(row.holds(column, roll) for row in self.rows) != 1:
                    cause = t("column {n} must hold the roll {roll} once", n=column + 1, roll=roll)
                    raise Invalid(cause)
        return self

    def row(self, column: int, roll: int) -> int:
        for index, row in enumerate(self.rows):
            if row.holds(column, roll):
                return index
        raise LookupError(f"no row of the Command Table holds {roll}")


class OptionsTable(Model):
    source: Source
    rounds: Annotated[
        dict[Attack, Annotated[dict[Defence, Positive | None], Field(min_length=3)]],
        Field(min_length=3),
    ]


class CommitmentTable(Model):
    source: Source
    rows: Annotated[
        tuple[tuple[Percentage, Percentage, Percentage, Percentage], ...], Field(min_length=1)
    ]


class CombatTable(Model):
    source: Source
    columns: Rising
    rows: Annotated[tuple[tuple[Count, ...], ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _rectangular(self) -> Self:
        if any(len(row) != len(self.columns) for row in self.rows):
            raise Invalid(t("every row needs {n} results", n=len(self.columns)))
        return self

    def column(self, strength: int) -> int:
        return max(0, sum(strength >= least for least in self.columns) - 1)

    def heading(self, column: int) -> str:
        least, *above = self.columns[column:]
        return f"{least}–{above[0] - 1}" if above else f"{least}+"


class ExcessTable(Model):
    source: Source
    rolls: Rising

    def losses(self, roll: int) -> int:
        return sum(roll >= least for least in self.rolls)


class Year(Model):
    year: int
    initiative: Side
    zones: Annotated[dict[Side, tuple[Count, ...]], BOTH_SIDES]


class LincolnBox(Model):
    union_stacks: Positive | None = None
    union_bonus: Count = 0
    points: dict[Side, Count] = Field(default_factory=dict)
    replacements: dict[Side, Count] = Field(default_factory=dict)
    recall: bool = False
    reserve: bool = False


class BridgeEvent(Model):
    river: Name
    shift: int


class LineEvent(Model):
    north_of: int
    shift: int


class TownEvent(Model):
    place: Name
    side: Side
    shift: int


class LincolnTable(Model):
    source: Source
    boxes: Annotated[tuple[LincolnBox, ...], Field(min_length=1)]
    bridge: BridgeEvent
    depot: Annotated[dict[Side, int], BOTH_SIDES]
    minor_victory: Annotated[dict[Side, int], BOTH_SIDES]
    major_victory: Annotated[dict[Side, int], BOTH_SIDES]
    raid: LineEvent
    retirement: LineEvent
    towns: tuple[TownEvent, ...]


class TownValues(Model):
    source: Source
    values: Annotated[dict[Side, dict[Name, Positive]], BOTH_SIDES]


class Charts(DataFile):
    terrain: TerrainTable
    command: CommandTable
    options: OptionsTable
    commitment: CommitmentTable
    combat: CombatTable
    excess: ExcessTable
    years: tuple[Year, ...]
    lincoln: LincolnTable
    railroads: Annotated[dict[Side, Name], BOTH_SIDES]
    towns: TownValues


class Ratings(Model):
    command: CommandRating
    initiative: Annotated[int, Field(ge=0, le=6)]
    bonus: Annotated[int, Field(ge=0, le=9)]


class Commander(Ratings):
    name: Name
    side: Side
    arm: Arm
    rank: Positive


class Roster(Model):
    name: Name
    year: int
    commanders: tuple[Commander, ...]

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        names = [commander.name.casefold() for commander in self.commanders]
        for commander in self.commanders:
            if names.count(commander.name.casefold()) > 1:
                raise Invalid(t("{name} is listed twice", name=commander.name))
        return self


class Limits(Model):
    detachments: Count
    wagons: Count


class Counters(DataFile):
    source: Source
    detachment: Ratings
    limits: Limits
    campaigns: tuple[Roster, ...]
