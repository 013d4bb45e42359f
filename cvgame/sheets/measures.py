"""What makes a picture into a plan: a grid of feet on an open table, zones and keys."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTransform

from cvgame.art.counters import paint_figure
from cvgame.art.palette import INK, IVORY, SIDE_COLOURS, faded
from cvgame.art.picture import forces_cover
from cvgame.art.strokes import kept, pen, square
from cvgame.boards.table import OpenTable
from cvgame.engine.kit import Landmark
from cvgame.engine.view import View
from cvgame.engine.words import say
from cvgame.sheets.text import Line, Style

_FOOT = 12
_KEY = 11.0
_ASIDE = sorted((complex(x, y) * _KEY / 2 for x in range(-4, 5) for y in range(-4, 5)), key=abs)
_ZONE = Style(8, bold=True)


def paint_measures(painter: QPainter, view: View, to_page: QTransform) -> None:
    with kept(painter):
        if isinstance(table := view.rules.board, OpenTable):
            wide, deep = table.width, table.depth
            lines = [QLineF(x, 0, x, deep) for x in range(_FOOT, int(wide), _FOOT)]
            lines += [QLineF(0, deep - y, wide, deep - y) for y in range(_FOOT, int(deep), _FOOT)]
            painter.setPen(pen(faded(INK, 0.35), 0.4))
            painter.drawLines([to_page.map(line) for line in lines])
        spots = label_spots(view, to_page)
        for zone in (landmark for landmark, _ in spots if len(landmark.points) > 1):
            dashed = pen(_colour(zone), 1.1)
            dashed.setStyle(Qt.PenStyle.DashLine)
            painter.setPen(dashed)
            painter.drawRect(_zone(zone, to_page))
        for landmark, spot in spots:
            if len(landmark.points) == 1:
                paint_figure(painter, spot, say(landmark.label), IVORY, INK)
            else:
                painter.fillRect(spot, IVORY)
                name = Line(say(landmark.label), _ZONE._replace(colour=_colour(landmark)))
                name.paint(painter, spot.left() + 3, spot.top() + 0.5)


def label_spots(view: View, to_page: QTransform) -> list[tuple[Landmark, QRectF]]:
    """Each key and zone's name lies as near its own spot as the forces and the others allow."""
    if not (landmarks := view.kit.landmarks()):
        return []
    left, top, right, bottom = view.rules.board.bounds()
    ground = to_page.mapRect(QRectF(left, top, right - left, bottom - top))
    taken, spots = list(map(to_page.mapRect, forces_cover(view))), []
    for landmark in landmarks:
        if len(landmark.points) == 1:
            wanted = square(to_page.map(QPointF(*landmark.points[0])), _KEY)
        else:
            wanted = QRectF(0, 0, Line(say(landmark.label), _ZONE).width + 6, _ZONE.leading + 1)
            wanted.moveBottomRight(_zone(landmark, to_page).bottomRight() - QPointF(1.5, 1.5))
        tries = filter(ground.contains, (wanted.translated(by.real, by.imag) for by in _ASIDE))
        spot = next((each for each in tries if not any(map(each.intersects, taken))), wanted)
        taken.append(spot)
        spots.append((landmark, spot))
    return spots


def _zone(zone: Landmark, to_page: QTransform) -> QRectF:
    one, other = (to_page.map(QPointF(*point)) for point in zone.points)
    return QRectF(one, other)


def _colour(zone: Landmark) -> QColor:
    return SIDE_COLOURS[zone.side] if zone.side else INK
