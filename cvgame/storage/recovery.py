"""The folder of autosaves: listing it, finding a save's game in it, and keeping it tidy."""

import os
import re
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from cvgame.content.faults import ContentError
from cvgame.content.files import writing
from cvgame.engine.rules import Game
from cvgame.engine.stored import decode
from cvgame.engine.words import Words, say, t
from cvgame.storage.autosave import SUFFIX, autosave_folder, reopen, unsealed

ASIDE = "aside"

_TAIL = 1 << 16
_DAY = 24 * 60 * 60
_HEADING = re.compile(rb'"scenario"\s*:\s*"([^"]*)".*?"seed"\s*:\s*(-?\d{1,40})\s*,', re.DOTALL)


class Autosave(NamedTuple):
    path: Path
    scenario: str
    seed: int
    title: Words
    turn: int
    turns: int
    finished: bool
    changed: datetime
    size: int
    file: str
    """The save that the game was last opened from or written to."""
    begins: str
    """The checksum of the save that it begins with."""
    ends: str
    """The checksum of the save that it ends with."""
    heir: Path | None = None
    """A later journal that holds all of this game, and goes on with it."""

    @property
    def waiting(self) -> bool:
        return not self.finished and self.heir is None

    @property
    def words(self) -> Words:
        return t(
            "{title}: turn {turn} of {turns}, {when}",
            title=self.title,
            turn=self.turn,
            turns=self.turns,
            when=f"{self.changed:%Y-%m-%d %H:%M}",
        )


def autosaves(folder: Path | None = None) -> list[Autosave]:
    """The journals that can be read, newest first. Only the ends of each are looked at."""
    found = []
    for path in _files(folder, f"[!.]*{SUFFIX}"):
        with suppress(Exception):  # No file may keep the start screen from opening.
            found.append(_summary(path))
    found.sort(key=lambda each: (each.changed, each.path), reverse=True)
    listed = []
    later: dict[str, Path] = {}
    for each in found:
        listed.append(each._replace(heir=later.get(each.ends)))
        if each.begins:
            later[each.begins] = each.path
    return listed


def last_good(refused: Path, games: Mapping[str, Game]) -> Autosave | None:
    """The latest autosave that opens, of the game that a refused file held."""
    known = [*autosaves(), *autosaves(autosave_folder() / ASIDE)]
    known = [each for each in known if each.path != refused.absolute()]
    game, name = _game_in(refused), str(refused.absolute())
    same = [each for each in known if (each.scenario, each.seed) == game]
    named = [each for each in known if each.file == name]
    # Two games can have one seed, and two can have been saved under one name.
    return first_good([each for each in same if each in named] + same + named, games)


def first_good(candidates: Iterable[Autosave], games: Mapping[str, Game]) -> Autosave | None:
    for each in candidates:
        with suppress(ContentError):
            reopen(each.path, games)
            return each
    return None


def delete_spent(games: Mapping[str, Game], agreed: Iterable[Autosave]) -> None:
    """Of those agreed to, delete the finished games, and what a sound later journal holds too."""
    sizes = {each.path: each.size for each in agreed}
    spent = [
        each.path
        for each in autosaves()
        if sizes.get(each.path) == each.size and (each.finished or _is_whole(each.heir, games))
    ]
    for path in spent:
        with writing(path):
            path.unlink(missing_ok=True)
    for draft in _files(None, f".cvgame-*{SUFFIX}"):  # Left by a crash.
        with suppress(OSError):
            if draft.stat().st_mtime < time.time() - _DAY:
                draft.unlink()


def set_aside(path: Path, aside: bool = True) -> Path:
    """Move a journal to where the start screen does not look, or back. It replaces nothing."""
    target = autosave_folder() / (ASIDE if aside else "") / path.name
    with writing(target):
        target.parent.mkdir(exist_ok=True)
        while target.exists():
            target = target.with_stem(f"{target.stem}-2")
        return path.rename(target)


def _files(folder: Path | None, pattern: str) -> list[Path]:
    try:
        return [path for path in (folder or autosave_folder()).glob(pattern) if path.is_file()]
    except OSError:
        return []


def _is_whole(path: Path | None, games: Mapping[str, Game]) -> bool:
    try:
        return path is not None and not reopen(path, games).lost_lines
    except ContentError:
        return False


def _game_in(path: Path) -> tuple[str, int] | None:
    """The scenario and the seed, which stand near the beginning of even a spoiled file."""
    try:
        with path.open("rb") as file:
            found = _HEADING.search(file.read(_TAIL // 16).replace(b"\0", b""))
    except OSError:
        return None
    return (found[1].decode(errors="replace"), int(found[2])) if found else None


def _summary(path: Path) -> Autosave:
    with path.open("rb") as file:
        head, last = unsealed(file.readline(_TAIL)), None
        status = os.fstat(file.fileno())
        for start in (max(0, status.st_size - _TAIL), 0) if head else ():
            file.seek(start)
            if last := next(filter(None, map(unsealed, reversed(file.readlines()))), None):
                break
    if head is None or last is None:
        raise ValueError("damaged")
    summary = Autosave(
        path.absolute(),
        str(head["scenario"]),
        int(head["seed"]),
        decode(head["title"]),
        int(last["turn"]),
        int(head["turns"]),
        last["finished"] is True,
        datetime.fromtimestamp(status.st_mtime),
        status.st_size,
        str(last.get("file", "")),
        str(head.get("from", "")),
        str(last.get("saved", "")),
    )
    say(summary.words)
    return summary
