"""The log: every event, with each roll's modifiers and each rule's section."""

from bisect import bisect_left, bisect_right

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextFormat
from PySide6.QtWidgets import QTextEdit

from cvgame.engine.events import Event, log_line
from cvgame.engine.match import Match
from cvgame.engine.sides import Side
from cvgame.engine.words import t
from cvgame.ui import theme
from cvgame.ui.pages import Page, colour_of, linked, mark
from cvgame.ui.widgets import html

HEADINGS = {"turn": 19, "verdict": 19, "phase": 16}
KEEP = QTextCursor.MoveMode.KeepAnchor
RULE = "rule-"
"""Begins the link of a line's section; the line's own is just its index."""


class Log(Page):
    """One block for each event, so that a change of viewer rewrites only the secret ones."""

    moment_clicked = Signal(int)
    """The index of the record that a line belongs to."""
    cited = Signal(str)

    def __init__(self) -> None:
        super().__init__(t("Log"))
        self._events: list[Event] = []
        self._records: list[int] = []
        self._viewer: Side | None = None
        self._following = True
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(self._stay_at_the_end)
        bar.valueChanged.connect(self._scrolled)

    @property
    def rule(self) -> str:
        """The section of the line that the keyboard has chosen, or else of the last one lit."""
        chosen = self.hasFocus() and self.textCursor().hasSelection()
        lines = [self.textCursor()] if chosen else [each.cursor for each in self.extraSelections()]
        indices = (line.blockNumber() - 1 for line in reversed(lines))
        events = (self._events[index].seen_by(self._viewer) for index in indices)
        return next((event.rule for event in events if event and event.rule), "")

    def follow(self, match: Match, viewer: Side | None, past: int | None = None) -> None:
        """The lines of the record `past` are lit."""
        self._records = [index for index, each in enumerate(match.history) for _ in each.events]
        events = [event for record in match.history for event in record.events]
        kept = min(len(events), len(self._events))
        while kept and events[kept - 1] is not self._events[kept - 1]:
            kept -= 1
        document = self.document()
        cursor = QTextCursor(document)
        cursor.beginEditBlock()
        # Block 0 stays empty, so event n is block n + 1.
        cursor.setPosition(document.findBlockByNumber(kept).position())
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        cursor.movePosition(QTextCursor.MoveOperation.End, KEEP)
        cursor.removeSelectedText()
        for index in range(kept if viewer != self._viewer else 0):
            if events[index].secret_of is not None:
                cursor.setPosition(document.findBlockByNumber(index + 1).position())
                _write(cursor, events[index].seen_by(viewer), index)
        cursor.movePosition(QTextCursor.MoveOperation.End)
        for index, event in enumerate(events[kept:], kept):
            cursor.insertBlock(QTextBlockFormat(), QTextCharFormat())
            _write(cursor, event.seen_by(viewer), index)
        document.firstBlock().setVisible(False)
        cursor.endEditBlock()
        if len(events) > kept:
            self._following = True
            self._stay_at_the_end()
        self._events, self._viewer = events, viewer
        self._light(past)

    def _light(self, record: int | None) -> None:
        if record is None:
            if self.extraSelections():
                self.setExtraSelections([])
                self._following = True
                self._stay_at_the_end()
            return
        lit = []
        for index in range(bisect_left(self._records, record), bisect_right(self._records, record)):
            block = self.document().findBlockByNumber(index + 1)
            if block.isVisible():
                line = QTextEdit.ExtraSelection()
                line.cursor = QTextCursor(block)
                line.cursor.setPosition(block.position() + block.length() - 1, KEEP)
                line.format.setBackground(QColor(theme.GOLD))
                line.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
                lit.append(line)
        self.setExtraSelections(lit)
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
        self._following = value >= self.verticalScrollBar().maximum()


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
