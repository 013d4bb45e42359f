"""Opening, saving and printing. A failure is explained, and leaves the game as it was."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cvgame.content.faults import ContentError
from cvgame.engine.refusal import Refusal
from cvgame.engine.rules import Rules
from cvgame.engine.sides import SIDE_NAMES
from cvgame.engine.view import View
from cvgame.engine.words import Words, t, tn, tr
from cvgame.sheets.report import write_report
from cvgame.storage import autosave, saves
from cvgame.storage.library import printed_setup
from cvgame.ui import dialogs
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

    def _load(self, path: Path) -> None:
        window = self._window
        with self.explaining(t("That game could not be opened.")):
            if path.suffix == autosave.SUFFIX:
                (match, seats), journal, lost = autosave.reopen(path, window.library.games)
                window.play(match, seats, journal)
                if lost:
                    words = tn(
                        "The autosave is damaged: its last change was left out.",
                        "The autosave is damaged: its last {n} changes were left out.",
                        lost,
                    )
                    dialogs.complain(window, words)
                return
            if saved := window.library.saved(str(path)):
                window.play(*saved)
                self.path = path
            else:
                window.play(window.library.open(str(path), new_seed()), {})
            self._remember_game(path)

    def recent(self) -> list[Command]:
        """A file that is out of reach today keeps its line."""
        return [
            Command(str(path), f"{path.name} — {path.parent}", partial(self.load, path))
            for path in map(Path, self._window.settings.recent)
        ] or [Command("none", t("No game has been saved or opened yet"), list, enabled=bool)]

    def autosaved(self) -> list[Command]:
        return [
            Command(
                str(each.path),
                t(
                    "{title}: turn {turn} of {turns}, {when}",
                    title=each.title,
                    turn=each.turn,
                    turns=each.turns,
                    when=f"{each.changed:%Y-%m-%d %H:%M}",
                ),
                partial(self.load, each.path),
            )
            for each in autosave.autosaves()[:MOST_LISTED]
        ]

    def save(self, table: Table) -> None:
        if self.path is None:
            self.save_as(table)
        else:
            self._write(table, self.path)

    def save_as(self, table: Table) -> None:
        name = self.path or self._suggest(table.sitting.view, saves.SUFFIX)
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
            saves.save(table.sitting.match, path, table.sitting.seats)
            self.path = path
            table.sitting.autosaved = True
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
