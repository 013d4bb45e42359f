"""What an attack is worth: its exact odds, and what each loss and rout would cost."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from cvgame.engine.sides import Side
from cvgame.games.valour.attacks import MOST_SUPPORTS, Attack, hit_modifiers, rerolls_ones, value
from cvgame.games.valour.fire import spread_thin
from cvgame.games.valour.hits import neighbours
from cvgame.games.valour.melee import MeleeSupport, holds_a_tie, swept_away
from cvgame.games.valour.morale import Fortitude, ValourTest
from cvgame.games.valour.opponent.odds import SURE, Blow, Lot, Nerve, in_melee, sixths, under_fire
from cvgame.games.valour.position import Ids, Unit
from cvgame.games.valour.referee import Valour, ids

LOSS = 100
POINT = 10 * LOSS
"""An objective at the end, or a defeat."""
_FIRST_LOSS, _SHAKEN = 30, 50
"""Beyond the loss itself, for the die that each costs its attacks (8.3)."""
_PER_POINT = 14
_LONG_RUN = 5
"""With fewer turns than this left to both sides, troops are worth less and less beside points."""


class Stake(NamedTuple):
    """What it costs a unit to mark no more losses, one more, and so on; and to rout."""

    marks: tuple[int, ...]
    rout: int


@lru_cache(maxsize=16384)
def harm(lot: Lot, stake: Stake) -> int:
    marked = sum(chance * cost for chance, cost in zip(lot.marks, stake.marks, strict=True))
    return (marked + lot.rout * stake.rout) // SURE


def turns_left(game: Valour, side: Side) -> int:
    """The side's turns after the one that is being played."""
    position = game.position
    rounds = (position.last_round or game.battle.scenario.rounds) - position.round
    return rounds + (position.active == position.first != side)


def blow(game: Valour, attack: Attack) -> Blow:
    helpers = [
        unit for unit in neighbours(game, game[attack.lead]) if unit.id not in attack.supports
    ]
    dice, good = value(game, attack).dice, sixths(hit_modifiers(game, attack))
    return Blow(dice, good, bool(rerolls_ones(game, attack)), bool(helpers))


def nerve(game: Valour, unit: Unit, brittle: bool = False) -> Nerve:
    good = sixths(ValourTest(unit.id, 1).dice(game).modifiers)
    return Nerve(game.profile(unit).tenacity - unit.losses, good, brittle)


def fire_lot(game: Valour, attack: Attack) -> Lot:
    target = game[attack.target]
    return under_fire(blow(game, attack), nerve(game, target), spread_thin(game, target))


def melee_lots(game: Valour, attack: Attack) -> tuple[Lot, Lot]:
    """The attacker's and the defender's, who takes all the support that he can."""
    reply = Attack(attack.target, attack.lead, melee=True)
    supports = ids(MeleeSupport(reply, attack).supporters(game))[:MOST_SUPPORTS]
    reply = replace(reply, supports=supports)
    unit, enemy = game[attack.lead], game[attack.target]
    dealt, taken, holds = blow(game, attack), blow(game, reply), holds_a_tie(game, enemy, unit)

    def nerve_against(loser: Unit, won: Attack) -> Nerve:
        swept = not (unit.post or enemy.post) and swept_away(game, loser, (won.lead, *won.supports))
        return nerve(game, loser, bool(swept))

    return (
        in_melee(dealt, taken, nerve_against(unit, reply), not holds),
        in_melee(taken, dealt, nerve_against(enemy, attack), holds),
    )


class Fights:
    """Serves one position."""

    def __init__(self, game: Valour) -> None:
        self.game, position = game, game.position
        rounds = (position.last_round or game.battle.scenario.rounds) - position.round
        self._run = min(_LONG_RUN, 2 * rounds + (position.active == position.first))
        self._stakes: dict[str, Stake] = {}
        self.fire = cache(self._fire)

    def worn(self, unit: Unit, losses: int) -> int:
        """What so many losses have cost it."""
        shaken = losses >= self.game.profile(unit).tenacity
        cost = LOSS * losses + _FIRST_LOSS * bool(losses) + _SHAKEN * shaken
        return cost * min(self._run + 1, 4) // 4

    def stake(self, unit: Unit) -> Stake:
        if unit.id not in self._stakes:
            profile, now = self.game.profile(unit), self.worn(unit, unit.losses)
            marks = [self.worn(unit, n) - now for n in range(unit.losses, profile.tenacity + 1)]
            troops = _PER_POINT * (profile.points or 20) * self._run // _LONG_RUN
            self._stakes[unit.id] = Stake(tuple(marks), marks[-1] + troops + self._defeat(unit))
        return self._stakes[unit.id]

    def _defeat(self, unit: Unit) -> int:
        """9.4 and 9.5: what its rout would cost its brigade, with the ground that it holds."""
        game, position = self.game, self.game.position
        ground = (
            POINT // 3 * any(goal.post and goal.post == unit.post for goal in game.battle.goals)
        )
        units = game.battle.brigades[unit.brigade].units
        if game.routs(unit.brigade) + 1 == len(units):
            return POINT + ground
        after = Valour(game.battle, replace(position, routed=(*position.routed, unit.id)))
        fails = 6 - sixths(Fortitude(unit.brigade, 1).dice(after).modifiers)
        shaken = sum(game.shaken(each) for each in game.find(units) if each.id != unit.id)
        return ground + fails * (POINT + 3 * LOSS * shaken) // 6

    def _fire(self, attack: Attack) -> int:
        return harm(fire_lot(self.game, attack), self.stake(self.game[attack.target]))

    def melee(self, unit: Unit, enemy: Unit, supports: Ids = ()) -> int:
        """The harm done less the harm taken, with the unit standing as it is given."""
        game = Valour(self.game.battle, replace(self.game.position, phase="melee", phase_marks={}))
        if game[unit.id] is not unit:
            game.put(unit)
        borne, done = melee_lots(game, Attack(unit.id, enemy.id, supports, melee=True))
        return harm(done, self.stake(enemy)) - harm(borne, self.stake(unit))
