"""Lays sheets out and paints them on another thread, one job at a time."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from PySide6.QtCore import QCoreApplication, QMarginsF, QObject, Signal
from PySide6.QtGui import QImage, QPageLayout
from PySide6.QtPrintSupport import QPrinter

from cvgame.content.faults import ContentError, Fault
from cvgame.engine.view import View
from cvgame.engine.words import t
from cvgame.sheets.printing import COUNTER_SIZES, Booklet
from cvgame.ui.thinker import Thinker

_Job: TypeAlias = tuple[Callable[[], object], Callable[[Any], object]]


class Order(NamedTuple):
    view: View
    sheet: str
    paper: str
    counter: str


class Proof(NamedTuple):
    order: Order
    booklet: Booklet
    page: int
    picture: QImage


class Stopped(Exception):
    """The player gave the job up."""


class Press(QObject):
    failed = Signal(str)
    idle = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thinker = Thinker(self)
        self._jobs: deque[_Job] = deque()
        self._proof: _Job | None = None
        self._booklet = lru_cache(maxsize=4)(lambda order: Booklet.named(*order))
        self._stopping = False
        self.progress = 0, 0
        """The pages done, and the pages in all, of the sheet that is being written or printed."""
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._finish)

    @property
    def busy(self) -> bool:
        return self._thinker.busy

    def proof(self, order: Order, page: int, pixels: int, then: Callable[[Proof], object]) -> None:
        """It takes the place of any proof that has not been begun."""

        def work() -> Proof:
            booklet = self._booklet(order)
            index = min(page, len(booklet) - 1)
            return Proof(order, booklet, index, booklet.picture(index, pixels))

        self._proof = work, then
        self._next()

    def write(self, order: Order, path: Path, then: Callable[[], object]) -> None:
        def work() -> None:
            booklet = self._booklet(order)
            booklet.write(path, self._counted(range(len(booklet))))

        self._add(work, then)

    def print(self, order: Order, printer: QPrinter, then: Callable[[], object]) -> None:
        self._add(partial(self._print, order, printer), then)

    def stop(self) -> None:
        """Give up all jobs; the one under way ends with its page."""
        self._jobs.clear()
        self._proof, self._stopping = None, self.busy

    def _print(self, order: Order, printer: QPrinter) -> None:
        """On the paper that the printer has been given, which may not be the preview's."""
        booklet, paper = self._booklet(order), printer.pageLayout().pageSize()
        if not paper.isEquivalentTo(booklet.paper):
            if booklet.sheet.room:
                cause = t("the printer has no paper of the poster’s size; save it as a PDF")
                raise ContentError(Fault(cause))
            booklet = Booklet(order.view, booklet.sheet, paper, COUNTER_SIZES[order.counter])
        printer.setPageOrientation(QPageLayout.Orientation.Portrait)
        printer.setFullPage(True)
        printer.setPageMargins(QMarginsF())
        ranges = printer.pageRanges()
        pages = [n for n in range(len(booklet)) if ranges.isEmpty() or ranges.contains(n + 1)]
        if not pages:
            raise ContentError(Fault(t("the sheet has no such pages")))
        if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
            pages.reverse()
        copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
        booklet.print(printer, self._counted(pages * copies, printer.abort))

    def _counted(
        self, pages: Iterable[int], abort: Callable[[], object] = lambda: None
    ) -> Iterator[int]:
        listed = list(pages)
        for done, page in enumerate(listed):
            if self._stopping:
                abort()
                raise Stopped
            self.progress = done, len(listed)
            yield page

    def _add(self, work: Callable[[], object], then: Callable[[], object]) -> None:
        self.progress = 0, 0
        self._jobs.append((work, lambda _: then()))
        self._next()

    def _next(self) -> None:
        if self.busy:
            return
        if self._jobs:
            work, then = self._jobs.popleft()
        elif self._proof:
            (work, then), self._proof = self._proof, None
        else:
            self.idle.emit()
            return
        self._thinker.think(work, partial(self._done, then))

    def _done(self, then: Callable[[Any], object], result: Future[Any]) -> None:
        stopped, self._stopping = self._stopping, False
        try:
            if not stopped:
                then(result.result())
        except ContentError as error:
            self.failed.emit(str(error))
        finally:
            self._next()

    def _finish(self) -> None:
        self.stop()
        self._thinker.stop()
