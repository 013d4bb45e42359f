"""The keyboard's cursor on the map. While it is out, it stands in for the mouse's pointer."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from cvgame.art.picture import grain
from cvgame.art.strokes import square
from cvgame.engine.board import Point
from cvgame.engine.scene import Piece
from cvgame.ui import theme
from cvgame.ui.board.canvas import Spot
from cvgame.ui.board.lights import centre, pen
from cvgame.ui.board.sprites import Sprite

if TYPE_CHECKING:
    from cvgame.ui.board.mapview import MapView

MARGIN = 70
"""The map scrolls to keep the cursor so many pixels from its edge."""
SLANT = 2.0
"""An arrow reaches a place that lies up to twice as far aside as ahead."""


class Stop(NamedTuple):
    point: Point
    place: str | None
    piece: str | None = None
    """On an open table, where a place says too little."""


def next_place(centres: Mapping[str, Point], at: Point, way: Point, lane: Point) -> str | None:
    """The nearest place that way. Of two, the one in line with `lane`: hexes zigzag along it."""
    best, found = math.inf, None
    for place, (x, y) in centres.items():
        ahead = (x - at[0]) * way[0] + (y - at[1]) * way[1]
        if 0.01 < ahead < best:
            aside = abs((x - at[0]) * way[1] + (y - at[1]) * way[0])
            astray = abs((x - lane[0]) * way[1] + (y - lane[1]) * way[0])
            cost = math.hypot(ahead, aside) + astray / 2
            if aside <= SLANT * ahead and cost < best:
                best, found = cost, place
    return found


class Reticle:
    def __init__(self, canvas: "MapView") -> None:
        self._map = canvas
        self.stop: Stop | None = None
        """None while it is put away."""
        self._nth = 0
        """Which counter of a fanned stack."""
        self._lane: tuple[bool, Point] | None = None
        """Whether the last steps went across, and where they began."""

    @property
    def out(self) -> bool:
        return self.stop is not None

    @property
    def astray(self) -> bool:
        """The map has moved on and left it out of sight."""
        return self.out and not self._in_sight()

    def catch_up(self) -> None:
        if self.astray:
            self._come_out()

    def put_away(self) -> None:
        if self.stop is not None:
            self.stop = None
            self._map.forget_pointer()

    def pixel(self) -> QPointF:
        if (sprite := self._fanned()) is not None:
            return sprite.rect.center()
        return self._map.camera.to_screen(QPointF(*self.stop.point) if self.stop else QPointF())

    def spot(self) -> Spot | None:
        """None on the bare open table, which is read as it is for the mouse."""
        if self.stop is None or (self._map.open_table and self.stop.piece is None):
            return None
        point, place, piece = self.stop
        if (sprite := self._fanned()) is not None:
            return Spot(QPointF(*point), place, (sprite.piece.id,), fanned=True)
        lit = self._map.lights.pieces
        stack = sorted((each.id for each in self._map.stack(place)), key=lambda it: it not in lit)
        return Spot(QPointF(*point), place, (piece,) if piece else tuple(stack))

    def go(self, place: str) -> None:
        self._land(self._stop(place))

    def step(self, right: int, down: int) -> None:
        """To the next place, or the next counter of a fan; on an open table, by an inch."""
        if self.stop is None or not self._in_sight():
            self._come_out()
        elif self._fanned() is not None:
            self._nth = (self._nth + right + down) % len(self._map.tray()[1])
            self._map.track()
        elif self._map.open_table:
            point = (self.stop.point[0] + right, self.stop.point[1] + down)
            if place := self._map.board.place_at(point):
                self._land(Stop(point, place))
        else:
            across, at = bool(right), self.stop.point
            lane = self._lane[1] if self._lane and self._lane[0] == across else at
            if place := next_place(self._centres, at, (right, down), lane):
                self.go(place)
                self._lane = (across, lane)

    def visit(self, places: Sequence[str], way: int, *, pieces: bool = True) -> None:
        """Go to the next of some places; on an open table, of the lit pieces if there are any."""
        lights, stops = self._map.lights, list(map(self._stop, dict.fromkeys(places)))
        if self._map.open_table and pieces:
            lit = [
                _on(each) for each in self._map.pieces if each.id in lights.pieces and each.stand
            ]
            stops = [*lit, *map(self._stop, lights.places)] if lit else stops
        if stops:
            here = stops.index(self.stop) if self.stop in stops else min(0, -way)
            self._land(stops[(here + way) % len(stops)])

    def click(self) -> None:
        """Nothing is chosen unseen: a cursor out of sight first comes back."""
        if self.stop is not None and self._in_sight():
            fanned = self._map.fanned
            self._map.tap()
            if self._map.fanned != fanned:
                self._enter_fan()
        elif self.stop is not None:
            self._come_out()

    def fan(self) -> None:
        if self.stop is None:
            self._come_out()
        elif self._map.fanned is None:
            self._map.fan(self.stop.place)
        else:
            self._map.fan(None)
        self._enter_fan()

    def paint(self, painter: QPainter) -> None:
        """Four corners, light on dark, that show on any ground and hide none of it."""
        sprite, camera = self._fanned(), self._map.camera
        size = 30.0 if self._map.open_table else camera.scale * grain(self._map.board) * 0.98
        box = square(self.pixel(), sprite.rect.width() + 22 if sprite else max(26.0, size))
        arm = box.width() / 4
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in (("black", 7.0), (theme.MAP.CARD, 2.5)):
            painter.setPen(pen(colour, width))
            for x, inward in ((box.left(), arm), (box.right(), -arm)):
                for y, down in ((box.top(), arm), (box.bottom(), -arm)):
                    corner = [QPointF(x + inward, y), QPointF(x, y), QPointF(x, y + down)]
                    painter.drawPolyline(corner)

    @cached_property
    def _centres(self) -> dict[str, Point]:
        board = self._map.board
        return {facts.id: board.centre(facts.id) for facts in board.facts()}

    def _stop(self, place: str) -> Stop:
        return Stop(self._map.board.centre(place), place)

    def _fanned(self) -> Sprite | None:
        if self.stop is None or self._map.fanned != self.stop.place:
            return None
        sprites = self._map.tray()[1]
        return sprites[self._nth % len(sprites)] if sprites else None

    def _enter_fan(self) -> None:
        lit = self._map.lights.pieces
        stack = self._map.stack(self._map.fanned)
        self._nth = next((index for index, each in enumerate(stack) if each.id in lit), 0)
        self._map.track()

    def _in_sight(self) -> bool:
        area = self._map.camera.area(at_rest=True)
        return self.stop is not None and area.contains(QPointF(*self.stop.point))

    def _come_out(self) -> None:
        """On what the question is about, or else in the middle."""
        canvas = self._map
        area = canvas.camera.area(at_rest=True)
        wanted = canvas.lights.chosen or canvas.lights.pieces
        places = [each.place for each in canvas.pieces if each.id in wanted and each.place]
        places += [*canvas.focus, *canvas.lights.places]
        seen = [place for place in places if area.contains(centre(canvas.board, place))]
        middle = (area.center().x(), area.center().y())
        if seen or not canvas.open_table:
            nearest = min(
                seen[:1] or self._centres, key=lambda it: math.dist(canvas.board.centre(it), middle)
            )
            self.go(nearest)
        else:
            self._land(Stop(middle, canvas.board.place_at(middle)))

    def _land(self, stop: Stop) -> None:
        canvas, point = self._map, QPointF(*stop.point)
        self.stop, self._lane = stop, None
        canvas.fan(None)
        middle, scale = canvas.camera.goal
        margin = MARGIN / scale
        area: QRectF = canvas.camera.area(at_rest=True)
        inner = area.adjusted(margin, margin, -margin, -margin)
        covered = canvas.childAt((point - area.topLeft()) * scale) is not None
        if covered or not area.contains(point):
            canvas.camera.look(point, scale, glide=True)
        elif not inner.contains(point):
            x = min(max(point.x(), inner.left()), inner.right())
            y = min(max(point.y(), inner.top()), inner.bottom())
            canvas.camera.look(middle + point - QPointF(x, y), scale, glide=True)
        canvas.track()


def _on(piece: Piece) -> Stop:
    bases = piece.stand.bases if piece.stand else ()
    x, y = (sum(base.centre[axis] for base in bases) / len(bases) for axis in (0, 1))
    return Stop((x, y), piece.place, piece.id)
