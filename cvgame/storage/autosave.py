"""Autosave: a journal to which each change is appended as one sealed line."""

import json
import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from cvgame.content.faults import ContentError, Fault
from cvgame.content.files import read_bytes, write_bytes, writing
from cvgame.engine.match import Match, Record
from cvgame.engine.rules import Game
from cvgame.engine.sides import Side
from cvgame.engine.stored import Json, encode
from cvgame.engine.words import t
from cvgame.storage import records
from cvgame.storage.home import data_folder
from cvgame.storage.migrations import present_format
from cvgame.storage.records import SavedGame

SUFFIX = ".journal"

_LATEST = ("seats", "orders", "seconds", "file")


def autosave_folder() -> Path:
    return data_folder() / "autosaves"


class _Basis(NamedTuple):
    """A save, as one line, and the records that it holds."""

    line: bytes
    checksum: str
    history: list[Record]


class Journal:
    """Follows one match. Its file appears with the first action.

    If another window writes to the file or removes it, this journal goes on in a new one.
    """

    def __init__(self, seats: Mapping[Side, str], folder: Path | None = None) -> None:
        self.seats = seats
        self.folder = folder or autosave_folder()
        self.path: Path | None = None
        self.file = ""
        """The save that the game was last opened from or written to."""
        self.parted = False
        """Another window has gone on with the game. For the reader to reset."""
        self._basis: _Basis | None = None
        self._written: list[Record] = []
        self._table: Json = None
        self._lines = 0
        self._end = 0
        """Where the last whole line ends; a torn one may follow, up to `_size`."""
        self._size = 0

    def begin_with(self, save: bytes, checksum: str, match: Match) -> None:
        """Copying the save that a long game came from is quick; writing it anew would stall."""
        if save.startswith(b"{") and save.isascii() and b"\r" not in save:
            line = save.replace(b"\n", b"") + b"\n"
            self._basis = _Basis(line, checksum, list(match.history))

    def sync(self, match: Match, saved: str = "") -> None:
        """Call after every change. After a `ContentError`, the next call makes up the loss.

        `saved` is the checksum of a save of the match as it stands.
        """
        table = records.table(match, self.seats)
        if self.path is None:
            if len(match.history) > 1:
                self._begin(match, table, saved)
            return
        kept = _in_common(self._written, match.history)
        if kept == len(self._written) == len(match.history) and table == self._table and not saved:
            return
        if kept and self._append(self.path, self._change(match, table, self._lines, kept, saved)):
            self._written[kept:] = match.history[kept:]
            self._table = table
        else:
            self._begin(match, table, saved)

    def _begin(self, match: Match, table: Json, saved: str) -> None:
        about = match.rules.about
        head = records.heading(match, "autosave")
        head |= {"title": encode(about.title), "turns": about.turns}
        if basis := self._basis:
            kept = _in_common(basis.history, match.history)
            content = _line(head | {"from": basis.checksum}) + basis.line
        else:
            kept, content = 0, _line(head) + _line({"data": match.rules.data})
        content += self._change(match, table, 2, kept, saved)
        name = re.sub(r"[^A-Za-z0-9]+", "-", about.id).strip("-")[-40:]
        path = self.folder / f"{name}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}{SUFFIX}"
        with writing(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
        write_bytes(path, content)
        self._basis = None
        self._follow(path, match, lines=3, end=len(content), size=len(content))

    def _follow(self, path: Path, match: Match, *, lines: int, end: int, size: int) -> None:
        self.path, self._lines, self._end, self._size = path, lines, end, size
        self._written = list(match.history)
        self._table = records.table(match, self.seats)

    def _change(self, match: Match, table: Json, number: int, kept: int, saved: str) -> bytes:
        change = {"line": number, "keep": kept, "history": records.history(match, kept), **table}
        turn = match.view(None).scene.clock().turn
        change |= {"turn": turn, "finished": match.verdict is not None}
        return _line(change | {k: v for k, v in (("file", self.file), ("saved", saved)) if v})

    def _append(self, path: Path, line: bytes) -> bool:
        """False if the file is no longer as this journal left it."""
        with writing(path):
            if not path.exists():
                return False
            # Appending, so that two windows that write at one instant overwrite nothing.
            with path.open("ab", buffering=0) as file:
                if ours := file.tell() == self._size:
                    if self._size != self._end:
                        self._size = file.truncate(self._end)
                    while (done := self._size - self._end) < len(line):
                        self._size += file.write(line[done:])
                    ours = file.tell() == self._size
        if ours:
            self._end, self._lines = self._size, self._lines + 1
        else:
            self.parted, self._size = True, -1
        return ours


def _in_common(old: list[Record], new: list[Record]) -> int:
    kept = min(len(old), len(new))
    while kept and old[kept - 1] is not new[kept - 1]:
        kept -= 1
    return kept


def _line(body: Json) -> bytes:
    return (records.compact(records.sealed(body)) + "\n").encode()


def unsealed(line: bytes) -> Json:
    """None for a line that is torn or damaged."""
    try:
        body = records.parsed(line)
        return body if line.endswith(b"\n") and records.is_sealed(body, line) else None
    except (ValueError, RecursionError):
        return None


class Reopened(NamedTuple):
    game: SavedGame
    journal: Journal
    """Goes on where the file left off."""
    lost_lines: int
    """Whole lines that were left out because they, or one before them, are damaged."""


def reopen(path: Path, games: Mapping[str, Game]) -> Reopened:
    """The game as far as the journal is whole. Raises `ContentError` if nothing is."""
    raw = read_bytes(path, records.LARGEST_SAVE)
    lines = raw.splitlines(keepends=True)
    head, data = (unsealed(line) for line in [*lines, b"", b""][:2])
    damaged = ContentError(Fault(t("the autosave is damaged from its beginning"), path))
    with suppress(ValueError, RecursionError, AttributeError, IndexError):
        records.check_format(json.loads(lines[0]), path)
    if head is None or data is None:
        raise damaged
    records.check_format(head, path)
    whole = 2
    with records.reading(path):
        body = head | {"data": data["data"], "history": data.get("history", [])}
        while whole < len(lines) and (change := unsealed(lines[whole])):
            if change["line"] != whole or not 0 <= change["keep"] <= len(body["history"]):
                break
            body["history"][change["keep"] :] = change["history"]
            body |= {key: change[key] for key in _LATEST if key in change}
            whole += 1
    if whole == 2:
        raise damaged
    game = records.restore(body, games, path)
    journal = Journal(game.seats)
    journal.file = str(body.get("file", ""))
    lost = sum(line.endswith(b"\n") for line in lines[whole:])
    # A file that is damaged, older or out of the start screen's sight is left as it is, and the
    # game goes on in a new one.
    in_sight = path.parent.resolve() == journal.folder.resolve()
    if in_sight and not lost and head["format"] == present_format():
        end = sum(map(len, lines[:whole]))
        journal._follow(path, game.match, lines=whole, end=end, size=len(raw))
    return Reopened(game, journal, lost)
