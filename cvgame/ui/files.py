"""Opening, saving and printing. A failure is explained, and leaves the game as it was."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cvgame.content.faults import ContentError
from cvgame.engine.refusal import Refusal
from cvgame.engine.rules import Rules
from cvgame.engine.sides import SIDE_NAMES
from cvgame.engine.view import View
from cvgame.engine.words import Words, say, t, tr
from cvgame.sheets.report import write_report
from cvgame.storage import autosave, recovery, saves
from cvgame.storage.library import printed_setup
from cvgame.ui import dialogs
from cvgame.ui.autosaves import Autosaves
from cvgame.ui.commands import Command
from cvgame.ui.printing.press import Order
from cvgame.ui.printing.preview import PrintPreview
from cvgame.ui.table import Table

if TYPE_CHECKING:
    from cvgame.ui.window import Window

MOST_LISTED, MOST_RECENT = 20, 10


def new_seed() -> int:
    return secrets.randbits(32)


class Files:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self.path: Path | None = None
        """Where the game on the table was last saved."""
        self._stamp: saves.Stamp = None

    @contextmanager
    def explaining(self, failure: Words) -> Iterator[None]:
        try:
            yield
        except (ContentError, Refusal) as error:
            dialogs.complain(self._window, t("{what}\n\n{cause}", what=failure, cause=str(error)))

    def open(self) -> None:
        kinds = f"{tr('Games and scenarios')} (*{saves.SUFFIX} *{autosave.SUFFIX} *.yaml)"
        kinds += f";;{tr('All files')} (*)"
        title = t("Open a game")
        dialogs.choose_file(self._window, title, kinds, self.folder(), self.load, saving=False)

    def load(self, path: Path) -> None:
        self._window.leave_game(partial(self._load, path))

    def take_up(self, opened: saves.Opened) -> None:
        self._window.play(*opened.game, opened.journal)
        self.path, self._stamp = opened.path, opened.stamp
        if opened.path is not None:
            self._remember_game(opened.path)
        elif table := self._window.table:  # If it needs a new journal, no action waits for it.
            table.sitting.keeper.autosave()
        if opened.lost_lines:
            dialogs.complain(self._window, opened.damage)

    def _load(self, path: Path) -> None:
        window = self._window
        with self.explaining(t("That game could not be opened.")):
            if not saves.is_save(path):
                window.play(window.library.open(str(path), new_seed()), {})
                self._remember_game(path)
                return
            try:
                opened = saves.reopen(path, window.library.games)
            except ContentError as error:
                if not self._offer_autosave(path, error):
                    raise
            else:
                self.take_up(opened)

    def _offer_autosave(self, refused: Path, error: ContentError) -> bool:
        """That of the same game, or failing that the latest. False if there is none."""
        games = self._window.library.games
        if found := recovery.last_good(refused, games):
            offer = t("Its last good autosave is {game}.", game=found.words)
        else:
            shown = (refused.absolute(), self._journal())
            others = (each for each in recovery.autosaves() if each.path not in shown)
            if not (found := recovery.first_good((e for e in others if e.waiting), games)):
                return False
            offer = t(
                "No autosave is known to be of that game. The latest is {game}.", game=found.words
            )
        what = t("That game could not be opened.")
        words = "\n\n".join((say(what), str(error), say(offer)))
        dialogs.ask(self._window, words, t("Open the autosave"), partial(self._load, found.path))
        return True

    def _journal(self) -> Path | None:
        table = self._window.table
        path = table.sitting.journal.path if table else None
        return path.absolute() if path else None

    def recent(self) -> list[Command]:
        """A file that is out of reach today keeps its line."""
        return [
            Command(str(path), f"{path.name} — {path.parent}", partial(self.load, path))
            for path in map(Path, self._window.settings.recent)
        ] or [Command("none", t("No game has been saved or opened yet"), list, enabled=bool)]

    def autosaved(self) -> list[Command]:
        latest = [each for each in recovery.autosaves() if each.heir is None][:MOST_LISTED]
        return [
            *(
                Command(str(each.path), each.words, partial(self.load, each.path))
                for each in latest
            ),
            Command("all-autosaves", t("All autosaves…"), self.show_autosaves),
        ]

    def show_autosaves(self) -> None:
        window = self._window
        dialog = Autosaves(window, window.library.games, self._journal(), self.load)
        dialog.finished.connect(lambda: None if window.playing else window.show_start())
        dialog.open()

    def save(self, table: Table) -> None:
        if self.path is None:
            self.save_as(table)
        elif saves.stamp(self.path) in (self._stamp, None):
            self._write(table, self.path)
        else:
            words = t(
                "{name} has changed since this window last used it, perhaps in another window. "
                "It is left as it is: save this game under another name.",
                name=self.path.name,
            )
            dialogs.ask(self._window, words, t("Save as…"), partial(self._save_beside, table))

    def _save_beside(self, table: Table) -> None:
        if taken := self.path:
            names = (taken.with_stem(f"{taken.stem}-{n}") for n in count(2))
            self.save_as(table, next(name for name in names if saves.stamp(name) is None))

    def save_as(self, table: Table, name: Path | None = None) -> None:
        name = name or self.path or self._suggest(table.sitting.view, saves.SUFFIX)
        kinds = f"{tr('Saved games')} (*{saves.SUFFIX})"
        write = partial(self._write, table)
        dialogs.choose_file(self._window, t("Save the game"), kinds, name, write, saving=True)

    def print_position(self, table: Table) -> None:
        self.print(table.sitting.match.rules, "setup", present=True)

    def print(self, rules: Rules[Any], sheet: str, *, present: bool = False) -> None:
        """Only secrets that are on the screen are offered, and they must be asked for."""
        window = self._window
        views: list[tuple[Words, View]] = [(t("The scenario’s set-up"), printed_setup(rules))]
        if table := window.playing:
            views.append((t("The present position"), table.sitting.match.view(None)))
            if (side := table.sitting.view.side) and views[-1][1].hidden:
                words = t("The present, as the {side} sees it", side=SIDE_NAMES[side])
                views.append((words, table.sitting.view))
        order = Order(views[present][1], sheet, window.settings.paper, "1/2")
        preview = PrintPreview(window, views, order, self._suggest)
        preview.paper_chosen.connect(partial(window.prefer, "paper"))
        preview.written.connect(self._printed)
        preview.sent.connect(lambda: self._tell(t("The sheet has gone to the printer.")))
        preview.open()

    def report(self, table: Table) -> None:
        name, write = (
            self._suggest(table.sitting.view, "-report.html"),
            partial(self._report, table),
        )
        title = t("Write a report")
        dialogs.choose_file(self._window, title, "HTML (*.html)", name, write, saving=True)

    def _report(self, table: Table, path: Path) -> None:
        sitting = table.sitting
        with self.explaining(t("The report could not be written.")):
            QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
            try:
                write_report(sitting.match, sitting.seats, sitting.view.side, path)
            finally:
                QApplication.restoreOverrideCursor()
            self._remember(path)
            words = t("The report is in {name}. Any browser opens it.", name=str(path))
            table.tell(words, warning=False)

    def _write(self, table: Table, path: Path) -> None:
        with self.explaining(
            t("The game could not be saved. It is still open: try another place.")
        ):
            sitting = table.sitting
            checksum = saves.save(sitting.match, path, sitting.seats)
            self.path, self._stamp = path, saves.stamp(path)
            sitting.journal.file = str(path.absolute())
            sitting.keeper.autosave(checksum)
            self._remember_game(path)
            table.tell(t("Saved as {name}.", name=path.name), warning=False)

    def _printed(self, path: Path) -> None:
        self._remember(path)
        self._tell(t("The sheet is in {name}, ready to print.", name=str(path)))

    def _tell(self, words: Words) -> None:
        if table := self._window.playing:
            table.tell(words, warning=False)
        else:
            dialogs.inform(self._window, words)

    def folder(self) -> Path:
        folder = self._window.settings.folder
        return Path(folder) if folder and Path(folder).is_dir() else Path.home()

    def _suggest(self, view: View, ending: str) -> Path:
        return self.folder() / (re.sub(r"[^\w-]+", "-", view.rules.about.id) + ending)

    def _remember_game(self, path: Path) -> None:
        settings = self._window.settings
        settings.recent = list(dict.fromkeys((str(path.absolute()), *settings.recent)))[
            :MOST_RECENT
        ]
        self._remember(path)

    def _remember(self, path: Path) -> None:
        self._window.settings.folder = str(path.parent)
        self._window.keep_settings()
