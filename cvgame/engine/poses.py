"""Pieces that stand anywhere, at any angle, on an open table; and the offer that poses one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from cvgame.engine.generator import Generator
from cvgame.engine.offers import Answer, Offer, tuple_of
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import Words

Outline: TypeAlias = tuple[tuple[float, float], ...]
"""Points in board units."""

INCH = 100
"""A pose counts hundredths of a board unit."""
MOST_LEGS = 8
_FARTHEST = 10_000 * INCH


class Pose(NamedTuple):
    """The middle of a piece's front edge, and the way that it faces."""

    x: int
    y: int
    facing: int
    """Whole degrees from 0 to 359, clockwise from the top of the sheet."""
    formation: int = 0
    """An index into the offer's `formations`."""


Course: TypeAlias = tuple[Pose, ...]
"""The waypoints and then the last pose; the starting pose is left out."""


def answer_of(course: Iterable[Pose]) -> tuple[int, ...]:
    return tuple(number for pose in course for number in pose)


def course_of(answer: tuple[int, ...]) -> Course:
    return tuple(Pose(*answer[at : at + 4]) for at in range(0, len(answer), 4))


class Base(NamedTuple):
    """A rectangle of figures, in board units. A commander's base is the circle inside it."""

    figures: str
    """One of: infantry, skirmishers, cavalry, gun, limber, leader, general."""
    centre: tuple[float, float]
    width: float
    depth: float
    facing: int
    files: int = 1
    ranks: int = 1
    number: int = 1
    """Fewer than files times ranks when the last rank is short."""


class Stand(NamedTuple):
    """How a piece stands on the table."""

    pose: Pose
    bases: tuple[Base, ...]


class Survey(NamedTuple):
    """What is shown of a selected piece."""

    arc: Outline = ()
    """Its front arc, as far as its weapons carry."""
    ranges: tuple[tuple[Words, Outline], ...] = ()
    """Closed lines to draw around it, each with a short caption."""
    targets: tuple[tuple[str, Words], ...] = ()
    """The pieces that it may fire at, each with a short caption."""


class Ghost(NamedTuple):
    """What would come of a course."""

    stand: Stand
    """Where the piece would end: an assault is snapped into contact."""
    text: Words
    """Such as "Assault: 6.2 of 8″, with 4″ for a fence"."""
    refusal: Refusal | None = None
    used: int = 0
    """Hundredths spent by the corner that spends most, the ground included."""
    allowance: int = 0
    ground: int = 0
    """The part of `used` that is the cost of the ground; a road makes it negative."""
    trail: Outline = ()
    """The track of that corner."""
    target: str | None = None
    """The piece that it would assault."""


@dataclass(slots=True)
class Posing(Offer):
    """Drag and wheel `piece`. The answer is `answer_of(course)`, as it was before any snapping.

    A piece that is not yet on the table is held under the pointer, beginning as `start`.
    """

    piece: str
    start: Pose
    formations: tuple[Words, ...]
    ghost: Callable[[Course], Ghost]
    """Never raises: a course that is not legal gives a ghost with a refusal."""
    suggest: Callable[[Generator | None], Course]
    """A legal course; without a generator, the one that does least."""
    zone: Outline = ()
    """The part of the table to light, such as a deployment zone."""
    frontages: tuple[tuple[int, ...], ...] = ()
    """`formations` by index, in groups that differ only in width, each with its usual one first."""
    targets: Callable[[], tuple[tuple[str, Words], ...]] = tuple
    """The pieces that it may be dropped on, each with a short caption."""

    def next_formation(self, index: int, *, frontage: bool = False) -> int:
        """The usual frontage of the next formation, or the next frontage of this one."""
        groups = self.frontages or tuple((each,) for each in range(len(self.formations)))
        at, group = next(pair for pair in enumerate(groups) if index in pair[1])
        if frontage:
            return group[(group.index(index) + 1) % len(group)]
        return groups[(at + 1) % len(groups)][0]

    def check(self, answer: Answer) -> None:
        numbers = tuple_of(int, answer) or ()
        self._expect(len(numbers) in range(4, 4 * MOST_LEGS + 1, 4))
        course = course_of(numbers)
        for x, y, facing, formation in course:
            self._expect(max(abs(x), abs(y)) <= _FARTHEST and facing in range(360))
            self._expect(formation in range(len(self.formations)))
        if refusal := self.ghost(course).refusal:
            raise refusal

    def sample(self, generator: Generator) -> Answer:
        return answer_of(self.suggest(generator))

    def default(self) -> Answer:
        return answer_of(self.suggest(None))
