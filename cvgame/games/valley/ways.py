"""8.0 to 8.7: where a group can march or ride, and at what cost."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import isqrt

from cvgame.boards.search import Reach, Tolls, cheapest
from cvgame.boards.ways import CostedWays
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Path
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import enemy_of
from cvgame.engine.words import Words, halves, t, tn
from cvgame.games.valley.activation import points_left
from cvgame.games.valley.position import MP, Unit
from cvgame.games.valley.referee import Valley, ids, strength
from cvgame.games.valley.terrain import COLUMNS, Gait
from cvgame.games.valley.zones import guarded, zone_costs

RAIL_HEXES = 14


def gait_of(units: Sequence[Unit]) -> Gait:
    if len(units) == 1:
        return units[0].side, (COLUMNS[units[0].kind],)
    return units[0].side, tuple(sorted({COLUMNS[unit.kind] for unit in units}))


class _GroupWays(CostedWays):
    def __init__(self, game: Valley, units: Sequence[Unit]) -> None:
        self.game = game
        self.units = units
        self.side = units[0].side
        self.start = units[0].place
        self.terrain = game.terrain
        self.foe = game.roster(enemy_of(self.side))
        self.enemies = self.foe.stacks

    def stopped(self, place: str) -> Refusal:
        reason = t("The move ends at the enemy in {place}.", place=self.game.label(place))
        return Refusal("8.3", reason)

    def search(self, budget: int | None, goal: str | None = None) -> Reach:
        return cheapest(self.start, self.exits, budget, stops=self.stops, goal=goal)

    def sample(self, generator: Generator) -> Path:
        """One move in three makes for the enemy, or random play would seldom see a battle."""
        enemy = None if generator.below(3) else self.game.nearest_enemy(self.side, self.start)
        return self._make_for(enemy) if enemy else self._wander(generator)

    def _onward(self, places: list[str], spent: int) -> dict[str, int]:
        """The steps by which a walk can go on without coming back."""
        if spent and places[-1] in self.stops:
            return {}
        left, steps = self.budget - spent, self.exits(places[-1])
        return {other: cost for other, cost in steps if cost <= left and other not in places}

    def _wander(self, generator: Generator) -> Path:
        """Any legal path can come up; the likeliest are long, and keep on along the roads."""
        around, places, spent = self.game.board.grid.around, [self.start], 0
        enough, passed = 1 + isqrt(generator.below(self.budget**2)), set[str | None]()
        while spent < enough and (steps := self._onward(places, spent)):
            weights = [1 if other in passed else 1 + 9999 // n**3 for other, n in steps.items()]
            passed.update(around[places[-1]])
            places.append(generator.weighted(list(steps), weights))
            spent += steps[places[-1]]
        return tuple(places[1:])

    def _make_for(self, enemy: str) -> Path:
        distance, places, spent = self.game.board.grid.distance, [self.start], 0
        while steps := self._onward(places, spent):
            prices = [(cost + 2 * MP * distance(at, enemy), at) for at, cost in steps.items()]
            places.append(enemy if enemy in steps else min(prices)[1])
            spent += steps[places[-1]]
        return tuple(places[1:])


class Marches(_GroupWays):
    def __init__(self, game: Valley, units: Sequence[Unit]) -> None:
        super().__init__(game, units)
        self.budget = points_left(game, units)
        self.gait = gait_of(units)
        self.reaction = game.activation.reaction
        self.stops = self.foe.held
        self._contested = guarded(game.campaign, self.foe)
        self._screened: dict[str, dict[str, int]] = {}

    @cached_property
    def _friends(self) -> set[str]:
        going, units = ids(self.units), self.game.position.units.values()
        return {unit.place for unit in units if unit.side == self.side and unit.id not in going}

    @cached_property
    def _zones(self) -> dict[str, int]:
        return zone_costs(self.game, enemy_of(self.side), self._friends)

    def _zones_from(self, place: str) -> dict[str, int]:
        """8.4: the group itself screens the hexes behind it, wherever on its path it stands."""
        if place not in self._zones:
            return self._zones
        if place not in self._screened:
            friends = self._friends | {place}
            self._screened[place] = zone_costs(self.game, enemy_of(self.side), friends)
        return self._screened[place]

    def _closed(self, place: str) -> bool:
        """Whether the enemy there keeps the group out."""
        return self.reaction or not (strength(self.units) or self.game.holds(self.side, place))

    def step(self, here: str, there: str) -> int | None:
        cost = self.terrain.steps(self.gait, here).get(there)
        return None if cost is None else self._dearer(here, there, cost)

    def _dearer(self, here: str, there: str, cost: int) -> int | None:
        """The ground's cost, with what the enemy adds."""
        if here in self.stops:  # 8.3
            cost += MP
        if there not in self._contested:
            return cost
        if there in self.enemies and self._closed(there):
            return None
        zone = self._zones_from(here).get(there, 0) if there in self._zones else 0  # 8.4
        return cost + MP * (there in self.stops) + zone

    def exits(self, place: str) -> Iterable[tuple[str, int]]:
        steps, contested = self.terrain.steps(self.gait, place), self._contested
        if place not in contested and contested.isdisjoint(steps):
            return steps.items()
        return [
            (other, whole)
            for other, cost in steps.items()
            if (whole := self._dearer(place, other, cost)) is not None
        ]

    def search(self, budget: int | None, goal: str | None = None) -> Reach:
        ground, tolls = self.terrain.ground(self.gait), Tolls(self._contested, self.step)
        return cheapest(
            self.start, ground.__getitem__, budget, stops=self.stops, goal=goal, tolls=tolls
        )

    @property
    def open(self) -> bool:
        steps, budget = self.terrain.steps(self.gait, self.start), self.budget
        for other, cost in steps.items():
            if (
                cost <= budget
                and (whole := self._dearer(self.start, other, cost))
                and whole <= budget
            ):
                return True
        return False

    def figure(self, cost: int) -> str:
        return halves(cost)

    def spending(self, cost: int) -> Words:
        return t("{cost} of {left} MP", cost=halves(cost), left=halves(self.budget))

    def too_far(self, place: str, cost: int) -> Refusal:
        reason = t(
            "Reaching {place} takes {cost} MP; {left} left.",
            place=self.game.label(place),
            cost=halves(cost),
            left=halves(self.budget),
        )
        return Refusal("8.2", reason)

    def no_way(self, place: str, before: str | None) -> Refusal:
        grid = self.game.board.grid
        if place not in grid.cells:
            return Refusal("8.0", t("That is off the map."))
        if place in self.enemies and self._closed(place):
            if self.reaction:
                return Refusal("6.21", t("A reaction cannot enter an enemy’s hex."))
            return Refusal("8.3", t("Only strength points can enter an enemy’s hex."))
        if before is not None and place not in grid.around[before]:
            return Refusal("8.0", t("A move goes from one hex to the next."))
        if before is None and place == self.start:
            return Refusal("8.0", t("They are there already."))
        if COLUMNS["wagon"] in self.gait[1]:
            reason = t("Wagons and depots need a bridge over a river and a road up a mountain.")
            return Refusal("8.2", reason)
        return Refusal("8.3", t("The enemy bars every way there."))


class Rails(_GroupWays):
    """8.7: costs are hexes of the side's own line."""

    def __init__(self, game: Valley, units: Sequence[Unit]) -> None:
        super().__init__(game, units)
        self.budget = RAIL_HEXES - max(unit.railed for unit in units)
        self.line = self.terrain.railroads[self.side]

    def exits(self, place: str) -> Iterator[tuple[str, int]]:
        cuts = self.game.position.cuts
        for other in self.line.get(place, ()) if place not in cuts else ():
            if not (other in cuts or other in self.enemies or self.terrain.unbridged(place, other)):
                yield other, 1

    def figure(self, cost: int) -> str:
        return str(cost)

    def spending(self, cost: int) -> Words:
        return t("{cost} of {left} hexes by rail", cost=cost, left=self.budget)

    def too_far(self, place: str, cost: int) -> Refusal:
        reason = tn(
            "The train can go only {n} more hex this turn.",
            "The train can go only {n} more hexes this turn.",
            self.budget,
        )
        return Refusal("8.7", reason)

    def no_way(self, place: str, before: str | None) -> Refusal:
        if place not in self.line:
            name = self.game.charts.railroads[self.side]
            return Refusal("8.7", t("A train keeps to the {name}. Detrain to march.", name=name))
        return Refusal("8.7", t("A train cannot pass cut rails, a burnt bridge or the enemy."))


def ways_of(game: Valley, units: Sequence[Unit]) -> Marches | Rails:
    return Rails(game, units) if units[0].entrained else Marches(game, units)
