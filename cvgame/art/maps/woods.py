"""Trees on hills and in copses, which are ornament: the wash under them shows the terrain."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from cvgame.art.maps.farms import copse
from cvgame.art.maps.fields import Array, sampled, step, waves
from cvgame.art.maps.landform import Landform
from cvgame.art.maps.style import TERRAINS
from cvgame.art.maps.symbols import TREE_SIZE, tree_pictures
from cvgame.art.strokes import kept, square
from cvgame.engine.work import Work

_SPACING = 0.1
_SEEN_FROM = 48


class Woods:
    def __init__(self, land: Landform, ground: QRectF) -> None:
        self._land, self._ground = land, ground
        self._trees: tuple[Array, Array] | None = None

    def _share(self, xs: Array, ys: Array) -> Array:
        land = self._land
        share = (0 if land.tints else 0.75) * step(copse(xs, ys), 0.9, 1.2)
        clumps = 1.5 * step(waves(6, 0.8).at(xs, ys), -1.3, 1.0)
        for kind, cover in land.cover.items():
            share += step(cover.at(xs, ys), 0.45, 0.6) * (TERRAINS[kind].trees * clumps - share)
        share *= step(land.height.at(xs, ys), 1.1, 0.6)  # the crests stay bare, to show their form
        return share

    def _plant(self) -> Work[tuple[Array, Array]]:
        xs = np.arange(self._ground.left(), self._ground.right(), _SPACING, dtype=np.float32)
        ys = np.arange(self._ground.top(), self._ground.bottom(), _SPACING, dtype=np.float32)
        chance, share = np.random.RandomState(1), (yield from sampled(self._share, xs, ys))
        rows, columns = np.nonzero(chance.random_sample(share.shape) < share)
        across, down = chance.uniform(-0.035, 0.035, (2, len(rows)))
        return xs[columns] + across, ys[rows] + down

    def paint(self, painter: QPainter, area: QRectF, scale: float) -> Work[None]:
        # On a map with tints and no hills, every tree is `Growth`.
        if scale < _SEEN_FROM or (self._land.tints and not self._land.cover):
            return
        xs, ys = self._trees = self._trees or (yield from self._plant())
        pictures = tree_pictures(min(256, math.ceil(1.3 * TREE_SIZE * scale)))
        across = np.abs(xs - area.center().x()) < area.width() / 2 + TREE_SIZE
        down = np.abs(ys - area.center().y()) < area.height() / 2 + TREE_SIZE
        with kept(painter):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(min(0.7, 0.25 + scale / 300))
            for n in np.flatnonzero(across & down).tolist():
                place = square(QPointF(xs[n], ys[n]), TREE_SIZE * (0.8 + n % 5 / 20))
                painter.drawImage(place, pictures[n % len(pictures)])
                yield
