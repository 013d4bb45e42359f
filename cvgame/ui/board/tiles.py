"""The terrain, as cached tiles that are filled in over a coarser picture."""

import math
import time
from collections import OrderedDict
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPainter

from cvgame.art.maps import MapArt, map_art
from cvgame.engine.board import Board

TILE = 384
KEPT = 320
"""Tiles in the cache: about 190 MB, or four screens at 4K."""
OVERVIEW = 900
SLICE_S = 0.012
"""How long tiles may be painted before the window answers the mouse again."""
SETTLE_MS = 60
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
        """Tiles of an earlier picture, shown until they are painted again."""
        self._tiles: OrderedDict[Key, QImage] = OrderedDict()
        self._wanted: list[Key] = []
        self._scale = self._last_whole = 0.0
        self.settling = False
        """The scale has only just changed."""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    @property
    def busy(self) -> bool:
        return bool(self._wanted)

    def redraw(self, art: MapArt, *, at_once: bool = False) -> None:
        """Go over to another picture. Unless `at_once`, the overview waits for the next zoom."""
        if art is self._art:
            return
        resized, self._art, self.sheet = art.bounds != self.sheet, art, QRectF(art.bounds)
        for key in [key for key in self._tiles if resized or key.scale != self._scale]:
            del self._tiles[key]
        self._stale = set(self._tiles)
        if at_once or resized:
            self._survey()

    def _survey(self) -> None:
        scale = OVERVIEW / max(self.sheet.width(), self.sheet.height())
        self.overview, self._surveyed = self._render(self.sheet, scale), self._art

    def want(self, area: QRectF, scale: float) -> None:
        """Queue the tiles of an area, from its middle outward, and then those around it."""
        margin = TILE / scale / 2
        around = area.adjusted(-margin, -margin, margin, margin) & self.sheet
        self._wanted = [
            key for key in _keys(around, scale) if key not in self._tiles or key in self._stale
        ]
        self._wanted.sort(
            key=lambda key: (
                key.area.intersects(area),
                -(key.area.center() - area.center()).manhattanLength(),
            )
        )
        if scale != self._scale:
            self._scale, self.settling = scale, True
            self._timer.start(SETTLE_MS)
        elif self._wanted and not self._timer.isActive():
            self._timer.start(0)

    def draw(self, painter: QPainter, area: QRectF, scale: float) -> None:
        """The painter is in board units; `scale` is device pixels for each."""
        area = area & self.sheet
        painter.save()
        painter.setClipRect(self.sheet)
        if all(key in self._tiles for key in _keys(area, scale)):
            self._last_whole = scale
        else:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(self.sheet, self.overview)
            for other in dict.fromkeys((self._last_whole, self._scale)):
                if other and other != scale:
                    for key in _keys(area, other):
                        if key in self._tiles:
                            painter.drawImage(key.area, self._tiles[key])
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.scale(1 / scale, 1 / scale)
        # At 150%, a widget can begin on half a pixel, which would open seams between tiles.
        origin = painter.deviceTransform().map(QPointF())
        painter.translate(QPointF(origin.toPoint()) - origin)
        for key in _keys(area, scale):
            if key in self._tiles:
                self._tiles.move_to_end(key)
                painter.drawImage(QPointF(key.column * TILE, key.row * TILE), self._tiles[key])
        painter.restore()

    def _work(self) -> None:
        if self.settling and self._surveyed is not self._art:
            self._survey()
        self.settling = False
        deadline = time.monotonic() + SLICE_S
        while self._wanted and time.monotonic() < deadline:
            key = self._wanted.pop()
            self._tiles[key] = self._render(key.area, key.scale)
            self._stale.discard(key)
        while len(self._tiles) > KEPT:
            self._tiles.popitem(last=False)
        if self._wanted:
            self._timer.start(0)
        self.painted.emit()

    def _render(self, area: QRectF, scale: float) -> QImage:
        image = QImage((area.size() * scale).toSize(), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.scale(scale, scale)
            painter.translate(-area.topLeft())
            self._art.paint(painter, area, scale)
        return image
