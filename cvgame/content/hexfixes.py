"""Corrections to a compiled hex map: its hexes, and what follows or crosses their sides."""

import re
from collections.abc import Callable, Iterable
from copy import deepcopy
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from cvgame.boards.hexboard import HexBoard, hexside
from cvgame.content.corrections import Change
from cvgame.content.faults import unknown
from cvgame.content.naming import choose
from cvgame.content.overlay import Faults, Mark
from cvgame.content.schema import Invalid
from cvgame.content.tree import Node
from cvgame.engine.stored import Json
from cvgame.engine.words import t

Pair: TypeAlias = tuple[str, str]

LONGEST_NAME = 60
_SWITCH = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


class Palette(NamedTuple):
    """What a game's rules know on a hex map."""

    terrains: tuple[str, ...]
    levels: tuple[int, ...]
    routes: tuple[str, ...]
    waters: tuple[str, ...]
    crossings: tuple[str, ...]
    edges: tuple[str, ...] = ()
    sites: tuple[str, ...] = (
        "village", "town", "city", "station", "seat", "house", "church", "landmark", "gap", "hill",
        "peak",
    )  # fmt: skip

    @property
    def side_kinds(self) -> tuple[str, ...]:
        return (*self.routes, *self.waters, *self.crossings, *self.edges)


def switch_or_name(node: Node) -> bool | str:
    if not isinstance(node.value, str | int) or node.value == "":
        raise Invalid(t("expected yes, no or a name"))
    return _SWITCH.get(str(node.value).casefold(), _text(node))


def switch(node: Node) -> bool:
    if not isinstance(node.value, str) or node.value.casefold() not in _SWITCH:
        raise Invalid(t("expected yes or no"))
    return _SWITCH[node.value.casefold()]


def _text(node: Node) -> str:
    if isinstance(node.value, dict | list) or len(str(node.value)) > LONGEST_NAME:
        raise Invalid(t("expected a word, or a name of up to {n} letters", n=LONGEST_NAME))
    return "" if node.value is None else str(node.value)


def two_ends(name: str, find: Callable[[str], str | None]) -> Pair | None:
    """Two places with a dash between them, though each may have a dash of its own."""
    for dash in list(re.finditer("[-–—]", name))[:8]:
        first, second = find(name[: dash.start()].strip()), find(name[dash.end() :].strip())
        if first and second:
            return first, second
    return None


def find_hex(board: HexBoard, name: str) -> str:
    if place := board.find(name):
        return place
    if re.search(r"\d\d", name):
        example = next(iter(board.terrain))
        raise Invalid(t("there is no hex {hex}; write one as {like}", hex=name, like=example))
    raise Invalid(unknown(t("place"), name, (site.name for site in board.sites.values())))


class HexFixer:
    """`board` is the map before this correction, by which its places are named."""

    def __init__(self, board: HexBoard, data: Json, palette: Palette, faults: Faults) -> None:
        self.board = board
        self.palette = palette
        self.faults = faults
        self.marks: list[Mark] = []
        self.data = data | {"hexes": list(data["hexes"])}
        self._rows = {row[0]: index for index, row in enumerate(data["hexes"])}
        self._copied: set[str] = set()
        self._refused: set[str] = set()

    def lay(self, changes: Iterable[Change]) -> None:
        """What goes is taken first, so that a road may be replaced by a pike of the same name."""
        ordered = sorted(changes, key=lambda c: _SWITCH.get(str(c.node.value).casefold(), True))
        for change in self.faults.each(ordered):
            line = change.lines[min(1, len(change.lines) - 1)]
            if len(change.address) == 1 and change.node.value is None:
                continue
            try:
                if len(change.address) != 3:
                    raise Invalid(t("expected a hex or a hexside, then its keys with their values"))
                section, name, key = change.address
                if name in self._refused:
                    continue
                self._refused.add(name)
                where = find_hex(self.board, name) if section == "hexes" else self._side(name)
                self._refused.remove(name)
                line = change.lines[-1]
                if isinstance(where, str):
                    self._fix_hex(where, key, change)
                else:
                    self._fix_side(where, key, change)
            except Invalid as error:
                self.faults.add(error.cause, line)

    def _own(self, key: str) -> list[Json]:
        """The compiled map is shared, so a list is copied before it is changed."""
        if key not in self._copied:
            self._copied.add(key)
            self.data[key] = deepcopy(self.data.get(key, []))
        items: list[Json] = self.data[key]
        return items

    def _side(self, name: str) -> Pair:
        if (pair := two_ends(name, self.board.find)) is None:
            cause = t("'{name}' is no hexside of this map; write two hexes with a dash", name=name)
            raise Invalid(cause)
        if pair[1] not in (around := self.board.grid.neighbours(pair[0])):
            cause = t("{a} does not touch {b}, but {hexes}", a=pair[0], b=pair[1], hexes=(*around,))
            raise Invalid(cause)
        return pair

    def _fix_hex(self, place: str, key: str, change: Change) -> None:
        board, palette, node = self.board, self.palette, change.node
        keys = ["terrain", "name", "site", *board.zones]
        keys += ["level"] * bool(palette.levels) + ["county"] * bool(board.county)
        key, site = choose(t("key"), key, keys), board.sites.get(place)
        self.faults.claim((place, key), change)
        row = self.data["hexes"][self._rows[place]] = list(self.data["hexes"][self._rows[place]])
        before: Json
        value: Json
        if key == "terrain":
            before, value = row[3], choose(t("terrain"), _text(node), palette.terrains)
            row[3] = value
        elif key == "level":
            levels = tuple(map(str, palette.levels))
            if _text(node) not in levels:
                raise Invalid(t("a level is one of: {levels}", levels=levels))
            before, value = board.level[place], int(_text(node))
            row[4:] = [value]
        elif key == "name":
            before, value = site.name if site else "", _text(node)
            self._name_site(place, value)
        elif key == "site":
            before, value = site and site.kind, choose(t("word"), _text(node), palette.sites)
            self._site(place)["kind"] = value
        elif key == "county":
            known = [county["name"] for county in self.data["counties"]]
            before, value = board.county.get(place), choose(t("county"), _text(node), known)
            for county in self._own("counties"):
                _include(county["hexes"], place, county["name"] == value)
        else:
            before, value = place in board.zones[key], switch(node)
            _include(next(z for z in self._own("zones") if z["name"] == key)["hexes"], place, value)
        self.marks.append(Mark(("hexes", place, key), before, value))

    def _site(self, place: str) -> Json:
        sites = self._own("sites")
        if (site := next((each for each in sites if each["hex"] == place), None)) is None:
            sites.append(site := {"hex": place, "name": place, "kind": "village", "aliases": []})
        return site

    def _name_site(self, place: str, name: str) -> None:
        """A name that another hex has is a town that moves: the set-ups follow it."""
        if name and self.board.find(name) in (elsewhere := set(self.board.sites) - {place}):
            elsewhere &= {str(self.board.find(name))}
            moved = [s for s in self._own("sites") if s["hex"] in elsewhere and s["name"] == name]
            for each in moved:
                self._own("sites").remove(each)
                if place not in self.board.sites and self._site(place)["kind"] == "village":
                    self._site(place).update(kind=each["kind"], aliases=each["aliases"])
        site = self._site(place)
        if not name:
            self._own("sites").remove(site)
        elif site["name"] not in (name, place):
            site["aliases"] = [*site.get("aliases", ()), site["name"]]
        site["name"] = name

    def _fix_side(self, pair: Pair, kind: str, change: Change) -> None:
        palette, kind = self.palette, choose(t("key"), kind, self.palette.side_kinds)
        value = switch_or_name(change.node)
        side = "-".join(pair) if kind in palette.edges else hexside(*pair)
        self.faults.claim((side, kind), change)
        if kind in palette.crossings:
            before = self._cross(pair, kind, value)
        elif kind in palette.edges:
            before = self._fortify(pair, kind, value)
        else:
            before = self._draw(pair, kind, value, kind in palette.routes)
        self.marks.append(Mark(("hexsides", side, kind), before, value))

    def _cross(self, pair: Pair, kind: str, value: bool | str) -> bool:
        crossings = self._own("crossings")
        old = [c for c in crossings if c["kind"] == kind and set(c["between"]) == set(pair)]
        if not (old and value is True):
            crossings[:] = [each for each in crossings if each not in old]
            name = value if isinstance(value, str) else f"{kind} {hexside(*pair)}"
            crossings += [{"kind": kind, "name": name, "between": list(pair)}] * bool(value)
        return bool(old)

    def _fortify(self, pair: Pair, kind: str, value: bool | str) -> bool:
        edges = self._own("edges")
        old = [edge for edge in edges if edge["kind"] == kind and list(pair) in edge["sides"]]
        if not (old and value is True):
            for edge in old:
                edge["sides"].remove(list(pair))
            name = value if isinstance(value, str) else ""
            edges += [{"kind": kind, "name": name, "sides": [list(pair)]}] * bool(value)
            edges[:] = [edge for edge in edges if edge["sides"]]
        return bool(old)

    def _draw(self, pair: Pair, kind: str, value: bool | str, route: bool) -> bool:
        """A side joins the road or river that it continues, and takes its name unless given one."""
        lines, key = (self._own("routes"), "hexes") if route else (self._own("waters"), "sides")
        old = [
            line
            for line in lines
            if line["kind"] == kind and _cuts(line[key], pair, route) != [line[key]]
        ]
        if old and value is True:
            return True
        for line in old:
            at = lines.index(line)
            lines[at : at + 1] = [line | {key: run} for run in _cuts(line[key], pair, route)]
        if not value:
            return bool(old)
        name = value if isinstance(value, str) else None
        new = {"kind": kind, "name": name or "", key: list(pair) if route else [list(pair)]}
        for line in [each for each in lines if each["kind"] == kind]:
            if name and line["name"] and name != line["name"]:
                continue
            if (joined := self._joined(line[key], new[key], route)) is not None:
                name = name or line["name"] or None
                lines[:] = [each for each in lines if each is not new]
                line.update({key: joined, "name": name or ""})
                new = line
        if not any(each is new for each in lines):
            lines.append(new)
        return bool(old)

    def _joined(self, line: Json, more: Json, route: bool) -> Json:
        """The two end to end, with the first still running the way that it did; or None."""
        for piece in (more, more[::-1]):
            for head, tail in ((line, piece), (piece, line)):
                if route and head[-1] == tail[0] and len({*head, *tail}) == len(head + tail) - 1:
                    return head + tail[1:]
                if not route and self._flows(head[-2:] + tail[:2]):
                    return head + tail
        return None

    def _flows(self, sides: list[Json]) -> bool:
        """Each side meets the next at a corner, and no three meet at one."""
        corners = [frozenset((*first, *second)) for first, second in pairwise(sides)]
        touch = self.board.grid.distance
        return len(set(corners)) == len(corners) and all(
            len(hexes) == 3 and all(touch(a, b) <= 1 for a in hexes for b in hexes)
            for hexes in corners
        )


def _include(places: list[str], place: str, wanted: bool) -> None:
    if wanted and place not in places:
        places.append(place)
    elif not wanted and place in places:
        places.remove(place)


def _cuts(line: list[Json], pair: Pair, route: bool) -> list[list[Json]]:
    """What is left of a route's hexes, or of a water's sides, without that hexside."""
    if route and pair[0] not in line:
        return [line]
    runs: list[list[Json]] = [line[:1] if route else []]
    for side in pairwise(line) if route else line:
        if side[0] in pair and side[1] in pair:
            runs.append([side[1]] if route else [])
        else:
            runs[-1].append(side[1] if route else side)
    return [run for run in runs if len(run) > route]
