"""The window of the rules summary. It stays open beside the game."""

import re
from urllib.parse import quote

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QTextCursor
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from cvgame.content.handbook import BRACKETS, Article, Handbook, terms
from cvgame.content.teaching import unaccented
from cvgame.engine.rules import About
from cvgame.engine.words import t, tr, trn
from cvgame.ui import theme
from cvgame.ui.pages import Page, faint, heading, paragraph, tinted
from cvgame.ui.widgets import Button, announce, discard, html, label

MOST_MARKED = 200
HERE = "here"


def look_up(screen: QWidget, about: About, section: str = "") -> "Reader":
    """Open the summary over a screen, which keeps one and takes it along when it goes."""
    reader = screen.findChild(Reader)
    if reader is not None and reader.about != about:
        reader.setParent(None)
        discard(reader)
        reader = None
    reader = reader or Reader(screen, about)
    reader.show()
    reader.raise_()
    reader.activateWindow()
    reader.turn_to(section)
    return reader


class Reader(QDialog):
    def __init__(self, parent: QWidget, about: About) -> None:
        super().__init__(parent)
        self.about = about
        self.book = Handbook(about)
        self.setWindowTitle(tr("Rules summary: {game}", game=self.book.title))
        self._rows: list[Article | None] = []
        """None is a chapter's heading."""
        self.field = QLineEdit(maxLength=80, clearButtonEnabled=True)
        self.field.setPlaceholderText(tr("Search for a word or a section"))
        self.field.setAccessibleName(tr("Search the rules"))
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setAccessibleName(tr("Entries of the summary"))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page = Page(t("Rules summary"), 17)
        self.status = label("", 14, role="faint", italic=True)
        index, body, foot = QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        index.addWidget(self.field)
        index.addWidget(self.list, 1)
        body.addLayout(index, 1)
        body.addWidget(self.page, 2)
        foot.addWidget(self.status, 1)
        foot.addWidget(Button(t("Close"), self.close, key=tr("Esc"), name="close"))
        layout = QVBoxLayout(self)
        layout.addLayout(body, 1)
        layout.addLayout(foot)
        self.field.textChanged.connect(self._search)
        self.list.currentRowChanged.connect(self._write)
        self.page.place_clicked.connect(self.turn_to)
        room = parent.window().size() * 0.88
        self.resize(min(theme.px(880), room.width()), min(theme.px(590), room.height()))
        self._search("")

    @property
    def article(self) -> Article | None:
        row = self.list.currentRow()
        return self._rows[row] if row >= 0 else None

    def turn_to(self, section: str) -> None:
        """With no section, it stays where it was. One that it lacks is searched for."""
        if article := self.book.at(section):
            self.field.clear()
            self.list.setCurrentRow(self._rows.index(article))
            self.list.scrollToItem(self.list.currentItem(), QListWidget.ScrollHint.PositionAtCenter)
            announce(self, f"{article.title}. {article.text}")
        elif section:
            self.field.setText(section)
        self.field.setFocus()
        self.field.selectAll()
        QTimer.singleShot(0, self, self._scroll)  # Only by then has the page its width.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows go through the entries while the search keeps the focus."""
        way = {Qt.Key.Key_Down.value: 1, Qt.Key.Key_Up.value: -1}.get(event.key())
        if way is None:
            super().keyPressEvent(event)
            return
        onward = range(self.list.currentRow() + way, len(self._rows) if way > 0 else -1, way)
        row = next((row for row in onward if row >= 0 and self._rows[row]), None)
        if row is not None:
            self.list.setCurrentRow(row)

    def _search(self, query: str) -> None:
        searching = bool(terms(query))
        found = self.book.search(query)
        self.list.blockSignals(True)
        self.list.clear()
        self._rows = []
        chapter = ""
        for article in found:
            if not searching and article.chapter != chapter:
                chapter = article.chapter
                item = QListWidgetItem(chapter, self.list)
                item.setFlags(Qt.ItemFlag.NoItemFlags)
                item.setFont(theme.font(16, bold=True))
                item.setForeground(QColor(theme.RED))
                self._rows.append(None)
            self.list.addItem(f"   {article.title}")
            self._rows.append(article)
        self.list.setCurrentRow(self._rows.index(found[0]) if found else -1)
        self.list.blockSignals(False)
        hits = trn("{n} entry has those words.", "{n} entries have those words.", len(found))
        self.status.setText(hits if searching else self.book.note)
        self._write()

    def _write(self) -> None:
        """The chosen entry in its chapter, or among all that were found."""
        chosen, words = self.article, terms(self.field.text())
        if chosen is None:
            self.page.write(paragraph(faint(t("Nothing in the summary has those words."))))
            return
        shown = [a for a in self._rows if a and (words or a.chapter == chosen.chapter)]
        self.page.write("".join(self._entry(each, each is chosen) for each in shown))
        self._mark(words)
        self._scroll()

    def _scroll(self) -> None:
        self.page.scrollToAnchor(HERE)

    def _entry(self, article: Article, chosen: bool) -> str:
        parts = [heading(article.title, article.numbers)]
        if article.reconstructed:
            ours = html(t("Our reconstruction, not the published rule."))
            parts.append(paragraph(tinted(f"<i>{ours}</i>", theme.RED)))
        parts += (paragraph(self._crossed(line)) for line in article.text.splitlines())
        if article.ruling:
            ruling = self._crossed(tr("Our ruling: {ruling}", ruling=article.ruling))
            parts.append(paragraph(tinted(f"<i>{ruling}</i>", theme.FAINT)))
        if chosen:
            parts[0] = parts[0].replace("<span", f'<a name="{HERE}"></a><span', 1)
        fill = theme.SHADE if chosen else theme.CARD
        inner = f'<tr><td bgcolor="{fill}">{"".join(parts)}</td></tr>'
        return f'<table width="100%" cellspacing="0" cellpadding="8">{inner}</table>'

    def _crossed(self, line: str) -> str:
        """A section in brackets is a link to it."""

        def link(found: re.Match[str]) -> str:
            if not self.book.has(found[1]):
                return found[0]
            return f'(<a href="#{quote(found[1])}" style="color:{theme.RED}">{found[1]}</a>)'

        return BRACKETS.sub(link, html(line))

    def _mark(self, words: list[str]) -> None:
        text, marks = unaccented(self.page.toPlainText()), []
        places = (found.span() for word in words for found in re.finditer(re.escape(word), text))
        for (start, end), _ in zip(places, range(MOST_MARKED), strict=False):
            mark = QTextEdit.ExtraSelection()
            mark.cursor = QTextCursor(self.page.document())
            mark.cursor.setPosition(start)
            mark.cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            mark.format.setBackground(QColor(theme.GOLD))
            marks.append(mark)
        self.page.setExtraSelections(marks)
