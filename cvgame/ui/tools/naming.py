"""A draw from a real deck or cup: the player says what came out."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from cvgame.boards.hexboard import plain
from cvgame.engine.chance import Chance
from cvgame.engine.words import Words, say, t, tr
from cvgame.ui import theme
from cvgame.ui.tools.form import Form
from cvgame.ui.tools.rolling import Rolling
from cvgame.ui.tools.tool import Control, Desk

STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


def _words(text: str) -> list[str]:
    return [word for word in map(plain, text.split()) if word]


class _Search(QLineEdit):
    """The up and down arrows move through a list, and not over the map."""

    def __init__(self, found: QListWidget) -> None:
        super().__init__(placeholderText=tr("Type its name or number"))
        self._found = found
        self.setObjectName("drawn")
        self.setAccessibleName(tr("What you drew"))
        self.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.key() not in STEPS:
            return False
        if event.type() == QEvent.Type.KeyPress:
            row = self._found.currentRow() + STEPS[Qt.Key(event.key())]
            self._found.setCurrentRow(max(0, min(row, self._found.count() - 1)))
        event.accept()
        return True


class Naming(Rolling):
    def __init__(self, desk: Desk, chance: Chance) -> None:
        super().__init__(desk, chance)
        self._names = {item: say(name) for item, name in chance.named()}
        self._listed: list[str] = []
        self._form = Form(chance, self.confirm)
        self._list = QListWidget()
        self._list.setAccessibleName(tr("What can be drawn"))
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setFixedSize(theme.px(330), theme.px(24) * min(7, len(self._names)) + 4)
        self._list.currentRowChanged.connect(self._review)
        self._field = _Search(self._list)
        self._field.textChanged.connect(self._search)
        self._form.add_row(self._field)
        self._form.add_row(self._list)
        self._form.setFocusProxy(self._field)
        self._search("")

    def hint(self) -> Words:
        return t("Say what you drew at your own table.")

    def controls(self) -> list[Control]:
        return [Control(self.chance.id, t("Draw for me"), self.roll)]

    def form(self) -> QWidget:
        return self._form

    def confirm(self) -> None:
        if (row := self._list.currentRow()) >= 0:
            self.desk.answer(self.chance, self._listed[row])

    def _search(self, text: str) -> None:
        """A whole word comes first, so that "7" finds card 7 before card 17."""
        wanted = _words(text)
        names = {item: _words(name) for item, name in self._names.items()}
        found = [item for item in names if all(word in " ".join(names[item]) for word in wanted)]
        self._list.clear()
        self._listed = sorted(found, key=lambda item: not {*wanted} <= {*names[item]})
        self._list.addItems([self._names[item] for item in self._listed])
        if wanted and found:
            self._list.setCurrentRow(0)
        self._review(self._list.currentRow())

    def _review(self, row: int) -> None:
        # Checking each line as it is chosen would let a player search the enemy's hand.
        self._form.button.setEnabled(row >= 0)
