"""The sheet's margin: its border, and under the map the title, legend, compass and scale."""

import cmath
import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from cvgame.art.clearing import in_the_clear
from cvgame.art.maps.curves import polyline, qpoint
from cvgame.art.maps.legend import paint_legend
from cvgame.art.maps.lettering import Face, prose, write
from cvgame.art.maps.style import BRICK, INK, MARGIN, SEPIA
from cvgame.art.strokes import kept, pen
from cvgame.boards.hexboard import HexBoard
from cvgame.engine.words import say, tr
from cvgame.engine.work import Work

_BORDER = 1.15
_FOOT = 4.7
_FOOT_WIDTH = 33.5
"""The foot is drawn for a map so wide, and scaled to the map's own width."""
_KM_PER_MILE = 1.609344


class Frame:
    def __init__(self, board: HexBoard, ground: QRectF) -> None:
        self._board = board
        self._ground = ground
        self._zoom = ground.width() / _FOOT_WIDTH
        self._foot = QRectF(
            ground.left(), ground.bottom() + 0.62, ground.width(), _FOOT * self._zoom
        )
        self.bounds = (ground | self._foot).adjusted(-_BORDER, -_BORDER, _BORDER, _BORDER - 0.3)

    def paint(self, painter: QPainter, area: QRectF, scale: float) -> Work[None]:
        if not self._ground.adjusted(0.1, 0.1, -0.1, -0.1).contains(area):
            yield from self._margin(painter, area, scale)
        near = area.adjusted(-3, -3, 3, 3)
        for leaving in self._board.art.get("exits", ()):
            if near.contains(at := QPointF(*self._board.centre(leaving["hex"]))):
                self._exit(painter, leaving["to"], at)

    def _margin(self, painter: QPainter, area: QRectF, scale: float) -> Work[None]:
        margin = QPainterPath()
        margin.addRect(self.bounds)
        margin.addRect(self._ground)
        painter.fillPath(margin, MARGIN)
        self._border(painter)
        yield
        if area.bottom() > self._foot.top() and in_the_clear(painter, [self._foot]):
            with kept(painter):
                painter.translate(self._foot.topLeft())
                painter.scale(self._zoom, self._zoom)
                box = QRectF(0.3, 0.2, 8.6, 4.3)
                yield from paint_legend(painter, self._board, box, scale * self._zoom)
                yield from self._cartouche(painter, QRectF(9.25, 0.2, 15, 4.3))
                self._compass(painter, 26.2 + 2.6j)
                yield
                self._scale_bar(painter, 30.7 + 2.3j)

    def _border(self, painter: QPainter) -> None:
        """A chequered neat line, and a thick and a thin rule round the whole sheet."""
        inner = self._ground
        for grown, width in ((0, 0.025), (0.13, 0.025)):
            _rule(painter, inner.adjusted(-grown, -grown, grown, grown), width)
        for length, across in ((inner.width(), True), (inner.height(), False)):
            count = round(length) | 1
            size = length / count
            for at in (n * size for n in range(0, count, 2)):
                if across:
                    for y in (inner.top() - 0.13, inner.bottom()):
                        painter.fillRect(QRectF(inner.left() + at, y, size, 0.13), SEPIA)
                else:
                    for x in (inner.left() - 0.13, inner.right()):
                        painter.fillRect(QRectF(x, inner.top() + at, 0.13, size), SEPIA)
        for inset, width in ((0.42, 0.085), (0.56, 0.02)):
            _rule(painter, self.bounds.adjusted(inset, inset, -inset, -inset), width)

    def _exit(self, painter: QPainter, to: str, at: QPointF) -> None:
        rim = self._ground.adjusted(-0.35, -0.35, 0.35, 0.35)
        sides = (
            (QPointF(rim.left(), at.y()), -90),
            (QPointF(rim.right(), at.y()), 90),
            (QPointF(at.x(), rim.top()), 0),
            (QPointF(at.x(), rim.bottom()), 0),
        )
        where, turn = min(sides, key=lambda side: (side[0] - at).manhattanLength())
        if (gap := (where - at).manhattanLength()) > 2:  # where joined sheets leave a corner blank
            where = at + (where - at) / gap
        with kept(painter):
            painter.translate(where)
            painter.rotate(turn)
            write(painter, tr("to {place}", place=to), Face(0.3, SEPIA, italic=True), 0)

    def _cartouche(self, painter: QPainter, box: QRectF) -> Work[None]:
        for inset, width in ((0, 0.06), (0.12, 0.018)):
            tablet = _tablet(box.adjusted(inset, inset, -inset, -inset), 0.42)
            painter.fillPath(tablet, MARGIN.lighter(104))
            painter.strokePath(tablet, pen(INK, width))
        x, room = box.center().x(), box.width() - 1.5
        lines = (
            (tr("A map of").upper(), Face(0.36, SEPIA, spacing=0.35), 0.68),
            (say(self._board.title).upper(), Face(1.05, INK, bold=True, spacing=0.07), 1.48),
            (prose(self._board.art.get("subtitle", "")), Face(0.6, BRICK, italic=True), 2.4),
        )
        for text, face, y in lines:
            write(painter, text, face, complex(x, box.top() + y), room)
            yield
        middle = complex(x, box.top() + 3.02)
        for way in (1, -1):
            swell = (0.2 * way, 0.6 * way + 0.028j, 3.6 * way, 0.6 * way - 0.028j)
            painter.fillPath(polyline(middle + point for point in swell), INK)
        painter.fillPath(polyline(middle + point for point in (0.12, 0.09j, -0.12, -0.09j)), BRICK)
        words = say(self._board.provenance.note).split()
        half = (len(words) + 1) // 2
        for n, part in enumerate((words[:half], words[half:])):
            at = complex(x, box.top() + 3.42 + 0.33 * n)
            write(painter, " ".join(part), Face(0.29, SEPIA), at, room)
            yield

    def _compass(self, painter: QPainter, centre: complex) -> None:
        north = cmath.rect(1, math.radians(self._board.art.get("north", 0) - 90))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for radius, width in ((0.98, 0.03), (0.86, 0.012), (0.5, 0.012)):
            painter.setPen(pen(SEPIA, width))
            painter.drawEllipse(qpoint(centre), radius, radius)
        for way in (north * cmath.rect(1, n * math.pi / 16) for n in range(32)):
            painter.drawLine(qpoint(centre + 0.86 * way), qpoint(centre + 0.98 * way))
        for eighth in (1, 3, 5, 7, 2, 4, 6, 0):
            way = north * cmath.rect(1, eighth * math.pi / 4)
            length, girth = (0.84, 0.13) if eighth % 2 else (1.42, 0.19)
            for side, colour in ((1j, INK if eighth else BRICK), (-1j, MARGIN.lighter(104))):
                half = polyline(centre + way * p for p in (0, length, girth * (1 + side), 0))
                painter.fillPath(half, colour)
                painter.strokePath(half, pen(INK, 0.014))
        write(painter, tr("N"), Face(0.52, bold=True), centre + 1.75 * north)

    def _scale_bar(self, painter: QPainter, centre: complex) -> None:
        if not (km := self._board.art.get("km_per_hex")):
            return
        mile = _KM_PER_MILE / km / self._zoom
        miles = max(
            (n for n in (0.5, 1, 2, 5, 15, 25, 50, 100, 250) if n * mile < 4.8), default=0.25
        )
        left, part = centre.real - miles * mile / 2, miles * mile / 5
        write(painter, tr("Scale of miles").upper(), Face(0.32, spacing=0.15), centre - 0.9j, 4.8)
        painter.setPen(pen(INK, 0.016))
        for n in range(5):
            painter.setBrush(MARGIN if n % 2 else INK)
            painter.drawRect(QRectF(left + n * part, centre.imag, part, 0.12))
        for n in range(0, 6, 1 if miles % 5 == 0 else 5):
            write(
                painter,
                f"{n * miles / 5:g}",
                Face(0.3),
                complex(left + n * part, centre.imag - 0.24),
            )
        size = tr(
            "One hex is {miles} miles, or {km} km", miles=f"{km / _KM_PER_MILE:.2g}", km=f"{km:.2g}"
        )
        write(painter, size, Face(0.32, SEPIA, italic=True), centre + 0.65j, 4.8)


def _rule(painter: QPainter, box: QRectF, width: float) -> None:
    painter.setPen(QPen(INK, width, j=Qt.PenJoinStyle.MiterJoin))
    painter.drawRect(box)


def _tablet(box: QRectF, bite: float) -> QPainterPath:
    """A rectangle with a quarter circle bitten out of each corner."""
    path = QPainterPath(box.topLeft() + QPointF(0, bite))
    corners = (box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft())
    for n, corner in enumerate(corners):
        path.arcTo(corner.x() - bite, corner.y() - bite, 2 * bite, 2 * bite, 270 - 90 * n, 90)
    path.closeSubpath()
    return path
