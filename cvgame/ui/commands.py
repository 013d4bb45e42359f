"""Commands, registered once for the menus, the keys and the list of keys."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from cvgame.engine.words import Words, t, tc
from cvgame.ui.widgets import caption

if TYPE_CHECKING:
    from cvgame.ui.table import Table
    from cvgame.ui.window import Window

TITLES = {
    "file": t("File"),
    "edit": t("Edit"),
    "game": tc("menu", "Game"),
    "view": t("View"),
    "settings": t("Settings"),
    "help": t("Help"),
}
_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}
"""What macOS moves to the application's menu. Left to itself, it guesses from each label."""


@dataclass(frozen=True, slots=True)
class Command:
    id: str
    label: Words
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    enabled: Callable[[], bool] = lambda: True
    checked: Callable[[], bool] | None = None
    listed: bool = True
    """False for a command that has keys but no line in its menu."""
    repeats: bool = False
    """Holding its key down runs it again. A held key must not answer the next question."""


class Menus:
    def __init__(self, window: "Window") -> None:
        self.window = window
        self.known: dict[str, tuple[Command, QAction]] = {}
        self._titles: dict[QMenu, Words] = {}
        self._menus = {name: self._titled(title) for name, title in TITLES.items()}
        for menu in self._menus.values():
            window.menuBar().addMenu(menu)
            menu.aboutToShow.connect(self.refresh)

    def add(self, name: str, *entries: Command | QMenu | None) -> None:
        """Add a group of lines to one of the menus in `TITLES`. None draws a line."""
        menu = self._menus[name]
        for entry in (None, *entries) if menu.actions() else entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, QMenu):
                menu.addMenu(entry)
            elif entry.listed:
                menu.addAction(self._register(entry))
            else:
                self._register(entry)

    def play(
        self,
        name: str,
        words: Words,
        run: Callable[["Table"], object],
        *keys: str,
        when: Callable[["Table"], object] = lambda _: True,
        checked: Callable[["Table"], bool] | None = None,
        listed: bool = True,
        repeats: bool = False,
    ) -> Command:
        """A command that needs a game on the screen."""

        def given(use: Callable[["Table"], object]) -> Callable[[], bool]:
            return lambda: (table := self.window.playing) is not None and bool(use(table))

        ticked = given(checked) if checked else None
        return Command(name, words, given(run), keys, given(when), ticked, listed, repeats)

    def setting(self, name: str, words: Words, *keys: str) -> Command:
        """A line that turns one of the settings on and off."""
        window = self.window

        def value() -> bool:
            return bool(getattr(window.settings, name))

        return Command(name, words, lambda: window.prefer(name, not value()), keys, checked=value)

    def submenu(self, title: Words, commands: Callable[[], list[Command]]) -> QMenu:
        """A menu whose lines depend on the game, and are made each time that it opens."""
        menu = self._titled(title)

        def fill() -> None:
            menu.clear()
            for command in commands():
                action = self._action(command, menu)
                _update(command, action)
                menu.addAction(action)

        menu.aboutToShow.connect(fill)
        return menu

    def refresh(self) -> None:
        for command, action in self.known.values():
            _update(command, action)

    def translate(self) -> None:
        for menu, title in self._titles.items():
            menu.setTitle(caption(title))
        for command, action in self.known.values():
            action.setText(caption(command.label))

    def _titled(self, title: Words) -> QMenu:
        menu = QMenu(caption(title), self.window)
        menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        self._titles[menu] = title
        return menu

    def _register(self, command: Command) -> QAction:
        action = self._action(command, self.window)
        self.window.addAction(action)
        self.known[command.id] = (command, action)
        return action

    def _action(self, command: Command, owner: QMenu | QMainWindow) -> QAction:
        def run() -> None:
            command.run()
            self.refresh()

        action = QAction(caption(command.label), owner)
        action.setObjectName(command.id)
        action.setMenuRole(_ROLES.get(command.id, QAction.MenuRole.NoRole))
        action.setCheckable(command.checked is not None)
        action.setShortcuts([QKeySequence(key) for key in command.keys])
        action.setAutoRepeat(command.repeats)
        action.triggered.connect(run)
        return action


def _update(command: Command, action: QAction) -> None:
    action.setEnabled(command.enabled())
    if command.checked is not None:
        action.setChecked(command.checked())
