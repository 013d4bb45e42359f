"""Footprints on an open table, and the distances between them, in hundredths of an inch.

Corners are whole numbers and distances are rounded, so a table that is mirrored or given a
quarter turn measures exactly the same.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib import import_module
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

from cvgame.engine.poses import INCH, Outline, Pose

Spot: TypeAlias = tuple[int, int]
Shape: TypeAlias = Any
"""A shapely geometry, or an array of them."""

Frame: TypeAlias = tuple[int, int, int, int]
"""Left, top, right and bottom."""
Size: TypeAlias = tuple[int, int, int]
"""A block's width and depth, and how far it juts out to the right of its front (or to the left)."""

_WHEEL_STEP = 15


@cache
def geometry() -> Any:
    """The shapely module, which is slow to import."""
    return import_module("shapely")


class Footprint(NamedTuple):
    """A polygon, or a circle about one point."""

    points: tuple[Spot, ...]
    radius: int = 0

    @property
    def shape(self) -> Shape:
        return _shape(self.points)

    @property
    def middle(self) -> tuple[float, float]:
        xs, ys = zip(*self.points, strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)


@lru_cache(maxsize=4096)
def _shape(points: tuple[Spot, ...]) -> Shape:
    return geometry().polygons(points) if len(points) > 2 else geometry().points(points[0])


def frame(footprint: Footprint, margin: int = 0) -> Frame:
    """The upright box round a footprint, with a margin."""
    (xs, ys), more = zip(*footprint.points, strict=True), footprint.radius + margin
    return min(xs) - more, min(ys) - more, max(xs) + more, max(ys) + more


def whole(length: float) -> int:
    """The first rounding takes away the noise that would decide a half."""
    return round(round(length, 4))


@cache
def heading(facing: int) -> tuple[float, float]:
    """The unit vector of a facing, alike in every octant."""
    quarters, rest = divmod(facing % 360, 90)
    x, y = (round(math.sin(math.radians(angle)), 12) for angle in (rest, rest - 90))
    for _ in range(quarters):
        x, y = -y, x
    return x, y


def bearing(start: Sequence[float], end: Sequence[float]) -> int:
    return whole(math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))) % 360


def offset(pose: Pose, right: float, ahead: float) -> Spot:
    x, y = heading(pose.facing)
    return pose.x + round(ahead * x - right * y), pose.y + round(ahead * y + right * x)


def relative(pose: Pose, point: Sequence[float]) -> Spot:
    """How far a point lies to the right of a pose, and how far ahead."""
    (x, y), east, south = heading(pose.facing), point[0] - pose.x, point[1] - pose.y
    return whole(south * x - east * y), whole(east * x + south * y)


def stepped(pose: Pose, direction: int, distance: float) -> Pose:
    """The pose carried in a direction, without turning."""
    x, y = heading(direction)
    return Pose(pose.x + round(distance * x), pose.y + round(distance * y), *pose[2:])


@lru_cache(maxsize=4096)
def block(pose: Pose, width: int, depth: int, jut: int = 0) -> Footprint:
    """A rectangle behind a pose: front left, front right, rear right, rear left."""
    left, right = min(0, jut) - width / 2, max(0, jut) + width / 2
    corners = ((left, 0), (right, 0), (right, -depth), (left, -depth))
    return Footprint(tuple(offset(pose, *corner) for corner in corners))


def stride(start: Pose, end: Pose, size: Size) -> int:
    """How far the corner goes that goes furthest."""
    if start.facing == end.facing:
        return whole(math.dist(start[:2], end[:2]))
    return whole(max(map(math.dist, block(start, *size).points, block(end, *size).points)))


@lru_cache(maxsize=256)
def inscribed(footprint: Footprint) -> tuple[Pose, int, int]:
    """A large rectangle inside a polygon, along its longest side: its middle, width and depth."""
    shapely, shape, points = geometry(), footprint.shape, footprint.points
    ends = max(pairwise((*points, points[0])), key=lambda pair: math.dist(*pair))
    middle = shape.centroid
    circle = shapely.maximum_inscribed_circle(shape, 1)
    if not shape.contains(middle) or 2 * shape.exterior.distance(middle) < circle.length:
        middle = shapely.get_point(circle, 0)
    pose = Pose(whole(middle.x), whole(middle.y), (bearing(*ends) - 90) % 180)
    width, depth = (
        max(each) - min(each) for each in zip(*(relative(pose, p) for p in points), strict=True)
    )
    room = shape.buffer(5)
    while depth > 1 and not room.covers(
        block(stepped(pose, pose.facing, depth / 2), width, depth).shape
    ):
        width, depth = width * 19 // 20, depth * 19 // 20
    return pose, width, depth


@lru_cache(maxsize=4096)
def wedge(pose: Pose, width: int, reach: int) -> Footprint:
    """The ground between rays that leave the front corners at 45 degrees."""
    half = width / 2
    corners = ((-half, 0), (-half - reach, reach), (half + reach, reach), (half, 0))
    return Footprint(tuple(offset(pose, *corner) for corner in corners))


@lru_cache(maxsize=65536)
def gap(one: Footprint, other: Footprint) -> int:
    """0 when they touch or overlap."""
    return max(0, clearance(one, other.shape) - other.radius)


def clearance(footprint: Footprint, shape: Shape) -> int:
    return max(0, apart(footprint.shape, shape) - footprint.radius)


def apart(one: Shape, other: Shape) -> int:
    """An empty shape is far from everything."""
    distance = float(geometry().distance(one, other))
    return 10**9 if math.isnan(distance) else whole(distance)


def gaps(points: Iterable[Sequence[float]], footprint: Footprint) -> list[int]:
    distances = geometry().distance(geometry().points(list(points)), footprint.shape)
    return [whole(distance) for distance in distances.tolist()]


def touching(footprints: Sequence[Footprint]) -> list[tuple[int, int]]:
    """The indexes of each pair with no gap."""
    if not footprints:
        return []
    shapes, reach = [each.shape for each in footprints], 2 * max(f.radius for f in footprints) + 1
    pairs = geometry().STRtree(shapes).query(shapes, "dwithin", reach).T.tolist()
    return [(a, b) for a, b in sorted(pairs) if a < b and gap(footprints[a], footprints[b]) == 0]


def inside(footprint: Footprint, box: tuple[int, int, int, int]) -> bool:
    """Wholly within left, top, right and bottom."""
    (left, top, right, bottom), r = box, footprint.radius
    return all(left + r <= x <= right - r and top + r <= y <= bottom - r for x, y in footprint[0])


def sweep(poses: Sequence[Pose], width: int, depth: int, jut: int = 0) -> Shape:
    """The ground that a block passes over when each of its points goes straight to each pose."""
    stages: list[Sequence[Sequence[float]]] = []
    for start, end in pairwise(poses):
        turn = abs((end.facing - start.facing + 180) % 360 - 180)
        steps = 1 + turn // _WHEEL_STEP
        first, last = (block(pose, width, depth, jut).points for pose in (start, end))
        if steps == 1:
            stages.append([*first, *last])
            continue
        pairs = list(zip(first, last, strict=True))
        between = [
            [(x + (u - x) * k / steps, y + (v - y) * k / steps) for (x, y), (u, v) in pairs]
            for k in range(steps + 1)
        ]
        stages += [before + after for before, after in pairwise(between)]
    shapely = geometry()
    hulls = shapely.convex_hull(shapely.linestrings(stages))
    return hulls[0] if len(hulls) == 1 else shapely.geometrycollections(hulls)


def tracks(poses: Sequence[Pose], points: Iterable[tuple[float, float]]) -> Shape:
    """The lines that points of a block follow: a row for each point, a column for each leg."""
    spots = [[offset(pose, *point) for pose in poses] for point in points]
    return geometry().linestrings([list(pairwise(row)) for row in spots])


def in_inches(points: Iterable[Sequence[float]]) -> Outline:
    return tuple((round(point[0] / INCH, 2), round(point[1] / INCH, 2)) for point in points)


def outline(shape: Shape) -> Outline:
    """A shape's edge in board units; empty unless it is one polygon."""
    return in_inches(shape.exterior.coords) if shape.geom_type == "Polygon" else ()
