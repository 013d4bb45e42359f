"""How each kind of terrain, water, route and place looks. Lengths are in hexes."""

from typing import NamedTuple

from PySide6.QtGui import QColor

from cvgame.engine.words import Words, t

INK = QColor("#2f261c")
SEPIA = QColor("#6b5538")
MARGIN = QColor("#efe4c8")
HALO = QColor(245, 237, 212, 190)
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
    "clear": Terrain(t("Clear"), QColor("#f0e6c4"), 0, 0),
    "hill": Terrain(t("Hill"), QColor("#d9c894"), 0.36, 0.07),
    "mountain": Terrain(t("Mountain"), QColor("#a3b07f"), 1, 0.6),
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
    "river": Stream(t("River"), 0.07, 0.16, WATER, BANK, 1),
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
    "road": Way(t("Road"), QColor("#8a5a30"), 0.026, 0.75),
    "pike": Way(t("Main road"), QColor("#cf6238"), 0.056, 1.6, QColor("#54301a")),
    "railroad": Way(t("Railroad"), INK, 0.022, 0.9, railed=True),
}

CROSSINGS: dict[str, Words] = {"bridge": t("Bridge")}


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
