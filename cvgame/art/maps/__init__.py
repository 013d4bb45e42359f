"""The picture of a board, drawn from the compiled board alone."""

from functools import lru_cache
from typing import Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cvgame.boards.graph import GraphBoard
from cvgame.boards.hexboard import HexBoard
from cvgame.boards.table import OpenTable
from cvgame.engine.board import Board
from cvgame.engine.work import Work


class MapArt(Protocol):
    bounds: QRectF
    """The whole sheet with its margin, in board units."""

    def paint(self, painter: QPainter, area: QRectF, scale: float) -> None:
        """Paint an area. The painter is in board units, of `scale` device pixels each."""

    def strokes(self, painter: QPainter, area: QRectF, scale: float) -> Work[None]:
        """As `paint`, a little at a time."""
        self.paint(painter, area, scale)
        yield

    def sketch(self, painter: QPainter, area: QRectF, scale: float) -> None:
        """A quick likeness."""
        self.paint(painter, area, scale)


@lru_cache(maxsize=6)
def map_art(board: Board) -> MapArt:
    """Each painter is imported when it is first needed, since numpy is slow to import."""
    if isinstance(board, HexBoard):
        from cvgame.art.maps.hexmap import HexMap

        return HexMap(board)
    if isinstance(board, GraphBoard):
        from cvgame.art.maps.graph.graphmap import GraphMap

        return GraphMap(board)
    if isinstance(board, OpenTable):
        from cvgame.art.table.tabletop import TableTop

        return TableTop(board)
    raise TypeError(f"no picture for a {type(board).__name__}")
