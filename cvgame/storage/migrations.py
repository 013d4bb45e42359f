"""Bringing a save of an earlier format up to the present one."""

from collections.abc import Callable, Mapping
from typing import Final

from cvgame.engine.stored import Json


def renamed(old: str, new: str, fields: Mapping[str, str] | None = None) -> Callable[[Json], Json]:
    """A migration that gives a record, or some of its fields, other names."""

    def walk(value: Json) -> Json:
        if isinstance(value, list):
            return [walk(item) for item in value]
        if not isinstance(value, dict):
            return value
        if mark := next((key for key in "$~" if value.get(key) == old), None):
            value = {(fields or {}).get(key, key): item for key, item in value.items()}
            value[mark] = new
        return {key: walk(item) for key, item in value.items()}

    return lambda body: body | {key: walk(body[key]) for key in ("history", "error") if key in body}


MIGRATIONS: Final[list[Callable[[Json], Json]]] = []
"""Item n - 1 turns a whole save of format n into one of format n + 1."""


def present_format() -> int:
    return len(MIGRATIONS) + 1


def migrated(body: Json) -> Json:
    for migration in MIGRATIONS[body["format"] - 1 :]:
        body = migration(body)
    return body | {"format": present_format()}
