"""The map as it is drawn: terrain, markers, counters and lights."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QWidget

from cvgame.art.counters import paint_facing
from cvgame.art.markers import layer, marker_bounds, paint_marker
from cvgame.engine.board import Board
from cvgame.engine.events import Event
from cvgame.engine.scene import Marker, Overlay, Piece
from cvgame.engine.view import View
from cvgame.engine.words import tr
from cvgame.ui import theme
from cvgame.ui.board import stacks
from cvgame.ui.board.camera import READABLE, Camera
from cvgame.ui.board.lights import LIT, RIM, Lamp, Lights, centre, pen
from cvgame.ui.board.marches import Marches, routes
from cvgame.ui.board.sprites import Sprite, draw_counter
from cvgame.ui.board.tiles import Tiles

CLEAR = QColor(0, 0, 0, 0)


class Spot(NamedTuple):
    """What lies under the pointer."""

    point: QPointF
    place: str | None
    pieces: tuple[str, ...] = ()
    """A closed stack, with the counter that was hit first; or one counter of a fanned stack."""
    fanned: bool = False


class Canvas(QWidget):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board
        self.tiles = Tiles(board, self)
        self.camera = Camera(self.tiles.sheet, self)
        self.marches = Marches(self)
        self.pieces: tuple[Piece, ...] = ()
        self.markers: tuple[Marker, ...] = ()
        self.overlays: tuple[Overlay, ...] = ()
        self.lights = Lights()
        self.focus: tuple[str, ...] = ()
        """The places that the decision is about."""
        self.pointed: tuple[str, ...] = ()
        """The places of the button or line that the player is considering."""
        self.fanned: str | None = None
        self.counters_hidden = False
        self.pointer: QPointF | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(420, 300)
        self.setAccessibleName(tr("Map"))
        for signal in (self.camera.moved, self.tiles.painted, self.marches.advanced):
            signal.connect(self.update)

    def present(self, view: View, events: Sequence[Event] = ()) -> None:
        """Show a position, and march its counters there along the events' paths."""
        if self.camera.smooth:
            for piece_id, trail in routes(events, self.pieces, view.pieces).items():
                self.marches.start(piece_id, [centre(self.board, place) for place in trail])
        self.pieces, self.markers = view.pieces, tuple(sorted(view.scene.markers(), key=layer))
        self.fan(None)

    def stack(self, place: str | None) -> list[Piece]:
        return [piece for piece in self.pieces if place and piece.place == place]

    def fan(self, place: str | None) -> None:
        self.fanned = place if self.stack(place) else None
        self.update()

    def point_out(self, places: Iterable[str]) -> None:
        self.pointed = tuple(places)
        self.update()

    def slide_back(self, piece_ids: Iterable[str], point: QPointF, place: str) -> None:
        if self.camera.smooth:
            for piece_id in piece_ids:
                self.marches.start(piece_id, [point, centre(self.board, place)])

    def extent(self, places: Iterable[str], margin: float) -> QRectF:
        box = QPolygonF([centre(self.board, place) for place in places]).boundingRect()
        return box.adjusted(-margin, -margin, margin, margin)

    def in_sight(self, place: str) -> bool:
        """Once the camera is at rest, and not behind the small map or a card."""
        area = self.camera.area(at_rest=True)
        pixel = (centre(self.board, place) - area.topLeft()) * self.camera.goal[1]
        return area.contains(self.extent([place], 0.2)) and self.childAt(pixel) is None

    def reveal(self, places: Sequence[str], *, every: bool = True) -> None:
        """Bring places into sight, unless they (or, without `every`, some of them) already are."""
        if not places or (all if every else any)(map(self.in_sight, places)):
            return
        scale, box = self.camera.goal[1], self.extent(places, 0.6)
        if self.camera.scale_for(box) < scale:
            box = self.extent(places[:1], 0)
        self.camera.look(box.center(), scale, glide=True)

    def frame(self, places: Sequence[str], *, glide: bool = False) -> None:
        """Show as many places as fit at a readable size, the first ones by preference."""
        kept: list[str] = []
        for place in places:
            if not kept or self.camera.scale_for(self.extent([*kept, place], 2.2)) >= READABLE:
                kept.append(place)
        middle = self.extent(kept, 0).center() if kept else self.camera.sheet.center()
        self.camera.look(middle, READABLE, glide=glide)

    def pixel(self, place: str) -> QPointF:
        return self.camera.to_screen(centre(self.board, place))

    def sprites(self) -> list[Sprite]:
        """The counters that lie or march on the map, from the bottom up."""
        if self.counters_hidden:
            return []
        marching, carried = self.marches.positions(), self.lights.carried
        wanted = self.lights.chosen or self.lights.pieces
        heaps: dict[tuple[bool, float, float], list[Piece]] = {}
        # What can be taken lies on top of its stack.
        for piece in sorted(self.pieces, key=lambda piece: piece.id not in wanted):
            if piece.place and piece.id not in carried:
                at = marching.get(piece.id) or centre(self.board, piece.place)
                heaps.setdefault((piece.id in marching, at.y(), at.x()), []).append(piece)
        sight = QRectF(self.rect()).adjusted(-200, -200, 200, 200)
        found = []
        for (_, y, x), pieces in sorted(heaps.items()):
            if sight.contains(pixel := self.camera.to_screen(QPointF(x, y))):
                found += stacks.closed(pieces, pixel, self.camera.scale)
        return found

    def tray(self) -> tuple[QRectF, list[Sprite]]:
        """The fanned stack's tray and counters."""
        if self.fanned is None or self.counters_hidden:
            return QRectF(), []
        at = self.pixel(self.fanned)
        return stacks.fanned(self.stack(self.fanned), at, self.camera.scale, QRectF(self.rect()))

    def spot(self, pixel: QPointF) -> Spot:
        point = self.camera.to_board(pixel)
        tray, fan = self.tray()
        if tray.contains(pixel):
            hit = tuple(sprite.piece.id for sprite in fan if sprite.rect.contains(pixel))
            return Spot(point, self.fanned, hit, fanned=True)
        place = self.board.place_at((point.x(), point.y()))
        if not self.lights.carried:
            for sprite in reversed(self.sprites()):
                if sprite.rect.contains(pixel):
                    top = sprite.piece
                    others = (each.id for each in self.stack(top.place) if each.id != top.id)
                    return Spot(point, top.place, (top.id, *others))
        return Spot(point, place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.camera.resize(event.size().toSizeF())

    def paintEvent(self, event: QPaintEvent) -> None:
        camera, ratio = self.camera, self.devicePixelRatioF()
        transform, area = camera.transform(ratio), camera.area()
        self.tiles.want(camera.area(at_rest=True), camera.goal[1] * ratio)
        with QPainter(self) as painter:
            if not camera.sheet.contains(area.adjusted(-0.1, -0.1, 0.1, 0.1)):
                painter.fillRect(self.rect(), QColor(theme.BAIZE))
            painter.setTransform(transform)
            self.tiles.draw(painter, area, camera.scale * ratio)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_markers(painter, area)
            painter.resetTransform()
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            lamp = Lamp(painter, self.board, transform)
            self._paint_ground_lights(lamp)
            lamp.path(self.lights.path, self.lights.waypoints)
            self._paint_counters(painter, self.sprites())
            painter.setTransform(transform)
            self._paint_facings(painter)
            painter.resetTransform()
            if self.lights.compass:
                lamp.compass(*self.lights.compass)
            self._paint_tray(painter)
            if self.pointer is not None:
                held = [piece for piece in self.pieces if piece.id in self.lights.carried]
                self._paint_counters(painter, stacks.closed(held, self.pointer, camera.scale))
                if self.lights.tag:
                    within = QRectF(self.rect())
                    lamp.tag(self.lights.tag, self.pointer, within, wrong=self.lights.wrong)

    def _paint_markers(self, painter: QPainter, area: QRectF) -> None:
        for marker in self.markers:
            if marker_bounds(self.board, marker).intersects(area):
                paint_marker(painter, self.board, marker)

    def _paint_facings(self, painter: QPainter) -> None:
        if self.counters_hidden:
            return
        away = {*self.lights.carried, *self.marches.positions()}
        turning = self.lights.chosen if self.lights.compass else ()
        for piece in self.pieces:
            if piece.facing is not None and piece.place and piece.id not in {*away, *turning}:
                paint_facing(painter, self.board, piece)

    def _paint_ground_lights(self, lamp: Lamp) -> None:
        for overlay in self.overlays:
            colour = theme.side_colour(overlay.side)
            wash = QColor(colour)
            wash.setAlpha(48)
            lamp.tint(overlay.places, wash, colour, 1.5)
            lamp.figures(overlay.places, colour, -0.3)
        if self.counters_hidden:
            return
        lamp.tint(self.lights.places, LIT, RIM)
        lamp.figures(self.lights.places, QColor("#5c3606"), 0.3)
        lamp.tint(self.focus, CLEAR, QColor(theme.RED), 2.5)
        lamp.tint(self.pointed, QColor(200, 60, 40, 70), QColor(theme.RED), 3.5)

    def _paint_counters(self, painter: QPainter, sprites: list[Sprite]) -> None:
        exact = not self.tiles.settling and self.camera.scale == self.camera.goal[1]
        # All halos go beneath all counters, so that a stack has one outline.
        for sprite in sprites:
            chosen = sprite.piece.id in self.lights.chosen
            if chosen or sprite.piece.id in self.lights.pieces:
                grow = max(3.0, min(5.0, sprite.rect.width() * 0.08))
                painter.setPen(pen(theme.INK if chosen else RIM, 1.2))
                painter.setBrush(QColor("white" if chosen else theme.GOLD))
                painter.drawRoundedRect(sprite.rect.adjusted(-grow, -grow, grow, grow), 6, 6)
        for sprite in sprites:
            draw_counter(painter, sprite.rect, sprite.piece, exact=exact)

    def _paint_tray(self, painter: QPainter) -> None:
        tray, sprites = self.tray()
        if self.fanned is None or not sprites:
            return
        at = self.pixel(self.fanned)
        x = max(tray.left() + 12, min(at.x(), tray.right() - 12))
        y, reach = (tray.bottom(), 12) if at.y() > tray.center().y() else (tray.top(), -12)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.BAIZE))
        painter.drawPolygon([QPointF(x - 10, y), QPointF(x + 10, y), QPointF(x, y + reach)])
        painter.drawRoundedRect(tray, 5, 5)
        self._paint_counters(painter, sprites)
