"""Markers. Each keeps to its place's rim, so that a counter does not hide it."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from cvgame.art.counters import paint_badge, paint_figure
from cvgame.art.palette import ALARM, EARTH, INK, IVORY, SIDE_COLOURS, UNIFORMS, faded
from cvgame.art.strokes import kept, pen, square
from cvgame.engine.board import Board
from cvgame.engine.scene import Badge, Marker
from cvgame.engine.sides import UNION

_BREASTWORKS = {"works": True, "digging": False}
"""The symbols drawn as a ring round the place, and whether the ring is whole."""

_WASHES = {"devastated": QColor(52, 34, 20, 85), "battle": faded(ALARM, 0.3)}
"""The symbols that also colour their whole place."""

_SPOTS = {
    "value": (0, -0.465, 0.2),
    "devastated": (0, 0.45, 0.28),
    "rail-cut": (-0.46, 0.2, 0.28),
    "battle": (0.44, -0.42, 0.38),
}
"""A symbol's offset from its place's centre and its size, in board units."""
_ANY_SPOT = (0.46, 0.2, 0.28)
_ON_A_SIDE = 0.34
_FRESH_EARTH = QColor("#c8964f")


def marker_bounds(board: Board, marker: Marker) -> QRectF:
    """All that `paint_marker` covers, in board units."""
    token = _token_rect(board, marker)
    if marker.beside is None:
        token |= _rim(board, marker.place).boundingRect()
    return token.adjusted(-0.06, -0.06, 0.06, 0.06)


def paint_marker(painter: QPainter, board: Board, marker: Marker) -> None:
    """The painter is in board units."""
    token = _token_rect(board, marker)
    if marker.beside is None:
        if marker.symbol in _BREASTWORKS:
            _paint_breastwork(painter, board, marker)
            return
        with kept(painter):
            if marker.symbol in _WASHES:
                painter.setBrush(_WASHES[marker.symbol])
                painter.drawPolygon(_rim(board, marker.place))
            elif marker.symbol != "value":  # a pin, or it would seem to lie on a hexside
                centre = QPointF(*board.centre(marker.place))
                painter.setPen(pen(ALARM, 0.035))
                painter.drawLine(centre, token.center())
                painter.setBrush(ALARM)
                painter.drawEllipse(centre, 0.04, 0.04)
    paint_token(painter, token, marker)


def layer(marker: Marker) -> int:
    """Markers are painted from the lowest layer up, so that none buries a smaller one."""
    return 0 if marker.symbol in _WASHES else 1 if marker.symbol in _BREASTWORKS else 2


def _rim(board: Board, place: str) -> QPolygonF:
    return QPolygonF([QPointF(*corner) for corner in board.outline(place)])


def _token_rect(board: Board, marker: Marker) -> QRectF:
    centre = QPointF(*board.centre(marker.place))
    if marker.beside is not None:
        return square((centre + QPointF(*board.centre(marker.beside))) / 2, _ON_A_SIDE)
    x, y, size = _SPOTS.get(marker.symbol, _ANY_SPOT)
    return square(centre + QPointF(x, y), size)


def paint_token(painter: QPainter, rect: QRectF, marker: Marker) -> None:
    """A marker as a small picture, for the map or for a list."""
    if marker.symbol != "value":
        paint_badge(painter, rect, Badge(marker.symbol, marker.label, marker.figure))
    elif marker.side == UNION:
        paint_figure(painter, rect, marker.figure, UNIFORMS[UNION].face, IVORY)
    else:
        ink = SIDE_COLOURS[marker.side] if marker.side else INK
        paint_figure(painter, rect, marker.figure, IVORY, ink)


def _paint_breastwork(painter: QPainter, board: Board, marker: Marker) -> None:
    """A parapet with a redan on each side; while it is being dug, the redans alone."""
    centre = QPointF(*board.centre(marker.place))
    corners = [(QPointF(*corner) - centre) * 89 for corner in board.outline(marker.place)]
    whole = _BREASTWORKS[marker.symbol]
    faces = []
    for start, end in pairwise([*corners, corners[0]]):
        side = QLineF(start, end)
        redan = [side.pointAt(0.34), side.center() * 1.15, side.pointAt(0.66)]
        faces.append(QPolygonF([start, *redan, end] if whole else redan))
    with kept(painter):
        painter.translate(centre)
        painter.scale(0.01, 0.01)
        for colour, width in ((EARTH.darker(170), 7.0), (_FRESH_EARTH, 4.0)):
            painter.setPen(pen(colour, width))
            for face in faces:
                painter.drawPolyline(face)
