"""Finding the wrong names in a file that its model refuses, so that one pass reports both.

A game's checks need a model. They are given a copy in which stand-ins take the place of what is
refused, and only those of their findings are believed that no stand-in can have caused.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from cvgame.content import causes
from cvgame.content.faults import MOST_FAULTS, ContentError, Fault
from cvgame.content.loader import Document, Location
from cvgame.content.schema import Invalid, Stray, folded
from cvgame.content.tree import Node
from cvgame.engine.words import Text

_PASSES = 12
_LARGEST = 20_000
"""In values: ten times the largest shipped scenario."""
_DAY = "1862-06-09"
_SAMPLES: dict[str, str | int] = {"int": 1, "float": 1, "bool": "no", "string": "?", "date": _DAY}
_NOT_FOUND = re.compile(r"unknown \{what\}|there is no (hex|card) \{")


def wrong_names(
    document: Document,
    model: type[BaseModel],
    check: Callable[[Document], object],
    spare: Document | None = None,
) -> list[Fault]:
    """`check` raises `ContentError`. A `spare` file lends the sections that are beyond repair."""
    if document.root.size > _LARGEST:
        return []
    mender = _Mender(document, spare)
    try:
        if mender.mend(model):
            check(mender.copy)
    except ContentError as error:
        written = set(_words(document.root)) - mender.dropped
        return [fault for fault in error.faults if _name_in(fault) in written]
    except Exception:  # Stand-ins need not go together, and the file's own faults are known.
        return []
    return []


def together(*groups: Iterable[Fault]) -> ContentError:
    faults = dict.fromkeys(fault for group in groups for fault in group)
    return ContentError(*sorted(faults, key=lambda fault: fault.line or 0))


def _name_in(fault: Fault) -> str | None:
    cause = fault.cause
    if not isinstance(cause, Text) or not _NOT_FOUND.match(cause.message):
        return None
    values = dict(cause.values)
    return folded(values.get("name") or values.get("hex") or values.get("n"))


def _words(node: Node) -> Iterator[str]:
    if isinstance(node.value, dict):
        yield from map(folded, node.value)
    if isinstance(node.value, dict | list):
        for item in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _words(item)
    else:
        yield folded(node.value)


def _stand_in(error: ErrorDetails) -> str | int | None:
    limits = error.get("ctx", {})
    if keywords := causes.keywords(error):
        # Another keyword might choose other counters, among which sound names are unknown.
        return next(iter(get_close_matches(str(error["input"]).casefold(), keywords)), None)
    for key, step in (("ge", 0), ("le", 0), ("gt", 1), ("lt", -1)):
        if key in limits:
            return int(limits[key]) + step if isinstance(limits[key], int | float) else _DAY
    if isinstance(limits.get("error"), Invalid) and isinstance(error["input"], str | int):
        return _DAY
    return _SAMPLES.get(error["type"].split("_")[0])


class _Mender:
    """Each fault gets a stand-in; where that fails too, what holds it is dropped."""

    def __init__(self, document: Document, spare: Document | None) -> None:
        self.copy = Document(document.path, deepcopy(document.root))
        self.dropped: set[str] = set()
        """A name that is unknown may have been given in what was dropped."""
        self._spare = spare.root.value if spare and isinstance(spare.root.value, dict) else {}
        self._tried: set[tuple[int, str, str]] = set()

    def mend(self, model: type[BaseModel]) -> bool:
        for _ in range(_PASSES):
            try:
                model.model_validate(self.copy.data)
                return True
            except ValidationError as error:
                errors = error.errors(include_url=False)
            if len(errors) > MOST_FAULTS or not self._pass(errors):
                break
        return False

    def _pass(self, errors: list[ErrorDetails]) -> bool:
        located = [(self.copy.locate(error["loc"]), error) for error in errors]
        holders = {at[:n] for at, _ in located for n in range(len(at))}
        holders |= {at for at, error in located if error["type"] == "missing"}
        tried: set[tuple[int, str, str]] = set()
        hopeless: dict[Location, None] = {}
        done: set[tuple[Location, str]] = set()
        for at, error in located:
            missing = str(error["loc"][-1]) if error["type"] == "missing" else ""
            if (at, missing) in done or (at in holders and not missing):
                continue
            done.add((at, missing))
            attempt = (self._node(at).line, missing or str(at[-1:]), error["type"])
            tried.add(attempt)
            if not self._patch(at, error, missing, attempt in self._tried):
                hopeless[at] = None
        self._tried |= tried
        if () in hopeless:
            return False
        # The last first, so that the others keep their indexes.
        for at in sorted(hopeless, key=lambda at: [str(step).zfill(9) for step in at])[::-1]:
            holder, step = self._slot(at)
            self.dropped.update(_words(holder.pop(step)))
        return True

    def _patch(self, at: Location, error: ErrorDetails, missing: str, again: bool) -> bool:
        node = self._node(at)
        if missing:
            lent = None if at else self._spare.get(missing)
            if not isinstance(node.value, dict):
                return False
            if lent and isinstance(lent.value, dict | list):
                node.value[missing] = deepcopy(lent)
                return not again
            if not again:
                node.value.setdefault(missing, Node("?", node.line))
            return not again
        if again or not at:
            return False
        holder, step = self._slot(at)
        if isinstance(stray := error["input"], Stray):
            given = {folded(key) for key, item in holder.items() if item.value != "?"}
            free = [key for key in stray.known if folded(key) not in given]
            if meant := get_close_matches(folded(step), free, n=1):
                holder[meant[0]] = node
                holder[step] = Node(None, node.line)
            return False
        if "[key]" in error["loc"] or (value := _stand_in(error)) is None:
            return False
        holder[step] = Node(value, node.line)
        return True

    def _slot(self, at: Location) -> tuple[Any, str | int]:
        """The list or table that holds a value, and its index or key as it is written."""
        holder, step = self._node(at[:-1]).value, at[-1]
        if isinstance(holder, dict):
            same = (key for key in holder if folded(key) == folded(step))
            step = str(step) if str(step) in holder else next(same)
        return holder, step

    def _node(self, at: Location) -> Node:
        if not at:
            return self.copy.root
        holder, step = self._slot(at)
        node: Node = holder[step]
        return node
