"""How long an advance takes from each hex, when contact ends a move and a charge may fail."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from cvgame.engine.sides import Side, enemy_of
from cvgame.games.glory.battle import Battle
from cvgame.games.glory.opponent.fields import approaches, by_day, field_on
from cvgame.games.glory.opponent.fights import ground_modifier, odds_modifier, outcomes
from cvgame.games.glory.position import FOOT, Ids
from cvgame.games.glory.referee import Glory, ahead
from cvgame.games.glory.terrain import Terrain

MP = 3
BOUND = 4 * MP
"""One activation. Time is counted in thirds of an MP, since 7.2 makes 6 MP of 4."""
EXTENDED_MP = 2
STORMERS = 14
"""The strength with which a charge is reckoned to go in."""
DETOUR = 10
"""A way round leads at least so many MP back before it is given up."""
FORLORN = 3
"""A charge that wins on so few faces of the die will seldom be made."""
QUEUING = 2 * MP
"""What a hex adds to the way when another command is already fighting there."""


class Foe(NamedTuple):
    place: str
    facing: int
    strength: int
    works: int | None


class Obstacles(NamedTuple):
    foes: tuple[Foe, ...]
    friends: Ids


def obstacles(game: Glory, side: Side) -> Obstacles:
    """Those now acting are left out, so that one timetable serves for a whole activation."""
    works, activation = game.position.works, game.position.activation
    foes = tuple(
        Foe(
            at, stack[0].facing, sum(game.strength(u) for u in stack if u.is_brigade), works.get(at)
        )
        for at, stack in game.line(enemy_of(side)).items()
    )
    acting = set(activation.units if activation else ())
    friends = tuple(
        at
        for at, stack in game.line(side).items()
        if any(u.is_brigade and u.id not in acting for u in stack) and game.contacts(side, at)
    )
    return Obstacles(foes, friends)


def whole(time: int) -> int:
    """Rounded up to the end of an activation."""
    return -(-time // BOUND) * BOUND


def _storm(battle: Battle, terrain: Terrain, front: str, foe: Foe) -> int:
    """The time that a charge is likely to lose."""
    bonus = odds_modifier(battle, STORMERS, foe.strength or 1)
    bonus += ground_modifier(battle, terrain, front, foe.place, foe.works)
    if not ahead(foe.facing, battle.board.grid.direction(foe.place, front)):
        bonus += battle.charts.modifiers["flank"]
    counts = outcomes(battle, bonus)
    wins = counts["driven"] + counts["broken"]
    return 1 + BOUND * (11 - wins) // (wins + (3 if wins > FORLORN else 1))


@lru_cache(maxsize=32)
def _timetable(
    battle: Battle, terrain: Terrain, ends: Ids, blocks: Obstacles, most: int
) -> Mapping[str, float]:
    """Searched backwards, filling each activation from its end."""
    ways, grid = approaches(terrain, FOOT), battle.board.grid
    region = field_on(terrain, FOOT, ends, most)
    foes = {foe.place: foe for foe in blocks.foes if foe.place in region}
    near = frozenset[str]().union(*map(battle.land.near, foes))
    contact = {other for place in foes for other in terrain.links(place)}
    zone = {
        other
        for foe in blocks.foes
        for other in terrain.links(foe.place)
        if ahead(foe.facing, grid.direction(foe.place, other))
    }
    tolls = dict.fromkeys(blocks.friends, QUEUING)
    times: dict[str, float] = {}
    best = dict.fromkeys(ends, 0)
    queue = sorted((0, end, 0) for end in ends)
    while queue:
        total, place, time = heappop(queue)
        if place in times:
            continue
        lost = total - time
        # Only whole activations are gained, but what is left of one may be needed.
        times[place] = (lost + (time + whole(time)) / 2) / MP
        foe, zoned, room = foes.get(place), place in zone, BOUND - time % BOUND
        pace, toll = MP if place in near else EXTENDED_MP, tolls.get(place, 0) if time else 0
        for before, cost in ways[place]:
            if before in times or before not in region:
                continue
            if foe:
                then, toll = whole(time), _storm(battle, terrain, before, foe)
            elif zoned and before in zone:  # 5.4
                continue
            else:
                stopped = before in contact
                step = min(BOUND, (cost + stopped) * pace)
                then = time + step + (room if step > room else 0)
                if stopped:
                    then = whole(then)
            if (total := then + lost + toll) < best.get(before, total + 1):
                best[before] = total
                heappush(queue, (total, before, then))
    return times


def timetable(game: Glory, ends: Ids, blocks: Obstacles, away: int) -> Mapping[str, float]:
    """In MP, for a unit so far `away` by the open road."""
    most = (away // DETOUR + 2) * DETOUR
    return _timetable(game.battle, by_day(game), ends, blocks, most)
