"""Bringing a save of an earlier format up to the present one."""

from collections.abc import Callable
from typing import Final

from cvgame.engine.stored import Json

MIGRATIONS: Final[list[Callable[[Json], Json]]] = []
"""Item n - 1 turns a whole save of format n into one of format n + 1."""


def present_format() -> int:
    return len(MIGRATIONS) + 1


def migrated(body: Json) -> Json:
    for migration in MIGRATIONS[body["format"] - 1 :]:
        body = migration(body)
    return body | {"format": present_format()}
