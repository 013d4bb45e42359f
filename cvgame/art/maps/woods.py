"""Trees on hills and in copses, which are ornament: the wash under them shows the terrain."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from cvgame.art.maps.farms import copse
from cvgame.art.maps.fields import step, waves
from cvgame.art.maps.landform import Landform
from cvgame.art.maps.style import TERRAINS
from cvgame.art.maps.symbols import TREE_SIZE, tree_pictures
from cvgame.art.strokes import kept, square
from cvgame.engine.work import Work

_SPACING = 0.1
_SEEN_FROM = 48


class Woods:
    def __init__(self, land: Landform, ground: QRectF) -> None:
        self._xs = self._ys = np.empty(0)
        if land.tints and not land.cover:  # such a map's trees are all `Growth`
            return
        xs = np.arange(ground.left(), ground.right(), _SPACING, dtype=np.float32)
        ys = np.arange(ground.top(), ground.bottom(), _SPACING, dtype=np.float32)
        share = (0 if land.tints else 0.75) * step(copse(xs, ys), 0.9, 1.2)
        clumps = 1.5 * step(waves(6, 0.8).at(xs, ys), -1.3, 1.0)
        for kind, cover in land.cover.items():
            share += step(cover.at(xs, ys), 0.45, 0.6) * (TERRAINS[kind].trees * clumps - share)
        share *= step(land.height.at(xs, ys), 1.1, 0.6)  # the crests stay bare, to show their form
        chance = np.random.RandomState(1)
        rows, columns = np.nonzero(chance.random_sample(share.shape) < share)
        self._xs = xs[columns] + chance.uniform(-0.035, 0.035, len(rows))
        self._ys = ys[rows] + chance.uniform(-0.035, 0.035, len(rows))

    def paint(self, painter: QPainter, area: QRectF, scale: float) -> Work[None]:
        if scale < _SEEN_FROM:
            return
        pictures = tree_pictures(min(256, math.ceil(1.3 * TREE_SIZE * scale)))
        across = np.abs(self._xs - area.center().x()) < area.width() / 2 + TREE_SIZE
        down = np.abs(self._ys - area.center().y()) < area.height() / 2 + TREE_SIZE
        with kept(painter):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(min(0.7, 0.25 + scale / 300))
            for n in np.flatnonzero(across & down).tolist():
                place = square(QPointF(self._xs[n], self._ys[n]), TREE_SIZE * (0.8 + n % 5 / 20))
                painter.drawImage(place, pictures[n % len(pictures)])
                yield
