"""The map in an editor. Its board can change, and a picture can be shown over it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPolygonF

from cvgame.art.maps import map_art
from cvgame.engine.board import Board, Point
from cvgame.engine.words import Words, say
from cvgame.ui import theme
from cvgame.ui.board.canvas import Spot
from cvgame.ui.board.lights import Lights, pen
from cvgame.ui.board.mapview import Hand, MapView
from cvgame.ui.board.tiles import Tiles

if TYPE_CHECKING:
    from cvgame.art.scans import Overprint

ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
ZOOMS = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}
TAPS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class Stroke(NamedTuple):
    """A line drawn over the map, in board units."""

    points: Sequence[Point]
    closed: bool = False


class Pencil(Hand):
    """A hand that also draws what it is about to do."""

    def strokes(self) -> Sequence[Stroke]:
        return ()

    def cancel(self) -> bool:
        """Drop the gesture under way. False if there was none."""
        return False


class Asking(Pencil):
    """Waits for one click."""

    def __init__(self, words: Words, then: Callable[[Spot], object]) -> None:
        self._words, self._then = words, then

    def lights(self) -> Lights:
        return Lights(tag=say(self._words))

    def click(self, spot: Spot) -> bool:
        self._then(spot)
        return True


class _TracedTiles(Tiles):
    """The picture is laid over the tiles, so that it can fade without their being painted again."""

    pictures: "Sequence[Overprint]" = ()
    opacity = 0.6
    _layer: tuple[object, QImage] | None = None

    def draw(self, painter: QPainter, area: QRectF, scale: float) -> None:
        super().draw(painter, area, scale)
        if self.pictures and self.opacity:
            from cvgame.art.scans import layer_of

            key = (area.getRect(), scale, self.pictures)
            if self._layer is None or self._layer[0] != key:
                self._layer = key, layer_of(self.pictures, area, scale)
            painter.setOpacity(self.opacity)
            painter.drawImage(area, self._layer[1])
            painter.setOpacity(1)


class Easel(MapView):
    tiling = _TracedTiles
    tiles: _TracedTiles
    hand: Pencil

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.hand = Pencil()
        self.camera.smooth = False

    def show_board(self, board: Board) -> None:
        if board is not self.board:
            self.board = board
            self.tiles.redraw(map_art(board))
            if self.camera.sheet != self.tiles.sheet:
                self.camera.sheet = self.tiles.sheet
                self.show_whole()
            self.update()

    def show_whole(self) -> None:
        self.camera.look(self.camera.sheet.center(), self.camera.widest)

    def show_places(self, places: Sequence[str]) -> None:
        """All of them, however small they must then be."""
        if self.open_table or not places:
            self.show_whole()
        else:
            box, camera = self.extent(places, 1.5), self.camera
            camera.look(box.center(), min(camera.readable, camera.scale_for(box)))

    def take(self, hand: Pencil) -> None:
        self.let_go()
        self.hand = hand
        self.relight()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Here a second click is meant: it ends a line."""
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in ARROWS:
            self.reticle.step(*ARROWS[key])
        elif key in ZOOMS:
            self.camera.step(ZOOMS[key])
        elif key in TAPS:
            self.reticle.click()
        elif key == Qt.Key.Key_M:
            self.show_whole()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, width in ((QColor("white"), 6), (QColor(theme.MAP.RED), 3)):
                painter.setPen(pen(colour, width))
                for points, closed in self.hand.strokes():
                    line = QPolygonF([self.camera.to_screen(QPointF(*at)) for at in points])
                    if len(points) == 1:
                        painter.drawEllipse(line.at(0), 7, 7)
                    elif closed:
                        painter.drawPolygon(line)
                    else:
                        painter.drawPolyline(line)
