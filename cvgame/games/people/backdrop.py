"""The file of the country that is drawn behind the spaces. Lengths are in hundredths."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from cvgame.content.schema import DataFile, Model, Name, Prose

Line: TypeAlias = Annotated[tuple[int, ...], Field(min_length=4)]
"""Each x and y in turn."""
Spot: TypeAlias = tuple[int, int]
Box: TypeAlias = tuple[int, int, int, int]


class Region(Model):
    name: Prose
    wash: Literal["north", "border", "south", "beyond"]
    rings: tuple[Line, ...]


class River(Model):
    name: Name
    navigable: bool
    line: Line


class Ridge(Model):
    width: Annotated[int, Field(gt=0)]
    line: Line


class Sea(Model):
    name: Prose
    at: Spot


class Backdrop(DataFile):
    credit: Name
    land: tuple[Line, ...]
    lakes: tuple[Line, ...]
    states: tuple[Region, ...]
    rivers: tuple[River, ...]
    ridges: tuple[Ridge, ...]
    seas: tuple[Sea, ...]
    zones: dict[Name, Spot]
    title: Box
    legend: Box
