"""A small chart of chances: a row for each outcome, and a column for each secret choice."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLocale, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cvgame.engine.outlook import Case
from cvgame.engine.sides import SIDE_NAMES, Side
from cvgame.engine.words import language, listed, say, tr
from cvgame.ui import theme

MOST_COLUMNS = 3
SIZE = 14
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
_CENTRE = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class Line(NamedTuple):
    label: str
    figures: tuple[str, ...]
    shares: tuple[float, ...] = ()
    """The length of each figure's bar."""
    side: Side | None = None
    heading: bool = False


def decimal(number: float) -> str:
    return QLocale(language()).toString(float(number), "f", 1)


def _average(losses: float) -> str:
    return f"<{decimal(0.1)}" if 0 < losses < 0.05 else decimal(losses)


def percent(chance: float) -> str:
    """Only what cannot happen is shown as nothing, and only what must as 100."""
    if chance < 1e-12:
        return "–"
    if chance < 0.0005:
        return tr("<{n}%", n=decimal(0.1))
    if 0.9995 <= chance < 1 - 1e-12:
        return tr(">{n}%", n=decimal(99.9))
    return tr("{n}%", n=decimal(100 * chance))


def _merged(cases: Sequence[Case]) -> list[Case]:
    """Choices that make no difference share a column."""
    names: dict[object, list[Case]] = {}
    for case in cases:
        figures = (*case.chances.values(), *case.losses.values())
        names.setdefault(tuple(round(each, 9) for each in figures), []).append(case)
    return [same[0]._replace(label=listed(c.label for c in same)) for same in names.values()]


def lines_of(cases: Sequence[Case]) -> Iterator[Line]:
    for group, members in groupby(cases, lambda case: case.group):
        alike = _merged(list(members))
        outcomes = [each for each in alike[0].chances if any(c.chances[each] for c in alike)]
        columns = ceil(len(alike) / ceil(len(alike) / MOST_COLUMNS))
        for first in range(0, len(alike), columns):
            block = alike[first : first + columns]
            names = tuple(say(case.label) for case in block)
            if say(group) or any(names):
                yield Line(say(group), names if any(names) else (), heading=True)
            for outcome in outcomes:
                shares = tuple(case.chances[outcome] for case in block)
                yield Line(say(outcome.label), tuple(map(percent, shares)), shares, outcome.favours)
            for side in block[0].losses:
                lost = tuple(_average(case.losses[side]) for case in block)
                yield Line(tr("{side} loses", side=SIDE_NAMES[side]), lost, side=side)


class Chances(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._boxes: list[list[QRect]] = []
        self.setAccessibleName(tr("Odds"))

    def present(self, cases: Sequence[Case], width: int) -> None:
        self.lines, self._boxes, top = list(lines_of(cases)), [], 0
        columns = max((len(line.figures) for line in self.lines), default=1)
        first = round(width * (0.56 if columns == 1 else 0.39))
        step = (width - first) // max(1, columns)
        for line in self.lines:
            top += 3 * (line.heading and top > 0)
            edges = [(0, first if line.figures else width)]
            edges += [(first + step * n, step) for n in range(len(line.figures))]
            metrics = QFontMetrics(theme.font(SIZE, italic=line.heading))
            height = max(
                metrics.boundingRect(QRect(0, 0, span - 4, 999), _LEFT, text or " ").height()
                for (_, span), text in zip(edges, (line.label, *line.figures), strict=True)
            )
            self._boxes.append([QRect(left, top, span, height) for left, span in edges])
            top += height
        self.setFixedSize(width, top)
        self.setAccessibleDescription(
            "; ".join(" ".join((line.label, *line.figures)) for line in self.lines)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for line, boxes in zip(self.lines, self._boxes, strict=True):
                if line.heading:
                    band = QRect(0, boxes[0].top(), self.width(), boxes[0].height())
                    painter.fillRect(band, QColor(theme.SHADE))
                for box, share in zip(boxes[1:], line.shares, strict=False):
                    _bar(painter, QRectF(box).adjusted(2, 1.5, -1, -1.5), share, line.side)
                losses = line.side and not line.shares
                painter.setPen(theme.side_ink(line.side) if losses else QColor(theme.INK))
                painter.setFont(theme.font(SIZE, italic=line.heading))
                painter.drawText(boxes[0].adjusted(2, 0, -2, 0), _LEFT, line.label)
                for box, figure in zip(boxes[1:], line.figures, strict=True):
                    painter.drawText(box.adjusted(2, 0, -2, 0), _CENTRE, figure)


def _bar(painter: QPainter, box: QRectF, share: float, side: Side | None) -> None:
    painter.fillRect(box, QColor(theme.PAGE))
    colour = theme.side_ink(side) if side else QColor(theme.FAINT)
    colour.setAlpha(105)
    box.setWidth(box.width() * share)
    painter.fillRect(box, colour)
