"""The places and formations that a unit might take, and the courses that lead to them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy
import shapely

from cvgame.boards.shapes import bearing, gap, heading, offset, stepped, whole
from cvgame.engine.poses import INCH, Course, Pose
from cvgame.games.valour.components import Formation
from cvgame.games.valour.detours import Detours
from cvgame.games.valour.ground import spots
from cvgame.games.valour.moves import OCCUPY_FROM, OUT_OF_DANGER, Umpire, cannot_leave
from cvgame.games.valour.opponent.land import CELL, land_of
from cvgame.games.valour.opponent.tasks import Aim
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour, stance
from cvgame.games.valour.travel import BARRIER_COST, no_room, reach

_TURNS = (0, 15, -15, 35, -35, 60, -60, 90, -90, 135, -135, 180)
_FORWARD = 5
"""So many of the turns are tried in more ways than the rest."""
_SLACK = 15
_AT_THE_FENCE = 15
_LINING_STEP = 2 * INCH


class Stances:
    def __init__(self, umpire: Umpire, aim: Aim) -> None:
        self.umpire, self.game, self.unit, self.aim = umpire, umpire.game, umpire.unit, aim
        self.land = land_of(self.game.ground)
        nearest = self.game.closest_enemies(self.unit)[:5]
        self._foes = [self.game.footprint(enemy).middle for enemy in nearest]

    def front(self, point: Sequence[int]) -> int:
        """The facing towards the enemies that would be nearest."""
        east = south = 0.0
        for x, y in self._foes:
            x, y = x - point[0], y - point[1]
            square = x * x + y * y + 1
            east, south = east + x / square / square / square, south + y / square / square / square
        return bearing((0, 0), (east, south)) if self._foes else self.unit.facing

    def _formations(self) -> list[Formation]:
        """Those that it fights or hurries in."""
        arm, known = self.game.profile(self.unit).arm, self.game.formations(self.unit)
        unwanted = {"infantry": ("march column", "square"), "artillery": ()}
        return [f for f in known if f not in unwanted.get(arm, ("march column", "attack column"))]

    def _index(self, formation: Formation) -> int:
        return self.game.formations(self.unit).index(formation)

    def all(self) -> list[Pose]:
        """Standing fast comes first."""
        game, unit, start = self.game, self.unit, self.umpire.start
        found = [start]
        if cannot_leave(game, unit):
            return found
        for key, post in game.ground.posts.items():
            light = reach(game, unit) * game.profile(unit).has("light infantry")
            if not game.garrison(key) and gap(game.footprint(unit), post) <= OCCUPY_FROM + light:
                found.append(game.pose(game.posted(unit, key)))
        if unit.post:
            return found + list(self._ways_out())
        facings = [self.front(start), *(bearing(start, foe) for foe in self._foes[:2])]
        found += [Pose(unit.x, unit.y, facing) for facing in facings]
        if "square" in game.formations(unit):
            found.append(start._replace(formation=self._index("square")))
        if unit.formation != "square":
            found += (*self._moves(), *self._linings(), *self._files())
        return list(dict.fromkeys(found))

    def _ways_out(self) -> Iterator[Pose]:
        post = self.game.footprint(self.unit).shape
        for distance in (2 * INCH, 9 * INCH // 2):
            ring = post.buffer(distance, quad_segs=2).exterior
            for x, y in shapely.get_coordinates(ring.segmentize(4 * INCH)).round().tolist():
                for formation in self._formations():
                    yield Pose(int(x), int(y), self.front((x, y)), self._index(formation))

    def _moves(self) -> Iterator[Pose]:
        game, unit, start = self.game, self.unit, self.umpire.start
        ahead = bearing(start, self.aim.site.middle)
        directions = [(ahead + turn) % 360 for turn in _TURNS]
        allowed = {
            formation: max(reach(game, unit), reach(game, replace(unit, formation=formation)))
            for formation in self._formations()
        }
        if game.profile(unit).has("horse artillery"):
            allowed = dict.fromkeys(allowed, max(allowed.values()))
        forced = self.umpire.licence == "action" and game.enemy_gap(unit) > OUT_OF_DANGER
        far = reach(game, unit, 2) * forced
        costs = self._costs(directions, max(far, *allowed.values()))
        least = min(allowed.values())
        for number, direction in enumerate(directions):
            forward = number < _FORWARD
            for formation, most in allowed.items():
                fighting = formation == self._formations()[0]
                if not (fighting or forward or number % 4 == 3):
                    continue
                length = self._length(costs[number], most)
                for sixth in (6, 5, 4, 3, 2)[:: 1 if forward else 3] if fighting else (6, 4):
                    x, y, *_ = stepped(start, direction, length * sixth // 6)
                    yield Pose(x, y, self.front((x, y)), self._index(formation))
            length = self._length(costs[number], far) if forward else 0
            for eighth in (8, 7, 6, 5):
                if length * eighth // 8 > least:
                    pose = stepped(start, direction, length * eighth // 8)
                    if self._clear_of_the_enemy(pose):
                        yield pose

    def _clear_of_the_enemy(self, pose: Pose) -> bool:
        if min((math.dist(pose[:2], foe) for foe in self._foes), default=0) > 28 * INCH:
            return True
        return self.game.enemy_gap(self.game.posed(self.unit, pose)) > OUT_OF_DANGER

    def _costs(self, directions: list[int], most: int) -> list[list[int]]:
        """Roughly what it spends to reach each half inch along each direction."""
        land, unit = self.land, self.unit
        corners = numpy.array((*self.game.footprint(unit).points, (unit.x, unit.y)))
        steps = numpy.arange(0, most + 2 * CELL, CELL)[:, None]
        rays = numpy.array([heading(each) for each in directions])[:, None, None] * steps
        cells = land.cells(corners[None, :, None] + rays)
        nimble = unit.formation == "open order" and self.game.profile(unit).has("light infantry")
        going = CELL * (1 + land.rough[cells] * (not nimble) + 99 * land.closed[cells])
        going[..., :2] = going[..., :2].clip(0, 2 * CELL)
        going[..., 0] = 0
        # It stands clear of a fence at its front or back, however the cells fall.
        fences = numpy.bitwise_or.reduce(land.barriers[cells], axis=1)
        fences[:, :2] &= fences[:, 2:3]
        crossed = numpy.bitwise_or.accumulate(fences, axis=-1) != 0
        costs: list[list[int]] = (going.cumsum(-1).max(1) + BARRIER_COST * crossed).tolist()
        return costs

    def _length(self, costs: list[int], most: int) -> int:
        return max(0, (sum(cost <= most for cost in costs) - 1) * CELL - _SLACK)

    def _linings(self) -> Iterator[Pose]:
        """T.2.2: right up to a fence, which then covers only those behind it."""
        start, most = self.umpire.start, reach(self.game, self.unit)
        for barrier in self.game.ground.barriers:
            if not shapely.dwithin(barrier, shapely.points(start[:2]), most):
                continue
            for part in shapely.get_parts(barrier):
                points = shapely.get_coordinates(part.segmentize(_LINING_STEP)).tolist()
                for here, there in pairwise(points):
                    if math.dist(here, start[:2]) <= most:
                        across = (bearing(here, there) + 90) % 360
                        if abs((across - self.front(here) + 180) % 360 - 180) > 90:
                            across = (across + 180) % 360
                        at = Pose(whole(here[0]), whole(here[1]), across)
                        yield Pose(*offset(at, 0, -_AT_THE_FENCE), across)

    def _on_the_roads(self) -> Iterator[Pose]:
        """In column along the middle of each, as a bridge needs."""
        start, column = self.umpire.start, self._index("march column")
        most = reach(self.game, replace(self.unit, formation="march column"))
        roads = (each for each in self.game.ground.features.values() if each.kind == "road")
        for road in roads:
            line = shapely.linestrings(spots(road.points)).segmentize(2 * INCH)
            points = shapely.get_coordinates(line).round()
            left = self.land.march(self.aim.site, self.aim.within, points).tolist()
            for (one, far), (other, further) in pairwise(zip(points.tolist(), left, strict=True)):
                back, (x, y) = (one, other) if further < far else (other, one)
                if math.dist(start[:2], (x, y)) <= most:
                    yield Pose(int(x), int(y), bearing(back, (x, y)), column)

    def _files(self) -> Iterator[Pose]:
        """In column along the best way, where a river or a high wall bars the straight one."""
        game, unit, aim = self.game, self.unit, self.aim
        straight = shapely.linestrings([(unit.x, unit.y), aim.site.middle])
        near = shapely.dwithin(game.ground.impassable, straight, 4 * INCH)
        if not (near and "march column" in game.formations(unit)):
            return
        yield from self._on_the_roads()
        column, trail = replace(unit, formation="march column", files=0), [stance(unit)]
        for _ in range(reach(game, column) * 3 // 2 // INCH):
            ring = [stepped(trail[-1], turn, INCH) for turn in range(0, 360, 15)]
            far = [stepped(trail[-1], turn, 2 * INCH)[:2] for turn in range(0, 360, 15)]
            left = self.land.march(aim.site, aim.within, numpy.array(far))
            left += self.land.march(aim.site, aim.within, numpy.array([p[:2] for p in ring]))
            trail.append(ring[int(left.argmin())])
        for at in range(2, len(trail)):
            facing = bearing(trail[max(0, at - 6)], trail[at])
            for turned in (facing, round(facing / 45) * 45 % 360):
                for aside in (0, -CELL, CELL):
                    spot = offset(trail[at]._replace(facing=turned), aside, 0)
                    pose = Pose(*spot, turned, self._index("march column"))
                    if not no_room(game, game.posed(unit, pose)):
                        yield pose
                        break

    def course_to(self, pose: Pose) -> Course | None:
        """A legal one to that pose, or to a little short of it."""
        umpire, start = self.umpire, self.umpire.start
        ruling = umpire.rule((pose,))
        if ruling.refusal is None:
            return (pose,) if ruling.kind != "assault" else None
        if self.unit.post or ruling.kind in ("assault", "occupy"):
            return None
        barred = ruling.refusal.rule in ("T.2.4", "T.3")
        in_file = self.game.formed(ruling.unit, "march column")
        if (barred or in_file) and (detour := self._detour(pose)):
            return detour
        if 0 < (excess := ruling.travel.used - ruling.allowance) <= 2 * INCH:
            shorter = stepped(pose, bearing(pose, start), excess + _SLACK)
            ruling = umpire.rule((shorter,))
            return None if ruling.refusal or ruling.kind == "assault" else (shorter,)
        return None

    def _detour(self, pose: Pose) -> Course | None:
        """It reforms first, and then goes round."""
        game, unit = self.game, self.unit
        for facing in dict.fromkeys((pose.facing, unit.facing, bearing(self.umpire.start, pose))):
            moving = game.posed(unit, Pose(unit.x, unit.y, facing, pose.formation))
            if no_room(game, moving):
                continue
            facings = facing, pose.facing
            detours = Detours(game, moving, reach(game, moving), self.umpire.close, facings)
            for way in detours.ways([stance(moving)], [pose._replace(formation=0)]):
                course = tuple(each._replace(formation=pose.formation) for each in way)
                if not self.umpire.rule(course).refusal:
                    return course
        return None


def entries(game: Valour, gate: Unit, stances: Stances) -> list[Pose]:
    """11.0: one move and a reform, or two moves in column."""
    start, most, found = game.pose(gate), reach(game, gate), []
    for aside in (-6, 0, 6):
        mouth = Pose(*offset(start, aside * INCH, 0), *start[2:])
        for turn in (0, 25, -25, 50, -50):
            for eighth in (4, 6, 8, 11, 13, 16):
                pose = stepped(mouth, start.facing + turn, most * eighth // 8 - _SLACK)
                found.append(pose if eighth > 8 else Pose(*pose[:2], stances.front(pose)))
    return found
