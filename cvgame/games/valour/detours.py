"""6.4, 6.5 and 11.0 ask what a unit could do, so the umpire looks for ways round things too."""

import math
from collections.abc import Iterable, Iterator, Sequence

from cvgame.boards.detours import Maze, corners_of, floor, shadow
from cvgame.boards.shapes import Footprint, block, geometry, inside
from cvgame.engine.poses import INCH, Course, Pose
from cvgame.games.valour.ground import CONTACT
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.sight import arc
from cvgame.games.valour.travel import barred_way, furthest, keep_off, measure

_SPACING = INCH


class Detours:
    """For a unit that may spend so much, and pass `close` enemies at any distance."""

    def __init__(
        self,
        game: Valour,
        unit: Unit,
        allowance: int,
        close: Sequence[Unit],
        facings: Iterable[int],
        *,
        entering: bool = False,
    ) -> None:
        self.game, self.unit, self.allowance = game, unit, allowance
        self.close, self.entering = close, entering
        self.most, ground = furthest(game, unit, allowance), game.ground
        shapely, size = geometry(), game.battle.layout(unit).size
        span = self.most + sum(map(abs, size))
        self.around = shapely.box(unit.x - span, unit.y - span, unit.x + span, unit.y + span)
        """All that it could touch."""
        walls = [(ground.closed & self.around, 0)]
        for enemy in game.enemies(unit):
            reach = 0 if enemy in close else keep_off(enemy)
            if game.gap(unit, enemy) <= span + reach:
                walls.append((game.footprint(enemy).shape, reach))
        hindrances = [each & self.around for each in (ground.rough, *ground.barriers)]
        self.maze = Maze(size, facings, walls, [each for each in hindrances if not each.is_empty])
        self.maze.corners = [
            pose
            for pose in self.maze.corners
            if inside(Footprint((pose[:2],)) if entering else block(pose, *size), ground.box)
        ]

    def _spent(self, course: Course) -> int | None:
        game, unit = self.game, self.unit
        travel = measure(game, unit, course, self.entering)
        if travel.used > self.allowance:
            return None
        if barred_way(game, unit, travel, self.close, entering=self.entering):
            return None
        return travel.used * self.most // self.allowance

    def ways(self, starts: Sequence[Pose], ends: Sequence[Pose]) -> Iterator[Course]:
        """Each begins with its start."""
        _, _, east, south = self.game.ground.box
        return self.maze.ways(starts, ends, self.most, self._spent, (east / 2, south / 2))

    def nooks(self, facing: int, room: int, arcs: Sequence[Unit] = ()) -> list[Pose]:
        """Poses round each patch where it could stand: so far from the enemy, and in some arc."""
        game, shapely, size = self.game, geometry(), self.maze.size
        free = floor(game.ground.box, size, facing) & self.around
        taken = [self.maze.closed[facing]]
        for other in game.position.units.values():
            shape, hostile = game.footprint(other).shape, other.side != self.unit.side
            if other.id != self.unit.id and shapely.dwithin(shape, self.around, room):
                taken.append(shadow(shape, size, facing, room if hostile else CONTACT))
        wedges = [ahead.shape for enemy in arcs if (ahead := arc(game, enemy))]
        if arcs and len(wedges) == len(arcs):
            watched = shapely.union_all([shadow(wedge, size, facing) for wedge in wedges])
            free &= watched.buffer(-2 * CONTACT, join_style="mitre")
        poses = corners_of(free - shapely.union_all(taken), facing, _SPACING)
        here = self.unit.x, self.unit.y
        return [pose for pose in poses if math.dist(pose[:2], here) <= self.most]
