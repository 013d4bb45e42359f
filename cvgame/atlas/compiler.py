"""From a map's source to the JSON that `HexBoard` reads."""

import json
import math
from collections.abc import Callable, Iterable
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

from cvgame.atlas.byways import Lanes
from cvgame.atlas.geography import Flaw, Geography, Lettering, NamedCrossing, Place, Relief
from cvgame.atlas.regions import Survey, zone
from cvgame.atlas.relief import Ground
from cvgame.atlas.routes import Network
from cvgame.atlas.sheet import Sheet
from cvgame.atlas.waters import Drainage
from cvgame.boards.hexboard import Crossing, Route, Site, Water, hexes_of, hexside, plain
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
        self._sheet = self._one("grid", lambda: Sheet(self._source.grid))
        self._sites: dict[str, Site] = {}

    def board(self) -> Json:
        source, sheet = self._source, self._sheet
        if warp := source.warp:
            pulls = [(place.at, place.hex) for place in source.places if place.at and place.hex]
            pulls += [(pull.at, pull.to) for pull in warp.pulls]
            self._one("warp", lambda: sheet.warp(pulls, warp.smoothing))
        self._each("places", source.places, self._settle)
        survey, sea = None, {}
        if spec := source.counties:
            borders = self._document.beside(spec.borders, ("counties", "borders"))
            survey = self._one("counties", lambda: Survey(sheet, spec, borders))
            kind = self._one("counties", lambda: self._known(spec.sea or source.terrains[0]))
            sea = {place: kind for place in survey.sea if place not in self._sites}
        drainage = Drainage(sheet, source.crossings, sea)
        waters = [
            water for laid in self._each("waters", source.waters, drainage.lay) for water in laid
        ]
        ground = Ground(sheet, waters)
        terrain, levels = self._terrain(ground, sea)
        routes, crossings = self._ways(terrain, waters)
        county = survey.county if survey else {}
        extras = {
            "twins": sheet.twins,
            "edges": [edge._asdict() for edge in self._each("edges", source.edges, ground.edge)],
            "counties": self._one("counties", lambda: survey.counties(waters) if survey else []),
            "zones": self._each("zones", source.zones, lambda z: zone(sheet, waters, county, z)),
        }
        return {
            "id": source.id,
            "title": _prose(source.title),
            "provenance": {"origin": source.source.origin, "note": _prose(source.source.note)},
            "top": sheet.grid.top,
            "hexes": [
                [place, *cell, terrain[place], *([levels.get(place, 0)] if levels else [])]
                for place, cell in sheet.grid.cells.items()
            ],
            "sites": [
                {"hex": site.place, "name": site.name, "kind": site.kind, "aliases": site.aliases}
                for site in sorted(self._sites.values())
            ],
            "routes": [route._asdict() for route in routes],
            "waters": [water._asdict() for water in waters],
            "crossings": [each._asdict() for each in crossings],
            **{key: entries for key, entries in extras.items() if entries},
            "art": {
                "subtitle": _prose(source.subtitle),
                "km_per_hex": round(sheet.km_per_hex, 3),
                "north": round(sheet.north, 1),
                "names": self._each("names", source.names, self._lettering),
                "exits": self._each(
                    "exits", source.exits, lambda e: {"to": e.to, "hex": sheet.hex(e.hex)}
                ),
            },
        }

    def _ways(
        self, terrain: dict[str, str], waters: list[Water]
    ) -> tuple[list[Route], list[Crossing]]:
        source, sheet = self._source, self._sheet
        wet = {hexside(*side): water for water in waters for side in water.sides}
        barriers = {
            side: (source.bridged[water.kind], water.name)
            for side, water in wet.items()
            if water.kind in source.bridged
        }
        named = self._each("crossings", source.crossings, lambda c: self._crossing(c, wet))
        crossed = {hexside(*crossing.between) for crossing in named}
        closed = {side for side, water in wet.items() if water.kind in source.closed} - crossed
        closed |= {place for place, kind in terrain.items() if kind in source.closed}
        climbs = source.climbs or {kind: n for n, kind in enumerate(source.terrains)}
        heights = {place: climbs.get(kind, 0) for place, kind in terrain.items()}
        network = Network(sheet, heights, barriers.keys() - crossed, closed)
        routes = self._each("routes", source.routes, network.lay)
        if byways := source.byways:
            shunned = {p for p, kind in terrain.items() if kind in byways.shun} - self._sites.keys()
            shunned |= {
                *self._each("byways", sorted({*byways.shun} - {*source.terrains}), sheet.hex)
            }
            routes += Lanes(sheet.grid, byways, routes, closed | shunned).lay(
                [*self._sites, *(p for each in named for p in each.between)]
            )
        routes += [
            Route(
                source.streets[terrain[a] if terrain[a] in source.streets else terrain[b]],
                "",
                (a, b),
            )
            for a, b in sorted(
                {
                    hexes_of(hexside(*step))
                    for route in routes
                    if not route.kind.endswith("railroad")
                    for step in pairwise(route.hexes)
                }
            )
            if terrain[a] in source.streets or terrain[b] in source.streets
        ]
        return routes, self._crossings(named, routes, barriers)

    def _one(self, key: str, make: Callable[[], R]) -> R:
        try:
            return make()
        except Flaw as flaw:
            raise ContentError(self._document.fault((key, *flaw.where), flaw.cause)) from flaw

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
        where = (
            sheet.hex(place.hex)
            if place.hex
            else place.at and sheet.grid.at(sheet.project(place.at))
        )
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

    def _terrain(
        self, ground: Ground, sea: dict[str, str]
    ) -> tuple[dict[str, str], dict[str, int]]:
        """Later relief lies over earlier, places over relief, and pins over all."""
        source = self._source
        levels: dict[str, int] = {}
        terrain = dict.fromkeys(self._sheet.grid.cells, source.terrains[0])

        def rise(relief: Relief) -> None:
            places = ground.covered(relief)
            if relief.terrain:
                terrain.update(dict.fromkeys(places, self._known(relief.terrain)))
            if (level := relief.level) is not None:  # a valley never raises the ground
                levels.update(
                    {p: min(level, levels.get(p, 0)) if relief.along else level for p in places}
                )

        def clear(kind: str) -> None:
            places = [site.place for site in self._sites.values() if site.kind == kind]
            terrain.update(dict.fromkeys(places, self._known(source.site_terrain[kind])))

        def pin(kind: str) -> None:
            terrain.update(
                dict.fromkeys(map(self._sheet.hex, source.pins[kind]), self._known(kind))
            )

        self._each("relief", source.relief, rise)
        terrain.update(sea)
        self._each("site_terrain", source.site_terrain, clear)
        self._each("pins", source.pins, pin)
        return terrain, levels

    def _crossing(self, named: NamedCrossing, wet: dict[str, Water]) -> Crossing:
        side = self._sheet.side(named.between)
        if side is None or (water := wet.get(hexside(*side))) is None:
            raise Flaw(t("no river follows {side}", side=named.between))
        if named.over not in (None, water.name):
            raise Flaw(unknown(t("water"), named.over or "", [water.name]))
        return Crossing(
            named.kind or self._source.bridged.get(water.kind, "bridge"), named.name, side
        )

    def _crossings(
        self, named: list[Crossing], routes: list[Route], barriers: dict[str, tuple[str, str]]
    ) -> list[Crossing]:
        """Those that the source names, and one more wherever a route goes over a river."""
        crossings: dict[str, list[Crossing]] = {}
        for each in named:
            crossings.setdefault(hexside(*each.between), []).append(each)
        for route in routes:
            for a, b in pairwise(route.hexes):
                if (side := hexside(a, b)) in barriers and side not in crossings:
                    kind, river = barriers[side]
                    crossings[side] = [Crossing(kind, f"{river} {kind} {side}", (a, b))]
        return [each for side in sorted(crossings) for each in crossings[side]]

    def _lettering(self, name: Lettering) -> Json:
        points = [self._sheet.point(waypoint) for waypoint in name.line]
        if any(math.dist(a, b) < 0.01 for a, b in pairwise(points)):
            raise Flaw(t("a line of lettering repeats a point"))
        line = [[round(x, 2), round(y, 2)] for x, y in points]
        return {"text": _prose(name.text), "style": name.style, "line": line}
