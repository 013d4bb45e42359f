"""A card that tells what an answer would do, before it is given."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QVBoxLayout, QWidget

from cvgame.art.fonts import lettering
from cvgame.engine.scene import Preview
from cvgame.engine.words import cited, say, signed, t
from cvgame.ui.pages import cell, grid, paragraph
from cvgame.ui.widgets import html, label

WIDTH = 300


class Forecast(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "card")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._shown: Preview | None = None
        self.title = label("", 17, role="heading", bold=True)
        self.body = QLabel(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.body.setFont(lettering(15))
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(10, 5, 10, 7)
        self._layout.setSpacing(1)
        self._layout.addWidget(self.title)
        self._layout.addWidget(self.body)
        self.hide()

    def present(self, preview: Preview | None) -> None:
        if preview == self._shown:
            return
        self._shown = preview
        title, body = (say(preview.title), _body(preview)) if preview else ("", "")
        for line, text in ((self.title, title), (self.body, body)):
            line.setText(text)
            line.setVisible(bool(text))
        self.setVisible(bool(title or body))
        self._layout.invalidate()
        self.setFixedSize(WIDTH, max(1, self._layout.totalHeightForWidth(WIDTH)))


def _body(preview: Preview) -> str:
    rows = [
        [cell(html(cited(each.reason, each.rule))), cell(signed(each.amount), align="right")]
        for each in preview.modifiers
    ]
    if len(rows) > 1:
        total = signed(sum(each.amount for each in preview.modifiers))
        rows.append([cell(html(t("Total")), lit=True), cell(total, lit=True, align="right")])
    lines = "".join(paragraph(html(line)) for line in preview.lines if say(line))
    return (grid((), rows) if rows else "") + lines
