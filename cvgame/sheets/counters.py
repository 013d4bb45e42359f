"""Counters to cut out. Each page of fronts is followed by its backs, mirrored."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QMarginsF, QRectF
from PySide6.QtGui import QPainter

from cvgame.art.counters import paint_counter
from cvgame.art.markers import paint_token
from cvgame.art.palette import INK, IVORY, SPENT_UNIFORMS, UNIFORMS
from cvgame.art.strokes import hundredths, inscribe, pen
from cvgame.engine.scene import Marker, Piece
from cvgame.engine.sides import SIDES
from cvgame.engine.view import View
from cvgame.engine.words import say, t
from cvgame.sheets.flow import Strip
from cvgame.sheets.forces import all_pieces
from cvgame.sheets.text import BODY, paint_lines, wrapped

_BLEED = 3.0
"""Colour beyond the cut, since no printer turns a sheet over exactly."""
_MARK = 10.0
_CAPTION = 2 * BODY.leading + 6
_FRONTS = t(
    "Fronts. Print at actual size, on both sides, turning on the long edge. Cut along the marks."
)
_BACKS = t("Backs: the spent side of the counters on the page before.")


def counters_sheet(view: View, width: float, height: float, size: float) -> list[Strip]:
    pieces = sorted(all_pieces(view), key=lambda piece: (SIDES.index(piece.side), say(piece.group)))
    markers = sorted(view.scene.markers(), key=lambda m: (m.symbol, m.side or "", m.figure))
    chits: list[Piece | Marker] = [*pieces, *markers]
    pitch = size + 2 * _BLEED
    across = int((width - 2 * _MARK) // pitch)
    most = across * int((height - _CAPTION - 2 * _MARK) // pitch)

    def paint(page: Sequence[Piece | Marker], back: bool, painter: QPainter) -> None:
        paint_lines(painter, wrapped(_BACKS if back else _FRONTS, BODY, width), 0, 0)
        # Centred between equal margins, so that the mirrored grid falls behind the first.
        painter.translate((width - across * pitch) / 2, _CAPTION + _MARK)
        for index, chit in enumerate(page):
            row, column = divmod(index, across)
            left = (across - 1 - column if back else column) * pitch
            _paint_chit(
                painter, QRectF(left + _BLEED, row * pitch + _BLEED, size, size), chit, back
            )
        if not back:
            _paint_marks(painter, across, -(-len(page) // across), pitch)

    return [
        Strip(height, partial(paint, chits[start : start + most], back))
        for start in range(0, len(chits) or 1, most)
        for back in (False, True)
    ]


def _paint_chit(painter: QPainter, box: QRectF, chit: Piece | Marker, back: bool) -> None:
    bled = box + QMarginsF(_BLEED, _BLEED, _BLEED, _BLEED)
    if isinstance(chit, Marker):
        painter.fillRect(bled, IVORY)
        with hundredths(painter, box):
            paint_token(painter, QRectF(18, 8, 64, 64), chit)
            inscribe(painter, QRectF(5, 79, 90, 12), say(chit.label), INK)
        return
    painter.fillRect(bled, (SPENT_UNIFORMS if back else UNIFORMS)[chit.side].face)
    # What changes in play is not printed on a counter.
    face = chit.counter._replace(spent=back, badges=(), pips=None)
    paint_counter(painter, box, chit._replace(counter=face))


def _paint_marks(painter: QPainter, across: int, down: int, pitch: float) -> None:
    painter.setPen(pen(INK, 0.4))
    for inset in (_BLEED, pitch - _BLEED):
        for x in (column * pitch + inset for column in range(across)):
            painter.drawLine(QLineF(x, -_MARK, x, -2))
            painter.drawLine(QLineF(x, down * pitch + 2, x, down * pitch + _MARK))
        for y in (row * pitch + inset for row in range(down)):
            painter.drawLine(QLineF(-_MARK, y, -2, y))
            painter.drawLine(QLineF(across * pitch + 2, y, across * pitch + _MARK, y))
