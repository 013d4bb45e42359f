"""The Valley's files, and what an owner can correct in them."""

from cvgame.content.box import EACH, Box, Part, Rating, RatingTable
from cvgame.content.folders import ASSETS
from cvgame.content.hexfixes import Palette
from cvgame.engine.words import t
from cvgame.games.valley.briefing import GAME
from cvgame.games.valley.checks import chart_faults, counter_faults
from cvgame.games.valley.components import Charts, Counters
from cvgame.games.valley.headings import HEADINGS
from cvgame.games.valley.layouts import LAYOUTS
from cvgame.games.valley.scenario import Scenario

BOX = Box(
    GAME,
    Scenario,
    {
        "charts": Part(
            "charts",
            t("Charts"),
            Charts,
            ASSETS / "charts" / "valley.yaml",
            lambda charts, edition: chart_faults(charts, edition.hexes),
        ),
        "counters": Part(
            "counters",
            t("Counters"),
            Counters,
            ASSETS / "counters" / "valley.yaml",
            lambda counters, edition: counter_faults(counters, edition.parts["charts"]),
        ),
    },
    (
        RatingTable(
            "commander",
            t("Commanders"),
            ("counters", "campaigns", EACH, "commanders", EACH),
            (
                Rating("command", t("Command")),
                Rating("initiative", t("Initiative")),
                Rating("bonus", t("Bonus")),
                Rating("rank", t("Rank")),
            ),
        ),
    ),
    Palette(
        terrains=("clear", "hill", "mountain"),
        levels=(),
        routes=("road", "pike", "railroad"),
        waters=("river", "creek"),
        crossings=("bridge",),
    ),
    layouts=LAYOUTS,
    headings=HEADINGS,
    counters_of=lambda data: data["scenario"]["campaign"],
)
