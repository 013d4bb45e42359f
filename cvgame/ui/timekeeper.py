"""A limit of real time, counted down beside the date."""

from PySide6.QtCore import QObject, QTime, QTimer
from PySide6.QtWidgets import QLabel

from cvgame.engine.scene import Clock
from cvgame.engine.words import say, tr
from cvgame.ui.sitting import Sitting

DAY_S = 24 * 3600
JUST_PAST_S = 6 * 3600
"""A time of day that is longer ago than this is tomorrow's."""


def now() -> QTime:
    return QTime.currentTime()


def seconds_until(hour: str) -> int:
    left = now().secsTo(QTime.fromString(hour, "HH:mm")) % DAY_S
    return 0 if left >= DAY_S - JUST_PAST_S else left


class Timekeeper(QObject):
    def __init__(self, sitting: Sitting, line: QLabel) -> None:
        super().__init__(line)
        self._sitting, self._line = sitting, line
        self._clock: Clock | None = None
        self._timer = QTimer(self, interval=1000)
        self._timer.timeout.connect(self.tick)

    def present(self, clock: Clock) -> None:
        self._clock = clock
        if not (clock.minutes or clock.until) or self._sitting.view.verdict:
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
        limits = [clock.minutes * 60 - self._sitting.match.seconds] if clock.minutes else []
        left = max(0, min(limits + ([seconds_until(clock.until)] if clock.until else [])))
        shape = "H:mm:ss" if left >= 3600 else "m:ss"
        time = tr("{time} left", time=QTime(0, 0).addSecs(left).toString(shape))
        self._line.setText(" · ".join(filter(None, (say(clock.date), time))))
        return left
