"""The owner's folder of corrections. A broken file is left out and named, and stops nothing."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from cvgame.content.box import Box
from cvgame.content.corrections import Correction, read_correction
from cvgame.content.edition import Edition, shipped_edition
from cvgame.content.faults import ContentError, Fault, unknown
from cvgame.content.files import read_text, write_bytes, writing
from cvgame.content.loader import LARGEST_FILE
from cvgame.engine.words import Words, t
from cvgame.storage.home import data_folder

Stamp: TypeAlias = tuple[Path, int, int, int]
"""A file as it is now."""

OFF = "off"
SUFFIXES = (".yaml", ".yml")
_LONGEST_NAME = 60


class Kept(NamedTuple):
    name: str
    path: Path
    on: bool
    correction: Correction | None
    """None if the file cannot be read."""
    faults: tuple[Fault, ...] = ()

    @property
    def state(self) -> Words:
        return t("off") if not self.on else t("has faults") if self.faults else t("on")


def corrections_folder() -> Path:
    return data_folder() / "corrections"


def stamps(folder: Path) -> list[Stamp]:
    """A folder's YAML files, in the order of their names."""
    found = []
    with suppress(OSError):
        for path in sorted(folder.iterdir(), key=lambda path: (path.stem.casefold(), path)):
            with suppress(OSError):
                if path.suffix.lower() in SUFFIXES and path.name[0] != "." and path.is_file():
                    status = path.stat()
                    found.append((path, status.st_mtime_ns, status.st_size, status.st_ino))
    return found


def file_name(name: str) -> str:
    """A title as a file's stem, on any system."""
    stem = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", name).casefold())
    stem = stem[:_LONGEST_NAME].strip("-")
    reserved = re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d|", stem)
    return f"my-{stem}".strip("-") if reserved else stem


def keep(path: Path, text: str) -> Path:
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_bytes(path, text.encode())
    return path


@lru_cache(maxsize=256)
def _read(stamp: Stamp) -> Kept:
    path = stamp[0]
    kept = Kept(path.stem, path, path.parent.name != OFF, None)
    try:
        correction = read_correction(path)
        return kept._replace(correction=correction, faults=correction.source.repeats)
    except ContentError as error:
        return kept._replace(faults=error.faults)


def _kept(*folders: Path) -> list[Kept]:
    return [_read(stamp) for folder in folders for stamp in stamps(folder)]


@lru_cache(maxsize=32)
def _laid(edition: Edition, correction: Correction) -> Edition | tuple[Fault, ...]:
    try:
        return edition.corrected(correction)
    except ContentError as error:
        return error.faults
    except Exception as error:  # Whatever a file holds, the program must start.
        return (unplayable(error, correction.source.path),)


def unplayable(error: Exception, path: Path) -> Fault:
    detail = f"{type(error).__name__}: {error}"[:80]
    return Fault(t("the game cannot be played with these values ({cause})", cause=detail), path)


def lay(
    box: Box, corrections: list[Correction]
) -> tuple[Edition, dict[Correction, tuple[Fault, ...]]]:
    """Those with faults are left out whole."""
    edition, refused = shipped_edition(box), {}
    for correction in corrections:
        if isinstance(result := _laid(edition, correction), Edition):
            edition = result
        else:
            refused[correction] = result
    return edition, refused


def in_force(game: str, draft: Correction | None = None) -> list[Correction]:
    """In the order of their names. A draft stands in for its namesake."""
    found = [kept.correction for kept in _kept(corrections_folder()) if kept.correction]
    if draft:
        found = [each for each in found if each.name != draft.name] + [draft]
    return sorted((c for c in found if c.game == game), key=lambda each: each.name.casefold())


def present(box: Box, draft: Correction | None = None) -> Edition:
    """The owner's data. Raises `ContentError` only for the draft's faults."""
    edition, refused = lay(box, in_force(box.game, draft))
    if draft and draft in refused:
        raise ContentError(*refused[draft])
    return edition


class Corrections:
    """`verify` raises `ContentError` unless a correction can be played with."""

    def __init__(self, verify: Callable[[Correction], None]) -> None:
        self._verify = verify

    def files(self) -> list[Kept]:
        """Quick: with only the faults of form."""
        folder = corrections_folder()
        return sorted(_kept(folder, folder / OFF), key=lambda kept: kept.name.casefold())

    def all(self) -> list[Kept]:
        return [self._checked(kept) for kept in self.files()]

    def _checked(self, kept: Kept) -> Kept:
        try:
            if kept.correction:
                self._verify(kept.correction)
        except ContentError as error:
            return kept._replace(faults=error.faults)
        return kept

    def find(self, name: str) -> Kept:
        known = self.files()
        for kept in sorted(known, key=lambda kept: kept.name != name):
            if file_name(kept.name) in (file_name(name), file_name(Path(name).stem)):
                return kept
        raise ContentError(Fault(unknown(t("correction"), name, [kept.name for kept in known])))

    def free_name(self, title: str) -> str:
        taken = {file_name(kept.name) for kept in self.files()}
        stem = file_name(title)[: _LONGEST_NAME - 6]
        names = (stem if n == 1 else f"{stem}-{n}" for n in range(1, len(taken) + 2))
        return next(name for name in names if name not in taken)

    def save(self, draft: Correction) -> Path:
        """It replaces its namesake, and is switched on."""
        self._verify(draft)
        if old := next((kept for kept in self.files() if kept.name == draft.name), None):
            return keep(self.switch(old.name, True), draft.text())
        return keep(corrections_folder() / f"{file_name(draft.name)}.yaml", draft.text())

    def switch(self, name: str, on: bool) -> Path:
        """One that is off waits in a folder of its own."""
        kept = self.find(name)
        return self._move(kept.path, "" if on else OFF) if kept.on != on else kept.path

    def remove(self, name: str) -> Path:
        """Nothing is deleted: the file is put where it is no longer listed."""
        return self._move(self.find(name).path, "removed")

    def _move(self, path: Path, folder: str) -> Path:
        target = corrections_folder() / folder / path.name
        with writing(target):
            target.parent.mkdir(parents=True, exist_ok=True)
            count = 1
            while target.exists():
                target = target.with_stem(f"{path.stem}-{(count := count + 1)}")
            return path.rename(target)

    def export(self, name: str, path: Path) -> None:
        write_bytes(path, read_text(self.find(name).path, LARGEST_FILE).encode())

    def bring_in(self, path: Path) -> str:
        """Copy a sound file in, comments and all, and return its name. It replaces nothing."""
        correction, text = read_correction(path), read_text(path, LARGEST_FILE)
        for kept in self.files():
            if kept.correction and read_text(kept.path, LARGEST_FILE) == text:
                self._verify(replace(correction, name=kept.name))
                return self.switch(kept.name, True).stem
        name = self.free_name(path.stem)
        self._verify(replace(correction, name=name))
        return keep(corrections_folder() / f"{name}.yaml", text).stem
