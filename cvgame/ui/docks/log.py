"""The log: every event, with each roll's modifiers and each rule's section."""

from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor

from cvgame.engine.events import Event, log_line
from cvgame.engine.match import Match
from cvgame.engine.sides import Side
from cvgame.engine.words import t
from cvgame.ui import theme
from cvgame.ui.pages import Page, colour_of, linked, tinted
from cvgame.ui.widgets import html

HEADINGS = {"turn": 19, "verdict": 19, "phase": 16}


class Log(Page):
    """One block for each event, so that a change of viewer rewrites only the secret ones."""

    def __init__(self) -> None:
        super().__init__(t("Log"))
        self._events: list[Event] = []
        self._viewer: Side | None = None
        self._following = True
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(self._stay_at_the_end)
        bar.valueChanged.connect(self._scrolled)

    def follow(self, match: Match, viewer: Side | None) -> None:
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
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for index in range(kept if viewer != self._viewer else 0):
            if events[index].secret_of is not None:
                cursor.setPosition(document.findBlockByNumber(index + 1).position())
                _write(cursor, events[index].seen_by(viewer))
        cursor.movePosition(QTextCursor.MoveOperation.End)
        for event in events[kept:]:
            cursor.insertBlock(QTextBlockFormat(), QTextCharFormat())
            _write(cursor, event.seen_by(viewer))
        document.firstBlock().setVisible(False)
        cursor.endEditBlock()
        if len(events) > kept:
            self._following = True
            self._stay_at_the_end()
        self._events, self._viewer = events, viewer

    def _stay_at_the_end(self) -> None:
        if self._following:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _scrolled(self, value: int) -> None:
        self._following = value >= self.verticalScrollBar().maximum()


def _write(cursor: QTextCursor, event: Event | None) -> None:
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    cursor.removeSelectedText()
    cursor.block().setVisible(event is not None)
    if event is None:
        return
    source, shape = html(log_line(event)), QTextBlockFormat()
    if size := HEADINGS.get(event.kind):
        source = f'<span style="font-variant:small-caps; font-size:{size}px">{source}</span>'
        source = tinted(source, colour_of(event.side))
        shape.setTopMargin(size - 9)
    else:
        mark = tinted("■", colour_of(event.side))
        section = f"§{html(event.rule)}" if event.rule else ""
        rule = f'<span style="font-size:13px; color:{theme.FAINT}">{section}</span>'
        place = event.places[-1] if event.places else None
        source = f"{mark} {linked(source, place)} {rule}"
        shape.setTopMargin(2)
        shape.setLeftMargin(12)
        shape.setTextIndent(-12)
    cursor.insertHtml(source)
    cursor.setBlockFormat(shape)
