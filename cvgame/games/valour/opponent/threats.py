"""A general's rule of thumb for what one unit could do to another that is not yet in place."""

from collections.abc import Sequence
from functools import lru_cache

import numpy

from cvgame.engine.poses import INCH
from cvgame.games.valour.attacks import SHORT_RANGE, fire_range
from cvgame.games.valour.components import Formation
from cvgame.games.valour.fire import spread_thin
from cvgame.games.valour.opponent.fights import Fights, Stake, harm
from cvgame.games.valour.opponent.land import Table
from cvgame.games.valour.opponent.odds import Blow, Nerve, in_melee, under_fire
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.sight import post_cover
from cvgame.games.valour.travel import reach

_MOST_DICE = 8
_DENSE: tuple[Formation, ...] = ("march column", "attack column", "square")


def _sixths(game: Valour, unit: Unit) -> int:
    return 3 + (not unit.losses) - game.shaken(unit)


@lru_cache(maxsize=4096)
def _volleys(good: int, stake: Stake, spread: bool) -> Table:
    """The harm of each number of dice, through each grade of cover."""
    nerve = Nerve(len(stake.marks) - 1, 4)
    blows = [[Blow(n, max(1, good - k)) for k in (0, 1, 2)] for n in range(_MOST_DICE + 1)]
    return numpy.array(
        [[harm(under_fire(b, nerve, spread), stake) for b in each] for each in blows]
    )


def volleys(fights: Fights, firer: Unit, target: Unit) -> Table:
    game = fights.game
    return _volleys(_sixths(game, firer), fights.stake(target), spread_thin(game, target))


class Arms:
    """The weapons of some units, as columns."""

    def __init__(self, game: Valour, units: Sequence[Unit]) -> None:
        known: dict[object, tuple[int, ...]] = {}
        for unit in units:
            if (key := (unit.id, unit.formation, unit.post)) not in known:
                known[key] = self._of(game, unit)
        table = numpy.array([known[u.id, u.formation, u.post] for u in units]).T
        self.fire, self.volley, self.skirmish, self.halved, self.canister = table[:5]
        self.guns, self.dense, self.cover, self.stride = table[5:]

    @staticmethod
    def _of(game: Valour, unit: Unit) -> tuple[int, ...]:
        profile, deployed = game.profile(unit), not game.formed(unit, "march column")
        guns = profile.arm == "artillery"
        halved = game.formed(unit, *_DENSE) or (bool(unit.post) and not guns)
        charges = not (guns or unit.post or unit.formation == "square")
        return (
            profile.fire,
            deployed * fire_range(game, unit, False) or -1,
            deployed * fire_range(game, unit, True) or -1,
            halved,
            profile.has("canister"),
            guns,
            game.formed(unit, *_DENSE),
            post_cover(game, unit),
            charges * (reach(game, unit) - INCH // 2) or -1,
        )

    def dice(self, gaps: Table, masked: Table, flanking: Table, dense: Table) -> Table:
        """8.1, with a row for each of these; 0 where it is out of range."""
        volley = gaps <= self.volley[:, None]
        half = (self.halved[:, None] > 0) | masked | ~volley
        dice = self.fire[:, None] * (2 - half) // 2 + flanking + self.guns[:, None] * dense
        dice += 2 * self.canister[:, None] * (gaps <= SHORT_RANGE)
        return dice.clip(1, _MOST_DICE) * (volley | (gaps <= self.skirmish[:, None]))


def clash(fights: Fights, unit: Unit, enemy: Unit, flank: bool) -> int:
    """What an assault is worth to the unit that makes it, from the front or not."""
    game, stake = fights.game, fights.stake

    def blow(one: Unit, other: Unit, bonus: int) -> Blow:
        profile, walled = game.profile(one), bool(one.post or other.post)
        on_foot, outflanked = profile.arm == "infantry", flank and not bonus
        halves = profile.melee * (1 if outflanked or (walled and not on_foot) else 2)
        if not outflanked:
            halves += profile.fire * (on_foot and game.formed(one, "line"))
            halves += 4 * profile.has("canister")
        halves += 2 * (bonus + (on_foot and bool(one.post)) + game.formed(one, "square"))
        dice = 1 if game.formed(one, "march column") else max(1, halves // 2)
        return Blow(dice, _sixths(game, one), profile.has("elan"))

    def nerve(one: Unit, other: Unit) -> Nerve:
        arms = game.profile(one).arm, game.profile(other).arm
        swept = arms[0] == "artillery" or arms == ("infantry", "cavalry")
        return Nerve(len(stake(one).marks) - 1, 3, swept and not (one.post or other.post))

    dealt, taken, holds = blow(unit, enemy, flank), blow(enemy, unit, 0), bool(enemy.post)
    done = harm(in_melee(taken, dealt, nerve(enemy, unit), holds), stake(enemy))
    worth = done - harm(in_melee(dealt, taken, nerve(unit, enemy), not holds), stake(unit))
    baulks = enemy.formation == "square" and game.profile(unit).arm == "cavalry"
    return 0 if baulks else worth
