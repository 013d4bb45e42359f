"""The exact chances of an attack, from the numbers that the rules give for it.

Walking the rules takes too long for the thousands that a turn weighs; a test holds the two equal.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from cvgame.engine.events import Modifier, Throw
from cvgame.games.valour.attacks import successes

SURE = 1_000_000


class Blow(NamedTuple):
    dice: int
    sixths: int
    """The faces that hit."""
    ones: bool = False
    """It rolls its 1s again."""
    neighbour: bool = False
    """8.2.3: and then one other miss."""


class Nerve(NamedTuple):
    """How a unit takes hits."""

    room: int
    """The losses that it can still mark."""
    sixths: int
    """The faces that pass its valour test."""
    brittle: bool = False
    """9.2.2: it routs if it loses the melee."""


class Lot(NamedTuple):
    """A unit's chances, in millionths."""

    marks: tuple[int, ...]
    """Of standing with no more losses, with one more, and so on."""
    rout: int


def sixths(modifiers: tuple[Modifier, ...]) -> int:
    return sum(successes(Throw((1, 2, 3, 4, 5, 6), modifiers)))


@lru_cache(maxsize=1024)
def hits(blow: Blow) -> tuple[Fraction, ...]:
    """The chance of each number."""
    hit, again = Fraction(blow.sixths, 6), Fraction(blow.ones, 6)
    hit, spent, missed = hit + again * hit, again * (1 - hit), 1 - hit - again
    chances = [Fraction()] * (blow.dice + 1)
    for count in range(blow.dice + 1):
        ways, misses = comb(blow.dice, count) * hit**count, blow.dice - count
        chances[count] += ways * (spent + missed) ** misses
        if blow.neighbour and misses:  # 1.0.2: it needs a miss that was rolled only once.
            helped = ways * ((spent + missed) ** misses - spent**misses) * Fraction(blow.sixths, 6)
            chances[count] -= helped
            chances[count + 1] += helped
    return tuple(chances)


def _lot(nerve: Nerve, endings: Iterator[tuple[int, bool, Fraction]]) -> Lot:
    """Each ending is the hits taken, whether it is beaten by them, and the chance of that."""
    marks: dict[int, Fraction] = defaultdict(Fraction)
    for taken, beaten, chance in endings:
        stands = Fraction(nerve.sixths, 6) ** max(0, taken - nerve.room) * (not nerve.brittle)
        marks[min(taken, nerve.room)] += chance * (stands if beaten else 1)
    rout = round(SURE * (1 - sum(marks.values())))
    return Lot(tuple(round(SURE * marks[count]) for count in range(nerve.room + 1)), rout)


@lru_cache(maxsize=8192)
def under_fire(blow: Blow, nerve: Nerve, spread: bool = False) -> Lot:
    """5.2. One that is `spread` thin halves its losses."""
    halved = ((n // 2 if spread and n > 1 else n, p) for n, p in enumerate(hits(blow)))
    return _lot(nerve, ((taken, True, chance) for taken, chance in halved))


@lru_cache(maxsize=8192)
def in_melee(own: Blow, enemy: Blow, nerve: Nerve, wins_ties: bool) -> Lot:
    """7.2."""

    def endings() -> Iterator[tuple[int, bool, Fraction]]:
        for taken, chance in enumerate(hits(enemy)):
            beaten = sum(hits(own)[: taken + (not wins_ties)], Fraction())
            yield taken, True, chance * beaten
            yield taken, False, chance * (1 - beaten)

    return _lot(nerve, endings())
