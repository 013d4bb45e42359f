"""How a game's tables are headed in the editor's grids."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from cvgame.content.corrections import Address
from cvgame.engine.stored import Json
from cvgame.engine.words import Wording, Words, t

Headings: TypeAlias = Callable[[Json], Sequence[Words]]
"""Given the data of the whole part."""

HEADINGS: dict[str, Words] = {
    "union": t("Union"),
    "confederate": t("Confederacy"),
    "infantry": t("Infantry"),
    "cavalry": t("Cavalry"),
    "artillery": t("Artillery"),
    "side": t("Side"),
    "name": t("Name"),
    "turn": t("Turn"),
    "turns": t("Turns"),
    "year": t("Year"),
    "place": t("Place"),
    "hex": t("Hex"),
    "roll": t("Roll"),
    "arm": t("Arm"),
    "event": t("Event"),
    "strength": t("Strength"),
    "modifier": t("Modifier"),
    "river": t("River"),
    "shift": t("Shift"),
    "bonus": t("Bonus"),
    "id": t("Identifier"),
    "columns": t("Each column begins at"),
}
"""Of the keys that several games have. In a game's own, `a / b` is the key b within a."""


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


def wording(prose: Json) -> Words:
    return Wording(**prose) if isinstance(prose, dict) else str(prose)


def titled(table: str, key: str = "name") -> Headings:
    """Rows go by a text of their own, such as a card's title."""

    def headings(part: Json) -> list[Words]:
        said = ((name, wording(row[key])) for name, row in part[table].items())
        return [t("{n}. {title}", n=n, title=text) if n.isdecimal() else text for n, text in said]

    return headings


def counted(first: int) -> Headings:
    return lambda _: [str(n) for n in range(first, first + 100)]


def ranges(starts: Sequence[int]) -> list[str]:
    """Of columns that each begin at a figure."""
    ends = [f"–{start - 1}" for start in starts[1:]]
    return [f"{start}{end}" for start, end in zip(starts, [*ends, "+"], strict=True)]
