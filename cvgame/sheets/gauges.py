"""Rows of small boxes, to ring, tick or write in."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cvgame.art.palette import FAINT_INK, INK
from cvgame.art.strokes import pen
from cvgame.engine.kit import Gauge
from cvgame.sheets.flow import Strip
from cvgame.sheets.text import FINE_PRINT, Line, fitted

_BOX, _TO_WRITE_IN = 13.0, 20.0
_GAP, _LONGEST = 8.0, 80.0
_MOST_BOXES = 200


class _Box(NamedTuple):
    line: Line
    width: float
    ringed: bool


def _label(gauge: Gauge) -> Line:
    return fitted(gauge.label, FINE_PRINT, _LONGEST)


def _side(gauge: Gauge) -> float:
    """Boxes that are mostly empty are for writing in."""
    return _TO_WRITE_IN if gauge.boxes.count("") > max(4, len(gauge.boxes) / 2) else _BOX


def _boxes(gauge: Gauge) -> list[_Box]:
    side = _side(gauge)
    style = FINE_PRINT._replace(size=11, colour=INK) if side > _BOX else FINE_PRINT
    lines = (fitted(words, style, _LONGEST) for words in gauge.boxes[:_MOST_BOXES])
    return [
        _Box(line, side if line.width < side - 2 else line.width + 9, index in gauge.ringed)
        for index, line in enumerate(lines)
    ]


def _span(gauge: Gauge) -> float:
    return sum(box.width for box in _boxes(gauge))


def _indent(listed: Sequence[Gauge]) -> float:
    return max((_label(gauge).width + 4 for gauge in listed if gauge.label), default=0)


def natural_width(listed: Sequence[Gauge]) -> float:
    """The least at which no row is broken."""
    rows = [0.0]
    for gauge in listed:
        rows += [0.0] * bool(gauge.label)
        rows[-1] += _span(gauge) + _GAP
    return max(rows) - _GAP + _indent(listed) + 1 if listed else 0


def gauges(listed: Sequence[Gauge], width: float) -> Strip:
    """A labelled gauge begins a row; one without a label follows on, if it has room."""
    indent = _indent(listed)
    labels: list[tuple[Line, float]] = []
    placed: list[tuple[_Box, QRectF]] = []
    x = top = bottom = 0.0
    for gauge in listed:
        side = _side(gauge)
        if gauge.label or not placed or x + _GAP + _span(gauge) > width:
            x, top = indent, bottom + 2 * bool(placed)
            labels.append((_label(gauge), top + (side - FINE_PRINT.leading) / 2))
        else:
            x += _GAP
        for box in _boxes(gauge):
            if x + box.width > width + 0.01 and x > indent:
                x, top = indent, top + side
            placed.append((box, QRectF(x, top, box.width, side)))
            x, bottom = x + box.width, max(bottom, top + side)

    def paint(painter: QPainter) -> None:
        for label, y in labels:
            label.paint(painter, indent - 4, y, "right")
        painter.setPen(pen(FAINT_INK, 0.5))
        painter.drawRects([rect for _, rect in placed])
        painter.setPen(pen(INK, 0.9))
        for box, rect in placed:
            middle = rect.center()
            box.line.paint(painter, middle.x(), middle.y() - box.line.style.leading / 2, "centre")
            if box.ringed:
                painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 5.5, 5.5)

    return Strip(bottom, paint)
