"""Rivers and creeks: smoothed, widening downstream, and never far from their hexsides."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from cvgame.art.maps.curves import qpoint, rounded, scatter, unit, within
from cvgame.art.maps.style import Stream, stream
from cvgame.art.maps.tracing import Shapes
from cvgame.art.strokes import on_paper, pen
from cvgame.boards.hexboard import HexBoard, Water, hexside
from cvgame.engine.work import Work

_LEEWAY = 0.035
_FULL_GROWN = 60
"""Hexsides from the source, after which a river widens no more."""
_REACH = 24
"""Points in one shape. A whole river is slow to paint, however little of it is in sight."""


class Course(NamedTuple):
    water: Water
    look: Stream
    points: list[complex]
    reaches: list[QPainterPath]


def courses(board: HexBoard) -> list[Course]:
    """Creeks first, so that rivers are painted over their mouths."""
    crossed = {hexside(*crossing.between) for crossing in board.crossings}
    lines: list[list[complex]] = []
    found = []
    chains = {water: _corners(board, water) for water in board.waters if water.sides}
    for water, corners in chains.items():
        line = _meander(corners, [hexside(*side) in crossed for side in water.sides])
        near = [point for each in lines for point in each if abs(point - corners[-1]) < 0.3]
        if near:
            line[-1] = min(near, key=lambda point: abs(point - corners[-1]))
        elif _at_edge(board, corners[-1]):
            line.append(corners[-1] + (corners[-1] - corners[-2]) * 1.6)
        if _at_edge(board, corners[0]):
            line.insert(0, corners[0] + (corners[0] - corners[1]) * 1.6)
        points = rounded(line, 1)
        lines.append(points)
        head = sum(len(each) for each in chains.values() if abs(each[-1] - corners[0]) < 0.01)
        grown = (min(1, head / _FULL_GROWN), min(1, (head + len(corners)) / _FULL_GROWN))
        look = stream(water.kind, board)
        found.append(Course(water, look, points, ribbon(points, look, *grown)))
    return sorted(found, key=lambda course: course.look.mouth)


def _at_edge(board: HexBoard, corner: complex) -> bool:
    probes = (corner + step for step in (0.1, -0.1, 0.1j, -0.1j))
    return any(board.grid.at((probe.real, probe.imag)) is None for probe in probes)


def _corners(board: HexBoard, water: Water) -> list[complex]:
    """From source to mouth, whichever way round each hexside is written."""
    edges = [[complex(*end) for end in board.grid.edge(*side)] for side in water.sides]
    second = sum(edges[1]) / 2 if len(edges) > 1 else edges[0][1]
    corners = [max(edges[0], key=lambda end: abs(end - second))]
    for edge in edges:
        corners.append(max(edge, key=lambda end: abs(end - corners[-1])))
    return corners


def _meander(corners: Sequence[complex], crossed: Sequence[bool]) -> list[complex]:
    """Disturbs the hexes' zigzag, but runs true through each hexside that has a crossing."""
    eased = list(corners)
    for n in range(1, len(corners) - 1):
        if not (crossed[n - 1] or crossed[n]):
            straighter = within((corners[n - 1] + corners[n + 1]) / 2, corners[n], _LEEWAY)
            eased[n] = straighter + 0.08 * scatter(corners[n])
    line = [eased[0]]
    for n, (a, b) in enumerate(pairwise(eased)):
        bow = 0 if crossed[n] else 0.17j * (b - a) * scatter(a + b).real
        line += [(a + b) / 2 + bow, b]
    return line


def ribbon(
    points: Sequence[complex], look: Stream, first: float, last: float
) -> list[QPainterPath]:
    """In reaches that overlap. `first` and `last` say how near to full grown it is at each end."""
    left, right = [], []
    for n, point in enumerate(points):
        grown = first + (last - first) * n / len(points)
        width = look.source + (look.mouth - look.source) * grown**0.6
        if first == 0 and n < 6:
            width *= 0.4 + 0.1 * n
        across = 0.5j * width * unit(points[min(n + 1, len(points) - 1)] - points[max(n - 1, 0)])
        left.append(point + across)
        right.append(point - across)
    banks = [
        [bank[0], *((a + b) / 2 for a, b in pairwise(bank)), bank[-1]] for bank in (left, right)
    ]
    reaches = []
    for start in range(0, len(points) - 1, _REACH):
        bends = range(start, min(start + _REACH + 2, len(points)))
        path = QPainterPath(qpoint(banks[0][start]))
        for n in bends:
            _bend(path, left[n], banks[0][n + 1])
        path.lineTo(qpoint(banks[1][bends.stop]))
        for n in reversed(bends):
            _bend(path, right[n], banks[1][n])
        path.closeSubpath()
        path.setFillRule(Qt.FillRule.WindingFill)
        reaches.append(path)
    return reaches


def _bend(path: QPainterPath, by: complex, to: complex) -> None:
    path.quadTo(by.real, by.imag, to.real, to.imag)


def within_sight(reaches: list[QPainterPath], area: QRectF) -> list[QPainterPath]:
    return [shape for shape in reaches if shape.controlPointRect().intersects(area)]


def paint_waters(
    painter: QPainter,
    waters: Iterable[tuple[Stream, list[QPainterPath]]],
    area: QRectF,
    scale: float,
) -> Work[None]:
    """All banks go under all water, so that streams run together."""
    seen = [(look, shape) for look, reaches in waters for shape in within_sight(reaches, area)]
    bank = max(0.026, 1.2 / scale)
    if on_paper(painter):
        outlines = [(look, Shapes.of(shape)) for look, shape in seen]
        for look, outline in outlines:
            if look.bank:
                outline.paint(painter, None, look.bank, bank)
        for look, outline in outlines:
            outline.paint(painter, look.fill, None if look.bank else look.fill, 0.3 / scale)
        return
    for look, shape in seen:
        if look.bank:
            painter.strokePath(shape, pen(look.bank, bank))
            yield
    for look, shape in seen:
        if scale < 40 and not look.bank:
            painter.strokePath(shape, pen(look.fill, 0.4 / scale))
        painter.fillPath(shape, look.fill)
        yield
