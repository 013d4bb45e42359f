"""The tape measure: what a course costs, and where a unit has room to stand."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cvgame.boards.shapes import (
    Footprint,
    Shape,
    apart,
    clearance,
    geometry,
    in_inches,
    inside,
    offset,
    sweep,
    tracks,
    whole,
)
from cvgame.engine.poses import INCH, Course, Outline, Pose
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import Words, t
from cvgame.games.valour.formations import Layout, allowance, inches
from cvgame.games.valour.ground import CONTACT, Ground
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour

KEEP_OFF = 3 * INCH
BARRIER_COST = 4 * INCH
_FOOT_CAVALRY = 4 * INCH


class Travel(NamedTuple):
    used: int = 0
    rough: int = 0
    road: int = 0
    """What the road saved."""
    barriers: int = 0
    trail: Outline = ()
    swept: Shape = None
    poses: Sequence[Pose] = ()

    @property
    def ground(self) -> int:
        return self.rough + self.barriers * BARRIER_COST - self.road


class Ruling(NamedTuple):
    """What the umpire makes of a course."""

    kind: str
    unit: Unit
    """As it would end."""
    refusal: Refusal | None = None
    travel: Travel = Travel()
    allowance: int = 0
    reformed: bool = False
    target: str | None = None


def reach(game: Valour, unit: Unit, moves: int = 1) -> int:
    """6.3 and 6.6, in the formation that it holds while it moves."""
    bonus = _FOOT_CAVALRY if unit.id in game.marked("foot cavalry") else 0
    return allowance(game.profile(unit), unit.formation, game.battle.charts.moves) * moves + bonus


def furthest(game: Valour, unit: Unit, allowed: int) -> int:
    """T.2.3: how far a road could take it."""
    road = unit.formation == "march column" and not game.ground.roads.is_empty
    return allowed * (2 if road else 1)


def measure(game: Valour, unit: Unit, poses: Sequence[Pose], entering: bool = False) -> Travel:
    """T.2.1, T.2.3 and T.2.6. One that is `entering` is measured by its front."""
    nimble = unit.formation == "open order" and game.profile(unit).has("light infantry")
    marching, layout = unit.formation == "march column", game.battle.layout(unit)
    return _measure(game.ground, layout, tuple(poses), entering, nimble, marching)


@lru_cache(maxsize=16)
def _measure(
    ground: Ground, layout: Layout, poses: Course, entering: bool, nimble: bool, marching: bool
) -> Travel:
    """A course is measured as it is dragged, again at the door, and again as it is carried out."""
    shapely = geometry()
    swept = sweep(poses, *layout.size)
    backs: tuple[float, ...] = (0,) if entering else (0, -layout.depth)
    left, right = min(0, layout.jut) - layout.width / 2, max(0, layout.jut) + layout.width / 2
    points = [(across, back) for across in (left, right, (left + right) / 2) for back in backs]
    if slowed := not nimble and shapely.intersects(ground.rough, swept):
        # A narrow patch may lie between those points, and any figure in it slows the unit.
        points += layout.figures(1 if entering else None)
    spots = [[offset(pose, *point) for pose in poses] for point in points]
    lengths = [sum(map(math.dist, row, row[1:])) for row in spots]

    def share(area: Shape, counts: bool) -> list[float]:
        if not counts:
            return [0] * len(points)
        parts = shapely.intersection(tracks(poses, points), area)
        found: list[float] = shapely.length(parts).sum(axis=1).tolist()
        return found

    rough = share(ground.rough, slowed)
    road = share(ground.roads, marching and shapely.intersects(ground.roads, swept))
    costs = [whole(a + b - c / 2) for a, b, c in zip(lengths, rough, road, strict=True)]
    worst = max(range(len(points)), key=lambda k: (costs[k], whole(rough[k]), whole(road[k])))
    barriers = 0
    if near := [barrier for barrier in ground.barriers if shapely.intersects(barrier, swept)]:
        figures = tracks(poses, layout.figures())
        figures = figures[shapely.length(figures) > 0]
        barriers = sum(bool(shapely.dwithin(barrier, figures, 0.01).any()) for barrier in near)
    trail = in_inches(spots[worst])
    used = costs[worst] + barriers * BARRIER_COST
    return Travel(used, whole(rough[worst]), whole(road[worst] / 2), barriers, trail, swept, poses)


def cost_in_words(travel: Travel, allowed: int) -> Words:
    parts: list[Words] = [t("{used} of {most}″", used=inches(travel.used), most=inches(allowed))]
    if travel.rough:
        parts.append(t("{n}″ for rough ground", n=inches(travel.rough)))
    if travel.barriers:
        parts.append(t("{n}″ for barriers", n=inches(travel.barriers * BARRIER_COST)))
    if travel.road:
        parts.append(t("{n}″ saved on the road", n=inches(travel.road)))
    return t("{list}", list=tuple(parts))


def too_far(travel: Travel, allowed: int, rule: str = "6.3") -> Refusal | None:
    if travel.used <= allowed:
        return None
    return Refusal(rule, t("That is too far: {cost}.", cost=cost_in_words(travel, allowed)))


def closed_ground(game: Valour, shape: Shape, radius: int = 0) -> Refusal | None:
    ground = game.ground
    if apart(shape, ground.closed) > radius:
        return None
    for key, post in ground.posts.items():
        if clearance(post, shape) <= radius:
            text = t("{name} can be entered only by occupying it.", name=ground.name(key))
            return Refusal("T.3", text)
    return Refusal("T.2.4", t("That ground is impassable."))


def no_ground(game: Valour, unit: Unit) -> Refusal | None:
    footprint = game.footprint(unit)
    if not inside(footprint, game.ground.box):
        return Refusal("6.3", t("It would be off the table."))
    return closed_ground(game, footprint.shape, footprint.radius)


def no_room(game: Valour, unit: Unit) -> Refusal | None:
    """6.3: why a unit cannot stand there. Commanders make way, and garrisons may be touched."""
    return no_ground(game, unit) or _crowded(game, unit)


def _crowded(game: Valour, unit: Unit) -> Refusal | None:
    for other in game.within(unit, CONTACT):
        least = CONTACT if other.side == unit.side else 0
        if not other.post and game.gap(unit, other) <= least:
            return Refusal("6.3", t("It would be touching {name}.", name=game.name(other)))
    return None


def cannot_reform(
    game: Valour, before: Unit, after: Unit, entering: bool = False
) -> Refusal | None:
    """6.3.2: it needs room in both formations, but one `entering` may trail off the table."""
    if any(game.enemies_within(unit, KEEP_OFF) for unit in (before, after)):
        return Refusal("6.3.2", t("A reform cannot begin or end within 3″ of the enemy."))
    for unit in (before, after):
        if refusal := _crowded(game, unit) or (None if entering else no_ground(game, unit)):
            return Refusal("6.3.2", t("It has no room to reform. {cause}", cause=refusal.reason))
    return None


def square_stands() -> Refusal:
    return Refusal("6.3.2", t("A square is formed or left without moving."))


def keep_off(enemy: Unit) -> int:
    """6.3.1 and T.3.4: a move stays further than this from the enemy."""
    return CONTACT if enemy.post else KEEP_OFF


def pinning(game: Valour, unit: Unit) -> list[Unit]:
    """The enemies that are too near for it to make a plain move."""
    near = game.enemies_within(unit, KEEP_OFF)
    return [enemy for enemy in near if game.gap(unit, enemy) <= keep_off(enemy)]


def too_near(game: Valour, enemy: Unit) -> Refusal:
    if enemy.post:
        return Refusal("T.3.4", t("Only an assault may touch {name}.", name=game.name(enemy)))
    return Refusal("6.3.1", t("It must stay more than 3″ from {name}.", name=game.name(enemy)))


def _leaves_the_table(game: Valour, travel: Travel, entering: bool) -> bool:
    """6.3. The tail of one that is `entering` has yet to come on."""
    left, top, right, bottom = map(whole, travel.swept.bounds)
    points = [pose[:2] for pose in travel.poses] if entering else [(left, top), (right, bottom)]
    return not inside(Footprint(tuple(points)), game.ground.box)


def barred_way(
    game: Valour, unit: Unit, travel: Travel, close: Sequence[Unit], *, entering: bool = False
) -> Refusal | None:
    """What lies in the way. It may pass `close` enemies at any distance, but not through them."""
    if _leaves_the_table(game, travel, entering):
        return Refusal("6.3", t("It would be off the table."))
    if refusal := closed_ground(game, travel.swept):
        return refusal
    enemies = game.enemies(unit)
    shapes = [game.footprint(enemy).shape for enemy in enemies]
    distances = geometry().distance(travel.swept, shapes).tolist() if shapes else []
    for enemy, distance in zip(enemies, map(whole, distances), strict=True):
        if distance <= keep_off(enemy) and enemy not in close:
            return too_near(game, enemy)
        if distance == 0:
            return Refusal("6.3", t("It cannot pass through {name}.", name=game.name(enemy)))
    return None
