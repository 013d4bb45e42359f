"""The overlays, painted: washes and lines beneath the counters, and crosses over them."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from cvgame.engine.board import Board
from cvgame.engine.scene import Drawing, Overlay, Trace
from cvgame.engine.sides import CONFEDERATE
from cvgame.ui import theme
from cvgame.ui.board.lights import Lamp, centre, pen

NEUTRAL = QColor("#1d6b3c")


def colour_of(overlay: Overlay) -> QColor:
    return theme.side_colour(overlay.side) if overlay.side else QColor(NEUTRAL)


class Draughtsman:
    """Draws for one frame. The painter is in logical pixels."""

    def __init__(self, painter: QPainter, board: Board, transform: QTransform, lamp: Lamp) -> None:
        self._painter, self._board, self._transform = painter, board, transform
        self._lamp = lamp

    def ground(self, overlay: Overlay, drawing: Drawing) -> None:
        colour, dashed = colour_of(overlay), overlay.side == CONFEDERATE
        wash = QColor(colour)
        wash.setAlpha(48 if overlay.side else 90)
        self._lamp.tint(drawing.places, wash, colour, 2.5 if overlay.side else 4, dashed=dashed)
        self._lamp.figures(drawing.places, colour, -0.3)
        area = QPainterPath()
        for outline in drawing.areas:
            area.addPolygon(QPolygonF([QPointF(*point) for point in outline]))
        area = self._transform.map(area)
        self._painter.fillPath(area, wash)
        rim = pen(colour, 2.5)
        rim.setStyle(Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine)
        self._painter.strokePath(area, rim)
        traces = [trace for trace in drawing.traces if len(trace.places) > 1]
        self._painter.setPen(pen(theme.MAP.CARD, 5))
        for trace in traces:
            self._painter.drawPolyline([self._at(place) for place in trace.places])
        for trace in traces:
            self._trace(trace, colour)

    def crosses(self, drawing: Drawing) -> None:
        arm = max(6.0, min(12.0, self._transform.m11() * 0.2))
        for at in (self._at(trace.cut) for trace in drawing.traces if trace.cut):
            for colour, width in ((theme.MAP.CARD, 8), ("#c4160c", 4)):
                self._painter.setPen(pen(colour, width))
                for slant in (QPointF(arm, arm), QPointF(arm, -arm)):
                    self._painter.drawLine(at - slant, at + slant)

    def _trace(self, trace: Trace, colour: QColor) -> None:
        """Solid as far as it runs, and dotted beyond a cut."""
        painter, points = self._painter, [self._at(place) for place in trace.places]
        end = trace.places.index(trace.cut) if trace.cut else len(points) - 1
        painter.setPen(pen(colour, 2.8))
        painter.drawPolyline(points[: end + 1])
        beyond = pen(colour, 2.5)
        beyond.setStyle(Qt.PenStyle.DotLine)
        painter.setPen(beyond)
        painter.drawPolyline(points[end:])
        if not trace.cut:
            self._arrowhead(QLineF(points[-2], points[-1]), colour)

    def _arrowhead(self, leg: QLineF, colour: QColor) -> None:
        """Short of the end, where a counter would hide it."""
        tip = leg.pointAt(max(0.45, 1 - 34 / max(1, leg.length())))
        barbs = (tip + QLineF.fromPolar(15, leg.angle() + turn).p2() for turn in (152, -152))
        self._painter.setPen(pen(theme.MAP.CARD, 1.2))
        self._painter.setBrush(colour)
        self._painter.drawPolygon([tip, *barbs])

    def _at(self, place: str) -> QPointF:
        return self._transform.map(centre(self._board, place))
