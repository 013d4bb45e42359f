"""An open table: no grid, only its size and its terrain. Board units are inches."""

import math
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from cvgame.engine.board import Board, PlaceFacts, Point
from cvgame.engine.poses import INCH, Outline
from cvgame.engine.scene import Provenance
from cvgame.engine.words import Words, say, tr

Kind: TypeAlias = Literal[
    "hill", "wood", "field", "mud", "building", "ford",
    "road", "stream", "river", "fence", "hedge", "wall",
]  # fmt: skip
LINES = ("road", "stream", "river", "fence", "hedge", "wall")
"""The kinds that are lines; the others are polygons."""


class Feature(NamedTuple):
    id: str
    kind: Kind
    points: Outline
    """A polygon's corners, or the points along a line."""
    name: Words = ""
    width: float = 0
    """Of a road, a stream or a river."""
    crest: Outline = ()
    """Of a hill."""
    high: bool = False
    """A fence, hedge or wall that can be neither crossed nor seen over."""
    defendable: bool = False
    """A building or a wood that takes a garrison."""

    @property
    def middle(self) -> Point:
        xs, ys = zip(*self.points, strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


class OpenTable(Board):
    """A place is any point, written in inches east and north of the south-west corner: "24,18.5".

    Points are in board units, whose y runs south from the north edge. A road bridges any water
    that it crosses, and opens any low fence, hedge or wall.
    """

    def __init__(
        self,
        id: str,
        title: Words,
        provenance: Provenance,
        size: tuple[float, float],
        features: Iterable[Feature],
    ) -> None:
        self.id, self.title, self.provenance = id, title, provenance
        self.width, self.depth = size
        self.features = tuple(features)

    def bounds(self) -> tuple[float, float, float, float]:
        return 0, 0, self.width, self.depth

    def centre(self, place: str) -> Point:
        east, north = map(float, place.split(","))
        return east, round(self.depth - north, 2)

    def outline(self, place: str) -> tuple[Point, ...]:
        x, y = self.centre(place)
        turns = (step * math.tau / 16 for step in range(16))
        return tuple((x + math.cos(turn), y + math.sin(turn)) for turn in turns)

    def place_at(self, point: Point) -> str | None:
        x, y = round(point[0] * INCH), round(point[1] * INCH)
        if not (0 <= x <= self.width * INCH and 0 <= y <= self.depth * INCH):
            return None
        return f"{x / INCH:g},{(round(self.depth * INCH) - y) / INCH:g}"

    def find(self, name: str) -> str | None:
        """Inches east and north, as "24, 18"."""
        try:
            return self.place_at(self.centre(name))
        except (ValueError, OverflowError):
            return None

    def bearing(self, direction: int) -> float:
        """A direction on an open table is already in degrees."""
        return direction

    def label(self, place: str) -> str:
        east, north = (f"{round(float(part), 1):g}" for part in place.split(","))
        return tr("{east}″ E, {north}″ N", east=east, north=north)

    def facts(self) -> Iterator[PlaceFacts]:
        """The terrain features, each at its middle."""
        for feature in self.features:
            if place := self.place_at(feature.middle):
                yield PlaceFacts(place, say(feature.name) or None, feature.kind, ())
