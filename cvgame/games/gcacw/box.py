"""The two modules' files, and what an owner can correct in them."""

from cvgame.content.box import EACH, Box, Part, Rating, RatingTable
from cvgame.content.folders import ASSETS
from cvgame.content.hexfixes import Palette
from cvgame.engine.words import t
from cvgame.games.gcacw.campaign.briefing import GAME
from cvgame.games.gcacw.campaign.scenario import Scenario
from cvgame.games.gcacw.campaign.tables import Tables
from cvgame.games.gcacw.components import Charts
from cvgame.games.gcacw.counters import Counters
from cvgame.games.gcacw.headings import HEADINGS
from cvgame.games.gcacw.layouts import LAYOUTS

_ROSTERS = ("counters", "modules", EACH, EACH)

BOX = Box(
    GAME,
    Scenario,
    {
        "charts": Part("charts", t("Charts"), Charts, ASSETS / "charts" / "gcacw.yaml"),
        "counters": Part("counters", t("Counters"), Counters, ASSETS / "counters" / "gcacw.yaml"),
        "advanced": Part(
            "advanced",
            t("Advanced tables"),
            Tables,
            ASSETS / "charts" / "gcacw-advanced.yaml",
            lean=True,
        ),
    },
    (
        RatingTable(
            "unit",
            t("Units"),
            (*_ROSTERS, "units", EACH),
            (
                Rating("tactical", t("Tactical")),
                Rating("artillery", t("Artillery")),
                Rating("size", t("Size")),
            ),
        ),
        RatingTable(
            "leader",
            t("Leaders"),
            (*_ROSTERS, "leaders", EACH),
            (
                Rating("tactical", t("Tactical")),
                Rating("defending", t("Tactical in defence")),
                Rating("command value", t("Command"), ("command_value",)),
            ),
        ),
    ),
    Palette(
        terrains=(
            "clear", "rolling", "rough", "woods", "hill", "mountain", "swamp", "city", "water",
        ),
        levels=(),
        routes=("road", "pike", "trail", "railroad"),
        waters=("creek", "minor river", "major river"),
        crossings=("bridge", "rail bridge", "pontoon bridge", "ford", "ferry", "dam"),
        edges=("ridge",),
    ),
    layouts=LAYOUTS,
    headings=HEADINGS,
    counters_of=lambda data: data["scenario"]["file"]["module"],
)  # fmt: skip
