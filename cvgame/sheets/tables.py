"""Ruled tables, whose title and column heads return on each new page."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, zip_longest

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from cvgame.art.palette import HAIRLINE
from cvgame.art.strokes import pen
from cvgame.engine.words import Words, say, t
from cvgame.sheets.blocks import subheading
from cvgame.sheets.flow import Strip, stacked
from cvgame.sheets.text import STRONG, Line, Style, wrapped

_CELL = Style(9.5)
_HEAD = _CELL._replace(bold=True)
_SHADE, _STRIPE = QColor("#dedad0"), QColor("#f5f3ee")
_PADDING = 4.0
_PENCIL = 19.0
_MOST_LINES = 18
_LONGEST_WORD, _FIGURES = 90.0, 62.0
_KEPT_WHOLE = 20
"""A table of no more rows than this asks to stay on one page."""


def table(
    title: Words,
    columns: Sequence[Words],
    rows: Sequence[Sequence[Words]],
    width: float,
    *,
    style: Style = STRONG,
    blank: int = 0,
) -> list[Strip]:
    """`blank` empty rows follow the others, to be filled in pencil."""
    texts = [[say(cell) for cell in row] for row in (columns, *rows)]
    across = list(zip_longest(*texts, fillvalue=""))
    widths = _widths(across, width)
    centred = [
        index > 0 and all(Line(text, _CELL).width < _FIGURES for text in column[1:])
        for index, column in enumerate(across)
    ]

    def paint(cells: list[list[Line]], height: float, fill: QColor | None, on: QPainter) -> None:
        box = QRectF(0, 0, width, height)
        if fill:
            on.fillRect(box, fill)
        on.setPen(pen(HAIRLINE, 0.4))
        on.drawRect(box)
        for left, wide, centre, lines in zip(
            accumulate(widths, initial=0.0), widths, centred, cells, strict=False
        ):
            on.drawLine(QLineF(left, 0, left, height))
            for index, line in enumerate(lines):
                top = (height - len(lines) * _CELL.leading) / 2 + index * _CELL.leading
                if centre:
                    line.paint(on, left + wide / 2, top, "centre")
                else:
                    line.paint(on, left + _PADDING, top)

    def ruled(row: Sequence[str], type_: Style, fill: QColor | None) -> list[Strip]:
        cells = [
            wrapped(text, type_, wide - 2 * _PADDING)
            for text, wide in zip(row, widths, strict=False)
        ]
        cells += [[] for _ in widths[len(cells) :]]
        strips = []
        for start in range(0, max(map(len, cells), default=0), _MOST_LINES):
            part = [lines[start : start + _MOST_LINES] for lines in cells]
            height = max(map(len, part)) * _CELL.leading + _PADDING
            strips.append(Strip(height, partial(paint, part, height, fill)))
        return strips

    head = [strip._replace(leads=True, before=3) for strip in ruled(texts[0], _HEAD, _SHADE)]
    body = [
        strip
        for index, row in enumerate(texts[1:])
        for strip in ruled(row, _CELL, _STRIPE if index % 2 else None)
    ]
    body += [Strip(_PENCIL, partial(paint, [[] for _ in widths], _PENCIL, None))] * blank
    again = stacked(subheading(t("{heading} (continued)", heading=title), width, style) + head)
    return [
        *subheading(title, width, style),
        *head,
        *(
            strip._replace(
                reminder=again,
                leads=index < len(body) - 1
                and (len(body) <= _KEPT_WHOLE or index in (0, len(body) - 2)),
            )
            for index, strip in enumerate(body)
        ),
    ]


def _widths(columns: Sequence[Sequence[str]], width: float) -> list[float]:
    """Each column has room for its longest word; the rest goes to those with most to say."""

    def widest(texts: Sequence[str]) -> float:
        return max((Line(text, _HEAD).width for text in texts), default=0) + 2 * _PADDING + 1

    least = [min(_LONGEST_WORD, widest(" ".join(column).split())) for column in columns]
    most = [min(width, widest(column)) for column in columns]
    if sum(most) <= width:
        return [each + (width - sum(most)) / len(most) for each in most]
    if sum(least) >= width:
        return [each * width / sum(least) for each in least]
    share = (width - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]
