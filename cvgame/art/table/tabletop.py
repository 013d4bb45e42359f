"""The whole table: a flocked cloth in a wooden frame that is ruled in inches."""

import random
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QRadialGradient,
    QTransform,
)

from cvgame.art.clearing import in_the_clear
from cvgame.art.maps import MapArt
from cvgame.art.palette import INK, IVORY, faded, mixed
from cvgame.art.strokes import inscribe, inscription_width, kept, on_paper, pen
from cvgame.art.table import scenery
from cvgame.boards.table import LINES, Feature, OpenTable
from cvgame.engine.words import say

_FRAME = 2.0
_CLOTH = QColor("#7f9150")
_WOOD = QColor("#5b3d22")
_FLOCK_PIXELS, _FLOCK_INCHES = 256, 8
_PATCH = 5.0
_OVERHANG = 3.0
_NAME = 0.5


@cache
def _flock() -> QImage:
    """Specks of light and dark, to lie over any green."""
    luck = random.Random(1)
    specks = bytes(luck.choices(range(256), k=_FLOCK_PIXELS**2))
    image = QImage(specks, _FLOCK_PIXELS, _FLOCK_PIXELS, QImage.Format.Format_Indexed8)
    dark = [QColor(30, 45, 10, (128 - level) // 3).rgba() for level in range(128)]
    image.setColorTable(dark + [QColor(235, 235, 160, level // 4).rgba() for level in range(128)])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


class TableTop(MapArt):
    def __init__(self, table: OpenTable) -> None:
        self._table = table
        self._cloth = QRectF(0, 0, table.width, table.depth)
        self.bounds = self._cloth.adjusted(-_FRAME, -_FRAME, _FRAME, _FRAME)
        self._roads = [feature for feature in table.features if feature.kind == "road"]
        self._off_roads = QPainterPath()
        self._off_roads.addRect(self.bounds)
        for road in self._roads:
            stroker = QPainterPathStroker(scenery.flat_pen(INK, road.width))
            self._off_roads = self._off_roads.subtracted(stroker.createStroke(scenery.shape(road)))

    def paint(self, painter: QPainter, area: QRectF, scale: float) -> None:
        near = [feature for feature in self._table.features if _reach(feature).intersects(area)]
        with kept(painter):
            painter.setClipRect(self._cloth, Qt.ClipOperation.IntersectClip)
            self._paint_cloth(painter, area)
            for (kind, brush), feature in product(scenery.GROUND, near):
                if feature.kind == kind:
                    _model(painter, feature, brush)
            for deck, width in self._bridges():
                with kept(painter):
                    scenery.bridge(painter, deck, width)
            for feature in near:
                if feature.kind == "building":
                    _model(painter, feature, scenery.building)
                elif feature.kind in scenery.BARRIERS:
                    with kept(painter):
                        if not feature.high:
                            painter.setClipPath(self._off_roads, Qt.ClipOperation.IntersectClip)
                        _model(painter, feature, scenery.BARRIERS[feature.kind])
            for feature in self._table.features:
                _paint_name(painter, feature)
        if not self._cloth.adjusted(0.2, 0.2, -0.2, -0.2).contains(area):
            with kept(painter):
                self._paint_frame(painter)

    def _paint_cloth(self, painter: QPainter, area: QRectF) -> None:
        painter.fillRect(self._cloth, mixed(_CLOTH, IVORY, 0.6) if on_paper(painter) else _CLOTH)
        if on_paper(painter):
            return
        luck = random.Random(self._table.id)
        for _ in range(round(self._table.width * self._table.depth / _PATCH**2 * 1.5)):
            at = QPointF(luck.uniform(0, self._table.width), luck.uniform(0, self._table.depth))
            radius = luck.uniform(0.4, 1.3) * _PATCH
            colour = QColor(luck.choice(("#a5a85c", "#617c3f", "#8f9a4c", "#9a9358")))
            box = QRectF(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius)
            if box.intersects(area):
                fade = QRadialGradient(at, radius)
                fade.setColorAt(0, faded(colour, 0.5))
                fade.setColorAt(1, faded(colour, 0))
                painter.fillRect(box & area.adjusted(-1, -1, 1, 1), fade)
        flock, fineness = QBrush(_flock()), _FLOCK_INCHES / _FLOCK_PIXELS * 2
        flock.setTransform(QTransform.fromScale(fineness, fineness))
        painter.fillRect(self._cloth, flock)

    def _bridges(self) -> Iterator[tuple[QLineF, float]]:
        waters = [each for each in self._table.features if each.kind in ("stream", "river")]
        for road, water in product(self._roads, waters):
            for way, reach in product(_legs(road), _legs(water)):
                kind, at = way.intersects(reach)
                if kind == QLineF.IntersectionType.BoundedIntersection:
                    half = QLineF.fromPolar(water.width / 2 + 0.8, way.angle()).p2()
                    yield QLineF(at - half, at + half), road.width

    def _paint_frame(self, painter: QPainter) -> None:
        frame, cloth = QPainterPath(), self._cloth
        frame.addRect(self.bounds)
        frame.addRect(cloth)
        painter.fillPath(frame, _WOOD)
        for inset, alpha in ((0.25, 40), (0.55, 18), (1.2, 26), (1.7, 14)):
            painter.setPen(pen(QColor(255, 220, 160, alpha), 0.09))
            painter.drawRect(self.bounds.adjusted(inset, inset, -inset, -inset))
        painter.setPen(pen(INK, 0.1))
        painter.drawRect(cloth)
        brass = QColor("#e3c98a")
        painter.setPen(pen(brass, 0.05))
        width, depth = cloth.width(), cloth.height()
        marks = [
            (inch, QPointF(inch, y), QPointF(0, way))
            for inch in range(int(width) + 1)
            for y, way in ((0, -1), (depth, 1))
        ] + [
            (inch, QPointF(x, depth - inch), QPointF(way, 0))
            for inch in range(int(depth) + 1)
            for x, way in ((0, -1), (width, 1))
        ]
        for inch, at, outward in marks:
            painter.drawLine(at + outward * 0.1, at + outward * (0.3 if inch % 6 else 0.55))
            if inch % 6 == 0:
                box = QRectF(0, 0, 1.2, 0.55)
                box.moveCenter(at + outward * 1.2)
                inscribe(painter, box, str(inch), brass)


def _legs(feature: Feature) -> list[QLineF]:
    return [QLineF(QPointF(*a), QPointF(*b)) for a, b in pairwise(feature.points)]


def _reach(feature: Feature) -> QRectF:
    beyond = _OVERHANG + feature.width
    return scenery.shape(feature).boundingRect().adjusted(-beyond, -beyond, beyond, beyond)


def _model(painter: QPainter, feature: Feature, brush: scenery.Brush) -> None:
    with kept(painter):
        brush(painter, feature, random.Random(feature.id))


def _paint_name(painter: QPainter, feature: Feature) -> None:
    """On a slip of card at the feature's foot, clear of an objective in its middle."""
    if not (name := say(feature.name)):
        return
    width = inscription_width(name, _NAME)
    words = QRectF(-width / 2, -_NAME / 2, width, _NAME)
    slip = words.adjusted(-0.3, -0.2, 0.3, 0.24)
    for spot in _name_spots(feature):
        with kept(painter):
            painter.setTransform(spot, combine=True)
            if in_the_clear(painter, [slip]):
                painter.setBrush(faded(IVORY, 0.62))
                painter.drawRoundedRect(slip, 0.15, 0.15)
                inscribe(painter, words, name, faded(INK, 0.85))
                return


def _name_spots(feature: Feature) -> Iterator[QTransform]:
    """The best first; a plan may have covered it."""
    outline = scenery.shape(feature)
    if feature.kind in LINES:
        for share in (0.3, 0.7, 0.15, 0.85, 0.4, 0.6):
            at = outline.pointAtPercent(share)
            spot = QTransform.fromTranslate(at.x(), at.y())
            spot.rotate((90 - outline.angleAtPercent(share)) % 180 - 90)
            yield spot.translate(0, 0 if feature.width else 0.9)
        return
    box = outline.boundingRect()
    drop = -0.2 * box.height() if feature.kind == "hill" else 0.7
    for y in (box.bottom() + drop, box.top() - drop, box.bottom() + 1.6, box.top() - 1.6):
        yield QTransform.fromTranslate(box.center().x(), y)
