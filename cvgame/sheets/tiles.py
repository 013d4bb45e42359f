"""The bare board at the size to play on, as one poster or in tiles after a key plan."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from cvgame.art.clearing import edges, lettering_within
from cvgame.art.counters import paint_figure
from cvgame.art.maps import MapArt, map_art
from cvgame.art.palette import INK, IVORY
from cvgame.art.strokes import kept, pen, square
from cvgame.boards.graph import GraphBoard
from cvgame.boards.table import OpenTable
from cvgame.engine.board import Board
from cvgame.engine.view import View
from cvgame.engine.words import t, tr
from cvgame.sheets.blocks import paragraph
from cvgame.sheets.flow import Strip, depth
from cvgame.sheets.page import CENTIMETRE, INCH
from cvgame.sheets.text import STRONG, TITLE, Line

_HEX, _GRAPH_UNIT = 1.5, 1.25
"""In counters' widths."""
_BLEED = INCH / 4
_MARK = 9.0
_CAPTION = STRONG.leading + 3
_DOTS_PER_POINT = 1.25


class Tile(NamedTuple):
    row: int
    column: int
    area: QRectF
    """What lies between its crop marks, in board units."""


def true_scale(board: Board, counter: float) -> float:
    """Points to a board unit, for counters of that many points."""
    if isinstance(board, OpenTable):
        return INCH
    return counter * (_GRAPH_UNIT if isinstance(board, GraphBoard) else _HEX)


def map_sheet(view: View, width: float, height: float, counter: float) -> list[Strip]:
    board = view.rules.board
    art, scale = map_art(board), true_scale(board, counter)
    edge = 2 * (_BLEED + _MARK)
    tiles = list(_tiles(art.bounds, QSizeF(width - edge, height - edge - _CAPTION) / scale))
    size = art.bounds.size() * scale
    facts = t(
        "Tiles: {across} across and {down} down. Joined, they measure {width} by {height} inches"
        " ({wide} by {high} cm). Print at actual size, on one side. Neighbours overlap by half an"
        " inch: cut each tile's top and left edges along its crop marks, then paste it over its"
        " neighbours, cut edge to crop marks.",
        across=tiles[-1].column,
        down=tiles[-1].row,
        width=f"{size.width() / INCH:.1f}",
        height=f"{size.height() / INCH:.1f}",
        wide=round(size.width() / CENTIMETRE),
        high=round(size.height() / CENTIMETRE),
    )
    opening = paragraph(board.title, width, TITLE, before=0) + paragraph(facts, width)
    room = QSizeF(width, max(height - depth(opening) - 9, height / 2))
    return [
        *opening,
        Strip(room.height(), partial(_paint_key, art, tiles, room), before=8),
        *(
            Strip(height, partial(_paint_tile, art, scale, number, tile))
            for number, tile in enumerate(tiles, 1)
        ),
    ]


def poster_room(view: View, counter: float) -> QSizeF:
    board = view.rules.board
    return map_art(board).bounds.size() * true_scale(board, counter)


def poster_sheet(view: View, width: float, height: float, counter: float) -> list[Strip]:
    board = view.rules.board
    art, scale = map_art(board), true_scale(board, counter)

    def paint(painter: QPainter) -> None:
        painter.scale(scale, scale)
        painter.translate(-art.bounds.topLeft())
        _paint_area(painter, art, art.bounds, scale)

    return [Strip(height, paint)]


def _tiles(bounds: QRectF, room: QSizeF) -> Iterator[Tile]:
    """All of one size, so that none is a sliver."""
    across = math.ceil(bounds.width() / room.width())
    down = math.ceil(bounds.height() / room.height())
    size = QSizeF(bounds.width() / across, bounds.height() / down)
    for row, column in product(range(down), range(across)):
        corner = bounds.topLeft() + QPointF(column * size.width(), row * size.height())
        yield Tile(row + 1, column + 1, QRectF(corner, size))


def _paint_area(painter: QPainter, art: MapArt, area: QRectF, scale: float) -> None:
    with kept(painter):
        painter.setClipRect(area)
        art.paint(painter, area, scale * _DOTS_PER_POINT)


def _paint_key(art: MapArt, tiles: list[Tile], room: QSizeF, painter: QPainter) -> None:
    bounds = art.bounds
    scale = min(room.width() / bounds.width(), room.height() / bounds.height())
    painter.translate((room.width() - bounds.width() * scale) / 2, 0)
    painter.scale(scale, scale)
    painter.translate(-bounds.topLeft())
    roundels = [square(tile.area.center(), 17 / scale) for tile in tiles]
    lines = [edge for tile in tiles for edge in edges(tile.area, 1 / scale)]
    with lettering_within(painter, bounds, roundels + lines):
        _paint_area(painter, art, bounds, scale)
    for number, (tile, roundel) in enumerate(zip(tiles, roundels, strict=True), 1):
        painter.setPen(pen(INK, 0.9 / scale))
        painter.drawRect(tile.area)
        paint_figure(painter, roundel, str(number), IVORY, INK)


def _paint_tile(art: MapArt, scale: float, number: int, tile: Tile, painter: QPainter) -> None:
    caption = tr(
        "Tile {number}: row {row}, column {column}", number=number, row=tile.row, column=tile.column
    )
    Line(caption, STRONG).paint(painter, 0, 0)
    trim = QRectF(QPointF(), tile.area.size() * scale)
    painter.translate(_BLEED + _MARK, _CAPTION + _BLEED + _MARK)
    with kept(painter):
        painter.scale(scale, scale)
        painter.translate(-tile.area.topLeft())
        shown = tile.area + QMarginsF(1, 1, 1, 1) * (_BLEED / scale)
        _paint_area(painter, art, shown & art.bounds, scale)
    # The marks reach into the overlap, so that they outlast the first cut.
    painter.setPen(pen(INK, 0.5))
    for (x, out), (y, down) in product(((0, -1), (trim.right(), 1)), ((0, -1), (trim.bottom(), 1))):
        painter.drawLine(QLineF(x, y, x + out * (_BLEED + _MARK), y))
        painter.drawLine(QLineF(x, y, x, y + down * (_BLEED + _MARK)))
