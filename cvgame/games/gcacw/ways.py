"""6.1, 6.2 and 6.4: where the marching unit can go, and at what cost."""

from collections.abc import Iterator, Mapping
from itertools import pairwise, starmap

from cvgame.boards.search import cheapest
from cvgame.boards.ways import CostedWays
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Path, Route
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, enemy_of
from cvgame.engine.words import Words, t
from cvgame.games.gcacw.hooks import Motion
from cvgame.games.gcacw.position import CV, Unit
from cvgame.games.gcacw.referee import Gcacw

CLOSE = ("woods", "mountain", "swamp")


def bar_capital(game: Gcacw, unit: Unit, place: str) -> Refusal | None:
    if unit.side == CONFEDERATE and place in game.country.capital:
        return Refusal("2.3", t("Confederates never enter or attack the defences of Washington."))
    return None


def bar_entry(game: Gcacw, unit: Unit, before: str, place: str, motion: Motion) -> Refusal | None:
    """What closes a hex to one unit, apart from terrain and the enemy."""
    return bar_capital(game, unit, place) or game.hooks.bar_step(game, unit, before, place, motion)


class Marches(CostedWays):
    def __init__(self, game: Gcacw, unit: Unit) -> None:
        self.game = game
        self.unit = unit
        self.march = game.march
        self.start = unit.place
        self.budget = self.march.points
        self.terrain = game.terrain
        self.enemies = game.stacks(enemy_of(unit.side))
        self.friends = game.stacks(unit.side)
        self.stops = game.zones(enemy_of(unit.side))
        self.halted = bool(self.march.hexes) and unit.place in self.stops
        """It has entered a zone of control that is still there."""

    def _bar(self, before: str, place: str) -> Refusal | None:
        return self._bar_by_enemy(before, place) or self._bar_by_rule(before, place)

    def _bar_by_rule(self, before: str, place: str) -> Refusal | None:
        return bar_entry(self.game, self.unit, before, place, "march")

    def _bar_by_enemy(self, before: str, place: str) -> Refusal | None:
        if place in self.enemies:
            return Refusal("6.1", t("The enemy holds that hex. Attack it from the next one."))
        if place in self.stops:
            if self.unit.demoralized:
                return Refusal("11.0", t("A demoralized unit cannot march into a zone of control."))
            if before in self.stops and self.march.attacked:
                return Refusal("6.2", t("Only a march’s first act may go from zone to zone."))
        return None

    def step_cost(self, before: str, place: str) -> int:
        passage, table = self.terrain.steps(before)[place], self.game.charts.movement
        if not passage.route or place not in self.friends:
            return passage.cost
        others = (u for u in self.game.troops(place, self.unit.side) if u.id != self.unit.id)
        if self.game.value(*others) < table.crowd * CV:  # 6.4
            return passage.cost
        close = self.game.board.terrain[place] in CLOSE
        return passage.cost + (table.crowd_close if close else table.crowd_open)

    def exits(self, place: str) -> Iterator[tuple[str, int]]:
        if self.halted:
            return
        fresh = place == self.start and not self.march.spent
        for other in self.terrain.steps(place):
            if self._bar(place, other) is None:
                cost = self.step_cost(place, other)
                yield other, min(cost, self.budget) if fresh else cost  # 6.1: one hex at least

    def _bar_halt(self, place: str) -> Refusal | None:
        return self.game.hooks.bar_halt(self.game, self.unit, place)

    @property
    def open(self) -> bool:
        near = [place for place, cost in self.exits(self.start) if cost <= self.budget]
        return bool(near) and (not all(map(self._bar_halt, near)) or bool(self.reach()))

    def reach(self, via: Path = ()) -> Mapping[str, Route]:
        routes = super().reach(via)
        return {place: route for place, route in routes.items() if not self._bar_halt(place)}

    def price(self, path: Path) -> Words:
        cost = super().price(path)
        if refusal := self._bar_halt(path[-1]):
            raise refusal
        if self.start in self.stops and path[0] in self.stops:
            if self.terrain.steps(self.start)[path[0]].route:
                return t("{cost}; zone to zone ends the march", cost=cost)
            if self.unit.disorganized:
                return t("{cost}; zone to zone loses 1 manpower and ends the march", cost=cost)
            return t("{cost}; zone to zone disorganizes and ends the march", cost=cost)
        if self.step_cost(self.start, path[0]) > self.budget:
            return t("one hex, which ends the march")
        return cost

    def why_not(self, place: str, via: Path = ()) -> Refusal:
        here = via[-1] if via else self.start
        if place in self.game.board.grid.around[here]:
            refusal = self.terrain.obstacle(here, place) or self._bar(here, place)
            if refusal:
                return refusal
        if place in super().reach(via) and (refusal := self._bar_halt(place)):
            return refusal
        return super().why_not(place, via)

    def sample(self, generator: Generator) -> Path:
        """Every other move makes for the enemy, or random play would seldom see a battle."""
        enemy, routes = self.game.nearest_enemy(self.unit.side, self.start), self.reach()
        if enemy is None or generator.below(2):
            return generator.choice(list(routes.values())).path
        distance = self.game.board.grid.distance
        return routes[min(routes, key=lambda place: distance(place, enemy))].path

    def figure(self, cost: int) -> str:
        return str(cost)

    def spending(self, cost: int) -> Words:
        return t("{cost} of {left} MP", cost=cost, left=self.budget)

    def too_far(self, place: str, cost: int) -> Refusal:
        label = self.game.label(place)
        reason = t(
            "Reaching {place} takes {cost} MP; {left} left.",
            place=label,
            cost=cost,
            left=self.budget,
        )
        return Refusal("6.2", reason)

    def stopped(self, place: str) -> Refusal:
        label = self.game.label(place)
        return Refusal(
            "6.2", t("An enemy zone of control stops the march at {place}.", place=label)
        )

    def no_way(self, place: str, before: str | None) -> Refusal:
        if place not in self.game.country.area:
            return Refusal("6.1", t("That is outside the playing area."))
        if before is None and place == self.start:
            return Refusal("6.1", t("The unit is there already."))
        if before is not None and place not in self.game.board.grid.around[before]:
            return Refusal("6.1", t("A march goes from one hex to the next."))
        sides = [before] if before else self.game.country.neighbours(place)
        bars = [self._bar(each, place) or self.terrain.obstacle(each, place) for each in sides]
        if bars and all(bars) and bars[0]:
            return bars[0]
        rule = None if before or self.halted else self._rule_in_the_way(place)
        return rule or Refusal("6.2", t("The terrain or the enemy bars every way there."))

    def _rule_in_the_way(self, place: str) -> Refusal | None:
        """The first special rule that closes a way which the terrain and the enemy leave open."""

        def exits(here: str) -> Iterator[tuple[str, int]]:
            for other, passage in self.terrain.steps(here).items():
                if self._bar_by_enemy(here, other) is None:
                    yield other, passage.cost

        found = cheapest(self.start, exits, stops=self.stops, goal=place)
        path = (self.start, *found.path(place)) if place in found.costs else ()
        return next(filter(None, starmap(self._bar_by_rule, pairwise(path))), None)
