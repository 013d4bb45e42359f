"""How each kind of terrain, water, route and place looks. Lengths are in hexes."""

from typing import NamedTuple

from PySide6.QtGui import QColor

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
    "river": Stream(t("River"), 0.06, 0.135, WATER, BANK, 1),
}


class Way(NamedTuple):
    name: Words
    colour: QColor
    width: float
    least: float
    """Its thinnest, in pixels."""
    casing: QColor | None = None
    railed: bool = False


# From the least up: where two share a hexside, only the greater is drawn. Rails run beside them.
WAYS = {
    "road": Way(t("Road"), QColor("#85552d"), 0.028, 0.9),
    "pike": Way(t("Main road"), QColor("#c9683f"), 0.056, 1.6, QColor("#54301a")),
    "railroad": Way(t("Railroad"), INK, 0.022, 0.9, railed=True),
}


class Passage(NamedTuple):
    name: Words
    decked: bool


PASSAGES = {"bridge": Passage(t("Bridge"), True), "ford": Passage(t("Ford"), False)}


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
    "gap": Settlement(t("Gap"), 2, 0.82, italic=True),
    "hill": Settlement(t("Height"), 3, 0.78, italic=True),
    "peak": Settlement(t("Height"), 3, 0.78, italic=True),
}


# A kind that the tables lack is drawn as their plainest, so that any board can be seen.
def terrain(kind: str) -> Terrain:
    return TERRAINS.get(kind, TERRAINS["clear"])


def stream(kind: str) -> Stream:
    return STREAMS.get(kind, STREAMS["creek"])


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
