"""Hex geometry in axial coordinates. How a book numbers its hexes is the atlas's business."""

import math
from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias

from cvgame.engine.board import Point

Axial: TypeAlias = tuple[int, int]
Top: TypeAlias = Literal["pointy", "flat"]

K = math.sqrt(3) / 2
RADIUS = 1 / math.sqrt(3)

# Clockwise. Direction 0 is north-east on a pointy-topped grid, and north on a flat-topped one.
_STEPS: dict[Top, tuple[Axial, ...]] = {
    "pointy": ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)),
    "flat": ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)),
}


class HexGrid:
    """A hex at (q, r) has its centre at (q + r/2, K·r) if pointy, or (K·q, r + q/2) if flat."""

    def __init__(self, top: Top, cells: Mapping[str, Axial]) -> None:
        self.top = top
        self.cells = dict(cells)
        self._ids = ids = {cell: place for place, cell in self.cells.items()}
        self.around: dict[str, tuple[str | None, ...]] = {
            place: tuple([ids.get((q + dq, r + dr)) for dq, dr in _STEPS[top]])
            for place, (q, r) in self.cells.items()
        }
        """Each hex's neighbour in each direction; None off the sheet."""

    def neighbours(self, place: str) -> list[str]:
        return [other for other in self.around[place] if other is not None]

    def direction(self, place: str, neighbour: str) -> int:
        return self.around[place].index(neighbour)

    def distance(self, a: str, b: str) -> int:
        (aq, ar), (bq, br) = self.cells[a], self.cells[b]
        dq, dr = aq - bq, ar - br
        return (abs(dq) + abs(dr) + abs(dq + dr)) // 2

    def nearest(self, place: str, others: Iterable[str]) -> str | None:
        """The first of those that are equally near."""
        cells, (q, r) = self.cells, self.cells[place]
        found, least = None, math.inf
        for other in others:
            oq, orr = cells[other]
            dq, dr = oq - q, orr - r
            if (twice := abs(dq) + abs(dr) + abs(dq + dr)) < least:
                found, least = other, twice
        return found

    def within(self, place: str, hexes: int, others: Iterable[str]) -> list[str]:
        """Those at that distance or less."""
        cells, (q, r) = self.cells, self.cells[place]
        return [
            other
            for other in others
            for oq, orr in [cells[other]]
            if abs(oq - q) <= hexes and abs(orr - r) <= hexes and abs(oq - q + orr - r) <= hexes
        ]

    def towards(self, place: str, target: str) -> int:
        """The direction that points most nearly at the target."""
        (q, r), (tq, tr) = self.cells[place], self.cells[target]
        dq, dr = tq - q, tr - r
        dots = [dq * sq + dr * sr + (dq + dr) * (sq + sr) for sq, sr in _STEPS[self.top]]
        return dots.index(max(dots))

    def bearing(self, direction: int) -> float:
        return 60.0 * direction + (30 if self.top == "pointy" else 0)

    def centre(self, place: str) -> Point:
        q, r = self.cells[place]
        return (q + r / 2, K * r) if self.top == "pointy" else (K * q, r + q / 2)

    def corners(self, place: str) -> tuple[Point, ...]:
        """Clockwise; the side in direction d runs from corner d to corner d + 1."""
        x, y = self.centre(place)
        angles = (math.radians(self.bearing(direction) - 30) for direction in range(6))
        return tuple((x + RADIUS * math.sin(a), y - RADIUS * math.cos(a)) for a in angles)

    def edge(self, place: str, neighbour: str) -> tuple[Point, Point]:
        corners, direction = self.corners(place), self.direction(place, neighbour)
        return corners[direction], corners[(direction + 1) % 6]

    def at(self, point: Point) -> str | None:
        x, y = point
        q, r = (x - y / K / 2, y / K) if self.top == "pointy" else (x / K, y - x / K / 2)
        s = -q - r
        rq, rr, rs = round(q), round(r), round(s)
        if abs(rq - q) > max(abs(rr - r), abs(rs - s)):
            rq = -rr - rs
        elif abs(rr - r) > abs(rs - s):
            rr = -rq - rs
        return self._ids.get((rq, rr))
