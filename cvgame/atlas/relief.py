"""Which hexes a ridge or an area covers."""

import zlib
from collections.abc import Sequence
from itertools import pairwise

import shapely

from cvgame.atlas.geography import Flaw, Relief, Rim, Waypoint
from cvgame.atlas.guide import UNIT, Guide
from cvgame.atlas.sheet import Sheet
from cvgame.atlas.waters import sides_of
from cvgame.boards.hexboard import Edge, Water
from cvgame.boards.search import cheapest, spread
from cvgame.engine.words import t

_SHARE = 0.5
_FACINGS = {
    "pointy": ("ne", "e", "se", "sw", "w", "nw"),
    "flat": ("n", "ne", "se", "s", "sw", "nw"),
}


def lot(*words: str) -> int:
    """An arbitrary number under 1,000, the same on every machine."""
    return zlib.crc32(str(zlib.crc32(" ".join(words).encode())).encode()) % 1000


class Ground:
    def __init__(self, sheet: Sheet, waters: Sequence[Water]) -> None:
        self._sheet = sheet
        self._waters = waters
        self._places = list(sheet.grid.cells)
        self._hexes = shapely.STRtree(
            shapely.polygons([sheet.grid.corners(place) for place in self._places])
        )

    def covered(self, relief: Relief) -> list[str]:
        """The hexes that it half covers; a ridge is also an unbroken chain, however narrow."""
        points = [self._sheet.point(waypoint) for waypoint in relief.line or relief.area or ()]
        radius = relief.width / self._sheet.km_per_hex / 2
        if relief.along:
            banks = [place for side in sides_of(self._waters, relief.along) for place in side]
            places = list(spread(banks, self._sheet.grid.neighbours, int(radius)))
        elif relief.line:
            places = self._under(shapely.LineString(points).buffer(radius)) + self._crest(
                relief.line
            )
        else:
            places = self._under(shapely.make_valid(shapely.Polygon(points)))
        return places if relief.share == 1 else self._patches(relief, places)

    def edge(self, rim: Rim) -> Edge:
        grid = self._sheet.grid
        facings = _FACINGS[grid.top]
        if wrong := [way for way in rim.facing if way not in facings]:
            raise Flaw(t("no side of these hexes faces {way}", way=wrong[0]))
        chain = self._crest(rim.line)
        sides = [
            (place, other)
            for place in chain
            for way in rim.facing
            if (other := grid.around[place][facings.index(way)]) and other not in chain
        ]
        return Edge(rim.kind, rim.name, tuple(sides))

    def _patches(self, relief: Relief, places: list[str]) -> list[str]:
        """Its share of the hexes, in clumps."""

        def favour(place: str) -> tuple[int, str]:
            around = (other or place for other in self._sheet.grid.around[place])
            return sum(lot(relief.name, each) for each in (place, place, *around)), place

        ranked = sorted({*places}, key=favour)
        return ranked[: round(len(ranked) * relief.share)]

    def _under(self, shape: shapely.Geometry) -> list[str]:
        hexes = self._hexes.geometries
        inside = {*self._hexes.query(shape, "contains")}
        return [
            self._places[n]
            for n in self._hexes.query(shape, "intersects")
            if n in inside or round(hexes[n].intersection(shape).area / hexes[n].area, 6) >= _SHARE
        ]

    def _crest(self, line: Sequence[Waypoint]) -> list[str]:
        points = [self._sheet.point(waypoint) for waypoint in line]
        named = [p for p, at in zip(points, line, strict=True) if isinstance(at, str)]
        stops = [self._sheet.nearest(point) for point in (points[0], *named, points[-1])]
        grid, guide = self._sheet.grid, Guide([*points, points[-1]])

        def exits(place: str) -> list[tuple[str, int]]:
            return [(n, UNIT // 2 + guide.straying(grid.centre(n))) for n in grid.neighbours(place)]

        crest = stops[:1]
        for start, goal in pairwise(stops):
            crest += cheapest(start, exits, goal=goal).path(goal)
        return crest
