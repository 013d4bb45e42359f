"""The kinds of thing that a player can be offered. The window knows how to present each."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple, TypeAlias

from cvgame.engine.generator import Generator
from cvgame.engine.refusal import Refusal
from cvgame.engine.scene import Preview
from cvgame.engine.words import Words, t, tn

Answer: TypeAlias = int | str | tuple[str, ...] | tuple[int, ...] | None
Path: TypeAlias = tuple[str, ...]
"""The places entered, in order; the starting place is left out."""


@dataclass(slots=True)
class Offer:
    """Abstract, but no `ABC`: that would slow the `isinstance` tests of every action."""

    id: str
    label: Words
    _: KW_ONLY
    rule: str = ""
    detail: Words = ""
    """What taking it does, for a tool tip or a caption."""
    menu: Words = ""
    """Offers with the same menu are gathered under one button of that name."""
    barred: Refusal | None = None
    """Set when the offer is shown only to explain why it cannot be taken."""
    weight: int = 10
    """How readily a random player takes it."""
    card: str = ""
    """The id of the card that it plays. It is then taken by clicking that card."""
    preview: Callable[[str], Preview | None] | None = None
    """Given the id of the choice or the place that is pointed at, or "" if none is."""

    @abstractmethod
    def check(self, answer: Answer) -> None:
        """Raise a `Refusal` unless the rules allow this answer."""

    @abstractmethod
    def sample(self, generator: Generator) -> Answer:
        """Some legal answer; not every one need be as likely."""

    def default(self) -> Answer:
        """The legal answer that does least."""
        return None

    def _expect(self, condition: bool) -> None:
        if not condition:
            raise Refusal(self.rule, t("That is no answer to “{offer}”.", offer=self.label))


def tuple_of(kind: type, answer: Answer) -> tuple[Any, ...] | None:
    """The answer, if it is a tuple of exactly that type."""
    if isinstance(answer, tuple) and {kind}.issuperset(map(type, answer)):
        return answer
    return None


@dataclass(slots=True)
class Option(Offer):
    """A button. `places` are pointed out while it is considered. The answer is None."""

    places: tuple[str, ...] = ()

    def check(self, answer: Answer) -> None:
        self._expect(answer is None)

    def sample(self, generator: Generator) -> Answer:
        return None


class Choice(NamedTuple):
    """One thing to pick. A click on its `pieces`, its `place` or the card of its id picks it."""

    id: str
    label: Words
    pieces: tuple[str, ...] = ()
    place: str | None = None


@dataclass(slots=True)
class Pick(Offer):
    """Choose between `least` and `most` things. The answer is a tuple of their ids."""

    among: tuple[Choice, ...]
    least: int = 1
    most: int = 1
    allow: Callable[[tuple[str, ...]], None] | None = None
    """A further test, which raises a `Refusal`. It must pass the first `least` choices."""
    why_not: Callable[[str], Refusal | None] | None = None
    """Explains why a piece, card or place, given by its id, is not among the choices."""

    def check(self, answer: Answer) -> None:
        ids = tuple_of(str, answer)
        known = {choice.id for choice in self.among}
        self._expect(ids is not None and len(set(ids)) == len(ids) and known.issuperset(ids))
        assert ids is not None
        if len(ids) < self.least:
            raise Refusal(self.rule, t("Choose at least {n}.", n=self.least))
        if len(ids) > self.most:
            raise Refusal(self.rule, t("Choose at most {n}.", n=self.most))
        if self.allow:
            self.allow(ids)

    def sample(self, generator: Generator) -> Answer:
        count = generator.between(self.least, min(self.most, len(self.among)))
        ids = tuple([choice.id for choice in generator.sample(self.among, count)])
        try:
            if self.allow:
                self.allow(ids)
        except Refusal:
            return self.default()
        return ids

    def default(self) -> Answer:
        return tuple(choice.id for choice in self.among[: self.least])


@dataclass(slots=True)
class Place(Offer):
    """Put something in one of `places`. The answer is the place."""

    places: tuple[str, ...]
    why_not: Callable[[str], Refusal | None] | None = None
    """Explains why a place is not offered. A file's answer may name no place of the board."""
    figures: Mapping[str, str] | None = None
    """Short figures to print in the lit places."""
    origin: str | None = None
    """A line is drawn from here to the place that is pointed at."""

    def check(self, answer: Answer) -> None:
        if answer not in self.places:
            reason = self.why_not(answer) if self.why_not and isinstance(answer, str) else None
            raise reason or Refusal(self.rule, t("Choose one of the lit places."))

    def sample(self, generator: Generator) -> Answer:
        return generator.choice(self.places)

    def default(self) -> Answer:
        return self.places[0]


class Route(NamedTuple):
    path: Path
    cost: str
    """A short figure to print in the lit place, such as "3½"."""


class Ways(ABC):
    """Where some pieces can go. Nothing is worked out until it is asked for."""

    @abstractmethod
    def reach(self, via: Path = ()) -> Mapping[str, Route]:
        """Each place where the move can end after following `via`, with its whole path."""

    @abstractmethod
    def price(self, path: Path) -> Words:
        """What the path costs, as "3½ of 8 MP". Raises a `Refusal` if it is not legal."""

    @abstractmethod
    def why_not(self, place: str, via: Path = ()) -> Refusal:
        """Why a place is missing from `reach(via)`."""

    def sample(self, generator: Generator) -> Path:
        return generator.choice(list(self.reach().values())).path


def faced(path: Path, direction: int) -> Path:
    """The answer to a `Move` that ends with a facing."""
    return (*path, f">{direction}")


def path_and_facing(answer: Path) -> tuple[Path, int | None]:
    """A `Move`'s answer taken apart."""
    if answer and answer[-1][:1] == ">" and re.fullmatch(">[0-9]{1,2}", answer[-1]):
        return answer[:-1], int(answer[-1][1:])
    return answer, None


@dataclass(slots=True)
class Move(Offer):
    """Drag `pieces` from `start`; offered only if they can go somewhere. The answer is a path.

    Dragging a closed stack takes the first offer that starts there; dragging one counter out of
    a fanned stack takes the offer for that piece alone, if there is one.
    """

    pieces: tuple[str, ...]
    start: str
    ways: Ways
    facing: Callable[[Path], int] | None = None
    """The facing in which a path ends, unless the answer is `faced` another way."""
    directions: tuple[int, ...] = (0, 1, 2, 3, 4, 5)
    column: bool = False
    """It sends several stacks after the one at `start`. A button or Ctrl takes it in hand."""

    def check(self, answer: Answer) -> None:
        path, direction = path_and_facing(tuple_of(str, answer) or ())
        self._expect(bool(path))
        self._expect(direction is None or (bool(self.facing) and direction in self.directions))
        self.ways.price(path)

    def sample(self, generator: Generator) -> Answer:
        return self.ways.sample(generator)

    def default(self) -> Answer:
        return next(iter(self.ways.reach().values())).path


@dataclass(slots=True)
class Face(Offer):
    """Turn `pieces` towards a hexside or a corner. The answer is one of the board's directions.

    Offered beside moves, it is a handle on the piece last touched, and `suggested` is the
    piece's present facing.
    """

    pieces: tuple[str, ...]
    place: str
    suggested: int
    directions: tuple[int, ...] = (0, 1, 2, 3, 4, 5)
    covers: Callable[[int], Mapping[str, str]] | None = None
    """The places that a facing would affect, each with a short figure to print there."""

    def check(self, answer: Answer) -> None:
        self._expect(type(answer) is int and answer in self.directions)

    def sample(self, generator: Generator) -> Answer:
        return generator.choice(self.directions)

    def default(self) -> Answer:
        return self.suggested


class Portion(NamedTuple):
    """One row of a `Share`: it takes up to `most`, and each one uses `cost` of the total."""

    id: str
    label: Words
    most: int
    cost: int = 1
    piece: str | None = None


@dataclass(slots=True)
class Share(Offer):
    """Share out from `least` to `most` points. The answer has a number for each portion.

    When `least` is above 0, every portion must cost 1.
    """

    among: tuple[Portion, ...]
    least: int
    most: int

    def check(self, answer: Answer) -> None:
        amounts = tuple_of(int, answer)
        self._expect(amounts is not None and len(amounts) == len(self.among))
        used = 0
        for portion, amount in zip(self.among, amounts or (), strict=True):
            if not 0 <= amount <= portion.most:
                reason = t("{name} can take 0 to {n}.", name=portion.label, n=portion.most)
                raise Refusal(self.rule, reason)
            used += amount * portion.cost
        if used < self.least:
            raise Refusal(
                self.rule,
                tn("Share out {n} more point.", "Share out {n} more points.", self.least - used),
            )
        if used > self.most:
            raise Refusal(
                self.rule,
                tn("That is {n} point too many.", "That is {n} points too many.", used - self.most),
            )

    def sample(self, generator: Generator) -> Answer:
        return self._fill(generator.between(self.least, self.most), generator.choice)

    def default(self) -> Answer:
        """The least allowed, spread over the portions with the most room."""
        return self._fill(self.least, None)

    def _fill(self, points: int, choose: Callable[[list[int]], int] | None) -> tuple[int, ...]:
        room = [portion.most for portion in self.among]
        while rows := [i for i, row in enumerate(self.among) if room[i] and row.cost <= points]:
            row = choose(rows) if choose else max(rows, key=room.__getitem__)
            room[row] -= 1
            points -= self.among[row].cost
        return tuple(portion.most - left for portion, left in zip(self.among, room, strict=True))
