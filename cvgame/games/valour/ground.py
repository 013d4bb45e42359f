"""T.1: what each terrain feature counts as."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from cvgame.boards.shapes import Footprint, Shape, Spot, clearance, gap, geometry, heading, whole
from cvgame.boards.sightlines import Screen
from cvgame.boards.table import LINES, Feature, OpenTable
from cvgame.content.schema import words
from cvgame.engine.poses import INCH, Outline
from cvgame.engine.words import Words, t
from cvgame.games.valour.formations import hundredths
from cvgame.games.valour.scenario import Scenario, Terrain

CONTACT = 5
"""The widest gap that counts as touching."""
BARRIER_CONTACT = 30
"""The same from the middle of a fence, which has its own thickness."""
_CREST = 2 * INCH
_SHARED_SIDE = 3 * INCH
_SEAM = 2
_WIDTHS = {"road": 3, "stream": 2, "river": 4}
_WALLS = ("fence", "hedge", "wall")

KIND_NAMES: dict[str, Words] = {
    "hill": t("Hill"),
    "wood": t("Wood"),
    "field": t("Standing crops"),
    "mud": t("Mud"),
    "building": t("Building"),
    "ford": t("Ford"),
    "road": t("Road"),
    "stream": t("Stream"),
    "river": t("River"),
    "fence": t("Fence"),
    "hedge": t("Hedge"),
    "wall": t("Wall"),
}


def table_of(scenario_id: str, scenario: Scenario) -> OpenTable:
    depth = scenario.table[1]
    features = [_feature(f"t{n}", each, depth) for n, each in enumerate(scenario.terrain, 1)]
    provenance = scenario.source.provenance(t("Table"))
    return OpenTable(scenario_id, words(scenario.title), provenance, scenario.table, features)


def _turned(terrain: Terrain, depth: int, around: Iterable[tuple[float, float]]) -> Outline:
    """Points given as parts of its half size, east and south of its centre before it is turned."""
    assert terrain.centre and terrain.size
    x, y = round(terrain.centre[0], 2), round(depth - terrain.centre[1], 2)
    (wide, deep), (sin, cos) = (round(n / 2, 2) for n in terrain.size), heading(terrain.facing)
    spans = ((u * wide, v * deep) for u, v in around)
    return tuple(
        (x - round(u * cos + v * sin, 2), y + round(u * sin - v * cos, 2)) for u, v in spans
    )


def outline_of(terrain: Terrain, depth: int) -> Outline:
    """In board units."""
    if not (terrain.centre and terrain.size):
        points = tuple((x, depth - y) for x, y in terrain.points)
        closed = terrain.kind not in LINES
        return tuple(p for k, p in enumerate(points) if p != points[k - 1]) if closed else points
    if terrain.kind == "hill":
        return _turned(terrain, depth, map(heading, range(0, 360, 10)))
    return _turned(terrain, depth, ((-1, -1), (1, -1), (1, 1), (-1, 1)))


def _feature(key: str, terrain: Terrain, depth: int) -> Feature:
    points = outline_of(terrain, depth)
    crest: Outline = ()
    if terrain.kind == "hill" and terrain.size:
        wide, deep = terrain.size
        along, across = int(wide > deep), int(deep > wide)
        crest = _turned(terrain, depth, ((-along, -across), (along, across)))
    width = terrain.width or _WIDTHS.get(terrain.kind, 0)
    name, garrisoned = words(terrain.name), terrain.takes_garrison
    return Feature(key, terrain.kind, points, name, width, crest, terrain.high, garrisoned)


def spots(points: Outline) -> tuple[Spot, ...]:
    return tuple((hundredths(x), hundredths(y)) for x, y in points)


def feature_name(feature: Feature) -> Words:
    return feature.name or KIND_NAMES[feature.kind]


def feature_shape(feature: Feature) -> Shape:
    shapely = geometry()
    if feature.kind not in LINES:
        return shapely.polygons(spots(feature.points))
    line = shapely.linestrings(spots(feature.points))
    if not feature.width:
        return line
    return line.buffer(feature.width * INCH / 2, cap_style="square", join_style="mitre")


def overlap(one: Shape, other: Shape) -> bool:
    """By more than the rounding of a slanting side that they share."""
    return not (one & other).buffer(-_SEAM).is_empty


def takes_a_unit(shape: Shape) -> bool:
    return not shape.buffer(_SEAM - INCH).is_empty


def _shared_side(one: Shape, other: Shape) -> int:
    if side := whole((one.boundary & other.boundary).length):
        return side
    return whole((one.boundary & other.buffer(_SEAM)).length) - 2 * _SEAM


class Ground:
    def __init__(self, table: OpenTable) -> None:
        self.box = 0, 0, hundredths(table.width), hundredths(table.depth)
        self.table = geometry().box(*self.box)
        self.features = {feature.id: feature for feature in table.features}
        self.shapes = {feature.id: feature_shape(feature) for feature in table.features}
        self.posts = {f.id: Footprint(spots(f.points)) for f in table.features if f.defendable}
        """T.3: the defendable terrain."""
        self.roads = _union(self._of("road"))
        woods, high = self._of("wood"), self._of(*_WALLS, high=True)
        self.rough = _union([*woods, *self._of("stream", "ford", "mud")]) - self.roads
        rivers = _union(self._of("river")) - _union([self.roads, *self._of("ford")])
        self.impassable = _union([rivers, *high])
        self.closed = _union([self.impassable, *(post.shape for post in self.posts.values())])
        """All that no move may enter."""
        self.barriers = [barrier - self.roads for barrier in self._of(*_WALLS)]
        self.hills = self._of("hill")
        solid = [*woods, *high, *self.hills, *(post.shape for post in self.posts.values())]
        hills = [(spots(f.crest), self.shapes[f.id]) for f in table.features if f.crest]
        crests = [geometry().linestrings(ends) for ends, _ in hills if ends[0] != ends[1]]
        self._knolls = [(ends[0], shape) for ends, shape in hills if ends[0] == ends[1]]
        self.obstacles = [Screen(shape, 0, CONTACT) for shape in solid]
        self.obstacles += [Screen(crest, 0, _CREST) for crest in crests]
        self.thickets = [Screen(shape, 0, CONTACT) for shape in (*woods, *self._of("field"))]
        geometry().prepare([self.roads, self.rough, self.closed, *self.barriers])
        self._adjoining = [
            {one, other}
            for one, other in combinations(self.posts, 2)
            if _shared_side(self.shapes[one], self.shapes[other]) >= _SHARED_SIDE
        ]

    def _of(self, *kinds: str, high: bool = False) -> list[Shape]:
        return [
            self.shapes[key]
            for key, feature in self.features.items()
            if feature.kind in kinds and feature.high == high and not feature.defendable
        ]

    def name(self, post: str) -> Words:
        return feature_name(self.features[post])

    def post_at(self, point: Sequence[int]) -> str:
        here = Footprint(((point[0], point[1]),))
        return next((key for key, post in self.posts.items() if not gap(here, post)), "")

    def adjoin(self, one: str, other: str) -> bool:
        """T.3.7."""
        return {one, other} in self._adjoining

    def barriers_touched(self, footprint: Footprint) -> list[int]:
        near = (clearance(footprint, barrier) <= BARRIER_CONTACT for barrier in self.barriers)
        return [index for index, touched in enumerate(near) if touched]

    def brows(self, one: Footprint, other: Footprint) -> Iterator[Screen]:
        """T.2.5: a round hill has no long axis, so its crest lies square to the line of sight."""
        (x, y), (u, v) = one.middle, other.middle
        for (east, south), hill in self._knolls:
            scale = (hill.bounds[2] - east) / (math.hypot(u - x, v - y) or 1)
            ends = [(east + hand * (v - y), south - hand * (u - x)) for hand in (scale, -scale)]
            yield Screen(geometry().linestrings(ends), 0, _CREST)

    def on_hill(self, footprint: Footprint) -> bool:
        return any(clearance(footprint, hill) == 0 for hill in self.hills)

    def height(self, points: Iterable[Sequence[float]]) -> int:
        """Of the highest point: a hill rises evenly from its foot."""
        shapely = geometry()
        marks = shapely.points(list(points))
        rises = (hill.exterior.distance(marks) * hill.contains(marks) for hill in self.hills)
        return max((whole(float(rise.max())) for rise in rises), default=0)


def _union(shapes: Sequence[Shape]) -> Shape:
    return geometry().union_all(shapes)
