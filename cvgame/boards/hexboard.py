"""A compiled hex map: the one source of both the rules' terrain and the picture."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from cvgame.boards.hexgrid import HexGrid
from cvgame.boards.hexparts import cut, sheet_of
from cvgame.engine.board import Board, PlaceFacts, Point
from cvgame.engine.scene import Provenance
from cvgame.engine.stored import Json
from cvgame.engine.words import Wording, Words

NOTHING: frozenset[str] = frozenset()


class Site(NamedTuple):
    """A named hex; `kind` is town, village, station, gap and the like."""

    place: str
    name: str
    kind: str
    aliases: tuple[str, ...] = ()


class Route(NamedTuple):
    """A road, pike, trail or railroad, as a chain of adjacent hexes."""

    kind: str
    name: str
    hexes: tuple[str, ...]


class Water(NamedTuple):
    """A river or creek, as the hexsides that it follows from source to mouth."""

    kind: str
    name: str
    sides: tuple[tuple[str, str], ...]


class Crossing(NamedTuple):
    """A bridge, ford or ferry on a hexside."""

    kind: str
    name: str
    between: tuple[str, str]


class Edge(NamedTuple):
    """A ridge, wall or line of works: hexsides that the first hex holds against the second."""

    kind: str
    name: str
    sides: tuple[tuple[str, str], ...]


def hexside(a: str, b: str) -> str:
    """A hexside's name, the same from either hex."""
    return f"{a}-{b}" if a < b else f"{b}-{a}"


def hexes_of(side: str) -> tuple[str, str]:
    a, b = side.split("-")
    return a, b


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    """A name without case, accents, spaces or punctuation, for looking it up."""
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if c.isalnum())


def _words(data: Json) -> Words:
    return data if isinstance(data, str) else Wording(data["en"], data.get("fr", ""))


def _features(kind: str) -> set[str]:
    """A bad ford is also a ford."""
    return {kind, kind.rpartition(" ")[2]}


class HexBoard(Board):
    """Made from a compiled map's JSON, which `docs/maps.md` describes."""

    def __init__(self, data: Json) -> None:
        self.id = data["id"]
        self.title = _words(data["title"])
        source = data["provenance"]
        self.provenance = Provenance(self.title, source["origin"], _words(source["note"]))
        self.grid = HexGrid(data["top"], {row[0]: (row[1], row[2]) for row in data["hexes"]})
        self.terrain: dict[str, str] = {row[0]: row[3] for row in data["hexes"]}
        self.sites = {
            site["hex"]: Site(site["hex"], site["name"], site["kind"], (*site.get("aliases", ()),))
            for site in data["sites"]
        }
        self.routes = tuple(
            Route(route["kind"], route["name"], tuple(route["hexes"])) for route in data["routes"]
        )
        self.waters = tuple(
            Water(water["kind"], water["name"], tuple((a, b) for a, b in water["sides"]))
            for water in data["waters"]
        )
        self.crossings = tuple(
            Crossing(each["kind"], each["name"], (each["between"][0], each["between"][1]))
            for each in data["crossings"]
        )
        self.art: Mapping[str, Json] = data.get("art", {})
        """What only the picture uses, such as the names of ranges."""
        self.level: dict[str, int] = {row[0]: row[4] if row[4:] else 0 for row in data["hexes"]}
        self.edges = tuple(
            Edge(edge["kind"], edge["name"], tuple((a, b) for a, b in edge["sides"]))
            for edge in data.get("edges", ())
        )
        counties = data.get("counties", ())
        self.county: dict[str, str] = {p: each["name"] for each in counties for p in each["hexes"]}
        self.seats: dict[str, str] = {c["name"]: c["seat"] for c in counties if c["seat"]}
        self.zones: dict[str, frozenset[str]] = {
            zone["name"]: frozenset(zone["hexes"]) for zone in data.get("zones", ())
        }
        self._twins: dict[str, list[str]] = {twins[0]: twins for twins in data.get("twins", ())}
        self._data = data
        self._parts: dict[tuple[frozenset[str], tuple[str, ...], frozenset[str]], HexBoard] = {}
        self._cut_from: tuple[HexBoard, tuple[str, ...], frozenset[str]] | None = None

    def numbers(self, place: str) -> dict[str, str]:
        """A hex's number on each sheet that shows it."""
        return {sheet_of(number): number for number in self._twins.get(place, (place,))}

    @cached_property
    def sheets(self) -> dict[str, frozenset[str]]:
        found: dict[str, set[str]] = {}
        for place in self.terrain:
            for sheet in self.numbers(place):
                found.setdefault(sheet, set()).add(place)
        return {sheet: frozenset(places) for sheet, places in found.items()}

    def part(
        self,
        hexes: Iterable[str] | None = None,
        sheets: Iterable[str] = (),
        without: Iterable[str] = (),
    ) -> "HexBoard":
        """A board of those hexes of those sheets, less the routes, crossings and edges named.

        A hex goes by its number on the first of `sheets` that shows it. The same part is the same
        object, so that its picture is drawn once.
        """
        sheets, without = tuple(sheets), frozenset(without)
        places = frozenset(self.terrain)
        if hexes is not None:
            places &= {self.find(name) for name in hexes}
        if sheets:
            places &= NOTHING.union(*(self.sheets[sheet] for sheet in sheets))
        if not places:
            raise LookupError("a part of a board needs a hex")
        key = places, sheets, without
        if key not in self._parts:
            self._parts[key] = self._cut(*key)
            self._parts[key]._cut_from = self, sheets, without
        return self._parts[key]

    def _cut(
        self, places: Iterable[str], sheets: tuple[str, ...], without: frozenset[str]
    ) -> "HexBoard":
        def number(place: str) -> str:
            numbers = self.numbers(place)
            return next((numbers[sheet] for sheet in sheets if sheet in numbers), place)

        return HexBoard(cut(self._data, {place: number(place) for place in places}, without))

    @cached_property
    def surroundings(self) -> "HexBoard":
        """A part with the country just beyond it, into which its roads and rivers run on."""
        if self._cut_from is None:
            return self
        whole, sheets, without = self._cut_from
        left, top, right, bottom = self.bounds()
        near = [
            place
            for place in whole.terrain
            for x, y in [whole.centre(place)]
            if left - 1.5 < x < right + 1.5 and top - 1.5 < y < bottom + 1.5
        ]
        return whole._cut(near, sheets, without)

    @cached_property
    def _sides(self) -> dict[tuple[str, str], frozenset[str]]:
        marks = [(pair, route.kind) for route in self.routes for pair in pairwise(route.hexes)]
        marks += [(pair, water.kind) for water in self.waters for pair in water.sides]
        marks += [(crossing.between, crossing.kind) for crossing in self.crossings]
        marks += [(pair, edge.kind) for edge in self.edges for pair in edge.sides]
        sides: dict[tuple[str, str], frozenset[str]] = {}
        for (a, b), kind in marks:
            sides[a, b] = sides[b, a] = sides.get((a, b), NOTHING) | _features(kind)
        return sides

    @cached_property
    def _shelters(self) -> dict[tuple[str, str], frozenset[str]]:
        held: dict[tuple[str, str], frozenset[str]] = {}
        for edge in self.edges:
            for side in edge.sides:
                held[side] = held.get(side, NOTHING) | _features(edge.kind)
        return held

    @cached_property
    def _names(self) -> dict[str, str]:
        names = {plain(n): s.place for s in self.sites.values() for n in (*s.aliases, s.name)}
        return names | {plain(n): p for p in self.terrain for n in self._twins.get(p, (p,))}

    def features(self, a: str, b: str) -> frozenset[str]:
        """What follows or crosses the hexside between two neighbours."""
        return self._sides.get((a, b), NOTHING)

    def shelter(self, place: str, against: str) -> frozenset[str]:
        """The ridges, walls and works that a hex holds against a neighbour."""
        return self._shelters.get((place, against), NOTHING)

    def find(self, name: str) -> str | None:
        """The hex with that number or name, however it is spelled."""
        return name if name in self.terrain else self._names.get(plain(name))

    def bounds(self) -> tuple[float, float, float, float]:
        return self._bounds

    @cached_property
    def _bounds(self) -> tuple[float, float, float, float]:
        rim = (place for place, around in self.grid.around.items() if None in around)
        xs, ys = zip(*(corner for place in rim for corner in self.grid.corners(place)), strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def centre(self, place: str) -> Point:
        return self.grid.centre(place)

    def outline(self, place: str) -> tuple[Point, ...]:
        return self.grid.corners(place)

    def place_at(self, point: Point) -> str | None:
        return self.grid.at(point)

    def bearing(self, direction: int) -> float:
        return self.grid.bearing(direction)

    def label(self, place: str) -> str:
        site = self.sites.get(place)
        return f"{site.name} ({place})" if site else place

    def facts(self) -> Iterable[PlaceFacts]:
        for place, terrain in self.terrain.items():
            links = tuple(
                (other, tuple(sorted(self.features(place, other))))
                for other in self.grid.neighbours(place)
            )
            site = self.sites.get(place)
            yield PlaceFacts(place, site.name if site else None, terrain, links)
