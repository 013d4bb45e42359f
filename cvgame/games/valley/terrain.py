"""What the map means to the rules: the cost of each step, the roads and the railroads."""

from collections import deque
from copy import copy
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from cvgame.boards.hexboard import HexBoard, hexes_of, hexside
from cvgame.boards.search import Exits, spread
from cvgame.engine.sides import SIDES, Side
from cvgame.games.valley.components import Charts, SideCosts
from cvgame.games.valley.position import MP, Ids, Kind

HEIGHTS = {"clear": 0, "hill": 1, "mountain": 2}
COLUMNS: dict[Kind, int] = {"infantry": 0, "cavalry": 1, "wagon": 2, "depot": 2}

Gait: TypeAlias = tuple[Side, tuple[int, ...]]
"""A side, and the columns of the terrain table that a group must satisfy."""

_Crossing: TypeAlias = tuple[frozenset[str], bool, str, str]
"""All that a step's cost depends on: the hexside, an unbridged river, and the two hexes."""


class _Sides(NamedTuple):
    """The neighbours of a hex."""

    dry: Ids
    """Those that no unbridged river parts from it."""
    bridges: Ids
    """Those to which a bridge leads, intact or not."""
    roads: tuple[tuple[str, bool], ...]
    """Those that a road or railroad leads to unbroken; true where only rails do."""
    crossings: tuple[tuple[str, _Crossing], ...]
    """All of them."""


class Terrain:
    """The map with some of its bridges down. Everything here is worked out once."""

    def __init__(self, board: HexBoard, charts: Charts) -> None:
        self.board = board
        self.charts = charts
        self.broken: frozenset[str] = frozenset()
        self.railroads = {side: self._railroad(charts.railroads[side]) for side in SIDES}
        """Each side's line: every hex of it, with the next hexes along it."""
        self._tracks = {place for line in self.railroads.values() for place in line}
        self.potomac = frozenset(
            hexside(*pair)
            for water in board.waters
            if water.name == charts.lincoln.bridge.river
            for pair in water.sides
        )
        self.without = lru_cache(maxsize=16)(self._without)
        self._intact = self
        self._banks: frozenset[str] = frozenset()
        """The hexes at a broken bridge. Elsewhere, the intact map's answers hold."""
        self._prices: dict[Gait, dict[_Crossing, int | None]] = {}
        self._begin_tables()

    def _begin_tables(self) -> None:
        self.around = cache(self._around)
        self.dry = cache(self._dry)
        self._open = cache(self._open_ground)
        self.steps = cache(self._steps)
        self.ground = cache(self._ground)
        self.reaction_zone = cache(self._reaction_zone)
        self.front = lru_cache(maxsize=8192)(self._front)

    def _without(self, broken: Ids) -> "Terrain":
        if not broken:
            return self
        other = copy(self)
        other.broken = frozenset(broken)
        other._banks = frozenset(bank for each in broken for bank in hexes_of(each))
        other._begin_tables()
        return other

    def _around(self, place: str) -> _Sides:
        if self.broken and place not in self._banks:
            return self._intact.around(place)
        dry, bridges, roads, crossings = [], [], [], []
        ground = self.board.terrain
        for other in self.board.grid.neighbours(place):
            features = self.board.features(place, other)
            wet = "river" in features and self.unbridged(place, other)
            crossings.append((other, (features, wet, ground[place], ground[other])))
            if "bridge" in features:
                bridges.append(other)
            if not wet:
                dry.append(other)
                if not features.isdisjoint(_WAYS):
                    roads.append((other, features.isdisjoint(_ROADS)))
        return _Sides(tuple(dry), tuple(bridges), tuple(roads), tuple(crossings))

    def _dry(self, place: str) -> Ids:
        return self.around(place).dry

    def _railroad(self, name: str) -> dict[str, list[str]]:
        line: dict[str, list[str]] = {}
        for route in self.board.routes:
            if route.kind == "railroad" and route.name == name:
                for a, b in pairwise(route.hexes):
                    line.setdefault(a, []).append(b)
                    line.setdefault(b, []).append(a)
        return line

    def height(self, place: str) -> int:
        return HEIGHTS[self.board.terrain[place]]

    def unbridged(self, a: str, b: str) -> bool:
        """A river lies between the hexes, with no intact bridge."""
        features = self.board.features(a, b)
        return "river" in features and ("bridge" not in features or hexside(a, b) in self.broken)

    def bridges_at(self, place: str) -> Ids:
        return self.around(place).bridges

    def on_railroad(self, place: str) -> bool:
        return place in self._tracks

    def rows(self, side: Side, a: str, b: str) -> list[SideCosts]:
        """8.2: the rows of the terrain table that a step pays."""
        table, features = self.charts.terrain, self.board.features(a, b)
        rows = [table.river] if self.unbridged(a, b) else []
        # 2.1: a road that is followed cancels all else; a railroad serves as a road.
        if "pike" in features:
            return [*rows, table.pike]
        if "road" in features or "railroad" in features:
            return [*rows, table.road]
        here, there = self.height(a), self.height(b)
        rows.append(table.hill if there else table.clear[side])
        if here != there and HEIGHTS["mountain"] in (here, there):
            rows.append(table.steep)
        elif here != there:
            rows.append(table.up if there > here else table.down)
        return [*rows, table.creek] if "creek" in features else rows

    def _steps(self, gait: Gait, place: str) -> dict[str, int]:
        """The cost of each neighbour that the group can enter, at its slowest unit's rate (8.1)."""
        if self.broken and place not in self._banks:
            return self._intact.steps(gait, place)
        steps, prices = {}, self._prices.setdefault(gait, {})
        for other, crossing in self.around(place).crossings:
            if crossing not in prices:
                prices[crossing] = self._price(gait, place, other)
            if (cost := prices[crossing]) is not None:
                steps[other] = cost
        return steps

    def _ground(self, gait: Gait) -> Exits:
        """The `steps` from every hex, as a search reads them."""
        return Exits(lambda place: tuple(self.steps(gait, place).items()))

    def _price(self, gait: Gait, a: str, b: str) -> int | None:
        rows = self.rows(gait[0], a, b)
        costs = [[row[column] for row in rows] for column in gait[1]]
        most = round(MP * max(sum(filter(None, cost)) for cost in costs))
        return None if any(None in cost for cost in costs) else most

    def _open_ground(self, place: str) -> Ids:
        """6.21 and 8.4: zones stop at hills and at unbridged rivers."""
        return tuple([other for other in self.dry(place) if not self.height(other)])

    def _reaction_zone(self, place: str, initiative: int) -> dict[str, int]:
        if self.broken:
            whole = self._intact.reaction_zone(place, initiative)
            if self._banks.isdisjoint(whole):
                return whole
        return spread([place], self._open, initiative)

    def _front(
        self, start: str, facing: int, depth: int, screens: frozenset[str] = frozenset()
    ) -> dict[str, int]:
        """8.4: the hexes before cavalry, with their distances; none lies behind a screen."""
        if self.broken:
            whole = self._intact.front(start, facing, depth, screens)
            if self._banks.isdisjoint(whole):
                return whole
        zone: dict[str, int] = {}
        grid, ring = self.board.grid, [start]
        for distance in range(1, depth + 1):
            ring = [
                other
                for place in ring
                if place not in screens
                for turn in (-1, 0, 1)
                if (other := grid.around[place][(facing + turn) % 6])
                and other in self._open(place)
                and grid.distance(start, other) == distance
            ]
            zone |= dict.fromkeys(ring, distance)
        return zone


_LATEST: deque[Terrain] = deque(maxlen=4)


def terrain_of(board: HexBoard, charts: Charts) -> Terrain:
    """Scenarios with the same map and charts share its tables."""
    for terrain in _LATEST:
        if terrain.board is board and terrain.charts is charts:
            return terrain
    _LATEST.append(terrain := Terrain(board, charts))
    return terrain


_ROADS = ("road", "pike")
_WAYS = (*_ROADS, "railroad")


def row_of(place: str) -> int:
    """Rows are numbered from the south."""
    return int(place[:2])
