"""A hex board's whole picture, layer over layer."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeAlias

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from cvgame.art.clearing import clearing
from cvgame.art.headless import ensure_application
from cvgame.art.maps import MapArt
from cvgame.art.maps.curves import rounded
from cvgame.art.maps.edges import Face as Side
from cvgame.art.maps.edges import county_lines, faces, limit, paint_faces
from cvgame.art.maps.engraving import engrave_ground
from cvgame.art.maps.frame import Frame
from cvgame.art.maps.ground import paint_ground, sketch_ground
from cvgame.art.maps.growth import Growth
from cvgame.art.maps.labels import lay_out
from cvgame.art.maps.landform import Landform, landform
from cvgame.art.maps.lettering import Face, Label, paint_label, straight
from cvgame.art.maps.rivers import Course, courses, paint_waters
from cvgame.art.maps.roads import Network, paint_decks, paint_parapets, paint_ways
from cvgame.art.maps.style import (
    HALO,
    MARGIN,
    SEPIA,
    ZONES,
    Detail,
    close_up,
    detail_at,
    settlement,
    terrain,
)
from cvgame.art.maps.symbols import paint_site, paint_zone
from cvgame.art.maps.tracing import Shapes
from cvgame.art.maps.woods import Woods
from cvgame.art.palette import IVORY, faded, mixed
from cvgame.art.strokes import kept, on_paper, pen
from cvgame.boards.hexboard import HexBoard
from cvgame.boards.hexgrid import K
from cvgame.engine.words import language
from cvgame.engine.work import Work, finish

_GRID = QColor(88, 70, 44)
_NUMBERS_FROM = 60
_LEGIBLE = 14
"""The size in dots of a town's name on a plan, however small the plan's hexes."""
_NUMBER = Face(0.125, QColor(60, 46, 26, 165))
_PRINTED_NUMBER = Face(0.135, QColor(70, 54, 32))
_HEAD, _FOOT = -0.33j, 0.34j
_AT_ONCE = 20

_Layer: TypeAlias = Callable[[QPainter, QRectF, float], Work[None]]


class HexMap(MapArt):
    """Each layer is worked out when it is first painted."""

    def __init__(self, board: HexBoard) -> None:
        ensure_application()
        self._playing = board
        self._board = board.surroundings
        left, top, right, bottom = board.bounds()
        self.ground = QRectF(left, top, right - left, bottom - top)
        self._frame = Frame(board, self.ground)
        self.bounds = self._frame.bounds
        self._labels: dict[tuple[Detail, str], list[Label]] = {}
        self._landform: Landform | None = None

    @cached_property
    def waters(self) -> list[Course]:
        return courses(self._board)

    @cached_property
    def ways(self) -> Network:
        return Network(self._board)

    @property
    def _land(self) -> Landform:
        return self._landform or finish(self._shaped())

    def _shaped(self) -> Work[Landform]:
        if self._landform is None:
            self._landform = yield from landform(self._board, self.ground)
        return self._landform

    @cached_property
    def _woods(self) -> Woods:
        return Woods(self._land, self.ground)

    @cached_property
    def _bare(self) -> list[complex]:
        if not self._land.tints:
            return []
        bare = [point for stretch in self.ways.stretches for point in stretch.points]
        return bare + [point for course in self.waters for point in rounded(course.points, 1)]

    @cached_property
    def _growth(self) -> Growth:
        return Growth(self._land, self.ground, self._bare)

    @cached_property
    def _printed_growth(self) -> Growth:
        centres = (complex(*self._board.centre(place)) for place in self._board.terrain)
        numbers = [at + _HEAD + aside for at in centres for aside in (-0.12, 0, 0.12)]
        return Growth(self._land, self.ground, self._bare + numbers, printed=True)

    @cached_property
    def _sides(self) -> list[Side]:
        return county_lines(self._board) + faces(self._board)

    @cached_property
    def _beyond(self) -> tuple[QPainterPath, QPainterPath] | None:
        """The board's limit and the ground outside it, unless the board fills its frame."""
        width, height = self.ground.width(), self.ground.height()
        if K * len(self._playing.terrain) > (width - 1.2) * (height - 1.2):
            return None
        line = limit(self._playing)
        outside = QPainterPath(line)
        outside.addRect(self.ground.adjusted(-1, -1, 1, 1))
        return line, outside

    @cached_property
    def _centres(self) -> list[tuple[str, float, float]]:
        return [(place, *self._board.centre(place)) for place in self._board.terrain]

    def labels(self, detail: Detail) -> list[Label]:
        return finish(self._lettered(detail))

    def _lettered(self, detail: Detail) -> Work[list[Label]]:
        board, waters, ways = self._playing, self.waters, self.ways
        if room := clearing():
            window = room.window & self.ground
            return (yield from lay_out(board, window, waters, ways, detail, room.covered))
        key = detail, language()
        if key not in self._labels:
            self._labels[key] = yield from lay_out(board, self.ground, waters, ways, detail)
        return self._labels[key]

    def paint(self, painter: QPainter, area: QRectF, scale: float) -> None:
        finish(self.strokes(painter, area, scale))

    def strokes(self, painter: QPainter, area: QRectF, scale: float) -> Work[None]:
        return self._framed(self._paint_country, painter, area, scale)

    def sketch(self, painter: QPainter, area: QRectF, scale: float) -> None:
        finish(self._framed(self._sketch_country, painter, area, scale))
        _ = self._sides, self._centres

    def _framed(self, country: _Layer, painter: QPainter, area: QRectF, scale: float) -> Work[None]:
        with kept(painter):
            if not (inside := area & self.ground).isEmpty():
                with kept(painter):
                    painter.setClipRect(self.ground, Qt.ClipOperation.IntersectClip)
                    yield from country(painter, inside, scale)
            yield from self._frame.paint(painter, area, scale)

    def _sketch_country(self, painter: QPainter, area: QRectF, scale: float) -> Work[None]:
        yield from sketch_ground(painter, self._board, self.ground)
        yield from paint_waters(painter, [(c.look, c.reaches) for c in self.waters], area, scale)
        yield from paint_ways(painter, self.ways.stretches, scale)
        self._paint_veil(painter, scale)

    def _paint_country(self, painter: QPainter, area: QRectF, scale: float) -> Work[None]:
        near, detail = area.adjusted(-0.7, -0.7, 0.7, 0.7), detail_at(scale)
        if close_up(self._board):  # its names are few, so all can be read from afar
            detail = detail._replace(rank=3)
        if clearing() and detail.lettering * scale < _LEGIBLE:
            rank = 1 if _LEGIBLE / scale > 0.7 else detail.rank
            detail = Detail(scale, _LEGIBLE / scale, rank)
        land = yield from self._shaped()
        labels = yield from self._lettered(detail)
        left, top, right, bottom = near.left(), near.top(), near.right(), near.bottom()
        places = [p for p, x, y in self._centres if left <= x <= right and top <= y <= bottom]
        fringe = area.adjusted(-0.25, -0.25, 0.25, 0.25)
        bridges = [
            b for b in self.ways.bridges.values() if near.contains(b.centre.real, b.centre.imag)
        ]
        if on_paper(painter):
            engrave_ground(painter, land, area, scale)
            yield from self._printed_growth.paint(painter, area, scale)
            if clearing():  # on a plan the counters must stand out, in black and white too
                painter.fillRect(fringe, faded(IVORY, 0.3))
        else:
            yield from paint_ground(painter, land, area, scale)
            yield from self._growth.paint(painter, area, scale)
            yield from self._woods.paint(painter, area, scale)
        yield from self._paint_grid(painter, places, scale)
        for first in range(0, len(self._sides), _AT_ONCE):
            paint_faces(painter, self._sides[first : first + _AT_ONCE], near, scale)
            yield
        yield from paint_waters(painter, [(c.look, c.reaches) for c in self.waters], near, scale)
        paint_decks(painter, bridges)
        stretches = [each for each in self.ways.stretches if each.bounds.intersects(area)]
        yield from paint_ways(painter, stretches, scale, bold=bool(land.tints))
        paint_parapets(painter, bridges)
        if scale >= _NUMBERS_FROM:
            around = area.adjusted(-1.5, -1.5, 1.5, 1.5)
            yield from self._paint_numbers(painter, places, around, labels)
        for zone in ZONES if detail.rank > 1 else ():
            for place in filter(self._board.zones.get(zone, frozenset()).__contains__, places):
                paint_zone(painter, zone, complex(*self._board.centre(place)))
        for site in filter(None, map(self._board.sites.get, places)):
            if (
                settlement(site.kind).rank <= detail.rank
                and self._board.terrain[site.place] != "town"
            ):
                centre = complex(*self._board.centre(site.place))
                paint_site(painter, site.kind, centre, scale, self.ways.headings.get(site.place, 1))
        yield
        self._paint_veil(painter, scale)
        for label in labels:
            yield
            if any(map(fringe.intersects, label.boxes)):
                paint_label(painter, label)

    def _paint_veil(self, painter: QPainter, scale: float) -> None:
        if self._beyond:
            line, outside = self._beyond
            veil = QColor(MARGIN)
            veil.setAlpha(255 if self._board is self._playing else 185)
            painter.fillPath(outside, veil)
            painter.strokePath(line, pen(SEPIA, max(0.05, 1 / scale)))

    def _paint_grid(self, painter: QPainter, places: list[str], scale: float) -> Work[None]:
        grid, lines = self._board.grid, []
        for place in places:
            yield
            corners = grid.corners(place)
            lines += [
                (*corners[n], *corners[(n + 1) % 6])
                for n, other in enumerate(grid.around[place])
                if n < 3 or other is None
            ]
        width = max(0.009, 1.01 / scale)
        opacity = min(0.28, 0.06 + scale / 250) * (1.35 if self._land.tints else 1)
        if on_paper(painter):
            ink = mixed(MARGIN, _GRID, 1.9 * opacity)
            Shapes.lines(lines).paint(painter, None, ink, 0.6 * width)
            return
        with kept(painter):
            painter.setOpacity(opacity)
            painter.setPen(QPen(_GRID, width, c=Qt.PenCapStyle.FlatCap))
            for first in range(0, len(lines), _AT_ONCE):
                painter.drawLines([QLineF(*line) for line in lines[first : first + _AT_ONCE]])
                yield

    def _paint_numbers(
        self, painter: QPainter, places: list[str], near: QRectF, labels: list[Label]
    ) -> Work[None]:
        """At the top of each hex, or at its foot if a name is in the way."""
        boxes = [box for each in labels for box in each.boxes if near.intersects(box)]
        for place in places:
            yield
            face = _NUMBER
            if on_paper(painter):
                if place not in self._playing.terrain:  # beyond the board, where the frame cuts
                    continue
                shaded = terrain(self._board.terrain[place]).height > 0.5
                face = _PRINTED_NUMBER._replace(halo=HALO if shaded else None)
            for offset in (_HEAD, _FOOT):
                number = straight([place], face, complex(*self._board.centre(place)) + offset)
                if not any(map(number.boxes[0].intersects, boxes)):
                    paint_label(painter, number)
                    break
