"""One side's reading of the map: forces, distances and supply."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from cvgame.boards.search import cheapest
from cvgame.engine.sides import Side, enemy_of
from cvgame.games.valley.activation import CAVALRY_BONUS, TOP_SPEEDS
from cvgame.games.valley.battle import uphill_or_over_water
from cvgame.games.valley.campaign import Campaign
from cvgame.games.valley.command import DEPOT_COLUMN, WAGON_COLUMN
from cvgame.games.valley.components import HALTING_ROLL
from cvgame.games.valley.position import MP, Unit
from cvgame.games.valley.reckoning import FACES
from cvgame.games.valley.referee import Valley, strength
from cvgame.games.valley.terrain import COLUMNS, Gait, Terrain

FAR = 999


@lru_cache(maxsize=512)
def costs_from(
    terrain: Terrain, gait: Gait, place: str, budget: int | None = None
) -> dict[str, int]:
    """Ignores the enemy; and serves for the way back too, though slopes cost more going up."""
    return cheapest(place, lambda here: terrain.steps(gait, here).items(), budget).costs


@lru_cache(maxsize=256)
def _strides(campaign: Campaign, column: int, bonus: int, most: int) -> tuple[float, ...]:
    """For each cost from 0, the chance that a Command roll pays it."""
    table = campaign.charts.command
    rolled = (
        table.rows[table.row(column, a + b)].points
        for a, b in product(FACES, FACES)
        if a + b < HALTING_ROLL
    )
    points = [MP * min(each + bonus, most) for each in rolled if each] or [MP]
    return tuple(sum(each >= cost for each in points) / 36 for cost in range(max(points) + 1))


class Troop:
    """Units that stand and march together, senior first; or that would, at another `place`."""

    def __init__(self, game: Valley, units: Sequence[Unit], place: str = "") -> None:
        first, kinds = units[0], [unit.kind for unit in units if unit.mobile]
        self.units = units
        self.side = first.side
        self.place = place or first.place
        self.strength = strength(units)
        self.ratings = game.ratings(first)
        self.has_wagon = any(unit.kind == "wagon" and unit.is_source for unit in units)
        self.shaken = any(unit.demoralised and unit.strength for unit in units)
        self.mounted = all(kind == "cavalry" for kind in kinds)
        self.free = bool(kinds) and not (first.fixed or first.withdrawing)
        """It can be sent somewhere."""
        self.done = bool(place) or first.rolled or first.side in game.position.halted
        """It moves no more this turn."""
        self.moved = self.place != first.place or first.moved
        self.hampered = first.moved and uphill_or_over_water(game, first.came_from, first.place)
        staying = any(unit.place == self.place for unit in units)
        self.entrenched = staying and game.entrenched(self.place, self.side)
        slowest = min((TOP_SPEEDS.get(kind, FAR) for kind in kinds), default=FAR)
        if first.is_commander:
            column = self.ratings.command - 1
        else:
            column = DEPOT_COLUMN if "depot" in kinds else WAGON_COLUMN
        self.strides = _strides(game.campaign, column, CAVALRY_BONUS * self.mounted, slowest)
        self.pace = sum(self.strides[1:])
        """What it can expect to march in a turn."""
        self.dash = sum(_strides(game.campaign, column, CAVALRY_BONUS * self.mounted, FAR)[1:])
        """The same, without wagons."""
        # Few gaits, so that few maps of costs are needed.
        self.gait: Gait = (self.side, (COLUMNS["infantry" if slowest == FAR else "wagon"],))

    def reaches(self, cost: int) -> float:
        return self.strides[cost] if cost < len(self.strides) else 0.0


class Situation:
    def __init__(self, game: Valley, side: Side) -> None:
        self.game = game
        self.side = side
        self.terrain = game.terrain
        self.turns_left = game.campaign.turns - game.position.turn + 1
        self.enemies = {
            place: Troop(game, stack)
            for place, stack in game.stacks(enemy_of(side)).items()
            if strength(stack)
        }

    def field(self, troop: Troop, place: str) -> dict[str, int]:
        return costs_from(self.terrain, troop.gait, place)

    def cost(self, troop: Troop, start: str, goal: str) -> int:
        """The map of costs is rooted at whichever end stays put while a move is weighed."""
        if troop.side != self.side and start == troop.place:
            start, goal = goal, start
        return costs_from(self.terrain, troop.gait, goal).get(start, FAR)

    def turns(self, troop: Troop, goal: str) -> float:
        return self.cost(troop, troop.place, goal) / troop.pace
