"""Forms over a file's data, described as data for the editor to present."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from cvgame.engine.stored import Json
from cvgame.engine.words import Words

Keys: TypeAlias = tuple[str | int, ...]
"""The keys and list indexes that lead to a value."""


@dataclass(frozen=True, slots=True)
class Field:
    """An empty value, or a default, is left out of the file."""

    key: str | Keys
    label: Words

    @property
    def keys(self) -> Keys:
        return (self.key,) if isinstance(self.key, str) else self.key


@dataclass(frozen=True, slots=True)
class Line(Field):
    hint: Words = ""
    prose: bool = False
    """It may be `{en, fr}`; what is typed then replaces both."""


@dataclass(frozen=True, slots=True)
class Number(Field):
    least: int = 0
    most: int = 999
    default: int | None = None
    blank: Words = ""
    """If it may be left out, what that means."""
    decimals: int = 0


@dataclass(frozen=True, slots=True)
class Flag(Field):
    pass


@dataclass(frozen=True, slots=True)
class Select(Field):
    choices: Mapping[Json, Words] = field(default_factory=dict)
    """The choice None leaves the key out."""
    default: Json = None


@dataclass(frozen=True, slots=True)
class Where(Field):
    """A place, typed or clicked. On an open table it is `[east, north]`."""


@dataclass(frozen=True, slots=True)
class Names(Field):
    """Several of the `choices`; without any, several places."""

    choices: Mapping[str, Words] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Tally(Field):
    """A number for each of some `names`."""

    names: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Group(Field):
    fields: tuple[Field, ...] = ()
    new: Json = None
    """If it may be left out: what it holds when it is switched on."""


@dataclass(frozen=True, slots=True)
class Rows(Field):
    fields: tuple[Field, ...] = ()
    new: Json = None
    """What an added row holds; None if rows cannot be added here."""
    shown: Callable[[Json], object] = lambda _: True
    before_last: bool = False
    """The last row is of another sort, so an added one goes before it."""


class Form(NamedTuple):
    title: Words
    fields: tuple[Field, ...]
    at: Keys = ()
    note: Words = ""


def value_at(data: Json, keys: Keys) -> Json:
    """None if there is none."""
    for key in keys:
        if isinstance(data, dict):
            data = data.get(key)
        elif isinstance(data, list) and isinstance(key, int) and key < len(data):
            data = data[key]
        else:
            return None
    return data


def with_value(data: Json, keys: Keys, value: Json) -> Json:
    """A copy with that value. None takes it out, and an index past the end adds to the list."""
    if not keys:
        return value
    key = keys[0]
    inner = with_value(value_at(data, (key,)), keys[1:], value)
    if isinstance(key, int):
        items = data or []
        return [*items[:key], *([] if inner is None else [inner]), *items[key + 1 :]]
    changed = {**(data or {}), key: inner}
    return {name: item for name, item in changed.items() if name != key or inner is not None}
