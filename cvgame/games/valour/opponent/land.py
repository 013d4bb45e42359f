"""The lie of the land as a general sees it: a grid that answers many rough questions at once."""

import math
from collections.abc import Iterable
from functools import lru_cache
from heapq import heappop, heappush
from typing import Any, TypeAlias

import numpy
import shapely

from cvgame.boards.shapes import Footprint, Shape
from cvgame.engine.poses import INCH
from cvgame.games.valour.ground import Ground
from cvgame.games.valour.travel import BARRIER_COST

Table: TypeAlias = Any
"""A numpy array; one of points has x and y on its last axis."""

CELL = INCH // 2
_MOST_SQUARES = 12_000
"""A way across the table is planned on larger squares, no more than so many."""
_SAMPLES = numpy.linspace(0, 1, 28)
_SHUT = 40
"""The cost of closed ground beside that of open, so that every square has some way out."""
_LEAPS = [
    (x, y, math.sqrt(x * x + y * y) / 2)
    for x in range(-2, 3)
    for y in range(-2, 3)
    if math.gcd(x, y) == 1
]


class Land:
    """Each layer has a bit for each feature."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self.columns, self.rows = (length // CELL + 1 for length in ground.box[2:])
        self.rough, self.roads = self._layer([ground.rough]), self._layer([ground.roads])
        self.closed = self._layer([ground.closed], CELL // 2)
        self.hills = self._layer(ground.hills)
        self.barriers = self._layer(ground.barriers, CELL - 10)
        self.thickets = self._layer(screen.shape for screen in ground.thickets)
        self.screens = self._layer(
            each.shape.buffer(-CELL / 2 if each.shape.area else CELL) for each in ground.obstacles
        )
        self.spared = self._layer(
            each.shape.buffer((each.spares or 0) + CELL / 2) for each in ground.obstacles
        )
        self._square = max(2, math.isqrt(self.columns * self.rows // _MOST_SQUARES) + 1)
        self._marches: dict[tuple[Footprint, int], Table] = {}

    def _layer(self, shapes: Iterable[Shape], margin: int = 0) -> Table:
        layer = numpy.zeros((self.columns, self.rows), numpy.int64)
        for index, shape in enumerate(shapes):
            grown = shape.buffer(margin) if margin else shape
            if not grown.is_empty:
                left, top, right, bottom = (max(0, int(each // CELL)) for each in grown.bounds)
                part = layer[left : right + 2, top : bottom + 2]
                xs, ys = numpy.indices(part.shape)
                inside = shapely.intersects_xy(grown, (xs + left) * CELL, (ys + top) * CELL)
                part |= inside.astype(numpy.int64) << index % 62
        return layer.ravel()

    def cells(self, points: Table) -> Table:
        """Each point's index in the layers."""
        whole = (points * (1 / CELL) + 0.5).astype(numpy.int64)
        xs, ys = whole[..., 0].clip(0, self.columns - 1), whole[..., 1].clip(0, self.rows - 1)
        return xs * self.rows + ys

    def along(self, starts: Table, ends: Table) -> Table:
        """The cells under each line, on a new last axis."""
        starts, ends = starts[..., None, :], ends[..., None, :]
        return self.cells(starts + (ends - starts) * _SAMPLES[:, None])

    def hidden(self, lines: Table) -> Table:
        spared = self.spared[lines[..., 0]] | self.spared[lines[..., -1]]
        return met(self.screens, lines) & ~spared != 0

    def march(self, aim: Footprint, within: int, points: Table) -> Table:
        """How far it is to march from each point to so near the aim, round what bars the way."""
        if (aim, within) not in self._marches:
            self._marches[aim, within] = self._spread(aim, within)
        field = self._marches[aim, within]
        squares = (points / (CELL * self._square) + 0.5).astype(numpy.int64)
        xs, ys = (squares[..., k].clip(0, field.shape[k] - 1) for k in (0, 1))
        return field[xs, ys]

    def _spread(self, aim: Footprint, within: int) -> Table:
        side = CELL * self._square
        xs, ys = numpy.indices((self.columns // self._square + 1, self.rows // self._square + 1))
        points = numpy.stack((xs, ys), -1) * side
        cells, spots = self.cells(points), shapely.points(points)
        shut = shapely.dwithin(self.ground.closed, spots, side * 0.72)
        going = side * (1 + self.rough[cells] + _SHUT * shut)
        for barrier in self.ground.barriers:
            going += BARRIER_COST * shapely.dwithin(barrier, spots, side * 0.7) * 2 // 3
        costs, (columns, rows) = going.tolist(), going.shape
        found = [[-1] * rows for _ in range(columns)]
        near = shapely.dwithin(aim.shape, spots, max(within, side))
        queue = [(0, x, y) for x, y in numpy.argwhere(near).tolist()]
        best = {(x, y): 0 for _, x, y in queue}
        while queue:
            distance, x, y = heappop(queue)
            if found[x][y] >= 0:
                continue
            found[x][y] = distance
            for east, south, half in _LEAPS:
                u, v = x + east, y + south
                if 0 <= u < columns and 0 <= v < rows and found[u][v] < 0:
                    over = costs[x + east // 2][y + south // 2] if half > 1 else 0
                    further = distance + int(half * max(costs[x][y] + costs[u][v], over))
                    if further < best.get((u, v), further + 1):
                        best[u, v] = further
                        heappush(queue, (further, u, v))
        return numpy.array(found)


def met(layer: Table, lines: Table) -> Table:
    """The bits of the features that each line meets."""
    return numpy.bitwise_or.reduce(layer[lines], axis=-1)


@lru_cache(maxsize=4)
def land_of(ground: Ground) -> Land:
    return Land(ground)
