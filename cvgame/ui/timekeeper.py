"""A limit of real time, counted down beside the date."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QLabel

from cvgame.engine.scene import Clock
from cvgame.engine.words import say, tr
from cvgame.ui.sitting import Sitting


class Timekeeper(QObject):
    def __init__(self, sitting: Sitting, line: QLabel) -> None:
        super().__init__(line)
        self._sitting, self._line = sitting, line
        self._clock: Clock | None = None
        self._timer = QTimer(self, interval=1000)
        self._timer.timeout.connect(self.tick)

    def present(self, clock: Clock) -> None:
        self._clock = clock
        if not clock.minutes or self._sitting.view.verdict:
            self._timer.stop()
            return
        if not self._timer.isActive():
            self._timer.start()
        if not self._show(clock):
            # The question that hears it may be answered before the next tick.
            QTimer.singleShot(0, self, self._sitting.call_time)

    def tick(self) -> None:
        if self._clock is not None and not self._sitting.paused:
            self._sitting.match.seconds += 1
            if not self._show(self._clock):
                self._sitting.call_time()

    def _show(self, clock: Clock) -> int:
        left = max(0, clock.minutes * 60 - self._sitting.match.seconds)
        time = tr("{time} left", time=f"{left // 60}:{left % 60:02}")
        self._line.setText(" · ".join(filter(None, (say(clock.date), time))))
        return left
