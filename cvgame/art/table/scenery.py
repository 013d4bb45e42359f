"""Model scenery, each piece drawn to the very outline that the rules use."""

import math
import random
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import TypeAlias

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from cvgame.art.palette import INK, IVORY, faded
from cvgame.art.strokes import pen
from cvgame.boards.shapes import Footprint, inscribed
from cvgame.boards.table import LINES, Feature
from cvgame.engine.poses import INCH, Outline

Luck: TypeAlias = random.Random
"""Seeded by the feature, so that every tile shows the same trees."""

_SHADE = QColor(20, 28, 8, 85)
_FALL = QPointF(0.16, 0.2)
"""Where shadows fall: the lamp hangs to the north-west."""
_LEAVES = ("#2f5a2b", "#3b6a30", "#47722f", "#2c5233", "#587a31")
_STONES = ("#b9b5a8", "#a19d90", "#cfcabb", "#8f8c82")
_ROOFS = ("#9c4a34", "#6f6a66", "#8a5a3a")


def polygon(points: Outline) -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in points])


def shape(feature: Feature) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(polygon(feature.points))
    if feature.kind not in LINES:
        path.closeSubpath()
    return path


def flat_pen(colour: QColor | str, width: float) -> QPen:
    line = pen(QColor(colour), width)
    line.setCapStyle(Qt.PenCapStyle.SquareCap)
    return line


def _along(points: Outline, step: float) -> Iterator[QLineF]:
    """The line cut into pieces of about that length."""
    for start, end in pairwise(points):
        leg = QLineF(QPointF(*start), QPointF(*end))
        count = max(1, round(leg.length() / step))
        for index in range(count):
            yield QLineF(leg.pointAt(index / count), leg.pointAt((index + 1) / count))


def _strewn(outline: QPainterPath, gap: float, luck: Luck) -> list[QPointF]:
    box = outline.boundingRect()
    across, down = max(1, round(box.width() / gap)), max(1, round(box.height() / gap))
    spots = (
        QPointF(
            box.left() + (column + luck.uniform(0.25, 0.75)) * box.width() / across,
            box.top() + (row + luck.uniform(0.25, 0.75)) * box.height() / down,
        )
        for row in range(down)
        for column in range(across)
    )
    return [spot for spot in spots if outline.contains(spot)]


def _disc(painter: QPainter, at: QPointF, radius: float, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawEllipse(at, radius, radius)


def _bush(painter: QPainter, at: QPointF, radius: float, luck: Luck) -> None:
    green = QColor(luck.choice(_LEAVES))
    _disc(painter, at + _FALL * radius * 1.6, radius, _SHADE)
    for reach, size, light, count in (
        (0.58, 0.46, 80, 8),
        (0.36, 0.4, 108, 6),
        (0.2, 0.22, 138, 4),
    ):
        lit = at - _FALL * radius * (light - 80) / 55
        for lobe in range(count):
            turn = (lobe + luck.random()) * math.tau / count
            spot = lit + QPointF(math.cos(turn), math.sin(turn)) * radius * reach
            _disc(painter, spot, radius * size, green.lighter(light + luck.randrange(12)))
        _disc(painter, lit, radius * reach, green.lighter(light + 4))


def hill(painter: QPainter, feature: Feature, luck: Luck) -> None:
    outline = shape(feature)
    middle = outline.boundingRect().center()
    for spread in (2.6, 1.7, 0.9):
        painter.fillPath(outline.translated(_FALL * spread), faded(_SHADE, 0.12))
    painter.fillPath(outline.translated(_FALL * -0.8), QColor(255, 250, 200, 60))
    for step in range(14):
        size = 1 - step * 0.055
        inner = QTransform.fromTranslate(middle.x(), middle.y()).scale(size, size)
        terrace = inner.translate(-middle.x(), -middle.y()).map(outline)
        painter.fillPath(terrace, QColor(214, 200, 120, 70 if step == 0 else 17))
        if step % 5 == 0:
            painter.strokePath(terrace, pen(QColor(84, 74, 34, 70 if step else 150), 0.06))
    crest = pen(QColor(92, 70, 32, 150), 0.09)
    crest.setDashPattern([5, 4])
    painter.setPen(crest)
    painter.drawPolyline(polygon(feature.crest))


def wood(painter: QPainter, feature: Feature, luck: Luck) -> None:
    outline = shape(feature)
    painter.fillPath(outline, QColor("#4f5c2c"))
    painter.strokePath(outline, pen(QColor("#3a4620"), 0.14))
    for spot in _strewn(outline, 0.8, luck):
        _disc(painter, spot, luck.uniform(0.06, 0.2), QColor(luck.choice(("#6c6a33", "#3d5226"))))
    for spot in _strewn(outline, 1.9, luck):
        _bush(painter, spot, luck.uniform(0.75, 1.1), luck)


def field(painter: QPainter, feature: Feature, luck: Luck) -> None:
    outline = shape(feature)
    painter.fillPath(outline, QColor("#b89a55"))
    painter.strokePath(outline, pen(QColor("#7d6a38"), 0.12))
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    box = outline.boundingRect()
    for row in range(math.ceil(box.height() / 0.5)):
        y = box.top() + 0.25 + row * 0.5
        painter.setPen(pen(QColor("#8f7440"), 0.12))
        painter.drawLine(QLineF(box.left(), y + 0.16, box.right(), y + 0.16))
        for column in range(math.ceil(box.width() / 0.34)):
            at = QPointF(box.left() + column * 0.34, y + luck.uniform(-0.04, 0.04))
            crop = QColor(luck.choice(("#dcc062", "#c9b957", "#a9ac4b")))
            _disc(painter, at, luck.uniform(0.11, 0.17), crop)


def mud(painter: QPainter, feature: Feature, luck: Luck) -> None:
    outline = shape(feature)
    painter.fillPath(outline, QColor("#6e6040"))
    painter.strokePath(outline, pen(QColor("#5b5533"), 0.16))
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    painter.setPen(Qt.PenStyle.NoPen)
    for spot in _strewn(outline, 1.1, luck):
        painter.setBrush(QColor(luck.choice(("#57492f", "#7d8f88", "#7f7f45"))))
        painter.drawEllipse(spot, luck.uniform(0.2, 0.55), luck.uniform(0.1, 0.25))


def ford(painter: QPainter, feature: Feature, luck: Luck) -> None:
    outline = shape(feature)
    painter.fillPath(outline, QColor(205, 198, 160, 170))
    for spot in _strewn(outline, 0.5, luck):
        _disc(painter, spot, luck.uniform(0.05, 0.14), QColor(luck.choice(_STONES)))


def building(painter: QPainter, feature: Feature, luck: Luck) -> None:
    """A house in its yard. The yard is the outline that counts."""
    outline = shape(feature)
    painter.fillPath(outline, QColor("#b5a276"))
    painter.strokePath(outline, pen(QColor("#5e4a2c"), 0.16))
    painter.strokePath(outline, pen(QColor("#e6dcc0"), 0.07))
    corners = tuple((round(x * INCH), round(y * INCH)) for x, y in feature.points)
    middle, across, along = inscribed(Footprint(corners))
    painter.translate(middle.x / INCH, middle.y / INCH)
    painter.rotate((middle.facing + 90 * (along > across)) % 180)
    width, depth = max(across, along) / INCH, min(across, along) / INCH
    tiles = QColor(luck.choice(_ROOFS))
    _roof(painter, QRectF(-0.4 * width, -0.38 * depth, 0.68 * width, 0.46 * depth), tiles)
    _roof(
        painter, QRectF(0.08 * width, 0.16 * depth, 0.33 * width, 0.24 * depth), QColor("#7d6647")
    )
    painter.setPen(pen(INK, 0.03))
    painter.setBrush(QColor("#c27a5a"))
    painter.drawRect(QRectF(-0.33 * width, -0.15 * depth - 0.17, 0.3, 0.34))
    _bush(painter, QPointF(-0.27 * width, 0.29 * depth), 0.12 * depth, luck)


def _roof(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    painter.fillRect(rect.translated(_FALL * 1.5), _SHADE)
    painter.fillRect(rect, colour.darker(118))
    painter.fillRect(rect.adjusted(0, 0, 0, -rect.height() / 2), colour.lighter(122))
    painter.setPen(pen(faded(INK, 0.25), 0.025))
    for course in range(1, 10):
        y = rect.top() + rect.height() * course / 10
        painter.drawLine(QLineF(rect.left(), y, rect.right(), y))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(faded(INK, 0.8), 0.05))
    painter.drawRect(rect)
    painter.drawLine(QLineF(rect.left(), rect.center().y(), rect.right(), rect.center().y()))


def water(painter: QPainter, feature: Feature, luck: Luck) -> None:
    course, width = shape(feature), feature.width or 2
    for colour, part in (("#6d6a3e", 1.14), ("#a59a6c", 1), ("#6f9fa8", 0.82), ("#5a8fa3", 0.5)):
        painter.strokePath(course, pen(QColor(colour), width * part))
    painter.setPen(pen(faded(IVORY, 0.35), 0.04))
    for piece in _along(feature.points, 0.6):
        aside = piece.normalVector().unitVector()
        painter.drawLine(
            piece.translated((aside.p2() - aside.p1()) * luck.uniform(-0.3, 0.3) * width)
        )


def verge(painter: QPainter, feature: Feature, luck: Luck) -> None:
    """Drawn beneath all roads, so that they meet without a seam."""
    painter.strokePath(shape(feature), flat_pen(QColor(104, 92, 48, 170), feature.width + 0.22))


def road(painter: QPainter, feature: Feature, luck: Luck) -> None:
    painter.strokePath(shape(feature), flat_pen("#c4a973", feature.width))


def ruts(painter: QPainter, feature: Feature, luck: Luck) -> None:
    for piece in _along(feature.points, 0.7):
        normal = piece.normalVector().unitVector()
        aside = (normal.p2() - normal.p1()) * feature.width
        for offset in (-0.19, 0.19):
            painter.setPen(flat_pen(QColor(128, 100, 56, luck.randrange(30, 75)), 0.13))
            painter.drawLine(piece.translated(aside * (offset + luck.uniform(-0.008, 0.008))))
        tuft = piece.p1() + aside * luck.choice((-0.5, 0.5))
        _disc(painter, tuft, luck.uniform(0.08, 0.2), QColor(luck.choice(("#7d8c45", "#6d7f3e"))))
        _disc(painter, piece.p2() + aside * luck.uniform(-0.45, 0.45), 0.04, QColor("#e0d0a4"))


def fence(painter: QPainter, feature: Feature, luck: Luck) -> None:
    """Split rails in a zigzag; a high fence is close-boarded."""
    sway = 0.0 if feature.high else 0.17
    rails = []
    for index, piece in enumerate(_along(feature.points, 0.9)):
        normal = piece.normalVector().unitVector()
        aside = (normal.p2() - normal.p1()) * (sway if index % 2 else -sway)
        rail = QLineF(piece.p1() + aside, piece.p2() - aside)
        rails.append(QLineF(rail.pointAt(-0.12), rail.pointAt(1.12)))
    width = 0.26 if feature.high else 0.12
    painter.setPen(pen(_SHADE, width * 1.5))
    painter.drawLines([rail.translated(_FALL * 0.7) for rail in rails])
    for rail in rails:
        for colour, extra in (("#3f2d18", 0.07), (luck.choice(("#b08d5c", "#c4a678")), 0)):
            painter.setPen(pen(QColor(colour), width + extra))
            painter.drawLine(rail)


def wall(painter: QPainter, feature: Feature, luck: Luck) -> None:
    course, width = shape(feature), 0.7 if feature.high else 0.46
    painter.strokePath(course.translated(_FALL * width * 1.6), pen(_SHADE, width))
    painter.strokePath(course, pen(QColor("#55524a"), width))
    painter.setPen(pen(QColor("#4a473f"), 0.025))
    for piece in _along(feature.points, 0.17):
        painter.setBrush(QColor(luck.choice(_STONES)))
        at = piece.center() + QPointF(luck.uniform(-1, 1), luck.uniform(-1, 1)) * width * 0.22
        painter.drawEllipse(at, width * luck.uniform(0.25, 0.42), width * luck.uniform(0.22, 0.34))


def hedge(painter: QPainter, feature: Feature, luck: Luck) -> None:
    for piece in _along(feature.points, 0.42):
        _bush(painter, piece.center(), luck.uniform(0.3, 0.4) * (1.5 if feature.high else 1), luck)


def bridge(painter: QPainter, deck: QLineF, width: float) -> None:
    painter.translate(deck.p1())
    painter.rotate(-deck.angle())
    rect = QRectF(0, -width / 2, deck.length(), width)
    painter.fillRect(rect.adjusted(0, -0.25, 0, 0.25), _SHADE)
    painter.fillRect(rect, QColor("#a5814f"))
    painter.setPen(pen(QColor("#6b4e2a"), 0.035))
    for plank in range(round(rect.width() / 0.28) + 1):
        painter.drawLine(QLineF(plank * 0.28, rect.top(), plank * 0.28, rect.bottom()))
    painter.setPen(pen(QColor("#4d3519"), 0.17))
    painter.drawLine(rect.topLeft(), rect.topRight())
    painter.drawLine(rect.bottomLeft(), rect.bottomRight())


Brush: TypeAlias = Callable[[QPainter, Feature, Luck], None]

GROUND: tuple[tuple[str, Brush], ...] = (
    ("hill", hill),
    ("field", field),
    ("mud", mud),
    ("stream", water),
    ("river", water),
    ("ford", ford),
    ("wood", wood),
    ("road", verge),
    ("road", road),
    ("road", ruts),
)
"""What lies flat, from the bottom up."""
BARRIERS: dict[str, Brush] = {"fence": fence, "wall": wall, "hedge": hedge}
