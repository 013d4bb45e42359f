"""The dialog that lists the owner's corrections, and takes them in and out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from cvgame.content.faults import ContentError, Fault
from cvgame.content.files import write_bytes, writing
from cvgame.content.ownership import described
from cvgame.content.ratings_csv import ratings_csv
from cvgame.engine.words import Words, say, t, tn, tr
from cvgame.storage.corrections import Kept, corrections_folder
from cvgame.storage.library import Library
from cvgame.ui import dialogs, theme
from cvgame.ui.commands import Command, Menus
from cvgame.ui.flow import Flow
from cvgame.ui.pages import Page, faint, heading, paragraph, tinted
from cvgame.ui.widgets import Button, chooser, html, label

if TYPE_CHECKING:
    from cvgame.ui.window import Window

MOST_SHOWN = 300


def add_commands(menus: Menus) -> None:
    menus.add("file", Command("corrections", t("Corrections…"), partial(_open, menus.window)))


def _open(window: "Window") -> None:
    table, about = window.playing, window.start and window.start.briefing.about
    about = table.sitting.match.rules.about if table else about
    dialog = CorrectionsDialog(window, window.library, about.game if about else "")
    if window.start is not None:
        dialog.changed.connect(window.start.reload)
    dialog.open()


def _in_brief(fault: Fault) -> str:
    return str(fault._replace(path=Path(fault.path.name) if fault.path else None))


class CorrectionsDialog(QDialog):
    changed = Signal()

    def __init__(self, parent: QWidget, library: Library, game: str) -> None:
        super().__init__(parent)
        self._library, self._store = library, library.corrections
        self._kept: list[Kept] = []
        self._folder = Path.home()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Corrections"))
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Corrections; a tick switches one on"))
        self.list.setWordWrap(True)
        self.list.setSpacing(4)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page = Page(t("What it changes"))
        self.games = chooser(t("Game"))
        for box in library.boxes():
            self.games.addItem(say(library.games[box.game].title), box.game)
        self.games.setCurrentIndex(max(0, self.games.findData(game)))
        self._for_one = (
            Button(t("Export…"), self._export, name="export"),
            Button(t("Remove"), self._remove, name="remove"),
        )
        self._lay_out()
        self.list.currentRowChanged.connect(self._describe)
        # Queued, since the list is then made anew.
        self.list.itemChanged.connect(self._switch, Qt.ConnectionType.QueuedConnection)
        self._fill("")
        self.resize(QSize(theme.px(860), theme.px(560)).boundedTo(parent.size() * 0.95))

    def _lay_out(self) -> None:
        note = t("Those that are ticked apply to new games. A game in progress keeps its data.")
        middle, buttons, foot = QHBoxLayout(), Flow(), QHBoxLayout()
        middle.addWidget(self.list, 2)
        middle.addWidget(self.page, 3)
        buttons.addWidget(Button(t("Import…"), self._import, name="import"))
        for button in (*self._for_one, Button(t("Open the folder"), self._browse, name="folder")):
            buttons.addWidget(button)
        foot.addWidget(label(t("Ratings of"), wrap=False))
        foot.addWidget(self.games, 1)
        foot.addWidget(Button(t("To CSV…"), self._ratings_out, name="ratings-out"))
        foot.addWidget(Button(t("From CSV…"), self._ratings_in, name="ratings-in"))
        foot.addSpacing(30)
        foot.addWidget(Button(t("Close"), self.close, name="close"))
        layout = QVBoxLayout(self)
        layout.addWidget(label(t("Your corrections"), 24, role="heading"))
        layout.addWidget(label(note, role="faint", italic=True))
        layout.addLayout(middle, 1)
        layout.addLayout(buttons)
        layout.addSpacing(8)
        layout.addLayout(foot)

    @property
    def _chosen(self) -> Kept | None:
        row = self.list.currentRow()
        return self._kept[row] if 0 <= row < len(self._kept) else None

    def _game_title(self, kept: Kept) -> Words:
        game = self._library.games.get(kept.correction.game if kept.correction else "")
        return game.title if game else kept.path.name

    def _fill(self, chosen: str) -> None:
        self.list.clear()
        self._kept = self._store.all()
        for kept in self._kept:
            title = kept.correction.label if kept.correction else kept.name
            facts = tr("{game} · {state}", game=self._game_title(kept), state=kept.state)
            item = QListWidgetItem(f"{title}\n{facts}")
            item.setCheckState(Qt.CheckState.Checked if kept.on else Qt.CheckState.Unchecked)
            self.list.addItem(item)
        names = [kept.name for kept in self._kept]
        self.list.setCurrentRow(names.index(chosen) if chosen in names else 0)
        self._describe()

    def _describe(self) -> None:
        for button in self._for_one:
            button.setEnabled(self._chosen is not None)
        self.page.write("".join(self._description(self._chosen)))

    def _description(self, kept: Kept | None) -> Iterator[str]:
        if kept is None:
            yield heading(t("No corrections yet"))
            ways = t(
                "Make cvgame match your box: paint the map or change a figure in the editor, send "
                "the ratings to a spreadsheet and take them back, or import somebody’s file."
            )
            yield paragraph(html(ways))
            return
        yield heading(kept.correction.label if kept.correction else kept.name, kept.path.name)
        if kept.correction and kept.correction.note:
            yield paragraph(faint(kept.correction.note))
        if kept.faults:
            yield paragraph(tinted(html(t("It is left out until these are mended:")), theme.RED))
        lines = [*map(_in_brief, kept.faults), *map(described, self._library.marks(kept))]
        yield from (paragraph(html(line)) for line in lines[:MOST_SHOWN])
        if (more := len(lines) - MOST_SHOWN) > 0:
            yield paragraph(faint(tn("And {n} more value.", "And {n} more values.", more)))

    @contextmanager
    def _explaining(self, failure: Words) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            lines = [*map(_in_brief, error.faults)]
            words = t("{what}\n\n{cause}", what=failure, cause="\n".join(lines[:8]))
            dialogs.complain(self, words, "\n".join(lines) if lines[8:] else "")

    def _done(self, name: str) -> None:
        self._fill(name)
        self.changed.emit()

    def _choose(self, title: Words, kinds: str, name: str, then: Callable[[Path], object]) -> None:
        """To save a file if given its name, or else to open one."""

        def chosen(path: Path) -> None:
            self._folder = path.parent
            then(path)

        kinds = f"{kinds};;{tr('All files')} (*)"
        dialogs.choose_file(self, title, kinds, self._folder / name, chosen, saving=bool(name))

    def _switch(self) -> None:
        for row, kept in enumerate(self._kept):
            if (on := self.list.item(row).checkState() == Qt.CheckState.Checked) != kept.on:
                with self._explaining(t("The correction could not be switched.")):
                    self._store.switch(kept.name, on)
                self._done(kept.name)
                return

    def _import(self) -> None:
        def read(path: Path) -> None:
            with self._explaining(t("Nothing was imported.")):
                self._done(self._store.bring_in(path))

        self._choose(t("Import a correction"), "YAML (*.yaml *.yml)", "", read)

    def _export(self) -> None:
        def write(name: str, path: Path) -> None:
            with self._explaining(t("The file could not be written.")):
                self._store.export(name, path)

        if kept := self._chosen:
            title = t("Export a correction")
            self._choose(title, "YAML (*.yaml *.yml)", kept.path.name, partial(write, kept.name))

    def _remove(self) -> None:
        def remove(name: str) -> None:
            with self._explaining(t("The correction could not be removed.")):
                self._store.remove(name)
                self._done("")

        if kept := self._chosen:
            words = t("Remove “{name}”? Its file goes to the folder “removed”.", name=kept.name)
            dialogs.ask(self, words, t("Remove"), partial(remove, kept.name))

    def _browse(self) -> None:
        folder = corrections_folder()
        with suppress(ContentError), writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            dialogs.inform(self, t("Corrections are kept in {folder}", folder=str(folder)))

    def _ratings_out(self) -> None:
        game = self.games.currentData()

        def write(path: Path) -> None:
            with self._explaining(t("The file could not be written.")):
                write_bytes(path, ratings_csv(self._library.data(game)))

        self._choose(t("Ratings to a spreadsheet"), "CSV (*.csv)", f"{game}-ratings.csv", write)

    def _ratings_in(self) -> None:
        def read(path: Path) -> None:
            with self._explaining(t("Nothing was imported.")):
                name, marks = self._library.import_ratings(self.games.currentData(), path)
                self._done(name)
                if not marks:
                    dialogs.inform(self, t("Every rating in the file is already so."))

        self._choose(t("Ratings from a spreadsheet"), "CSV (*.csv *.tsv *.txt)", "", read)
