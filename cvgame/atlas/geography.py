"""A map's source file: geography in latitude and longitude, as `docs/maps.md` describes it."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from cvgame.boards.hexgrid import Top
from cvgame.content.loader import Location
from cvgame.content.schema import DataFile, Invalid, Model, Name, Prose, Source
from cvgame.engine.words import Words, t

LatLon: TypeAlias = tuple[
    Annotated[float, Field(ge=-90, le=90)], Annotated[float, Field(ge=-180, le=180)]
]
Waypoint: TypeAlias = Name | LatLon
"""A position, a place's name, a hex, or a hexside written `3317-3318`."""
Line: TypeAlias = Annotated[tuple[Waypoint, ...], Field(min_length=2)]
Compass: TypeAlias = Literal["north", "south", "east", "west"]
Bearing: TypeAlias = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]


class Flaw(Exception):
    """Geography that cannot be compiled, and where in the file it stands."""

    def __init__(self, cause: Words, where: Location = ()) -> None:
        super().__init__(cause, where)
        self.cause = cause
        self.where = where


class Numbers(Model):
    first: int = Field(ge=0, le=199)
    last: int = Field(ge=0, le=199)
    towards: Compass

    @model_validator(mode="after")
    def _ascending(self) -> Self:
        if self.last <= self.first:
            raise Invalid(t("'last' must be greater than 'first'"))
        return self


class Shift(Model):
    """Which rows (pointy) or columns (flat) sit half a hex aside."""

    lines: Literal["even", "odd"]
    towards: Compass
    short: bool = False
    """Whether they lack their last hex."""


class Leaf(Model):
    """One of several joined sheets, and what it adds to its own rows and columns."""

    name: str = Field(pattern="^[A-Z]+$")
    rows: int = Field(default=0, ge=-999, le=999)
    columns: int = Field(default=0, ge=-999, le=999)


class Fit(Model):
    """The similarity from kilometres east and north of `origin` to the grid's plane."""

    origin: LatLon
    a: float
    b: float
    x: float
    y: float

    @model_validator(mode="after")
    def _has_scale(self) -> Self:
        if abs(self.a) + abs(self.b) < 1e-6:
            raise Invalid(t("'a' and 'b' cannot both be zero"))
        return self


class Grid(Model):
    top: Top
    number: Name
    rows: Numbers
    columns: Numbers
    shifted: Shift
    fit: Fit
    sheets: tuple[Leaf, ...] = Field(default=(), max_length=9)

    @model_validator(mode="after")
    def _square(self) -> Self:
        down, across = ("north", "south"), ("east", "west")
        if self.rows.towards not in down or self.columns.towards not in across:
            raise Invalid(t("rows are counted north or south, and columns east or west"))
        if self.shifted.towards not in (across if self.top == "pointy" else down):
            raise Invalid(t("pointy hexes shift east or west, and flat ones north or south"))
        if any((leaf.rows if self.top == "pointy" else leaf.columns) % 2 for leaf in self.sheets):
            raise Invalid(t("sheets must be an even number of shifted lines apart"))
        return self


class Pull(Model):
    at: LatLon
    to: Name


class Warp(Model):
    """Bends the fit, to bring each place that has a position and a hex into that hex."""

    smoothing: float = Field(gt=0)
    pulls: tuple[Pull, ...] = ()


class Place(Model):
    name: Name
    kind: Name
    at: LatLon | None = None
    hex: Name | None = None
    aliases: tuple[Name, ...] = ()


class Relief(Model):
    """A ridge along a line, `width` kilometres wide, an area, or the banks of waters."""

    name: Name
    terrain: Name | None = None
    level: int | None = Field(default=None, ge=0, le=3)
    share: float = Field(default=1, gt=0, le=1)
    along: tuple[Name, ...] = ()
    line: Line | None = None
    width: float = Field(default=0, ge=0)
    area: Annotated[tuple[Waypoint, ...], Field(min_length=3)] | None = None

    @model_validator(mode="after")
    def _one_shape(self) -> Self:
        if sum(map(bool, (self.line, self.area, self.along))) != 1:
            raise Invalid(t("give either a line or an area, or waters to lie along"))
        if self.terrain is None and self.level is None:
            raise Invalid(t("give a terrain or a level"))
        return self


class Course(Model):
    kind: Name
    name: Name
    line: Line


class Reach(Model):
    """From a waypoint down, a water is of another kind."""

    kind: Name
    below: Waypoint


class Stream(Course):
    joins: Name | None = None
    leaves: Name | None = None
    becomes: tuple[Reach, ...] = ()
    through: tuple[Name, ...] = ()
    left: tuple[Name, ...] = ()
    right: tuple[Name, ...] = ()
    """Hexes on each bank, looking downstream."""


class NamedCrossing(Model):
    name: Name
    between: Name
    kind: Name | None = None
    over: Name | None = None
    """The water, which must then follow this hexside."""


class Byways(Model):
    """Country roads, from each place to its neighbours, with junctions `spacing` hexes apart."""

    kind: Name
    spacing: int = Field(ge=2)
    shun: tuple[Name, ...] = ()
    """Terrains and hexes."""


class Rim(Model):
    """A ridge, wall or line of works, on the sides of a chain of hexes that face certain ways."""

    kind: Name
    name: Name
    line: Annotated[tuple[Waypoint, ...], Field(min_length=1)]
    facing: tuple[Bearing, ...] = Field(min_length=1)


class Counties(Model):
    borders: Name
    """A GeoJSON file beside the source."""
    sea: Name | None = None
    """The terrain of what lies in no county."""
    parted_by: tuple[Name, ...] = ()
    seats: dict[Name, Name] = Field(default_factory=dict)
    pins: dict[Name, tuple[Name, ...]] = Field(default_factory=dict)


class Zone(Model):
    """Its `hexes`, and the hexes that meet all else that is said."""

    name: Name
    hexes: tuple[Name, ...] = ()
    counties: tuple[Name, ...] = ()
    beside: tuple[Name, ...] = ()
    around: Name | None = None
    within: tuple[Name, ...] = ()
    """The waters that bound the country `around` a hex."""


class Lettering(Model):
    text: Prose
    style: Literal["range", "state", "region", "forest"]
    line: Line


class Exit(Model):
    """Where a road that leaves the sheet goes."""

    to: Name
    hex: Name


class Geography(DataFile):
    kind: Literal["map"]
    game: str = ""
    id: Name
    title: Prose
    subtitle: Prose = ""
    source: Source
    grid: Grid
    warp: Warp | None = None
    terrains: tuple[Name, ...] = Field(min_length=1)
    climbs: dict[Name, Annotated[int, Field(ge=0)]] | None = None
    closed: tuple[Name, ...] = ()
    site_terrain: dict[Name, Name] = Field(default_factory=dict)
    bridged: dict[Name, Name] = Field(default_factory=dict)
    places: tuple[Place, ...] = ()
    relief: tuple[Relief, ...] = ()
    pins: dict[Name, tuple[Name, ...]] = Field(default_factory=dict)
    waters: tuple[Stream, ...] = ()
    crossings: tuple[NamedCrossing, ...] = ()
    routes: tuple[Course, ...] = ()
    byways: Byways | None = None
    streets: dict[Name, Name] = Field(default_factory=dict)
    edges: tuple[Rim, ...] = ()
    counties: Counties | None = None
    zones: tuple[Zone, ...] = ()
    names: tuple[Lettering, ...] = ()
    exits: tuple[Exit, ...] = ()
