"""How a game's tables are headed in the editor's grids."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from cvgame.content.corrections import Address
from cvgame.engine.stored import Json
from cvgame.engine.words import Words

Headings: TypeAlias = Callable[[Json], Sequence[Words]]
"""Given the data of the whole part."""


class Layout(NamedTuple):
    """What lies at a path, which begins with a part, and is in no layout of a longer path.

    With `columns`, each item there is a row, and each value in it has a column.
    """

    path: Address
    title: Words
    note: Words = ""
    rows: Headings | None = None
    columns: Headings | None = None
    spans: bool = False
    """Each list of figures in a row is one cell."""


def fixed(*headings: Words) -> Headings:
    return lambda _: headings


def counted(first: int) -> Headings:
    return lambda _: [str(n) for n in range(first, first + 100)]


def ranges(starts: Sequence[int]) -> list[str]:
    """Of columns that each begin at a figure."""
    ends = [f"–{start - 1}" for start in starts[1:]]
    return [f"{start}{end}" for start, end in zip(starts, [*ends, "+"], strict=True)]
