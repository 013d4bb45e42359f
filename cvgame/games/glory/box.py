"""Across the Rappahannock's files, and what an owner can correct in them."""

from cvgame.content.box import EACH, Box, Part, Rating, RatingTable
from cvgame.content.folders import ASSETS
from cvgame.content.hexfixes import Palette
from cvgame.engine.words import t
from cvgame.games.glory.briefing import GAME
from cvgame.games.glory.checks import chart_faults, counter_faults
from cvgame.games.glory.components import Charts, Counters
from cvgame.games.glory.headings import HEADINGS
from cvgame.games.glory.layouts import LAYOUTS
from cvgame.games.glory.scenario import Scenario

_COMMANDS = ("counters", "battles", EACH, EACH, "commands", EACH)

BOX = Box(
    GAME,
    Scenario,
    {
        "charts": Part(
            "charts",
            t("Charts"),
            Charts,
            ASSETS / "charts" / "glory.yaml",
            lambda charts, edition: chart_faults(charts, edition.hexes),
        ),
        "counters": Part(
            "counters",
            t("Counters"),
            Counters,
            ASSETS / "counters" / "glory.yaml",
            lambda counters, _: counter_faults(counters),
            lean=True,
        ),
    },
    (
        RatingTable(
            "unit",
            t("Units"),
            (*_COMMANDS, "units", EACH),
            (
                Rating("strength", t("Strength"), ("good", "1")),
                Rating("cohesion", t("Cohesion"), ("good", "2")),
                Rating("disordered strength", t("Strength when disordered"), ("disordered", "1")),
                Rating("disordered cohesion", t("Cohesion when disordered"), ("disordered", "2")),
                Rating("guns", t("Guns")),
            ),
        ),
        RatingTable("leader", t("Leaders"), _COMMANDS, (Rating("range", t("Command range")),)),
    ),
    Palette(
        terrains=("clear", "woods", "marsh", "town"),
        levels=(0, 1, 2, 3),
        routes=(
            "road", "pike", "trail", "street", "sunken road", "railroad", "unfinished railroad",
        ),
        waters=("river", "run", "stream", "canal"),
        crossings=("bridge", "good ford", "bad ford"),
        edges=("works", "stone wall"),
    ),
    layouts=LAYOUTS,
    headings=HEADINGS,
    counters_of=lambda data: data["scenario"]["battle"],
)  # fmt: skip
