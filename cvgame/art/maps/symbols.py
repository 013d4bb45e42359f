"""The signs for towns, gaps, heights and woods."""

import cmath
import math
from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from cvgame.art.maps.curves import polyline, qpoint
from cvgame.art.maps.style import BRICK, HALO, INK, MARGIN, SEPIA, settlement
from cvgame.art.strokes import kept, pen, square

TREE_SIZE = 0.135
_TREE_INK = QColor(52, 70, 40, 190)
_CROWNS = (QColor(160, 176, 116, 150), QColor(136, 160, 104, 150), QColor(184, 190, 126, 150))
_RIPE_CROWNS = (QColor(128, 160, 92, 190), QColor(106, 144, 84, 190), QColor(152, 174, 100, 190))


def paint_site(
    painter: QPainter, kind: str, centre: complex, scale: float, road: complex = 1
) -> None:
    """Signs grow when seen from afar; from near, a town shows its streets."""
    houses = settlement(kind).houses
    with kept(painter):
        painter.translate(qpoint(centre))
        growth = min(2, max(1, 34 / scale))
        painter.scale(growth, growth)
        if houses > 1 and scale >= 48:
            _streets(painter, houses, Random(f"{centre:.1f}"))
        elif houses:
            radius = 0.025 + 0.03 * houses
            painter.setPen(pen(INK, 0.02))
            painter.setBrush(BRICK if houses > 1 else MARGIN)
            painter.drawEllipse(QPointF(), radius, radius)
            if houses > 2:
                painter.setPen(pen(MARGIN, 0.022))
                painter.drawEllipse(QPointF(), 0.7 * radius, 0.7 * radius)
        elif kind in ("house", "seat", "church"):
            painter.setPen(pen(HALO, 0.02))
            painter.setBrush(INK)
            size = 0.15 if kind == "seat" else 0.1
            painter.drawRect(square(QPointF(), size))
            if kind == "church":
                for arm in ([-0.03j, -0.17j], [-0.04 - 0.12j, 0.04 - 0.12j]):
                    painter.strokePath(polyline(arm), pen(INK, 0.022))
        elif kind == "gap":
            for side in (1, -1):
                arc = polyline(
                    road * complex(x / 45, side * (0.065 + x * x / 420)) for x in range(-5, 6)
                )
                painter.strokePath(arc, pen(HALO, 0.055))
                painter.strokePath(arc, pen(SEPIA, 0.024))
        elif kind != "landmark":
            painter.fillPath(polyline([-0.07j, 0.065 + 0.045j, -0.065 + 0.045j]), INK)


def paint_zone(painter: QPainter, name: str, centre: complex) -> None:
    """A redoubt's trace round the hex, or a station's sign towards its corner."""
    with kept(painter):
        if name == "redoubt":
            star = polyline(
                centre + cmath.rect(0.33 if n % 2 else 0.47, n * math.pi / 8) for n in range(17)
            )
            painter.strokePath(star, pen(BRICK, 0.03))
        else:
            sign = QRectF(centre.real - 0.3, centre.imag - 0.25, 0.2, 0.11)
            painter.setPen(pen(INK, 0.018))
            painter.setBrush(MARGIN)
            painter.drawRect(sign)
            painter.fillRect(sign.adjusted(0.1, 0, 0, 0), INK)


def _streets(painter: QPainter, rings: int, chance: Random) -> None:
    block, reach = 0.088, 0.088 * rings
    painter.rotate(chance.uniform(20, 50))
    steps = [(n + 0.5) * block for n in range(-rings, rings)]
    lots = [
        QPointF(x, y)
        for x in steps
        for y in steps
        if math.hypot(x, y) < reach * chance.uniform(0.75, 1.05)
    ]
    for lot in lots:
        painter.fillRect(square(lot, block + 0.025), MARGIN)
    painter.setPen(pen(INK, 0.007))
    painter.setBrush(BRICK)
    for lot in lots:
        inner = math.hypot(lot.x(), lot.y()) < 0.6 * reach
        width, depth = (0.064 if inner else chance.uniform(0.04, 0.064) for _ in range(2))
        painter.drawRect(QRectF(lot.x() - width / 2, lot.y() - depth / 2, width, depth))


@lru_cache(maxsize=16)
def tree_pictures(pixels: int, *, ripe: bool = False) -> tuple[QImage, ...]:
    """Trees as an engraver cuts them: a lobed crown, inked on its shaded side."""
    pictures, crowns = [], _RIPE_CROWNS if ripe else _CROWNS
    for n in range(6):
        chance = Random(n)
        turns = [1.26 * lobe + chance.uniform(0, 0.5) + n for lobe in range(5)]
        lobes = [QPointF(46 + 16 * math.cos(turn), 43 + 14 * math.sin(turn)) for turn in turns]
        picture = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
        picture.fill(0)
        with QPainter(picture) as painter, kept(painter):
            painter.scale(pixels / 100, pixels / 100)
            painter.setBrush(QColor(40, 50, 30, 45))
            painter.drawEllipse(QPointF(60, 72), 32, 15)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.strokePath(polyline([47 + 60j, 47 + 82j]), pen(_TREE_INK, 6))
            for colour, radius, shift in ((_TREE_INK, 19, 2.5), (crowns[n % 3], 15.5, 0)):
                painter.setBrush(colour)
                for lobe in (*lobes, QPointF(46, 43)):
                    painter.drawEllipse(lobe + QPointF(shift, shift), radius, radius)
        pictures.append(picture)
    return tuple(pictures)
