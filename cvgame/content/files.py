"""Reading files as people really save them, and writing that never leaves half a file."""

import codecs
import errno
import os
import re
import secrets
import shutil
import sys
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cvgame.content.faults import ContentError, Fault
from cvgame.engine.words import Words, t

MEGABYTE = 1_000_000

_MARKS = (  # UTF-32's little-endian mark begins with UTF-16's, so it comes first.
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
"""Around an example that was copied from a manual or a forum."""
_PAUSES = (0.01, 0.04, 0.15, 0.3)
_CAUSES = {
    errno.ENOENT: t("there is no such file or folder"),
    errno.ENOTDIR: t("there is no such folder"),
    errno.EISDIR: t("it is a folder"),
    errno.EACCES: t("permission is denied"),
    errno.EROFS: t("the disk is read-only"),
    errno.ENOSPC: t("the disk is full"),
}


def os_cause(error: OSError) -> Words:
    return _CAUSES.get(error.errno or 0, error.strerror or str(error))


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        cause = t("cannot be read: {cause}", cause=os_cause(error))
        raise ContentError(Fault(cause, path)) from error
    if len(raw) > limit:
        raise ContentError(Fault(t("the file is over {n} MB", n=limit // MEGABYTE), path))
    return raw


def as_text(raw: bytes, path: Path) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with every line ending as a line feed."""
    for encoding in _encodings(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise ContentError(Fault(t("this is not a text file; save it as UTF-8"), path))


def read_text(path: Path, limit: int) -> str:
    """A file that somebody typed. Accents are composed, so that equal names compare equal."""
    text = unicodedata.normalize("NFC", as_text(read_bytes(path, limit), path))
    return _FENCE.sub("", text) if text.lstrip().startswith("```") else text


def _encodings(raw: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return (encoding,)
    if raw[:2].count(0) == 1:
        return ("utf-16-le",) if raw[0] else ("utf-16-be",)
    return ("utf-8", "cp1252")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal into a `ContentError` that names the file."""
    try:
        yield
    except OSError as error:
        cause = t("cannot be written: {cause}", cause=os_cause(error))
        raise ContentError(Fault(cause, path)) from error


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """Yields a file to write, which takes the place of `path` only once it is whole."""
    with writing(path):
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise ContentError(Fault(t("cannot be written: it is not a file"), path))
        draft = target.with_name(f".cvgame-{secrets.token_hex(4)}{path.suffix}")
        draft.touch(exist_ok=False)
        try:
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            if sys.platform != "win32":  # There, a read-only draft could not be deleted.
                with suppress(OSError):
                    shutil.copymode(target, draft)
            put_in_place(draft, target)
        finally:
            draft.unlink(missing_ok=True)


def put_in_place(draft: Path, target: Path) -> None:
    """Windows refuses while anyone reads either file, as a virus scanner does for a moment."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def write_bytes(path: Path, content: bytes) -> None:
    """Write a file whole, or raise `ContentError` and leave the path as it was."""
    with _replacing(path) as draft:
        draft.write_bytes(content)
