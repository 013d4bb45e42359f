"""Counters: the name on a band, then badges, symbol and strength, then the ratings."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from cvgame.art.palette import ALARM, GOLD, INK, IVORY, SPENT_UNIFORMS, UNIFORMS, Uniform, faded
from cvgame.art.strokes import hundredths, inscribe, kept, pen, square
from cvgame.art.symbols import FIGURED, paint_symbol
from cvgame.engine.board import Board
from cvgame.engine.scene import Badge, Counter, Piece, Pips
from cvgame.engine.sides import Side
from cvgame.engine.words import say

COUNTER_SIZE = 0.74
"""A counter's side in board units: as large as a hex can hold and still show its works."""

FACING_REACH = 0.64
"""How far from its place's centre a facing arrow ends, in board units."""

_CARD = QRectF(1, 1, 98, 98)
_CORNER = 7
_BAND = 26
_RATINGS = 72
_SUBTITLE = 15
_ARROW = ((0, -98), (38, -56), (-38, -56))


def paint_counter(painter: QPainter, rect: QRectF, piece: Piece) -> None:
    """Draw within the rectangle, at any scale."""
    counter = piece.counter
    uniform = (SPENT_UNIFORMS if counter.spent else UNIFORMS)[piece.side]
    with hundredths(painter, rect):
        band = _band_colour(counter, uniform)
        _paint_card(painter, uniform, band)
        lettering = INK if _brightness(band) > 0.58 else IVORY
        inscribe(painter, QRectF(5, 6.5, 90, 14.5), say(counter.title), lettering)
        room = QRectF(5, _BAND + 1, 90, (_RATINGS if counter.ratings else 96) - _BAND - 2)
        if counter.face_down:
            _paint_back(painter, uniform)
            return
        if subtitle := say(counter.subtitle):
            inscribe(painter, QRectF(6, _BAND + 3, 88, 10), subtitle, uniform.ink)
            room.setTop(room.top() + _SUBTITLE - 2)
        if counter.pips:
            _paint_pips(painter, QRectF(82, room.top(), 15, room.height()), counter.pips, uniform)
            room.setRight(83)
        _paint_middle(painter, room, piece, uniform)
        _paint_ratings(painter, counter, uniform)


def paint_buried(painter: QPainter, rect: QRectF, piece: Piece) -> None:
    """A counter of which only the edges show."""
    uniform = (SPENT_UNIFORMS if piece.counter.spent else UNIFORMS)[piece.side]
    with hundredths(painter, rect):
        _paint_card(painter, uniform, _band_colour(piece.counter, uniform))


def _brightness(colour: QColor) -> float:
    return 0.299 * colour.redF() + 0.587 * colour.greenF() + 0.114 * colour.blueF()


def _band_colour(counter: Counter, uniform: Uniform) -> QColor:
    """A back must not tell its command."""
    colour = QColor.fromString(counter.band)
    if counter.face_down or not colour.isValid():
        return uniform.band
    if counter.spent:
        parts = (colour.red(), colour.green(), colour.blue())
        return QColor(*(round(part * 0.6 + 85) for part in parts))
    return colour


def _paint_back(painter: QPainter, uniform: Uniform) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(faded(uniform.ink, 0.55), 2))
    painter.drawEllipse(QPointF(50, 62), 27, 27)
    inscribe(painter, QRectF(30, 46, 40, 32), "?", uniform.ink)


def _paint_pips(painter: QPainter, room: QRectF, pips: Pips, uniform: Uniform) -> None:
    """A gauge that fills from the foot, and turns red past its middle."""
    count = max(1, pips.most, pips.level)
    pitch = room.height() / count
    painter.setPen(pen(faded(uniform.ink, 0.75), 1.1))
    for index in range(count):
        colour = GOLD if pips.level * 2 <= pips.most else ALARM.lighter(135)
        painter.setBrush(colour if index < pips.level else faded(INK, 0.25))
        top = room.bottom() - (index + 1) * pitch
        painter.drawRect(QRectF(room.left() + 1, top + 1, room.width() - 2.5, pitch - 2))


def _paint_card(painter: QPainter, uniform: Uniform, colour: QColor) -> None:
    painter.setBrush(uniform.face)
    painter.drawRoundedRect(_CARD, _CORNER, _CORNER)
    band = QPainterPath()
    band.setFillRule(Qt.FillRule.WindingFill)
    band.addRoundedRect(QRectF(1, 1, 98, _BAND - 1), _CORNER, _CORNER)
    band.addRect(QRectF(1, _BAND / 2, 98, _BAND / 2))
    painter.fillPath(band, colour)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(faded(IVORY, 0.3), 1.2))
    painter.drawRoundedRect(_CARD.adjusted(1.5, 1.5, -1.5, -1.5), _CORNER - 1.5, _CORNER - 1.5)
    painter.setPen(pen(uniform.band.darker(230), 1.8))
    painter.drawRoundedRect(_CARD, _CORNER, _CORNER)


def _paint_middle(painter: QPainter, room: QRectF, piece: Piece, uniform: Uniform) -> None:
    """The strength keeps its size; badges lie over the symbol's edge."""
    room, counter = QRectF(room), piece.counter
    if counter.strength:
        width = 34 if counter.badges and len(counter.strength) == 1 else 42
        width -= 4 if counter.pips else 0
        height = min(32, room.height() - 6)
        box = QRectF(room.right() - width - 1, room.center().y() - height / 2, width, height)
        inscribe(painter, box, counter.strength, uniform.ink)
        room.setRight(box.left() - 2)
    spots = _badge_spots(room, len(counter.badges))
    if spots:
        room.setLeft(spots[0].center().x() + 3)
    size = min(room.width() - 2, room.height() * 1.05)
    with kept(painter):
        painter.setOpacity(painter.opacity() * (0.7 if counter.spent else 1))
        paint_symbol(painter, square(room.center(), size), counter.symbol, piece.side)
    for spot, badge in zip(spots, counter.badges, strict=True):
        paint_badge(painter, spot, badge)


def _badge_spots(room: QRectF, count: int) -> list[QRectF]:
    """Columns that stand on the bottom left corner."""
    rows = max(1, min(count, 2), math.ceil(math.sqrt(count)))
    size = min(room.height() / rows, 28)
    cells = (divmod(index, rows) for index in range(count))
    return [
        QRectF(room.left() - 2 + column * size, room.bottom() - (row + 1) * size, size, size)
        for column, row in cells
    ]


def paint_badge(painter: QPainter, rect: QRectF, badge: Badge, side: Side | None = None) -> None:
    paint_symbol(painter, rect, badge.symbol, side)
    if not badge.figure:
        return
    with hundredths(painter, rect):
        if badge.symbol in FIGURED:
            inscribe(painter, QRectF(14, 22, 72, 56), badge.figure, FIGURED[badge.symbol])
        else:
            paint_figure(painter, QRectF(44, 44, 56, 56), badge.figure, IVORY, INK)


def paint_figure(painter: QPainter, rect: QRectF, figure: str, fill: QColor, ink: QColor) -> None:
    """A short figure in a roundel."""
    with hundredths(painter, rect):
        painter.setPen(pen(ink, 6))
        painter.setBrush(fill)
        painter.drawEllipse(QRectF(3, 3, 94, 94))
        box = QRectF(14, 22, 72, 56) if len(figure) < 2 else QRectF(15, 27, 70, 46)
        inscribe(painter, box, figure, ink)


def _paint_ratings(painter: QPainter, counter: Counter, uniform: Uniform) -> None:
    if not counter.ratings:
        return
    painter.setPen(pen(faded(uniform.ink, 0.45), 1))
    painter.drawLine(QPointF(7, _RATINGS), QPointF(93, _RATINGS))
    width = 90 / len(counter.ratings)
    for index, (_, figure) in enumerate(counter.ratings):
        left = 5 + index * width
        inscribe(painter, QRectF(left + 1.5, 76.5, width - 3, 17), figure, uniform.ink)
        if index:
            painter.setPen(pen(faded(uniform.ink, 0.7), 2.2))
            painter.drawPoint(QPointF(left, 85))


def paint_facing(painter: QPainter, board: Board, piece: Piece) -> None:
    """An arrowhead to lie beneath a counter, in board units; nothing if the piece has no front."""
    if piece.facing is None or piece.place is None:
        return
    with kept(painter):
        painter.translate(*board.centre(piece.place))
        paint_arrowhead(painter, piece.side, board.bearing(piece.facing))


def paint_arrowhead(painter: QPainter, side: Side, bearing: float) -> None:
    """Of a counter whose middle is the origin."""
    with kept(painter):
        painter.rotate(bearing)
        painter.scale(FACING_REACH / 100, FACING_REACH / 100)
        painter.setPen(pen(UNIFORMS[side].band.darker(), 3))
        painter.setBrush(GOLD)
        painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in _ARROW]))
