"""Markers. Each keeps to its place's rim, so that a counter does not hide it."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF, QTransform

from cvgame.art.counters import paint_badge, paint_figure
from cvgame.art.palette import ALARM, EARTH, INK, IVORY, SIDE_COLOURS, UNIFORMS, faded
from cvgame.art.strokes import kept, pen, square
from cvgame.boards.table import OpenTable
from cvgame.engine.board import Board
from cvgame.engine.scene import Badge, Marker
from cvgame.engine.sides import UNION

_BREASTWORKS = {"works": True, "digging": False, "improved-position": True}
"""The symbols drawn as a ring round the place, and whether the ring is whole."""

_PINNED = ("rail-cut",)
"""The symbols that might otherwise seem to lie on a hexside."""

_RAISED = ("charge", "objective")
_POINTING = ("charge", "pontoon")
"""On a hexside, these are turned to lie across it."""

_WASHES = {"devastated": QColor(52, 34, 20, 85), "battle": faded(ALARM, 0.3)}
"""The symbols that also colour their whole place."""

_SPOTS = {
    "value": (0, -0.465, 0.2),
    "devastated": (0, 0.45, 0.28),
    "rail-cut": (-0.46, 0.2, 0.28),
    "battle": (0.44, -0.42, 0.38),
    "control": (-0.5, -0.44, 0.4),
    "objective": (-0.36, -0.5, 0.44),
    "capital": (0.5, -0.5, 0.38),
    "destroyed": (0.52, 0.36, 0.36),
    "ironclad": (-0.6, 0.0, 0.34),
    "torpedoes": (-0.6, 0.34, 0.34),
    "hunley": (0.6, 0.0, 0.34),
    "entry": (-0.48, 0.24, 0.36),
    "exit": (0.48, 0.24, 0.36),
    "balloon": (0.46, -0.4, 0.46),
    "flank": (0, -0.44, 0.28),
    "station-damaged": (0.46, 0.24, 0.32),
    "station-destroyed": (0.46, 0.24, 0.32),
    "redoubt": (-0.46, 0.26, 0.36),
}
"""A symbol's offset from its place's centre and its size, in board units."""
_ANY_SPOT = (0.46, 0.2, 0.28)
_ON_A_SIDE = 0.34
_ON_A_TABLE = 2.0
_BASTION = ((-0.2, 0.04), (-0.21, -0.08), (0, -0.2), (0.21, -0.08), (0.2, 0.04))
ABOVE_COUNTERS = 3
"""The layer that is painted after the counters."""
_FRESH_EARTH = QColor("#c8964f")


def marker_bounds(board: Board, marker: Marker) -> QRectF:
    """All that `paint_marker` covers, in board units."""
    token = _token_rect(board, marker)
    if marker.beside is None:
        token |= _rim(board, marker.place).boundingRect()
    return token.adjusted(-0.2, -0.2, 0.2, 0.2)


def marker_token(board: Board, marker: Marker) -> QRectF:
    """What would hide a name. Works are thin, but lie all round their place."""
    if marker.beside is None and layer(marker) == 1:
        return _rim(board, marker.place).boundingRect()
    return _token_rect(board, marker)


def paint_marker(painter: QPainter, board: Board, marker: Marker) -> None:
    """The painter is in board units."""
    token = _token_rect(board, marker)
    centre = QPointF(*board.centre(marker.place))
    with kept(painter):
        if marker.beside is not None:
            if marker.symbol in _POINTING:
                painter.translate(token.center())
                painter.rotate(-QLineF(centre, token.center()).angle())
                painter.translate(-token.center())
        elif marker.symbol in _BREASTWORKS:
            _paint_breastwork(painter, board, marker)
            return
        elif marker.symbol == "fort":
            _paint_fort(painter, board, marker)
            return
        elif (wash := _wash(marker)) is not None:
            painter.setBrush(wash)
            painter.drawPolygon(_rim(board, marker.place))
        elif marker.symbol in _PINNED or marker.symbol not in _SPOTS:
            painter.setPen(pen(ALARM, 0.035))
            painter.drawLine(centre, token.center())
            painter.setBrush(ALARM)
            painter.drawEllipse(centre, 0.04, 0.04)
        paint_token(painter, token, marker)


def _wash(marker: Marker) -> QColor | None:
    if marker.symbol == "control" and marker.side:
        return faded(SIDE_COLOURS[marker.side].lighter(130), 0.42)
    return _WASHES.get(marker.symbol)


def layer(marker: Marker) -> int:
    """Markers are painted from the lowest layer up, so that none buries a smaller one."""
    if marker.symbol in _BREASTWORKS or marker.symbol == "fort":
        return 1
    return 0 if marker.symbol in _WASHES else ABOVE_COUNTERS if marker.symbol in _RAISED else 2


def _rim(board: Board, place: str) -> QPolygonF:
    return QPolygonF([QPointF(*corner) for corner in board.outline(place)])


def _token_rect(board: Board, marker: Marker) -> QRectF:
    centre = QPointF(*board.centre(marker.place))
    if marker.beside is not None:
        return square((centre + QPointF(*board.centre(marker.beside))) / 2, _ON_A_SIDE)
    if isinstance(board, OpenTable):
        return square(centre, _ON_A_TABLE)
    x, y, size = _SPOTS.get(marker.symbol, _ANY_SPOT)
    return square(centre + QPointF(x, y), size)


def paint_token(painter: QPainter, rect: QRectF, marker: Marker) -> None:
    """A marker as a small picture, for the map or for a list."""
    if marker.symbol != "value":
        paint_badge(painter, rect, Badge(marker.symbol, marker.label, marker.figure), marker.side)
    elif marker.side == UNION:
        paint_figure(painter, rect, marker.figure, UNIFORMS[UNION].face, IVORY)
    else:
        ink = SIDE_COLOURS[marker.side] if marker.side else INK
        paint_figure(painter, rect, marker.figure, IVORY, ink)


def _paint_fort(painter: QPainter, board: Board, marker: Marker) -> None:
    """A curtain wall round the place, with a bastion at each corner."""
    centre, rim = QPointF(*board.centre(marker.place)), _rim(board, marker.place)
    colour = UNIFORMS[marker.side].face if marker.side else _FRESH_EARTH
    for ink, width in ((INK, 0.11), (colour, 0.07)):
        painter.setPen(pen(ink, width))
        painter.drawPolygon(rim)
    painter.setPen(pen(INK, 0.022))
    painter.setBrush(colour)
    for corner in board.outline(marker.place):
        outward = QLineF(centre, QPointF(*corner))
        turned = QTransform.fromTranslate(*corner).rotate(90 - outward.angle())
        painter.drawPolygon(turned.map(QPolygonF([QPointF(x, y) * 0.8 for x, y in _BASTION])))


def _paint_breastwork(painter: QPainter, board: Board, marker: Marker) -> None:
    """A parapet with a redan on each side, or on those in front; while being dug, redans alone."""
    centre = QPointF(*board.centre(marker.place))
    corners = [(QPointF(*corner) - centre) * 89 for corner in board.outline(marker.place)]
    whole = _BREASTWORKS[marker.symbol]
    faces = []
    for start, end in pairwise([*corners, corners[0]]):
        side = QLineF(start, end)
        if marker.facing is not None:
            front = QLineF.fromPolar(1, 90 - board.bearing(marker.facing)).p2()
            if QPointF.dotProduct(side.center(), front) < 1:
                continue
        redan = [side.pointAt(0.34), side.center() * 1.15, side.pointAt(0.66)]
        faces.append(QPolygonF([start, *redan, end] if whole else redan))
    with kept(painter):
        painter.translate(centre)
        painter.scale(0.01, 0.01)
        for colour, width in ((EARTH.darker(170), 7.0), (_FRESH_EARTH, 4.0)):
            painter.setPen(pen(colour, width))
            for face in faces:
                painter.drawPolyline(face)
