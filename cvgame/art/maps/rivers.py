"""Rivers and creeks: smoothed, widening downstream, and never far from their hexsides."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from cvgame.art.maps.curves import polyline, rounded, scatter, unit, within
from cvgame.art.maps.style import STREAMS, Stream
from cvgame.art.strokes import pen
from cvgame.boards.hexboard import HexBoard, Water, hexside

_LEEWAY = 0.1
_FULL_GROWN = 60
"""Hexsides from the source, after which a river widens no more."""


class Course(NamedTuple):
    water: Water
    points: list[complex]
    shape: QPainterPath


def courses(board: HexBoard) -> list[Course]:
    """Creeks first, so that rivers are painted over their mouths."""
    crossed = {hexside(*crossing.between) for crossing in board.crossings}
    lines: list[list[complex]] = []
    found = []
    for water in board.waters:
        edges = [[complex(*end) for end in board.grid.edge(*side)] for side in water.sides]
        corners = [edges[0][0], *(end for _, end in edges)]
        line = _meander(corners, [hexside(*side) in crossed for side in water.sides])
        joined = min(
            (p for each in lines for p in each), key=lambda p: abs(p - line[-1]), default=None
        )
        if joined is not None and abs(joined - corners[-1]) < 0.3:
            line[-1] = joined
        elif _at_edge(board, corners[-1]):
            line.append(corners[-1] + (corners[-1] - corners[-2]) * 1.6)
        if _at_edge(board, corners[0]):
            line.insert(0, corners[0] + (corners[0] - corners[1]) * 1.6)
        points = rounded(line, 2)
        lines.append(points)
        head, foot = _upstream(board, water), len(water.sides)
        grown = (min(1, head / _FULL_GROWN), min(1, (head + foot) / _FULL_GROWN))
        found.append(Course(water, points, ribbon(points, STREAMS[water.kind], *grown)))
    return sorted(found, key=lambda course: list(STREAMS).index(course.water.kind))


def _at_edge(board: HexBoard, corner: complex) -> bool:
    probes = (corner + step for step in (0.1, -0.1, 0.1j, -0.1j))
    return any(board.grid.at((probe.real, probe.imag)) is None for probe in probes)


def _upstream(board: HexBoard, water: Water) -> int:
    """The length of the waters that end where this one begins."""
    source = complex(*board.grid.edge(*water.sides[0])[0])
    return sum(
        len(other.sides)
        for other in board.waters
        if abs(complex(*board.grid.edge(*other.sides[-1])[1]) - source) < 0.01
    )


def _meander(corners: Sequence[complex], crossed: Sequence[bool]) -> list[complex]:
    """Eases the hexes' zigzag, but holds to the middle of each hexside that has a crossing."""
    eased = list(corners)
    for n in range(1, len(corners) - 1):
        straighter = within((corners[n - 1] + corners[n + 1]) / 2, corners[n], _LEEWAY)
        eased[n] = straighter + 0.07 * scatter(corners[n])
    line = [eased[0]]
    for n, (a, b) in enumerate(pairwise(eased)):
        middle = (corners[n] + corners[n + 1]) / 2
        line += [middle if crossed[n] else (a + b) / 2 + 0.05 * scatter(middle), b]
    return [
        line[0],
        *((a + 2 * b + c) / 4 for a, b, c in zip(line, line[1:], line[2:], strict=False)),
        line[-1],
    ]


def ribbon(points: Sequence[complex], look: Stream, first: float, last: float) -> QPainterPath:
    """`first` and `last` say how near to full grown it is at each end."""
    left, right = [], []
    for n, point in enumerate(points):
        grown = first + (last - first) * n / len(points)
        width = look.source + (look.mouth - look.source) * grown**0.6
        if first == 0 and n < 10:
            width *= 0.4 + 0.06 * n
        across = 0.5j * width * unit(points[min(n + 1, len(points) - 1)] - points[max(n - 1, 0)])
        left.append(point + across)
        right.append(point - across)
    path = polyline([*left, *reversed(right), left[0]])
    path.setFillRule(Qt.FillRule.WindingFill)
    return path


def paint_waters(
    painter: QPainter, waters: Sequence[tuple[Stream, QPainterPath]], area: QRectF, scale: float
) -> None:
    """All banks go under all water, so that streams run together."""
    seen = [(look, shape) for look, shape in waters if shape.controlPointRect().intersects(area)]
    for look, shape in seen:
        if look.bank:
            painter.strokePath(shape, pen(look.bank, max(0.026, 1.2 / scale)))
    for look, shape in seen:
        if scale < 40 and not look.bank:
            painter.strokePath(shape, pen(look.fill, 0.4 / scale))
        painter.fillPath(shape, look.fill)
