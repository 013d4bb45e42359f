"""What the map means to the rules: the cost of each step, the roads and the railroads."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from cvgame.boards.hexboard import HexBoard, hexside
from cvgame.boards.search import spread
from cvgame.engine.sides import SIDES, Side
from cvgame.games.valley.components import Charts, SideCosts
from cvgame.games.valley.position import MP, Ids, Kind

HEIGHTS = {"clear": 0, "hill": 1, "mountain": 2}
COLUMNS: dict[Kind, int] = {"infantry": 0, "cavalry": 1, "wagon": 2, "depot": 2}

Gait: TypeAlias = tuple[Side, tuple[int, ...]]
"""A side, and the columns of the terrain table that a group must satisfy."""


class Terrain:
    """The map with some of its bridges down. Everything here is worked out once."""

    def __init__(self, board: HexBoard, charts: Charts, broken: Ids = ()) -> None:
        self.board = board
        self.charts = charts
        self.broken = frozenset(broken)
        self.railroads = {side: self._railroad(charts.railroads[side]) for side in SIDES}
        """Each side's line: every hex of it, with the next hexes along it."""
        self.potomac = frozenset(
            hexside(*pair)
            for water in board.waters
            if water.name == charts.lincoln.bridge.river
            for pair in water.sides
        )
        self._steps: dict[tuple[Gait, str], dict[str, int]] = {}
        self._zones: dict[tuple[str, int], dict[str, int]] = {}
        self._roads: dict[str, tuple[tuple[str, bool], ...]] = {}
        self.without = lru_cache(maxsize=16)(self._without)

    def _without(self, broken: Ids) -> "Terrain":
        return Terrain(self.board, self.charts, broken) if broken else self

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

    def bridges_at(self, place: str) -> Iterator[str]:
        """The hexes to which a bridge leads, intact or not."""
        around = self.board.grid.neighbours(place)
        return (other for other in around if "bridge" in self.board.features(place, other))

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
        steps = self._steps.get((gait, place))
        if steps is None:
            side, columns = gait
            steps = self._steps[gait, place] = {}
            for other in self.board.grid.neighbours(place):
                rows = self.rows(side, place, other)
                costs = [[row[column] for row in rows] for column in columns]
                if not any(None in cost for cost in costs):
                    steps[other] = round(MP * max(sum(filter(None, cost)) for cost in costs))
        return steps

    def roads(self, place: str) -> tuple[tuple[str, bool], ...]:
        """The hexes that a road or railroad leads to unbroken; true where only rails do."""
        if place not in self._roads:
            self._roads[place] = tuple(
                (other, features.isdisjoint(("road", "pike")))
                for other in self.board.grid.neighbours(place)
                if not (features := self.board.features(place, other)).isdisjoint(_WAYS)
                and not self.unbridged(place, other)
            )
        return self._roads[place]

    def open_to_zones(self, a: str, b: str) -> bool:
        """6.21 and 8.4: zones stop at hills and at unbridged rivers."""
        return not self.height(b) and not self.unbridged(a, b)

    def reaction_zone(self, place: str, initiative: int) -> dict[str, int]:
        if (place, initiative) not in self._zones:
            neighbours = self.board.grid.neighbours
            self._zones[place, initiative] = spread(
                [place],
                lambda a: (b for b in neighbours(a) if self.open_to_zones(a, b)),
                initiative,
            )
        return self._zones[place, initiative]


_WAYS = ("road", "pike", "railroad")


def row_of(place: str) -> int:
    """Rows are numbered from the south."""
    return int(place[:2])
