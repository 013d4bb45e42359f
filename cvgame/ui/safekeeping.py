"""Keeps a sitting's game safe: autosaves it, and takes back a change that the program fails in."""

import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QObject, Signal

from cvgame.content.faults import ContentError
from cvgame.engine.match import Match
from cvgame.engine.sides import Side
from cvgame.engine.words import Words, say, t, tr
from cvgame.players.deeds import Deed, perform
from cvgame.storage import incidents
from cvgame.storage.autosave import Journal

IN_RULES = t(
    "The program met an error of its own while applying the rules. The game stands as it was "
    "before that action, and nothing is lost. Try another choice."
)
IN_THOUGHT = t(
    "The program met an error of its own while the computer was playing. The game stands as it "
    "was before that action, and is paused. To go on, play that side yourself for a moment: "
    "Game > Who plays."
)
ELSEWHERE = t("The program met an error of its own. The game is unharmed: you can save it.")


class Safekeeper(QObject):
    warned = Signal(str)
    failed = Signal(str, str)
    """A message, and the details for a report."""

    def __init__(self, parent: QObject, match: Match, journal: Journal) -> None:
        super().__init__(parent)
        self._match, self.journal = match, journal
        self.safe = True
        """The game as it stands is on the disk."""
        self.deeds: list[Deed] = []
        """Those of the latest change."""
        self._reported: tuple[object, str] | None = None

    def do(self, *deed: Any) -> None:
        self.deeds.append(deed)
        perform(self._match, deed)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """All that is done within happens and is autosaved, or none of it."""
        self.deeds = []
        with self._match.all_or_nothing():
            yield
            self.autosave()

    def autosave(self, saved: str = "") -> None:
        """`saved` is the checksum of a save that has just been written."""
        try:
            self.journal.sync(self._match, saved)
        except ContentError as error:
            if self.safe and not saved:
                self.warned.emit(
                    tr("Autosave failed, so save the game yourself. {cause}", cause=str(error))
                )
            self.safe = bool(saved)
            return
        self.safe = True
        if self.journal.parted:
            self.journal.parted = False
            self.warned.emit(
                tr(
                    "This game has also been played on in another window. The two are now "
                    "separate games, and each has its own autosave."
                )
            )

    def report(
        self, words: Words, error: BaseException, seats: Mapping[Side, str], *deeds: Deed
    ) -> None:
        """The match must stand as it did before the deeds."""
        details = "".join(traceback.format_exception(error))
        occasion = (self._match.state, deeds, details)
        try:
            # An error in painting comes again with every frame.
            if self._reported is None or self._reported[0] != occasion:
                self._reported = occasion, str(incidents.record(self._match, seats, deeds, error))
        except Exception as failure:
            where = tr("No file about it could be written. {cause}", cause=str(failure))
        else:
            path = self._reported[1]
            where = tr(
                "To report it, send this file. It holds the whole game, with both sides’ "
                "secrets:\n{path}",
                path=path,
            )
            details = f'cvgame reproduce "{path}"\n\n{details}'
        self.failed.emit(f"{say(words)}\n\n{where}", details)
