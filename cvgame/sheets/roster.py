"""Record sheets to keep in pencil, as the game's kit describes them."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from cvgame.art.counters import paint_counter
from cvgame.art.palette import FAINT_INK, HAIRLINE, INK, SIDE_COLOURS
from cvgame.art.strokes import kept, pen
from cvgame.engine.kit import Block, Display, Ledger, Record, Roll, Slot
from cvgame.engine.owned import LEGEND, Owned
from cvgame.engine.scene import Table
from cvgame.engine.view import View
from cvgame.engine.words import say
from cvgame.sheets.blocks import BOX, paragraph, section, subheading, track
from cvgame.sheets.flow import Strip, depth, stacked
from cvgame.sheets.gauges import gauges, natural_width
from cvgame.sheets.tables import table
from cvgame.sheets.text import (
    FINE_PRINT,
    SMALL,
    STRONG,
    fitted,
    height_of,
    paint_lines,
    wrapped,
)

_PICTURE, _NAME, _GUTTER = 26.0, 170.0, 12.0
_DETAIL = FINE_PRINT._replace(size=8.5)
_MOST_LINES = 18
_SPARE_ROWS = 2
_FRAME = 7.0
_SLOT = BOX + 3


def roster_sheet(view: View, width: float, height: float) -> list[Strip]:
    strips: list[Strip] = []
    ledgers = [ledger for ledger in view.kit.ledgers() if ledger.blocks]
    for before, ledger in pairwise([Ledger("", ()), *ledgers]):
        body = paragraph(ledger.note, width, SMALL)
        blocks = [_with_daggers(block, view.rules.owned) for block in ledger.blocks]
        body += [strip for block in blocks for strip in _block(block, width, height)]
        if blocks != list(ledger.blocks):
            body += paragraph(LEGEND, width, SMALL)
        colour = SIDE_COLOURS[ledger.side] if ledger.side else INK
        for index, strip in enumerate(section(ledger.title, width, body, colour)):
            strips.append(strip._replace(opens=not index and bool(ledger.side or before.side)))
    return strips


def _with_daggers(block: Block, owned: Owned) -> Block:
    if not isinstance(block, Roll):
        return block
    named = (r._replace(piece=r.piece._replace(name=owned.name(r.piece))) for r in block.records)
    return block._replace(records=tuple(named))


def _block(block: Block, width: float, height: float) -> list[Strip]:
    if isinstance(block, Roll):
        return _card(block, width, height) if block.card else _roll(block, width)
    if isinstance(block, Display):
        return _display(block, width)
    if isinstance(block, Table):
        rows = [row.cells for row in block.rows]
        spare = _SPARE_ROWS if rows else 2 * _SPARE_ROWS
        return table(block.title, block.columns, rows, width, blank=spare)
    return track(block, width)


def _roll(roll: Roll, width: float) -> list[Strip]:
    notes = paragraph(roll.note, width, SMALL, before=0)
    if not roll.records and not notes:
        return []
    pitch = (width + _GUTTER) / roll.columns
    wide = max((natural_width(record.gauges) for record in roll.records), default=0)
    cells = [_record(record, pitch - _GUTTER, wide) for record in roll.records]

    def paint(row: Sequence[Strip], height: float, painter: QPainter) -> None:
        for cell in row:
            with kept(painter):
                painter.translate(0, (height - cell.height) / 2)
                cell.paint(painter)
            painter.setPen(pen(HAIRLINE, 0.4))
            painter.drawLine(QLineF(0, height, pitch - _GUTTER, height))
            painter.translate(pitch, 0)

    strips = subheading(roll.title, width) + [n._replace(leads=bool(cells)) for n in notes]
    for start in range(0, len(cells), roll.columns):
        row = cells[start : start + roll.columns]
        height = max(cell.height for cell in row) + 5
        strips.append(Strip(height, partial(paint, row, height)))
    return strips


def _record(record: Record, width: float, wide: float) -> Strip:
    """The name has at least its usual room, and whatever boxes that `wide` leave."""
    room = width - _PICTURE - 6
    named = max(room - wide - 6, min(_NAME, room / 2))
    details = " · ".join(filter(None, map(say, record.details)))
    lines = wrapped(record.piece.name, STRONG, named) + wrapped(details, _DETAIL, named)
    lines = lines[:_MOST_LINES]
    boxes = gauges(record.gauges, room - named - 6)
    height = max(_PICTURE, height_of(lines), boxes.height)

    def paint(painter: QPainter) -> None:
        box = QRectF(0, (height - _PICTURE) / 2, _PICTURE, _PICTURE)
        paint_counter(painter, box, record.piece)
        paint_lines(painter, lines, _PICTURE + 6, (height - height_of(lines)) / 2)
        painter.translate(_PICTURE + named + 12, (height - boxes.height) / 2)
        boxes.paint(painter)

    return Strip(height, paint)


def _card(roll: Roll, width: float, height: float) -> list[Strip]:
    """Framed, unless it is too long to be sure of a page."""
    inner = _roll(roll, width - 2 * _FRAME)
    return [_framed(inner, width)] if depth(inner) < 0.8 * height else _roll(roll, width)


def _framed(strips: Sequence[Strip], width: float) -> Strip:
    inner = stacked(strips)
    height = inner.height + 2 * _FRAME

    def paint(painter: QPainter) -> None:
        painter.setPen(pen(INK, 0.8))
        painter.drawRoundedRect(QRectF(0, 0, width, height), 5, 5)
        painter.translate(_FRAME, _FRAME - 1)
        inner.paint(painter)

    return Strip(height, paint, before=8)


def _display(display: Display, width: float) -> list[Strip]:
    inner = width - 2 * _FRAME
    strips = subheading(display.title, inner) + list(_slots(display.slots, inner))
    if display.gauges:
        strips.append(gauges(display.gauges, inner)._replace(before=5))
    return [_framed(strips, width)]


def _slots(slots: Sequence[Slot], width: float) -> Iterator[Strip]:
    """Side by side. A slot with more counters than room shows them smaller."""
    gap = 6.0
    unit = (width - gap * (len(slots) - 1)) / (sum(slot.room for slot in slots) or 1)
    left, boxes = 0.0, []
    for slot in slots:
        boxes.append(QRectF(left, _DETAIL.leading + 1, slot.room * unit, _SLOT + 3))
        left += slot.room * unit + gap

    def paint(painter: QPainter) -> None:
        for slot, box in zip(slots, boxes, strict=True):
            fitted(slot.label, _DETAIL, box.width()).paint(painter, box.left(), 0)
            painter.setPen(pen(FAINT_INK, 0.5))
            painter.setBrush(QColor("#f7f5f0"))
            painter.drawRect(box)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            _paint_counters(painter, box.adjusted(1.5, 1.5, -1.5, -1.5), slot)

    yield Strip(_DETAIL.leading + _SLOT + 4, paint, before=2)


def _paint_counters(painter: QPainter, box: QRectF, slot: Slot) -> None:
    rows = 1
    while (across := int(box.width() * rows / box.height())) * rows < len(slot.pieces):
        rows += 1
    size = box.height() / rows
    for index, piece in enumerate(slot.pieces):
        row, column = divmod(index, max(1, across))
        at = QRectF(box.left() + column * size, box.top() + row * size, size, size)
        inset = math.sqrt(size) / 3
        paint_counter(painter, at.adjusted(inset, inset, -inset, -inset), piece)
