"""Autosave: a journal to which each change is appended as one sealed line."""

import json
import os
import re
import secrets
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from cvgame.content.faults import ContentError, Fault
from cvgame.content.files import read_bytes, write_bytes, writing
from cvgame.engine.match import Match, Record
from cvgame.engine.rules import Game
from cvgame.engine.sides import Side
from cvgame.engine.stored import Json, decode, encode
from cvgame.engine.words import Words, t
from cvgame.storage import records
from cvgame.storage.home import data_folder
from cvgame.storage.migrations import present_format
from cvgame.storage.records import SavedGame

SUFFIX = ".journal"

_TAIL = 1 << 16


def autosave_folder() -> Path:
    return data_folder() / "autosaves"


class Journal:
    """Follows one match. Its file appears with the first action.

    If another window writes to the file or removes it, this journal goes on in a new one.
    """

    def __init__(self, seats: Mapping[Side, str], folder: Path | None = None) -> None:
        self.seats = seats
        self.folder = folder or autosave_folder()
        self.path: Path | None = None
        self._written: list[Record] = []
        self._table: Json = None
        self._lines = 0
        self._end = 0
        """Where the last whole line ends; a torn one may follow, up to `_size`."""
        self._size = 0

    def sync(self, match: Match) -> None:
        """Call after every change. After a `ContentError`, the next call makes up the loss."""
        if self.path is None:
            if len(match.history) > 1:
                self._begin(match)
            return
        kept = min(len(self._written), len(match.history))
        while kept and self._written[kept - 1] is not match.history[kept - 1]:
            kept -= 1
        table = records.table(match, self.seats)
        if kept == len(self._written) == len(match.history) and table == self._table:
            return
        if kept and self._append(self.path, _change(match, table, self._lines, kept)):
            self._written[kept:] = match.history[kept:]
            self._table = table
        else:
            self._begin(match)

    def _begin(self, match: Match) -> None:
        table = records.table(match, self.seats)
        about = match.rules.about
        card = {"title": encode(about.title), "turns": about.turns}
        content = _line(records.heading(match, "autosave") | card)
        content += _line({"data": match.rules.data}) + _change(match, table, 2, 0)
        name = re.sub(r"[^A-Za-z0-9]+", "-", about.id).strip("-")[-40:]
        path = self.folder / f"{name}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}{SUFFIX}"
        with writing(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
        write_bytes(path, content)
        self._follow(path, match, lines=3, end=len(content), size=len(content))

    def _follow(self, path: Path, match: Match, *, lines: int, end: int, size: int) -> None:
        self.path, self._lines, self._end, self._size = path, lines, end, size
        self._written = list(match.history)
        self._table = records.table(match, self.seats)

    def _append(self, path: Path, line: bytes) -> bool:
        """False if the file is no longer as this journal left it."""
        with writing(path):
            if not path.exists() or path.stat().st_size != self._size:
                return False
            try:
                with path.open("r+b") as file:
                    file.truncate(self._end)
                    file.seek(self._end)
                    file.write(line)
            finally:
                self._size = path.stat().st_size
        self._end += len(line)
        self._lines += 1
        return True


def _line(body: Json) -> bytes:
    return (records.compact(records.sealed(body)) + "\n").encode()


def _change(match: Match, table: Json, number: int, kept: int) -> bytes:
    change = {"line": number, "keep": kept, "history": records.history(match, kept), **table}
    turn = match.view(None).scene.clock().turn
    return _line(change | {"turn": turn, "finished": match.verdict is not None})


def _unsealed(line: bytes) -> Json:
    """None for a line that is torn or damaged."""
    try:
        body = json.loads(line)
        return body if line.endswith(b"\n") and records.is_sealed(body) else None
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
    head, data = (_unsealed(line) for line in [*lines, b"", b""][:2])
    damaged = ContentError(Fault(t("the autosave is damaged from its beginning"), path))
    if head is None or data is None:
        raise damaged
    records.check_format(head, path)
    whole = 2
    with records.reading(path):
        body = head | {"data": data["data"], "history": []}
        while whole < len(lines) and (change := _unsealed(lines[whole])):
            if change["line"] != whole:
                break
            body["history"][change["keep"] :] = change["history"]
            body |= {key: change[key] for key in ("seats", "orders", "seconds") if key in change}
            whole += 1
    if whole == 2:
        raise damaged
    game = records.restore(body, games, path)
    journal = Journal(game.seats, path.parent)
    lost = sum(line.endswith(b"\n") for line in lines[whole:])
    # A damaged or older file is left as it is, and the game goes on in a new one.
    if not lost and head["format"] == present_format():
        end = sum(map(len, lines[:whole]))
        journal._follow(path, game.match, lines=whole, end=end, size=len(raw))
    return Reopened(game, journal, lost)


class Autosave(NamedTuple):
    path: Path
    scenario: str
    title: Words
    turn: int
    turns: int
    finished: bool
    changed: datetime


def autosaves(folder: Path | None = None) -> list[Autosave]:
    """The journals that can be read, newest first. Only the ends of each are looked at."""
    found = []
    for path in (folder or autosave_folder()).glob(f"[!.]*{SUFFIX}"):
        try:
            found.append(_summary(path))
        except (OSError, ValueError, LookupError, TypeError):
            continue
    return sorted(found, key=lambda each: (each.changed, each.path), reverse=True)


def _summary(path: Path) -> Autosave:
    with path.open("rb") as file:
        head, last = _unsealed(file.readline()), None
        status = os.fstat(file.fileno())
        for start in (max(0, status.st_size - _TAIL), 0):
            file.seek(start)
            if last := next(filter(None, map(_unsealed, reversed(file.readlines()))), None):
                break
    if head is None or last is None:
        raise ValueError("damaged")
    changed = datetime.fromtimestamp(status.st_mtime)
    title = decode(head["title"])
    return Autosave(
        path, head["scenario"], title, last["turn"], head["turns"], last["finished"], changed
    )
