"""Many rectangles at once, for weighing every place where a unit might stand."""

from collections.abc import Iterable, Sequence

import numpy

from cvgame.boards.shapes import heading, inscribed, offset
from cvgame.games.valour.opponent.land import Table
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour

_HEADINGS = numpy.array([heading(facing) for facing in range(360)])
_ACROSS, _BACK = numpy.array([-1, 1, 1, -1, 0]), numpy.array([0, 0, 1, 1, 0])


def row(game: Valour, unit: Unit) -> tuple[int, ...]:
    """Its front's middle, facing, width and depth, and whether it sees all round."""
    if unit.post:
        middle, width, depth = inscribed(game.footprint(unit))
        return *offset(middle, 0, depth / 2), middle.facing, width, depth, True
    layout = game.battle.layout(unit)
    return unit.x, unit.y, unit.facing, layout.width, layout.depth, unit.formation == "square"


class Blocks:
    """A table that compares two sets has a row for each of these, and a column for each other."""

    def __init__(self, rows: Iterable[Sequence[int]]) -> None:
        table = numpy.array(list(rows), numpy.int64).reshape(-1, 6)
        self.front, self.ahead = table[:, :2].astype(float), _HEADINGS[table[:, 2]]
        self.right = self.ahead[:, ::-1] * (-1, 1)
        self.half, self.depth, self.all_round = table[:, 3] / 2, table[:, 4], table[:, 5] > 0
        self.middle = self.front - self.ahead * self.depth[:, None] / 2
        self.eye = numpy.where(self.all_round[:, None], self.middle, self.front)
        across = (self.half[:, None] * _ACROSS)[..., None] * self.right[:, None]
        back = (self.depth[:, None] * _BACK)[..., None] * self.ahead[:, None]
        self.points = self.front[:, None] + across - back
        """The corners, and the front's middle."""

    def _seen(self, points: Table) -> tuple[Table, Table]:
        """How far each point lies to the right of each of these, and how far ahead."""
        each = (slice(None), *(None,) * (points.ndim - 1))
        x, y = points[..., 0] - self.front[:, 0][each], points[..., 1] - self.front[:, 1][each]
        east, south = self.ahead[:, 0][each], self.ahead[:, 1][each]
        return y * east - x * south, x * east + y * south

    def distances(self, points: Table) -> Table:
        """To the nearest of each row of points."""
        return self._measure(*self._seen(points))

    def _measure(self, right: Table, ahead: Table) -> Table:
        aside = (abs(right) - self.half[:, None, None]).clip(0)
        along = numpy.maximum(ahead, -ahead - self.depth[:, None, None]).clip(0)
        return numpy.sqrt((aside * aside + along * along).min(axis=-1)).round()

    def _survey(self, other: "Blocks") -> tuple[Table, Table]:
        right, ahead = self._seen(other.points)
        in_arc = (ahead >= 0) & (abs(right) <= ahead + self.half[:, None, None])
        return self._measure(right, ahead), in_arc.any(axis=-1) | self.all_round[:, None]

    def compare(self, other: "Blocks") -> tuple[Table, Table, Table]:
        """The gaps; whether each of these has the other in its arc; and the reverse."""
        (near, facing), (back, faced) = self._survey(other), other._survey(self)
        return numpy.minimum(near, back.T), facing, faced.T

    def cross(self, starts: Table, ends: Table, margin: int) -> Table:
        """Whether each of these, grown by the margin, lies across each line."""
        (x, y), (u, v) = self._seen(starts), self._seen(ends)
        each = (slice(None), *(None,) * (x.ndim - 1))
        wide, deep = self.half[each] + margin, self.depth[each] / 2
        y, v, deep = y + deep, v + deep, deep + margin
        beside = (numpy.minimum(x, u) > wide) | (numpy.maximum(x, u) < -wide)
        beyond = (numpy.minimum(y, v) > deep) | (numpy.maximum(y, v) < -deep)
        past = abs(x * v - y * u) > wide * abs(v - y) + deep * abs(u - x)
        return ~(beside | beyond | past)
