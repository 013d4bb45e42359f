"""10.6: retreats."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from itertools import pairwise
from typing import Any

from cvgame.boards.search import Exits, Onward
from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Move, Path, Route, Ways
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, halves, t
from cvgame.games.valley.occupation import capture, enter
from cvgame.games.valley.position import MP, Unit
from cvgame.games.valley.referee import Valley, ids, names, strength, title
from cvgame.games.valley.terrain import COLUMNS, Gait
from cvgame.games.valley.ways import gait_of

RETREAT = 4 * MP


def _exits(game: Valley, gait: Gait, here: str) -> Onward:
    dry, enemies = game.terrain.dry(here), game.stacks(enemy_of(gait[0]))
    steps = game.terrain.steps(gait, here).items()
    return [(other, cost) for other, cost in steps if other in dry and other not in enemies]


def can_retreat(game: Valley, side: Side, place: str) -> bool:
    return any(not game.at(other, enemy_of(side)) for other in game.terrain.dry(place))


def wagons_can_follow(game: Valley, side: Side, places: Path) -> bool:
    gait = (side, (COLUMNS["wagon"],))
    costs = [game.terrain.steps(gait, a).get(b) for a, b in pairwise(places)]
    return None not in costs and (len(costs) == 1 or sum(filter(None, costs)) <= RETREAT)


class Retreats(Ways):
    """Paths that enter no hex twice and spend as much of 4 MP as they can, ignoring zones."""

    def __init__(self, game: Valley, units: Sequence[Unit], to_supply: bool, train: bool) -> None:
        self.game = game
        self.side, self.start = units[0].side, units[0].place
        self.gait = gait_of(units)
        self.to_supply = to_supply
        self.train = train
        self._exits = Exits(partial(_exits, game, self.gait))

    def _walk(self, here: str, path: Path, spent: int, found: dict[Path, int]) -> dict[Path, int]:
        for other, cost in self._exits[here]:
            # One hex is always allowed, whatever it costs.
            total = spent + cost if spent else min(cost, RETREAT)
            if total <= RETREAT and other not in path and other != self.start:
                found[onward := (*path, other)] = total
                if total < RETREAT:
                    self._walk(other, onward, total, found)
        return found

    @cached_property
    def _possible(self) -> dict[Path, int]:
        return self._walk(self.start, (), 0, {})

    def _nearer_supply(self, place: str) -> bool:
        distance = self.game.board.grid.distance
        sources = self.game.roster(self.side).sources
        return any(distance(place, s.place) < distance(self.start, s.place) for s in sources)

    @cached_property
    def homeward(self) -> dict[Path, int]:
        """The paths that a demoralised force must take, if there are any."""
        if not self.to_supply:
            return {}
        nearer = set(filter(self._nearer_supply, {path[-1] for path in self._possible}))
        return {path: cost for path, cost in self._possible.items() if path[-1] in nearer}

    @cached_property
    def paths(self) -> dict[Path, int]:
        paths = self.homeward or self._possible
        most = max(paths.values(), default=0)
        return {path: cost for path, cost in paths.items() if cost == most}

    def _loses_wagons(self, path: Path) -> bool:
        return self.train and not wagons_can_follow(self.game, self.side, (self.start, *path))

    def reach(self, via: Path = ()) -> Mapping[str, Route]:
        routes: dict[str, Route] = {}
        for path in sorted(self.paths, key=self._loses_wagons) if self.train else self.paths:
            if path[-1] not in routes and path[: len(via)] == via:
                routes[path[-1]] = Route(path, halves(self.paths[path]))
        return routes

    def price(self, path: Path) -> Words:
        if path not in self.paths:
            raise self.why_not(path[-1], path[:-1])
        if self._loses_wagons(path):
            return t("{cost} of 4 MP; the wagons are lost", cost=halves(self.paths[path]))
        return t("{cost} of 4 MP", cost=halves(self.paths[path]))

    def why_not(self, place: str, via: Path = ()) -> Refusal:
        if self.game.at(place, enemy_of(self.side)):
            return Refusal("10.6", t("A retreat cannot enter an enemy’s hex."))
        if all(path[-1] != place for path in self._possible):
            reason = t("A retreat goes 4 MP at most, and crosses a river only by a bridge.")
            return Refusal("10.6", reason)
        if self.homeward and not self._nearer_supply(place):
            return Refusal("10.6", t("A demoralised force must end nearer a source of supply."))
        return Refusal("10.6", t("A retreat spends as much of its 4 MP as it can."))


@stored("valley.retreat")
class Retreat(Step[Valley]):
    side: Side

    def _party(self, game: Valley) -> tuple[list[Unit], list[Unit]]:
        """The force, and the wagons and limbered depots that would be lost without it."""
        force = game.battle.force(self.side)
        others = [u for u in game.at(game.battle.place, self.side) if u.id not in force.units]
        train = [] if strength(others) else [unit for unit in others if unit.mobile]
        return game.find(force.units), [unit for unit in train if not unit.is_commander]

    def ask(self, game: Valley) -> Decision | None:
        (units, train), battle = self._party(game), game.battle
        ways = Retreats(game, units, battle.force(self.side).broken, bool(train))
        if not ways.paths:
            return None
        label = t("Retreat {name}", name=title(units))
        offer = Move("retreat", label, ids([*units, *train]), battle.place, ways, rule="10.6")
        if ways.homeward:
            prompt = t("{name} must retreat 4 MP, towards supply.", name=title(units))
        else:
            prompt = t("{name} must retreat 4 MP.", name=title(units))
        return Decision(self.side, prompt, "10.6", (offer,), focus=(battle.place,))

    def run(self, game: Valley) -> Steps:
        """With nowhere to go, the force is taken."""
        units, train = self._party(game)
        lost = game.battle.force(self.side).lost + strength(units)
        game.set_force(self.side, lost=lost, forced=True, retreated=True)
        capture(game, [*units, *train], "10.6")
        return ()

    def answer(self, game: Valley, offer: str, answer: Any) -> Steps:
        (units, train), places = self._party(game), (game.battle.place, *answer)
        if wagons_can_follow(game, self.side, places):
            units += train
        elif train:
            capture(game, train, "10.6")
        enter(game, game.find(ids(units)), answer, 0)
        game.set_force(self.side, retreated=True)
        text = t("{units}: retreat to {place}.", units=names(units), place=game.label(places[-1]))
        game.log("move", "10.6", text, self.side, pieces=ids(units), places=places)
        return ()
