"""A scenario, as its file gives it. docs/glory.md describes every key."""

from datetime import date
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from cvgame.content.dates import Day
from cvgame.content.schema import DataFile, Model, Name, Prose, Source
from cvgame.engine.sides import Side
from cvgame.games.glory.components import BattleName, Weather

Compass: TypeAlias = Literal["NE", "E", "SE", "SW", "W", "NW"]
COMPASS: tuple[Compass, ...] = ("NE", "E", "SE", "SW", "W", "NW")
Sheet: TypeAlias = Literal["F", "S", "C"]
SHEETS: tuple[Sheet, ...] = ("F", "S", "C")
Feature: TypeAlias = Literal[
    "recovery", "grand-divisions", "demolition", "digging", "engineers", "corps-markers",
    "indecision", "strategic", "weather", "off-map", "roof", "balloon", "slow-sedgwick",
]  # fmt: skip

Turn: TypeAlias = Annotated[int, Field(ge=1, le=200)]
Small: TypeAlias = Annotated[int, Field(ge=0, le=99)]
Names: TypeAlias = Annotated[tuple[Name, ...], Field(min_length=1)]
ALWAYS = "always"


class Conditional(Model):
    when: Name = ALWAYS
    """An option's id, or "not" and its id."""


class Choice(Model):
    id: Name
    label: Prose
    rule: Name
    detail: Prose


class Area(Model):
    """The hexes that pass every test given, and those of `also`."""

    hexes: tuple[Name, ...] = ()
    around: Name | None = None
    radius: Small = 1
    sheet: Sheet | None = None
    rows: tuple[Small, Small] | None = None
    bank: Literal["north", "south"] | None = None
    from_river: Small | None = None
    ground: tuple[Literal["works", "heights", "road", "pike"], ...] = ()
    town: Name | None = None
    along: Name | None = None
    between: tuple[Name, Name] | None = None
    bounded_by: tuple[Name, ...] = ()
    holding: Name | None = None
    also: tuple[Name, ...] = ()


class Placement(Conditional):
    """Without an `area`, the counters are fixed, unless they cannot be dealt evenly to `at`."""

    units: Names
    at: tuple[Name, ...] = ()
    area: Area | Literal["anywhere", "own"] | None = None
    facing: tuple[Compass, ...] = ()
    held: Literal["first phase", "until approached"] | None = None
    disordered: bool = False


class Reinforcement(Conditional):
    turn: Turn
    units: Names
    at: Names
    in_order: bool = False
    second_marker: bool = False
    strategic: bool = False
    group: Name = ""
    """Only one named group enters in a turn."""


class Assignment(Model):
    """With more than one command, the owner chooses before play."""

    units: Names
    to: Names


class SpecialTurn(Conditional):
    turn: Turn
    initiative: Side | None = None
    phases: tuple[Side, ...] = ()
    markers: tuple[Name, ...] = ()
    without: tuple[Name, ...] = ()
    lead: Name = ""
    sure: Name = ""
    """The corps that needs no roll for indecision if it opens the turn."""
    sure_markers: tuple[Name, ...] = ()
    """Those that need none whenever they come."""
    round_up: bool = False
    hooker: Literal["moves", "stays", "falls"] | None = None
    no_new_columns: Side | None = None


class Sedgwick(Model):
    corps: Name
    wings: dict[Name, Names]
    fords: Names
    bridgeheads: tuple[Area, ...]
    rear: Area
    by_turn: Turn


class Goal(Conditional):
    """Met by controlling all of `control` and occupying any of `occupy`."""

    side: Side
    level: Prose
    text: Prose
    control: tuple[Area, ...] = ()
    occupy: tuple[Name, ...] = ()


class Objective(Model):
    name: Prose
    area: Area
    points: Small
    side: Side | None = None
    held_by: Literal["control", "last occupier", "no enemy"] = "control"
    whole: bool = False


class Exit(Model):
    side: Side
    at: Names
    points: Small
    per: Annotated[int, Field(ge=1, le=99)] = 1


class Level(Model):
    least: Annotated[int, Field(ge=1)]
    level: Prose


class Victory(Model):
    """Decided by the Union's `goals`, else by its points against `levels`, else by the margin."""

    sudden: tuple[Goal, ...] = ()
    goals: tuple[Goal, ...] = ()
    objectives: tuple[Objective, ...] = ()
    exits: tuple[Exit, ...] = ()
    losses: Literal["withdrawn", "eliminated", "break ties"] | None = None
    levels: tuple[Level, ...] = ()
    union_holds_west: bool = False
    scored: dict[Side, Annotated[int, Field(ge=-9999, le=9999)]] = Field(default_factory=dict)
    """The points with which each side begins."""


class Scenario(DataFile):
    title: Prose
    rule: Name
    summary: Prose
    source: Source
    battle: BattleName
    sheets: Annotated[tuple[Sheet, ...], Field(min_length=1)]
    date: Annotated[Day, Field(le=date(2100, 1, 1))]
    time: Name
    turns: Turn
    endings: dict[Name, Turn] = Field(default_factory=dict)
    ground: Annotated[int, Field(ge=1, le=10)] = 1
    weather: Weather = "clear"
    options: tuple[Choice, ...] = ()
    rules: dict[Feature, Name] = Field(default_factory=dict)
    notes: tuple[Prose, ...] = ()
    phases: tuple[Side, ...] = ()
    initiative_bonus: dict[Side, Small] = Field(default_factory=dict)
    first_markers: tuple[Name, ...] = ()
    special_turns: tuple[SpecialTurn, ...] = ()
    no_strategic: tuple[Name, ...] = ()
    first_to_deploy: Side = "confederate"
    setup: Annotated[tuple[Placement, ...], Field(min_length=1)]
    assignments: tuple[Assignment, ...] = ()
    reinforcements: tuple[Reinforcement, ...] = ()
    works: dict[Compass, tuple[Name, ...]] = Field(default_factory=dict)
    pontoons: tuple[Name | tuple[Name, Name], ...] = ()
    pontoon_area: Area | None = None
    improved_fords: tuple[Name, ...] = ()
    blown_bridges: tuple[Name, ...] = ()
    sedgwick: Sedgwick | None = None
    victory: Victory
