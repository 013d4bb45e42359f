"""Does a long reckoning a few milliseconds at a time, between the window's events."""

from collections.abc import Callable
from time import perf_counter
from typing import Any
from weakref import WeakSet

from PySide6.QtCore import QObject, QTimer

from cvgame.engine.work import Work

SLICE = 0.001
"""In seconds, shared by all who are at work, so that a frame still has room."""

_at_work: "WeakSet[Worker]" = WeakSet()


class Worker(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: tuple[Work[Any], Callable[[Any], object]] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, work: Work[Any], then: Callable[[Any], object], after_ms: int = 0) -> None:
        """What was under way is dropped."""
        self._job = (work, then)
        (_at_work.discard if after_ms else _at_work.add)(self)
        self._timer.start(after_ms)

    def stop(self) -> None:
        self._job = None
        self._timer.stop()
        _at_work.discard(self)

    def _go_on(self) -> None:
        job, self._job = self._job, None
        if job is None:
            return
        _at_work.discard(self)
        end = perf_counter() + SLICE / (1 + len(_at_work))
        try:
            next(job[0])
            while perf_counter() < end:
                next(job[0])
        except StopIteration as stop:
            job[1](stop.value)
        else:
            self.start(*job)
