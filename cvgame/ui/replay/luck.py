"""The dice so far: each side's faces, against what fair dice would show."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QVBoxLayout, QWidget

from cvgame.art.strokes import pen
from cvgame.engine.events import Event
from cvgame.engine.luck import Tally, taken_back, tallies
from cvgame.engine.sides import SIDES
from cvgame.engine.words import say, t, tr
from cvgame.ui import theme
from cvgame.ui.widgets import Button, label

CENTRED = Qt.AlignmentFlag.AlignCenter


class Bars(QWidget):
    def __init__(self, tally: Tally) -> None:
        super().__init__()
        self.tally = tally
        self.setFont(theme.font(14))
        self.setMinimumSize(theme.px(300), theme.px(140))
        self.setAccessibleName(say(tally.title))
        counts = zip(tally.faces, tally.counts, strict=True)
        self.setAccessibleDescription(", ".join(f"{face}: {count}" for face, count in counts))

    def paintEvent(self, event: QPaintEvent) -> None:
        tally, line = self.tally, self.fontMetrics().height() + 2
        pitch, foot = self.width() / len(tally.faces), self.height() - line
        unit = (foot - line) / max(tally.counts)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            dashed = pen(QColor(theme.INK), 1.2)
            dashed.setDashPattern([4, 4])
            for index, (face, count) in enumerate(zip(tally.faces, tally.counts, strict=True)):
                bar = QRectF(
                    (index + 0.18) * pitch, foot - count * unit, pitch * 0.64, count * unit
                )
                painter.fillRect(bar, theme.side_ink(tally.side))
                painter.setPen(QColor(theme.FAINT))
                painter.drawText(QRectF(index * pitch, 0, pitch, line), CENTRED, f"×{count}")
                painter.setPen(QColor(theme.INK))
                painter.drawText(QRectF(index * pitch, foot, pitch, line), CENTRED, str(face))
            painter.setPen(dashed)
            level = foot - tally.expected * unit
            painter.drawLine(QLineF(0, level, self.width(), level))


class Luck(QDialog):
    def __init__(self, parent: QWidget, events: Sequence[Event]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("The dice so far"))
        grid, counted = QGridLayout(), tallies(events)
        grid.setHorizontalSpacing(36)
        kinds = sorted({len(tally.faces) for tally in counted})
        for tally in counted:
            row, column = 3 * kinds.index(len(tally.faces)), SIDES.index(tally.side)
            grid.addWidget(label(tally.title, 19, bold=True), row, column)
            grid.addWidget(Bars(tally), row + 1, column)
            grid.addWidget(label("\n".join(map(say, tally.findings)), 15), row + 2, column)
            grid.setRowStretch(row + 1, 1)
        key = t(
            "Every die that you have seen, before modifiers. The dashed line is what fair dice "
            "lead one to expect."
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 14, 20, 14)
        layout.setSpacing(10)
        layout.addLayout(grid, 1)
        for words in (taken_back(events), key if counted else t("No dice have been rolled yet.")):
            if words:
                layout.addWidget(label(words, 15, role="faint", italic=True))
        layout.addWidget(Button(t("Close"), self.close), 0, Qt.AlignmentFlag.AlignRight)
        if counted:
            self.resize(theme.px(800), theme.px(110 + 230 * len(kinds)))
