"""From a map's source to the JSON that `HexBoard` reads."""

import json
import math
from collections.abc import Callable, Iterable
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from cvgame.atlas.geography import Flaw, Geography, Lettering, NamedCrossing, Place, Relief
from cvgame.atlas.relief import Ground
from cvgame.atlas.routes import Network
from cvgame.atlas.sheet import Sheet
from cvgame.atlas.waters import Drainage
from cvgame.boards.hexboard import Crossing, Route, Site, hexside, plain
from cvgame.content.faults import ContentError, Fault, unknown
from cvgame.content.loader import Document
from cvgame.content.schema import Bilingual, Prose
from cvgame.engine.stored import Json
from cvgame.engine.words import t

T = TypeVar("T")
R = TypeVar("R")


def compile_map(path: Path) -> Json:
    """Raises `ContentError`, with the line of each fault."""
    return _Compiler(Document(path)).board()


def as_text(board: Json) -> str:
    """One line for each hex, route and so on, so that a change to the map reads well."""

    def written(value: Json, indent: str) -> str:
        inner = indent + " "
        if isinstance(value, dict) and len(indent) < 2:
            items = (f'{inner}"{key}": {written(item, inner)}' for key, item in value.items())
            return "{\n" + ",\n".join(items) + f"\n{indent}}}"
        if isinstance(value, list) and value:
            lines = (inner + json.dumps(item, ensure_ascii=False) for item in value)
            return "[\n" + ",\n".join(lines) + f"\n{indent}]"
        return json.dumps(value, ensure_ascii=False)

    return written(board, "") + "\n"


def _prose(prose: Prose) -> Json:
    return prose.model_dump() if isinstance(prose, Bilingual) else prose


class _Compiler:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._source = document.parse(Geography)
        try:
            self._sheet = Sheet(self._source.grid)
        except Flaw as flaw:
            raise ContentError(document.fault(("grid", *flaw.where), flaw.cause)) from flaw
        self._sites: dict[str, Site] = {}

    def board(self) -> Json:
        source, grid = self._source, self._sheet.grid
        self._each("places", source.places, self._settle)
        terrain = self._terrain()
        waters = self._each("waters", source.waters, Drainage(self._sheet).lay)
        barriers = {
            hexside(*side): (source.bridged[water.kind], water.name)
            for water in waters
            if water.kind in source.bridged
            for side in water.sides
        }
        named = self._each("crossings", source.crossings, lambda c: self._crossing(c, barriers))
        heights = {place: source.terrains.index(kind) for place, kind in terrain.items()}
        network = Network(
            self._sheet, heights, barriers.keys() - {hexside(*c.between) for c in named}
        )
        routes = self._each("routes", source.routes, network.lay)
        return {
            "id": source.id,
            "title": _prose(source.title),
            "provenance": {"origin": source.source.origin, "note": _prose(source.source.note)},
            "top": grid.top,
            "hexes": [[place, *cell, terrain[place]] for place, cell in grid.cells.items()],
            "sites": [
                {"hex": site.place, "name": site.name, "kind": site.kind, "aliases": site.aliases}
                for site in sorted(self._sites.values())
            ],
            "routes": [route._asdict() for route in routes],
            "waters": [water._asdict() for water in waters],
            "crossings": [each._asdict() for each in self._crossings(named, routes, barriers)],
            "art": {
                "subtitle": _prose(source.subtitle),
                "km_per_hex": round(self._sheet.km_per_hex, 3),
                "north": round(self._sheet.north, 1),
                "names": self._each("names", source.names, self._lettering),
                "exits": self._each(
                    "exits", source.exits, lambda e: {"to": e.to, "hex": self._sheet.hex(e.hex)}
                ),
            },
        }

    def _each(self, key: str, entries: Iterable[T], make: Callable[[T], R]) -> list[R]:
        """Compiles a list, and reports all of its faults together."""
        made: list[R] = []
        faults: list[Fault] = []
        for index, entry in enumerate(entries):
            try:
                made.append(make(entry))
            except Flaw as flaw:
                faults.append(self._document.fault((key, index, *flaw.where), flaw.cause))
        if faults:
            raise ContentError(*faults)
        return made

    def _settle(self, place: Place) -> None:
        sheet = self._sheet
        where = sheet.hex(place.hex) if place.hex else sheet.grid.at(sheet.project(place.at))
        if where is None:
            raise Flaw(t("{name} lies off the sheet; give it a hex", name=place.name))
        if where in self._sites:
            raise Flaw(t("{hex} already holds {name}", hex=where, name=self._sites[where].name))
        for name in (place.name, *place.aliases):
            if sheet.named.setdefault(plain(name), where) != where:
                raise Flaw(t("two places are called {name}", name=name))
            sheet.spellings.append(name)
        self._sites[where] = Site(where, place.name, place.kind, place.aliases)

    def _known(self, terrain: str) -> str:
        if terrain not in self._source.terrains:
            raise Flaw(unknown(t("terrain"), terrain, self._source.terrains))
        return terrain

    def _terrain(self) -> dict[str, str]:
        """Later relief lies over earlier, places over relief, and pins over all."""
        source, ground = self._source, Ground(self._sheet)
        terrain = dict.fromkeys(self._sheet.grid.cells, source.terrains[0])

        def rise(relief: Relief) -> None:
            terrain.update(dict.fromkeys(ground.covered(relief), self._known(relief.terrain)))

        def clear(kind: str) -> None:
            places = [site.place for site in self._sites.values() if site.kind == kind]
            terrain.update(dict.fromkeys(places, self._known(source.site_terrain[kind])))

        def pin(kind: str) -> None:
            terrain.update(
                dict.fromkeys(map(self._sheet.hex, source.pins[kind]), self._known(kind))
            )

        self._each("relief", source.relief, rise)
        self._each("site_terrain", source.site_terrain, clear)
        self._each("pins", source.pins, pin)
        return terrain

    def _crossing(self, named: NamedCrossing, barriers: dict[str, tuple[str, str]]) -> Crossing:
        side = self._sheet.side(named.between)
        if side is None or hexside(*side) not in barriers:
            raise Flaw(t("no river follows {side}", side=named.between))
        return Crossing(named.kind or barriers[hexside(*side)][0], named.name, side)

    def _crossings(
        self, named: list[Crossing], routes: list[Route], barriers: dict[str, tuple[str, str]]
    ) -> list[Crossing]:
        """Those that the source names, and one more wherever a route goes over a river."""
        crossings = {hexside(*each.between): each for each in named}
        for route in routes:
            for a, b in pairwise(route.hexes):
                if (side := hexside(a, b)) in barriers and side not in crossings:
                    kind, river = barriers[side]
                    crossings[side] = Crossing(kind, f"{river} {kind} {side}", (a, b))
        return [crossings[side] for side in sorted(crossings)]

    def _lettering(self, name: Lettering) -> Json:
        points = [self._sheet.point(waypoint) for waypoint in name.line]
        if any(math.dist(a, b) < 0.01 for a, b in pairwise(points)):
            raise Flaw(t("a line of lettering repeats a point"))
        line = [[round(x, 2), round(y, 2)] for x, y in points]
        return {"text": _prose(name.text), "style": name.style, "line": line}
