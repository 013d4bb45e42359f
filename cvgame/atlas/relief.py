"""Which hexes a ridge or an area covers."""

from itertools import pairwise

import shapely

from cvgame.atlas.geography import Relief
from cvgame.atlas.guide import UNIT, Guide
from cvgame.atlas.sheet import Sheet
from cvgame.boards.search import cheapest
from cvgame.engine.board import Point

_SHARE = 0.5


class Ground:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._places = list(sheet.grid.cells)
        self._hexes = shapely.STRtree(
            [shapely.Polygon(sheet.grid.corners(p)) for p in self._places]
        )

    def covered(self, relief: Relief) -> list[str]:
        """The hexes that it half covers; a ridge is also an unbroken chain, however narrow."""
        points = [self._sheet.point(waypoint) for waypoint in relief.line or relief.area or ()]
        if relief.line is None:
            return self._under(shapely.make_valid(shapely.Polygon(points)))
        radius = relief.width / self._sheet.km_per_hex / 2
        return self._under(shapely.LineString(points).buffer(radius)) + self._crest(relief, points)

    def _under(self, shape: shapely.Geometry) -> list[str]:
        hexes = self._hexes.geometries
        return [
            self._places[n]
            for n in self._hexes.query(shape)
            if round(hexes[n].intersection(shape).area / hexes[n].area, 6) >= _SHARE
        ]

    def _crest(self, relief: Relief, points: list[Point]) -> list[str]:
        grid, guide = self._sheet.grid, Guide(points)
        named = [p for p, at in zip(points, relief.line or (), strict=True) if isinstance(at, str)]
        stops = [self._sheet.nearest(point) for point in (points[0], *named, points[-1])]

        def exits(place: str) -> list[tuple[str, int]]:
            return [(n, UNIT // 2 + guide.straying(grid.centre(n))) for n in grid.neighbours(place)]

        crest = stops[:1]
        for start, goal in pairwise(stops):
            crest += cheapest(start, exits, goal=goal).path(goal)
        return crest
