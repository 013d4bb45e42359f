"""Each side's dice against what fair dice would show."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cvgame.engine.events import Event
from cvgame.engine.match import TAKEN_BACK
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.words import Words, t, tn

FEWEST_OF_EACH = 5
"""Below this expected count of each face, the chi-squared test is not to be trusted."""


class Tally(NamedTuple):
    """One side's dice of one kind, before any modifier."""

    side: Side
    faces: range
    counts: tuple[int, ...]

    @property
    def dice(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> float:
        """The count of each face."""
        return self.dice / len(self.faces)

    @property
    def mean(self) -> float:
        return sum(f * n for f, n in zip(self.faces, self.counts, strict=True)) / self.dice

    @property
    def fair_mean(self) -> float:
        return (self.faces[0] + self.faces[-1]) / 2

    @property
    def chance(self) -> float | None:
        """That fair dice fall at least this unevenly; None while there are too few to say."""
        if self.expected < FEWEST_OF_EACH:
            return None
        spread = sum((count - self.expected) ** 2 for count in self.counts) / self.expected
        return chi_squared_tail(spread, len(self.faces) - 1)

    @property
    def title(self) -> Words:
        return tn(
            "{side}: {n} die (d{sides})",
            "{side}: {n} dice (d{sides})",
            self.dice,
            side=SIDE_NAMES[self.side],
            sides=len(self.faces),
        )

    @property
    def findings(self) -> tuple[Words, Words]:
        mean = t(
            "They average {mean}; fair dice average {fair}.",
            mean=f"{self.mean:.2f}",
            fair=f"{self.fair_mean:.2f}",
        )
        if (chance := self.chance) is None:
            return mean, t("They are too few yet to be judged.")
        if chance < 0.01:
            return mean, t("Fair dice fall this unevenly in less than one game in a hundred.")
        often = round(chance * 100)
        return mean, t("Fair dice fall at least this unevenly in {n} games of 100.", n=often)


def tallies(events: Iterable[Event]) -> list[Tally]:
    counted: dict[tuple[Side, int], Counter[int]] = {}
    lowest: dict[int, int] = {}
    for event in events:
        if event.throw and event.side:
            faces, sides = event.throw.faces, event.throw.sides
            counted.setdefault((event.side, sides), Counter()).update(faces)
            lowest[sides] = min(event.throw.lowest, lowest.get(sides, 1), *faces)
    found = []
    for side, sides in sorted(counted, key=lambda key: (key[1], SIDES.index(key[0]))):
        span = range(lowest[sides], lowest[sides] + sides)
        found.append(Tally(side, span, tuple(counted[side, sides][face] for face in span)))
    return found


def taken_back(events: Iterable[Event]) -> Words:
    """Empty if no roll was."""
    count = sum(event.kind == TAKEN_BACK for event in events)
    words = tn(
        "{n} roll was taken back, and is not counted.",
        "{n} rolls were taken back, and are not counted.",
        count,
    )
    return words if count else ""


def chi_squared_tail(value: float, degrees: int) -> float:
    """The closed form for whole degrees of freedom; SciPy is too large to ship for it."""
    half = value / 2
    if degrees % 2:
        tail, powers = math.erfc(math.sqrt(half)), [n + 0.5 for n in range(degrees // 2)]
    else:
        tail, powers = 0.0, list(range(degrees // 2))
    return tail + math.exp(-half) * sum(half**n / math.gamma(n + 1) for n in powers)
