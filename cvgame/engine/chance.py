"""Offers that chance answers: the seeded generator, real dice, or a test."""

from abc import abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

from cvgame.engine.events import Cell, Modifier, Throw
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Answer, Offer, tuple_of
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import Words, t, tn

E = TypeVar("E", bound=Hashable)


@dataclass(slots=True)
class Chance(Offer):
    """An answer of None leaves the result to the match's generator."""

    @abstractmethod
    def outcomes(self) -> list[tuple[Answer, Fraction]]:
        """One answer for each different effect, with that effect's probability."""


class Reading(NamedTuple, Generic[E]):
    """What a throw means. Throws with equal effects must lead to the same position."""

    effect: E
    words: Words
    cell: Cell | None = None


@dataclass(slots=True)
class Roll(Chance):
    """Dice whose faces run from `lowest`. The answer is the tuple of faces."""

    read: Callable[[Throw], Reading[Any]]
    dice: int = 1
    modifiers: tuple[Modifier, ...] = ()
    sides: int = 6
    lowest: int = 1

    @property
    def faces(self) -> range:
        return range(self.lowest, self.lowest + self.sides)

    def throw(self, faces: tuple[int, ...]) -> Throw:
        return Throw(faces, self.modifiers, self.sides)

    def check(self, answer: Answer) -> None:
        faces = tuple_of(int, answer)
        if faces is None or len(faces) != self.dice or any(f not in self.faces for f in faces):
            reason = tn(
                "Roll {n} die, from {least} to {most}.",
                "Roll {n} dice, each from {least} to {most}.",
                self.dice,
                least=self.faces[0],
                most=self.faces[-1],
            )
            raise Refusal(self.rule, reason)

    def sample(self, generator: Generator) -> Answer:
        return tuple(self.lowest + generator.below(self.sides) for _ in range(self.dice))

    def outcomes(self) -> list[tuple[Answer, Fraction]]:
        groups: dict[Hashable, list[tuple[int, ...]]] = {}
        for faces in product(self.faces, repeat=self.dice):
            groups.setdefault(self.read(self.throw(faces)).effect, []).append(faces)
        ways = self.sides**self.dice
        return [(group[0], Fraction(len(group), ways)) for group in groups.values()]


@dataclass(slots=True)
class Draw(Chance):
    """One thing from a deck or pool, which has no order. The answer is its id."""

    among: tuple[str, ...]

    def check(self, answer: Answer) -> None:
        if answer not in self.among:
            raise Refusal(self.rule, t("That is not there to be drawn."))

    def sample(self, generator: Generator) -> Answer:
        return generator.choice(sorted(self.among))

    def outcomes(self) -> list[tuple[Answer, Fraction]]:
        total = len(self.among)
        return [(item, Fraction(self.among.count(item), total)) for item in sorted(set(self.among))]
