"""What happened, as data. The log, the animations and the translations are made from it."""

from cvgame.engine.frozen import replace
from cvgame.engine.sides import Side
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, say, signed, tr


@stored("modifier")
class Modifier:
    amount: int
    reason: Words
    rule: str = ""


@stored("cell")
class Cell:
    """A cell of a `Chart`, counted from 0 in its `rows` and in each row's cells."""

    chart: str
    row: int
    column: int


@stored("throw")
class Throw:
    """Dice as they fell, with what is added to them."""

    faces: tuple[int, ...]
    modifiers: tuple[Modifier, ...] = ()
    sides: int = 6
    pool: bool = False
    """Each die is read by itself, with all the modifiers, and their order means nothing."""
    lowest: int = 1
    """The lowest face that such a die has."""

    @property
    def natural(self) -> int:
        return sum(self.faces)

    @property
    def total(self) -> int:
        total = sum(self.faces)
        for modifier in self.modifiers:
            total += modifier.amount
        return total


@stored("event")
class Event:
    """One line of the log.

    Kinds that the window treats specially are "turn" and "phase" (headings), "roll", and "move",
    whose `pieces` travelled along `places`. Only `secret_of` sees a secret event; the others
    read `cover` instead, or nothing.
    """

    kind: str
    rule: str
    text: Words
    side: Side | None = None
    pieces: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
    throw: Throw | None = None
    outcome: Words = ""
    cell: Cell | None = None
    secret_of: Side | None = None
    cover: Words = ""

    def seen_by(self, side: Side | None) -> "Event | None":
        if self.secret_of is None:
            return self
        if self.secret_of == side:
            return replace(self, cover="")
        return Event(self.kind, self.rule, self.cover, self.side) if self.cover else None


def arithmetic(throw: Throw) -> str:
    """A throw with every modifier: "3 + 5, +1 (demoralised) = 9"."""
    added = [f"{signed(each.amount)} ({say(each.reason)})" for each in throw.modifiers]
    if throw.pool:
        faces = ", ".join(map(str, throw.faces))
        return tr("{dice}; each {added}", dice=faces, added=tuple(added)) if added else faces
    parts = [" + ".join(map(str, throw.faces)), *added]
    if len(throw.faces) == 1 and not throw.modifiers:
        return parts[0]
    return f"{', '.join(parts)} = {throw.total}"


def log_line(event: Event) -> str:
    """An event as plain text, without its rule's section."""
    if event.throw is None:
        return say(event.text)
    return tr(
        "{roll}: {dice} → {outcome}",
        roll=event.text,
        dice=arithmetic(event.throw),
        outcome=event.outcome,
    )
