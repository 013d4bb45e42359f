"""Legal poses for a purpose. The umpire is dear, so he is shown only the few likeliest."""

import math
from collections.abc import Sequence

from cvgame.boards.shapes import Footprint, bearing, gap, stepped, whole
from cvgame.engine.decisions import Action
from cvgame.engine.poses import INCH, Pose, Posing, answer_of
from cvgame.games.valour.action import COMMAND_RANGE
from cvgame.games.valour.moves import Umpire
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.travel import no_room, pinning, reach

_MOST_RULINGS = 8
_TURNS = (0, 20, -20, 45, -45, 75, -75)
_SLACK = 20


def posed(unit: Unit, pose: Pose) -> Action:
    return Action(unit.side, unit.id, answer_of((pose,)))


def nearest_enemy(game: Valour, unit: Unit) -> Unit | None:
    return next(iter(game.closest_enemies(unit)), None)


def towards(game: Valour, start: Sequence[int], other: Unit) -> int:
    return bearing(start, game.footprint(other).middle)


def occupation(umpire: Umpire, post: str) -> Pose | None:
    game = umpire.game
    pose = game.pose(game.posted(umpire.unit, post))
    ruling = umpire.rule((pose,))
    return pose if ruling.kind == "occupy" and not ruling.refusal else None


def march(umpire: Umpire, aim: Footprint, within: int) -> Pose | None:
    """The move that ends nearest to so far from the aim, deployed and facing the enemy."""
    game, unit, start = umpire.game, umpire.unit, umpire.start
    enemies = game.closest_enemies(unit)[:4]
    ahead, left = bearing(start, aim.middle), gap(game.footprint(unit), aim) - within
    tries: dict[Pose, int] = {}
    for quarters in (4, 3, 2, 1):
        length = min(reach(game, unit) * quarters // 4 - _SLACK, left + INCH)
        for turn in _TURNS:
            pose = stepped(start, ahead + turn, length)
            pose = pose._replace(facing=_front(game, pose, enemies, ahead), formation=0)
            remains = max(0, gap(game.footprint(game.posed(unit, pose)), aim) - within)
            if remains < left:
                tries[pose] = remains + abs(turn)
    rulings = 0
    for pose in sorted(tries, key=tries.__getitem__):
        after = game.posed(unit, pose)
        if no_room(game, after) or pinning(game, after):
            continue
        ruling = umpire.rule((pose,))
        if ruling.refusal and ruling.travel.used > ruling.allowance > 0 and ruling.travel.rough:
            # Rough ground slows a march, and need not turn it aside.
            length = _distance(start, pose) * ruling.allowance // ruling.travel.used - _SLACK
            x, y, *_ = stepped(start, bearing(start, pose), length)
            ruling = umpire.rule((pose := pose._replace(x=x, y=y),))
        if not ruling.refusal and ruling.kind not in ("assault", "stand"):
            return pose
        if (rulings := rulings + 1) == _MOST_RULINGS:
            break
    return None


def _distance(one: Sequence[float], other: Sequence[float]) -> int:
    return whole(math.dist(one[:2], other[:2]))


def _front(game: Valour, pose: Pose, enemies: list[Unit], otherwise: int) -> int:
    """The facing towards the enemy that would be nearest."""
    middles = (game.footprint(enemy).middle for enemy in enemies)
    nearest = min(middles, key=lambda middle: _distance(pose, middle), default=None)
    return bearing(pose, nearest) if nearest else otherwise


def wheel(umpire: Umpire, enemy: Unit) -> Pose | None:
    """Deployed where it stands and facing that enemy, unless it nearly is already."""
    start = umpire.start
    facing = towards(umpire.game, start, enemy)
    if umpire.unit.post or (
        not start.formation and abs((facing - start.facing + 180) % 360 - 180) < 25
    ):
        return None
    faced = start._replace(facing=facing, formation=0)
    poses = (faced, *(stepped(faced, facing + turn, 2 * INCH) for turn in (0, 90, 270)))
    rulings = ((pose, umpire.rule((pose,))) for pose in poses)
    return next((p for p, r in rulings if not r.refusal and r.kind != "assault"), None)


def _need(game: Valour, charge: Unit) -> int:
    """9.5: a brigade's leader needs the army commander most when a unit of his may rout."""
    units = () if charge.profile else game.find(game.battle.brigades[charge.id].units)
    return 1 + sum(unit.losses for unit in units)


def command_post(game: Valour, leader: Unit, offer: Posing) -> Pose | None:
    """Where he has most of his units, or of his brigades' leaders, within reach."""
    if leader.brigade:
        charges = game.find(game.battle.brigades[leader.id].units)
    else:
        charges = [each for each in game.commanders(leader.side) if each.brigade]
    if not charges:
        return None
    xs, ys = [each.x for each in charges], [each.y for each in charges]
    middle = Pose((min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2, leader.facing)
    mean = middle._replace(x=sum(xs) // len(xs), y=sum(ys) // len(ys))
    back = game.battle.forward(leader.side) + 180
    poses = [game.pose(leader)]
    for centre in (mean, middle):
        poses += [stepped(centre, back + turn, n * INCH) for n in (4, 8) for turn in (0, 60, -60)]
    poses += [middle, *(stepped(Pose(u.x, u.y, leader.facing), back, 5 * INCH) for u in charges)]

    needs = [_need(game, each) for each in charges]

    def fault(pose: Pose) -> tuple[int, int]:
        gaps = [game.gap(game.posed(leader, pose), each) for each in charges]
        return sum(n for n, each in zip(needs, gaps, strict=True) if each > COMMAND_RANGE), max(
            gaps
        ) // (3 * INCH)

    for pose in sorted(poses, key=fault):
        if pose == poses[0]:
            return None
        if not game.ground.post_at(pose[:2]) and not offer.ghost((pose,)).refusal:
            return pose
    return None
