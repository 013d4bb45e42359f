"""The user's folders, and writing that never leaves half a file."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from cvgame.content.faults import ContentError, Fault
from cvgame.content.files import os_cause
from cvgame.engine.words import t

HOME_VARIABLE = "CVGAME_HOME"
"""Names one folder to use instead of the system's, for tests and portable installs."""


def data_folder() -> Path:
    return Path(os.environ.get(HOME_VARIABLE) or platformdirs.user_data_dir("cvgame", False))


def settings_folder() -> Path:
    return Path(os.environ.get(HOME_VARIABLE) or platformdirs.user_config_dir("cvgame", False))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal into a `ContentError` that names the file."""
    try:
        yield
    except OSError as error:
        cause = t("cannot be written: {cause}", cause=os_cause(error))
        raise ContentError(Fault(cause, path)) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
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
            with suppress(OSError):
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)
