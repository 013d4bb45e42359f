"""A card that sums up what was done while the player waited."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from cvgame.engine.chronicle import Summary, highlights
from cvgame.engine.events import log_line
from cvgame.engine.words import Words, say, t, tn, tr
from cvgame.sheets.report_text import figures
from cvgame.ui import theme
from cvgame.ui.widgets import Button, label

WIDTH, MARGIN = 330, 10
MOST_LINES = 4


def lines_of(summary: Summary) -> list[Words]:
    """What matters most, and as room allows the last move of each force."""
    events = [event for event in summary.events if event.kind not in ("turn", "phase")]
    told = highlights(events, MOST_LINES)
    moves = {event.pieces[:1]: event for event in events if event.kind == "move"}
    told += list(moves.values())[: MOST_LINES - len(told)]
    told = sorted(told, key=events.index) or events[:MOST_LINES]
    lines: list[Words] = [f"{theme.SIDE_MARKS[event.side]} {log_line(event)}" for event in told]
    if more := len(events) - len(told):
        lines.append(tn("The log has {n} more line.", "The log has {n} more lines.", more))
    return lines


class SummaryCard(QFrame):
    """It goes at the first touch of the map, so it is never in the way."""

    def __init__(self, canvas: QWidget, watch: Callable[[], object]) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self.setObjectName("summary")
        self.setProperty("role", "card")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.title = label("", 18, role="heading", bold=True)
        self.figures = label("", 15, bold=True)
        self.lines = label("", 15)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(Button(t("Watch it"), watch, name="watch"))
        buttons.addWidget(Button(t("Close"), self.hide, key=tr("Esc"), name="close-summary"))
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(12, 8, 10, 8)
        self._layout.setSpacing(4)
        for words in (self.title, self.figures, self.lines):
            self._layout.addWidget(words)
        self._layout.addLayout(buttons)
        canvas.installEventFilter(self)
        self.hide()

    @property
    def remaining_ms(self) -> int:
        """Until it goes by itself; 0 if it never will."""
        return max(0, self._timer.remainingTime()) if self.isVisible() else 0

    def present(self, title: Words, summary: Summary, passing_ms: int = 0) -> None:
        """With `passing_ms`, it goes by itself."""
        self.title.setText(say(title))
        self.figures.setText("\n".join(map(say, figures(summary))))
        self.figures.setVisible(bool(self.figures.text()))
        self.lines.setText("\n".join(map(say, lines_of(summary))))
        self._timer.stop()
        if passing_ms:
            self._timer.start(passing_ms)
        self.show()
        self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self.hide()
        elif event.type() == QEvent.Type.Resize and not self.isHidden():
            self._arrange()
        return False

    def _arrange(self) -> None:
        width = theme.px(WIDTH)
        self._layout.invalidate()
        height = min(self._layout.totalHeightForWidth(width), self._canvas.height() - 2 * MARGIN)
        self.setGeometry(self._canvas.width() - width - MARGIN, MARGIN, width, height)
