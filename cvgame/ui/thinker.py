"""Thinking on another thread, so that the map can be looked at meanwhile."""

import gc
from collections.abc import Callable
from concurrent.futures import Future
from threading import Lock, Thread
from typing import Any

from PySide6.QtCore import QObject, QTimer

POLL_MS = 10

_LOCK = Lock()
_under_way: set[Future[Any]] = set()
"""The thoughts of all thinkers: a sheet may be printed while the computer plays."""


class Thinker(QObject):
    """One thought at a time, since the rules' caches are not made to be shared."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thought: tuple[Future[Any], Callable[[Future[Any]], object]] | None = None
        self._thread: Thread | None = None
        self._poll = QTimer(self, interval=POLL_MS)
        self._poll.timeout.connect(self._collect)

    @property
    def busy(self) -> bool:
        return self._thought is not None

    def think(self, work: Callable[[], object], then: Callable[[Future[Any]], object]) -> None:
        """`then` is called on the window's thread, with the result or the error."""
        self.stop()
        result: Future[Any] = Future()
        self._thought = (result, then)
        # A collection begun on the other thread would destroy widgets there.
        with _LOCK:
            _under_way.add(result)
            gc.disable()
        self._thread = Thread(target=_run, args=(work, result), daemon=True)
        self._thread.start()
        self._poll.start()

    def stop(self) -> None:
        """Wait for the thought under way, and forget it."""
        if self._thread is not None:
            self._thread.join()
        self._thought = self._thread = None
        self._poll.stop()

    def _collect(self) -> None:
        if self._thought is not None and self._thought[0].done():
            result, then = self._thought
            self.stop()
            then(result)


def _run(work: Callable[[], object], result: Future[Any]) -> None:
    try:
        result.set_result(work())
    except Exception as error:
        result.set_exception(error)
    finally:
        with _LOCK:
            _under_way.discard(result)
            if not _under_way:
                gc.enable()
