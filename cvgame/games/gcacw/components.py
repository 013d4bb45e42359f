"""The file that holds the game's tables."""

import re
from bisect import bisect_right
from itertools import pairwise
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeAlias, get_args

from pydantic import AfterValidator, Field, model_validator

from cvgame.content.schema import DataFile, Invalid, Model, Name, Prose, Source
from cvgame.engine.sides import Side
from cvgame.engine.words import t
from cvgame.games.gcacw.position import CV, Rank

ModuleName: TypeAlias = Literal["aga", "sjw"]
Ground: TypeAlias = Literal[
    "clear", "rolling", "city", "rough", "woods", "hill", "mountain", "swamp"
]
RouteKind: TypeAlias = Literal["pike", "road", "railroad", "trail"]
Mobile: TypeAlias = Literal["infantry", "cavalry"]
AttackType: TypeAlias = Literal["column", "hasty", "normal", "prepared"]

Count: TypeAlias = Annotated[int, Field(ge=0, le=99)]
Positive: TypeAlias = Annotated[int, Field(ge=1, le=99)]
Shift: TypeAlias = Annotated[int, Field(ge=-99, le=99)]
Halves: TypeAlias = Annotated[float, Field(ge=0.5, le=99, multiple_of=0.5)]
Costs: TypeAlias = tuple[Positive, Positive]
"""Dry, then in rain."""

_RESULT = re.compile(r"-|(\d{0,2})([DFfE]?)(R\*|R|r|a|)")


def every(keywords: Any) -> AfterValidator:
    """Checks that a mapping has each of a `Literal`'s words as a key."""

    def complete(values: dict[str, Any]) -> dict[str, Any]:
        if missing := tuple(word for word in get_args(keywords) if word not in values):
            raise Invalid(t("give a value for {keys}", keys=missing))
        return values

    return AfterValidator(complete)


def rising(numbers: tuple[int, ...]) -> tuple[int, ...]:
    if not numbers or any(a >= b for a, b in pairwise(numbers)):
        raise Invalid(t("give numbers that rise"))
    return numbers


Rising: TypeAlias = Annotated[tuple[Shift, ...], AfterValidator(rising)]


def band(starts: tuple[int, ...], value: int) -> int:
    """Which of the bands that begin at `starts` holds a value; the first takes all below."""
    return max(0, bisect_right(starts, value) - 1)


class Result(NamedTuple):
    """7.5: one cell of a results table."""

    loss: int
    letter: str
    """D, F, f, E or nothing."""
    then: str
    """r, R, R*, a or nothing."""

    @classmethod
    def of(cls, code: str) -> "Result":
        found = _RESULT.fullmatch(code)
        if found is None:
            raise Invalid(t("'{code}' is no combat result", code=code))
        return cls(int(found[1] or 0), found[2] or "", found[3] or "")


class ResultsTable(Model):
    columns: Rising
    """The least combat value of each."""
    first: Shift
    """The differential of the first row."""
    rows: Annotated[tuple[Name, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _whole(self) -> Self:
        for row in self.rows:
            if len([Result.of(code) for code in row.split()]) != len(self.columns):
                raise Invalid(t("give each row {n} results", n=len(self.columns)))
        return self

    def cell(self, differential: int, value: int) -> tuple[int, int]:
        row = min(max(differential - self.first, 0), len(self.rows) - 1)
        return row, band(self.columns, value // CV)

    def code(self, differential: int, value: int) -> str:
        row, column = self.cell(differential, value)
        return self.rows[row].split()[column]


class Results(Model):
    source: Source
    defender: ResultsTable
    attacker: ResultsTable
    fatigue: Annotated[dict[Literal["D", "F", "f"], Count], every(Literal["D", "F", "f"])]


class Strengths(Model):
    source: Source
    disorganized: Annotated[tuple[Halves, ...], Field(min_length=1)]
    """The combat value for each manpower from 1."""


class Movement(Model):
    source: Source
    routes: Annotated[dict[RouteKind, Costs], every(RouteKind)]
    terrain: Annotated[dict[Ground, Costs | None], every(Ground)]
    ridge: Count
    minor_ferry: Count
    major_ferry: Count
    crowd: Count
    """The friendly combat value that clogs a route."""
    crowd_open: Count
    crowd_close: Count
    transfer: Count
    refuse_flanks: Count


class Allowance(Model):
    dice: Annotated[int, Field(ge=1, le=3)]
    alone: Count
    led: Count


class ExtendedRow(Model):
    roll: Shift
    loss: Count


class ForceRow(Model):
    arm: Mobile
    manpower: Positive
    """The least to which the row applies."""
    losses: Rising
    """The least roll that loses one point, then two."""


class Marches(Model):
    source: Source
    allowances: Annotated[
        dict[Side, Annotated[dict[Mobile, Allowance], every(Mobile)]], every(Side)
    ]
    normal: tuple[Shift | None, Shift | None, Shift | None, Shift | None]
    exhausted: tuple[Shift | None, Shift | None, Shift | None, Shift | None]
    """The extended march modifier on reaching each fatigue level; None for no roll."""
    union: Shift
    virginia: Shift
    extended: Annotated[tuple[ExtendedRow, ...], Field(min_length=1)]
    force: tuple[ForceRow, ...]
    least_gain: Count


class Attack(Model):
    infantry: Count
    cavalry: Count
    modifier: Shift


class ArtilleryRow(Model):
    terrain: tuple[Ground, ...]
    even: tuple[Shift, ...]
    odd: tuple[Shift, ...]


class Artillery(Model):
    source: Source
    columns: Rising
    rows: tuple[ArtilleryRow, ...]

    @model_validator(mode="after")
    def _whole(self) -> Self:
        if any(len(c) != len(self.columns) for row in self.rows for c in (row.even, row.odd)):
            raise Invalid(t("give each row {n} results", n=len(self.columns)))
        if sorted(word for row in self.rows for word in row.terrain) != sorted(get_args(Ground)):
            raise Invalid(t("name each terrain in one row"))
        return self


class Modifiers(Model):
    source: Source
    attacks: Annotated[dict[AttackType, Attack], every(AttackType)]
    ratio: tuple[Shift, Shift]
    assault: Shift
    inspired: Shift
    rain: Shift
    five_hexes: Count
    six_hexes: Count
    most_deducted: Count
    refused: tuple[Shift, Shift]
    river: Shift
    creek: tuple[Shift, Shift]
    mountain: Shift
    mountain_from_above: Shift
    ridge: Shift
    hill: Shift


class Retreats(Model):
    source: Source
    retreat: tuple[Positive, Annotated[int, Field(ge=1, le=8)]]
    rout: tuple[Positive, Annotated[int, Field(ge=1, le=8)]]
    losses: tuple[Count, Count, Count, Count, Count, Count]
    mountain: Shift
    river: Shift
    strong: Count
    strong_modifier: Shift
    weak: Count
    weak_modifier: Shift
    costly: Shift
    """The highest cavalry retreat result that loses a point."""


class Level(Model):
    name: Prose
    multiplier: Halves
    fatigue: Count
    """The most at which a unit can build it."""


class Works(Model):
    source: Source
    levels: Annotated[tuple[Level, ...], Field(min_length=1)]
    redoubt: Halves


class Engineering(Model):
    source: Source
    builder_value: Count
    builder_fatigue: Count
    minor: Count
    major: Count
    rain: Shift
    demolition_cost: Annotated[dict[Mobile, Count], every(Mobile)]
    demolition: Count
    major_bridge: Shift
    confederate_ferry: Shift
    fordable_ferries: tuple[Name, ...]
    burner_value: Count


class BridgeTrain(Model):
    minor: Count | None = 0
    """None is no limit."""
    major: Count = 0
    major_river: Name = ""
    district: Name = ""


class Module(Model):
    """What All Green Alike and Stonewall Jackson's Way each change in the base rules."""

    radius: Positive
    capital: Name
    """The map's zone that Confederates never enter or attack."""
    trains: Annotated[dict[Side, BridgeTrain], every(Side)]
    activation_limits: dict[Side, dict[Rank, Positive]] = Field(default_factory=dict)
    first_attacks: bool = False
    green_cavalry: bool = False
    cavalry_ferry: Shift = 0
    district_assault: Shift = 0
    unsupplied: Shift = 0
    inspiring: Name = ""
    inspiring_chief: Name = ""
    absent: tuple[Name, ...] = ()
    """The map's routes and crossings that were not there in its year."""


class Charts(DataFile):
    strengths: Strengths
    movement: Movement
    marches: Marches
    artillery: Artillery
    modifiers: Modifiers
    results: Results
    retreats: Retreats
    works: Works
    engineering: Engineering
    modules: Annotated[dict[ModuleName, Module], every(ModuleName)]
