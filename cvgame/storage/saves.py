"""Saved games. `docs/saves.md` describes the format."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from cvgame.content.faults import ContentError, Fault
from cvgame.content.files import as_text, read_bytes, write_bytes
from cvgame.engine.match import Match
from cvgame.engine.rules import Game
from cvgame.engine.sides import Side
from cvgame.engine.stored import Json
from cvgame.engine.words import t
from cvgame.storage import autosave, records
from cvgame.storage.records import SavedGame

__all__ = ["SUFFIX", "SavedGame", "is_journal", "is_save", "load", "save"]

SUFFIX = ".cvgame"

_KIND = re.compile(rb'\W*kind"\s*:\s*"(save|autosave)"')


def save(match: Match, path: Path, seats: Mapping[Side, str]) -> None:
    """Raises `ContentError` if it cannot be written; an earlier file is then untouched."""
    body = records.heading(match, "save") | records.table(match, seats)
    body |= {"data": match.rules.data, "history": records.history(match)}
    write_bytes(path, (records.compact(records.sealed(body)) + "\n").encode())


def load(path: Path, games: Mapping[str, Game]) -> SavedGame:
    """Open a save or an autosave journal, or raise `ContentError`."""
    if is_journal(path):
        return autosave.reopen(path, games).game
    body = _parse(as_text(read_bytes(path, records.LARGEST_SAVE), path), path)
    if not isinstance(body, dict) or body.get("kind") != "save":
        raise ContentError(Fault(t("this is not a cvgame save"), path))
    records.check_format(body, path)
    with records.reading(path):
        if not records.is_sealed(body):
            cause = t("the save was altered or damaged: its checksum does not match")
            raise ContentError(Fault(cause))
    return records.restore(body, games, path)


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


def _parse(text: str, path: Path) -> Json:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        if not text.strip():
            cause = t("the file is empty")
        elif _kind(path):
            cause = t("the save is cut short or damaged")
        else:
            cause = t("this is not a cvgame save")
        raise ContentError(Fault(cause, path)) from error
