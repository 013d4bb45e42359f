"""Across the Rappahannock: reading its files, and opening a scenario."""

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
from cvgame.games.glory.battle import Battle
from cvgame.games.glory.briefing import GAME, TITLE, optional_rules
from cvgame.games.glory.checks import chart_faults, counter_faults, scenario_faults
from cvgame.games.glory.components import Charts, Counters
from cvgame.games.glory.rules import GloryRules
from cvgame.games.glory.scenario import Scenario


@cache
def _components() -> tuple[Charts, Counters]:
    charts = load(ASSETS / "charts" / "glory.yaml", Charts)
    return charts, load(ASSETS / "counters" / "glory.yaml", Counters)


class GloryGame:
    id = GAME
    title = TITLE

    def gather(self, path: Path) -> Json:
        document, (charts, counters) = Document(path), _components()
        scenario = document.parse(Scenario)
        changes_setup = {each.when for each in (*scenario.setup, *scenario.reinforcements)}
        variants = [o.id for o in scenario.options if changes_setup & {o.id, f"not {o.id}"}]
        for options in ({}, *({option: "on"} for option in variants)):
            battle = Battle(hex_board(GAME), charts, counters, scenario, options)
            document.report(scenario_faults(battle))
        return {
            "scenario": scenario.model_dump(mode="json"),
            "map": compiled_map(GAME),
            "charts": charts.model_dump(mode="json"),
            "counters": counters.model_dump(mode="json", exclude_defaults=True),
        }

    def check(self, path: Path, kind: str) -> None:
        document = Document(path)
        if kind == "charts":
            document.report(chart_faults(document.parse(Charts), hex_board(GAME)))
        elif kind == "counters":
            document.report(counter_faults(document.parse(Counters)))
        else:
            cause = unknown(t("kind"), kind, ("scenario", "charts", "counters", "map"))
            raise ContentError(document.fault(("kind",), cause))

    def open(self, scenario_id: str, data: Json, options: Mapping[str, str]) -> GloryRules:
        with kept_data():
            scenario = Scenario.model_validate(data["scenario"])
            charts = Charts.model_validate(data["charts"])
            counters = Counters.model_validate(data["counters"])
            chosen = settle_options(optional_rules(scenario), options)
            battle = Battle(hex_board(GAME, data["map"]), charts, counters, scenario, chosen)
        return GloryRules(scenario_id, battle, data, chosen)
