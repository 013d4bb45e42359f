"""5.4, 6.3 and 7.1 to 7.5: where a unit can move, and at what cost."""

from collections.abc import Callable, Container, Iterator, Mapping
from functools import cached_property, partial
from typing import NamedTuple

from cvgame.boards.hexboard import hexes_of, hexside
from cvgame.boards.search import Onward, Reach, Tolls, cheapest
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Path, Route, Ways
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import enemy_of
from cvgame.engine.words import Text, Words, t
from cvgame.games.glory.arrivals import entries
from cvgame.games.glory.battle import HOOKER
from cvgame.games.glory.names import called
from cvgame.games.glory.position import Unit
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.restraint import restraint
from cvgame.games.glory.stacking import crowded, no_room
from cvgame.games.glory.terrain import BARRIERS, Edge

OFF_MAP = ""
EXTENSION = 2
STRATEGIC_FACTOR = 4
INJURED_ALLOWANCE = 4
AT_THE_FORD = 2
"""A pontoon within this many hexes of a ford serves an order to cross there."""


class Bar(NamedTuple):
    rule: str
    reason: Text


_ENEMY = Bar("7.1", t("The enemy holds that hex."))
_ENTRY = Bar("B17", t("The enemy’s entry hexes are closed."))
_ZONES = Bar("5.4", t("A unit cannot step from one enemy zone of control into another."))
_ADRIFT = Bar("4.3", t("A unit out of command cannot move next to the enemy."))
_TIMID = Bar("5.4", t("Guns and disordered units meet the enemy only by joining steady troops."))
_ESCORT = Bar("4.5", t("A leader enters an enemy zone of control only where his troops stand."))
_COLUMN = Bar("B10", t("Nobody shares a hex with a unit in strategic movement."))
_ROADS = Bar("B10", t("Strategic movement keeps to pikes, streets and roads."))
_TOO_NEAR = Bar("B10", t("Strategic movement keeps more than three hexes from the enemy."))
_PARTIAL = Bar("B18", t("Until Sedgwick is active, his troops keep to their own ground."))
_ERRAND = Bar("B18", t("These troops must first march by the north bank to the ford ordered."))
_STOP = Bar("5.4", t("A unit stops when it comes into contact with the enemy."))
_WATER = Bar("7.4", t("A river or canal is crossed only by a bridge, a pontoon or an open ford."))
_GROUND = Bar("7.4", t("This unit cannot cross that ground without a road."))
_APART = Bar("7.1", t("A move goes from one hex to the next."))
_THERE = Bar("7.1", t("It is there already."))


class Lookout(NamedTuple):
    """What a hex holds for one mover."""

    bar: Bar | None = None
    contact: bool = False
    zone: bool = False
    crowding: int = 0
    infantry: bool = False
    works: bool = False


_EMPTY = Lookout()


def allowance(game: Glory, unit: Unit) -> int:
    position = game.position
    if unit.id == HOOKER and position.hooker_out >= position.turn:
        return INJURED_ALLOWANCE
    points = game.charts.allowances["infantry" if unit.dismounted else unit.arm]
    return points * STRATEGIC_FACTOR if unit.strategic else points


def towards_the_enemy(
    game: Glory, unit: Unit, routes: Mapping[str, Route], generator: Generator
) -> Path:
    """Two moves in three close with the enemy, or random play would seldom see a charge."""
    places = list(routes)
    enemy = game.nearest_enemy(unit.side, unit.place or places[0])
    if enemy is None or not generator.below(3):
        return routes[generator.choice(places)].path
    return routes[min(places, key=lambda place: game.grid.distance(place, enemy))].path


class Moves(Ways):
    """A reinforcement's path begins with its entry hex."""

    def __init__(self, game: Glory, unit: Unit) -> None:
        self.game = game
        self.unit = unit
        self.start = unit.place
        self.terrain = game.terrain
        self.spent = game.activation.spent.get(unit.id, 0)
        self.budget = allowance(game, unit) - self.spent
        self._gait = unit.gait
        self._adrift = unit.id in game.activation.adrift
        self._restraint = restraint(game, unit)
        self._friends = game.stacks(unit.side)
        self._enemy = game.dispositions[enemy_of(unit.side)]
        self._seen: dict[str, Lookout] = {OFF_MAP: _EMPTY}

    @cached_property
    def entries(self) -> dict[str, Edge]:
        found, queues = {}, self.game.position.entered
        for place in entries(self.game, self.unit):
            if (cost := self.terrain.entry_cost(self._gait, place)) is not None:
                cost += 0 if self.unit.arm == "leader" else queues.get(place, 0)  # 7.5
                found[place] = Edge(place, cost, cost, True)
        return found

    @cached_property
    def extends(self) -> bool:
        """7.2: whether it has extended movement, so long as it keeps away from the enemy."""
        unit = self.unit
        slow = unit.disordered or unit.strategic or self._adrift or self.game.night
        return unit.fights and not slow and self.start not in self._near

    @property
    def _near(self) -> set[str]:
        return self._enemy.near

    def _edges(self, place: str) -> dict[str, Edge]:
        return self.terrain.edges(self._gait, place) if place else self.entries

    def look(self, place: str) -> Lookout:
        if (seen := self._seen.get(place)) is None:
            seen = self._seen[place] = self._survey(place)
        return seen

    def _survey(self, place: str) -> Lookout:
        game, unit = self.game, self.unit
        works = place in game.position.works or place in game.land.dug
        contact = place in self._enemy.around and bool(game.contacts(unit.side, place))
        zone = contact and game.in_enemy_zone(unit.side, place)
        stack = self._friends.get(place)
        friends = [f for f in stack if f.arm != "leader" and f is not unit] if stack else []
        bar = self._bar(place, friends, contact, zone)
        if unit.arm == "leader":
            return Lookout(bar, works=works)
        if not friends:
            return Lookout(bar, contact, zone, works=works) if bar or contact or works else _EMPTY
        own = game.troops[unit.id].brigade
        strangers = [f for f in friends if f.is_brigade and game.troops[f.id].brigade != own]
        crowding = bool(strangers) + any(each.disordered for each in strangers)  # 6.3
        return Lookout(bar, contact, zone, crowding, any(each.on_foot for each in friends), works)

    def _bar(self, place: str, friends: list[Unit], contact: bool, zone: bool) -> Bar | None:
        game, unit = self.game, self.unit
        if place in self._enemy.counters and (
            not unit.fights or game.at(place, enemy_of(unit.side))
        ):
            return _ENEMY
        if game.closed_entry(unit.side, place):
            return _ENTRY
        if unit.strategic and game.near_enemy(unit.side, place):
            return _TOO_NEAR
        if self._restraint == "partial":
            drawn_in = contact and not game.contacts(unit.side, self.start)
            if drawn_in or place not in game.battle.sedgwicks_ground:
                return _PARTIAL
        if unit.arm == "leader":
            return _ESCORT if zone and not any(each.fights for each in friends) else None
        for friend in friends:
            if unit.strategic or friend.strategic:
                same = game.troops[friend.id].brigade == game.troops[unit.id].brigade
                if not (same and unit.is_battery and unit.strategic == friend.strategic):
                    return _COLUMN
        if not contact:
            return None
        if self._adrift or self._restraint == "errand":
            return _ADRIFT if self._adrift else _ERRAND
        steady = any(each.is_brigade and not each.disordered for each in friends)
        return None if steady or (unit.is_brigade and not unit.disordered) else _TIMID

    def _strays(self, here: str, there: str) -> bool:
        """B18: whether a step leaves the way to the ford that was ordered."""
        game, north = self.game, self.game.land.north
        if there in north or not here:
            return False
        if here not in north:
            return there not in game.battle.bridgeheads and there in game.board.sheets.get("F", ())
        ford = game.battle.side_named(game.position.orders[self.unit.errand].ford)
        if ford is None or self.terrain.crossing(here, there) != "pontoon":
            return hexside(here, there) != ford
        return all(game.grid.distance(here, end) > AT_THE_FORD for end in hexes_of(ford))

    def _step(self, here: str, edge: Edge) -> int | Bar:
        game, unit, there = self.game, self.unit, edge.place
        before = self._seen.get(here) or self.look(here)
        after = self._seen.get(there) or self.look(there)
        if after.bar:
            return after.bar
        if before.zone and after.zone:
            return _ZONES
        if unit.strategic and not edge.by_road:
            return _ROADS
        if unit.errand and self._strays(here, there):
            return _ERRAND
        cost = edge.cost
        if after.infantry and edge.off_route is not None:  # 6.3
            cost = edge.off_route
        if not unit.is_battery:
            cost += after.crowding
        elif here != self.start:  # Guns pay only if they go on.
            cost += before.crowding
        dug = before.works or after.works
        if dug and here and (game.protected(here, there) or game.protected(there, here)):
            cost += self.terrain.cost("works", self._gait) or 0
        return cost + before.contact  # 5.4

    def _notable(self) -> Container[str]:
        """The hexes where more than the ground may count."""
        game, unit = self.game, self.unit
        if unit.errand or self._restraint == "partial":
            return game.grid.cells
        fixed = game.land.dug, game.battle.entries, self._near if unit.strategic else ()
        return self._enemy.around.union(self._friends, game.position.works, *fixed)

    def _search(self, first: str) -> Callable[..., Reach]:
        """`cheapest` from a hex, still to be given its budget."""
        steps = self.terrain.steps(self._gait, self.unit.strategic)

        def exits(here: str) -> Onward:
            return steps[here] if here else [edge[:2] for edge in self.entries.values()]

        def price(here: str, there: str) -> int | None:
            if here != first and self.look(here).contact:
                return None
            cost = self._step(here, self._edges(here)[there])
            return cost if isinstance(cost, int) else None

        tolls = Tolls(self._notable(), price)
        return partial(cheapest, first, steps.__getitem__ if first else exits, tolls=tolls)

    def _walk(self, path: Path) -> int:
        """The cost of a path whose every step is legal."""
        here, total = self.start, 0
        for index, there in enumerate(path):
            if index and self.look(here).contact:
                raise Refusal(*_STOP)
            edge = self._edges(here).get(there)
            cost = self._step(here, edge) if edge else self._no_edge(here, there)
            if not isinstance(cost, int):
                raise Refusal(*cost)
            here, total = there, total + cost
        return total

    def _no_edge(self, here: str, there: str) -> Bar:
        if not here:
            return Bar("7.5", t("It must enter at {places}.", places=tuple(self.entries)))
        if there not in self.game.grid.around[here]:
            return _APART
        return _WATER if self.game.board.features(here, there) & BARRIERS else _GROUND

    def _limit(self, path: Path) -> int:
        far = self.extends and self._near.isdisjoint(path)
        return self.budget + EXTENSION * far

    def _always_allowed(self, place: str) -> bool:
        """7.1: one hex for the whole allowance, but not for those queuing to enter."""
        return not self.spent and bool(self.start or not self.game.position.entered.get(place))

    def _no_stop(self, place: str) -> Refusal | None:
        if place == self.start:
            return Refusal(*_THERE)
        return no_room(self.game, self.unit, place) if place in self._friends else None

    def left_after(self, path: Path) -> int:
        return max(0, self._limit(path) - self._walk(path))

    def price(self, path: Path) -> Words:
        cost, limit = self._walk(path), self._limit(path)
        if refusal := self._no_stop(path[-1]):
            raise refusal
        if cost > limit:
            if len(path) == 1 and self._always_allowed(path[0]):
                return t("one hex, for all its MP")
            raise self._too_far(path[-1], cost, limit)
        if cost > self.budget:
            return t("{cost} of {limit} MP, extended", cost=cost, limit=limit)
        return t("{cost} of {limit} MP", cost=cost, limit=self.budget)

    def _too_far(self, place: str, cost: int, limit: int) -> Refusal:
        reason = t(
            "Reaching {place} takes {cost} MP; {name} has {limit}.",
            place=self.game.label(place),
            cost=cost,
            name=called(self.unit.id),
            limit=limit,
        )
        return Refusal("7.4", reason)

    def _first_steps(self) -> Iterator[tuple[str, int]]:
        for there, edge in self._edges(self.start).items():
            if (
                isinstance(cost := self._step(self.start, edge), int)
                and self._no_stop(there) is None
                and (self._always_allowed(there) or cost <= self._limit((there,)))
            ):
                yield there, cost

    def allows(self, path: Path) -> bool:
        try:
            self.price(path)
        except Refusal:
            return False
        return True

    @property
    def open(self) -> bool:
        """Whether there is any move at all; usually far cheaper than `reach`."""
        return any(self._first_steps()) or bool(self.ends())

    def ends(self, via: Path = ()) -> dict[str, Reach]:
        """Where it can stop after `via`, each with the search that has the rest of the way."""
        here = via[-1] if via else self.start
        search, points = self._search(here), self.budget - self._walk(via)
        extended = self._limit(via) > self.budget
        far = search(points + EXTENSION, stops=self._near) if extended else Reach({}, {})
        shunned = self._near.intersection(far.costs) if extended else set()
        ends: dict[str, Reach] = {}
        # With no enemy near its way, the extended search holds all of the usual one.
        if not extended or any(far.costs[place] <= points for place in shunned):
            usual = search(points)
            ends = dict.fromkeys(usual.costs, usual)
        ends |= {place: far for place in far.costs if place not in ends and place not in shunned}
        ends.pop(self.start, None)
        for place in ends.keys() & self._friends.keys():
            if crowded(self.game, self.unit, self._friends[place]):
                del ends[place]
        if not via and not ends.keys() >= self._edges(here).keys():
            for place, cost in self._first_steps():
                ends.setdefault(place, Reach({place: cost}, {place: here}))
        return ends

    def reach(self, via: Path = ()) -> Mapping[str, Route]:
        spent = self._walk(via)
        if via and self.look(via[-1]).contact:
            return {via[-1]: Route(via, str(spent))}
        return {
            place: Route(via + found.path(place), str(spent + found.costs[place]))
            for place, found in self.ends(via).items()
        }

    def why_not(self, place: str, via: Path = ()) -> Refusal:
        if place not in self.game.grid.cells:
            return Refusal("7.1", t("That is off the map."))
        if bar := self.look(place).bar:
            return Refusal(*bar)
        if refusal := self._no_stop(place):
            return refusal
        here = via[-1] if via else self.start
        ground = cheapest(
            here, lambda at: [(to, edge.cost) for to, edge in self._edges(at).items()], goal=place
        )
        if place not in ground.costs:
            return Refusal(*(_GROUND if self.game.land.covered(place) else _WATER))
        path = via + ground.path(place)
        if self._walk(via) + ground.costs[place] > self.budget + EXTENSION:
            if here and place in self.game.grid.around[here] and place not in self._edges(here):
                return Refusal(*self._no_edge(here, place))
            return self._too_far(place, self._walk(via) + ground.costs[place], self._limit(path))
        try:
            return self._too_far(place, self._walk(path), self._limit(path))
        except Refusal as refusal:
            return refusal

    def sample(self, generator: Generator) -> Path:
        return towards_the_enemy(self.game, self.unit, self.reach(), generator)
