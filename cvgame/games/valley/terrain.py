"""What the map means to the rules: the cost of each step, the roads and the railroads."""

from copy import copy
from functools import lru_cache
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
    steps: dict[Gait, dict[str, int]]


class Terrain:
    """The map with some of its bridges down. Everything here is worked out once."""

    def __init__(self, board: HexBoard, charts: Charts) -> None:
        self.board = board
        self.charts = charts
        self.broken: frozenset[str] = frozenset()
        self.railroads = {side: self._railroad(charts.railroads[side]) for side in SIDES}
        """Each side's line: every hex of it, with the next hexes along it."""
        self.potomac = frozenset(
            hexside(*pair)
            for water in board.waters
            if water.name == charts.lincoln.bridge.river
            for pair in water.sides
        )
        self._sides: dict[str, _Sides] = {}
        self._grounds: dict[Gait, Exits] = {}
        self._prices: dict[tuple[Gait, _Crossing], int | None] = {}
        self._zones: dict[tuple[str, int], dict[str, int]] = {}
        self._fronts: dict[tuple[str, int, int, frozenset[str]], dict[str, int]] = {}
        self._banks: dict[str, _Sides] = {}
        """The hexes at a broken bridge. For all others, `_sides` is shared with the intact map."""
        self.without = lru_cache(maxsize=16)(self._without)

    def _without(self, broken: Ids) -> "Terrain":
        if not broken:
            return self
        other = copy(self)
        other.broken = frozenset(broken)
        other._zones, other._fronts, other._grounds = {}, {}, {}
        other._banks = {bank: other._survey(bank) for each in broken for bank in hexes_of(each)}
        return other

    def _survey(self, place: str) -> _Sides:
        around = [(b, self.board.features(place, b)) for b in self.board.grid.neighbours(place)]
        dry = {b: features for b, features in around if not self.unbridged(place, b)}
        return _Sides(
            tuple(dry),
            tuple(b for b, features in around if "bridge" in features),
            tuple((b, on.isdisjoint(_ROADS)) for b, on in dry.items() if not on.isdisjoint(_WAYS)),
            {},
        )

    def around(self, place: str) -> _Sides:
        sides = self._banks.get(place) or self._sides.get(place)
        if sides is None:
            sides = self._sides[place] = self._survey(place)
        return sides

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
        return any(place in line for line in self.railroads.values())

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

    def steps(self, gait: Gait, place: str) -> dict[str, int]:
        """The cost of each neighbour that the group can enter, at its slowest unit's rate (8.1)."""
        sides = self.around(place)
        steps = sides.steps.get(gait)
        if steps is None:
            steps = sides.steps[gait] = {
                other: cost
                for other in self.board.grid.neighbours(place)
                if (cost := self._price(gait, place, other, other in sides.dry)) is not None
            }
        return steps

    def ground(self, gait: Gait) -> Exits:
        """The `steps` from every hex, as a search reads them."""
        if gait not in self._grounds:
            self._grounds[gait] = Exits(lambda place: tuple(self.steps(gait, place).items()))
        return self._grounds[gait]

    def _price(self, gait: Gait, a: str, b: str, dry: bool) -> int | None:
        key = gait, (self.board.features(a, b), dry, self.board.terrain[a], self.board.terrain[b])
        if key not in self._prices:
            rows = self.rows(gait[0], a, b)
            costs = [[row[column] for row in rows] for column in gait[1]]
            most = round(MP * max(sum(filter(None, cost)) for cost in costs))
            self._prices[key] = None if any(None in cost for cost in costs) else most
        return self._prices[key]

    def open_to_zones(self, a: str, b: str) -> bool:
        """6.21 and 8.4: zones stop at hills and at unbridged rivers."""
        return not self.height(b) and not self.unbridged(a, b)

    def reaction_zone(self, place: str, initiative: int) -> dict[str, int]:
        if (place, initiative) not in self._zones:
            self._zones[place, initiative] = spread(
                [place], lambda a: (b for b in self.around(a).dry if not self.height(b)), initiative
            )
        return self._zones[place, initiative]

    def front(
        self, start: str, facing: int, depth: int, screens: frozenset[str] = frozenset()
    ) -> dict[str, int]:
        """8.4: the hexes before cavalry, with their distances; none lies behind a screen."""
        key, grid = (start, facing, depth, screens), self.board.grid
        if key not in self._fronts:
            zone: dict[str, int] = {}
            ring = [start]
            for distance in range(1, depth + 1):
                ring = [
                    other
                    for place in ring
                    if place not in screens
                    for turn in (-1, 0, 1)
                    if (other := grid.around[place][(facing + turn) % 6])
                    and grid.distance(start, other) == distance
                    and self.open_to_zones(place, other)
                ]
                zone |= dict.fromkeys(ring, distance)
            self._fronts[key] = zone
        return self._fronts[key]


_ROADS = ("road", "pike")
_WAYS = (*_ROADS, "railroad")


def row_of(place: str) -> int:
    """Rows are numbered from the south."""
    return int(place[:2])
