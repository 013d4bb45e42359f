"""Reading a data file into a model, with every fault's file, line and cause."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TypeAlias, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from cvgame.content import causes
from cvgame.content.faults import MOST_FAULTS, TOO_MANY, ContentError, Fault
from cvgame.content.files import MEGABYTE, read_text
from cvgame.content.schema import folded
from cvgame.content.tree import Node, Repeated, parse_tree
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t

M = TypeVar("M", bound=BaseModel)
Location: TypeAlias = tuple[str | int, ...]
"""The keys and list indexes that lead to a value."""
Findings: TypeAlias = Iterator[tuple[Location, Words]]
"""The faults that a game finds in a file which its model accepted."""

LARGEST_FILE = 4 * MEGABYTE


class Misfit(ContentError):
    """A file does not fit its model, so the game has not checked it."""


def load(path: Path, model: type[M]) -> M:
    return Document(path).parse(model)


class Document:
    """A YAML file that has been read. Raises `ContentError` if it cannot be."""

    def __init__(self, path: Path, root: Node | None = None, repeats: Sequence[Fault] = ()) -> None:
        self.path = path
        self.root = root or parse_tree(read_text(path, LARGEST_FILE), path)
        self.repeats = tuple(repeats)

    @classmethod
    def despite_repeats(cls, path: Path) -> "Document":
        """A key given twice is then refused by `parse`, with the file's other faults."""
        try:
            return cls(path)
        except Repeated as error:
            return cls(path, error.root, error.faults)

    @property
    def data(self) -> Json:
        """Unchecked: text, whole numbers, None, lists, and dicts whose keys are text."""
        return self.root.plain()

    def keyword(self, key: str) -> str | None:
        """A word at the top level, such as `kind`, for choosing the model."""
        node = _child(self.root, key)
        return str(node.value).casefold() if node and isinstance(node.value, str | int) else None

    def parse(self, model: type[M]) -> M:
        try:
            parsed = model.model_validate(self.data)
        except ValidationError as error:
            faults = self._faults(error.errors(include_url=False)[: 10 * MOST_FAULTS])
            raise Misfit(*self._capped([*self.repeats, *faults])) from error
        if self.repeats:
            raise Misfit(*self.repeats)
        return parsed

    def locate(self, location: Sequence[str | int]) -> Location:
        """As much of it as the file has."""
        return self._find(location)[0]

    def fault(self, location: Location, cause: Words) -> Fault:
        """A fault on the line of that value, or of the nearest one that holds it."""
        return Fault(cause, self.path, self._find(location)[1] or None)

    def beside(self, name: str, location: Location) -> Path:
        """A file that this one names, which must lie in its folder or below."""
        try:
            path, folder = self.path.parent / name, self.path.parent.resolve()
            if path.resolve().is_relative_to(folder) and (path.is_file() or not path.exists()):
                return path
        except (OSError, ValueError, RuntimeError):
            pass
        cause = t("'{name}' must be a file in the same folder as this one", name=name)
        raise ContentError(self.fault(location, cause))

    def report(self, findings: Findings) -> None:
        """Raise all the findings at once, if there are any."""
        if faults := [self.fault(*finding) for finding in islice(findings, MOST_FAULTS + 1)]:
            raise ContentError(*self._capped(faults))

    def _capped(self, faults: list[Fault]) -> list[Fault]:
        return faults[:MOST_FAULTS] + [Fault(TOO_MANY, self.path)] * bool(faults[MOST_FAULTS:])

    def _find(self, location: Sequence[str | int]) -> tuple[Location, int]:
        """Skips the parts that are not in the file: pydantic also names a union's members."""
        found: Location = ()
        node, line = self.root, self.root.line
        for part in location:
            if (child := _child(node, part)) is not None:
                found, node, line = (*found, part), child, child.line or line
        return found, line

    def _faults(self, errors: list[ErrorDetails]) -> list[Fault]:
        mismatches: dict[tuple[Location, bool], list[ErrorDetails]] = {}
        found: list[tuple[Location, Words]] = []
        deeper: set[Location] = set()
        for error in errors:
            where = self._find(error["loc"])[0]
            deeper.update(where[:length] for length in range(len(where)))
            if causes.expected(error) is not None:
                mismatches.setdefault((where, "[key]" in error["loc"]), []).append(error)
            elif not _follows_from_items(error):
                deeper.add(where)
                named = error["type"] != "extra_forbidden"
                found.append((where, _named(where if named else (), causes.cause(error))))
        # Where one member of a union took the value's type, the others' complaints are noise.
        for (where, is_key), group in mismatches.items():
            if is_key or where not in deeper:
                found.append(
                    (where, _named(where[:-1] if is_key else where, causes.mismatch(group)))
                )
        faults = dict.fromkeys(self.fault(where, cause) for where, cause in found)
        return sorted(faults, key=lambda fault: fault.line or 0)


def _follows_from_items(error: ErrorDetails) -> bool:
    """A list is also called too short when it is long enough, but its items were refused."""
    return error["type"] == "too_short" and len(error["input"]) >= error["ctx"]["min_length"]


def _named(where: Location, cause: Words) -> Words:
    key = next((part for part in reversed(where) if isinstance(part, str)), None)
    return cause if key is None else t("{key}: {cause}", key=key, cause=cause)


def _child(node: Node, part: str | int) -> Node | None:
    if isinstance(node.value, list):
        items: list[Node] = node.value
        return items[part] if isinstance(part, int) and part < len(items) else None
    entries: dict[str, Node] = node.value if isinstance(node.value, dict) else {}
    if str(part) in entries:
        return entries[str(part)]
    return next((item for key, item in entries.items() if folded(key) == folded(part)), None)
