"""Record sheets to keep in pencil: each piece with its boxes, then the game's tracks and tables."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from cvgame.art.counters import paint_counter
from cvgame.art.palette import FAINT_INK, HAIRLINE, INK, SIDE_COLOURS
from cvgame.art.strokes import pen
from cvgame.engine.scene import Panel, Piece, Track
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.view import View
from cvgame.engine.words import Words, say, t
from cvgame.sheets.blocks import paragraph, section, subheading, track
from cvgame.sheets.flow import Strip
from cvgame.sheets.forces import all_pieces
from cvgame.sheets.tables import table
from cvgame.sheets.text import (
    FINE_PRINT,
    SMALL,
    STRONG,
    TITLE,
    Line,
    elided,
    height_of,
    paint_lines,
    wrapped,
)

_PICTURE, _NAME, _LABEL, _BOX = 26.0, 190.0, 46.0, 13.0
_MOST_LINES, _MOST_BOXES = 18, 200
_LOSS_BOXES = 10
_SPARE_ROWS, _SPARE_BOXES = 2, 4


class Gauge(NamedTuple):
    label: Words
    figures: Sequence[int | str]
    now: int | None = None


def roster_sheet(view: View, width: float, height: float) -> list[Strip]:
    how = t(
        "A ring marks the present figure. Strike out losses, and write gains in the empty boxes."
    )
    return [
        *paragraph(view.rules.about.title, width, TITLE, before=0),
        *paragraph(how, width, SMALL),
        *(strip for side in SIDES for strip in _forces(view, side, width)),
        *(strip for panel in view.scene.panels() for strip in _panel(panel, width)),
    ]


def _forces(view: View, side: Side, width: float) -> list[Strip]:
    commands: dict[str, list[Strip]] = {"": []}
    for piece in all_pieces(view):
        if piece.side == side:
            where = view.rules.board.label(piece.place) if piece.place else t("Off the map")
            commands.setdefault(say(piece.group), []).append(_row(piece, where, width))
    strips = [s for name, rows in commands.items() for s in subheading(name, width) + rows]
    return section(SIDE_NAMES[side], width, strips, SIDE_COLOURS[side])


def _gauges(piece: Piece) -> list[Gauge]:
    gauges = []
    if piece.strength and piece.stand:  # its strength counts figures, which are not removed
        gauges.append(Gauge(t("Losses"), range(1, _LOSS_BOXES + 1)))
    elif piece.strength:
        figures = range(piece.strength, 0, -1)[:_MOST_BOXES]
        spare = [""] * _SPARE_BOXES
        gauges.append(Gauge(t("Strength"), [*figures, *spare], piece.strength))
    if pips := piece.counter.pips:
        gauges.append(Gauge(pips.label, range(max(pips.most, pips.level) + 1), pips.level))
    return gauges


def _row(piece: Piece, where: Words, width: float) -> Strip:
    counter = piece.counter
    ratings = (f"{say(name)}\N{NO-BREAK SPACE}{figure}" for name, figure in counter.ratings)
    details = (say(where), *ratings, *(say(badge.label) for badge in counter.badges))
    lines = wrapped(piece.name, STRONG, _NAME) + wrapped(" · ".join(details), FINE_PRINT, _NAME)
    lines = lines[:_MOST_LINES]
    left = _PICTURE + _NAME + 12
    across = int((width - left - _LABEL) // _BOX)
    runs = [
        gauge._replace(label="" if start else gauge.label, figures=gauge.figures[start:][:across])
        for gauge in _gauges(piece)
        for start in range(0, len(gauge.figures), across)
    ]
    height = max(_PICTURE, height_of(lines), len(runs) * (_BOX + 2)) + 5

    def paint(painter: QPainter) -> None:
        paint_counter(painter, QRectF(0, (height - _PICTURE) / 2, _PICTURE, _PICTURE), piece)
        paint_lines(painter, lines, _PICTURE + 6, (height - height_of(lines)) / 2)
        painter.setPen(pen(HAIRLINE, 0.4))
        painter.drawLine(QLineF(0, height, width, height))
        painter.translate(left, (height - len(runs) * (_BOX + 2)) / 2 + 1)
        _paint_gauges(painter, runs)

    return Strip(height, paint)


def _paint_gauges(painter: QPainter, gauges: Sequence[Gauge]) -> None:
    for gauge in gauges:
        elided(gauge.label, FINE_PRINT, _LABEL - 4).paint(painter, _LABEL - 4, 2, "right")
        for index, figure in enumerate(gauge.figures):
            box = QRectF(_LABEL + index * _BOX, 0, _BOX, _BOX)
            painter.setPen(pen(FAINT_INK, 0.5))
            painter.drawRect(box)
            Line(str(figure), FINE_PRINT).paint(painter, box.center().x(), 2, "centre")
            if figure == gauge.now:
                painter.setPen(pen(INK, 0.8))
                painter.drawEllipse(box.adjusted(1, 1, -1, -1))
        painter.translate(0, _BOX + 2)


def _panel(panel: Panel, width: float) -> list[Strip]:
    strips: list[Strip] = []
    for block in panel.blocks:
        if isinstance(block, Track):
            strips += track(block, width)
        else:
            rows = [row.cells for row in block.rows]
            spare = _SPARE_ROWS if rows else 2 * _SPARE_ROWS
            strips += table(block.title, block.columns, rows, width, blank=spare)
    return section(panel.title, width, strips)
