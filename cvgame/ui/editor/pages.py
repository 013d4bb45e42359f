"""A scenario's forms, and its text."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPlainTextEdit

from cvgame.engine.words import Words, say, t
from cvgame.ui import theme
from cvgame.ui.editor.fields import named
from cvgame.ui.editor.forms import FormView
from cvgame.ui.editor.frame import Page
from cvgame.ui.widgets import label

if TYPE_CHECKING:
    from cvgame.ui.editor.scenario import ScenarioEditor

PAUSE_MS = 900
"""Typed text is read once the keys have rested this long."""


class FormPage(Page):
    width_wanted = 500

    def __init__(self, editor: "ScenarioEditor", name: str, title: Words, index: int) -> None:
        super().__init__(name, title)
        self._editor, self._index = editor, index
        self._note = label(role="faint", italic=True)
        self._view = FormView(editor.change, editor)
        self.column.addWidget(self._note)
        self.column.addWidget(self._view, 1)

    def refresh(self) -> None:
        draft = self._editor.draft
        form = draft.scribe.forms()[self._index] if draft.data else None
        self._note.setText(say(form.note if form else t("First mend the text, or undo it.")))
        self._note.setVisible(bool(self._note.text()))
        self._view.present(form, draft.data)


class TextPage(Page):
    width_wanted = 680

    def __init__(self, editor: "ScenarioEditor") -> None:
        super().__init__("text", t("Text"))
        self._editor = editor
        self._text = named(QPlainTextEdit(tabChangesFocus=True), self.title, "text")
        self._text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setPixelSize(theme.px(13))
        self._text.setFont(font)
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._read)
        self._text.textChanged.connect(self._pause.start)
        self._text.cursorPositionChanged.connect(self._count)
        self._line = label(role="faint")
        note = t("The file itself, with the special rules that have no form.")
        self.column.addWidget(label(note, role="faint", italic=True))
        self.column.addWidget(self._text, 1)
        self.column.addWidget(self._line)

    def refresh(self) -> None:
        if not self._pause.isActive() and self._text.toPlainText() != self._editor.draft.text:
            self._text.setPlainText(self._editor.draft.text)
            self._pause.stop()
        self._count()

    def flush(self) -> None:
        if self._pause.isActive():
            self._read()

    def _read(self) -> None:
        self._pause.stop()
        self._editor.write(self._text.toPlainText())

    def _count(self) -> None:
        self._line.setText(say(t("Line {n}", n=self._text.textCursor().blockNumber() + 1)))
