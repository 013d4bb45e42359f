"""Plane geometry on complex numbers: x is the real part, and y (downward) the imaginary."""

import cmath
from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF


def qpoint(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)


def polyline(points: Iterable[complex]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([qpoint(point) for point in points]))
    return path


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def within(point: complex, centre: complex, radius: float) -> complex:
    return point if abs(point - centre) <= radius else centre + radius * unit(point - centre)


def scatter(point: complex) -> complex:
    """An arbitrary vector, no longer than 1, that is always the same for the same point."""
    x, y = round(point.real * 100), round(point.imag * 100)
    mixed = ((x * 73856093) ^ (y * 19349663)) * 2654435761 % 2**32
    return cmath.rect(((mixed >> 8) % 97 / 96) ** 0.5, (mixed >> 16) % 628 / 100)


def rounded(points: Sequence[complex], times: int) -> list[complex]:
    """Cuts the corners; the ends stay."""
    for _ in range(times):
        cuts = (a + (b - a) * share for a, b in pairwise(points) for share in (0.25, 0.75))
        points = [points[0], *cuts, points[-1]]
    return list(points)


class Track:
    """A line measured along its length. It runs straight on beyond its ends."""

    def __init__(self, points: Sequence[complex]) -> None:
        self._points = points
        self._marks = [0.0, *accumulate(abs(b - a) for a, b in pairwise(points))]
        self.length = self._marks[-1]

    def at(self, distance: float) -> complex:
        n = min(max(bisect(self._marks, distance) - 1, 0), len(self._points) - 2)
        a, b = self._points[n : n + 2]
        return a + unit(b - a) * (distance - self._marks[n])

    def heading(self, distance: float, span: float = 0.1) -> complex:
        return unit(self.at(distance + span) - self.at(distance - span))
