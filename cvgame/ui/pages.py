"""Rich text for the docks and the dialogs. Every word that goes into it is escaped."""

from collections.abc import Iterable, Sequence
from urllib.parse import quote, unquote

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QTextCursor, QTextOption
from PySide6.QtWidgets import QTextBrowser

from cvgame.content.teaching import aims_of
from cvgame.engine.rules import About
from cvgame.engine.scene import Provenance
from cvgame.engine.sides import SIDE_NAMES, Side
from cvgame.engine.words import Value, Words, say, t
from cvgame.sheets.page import ORIGINS
from cvgame.ui import theme
from cvgame.ui.widgets import html


class Page(QTextBrowser):
    place_clicked = Signal(str)

    def __init__(self, name: Words, size: int = 15) -> None:
        super().__init__(openLinks=False)
        self._source = ""
        self.setAccessibleName(say(name))
        self.setFont(theme.font(size))
        self.document().setDocumentMargin(10)
        self.setWordWrapMode(QTextOption.WrapMode.WordWrap)  # A wide chart scrolls instead.
        self.document().setUndoRedoEnabled(False)
        self.anchorClicked.connect(self._follow)

    def write(self, source: str) -> None:
        """Replace the text, and stay where the reader was."""
        if source != self._source:
            self._source = source
            at = self.verticalScrollBar().value()
            self.setHtml(source)
            self.verticalScrollBar().setValue(at)

    def scroll_to(self, cursor: QTextCursor) -> None:
        self.setTextCursor(cursor)
        self.ensureCursorVisible()

    def _follow(self, link: QUrl) -> None:
        self.place_clicked.emit(unquote(link.toString().removeprefix("#")))


def tinted(source: str, colour: str) -> str:
    return f'<span style="color:{colour}">{source}</span>'


def faint(words: Value) -> str:
    return tinted(f"<i>{html(words)}</i>", theme.FAINT)


def colour_of(side: Side | None) -> str:
    return theme.side_ink(side).name() if side else theme.INK


def mark(side: Side | None) -> str:
    """A side's shape, for those who cannot go by its colour."""
    return tinted(theme.SIDE_MARKS[side], colour_of(side))


def linked(source: str, place: str | None, colour: str = "") -> str:
    colour = colour or theme.INK
    if place is None:
        return tinted(source, colour)
    return f'<a href="#{quote(place)}" style="color:{colour}; text-decoration:none">{source}</a>'


def heading(words: Value, aside: Value = "", colour: str = "") -> str:
    colour = colour or theme.RED
    style = f"font-variant:small-caps; font-size:{theme.px(19)}px; color:{colour}"
    title = f'<span style="{style}">{html(words)}</span>'
    return f'<p style="margin:10px 0 2px 0">{title} &nbsp;{faint(aside)}</p>'


def paragraph(source: str) -> str:
    return f'<p style="margin:3px 0">{source}</p>'


def cell(source: str, *, lit: bool = False, align: str = "left", shade: str = "") -> str:
    fill = theme.GOLD if lit else shade
    return f'<td align="{align}"{f" bgcolor={fill}" if fill else ""}>{source}</td>'


def grid(columns: Sequence[Words], rows: Iterable[Iterable[str]], align: str = "left") -> str:
    """`rows` are made of `cell`s."""
    head = "".join(
        cell(faint(name), align=align if index else "left", shade=theme.SHADE)
        for index, name in enumerate(columns)
    )
    lines = [f"<tr>{head}</tr>"] if any(map(say, columns)) else []
    for index, row in enumerate(rows):
        lines.append(f"<tr bgcolor={theme.PAGE if index % 2 else theme.CARD}>{''.join(row)}</tr>")
    return f'<table width="99%" cellspacing="0" cellpadding="3">{"".join(lines)}</table>'


def provenance_text(sources: Iterable[Provenance]) -> str:
    lines = [heading(t("Where it comes from"))]
    for subject, origin, note in sources:
        colour = theme.RED if origin == "reconstructed" else theme.INK
        source = tinted(html(ORIGINS[origin]), colour)
        lines.append(paragraph(f"{html(subject)} — {source}. {faint(note)}"))
    return "".join(lines)


def scenario_text(about: About) -> str:
    """The situation, the aims and the special rules."""
    parts = [paragraph(html(about.summary))]
    if aims := aims_of(about.id):
        parts.append(heading(t("Aims")))
    for side, aim in aims.items():
        name = tinted(f"<b>{html(SIDE_NAMES[side])}</b>", colour_of(side))
        parts.append(paragraph(f"{mark(side)} {name} — {html(aim)}"))
    for title, lines in ((t("Victory"), about.victory), (t("Special rules"), about.special_rules)):
        if lines:
            parts += [heading(title), *(paragraph(html(line)) for line in lines)]
    return "".join(parts)
