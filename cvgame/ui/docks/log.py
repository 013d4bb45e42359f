"""The log: every event, with each roll's modifiers and each rule's section."""

from bisect import bisect_left, bisect_right

from PySide6.QtCore import QPoint, QTimer, QUrl, Signal
from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextFormat
from PySide6.QtWidgets import QTextEdit

from cvgame.engine.events import Event, log_line
from cvgame.engine.match import Match, Record
from cvgame.engine.sides import Side
from cvgame.engine.words import t
from cvgame.ui import theme
from cvgame.ui.pages import Page, colour_of, linked, mark
from cvgame.ui.widgets import html

HEADINGS = {"turn": 19, "verdict": 19, "phase": 16}
KEEP = QTextCursor.MoveMode.KeepAnchor
RULE = "rule-"
"""Begins the link of a line's section; the line's own is just its index."""
PAGE = 250
"""So many lines of a long game are set at once; scrolling to either end brings more."""


class Log(Page):
    """One block for each event, so that a change of viewer rewrites only the secret ones."""

    moment_clicked = Signal(int)
    """The index of the record that a line belongs to."""
    cited = Signal(str)

    def __init__(self) -> None:
        super().__init__(t("Log"))
        self._events: list[Event] = []
        self._records: list[int] = []
        self._history: list[Record] = []
        self._first = self._last = 0
        """The events that are set: event `_first` is block 1, since block 0 stays empty."""
        self._viewer: Side | None = None
        self._past: int | None = None
        self._lit = range(0)
        self._following = True
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(self._stay_at_the_end)
        bar.valueChanged.connect(self._scrolled)
        bar.actionTriggered.connect(lambda _: QTimer.singleShot(0, self, self._turn_page))
        bar.sliderReleased.connect(self._turn_page)

    @property
    def rule(self) -> str:
        """The section of the line that the keyboard has chosen, or else of the last one lit."""
        chosen = self.hasFocus() and self.textCursor().hasSelection()
        line = self._first + self.textCursor().blockNumber() - 1
        indices = range(max(0, line), line + 1) if chosen else self._lit
        events = (self._events[index].seen_by(self._viewer) for index in reversed(indices))
        return next((event.rule for event in events if event and event.rule), "")

    def follow(self, match: Match, viewer: Side | None, past: int | None = None) -> None:
        """The lines of the record `past` are lit."""
        known = len(self._events)
        kept, count = self._catch_up(match.history), len(self._events)
        if past is not None:
            line = bisect_left(self._records, past)
            held = self._first <= line and bisect_right(self._records, past) <= self._last
            first = self._first if held else max(0, line - PAGE // 2)
            last = self._last if held else bisect_right(self._records, past) + PAGE // 2
        elif self._past is None and kept == known == count:
            first, last = self._first, self._last
        else:
            held = self._first < count <= self._first + 3 * PAGE
            first, last = self._first if held else max(0, count - PAGE), count
        self._set(min(first, count), min(last, count), kept, viewer)
        if count > kept:
            self._following = True
            self._stay_at_the_end()
        self._past = past
        self._light(past)

    def _catch_up(self, history: list[Record]) -> int:
        """Returns how many of the events are as they were."""
        common = min(len(history), len(self._history))
        while common and history[common - 1] is not self._history[common - 1]:
            common -= 1
        kept = bisect_left(self._records, common)
        del self._records[kept:], self._events[kept:]
        self._history[common:] = history[common:]
        for index in range(common, len(history)):
            self._events += history[index].events
            self._records += [index] * len(history[index].events)
        return kept

    def _set(self, first: int, last: int, kept: int, viewer: Side | None) -> None:
        """Lines that are set already, and come before `kept`, are left."""
        kept = max(first, min(kept, self._last, last)) if first == self._first else first
        document = self.document()
        cursor = QTextCursor(document)
        cursor.beginEditBlock()
        cursor.setPosition(document.findBlockByNumber(kept - first).position())
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        cursor.movePosition(QTextCursor.MoveOperation.End, KEEP)
        cursor.removeSelectedText()
        for index in range(first, kept if viewer != self._viewer else 0):
            if self._events[index].secret_of is not None:
                cursor.setPosition(document.findBlockByNumber(index - first + 1).position())
                _write(cursor, self._events[index].seen_by(viewer), index)
        cursor.movePosition(QTextCursor.MoveOperation.End)
        for index in range(kept, last):
            cursor.insertBlock(QTextBlockFormat(), QTextCharFormat())
            _write(cursor, self._events[index].seen_by(viewer), index)
        document.firstBlock().setVisible(False)
        self._first, self._last, self._viewer = first, last, viewer
        cursor.endEditBlock()

    def _turn_page(self) -> None:
        """At either end of what is set, set more. The line at the top stays there."""
        bar, count = self.verticalScrollBar(), len(self._events)
        more = (
            self._first if bar.value() == 0 else bar.value() == bar.maximum() and self._last < count
        )
        if more and not bar.isSliderDown():
            top = self._first + max(0, self.cursorForPosition(QPoint()).blockNumber() - 1)
            self._set(max(0, top - PAGE // 2), min(count, top + PAGE), count, self._viewer)
            self._light(self._past, scroll=False)
            block = self.document().findBlockByNumber(top - self._first + 1)
            self._following = False
            bar.setValue(round(self.document().documentLayout().blockBoundingRect(block).top()))

    def _light(self, record: int | None, *, scroll: bool = True) -> None:
        if record is None:
            self._lit = range(0)
            if self.extraSelections():
                self.setExtraSelections([])
                self._following = True
                self._stay_at_the_end()
            return
        lit = []
        self._lit = range(bisect_left(self._records, record), bisect_right(self._records, record))
        for index in self._lit:
            block = self.document().findBlockByNumber(index - self._first + 1)
            if self._first <= index < self._last and block.isVisible():
                line = QTextEdit.ExtraSelection()
                line.cursor = QTextCursor(block)
                line.cursor.setPosition(block.position() + block.length() - 1, KEEP)
                line.format.setBackground(QColor(theme.GOLD))
                line.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
                lit.append(line)
        self.setExtraSelections(lit)
        if not scroll:
            return
        if lit:
            self._following = False
            box, bar = self.cursorRect(QTextCursor(lit[0].cursor.block())), self.verticalScrollBar()
            if not 0 <= box.top() <= self.viewport().height() - 2 * box.height():
                bar.setValue(bar.value() + box.top() - self.viewport().height() // 3)
        elif not bisect_left(self._records, record):
            self._following = False
            self.verticalScrollBar().setValue(0)

    def _follow(self, link: QUrl) -> None:
        index = int(link.fragment().removeprefix(RULE))
        event = self._events[index].seen_by(self._viewer)
        if event and link.fragment().startswith(RULE):
            self.cited.emit(event.rule)
            return
        self.moment_clicked.emit(self._records[index])
        if event and event.places:
            self.place_clicked.emit(event.places[-1])

    def _stay_at_the_end(self) -> None:
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _scrolled(self, value: int) -> None:
        at_the_end = value >= self.verticalScrollBar().maximum()
        self._following = at_the_end and self._last == len(self._events)


def _write(cursor: QTextCursor, event: Event | None, index: int) -> None:
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, KEEP)
    cursor.removeSelectedText()
    cursor.block().setVisible(event is not None)
    if event is None:
        return
    source, shape = html(log_line(event)), QTextBlockFormat()
    section = linked(f"§{html(event.rule)}", f"{RULE}{index}", theme.FAINT) if event.rule else ""
    rule = f'<span style="font-size:{theme.px(13)}px">{section}</span>'
    if size := HEADINGS.get(event.kind):
        source = (
            f'<span style="font-variant:small-caps; font-size:{theme.px(size)}px">{source}</span>'
        )
        source = linked(source, str(index), colour_of(event.side))
        source = f"{mark(event.side)} {source} {rule}" if event.side else f"{source} {rule}"
        shape.setTopMargin(size - 9)
    else:
        source = f"{mark(event.side)} {linked(source, str(index))} {rule}"
        shape.setTopMargin(2)
        shape.setLeftMargin(12)
        shape.setTextIndent(-12)
    cursor.insertHtml(source)
    cursor.setBlockFormat(shape)
