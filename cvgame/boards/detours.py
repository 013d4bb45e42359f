"""Ways round things on an open table, for a block that may slide in any direction."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, pairwise

from cvgame.boards.shapes import Shape, Size, block, geometry, stride, whole
from cvgame.engine.poses import MOST_LEGS, Course, Pose

_MARGIN = 3
"""Kept from everything, so that rounding a pose does not make it touch."""
_CURVE = 1.02
"""A buffer of four segments to the quarter cuts this much off its circle."""
_MOST_TRIES = 300


def shadow(shape: Shape, size: Size, facing: int, reach: int = 0) -> Shape:
    """Where a block's pose would bring it within reach of the shape."""
    shapely, corners = geometry(), block(Pose(0, 0, facing), *size).points
    pieces = []
    for part in shapely.get_parts(shape):
        solid = part.geom_type == "Polygon"
        if solid:
            pieces.append(shapely.transform(part, lambda points: points - corners[0]))
        for line in shapely.get_rings(part) if solid else (part,):
            points = shapely.get_coordinates(line).tolist()
            for ends in pairwise(points):
                cloud = [(x - u, y - v) for x, y in ends for u, v in corners]
                pieces.append(shapely.convex_hull(shapely.linestrings(cloud)))
    whole_shadow = shapely.union_all(pieces)
    if reach:
        whole_shadow = whole_shadow.buffer(reach * _CURVE, quad_segs=4)
    return whole_shadow.buffer(_MARGIN, join_style="mitre")


def floor(box: tuple[int, int, int, int], size: Size, facing: int) -> Shape:
    """Where a block's pose leaves it wholly within the box."""
    xs, ys = zip(*block(Pose(0, 0, facing), *size).points, strict=True)
    return geometry().box(box[0] - min(xs), box[1] - min(ys), box[2] - max(xs), box[3] - max(ys))


def corners_of(area: Shape, facing: int, spacing: int = 0) -> list[Pose]:
    """The poses at an area's corners, and if a spacing is given along its sides."""
    shapely = geometry()
    points = shapely.get_coordinates(shapely.segmentize(area, spacing) if spacing else area)
    return list(dict.fromkeys(Pose(whole(x), whole(y), facing) for x, y in points.tolist()))


class Maze:
    """The ground as a block finds it at each of a few facings."""

    def __init__(
        self,
        size: Size,
        facings: Iterable[int],
        walls: Sequence[tuple[Shape, int]],
        hindrances: Sequence[Shape] = (),
    ) -> None:
        """It keeps so far from each of the `walls`, and may gain by going round `hindrances`."""
        shapely, self.size = geometry(), size
        self.closed: dict[int, Shape] = {}
        """Where its pose cannot be, at each facing."""
        self.corners: list[Pose] = []
        self._cores: dict[int, Shape] = {}
        for facing in dict.fromkeys(facings):
            shadows = [shadow(shape, size, facing, reach) for shape, reach in walls]
            closed = self.closed[facing] = shapely.union_all(shadows)
            core = self._cores[facing] = closed.buffer(-3 * _MARGIN, join_style="mitre")
            shapely.prepare(core)
            self.corners += corners_of(closed, facing)
            for shape in hindrances:
                self.corners += corners_of(shadow(shape, size, facing) - closed, facing)

    def _open(self, here: Pose, poses: list[Pose]) -> list[Pose]:
        """Leaves out those that it plainly cannot slide to."""
        if not poses or (core := self._cores.get(here.facing)) is None:
            return poses
        shapely = geometry()
        if shapely.intersects_xy(core, here.x, here.y):
            return poses
        shut = shapely.intersects(core, shapely.linestrings([(here[:2], p[:2]) for p in poses]))
        pairs = zip(poses, shut.tolist(), strict=True)
        return [pose for pose, met in pairs if not met or pose.facing != here.facing]

    def ways(
        self,
        starts: Sequence[Pose],
        ends: Sequence[Pose],
        most: int,
        spent: Callable[[Course], int | None],
        landmark: tuple[float, float],
    ) -> Iterator[Course]:
        """Courses from a start, which they include, by corners to an end; the shortest first.

        `spent` is the least length that a course counts for, or None if it is not legal so far.
        Of equal ways the nearest to the `landmark` comes first, on a mirrored table too.
        """
        if not ends:
            return
        left = dict.fromkeys(ends, 0)
        for pose in self.corners:
            if (come := min(math.dist(pose[:2], start[:2]) for start in starts)) <= most:
                to_go = whole(min(math.dist(pose[:2], end[:2]) for end in ends))
                if come + to_go <= most:
                    left.setdefault(pose, to_go)
        queue: list[tuple[int, int, int, int, Course]] = []
        order, goals, reached = count(), set(ends), set(starts)

        def push(course: Course, length: int) -> None:
            if (least := length + left[course[-1]]) <= most:
                remoteness = whole(math.dist(course[-1][:2], landmark))
                heappush(queue, (least, len(course), remoteness, next(order), course))

        def go_on(course: Course, length: int) -> None:
            for pose in self._open(course[-1], [each for each in left if each not in reached]):
                push((*course, pose), length + stride(course[-1], pose, self.size))

        for start in starts:
            go_on((start,), 0)
        tries = 0
        while queue and tries < _MOST_TRIES:
            course = heappop(queue)[-1]
            if course[-1] in reached:
                continue
            tries += 1
            if (length := spent(course)) is None:
                continue
            reached.add(course[-1])
            if course[-1] in goals:
                yield course
            elif len(course) < MOST_LEGS:
                go_on(course, length)
