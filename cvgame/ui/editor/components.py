"""The editor of a game's components: its map, ratings and charts, and the owner's picture."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from cvgame.boards.graph import GraphBoard
from cvgame.boards.hexboard import HexBoard
from cvgame.content.corrections import Address, Correction
from cvgame.content.edition import Edition
from cvgame.content.faults import ContentError
from cvgame.content.grids import chart_grids, rating_grids
from cvgame.engine.rules import Rules
from cvgame.engine.stored import Json
from cvgame.engine.words import t, tn
from cvgame.storage.library import Library, printed_setup
from cvgame.storage.scans import Scan, keep_scans, kept_scans
from cvgame.ui import dialogs
from cvgame.ui.board.scans import overprints
from cvgame.ui.editor.aligning import PicturePage
from cvgame.ui.editor.fields import button
from cvgame.ui.editor.frame import Editor, History, Page
from cvgame.ui.editor.grids import GridPage
from cvgame.ui.editor.linking import LinksPage
from cvgame.ui.editor.own import own_correction
from cvgame.ui.editor.painting import HexPage


class Work(NamedTuple):
    correction: Correction
    edition: Edition
    """With the correction laid on."""
    scans: tuple[Scan, ...]


class ComponentEditor(Editor):
    terrain_wanted = Signal()
    """An open table's terrain is part of its scenario."""

    def __init__(self, parent: QWidget, library: Library, rules: Rules[Any]) -> None:
        """Raises `ContentError` if the editor's own correction has a fault."""
        correction = own_correction(library, rules.about.game)
        edition = library.data(correction.game, correction)
        title = t("Correcting {game}", game=rules.about.game_title)
        super().__init__(parent, title, edition.board or rules.board)
        self.library, self._rules = library, rules
        self.ours = library.data(correction.game, replace(correction, changes={}, document=None))
        """The components without this correction."""
        self.works = History(Work(correction, edition, self._kept_scans()))
        self._pictured: tuple[Scan, ...] = ()
        ratings = partial(rating_grids, first=edition.box.counters_of(rules.data))
        pages: list[Page] = [
            GridPage(self, "ratings", t("Ratings"), ratings, spreadsheet=True),
            GridPage(self, "charts", t("Charts and cards"), chart_grids),
            PicturePage(self),
        ]
        if isinstance(self.board, HexBoard):
            pages.insert(0, HexPage(self))
        elif isinstance(self.board, GraphBoard):
            pages.insert(0, LinksPage(self))
        else:
            place = button(t("Place terrain…"), lambda: self.leave(self.terrain_wanted.emit), "lay")
            self.actions_row.addWidget(place)
        self.add_pages(*pages)

    def _kept_scans(self) -> tuple[Scan, ...]:
        try:
            if scans := kept_scans(self.board.id):
                overprints(scans)
        except ContentError as error:
            words = t("Your picture of this map cannot be read.\n\n{cause}", cause=str(error))
            dialogs.complain(self.parentWidget() or self, words)
            return ()
        return scans

    @property
    def history(self) -> History[Any]:
        return self.works

    @property
    def work(self) -> Work:
        return self.works.now

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            places = (piece.place for piece in printed_setup(self._rules).pieces if piece.place)
            self.easel.show_places(list(filter(None, map(self.board.find, places))))

    def show_state(self) -> None:
        work = self.work
        self.easel.show_board(work.edition.board or self.board)
        if work.scans != self._pictured:
            self._pictured = work.scans
            self.easel.tiles.pictures = overprints(work.scans)
        if count := len(work.correction.changes):
            self.tell(tn("You have corrected {n} value.", "You have corrected {n} values.", count))

    def correct(self, values: Mapping[Address, Json], ours: tuple[Address, ...] = ()) -> None:
        """Set some values, and let those at the addresses `ours` be as they were shipped."""
        correction = self.work.correction
        for address in ours:
            correction = correction.unset(address)
        self.adopt(correction.update(values))

    def adopt(self, correction: Correction) -> None:
        with self.refusing():
            if correction.changes != self.work.correction.changes:
                edition = self.library.data(correction.game, correction)
                self.works.push(self.work._replace(correction=correction, edition=edition))
            self.refresh()

    def picture(self, scans: tuple[Scan, ...]) -> None:
        self.works.push(self.work._replace(scans=scans))
        self.refresh()

    def save(self, then: Callable[[], object]) -> None:
        work, before = self.work, self.works.saved or self.work
        with self.explaining(t("Your corrections could not be saved.")):
            words = t("Saved.")
            if work.correction is not before.correction:
                with self.trying():
                    path = self.library.corrections.save(work.correction)
                words = t("Saved as {name}. New games will use it.", name=str(path))
            if work.scans != before.scans:
                keep_scans(self.board.id, work.scans)
            self.works.saved = work
            self.tell(words)
            self.wrote = True
            then()
