"""A scenario's file: set-up, arrivals, limits, special rules and victory lines."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import AfterValidator, Field

from cvgame.content.dates import Day
from cvgame.content.schema import DataFile, Model, Name, Prose, Source
from cvgame.engine.sides import Side
from cvgame.games.gcacw.campaign.vocabulary import (
    ALWAYS,
    Area,
    Arm,
    Count,
    Names,
    Positive,
    Posture,
    Sheet,
    Signed,
    Span,
    Switched,
    Where,
    Who,
    Whole,
)
from cvgame.games.gcacw.components import rising

Bar: TypeAlias = Literal["act", "entrench", "force_march", "enter_zoc", "transfer", "recover"]
Advanced: TypeAlias = Literal[
    "events",
    "detachments",
    "counties",
    "supply",
    "night_marches",
    "harpers_ferry",
    "cycle_end",
    "leader_deaths",
    "union_panic",
]
Works: TypeAlias = Literal[
    "abatis-build", "abatis", "breastworks", "fort-build-1", "fort-build-2", "fort"
]


Floors: TypeAlias = Annotated[tuple[Signed, Signed, Signed, Signed, Signed], AfterValidator(rising)]
"""The least score of each of the six results but the worst."""


class Entry(Switched):
    """A unit, or a leader if it has no manpower. It stands in `hex`, or comes with `arrives`."""

    name: Name
    arm: Arm | None = None
    """Needed only to tell two units of one name apart."""
    manpower: Annotated[int, Field(ge=0, le=18)] = 0
    hex: Name = ""
    arrives: Name = ""
    fatigue: Annotated[int, Field(ge=0, le=6)] = 0
    exhausted: bool = False
    disorganized: bool = False
    demoralized: Annotated[int, Field(ge=0, le=2)] = 0
    works: Works | None = None
    artillery: Whole | None = None
    also_under: Name = ""
    """A second command."""
    embarked: bool = False


class Detour(Model):
    """Another way in, so many `turns` later; by an open line from `railhead`, if there is one."""

    turns: Positive
    where: Annotated[Where, Field(min_length=1)] = Field(alias="in")
    railhead: Name = ""
    approach: Where = ()
    """The first of these hexes is closed while the enemy or his zone is in any of them."""
    punctual: bool = False
    """Once it is taken, no event hastens or delays the arrival."""


class Arrival(Switched):
    """How the pieces that name it come on."""

    id: Name
    by: Literal["placing", "marching", "richmond", "washington", "hiding"] = "placing"
    turn: Positive = 1
    where: Where = Field((), alias="in")
    otherwise: Where = ()
    """Used when the enemy holds all of `in`."""
    detours: tuple[Detour, ...] = ()
    follows: Name = ""
    """Takes the same way as that arrival took."""
    optional: bool = False
    rolled: bool = False
    """From `turn` on, they come in order, as a table's die allows."""
    cost: Whole = 0
    together: bool = False
    after: Count | None = None
    """They come `turn` Reinforcement Phases after this first holds."""
    dummies: Annotated[int, Field(ge=0, le=9)] = 0
    rule: Name = ""


class Release(Model):
    """Frees a limit's pieces: when a unit of `side` enters `in`, or comes `within` so many hexes
    of one of them, which frees that one alone; or `on` a pass or the end of paralysis."""

    side: Side
    arm: Arm | None = None
    where: Where = Field((), alias="in")
    within: Whole = 0
    on: Literal["pass", "paralysis"] | None = None
    from_turn: Positive = 1


class Limit(Who, Switched):
    turns: Span = ALWAYS
    posture: tuple[Posture, ...] = ()
    bars: tuple[Bar, ...] = ()
    most_fatigue: Annotated[int, Field(ge=1, le=4)] | None = None
    keep_out: Where = ()
    keep_in: Where = ()
    retreats: bool = False
    """Retreats are bound too."""
    spare: Where = ()
    """May not be attacked."""
    extended_march: Signed = 0
    freed_by: tuple[Release, ...] = ()
    freed_by_retreat: bool = False
    """A unit that retreats out of bounds is free."""
    rule: Name = ""


class Happening(Who, Switched):
    """Something that the scenario decrees on certain turns."""

    what: Literal[
        "first_initiative",
        "alone",
        "rain",
        "paralysis",
        "night_march",
        "panic",
        "dusk",
        "richardson",
        "desertion",
    ]
    turns: Span
    rule: Name = ""


class Rail(Who, Switched):
    turns: Span = ALWAYS
    embarking: bool = False
    stations: Where = ()
    keep_out: Where = ()
    first_march: bool = False
    most: Positive | None = None
    """The combat value that the trains carry in a turn."""
    rule: Name = ""


class Attaching(Who):
    """An Attachment Phase outside the advanced game."""

    turns: Span
    rule: Name = ""


class Exit(Who):
    hex: Name
    unless: tuple[Count, ...] = ()
    rule: Name = ""


class Depot(Switched):
    side: Side
    hex: Name = ""
    turn: Whole = 0
    beyond: Where = ()
    """Off the map, `distance` hexes beyond these."""
    distance: Whole = 0
    via: Name = ""
    """Its railhead, reached by road."""
    short_on: Whole = 0
    """The turn on which its paths are short."""


class Supplied(Who):
    """In supply without a trace: on `turn`, if traced on `traced_on`, or else until it acts."""

    turn: Whole = 0
    traced_on: Whole = 0
    rule: Name = ""


class Shift(Model):
    to: Positive
    from_turn: Positive = 1
    when: tuple[Count, ...] = Field((), alias="if")


class Army(Model):
    """A side's units in a region (AGA adv 10.2); without one, all its others."""

    id: Name
    name: Prose
    side: Side
    where: Where = Field((), alias="in")
    panics_at: Positive | None = None
    shifts: tuple[Shift, ...] = ()
    """The last that applies moves the panic point."""
    retreats_to: Annotated[tuple[Where, ...], Field(min_length=1)]
    night_initiatives: Whole = 2
    night_modifier: Signed = 0


class Discharge(Model):
    """The manpower that a district's three-month men take home, by turn."""

    command: Name
    turns: dict[Positive, Positive]
    credit: Whole
    """Of each 3 points lost otherwise, those that were three-month men."""


class Line(Switched):
    """`points` for `each` thing counted, or once; only the best line `of` a group scores."""

    points: Signed
    each: Count | None = None
    when: tuple[Count, ...] = Field((), alias="if")
    any_of: tuple[Count, ...] = Field((), alias="if_any")
    unless: tuple[Count, ...] = ()
    of: Name = ""
    every_turn: bool = False
    objectives: Names = ()
    posture: Posture | None = None


class Levels(Switched):
    floors: Floors
    objectives: Names = ()


class Objective(Model):
    """Chosen at the end of `turn`; turn 0 is the set-up, and keeps it secret through turn 1."""

    among: Annotated[Names, Field(min_length=1)]
    turn: Whole
    rule: Name = ""


class Victory(Model):
    side: Side
    lines: Annotated[tuple[Line, ...], Field(min_length=1)]
    levels: Annotated[tuple[Levels, ...], Field(min_length=1)]
    objective: Objective | None = None


class Control(Model):
    """Who holds the objectives at first: `side`, all `but` these."""

    side: Side
    but: Where = ()


class Variant(Model):
    id: Name
    label: Prose
    detail: Prose = ""
    rule: Name = ""


class Redoubt(Model):
    hex: Name
    side: Side | None = None


class Scenario(DataFile):
    title: Prose
    summary: Prose = ""
    rule: Name = ""
    source: Source = Source(origin="reconstructed")
    module: Literal["aga", "sjw"]
    start: Annotated[Day, Field(ge=date(1800, 1, 1), lt=date(1900, 1, 1))]
    turns: Annotated[int, Field(ge=1, le=99)]
    sheets: tuple[Sheet, ...] = ("N", "S", "W")
    """A hex that is on two sheets goes by its number on the first."""
    variants: tuple[Variant, ...] = ()
    areas: tuple[Area, ...] = ()
    union: Annotated[tuple[Entry, ...], Field(min_length=1)]
    confederate: Annotated[tuple[Entry, ...], Field(min_length=1)]
    redoubts: tuple[Redoubt, ...] = ()
    depots: tuple[Depot, ...] = ()
    destroyed_stations: Names = ()
    destroyed_bridges: tuple[tuple[Name, Name], ...] = ()
    control: Control | None = None
    arrivals: tuple[Arrival, ...] = ()
    limits: tuple[Limit, ...] = ()
    happenings: tuple[Happening, ...] = ()
    advanced: tuple[Advanced, ...] = ()
    rail: tuple[Rail, ...] = ()
    attaching: Attaching | None = None
    exits: tuple[Exit, ...] = ()
    supply_turns: tuple[Positive, ...] = ()
    supplied: tuple[Supplied, ...] = ()
    railheads: Where = ()
    most_rain: Whole | None = None
    armies: tuple[Army, ...] = ()
    massed: Count | None = None
    """What makes a panic score otherwise."""
    discharges: tuple[Discharge, ...] = ()
    staying_on: Annotated[int, Field(ge=1, le=6)] = 6
    """The highest roll on which the event keeps the three-month men."""
    posture_eases: Count | None = None
    """With it, Patterson has a posture; a cautious one eases once this holds."""
    victory: Victory

    def day(self, turn: int) -> date:
        return self.start + timedelta(days=turn - 1)

    def under(self, options: Mapping[str, str]) -> Self:
        """Without the parts that these options switch off."""
        return self.model_copy(
            update=_kept(self, options)
            | {"victory": self.victory.model_copy(update=_kept(self.victory, options))}
        )


def applies(part: Switched, options: Mapping[str, str]) -> bool:
    return (not part.only or options.get(part.only) == "on") and options.get(part.without) != "on"


def _kept(model: Model, options: Mapping[str, str]) -> dict[str, object]:
    return {
        name: tuple(part for part in parts if applies(part, options))
        for name, parts in model
        if isinstance(parts, tuple) and parts and isinstance(parts[0], Switched)
    }
