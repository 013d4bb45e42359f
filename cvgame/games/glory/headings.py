"""What the editor's grids call the keys of the game's files."""

from cvgame.content.layouts import HEADINGS as COMMON
from cvgame.engine.words import Words, t
from cvgame.games.glory.charge_odds import RESULTS
from cvgame.games.glory.chart_cards import CONDITIONS, GROUND
from cvgame.games.glory.initiative import WEATHER_NAMES

HEADINGS: dict[str, Words] = {
    **COMMON,
    **{f"movement / {row}": name for row, name in GROUND.items()},
    **{f"modifiers / {condition}": name for condition, name in CONDITIONS.items()},
    **{f"weather / {weather}": name for weather, name in WEATHER_NAMES.items()},
    **{f"charge / {result.replace('-', '_')}": name for result, name in RESULTS.items()},
    "fredericksburg": t("Fredericksburg"),
    "chancellorsville": t("Chancellorsville"),
    "horse-artillery": t("Horse artillery"),
    "leader": t("Leader"),
    "train": t("Pontoon train"),
    "check": t("Cohesion check"),
    "disorder": t("Disorder"),
    "musketry": t("Musketry"),
    "fair": t("Fair ground"),
    "bad": t("Bad ground"),
    "most": t("The last box"),
    "position": t("Position"),
    "edge": t("Map edge"),
    "day": t("The turns of a day"),
    "nights": t("Night turns"),
    "grand_division": t("Grand Division"),
    "ranges": t("Command ranges"),
    "divisible": t("Its divisions have markers"),
}
