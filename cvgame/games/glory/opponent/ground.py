"""What each hex within its reach is worth to a unit, in MP of progress."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from cvgame.engine.offers import Path
from cvgame.games.glory.arrivals import whereabouts
from cvgame.games.glory.gunnery import blocked, range_modifier
from cvgame.games.glory.opponent.aims import Orders
from cvgame.games.glory.opponent.fields import FAR, field
from cvgame.games.glory.opponent.fights import charge_worth, steadiness
from cvgame.games.glory.opponent.perils import STRIDE, Perils
from cvgame.games.glory.opponent.timetable import timetable
from cvgame.games.glory.position import FOOT, WHEELED, Unit

DISORDER = 4
"""The MP that a disorder is worth."""
PRIZE = 12
MOST_HASTE = 3.0
LEAD = 2
"""A defender keeps so many MP nearer to what he holds than his enemy is."""
TETHER = 14
"""Nor will he stand farther from it than this."""
SUPPORTING = 7
FIELDS_OF_FIRE = 3


class _Mark(NamedTuple):
    """The enemy whose way a defender bars, and the hex for which that enemy is making."""

    foe: str
    limit: int
    """The MP from the prize beyond which the enemy would get there first."""
    prize: str


class Ground:
    def __init__(self, orders: Orders, unit: Unit) -> None:
        self.orders, self.unit, self.game = orders, unit, orders.game
        self.aim = orders.aim(unit)
        self.holding = self.aim.kind == "hold"
        self.keeper = unit.id in orders.keepers
        self.here = whereabouts(self.game, unit)
        self.costs = field(self.game, self.aim.places, WHEELED if unit.is_battery else FOOT)
        self._blood_scores = self.game.battle.scenario.victory.losses in ("withdrawn", "eliminated")
        self.perils = Perils(self.game, unit, self.here)

    # Advancing

    @cached_property
    def _times(self) -> Mapping[str, float] | None:
        away = self.costs.get(self.here, FAR)
        if self.holding or self.unit.is_battery or not self.perils.near or away >= FAR:
            return None
        times = timetable(self.game, self.aim.places, self.orders.obstacles, away)
        return times if self.here in times else None

    def _to_go(self, place: str) -> float:
        away = self.costs.get(place, FAR)
        if self._times is None:
            return away
        time = self._times.get(place, self._times[self.here] + 2 * STRIDE)
        # Given time, the enemy will shift to meet a long way round.
        return time if self.orders.activations <= 2 else (2 * time + away) / 3

    @cached_property
    def haste(self) -> float:
        """The less time there is to spare, the more ground counts against blood."""
        if self.holding:
            return 1
        needed = self._to_go(self.here) / STRIDE + 1.5
        return max(
            0.65 if self._blood_scores else 0.9,
            min(MOST_HASTE, 2.4 * needed / self.orders.activations),
        )

    @cached_property
    def _comrades(self) -> tuple[list[str], int]:
        """The brigades of its command to keep near, and within how many hexes."""
        game, activation = self.game, self.game.position.activation
        if activation is None or self.keeper or self.aim.kind == "exit":
            return [], 0
        command, keepers = game.command_of(self.unit), self.orders.keepers
        brigades = [
            unit
            for unit in game.find(activation.units)
            if unit.is_brigade and unit.id not in keepers and game.command_of(unit) is command
        ]
        if moved := [unit.place for unit in brigades if unit.id in activation.moved]:
            return moved, 2
        leader = game.leader_of(command)
        return [leader.place] if leader else [], command.range + STRIDE

    def _straying(self, place: str) -> float:
        """4.3: a command that splits cannot charge, so the rest follow those who go first."""
        places, slack = self._comrades
        gap = min((self.game.grid.distance(place, at) for at in places), default=0)
        return 0.8 * max(0, gap - slack)

    # Defending

    @cached_property
    def mark(self) -> _Mark | None:
        """Of those nearest to the prize, one that is near the unit and not yet well met."""
        game, distance = self.game, self.game.grid.distance
        costs, perils = field(game, self.aim.places), self.perils
        friends = [at for at in perils.friends if at != self.here and distance(at, self.here) < 12]

        def urgency(foe: str) -> float:
            return costs.get(foe, FAR) + 0.6 * distance(foe, self.here)

        def unmet(foe: str) -> float:
            return urgency(foe) + min(3, sum(distance(at, foe) <= 2 for at in friends))

        foes = sorted(self.orders.foes, key=urgency)[:4]
        if not foes:
            return None
        foe = min(foes, key=unmet)
        prize = min(self.aim.places, key=lambda at: distance(at, foe))
        crowd = sum(distance(at, prize) <= 3 for at in friends)
        return _Mark(foe, max(LEAD + crowd // 2, costs.get(foe, FAR) - LEAD), prize)

    @cached_property
    def _in_reserve(self) -> bool:
        """It neither covers the prize nor supports the front."""
        return self.costs.get(self.here, FAR) > SUPPORTING and not any(
            self.game.grid.distance(at, self.here) <= SUPPORTING for at in self.perils.near
        )

    @property
    def is_posted(self) -> bool:
        """It holds something, and is where it should be."""
        return self.holding and not self._in_reserve

    @property
    def is_settled(self) -> bool:
        """It stands on its prize; or is dug in near it, with no enemy about."""
        place = self.unit.place
        if self.keeper:
            return self.holding and place in self.aim.places
        quiet = place in self.game.position.works and not self.perils.near
        return (
            quiet
            and self.is_posted
            and (not self.mark or self.costs.get(place, FAR) <= self.mark.limit)
        )

    def _screens(self, place: str, foe: str, prize: str) -> bool:
        """Whether it would deny a near enemy one of the hexes from which to charge the prize."""
        distance = self.game.grid.distance
        if len(self.aim.places) > 1 or distance(place, prize) != 1 or self.perils.others(place):
            return False
        return distance(place, foe) <= distance(prize, foe) <= SUPPORTING

    def _station(self, place: str) -> float:
        """Between the enemy and the prize, on the best ground; no nearer to it than need be."""
        away, distance = self.costs.get(place, FAR), self.game.grid.distance
        if self.keeper or self.mark is None:
            return -away
        foe, limit, prize = self.mark
        detour = distance(place, prize) + distance(place, foe) - distance(foe, prize)
        shelter = self.perils.shelter(place, foe)
        if place == self.unit.place and (nearest := self.perils.foe(place)):
            # Good ground is not given up while it stands in the way of some other enemy.
            barring = distance(place, nearest) <= SUPPORTING
            shelter = max(shelter, barring * self.perils.shelter(place, nearest))
        return (
            shelter * (1.5 if self.unit.is_brigade else 0.5)
            - 0.8 * max(0, away - limit)
            - 0.4 * max(0, away - TETHER)
            - 0.3 * max(0, min(detour, 20) - 2)
            - 0.05 * away
            + 2 * (self.unit.is_brigade and self._screens(place, foe, prize))
            - 0.25 * self._in_reserve * max(0, distance(place, foe) - SUPPORTING)
        )

    def progress(self, place: str) -> float:
        if self.holding:
            return self._station(place)
        worth = -self.haste * (self._to_go(place) + self._straying(place))
        if self.orders.activations < 2:  # It may get no farther.
            worth -= self.costs.get(place, FAR)
        return worth

    def gain(self, start: str, target: str) -> float:
        """What driving the enemy from a hex and advancing into it is worth, in disorders."""
        if self.holding:
            return max(-1.0, min(1.0, (self._station(target) - self._station(start)) / DISORDER))
        if target in self.aim.places:
            return 3 * self.haste
        ahead = (self._to_go(start) + 0.8 * STRIDE - self._to_go(target)) / DISORDER
        return self.haste * (max(-0.4, min(1.6, ahead)) + 0.4 * (target in self.game.battle.stakes))

    # The whole

    def worth(self, place: str, path: Path = ()) -> float:
        game, unit, perils = self.game, self.unit, self.perils
        worth = self.progress(place)
        if self.aim.kind == "exit":
            worth += PRIZE * (place in self.aim.places)
        elif unit.is_brigade:
            prize = place in self.aim.places and not perils.others(place)
            worth += prize * (PRIZE if len(self.aim.places) == 1 or not self.holding else 1)
            holders = game.position.holders
            worth += 2 * sum(
                at in self.game.battle.stakes and holders.get(at) != unit.side for at in path
            )
        met = game.contacts(unit.side, place)
        if unit.disordered and not (path or met) and self.orders.activations >= 2:
            worth += 2 * DISORDER * steadiness(game, unit)  # 11.1
        if not perils.near:
            return worth + (self._dressing(place) if self.holding and unit.is_brigade else 0)
        worth -= (
            DISORDER * perils.harm(place) * (1.1 if self.holding or self._blood_scores else 0.8)
        )
        if unit.is_battery:
            return worth + self._gun_site(place) - 3 * bool(met)
        return worth + self._dressing(place) + (self._fight(place, met) if met else 0)

    def _dressing(self, place: str) -> float:
        """A formed line: a brigade's halves together, and a friend on each hand."""
        others = self.perils.others
        beside = sum(bool(others(at)) for at in self.game.terrain.links(place))
        stacked = bool(others(place)) * (3.0 if self.holding and place in self.aim.places else 0.8)
        return stacked + (0, 0.4, 0.8, 0.7, 0.4, 0.1, 0)[beside]

    def _gun_site(self, place: str) -> float:
        """With an escort, and a clear shot."""
        game, distance = self.game, self.game.grid.distance
        worth = 0.2 * game.board.level[place]
        for hexes, at in sorted((distance(place, at), at) for at in self.perils.near)[
            :FIELDS_OF_FIRE
        ]:
            shot = range_modifier(game, self.unit, hexes)
            if shot is not None and self.aim.kind != "exit" and not blocked(game, place, at):
                worth += 2.5 + 0.6 * min(0, shot)
                break
        if self.perils.others(place):
            return worth + 1.5
        return worth - 4 * game.near_enemy(self.unit.side, place)

    def _fight(self, place: str, met: list[str]) -> float:
        game, unit = self.game, self.unit
        if unit.disordered:
            return -DISORDER
        if unit.id in game.activation.adrift:
            return 0
        posted = replace(unit, place=place)
        best = max(self._charge(posted, target) for target in met)
        if place == unit.place:
            return DISORDER * max(0, best)
        return DISORDER * max(-0.4, best) - self.holding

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
        if self.keeper and posted.place in self.aim.places:
            return 0
        # The timetable has already counted on an ordinary charge.
        ground = self.gain(posted.place, target) * (1 if self.holding else 0.6)
        return charge_worth(game, party[:3], target, ground, min(3, coming))
