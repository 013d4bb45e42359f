"""Heights invented for the board's terrain: crests along its chains, with spurs and hollows."""

import math
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPolygonF, QTransform

from cvgame.art.maps.fields import Array, Field, blurred, noise, step, tiled
from cvgame.art.maps.style import COVERS, LEVELS, TERRAINS
from cvgame.boards.hexboard import HexBoard

_DENSITY = 12


class Landform:
    def __init__(self, board: HexBoard, ground: QRectF) -> None:
        self._area = ground.adjusted(-1, -1, 1, 1)
        kinds = list(TERRAINS)
        ranks = {kind: n for n, kind in enumerate((*kinds, *COVERS))}
        painted = self._painted(
            board,
            {p: ranks.get(kind, 0) + 256 * board.level[p] for p, kind in board.terrain.items()},
        )
        ground_kinds, storeys = painted & 0xFF, painted >> 8 & 0xFF
        levels = np.where(ground_kinds < len(kinds), ground_kinds, 0).astype(np.float32)
        used = {*board.terrain.values()}
        self.tints = {
            kind: self._field(_outline(ground_kinds == ranks[kind], ranks[kind], 0.13))
            for kind in COVERS
            if kind in used
        }
        """For each cover that the board has: above a half where it lies."""
        self.terraces = [
            self._field(_outline(storeys >= level, 30 + level, 0.24))
            for level in range(1, len(LEVELS) if any(board.level.values()) else 0)
        ]
        """For each level but the lowest: above a half at that level and over it."""
        self.cover: dict[str, Field] = {}
        """For each terrain but the lowest: above a half where it, or a later one, lies."""
        height = np.zeros_like(levels)
        for level, kind in enumerate(kinds[1:], 1):
            mask = (levels >= level).astype(np.float32)
            if not mask.any():
                continue
            ragged = 0.035 * tiled(noise(level, 5), mask) + 0.02 * tiled(noise(level, 9), mask)
            self.cover[kind] = self._field(blurred(mask, 0.15 * _DENSITY) + ragged)
            rise = TERRAINS[kind].height - TERRAINS[kinds[level - 1]].height
            height += rise * _massif(mask)
        rough = step(blurred(np.minimum(levels, 1), 0.15 * _DENSITY), 0.4, 0.95)
        height *= 0.55 + 0.45 * rough
        # Knolls and valleys, with creases where streams would run.
        knolls = np.abs(tiled(noise(7, 26), height)) + 0.4 * np.abs(tiled(noise(8, 13), height))
        height += (0.016 + 0.085 * rough) * (blurred(knolls, 0.6) - 1)
        for kind, tint in self.tints.items():
            if swell := COVERS[kind].knolls:
                height += swell * blurred(tint.values, 2) * 0.5 * tiled(noise(9, 9), height)
        for terrace in self.terraces:
            height += 0.17 * step(blurred(terrace.values, 1), 0.1, 0.75)
        slope = np.hypot(*np.gradient(blurred(height, 1.5))) * _DENSITY
        rough = (0.05 + 0.95 * rough) * (0.25 + 0.85 * step(slope, 0.1, 0.9))
        spurs = _downhill(height, 10, 8)
        gullies = _downhill(height - 0.05 * rough * np.abs(spurs), 20, 4)
        self.height = self._field(height)
        self.roughness = self._field(rough)
        self.spurs = self._field(spurs)
        self.gullies = self._field(gullies)

    def _field(self, values: Array) -> Field:
        return Field(values, _DENSITY, self._area.left(), self._area.top())

    def _painted(self, board: HexBoard, values: Mapping[str, int]) -> NDArray[np.uint32]:
        """The value of the hex at each point. The edge hexes run on off the sheet."""
        size = (self._area.size() * _DENSITY).toSize()
        image = QImage(size, QImage.Format.Format_RGB32)
        image.fill(0)
        brushes = {value: QBrush(QColor.fromRgb(value)) for value in {*values.values()}}
        rim = [place for place, around in board.grid.around.items() if None in around]
        with QPainter(image) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            left, top = self._area.left(), self._area.top()
            first = next(iter(board.terrain))
            centre = QPointF(*board.centre(first))
            shape = QPolygonF([QPointF(*corner) - centre for corner in board.outline(first)])
            for places, growth in ((rim, 3.5), (rim, 2), (list(board.terrain), 1.02)):
                side = growth * _DENSITY
                for place in places:
                    x, y = board.centre(place)
                    x, y = (x - left) * _DENSITY, (y - top) * _DENSITY
                    painter.setTransform(QTransform(side, 0, 0, side, x, y))
                    painter.setBrush(brushes[values[place]])
                    painter.drawPolygon(shape)
        pixels = np.frombuffer(image.constBits(), np.uint32).reshape(size.height(), size.width())
        return pixels.copy()


def _outline(mask: NDArray[np.bool_], seed: int, softness: float) -> Array:
    """Hexes' corners rounded off, and their edges a little ragged."""
    values = blurred(mask.astype(np.float32), softness * _DENSITY)
    return values + 0.045 * tiled(np.roll(noise(1, 9), 7 * seed, 0), values)


def _massif(mask: Array) -> Array:
    """Ground that climbs steadily from the mask's edge, so that a chain of hexes has a crest."""
    inside = step(blurred(mask, 0.3 * _DENSITY), 0.25, 0.45)
    height = np.zeros_like(mask)
    for ring in range(_DENSITY):
        height += inside * (0.13 if ring < 0.6 * _DENSITY else 0.07)
        inside = _shrunk(inside, diagonally=ring % 3 == 1)
    return blurred(height, 0.7)


def _shrunk(values: Array, *, diagonally: bool) -> Array:
    wide = np.minimum(values, np.minimum(np.roll(values, 1, 1), np.roll(values, -1, 1)))
    source = wide if diagonally else values
    least: Array = np.minimum(wide, np.minimum(np.roll(source, 1, 0), np.roll(source, -1, 0)))
    return least


def _downhill(height: Array, seed: int, wavelength: float) -> Array:
    """Noise whose furrows run down the slope."""
    dy, dx = np.gradient(blurred(height, 1.5))
    dx += 1e-9  # Level ground has furrows too.
    steepness = dx * dx + dy * dy
    furrows = np.zeros_like(height)
    # The cosine and the sine of twice the contour's bearing weigh four bearings of noise.
    for n, weight in enumerate(((dy * dy - dx * dx) / steepness, -2 * dx * dy / steepness)):
        along, across = (
            tiled(noise(seed + k, wavelength, math.pi * k / 4), height) for k in (n, n + 2)
        )
        furrows += weight * np.where(weight > 0, along, -across)
    return furrows
