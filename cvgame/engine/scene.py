"""What a game shows, described as data. The window and the sheets draw it and know no game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from cvgame.engine.events import Modifier
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.words import Words
from cvgame.engine.work import Work

if TYPE_CHECKING:
    from cvgame.engine.poses import Outline, Stand, Survey

Origin: TypeAlias = Literal["rulebook", "published source", "reconstructed", "owner"]


CALL_TIME = "call-time"


class Provenance(NamedTuple):
    """Where a table, a set of ratings or a map came from."""

    subject: Words
    origin: Origin
    note: Words = ""


class Badge(NamedTuple):
    """A state worn by a counter. `art.symbols` lists the symbols that can be drawn."""

    symbol: str
    label: Words
    figure: str = ""


class Pips(NamedTuple):
    """A level, such as fatigue: `level` of `most` pips are filled."""

    label: Words
    level: int
    most: int


class Counter(NamedTuple):
    """A counter's face."""

    symbol: str
    title: Words
    ratings: tuple[tuple[Words, str], ...] = ()
    """Each printed rating's name and figure, from left to right."""
    strength: str = ""
    badges: tuple[Badge, ...] = ()
    spent: bool = False
    """Turned to its paler side: it has acted this turn."""
    band: str = ""
    """Its command's colour, as "#rrggbb"."""
    subtitle: Words = ""
    """A second, smaller line: its corps or division."""
    pips: Pips | None = None
    face_down: bool = False
    """Only the back is drawn, with the title if there is one."""
    notes: tuple[Words, ...] = ()
    """Further lines for whoever points at it."""
    own_strength: str | None = None
    """Set if `strength` is its whole stack's: the figure to show when the stack is laid out."""


class Piece(NamedTuple):
    id: str
    name: Words
    side: Side
    kind: str
    place: str | None
    strength: int
    counter: Counter
    facing: int | None = None
    """One of the board's directions."""
    group: Words = ""
    """The command under which a set-up sheet lists it; if empty, its place."""
    stand: "Stand | None" = None
    """On an open table, its bases: they are drawn instead of its counter."""

    def laid_out(self) -> "Piece":
        """As it looks beside the rest of its stack, where no point may be shown twice."""
        own = self.counter.own_strength
        return self if own is None else self._replace(counter=self.counter._replace(strength=own))


class Marker(NamedTuple):
    """Something that lies on a place, or on the side between `place` and `beside`."""

    symbol: str
    label: Words
    place: str
    beside: str | None = None
    side: Side | None = None
    figure: str = ""
    facing: int | None = None
    """For works that have a front: one of the board's directions."""


class Row(NamedTuple):
    """Clicking a row shows its `place`."""

    cells: tuple[Words, ...]
    place: str | None = None
    side: Side | None = None


class Table(NamedTuple):
    title: Words
    columns: tuple[Words, ...]
    rows: tuple[Row, ...]
    empty: Words = ""
    """Shown instead of a table without rows."""


class Track(NamedTuple):
    """Numbered boxes, with a marker in the box at index `at`."""

    title: Words
    boxes: tuple[str, ...]
    at: int
    note: Words = ""


class Panel(NamedTuple):
    id: str
    title: Words
    blocks: tuple[Table | Track, ...]


class Chart(NamedTuple):
    """A printed table, made from the data that the rules use. Cell 0 heads its row."""

    id: str
    title: Words
    rule: str
    columns: tuple[Words, ...]
    rows: tuple[tuple[Words, ...], ...]
    notes: tuple[Words, ...] = ()
    origin: Origin = "rulebook"


class Arrival(NamedTuple):
    """Something that the scenario schedules: reinforcements, a withdrawal, a new commander."""

    turn: int
    side: Side
    text: Words
    place: str | None = None
    pieces: tuple[Piece, ...] = ()


class Trace(NamedTuple):
    """A line through places: of supply, of sight, or of a move."""

    places: tuple[str, ...]
    cut: str | None = None
    """Where it is broken, which is crossed out."""


class Drawing(NamedTuple):
    places: Mapping[str, str] = MappingProxyType({})
    """To tint, each with a short figure or none."""
    traces: tuple[Trace, ...] = ()
    areas: "tuple[Outline, ...]" = ()
    """To tint on an open table; one inside another is a hole."""


class Overlay(NamedTuple):
    """Places to tint in a side's colour, each with a short figure or none."""

    id: str
    label: Words
    side: Side | None
    places: Mapping[str, str]
    key: Words = ""
    """How to read it."""
    draw: Callable[[], Work[Drawing]] | None = None
    """In place of `places`, for an overlay that is worked out only while it is shown."""


class Preview(NamedTuple):
    """What a piece can do, or what an answer would do, shown while the player considers it."""

    title: Words = ""
    places: Mapping[str, str] = MappingProxyType({})
    """To tint, each with a short figure or none: a battery's sight, covered flank hexes."""
    modifiers: tuple[Modifier, ...] = ()
    """Listed with their sum."""
    lines: tuple[Words, ...] = ()
    why_not: Callable[[str], Words] | None = None
    """Why a place is not among `places`; empty if there is nothing to say."""


class Card(NamedTuple):
    id: str
    title: Words
    text: Words
    figure: str = ""
    """Printed large in the corner: its operations value, or its rank."""
    side: Side | None = None
    """Whose event it is; None if either side's."""
    kind: Words = ""
    """A word or two under the title: "Interrupt", "Remove if played"."""
    barred: Words = ""
    """Why its event cannot be played now; the card is then greyed."""
    origin: Origin = "rulebook"
    number: str = ""


class Clock(NamedTuple):
    turn: int
    date: Words
    phase: Words
    minutes: int = 0
    """A limit of real time that is still running. When it ends, the offer `CALL_TIME` is taken."""
    overtime: int = 0
    """The turns by which play has been lengthened beyond the scenario's."""
    until: str = ""
    """A time of day, such as "22:00", that limits play as `minutes` does."""


class Scene(ABC):
    """Describes a position from which the viewer's enemy's secrets are already gone."""

    @abstractmethod
    def clock(self) -> Clock: ...

    @abstractmethod
    def pieces(self) -> tuple[Piece, ...]:
        """Every piece; of those that share a place, the top of the stack comes first."""

    @abstractmethod
    def markers(self) -> tuple[Marker, ...]: ...

    @abstractmethod
    def panels(self) -> tuple[Panel, ...]: ...

    @abstractmethod
    def arrivals(self) -> tuple[Arrival, ...]:
        """What is still to come, in order of turn."""

    @abstractmethod
    def ground(self, place: str) -> tuple[Words, ...]:
        """Lines about a place's terrain, for whoever points at it."""

    def costs(self, place: str) -> tuple[Words, ...]:
        """Lines about what it costs to enter, where `ground` does not say."""
        return ()

    def overlays(self) -> tuple[Overlay, ...]:
        return ()

    def survey(self, piece: str) -> "Preview | Survey | None":
        """What a piece sees or commands. It is asked for only when the player selects the piece."""
        return None

    def active(self) -> frozenset[str]:
        """The pieces of the commands now acting that have yet to act."""
        return frozenset()

    def hands(self) -> Mapping[Side, tuple[Card | None, ...]]:
        """Each side's cards; None is a card seen from the back."""
        return dict.fromkeys(SIDES, ())
