"""The map as it is drawn: terrain, markers, counters and lights."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QWidget

from cvgame.art.picture import enlargement, grain
from cvgame.art.picture import stacks as heaps
from cvgame.boards.table import OpenTable
from cvgame.engine.board import Board
from cvgame.engine.events import Event
from cvgame.engine.poses import Survey
from cvgame.engine.scene import Drawing, Marker, Overlay, Piece, Preview, Scene
from cvgame.engine.view import View
from cvgame.engine.words import say, tr
from cvgame.ui import theme
from cvgame.ui.board import glides, stacks
from cvgame.ui.board.camera import Camera
from cvgame.ui.board.drawings import Draughtsman
from cvgame.ui.board.lights import LIT, RIM, SEEN, SEEN_RIM, Lamp, Lights, centre
from cvgame.ui.board.marches import Marches, routes
from cvgame.ui.board.sprites import Sprite, Sprites, arrowhead, halo
from cvgame.ui.board.stamps import Press, projection
from cvgame.ui.board.stands import Umpire, piece_at
from cvgame.ui.board.tiles import Tiles

CLEAR = QColor(0, 0, 0, 0)
FIGURE = QColor("#5c3606")
GLOW = QColor("#ffd83d")
YET_TO_ACT = QColor("#7fd06a")
FACINGS_FROM = 20
"""Below this many pixels for a hex, a counter would hide its arrowhead."""
NEAR = 1.5
"""On an open table, a click within so many inches of a lit place is on it."""
WHOLE_TABLE_FROM = 0.5
"""An open table is shown whole, down to this part of the readable scale."""
SHARPEN_MS = 20
"""A newly painted picture waits so long for a frame that is coming anyway."""

_Heap: TypeAlias = tuple[float, float, list[Piece]]


class Spot(NamedTuple):
    """What lies under the pointer."""

    point: QPointF
    place: str | None
    pieces: tuple[str, ...] = ()
    """A closed stack, with the counter that was hit first; or one counter of a fanned stack."""
    fanned: bool = False


class Canvas(QWidget):
    relit = Signal()
    tiling = Tiles

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board
        self.tiles = self.tiling(board, self)
        self.camera = Camera(self.tiles.sheet, self, grain(board))
        self._enlargement = enlargement(board)
        self.open_table = isinstance(board, OpenTable)
        self.marches = Marches(self)
        self.stock = Sprites(self)
        self.pieces: tuple[Piece, ...] = ()
        self.markers: tuple[Marker, ...] = ()
        self.overlays: tuple[Overlay, ...] = ()
        self.drawings: dict[str, Drawing] = {}
        """By the id of each overlay that is worked out only while it is shown."""
        self.lights = Lights()
        self.focus: tuple[str, ...] = ()
        """The places that the decision is about."""
        self.pointed: tuple[str, ...] = ()
        """The places of the button or line that the player is considering."""
        self.considered: Preview | None = None
        """What that button would do."""
        self.surveyed: str | None = None
        """The piece whose sight or range the player has asked to see."""
        self.touched: tuple[str, ...] = ()
        """The pieces last moved or turned by hand."""
        self.active: frozenset[str] = frozenset()
        self.tape: QLineF | None = None
        self._scene: Scene | None = None
        self._surveys: dict[str, Preview | Survey | None] = {}
        self._stacks: dict[str, list[Piece]] = {}
        self._heaped: tuple[object, list[_Heap]] = (None, [])
        self._laid: tuple[object, list[Sprite]] = (None, [])
        self.fanned: str | None = None
        self.counters_hidden = False
        self.pointer: QPointF | None = None
        # Not WA_OpaquePaintEvent: Qt would paint it again under each card that changed with it.
        self.setMinimumSize(420, 300)
        self.setAccessibleName(tr("Map"))
        self.camera.moved.connect(self.update)
        self.marches.advanced.connect(self.update)
        self._sharpening = QTimer(self, singleShot=True, interval=SHARPEN_MS)
        self._sharpening.timeout.connect(self.update)
        self.tiles.painted.connect(self._sharpen)
        self.stock.painted.connect(self._sharpen)

    def present(self, view: View, events: Sequence[Event] = ()) -> None:
        """Show a position, and march its counters there along the events' paths."""
        if self.camera.smooth and self.open_table:
            glides.set_off(self.marches, self.board, events, self.pieces, view.pieces)
        elif self.camera.smooth:
            for piece_id, trail in routes(events, self.pieces, view.pieces).items():
                self.marches.start(piece_id, [centre(self.board, place) for place in trail])
        self.pieces, self.markers = view.pieces, tuple(view.scene.markers())
        self.stock.present(self.board, self.markers)
        self._scene, self.active, self._stacks = view.scene, view.scene.active(), heaps(self.pieces)
        self._surveys, self._heaped, self.surveyed = {}, (None, []), None
        self.fan(None)

    def survey(self, piece: str | None) -> Preview | Survey | None:
        if piece is not None and piece not in self._surveys and self._scene is not None:
            self._surveys[piece] = self._scene.survey(piece)
        return self._surveys.get(piece or "")

    def show_survey(self, pieces: Iterable[str]) -> bool:
        """Show what the first of them that has anything to show sees; a second time, hide it."""
        found = next((piece for piece in pieces if self.survey(piece)), None)
        self.surveyed = None if found == self.surveyed else found
        self.relit.emit()
        self.update()
        return found is not None

    @property
    def preview(self) -> Preview | None:
        asked = self.survey(self.surveyed)
        return self.considered or (asked if isinstance(asked, Preview) else self.lights.preview)

    def stack(self, place: str | None) -> list[Piece]:
        return self._stacks.get(place or "", [])

    def fan(self, place: str | None) -> None:
        self.fanned = place if self.stack(place) and not self.open_table else None
        self.update()

    def point_out(self, places: Iterable[str], preview: Preview | None = None) -> None:
        self.pointed, self.considered = tuple(places), preview
        self.relit.emit()
        self.update()

    def slide_back(self, piece_ids: Iterable[str], point: QPointF, place: str) -> None:
        if self.camera.smooth:
            for piece_id in piece_ids:
                self.marches.start(piece_id, [point, centre(self.board, place)])

    def extent(self, places: Iterable[str], margin: float) -> QRectF:
        box = QPolygonF([centre(self.board, place) for place in places]).boundingRect()
        margin *= grain(self.board)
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
        camera, kept = self.camera, QRectF()
        if self.open_table and camera.widest >= camera.readable * WHOLE_TABLE_FROM:
            camera.look(camera.sheet.center(), camera.widest, glide=glide)
            return
        for place in places:
            wider = kept | self.extent([place], 2.2)
            if kept.isNull() or camera.scale_for(wider) >= camera.readable:
                kept = wider
        camera.look((kept if places else camera.sheet).center(), camera.readable, glide=glide)

    def pixel(self, place: str) -> QPointF:
        return self.camera.to_screen(centre(self.board, place))

    def sprites(self) -> list[Sprite]:
        """The counters that lie or march on the map, from the bottom up."""
        if self.counters_hidden:
            return []
        marching, carried = self.marches.positions(), self.lights.carried
        wanted = self.lights.chosen or self.lights.pieces
        if (layout := (marching, carried, wanted)) != self._heaped[0]:
            self._heaped, self._laid = (layout, self._heap(*layout)), (None, [])
        if (area := self.camera.area()) != self._laid[0]:
            self._laid = (area, self._lay_out(area))
        return self._laid[1]

    def _heap(
        self, marching: dict[str, QPointF], carried: tuple[str, ...], wanted: frozenset[str]
    ) -> list[_Heap]:
        heaps: dict[tuple[bool, float, float], list[Piece]] = {}
        # What can be taken lies on top of its stack.
        for piece in sorted(self.pieces, key=lambda piece: piece.id not in wanted):
            if piece.place and piece.stand is None and piece.id not in carried:
                at = marching.get(piece.id) or centre(self.board, piece.place)
                heaps.setdefault((piece.id in marching, at.y(), at.x()), []).append(piece)
        return [(x, y, pieces) for (_, y, x), pieces in sorted(heaps.items())]

    def _lay_out(self, area: QRectF) -> list[Sprite]:
        scale, left, top = self.camera.scale, area.left(), area.top()
        reach = max(stacks.SMALLEST / scale, 1)
        sight, found = area.adjusted(-reach, -reach, reach, reach), []
        for x, y, pieces in self._heaped[1]:
            if sight.contains(x, y):
                across, down = (x - left) * scale, (y - top) * scale
                found += stacks.closed(pieces, across, down, scale * self._enlargement)
        return found

    def tray(self) -> tuple[QRectF, list[Sprite]]:
        """The fanned stack's tray and counters."""
        if self.fanned is None or self.counters_hidden:
            return QRectF(), []
        at = self.pixel(self.fanned)
        return stacks.fanned(self.stack(self.fanned), at, self.camera.scale, QRectF(self.rect()))

    def spot(self, pixel: QPointF) -> Spot:
        point, x, y = self.camera.to_board(pixel), pixel.x(), pixel.y()
        tray, fan = self.tray()
        if tray.contains(pixel):
            hit = tuple(sprite.piece.id for sprite in fan if sprite.covers(x, y))
            return Spot(point, self.fanned, hit, fanned=True)
        place = self.board.place_at((point.x(), point.y()))
        if self.open_table and not self.lights.carried:
            if not self.counters_hidden and (piece := piece_at(self.pieces, point)):
                return Spot(point, piece.place or place, (piece.id,))
            for lit in self.lights.places:
                if QLineF(point, centre(self.board, lit)).length() <= NEAR:
                    return Spot(point, lit)
        if not self.lights.carried:
            for sprite in reversed(self.sprites()):
                if sprite.covers(x, y):
                    top = sprite.piece
                    others = (each.id for each in self.stack(top.place) if each.id != top.id)
                    return Spot(point, top.place, (top.id, *others))
        return Spot(point, place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.camera.resize(event.size().toSizeF())

    def _sharpen(self) -> None:
        if not self._sharpening.isActive():
            self._sharpening.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        if event.rect() == self.rect():
            self._sharpening.stop()
        camera, ratio = self.camera, self.devicePixelRatioF()
        transform, area = camera.transform(ratio), camera.area()
        self.tiles.want(camera.area(at_rest=True), camera.goal[1] * ratio)
        with QPainter(self) as painter:
            if not camera.sheet.contains(area.adjusted(-0.5, -0.5, 0.5, 0.5)):
                painter.fillRect(self.rect(), QColor(theme.BAIZE))
            painter.setTransform(transform)
            self.tiles.draw(painter, area, camera.scale * ratio)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, self._at_rest)
            painter.resetTransform()
            press, sprites, self.stock.exact = Press(painter), self.sprites(), self._at_rest
            self.stock.markers(press, camera, above=False)
            lamp, lights = Lamp(painter, self.board, transform, exact=self._at_rest), self.lights
            draughtsman = Draughtsman(painter, self.board, transform, lamp)
            for overlay in self.overlays:
                draughtsman.ground(overlay, self.drawings.get(overlay.id, Drawing(overlay.places)))
            self._paint_ground_lights(lamp)
            lamp.path(lights.path, lights.waypoints)
            if self.open_table:
                self._paint_stands(Umpire(painter, transform), lamp)
            self._paint_halos(press, sprites)
            self._paint_facings(press, sprites)
            self.stock.counters(press, sprites)
            self.stock.markers(press, camera, above=True)
            self._paint_figures(lamp)
            for drawing in self.drawings.values():
                draughtsman.crosses(drawing)
            if lights.line:
                lamp.line(*lights.line)
            if lights.compass:
                lamp.compass(*lights.compass)
            elif lights.handle and not self.counters_hidden:
                lamp.handle(*lights.handle)
            self._paint_tray(painter)
            if self.pointer is not None and lights.ghost is None:
                held = [piece for piece in self.pieces if piece.id in lights.carried]
                x, y = self.pointer.x(), self.pointer.y()
                self._paint_counters(painter, stacks.closed(held, x, y, camera.scale))
            if lights.heading:
                lamp.compass(lights.heading[0], lights.heading[1:], lights.heading[1])
            if self.pointer is not None and (tag := self.tag):
                clear = 1.25 if lights.heading else 2.5 if lights.ghost else 0.5
                lamp.tag(tag, self.pointer, QRectF(self.rect()), wrong=lights.wrong, clear=clear)
        self.stock.end_frame()

    @property
    def tag(self) -> str:
        """The words beside the pointer: the tool's, or why a surveyed piece cannot see there."""
        asked = self.survey(self.surveyed)
        if self.pointer is not None and isinstance(asked, Preview) and asked.why_not:
            place = self.spot(self.pointer).place
            if place is not None and place not in asked.places and not self.lights.carried:
                return say(asked.why_not(place))
        return self.lights.tag

    def _paint_facings(self, press: Press, sprites: list[Sprite]) -> None:
        if self.camera.scale < FACINGS_FROM:
            return
        away = {*self.marches.positions(), *(self.lights.chosen if self.lights.compass else ())}
        fronts = {(p.place, p.facing): p.side for p, _, _, _ in sprites if p.id not in away}
        scale, left, top = projection(self.camera.transform(press.ratio))
        size = round(scale * press.ratio)
        near = size if self._at_rest else 1 << size.bit_length()
        for (place, facing), side in fronts.items():
            if place is not None and facing is not None:
                x, y = self.board.centre(place)
                picture = arrowhead(side, self.board.bearing(facing), near)
                press.stamp(picture, left + x * scale, top + y * scale, size / near)

    def _paint_stands(self, umpire: Umpire, lamp: Lamp) -> None:
        lights, surveyed = self.lights, self.surveyed or self.lights.surveyed
        survey = self.survey(surveyed)
        places = [piece.place for piece in self.pieces if piece.place and piece.id == surveyed]
        if not self.counters_hidden:
            survey = survey if isinstance(survey, Survey) else None
            umpire.ground(lights.zone, survey, self.extent(places, 0).center())
            umpire.pieces(glides.under_way(self.marches, self.board, self.pieces), self._halo)
            umpire.targets(self.pieces, survey, lights)
            umpire.ghost(self.pieces, lights)
            for knob in lights.knobs:
                lamp.knob(self.camera.to_screen(QPointF(*knob)))
        if self.tape is not None:
            umpire.tape(self.tape)

    def _paint_figures(self, lamp: Lamp) -> None:
        """At the edges of counters, over them. The costs of a move would only clutter there."""
        preview, lit = self.preview, {} if self.lights.path else self.lights.places
        if not self.counters_hidden:
            lamp.figures(preview.places if preview else {}, SEEN_RIM, -0.48)
            lamp.figures(lit, FIGURE, 0.48)

    def _halo(self, piece: str) -> QColor | None:
        if piece in self.lights.chosen:
            return QColor("white")
        if piece in self.lights.pieces:
            return QColor(theme.MAP.GOLD)
        if self.open_table and any(
            each.id == piece for place in (*self.focus, *self.pointed) for each in self.stack(place)
        ):
            return QColor(theme.MAP.RED).lighter(150)
        return YET_TO_ACT if piece in self.active else None

    @property
    def _at_rest(self) -> bool:
        return not self.tiles.settling and self.camera.scale == self.camera.goal[1]

    def _paint_ground_lights(self, lamp: Lamp) -> None:
        if self.counters_hidden:
            return
        if preview := self.preview:
            lamp.tint(preview.places, SEEN, SEEN_RIM, 1.5)
        if self._enlargement > 1:
            # A wash is lost on a small box that has a colour of its own.
            lamp.tint(self.lights.places, CLEAR, RIM, 10)
            lamp.tint(self.lights.places, CLEAR, GLOW, 7)
        else:
            if not any(self.lights.places.values()):  # With no figure, it is lost on high ground.
                lamp.tint(self.lights.places, CLEAR, GLOW, 7)
            lamp.tint(self.lights.places, LIT, RIM)
        lamp.figures(self.lights.places if self.lights.path else {}, FIGURE, 0.3)
        # A unit on an open table is no spot: it is pointed out by its halo.
        focus = (place for place in self.focus if not (self.open_table and self.stack(place)))
        lamp.tint(focus, CLEAR, QColor(theme.MAP.RED), 2.5)
        lamp.tint(self.pointed, QColor(200, 60, 40, 70), QColor(theme.MAP.RED), 3.5)

    def _paint_counters(self, painter: QPainter, sprites: list[Sprite]) -> None:
        self._paint_halos(press := Press(painter), sprites)
        self.stock.counters(press, sprites)

    def _paint_halos(self, press: Press, sprites: list[Sprite]) -> None:
        """All halos go beneath all counters, so that a stack has one outline."""
        for piece, x, y, side in sprites:
            if (fill := self._halo(piece.id)) is not None:
                rim = QColor(theme.MAP.INK) if piece.id in self.lights.chosen else RIM
                size = round(side * press.ratio)
                press.stamp(halo(size, fill.rgb(), rim.rgb(), press.ratio), x, y)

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
