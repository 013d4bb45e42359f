"""What comes in a game's box, described so that one layer can load, check and correct it all."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cvgame.content.corrections import Address, Change
from cvgame.content.hexfixes import Palette
from cvgame.content.layouts import Layout
from cvgame.content.loader import Findings
from cvgame.content.overlay import Overlay
from cvgame.content.schema import DataFile
from cvgame.engine.board import Board
from cvgame.engine.stored import Json
from cvgame.engine.words import Words

if TYPE_CHECKING:
    from cvgame.content.edition import Edition

EACH = "*"


class Part(NamedTuple):
    """One of the files that all a game's scenarios share."""

    kind: str
    title: Words
    model: type[DataFile]
    path: Path
    faults: "Callable[[Any, Edition], Findings] | None" = None
    """What only the rest of the box can show."""
    lean: bool = False
    """A save keeps it without the values that are at their defaults."""


class Rating(NamedTuple):
    """A figure on a counter: its key in a correction, and where it lies in the counter's entry."""

    key: str
    label: Words
    within: Address = ()

    @property
    def path(self) -> Address:
        return self.within or (self.key,)


class RatingTable(NamedTuple):
    """Counters of one sort. Their `path` begins with a part, and has `EACH` for a name."""

    word: str
    """Tells its counters from namesakes in another table."""
    title: Words
    path: Address
    ratings: tuple[Rating, ...]


class PointMap(NamedTuple):
    """A map of spaces and links, which is the part named `map`."""

    board: Callable[[Json], Board]
    kinds: tuple[str, ...]
    relink: Callable[[Overlay, Iterable[Change]], None]


@dataclass(frozen=True, eq=False)
class Box:
    game: str
    scenario: type[DataFile]
    parts: Mapping[str, Part]
    ratings: tuple[RatingTable, ...]
    palette: Palette | None = None
    """Given if the game has a compiled hex map."""
    point_map: PointMap | None = None
    layouts: tuple[Layout, ...] = field(default=(), kw_only=True)
    headings: Mapping[str, Words] = field(default_factory=dict, kw_only=True)
    """What the grids call the files' keys."""
    counters_of: Callable[[Json], str] = field(default=lambda _: "", kw_only=True)
    """The campaign whose counters a game's data uses, if there are several."""
    others: Mapping[str, type[DataFile]] = field(default_factory=dict)
    """The models of its other kinds of file."""
    owners_files: Mapping[str, type[DataFile]] = field(default_factory=dict)
    """Those of the kinds that an owner writes, beside scenarios and corrections."""

    @property
    def link_kinds(self) -> tuple[str, ...]:
        return self.point_map.kinds if self.point_map else ()

    @property
    def sections(self) -> tuple[str, ...]:
        """The keys under which a correction puts its changes."""
        hexes = ("hexes", "hexsides") if self.palette else ()
        points = ("spaces", "links") if self.point_map else ()
        parts = (part for part in self.parts if part != "map")
        return ("ratings", *parts, *hexes, *points, "scenarios")
