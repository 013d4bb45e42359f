"""Painted figures seen from above. Each stands at the origin and faces up the page."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from cvgame.art.palette import GOLD, INK, IVORY
from cvgame.art.strokes import kept, pen
from cvgame.engine.sides import CONFEDERATE, UNION, Side


class Dress(NamedTuple):
    coats: tuple[QColor, ...]
    hats: tuple[QColor, ...]
    blanket: QColor
    flag: QColor


def _colours(*names: str) -> tuple[QColor, ...]:
    return tuple(map(QColor, names))


DRESS: dict[Side, Dress] = {
    UNION: Dress(
        _colours("#27488c", "#2b4f96", "#23417f"),
        _colours("#16264d"),
        QColor("#9db6d8"),
        QColor("#2f62b5"),
    ),
    CONFEDERATE: Dress(
        _colours("#c4c2bb", "#b3b2ad", "#c9ab77", "#cfccc2", "#b9b7b0"),
        _colours("#77756f", "#6b5336", "#8b8880", "#48423a"),
        QColor("#8a4a36"),
        QColor("#c0342a"),
    ),
}
_HORSES = _colours("#6b4225", "#8a5630", "#3b2a1f", "#7a4a28", "#a5703f")
_GREY_HORSE = QColor("#dcd8cf")
_SHADE = QColor(15, 20, 5, 80)
_EDGE = pen(QColor(15, 12, 8, 210), 0.028)
_TIMBER = QColor("#5f6b3a")


def _among(colours: tuple[QColor, ...], which: int) -> QColor:
    return colours[(which * 7 + which // 3) % len(colours)]


def _oval(painter: QPainter, x: float, y: float, rx: float, ry: float, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen if colour is _SHADE else _EDGE)
    painter.setBrush(colour)
    painter.drawEllipse(QPointF(x, y), rx, ry)


def _stroke(painter: QPainter, line: QLineF, colour: QColor, width: float) -> None:
    painter.setPen(pen(colour, width))
    painter.drawLine(line)


def _man(painter: QPainter, dress: Dress, which: int, x: float = 0, y: float = 0) -> None:
    _oval(painter, x + 0.05, y + 0.12, 0.27, 0.2, _SHADE)
    _stroke(painter, QLineF(x - 0.13, y + 0.22, x + 0.13, y + 0.22), dress.blanket, 0.11)
    _oval(painter, x, y + 0.04, 0.26, 0.17, _among(dress.coats, which))
    _oval(painter, x, y - 0.1, 0.08, 0.07, QColor("#e3b48c"))
    _oval(painter, x, y, 0.115, 0.115, _among(dress.hats, which))


def soldier(painter: QPainter, dress: Dress, which: int) -> None:
    _man(painter, dress, which, 0, 0.06)
    _stroke(painter, QLineF(0.19, 0.1, 0.14, -0.22), QColor("#4a2f18"), 0.06)
    _stroke(painter, QLineF(0.14, -0.22, 0.115, -0.37), QColor("#e8ecef"), 0.04)


def _horse(painter: QPainter, coat: QColor, x: float = 0, y: float = 0) -> None:
    _oval(painter, x + 0.07, y + 0.22, 0.3, 0.66, _SHADE)
    _stroke(painter, QLineF(x, y + 0.7, x + 0.04, y + 0.9), INK, 0.09)
    _oval(painter, x, y + 0.17, 0.24, 0.58, coat)
    _oval(painter, x, y - 0.56, 0.11, 0.33, coat.lighter(112))
    _stroke(painter, QLineF(x, y - 0.58, x, y - 0.28), INK, 0.05)


def trooper(painter: QPainter, dress: Dress, which: int) -> None:
    _horse(painter, _among(_HORSES, which))
    _man(painter, dress, which, 0, 0.08)
    _stroke(painter, QLineF(0.26, 0.05, 0.36, -0.45), QColor("#e8ecef"), 0.045)


def colours(painter: QPainter, dress: Dress, side: Side, at: QPointF, size: float = 1) -> None:
    """A flag streaming from its pole."""
    with kept(painter):
        painter.translate(at)
        painter.rotate(18)
        painter.scale(size, size)
        cloth = QRectF(0, -0.02, 0.8, 0.54)
        painter.fillRect(cloth.translated(0.07, 0.1), _SHADE)
        if side == UNION:
            painter.fillRect(cloth, IVORY)
            for stripe in range(4):
                painter.fillRect(QRectF(0, stripe * 0.154 - 0.02, 0.8, 0.078), QColor("#c0342a"))
            painter.fillRect(QRectF(0, -0.02, 0.36, 0.3), dress.flag)
        else:
            painter.fillRect(cloth, dress.flag)
            inner = cloth.adjusted(0.06, 0.06, -0.06, -0.06)
            for colour, width in ((IVORY, 0.14), (QColor("#23417f"), 0.085)):
                _stroke(painter, QLineF(inner.topLeft(), inner.bottomRight()), colour, width)
                _stroke(painter, QLineF(inner.bottomLeft(), inner.topRight()), colour, width)
        painter.setPen(_EDGE)
        painter.drawRect(cloth)
        _oval(painter, 0, 0, 0.06, 0.06, GOLD)


def _carriage(painter: QPainter, y: float) -> None:
    _stroke(painter, QLineF(-0.5, y, 0.5, y), _TIMBER.darker(140), 0.14)
    for x in (-0.52, 0.52):
        _stroke(painter, QLineF(x + 0.08, y - 0.35, x + 0.08, y + 0.55), _SHADE, 0.16)
        _stroke(painter, QLineF(x, y - 0.46, x, y + 0.46), INK, 0.13)


def gun(painter: QPainter, dress: Dress, which: int) -> None:
    for colour, width in ((INK, 0.24), (_TIMBER, 0.17)):
        _stroke(painter, QLineF(0, -0.3, 0, 0.95), colour, width)
    _carriage(painter, -0.35)
    for colour, width in ((INK, 0.27), (QColor("#d9a93f"), 0.2), (QColor("#f7e3a1"), 0.05)):
        _stroke(painter, QLineF(0, -1.2, 0, -0.1), colour, width)
    for index, (x, y) in enumerate(((-0.9, -0.85), (0.9, -0.6), (-0.7, 0.6), (0.65, 0.9))):
        _man(painter, dress, which + index, x, y)
    _stroke(painter, QLineF(-0.75, -0.7, -0.35, -1.3), QColor("#e2c48b"), 0.05)


def limber(painter: QPainter, dress: Dress, which: int) -> None:
    _stroke(painter, QLineF(0, -1.3, 0, 1.1), _TIMBER.darker(140), 0.08)
    for index, x in enumerate((-0.42, 0.42)):
        _horse(painter, _among(_HORSES, which + index), x, -0.8)
    _man(painter, dress, which, -0.42, -0.7)
    _carriage(painter, 1.2)
    painter.setPen(_EDGE)
    painter.setBrush(_TIMBER.lighter(125))
    painter.drawRect(QRectF(-0.4, 0.9, 0.8, 0.55))


def _officer(painter: QPainter, dress: Dress, horse: QColor) -> None:
    with kept(painter):
        painter.scale(0.76, 0.76)
        _horse(painter, horse)
        _man(painter, dress, 0, 0, 0.08)
        for x in (-0.2, 0.2):
            _oval(painter, x, 0.12, 0.06, 0.06, GOLD)


def leader(painter: QPainter, dress: Dress, which: int) -> None:
    _officer(painter, dress, _HORSES[2])


def general(painter: QPainter, dress: Dress, which: int) -> None:
    _officer(painter, dress, _GREY_HORSE)


FIGURES: dict[str, Callable[[QPainter, Dress, int], None]] = {
    "infantry": soldier,
    "skirmishers": soldier,
    "cavalry": trooper,
    "gun": gun,
    "limber": limber,
    "leader": leader,
    "general": general,
}
