"""Laying a correction's changes over a data file's values."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from cvgame.content.corrections import ADD, REMOVE, STEP, VERBS, Address, Change
from cvgame.content.faults import MOST_FAULTS, TOO_MANY, Fault
from cvgame.content.loader import Document, Location
from cvgame.content.naming import children, choose, choose_item, matching, spread
from cvgame.content.schema import Invalid, folded
from cvgame.content.tree import Node
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t

_FIXED = ("kind", "game", "format")


class Mark(NamedTuple):
    """A value that an owner has corrected."""

    address: Address
    """In the data's own spelling."""
    before: Json
    after: Json


class Faults:
    """Collects what is wrong with one correction, so that one pass finds it all."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.found: dict[Fault, None] = {}
        self._lines: dict[object, int] = {}

    def add(self, cause: Words, line: int | None) -> None:
        self.found[Fault(cause, self.path, line)] = None

    def claim(self, target: object, change: Change) -> None:
        """Two spellings of one address are a key given twice."""
        if target in self._lines:
            key = STEP.join(change.address[1:] or change.address)
            cause = t("'{key}' is already on line {n}", key=key, n=self._lines[target])
            self.add(cause, change.lines[-1])
        self._lines.setdefault(target, change.lines[-1])

    def each(self, changes: Iterable[Change]) -> Iterable[Change]:
        for change in changes:
            if len(self.found) >= MOST_FAULTS:
                self.add(TOO_MANY, change.lines[-1])
                return
            yield change


class _Target(NamedTuple):
    location: Location
    address: Address
    before: Json
    verb: str


class Overlay:
    """Every name is looked up in the data as it was, so the order of the changes is no matter."""

    def __init__(self, data: Json, root: Address, faults: Faults) -> None:
        self.data = data
        self.root = root
        self.faults = faults
        self.marks: list[Mark] = []
        self._tree = as_tree(data)
        self._names: dict[Location, dict[str, Json]] = {}
        self._refused: set[Address] = set()
        self._removed: list[tuple[Location, str | int]] = []

    def lay(self, change: Change, shown: Address | None = None) -> None:
        """The address begins with the root's. It is `shown` as the owner named it."""
        if (target := self._find(change)) is None:
            return
        node = change.node._replace(line=change.lines[-1])
        if target.verb == REMOVE:
            self._remove(target, change)
        elif target.verb == ADD:
            self._add(target, node, change)
        elif target.location:
            self.faults.claim((self.root, target.location), change)
            self.put(target.location, node, change.lines[len(self.root) - 1 :])
            self.marks.append(Mark(shown or target.address, target.before, node.plain()))
        elif node.value is not None:
            self.faults.add(
                t("name the values to change within '{key}'", key=self.root[-1]), node.line
            )

    def put(self, location: Location, node: Node, lines: tuple[int, ...] = ()) -> None:
        """What holds a new value takes its line, so that a fault in it points at the correction."""

        def within(holder: Node, depth: int) -> Node:
            if depth == len(location):
                return node
            step, items = location[depth], holder.value
            if isinstance(items, str) and isinstance(step, int):
                for cell in list(re.finditer(r"\S+", str(items)))[step : step + 1]:
                    items = items[: cell.start()] + _one_word(node) + items[cell.end() :]
            elif isinstance(items, list) and isinstance(step, int):
                for item in items[step : step + 1]:
                    items[step] = within(item, depth + 1)
            else:
                items = items if isinstance(items, dict) else {}
                items[str(step)] = within(items.get(str(step), Node(None, 0)), depth + 1)
            line = lines[depth] if depth < len(lines) else node.line
            return Node(items, holder.line or line)

        self._tree = within(self._tree, 0)

    def append(self, location: Location, node: Node) -> None:
        items = self._node(location).value
        old = items if isinstance(items, list) else []
        self.put(location, Node([*old, node], node.line))

    def drop(self, location: Location, step: str | int, line: int) -> None:
        self.put(location, self._node(location)._replace(line=line))
        self._removed.append((location, step))

    def document(self) -> Document:
        """The corrected file, whose faults are at the correction's lines."""
        holders = [(self._node(at).value, step) for at, step in dict.fromkeys(self._removed)]
        for items, step in sorted(
            holders, key=lambda pair: -pair[1] if type(pair[1]) is int else 0
        ):
            if isinstance(items, list) and isinstance(step, int) and step < len(items):
                del items[step]
            elif isinstance(items, dict):
                items.pop(str(step), None)
        self._removed.clear()
        return Document(self.faults.path, self._tree)

    def keys(self, location: Location) -> list[str]:
        """Those of a table as it is now."""
        entries = self._node(location).value
        return list(entries) if isinstance(entries, dict) else []

    def _node(self, location: Location) -> Node:
        node = self._tree
        for step in location:
            items: Json = node.value
            try:
                node = items[step]
            except (LookupError, TypeError):
                return Node(None, 0)
        return node

    def _step(self, location: Location, value: Json, name: str) -> tuple[str, Json]:
        if location not in self._names:
            self._names[location] = children(value)
        known = self._names[location]
        if name not in known:
            listed = isinstance(value, list)
            name = (
                choose_item(name, value, list(known)) if listed else choose(t("key"), name, known)
            )
        return name, known[name]

    def _find(self, change: Change) -> _Target | None:
        value, start = self.data, len(self.root)
        location: Location = ()
        address = self.root
        for depth, name in enumerate(change.address[start:], start):
            if change.address[: depth + 1] in self._refused:
                return None
            last = depth == len(change.address) - 1
            if last and folded(name) in VERBS and not matching(name, children(value)):
                return _Target(location, address, value, folded(name))
            try:
                if not location and folded(name) in _FIXED:
                    raise Invalid(t("'{key}' cannot be corrected", key=name))
                value = spread(value)
                if value and isinstance(value, dict | list):
                    name, step = self._step(location, value, name)
                    value = value[step]
                else:
                    step, value = name, None
            except Invalid as error:
                self._refused.add(change.address[: depth + 1])
                self.faults.add(error.cause, change.lines[depth])
                return None
            location, address = (*location, step), (*address, name)
        return _Target(location, address, value, "")

    def _add(self, target: _Target, node: Node, change: Change) -> None:
        self.faults.claim((self.root, target.location, ADD), change)
        if isinstance(target.before, list):
            for item in node.value if isinstance(node.value, list) else [node]:
                self.append(target.location, item)
        elif isinstance(node.value, dict) and isinstance(target.before, dict) and target.location:
            for key, item in node.value.items():
                # An upgrade may have added it too, and then the owner's stands.
                same = matching(key, target.before)
                self.put((*target.location, same[0] if same else key), item)
        else:
            cause = t("'add' gives new items to a list, or new keys with their values to a table")
            self.faults.add(cause, node.line)
        self.marks.append(Mark((*target.address, ADD), None, node.plain()))

    def _remove(self, target: _Target, change: Change) -> None:
        node, before = change.node, target.before
        self.faults.claim((self.root, target.location, REMOVE), change)
        for item in node.value if isinstance(node.value, list) else [node]:
            if len(self.faults.found) >= MOST_FAULTS:
                break
            try:
                whole_part = not target.location and len(self.root) == 1
                if not isinstance(item.value, str | int) or whole_part:
                    raise Invalid(t("'remove' takes a name, or a list of names"))
                if isinstance(before, list) and not any(isinstance(x, dict | list) for x in before):
                    values = [str(each) for each in before]
                    step: str | int = values.index(choose(t("name"), str(item.value), values))
                else:
                    step = self._step(target.location, before, str(item.value))[1]
                self.drop(target.location, step, item.line)
            except Invalid as error:
                self.faults.add(error.cause, item.line)
        self.marks.append(Mark((*target.address, REMOVE), None, node.plain()))


def _one_word(node: Node) -> str:
    """Anything else would shift the row's other cells; the chart's own check refuses a "?"."""
    plain = isinstance(node.value, str | int) and len(str(node.value).split()) == 1
    return str(node.value) if plain else "?"


def as_tree(data: Json, line: int = 0) -> Node:
    """Shipped values stand on no line of a correction."""
    if isinstance(data, dict):
        return Node({key: as_tree(item, line) for key, item in data.items()}, line)
    if isinstance(data, list):
        return Node([as_tree(item, line) for item in data], line)
    return Node(str(data) if isinstance(data, float) else data, line)
