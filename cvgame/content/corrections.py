"""An owner's correction: values to lay over a game's shipped data, each at a named address."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeAlias

from cvgame.content.faults import ContentError, Fault, misspelt
from cvgame.content.loader import Document
from cvgame.content.schema import FORMAT, DataFile, Name, folded
from cvgame.content.tree import MOST_DEPTH, Node, parse_tree
from cvgame.content.writing import yaml_text
from cvgame.engine.stored import Json
from cvgame.engine.words import t

Address: TypeAlias = tuple[str, ...]

KIND = "correction"
ADD, REMOVE, REPLACE = VERBS = ("add", "remove", "replace")
MOST_CHANGES = 20_000
STEP = " / "
_STEP = re.compile(r"\s+/\s+")


class Heading(DataFile):
    """The keys of a correction that correct nothing."""

    title: Name = ""
    note: Name = ""


class Change(NamedTuple):
    address: Address
    node: Node
    lines: tuple[int, ...]
    """Where each name of the address is written."""


def split(name: str) -> Address:
    """`a / b` is short for b within a."""
    return tuple(_STEP.split(name.strip()))


@dataclass(frozen=True, eq=False)
class Correction:
    """Never changed: `set` and `unset` make another, so that undo keeps the older one."""

    game: str
    name: str
    """Its file's stem."""
    title: str = ""
    note: str = ""
    changes: Mapping[Address, Json] = field(default_factory=dict)
    document: Document | None = None
    """The file that it was read from, unless it has been changed since."""

    def set(self, address: Address, value: Json) -> "Correction":
        """It takes the place of any change within it, or that holds it."""
        return self.update({address: value})

    def update(self, values: Mapping[Address, Json]) -> "Correction":
        new = {split(STEP.join(address)): value for address, value in values.items()}
        above = {_key(address[:n]) for address in new for n in range(1, len(address) + 1)}
        exact = {_key(address) for address in new}
        kept = {
            address: value
            for address, value in self.changes.items()
            for key in [_key(address)]
            if key not in above and not any(key[:n] in exact for n in range(1, len(key)))
        }
        return replace(self, changes=kept | new, document=None)

    def unset(self, address: Address) -> "Correction":
        """Without the changes at that address and within it."""
        key = _key(split(STEP.join(address)))
        kept = {at: value for at, value in self.changes.items() if _key(at[: len(key)]) != key}
        return replace(self, changes=kept, document=None)

    @property
    def label(self) -> str:
        return self.title or self.name

    def text(self) -> str:
        heading = {"kind": KIND, "game": self.game, "format": FORMAT}
        data: Json = heading | {k: v for k, v in (("title", self.title), ("note", self.note)) if v}
        for address, value in self.changes.items():
            holder = data
            for name in address[:-1]:
                holder = holder.setdefault(name, {})
            holder[address[-1]] = value
        return yaml_text(data)

    @cached_property
    def source(self) -> Document:
        """A draft is read like any file, so that the two cannot differ."""
        path = Path(f"{self.name}.yaml")
        return self.document or Document(path, parse_tree(self.text(), path))

    @cached_property
    def written(self) -> tuple[Change, ...]:
        return _changes(self.source)


def _key(address: Address) -> Address:
    """A single letter keeps its case: one combat table has both an F and an f."""
    return tuple(name if len(name) == 1 else folded(name) for name in address)


def read_correction(path: Path) -> Correction:
    """Only its form is checked here; an `Edition` checks what it says."""
    document = Document.despite_repeats(path)
    if (kind := document.keyword("kind")) != KIND:
        missing = t("a correction begins with 'kind: correction'")
        other = t("this is no correction: its kind is '{kind}'", kind=kind or "")
        cause = (misspelt(t("kind"), kind, KIND) or other) if kind else missing
        raise ContentError(document.fault(("kind",), cause))
    top = {
        key: node
        for key, node in _entries(document.root)
        if _is_heading(key) and node.value is not None
    }
    heading = Document(path, document.root._replace(value=top)).parse(Heading)
    changes = {change.address: change.node.plain() for change in _changes(document)}
    return Correction(heading.game, path.stem, heading.title, heading.note, changes, document)


def _entries(node: Node) -> list[tuple[str, Node]]:
    return list(node.value.items()) if isinstance(node.value, dict) else []


def _is_heading(key: str) -> bool:
    return folded(key) in Heading.model_fields


def _changes(document: Document) -> tuple[Change, ...]:
    found = tuple(
        change
        for key, node in _entries(document.root)
        if not _is_heading(key)
        for change in _leaves(key, node, (), ())
    )
    if len(found) > MOST_CHANGES:
        cause = t("a correction changes at most {n} values", n=MOST_CHANGES)
        raise ContentError(document.fault((), cause))
    if deep := next((change for change in found if len(change.address) > MOST_DEPTH), None):
        cause = t("nested more than {n} deep", n=MOST_DEPTH)
        raise ContentError(Fault(cause, document.path, deep.lines[-1]))
    return found


def _leaves(key: str, node: Node, above: Address, lines: tuple[int, ...]) -> Iterator[Change]:
    names = split(key)
    address, lines = (*above, *names), (*lines, *[node.line] * len(names))
    if not isinstance(node.value, dict) or folded(address[-1]) in VERBS:
        yield Change(address, node, lines)
        return
    for inner, item in node.value.items():
        yield from _leaves(inner, item, address, lines)
