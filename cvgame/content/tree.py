"""YAML as a tree that remembers its lines, and guesses no types.

Plain YAML reads hex 0110 as 72, rule 15.10 as 15.1 and `no` as False. Here only a number that
prints back as it was written becomes an int, in quotes or not; the rest stays text until a model
asks for more.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cvgame.content.faults import MOST_FAULTS, TOO_MANY, ContentError, Fault
from cvgame.engine.stored import Json
from cvgame.engine.words import Words, t

MOST_DEPTH = 40
MOST_VALUES = 150_000
"""Counted with every alias expanded."""
_LETTERS = 50
"""A long text counts as one value for so many letters, or its aliases could fill the memory."""

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,19}")
_NOTHING = ("", "~", "null")
_SEPARATORS = re.compile(r"^ *-?\xa0[ \xa0]*(?:-\xa0)?|:\xa0", re.MULTILINE)
"""Where text copied from a web page has no-break spaces that YAML would not take for spaces."""
_TEXT_TAG = "tag:yaml.org,2002:str"
_TABS = re.compile(r"^([ -]*\t[ \t-]*)", re.MULTILINE)
_TAB_WIDTHS = (2, 4, 8)
_LONGEST_TABBED = 100_000
"""In letters: it is read once for each width."""
_NO_TABS = t("the depth of this tab is not clear; indent with spaces, two for each level")


class Node(NamedTuple):
    """A mapping's entry has the line of its key."""

    value: "str | int | list[Node] | dict[str, Node] | None"
    line: int
    size: int = 1
    depth: int = 0

    def plain(self) -> Json:
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        if isinstance(self.value, dict):
            return {key: item.plain() for key, item in self.value.items()}
        return self.value


class Repeated(ContentError):
    """Keys are given twice, in YAML that is otherwise sound. The tree holds the first of each."""

    def __init__(self, root: Node, *faults: Fault) -> None:
        super().__init__(*faults)
        self.root = root


def parse_tree(text: str, path: Path) -> Node:
    text = _SEPARATORS.sub(lambda found: found[0].replace("\xa0", " "), text)
    try:
        return _parse(text, path)
    except ContentError as error:
        syntax = isinstance(error.__cause__, yaml.MarkedYAMLError)
        if syntax and len(text) <= _LONGEST_TABBED and _TABS.search(text):
            return _parse(_untabbed(text, path, error), path)
        raise


def _untabbed(text: str, path: Path, error: ContentError) -> str:
    """With spaces for tabs, if every usual width that makes it YAML makes it the same."""
    readings: dict[str, str] = {}
    for width in _TAB_WIDTHS:
        lines = (_TABS.split(line, 1) for line in text.split("\n"))
        spaced = "\n".join("".join(parts[1:2]).expandtabs(width) + parts[-1] for parts in lines)
        try:
            readings[repr(_parse(spaced, path).plain())] = spaced
        except Repeated:
            readings[spaced] = spaced
        except ContentError as other:
            # The reading that gets furthest has met the real fault.
            if (other.faults[-1].line or 0) > (error.faults[-1].line or 0):
                error = other
    if len(readings) != 1:
        line = next(n for n, each in enumerate(text.split("\n"), 1) if _TABS.match(each))
        raise ContentError(Fault(_NO_TABS, path, line)) if readings else error
    return readings.popitem()[1]


def _parse(text: str, path: Path) -> Node:
    reader = _Reader(yaml.parse(text, _PARSER), path)
    try:
        root = reader.document()
    except yaml.MarkedYAMLError as error:
        raise ContentError(*reader.faults, _syntax_fault(error, text, path)) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(error.character)))) + 1
        cause = t("remove the control character {code}", code=f"U+{error.character:04X}")
        raise ContentError(Fault(cause, path, line)) from error
    if reader.faults:
        raise Repeated(root, *reader.faults)
    return root


def _syntax_fault(error: yaml.MarkedYAMLError, text: str, path: Path) -> Fault:
    lines = text.split("\n")
    line = min(error.problem_mark.line + 1, len(lines)) if error.problem_mark else 1
    begun = error.context_mark.line + 1 if error.context_mark else line
    problem = error.problem or ""
    if re.match(r" *\t", lines[line - 1]):
        return Fault(_NO_TABS, path, line)
    if "cannot start any token" in problem:
        cause = t("text that starts with `, @ or % must be in quotes")
    elif "mapping values" in problem:
        cause = t("a colon is out of place; check the indent, or put the text in quotes")
    elif "expected ':'" in problem:
        cause, line = t("expected 'key: value', with a space after the colon"), begun
    elif begun != line:
        cause = t("not valid YAML: {cause}, in what line {n} began", cause=problem, n=begun)
    else:
        cause = t("not valid YAML: {cause}", cause=problem)
    return Fault(cause, path, line)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Reader:
    """Builds from events, so that the limits hold before anything large exists."""

    def __init__(self, events: Iterator[Any], path: Path) -> None:
        self.events = events
        self.path = path
        self.faults: list[Fault] = []
        self.anchors: dict[str, Node] = {}
        self.values = 0

    def document(self) -> Node:
        root = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                node = self.node(event, 0)
                if node.value is not None and root is not None:
                    raise self.stop(t("a file holds one document; remove the '---'"), event)
                root = root if node.value is None else node
        if root is None:
            raise ContentError(Fault(t("the file is empty"), self.path))
        return root

    def stop(self, cause: Words, event: Any) -> ContentError:
        return ContentError(*self.faults, Fault(cause, self.path, _line(event)))

    def node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                cause = t("nothing above is marked &{name}", name=str(event.anchor))
                raise self.stop(cause, event)
            node = self.anchors[event.anchor]
            self.count(node.size, depth + node.depth, event)
            return node._replace(line=_line(event))
        self.count(1, depth, event)
        if event.tag not in (None, _TEXT_TAG):
            raise self.stop(t("tags are not read; put text that starts with ! in quotes"), event)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(_scalar(event), _line(event), 1 + len(event.value) // _LETTERS)
            self.count(node.size - 1, depth, event)
        else:
            before = self.values - 1
            mapping = isinstance(event, yaml.MappingStartEvent)
            value = self.mapping(depth + 1) if mapping else self.sequence(depth + 1)
            items = value.values() if isinstance(value, dict) else value
            height = 1 + max((item.depth for item in items), default=0)
            node = Node(value, _line(event), self.values - before, height)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def count(self, values: int, depth: int, event: Any) -> None:
        self.values += values
        if depth > MOST_DEPTH:
            raise self.stop(t("nested more than {n} deep", n=MOST_DEPTH), event)
        if self.values > MOST_VALUES:
            raise self.stop(t("the file holds more than {n} values", n=MOST_VALUES), event)

    def sequence(self, depth: int) -> list[Node]:
        items = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.node(event, depth))
        return items

    def mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            name = self.node(event, depth).value
            if not isinstance(name, str | int):
                raise self.stop(t("a key must be a word or a number"), event)
            key, item = str(name), self.node(next(self.events), depth)
            if key == "<<":
                for source in item.value if isinstance(item.value, list) else [item]:
                    if not isinstance(source.value, dict):
                        raise self.stop(t("'<<' takes keys with their values"), event)
                    merged = source.value | merged
            elif key in entries:
                cause = t("'{key}' is already on line {n}", key=key, n=entries[key].line)
                self.faults.append(Fault(cause, self.path, _line(event)))
                if len(self.faults) >= MOST_FAULTS:
                    raise self.stop(TOO_MANY, event)
            else:
                entries[key] = item._replace(line=_line(event))
        return merged | entries


def _scalar(event: Any) -> str | int | None:
    text: str = event.value.strip()
    quoted = event.style or event.tag
    return text if quoted and text in _NOTHING else scalar(text)


def scalar(text: str) -> str | int | None:
    if text in _NOTHING:
        return None
    return int(text) if _WHOLE.fullmatch(text) else text
