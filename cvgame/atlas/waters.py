"""Rivers and creeks, laid along the hexsides nearest to their real courses."""

import math
from collections.abc import Iterator
from itertools import pairwise

from cvgame.atlas.geography import Flaw, Stream
from cvgame.atlas.guide import UNIT, Guide
from cvgame.atlas.sheet import Sheet
from cvgame.boards.hexboard import Water
from cvgame.boards.search import cheapest
from cvgame.content.faults import unknown
from cvgame.engine.board import Point
from cvgame.engine.words import t

_STEP = UNIT * 15 // 100


def _corner(point: Point) -> str:
    return f"{round(point[0] * 100)},{round(point[1] * 100)}"


class Drainage:
    """The hexes' corners as a graph, and the waters laid on it so far."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._points: dict[str, Point] = {}
        self._links: dict[str, dict[str, tuple[str, str]]] = {}
        self._courses: dict[str, list[str]] = {}
        for place in sheet.grid.cells:
            for other in sheet.grid.neighbours(place):
                start, end = sheet.grid.edge(place, other)
                self._points[_corner(start)] = start
                self._links.setdefault(_corner(start), {})[_corner(end)] = (place, other)

    def lay(self, stream: Stream) -> Water:
        """A tributary stops where it first meets the water that it joins."""
        if stream.joins is not None and stream.joins not in self._courses:
            raise Flaw(unknown(t("earlier water"), stream.joins, self._courses))
        parent = self._courses[stream.joins] if stream.joins else []
        self._courses[stream.name] = []  # a fault here is not also a fault of its tributaries
        points = [self._sheet.point(waypoint) for waypoint in stream.line]
        guide = Guide(points)
        taken = {corner for course in self._courses.values() for corner in course} - {*parent}
        course: list[str] = []
        for stop in self._stops(stream, points, parent):
            course += self._between(course, stop, guide, taken) if course else [stop]
        mouth = next((n for n, corner in enumerate(course) if corner in parent), len(course))
        course = course[: mouth + 1]
        sides = tuple(self._links[a][b] for a, b in pairwise(course))
        if not sides:
            raise Flaw(t("{name} is too short to follow a hexside", name=stream.name))
        for side in filter(None, map(self._sheet.side, stream.line)):
            if side not in sides and side[::-1] not in sides:
                raise Flaw(t("{name} ends before {side}", name=stream.name, side="-".join(side)))
        self._courses[stream.name] = course
        return Water(stream.kind, stream.name, sides)

    def _stops(self, stream: Stream, points: list[Point], parent: list[str]) -> Iterator[str]:
        """The corners that the course must pass: its ends, and those of each pinned hexside."""
        last = len(points) - 1
        for n, waypoint in enumerate(stream.line):
            if side := self._sheet.side(waypoint):
                before, after = points[max(n - 1, 0)], points[min(n + 1, last)]
                a, b = self._sheet.grid.edge(*side)
                ahead = math.dist(before, a) + math.dist(b, after)
                back = math.dist(before, b) + math.dist(a, after)
                yield from map(_corner, (a, b) if round(ahead - back, 6) <= 0 else (b, a))
            elif n == 0 or (n == last and not parent):
                off_sheet = self._sheet.grid.at(points[n]) is None
                corners = [c for c, links in self._links.items() if not off_sheet or len(links) < 3]
                yield self._nearest(corners, points[n])
        if parent:
            yield self._nearest(parent, points[last])

    def _nearest(self, corners: list[str], point: Point) -> str:
        return min(corners, key=lambda corner: round(math.dist(self._points[corner], point), 6))

    def _between(self, course: list[str], goal: str, guide: Guide, taken: set[str]) -> list[str]:
        closed = taken | {*course}

        def exits(corner: str) -> Iterator[tuple[str, int]]:
            for other in self._links[corner]:
                if other not in closed:
                    yield other, _STEP + guide.straying(self._points[other])

        if goal in course:
            return []
        reach = cheapest(course[-1], exits, goal=goal)
        if goal not in reach.costs:
            raise Flaw(t("this water runs into another that it does not join"))
        return list(reach.path(goal))
