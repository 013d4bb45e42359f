"""How many MP every hex is from somewhere. A whole map is slow to search, so fields are kept."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from cvgame.games.glory.position import FOOT, Ids
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.terrain import Terrain

FAR = 999


def by_day(game: Glory) -> Terrain:
    """Night passes, so it changes no plan."""
    terrain = game.terrain
    return game.land.under(terrain.conditions._replace(night=False)) if game.night else terrain


@lru_cache(maxsize=12)
def approaches(terrain: Terrain, gait: int) -> dict[str, list[tuple[str, int]]]:
    """For each hex, the neighbours from which it can be entered, with the cost."""
    found: dict[str, list[tuple[str, int]]] = {place: [] for place in terrain.board.grid.cells}
    for place in found:
        for other, edge in terrain.edges(gait, place).items():
            found[other].append((place, edge.cost))
    return found


@lru_cache(maxsize=12)
def _numbered(terrain: Terrain, gait: int) -> tuple[dict[str, int], list[list[tuple[int, int]]]]:
    ways = approaches(terrain, gait)
    numbers = {place: number for number, place in enumerate(ways)}
    return numbers, [[(numbers[at], cost) for at, cost in each] for each in ways.values()]


@lru_cache(maxsize=96)
def field_on(terrain: Terrain, gait: int, ends: Ids, budget: int) -> Mapping[str, int]:
    """Costs are small whole numbers, so buckets do it in a third of the time that a heap takes."""
    numbers, ways = _numbered(terrain, gait)
    costs = [budget + 1] * len(ways)
    buckets: defaultdict[int, list[int]] = defaultdict(list)
    for end in ends:
        costs[numbers[end]] = 0
        buckets[0].append(numbers[end])
    while buckets:
        cost = min(buckets)
        for number in buckets.pop(cost):
            if costs[number] == cost:
                for other, step in ways[number]:
                    if cost + step < costs[other]:
                        costs[other] = cost + step
                        buckets[cost + step].append(other)
    return {place: cost for place, cost in zip(numbers, costs, strict=True) if cost <= budget}


def field(game: Glory, ends: Ids, gait: int = FOOT, budget: int = FAR - 1) -> Mapping[str, int]:
    """To the nearest of `ends`, as if nobody stood in the way."""
    return field_on(by_day(game), gait, ends, budget)
