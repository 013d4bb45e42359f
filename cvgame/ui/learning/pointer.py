"""The coach's ring round a button, a card or a place. It takes no click."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from cvgame.ui import theme
from cvgame.ui.board.lights import pen

RIM = 6
ARROW = 40
FOLLOW_MS = 60
COLOUR = "#12b5a8"
"""Nothing else on the map or the bar has it."""
SHAPE = ((0, 0), (21, 5), (15, 11), (30, 26), (26, 30), (11, 15), (5, 21))


class Pointer(QWidget):
    def __init__(self, parent: QWidget, canvas: QWidget) -> None:
        super().__init__(parent)
        self._canvas = canvas
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.target: QRect | None = None
        """What is ringed, in the parent's pixels."""
        self._find: Callable[[], QRect | None] = lambda: None
        self._timer = QTimer(self, interval=FOLLOW_MS)  # The map pans, and buttons are made anew.
        self._timer.timeout.connect(self.follow)
        self.hide()

    def aim(self, find: Callable[[], QRect | None] | None) -> None:
        self._find = find or (lambda: None)
        (self._timer.start if find else self._timer.stop)()
        self.follow()

    def follow(self) -> None:
        target = self._find()
        if target != self.target:
            self.target = target
            self.setVisible(target is not None)
            if target is not None:
                self.setGeometry(target.adjusted(-RIM, -RIM, ARROW, ARROW))
                self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        ring = QRectF(self.rect()).adjusted(3, 3, 3 - ARROW, 3 - ARROW)
        tip = ring.bottomRight() + QPointF(1, 1)
        middle = self.mapToGlobal(ring.center().toPoint())
        on_map = self._canvas.rect().contains(self._canvas.mapFromGlobal(middle))
        with QPainter(self) as painter:
            if on_map:
                corner = self.mapFromGlobal(self._canvas.mapToGlobal(QPoint()))
                painter.setClipRect(QRect(corner, self._canvas.size()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, width in ((theme.MAP.INK, 6), (COLOUR, 3.5)):
                painter.setPen(pen(colour, width))
                painter.drawRoundedRect(ring, 7, 7)
            # Off the map, an arrow would lie over somebody's words.
            if not on_map:
                return
            painter.setPen(pen(theme.MAP.INK, 1.5))
            painter.setBrush(QColor(COLOUR))
            painter.drawPolygon(QPolygonF([tip + QPointF(x, y) for x, y in SHAPE]))
