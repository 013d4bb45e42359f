"""How far each hex is from a goal, in movement points."""

from collections.abc import Iterator
from functools import lru_cache

from cvgame.boards.search import cheapest
from cvgame.engine.sides import CONFEDERATE, enemy_of
from cvgame.games.gcacw.campaign.campaign import hexes, today
from cvgame.games.gcacw.campaign.limits import binding
from cvgame.games.gcacw.campaign.regions import Hexes
from cvgame.games.gcacw.position import CV, Unit
from cvgame.games.gcacw.referee import Gcacw
from cvgame.games.gcacw.terrain import Terrain
from cvgame.games.gcacw.ways import CLOSE, bar_entry

FAR = 999
FORBIDDEN, ENEMY, ZONE = 60, 8, 2
"""What a hex adds to the way, when it is out of bounds, held, or in a zone of control."""


@lru_cache(maxsize=8)
def _approaches(terrain: Terrain) -> dict[str, list[tuple[str, int]]]:
    """Each hex's neighbours, with what it costs to come from them."""
    found: dict[str, list[tuple[str, int]]] = {place: [] for place in terrain.country.area}
    for place in sorted(found):
        for other, passage in terrain.steps(place).items():
            found[other].append((place, passage.cost))
    return found


@lru_cache(maxsize=256)
def costs_to(
    terrain: Terrain,
    goal: Hexes,
    closed: Hexes,
    enemies: Hexes = frozenset(),
    budget: int | None = None,
) -> dict[str, int]:
    approaches = _approaches(terrain)
    tolls = {place: ZONE for held in enemies - goal for place in terrain.zone(held)}
    tolls |= dict.fromkeys(enemies - goal, ENEMY)

    def exits(place: str) -> list[tuple[str, int]]:
        if not place:
            return [(each, 0) for each in sorted(goal) if each in approaches]
        if toll := FORBIDDEN if place in closed else tolls.get(place):
            return [(other, cost + toll) for other, cost in approaches[place]]
        return approaches[place]

    return cheapest("", exits, budget).costs


def dry(game: Gcacw) -> Terrain:
    """Rain passes, so it changes no plan."""
    return game.country.terrain(False, False, game.position.destroyed, game.position.pontoons)


def closed_to(game: Gcacw, unit: Unit) -> Hexes:
    """The hexes that the scenario keeps it from for good."""
    closed = game.country.capital if unit.side == CONFEDERATE else frozenset()
    for _, limit in binding(game, unit):
        if limit.turns[1] >= game.hooks.about.turns:
            if limit.keep_out:
                closed |= hexes(game, limit.keep_out)
            if limit.keep_in:
                closed |= game.country.area - hexes(game, limit.keep_in)
    return closed


def pace(game: Gcacw, unit: Unit, led: bool = True) -> int:
    """The movement points of a middling march."""
    if unit.kind == "artillery":
        return 1
    row = game.charts.marches.allowances[unit.side][unit.kind]
    return (7 * row.dice + 1) // 2 + (row.led if led else row.alone)


def within(game: Gcacw, unit: Unit, points: int) -> dict[str, int]:
    """Where a march that has not begun could end, and at what cost."""
    enemy, terrain = enemy_of(unit.side), game.terrain
    held, zones = game.stacks(enemy), game.zones(enemy)
    free = not binding(game, unit) and not today(game).marching_by_night
    capital = game.country.capital if unit.side == CONFEDERATE else ()

    friends, table = game.stacks(unit.side), game.charts.movement

    def exits(place: str) -> Iterator[tuple[str, int]]:
        for other, (cost, route, _, _) in terrain.steps(place).items():
            if route and other in friends and game.value(*friends[other]) >= table.crowd * CV:
                close = game.board.terrain[other] in CLOSE
                cost += table.crowd_close if close else table.crowd_open
            if place == unit.place:
                cost = min(cost, points)
            elif cost >= points:
                continue
            if other in held or other in capital or (unit.demoralized and other in zones):
                continue
            if free or not bar_entry(game, unit, place, other, "march"):
                yield other, cost

    return cheapest(unit.place, exits, points, stops=zones).costs
