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

    @model_validator(mode="after")
    def _square(self) -> Self:
        down, across = ("north", "south"), ("east", "west")
        if self.rows.towards not in down or self.columns.towards not in across:
            raise Invalid(t("rows are counted north or south, and columns east or west"))
        if self.shifted.towards not in (across if self.top == "pointy" else down):
            raise Invalid(t("pointy hexes shift east or west, and flat ones north or south"))
        return self


class Place(Model):
    name: Name
    kind: Name
    at: LatLon
    hex: Name | None = None
    aliases: tuple[Name, ...] = ()


class Relief(Model):
    """A ridge along a line, `width` kilometres wide, or an area."""

    name: Name
    terrain: Name
    line: Line | None = None
    width: float = Field(default=0, ge=0)
    area: Annotated[tuple[Waypoint, ...], Field(min_length=3)] | None = None

    @model_validator(mode="after")
    def _one_shape(self) -> Self:
        if (self.line is None) == (self.area is None):
            raise Invalid(t("give either a line or an area"))
        return self


class Course(Model):
    kind: Name
    name: Name
    line: Line


class Stream(Course):
    joins: Name | None = None


class NamedCrossing(Model):
    name: Name
    between: Name
    kind: Name | None = None


class Lettering(Model):
    text: Prose
    style: Literal["range", "state", "region"]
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
    terrains: tuple[Name, ...] = Field(min_length=1)
    site_terrain: dict[Name, Name] = Field(default_factory=dict)
    bridged: dict[Name, Name] = Field(default_factory=dict)
    places: tuple[Place, ...] = ()
    relief: tuple[Relief, ...] = ()
    pins: dict[Name, tuple[Name, ...]] = Field(default_factory=dict)
    waters: tuple[Stream, ...] = ()
    crossings: tuple[NamedCrossing, ...] = ()
    routes: tuple[Course, ...] = ()
    names: tuple[Lettering, ...] = ()
    exits: tuple[Exit, ...] = ()
