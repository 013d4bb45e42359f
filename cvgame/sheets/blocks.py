"""Headings, paragraphs, illustrated entries and tracks, as strips."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile, zip_longest
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from cvgame.art.palette import HAIRLINE, INK, IVORY
from cvgame.art.strokes import inscribe, pen
from cvgame.engine.kit import Calendar
from cvgame.engine.scene import Track
from cvgame.engine.words import Words, say, t
from cvgame.sheets.flow import Strip
from cvgame.sheets.text import (
    BODY,
    HEADING,
    SMALL,
    STRONG,
    Line,
    Style,
    fitted,
    height_of,
    paint_lines,
    wrapped,
)

Picture: TypeAlias = Callable[[QPainter, QRectF], None]

BOX = 45.0
"""Five eighths of an inch: room for a real counter."""

SIDE_HEAD = 46.0

_GUTTER = 14
_PADDING = 3
_MOST_LINES = 18
_BULLET = 11


class Entry(NamedTuple):
    """A picture with lines of text beside it."""

    picture: Picture | None
    texts: Sequence[tuple[Words, Style]]


def paragraph(
    words: Words, width: float, style: Style = BODY, *, before: float = 3, bullet: bool = False
) -> list[Strip]:
    """A strip for each line; neither the first nor the last is left alone on a page."""
    indent = _BULLET if bullet else 0
    lines = wrapped(words, style, width - indent)

    def paint(index: int, painter: QPainter) -> None:
        if bullet and not index:
            Line("•", style).paint(painter, 1, 0)
        lines[index].paint(painter, indent, 0)

    return [
        Strip(
            style.leading,
            partial(paint, index),
            0 if index else before,
            leads=len(lines) > 1 and index in (0, len(lines) - 2),
        )
        for index in range(len(lines))
    ]


def bullets(items: Sequence[Words], width: float, style: Style = BODY) -> list[Strip]:
    """A list. If it ends in four or more short lines, they are set in two columns."""
    half = width / 2
    short = list(takewhile(lambda item: len(wrapped(item, style, half * 0.76)) == 1, items[::-1]))
    short = short[::-1] if len(short) >= 4 else []
    long = items[: len(items) - len(short)]
    strips = [strip for item in long for strip in paragraph(item, width, style, bullet=True)]
    lines = [paragraph(item, half, style, bullet=True)[0] for item in short]
    rows = -(-len(lines) // 2)

    def paint(row: int, painter: QPainter) -> None:
        for line in lines[row::rows]:
            line.paint(painter)
            painter.translate(half + _GUTTER / 2, 0)

    return strips + [
        lines[row]._replace(paint=partial(paint, row), leads=row < rows - 1) for row in range(rows)
    ]


def subheading(words: Words, width: float, style: Style = STRONG) -> list[Strip]:
    return [strip._replace(leads=True) for strip in paragraph(words, width, style, before=7)]


def section(
    title: Words, width: float, strips: Sequence[Strip], colour: QColor = INK
) -> list[Strip]:
    """Strips under a heading that returns on each new page; nothing, if there are none."""
    if not strips:
        return []
    again = _heading(t("{heading} (continued)", heading=title), width, colour)
    reminded = (strip._replace(reminder=strip.reminder or again) for strip in strips)
    return [_heading(title, width, colour), *reminded]


def _heading(title: Words, width: float, colour: QColor) -> Strip:
    line = fitted(title, HEADING._replace(colour=colour), width)

    def paint(painter: QPainter) -> None:
        line.paint(painter, 0, 0)
        painter.setPen(pen(colour, 0.9))
        painter.drawLine(QLineF(0, HEADING.leading + 1, width, HEADING.leading + 1))

    return Strip(HEADING.leading + 2, paint, before=14, leads=True)


def entries(
    listed: Sequence[Entry], width: float, columns: int, picture: float, *, ruled: bool = True
) -> list[Strip]:
    """Rows of entries, whose pictures are squares of the size given."""
    pitch = (width + _GUTTER) / columns
    cells = [cell for entry in listed for cell in _cells(entry, pitch - _GUTTER - picture - 7)]

    def paint(row: list[_Cell], height: float, painter: QPainter) -> None:
        for column, (draw, lines) in enumerate(row):
            left = column * pitch
            if draw:
                draw(painter, QRectF(left, (height - picture) / 2, picture, picture))
            paint_lines(painter, lines, left + picture + 7, (height - height_of(lines)) / 2)
            if ruled:
                painter.setPen(pen(HAIRLINE, 0.4))
                painter.drawLine(QLineF(left, height, left + pitch - _GUTTER, height))

    strips = []
    for start in range(0, len(cells), columns):
        row = cells[start : start + columns]
        height = max(picture, *(height_of(lines) for _, lines in row)) + 2 * _PADDING
        strips.append(Strip(height, partial(paint, row, height)))
    return strips


_Cell: TypeAlias = tuple[Picture | None, list[Line]]


def _cells(entry: Entry, width: float) -> Iterator[_Cell]:
    """One cell, unless the text is so long that it might not fit on a page."""
    lines = [line for words, style in entry.texts for line in wrapped(words, style, width)]
    parts = [lines[start : start + _MOST_LINES] for start in range(0, len(lines), _MOST_LINES)]
    for picture, part in zip_longest([entry.picture], parts):
        yield picture, part or []


def side_headed(label: Words, width: float, strips: Sequence[Strip]) -> list[Strip]:
    """A label with strips beside it, ruled off. The strips are narrower by `SIDE_HEAD`."""
    line = fitted(label, STRONG, SIDE_HEAD - 4)

    def paint(index: int, painter: QPainter) -> None:
        strip = strips[index]
        if index == 0:
            line.paint(painter, 0, 0)
        if index == len(strips) - 1:
            painter.setPen(pen(HAIRLINE, 0.4))
            painter.drawLine(QLineF(0, strip.height + 2, width, strip.height + 2))
        painter.translate(SIDE_HEAD, 0)
        strip.paint(painter)

    return [
        strip._replace(paint=partial(paint, index), before=strip.before if index else 5)
        for index, strip in enumerate(strips)
    ]


def track(shown: Track | Calendar, width: float) -> list[Strip]:
    """Rows of boxes that real counters fit on, with the marker's box in solid ink."""
    (title, figures, at, note), dates = shown if isinstance(shown, Calendar) else (shown, ())
    most = int(width // BOX)
    rows = -(-len(figures) // most) or 1
    across = -(-len(figures) // rows) or 1

    def paint(start: int, painter: QPainter) -> None:
        for index, figure in enumerate(figures[start : start + across], start):
            box = QRectF((index - start) * BOX, 0, BOX, BOX)
            painter.setPen(pen(INK, 0.6))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(box)
            ink = IVORY if index == at else INK
            if index == at:
                painter.setBrush(INK)
                painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), 2.5, 2.5)
            lines = _date(say(dates[index]), Style(8, colour=ink)) if dates else []
            top = (BOX - 10 - height_of(lines) - 3 * bool(lines)) / 2
            inscribe(painter, QRectF(box.left() + 5, top, BOX - 10, 10), figure, ink)
            for row, line in enumerate(lines):
                line.paint(painter, box.center().x(), top + 13 + row * 9.7, "centre")

    boxes = [
        Strip(BOX, partial(paint, start), 0 if start else 3, leads=True)
        for start in range(0, len(figures), across)
    ]
    strips = subheading(title, width) + boxes + paragraph(note, width, SMALL)
    return strips[:-1] + [last._replace(leads=False) for last in strips[-1:]]


def _date(text: str, style: Style) -> list[Line]:
    """On one line, or with its first word above the rest."""
    parts = [text] if Line(text, style).width <= BOX - 7 else text.split(maxsplit=1)
    return [fitted(part, style, BOX - 7) for part in parts]
