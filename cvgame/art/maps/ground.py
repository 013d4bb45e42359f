"""The paper, the terrain's washes and the shaded relief, made at the zoom that is asked for."""

import math
from functools import cache

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from cvgame.art.maps.farms import copse, farmland
from cvgame.art.maps.fields import Array, step, waves
from cvgame.art.maps.landform import Landform, mosaic
from cvgame.art.maps.style import BANK, CONTOUR, COVERS, LEVELS, TERRAINS, terrain
from cvgame.art.strokes import kept
from cvgame.boards.hexboard import HexBoard
from cvgame.engine.work import Work

_SHADE = (0.6, 0.61, 0.6)
_SUNLIGHT = (255, 248, 214)
_MEADOW = (-9, -3, -9)
_COPSE = (-20, -12, -21)
_TILTH = (-9, -8, -15)
_EXAGGERATION = 0.8
_MOST_PIXELS = 12e6
_STRIP = 40_000
"""Pixels worked on at once: few enough to stay in the processor's cache."""


def _rgb(colour: QColor) -> tuple[int, int, int]:
    return colour.red(), colour.green(), colour.blue()


def sketch_ground(painter: QPainter, board: HexBoard, ground: QRectF) -> Work[None]:
    """Flat washes, which need no `Landform`."""
    paper, terraced = next(iter(TERRAINS.values())).wash, any(board.level.values())

    @cache
    def wash(kind: str, level: int) -> int:
        base = LEVELS[min(level, len(LEVELS) - 1)] if terraced else paper
        tint = (COVERS.get(kind) or terrain(kind)).wash
        channels = zip(_rgb(base), _rgb(tint), _rgb(paper), strict=True)
        red, green, blue = (min(255, under * over // plain) for under, over, plain in channels)
        return QColor(red, green, blue).rgb()

    colours = {place: wash(kind, board.level[place]) for place, kind in board.terrain.items()}
    painter.drawImage(ground, (yield from mosaic(board, ground, colours, wash("clear", 0))))


def paint_ground(painter: QPainter, land: Landform, area: QRectF, scale: float) -> Work[None]:
    """Pixels lie on one lattice for the whole sheet, so that tiles join."""
    finest = math.sqrt(_MOST_PIXELS / area.width() / area.height())
    density = min(scale, max(32, 0.7 * scale), finest)
    left, top = math.floor(area.left() * density) - 2, math.floor(area.top() * density) - 2
    width, height = int(area.width() * density) + 6, int(area.height() * density) + 6
    xs = ((np.arange(left - 1, left + width + 1) + 0.5) / density).astype(np.float32)
    ys = ((np.arange(top - 1, top + height + 1) + 0.5) / density).astype(np.float32)
    pixels = np.full((height, width, 4), 255, np.uint8)
    rows = max(16, _STRIP // width)
    for row in range(0, height, rows):
        colours = yield from _colours(land, xs, ys[row : row + rows + 2], density)
        for n, channel in enumerate(colours):
            pixels[row : row + rows, :, n] = np.clip(channel, 0, 255)
        yield
    image = QImage(pixels.data, width, height, QImage.Format.Format_RGBX8888)
    target = QRectF(left / density, top / density, width / density, height / density)
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    yield
    with kept(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(target, image)


def _colours(land: Landform, xs: Array, ys: Array, density: float) -> Work[list[Array]]:
    """Red, green and blue, for all but the outermost of the xs and ys."""
    fine: Array = np.zeros((len(ys), len(xs)), np.float32)
    if (close := min(1, density / 40 - 0.4)) > 0:
        fine = waves(2, 0.13).at(xs, ys) * close
    yield
    light = yield from _light(land, xs, ys, fine, density)
    yield
    xs, ys, fine = xs[1:-1], ys[1:-1], fine[1:-1, 1:-1]
    meadow = step(waves(3, 4.5).at(xs, ys) + 0.35 * waves(4, 0.9).at(xs, ys), -1.6, 2.2)
    lowest = next(iter(TERRAINS.values()))
    colours = [
        base + meadow * shift for base, shift in zip(_rgb(lowest.wash), _MEADOW, strict=True)
    ]
    yield
    terraces, tints = [], {}
    if land.terraces:
        colours = [np.full_like(meadow, base) for base in _rgb(LEVELS[0])]
    for field, level in zip(land.terraces, LEVELS[1:], strict=False):
        terraces.append(field.at(xs, ys))
        _mix(colours, level, step(terraces[-1], 0.5 - 1 / density, 0.5 + 1 / density))
        yield
    for kind, field in land.tints.items():
        tints[kind] = field.at(xs, ys) + 0.022 * fine
        yield
    if tints:  # where woods are a terrain, a copse would mislead
        copses, wild = np.zeros_like(meadow), step(sum(tints.values(), 0 * meadow), 0.3, 0.6)
    else:
        copses = wild = step(copse(xs, ys) + 0.12 * fine, 0.8, 0.95 + 8 / density)
    yield
    tilth = (yield from farmland(xs, ys, density)) * (1 - wild)
    yield
    for colour, wooded, tilled in zip(colours, _COPSE, _TILTH, strict=True):
        colour += copses * wooded + tilth * tilled
    edge = max(0.025, 2.2 / density)
    for kind, cover in tints.items():
        share = step(cover, 0.5 - edge, 0.5 + edge)
        pooled = 1 - 0.05 * step(cover, 0.75, 0.5)
        washes = zip(colours, _rgb(COVERS[kind].wash), _rgb(lowest.wash), strict=True)
        for colour, wash, paper in washes:
            colour *= 1 + share * (wash / paper * pooled - 1)
        if kind == "water":
            light *= 1 - share
            _mix(colours, BANK, _line(cover, 3 * edge / 2))
        yield
    for terrace in terraces:
        _mix(colours, CONTOUR, 0.8 * _line(terrace, max(0.036, 1.9 / density)))
        yield
    for kind, field in land.cover.items():
        cover = field.at(xs, ys) + 0.022 * fine
        share = step(cover, 0.5 - edge, 0.5 + edge)
        pooled = 1 - 0.05 * step(cover, 0.7, 0.5)  # a wash dries darker at its edge
        for colour, wash in zip(colours, _rgb(TERRAINS[kind].wash), strict=True):
            colour += share * (wash * pooled - colour)
        yield
    shade, sun = np.maximum(-light, 0), np.maximum(light, 0) * 0.85
    yield
    grain = waves(5, 3.2 / density).at(xs, ys) * 1.3
    yield
    for colour, dark, bright in zip(colours, _SHADE, _SUNLIGHT, strict=True):
        colour += sun * (bright - colour) - shade * dark * colour + grain
    return colours


def _mix(colours: list[Array], other: QColor, share: Array) -> None:
    for colour, value in zip(colours, _rgb(other), strict=True):
        colour += share * (value - colour)


def _line(field: Array, width: float) -> Array:
    """Where a field passes a half."""
    return step(np.abs(field - 0.5), width, 0.25 * width)


def _light(land: Landform, xs: Array, ys: Array, fine: Array, density: float) -> Work[Array]:
    """From -1 in shadow to 1 facing the light, which comes from the north-west."""
    crisp = min(1, density / 36)
    spurs, gullies = np.abs(land.spurs.at(xs, ys)), np.abs(land.gullies.at(xs, ys))
    furrows = 0.062 * spurs + 0.024 * crisp * gullies + 0.0035 * fine
    yield
    height = land.height.at(xs, ys) - land.roughness.at(xs, ys) * furrows
    height *= _EXAGGERATION * density / 2
    dx, dy = height[1:-1, 2:] - height[1:-1, :-2], height[2:, 1:-1] - height[:-2, 1:-1]
    light: Array = (0.62 * dx + 0.42 * dy + 0.3) / np.sqrt(1 + dx * dx + dy * dy) - 0.3
    return light
