"""Offers that chance answers: the seeded generator, real dice, or a test."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import Any, Generic, NamedTuple, TypeVar

from cvgame.engine.events import Cell, Modifier, Throw
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Answer, Offer, tuple_of
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import Words, t, tn
from cvgame.engine.work import Work, finish

E = TypeVar("E", bound=Hashable)


@dataclass(slots=True)
class Chance(Offer):
    """An answer of None leaves the result to the match's generator."""

    @abstractmethod
    def outcomes(self) -> list[tuple[Answer, Fraction]]:
        """One answer for each different effect, with that effect's probability."""

    def named(self) -> list[tuple[str, Words]]:
        """What a player may say that they drew from a real deck or cup, each with its name."""
        return []


class Reading(NamedTuple, Generic[E]):
    """What a throw means. Throws with equal effects must lead to the same position."""

    effect: E
    words: Words
    cell: Cell | None = None


class Fall(NamedTuple):
    """One effect of a roll, with a throw that has it."""

    faces: tuple[int, ...]
    reading: Reading[Any]
    chance: Fraction


@dataclass(slots=True)
class Roll(Chance):
    """Dice whose faces run from `lowest`. The answer is the tuple of faces."""

    read: Callable[[Throw], Reading[Any]]
    dice: int = 1
    modifiers: tuple[Modifier, ...] = ()
    sides: int = 6
    lowest: int = 1
    pool: bool = False

    @property
    def faces(self) -> range:
        return range(self.lowest, self.lowest + self.sides)

    def throw(self, faces: tuple[int, ...]) -> Throw:
        return Throw(faces, self.modifiers, self.sides, self.pool, self.lowest)

    def check(self, answer: Answer) -> None:
        faces = tuple_of(int, answer)
        if faces is None or len(faces) != self.dice or not set(faces).issubset(self.faces):
            reason = tn(
                "Roll {n} die, from {least} to {most}.",
                "Roll {n} dice, each from {least} to {most}.",
                self.dice,
                least=self.faces[0],
                most=self.faces[-1],
            )
            raise Refusal(self.rule, reason)

    def sample(self, generator: Generator) -> Answer:
        return tuple([self.lowest + generator.below(self.sides) for _ in range(self.dice)])

    def outcomes(self) -> list[tuple[Answer, Fraction]]:
        return [(fall.faces, fall.chance) for fall in finish(self.falls())]

    def falls(self) -> Work[list[Fall]]:
        """The different effects, in the order of their lowest throws."""
        groups: dict[Hashable, tuple[tuple[int, ...], Reading[Any], int]] = {}
        for faces, ways in self._throws():
            reading = self.read(self.throw(faces))
            first, reading, count = groups.get(reading.effect, (faces, reading, 0))
            groups[reading.effect] = (first, reading, count + ways)
            if self.pool:
                yield
        total = self.sides**self.dice
        return [Fall(faces, read, Fraction(ways, total)) for faces, read, ways in groups.values()]

    def _throws(self) -> Iterator[tuple[tuple[int, ...], int]]:
        """Each throw with the ways that it can fall; a big pool has too many to list in order."""
        if not self.pool:
            yield from ((faces, 1) for faces in product(self.faces, repeat=self.dice))
            return
        for faces in combinations_with_replacement(self.faces, self.dice):
            repeats = prod(factorial(faces.count(face)) for face in self.faces)
            yield faces, factorial(self.dice) // repeats


@dataclass(slots=True)
class Draw(Chance):
    """One thing from a deck or pool, which has no order. The answer is its id."""

    among: tuple[str, ...]
    name: Callable[[str], Words] = str

    def named(self) -> list[tuple[str, Words]]:
        return [(item, self.name(item)) for item in dict.fromkeys(self.among)]

    def check(self, answer: Answer) -> None:
        if answer not in self.among:
            raise Refusal(self.rule, t("That is not there to be drawn."))

    def sample(self, generator: Generator) -> Answer:
        return generator.choice(sorted(self.among))

    def outcomes(self) -> list[tuple[Answer, Fraction]]:
        total = len(self.among)
        return [(item, Fraction(self.among.count(item), total)) for item in sorted(set(self.among))]
