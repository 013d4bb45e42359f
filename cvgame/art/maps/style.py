"""How each kind of terrain, water, route and place looks. Lengths are in hexes."""

from typing import NamedTuple

from PySide6.QtGui import QColor

from cvgame.boards.hexboard import HexBoard
from cvgame.engine.words import Words, t

INK = QColor("#2f261c")
SEPIA = QColor("#6b5538")
MARGIN = QColor("#efe4c8")
HALO = QColor(245, 237, 212, 205)
WATER = QColor("#94bfcc")
BANK = QColor("#3f7188")
WATER_INK = QColor("#2b5f7a")
BRICK = QColor("#9c3a26")


class Terrain(NamedTuple):
    name: Words
    wash: QColor
    height: float
    trees: float
    """The share of its ground under trees."""


# From the lowest up: each is washed over those before it.
TERRAINS = {
    "clear": Terrain(t("Clear"), QColor("#f2e8c8"), 0, 0),
    "hill": Terrain(t("Hill"), QColor("#d8c893"), 0.34, 0.13),
    "mountain": Terrain(t("Mountain"), QColor("#a1b07e"), 1, 1),
}


class Cover(NamedTuple):
    """Terrain that does not raise the ground. It tints, so that the level shows through it."""

    name: Words
    wash: QColor
    knolls: float = 0
    growth: str = ""
    """Trees, bushes, reeds or houses."""


_SWAMP, _BUILT = QColor("#bdd3bf"), QColor("#e6c9ae")
COVERS = {
    "rolling": Cover(t("Rolling"), QColor("#ebdda6"), 0.05),
    "rough": Cover(t("Rough"), QColor("#d6d3a2"), 0.06, "bushes"),
    "woods": Cover(t("Woods"), QColor("#bccd9c"), 0, "trees"),
    "swamp": Cover(t("Swamp"), _SWAMP, 0, "reeds"),
    "marsh": Cover(t("Marsh"), _SWAMP, 0, "reeds"),
    "city": Cover(t("City"), _BUILT),
    "town": Cover(t("Town"), _BUILT, 0, "houses"),
    "water": Cover(t("Open water"), WATER),
}
LEVELS = (QColor("#dbebd1"), QColor("#faf3da"), QColor("#ebdaae"), QColor("#d6b27c"))
CONTOUR = QColor("#7a5226")


def close_up(board: HexBoard) -> bool:
    """Whether the board is a battlefield, on which a river is broad and a farm is a landmark."""
    return bool(board.art.get("km_per_hex", 1) < 1)


class Stream(NamedTuple):
    name: Words
    source: float
    mouth: float
    """Its widths."""
    fill: QColor
    bank: QColor | None
    lettering: float


STREAMS = {
    "creek": Stream(t("Creek"), 0.016, 0.042, QColor("#548aa3"), None, 0.78),
    "stream": Stream(t("Stream"), 0.028, 0.042, QColor("#4f8fb4"), None, 0.7),
    "run": Stream(t("Run"), 0.07, 0.1, QColor("#356f92"), None, 0.78),
    "canal": Stream(t("Canal"), 0.13, 0.13, WATER, INK, 0.85),
    "river": Stream(t("River"), 0.06, 0.135, WATER, BANK, 1),
    "minor river": Stream(t("Minor river"), 0.075, 0.105, WATER, BANK, 1),
    "major river": Stream(t("Major river"), 0.2, 0.25, WATER, BANK, 1.1),
}
_CLOSE_STREAMS = STREAMS | {"river": Stream(t("River"), 0.32, 0.4, WATER, BANK, 1.2)}


def streams(board: HexBoard) -> dict[str, Stream]:
    return _CLOSE_STREAMS if close_up(board) else STREAMS


class Way(NamedTuple):
    name: Words
    colour: QColor
    width: float
    least: float
    """Its thinnest, in pixels."""
    casing: QColor | None = None
    railed: bool = False
    dashed: bool = False


# From the least up: where two share a hexside, only the greater is drawn. Rails run beside them.
WAYS = {
    "trail": Way(t("Trail"), QColor("#54331a"), 0.026, 1, dashed=True),
    "road": Way(t("Road"), QColor("#85552d"), 0.028, 0.9),
    "street": Way(t("Street"), QColor("#fbf4de"), 0.05, 1, SEPIA),
    "sunken road": Way(t("Sunken road"), QColor("#e0b070"), 0.054, 1.4, INK),
    "pike": Way(t("Main road"), QColor("#c9683f"), 0.056, 1.6, QColor("#54301a")),
    "unfinished railroad": Way(t("Unfinished railroad"), QColor("#756a5e"), 0.02, 0.8, railed=True),
    "railroad": Way(t("Railroad"), INK, 0.022, 0.9, railed=True),
}


class Passage(NamedTuple):
    name: Words
    decked: bool
    ink: QColor = INK
    boat: bool = False


# Where two share a hexside, the later is drawn.
PASSAGES = {
    "ford": Passage(t("Ford"), False),
    "good ford": Passage(t("Good ford"), False),
    "bad ford": Passage(t("Bad ford"), False, QColor("#c0281c")),
    "ferry": Passage(t("Ferry"), False, boat=True),
    "pontoon bridge": Passage(t("Bridge"), True),
    "rail bridge": Passage(t("Bridge"), True),
    "bridge": Passage(t("Bridge"), True),
}
EDGES = {"ridge": t("Ridge"), "stone wall": t("Stone wall"), "works": t("Works")}
ZONES = {"station": t("Station"), "redoubt": t("Redoubt")}
"""The zones whose hexes bear a sign."""


class Settlement(NamedTuple):
    name: Words
    rank: int
    """0 is named first, and from farthest away."""
    lettering: float
    houses: int = 0
    capitals: bool = False
    bold: bool = False
    italic: bool = False


SITES = {
    "city": Settlement(t("Chief town"), 0, 1.04, 3, capitals=True, bold=True),
    "town": Settlement(t("Town"), 1, 1.04, 2, bold=True),
    "village": Settlement(t("Village"), 2, 0.84, 1),
    "station": Settlement(t("Village"), 2, 0.84, 1),
    "seat": Settlement(t("House"), 1, 1.04, bold=True),
    "house": Settlement(t("House"), 3, 0.76),
    "church": Settlement(t("Church"), 3, 0.76),
    "landmark": Settlement(t("Landmark"), 3, 0.74, italic=True),
    "gap": Settlement(t("Gap"), 2, 0.82, italic=True),
    "hill": Settlement(t("Height"), 3, 0.78, italic=True),
    "peak": Settlement(t("Height"), 3, 0.78, italic=True),
}


# A kind that the tables lack is drawn as their plainest, so that any board can be seen.
def terrain(kind: str) -> Terrain:
    return TERRAINS.get(kind, TERRAINS["clear"])


def stream(kind: str, board: HexBoard) -> Stream:
    return streams(board).get(kind, STREAMS["creek"])


def way(kind: str) -> Way:
    return WAYS.get(kind, WAYS["road"])


def passage(kind: str) -> Passage:
    return PASSAGES.get(kind, PASSAGES["ford"])


def settlement(kind: str) -> Settlement:
    return SITES.get(kind, SITES["village"])


class Detail(NamedTuple):
    """What is named from a certain zoom inwards, and how large."""

    scale: float
    lettering: float
    rank: int


DETAILS = (Detail(0, 0.62, 1), Detail(26, 0.42, 2), Detail(48, 0.3, 3), Detail(110, 0.21, 3))


def detail_at(scale: float) -> Detail:
    return max(detail for detail in DETAILS if detail.scale <= scale)
