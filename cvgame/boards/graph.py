"""A point-to-point map: named spaces, and the links between them."""

import math
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from cvgame.boards.hexboard import plain
from cvgame.engine.board import Board, PlaceFacts, Point
from cvgame.engine.scene import Provenance
from cvgame.engine.words import Words

HALF_BOX = 0.45
"""Half the side of a space's box, which is a little larger than a counter."""
WATER = "river"
"""The one kind of link that is not on land."""
_GRIP = 0.68
_FEATURES = {
    "rail": ("railroad", "road"),
    "late_rail": ("road", "unbuilt railroad"),
    "b_and_o": ("railroad", "one side only"),
}


class Space(NamedTuple):
    id: str
    """Its name and state, as in "Richmond, VA"."""
    name: str
    state: str
    at: Point
    traits: frozenset[str] = frozenset()
    rivers: tuple[str, ...] = ()
    resource: int = 0
    zone: str = ""
    """The stretch of sea that the port serves."""
    guards: str = ""
    """The port that this fort covers."""


class Link(NamedTuple):
    """As seen from `start`. Every link runs both ways."""

    start: str
    end: str
    kind: str
    river: str = ""
    bars: tuple[str, ...] = ()
    """The ends that have a crossing bar."""

    def back(self) -> "Link":
        return self._replace(start=self.end, end=self.start)


class GraphBoard(Board):
    def __init__(
        self,
        id: str,
        title: Words,
        provenance: Provenance,
        size: Point,
        spaces: Iterable[Space],
        links: Iterable[Link],
        *,
        subtitle: Words = "",
        backdrop: str = "",
        legend: Mapping[str, Words] | None = None,
    ) -> None:
        self.id, self.title, self.provenance, self._size = id, title, provenance, size
        self.subtitle = subtitle
        self.backdrop = backdrop
        """The name of the shipped country that is drawn behind the spaces."""
        self.legend = legend or {}
        """What the game calls its traits, kinds of link and zones."""
        self.spaces = {space.id: space for space in spaces}
        self.links = tuple(links)
        exits: dict[str, list[Link]] = {place: [] for place in self.spaces}
        for link in self.links:
            exits[link.start].append(link)
            exits[link.end].append(link.back())
        self.land = {p: tuple(x for x in each if x.kind != WATER) for p, each in exits.items()}
        """The links that leave each space by land."""
        self.water = {p: tuple(x for x in each if x.kind == WATER) for p, each in exits.items()}
        """Those that leave by water. Two rivers may join the same two spaces."""
        self._between = {(x.start, x.end): x for each in self.land.values() for x in each}

    def link(self, start: str, end: str) -> Link | None:
        """The land link between two spaces."""
        return self._between.get((start, end))

    def having(self, trait: str) -> tuple[str, ...]:
        return self._by_trait.get(trait, ())

    @cached_property
    def _by_trait(self) -> dict[str, tuple[str, ...]]:
        traits = {trait for space in self.spaces.values() for trait in space.traits}
        return {x: tuple(s.id for s in self.spaces.values() if x in s.traits) for x in traits}

    @cached_property
    def states(self) -> dict[str, tuple[str, ...]]:
        """The spaces of each state."""
        states = dict.fromkeys(space.state for space in self.spaces.values())
        return {x: tuple(s.id for s in self.spaces.values() if s.state == x) for x in states}

    @cached_property
    def _names(self) -> dict[str, str]:
        names: dict[str, list[str]] = {}
        for space in self.spaces.values():
            names.setdefault(plain(space.name), []).append(space.id)
        unique = {name: places[0] for name, places in names.items() if len(places) == 1}
        return unique | {plain(place): place for place in self.spaces}

    def find(self, name: str) -> str | None:
        """The space so named, however it is spelled. A name that two share needs its state."""
        return self._names.get(plain(name))

    def bounds(self) -> tuple[float, float, float, float]:
        return 0, 0, *self._size

    def centre(self, place: str) -> Point:
        return self.spaces[place].at

    def outline(self, place: str) -> tuple[Point, ...]:
        (x, y), r = self.centre(place), HALF_BOX + 0.08
        return (x - r, y - r), (x + r, y - r), (x + r, y + r), (x - r, y + r)

    def place_at(self, point: Point) -> str | None:
        nearest = min(self.spaces.values(), key=lambda space: math.dist(space.at, point))
        near = all(abs(a - b) <= _GRIP for a, b in zip(nearest.at, point, strict=True))
        return nearest.id if near else None

    def bearing(self, direction: int) -> float:
        return 0

    def label(self, place: str) -> str:
        return place

    def facts(self) -> Iterable[PlaceFacts]:
        for place, space in self.spaces.items():
            features: dict[str, set[str]] = {}
            for link in (*self.land[place], *self.water[place]):
                words = features.setdefault(link.end, set())
                words.update(_FEATURES.get(link.kind, (link.kind,)))
                if link.bars:
                    words.add("crossing bar")
            links = tuple((other, tuple(sorted(words))) for other, words in features.items())
            yield PlaceFacts(place, space.name, _terrain(space), links)


def _terrain(space: Space) -> str:
    if "coastal_fort" in space.traits:
        return "coastal fort"
    if space.resource:
        return "resource"
    return "port" if space.traits & {"coastal_port", "river_port"} else "town"
