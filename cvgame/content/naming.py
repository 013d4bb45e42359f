"""The names by which a correction finds a value, whatever an upgrade adds around it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from cvgame.boards import hexboard
from cvgame.content.faults import unknown
from cvgame.content.schema import Invalid, folded
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t

_NAMES = ("name", "id", "commander", "place", "joins", "units", "year", "kind")
"""The first of these that an item of a list has is its name."""
_MARKS = ("arm", "side", "season", "turn", "when", "river", "kind", "hex")
"""What tells namesakes apart."""

plain = lru_cache(maxsize=20_000)(hexboard.plain)


def _text(value: Json) -> str:
    if isinstance(value, dict):
        return _text(value.get("en"))
    if isinstance(value, list):
        return _text(value[0]) if value else ""
    return "" if value is None else str(value)


def _name(item: Json) -> str:
    if not isinstance(item, dict):
        return ""
    key = next((key for key in _NAMES if _text(item.get(key))), None)
    name = " - ".join(item[key]) if key == "joins" else _text(item.get(key))
    return f"{name} {_text(item.get('part'))}".strip() if name else ""


def item_names(items: Sequence[Json]) -> list[str]:
    """A distinct name for each item of a list; one that has none goes by its place, from 1."""
    names = [_name(item) or str(place) for place, item in enumerate(items, 1)]
    for mark in (*_MARKS, None):
        namesakes = defaultdict(list)
        for index, name in enumerate(names):
            namesakes[plain(name)].append(index)
        for group in (group for group in namesakes.values() if len(group) > 1):
            marks = [
                _text(items[index].get(mark)) if mark and isinstance(items[index], dict) else ""
                for index in group
            ]
            if mark is None:
                marks = [str(n) for n in range(1, len(group) + 1)]
            for index, word in zip(group, marks, strict=True) if len(set(marks)) > 1 else ():
                names[index] = f"{names[index]} {word}".strip()
    return names


def spread(value: Json) -> Json:
    """A chart's row that is written as text, in aligned columns, is a list of its cells."""
    return value.split() if isinstance(value, str) and "  " in value else value


def children(value: Json) -> dict[str, Json]:
    """The key or index of each value within this one, by name."""
    if isinstance(value, list):
        return {name: index for index, name in enumerate(item_names(value))}
    return {key: key for key in value} if isinstance(value, dict) else {}


def matching(name: str, known: Iterable[str]) -> list[str]:
    """Those that it spells: exactly, or else but for case, or else but for punctuation too."""
    known = list(known)
    if name in known:
        return [name]
    for form in (folded, plain):
        wanted = form(name)
        signs_agree = [each for each in known if each.startswith("-") == name.startswith("-")]
        if found := [each for each in signs_agree if form(each) == wanted]:
            return found
    return []


def choose(what: Words, name: str, known: Iterable[str]) -> str:
    """The one that is meant. Raises `Invalid` if none is, or several may be."""
    known = list(known)
    found = matching(name, known)
    if len(found) == 1:
        return found[0]
    longer = [each for each in known if each.casefold().startswith(f"{name.casefold()} ")]
    if found or len(longer) > 1:
        raise Invalid(ambiguous(name, found or longer))
    raise Invalid(unknown(what, name, longer or known))


def ambiguous(name: str, meanings: Sequence[str]) -> Words:
    choices = tuple(f"'{each}'" for each in meanings[:8])
    return t("'{name}' is ambiguous; write one of: {names}", name=name, names=choices)


def choose_item(name: str, items: Sequence[Json], names: Sequence[str]) -> str:
    """An item keeps its longer name when an upgrade takes its namesake away."""
    if not matching(name, names):
        for item, known in zip(items, names, strict=True):
            marks = (_text(item.get(mark)) for mark in _MARKS) if isinstance(item, dict) else ()
            if any(plain(f"{known} {mark}") == plain(name) for mark in marks):
                return known
        if name.isdecimal() and names == [str(n) for n in range(1, len(names) + 1)]:
            raise Invalid(t("this list runs from 1 to {n}, not to {name}", n=len(names), name=name))
    return choose(t("name"), name, names)
