"""What each hex within its reach is worth to a unit, in MP of progress."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from cvgame.engine.offers import Path
from cvgame.engine.sides import enemy_of
from cvgame.games.glory.charge_odds import best_approach
from cvgame.games.glory.opponent.aims import Aim, Orders
from cvgame.games.glory.opponent.fields import FAR, field
from cvgame.games.glory.opponent.fights import charge_worth
from cvgame.games.glory.position import FOOT, WHEELED, Unit
from cvgame.games.glory.referee import Glory

DISORDER = 4
"""The MP that a disorder is worth."""
PRIZE = 12
LATE = 6
HASTE = 2
"""With no more than `LATE` activations left, ground counts so many times over."""
COVERING = 4
"""Defenders are content within this many MP of what they hold."""


def hex_worth(orders: Orders, aim: Aim, place: str) -> float:
    """What driving the enemy from a hex is worth, in disorders. Time running out raises it."""
    if aim.kind == "hold":
        return 0.2
    haste = HASTE if orders.activations <= LATE else 1
    if place in aim.places:
        return 3.0 * haste
    return (1.2 if place in orders.game.battle.stakes else 0.7) * haste


class Ground:
    def __init__(self, orders: Orders, unit: Unit) -> None:
        self.orders, self.unit = orders, unit
        self.game: Glory = orders.game
        self.aim = orders.aim(unit)
        self.friends = self.game.line(unit.side)
        self.enemy = self.game.line(enemy_of(unit.side))
        self.holding = self.aim.kind == "hold"
        gait = WHEELED if unit.is_battery else FOOT
        obstacles = () if self.holding else tuple(self.enemy)
        self.costs = field(self.game, self.aim.places, gait, obstacles)

    @cached_property
    def _from_enemy(self) -> Mapping[str, int]:
        return field(self.game, tuple(self.enemy))

    @cached_property
    def _foe(self) -> str | None:
        """The enemy nearest to the unit as it stands."""
        return self.game.nearest_enemy(self.unit.side, self.unit.place) if self.unit.place else None

    def progress(self, place: str) -> float:
        away = self.costs.get(place, FAR)
        if self.aim.kind == "take" and self.orders.activations <= LATE:
            return -HASTE * away
        if not self.holding or self.unit.id in self.orders.keepers:
            return -away
        # Standing in the enemy's way costs least: the two distances then have their least sum.
        detour = away + min(self._from_enemy.get(place, FAR), 60)
        return -0.9 * max(0, away - COVERING) - 0.3 * detour

    def worth(self, place: str, path: Path = ()) -> float:
        game, unit = self.game, self.unit
        worth = self.progress(place)
        if self.aim.kind == "exit":
            worth += PRIZE * (place in self.aim.places)
        elif unit.is_brigade:
            prize = place in self.aim.places and not self._escorted(place)
            worth += prize * (PRIZE if len(self.aim.places) == 1 or not self.holding else 1)
            holders, stakes = game.position.holders, game.battle.stakes
            worth += sum(at in stakes and holders.get(at) != unit.side for at in path)
        if not (self.holding or game.near_enemy(unit.side, place)):
            return worth
        worth += self._shelter(place) * (1.0 if self.holding else 0.2)
        met = game.contacts(unit.side, place)
        if unit.is_battery:
            return worth + self._gun_site(place) - 3 * bool(met)
        return worth + self._dressing(place) + (self._fight(place, met) if met else 0)

    def _escorted(self, place: str) -> bool:
        return any(u.is_brigade and u is not self.unit for u in self.friends.get(place, ()))

    def _shelter(self, place: str) -> float:
        """What the ground takes from a charge out of the enemy's direction."""
        game, foe = self.game, self._foe
        if foe is None or foe == place:
            return 0
        front = game.grid.around[place][game.grid.towards(place, foe)]
        if front is None:
            return 0
        approach = best_approach(game, [replace(self.unit, place=front)], place)
        return game.land.covered(place) - 1.2 * sum(each.amount for each in approach)

    def _dressing(self, place: str) -> float:
        """A formed line: a brigade's halves together, and a friend on each hand."""
        beside = sum(map(self._escorted, self.game.terrain.links(place)))
        return 0.8 * self._escorted(place) + 0.4 * min(2, beside)

    def _gun_site(self, place: str) -> float:
        game = self.game
        height = 0.3 * game.board.level[place] - game.land.covered(place)
        if self._escorted(place):
            return height + 2
        return height - 6 * game.near_enemy(self.unit.side, place)

    def _fight(self, place: str, met: list[str]) -> float:
        game, unit = self.game, self.unit
        if unit.disordered:
            return -2 * DISORDER
        posted = replace(unit, place=place)
        best = max(self._charge(posted, target) for target in met)
        exposure = 0.5 * (len(met) - 1)
        if place == unit.place or unit.id in game.activation.adrift:
            return DISORDER * max(0, best) - exposure
        return DISORDER * max(-0.4, best) - exposure - self.holding

    def _charge(self, posted: Unit, target: str) -> float:
        """With those already beside the target, and something for those who can still come up."""
        game, activation = self.game, self.game.activation
        if posted.mounted and game.board.terrain[target] != "clear":
            return -1
        party, coming = [posted], 0
        for unit in game.find(activation.units):
            fit = unit.is_brigade and not unit.disordered and unit.id not in activation.adrift
            if fit and unit.id != posted.id:
                if unit.place in game.terrain.links(target):
                    party.append(unit)
                elif unit.id not in activation.moved:
                    coming += unit.place in game.land.near(target)
        ground = hex_worth(self.orders, self.aim, target)
        return charge_worth(game, party[:3], target, ground, min(3, coming))
