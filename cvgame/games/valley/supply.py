"""7.1, 9.0 and 10.2: lines of communication, the range of supply, and the wagons' upkeep."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from heapq import heappop, heappush
from typing import TypeAlias

from cvgame.boards.search import cheapest, spread, way_back
from cvgame.engine.chance import Reading
from cvgame.engine.events import Throw
from cvgame.engine.sides import CONFEDERATE, SIDES, UNION, Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.valley.position import MP, Ids, Unit
from cvgame.games.valley.referee import Valley
from cvgame.games.valley.terrain import COLUMNS, Terrain

OFF_ROAD_HEXES = 4
REFILL_HEXES = 4
RANGES = {"wagon": 2 * MP, "depot": 4 * MP}

_Exits: TypeAlias = Callable[[str], list[str]]


@lru_cache(maxsize=64)
def _roads(terrain: Terrain, side: Side, cuts: Ids) -> _Exits:
    northern = terrain.railroads[UNION] if side == CONFEDERATE else {}

    @cache
    def exits(place: str) -> list[str]:
        return [
            other
            for other, rails in terrain.around(place).roads
            if not rails or not (place in cuts or other in cuts or other in northern.get(place, ()))
        ]

    return exits


def road_exits(game: Valley, side: Side) -> _Exits:
    return _roads(game.terrain, side, game.position.cuts)


def road_net(game: Valley, side: Side, hexes: int | None = None) -> dict[str, int]:
    """The hexes that unbroken roads and railroads join to a working depot."""
    enemies = game.stacks(enemy_of(side))
    return spread(game.roster(side).depots, road_exits(game, side), hexes, stops=enemies)


@lru_cache(maxsize=64)
def _open_net(intact: Terrain, side: Side, depots: Ids) -> tuple[dict[str, int], dict[str, str]]:
    """The net as it would be with no enemy and no damage, and each hex's next on the way home."""
    exits = _roads(intact, side, ())
    far = spread(depots, exits)
    return far, {other: place for place in reversed(far) for other in exits(place)}


@lru_cache(maxsize=64)
def _proven(exits: _Exits, depots: Ids) -> dict[str, set[str]]:
    """For hexes that had communications, the others through which those were traced."""
    return {}


def has_communications(game: Valley, side: Side, place: str) -> bool:
    """Whether it has a `junction` with the `road_net`, found without tracing the whole net."""
    exits, enemies = road_exits(game, side), game.stacks(enemy_of(side)).keys()
    depots = game.roster(side).depots
    proven = _proven(exits, depots)
    if place in proven and enemies.isdisjoint(proven[place]):
        return True
    far, homeward = _open_net(game.campaign.terrain, side, depots)
    shut = enemies - {place}

    def leads_home(starts: Iterable[str]) -> bool:
        """Straight home if it can; else by the turning that is nearest to a depot."""
        queue = sorted([(far[at], at) for at in starts if at in far])
        while queue:
            here, passed = heappop(queue)[1], []
            while far[here] and here not in shut:
                shut.add(here)
                passed.append(here)
                if (onward := homeward[here]) in exits(here):
                    here = onward
            if not far[here]:
                proven[place] = shut.union(starts) - enemies
                return True
            for here in passed:
                for other in exits(here):
                    if other not in shut or not far[other]:
                        heappush(queue, (far[other], other))
        return False

    if not far:
        return False
    # A road is seldom far, so the country is searched in two goes.
    return leads_home([place]) or any(
        leads_home(_across_country(game, side, place, hexes)) for hexes in (1, OFF_ROAD_HEXES)
    )


def _across_country(game: Valley, side: Side, place: str, hexes: int) -> dict[str, int]:
    return spread([place], game.terrain.dry, hexes + 1, stops=game.stacks(enemy_of(side)))


def junction(game: Valley, side: Side, place: str, net: dict[str, int]) -> tuple[str, ...]:
    """7.1: the way, of at most four hexes across country, to a road or railroad of the net."""
    if place in net:
        return (place,)
    enemies = game.stacks(enemy_of(side))
    near = _across_country(game, side, place, OFF_ROAD_HEXES)
    head = next((at for at in near if at in net and (at not in enemies or net[at] == 0)), None)
    return way_back(near, head, game.terrain.dry, enemies)[::-1] if head else ()


def sources_in_range(game: Valley, side: Side, place: str) -> list[Unit]:
    """10.2: traced at infantry's costs, and not through the enemy."""
    distance = game.board.grid.distance  # A hex costs half a point at the least.
    near = [u for u in game.roster(side).sources if distance(place, u.place) <= RANGES[u.kind]]
    most = max([RANGES[unit.kind] for unit in near if unit.place != place], default=0)
    ground = game.terrain.ground((side, (COLUMNS["infantry"],)))
    costs = cheapest(place, ground.__getitem__, most, stops=game.stacks(enemy_of(side))).costs
    return [unit for unit in near if unit.place in costs and costs[unit.place] <= RANGES[unit.kind]]


@stored("valley.tend-wagons")
class TendWagons(Step[Valley]):
    """The end of the Combat Phase. A wagon emptied now must wait a whole turn to refill."""

    def run(self, game: Valley) -> Steps:
        for side in SIDES:
            resting = [unit for unit in game.army(side) if unit.depleted and not unit.moved]
            near_depot = road_net(game, side, REFILL_HEXES) if resting else {}
            for wagon in resting:
                if wagon.place in near_depot:  # 9.2
                    game.update([wagon], depleted=False)
                    text = t("{name} is refilled.", name=wagon.name)
                    game.log("supply", "9.2", text, side, places=(wagon.place,))
        used = game.position.wagons_used
        game.set(wagons_used={})
        return tuple(Depletion(wagon, pitched) for wagon, pitched in used.items())


@stored("valley.depletion")
class Depletion(Rolling[Valley, bool]):
    wagon: str
    pitched: bool

    @property
    def empties_on(self) -> int:
        return 5 if self.pitched else 6  # 10.2

    def dice(self, game: Valley) -> Dice | None:
        wagon = game.position.units.get(self.wagon)
        if wagon is None:
            return None
        label = t("Depletion of {name} (on {n} or more)", name=wagon.name, n=self.empties_on)
        return Dice(wagon.side, label, "10.2", focus=(wagon.place,))

    def read(self, game: Valley, throw: Throw) -> Reading[bool]:
        depleted = throw.total >= self.empties_on
        return Reading(depleted, t("depleted") if depleted else t("still full"))

    def apply(self, game: Valley, effect: bool) -> Steps:
        game.update(game.find([self.wagon]), depleted=effect)
        return ()
