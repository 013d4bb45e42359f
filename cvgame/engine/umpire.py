"""What an umpire may overrule in a running game, described as data. The door carries it out."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, Final, Generic, NamedTuple, TypeVar

from cvgame.engine.board import COMPASS, Board
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.steps import Referee, Steps
from cvgame.engine.stored import stored_fields
from cvgame.engine.verdict import Award
from cvgame.engine.words import Words, t

G = TypeVar("G", bound=Referee[Any])

TRACKS: Final = "tracks"
"""The id of the subject that holds the values of the game as a whole."""
HOLDERS: Final[tuple[Side | None, ...]] = (None, *SIDES)
GRANTED: Final = t("By the umpire’s ruling")
IN_COMBAT: Final = t("Finish the combat first; the umpire can then correct its result.")
ON_THE_MOVE: Final = t("Finish the move first; the umpire can then correct it.")


class Dial(NamedTuple):
    """A value that the umpire may set. With `names`, it is the index of one of them."""

    key: str
    label: Words
    value: int
    most: int
    least: int = 0
    names: tuple[Words, ...] = ()

    def name_of(self, value: int) -> Words:
        return self.names[value] if self.names else str(value)


def choice(key: str, label: Words, value: int, *names: Words) -> Dial:
    return Dial(key, label, value, len(names) - 1, names=names)


def flag(key: str, label: Words, value: bool) -> Dial:
    return choice(key, label, int(value), t("no"), t("yes"))


def holder(key: str, label: Words, side: Side | None) -> Dial:
    """Its value is an index of `HOLDERS`."""
    return choice(key, label, HOLDERS.index(side), t("nobody"), *(SIDE_NAMES[s] for s in SIDES))


def facing(board: Board, direction: int) -> Dial:
    names = (COMPASS[round(board.bearing(each) / 45) % len(COMPASS)] for each in range(6))
    return choice("facing", t("Facing"), direction, *names)


def grants(awards: tuple[Award, ...]) -> Iterator[Dial]:
    """The victory points that the umpire has given each side; the key is the side."""
    for side in SIDES:
        points = sum(each.points for each in awards if (each.side, each.reason) == (side, GRANTED))
        yield Dial(side, t("Extra VP for the {side}", side=SIDE_NAMES[side]), points, 999, -999)


def granted(awards: tuple[Award, ...], values: Mapping[str, int]) -> tuple[Award, ...]:
    kept = (each for each in awards if not (each.reason == GRANTED and each.side in values))
    return (*kept, *(Award(side, values[side], GRANTED) for side in SIDES if values.get(side)))


class Subject(NamedTuple):
    """A piece, a place, or the game's tracks."""

    id: str
    name: Words
    dials: tuple[Dial, ...] = ()
    side: Side | None = None
    place: str | None = None
    movable: bool = False
    barred: Words = ""
    """Why it cannot be ruled on just now."""


class Ruling(NamedTuple):
    subject: str
    place: str | None = None
    """Where it is to stand, if elsewhere."""
    values: Mapping[str, int] = {}


class Umpire(ABC, Generic[G]):
    @abstractmethod
    def subjects(self, game: G) -> Iterator[Subject]:
        """Only what both sides can see."""

    @abstractmethod
    def apply(self, game: G, ruling: Ruling) -> Steps:
        """Carry out a checked ruling, or raise a `Refusal`. The steps are run at once."""

    def pivots(self, subject: Subject) -> tuple[str | None, ...]:
        """A pending step that holds one of these words counts on the pieces staying as they are."""
        return (subject.id, subject.place) if subject.movable else ()

    def docket(self, game: G, pending: Steps) -> list[Subject]:
        """The subjects, each saying whether it can be ruled on now."""
        subjects, named = list(self.subjects(game)), set(_strings(pending))
        if all(named.isdisjoint(self.pivots(each)) for each in subjects):
            return subjects
        wait = t("Finish what is under way first; the umpire can then correct its result.")
        return [s if s.id == TRACKS else s._replace(barred=s.barred or wait) for s in subjects]

    def hear(self, game: G, pending: Steps, board: Board, ruling: Ruling) -> Steps:
        """Check a ruling, log it and carry it out."""
        subject = next((s for s in self.docket(game, pending) if s.id == ruling.subject), None)
        if subject is None:
            raise Refusal("", t("The umpire has no say over that."))
        if subject.barred:
            raise Refusal("", subject.barred)
        ruling = _checked(subject, board, ruling)
        here = (subject.place,) if subject.place else ()
        if ruling.place:
            place = board.label(ruling.place)
            text = t("Umpire: {name} is put at {place}.", name=subject.name, place=place)
            game.log("umpire", "", text, subject.side, places=(ruling.place,))
        for dial in (dial for dial in subject.dials if dial.key in ruling.values):
            text = t(
                "Umpire: {name}, {value}: {before} → {after}.",
                name=subject.name,
                value=dial.label,
                before=dial.name_of(dial.value),
                after=dial.name_of(ruling.values[dial.key]),
            )
            places = (ruling.place,) if ruling.place else here
            game.log("umpire", "", text, subject.side, places=places)
        return self.apply(game, ruling)


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    items = value if isinstance(value, tuple) else ()
    for item in (*items, *(getattr(value, field) for field in stored_fields(value) or ())):
        yield from _strings(item)


def _checked(subject: Subject, board: Board, ruling: Ruling) -> Ruling:
    """Without what it leaves as it is."""
    dials, place = {dial.key: dial for dial in subject.dials}, ruling.place
    for key, value in ruling.values.items():
        if key not in dials or type(value) is not int:
            raise Refusal("", t("The umpire has no say over that."))
        dial = dials[key]
        if value != dial.value and not dial.least <= value <= dial.most:
            reason = t("{value} runs from {a} to {b}.", value=dial.label, a=dial.least, b=dial.most)
            raise Refusal("", reason)
    if place is not None and (place := board.find(place)) is None:
        raise Refusal("", t("There is no “{place}” on this map.", place=ruling.place or ""))
    place = None if place == subject.place else place
    if place and not subject.movable:
        raise Refusal("", t("{name} cannot be moved.", name=subject.name))
    values = {key: value for key, value in ruling.values.items() if value != dials[key].value}
    if not (place or values):
        raise Refusal("", t("That changes nothing."))
    return Ruling(subject.id, place, values)
