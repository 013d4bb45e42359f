"""Counters and markers, painted once for each size and then copied to the screen."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from cvgame.art.markers import marker_bounds, paint_marker
from cvgame.art.picture import paint_stack
from cvgame.engine.board import Board
from cvgame.engine.scene import Marker, Piece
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
    face = piece._replace(id="", place=None, group="", facing=None, stand=None)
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


def draw_marker(
    painter: QPainter, board: Board, marker: Marker, bounds: QRectF, *, exact: bool
) -> None:
    """The painter is in board units."""
    device = painter.deviceTransform()
    scale = device.m11() if exact else float(1 << int(device.m11()).bit_length())
    image = _marker_image(board, marker, round(scale, 3))
    corner = bounds.topLeft()
    if exact:
        corner = device.inverted()[0].map(QPointF(device.map(corner).toPoint()))
    painter.drawImage(QRectF(corner, image.size().toSizeF() / scale), image)


@lru_cache(maxsize=600)
def _marker_image(board: Board, marker: Marker, scale: float) -> QImage:
    bounds = marker_bounds(board, marker)
    image = QImage((bounds.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        painter.translate(-bounds.topLeft())
        paint_marker(painter, board, marker)
    return image


@lru_cache(maxsize=1500)
def _image(piece: Piece, size: int, _language: str) -> QImage:
    margin = round(size * OVERHANG)
    image = QImage(size + 2 * margin, size + 2 * margin, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_stack(painter, QRectF(margin, margin, size, size), [piece])
    return image
