"""Rivers and creeks, laid along the hexsides nearest to their real courses."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from cvgame.atlas.geography import Flaw, NamedCrossing, Stream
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


def sides_of(waters: Sequence[Water], names: Sequence[str]) -> list[tuple[str, str]]:
    known = [water.name for water in waters]
    if strangers := [name for name in names if name not in known]:
        raise Flaw(unknown(t("water"), strangers[0], known))
    return [side for water in waters if water.name in names for side in water.sides]


class Drainage:
    """The hexes' corners as a graph, and the waters laid on it so far."""

    def __init__(
        self, sheet: Sheet, crossings: Sequence[NamedCrossing], sea: Iterable[str]
    ) -> None:
        self._sheet = sheet
        self._crossings = crossings
        self._shore = {_corner(point) for place in sea for point in sheet.grid.corners(place)}
        self._points: dict[str, Point] = {}
        self._links: dict[str, dict[str, tuple[str, str]]] = {}
        """From corner to corner: the hex on the right, and the hex on the left."""
        self._courses: dict[str, list[str]] = {}
        for place, around in sheet.grid.around.items():
            points = sheet.grid.corners(place)
            corners = [_corner(point) for point in points]
            for n, other in enumerate(around):
                if other is not None:
                    self._points[corners[n]] = points[n]
                    self._links.setdefault(corners[n], {})[corners[(n + 1) % 6]] = (place, other)

    def lay(self, stream: Stream) -> list[Water]:
        """One for each of its kinds. It stops where it meets the sea or the water that it joins."""
        parent, feeder = self._earlier(stream.joins), self._earlier(stream.leaves)
        self._courses[stream.name] = []  # a fault here is not also a fault of its tributaries
        points = [self._sheet.point(waypoint) for waypoint in stream.line]
        guide = Guide(points)
        taken = {corner for course in self._courses.values() for corner in course} - {*parent}
        pins = [*stream.through, *(c.between for c in self._crossings if c.over == stream.name)]
        stops = list(self._stops(stream, points, parent, feeder))
        stops[1:-1] = self._among(stops[1:-1], pins, guide) if pins else stops[1:-1]
        course: list[str] = []
        for stop in stops:
            course += self._between(course, stop, guide, taken) if course else [stop]
        course = self._banked(stream, course)
        ends = self._shore | {*parent}
        mouth = next((n for n, corner in enumerate(course) if corner in ends), len(course))
        course = course[: mouth + 1]
        sides = tuple(self._links[a][b] for a, b in pairwise(course))
        if not sides:
            raise Flaw(t("{name} is too short to follow a hexside", name=stream.name))
        for side in filter(None, map(self._sheet.side, (*stream.line, *pins))):
            if side not in sides and side[::-1] not in sides:
                raise Flaw(t("{name} ends before {side}", name=stream.name, side="-".join(side)))
        self._courses[stream.name] = course
        cuts = [
            course.index(self._nearest(course, self._sheet.point(r.below))) for r in stream.becomes
        ]
        kinds = [stream.kind, *(reach.kind for reach in stream.becomes)]
        return [
            Water(kind, stream.name, sides[start:end])
            for kind, (start, end) in zip(kinds, pairwise([0, *cuts, len(sides)]), strict=True)
            if start < end
        ]

    def _earlier(self, name: str | None) -> list[str]:
        if name is not None and name not in self._courses:
            raise Flaw(unknown(t("earlier water"), name, self._courses))
        return self._courses[name] if name else []

    def _stops(
        self, stream: Stream, points: list[Point], parent: list[str], feeder: list[str]
    ) -> Iterator[str]:
        """The corners that the course must pass: its ends, and those of each pinned hexside."""
        last = len(points) - 1
        if feeder:
            yield self._nearest(feeder, points[0])
        for n, waypoint in enumerate(stream.line):
            if side := self._sheet.side(waypoint):
                before, after = points[max(n - 1, 0)], points[min(n + 1, last)]
                a, b = self._sheet.grid.edge(*side)
                ahead = math.dist(before, a) + math.dist(b, after)
                back = math.dist(before, b) + math.dist(a, after)
                yield from map(_corner, (a, b) if round(ahead - back, 6) <= 0 else (b, a))
            elif (n == 0 and not feeder) or (n == last and not parent):
                off_sheet = self._sheet.grid.at(points[n]) is None
                corners = [c for c, links in self._links.items() if not off_sheet or len(links) < 3]
                yield self._nearest(corners, points[n])
        if parent:
            yield self._nearest(parent, points[last])

    def _among(self, stops: list[str], pins: list[str], guide: Guide) -> list[str]:
        """The stops with both corners of each pinned hexside, in their order along the line."""

        def progress(corner: str) -> float:
            return guide.progress(self._points[corner])

        runs = [[stop] for stop in stops]
        for pin in dict.fromkeys(pins):
            if (side := self._sheet.side(pin)) is None:
                raise Flaw(t("{name} is not a hexside", name=pin))
            runs.append(sorted(map(_corner, self._sheet.grid.edge(*side)), key=progress))
        runs.sort(key=lambda run: sum(map(progress, run)) / len(run))
        return [corner for run in runs for corner in run]

    def _banked(self, stream: Stream, course: list[str]) -> list[str]:
        """Takes the course round the other side of each hex that is on the wrong bank."""
        pins = [(self._sheet.hex(name), 0) for name in stream.right]
        pins += [(self._sheet.hex(name), 1) for name in stream.left]
        for place, bank in pins * 2:
            if any(self._links[a][b][1 - bank] == place for a, b in pairwise(course)):
                course = self._round(course, place, clockwise=bank == 0)
        sides = [self._links[a][b] for a, b in pairwise(course)]
        for place, bank in pins:
            _, found = min(
                (self._sheet.grid.distance(place, side[n]), n) for side in sides for n in (0, 1)
            )
            if found != bank:
                raise Flaw(t("{hex} is on the other bank of {name}", hex=place, name=stream.name))
        return course

    def _round(self, course: list[str], place: str, *, clockwise: bool) -> list[str]:
        ring = [_corner(point) for point in self._sheet.grid.corners(place)]
        met = [n for n, corner in enumerate(course) if corner in ring]
        detour = course[: met[0] + 1]
        while detour[-1] != course[met[-1]]:
            following = ring[(ring.index(detour[-1]) + (1 if clockwise else -1)) % 6]
            if following not in self._links[detour[-1]]:  # the edge of the sheet
                return course
            detour.append(following)
        return detour + course[met[-1] + 1 :]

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
