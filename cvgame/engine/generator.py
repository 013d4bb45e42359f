"""A seeded random generator whose whole state is one integer.

SplitMix64 is written out because `random` promises neither a small state nor the same
`choice` and `shuffle` from one Python to the next.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

_RANGE = 1 << 64
_MASK = _RANGE - 1


class Generator:
    __slots__ = ("state",)

    def __init__(self, state: int) -> None:
        self.state = state & _MASK

    @classmethod
    def seeded(cls, seed: int, stream: int = 0) -> "Generator":
        """Streams of one seed are unrelated: the dice have 0, and each player another."""
        generator = cls(_scrambled(seed) + stream)
        generator.state = generator.next()
        return generator

    def next(self) -> int:
        self.state = z = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return z ^ (z >> 31)

    def below(self, bound: int) -> int:
        fair = _RANGE - _RANGE % bound
        while (value := self.next()) >= fair:
            pass
        return value % bound

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[int]) -> T:
        left = self.below(sum(weights))
        index = 0
        while left >= weights[index]:
            left -= weights[index]
            index += 1
        return items[index]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        pool = list(items)
        return [pool.pop(self.below(len(pool))) for _ in range(count)]


@lru_cache(maxsize=16)
def _scrambled(seed: int) -> int:
    """A player asks for a new stream of one seed at every action."""
    return Generator(seed).next()
