"""For the People: reading its files, and opening a scenario."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from cvgame.content.faults import ContentError, unknown
from cvgame.content.folders import ASSETS
from cvgame.content.loader import Document, load
from cvgame.content.options import settle_options
from cvgame.content.shipped import kept_data
from cvgame.engine.stored import Json
from cvgame.engine.words import t
from cvgame.games.people import events
from cvgame.games.people.backdrop import Backdrop
from cvgame.games.people.briefing import GAME, TITLE, optional_rules
from cvgame.games.people.cards import card_file, read_cards, shipped_cards
from cvgame.games.people.components import Charts, Counters
from cvgame.games.people.rules import PeopleRules
from cvgame.games.people.scenario import Scenario
from cvgame.games.people.setup import chart_faults, counter_faults, scenario_faults
from cvgame.games.people.spaces import graph_board, read_spaces, shipped_map
from cvgame.games.people.war import War

KINDS = ("scenario", "charts", "counters", "cards", "spaces", "backdrop")


@cache
def _components() -> tuple[Charts, Counters]:
    charts = load(ASSETS / "charts" / "people.yaml", Charts)
    return charts, load(ASSETS / "counters" / "people.yaml", Counters)


class PeopleGame:
    id = GAME
    title = TITLE

    def gather(self, path: Path) -> Json:
        document, (charts, counters) = Document(path), _components()
        scenario = document.parse(Scenario)
        document.report(scenario_faults(scenario, graph_board(), charts, counters, card_file()))
        return {
            "scenario": scenario.model_dump(mode="json"),
            "map": shipped_map(),
            "cards": shipped_cards(),
            "charts": charts.model_dump(mode="json"),
            "counters": counters.model_dump(mode="json"),
        }

    def check(self, path: Path, kind: str) -> None:
        document = Document(path)
        if kind == "charts":
            document.report(chart_faults(document.parse(Charts), graph_board()))
        elif kind == "counters":
            document.report(counter_faults(document.parse(Counters), graph_board()))
        elif kind == "cards":
            read_cards(document)
        elif kind == "backdrop":
            document.parse(Backdrop)
        elif kind == "spaces":
            read_spaces(document)
        else:
            raise ContentError(document.fault(("kind",), unknown(t("kind"), kind, KINDS)))

    def open(self, scenario_id: str, data: Json, options: Mapping[str, str]) -> PeopleRules:
        with kept_data():
            scenario = Scenario.model_validate(data["scenario"])
            charts = Charts.model_validate(data["charts"])
            counters = Counters.model_validate(data["counters"])
            board, cards = graph_board(data["map"]), card_file(data["cards"])
            offered = optional_rules(scenario, charts)
        chosen = settle_options(offered, options)
        war = War(board, charts, counters, cards, scenario, chosen, events)
        return PeopleRules(scenario_id, war, data)
