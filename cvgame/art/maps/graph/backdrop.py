"""The country behind the spaces: sea, states, rivers and relief."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from cvgame.art.maps.curves import polyline, rounded
from cvgame.art.maps.graph.relief import Relief
from cvgame.art.maps.style import BANK, SEPIA, WATER
from cvgame.art.palette import mixed
from cvgame.art.strokes import kept, pen
from cvgame.engine.stored import Json
from cvgame.engine.work import Work

SEA = QColor("#c3d8d6")
_SHOALS = ((1.3, "#bbd3d3"), (0.75, "#b2cdd0"), (0.36, "#a6c6cc"), (0.14, "#9bbfc8"))
_BROOK = QColor("#7fa9b8")


class Wash(NamedTuple):
    """A state's colour, and the stronger one that lines its border."""

    ground: QColor
    edge: QColor


WASHES = {
    "north": Wash(QColor("#dfe3d6"), QColor("#a9bccb")),
    "border": Wash(QColor("#e6e6bd"), QColor("#bcc68a")),
    "south": Wash(QColor("#f3e5c3"), QColor("#e2b99a")),
    "beyond": Wash(QColor("#e4dcc6"), QColor("#d6ccb2")),
}


class State(NamedTuple):
    name: Json
    wash: Wash
    shape: QPainterPath
    border: list[QPainterPath]


class River(NamedTuple):
    name: str
    navigable: bool
    points: list[complex]
    line: QPainterPath


def points(figures: Sequence[int]) -> list[complex]:
    """The file lists each x and y in turn, in hundredths."""
    return [complex(x, y) / 100 for x, y in zip(figures[::2], figures[1::2], strict=True)]


def _shape(rings: Sequence[Sequence[int]]) -> QPainterPath:
    shape = QPainterPath()
    for ring in rings:
        shape.addPath(polyline(points(ring)))
        shape.closeSubpath()
    return shape


def _stretches(rings: Sequence[Sequence[int]]) -> list[QPainterPath]:
    """Short, so that a tile strokes only those that are near it."""
    lines = (points([*ring, *ring[:2]]) for ring in rings)
    return [polyline(line[n : n + 41]) for line in lines for n in range(0, len(line) - 1, 40)]


def _within(lines: Sequence[QPainterPath], area: QRectF) -> list[QPainterPath]:
    return [
        each
        for each in lines
        if each.controlPointRect().adjusted(0, 0, 0.01, 0.01).intersects(area)
    ]


def paint_river(painter: QPainter, lines: Sequence[QPainterPath], scale: float) -> None:
    """Navigable water. All the banks come first, so that rivers join."""
    width = max(0.17, 3 / scale)
    for colour, breadth in ((BANK, width + max(0.05, 1.4 / scale)), (WATER, width)):
        for line in lines:
            painter.strokePath(line, pen(colour, breadth))


class Backdrop:
    def __init__(self, data: Json, ground: QRectF) -> None:
        self.land = _shape(data["land"])
        self._shores = _stretches(data["land"])
        self._lakes = _shape(data["lakes"])
        self.states = [
            State(s["name"], WASHES[s["wash"]], _shape(s["rings"]), _stretches(s["rings"]))
            for s in data["states"]
        ]
        self.rivers = [
            River(river["name"], river["navigable"], line, polyline(line))
            for river in data["rivers"]
            for line in [rounded(points(river["line"]), 1)]
        ]
        ridges = [(points(ridge["line"]), ridge["width"] / 100) for ridge in data["ridges"]]
        self._relief = Relief(ridges, ground)

    def paint(self, painter: QPainter, area: QRectF, scale: float) -> Work[None]:
        near = area.adjusted(-0.8, -0.8, 0.8, 0.8)
        shores = _within(self._shores, near)
        states = [state for state in self.states if state.shape.controlPointRect().intersects(near)]
        painter.fillRect(area.adjusted(-0.1, -0.1, 0.1, 0.1), SEA)
        for width, colour in _SHOALS:
            for line in shores:
                painter.strokePath(line, pen(QColor(colour), width))
                yield
        painter.fillPath(self.land, WASHES["beyond"].ground)
        for state in states:
            yield from _paint_state(painter, state, near)
        for state in states:
            border = pen(SEPIA.lighter(135), max(0.022, 0.8 / scale))
            for line in _within(state.border, near):
                painter.strokePath(line, border)
                yield
        for line in shores:
            painter.strokePath(line, pen(BANK, max(0.028, 0.9 / scale)))
        yield
        self._relief.paint(painter, area, scale)
        yield
        rivers = [r for r in self.rivers if r.line.controlPointRect().intersects(near)]
        for river in rivers:
            if not river.navigable:
                painter.strokePath(river.line, pen(_BROOK, max(0.035, 0.8 / scale)))
        yield
        painter.fillPath(self._lakes, QColor(_SHOALS[-1][1]))
        painter.strokePath(self._lakes, pen(BANK, max(0.028, 0.9 / scale)))
        paint_river(painter, [river.line for river in rivers if river.navigable], scale)


def _paint_state(painter: QPainter, state: State, near: QRectF) -> Work[None]:
    painter.fillPath(state.shape, state.wash.ground)
    with kept(painter):
        painter.setClipPath(state.shape, Qt.ClipOperation.IntersectClip)
        for width, share in ((0.62, 0.4), (0.28, 0.64)):
            for line in _within(state.border, near):
                painter.strokePath(line, pen(mixed(*state.wash, share), width))
                yield
