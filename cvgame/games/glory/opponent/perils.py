"""What the enemy's next charge may do to a unit in each hex, and how the ground shelters it."""

from math import fsum

from cvgame.engine.sides import enemy_of
from cvgame.games.glory.opponent.fields import FAR, by_day, field
from cvgame.games.glory.opponent.fights import (
    FACES,
    frailty,
    ground_modifier,
    odds_modifier,
    outcomes,
)
from cvgame.games.glory.position import Unit
from cvgame.games.glory.referee import Glory, ahead

HORIZON = 12
"""An enemy farther off than so many hexes cannot reach any hex that the unit can."""
STRIDE = 4
FRONTAGE = 9
"""The strength that is reckoned to charge from one hex."""
GOES_IN, VOLLEY = 0.7, 0.15


class Perils:
    def __init__(self, game: Glory, unit: Unit, here: str) -> None:
        self.game, self.unit = game, unit
        self.terrain, self.distance = by_day(game), game.grid.distance
        self.friends, self.enemy = game.line(unit.side), game.line(enemy_of(unit.side))
        self.near = [at for at in self.enemy if self.distance(at, here) <= HORIZON]
        """The enemy's hexes hereabouts."""
        self._chargers = {
            at: strength
            for at in self.near
            if (strength := sum(game.strength(u) for u in self.enemy[at] if _charges(u)))
        }
        self._here = here

    def others(self, place: str) -> list[Unit]:
        """The brigades there besides the unit."""
        return [u for u in self.friends.get(place, ()) if u.is_brigade and u.id != self.unit.id]

    def foe(self, place: str) -> str | None:
        """The nearest enemy hex."""
        among = self._chargers or self.near or self.enemy
        return min(among, key=lambda at: self.distance(at, place), default=None)

    def _ground(self, front: str, place: str) -> int:
        game = self.game
        works = game.position.works.get(place)
        return ground_modifier(game.battle, self.terrain, front, place, works)

    def shelter(self, place: str, foe: str) -> float:
        """What the ground takes from a charge out of that enemy's direction."""
        grid, links = self.game.grid, self.terrain.links(place)
        towards, around = grid.towards(place, foe), grid.around[place]
        fronts = (around[towards], around[towards - 1], around[(towards + 1) % 6])
        first, left, right = (self._ground(at, place) if at in links else -2 for at in fronts)
        return -(2 * first + left + right) / 4

    def _openings(self, place: str) -> list[str]:
        """Its neighbours that the enemy can reach. 5.4: a formed line stops him short."""
        links, enemy = self.terrain.links, self.enemy
        costs = field(
            self.game, tuple(at for at in enemy if any(map(_charges, enemy[at]))), budget=5
        )

        def passable(step: str) -> bool:
            if step in enemy:
                return True
            return not any(at == place or self.others(at) for at in (step, *links(step)))

        return [
            front
            for front in links(place)
            if (cost := costs.get(front, FAR)) <= STRIDE and not self.others(front)
            if not cost or any(costs.get(at, FAR) < cost and passable(at) for at in links(front))
        ]

    def harm(self, place: str) -> float:
        """The unit's share, in disorders."""
        game, unit = self.game, self.unit
        spans = [(self.distance(at, place), at) for at in self._chargers]
        spans = [span for span in spans if span[0] <= STRIDE + 1]
        if not spans or not (fronts := self._openings(place)):
            return 0
        force = sum(self._chargers[at] * (4 if n <= 3 else 2) for n, at in spans) // 4
        stack, (_, foe) = [unit, *self.others(place)], min(spans)
        defence = sum(game.strength(each) for each in stack if each.is_brigade)
        bonus = odds_modifier(game.battle, min(force, FRONTAGE * len(fronts)), defence or 1)
        bonus += max(self._ground(front, place) for front in fronts)
        bonus += game.cohesion(self.enemy[foe][0]) - max(map(game.cohesion, stack))
        facing = game.grid.towards(place, foe)
        if not all(ahead(facing, game.grid.direction(place, front)) for front in fronts):
            bonus += game.charts.modifiers["flank"]
        counts, frail = outcomes(game.battle, bonus), frailty(unit)
        losses = (
            counts["broken"] * (frail + 0.4),
            counts["driven"] * (0.35 * frail + 0.4),
            -(counts["routed"] + 0.35 * counts["repulsed"]) / len(stack),
        )
        return max(0, GOES_IN * fsum(losses) / len(FACES) - VOLLEY)


def _charges(unit: Unit) -> bool:
    return unit.is_brigade and not unit.disordered
