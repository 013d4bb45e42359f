"""The terrain, as cached tiles that are filled in over a coarser picture."""

import math
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter

from cvgame.art.maps import MapArt, map_art
from cvgame.engine.board import Board
from cvgame.engine.work import Work
from cvgame.ui.worker import Worker

TILE = 384
KEPT = 320
"""Tiles in the cache: about 190 MB, or four screens at 4K."""
OVERVIEW = 900
SETTLE_MS = 50
"""A scale is painted only once it has lasted this long, so that a pinch stays smooth."""


class Key(NamedTuple):
    scale: float
    column: int
    row: int

    @property
    def area(self) -> QRectF:
        span = TILE / self.scale
        return QRectF(self.column * span, self.row * span, span, span)


def _keys(area: QRectF, scale: float) -> list[Key]:
    span = TILE / scale
    return [
        Key(scale, column, row)
        for row in range(math.floor(area.top() / span), math.ceil(area.bottom() / span))
        for column in range(math.floor(area.left() / span), math.ceil(area.right() / span))
    ]


class Tiles(QObject):
    painted = Signal()

    def __init__(self, board: Board, parent: QObject) -> None:
        super().__init__(parent)
        self._art = map_art(board)
        self.sheet = QRectF(self._art.bounds)
        self._survey()
        self._stale: set[Key] = set()
        """Tiles of an earlier picture or stretched from another scale, shown until painted."""
        self._tiles: OrderedDict[Key, QImage] = OrderedDict()
        self._wanted: list[Key] = []
        self._scale = self._last_whole = 0.0
        self.settling = False
        """The scale has only just changed."""
        self._timer = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._timer.timeout.connect(self._settle)
        self._worker = Worker(self)

    @property
    def busy(self) -> bool:
        return bool(self._wanted) or self._worker.busy

    def redraw(self, art: MapArt, *, at_once: bool = False) -> None:
        """Go over to another picture. Unless `at_once`, the overview waits for the next zoom."""
        if art is self._art:
            return
        resized, self._art, self.sheet = art.bounds != self.sheet, art, QRectF(art.bounds)
        for key in [key for key in self._tiles if resized or key.scale != self._scale]:
            del self._tiles[key]
        self._stale = set(self._tiles)
        self._worker.stop()
        if at_once or resized:
            self._survey()

    def _survey(self) -> None:
        scale = OVERVIEW / max(self.sheet.width(), self.sheet.height())
        self.overview, self._surveyed = _blank(self.sheet, scale), self._art
        with _painting(self.overview, self.sheet, scale) as painter:
            self._art.sketch(painter, self.sheet, scale)

    def want(self, area: QRectF, scale: float) -> None:
        """Queue the tiles of an area, from its middle outward, and then those around it."""
        if scale != self._scale:
            for key in self._stale:
                self._tiles.pop(key, None)
            self._scale, self.settling, self._stale = scale, True, set()
            self._worker.stop()
            self._timer.start()
        span, seen = TILE / scale, set(_keys(area, scale))
        around = area.adjusted(-span / 2, -span / 2, span / 2, span / 2) & self.sheet
        x, y = area.center().x() / span - 0.5, area.center().y() / span - 0.5
        self._wanted = sorted(
            (key for key in _keys(around, scale) if key not in self._tiles or key in self._stale),
            key=lambda key: (key in seen, -abs(key.column - x) - abs(key.row - y)),
        )
        if not self.settling:
            self._paint_next()

    def draw(self, painter: QPainter, area: QRectF, scale: float) -> None:
        """The painter is in board units; `scale` is device pixels for each."""
        if self.settling and scale != self._scale:  # A glide's frames have no time to spare.
            self._timer.start()
        area = area & self.sheet
        keys = _keys(area, scale)
        missing = [key for key in keys if key not in self._tiles]
        painter.save()
        rim = 1 / scale  # The last pixel may be partly the tile's own white.
        painter.setClipRect(self.sheet.adjusted(rim, rim, -rim, -rim))
        if not missing and self._stale.isdisjoint(keys):
            self._last_whole = scale
        if missing:
            gap = reduce(QRectF.united, (key.area for key in missing)) & area
            self._stretch(painter, gap, (self._last_whole, self._scale), smooth=not self._tiles)
        painter.scale(1 / scale, 1 / scale)
        # At 150%, a widget can begin on half a pixel, which would open seams between tiles.
        origin = painter.deviceTransform().map(QPointF())
        painter.translate(QPointF(origin.toPoint()) - origin)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        for key in keys:
            if key in self._tiles:
                self._tiles.move_to_end(key)
                painter.drawImage(QPointF(key.column * TILE, key.row * TILE), self._tiles[key])
        painter.restore()

    def _stand_in(self, missing: list[Key]) -> Work[None]:
        """Smooth stretching is too slow for every frame, so it is done once for each tile."""
        for key in missing:
            image = _blank(key.area, key.scale)
            with _painting(image, key.area, key.scale) as painter:
                self._stretch(painter, key.area & self.sheet, (self._last_whole,), smooth=True)
            self._tiles[key] = image
            self._stale.add(key)
            self._trim()
            yield

    def _stretch(
        self, painter: QPainter, area: QRectF, scales: Iterable[float], *, smooth: bool
    ) -> None:
        """The overview, under the tiles of other scales; but nothing that would be covered."""
        pictures = [(self.sheet, self.overview)]
        for scale in filter(None, dict.fromkeys(scales)):
            keys = _keys(area, scale)
            found = [(key.area, self._tiles[key]) for key in keys if key in self._tiles]
            pictures = found if len(found) == len(keys) else pictures + found
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
        for where, picture in pictures:
            painter.drawImage(where, picture)

    def _trim(self) -> None:
        while len(self._tiles) > KEPT:
            self._stale.discard(self._tiles.popitem(last=False)[0])

    def _settle(self) -> None:
        if self._surveyed is not self._art:
            self._survey()
        self.settling = False
        self._go_on()

    def _paint_next(self) -> None:
        if self._worker.busy:
            return
        if missing := [key for key in reversed(self._wanted) if key not in self._tiles]:
            self._worker.start(self._stand_in(missing), lambda _: self._go_on())
        elif self._wanted:
            self._worker.start(self._render(self._wanted.pop()), self._keep)

    def _go_on(self) -> None:
        self._paint_next()
        self.painted.emit()

    def _render(self, key: Key) -> Work[tuple[Key, QImage]]:
        image = _blank(key.area, key.scale)
        with _painting(image, key.area, key.scale) as painter:
            yield from self._art.strokes(painter, key.area, key.scale)
        return key, image

    def _keep(self, tile: tuple[Key, QImage]) -> None:
        key, image = tile
        self._tiles[key] = image
        self._stale.discard(key)
        self._wanted = [other for other in self._wanted if other != key]
        self._trim()
        self._go_on()


def _blank(area: QRectF, scale: float) -> QImage:
    image = QImage((area.size() * scale).toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    return image


@contextmanager
def _painting(image: QImage, area: QRectF, scale: float) -> Iterator[QPainter]:
    with QPainter(image) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.scale(scale, scale)
        painter.translate(-area.topLeft())
        yield painter
