"""The owner's picture of a map, laid on the board."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter, QPolygonF, QTransform

from cvgame.art.alignment import Alignment
from cvgame.art.maps import MapArt
from cvgame.content.faults import ContentError, Fault
from cvgame.engine.words import t
from cvgame.engine.work import Work, finish

FORMATS = ("png", "jpeg", "bmp")
"""None of these can name another file, as a drawing could."""
LONGEST_SIDE = 16_000
MOST_MEGAPIXELS = 60
_CELL = 48
"""The picture is laid in squares of so many pixels, within which it does not bend."""


@lru_cache(maxsize=3)
def decoded(name: str, content: bytes) -> QImage:
    """Its size is read first, so that a huge one is refused before it takes any memory."""
    buffer = QBuffer()
    buffer.setData(content)
    buffer.open(QBuffer.OpenModeFlag.ReadOnly)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if bytes(reader.format().data()).decode() not in FORMATS:
        raise ContentError(Fault(t("this is not a PNG, JPEG or BMP picture"), Path(name)))
    width, height = reader.size().width(), reader.size().height()
    if max(width, height) > LONGEST_SIDE or width * height > MOST_MEGAPIXELS * 1_000_000:
        cause = t(
            "the picture is {width} by {height}; the most is {side} a side and {n} megapixels",
            width=width,
            height=height,
            side=LONGEST_SIDE,
            n=MOST_MEGAPIXELS,
        )
        raise ContentError(Fault(cause, Path(name)))
    if (image := reader.read()).isNull():
        raise ContentError(Fault(t("the picture is damaged"), Path(name)))
    return image


class Overprint:
    """One picture, aligned."""

    def __init__(self, image: QImage, alignment: Alignment) -> None:
        self._halves = [image]
        self._alignment = alignment

    def _reduced(self, scale: float) -> QImage:
        """Halved until it is near the size at which it is shown, or fine lines would break up."""
        level = max(0, math.floor(math.log2(self._alignment.scale / scale) + 0.3))
        while len(self._halves) <= level and min(self._halves[-1].size().toTuple()) > 3:
            last, smooth = self._halves[-1], Qt.TransformationMode.SmoothTransformation
            self._halves.append(last.scaled(last.size() / 2, mode=smooth))
        return self._halves[min(level, len(self._halves) - 1)]

    def paint(self, layer: QImage, corner: QPointF, scale: float) -> None:
        """The layer's top left is at that point of the board."""
        image = self._reduced(scale)
        shrink = image.width() / self._halves[0].width()
        columns, rows = (range(0, side + _CELL, _CELL) for side in (layer.width(), layer.height()))
        nodes = list(product(columns, rows))
        points = [(corner.x() + x / scale, corner.y() + y / scale) for x, y in nodes]
        pixels = dict(zip(nodes, self._alignment.pixels(points), strict=True))
        with QPainter(layer) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for x, y in product(columns[:-1], rows[:-1]):
                cell = ((x, y), (x + _CELL, y), (x + _CELL, y + _CELL), (x, y + _CELL))
                quad = QPolygonF([QPointF(*pixels[node]) * shrink for node in cell])
                source = quad.boundingRect().adjusted(-3, -3, 3, 3) & QRectF(image.rect())
                fit = QTransform()
                target = QPolygonF([QPointF(*node) for node in cell])
                if not source.isEmpty() and QTransform.quadToQuad(quad, target, fit):
                    painter.resetTransform()
                    painter.setClipRect(QRect(x, y, _CELL, _CELL))
                    painter.setTransform(fit)
                    painter.drawImage(source, image, source)


def layer_of(pictures: Sequence[Overprint], area: QRectF, scale: float) -> QImage:
    """An area of the board, clear where no picture reaches."""
    layer = QImage((area.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    layer.fill(Qt.GlobalColor.transparent)
    for picture in pictures if not layer.isNull() else ():
        picture.paint(layer, area.topLeft(), scale)
    return layer


class PicturedMap(MapArt):
    """Our map shows wherever the pictures end."""

    def __init__(self, beneath: MapArt, pictures: Sequence[Overprint]) -> None:
        self.bounds = beneath.bounds
        self._beneath, self._pictures = beneath, pictures

    def paint(self, painter: QPainter, area: QRectF, scale: float) -> None:
        finish(self.strokes(painter, area, scale))

    def strokes(self, painter: QPainter, area: QRectF, scale: float) -> Work[None]:
        yield from self._beneath.strokes(painter, area, scale)
        painter.drawImage(area, layer_of(self._pictures, area, scale))
