"""Counters and markers, painted once for each size and then copied to the screen."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QColor, QImage, QPainter

from cvgame.art.counters import FACING_REACH, paint_arrowhead
from cvgame.art.markers import ABOVE_COUNTERS, layer, marker_bounds, paint_marker
from cvgame.art.picture import paint_stack
from cvgame.art.strokes import kept, square
from cvgame.engine.board import Board, Point
from cvgame.engine.scene import Counter, Marker, Piece
from cvgame.engine.sides import Side
from cvgame.engine.words import language
from cvgame.engine.work import Work
from cvgame.ui.board.camera import Camera
from cvgame.ui.board.lights import pen
from cvgame.ui.board.stamps import Press, blank, projection
from cvgame.ui.worker import Worker

OVERHANG = 0.06
"""Room around a counter, for its shadow."""
AT_ONCE = 3
"""New pictures in one frame of a moving map; the rest are painted between frames."""
KEPT = 800
"""Faces, each at the sizes that it last had."""
SIZES = 3
PLAIN = 32
"""The size of the bare counter that stands in for one not yet painted."""


class Sprite(NamedTuple):
    """A counter on the screen, by its middle."""

    piece: Piece
    x: float
    y: float
    size: float

    @property
    def rect(self) -> QRectF:
        return square(QPointF(self.x, self.y), self.size)

    def covers(self, x: float, y: float) -> bool:
        return abs(x - self.x) <= self.size / 2 >= abs(y - self.y)


def draw_counter(painter: QPainter, rect: QRectF, piece: Piece) -> None:
    """`rect` is in logical pixels."""
    press, middle = Press(painter), rect.center()
    press.stamp(_face(piece).picture(round(rect.width() * press.ratio)), middle.x(), middle.y())


class _Pictures:
    """One thing at a few sizes, of which the latest comes last."""

    def __init__(self, paint: Callable[[float], QImage]) -> None:
        self._paint = paint
        self.sizes: dict[float, QImage] = {}

    def picture(self, size: float) -> QImage:
        if size not in self.sizes:
            self.sizes[size] = self._paint(size)
            if len(self.sizes) > SIZES:
                del self.sizes[next(iter(self.sizes))]
        return self.sizes[size]


class Sprites(QObject):
    """A map's counters and markers. Until one is painted at a new size, another is stretched."""

    painted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(self)
        self._faces: dict[str, _Pictures] = {}
        self._markers: list[tuple[bool, QRectF, Point, _Pictures]] = []
        self._wanted: dict[_Pictures, float] = {}
        self._allowance = math.inf
        self.exact = True
        """False while a zoom lasts, whose passing sizes are not worth painting."""

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def present(self, board: Board, markers: Iterable[Marker]) -> None:
        """The first frame of a position is painted whole."""
        self._faces, self._wanted, self._allowance, self._markers = {}, {}, math.inf, []
        for marker in sorted(markers, key=layer):
            bounds, pictures = _marker(board, marker, language())
            middle = bounds.center().x(), bounds.center().y()
            self._markers.append((layer(marker) == ABOVE_COUNTERS, bounds, middle, pictures))

    def end_frame(self) -> None:
        self._allowance = AT_ONCE
        if self._wanted and not self._worker.busy:
            self._worker.start(self._paint_wanted(), lambda _: self.painted.emit())

    def counters(self, press: Press, sprites: Iterable[Sprite]) -> None:
        for piece, x, y, side in sprites:
            if piece.id not in self._faces:
                self._faces[piece.id] = _face(piece)
            size = round(side * press.ratio)
            if not self._draw(press, self._faces[piece.id], size, x, y):
                bare = Counter(piece.counter.symbol, "", face_down=piece.counter.face_down)
                plain = _face(piece._replace(counter=bare, name="", strength=0))
                press.stamp(plain.picture(PLAIN), x, y, size / PLAIN)

    def markers(self, press: Press, camera: Camera, *, above: bool) -> None:
        area, (scale, left, top) = camera.area(), projection(camera.transform(press.ratio))
        size = round(scale * press.ratio, 3)
        for raised, bounds, (x, y), pictures in self._markers:
            if raised == above and bounds.intersects(area):
                self._draw(press, pictures, size, left + x * scale, top + y * scale)

    def _draw(self, press: Press, pictures: _Pictures, size: float, x: float, y: float) -> bool:
        """False if there is no picture of it yet."""
        sizes = pictures.sizes
        if size not in sizes and (self.exact or not sizes):
            if self._allowance > (0 if self.exact and not sizes else AT_ONCE):
                self._allowance -= 1
                pictures.picture(size)
            else:
                self._wanted[pictures] = size
        if size in sizes:
            press.stamp(sizes[size], x, y)
        elif sizes:
            near = next(reversed(sizes))
            if not 0.5 < size / near < 2:
                near = min(sizes, key=lambda other: abs(other - size))
            press.stamp(sizes[near], x, y, size / near)
        return bool(sizes)

    def _paint_wanted(self) -> Work[None]:
        while self._wanted:
            pictures, size = self._wanted.popitem()
            pictures.picture(size)
            yield


def _face(piece: Piece) -> _Pictures:
    return _counter(
        piece._replace(id="", place=None, group="", facing=None, stand=None), language()
    )


@lru_cache(maxsize=KEPT)
def _counter(piece: Piece, _language: str) -> _Pictures:
    def paint(size: float) -> QImage:
        margin = round(size * OVERHANG)
        image = blank(QSizeF(size + 2 * margin, size + 2 * margin))
        with QPainter(image) as painter:
            paint_stack(painter, QRectF(margin, margin, size, size), [piece])
        return image

    return _Pictures(paint)


@lru_cache(maxsize=KEPT)
def _marker(board: Board, marker: Marker, _language: str) -> tuple[QRectF, _Pictures]:
    bounds = marker_bounds(board, marker)

    def paint(scale: float) -> QImage:
        image = blank(bounds.size() * scale)
        with QPainter(image) as painter:
            painter.translate(image.width() / 2, image.height() / 2)
            painter.scale(scale, scale)
            painter.translate(-bounds.center())
            paint_marker(painter, board, marker)
        return image

    return bounds, _Pictures(paint)


@lru_cache(maxsize=48)
def arrowhead(side: Side, bearing: float, scale: int) -> QImage:
    """Its middle is that of the place."""
    width = 2 * math.ceil(FACING_REACH * scale) + 4
    image = blank(QSizeF(width, width))
    with QPainter(image) as painter:
        painter.translate(width / 2, width / 2)
        painter.scale(scale, scale)
        paint_arrowhead(painter, side, bearing)
    return image


@lru_cache(maxsize=32)
def halo(size: int, fill: int, rim: int, ratio: float) -> QImage:
    """For a counter of so many of the device's pixels. The colours are RGB."""
    width = size + 2 * math.ceil(7 * ratio)
    image = blank(QSizeF(width, width))
    with QPainter(image) as painter, kept(painter):
        painter.translate(width / 2, width / 2)
        painter.scale(ratio, ratio)
        painter.setPen(pen(QColor(rim), 1.2))
        painter.setBrush(QColor(fill))
        grow = max(3.0, min(5.0, size / ratio * 0.08))
        painter.drawRoundedRect(square(QPointF(), size / ratio + 2 * grow), 6, 6)
    return image
