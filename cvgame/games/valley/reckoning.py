"""A battle's exact odds from its stances: what `engine.odds.walk` finds, many times quicker.

The chances are floats, summed in a fixed order, so that they are the same on every machine.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from cvgame.engine.events import Modifier
from cvgame.engine.odds import NEGLIGIBLE
from cvgame.games.valley.components import Charts
from cvgame.games.valley.stance import BREAKING_ROLL, Stance, clamp, committed

FACES = range(1, 7)
LONGEST = 60
"""Rounds. Under an owner's table, two small forces might never hurt each other."""

Spread: TypeAlias = tuple[tuple[int, float], ...]


class Host(NamedTuple):
    stance: Stance
    strength: int


class Ending(NamedTuple):
    """The attacker's first."""

    lost: tuple[int, int]
    broken: tuple[bool, bool]


def _spread(results: Iterable[int]) -> Spread:
    every = sorted(results)
    return tuple((each, every.count(each) / len(every)) for each in dict.fromkeys(every))


def _sum(modifiers: Iterable[Modifier]) -> int:
    return sum(each.amount for each in modifiers)


class Reckoner:
    def __init__(self, charts: Charts) -> None:
        self.charts = charts
        self.commitments = lru_cache(4096)(self._commitments)
        self._toll = lru_cache(32768)(self._toll_of)
        self._hits = lru_cache(8192)(self._hits_of)

    def _commitments(self, host: Host) -> Spread:
        rows, added = self.charts.commitment.rows, _sum(host.stance.commitment())
        found = (rows[clamp(a + b + added, len(rows))] for a, b in product(FACES, FACES))
        return _spread(committed(host.strength, row[host.stance.command - 1]) for row in found)

    def _hits_of(self, stance: Stance, standing: int) -> Spread:
        table, added = self.charts.combat, _sum(stance.fire())
        column = stance.column(table, standing)[0]
        return _spread(table.rows[clamp(face + added, len(table.rows))][column] for face in FACES)

    def _toll_of(
        self, host: Host, sent: int, lost: int, hits: Spread
    ) -> tuple[tuple[int, bool, float], ...]:
        """After one round under fire: the losses so far, whether it broke, and the chance."""
        standing, left = max(0, sent - lost), host.strength - lost
        losses: dict[int, float] = defaultdict(float)
        for dealt, chance in hits:
            if dealt > standing and left > standing:  # 10.8
                for face in FACES:
                    more = self.charts.excess.losses(face + dealt - standing)
                    losses[lost + min(left, standing + more)] += chance / 6
            else:
                losses[lost + min(left, dealt)] += chance
        found = []
        for total, chance in losses.items():
            modifiers = host.stance.morale(total, sent)
            breaks = sum(f + _sum(modifiers) >= BREAKING_ROLL for f in FACES) if modifiers else 0
            breaks = 6 if total == host.strength else breaks
            found += [(total, True, chance * breaks / 6), (total, False, chance * (6 - breaks) / 6)]
        return tuple(each for each in found if each[2])

    def fight(
        self, attacker: Host, defender: Host, sent: tuple[int, int], rounds: int | None
    ) -> dict[Ending, float]:
        """Once so many are committed on each side."""
        ends: dict[tuple[int, int, bool, bool], float] = defaultdict(float)
        going, negligible = {(0, 0): 1.0}, float(NEGLIGIBLE)
        for number in range(rounds or LONGEST):
            before, going = going, defaultdict(float)
            for (own, other), share in before.items():
                volley = self._hits(attacker.stance, max(0, sent[0] - own))
                reply = self._hits(defender.stance, max(0, sent[1] - other))
                if attacker.stance.surprise and not number:  # 14.2
                    reply = ((0, 1.0),)
                theirs = self._toll(defender, sent[1], other, volley)
                for a, a_broken, a_chance in self._toll(attacker, sent[0], own, reply):
                    for d, d_broken, d_chance in theirs:
                        if a_broken or d_broken:
                            ends[a, d, a_broken, d_broken] += share * a_chance * d_chance
                        else:
                            going[a, d] += share * a_chance * d_chance
            if sum(going.values()) < negligible:
                break
        for (a, d), share in going.items():
            ends[a, d, False, False] += share
        return {Ending(key[:2], key[2:]): share for key, share in ends.items()}

    def battle(self, attacker: Host, defender: Host, rounds: int | None) -> dict[Ending, float]:
        """From the rolls for commitment on."""
        ends: dict[Ending, float] = defaultdict(float)
        for (a, first), (d, second) in product(*map(self.commitments, (attacker, defender))):
            for ending, share in self.fight(attacker, defender, (a, d), rounds).items():
                ends[ending] += first * second * share
        return ends
