"""A set of places as one area with a rim."""

import math
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPolygonF, QTransform

from cvgame.art.strokes import kept, pen
from cvgame.engine.board import Board, Point
from cvgame.ui.board.stamps import Press, blank, projection

_SIDES_AT_ONCE = 4
_MOST_COPIED, _CLOSEST_COPIED = 130, 130
"""More stretches in sight than this, or more pixels to a hex, and their pictures are not kept."""

_Corner: TypeAlias = tuple[int, int]
_Stretch: TypeAlias = tuple[Point, ...]


class Ink(NamedTuple):
    rgba: int
    width: float
    """In logical pixels."""
    dashed: bool


class Region:
    def __init__(self, board: Board, places: frozenset[str]) -> None:
        edges: dict[tuple[_Corner, _Corner], Point] = {}
        for place in places:
            for start, end, at in _sides(board, place):
                if edges.pop((end, start), None) is None:
                    edges[start, end] = at
        onward: dict[_Corner, list[tuple[_Corner, Point]]] = {}
        for (start, end), at in edges.items():
            onward.setdefault(start, []).append((end, at))
        self.area = QPainterPath()
        self.area.setFillRule(Qt.FillRule.WindingFill)
        self._rim: list[tuple[QRectF, _Stretch]] = []
        """The edges that only one of the places has, in short stretches."""
        for corner in onward:
            loop: _Stretch = ()
            while onward.get(corner):
                corner, at = onward[corner].pop()
                loop += (at,)
            loop += loop[:1]
            self.area.addPolygon(_line(loop))
            for first in range(0, len(loop) - 1, _SIDES_AT_ONCE):
                part = loop[first : first + _SIDES_AT_ONCE + 1]
                self._rim.append((_line(part).boundingRect().adjusted(-0.5, -0.5, 0.5, 0.5), part))

    def paint_rim(self, painter: QPainter, to_screen: QTransform, ink: Ink, *, exact: bool) -> None:
        """Unless `exact`, the pictures of a nearby scale are stretched."""
        sight = to_screen.inverted()[0].mapRect(QRectF(painter.window()))
        seen = [part for bounds, part in self._rim if bounds.intersects(sight)]
        press, (scale, left, top) = Press(painter), projection(to_screen)
        if len(seen) > _MOST_COPIED or scale * press.ratio > _CLOSEST_COPIED:
            for part in seen:
                _stroke(painter, to_screen.map(_line(part)), ink)
            return
        near = scale if exact else 2 ** (round(3 * math.log2(scale)) / 3)
        stretch = scale / near
        for part in seen:
            image, (x, y) = _picture(part, near, press.ratio, ink)
            press.stamp(image, left + x * stretch, top + y * stretch, stretch)


region = lru_cache(maxsize=16)(Region)


@lru_cache(maxsize=20_000)
def _sides(board: Board, place: str) -> list[tuple[_Corner, _Corner, Point]]:
    """Each with its two corners, named as its neighbour names them, and the first one's point."""
    points = board.outline(place)
    # Off the half, where two neighbours' sums could round apart.
    corners = [(round(x * 50 + 0.137), round(y * 50 + 0.137)) for x, y in points]
    return list(zip(corners, corners[1:] + corners[:1], points, strict=True))


def _line(points: _Stretch, scale: float = 1) -> QPolygonF:
    return QPolygonF([QPointF(x * scale, y * scale) for x, y in points])


def _stroke(painter: QPainter, line: QPolygonF, ink: Ink) -> None:
    nib = pen(QColor.fromRgba(ink.rgba), ink.width)
    if ink.dashed:
        nib.setDashPattern([1.5, 3])
    painter.setPen(nib)
    painter.drawPolyline(line)


@lru_cache(maxsize=3 * _MOST_COPIED)
def _picture(part: _Stretch, scale: float, ratio: float, ink: Ink) -> tuple[QImage, Point]:
    """With its middle, from the board's origin. Stroking a broad line in every frame is slow."""
    rim = ink.width * ratio
    box = _line(part, scale * ratio).boundingRect().adjusted(-rim, -rim, rim, rim)
    box = QRectF(box.toAlignedRect())
    image = blank(box.size())
    with QPainter(image) as painter, kept(painter):
        painter.translate(-box.topLeft())
        painter.scale(ratio, ratio)
        _stroke(painter, _line(part, scale), ink)
    return image, (box.center().x() / ratio, box.center().y() / ratio)
