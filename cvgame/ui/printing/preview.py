"""The print dialog: what to print, each page as it will look, and where to send it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QPixmap, QResizeEvent, QShortcut
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from cvgame.engine.view import View
from cvgame.engine.words import Words, say, t, tr, trn
from cvgame.sheets.printing import COUNTER_SIZES, SHEETS
from cvgame.ui import dialogs, theme
from cvgame.ui.printing.press import Order, Press, Proof
from cvgame.ui.widgets import Button, chooser, label

PAPER_NAMES = {"a4": t("A4"), "letter": t("Letter")}
_CLOSE_UP = 1700
_ADVICE = {
    "setup": t("All that is needed to lay the game out."),
    "roster": t("Tracks and records, to keep in pencil."),
    "map": t("Print at actual size, on one side, with the same counter size as the counters."),
    "poster": t("One large page, for a plotter or a print shop."),
    "counters": t("Print at actual size, on both sides, turning on the long edge."),
    "charts": t("The sequence of play, and the tables that the rules use."),
}


class PrintPreview(QDialog):
    """`views` are the positions on offer, each with its name. `name` suggests a sheet's file."""

    written = Signal(Path)
    sent = Signal()
    paper_chosen = Signal(str)

    def __init__(
        self,
        parent: QWidget,
        views: Sequence[tuple[Words, View]],
        first: Order,
        name: Callable[[View, str], Path],
    ) -> None:
        super().__init__(parent)
        self._views, self._name = [view for _, view in views], name
        self.proof: Proof | None = None
        self._sending = self._closed = False
        self._press = Press(self)
        self.setWindowTitle(tr("Print"))
        sizes = {size: t("{size} inch", size=size) for size in COUNTER_SIZES}
        positions = {str(index): words for index, (words, _) in enumerate(views)}
        self.sheets = _choice(t("Sheet"), {k: s.title for k, s in SHEETS.items()}, first.sheet)
        self.positions = _choice(t("Position"), positions, str(self._views.index(first.view)))
        self.papers = _choice(t("Paper"), PAPER_NAMES, first.paper)
        self.counters = _choice(t("Counter size"), sizes, first.counter)
        self.advice, self.status = label("", 15, role="faint", italic=True), label("", 15)
        self.pages = QSpinBox(minimum=1, maximum=1)
        self.pages.setKeyboardTracking(False)
        self.pages.setAccessibleName(tr("Page"))
        self._total = label(wrap=False)
        self.close_up = QCheckBox(tr("Close up"))
        self.close_up.setAccessibleName(tr("Close up"))
        self.page = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._desk = QScrollArea(widgetResizable=True)
        self._desk.setAccessibleName(tr("Page preview"))
        self._desk.setWidget(self.page)
        self.page.setStyleSheet(f"QLabel {{ background: {theme.SHADE}; }}")
        self._to_printer = Button(t("Print…"), self._choose_printer, role="main", name="printer")
        self._to_file = Button(t("Save as PDF…"), self._choose_file, name="pdf")
        self._back = Button(t("Previous"), self.pages.stepDown, name="previous")
        self._on = Button(t("Next"), self.pages.stepUp, name="next")
        self._ticker, self._resized = QTimer(self, interval=100), QTimer(self, interval=150)
        self._resized.setSingleShot(True)
        self._lay_out()
        self._connect()
        self.resize(min(parent.width() - 40, theme.px(960)), parent.height() - 30)
        self._change()

    @property
    def order(self) -> Order:
        view = self._views[self.positions.currentIndex()]
        return Order(
            view, *(box.currentData() for box in (self.sheets, self.papers, self.counters))
        )

    def _lay_out(self) -> None:
        options = QVBoxLayout()
        options.setSpacing(6)
        for box in (self.sheets, self.positions, self.papers, self.counters):
            options.addWidget(label(box.accessibleName(), 15, bold=True))
            options.addWidget(box)
            options.addSpacing(6)
        options.addWidget(self.advice)
        options.addStretch()
        for widget in (self.status, self._to_printer, self._to_file):
            options.addWidget(widget)
        options.addWidget(Button(t("Close"), self.reject, name="close"))
        turning = QHBoxLayout()
        for control in (self._back, self.pages, self._total, self._on):
            turning.addWidget(control)
        turning.addStretch()
        turning.addWidget(self.close_up)
        pages = QVBoxLayout()
        pages.addWidget(self._desk, 1)
        pages.addLayout(turning)
        whole = QHBoxLayout(self)
        whole.setSpacing(14)
        whole.addLayout(options, 1)
        whole.addLayout(pages, 2)

    def _connect(self) -> None:
        for box in (self.sheets, self.positions, self.papers, self.counters):
            box.currentIndexChanged.connect(self._change)
        self.papers.currentIndexChanged.connect(lambda: self.paper_chosen.emit(self.order.paper))
        for signal in (self.pages.valueChanged, self.close_up.toggled, self._resized.timeout):
            signal.connect(self._ask)
        QShortcut(QKeySequence("PgUp"), self, self.pages.stepDown)
        QShortcut(QKeySequence("PgDown"), self, self.pages.stepUp)
        self._ticker.timeout.connect(self._count)
        self._press.failed.connect(self._fail)
        self._press.idle.connect(self._tidy)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._resized.start()

    def done(self, result: int) -> None:
        """A page under way is finished out of sight, rather than waited for."""
        self._closed = True
        self._resized.stop()
        self._press.stop()
        super().done(result)
        self._tidy()

    def _tidy(self) -> None:
        if self._closed and not self._press.busy:
            self.deleteLater()

    def _change(self) -> None:
        sheet = self.sheets.currentData()
        self.advice.setText(say(_ADVICE.get(sheet, "")))
        if self.proof is not None and self.proof.order.sheet != sheet:
            with QSignalBlocker(self.pages):
                self.pages.setValue(1)
        self._enable()
        self._ask()

    def _enable(self) -> None:
        sheet, free = SHEETS[self.sheets.currentData()], not self._sending
        for widget, wanted in (
            (self.sheets, True),
            (self.positions, len(self._views) > 1),
            (self.papers, sheet.room is None),
            (self.counters, sheet.to_scale),
            (self._to_file, True),
            (self._to_printer, self.proof is not None and self.proof.order == self.order),
            (self._back, self.pages.value() > 1),
            (self._on, self.pages.value() < self.pages.maximum()),
        ):
            widget.setEnabled(free and wanted)

    def _ask(self) -> None:
        if self._closed or self._sending or not self.isVisible():
            return
        self.status.setText(tr("Drawing the page…"))
        room = self._desk.size()
        longest = _CLOSE_UP if self.close_up.isChecked() else max(room.width(), room.height())
        pixels = round(longest * self.devicePixelRatioF())
        self._press.proof(self.order, self.pages.value() - 1, pixels, self._show)

    def _show(self, proof: Proof) -> None:
        if proof.order != self.order:
            return
        self.proof, count = proof, len(proof.booklet)
        with QSignalBlocker(self.pages):
            self.pages.setMaximum(count)
        self._total.setText(tr("of {pages}", pages=count))
        picture, ratio = proof.picture, self.devicePixelRatioF()
        if not self.close_up.isChecked():
            room = self._desk.maximumViewportSize() * (0.97 * ratio)
            smooth = Qt.TransformationMode.SmoothTransformation
            picture = picture.scaled(room, Qt.AspectRatioMode.KeepAspectRatio, smooth)
        picture.setDevicePixelRatio(ratio)
        self.page.setPixmap(QPixmap.fromImage(picture))
        size = proof.booklet.paper.size(proof.booklet.paper.Unit.Millimeter)
        if not self._sending:
            self.status.setText(
                trn(
                    "{n} page of {width} by {height} mm",
                    "{n} pages of {width} by {height} mm",
                    count,
                    width=round(size.width()),
                    height=round(size.height()),
                )
            )
        self._enable()

    def _choose_file(self) -> None:
        order = self.order
        name = self._name(order.view, f"-{order.sheet}.pdf")
        dialogs.choose_file(
            self, t("Print to a PDF file"), "PDF (*.pdf)", name, self._write, saving=True
        )

    def _write(self, path: Path) -> None:
        self._press.write(self.order, path, partial(self._end, partial(self.written.emit, path)))
        self._begin()

    def _choose_printer(self) -> None:
        assert self.proof is not None
        booklet, printer = self.proof.booklet, QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(booklet.title)
        printer.setPageSize(booklet.paper)
        sides = QPrinter.DuplexMode
        printer.setDuplex(sides.DuplexLongSide if booklet.sheet.two_sided else sides.DuplexNone)
        dialog = QPrintDialog(printer, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setMinMax(1, len(booklet))
        dialog.finished.connect(lambda accepted: self.send(printer) if accepted else None)
        QDialog.open(dialog)  # its own `open` insists on a slot

    def send(self, printer: QPrinter) -> None:
        self._press.print(self.order, printer, partial(self._end, self.sent.emit))
        self._begin()

    def _begin(self) -> None:
        self._sending = True
        self._ticker.start()
        self._count()
        self._enable()

    def _count(self) -> None:
        done, pages = self._press.progress
        counted = tr("Printing page {number} of {pages}…", number=done + 1, pages=pages)
        self.status.setText(counted if pages else tr("Printing…"))

    def _end(self, tell: Callable[[], object]) -> None:
        self.accept()
        tell()

    def _fail(self, cause: str) -> None:
        self._sending = False
        self._ticker.stop()
        self.status.clear()
        self._enable()
        dialogs.complain(self, t("The sheet could not be printed: {cause}", cause=cause))


def _choice(name: Words, names: Mapping[str, Words], chosen: str) -> QComboBox:
    box = chooser(name)
    for key, words in names.items():
        box.addItem(say(words), key)
    box.setCurrentIndex(max(0, box.findData(chosen)))
    return box
