"""The editor of scenarios."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from cvgame.boards.table import OpenTable
from cvgame.content.corrections import REMOVE, REPLACE, Address
from cvgame.content.faults import ContentError, Fault
from cvgame.content.writing import yaml_text
from cvgame.engine.board import Board
from cvgame.engine.forms import Keys, with_value
from cvgame.engine.rules import Rules
from cvgame.engine.scribe import Scribe
from cvgame.engine.stored import Json
from cvgame.engine.view import View
from cvgame.engine.words import Words, say, t, tr
from cvgame.storage.corrections import file_name, keep
from cvgame.storage.library import OWN, Library, printed_setup
from cvgame.storage.scans import has_scans, kept_scans
from cvgame.ui import dialogs
from cvgame.ui.board.scans import overprints
from cvgame.ui.editor.fields import button
from cvgame.ui.editor.frame import MOST_FAULTS, Editor, History
from cvgame.ui.editor.own import own_correction
from cvgame.ui.editor.pages import FormPage, TextPage
from cvgame.ui.editor.pieces import PiecesPage
from cvgame.ui.editor.scenery import SceneryPage

_OWN = ("title", "source", "rule")
"""The keys that make a copy the owner's."""
_QUOTED = 70
"""The most letters of a faulty line that a message repeats."""


class Draft(NamedTuple):
    data: Json
    """None while the text, typed by hand, has faults."""
    text: str
    faults: tuple[Fault, ...]
    view: View
    """Like `scribe`, that of the last draft without faults."""
    scribe: Scribe


def scribe_of(library: Library, rules: Rules[Any]) -> Scribe | None:
    make = getattr(library.games[rules.about.game], "scribe", None)
    return make(rules) if make else None


def drafted(library: Library, text: str) -> Draft:
    """Read as a file, where it will be saved, so that nothing is accepted that a game is not."""
    path = keep(library.own_folder() / f".editing-{os.getpid()}.yaml", text)
    try:
        rules = library.rules(str(path))
    finally:
        path.unlink(missing_ok=True)
    scribe = scribe_of(library, rules)
    assert scribe is not None
    return Draft(scribe.draft(), text, (), printed_setup(rules), scribe)


def _drawn(board: Board) -> object:
    """Each draft of an open table is a new board, though seldom another picture."""
    return (board.bounds(), board.features) if isinstance(board, OpenTable) else board


def _differences(at: Address, ours: Json, draft: Json) -> dict[Address, Json]:
    keys = [key for key in ours | draft if key not in _OWN and ours.get(key) != draft.get(key)]
    gone = [key for key in keys if key not in draft]
    changes: dict[Address, Json] = {(*at, REMOVE): gone} if gone else {}
    for key in (key for key in keys if key in draft):
        changes[(*at, key, REPLACE) if isinstance(draft[key], dict) else (*at, key)] = draft[key]
    return changes


class ScenarioEditor(Editor):
    played = Signal()
    """The scenario has been saved, and the editor closed."""

    def __init__(self, parent: QWidget, library: Library, first: Draft, origin: Rules[Any]) -> None:
        """`origin` is the scenario from which the first draft was made."""
        super().__init__(parent, t("Scenario editor"), first.view.rules.board)
        self.library, self.drafts, self._origin = library, History(first), origin
        self.scenario: str | None = None
        """The id under which it was saved."""
        self._shown: View | None = None
        self.corrector = button(t("Save as a correction"), self._correct, "correct")
        self.corrector.setToolTip(tr("Change the shipped scenario itself, and make no new one."))
        self.actions_row.addWidget(self.corrector)
        self.corrector.setVisible(origin.about.id in library.files())
        self.actions_row.addWidget(button(t("Save and play…"), self._play, "play"))
        with suppress(ContentError):
            if has_scans(origin.board.id):
                self.easel.tiles.pictures = overprints(kept_scans(origin.board.id))
        if not first.scribe.scenery:  # There is nothing to trace.
            self.fader.setValue(100)
        names = ("length", "reinforcements", "victory")
        forms = zip(names, first.scribe.forms(), strict=True)
        self.add_pages(
            PiecesPage(self),
            *([SceneryPage(self)] if first.scribe.scenery else []),
            *(FormPage(self, name, form.title, n) for n, (name, form) in enumerate(forms)),
            TextPage(self),
        )

    @property
    def history(self) -> History[Any]:
        return self.drafts

    @property
    def draft(self) -> Draft:
        return self.drafts.now

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.easel.show_places([piece.place for piece in self.draft.view.pieces if piece.place])

    def show_state(self) -> None:
        draft = self.draft
        if draft.view is not self._shown:
            self._shown = draft.view
            if _drawn(draft.view.rules.board) != _drawn(self.easel.board):
                self.easel.show_board(draft.view.rules.board)
            self.easel.present(draft.view)
        if draft.faults:
            self.tell("\n".join(map(self._described, draft.faults[:MOST_FAULTS])), warning=True)

    def _described(self, fault: Fault) -> str:
        lines, cause = self.draft.text.split("\n"), say(fault.cause)
        if fault.line is None or fault.line > len(lines):
            return cause
        quoted = lines[fault.line - 1].strip(" -")
        quoted = quoted if len(quoted) <= _QUOTED else f"{quoted[:_QUOTED]}…"
        return tr("Line {n}: {cause} — {line}", n=fault.line, cause=cause, line=quoted)

    # Changes

    def gesture(self, change: Callable[[Scribe], Json]) -> bool:
        """A change on the map. One that would bring a fault is refused."""
        with self.refusing():
            if self.draft.faults:
                raise ContentError(
                    Fault(t("First mend the fault, or undo it.")), *self.draft.faults
                )
            self._push(drafted(self.library, yaml_text(change(self.draft.scribe))))
            return True
        return False

    def change(self, keys: Keys, value: Json) -> None:
        """A change in a form. It is kept even with a fault, which the next one may mend."""
        data = with_value(self.draft.data, keys, value)
        ties = [tie for tie in self.draft.scribe.ties if keys[0] in tie.to and tie.key in data]
        for tie in ties:
            data = with_value(data, (tie.key,), None)
        self.write(yaml_text(data), data)
        if ties:
            faults = map(self._described, self.draft.faults[:MOST_FAULTS])
            self.tell("\n".join((*(say(tie.lost) for tie in ties), *faults)), warning=True)

    def write(self, text: str, data: Json = None) -> None:
        try:
            draft = drafted(self.library, text)
            if draft.view.rules.about.game != self._origin.about.game:
                raise ContentError(Fault(t("A scenario cannot be moved to another game.")))
        except ContentError as error:
            draft = self.draft._replace(data=data, text=text, faults=error.faults)
        self._push(draft)

    def _push(self, draft: Draft) -> None:
        if draft.text != self.draft.text:
            self.drafts.push(draft)
        self.refresh()

    # Saving

    def save(self, then: Callable[[], object]) -> None:
        """Under its title, or under the name that it already has."""
        if self.draft.faults:
            faults = "\n".join(map(self._described, self.draft.faults))
            dialogs.complain(self, t("Mend this before you save:\n\n{faults}", faults=faults))
            return
        title = say(self.draft.view.rules.about.title)
        if self.scenario:
            self._keep(self.scenario.removeprefix(OWN), then)
        elif self.library.has_own(file_name(title)):
            words = t("You have a scenario named {title} already. Replace it?", title=title)
            dialogs.ask(self, words, t("Replace it"), lambda: self._keep(file_name(title), then))
        else:
            self._keep(file_name(title), then)

    def _keep(self, name: str, then: Callable[[], object]) -> None:
        with self.explaining(t("The scenario could not be saved.")):
            self.scenario = self.library.save_scenario(name, self.draft.text)
            self._saved(t("Saved as {name}.", name=str(self.library.path_of(self.scenario))))
            then()

    def _saved(self, words: Words) -> None:
        self.drafts.saved = self.draft
        self.tell(words)
        self.wrote = True

    def _play(self) -> None:
        self.flush()
        self.save(lambda: self.leave(self.played.emit))

    def _correct(self) -> None:
        """Only the keys that differ from the shipped file go into the correction."""
        self.flush()
        about, library, draft = self._origin.about, self.library, self.draft
        with self.explaining(t("The correction could not be saved.")):
            if draft.faults:
                raise ContentError(*(fault._replace(path=None) for fault in draft.faults))
            at = ("scenarios", about.id.partition("/")[2])
            correction = own_correction(library, about.game).unset(at)
            ours = scribe_of(library, library.rules(about.id, draft=correction))
            assert ours is not None
            changes = _differences(at, ours.fresh(), draft.data)
            with self.trying():
                try:
                    path = library.corrections.save(correction.update(changes))
                except ContentError:
                    # A new victory, say, goes with what `fresh` rewrote for the sake of it.
                    changes = _differences(at, ours.draft(), draft.data)
                    path = library.corrections.save(correction.update(changes))
            self._saved(t("{title} is corrected by {name}.", title=about.title, name=str(path)))
