"""How many MP every hex is from somewhere. A whole map is slow to search, so fields are kept."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from cvgame.boards.search import cheapest
from cvgame.games.glory.position import FOOT, Ids
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.terrain import Terrain

FAR = 999
STORMING = 4
SKIRTING = 2
"""What a hex of the enemy's, and a hex beside one, are reckoned to add to a march."""


@lru_cache(maxsize=6)
def _approaches(terrain: Terrain, gait: int) -> dict[str, list[tuple[str, int]]]:
    """For each hex, the neighbours from which it can be entered, with the cost."""
    found: dict[str, list[tuple[str, int]]] = {place: [] for place in terrain.board.grid.cells}
    for place in found:
        for other, edge in terrain.edges(gait, place).items():
            found[other].append((place, edge.cost))
    return found


@lru_cache(maxsize=64)
def _field(terrain: Terrain, gait: int, ends: Ids, enemy: Ids) -> Mapping[str, int]:
    approaches = _approaches(terrain, gait)
    tolls = {other: SKIRTING for place in enemy for other in terrain.links(place)}
    tolls |= dict.fromkeys(enemy, STORMING)

    def exits(place: str) -> Iterable[tuple[str, int]]:
        if not place:
            return [(end, 0) for end in ends]
        if toll := tolls.get(place):
            return [(other, cost + toll) for other, cost in approaches[place]]
        return approaches[place]

    return cheapest("", exits).costs


def field(game: Glory, ends: Ids, gait: int = FOOT, enemy: Ids = ()) -> Mapping[str, int]:
    """To the nearest of `ends` by day, round or through the `enemy`'s hexes."""
    terrain = game.land.under(game.terrain.conditions._replace(night=False))
    return _field(terrain, gait, ends, enemy)
