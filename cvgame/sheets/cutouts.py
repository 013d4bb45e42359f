"""Things to cut out. Each page of fronts is followed by its backs, mirrored."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from cvgame.art.palette import INK
from cvgame.art.strokes import kept, pen
from cvgame.engine.words import Words, t
from cvgame.sheets.blocks import Picture
from cvgame.sheets.flow import Strip
from cvgame.sheets.text import STRONG, fitted

_MARK = 7.0
_CAPTION = STRONG.leading + 1
OVERHEAD = _CAPTION + 2 * _MARK
"""The height that a batch takes besides its rows."""


class Batch(NamedTuple):
    """Fronts and backs of one size."""

    title: Words
    size: QSizeF
    bleed: float
    """Room round each for colour beyond the cut."""
    faces: Sequence[tuple[Picture, Picture]]

    @property
    def pitch(self) -> QSizeF:
        return self.size + QSizeF(2 * self.bleed, 2 * self.bleed)

    def across(self, width: float) -> int:
        return max(1, int((width - 2 * _MARK) // self.pitch.width()))

    def down(self, width: float) -> int:
        return -(-len(self.faces) // self.across(width))


def leaves(batches: Sequence[Batch], width: float, height: float) -> list[Strip]:
    return [
        Strip(height, partial(_paint_page, page, width, back))
        for page in _pages(batches, width, height)
        for back in (False, True)
    ]


def _pages(batches: Sequence[Batch], width: float, height: float) -> Iterator[list[Batch]]:
    page: list[Batch] = []
    room = height
    for batch in batches:
        left = batch.faces
        while left:
            rows = int((room - OVERHEAD + 0.01) // batch.pitch.height())
            if rows < 1 and page:
                yield page
                page, room = [], height
                continue
            count = max(1, rows) * batch.across(width)
            page.append(batch._replace(faces=left[:count]))
            left = left[count:]
            room -= OVERHEAD + page[-1].down(width) * batch.pitch.height()
    if page:
        yield page


def _paint_page(batches: Sequence[Batch], width: float, back: bool, painter: QPainter) -> None:
    for batch in batches:
        caption = t(
            "{things}: fronts. Print on both sides, turning on the long edge.", things=batch.title
        )
        if back:
            caption = t("{things}: backs", things=batch.title)
        fitted(caption if back or batch is batches[0] else batch.title, STRONG, width).paint(
            painter, 0, 0
        )
        across, down, pitch = batch.across(width), batch.down(width), batch.pitch
        with kept(painter):
            # Centred between equal margins, so that the mirrored grid falls behind the first.
            painter.translate((width - across * pitch.width()) / 2, _CAPTION + _MARK)
            for index, faces in enumerate(batch.faces):
                row, column = divmod(index, across)
                left = (across - 1 - column if back else column) * pitch.width()
                box = QRectF(left + batch.bleed, row * pitch.height() + batch.bleed, 0, 0)
                box.setSize(batch.size)
                faces[back](painter, box)
            if not back:
                _paint_marks(painter, batch, min(across, len(batch.faces)), down)
        painter.translate(0, OVERHEAD + down * pitch.height())


def _paint_marks(painter: QPainter, batch: Batch, across: int, down: int) -> None:
    wide, high = batch.pitch.width(), batch.pitch.height()
    lines = []
    for x in (
        n * wide + inset for n in range(across) for inset in (batch.bleed, wide - batch.bleed)
    ):
        lines += [
            QLineF(x, -_MARK + 1, x, -1),
            QLineF(x, down * high + 1, x, down * high + _MARK - 1),
        ]
    for y in (n * high + inset for n in range(down) for inset in (batch.bleed, high - batch.bleed)):
        lines += [QLineF(-_MARK, y, -1, y), QLineF(across * wide + 1, y, across * wide + _MARK, y)]
    painter.setPen(pen(INK, 0.4))
    painter.drawLines(lines)
