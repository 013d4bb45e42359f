"""The charts and the counters, as their files give them."""

from typing import Annotated, Literal, Self, TypeAlias, get_args

from pydantic import Field, model_validator

from cvgame.content.schema import DataFile, Invalid, Model, Name, Source
from cvgame.engine.sides import Side
from cvgame.engine.words import t

Arm: TypeAlias = Literal["infantry", "cavalry", "artillery", "horse-artillery", "leader", "train"]
Guns: TypeAlias = Literal["S", "M", "L"]
Weather: TypeAlias = Literal["clear", "overcast", "light rain", "heavy rain"]
BattleName: TypeAlias = Literal["fredericksburg", "chancellorsville"]
CommandKind: TypeAlias = Literal["division", "reserve", "army", "trains", "headquarters"]
CostRow: TypeAlias = Literal[
    "clear", "woods", "marsh", "town", "pike", "road", "clear trail", "woods trail", "marsh trail",
    "climb", "stream", "run", "run by route", "good ford", "bad ford", "wall", "works",
]  # fmt: skip
Condition: TypeAlias = Literal[
    "fire works", "fire wall", "fire cover", "fire flank", "fire exposed", "fire rain",
    "volley works", "volley wall", "volley cover", "volley mounted",
    "flank", "front and flank", "disordered", "strategic", "mounted", "cover", "night",
    "uphill", "stream", "crossing", "wall", "works",
]  # fmt: skip

WEATHERS: tuple[Weather, ...] = get_args(Weather)

Count: TypeAlias = Annotated[int, Field(ge=1, le=99)]
ByGround: TypeAlias = tuple[Count | None, Count | None, Count | None]


class FireTable(Model):
    check: int
    disorder: int


class ChargeTable(Model):
    repulsed: int
    stand_off: int
    driven: int
    broken: int


class WeatherRow(Model):
    rolls: tuple[int | None, int | None, int | None, int | None]
    shift: int

    @model_validator(mode="after")
    def _covers_the_die(self) -> Self:
        if 9 not in self.rolls:
            raise Invalid(t("no column takes a roll of 9"))
        return self


class GroundTrack(Model):
    fair: Count
    bad: Count
    most: Count


class Entry(Model):
    id: Name
    side: Side
    hex: Name
    position: int
    edge: Literal["north", "south", "east", "west"]


class Charts(DataFile):
    source: Source
    day: Annotated[tuple[Name, ...], Field(min_length=1)]
    nights: Count
    allowances: dict[Arm, Count]
    movement: dict[CostRow, tuple[ByGround, ByGround, ByGround]]
    fire: FireTable
    ranges: dict[Guns, Annotated[tuple[int, ...], Field(min_length=1)]]
    musketry: Annotated[tuple[int, ...], Field(min_length=1)]
    odds: Annotated[tuple[tuple[int, Count, int], ...], Field(min_length=2)]
    charge: ChargeTable
    modifiers: dict[Condition, int]
    weather: dict[Weather, WeatherRow]
    ground: GroundTrack
    entries: tuple[Entry, ...]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        wanted = (
            (self.allowances, Arm),
            (self.movement, CostRow),
            (self.ranges, Guns),
            (self.modifiers, Condition),
            (self.weather, Weather),
        )
        if missing := [key for table, keys in wanted for key in get_args(keys) if key not in table]:
            raise Invalid(t("these rows are missing: {rows}", rows=tuple(missing)))
        return self


class UnitEntry(Model):
    name: Name
    part: Name = ""
    arm: Arm
    good: tuple[int, int] = (0, 0)
    disordered: tuple[int, int] = (0, 0)
    guns: Guns | None = None
    long_range: bool = False
    serves: tuple[Name, ...] = ()
    led_by: Name = ""

    @model_validator(mode="after")
    def _is_rated(self) -> Self:
        if self.arm.endswith("artillery") != (self.guns is not None):
            raise Invalid(t("artillery, and nothing else, has a type of guns"))
        if self.arm != "train" and min(*self.good, *self.disordered) < 1:
            raise Invalid(t("strength and cohesion are at least 1 on both sides"))
        return self


class CommandEntry(Model):
    """With a `range` it has a leader, whose name is its id."""

    id: Name
    number: Name = ""
    kind: CommandKind = "division"
    range: Count | None = None
    units: tuple[UnitEntry, ...] = ()


class Corps(Model):
    id: Name
    side: Side
    grand_division: Name = ""
    ranges: tuple[int, int] | None = None
    divisible: bool = False
    """Its divisions have markers of their own."""
    cavalry: bool = False
    commands: tuple[CommandEntry, ...]


class Counters(DataFile):
    source: Source
    battles: dict[BattleName, tuple[Corps, ...]]
