"""Every autosaved game, to open, set aside or, once it is over, delete."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QSize, Qt
from PySide6.QtWidgets import QDialog, QListWidget, QVBoxLayout, QWidget

from cvgame.content.faults import ContentError
from cvgame.engine.rules import Game
from cvgame.engine.words import language, say, t, tc, tn, tr
from cvgame.storage import recovery
from cvgame.storage.autosave import autosave_folder
from cvgame.storage.recovery import ASIDE, Autosave
from cvgame.ui import dialogs, theme
from cvgame.ui.flow import Flow
from cvgame.ui.widgets import Button, label


class Autosaves(QDialog):
    def __init__(
        self,
        parent: QWidget,
        games: Mapping[str, Game],
        current: Path | None,
        load: Callable[[Path], object],
    ) -> None:
        """`current` is the journal of the game on the table, which is left alone."""
        super().__init__(parent)
        self._games, self._current, self._load = games, current and current.absolute(), load
        self._listed: list[Autosave] = []
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Autosaved games"))
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Autosaved games"))
        self.list.setWordWrap(True)
        self.list.setSpacing(3)
        self._open = Button(
            tc("verb", "Open"), self._open_chosen, role="main", name="open-autosave"
        )
        self._aside = Button(t("Set aside"), partial(self._move, True), name="set-aside")
        self._back = Button(t("Bring back"), partial(self._move, False), name="bring-back")
        self._delete = Button(t("Delete finished games…"), self._ask, name="delete-finished")
        buttons = Flow()
        for button in (self._open, self._aside, self._back, self._delete):
            buttons.addWidget(button)
        buttons.addWidget(Button(t("Close"), self.close))
        note = t(
            "A game that is set aside is kept, but the start screen no longer offers it. "
            "An unfinished game is never deleted."
        )
        layout = QVBoxLayout(self)
        layout.addWidget(self.list, 1)
        layout.addWidget(label(note, role="faint"))
        layout.addLayout(buttons)
        self.list.currentRowChanged.connect(self._enable)
        self.list.itemActivated.connect(self._open_chosen)
        self.resize(QSize(theme.px(680), theme.px(520)).boundedTo(parent.size() * 0.92))
        self._fill()

    @property
    def _spent(self) -> list[Autosave]:
        return [
            each
            for each in self._listed
            if not each.waiting and not _is_aside(each) and each.path != self._current
        ]

    def _fill(self) -> None:
        row = self.list.currentRow()
        self.list.clear()
        self._listed = [*recovery.autosaves(), *recovery.autosaves(autosave_folder() / ASIDE)]
        for each in self._listed:
            facts = (self._state(each), _size(each.size), Path(each.file).name)
            self.list.addItem(f"{say(each.words)}\n{' · '.join(filter(None, facts))}")
        self.list.setCurrentRow(min(max(row, 0), len(self._listed) - 1))
        self._enable()

    def _state(self, each: Autosave) -> str:
        if each.path == self._current:
            return tr("On the table")
        if _is_aside(each):
            return tr("Put aside")
        if each.finished:
            return tr("Game over")
        return tr("Goes on in a later autosave") if each.heir else tr("Still in play")

    def _chosen(self) -> Autosave | None:
        row = self.list.currentRow()
        chosen = self._listed[row] if row >= 0 else None
        return chosen if chosen and chosen.path != self._current else None

    def _enable(self) -> None:
        chosen = self._chosen()
        self._open.setEnabled(chosen is not None)
        self._aside.setEnabled(chosen is not None and not _is_aside(chosen))
        self._back.setEnabled(chosen is not None and _is_aside(chosen))
        self._delete.setEnabled(bool(self._spent))

    def _open_chosen(self) -> None:
        if chosen := self._chosen():
            path = chosen.path
            if _is_aside(chosen):
                with suppress(ContentError):
                    path = recovery.set_aside(path, False)
            self.close()
            self._load(path)

    def _move(self, aside: bool) -> None:
        if chosen := self._chosen():
            self._tidy(partial(recovery.set_aside, chosen.path, aside))

    def _ask(self) -> None:
        spent = self._spent
        words = tn(
            "Delete {n} autosave ({size})? Its game is over, or goes on in a later autosave.",
            "Delete {n} autosaves ({size})? Their games are over, or go on in later autosaves.",
            len(spent),
            size=_size(sum(each.size for each in spent)),
        )
        delete = partial(recovery.delete_spent, self._games, spent)
        dialogs.ask(self, words, t("Delete"), partial(self._tidy, delete))

    def _tidy(self, deed: Callable[[], object]) -> None:
        try:
            deed()
        except ContentError as error:
            dialogs.complain(self, str(error))
        self._fill()


def _is_aside(each: Autosave) -> bool:
    return each.path.parent.name == ASIDE


def _size(size: int) -> str:
    return QLocale(language()).formattedDataSize(size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
