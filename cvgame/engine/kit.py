"""What a game's box holds, described as data: record sheets, counters, cards and the like.

The sheets print it and know no game. Like a scene, a kit is made from a redacted position.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from cvgame.engine.board import Board, Point
from cvgame.engine.poses import Base
from cvgame.engine.scene import Card, Marker, Piece, Scene, Table, Track
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.words import Words, say, t

_SPARE_BOXES = 4


class Phase(NamedTuple):
    """A line of the sequence of play."""

    name: Words
    rule: str
    summary: Words


class Calendar(NamedTuple):
    """A turn track, with a date in each box."""

    track: Track
    dates: tuple[Words, ...]

    @classmethod
    def of(cls, dates: Iterable[Words], turn: int, first: int = 1) -> "Calendar":
        listed = tuple(dates)
        boxes = tuple(str(first + n) for n in range(len(listed)))
        return cls(Track(t("Turn"), boxes, turn - first), listed)


class Gauge(NamedTuple):
    """A row of boxes to keep in pencil. Those whose indexes are in `ringed` hold true now."""

    label: Words
    boxes: tuple[Words, ...]
    ringed: tuple[int, ...] = ()

    @classmethod
    def level(
        cls, label: Words, figures: Iterable[int], now: int | None, spare: int = 0
    ) -> "Gauge":
        listed = list(figures)
        ringed = tuple(index for index, figure in enumerate(listed) if figure == now)
        return cls(label, (*map(str, listed), *[""] * spare), ringed)

    @classmethod
    def ticks(cls, *states: tuple[Words, object]) -> "Gauge":
        """Each state's name, and whether it holds."""
        ringed = tuple(index for index, (_, holds) in enumerate(states) if holds)
        return cls("", tuple(name for name, _ in states), ringed)


class Record(NamedTuple):
    """A piece's line on a record sheet."""

    piece: Piece
    details: tuple[Words, ...] = ()
    gauges: tuple[Gauge, ...] = ()


class Roll(NamedTuple):
    """The records of one command."""

    title: Words
    records: tuple[Record, ...]
    note: Words = ""
    columns: int = 1
    card: bool = False
    """It is framed, to be cut out."""


class Slot(NamedTuple):
    """Room for so many counters, with those that lie there now."""

    label: Words
    room: int
    pieces: tuple[Piece, ...] = ()


class Display(NamedTuple):
    """Boxes that hold counters off the map."""

    title: Words
    slots: tuple[Slot, ...]
    gauges: tuple[Gauge, ...] = ()


Block: TypeAlias = Roll | Display | Table | Track | Calendar


class Ledger(NamedTuple):
    """A record sheet. One that is a side's own begins a new page, and so does the next."""

    title: Words
    blocks: tuple[Block, ...]
    side: Side | None = None
    note: Words = ""


class Chit(NamedTuple):
    """So many counters alike. Without a back, both sides are the same."""

    front: Piece | Marker
    back: Piece | Marker | None = None
    copies: int = 1


class Tray(NamedTuple):
    title: Words
    chits: tuple[Chit, ...]


class Deck(NamedTuple):
    title: Words
    cards: tuple[Card, ...]
    side: Side | None = None
    """Whose back it has; None if the sides share it."""


class Flat(NamedTuple):
    """A paper base that stands in for miniatures."""

    piece: Piece
    base: Base
    flag: bool = True
    """It carries its unit's colours."""


class Landmark(NamedTuple):
    """Something to draw on a plan, in board units: a keyed point, or the box between two."""

    label: Words
    points: tuple[Point, ...]
    side: Side | None = None


def token(symbol: str, label: Words, side: Side | None = None, figure: str = "") -> Marker:
    """A marker that lies nowhere yet."""
    return Marker(symbol, label, "", side=side, figure=figure)


def unmarked(piece: Piece, *, spent: bool = False) -> Piece:
    """Without what markers will show."""
    face = piece.counter._replace(spent=spent, badges=(), pips=None)
    return piece._replace(place=None, facing=None, stand=None, counter=face)


def score_tracks(title: Words, points: int, most: int = 99) -> tuple[Track, ...]:
    """A track for each figure of a score; `score_markers` go on them."""
    size, note = abs(points), t("Below zero.") if points < 0 else ""
    tracks = (
        Track(t("{score}: hundreds", score=title), _counting(max(most, size), 100), size // 100),
        Track(t("{score}: tens", score=title), _counting(90, 10), size // 10 % 10),
        Track(t("{score}: units", score=title), _counting(9, 1), size % 10, note),
    )
    return tracks[max(most, size) < 100 :]


def _counting(most: int, step: int) -> tuple[str, ...]:
    return tuple(map(str, range(0, most + 1, step)))


def score_markers(label: Words, side: Side | None, most: int = 99) -> list[Chit]:
    """The backs are for a score that is falling, or below zero."""
    return [
        Chit(token("value", label, side, f"+{step}"), token("value", label, side, f"−{step}"))
        for step in (1, 10, 100)
        if step <= most
    ]


class Kit:
    """As it stands, what any scene allows. Each game improves on it."""

    def __init__(self, board: Board, scene: Scene) -> None:
        self.board = board
        self.scene = scene

    def sequence(self) -> Sequence[Phase]:
        return ()

    def remarks(self) -> Sequence[Words]:
        """Lines to read before setting up."""
        return ()

    def whereabouts(self, place: str) -> Words:
        return self.board.label(place)

    def turn(self, number: int) -> int:
        """A turn of the scenario, as the turn track numbers it."""
        return number

    def command(self, piece: Piece) -> Words:
        """The heading under which the set-up sheet lists it."""
        return piece.group

    def landmarks(self) -> Sequence[Landmark]:
        return ()

    def preparations(self) -> Sequence[Table]:
        """What is to be laid out or put aside, besides the pieces and markers."""
        return ()

    def tracks(self) -> Sequence[Track | Calendar]:
        blocks = (block for panel in self.scene.panels() for block in panel.blocks)
        return [block for block in blocks if isinstance(block, Track)]

    def ledgers(self) -> Sequence[Ledger]:
        forces = (Ledger(SIDE_NAMES[side], self._rolls(side), side) for side in SIDES)
        return [*forces, *(Ledger(panel.title, panel.blocks) for panel in self.scene.panels())]

    def trays(self) -> Sequence[Tray]:
        pieces = [Chit(unmarked(each), unmarked(each, spent=True)) for each in self.pieces()]
        return self.sorted_into_trays(pieces, map(Chit, self.scene.markers()))

    def decks(self) -> Sequence[Deck]:
        return ()

    def flats(self) -> Sequence[Flat]:
        return ()

    def pieces(self) -> list[Piece]:
        """Those in play and those still to come, each once and with its own strength."""
        found = {piece.id: piece for piece in self.scene.pieces()}
        for arrival in self.scene.arrivals():
            found |= {piece.id: piece for piece in arrival.pieces if piece.id not in found}
        return [piece.laid_out() for piece in found.values()]

    def commands(self, side: Side) -> dict[str, list[Piece]]:
        found: dict[str, list[Piece]] = {}
        for piece in self.pieces():
            if piece.side == side:
                found.setdefault(say(piece.group), []).append(piece)
        return found

    def stations(self) -> dict[str, Words]:
        """Where each piece is, or when it comes."""
        found: dict[str, Words] = {each.id: t("Off the map") for each in self.pieces()}
        for number, _, _, place, pieces in self.scene.arrivals():
            turn = self.turn(number)
            when = t("Arrives on turn {turn}", turn=turn)
            if place:
                when = t("Turn {turn}, at {place}", turn=turn, place=self.whereabouts(place))
            found |= {piece.id: when for piece in pieces}
        return found | {p.id: self.whereabouts(p.place) for p in self.scene.pieces() if p.place}

    def tables(self, *panels: str) -> list[Table]:
        """Those that the window shows in some of its panels."""
        blocks = (b for panel in self.scene.panels() if panel.id in panels for b in panel.blocks)
        return [block for block in blocks if isinstance(block, Table)]

    @staticmethod
    def sorted_into_trays(pieces: Sequence[Chit], markers: Iterable[Chit]) -> list[Tray]:
        armies = (
            Tray(SIDE_NAMES[side], tuple(chit for chit in pieces if chit.front.side == side))
            for side in SIDES
        )
        return [*armies, Tray(t("Markers"), tuple(markers))]

    def _rolls(self, side: Side) -> tuple[Roll, ...]:
        where = self.stations()
        return tuple(
            Roll(name, tuple(Record(each, (where[each.id],), _gauges(each)) for each in pieces))
            for name, pieces in self.commands(side).items()
        )


def _gauges(piece: Piece) -> tuple[Gauge, ...]:
    gauges = []
    if strength := piece.strength:
        gauges.append(Gauge.level(t("Strength"), range(strength, 0, -1), strength, _SPARE_BOXES))
    if pips := piece.counter.pips:
        gauges.append(Gauge.level(pips.label, range(max(pips.most, pips.level) + 1), pips.level))
    return tuple(gauges)
