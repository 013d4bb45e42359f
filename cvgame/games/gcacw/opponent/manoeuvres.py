"""The best use of one unit's march: where to halt, whom to attack, whose flank to turn."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cvgame.games.gcacw.combat.attack import bar_attack
from cvgame.games.gcacw.combat.flanks import COVERING_SHARE
from cvgame.games.gcacw.eligibility import bar_unit
from cvgame.games.gcacw.opponent.fights import Fight, best_attack, moved, rough_ratio, size_up
from cvgame.games.gcacw.opponent.judgement import Judgement
from cvgame.games.gcacw.opponent.roads import pace, within
from cvgame.games.gcacw.position import Combat, Leader, Unit
from cvgame.games.gcacw.referee import Gcacw

HALTS, CONTACTS = 3, 4
"""How many hexes of each sort are weighed in full."""
LEAST_ATTACK = 0.15
FOLLOWED_UP = 0.5
"""The chance that a partner gets round the flank before the enemy answers."""


class Manoeuvre(NamedTuple):
    gain: float
    place: str
    target: str = ""
    fight: Fight | None = None
    pins: bool = False


class Manoeuvres:
    def __init__(self, judge: Judgement) -> None:
        self.judge, self.game = judge, judge.game
        self._reaches: dict[tuple[str, int], dict[str, int]] = {}
        self._pins: dict[tuple[str, str, str], float] = {}

    def reach(self, unit: Unit, points: int) -> dict[str, int]:
        if (unit.id, points) not in self._reaches:
            self._reaches[unit.id, points] = within(self.game, unit, points)
        return self._reaches[unit.id, points]

    def _edge(self, unit: Unit, leaders: Sequence[Leader], target: str) -> int:
        """Roughly, its attack's modifier, before the flank and the ground."""
        strength, skill = self.judge.threats.defence(target)
        tactical = max([unit.tactical, *(each.tactical or 0 for each in leaders)])
        return rough_ratio(self.game.value(unit), strength) + tactical - skill

    def _open_flank(self, unit: Unit, place: str, target: str) -> bool:
        """Whether a friend stands beyond the target, or the ground hems it in."""
        game, distance = self.game, self.game.board.grid.distance
        return len(game.terrain.steps(target)) < 5 or any(
            distance(held, target) <= 2 <= distance(held, place) and stack != [unit]
            for held, stack in game.stacks(unit.side).items()
        )

    def _pinning(self, unit: Unit, place: str, target: str) -> float:
        """What its standing there adds to an attack by a friend from the far side."""
        game, grid = self.game, self.game.board.grid
        far = grid.around[target][grid.direction(place, target)]
        if game.value(unit) * COVERING_SHARE < self.judge.threats.defence(target)[0]:
            return 0
        if far is None or far in game.stacks(self.judge.now.enemy):
            return 0
        ready = [
            each
            for each in self.judge.now.troops
            if each.id != unit.id
            and each.kind == "infantry"
            and grid.distance(each.place, far) < pace(game, each)
            and not each.demoralized
            and self._edge(each, (), target) >= -3
            and not bar_unit(game, each, "march")
            and far in self.reach(each, pace(game, each))
        ]
        if not ready:
            return 0
        partner = max(ready, key=game.value)
        if (key := (partner.id, place, target)) not in self._pins:
            self._pins[key] = self._turning(moved(game, unit, place), partner, far, target)
        return self._pins[key]

    def _turning(self, pinned: Gcacw, partner: Unit, far: str, target: str) -> float:
        game, both = self.game, moved(pinned, partner, far)
        if bar_attack(both, both.position.units[partner.id], target):
            return 0
        points = pace(game, partner)
        kind = best_attack(game, partner, points - self.reach(partner, points)[far])
        fight = size_up(both, Combat(partner.side, (partner.id,), far, target, kind))
        if not fight.flank:
            return 0
        alone = self.judge.worth(fight._replace(flank=0), -fight.flank)
        return FOLLOWED_UP * max(0, self.judge.worth(fight) - max(0, alone))

    def _at(
        self, unit: Unit, place: str, left: int, leaders: Sequence[Leader], attacking: bool
    ) -> Manoeuvre:
        judge, game = self.judge, self.game
        value, enemies = judge.value(unit, place), game.stacks(judge.now.enemy)
        best = Manoeuvre(value, place)
        beside = [] if unit.demoralized else [p for p in game.terrain.steps(place) if p in enemies]
        for target in beside:
            mounted = all(each.kind == "cavalry" for each in enemies[target])
            pinning = 0 if mounted else self._pinning(unit, place, target)
            if value + pinning > best.gain:
                best = Manoeuvre(value + pinning, place, pins=True)
            kind = best_attack(game, unit, left)
            edge = self._edge(unit, leaders, target) + game.charts.modifiers.attacks[kind].modifier
            if not attacking or edge < -5:
                continue
            if edge < -judge.last_day and not self._open_flank(unit, place, target):
                continue
            copy = moved(game, unit, place, leaders)
            if not bar_attack(copy, copy.position.units[unit.id], target):
                fight = size_up(copy, Combat(unit.side, (unit.id,), place, target, kind))
                worth = judge.worth(fight)
                # Cavalry will ride off from a unit that is only now coming up.
                fleeting = mounted and not (game.marcher and place == unit.place)
                total = value + worth * (0.2 if fleeting else 1) + 0.5 * pinning
                if worth > LEAST_ATTACK and total > best.gain:
                    best = Manoeuvre(total, place, target, fight)
        return best

    def best(
        self,
        unit: Unit,
        costs: Mapping[str, int],
        points: int,
        leaders: Sequence[Leader] = (),
        attacking: bool = True,
    ) -> Manoeuvre:
        """Among these hexes; the gain is over staying and doing nothing."""
        judge, game = self.judge, self.game
        zones, friends = game.zones(judge.now.enemy), game.stacks(unit.side)
        places = [place for place in costs if place != unit.place]

        def lure(place: str) -> float:
            return judge.pull(unit, place) + judge.scores(unit, place) - judge.hunger(unit, place)

        places.sort(key=lambda place: (-lure(place), costs[place]))
        clear = [place for place in places if place not in zones]
        weighed = [*clear[:HALTS], *[place for place in places if place in zones][:CONTACTS]]
        if judge.threats.danger(unit, unit.place):
            weighed += [p for p in clear if p in friends][:2] + clear[HALTS :: 1 + len(clear) // 4]
        staying = self._at(unit, unit.place, points, (), False)
        best = self._at(unit, unit.place, points, leaders, attacking)
        for place in dict.fromkeys(weighed):
            found = self._at(unit, place, points - costs[place], leaders, attacking)
            gain = found.gain - 0.002 * costs[place] - 0.02
            if place in zones and unit.place in zones and place in game.terrain.steps(unit.place):
                gain -= 0 if game.terrain.steps(unit.place)[place].route else 1  # 6.2
            if gain > best.gain:
                best = found._replace(gain=gain)
        return best._replace(gain=best.gain - staying.gain)
