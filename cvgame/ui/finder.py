"""Finding a unit or a place by its name, whatever its case and accents."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QVBoxLayout, QWidget

from cvgame.boards.hexboard import plain
from cvgame.engine.board import Board
from cvgame.engine.sides import SIDE_NAMES
from cvgame.engine.view import View
from cvgame.engine.words import language, say, tr
from cvgame.ui import theme
from cvgame.ui.widgets import label

MOST = 60


class Entry(NamedTuple):
    text: str
    place: str
    name: str
    """As it is compared; so is `also`, which holds its other names."""
    also: str = ""


@lru_cache(maxsize=2)
def _places(board: Board, _language: str) -> tuple[Entry, ...]:
    found = []
    for place, name, *_ in board.facts():
        text = board.label(place)
        text = f"{name} ({text})" if name and plain(name) not in plain(text) else text
        found.append(Entry(text, place, plain(name or place), plain(text)))
    return tuple(found)


def _pieces(view: View) -> Iterator[Entry]:
    for piece in view.pieces:
        if piece.place is not None:
            name, where = say(piece.name), view.rules.board.label(piece.place)
            text = tr(
                "{name}, {side}, at {place}", name=name, side=SIDE_NAMES[piece.side], place=where
            )
            also = (piece.name, piece.counter.title, piece.counter.subtitle, piece.group)
            yield Entry(text, piece.place, plain(name), plain(" ".join(map(say, also))))


def matches(entries: list[Entry], query: str) -> list[Entry]:
    """Those that hold every word: whole names first, then those that begin with it."""
    whole, words = plain(query), [plain(word) for word in query.split()]
    found = [each for each in entries if whole and all(word in each.also for word in words)]
    found.sort(key=lambda e: (e.name != whole, not e.name.startswith(whole), whole not in e.name))
    return found[:MOST]


class Finder(QDialog):
    def __init__(self, parent: QWidget, view: View, show: Callable[[str], object]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Find"))
        self._show = show
        self._entries = [*_pieces(view), *_places(view.rules.board, language())]
        self._found: list[Entry] = []
        self.field = QLineEdit(maxLength=80, placeholderText=tr("A unit, a place or a hex"))
        self.field.setAccessibleName(tr("The name to find"))
        self.list = QListWidget()
        self.list.setAccessibleName(tr("What was found"))
        self.status = label("", 14, role="faint", italic=True)
        layout = QVBoxLayout(self)
        for part in (self.field, self.list, self.status):
            layout.addWidget(part)
        self.field.textChanged.connect(self._search)
        self.list.itemClicked.connect(lambda _: self._go())
        self.resize(theme.px(440), theme.px(300))
        self._search("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {Qt.Key.Key_Down.value: 1, Qt.Key.Key_Up.value: -1}
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._go()
        elif event.key() in steps and self._found:
            self.list.setCurrentRow(
                (self.list.currentRow() + steps[event.key()]) % len(self._found)
            )
        else:
            super().keyPressEvent(event)

    def _search(self, query: str) -> None:
        self._found = matches(self._entries, query)
        self.list.clear()
        self.list.addItems([each.text for each in self._found])
        self.list.setCurrentRow(0)
        missing = query.strip() and not self._found
        self.status.setText(
            tr("Nothing on the map has that name.") if missing else tr("Enter goes there.")
        )

    def _go(self) -> None:
        if self._found:
            self.accept()
            self._show(self._found[self.list.currentRow()].place)
