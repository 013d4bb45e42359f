"""What stands on woods, rough ground, swamps and towns: trees, bushes, reeds and houses."""

import cmath
import math
from collections.abc import Sequence
from functools import cache, lru_cache, partial
from random import Random
from typing import TypeAlias

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from cvgame.art.maps.curves import polyline, qpoint
from cvgame.art.maps.fields import Array, sampled
from cvgame.art.maps.landform import Landform
from cvgame.art.maps.style import BANK, BRICK, COVERS, INK
from cvgame.art.maps.symbols import tree_pictures
from cvgame.art.maps.tracing import Points, Shapes
from cvgame.art.strokes import kept, on_paper, pen, square
from cvgame.engine.work import Work

# Spacing, size, the share of places that are filled, and opacity.
_HABITS = {
    "trees": (0.215, 0.27, 0.88, 0.55),
    "bushes": (0.23, 0.125, 0.5, 0.7),
    "reeds": (0.25, 0.25, 0.9, 1.0),
    "houses": (0.135, 0.135, 0.95, 1.0),
}
_PRINTED = {"trees": (0.44, 0.25), "bushes": (0.36, 0.12), "reeds": (0.4, 0.27)}
"""Spacing and size on paper, where each is an outline and they must be few."""
_LEAST_DOTS = 20
"""To a hex, for anything to be printed on it."""
_REED = QColor("#456b4c")
_CROWN, _BARK = QColor("#a3bb80"), QColor("#5c7645")
_CELLS = 14
_LEAST_PIXELS = 2.5
_AT_ONCE = 40


_Stand: TypeAlias = tuple[str, Array, Array]
"""What grows, and the x and y of each one."""


class Growth:
    def __init__(
        self, land: Landform, ground: QRectF, bare: Sequence[complex], *, printed: bool = False
    ) -> None:
        """Nothing grows on the `bare` points, which are those of roads and waters."""
        self._planting = partial(self._plant, land, ground, bare, printed)
        self._stands: list[_Stand] | None = None

    @staticmethod
    def _plant(
        land: Landform, ground: QRectF, bare: Sequence[complex], printed: bool
    ) -> Work[list[_Stand]]:
        taken = np.zeros(
            (int(ground.height() * _CELLS) + 1, int(ground.width() * _CELLS) + 1), bool
        )
        at = (np.array(bare, complex) - complex(ground.left(), ground.top())) * _CELLS
        for down in (-0.7, 0, 0.7):
            for across in (-0.7, 0, 0.7):
                rows = np.clip((at.imag + down).astype(int), 0, taken.shape[0] - 1)
                taken[rows, np.clip((at.real + across).astype(int), 0, taken.shape[1] - 1)] = True
        stands = []
        for kind, cover in land.tints.items():
            if not (growth := COVERS[kind].growth):
                continue
            spacing, _, share, _ = _HABITS[growth]
            if printed and growth in _PRINTED:
                spacing = _PRINTED[growth][0]
            xs = np.arange(ground.left(), ground.right(), spacing, dtype=np.float32)
            ys = np.arange(ground.top(), ground.bottom(), 0.87 * spacing, dtype=np.float32)
            chance, depth = np.random.RandomState(2), (yield from sampled(cover.at, xs, ys))
            rows, columns = np.nonzero((depth > 0.62) & (chance.random_sample(depth.shape) < share))
            yield
            stray = spacing * (0.08 if growth == "houses" else 0.16 if printed else 0.24)
            x = (
                xs[columns]
                + (rows % 2 - 0.5) * spacing / 2
                + chance.uniform(-stray, stray, len(rows))
            )
            y = ys[rows] + chance.uniform(-stray, stray, len(rows))
            free = ~taken[
                np.clip(((y - ground.top()) * _CELLS).astype(int), 0, taken.shape[0] - 1),
                np.clip(((x - ground.left()) * _CELLS).astype(int), 0, taken.shape[1] - 1),
            ]
            stands.append((growth, x[free], y[free]))
        return stands

    def paint(self, painter: QPainter, area: QRectF, scale: float) -> Work[None]:
        if self._stands is None:
            self._stands = yield from self._planting()
        for growth, xs, ys in self._stands:
            size = _HABITS[growth][1]
            if scale < _LEAST_DOTS if on_paper(painter) else size * scale < _LEAST_PIXELS:
                continue
            across = np.abs(xs - area.center().x()) < area.width() / 2 + size
            down = np.abs(ys - area.center().y()) < area.height() / 2 + size
            seen = np.flatnonzero(across & down)
            at_once = max(1, len(seen)) if on_paper(painter) else _AT_ONCE
            for first in range(0, len(seen), at_once):
                some = seen[first : first + at_once]
                places = zip(some.tolist(), xs[some].tolist(), ys[some].tolist(), strict=True)
                paint_growth(painter, growth, list(places), scale)
                yield


def paint_growth(
    painter: QPainter, growth: str, places: Sequence[tuple[int, float, float]], scale: float
) -> None:
    """Each place has a number, which picks its picture."""
    if on_paper(painter):
        numbers, xs, ys = np.array(places).reshape(-1, 3).T
        _engrave(painter, growth, xs + 1j * ys, numbers, scale)
        return
    _, size, _, opacity = _HABITS[growth]
    pixels = min(256, math.ceil(1.3 * size * scale))
    pictures = (
        _pictures(growth, pixels)
        if growth in ("reeds", "houses")
        else tree_pictures(pixels, ripe=True)
    )
    with kept(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setOpacity(opacity)
        for n, x, y in places:
            place = square(QPointF(x, y), size * (0.8 + n * 7 % 5 / 16))
            painter.drawImage(place, pictures[n % len(pictures)])


def _engrave(painter: QPainter, growth: str, places: Points, numbers: Array, scale: float) -> None:
    size = (_PRINTED.get(growth) or _HABITS[growth])[1]
    sizes, hair = size * (0.8 + numbers * 7 % 5 / 16), max(0.008, 0.55 / scale)
    if growth == "houses":
        turns = cmath.rect(1, math.pi / 3) * 1j ** (numbers % 2)
        _sign(growth).repeated(places, sizes * turns).paint(painter, BRICK.lighter(115), INK, hair)
    elif growth == "reeds":
        _sign(growth).repeated(places, sizes).paint(painter, None, _REED, 1.4 * hair)
    else:
        _sign(growth).repeated(places, sizes).paint(painter, _CROWN, _BARK, hair)


@cache
def _sign(growth: str) -> Shapes:
    """One unit wide, in as few points as will do."""
    if growth == "houses":
        roof = QPainterPath()
        roof.addRect(-0.32, -0.24, 0.64, 0.48)
        return Shapes.of(roof)
    if growth == "reeds":
        path = polyline([-0.42 + 0.18j, 0.42 + 0.18j])
        for lean, tip in ((-1, -0.1j), (0, -0.26j), (1, -0.1j)):
            path.addPath(polyline([0.12 * lean + 0.18j, 0.24 * lean + tip]))
        return Shapes.of(path)
    path = QPainterPath(qpoint(0.27j))
    for lobe in (
        (-0.62 + 0.36j, -0.55 - 0.22j, -0.24 - 0.17j),
        (-0.27 - 0.58j, 0.27 - 0.58j, 0.24 - 0.17j),
        (0.55 - 0.22j, 0.62 + 0.36j, 0.27j),
    ):
        one, two, end = map(qpoint, lobe)
        path.cubicTo(one, two, end)
    if growth == "trees":
        path.lineTo(qpoint(0.52j))
    return Shapes.of(path)


@lru_cache(maxsize=16)
def _pictures(growth: str, pixels: int) -> tuple[QImage, ...]:
    pictures = []
    for n in range(6):
        chance = Random(n)
        picture = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
        picture.fill(0)
        with QPainter(picture) as painter, kept(painter):
            painter.scale(pixels / 100, pixels / 100)
            painter.translate(50, 50)
            if growth == "reeds":
                painter.strokePath(polyline([-42 + 18j, 42 + 18j]), pen(BANK, 5))
                for lean in (-2, -1, 0, 1, 2):
                    tip = complex(13 * lean, chance.uniform(-26, -16) + 9 * abs(lean))
                    painter.strokePath(polyline([7 * lean + 14j, tip]), pen(_REED, 5))
            else:
                width, depth = chance.uniform(52, 74), chance.uniform(40, 54)
                painter.rotate(60 + 90 * (n % 2))
                painter.setPen(pen(INK, 6))
                painter.setBrush(BRICK.lighter(100 + 6 * n))
                painter.drawRect(QRectF(-width / 2, -depth / 2, width, depth))
        pictures.append(picture)
    return tuple(pictures)
