"""An error of the program's own, kept as a save with what was being done to the game."""

import platform
import secrets
import traceback
from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from cvgame.content.faults import ContentError, Fault
from cvgame.content.files import writing
from cvgame.engine.match import Match
from cvgame.engine.rules import Game
from cvgame.engine.sides import Side
from cvgame.engine.stored import decode, encode
from cvgame.engine.words import t
from cvgame.storage import records, saves
from cvgame.storage.home import data_folder
from cvgame.storage.migrations import migrated


class Incident(NamedTuple):
    match: Match
    """As it was before the deeds."""
    deeds: tuple[tuple[Any, ...], ...]


def record(
    match: Match, seats: Mapping[Side, str], deeds: Sequence[tuple[Any, ...]], error: BaseException
) -> Path:
    """Raises `ContentError` if it cannot be written."""
    folder = data_folder() / "errors"
    path = folder / f"error-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}{saves.SUFFIX}"
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    note = {
        "deeds": encode(tuple(deeds)),
        "traceback": "".join(traceback.format_exception(error)),
        "system": f"Python {platform.python_version()} on {platform.system()}",
    }
    saves.save(match, path, seats, {"error": note})
    return path


def load(path: Path, games: Mapping[str, Game]) -> Incident:
    body, _ = saves.read(path)
    if "error" not in body:
        raise ContentError(Fault(t("this save records no error"), path))
    with records.reading(path):
        body = migrated(body)
        deeds = tuple(map(tuple, decode(body["error"]["deeds"])))
    return Incident(records.restore(body, games, path, tried=False).match, deeds)
