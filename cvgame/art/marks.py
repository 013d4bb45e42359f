"""A side's mark, for wherever colour alone would tell the sides apart."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from cvgame.art.palette import IVORY, SIDE_COLOURS
from cvgame.art.strokes import kept, pen, square
from cvgame.engine.sides import UNION, Side


def paint_mark(
    painter: QPainter,
    at: QPointF,
    radius: float,
    side: Side,
    rim: QColor = IVORY,
    *,
    on_dark: bool = False,
) -> None:
    """The Union's is a solid square, and the Confederacy's a hollow diamond."""
    with kept(painter):
        painter.setPen(pen(rim, radius * 0.35))
        painter.setBrush(IVORY if on_dark and side == UNION else SIDE_COLOURS[side])
        if side == UNION:
            painter.drawRect(square(at, radius * 2))
            return
        corners = [QPointF(x, y) * radius for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))]
        painter.drawPolygon([at + corner * 1.6 for corner in corners])
        painter.setPen(pen(IVORY, radius * 0.1))
        painter.setBrush(IVORY)
        painter.drawPolygon([at + corner * 0.65 for corner in corners])
