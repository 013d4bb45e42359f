"""Valour & Fortitude's files, and what an owner can correct in them."""

from cvgame.content.box import EACH, Box, Part, Rating, RatingTable
from cvgame.content.folders import ASSETS
from cvgame.engine.words import t
from cvgame.games.valour.components import GAME, Charts, SavedArmy, Sheet
from cvgame.games.valour.headings import HEADINGS
from cvgame.games.valour.layouts import LAYOUTS
from cvgame.games.valour.scenario import Scenario

_PROFILE = (
    Rating("range", t("Range")),
    Rating("fire", t("Fire")),
    Rating("melee", t("Melee")),
    Rating("tenacity", t("Tenacity")),
    Rating("points", t("Points")),
    Rating("fewest figures", t("Fewest figures"), ("figures", "1")),
    Rating("most figures", t("Most figures"), ("figures", "2")),
)
_SHEETS = {"union": t("Union army sheet"), "confederate": t("Confederate army sheet")}

BOX = Box(
    GAME,
    Scenario,
    {
        "charts": Part("charts", t("Charts"), Charts, ASSETS / "charts" / "valour.yaml"),
        **{
            side: Part("army-sheet", title, Sheet, ASSETS / "armies" / f"valour-{side}.yaml")
            for side, title in _SHEETS.items()
        },
    },
    tuple(
        RatingTable(side, title, (side, "units", EACH), _PROFILE) for side, title in _SHEETS.items()
    ),
    others={"army": SavedArmy},
    owners_files={"army": SavedArmy, "army-sheet": Sheet},
    layouts=LAYOUTS,
    headings=HEADINGS,
)
