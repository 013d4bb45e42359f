"""Shaded mountains and the paper's mottling, as a veil over the states' washes."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from cvgame.art.maps.engraving import engrave_light
from cvgame.art.maps.fields import Array, Field, noise, waves
from cvgame.art.maps.tracing import Lattice
from cvgame.art.strokes import kept, on_paper

_LATTICE = 4
_FINEST, _FINEST_ON_PAPER, _MOST_PIXELS = 44, 14, 1.5e6
_SHADE, _SUNLIGHT = (84, 84, 48), (255, 250, 226)


class Relief:
    def __init__(self, ridges: Sequence[tuple[list[complex], float]], ground: QRectF) -> None:
        """Each ridge is a line and its half-width."""
        xs = (np.arange(-8, ground.width() * _LATTICE + 8) + 0.5) / _LATTICE
        ys = (np.arange(-8, ground.height() * _LATTICE + 8) + 0.5) / _LATTICE
        at = xs[None, :] + 1j * ys[:, None]
        height = np.zeros(at.shape)
        for line, width in ridges:
            for a, b in pairwise(line):
                foot = a + (b - a) * np.clip(((at - a) / (b - a)).real, 0, 1)
                height = np.maximum(height, np.exp(-((np.abs(at - foot) / width) ** 2)))
        self._mass = Field(height.astype(np.float32), _LATTICE, -8 / _LATTICE, -8 / _LATTICE)

    def paint(self, painter: QPainter, area: QRectF, scale: float) -> None:
        """Pixels lie on one lattice for the whole sheet, so that tiles join."""
        if on_paper(painter):
            self._engrave(painter, Lattice(area, min(_FINEST_ON_PAPER, max(5, scale / 3))))
            return
        density = min(scale, _FINEST, math.sqrt(_MOST_PIXELS / area.width() / area.height()))
        left, top = math.floor(area.left() * density) - 2, math.floor(area.top() * density) - 2
        width, height = int(area.width() * density) + 6, int(area.height() * density) + 6
        xs = ((np.arange(left, left + width + 1) + 0.5) / density).astype(np.float32)
        ys = ((np.arange(top, top + height + 1) + 0.5) / density).astype(np.float32)
        mass = self._mass.at(xs, ys)
        folds = np.abs(_folds(xs, ys) + 0.3 * waves(8, 0.5).at(xs, ys))
        ground = mass * (0.42 - 0.11 * folds + 0.012 * waves(9, 0.22).at(xs, ys))
        light = np.tanh(0.8 * density * (ground[1:, 1:] - ground[:-1, :-1])) * 0.42
        light -= 0.13 * mass[1:, 1:]
        light += 0.014 * waves(3, 3.5).at(xs, ys)[1:, 1:]
        pixels = np.empty((height, width, 4), np.uint8)
        pixels[..., :3] = np.where(light[..., None] > 0, _SUNLIGHT, _SHADE)
        pixels[..., 3] = np.clip(np.abs(light), 0, 1) * 255
        image = QImage(pixels.data, width, height, QImage.Format.Format_RGBA8888)
        with kept(painter):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(
                QRectF(left / density, top / density, width / density, height / density),
                image.convertToFormat(QImage.Format.Format_ARGB32),
            )

    def _engrave(self, painter: QPainter, lattice: Lattice) -> None:
        mass = self._mass.at(lattice.xs, lattice.ys)
        folds = np.hypot(_folds(lattice.xs, lattice.ys), 0.4)
        dy, dx = np.gradient(mass * (0.42 - 0.11 * folds) * lattice.density)
        engrave_light(painter, lattice, 0.42 * np.tanh(0.8 * (dx + dy)) - 0.16 * mass)


def _folds(xs: Array, ys: Array) -> Array:
    return Field(noise(7, 8, 0.7), 6).at(xs, ys)
