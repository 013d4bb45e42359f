"""Playing cards: the figure and title at the head, so that a hand can be read by its tops."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from cvgame.art.counters import paint_figure
from cvgame.art.fonts import lettering
from cvgame.art.marks import paint_mark
from cvgame.art.palette import ALARM, FAINT_INK, GOLD, HAIRLINE, INK, IVORY, UNIFORMS, faded
from cvgame.art.strokes import inscribe, kept, pen, square
from cvgame.art.symbols import paint_symbol
from cvgame.engine.scene import Card
from cvgame.engine.sides import Side
from cvgame.engine.words import say, tr

CARD = QSizeF(240, 336)
"""A card's own units, in which its lettering is measured."""

_HEAD = 76
_EITHER = QColor("#4d5a35")
_GREYED = QColor("#8b8578")
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_FROM_THE_TOP = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap


def paint_card(painter: QPainter, rect: QRectF, card: Card) -> None:
    """Greyed, with the reason at its foot, when its event cannot be played."""
    barred = say(card.barred)
    colour = UNIFORMS[card.side].band.lighter(118) if card.side else _EITHER
    with kept(painter):
        _lay(painter, rect, QColor("#e4e0d5") if barred else IVORY)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_GREYED if barred else colour)
        painter.drawRoundedRect(QRectF(7, 7, 226, _HEAD - 7), 7, 7)
        left = 14
        if card.figure:
            paint_figure(painter, QRectF(12, 16, 50, 50), card.figure, IVORY, colour)
            left = 66
        title = QRectF(left, 9, 228 - left, _HEAD - 11)
        _write(painter, title, say(card.title), 25, IVORY, _CENTRED, bold=True)
        if card.side:
            paint_mark(painter, QPointF(216, _HEAD), 9, card.side)
        top = _HEAD + 4.0
        if kind := say(card.kind):
            _write(painter, QRectF(33, top, 174, 24), kind, 19, colour, _CENTRED, italic=True)
            top += 26
            painter.setPen(pen(HAIRLINE, 1))
            painter.drawLine(QLineF(60, top, 180, top))
        foot = 310.0
        if barred:
            foot -= 66
            reason = QRectF(12, foot + 2, 216, 62)
            painter.fillRect(reason, faded(ALARM, 0.1))
            _write(painter, reason.adjusted(4, 0, -4, 0), barred, 16, ALARM, _CENTRED, italic=True)
        body = QRectF(15, top + 5, 210, foot - top - 7)
        _write(painter, body, say(card.text), 19, FAINT_INK if barred else INK, _FROM_THE_TOP)
        whose = {"reconstructed": tr("reconstructed"), "owner": tr("corrected by the owner")}
        ours = whose.get(card.origin, "")
        small = " · ".join(filter(None, (card.number, ours)))
        _write(painter, QRectF(12, 312, 216, 18), small, 14, FAINT_INK, _CENTRED, italic=True)


def paint_card_back(painter: QPainter, rect: QRectF, side: Side | None, figure: str = "") -> None:
    """With a figure, such as the number of cards beneath, in place of its star."""
    with kept(painter):
        _lay(painter, rect, IVORY)
        painter.setBrush(UNIFORMS[side].band if side else _EITHER)
        painter.drawRoundedRect(QRectF(10, 10, 220, 316), 7, 7)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen(GOLD, 3))
        painter.drawRoundedRect(QRectF(22, 22, 196, 292), 5, 5)
        if side:
            paint_mark(painter, QPointF(120, 62), 22, side, on_dark=True)
        if figure:
            inscribe(painter, QRectF(40, 108, 160, 120), figure, IVORY)
        else:
            painter.drawEllipse(QPointF(120, 172), 52, 52)
            paint_symbol(painter, square(QPointF(120, 168), 84), "leader")


def _lay(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / CARD.width(), rect.height() / CARD.height())
    painter.setPen(pen(FAINT_INK, 1.5))
    painter.setBrush(colour)
    painter.drawRoundedRect(QRectF(QPointF(), CARD).adjusted(1, 1, -1, -1), 11, 11)


def _write(
    painter: QPainter, box: QRectF, text: str, size: int, colour: QColor, flags: int, **face: bool
) -> None:
    """In the largest lettering, up to `size`, at which all of the text fits."""
    for pixels in range(size, 6, -1):
        font = lettering(pixels, **face)
        font.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)  # a ligature cannot be copied
        needed = QFontMetricsF(font).boundingRect(box, flags, text)
        if needed.height() <= box.height() and needed.width() <= box.width():
            break
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(box, flags, text)
