"""Frozen records with stable names, and their JSON form.

A stored value is None, a bool, an int, a string, a tuple, a dict with string keys, or a
registered record of these. Floats and sets are refused: they differ between machines.
"""

import dataclasses
import hashlib
import json
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, dataclass_transform

from cvgame.engine.frozen import frozen

Json: TypeAlias = Any
T = TypeVar("T")

_CLASSES: dict[str, type] = {}
_LAYOUTS: dict[type, tuple[str, tuple[tuple[str, object], ...]]] = {}


class StoredError(ValueError):
    """JSON that describes no stored value."""


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
def stored(name: str) -> Callable[[type[T]], type[T]]:
    """Make a class a frozen dataclass that saves know as `name`.

    Saves leave out fields at their default, so a new field needs one, and none may change.
    """

    def register(cls: type[T]) -> type[T]:
        if name in _CLASSES:
            raise ValueError(f"two records are named {name!r}")
        record: Any = frozen(cls)
        _CLASSES[name] = record
        _LAYOUTS[record] = (name, tuple((f.name, _default(f)) for f in dataclasses.fields(record)))
        made: type[T] = record
        return made

    return register


def _default(field: "dataclasses.Field[Any]") -> object:
    if field.default_factory is not dataclasses.MISSING:
        return field.default_factory()
    return field.default


def stored_name(record: object) -> str:
    return _LAYOUTS[type(record)][0]


def stored_fields(value: object) -> tuple[str, ...] | None:
    """A record's field names; None for anything that is not a record."""
    layout = _LAYOUTS.get(type(value))
    return None if layout is None else tuple(name for name, _ in layout[1])


def encode(value: Any) -> Json:
    """Records become {"$": name, ...fields}, dicts {"%": {...}} and tuples lists."""
    kind = type(value)
    if value is None or kind is str or kind is int or kind is bool:
        return value
    if kind is tuple:
        return [encode(item) for item in value]
    if kind is dict and all(type(key) is str for key in value):
        return {"%": {key: encode(item) for key, item in value.items()}}
    if kind not in _LAYOUTS:
        raise TypeError(f"{value!r} cannot be stored")
    name, fields = _LAYOUTS[kind]
    result = {"$": name}
    for field, default in fields:
        item = getattr(value, field)
        if item != default:
            result[field] = encode(item)
    return result


def decode(data: Json) -> Any:
    if data is None or isinstance(data, str | int):
        return data
    if isinstance(data, list):
        return tuple(decode(item) for item in data)
    if not isinstance(data, dict):
        raise StoredError(f"unexpected value {data!r}")
    if isinstance(data.get("%"), dict):
        return {key: decode(item) for key, item in data["%"].items()}
    name = data.get("$")
    if not isinstance(name, str) or name not in _CLASSES:
        raise StoredError(f"unknown record {name!r}")
    fields = {key: decode(item) for key, item in data.items() if key != "$"}
    try:
        return _CLASSES[name](**fields)
    except TypeError as error:
        raise StoredError(f"record {name!r} has the wrong fields") from error


def digest(value: object) -> str:
    """A hash of a stored value, the same on every machine."""
    text = json.dumps(encode(value), separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:32]
