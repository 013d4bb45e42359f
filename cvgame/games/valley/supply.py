"""7.1, 9.0 and 10.2: lines of communication, the range of supply, and the wagons' upkeep."""

from collections.abc import Callable, Iterator

from cvgame.boards.search import cheapest, spread, way_back
from cvgame.engine.chance import Reading
from cvgame.engine.events import Throw
from cvgame.engine.sides import CONFEDERATE, SIDES, UNION, Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.valley.position import MP, Unit
from cvgame.games.valley.referee import Valley
from cvgame.games.valley.terrain import COLUMNS

OFF_ROAD_HEXES = 4
REFILL_HEXES = 4
RANGES = {"wagon": 2 * MP, "depot": 4 * MP}


def road_exits(game: Valley, side: Side) -> Callable[[str], Iterator[str]]:
    terrain, cuts = game.terrain, game.position.cuts
    northern = terrain.railroads[UNION] if side == CONFEDERATE else {}

    def exits(place: str) -> Iterator[str]:
        for other, rails in terrain.roads(place):
            if not rails or not (
                place in cuts or other in cuts or other in northern.get(place, ())
            ):
                yield other

    return exits


def road_net(game: Valley, side: Side, hexes: int | None = None) -> dict[str, int]:
    """The hexes that unbroken roads and railroads join to a working depot."""
    depots = [unit.place for unit in game.army(side) if unit.kind == "depot" and unit.is_source]
    return spread(depots, road_exits(game, side), hexes, stops=game.stacks(enemy_of(side)))


def has_communications(game: Valley, side: Side, place: str) -> bool:
    return bool(junction(game, side, place, road_net(game, side)))


def junction(game: Valley, side: Side, place: str, net: dict[str, int]) -> tuple[str, ...]:
    """7.1: the way, of at most four hexes across country, to a road or railroad of the net."""
    if place in net:
        return (place,)
    enemies, terrain = game.stacks(enemy_of(side)), game.terrain

    def exits(here: str) -> Iterator[str]:
        return (at for at in game.board.grid.neighbours(here) if not terrain.unbridged(here, at))

    near = spread([place], exits, OFF_ROAD_HEXES + 1, stops=enemies)
    head = next((at for at in near if at in net and (at not in enemies or net[at] == 0)), None)
    return way_back(near, head, exits, enemies)[::-1] if head else ()


def sources_in_range(game: Valley, side: Side, place: str) -> list[Unit]:
    """10.2: traced at infantry's costs, and not through the enemy."""
    terrain, gait = game.terrain, (side, (COLUMNS["infantry"],))
    costs = cheapest(
        place,
        lambda here: terrain.steps(gait, here).items(),
        max(RANGES.values()),
        stops=game.stacks(enemy_of(side)),
    ).costs
    return [
        unit
        for unit in game.army(side)
        if unit.is_source and unit.place in costs and costs[unit.place] <= RANGES[unit.kind]
    ]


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
