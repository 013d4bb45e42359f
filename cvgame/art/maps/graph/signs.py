"""The conventional signs: each kind of link, the crossing bar, and a space's box."""

import cmath
import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from cvgame.art.maps.curves import polyline, qpoint, unit
from cvgame.art.maps.lettering import Face, write
from cvgame.art.maps.style import BRICK, INK, SEPIA, WATER_INK
from cvgame.art.strokes import kept, pen, square
from cvgame.boards.graph import HALF_BOX, Space

_PAPER = QColor("#fbf5e2")
_ROAD = QColor("#a5652f")
_NAVY = QColor("#24467f")
_BAR = QColor("#1668b8")
_GOLD = QColor("#ecc55c")
_HARBOUR = QColor("#d3e6ea")
_LOYAL = QColor("#7f9cc9")


def paint_link(painter: QPainter, kind: str, a: complex, b: complex, scale: float) -> None:
    line, least = polyline((a, b)), 1 / scale

    def stroke(colour: QColor, width: float, dash: float = 0, gap: float = 0) -> None:
        ink = pen(colour, width)
        if dash:
            ink.setCapStyle(Qt.PenCapStyle.FlatCap)
            ink.setDashPattern([dash / width, (gap or dash) / width])
        painter.strokePath(line, ink)

    if kind in ("rail", "b_and_o"):
        width = max(0.105, 2.4 * least)
        stroke(INK if kind == "rail" else _NAVY, width)
        stroke(_PAPER, 0.48 * width, 0.2)
    elif kind == "late_rail":
        stroke(_ROAD, max(0.06, 1.3 * least))
        stroke(INK, 0.2, max(0.03, least), 0.15)
    elif kind == "dotted":
        stroke(_ROAD.darker(125), max(0.075, 1.6 * least), 0.08, 0.11)
    elif kind == "river":
        stroke(WATER_INK, max(0.06, 1.3 * least), 0.13, 0.08)
    else:
        stroke(_ROAD, max(0.06, 1.3 * least))


def paint_bar(painter: QPainter, space: complex, other: complex) -> None:
    """Across the link, just outside the box of `space`."""
    way = unit(other - space)
    rim = HALF_BOX / max(abs(way.real), abs(way.imag))
    at = space + way * (rim + 0.27)
    line = polyline((at - 0.2j * way, at + 0.2j * way))
    painter.strokePath(line, pen(_PAPER, 0.18))
    painter.strokePath(line, pen(_BAR, 0.115))


def paint_north_edge(painter: QPainter, at: complex, scale: float) -> None:
    paint_link(painter, "rail", at, at - 0.95j, scale)
    painter.fillPath(polyline(at + p for p in (-1.25j, -0.9j + 0.17, -0.9j - 0.17)), INK)


def paint_space(painter: QPainter, space: Space, scale: float) -> None:
    """A counter hides the inside of a box, so its rim says the same."""
    at, traits = complex(*space.at), space.traits
    port = bool(traits & {"coastal_port", "river_port"})
    shape = _bastions(at) if "coastal_fort" in traits else _box(at, round_corners=port)
    fill = _GOLD if space.resource else _HARBOUR if port else _PAPER
    with kept(painter):
        painter.fillPath(shape.translated(0.04, 0.05), QColor(40, 28, 12, 60))
        if space.resource or "pro_union" in traits:
            painter.strokePath(shape, pen(BRICK if space.resource else _LOYAL, 0.19))
        painter.fillPath(shape, fill)
        painter.strokePath(shape, pen(WATER_INK if port else INK, max(0.04, 1 / scale)))
        if space.resource:
            figure = Face(0.5 if port else 0.66, INK, bold=True)
            write(painter, str(space.resource), figure, at - (0.2 + 0.04j if port else 0.04j))
        if port:
            _paint_port(painter, space, at + (0.17 if space.resource else 0))
        elif "pro_union" in traits:
            painter.fillPath(_star(at, 0.25), _LOYAL)
        elif not space.resource:
            painter.setPen(pen(SEPIA, 0.022))
            painter.drawEllipse(qpoint(at), 0.07, 0.07)


def _paint_port(painter: QPainter, space: Space, at: complex) -> None:
    """An anchor, red where the blockade is run, over the letters of its rivers."""
    size = 0.17 if space.rivers or space.resource else 0.25
    centre = at - 0.12j if space.rivers else at
    anchor = polyline(centre + size * p for p in (-0.62j, 1j))
    anchor.addPath(polyline(centre + size * p for p in (-0.42 - 0.35j, 0.42 - 0.35j)))
    anchor.addEllipse(qpoint(centre - 0.84j * size), 0.2 * size, 0.2 * size)
    arms = square(qpoint(centre + 0.15j * size), 1.7 * size)
    anchor.arcMoveTo(arms, 190)
    anchor.arcTo(arms, 190, 160)
    painter.strokePath(anchor, pen(BRICK if space.zone else WATER_INK, 0.19 * size))
    if space.rivers:
        write(painter, "".join(space.rivers), Face(0.27, WATER_INK, bold=True), at + 0.22j)


def _box(at: complex, *, round_corners: bool) -> QPainterPath:
    path, radius = QPainterPath(), 0.24 if round_corners else 0.04
    box: QRectF = square(qpoint(at), 2 * HALF_BOX)
    path.addRoundedRect(box, radius, radius)
    return path


def _bastions(at: complex) -> QPainterPath:
    corner = (0.42 + 0.2j, 0.54 + 0.25j, 0.62 + 0.62j, 0.25 + 0.54j, 0.2 + 0.42j)
    path = polyline(at + point * 1j**n for n in range(4) for point in corner)
    path.closeSubpath()
    return path


def _star(at: complex, radius: float) -> QPainterPath:
    return polyline(
        at - 1j * cmath.rect(radius * (0.4 if n % 2 else 1), n * math.pi / 5) for n in range(10)
    )
