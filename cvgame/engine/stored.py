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

_PLAIN = frozenset((str, int, bool, type(None)))
_CLASSES: dict[str, type] = {}
_FIELDS: dict[type, tuple[str, ...]] = {}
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
        _FIELDS[record] = tuple(field.name for field in dataclasses.fields(record))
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


def is_stored_as(value: object, name: object) -> bool:
    return type(name) is str and _CLASSES.get(name) is type(value)


def stored_fields(value: object) -> tuple[str, ...] | None:
    """A record's field names; None for anything that is not a record."""
    return _FIELDS.get(type(value))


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
    """Plain values are spared a call: a long save holds a million of them."""
    kind = type(data)
    if kind is list:
        for item in data:
            if type(item) not in _PLAIN:
                return tuple([item if type(item) in _PLAIN else decode(item) for item in data])
        return tuple(data)
    if kind is not dict:
        if kind in _PLAIN:
            return data
        raise StoredError(f"unexpected value {data!r}")
    if "%" in data and type(data["%"]) is dict:
        return {key: decode(item) for key, item in data["%"].items()}
    fields = data.copy()
    name = fields.pop("$", None)
    if type(name) is not str or name not in _CLASSES:
        raise StoredError(f"unknown record {name!r}")
    for key, item in fields.items():
        if type(item) not in _PLAIN:
            fields[key] = decode(item)
    try:
        return _CLASSES[name](**fields)
    except TypeError as error:
        raise StoredError(f"record {name!r} has the wrong fields") from error


def digest(value: object) -> str:
    """A hash of a stored value, the same on every machine."""
    text = json.dumps(encode(value), separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:32]
