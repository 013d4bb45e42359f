"""Dice in each side's colours."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPolygonF

from cvgame.art.palette import INK, IVORY, SIDE_COLOURS, UNIFORMS, faded
from cvgame.art.strokes import hundredths, inscribe, pen
from cvgame.engine.sides import UNION, Side

# Places in a square of three by three, in reading order.
_PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}
_MANY_SIDED = ((50, 2), (96, 38), (96, 62), (50, 98), (4, 62), (4, 38))
_KITE = ((50, 2), (80, 64), (50, 80), (20, 64))
_RIDGES = ((80, 64, 96, 62), (50, 80, 50, 98), (20, 64, 4, 62))


def paint_die(
    painter: QPainter, rect: QRectF, face: int | None, side: Side | None, sides: int = 6
) -> None:
    """A six-sided die shows pips and any other a figure. A face of None is yet to be rolled."""
    body = UNIFORMS[UNION].face if side == UNION else IVORY
    ink = IVORY if side == UNION else SIDE_COLOURS[side] if side else INK
    light = QLinearGradient(20, 0, 80, 100)
    light.setColorAt(0, body.lighter(125))
    light.setColorAt(1, body.darker(115))
    with hundredths(painter, rect):
        painter.setBrush(light)
        painter.setPen(pen(SIDE_COLOURS[side].darker(150) if side else INK, 3))
        if sides == 6:
            painter.drawRoundedRect(QRectF(2, 2, 96, 96), 19, 19)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(pen(faded(IVORY, 0.3), 2))
            painter.drawRoundedRect(QRectF(6, 6, 88, 88), 15, 15)
        else:
            painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in _MANY_SIDED]))
            painter.setPen(pen(faded(ink, 0.4), 2))
            painter.setBrush(body.lighter(112))
            painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in _KITE]))
            painter.drawLines([QLineF(*ridge) for ridge in _RIDGES])
        if sides == 6 and face in _PIPS:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(ink)
            for row, column in (divmod(pip, 3) for pip in _PIPS[face]):
                painter.drawEllipse(QPointF(26 + 24 * column, 26 + 24 * row), 9, 9)
        else:
            inscribe(painter, QRectF(29, 34, 42, 33), "?" if face is None else str(face), ink)
