"""10.3 and 10.4: retreats."""

from collections.abc import Iterator, Mapping
from functools import cached_property, partial
from itertools import pairwise
from typing import Any

from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.offers import Move, Path, Route, Ways, path_and_facing
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t, tn
from cvgame.games.glory.disorder import disorder, withdraw
from cvgame.games.glory.names import called
from cvgame.games.glory.occupation import bring_leaders, natural_facing, relocate
from cvgame.games.glory.position import BAD, Ids, Unit
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.stacking import no_room
from cvgame.games.glory.terrain import WATERS

RETREAT_UNASKED = StandingOrder("retreat", t("Retreat by the safest way unasked"))
LONGEST = 3


def crossings(game: Glory, unit: Unit, path: Path) -> int:
    """10.4: how many times the way disorders the unit."""
    return sum(
        bool(game.board.features(a, b) & WATERS) or unit.is_battery or game.ground == BAD
        for a, b in pairwise((unit.place, *path))
        if game.terrain.crossing(a, b)
    )


class Retreats(Ways):
    def __init__(self, game: Glory, unit: Unit, foes: Ids) -> None:
        self.game = game
        self.unit = unit
        self.foes = foes

    def _closed(self, place: str) -> Refusal | None:
        game, side = self.game, self.unit.side
        if game.at(place, enemy_of(side)) or game.closed_entry(side, place):
            return Refusal("10.3", t("The enemy holds that hex."))
        if place not in game.line(side) and game.in_enemy_zone(side, place):
            return Refusal("10.3", t("A retreat enters an enemy zone only where friends stand."))
        if any(friend.strategic for friend in game.at(place, side)):
            return Refusal("B10", t("Nobody shares a hex with a unit in strategic movement."))
        return None

    def _away(self, here: str, there: str) -> bool:
        distance = self.game.grid.distance
        gains = [distance(there, foe) - distance(here, foe) for foe in self.foes]
        return min(gains) >= 0 and max(gains) > 0

    def _extend(self, path: Path) -> Iterator[Path]:
        game, unit = self.game, self.unit
        here = path[-1] if path else unit.place
        possible = [
            place
            for place in game.terrain.edges(unit.gait, here)
            if place != unit.place and place not in path and self._closed(place) is None
        ]
        steps = [place for place in possible if self._away(here, place)] or possible
        if ends := [place for place in steps if no_room(game, unit, place) is None]:
            yield from ((*path, place) for place in ends)
        elif len(path) + 1 < LONGEST:
            for place in steps:
                yield from self._extend((*path, place))

    @cached_property
    def paths(self) -> list[Path]:
        """The safest first."""
        game, unit = self.game, self.unit

        def danger(path: Path) -> tuple[int, ...]:
            contacts = len(game.contacts(unit.side, path[-1]))
            return crossings(game, unit, path), contacts, len(path)

        return sorted(self._extend(()), key=danger)

    def reach(self, via: Path = ()) -> Mapping[str, Route]:
        routes: dict[str, Route] = {}
        for path in self.paths:
            if path[: len(via)] == via:
                routes.setdefault(
                    path[-1], Route(path, "!" * crossings(self.game, self.unit, path))
                )
        return routes

    def price(self, path: Path) -> Words:
        if path not in self.paths:
            raise self.why_not(path[-1])
        if crossings(self.game, self.unit, path):
            return t("the crossing will disorder it")
        return tn("{n} hex", "{n} hexes", len(path))

    def why_not(self, place: str, via: Path = ()) -> Refusal:
        general = t("A retreat is one hex away from the enemy, and more only if there is no room.")
        known = place in self.game.grid.cells
        found = known and (self._closed(place) or no_room(self.game, self.unit, place))
        return found or Refusal("10.3", general)


@stored("glory.retreat")
class Retreat(Step[Glory]):
    unit: str
    foes: Ids
    """The hexes of the other side's participants."""

    def ask(self, game: Glory) -> Decision | None:
        unit = game.unit(self.unit)
        ways = Retreats(game, unit, self.foes)
        if not (unit.place and ways.paths):
            return None
        facing = partial(natural_facing, game, unit)
        move = Move("retreat", called(unit.id), (unit.id,), unit.place, ways, facing, rule="10.3")
        prompt = t("Retreat {name}.", name=called(unit.id))
        return Decision(
            unit.side, prompt, "10.3", (move,), focus=(unit.place,), order=RETREAT_UNASKED.id
        )

    def run(self, game: Glory) -> Steps:
        for unit in game.find([self.unit]):
            game.tell(
                "trapped", "10.3", t("{name} has no way to retreat.", name=called(unit.id)), unit
            )
            withdraw(game, unit, "10.3")
        return ()

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        (path, facing), unit = path_and_facing(answer), game.unit(self.unit)
        disorders = crossings(game, unit, path)
        text = t("{name} retreats to {place}.", name=called(unit.id), place=game.label(path[-1]))
        bring_leaders(game, relocate(game, unit, path, facing, "10.3", text), unit.place)
        for _ in range(disorders):
            disorder(game, unit.id, "10.4")
        return ()
