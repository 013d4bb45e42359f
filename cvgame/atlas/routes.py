"""Roads and railroads, laid through the hexes nearest to their real lines."""

from collections.abc import Iterator, Mapping, Set
from itertools import pairwise

from cvgame.atlas.geography import Course, Flaw
from cvgame.atlas.guide import UNIT, Guide
from cvgame.atlas.sheet import Sheet
from cvgame.boards.hexboard import Route, hexside
from cvgame.boards.search import cheapest
from cvgame.engine.words import t

_STEP = UNIT // 2
_SHARED_STEP = UNIT // 4
_NEW_BRIDGE = 3 * UNIT
_CLIMB = UNIT // 5


class Network:
    """Routes prefer low ground, roads that are there already, and bridges that are named."""

    def __init__(
        self, sheet: Sheet, heights: Mapping[str, int], unbridged: Set[str], closed: Set[str]
    ) -> None:
        """`closed` holds the hexes and the hexsides that no route may use."""
        self.closed = closed
        self._sheet = sheet
        self._heights = heights
        self._unbridged = unbridged
        self._laid: set[str] = set()

    def lay(self, course: Course) -> Route:
        """It passes through both ends and every named waypoint; positions only guide it."""
        points = [self._sheet.point(waypoint) for waypoint in course.line]
        stops = [
            n
            for n, waypoint in enumerate(course.line)
            if isinstance(waypoint, str) or n in (0, len(points) - 1)
        ]
        hexes = [self._sheet.nearest(points[0])]
        for start, end in pairwise(stops):
            guide = Guide(points[start : end + 1])
            side = self._sheet.side(course.line[end])
            ways = [self._between(hexes[-1], place, guide) for place in side or ()]
            if side:  # over the hexside, from the nearer of its hexes
                near = int(len(ways[1]) < len(ways[0]))
                hexes += (*ways[near], side[1 - near])
            else:
                hexes += self._between(hexes[-1], self._sheet.nearest(points[end]), guide)
        if len(hexes) < 2:
            raise Flaw(t("{name} never leaves its hex", name=course.name))
        self._laid.update(hexside(a, b) for a, b in pairwise(hexes))
        return Route(course.kind, course.name, tuple(hexes))

    def _between(self, start: str, goal: str, guide: Guide) -> tuple[str, ...]:
        grid = self._sheet.grid

        def exits(place: str) -> Iterator[tuple[str, int]]:
            for other in grid.neighbours(place):
                side = hexside(place, other)
                if side in self.closed or other in self.closed:
                    continue
                cost = guide.straying(grid.centre(other)) + _CLIMB * self._heights[other] ** 2
                if side in self._laid:
                    yield other, cost + _SHARED_STEP
                else:
                    yield other, cost + _STEP + _NEW_BRIDGE * (side in self._unbridged)

        reach = cheapest(start, exits, goal=goal)
        if goal not in reach.costs:
            raise Flaw(t("no way leads from {a} to {b}", a=start, b=goal))
        return reach.path(goal)
