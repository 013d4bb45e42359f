"""What an attack is worth, found by giving each number of hits to the real rules."""

from collections.abc import Iterator
from dataclasses import replace
from math import comb

from cvgame.engine.events import Modifier, Throw
from cvgame.engine.steps import Step
from cvgame.games.valour.attacks import Attack, hit_modifiers, successes, value
from cvgame.games.valour.fire import Casualties
from cvgame.games.valour.melee import Outcome
from cvgame.games.valour.morale import ValourTest
from cvgame.games.valour.position import Ids, Tally, Unit
from cvgame.games.valour.referee import Valour

LOSS = 100
_ROUT = 7 * LOSS
"""Beyond the losses that it could still have borne: a rout may cost a defeat."""
_SURE = 1000
_UNLIKELY = 5


def _sixths(modifiers: tuple[Modifier, ...]) -> int:
    return sum(successes(Throw((1, 2, 3, 4, 5, 6), modifiers)))


def _chances(game: Valour, attack: Attack) -> Iterator[tuple[int, int]]:
    """Each number of hits with its chance in thousandths, before any re-roll."""
    dice, good = value(game, attack).dice, _sixths(hit_modifiers(game, attack))
    for hits in range(dice + 1):
        ways = comb(dice, hits) * good**hits * (6 - good) ** (dice - hits)
        yield hits, _SURE * ways // 6**dice


def _harm(game: Valour, step: Step[Valour], hits: dict[str, int], *units: Unit) -> list[int]:
    """What each unit stands to lose when the step settles these hits."""
    tallies = {lead: Tally(count, 0) for lead, count in hits.items()}
    after = Valour(game.battle, replace(game.position, tallies=tallies))
    tests = {each.unit: each for each in step.run(after) if isinstance(each, ValourTest)}
    harms = []
    for unit in units:
        if not after.find([unit.id]):
            harms.append(_ROUT + LOSS * (game.profile(unit).tenacity - unit.losses))
            continue
        harm = LOSS * (after[unit.id].losses - unit.losses)
        if test := tests.get(unit.id):
            good = _sixths(test.dice(after).modifiers)
            harm += _ROUT - _ROUT * good**test.number // 6**test.number
        harms.append(harm)
    return harms


class Fights:
    """Serves one decision."""

    def __init__(self, game: Valour) -> None:
        self.game = game
        self._harms: dict[tuple[str, int], int] = {}

    def fire(self, attack: Attack) -> int:
        game, total = self.game, 0
        for hits, chance in _chances(game, attack):
            if (key := (attack.target, hits)) not in self._harms:
                step, target = Casualties(attack), game[attack.target]
                [self._harms[key]] = _harm(game, step, {attack.lead: hits}, target)
            total += chance * self._harms[key]
        return total // _SURE

    def melee(self, unit: Unit, enemy: Unit, supports: Ids = ()) -> int:
        """The harm done less the harm taken, with the unit standing as it is given."""
        game = Valour(self.game.battle, replace(self.game.position, phase="melee"))
        game.put(unit)
        attack = Attack(unit.id, enemy.id, supports, melee=True)
        reply = Attack(enemy.id, unit.id, melee=True)
        replies, total = list(_chances(game, reply)), 0
        for dealt, chance in _chances(game, attack):
            for taken, other in replies:
                if chance * other >= _UNLIKELY * _SURE:
                    hits = {unit.id: dealt, enemy.id: taken}
                    done, borne = _harm(game, Outcome(attack, reply), hits, enemy, unit)
                    total += chance * other * (done - borne)
        return total // _SURE**2
