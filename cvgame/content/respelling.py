"""A name that is unknown only for its letter case is taken as meant, whichever check met it."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from cvgame.content.faults import ContentError, Fault
from cvgame.content.loader import Document
from cvgame.content.schema import folded
from cvgame.content.tree import Node
from cvgame.engine.words import Text

T = TypeVar("T")
_Spellings = Mapping[str, str]

_PASSES = 5
"""A game checks a file in stages, and each may meet more."""


def leniently(read: Callable[[Document], T], document: Document) -> T:
    for _ in range(_PASSES):
        try:
            return read(document)
        except ContentError as error:
            meant = _meant(fault for fault in error.faults if fault.path == document.path)
            root = _respelled(document.root, meant, {})
            if root == document.root:
                raise
            document = Document(document.path, root, document.repeats)
    return read(document)


def _meant(faults: Iterable[Fault]) -> dict[int, dict[str, str]]:
    """By line, what was written and what it stands for."""
    found: dict[int, dict[str, str]] = {}
    for cause, _, line in faults:
        values = dict(cause.values) if isinstance(cause, Text) else {}
        name, guess = values.get("name"), values.get("guess")
        if isinstance(name, str) and isinstance(guess, str) and folded(name) == folded(guess):
            found.setdefault(line or 0, {})[name] = guess
    return found


def _respelled(node: Node, meant: Mapping[int, _Spellings], above: _Spellings) -> Node:
    """A fault's line is that of the value, or of a key or list that holds it."""
    here, value = {**above, **meant.get(node.line, {})}, node.value
    if isinstance(value, list):
        return node._replace(value=[_respelled(item, meant, here) for item in value])
    if isinstance(value, dict):
        entries = {}
        for key, item in value.items():
            spelled = meant.get(item.line, {}).get(key, key)
            entries[key if spelled in value else spelled] = _respelled(item, meant, above)
        return node._replace(value=entries)
    return node._replace(value=here.get(value, value)) if isinstance(value, str) else node
