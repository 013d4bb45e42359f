"""Heights invented for the board's terrain: crests along its chains, with spurs and hollows."""

import math
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPolygonF, QTransform

from cvgame.art.maps.fields import Array, Field, blurred, noise, step, tiled
from cvgame.art.maps.style import COVERS, LEVELS, TERRAINS
from cvgame.boards.hexboard import HexBoard
from cvgame.engine.work import Work

_DENSITY = 12


class Landform(NamedTuple):
    tints: dict[str, Field]
    """For each cover that the board has: above a half where it lies."""
    terraces: list[Field]
    """For each level but the lowest: above a half at that level and over it."""
    cover: dict[str, Field]
    """For each terrain but the lowest: above a half where it, or a later one, lies."""
    height: Field
    roughness: Field
    spurs: Field
    gullies: Field


def landform(board: HexBoard, ground: QRectF) -> Work[Landform]:
    area = ground.adjusted(-1, -1, 1, 1)
    field = partial(Field, density=_DENSITY, left=area.left(), top=area.top())
    kinds, used = list(TERRAINS), {*board.terrain.values()}
    ranks = {kind: n for n, kind in enumerate((*kinds, *COVERS))}
    values = {p: ranks.get(kind, 0) + 256 * board.level[p] for p, kind in board.terrain.items()}
    image = yield from mosaic(board, area, values)
    painted = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), image.width())
    ground_kinds, storeys = painted & 0xFF, painted >> 8 & 0xFF
    tints, terraces = {}, []
    for kind in filter(used.__contains__, COVERS):
        tints[kind] = field((yield from _outline(ground_kinds == ranks[kind], ranks[kind], 0.13)))
    for level in range(1, len(LEVELS) if any(board.level.values()) else 0):
        terraces.append(field((yield from _outline(storeys >= level, 30 + level, 0.24))))
    levels = np.where(ground_kinds < len(kinds), ground_kinds, 0).astype(np.float32)
    cover, height = {}, np.zeros_like(levels)
    for level, kind in enumerate(kinds[1:], 1):
        mask = (levels >= level).astype(np.float32)
        if not mask.any():
            continue
        ragged = 0.035 * tiled(noise(level, 5), mask) + 0.02 * tiled(noise(level, 9), mask)
        cover[kind] = field((yield from blurred(mask, 0.15 * _DENSITY)) + ragged)
        rise = TERRAINS[kind].height - TERRAINS[kinds[level - 1]].height
        height += rise * (yield from _massif(mask))
    rough = step((yield from blurred(np.minimum(levels, 1), 0.15 * _DENSITY)), 0.4, 0.95)
    height *= 0.55 + 0.45 * rough
    yield
    # Knolls and valleys, with creases where streams would run.
    knolls = np.abs(tiled(noise(7, 26), height)) + 0.4 * np.abs(tiled(noise(8, 13), height))
    height += (0.016 + 0.085 * rough) * ((yield from blurred(knolls, 0.6)) - 1)
    for kind, tint in tints.items():
        if swell := COVERS[kind].knolls:
            soft = yield from blurred(tint.values, 2)
            height += swell * soft * 0.5 * tiled(noise(9, 9), height)
    for terrace in terraces:
        height += 0.17 * step((yield from blurred(terrace.values, 1)), 0.1, 0.75)
    dy, dx = yield from _fall(height)
    slope = np.sqrt(dx * dx + dy * dy) * _DENSITY
    yield
    rough = (0.05 + 0.95 * rough) * (0.25 + 0.85 * step(slope, 0.1, 0.9))
    spurs = yield from _downhill(dy, dx, 10, 8)
    dy, dx = yield from _fall(height - 0.05 * rough * np.abs(spurs))
    gullies = yield from _downhill(dy, dx, 20, 4)
    return Landform(tints, terraces, cover, *map(field, (height, rough, spurs, gullies)))


def mosaic(
    board: HexBoard, area: QRectF, colours: Mapping[str, int], beyond: int = 0
) -> Work[QImage]:
    """Each hex in its colour, as RGB. The edge hexes run on a little way."""
    image = QImage((area.size() * _DENSITY).toSize(), QImage.Format.Format_RGB32)
    image.fill(beyond)
    brushes = {value: QBrush(QColor.fromRgb(value)) for value in {*colours.values()}}
    rim = [place for place, around in board.grid.around.items() if None in around]
    with QPainter(image) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        left, top = area.left(), area.top()
        first = next(iter(board.terrain))
        centre = QPointF(*board.centre(first))
        shape = QPolygonF([QPointF(*corner) - centre for corner in board.outline(first)])
        for places, growth in ((rim, 3.5), (rim, 2), (list(board.terrain), 1.02)):
            side = growth * _DENSITY
            for place in places:
                x, y = board.centre(place)
                x, y = (x - left) * _DENSITY, (y - top) * _DENSITY
                painter.setTransform(QTransform(side, 0, 0, side, x, y))
                painter.setBrush(brushes[colours[place]])
                painter.drawPolygon(shape)
                yield
    return image


def _outline(mask: NDArray[np.bool_], seed: int, softness: float) -> Work[Array]:
    """Hexes' corners rounded off, and their edges a little ragged."""
    values = yield from blurred(mask.astype(np.float32), softness * _DENSITY)
    return values + 0.045 * tiled(np.roll(noise(1, 9), 7 * seed, 0), values)


def _massif(mask: Array) -> Work[Array]:
    """Ground that climbs steadily from the mask's edge, so that a chain of hexes has a crest."""
    inside = step((yield from blurred(mask, 0.3 * _DENSITY)), 0.25, 0.45)
    height = np.zeros_like(mask)
    for ring in range(_DENSITY):
        yield
        height += inside * (0.13 if ring < 0.6 * _DENSITY else 0.07)
        inside = _shrunk(inside, diagonally=ring % 3 == 1)
    return (yield from blurred(height, 0.7))


def _shrunk(values: Array, *, diagonally: bool) -> Array:
    wide = np.minimum(values, np.minimum(np.roll(values, 1, 1), np.roll(values, -1, 1)))
    source = wide if diagonally else values
    least: Array = np.minimum(wide, np.minimum(np.roll(source, 1, 0), np.roll(source, -1, 0)))
    return least


def _fall(height: Array) -> Work[tuple[Array, Array]]:
    """The slope down the sheet, and across it."""
    soft = yield from blurred(height, 1.5)
    dy: Array = np.gradient(soft, axis=0)
    yield
    dx: Array = np.gradient(soft, axis=1)
    yield
    return dy, dx + 1e-9  # Level ground has furrows too.


def _downhill(dy: Array, dx: Array, seed: int, wavelength: float) -> Work[Array]:
    """Noise whose furrows run down the slope."""
    furrows = np.zeros_like(dx)
    # The cosine and the sine of twice the contour's bearing weigh four bearings of noise.
    for n, weight in enumerate((dy * dy - dx * dx, -2 * dx * dy)):
        yield
        along = tiled(noise(seed + n, wavelength, math.pi * n / 4), dx)
        yield
        across = tiled(noise(seed + n + 2, wavelength, math.pi * (n + 2) / 4), dx)
        yield
        furrows += weight * np.where(weight > 0, along, -across)
    yield
    return furrows / (dx * dx + dy * dy)
