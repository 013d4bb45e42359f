"""What makes a picture into a plan: a grid of feet on an open table, zones and keys."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTransform

from cvgame.art.counters import paint_figure
from cvgame.art.palette import INK, IVORY, SIDE_COLOURS, faded
from cvgame.art.strokes import kept, pen, square
from cvgame.boards.table import OpenTable
from cvgame.engine.kit import Landmark
from cvgame.engine.view import View
from cvgame.engine.words import say
from cvgame.sheets.text import Line, Style

_FOOT = 12
_KEY = 11.0


def paint_measures(painter: QPainter, view: View, to_page: QTransform) -> None:
    with kept(painter):
        if isinstance(table := view.rules.board, OpenTable):
            wide, deep = table.width, table.depth
            lines = [QLineF(x, 0, x, deep) for x in range(_FOOT, int(wide), _FOOT)]
            lines += [QLineF(0, deep - y, wide, deep - y) for y in range(_FOOT, int(deep), _FOOT)]
            painter.setPen(pen(faded(INK, 0.35), 0.4))
            painter.drawLines([to_page.map(line) for line in lines])
        for landmark in view.kit.landmarks():
            points = [to_page.map(QPointF(*point)) for point in landmark.points]
            if len(points) == 1:
                paint_figure(painter, square(points[0], _KEY), say(landmark.label), IVORY, INK)
            else:
                _paint_zone(painter, QRectF(points[0], points[1]), landmark)


def _paint_zone(painter: QPainter, box: QRectF, zone: Landmark) -> None:
    colour: QColor = SIDE_COLOURS[zone.side] if zone.side else INK
    dashed = pen(colour, 1.1)
    dashed.setStyle(Qt.PenStyle.DashLine)
    painter.setPen(dashed)
    painter.drawRect(box)
    line = Line(say(zone.label), Style(8, bold=True, colour=colour))
    tab = QRectF(0, 0, line.width + 6, line.style.leading + 1)
    tab.moveBottomRight(box.bottomRight() - QPointF(1.5, 1.5))
    painter.fillRect(tab, IVORY)
    line.paint(painter, tab.left() + 3, tab.top() + 0.5)
