"""A point-to-point board's whole picture, layer over layer."""

from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from cvgame.art.clearing import clearing, in_the_clear
from cvgame.art.headless import ensure_application
from cvgame.art.maps import MapArt
from cvgame.art.maps.graph.backdrop import Backdrop, points
from cvgame.art.maps.graph.legend import paint_legend
from cvgame.art.maps.graph.margin import BORDER, paint_margin, paint_title
from cvgame.art.maps.graph.names import lay_out, refitted
from cvgame.art.maps.graph.signs import paint_bar, paint_link, paint_north_edge, paint_space
from cvgame.art.maps.lettering import Face, Label, paint_label, prose, write
from cvgame.art.maps.style import BRICK, WATER_INK
from cvgame.art.strokes import kept
from cvgame.boards.graph import WATER, GraphBoard
from cvgame.content.shipped import compiled_map
from cvgame.engine.words import language, say, tr
from cvgame.engine.work import Work, finish

_CLOSE = 34
"""From this many pixels to the unit, names are set smaller."""
_HARBOUR = "harbour"


class GraphMap(MapArt):
    def __init__(self, board: GraphBoard) -> None:
        ensure_application()
        self._board = board
        self._data = compiled_map(board.backdrop)
        self.ground = QRectF(*board.bounds())
        self.bounds = self.ground.adjusted(-BORDER, -BORDER, BORDER, BORDER)
        self._labels: dict[tuple[float, str], list[Label]] = {}

    @cached_property
    def _backdrop(self) -> Backdrop:
        return Backdrop(self._data, self.ground)

    def labels(self, scale: float) -> list[Label]:
        size = 0.34 if scale >= _CLOSE else 0.43
        if (key := (size, language())) not in self._labels:
            self._labels[key] = lay_out(self._board, self._backdrop, size)
        if plan := clearing():
            return refitted(self._board, self._labels[key], size, plan)
        return self._labels[key]

    def paint(self, painter: QPainter, area: QRectF, scale: float) -> None:
        finish(self.strokes(painter, area, scale))

    def strokes(self, painter: QPainter, area: QRectF, scale: float) -> Work[None]:
        with kept(painter):
            if not (inside := area & self.ground).isEmpty():
                with kept(painter):
                    painter.setClipRect(self.ground, Qt.ClipOperation.IntersectClip)
                    yield from self._backdrop.paint(painter, inside, scale)
                    self._paint_sea(painter, inside, scale)
                    yield from self._paint_network(painter, inside, scale)
            if not self.ground.adjusted(0.1, 0.1, -0.1, -0.1).contains(area):
                paint_margin(painter, self.ground)

    def _paint_network(self, painter: QPainter, area: QRectF, scale: float) -> Work[None]:
        board, near = self._board, area.adjusted(-1.4, -1.4, 1.4, 1.4)
        at = {place: complex(*space.at) for place, space in board.spaces.items()}
        spaces = [space for space in board.spaces.values() if near.contains(*space.at)]
        for link in board.links:
            yield
            box = QRectF(QPointF(*board.centre(link.start)), QPointF(*board.centre(link.end)))
            # A river is drawn where it flows, by the backdrop.
            if (link.kind != WATER or link.river == _HARBOUR) and near.intersects(
                box.normalized().adjusted(0, 0, 0.1, 0.1)
            ):
                paint_link(painter, link.kind, at[link.start], at[link.end], scale)
        for space in spaces:
            if "north_edge" in space.traits:
                paint_north_edge(painter, at[space.id], scale)
        for label in self.labels(scale):
            if any(map(near.intersects, label.boxes)):
                paint_label(painter, label)
                yield
        for space in spaces:
            yield
            paint_space(painter, space, scale)
            for link in board.land[space.id]:
                if space.id in link.bars:
                    paint_bar(painter, at[space.id], at[link.end])

    def _paint_sea(self, painter: QPainter, area: QRectF, scale: float) -> None:
        """The sea has room for the title, the legend and the blockade's zones."""
        board, data = self._board, self._data
        for sea in data["seas"]:
            face = Face(0.7, WATER_INK, italic=True, spacing=0.4)
            write(painter, prose(sea["name"]).upper(), face, points(sea["at"])[0])
        for zone, where in data["zones"].items():
            (centre,) = points(where)
            write(painter, say(board.legend.get(zone, zone)), Face(0.5, BRICK, bold=True), centre)
            write(painter, tr("blockade zone"), Face(0.4, BRICK, italic=True), centre + 0.48j)
        title, legend = (QRectF(*(n / 100 for n in data[key])) for key in ("title", "legend"))
        near = area.adjusted(-0.4, -0.4, 0.4, 0.4)
        if near.intersects(title) and in_the_clear(painter, [title]):
            paint_title(painter, board, title)
        if near.intersects(legend) and in_the_clear(painter, [legend]):
            paint_legend(painter, board, legend, scale)
