"""The courses that a random player tries. They lean towards the enemy, so that it fights."""

from collections.abc import Iterator

from cvgame.boards.shapes import bearing, offset, stepped
from cvgame.engine.generator import Generator
from cvgame.engine.poses import INCH, Course, Pose
from cvgame.games.valour.moves import OCCUPY_FROM, Umpire
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.travel import KEEP_OFF, reach

_TRIES = 5
_GUN_RANGE = 24 * INCH


def unit_whims(umpire: Umpire, generator: Generator) -> Iterator[Course]:
    game, unit, start = umpire.game, umpire.unit, umpire.start
    if umpire.licence in ("action", "assault") and generator.below(4):
        yield from ((game.pose(ruling.unit),) for ruling in umpire.assaults.due)
    if umpire.close and generator.below(3):
        return
    for post in game.ground.posts:
        pose = game.pose(game.posted(unit, post))
        near = max(abs(pose.x - unit.x), abs(pose.y - unit.y)) < 3 * OCCUPY_FROM
        if near and post != unit.post and generator.below(2):
            yield (pose,)
    enemy = min(game.enemies(unit), key=lambda each: game.gap(unit, each), default=None)
    ahead = bearing(start, game.footprint(enemy).middle) if enemy else unit.facing
    room = game.gap(unit, enemy) - KEEP_OFF if enemy else 0
    for attempt in range(_TRIES):
        formation = 0 if generator.below(5) else generator.below(len(game.formations(unit)))
        if game.profile(unit).arm == "artillery" and room > _GUN_RANGE and generator.below(2):
            formation = 1
        most = reach(game, unit, 1 + (attempt == 0 and room > _GUN_RANGE))
        if umpire.close:
            direction, distance = ahead + 180, generator.between(most // 2, most)
        else:
            direction, distance = ahead, min(room, generator.between(most // 2, most))
        pose = stepped(start, direction + generator.between(-15, 15) * (1 + attempt), distance)
        facing = (ahead + generator.between(-10, 10)) % 360 if attempt else unit.facing
        yield (pose._replace(facing=facing, formation=formation),)


def leader_whims(game: Valour, leader: Unit, generator: Generator) -> Iterator[Course]:
    own = [unit for unit in game.army(leader.side) if leader.brigade in ("", unit.brigade)]
    for _ in range(_TRIES if own else 0):
        pose = game.pose(generator.choice(own))
        x, y = offset(pose, generator.between(-400, 400), -generator.between(300, 900))
        yield (Pose(x, y, pose.facing),)


def nudges(game: Valour, unit: Unit, generator: Generator) -> Iterator[Course]:
    for _ in range(_TRIES):
        pose = stepped(game.pose(unit), generator.below(360), generator.below(6 * INCH))
        yield (pose._replace(formation=generator.below(len(game.formations(unit)))),)
