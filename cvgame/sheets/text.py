"""Plain text broken into lines. Like all of a sheet, it is measured in points."""

import math
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from cvgame.art.fonts import lettering
from cvgame.art.palette import FAINT_INK, INK
from cvgame.art.strokes import kept
from cvgame.engine.words import Words, say

Align: TypeAlias = Literal["left", "centre", "right"]

_FINE = 10
"""Type is set this many times too large and scaled down, since a font's size is a whole number."""
_SMALLEST = 5.0
_SHARE_OF_SLACK = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Style(NamedTuple):
    size: float
    bold: bool = False
    italic: bool = False
    colour: QColor = INK

    @property
    def leading(self) -> float:
        return self.size * 1.22


TITLE = Style(26, bold=True)
SUBTITLE = Style(12.5, italic=True)
HEADING = Style(14, bold=True)
BODY = Style(10.5)
STRONG = Style(10.5, bold=True)
SMALL = Style(9, colour=FAINT_INK)
FINE_PRINT = Style(8, colour=FAINT_INK)


@cache
def _font(size: float, bold: bool, italic: bool) -> QFont:
    font = lettering(round(size * _FINE), bold=bold, italic=italic)
    font.setStyleStrategy(QFont.StyleStrategy.PreferNoShaping)  # a ligature cannot be copied
    return font


def _font_of(style: Style) -> QFont:
    return _font(style.size, style.bold, style.italic)


@lru_cache(maxsize=4096)
def _advance(text: str, size: float, bold: bool, italic: bool) -> float:
    return QFontMetricsF(_font(size, bold, italic)).horizontalAdvance(text) / _FINE


class Line(NamedTuple):
    text: str
    style: Style

    @property
    def width(self) -> float:
        return _advance(self.text, *self.style[:3])

    def paint(self, painter: QPainter, x: float, top: float, align: Align = "left") -> None:
        """`x` is the line's left end, its middle or its right end."""
        if not self.text:
            return
        with kept(painter):
            painter.translate(x - self.width * _SHARE_OF_SLACK[align], top + self.style.size * 0.92)
            painter.scale(1 / _FINE, 1 / _FINE)
            painter.setFont(_font_of(self.style))
            painter.setPen(self.style.colour)
            painter.drawText(QPointF(), self.text)


def wrapped(words: Words, style: Style, width: float) -> list[Line]:
    """No line is wider than `width`, and no text has none."""
    text = say(words).strip()
    if (
        text.replace("\N{NO-BREAK SPACE}", " ").isprintable()
        and Line(text, style).width < width - 1
    ):
        return [Line(text, style)] if text else []
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    lines = []
    for paragraph in filter(str.strip, text.replace("\t", " ").splitlines()):
        layout = QTextLayout(paragraph, _font_of(style))
        layout.setTextOption(option)
        units = paragraph.encode("utf-16-le", "replace")  # Qt counts in these
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width * _FINE)
            start, end = line.textStart(), line.textStart() + line.textLength()
            lines.append(Line(units[2 * start : 2 * end].decode("utf-16-le").rstrip(), style))
        layout.endLayout()
    return lines


def elided(words: Words, style: Style, width: float) -> Line:
    """One line, cut short if need be: only for what stands whole elsewhere."""
    text = " ".join(say(words).split())
    metrics = QFontMetricsF(_font_of(style))
    return Line(metrics.elidedText(text, Qt.TextElideMode.ElideRight, width * _FINE), style)


def fitted(words: Words, style: Style, width: float) -> Line:
    """One line, in smaller type if need be. It is cut short only if that would be illegible."""
    line = Line(" ".join(say(words).split()), style)
    if line.width <= width:
        return line
    size = max(_SMALLEST, math.floor(style.size * width / line.width * _FINE - 1) / _FINE)
    return elided(line.text, style._replace(size=size), width)


def height_of(lines: list[Line]) -> float:
    return sum(line.style.leading for line in lines)


def paint_lines(painter: QPainter, lines: list[Line], x: float, top: float) -> None:
    for line in lines:
        line.paint(painter, x, top)
        top += line.style.leading
