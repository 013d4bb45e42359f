"""The ground as it is printed: flat washes, and the relief in a few bands of light and shade."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from cvgame.art.maps.fields import Array
from cvgame.art.maps.landform import Landform
from cvgame.art.maps.style import BANK, CONTOUR, COVERS, LEVELS, TERRAINS
from cvgame.art.maps.tracing import Lattice
from cvgame.art.palette import faded, mixed

_SHADE, _SUNLIGHT = QColor(44, 44, 24), QColor(255, 250, 220)
_SHADOWS, _LIGHTS = (0.08, 0.2, 0.34, 0.5, 0.68), (0.1, 0.24, 0.38)
_CELL, _FINEST = 3.2, 20
"""Dots between samples, and the most samples to a hex."""
_TINT = 0.72
"""How far a cover hides the level that it lies on."""


def engrave_ground(painter: QPainter, land: Landform, area: QRectF, scale: float) -> None:
    lattice = Lattice(area, min(_FINEST, max(4, scale / _CELL)))
    xs, ys = lattice.xs, lattice.ys
    paper = LEVELS[0] if land.terraces else TERRAINS["clear"].wash
    painter.fillRect(area.adjusted(-0.1, -0.1, 0.1, 0.1), paper)
    terraces = [lattice.above(field.at(xs, ys), 0.5) for field in land.terraces]
    for terrace, colour in zip(terraces, LEVELS[1:], strict=False):
        terrace.paint(painter, colour)
    hair = max(0.012, 0.6 / scale)
    for kind, field in land.tints.items():
        wash, cover = COVERS[kind].wash, lattice.above(field.at(xs, ys), 0.5)
        if kind != "water":  # an inked edge parts washes that are one grey in black and white
            cover.paint(painter, faded(wash, _TINT if terraces else 1), wash.darker(125), hair)
    for terrace in terraces:
        terrace.paint(painter, None, mixed(paper, CONTOUR, 0.8), 1.6 * hair)
    for kind, field in land.cover.items():
        wash = TERRAINS[kind].wash
        lattice.above(field.at(xs, ys), 0.5).paint(painter, wash, wash.darker(128), hair)
    if land.cover:
        engrave_light(painter, lattice, _light(land, lattice))
    elif terraces:  # a battlefield's slopes are all at its contours
        lattice.above(-_light(land, lattice), 0.17).paint(painter, faded(_SHADE, 0.13))
    if water := land.tints.get("water"):
        lattice.above(water.at(xs, ys), 0.5).paint(painter, COVERS["water"].wash, BANK, 2 * hair)


def engrave_light(painter: QPainter, lattice: Lattice, light: Array) -> None:
    """The light runs from -1 in shadow to 1 in the sun."""
    for level in _SHADOWS:
        lattice.above(-light, level).paint(painter, faded(_SHADE, 0.095))
    for level in _LIGHTS:
        lattice.above(light, level).paint(painter, faded(_SUNLIGHT, 0.17))


def _light(land: Landform, lattice: Lattice) -> Array:
    """As on the screen, without the finest furrows."""
    xs, ys = lattice.xs, lattice.ys
    spurs = np.hypot(land.spurs.at(xs, ys), 0.3)
    height = land.height.at(xs, ys) - land.roughness.at(xs, ys) * 0.062 * spurs
    dy, dx = np.gradient(0.8 * lattice.density * height)
    light: Array = (0.62 * dx + 0.42 * dy + 0.3) / np.sqrt(1 + dx * dx + dy * dy) - 0.3
    return light
