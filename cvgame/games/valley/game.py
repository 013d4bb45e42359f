"""Campaigns in the Valley: reading its files, and opening a scenario."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from cvgame.content.faults import ContentError, unknown
from cvgame.content.folders import ASSETS
from cvgame.content.loader import Document, load
from cvgame.content.options import settle_options
from cvgame.content.shipped import compiled_map, hex_board, kept_data
from cvgame.engine.stored import Json
from cvgame.engine.words import t
from cvgame.games.valley.briefing import GAME, TITLE, optional_rules
from cvgame.games.valley.campaign import Campaign
from cvgame.games.valley.checks import chart_faults, counter_faults, scenario_faults
from cvgame.games.valley.components import Charts, Counters
from cvgame.games.valley.rules import ValleyRules
from cvgame.games.valley.scenario import Scenario


@cache
def _components() -> tuple[Charts, Counters]:
    """What all the scenarios share, with the map."""
    charts = load(ASSETS / "charts" / "valley.yaml", Charts)
    return charts, load(ASSETS / "counters" / "valley.yaml", Counters)


class ValleyGame:
    id = GAME
    title = TITLE

    def gather(self, path: Path) -> Json:
        document, (charts, counters) = Document(path), _components()
        scenario = document.parse(Scenario)
        document.report(scenario_faults(scenario, hex_board(GAME), charts, counters))
        return {
            "scenario": scenario.model_dump(mode="json"),
            "map": compiled_map(GAME),
            "charts": charts.model_dump(mode="json"),
            "counters": counters.model_dump(mode="json"),
        }

    def check(self, path: Path, kind: str) -> None:
        document = Document(path)
        if kind == "charts":
            document.report(chart_faults(document.parse(Charts), hex_board(GAME)))
        elif kind == "counters":
            document.report(counter_faults(document.parse(Counters), _components()[0]))
        else:
            cause = unknown(t("kind"), kind, ("scenario", "charts", "counters", "map"))
            raise ContentError(document.fault(("kind",), cause))

    def open(self, scenario_id: str, data: Json, options: Mapping[str, str]) -> ValleyRules:
        with kept_data():
            scenario = Scenario.model_validate(data["scenario"])
            charts = Charts.model_validate(data["charts"])
            counters = Counters.model_validate(data["counters"])
            board = hex_board(GAME, data["map"])
        chosen = settle_options(optional_rules(scenario), options)
        campaign = Campaign(board, charts, counters, scenario, chosen)
        return ValleyRules(scenario_id, campaign, data, chosen)
