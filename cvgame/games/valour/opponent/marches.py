"""Legal poses for a purpose. The umpire is dear, so he is shown only the few likeliest."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from cvgame.boards.shapes import Footprint, bearing, gap, offset, stepped, whole
from cvgame.engine.decisions import Action
from cvgame.engine.poses import INCH, Pose, Posing, answer_of
from cvgame.games.valour.action import COMMAND_RANGE
from cvgame.games.valour.attacks import SHORT_RANGE
from cvgame.games.valour.components import Formation
from cvgame.games.valour.moves import OUT_OF_DANGER, Umpire
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.sight import in_arc
from cvgame.games.valour.travel import no_room, pinning, reach

_MOST_RULINGS = 8
_TURNS = (0, 20, -20, 45, -45, 75, -75)
_SLACK = 20
_ELBOW_ROOM = INCH
_CANISTER = 3 * INCH
"""The progress that it gives up to stay out of one battery's."""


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


def march(
    umpire: Umpire, aim: Footprint, within: int, formation: Formation, hurry: bool = False
) -> Pose | None:
    """The move that ends nearest to so far from the aim, facing the enemy.

    One that may `hurry` also tries a forced march, and keeps clear of friends and of canister.
    """
    game, unit, start = umpire.game, umpire.unit, umpire.start
    formations, enemies = game.formations(unit), game.closest_enemies(unit)[:4]
    index = formations.index(formation) if formation in formations else 0
    ahead, left = bearing(start, aim.middle), gap(game.footprint(unit), aim) - within
    most = max(reach(game, unit), reach(game, replace(unit, formation=formations[index])))
    paces = [(most * quarters // 4, False) for quarters in (4, 3, 2, 1)]
    if unit.post:
        paces = [(inches * INCH, False) for inches in (8, 7, 6, 5)]
    elif hurry and left > most and game.enemy_gap(unit) > OUT_OF_DANGER:
        paces += [(reach(game, unit, 2) * eighths // 8, True) for eighths in (8, 7, 6, 5)]
    friends = [each for each in game.army(unit.side) if hurry and each.id != unit.id]
    guns = [each for each in enemies if hurry and game.profile(each).has("canister")]
    tries: dict[Pose, int] = {}
    for pace, forced in paces:
        if forced and pace <= most:
            continue
        for turn in _TURNS[:3] if forced else _TURNS:
            length = pace if unit.post else min(pace - _SLACK, left + INCH)
            pose = stepped(start, ahead + turn, length)
            if not forced:
                pose = pose._replace(facing=_front(game, pose, enemies, ahead), formation=index)
            after = game.posed(unit, pose)
            if forced and game.enemy_gap(after) <= OUT_OF_DANGER:
                continue
            remains = max(0, gap(game.footprint(after), aim) - within)
            if remains < left:
                tries[pose] = remains + abs(turn) + _crowding(game, after, friends)
                tries[pose] += _CANISTER * sum(_swept(game, after, gun) for gun in guns)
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


def _swept(game: Valour, after: Unit, gun: Unit) -> bool:
    return game.gap(after, gun) <= SHORT_RANGE and in_arc(game, gun, after)


def entry_in_line(game: Valour, offer: Posing) -> Pose | None:
    """One move and a reform, if two moves would bring its column under close fire."""
    unit, (far,) = game[offer.piece], offer.suggest(None)
    if game.enemy_gap(game.posed(unit, far)) > SHORT_RANGE:
        return None
    for ahead in (11, 8):
        for aside in (0, 4, -4, 8, -8):
            pose = Pose(*offset(offer.start, aside * INCH, ahead * INCH), offer.start.facing)
            if not no_room(game, game.posed(unit, pose)) and not offer.ghost((pose,)).refusal:
                return pose
    return None


def _crowding(game: Valour, after: Unit, friends: Iterable[Unit]) -> int:
    near = (each for each in friends if _distance((each.x, each.y), (after.x, after.y)) < 10 * INCH)
    return INCH * sum(game.gap(after, each) < _ELBOW_ROOM for each in near)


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

    def fault(pose: Pose) -> tuple[int, int]:
        gaps = [game.gap(game.posed(leader, pose), each) for each in charges]
        return sum(each > COMMAND_RANGE for each in gaps), max(gaps) // (3 * INCH)

    for pose in sorted(poses, key=fault):
        if pose == poses[0]:
            return None
        if not game.ground.post_at(pose[:2]) and not offer.ghost((pose,)).refusal:
            return pose
    return None
