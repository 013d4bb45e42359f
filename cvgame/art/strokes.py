"""Small habits of the painter that all the drawings share."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPaintEngine, QPainter, QPainterPath, QPen

from cvgame.art.fonts import lettering

_EM = 100
_CAPITALS = 0.65 * _EM
_NARROWEST = 0.72
_SMOOTH, _NO_PEN, _NO_BRUSH = (
    QPainter.RenderHint.Antialiasing,
    Qt.PenStyle.NoPen,
    Qt.BrushStyle.NoBrush,
)
_PDF = QPaintEngine.Type.Pdf
_ROUND = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin

PAPER_HINT = QPainter.RenderHint.VerticalSubpixelPositioning
"""Set on a painter that draws a sheet, whether for a file, a printer or a preview."""


@contextmanager
def kept(painter: QPainter) -> Iterator[None]:
    """Draw smoothly, and leave the painter as it was."""
    painter.save()
    painter.setRenderHint(_SMOOTH)
    painter.setPen(_NO_PEN)
    painter.setBrush(_NO_BRUSH)
    try:
        yield
    finally:
        painter.restore()


@contextmanager
def hundredths(painter: QPainter, rect: QRectF) -> Iterator[None]:
    """Draw on a square of 100 by 100 that fills the rectangle."""
    with kept(painter):
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / 100, rect.height() / 100)
        yield


def square(centre: QPointF, size: float) -> QRectF:
    return QRectF(centre.x() - size / 2, centre.y() - size / 2, size, size)


def pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, *_ROUND)


def on_paper(painter: QPainter) -> bool:
    return painter.testRenderHint(PAPER_HINT) or painter.paintEngine().type() == _PDF


@lru_cache(maxsize=2048)
def _glyphs(text: str) -> tuple[QFont, QPainterPath, float]:
    font = lettering(_EM, bold=True)
    font.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, font, text)
    return font, path, QFontMetricsF(font).horizontalAdvance(text)


def inscription_width(text: str, height: float) -> float:
    """How wide a box `inscribe` needs for capitals of that height."""
    return _glyphs(" ".join(text.split()))[2] * height / _CAPITALS


def inscribe(painter: QPainter, box: QRectF, text: str, colour: QColor) -> None:
    """Centre bold text whose capitals are as tall as the box; narrow, then shrink it to fit.

    It is set large and scaled down, as outlines, so that it looks the same at every zoom.
    """
    font, path, width = _glyphs(" ".join(text.split()))
    if not width:
        return
    across = min(box.height() / _CAPITALS, box.width() / width)
    down = min(box.height() / _CAPITALS, across / _NARROWEST)
    with kept(painter):
        painter.translate(box.center())
        painter.scale(across, down)
        painter.translate(-width / 2, _CAPITALS / 2)
        if on_paper(painter):  # real text is smaller, and can be searched
            painter.setFont(font)
            painter.setPen(colour)
            painter.drawText(QPointF(), " ".join(text.split()))
        else:
            painter.fillPath(path, colour)
