"""The one window: the start screen, or the table."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QMainWindow, QStackedWidget

from cvgame.content.faults import ContentError
from cvgame.engine.match import Match
from cvgame.engine.sides import Side
from cvgame.engine.words import say, t
from cvgame.storage.autosave import Journal
from cvgame.storage.library import Library
from cvgame.storage.settings import Settings
from cvgame.ui import collector, dialogs, focus, looks
from cvgame.ui.commands import Menus
from cvgame.ui.editor.commands import show_picture
from cvgame.ui.files import Files, new_seed
from cvgame.ui.learning.commands import teach
from cvgame.ui.menus import FEATURES
from cvgame.ui.sitting import Sitting
from cvgame.ui.start import StartScreen
from cvgame.ui.table import Table
from cvgame.ui.widgets import discard


class Window(QMainWindow):
    def __init__(self, library: Library, settings: Settings) -> None:
        super().__init__()
        self.library = library
        self.settings = settings
        self.start: StartScreen | None = None
        self.table: Table | None = None
        self.files = Files(self)
        self._settings_failed = self._leaving = False
        self._screens = QStackedWidget()
        self.setCentralWidget(self._screens)
        self.commands = Menus(self)
        for add_commands in FEATURES:
            add_commands(self.commands)
        self.setWindowTitle("cvgame")
        self.setMinimumSize(900, 600)
        QApplication.styleHints().colorSchemeChanged.connect(self.redress)

    @property
    def playing(self) -> Table | None:
        """The table, if that is what is shown."""
        return self.table if self._screens.currentWidget() is self.table else None

    def show_start(self, like: StartScreen | None = None) -> None:
        if self.start is None:
            self.start = StartScreen(self.library, self.files.open)
            self.start.continued.connect(self.files.load)
            self.start.learning.connect(partial(teach, self))
            self.start.correcting.connect(self.commands.known["corrections"][1].trigger)
            self.start.briefing.begun.connect(lambda: self.leave_game(self._begin))
            self.start.briefing.printed.connect(self.print_setup)
            self._screens.addWidget(self.start)
            if like is not None:
                self.start.carry_on(like)
        if self.table is None:
            self.start.list_autosaves(None, None)
        else:
            self.table.sitting.pause(True)
            self.start.list_autosaves(self._resume, self.table.sitting.journal.path)
        self._screens.setCurrentWidget(self.start)
        self.start.take_focus()
        self.commands.refresh()

    def play(self, match: Match, seats: Mapping[Side, str], journal: Journal | None = None) -> None:
        """Put a game on the table. The one that was there lives on in its autosave."""
        sitting = Sitting(match, seats, self.settings, journal)
        sitting.keeper.failed.connect(partial(dialogs.complain, self))
        sitting.keeper.warned.connect(partial(dialogs.complain, self))
        if self.table is not None:
            self.table.sitting.close()
        self._lay(sitting)
        self.files.path = None

    def redress(self) -> None:
        """Make the screens anew if the theme, the size or the language is another."""
        if not self.isVisible() or not looks.put_on(self.settings):
            return
        self.commands.translate()
        start, old, playing = self.start, self.table, self.playing
        self.start = None
        if old is not None:
            table = self._lay(old.sitting)
            table.carry_on(old)
        if start is not None:
            self._screens.removeWidget(start)
            discard(start)
            if not playing:
                self.show_start(start)

    def _lay(self, sitting: Sitting) -> Table:
        if self.table is not None:
            self.table.shelf.remember()
        table = Table(sitting)
        if self.table is not None:
            self._screens.removeWidget(self.table)
            discard(self.table)
        self.table = table
        show_picture(self, table)
        table.changed.connect(self.commands.refresh)
        table.left.connect(self.show_start)
        table.strip.commanded.connect(lambda name: self.commands.known[name][1].trigger())
        table.strip.speed_chosen.connect(partial(self.prefer, "speed"))
        self._screens.addWidget(table)
        self._screens.setCurrentWidget(table)
        title = say(sitting.match.rules.about.title)
        self.setWindowTitle(f"{title} — cvgame".replace("[*]", "[*][*]"))
        self.commands.refresh()
        return table

    def cancel(self) -> None:
        if self.playing:
            self.playing.cancel()
        else:
            self._resume()

    def print_setup(self) -> None:
        self.print_scenario("setup")

    def print_scenario(self, sheet: str) -> None:
        with self.files.explaining(t("The sheet could not be written.")):
            if self.playing:
                self.files.print(self.playing.sitting.match.rules, sheet)
            elif self.start and (about := self.start.briefing.about):
                rules = self.library.rules(about.id, self.start.briefing.options)
                self.files.print(rules, sheet)

    def prefer(self, name: str, value: object) -> None:
        setattr(self.settings, name, value)
        self.keep_settings()
        if self.table is not None:
            self.table.sitting.reconsider()

    def keep_settings(self) -> None:
        try:
            self.settings.save()
        except ContentError as error:
            if not self._settings_failed and not self._leaving:
                words = t("Your settings will last only until you quit. {cause}", cause=str(error))
                dialogs.complain(self, words)
            self._settings_failed = True

    def leave_game(self, then: Callable[[], object]) -> None:
        """Do something that clears the table, asking first if the game would be lost."""

        def leave() -> None:
            with collector.opening(sweep=self.table is not None):
                then()

        if self.table is None or self.table.sitting.autosaved:
            leave()
        else:
            words = t("Autosave has failed, and the game is not saved. Leave it and lose it?")
            dialogs.ask(self, words, t("Leave it"), leave)

    def event(self, event: QEvent) -> bool:
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and focus.keeps(self.focusWidget(), event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Outside a dialog, Qt's buttons take only Space."""
        button = self.focusWidget()
        entered = event.key() in focus.ENTER and not event.isAutoRepeat()
        if entered and isinstance(button, QAbstractButton) and focus.is_pressed_by_enter(button):
            button.click()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.table is not None and not self.table.sitting.autosaved and not self._leaving:
            event.ignore()
            self.leave_game(self._quit)
            return
        self._leaving = True
        if self.table is not None:
            self.table.shelf.remember()
            self.table.sitting.close()
        self.settings.window["geometry"] = bytes(self.saveGeometry().data()).hex()
        self.keep_settings()

    def _quit(self) -> None:
        self._leaving = True
        self.close()

    def _begin(self) -> None:
        if self.start and (about := self.start.briefing.about):
            briefing = self.start.briefing
            with self.files.explaining(t("That game could not be opened.")):
                self.play(self.library.open(about.id, new_seed(), briefing.options), briefing.seats)

    def _resume(self) -> None:
        if self.table is not None:
            self._screens.setCurrentWidget(self.table)
            self.table.sitting.pause(False)
