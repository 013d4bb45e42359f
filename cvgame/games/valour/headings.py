"""What the editor's grids call the keys of the game's files."""

from cvgame.content.layouts import HEADINGS as COMMON
from cvgame.engine.words import Words, t
from cvgame.games.valour.formations import FORMATION_NAMES

HEADINGS: dict[str, Words] = {
    **COMMON,
    **{str(formation): name for formation, name in FORMATION_NAMES.items()},
    "horse_artillery": t("Horse artillery"),
    "gun": t("Gun"),
    "limber": t("Limber"),
    "leader": t("Leader"),
    "open_order_gap": t("Gap in open order"),
    "ace": t("Ace"),
    "jack": t("Jack"),
    "queen": t("Queen"),
    "king": t("King"),
}
