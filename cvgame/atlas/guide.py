"""The real line that a chain of hexes or hexsides should keep to."""

from collections.abc import Sequence

import shapely

from cvgame.engine.board import Point

UNIT = 1000
"""Costs are whole thousandths, so that ties fall the same way on every machine."""


class Guide:
    def __init__(self, points: Sequence[Point]) -> None:
        self._line = shapely.LineString(points)
        self._known: dict[Point, int] = {}

    def progress(self, point: Point) -> float:
        """How far along the line a point lies."""
        return round(self._line.project(shapely.Point(point)), 4)

    def straying(self, point: Point) -> int:
        """The square of the distance from the line."""
        if point not in self._known:
            self._known[point] = round(UNIT * self._line.distance(shapely.Point(point)) ** 2)
        return self._known[point]
