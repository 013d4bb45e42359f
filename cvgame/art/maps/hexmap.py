"""A hex board's whole picture, layer over layer."""

from functools import cached_property

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cvgame.art.headless import ensure_application
from cvgame.art.maps.frame import Frame
from cvgame.art.maps.ground import paint_ground
from cvgame.art.maps.labels import lay_out
from cvgame.art.maps.landform import Landform
from cvgame.art.maps.lettering import Face, Label, paint_label, straight
from cvgame.art.maps.rivers import Course, courses, paint_waters
from cvgame.art.maps.roads import Network, paint_bridges, paint_ways
from cvgame.art.maps.style import STREAMS, Detail, detail_at, settlement
from cvgame.art.maps.symbols import paint_site
from cvgame.art.maps.woods import Woods
from cvgame.art.strokes import kept
from cvgame.boards.hexboard import HexBoard
from cvgame.engine.words import language

_NUMBERS_FROM = 60
_NUMBER = Face(0.125, QColor(84, 66, 42, 175))


class HexMap:
    """Each layer is worked out when it is first painted."""

    def __init__(self, board: HexBoard) -> None:
        ensure_application()
        self._board = board
        left, top, right, bottom = board.bounds()
        self.ground = QRectF(left, top, right - left, bottom - top)
        self._frame = Frame(board, self.ground)
        self.bounds = self._frame.bounds
        self._labels: dict[tuple[Detail, str], list[Label]] = {}

    @cached_property
    def waters(self) -> list[Course]:
        return courses(self._board)

    @cached_property
    def ways(self) -> Network:
        return Network(self._board)

    @cached_property
    def _land(self) -> Landform:
        return Landform(self._board, self.ground)

    @cached_property
    def _woods(self) -> Woods:
        return Woods(self._land, self.ground)

    @cached_property
    def _centres(self) -> dict[str, QPointF]:
        return {place: QPointF(*self._board.centre(place)) for place in self._board.terrain}

    def labels(self, detail: Detail) -> list[Label]:
        key = detail, language()
        if key not in self._labels:
            self._labels[key] = lay_out(self._board, self.ground, self.waters, self.ways, detail)
        return self._labels[key]

    def paint(self, painter: QPainter, area: QRectF, scale: float) -> None:
        with kept(painter):
            if not (inside := area & self.ground).isEmpty():
                with kept(painter):
                    painter.setClipRect(self.ground, Qt.ClipOperation.IntersectClip)
                    self._paint_country(painter, inside, scale)
            self._frame.paint(painter, area, scale)

    def _paint_country(self, painter: QPainter, area: QRectF, scale: float) -> None:
        near, detail = area.adjusted(-0.7, -0.7, 0.7, 0.7), detail_at(scale)
        places = [place for place, centre in self._centres.items() if near.contains(centre)]
        labels = [each for each in self.labels(detail) if any(map(near.intersects, each.boxes))]
        bridges = [b for b in self.ways.bridges if near.contains(b.centre.real, b.centre.imag)]
        paint_ground(painter, self._land, area, scale)
        self._woods.paint(painter, area, scale)
        self._paint_grid(painter, places, scale)
        paint_waters(painter, [(STREAMS[c.water.kind], c.shape) for c in self.waters], near, scale)
        paint_bridges(painter, bridges, decks=True)
        paint_ways(painter, [s for s in self.ways.stretches if s.bounds.intersects(area)], scale)
        paint_bridges(painter, bridges, decks=False)
        if scale >= _NUMBERS_FROM:
            self._paint_numbers(painter, places, labels)
        for site in filter(None, map(self._board.sites.get, places)):
            if settlement(site.kind).rank <= detail.rank:
                paint_site(painter, site.kind, complex(*self._board.centre(site.place)), scale)
        for label in labels:
            paint_label(painter, label, halo=label.face.colour.alpha() == 255)

    def _paint_grid(self, painter: QPainter, places: list[str], scale: float) -> None:
        grid, lines = self._board.grid, []
        for place in places:
            corners = grid.corners(place)
            lines += [
                QLineF(*corners[n], *corners[(n + 1) % 6])
                for n, other in enumerate(grid.around[place])
                if n < 3 or other is None
            ]
        colour = QColor(88, 70, 44, round(min(70, 16 + scale)))
        painter.setPen(QPen(colour, max(0.009, 1.01 / scale), c=Qt.PenCapStyle.FlatCap))
        painter.drawLines(lines)

    def _paint_numbers(self, painter: QPainter, places: list[str], labels: list[Label]) -> None:
        """At the top of each hex, or at its foot if a name is in the way."""
        boxes = [box for label in labels for box in label.boxes]
        for place in places:
            for offset in (-0.36j, 0.37j):
                number = straight([place], _NUMBER, complex(*self._board.centre(place)) + offset)
                if not any(map(number.boxes[0].intersects, boxes)):
                    paint_label(painter, number, halo=False)
                    break
