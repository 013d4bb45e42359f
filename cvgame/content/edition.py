"""A game's data as its owner has it: what ships, with the corrections laid over it in order."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cvgame.boards.hexboard import HexBoard
from cvgame.content.box import Box
from cvgame.content.corrections import Address, Change, Correction, Heading
from cvgame.content.faults import MOST_FAULTS, ContentError, Fault
from cvgame.content.folders import SCENARIOS
from cvgame.content.hexfixes import HexFixer
from cvgame.content.loader import Document, load
from cvgame.content.naming import choose, matching
from cvgame.content.overlay import Faults, Mark, Overlay
from cvgame.content.ratings import Roll
from cvgame.content.salvage import together, wrong_names
from cvgame.content.schema import DataFile, Invalid
from cvgame.content.shipped import compiled_map, hex_board
from cvgame.engine.board import Board
from cvgame.engine.stored import Json
from cvgame.engine.words import t


class Layer(NamedTuple):
    correction: Correction
    marks: tuple[Mark, ...]


class Edition:
    """Never changed: `corrected` makes another."""

    def __init__(
        self,
        box: Box,
        parts: Mapping[str, Any],
        compiled: Json,
        scenarios: Mapping[str, Document],
        layers: tuple[Layer, ...] = (),
    ) -> None:
        self.box = box
        self.parts = parts
        """Each part's model."""
        self.compiled = compiled
        """The hex map, if there is one."""
        self.layers = layers
        self._scenarios = scenarios
        self._dumps: dict[tuple[str, bool], Json] = {}

    @cached_property
    def board(self) -> Board | None:
        """The whole map; a game on the open table has none."""
        if self.box.point_map:
            return self.box.point_map.board(self.kept("map"))
        return self.hexes if self.box.palette else None

    @cached_property
    def hexes(self) -> HexBoard:
        return hex_board(self.box.game, self.compiled)

    @cached_property
    def roll(self) -> Roll:
        rated = {table.path[0] for table in self.box.ratings}
        return Roll(self.box, {name: self.whole(name) for name in self.parts if name in rated})

    @cached_property
    def owned(self) -> dict[Address, Correction]:
        """The correction that has the last word on each corrected value."""
        return {mark.address: layer.correction for layer in self.layers for mark in layer.marks}

    def kept(self, part: str) -> Json:
        """What a game keeps of a part. Shared by all who ask, so never to be changed."""
        return self._dump(part, self.box.parts[part].lean)

    def contents(self) -> dict[str, Json]:
        """The map and every part, as a game keeps them."""
        parts = {part: self.kept(part) for part in self.parts}
        return {"map": self.compiled} | parts if self.compiled else parts

    def whole(self, part: str) -> Json:
        return self._dump(part, False)

    def _dump(self, part: str, lean: bool) -> Json:
        if (part, lean) not in self._dumps:
            self._dumps[part, lean] = self.parts[part].model_dump(
                mode="json", exclude_defaults=lean
            )
        return self._dumps[part, lean]

    def scenario(self, path: Path) -> Document:
        """Only a shipped scenario is corrected: an owner's own is simply rewritten."""
        corrected = self._scenarios.get(self.shipped_name(path) or "")
        return corrected or Document.despite_repeats(path)

    def shipped_name(self, path: Path) -> str | None:
        shipped = path.resolve().parent == (SCENARIOS / self.box.game).resolve()
        return path.stem if shipped else None

    def with_shipped_figures(self) -> "Edition":
        """With only the map and the set-ups corrected."""
        shipped = shipped_edition(self.box).parts
        parts = {name: self.parts[name] if name == "map" else shipped[name] for name in shipped}
        same = all(parts[name] is self.parts[name] for name in parts)
        return self if same else Edition(self.box, parts, self.compiled, self._scenarios)

    def corrected(self, correction: Correction) -> "Edition":
        """Raises `ContentError` with all that is wrong with the correction."""
        corrector = _Corrector(self, correction)
        edition = corrector.edition()
        if corrector.faults.found:
            raise together(corrector.faults.found)
        return edition

    def despite_faults(self, correction: Correction) -> "Edition":
        """With as much of a faulty correction as can be laid, for finding its other faults."""
        return _Corrector(self, correction).edition()


_SHIPPED: dict[Box, Edition] = {}


def shipped_edition(box: Box) -> Edition:
    if box not in _SHIPPED:
        parts = {name: load(part.path, part.model) for name, part in box.parts.items()}
        _SHIPPED[box] = Edition(box, parts, compiled_map(box.game) if box.palette else None, {})
    return _SHIPPED[box]


def shipped_if_read(box: Box) -> Edition | None:
    """A save holds its own parts, so opening one need not wait for the shipped files."""
    return _SHIPPED.get(box)


def scenario_files(game: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((SCENARIOS / game).glob("*.yaml"))}


class _Corrector:
    def __init__(self, base: Edition, correction: Correction) -> None:
        self.base, self.box, self.correction = base, base.box, correction
        self.faults = Faults(correction.source.path)
        self.faults.found |= dict.fromkeys(correction.source.repeats)
        self.overlays: dict[Address, Overlay] = {}

    def edition(self) -> Edition:
        base, box = self.base, self.box
        sections, marks, compiled = self._sections(), [], base.compiled
        for change in self.faults.each(sections.pop("ratings", ())):
            self._rate(change)
        if box.palette and (on_map := sections.pop("hexes", []) + sections.pop("hexsides", [])):
            fixer = HexFixer(base.hexes, compiled, box.palette, self.faults)
            fixer.lay(on_map)
            marks, compiled = fixer.marks, fixer.data
        for change in self.faults.each(sections.pop("spaces", ())):
            self._overlay("map").lay(_within("map", change))
        if box.point_map and (links := sections.pop("links", None)):
            box.point_map.relink(self._overlay("map"), links)
        for change in self.faults.each(sections.pop("scenarios", ())):
            self._set_up(change)
        for part, changes in sections.items():
            for change in self.faults.each(changes):
                # A file of cards has them under `cards`, which need not be written twice.
                twice = part in self.base.whole(part) and len(change.address) > 1
                bare = twice and not matching(change.address[1], self.base.whole(part))
                self._overlay(part).lay(_within(part, change) if bare else change)
        documents = {root: overlay.document() for root, overlay in self.overlays.items()}
        parts, scenarios = dict(base.parts), dict(base._scenarios)
        for root, document in documents.items():
            if root[0] == "scenarios":
                self._parse(document, box.scenario)
                scenarios[root[1]] = document
            else:
                parts[root[0]] = self._part(root[0], document)
            marks += [
                mark._replace(address=short(mark.address)) for mark in self.overlays[root].marks
            ]
        layers = (*base.layers, Layer(self.correction, tuple(marks)))
        edition = Edition(box, parts, compiled, scenarios, layers)
        edition._dumps = {k: v for k, v in base._dumps.items() if (k[0],) not in documents}
        self._check(edition, documents)
        return edition

    def _sections(self) -> dict[str, list[Change]]:
        sections = defaultdict(list)
        names: dict[str, str | None] = {}
        for change in self.correction.written:
            if (written := change.address[0]) not in names and len(names) < MOST_FAULTS:
                known = (*self.box.sections, *Heading.model_fields)
                names[written] = None
                try:
                    if (name := choose(t("key"), written, known)) not in self.box.sections:
                        raise Invalid(t("'{key}' cannot be corrected", key=written))
                    names[written] = name
                except Invalid as error:
                    self.faults.add(error.cause, change.lines[0])
            empty = len(change.address) == 1 and change.node.value is None
            if (section := names.get(written)) and not empty:
                sections[section].append(change._replace(address=(section, *change.address[1:])))
        return sections

    def _overlay(self, part: str) -> Overlay:
        if (part,) not in self.overlays:
            self.overlays[part,] = Overlay(self.base.whole(part), (part,), self.faults)
        return self.overlays[part,]

    def _rate(self, change: Change) -> None:
        line = change.lines[max(0, len(change.lines) - 2)]
        try:
            if len(change.address) < 3:
                line = change.lines[-1]
                raise Invalid(t("expected a counter’s name, then its ratings with their values"))
            counter = self.base.roll.find(change.address[1:-1])
            line = change.lines[-1]
            rating = counter.rating(change.address[-1])
        except Invalid as error:
            self.faults.add(error.cause, line)
            return
        address = (*counter.address, *rating.path)
        shown = ("ratings", *counter.name, rating.key)
        self._overlay(address[0]).lay(Change(address, change.node, (line,) * len(address)), shown)

    def _set_up(self, change: Change) -> None:
        files = scenario_files(self.box.game)
        try:
            if len(change.address) < 3:
                raise Invalid(t("expected a scenario’s name, then the values to change in it"))
            name = choose(t("scenario"), change.address[1].rpartition("/")[2], files)
        except Invalid as error:
            self.faults.add(error.cause, change.lines[min(1, len(change.lines) - 1)])
            return
        if (root := ("scenarios", name)) not in self.overlays:
            model = self.base.scenario(files[name]).parse(self.box.scenario)
            self.overlays[root] = Overlay(model.model_dump(mode="json"), root, self.faults)
        self.overlays[root].lay(change)

    def _part(self, name: str, document: Document) -> Any:
        """As it was, if its model refuses it."""
        part = self.box.parts[name]
        if parsed := self._parse(document, part.model):
            return parsed

        def check(mended: Document) -> None:
            if part.faults:
                mended.report(part.faults(mended.parse(part.model), self.base))

        self.faults.found |= dict.fromkeys(wrong_names(document, part.model, check))
        return self.base.parts[name]

    def _parse(self, document: Document, model: type[DataFile]) -> DataFile | None:
        try:
            return document.parse(model)
        except ContentError as error:
            self.faults.found |= dict.fromkeys(error.faults)
            return None

    def _check(self, edition: Edition, documents: Mapping[Address, Document]) -> None:
        """Every part, since a change to one can spoil another. The map comes first."""
        for name, part in self.box.parts.items():
            findings = list(part.faults(edition.parts[name], edition)) if part.faults else []
            document = documents.get((name,))
            for location, cause in findings:
                self.faults.found[
                    document.fault(location, cause)
                    if document
                    else Fault(t("{key}: {cause}", key=name, cause=cause), self.faults.path)
                ] = None
            if findings and name == "map":
                return


def short(address: Address) -> Address:
    return (
        address[1:] if address[:2] == ("map", "spaces") or address[0] in address[1:2] else address
    )


def _within(part: str, change: Change) -> Change:
    return Change((part, *change.address), change.node, (change.lines[0], *change.lines))
