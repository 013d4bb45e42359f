"""Counters, painted once for each size and then copied to the screen."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from cvgame.art.picture import paint_stack
from cvgame.engine.scene import Piece
from cvgame.engine.words import language

OVERHANG = 0.06
"""Room around a counter, for its shadow."""


@dataclass(frozen=True, slots=True)
class Sprite:
    piece: Piece
    rect: QRectF


def draw_counter(painter: QPainter, rect: QRectF, piece: Piece, *, exact: bool = True) -> None:
    """`rect` is in logical pixels. While a zoom lasts, a nearby size is stretched instead."""
    ratio = painter.device().devicePixelRatioF()
    size = max(4, round(rect.width() * ratio))
    face = piece._replace(id="", place=None, group="")
    if not exact:
        size = 1 << size.bit_length()
    image = _image(face, size, language())
    margin = round(size * OVERHANG)
    if exact:
        device = painter.deviceTransform()
        pixel = device.map(rect.topLeft()).toPoint() - QPoint(margin, margin)
        corner = device.inverted()[0].map(QPointF(pixel))
        painter.drawImage(QRectF(corner, image.size().toSizeF() / ratio), image)
    else:
        grown = margin * rect.width() / size
        painter.drawImage(rect.adjusted(-grown, -grown, grown, grown), image)


@lru_cache(maxsize=1500)
def _image(piece: Piece, size: int, _language: str) -> QImage:
    margin = round(size * OVERHANG)
    image = QImage(size + 2 * margin, size + 2 * margin, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_stack(painter, QRectF(margin, margin, size, size), [piece])
    return image
