"""A slider over the whole game, ruled into turns."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSlider

from cvgame.art.strokes import pen
from cvgame.engine.words import tr
from cvgame.ui import theme

KNOB = 7
PAGES = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class Timeline(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._turns: Sequence[tuple[int, int]] = ()
        self.setObjectName("timeline")
        self.setAccessibleName(tr("Timeline"))
        self.setToolTip(tr("Drag to look back over the game"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(80, theme.px(28))
        self.setFont(theme.font(12))

    def present(self, value: int, most: int, turns: Sequence[tuple[int, int]]) -> None:
        """`turns` are each turn's number and its first value."""
        self._turns = turns
        self.blockSignals(True)
        self.setMaximum(most)
        self.setValue(value)
        self.blockSignals(False)
        self.update()

    def x_of(self, value: int) -> float:
        part = value / self.maximum() if self.maximum() else 1
        return KNOB + 2 + part * (self.width() - 2 * KNOB - 4)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The page keys step as they do in the rest of the window."""
        if event.key() in PAGES:
            self.setValue(self.value() + PAGES[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            part = (event.position().x() - KNOB - 2) / (self.width() - 2 * KNOB - 4)
            self.setValue(round(part * self.maximum()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A zoom that strays off the map must not leave the present."""

    def paintEvent(self, event: QPaintEvent) -> None:
        y, left, right = self.height() - KNOB - 2.5, KNOB + 2, self.x_of(self.maximum())
        knob = QPointF(self.x_of(self.value()), y)
        colour = QColor(theme.FAINT if self.value() == self.maximum() else theme.RED)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(QColor(theme.RULE), 4))
            painter.drawLine(QLineF(left, y, right, y))
            painter.setPen(pen(colour, 4))
            painter.drawLine(QPointF(left, y), knob)
            painter.setPen(pen(QColor(theme.FAINT), 1))
            free = 0.0
            for number, value in self._turns:
                x = round(self.x_of(value) if value else left) + 0.5
                width = self.fontMetrics().horizontalAdvance(str(number)) + 6
                labelled = free <= x <= self.width() - width
                painter.drawLine(QLineF(x, 3 if labelled else y - 5, x, y))
                if labelled:
                    painter.drawText(QRectF(x + 3, 0, width, y), str(number))
                    free = x + width
            painter.setPen(pen(QColor(theme.INK if self.hasFocus() else theme.CARD), 2))
            painter.setBrush(colour)
            painter.drawEllipse(knob, KNOB, KNOB)
