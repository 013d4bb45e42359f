"""Saved games. `docs/saves.md` describes the format."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, TypeAlias

from cvgame.content.faults import ContentError, Fault
from cvgame.content.files import MEGABYTE, as_text, read_bytes, write_bytes
from cvgame.engine.match import Match
from cvgame.engine.rules import Game
from cvgame.engine.sides import Side
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t, tn
from cvgame.storage import autosave, records
from cvgame.storage.autosave import Journal
from cvgame.storage.migrations import present_format
from cvgame.storage.records import SavedGame

__all__ = ["SUFFIX", "SavedGame", "is_journal", "is_save", "load", "reopen", "save"]

SUFFIX = ".cvgame"

_KIND = re.compile(rb'\W*kind"\s*:\s*"(save|autosave)"')


Stamp: TypeAlias = tuple[int, int, int] | None


class Opened(NamedTuple):
    """A game to play on."""

    game: SavedGame
    journal: Journal
    lost_lines: int = 0
    path: Path | None = None
    """Unless it came from a journal."""
    stamp: Stamp = None

    @property
    def damage(self) -> Words:
        return tn(
            "The autosave is damaged: its last change was left out.",
            "The autosave is damaged: its last {n} changes were left out.",
            self.lost_lines,
        )


def save(match: Match, path: Path, seats: Mapping[Side, str], extra: Json = None) -> str:
    """Returns its checksum, or raises `ContentError` and leaves an earlier file untouched."""
    body = records.heading(match, "save") | (extra or {}) | records.table(match, seats)
    body = records.sealed(body | {"data": match.rules.data, "history": records.history(match)})
    content = (records.compact(body) + "\n").encode()
    if len(content) > records.LARGEST_SAVE:  # It could never be opened.
        cause = t("the file is over {n} MB", n=records.LARGEST_SAVE // MEGABYTE)
        raise ContentError(Fault(cause, path))
    write_bytes(path, content)
    return str(body["checksum"])


def load(path: Path, games: Mapping[str, Game]) -> SavedGame:
    """Open a save or an autosave journal, or raise `ContentError`."""
    return reopen(path, games).game


def reopen(path: Path, games: Mapping[str, Game]) -> Opened:
    """As `load`, with the journal in which play is to go on."""
    if is_journal(path):
        return Opened(*autosave.reopen(path, games))
    before = stamp(path)
    body, raw = read(path)
    present = body["format"] == present_format()
    game = records.restore(body, games, path)
    journal = Journal(game.seats)
    journal.file = str(path.absolute())
    if present:
        journal.begin_with(raw, body["checksum"], game.match)
    return Opened(game, journal, 0, path, before)


def read(path: Path) -> tuple[Json, bytes]:
    """A save whose format is known and whose checksum holds, and its bytes."""
    raw = read_bytes(path, records.LARGEST_SAVE)
    body = _parse(raw, path)
    if not isinstance(body, dict) or body.get("kind") != "save":
        raise ContentError(Fault(t("this is not a cvgame save"), path))
    records.check_format(body, path)
    with records.reading(path):
        if not records.is_sealed(body, raw):
            cause = t("the save was altered or damaged: its checksum does not match")
            raise ContentError(Fault(cause))
    return body, raw


def check_options(match: Match, options: Mapping[str, str], path: Path) -> None:
    for name, value in options.items():
        if match.rules.options.get(name) != value:
            cause = t("a saved game keeps its options; '{name}' cannot be changed", name=name)
            raise ContentError(Fault(cause, path))


def stamp(path: Path) -> Stamp:
    """It changes whenever somebody writes the file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def is_save(path: Path) -> bool:
    """Whether it is meant as a save or a journal, by its name or by how it begins."""
    return path.suffix.lower() in (SUFFIX, autosave.SUFFIX) or _kind(path) is not None


def is_journal(path: Path) -> bool:
    return _kind(path) == "autosave"


def _kind(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            match = _KIND.match(file.read(400).replace(b"\0", b""))
    except OSError:
        return None
    return match[1].decode() if match else None


def _parse(raw: bytes, path: Path) -> Json:
    try:
        return records.parsed(as_text(raw, path))
    except (ContentError, ValueError, RecursionError) as error:
        if not raw.strip():
            cause = t("the file is empty")
        elif _kind(path) or not raw.strip(b"\0"):
            cause = t("the save is cut short or damaged")
        else:
            cause = t("this is not a cvgame save")
        raise ContentError(Fault(cause, path)) from error
