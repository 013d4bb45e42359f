"""Commands, registered once for the menus, the keys and the list of keys."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from cvgame.engine.words import Words
from cvgame.ui.widgets import caption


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


class Commands:
    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self.known: dict[str, tuple[Command, QAction]] = {}

    def menu(self, title: Words, *entries: Command | QMenu | None) -> QMenu:
        """Add a menu to the window. None draws a line."""
        menu = self._window.menuBar().addMenu(caption(title))
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, QMenu):
                menu.addMenu(entry)
            elif entry.listed:
                menu.addAction(self._register(entry))
            else:
                self._register(entry)
        menu.aboutToShow.connect(self.refresh)
        return menu

    def submenu(self, title: Words, commands: Callable[[], list[Command]]) -> QMenu:
        """A menu whose lines depend on the game, and are made each time that it opens."""
        menu = QMenu(caption(title), self._window)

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

    def _register(self, command: Command) -> QAction:
        action = self._action(command, self._window)
        self._window.addAction(action)
        self.known[command.id] = (command, action)
        return action

    def _action(self, command: Command, owner: QMenu | QMainWindow) -> QAction:
        def run() -> None:
            command.run()
            self.refresh()

        action = QAction(caption(command.label), owner)
        action.setObjectName(command.id)
        action.setCheckable(command.checked is not None)
        action.setShortcuts([QKeySequence(key) for key in command.keys])
        action.setAutoRepeat(command.repeats)
        action.triggered.connect(run)
        return action


def _update(command: Command, action: QAction) -> None:
    action.setEnabled(command.enabled())
    if command.checked is not None:
        action.setChecked(command.checked())
