"""Campaigns in the Valley: reading its files, and opening a scenario."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from cvgame.boards.hexboard import HexBoard
from cvgame.content.faults import ContentError, Fault, unknown
from cvgame.content.folders import ASSETS
from cvgame.content.loader import Document, load
from cvgame.content.options import settle_options
from cvgame.engine.stored import Json
from cvgame.engine.words import t
from cvgame.games.valley.briefing import GAME, TITLE, optional_rules
from cvgame.games.valley.campaign import Campaign
from cvgame.games.valley.checks import Findings, chart_faults, counter_faults, scenario_faults
from cvgame.games.valley.components import Charts, Counters
from cvgame.games.valley.rules import ValleyRules
from cvgame.games.valley.scenario import Scenario


class _Box(NamedTuple):
    """The components that all the scenarios share."""

    board: HexBoard
    charts: Charts
    counters: Counters
    data: dict[str, Json]


@cache
def _box() -> _Box:
    sheet = json.loads((ASSETS / "maps" / "valley.json").read_text(encoding="utf-8"))
    charts = load(ASSETS / "charts" / "valley.yaml", Charts)
    counters = load(ASSETS / "counters" / "valley.yaml", Counters)
    data = {
        "map": sheet,
        "charts": charts.model_dump(mode="json"),
        "counters": counters.model_dump(mode="json"),
    }
    return _Box(HexBoard(sheet), charts, counters, data)


def _report(document: Document, findings: Findings) -> None:
    if faults := [document.fault(location, cause) for location, cause in findings]:
        raise ContentError(*faults)


class ValleyGame:
    id = GAME
    title = TITLE

    def gather(self, path: Path) -> Json:
        document, box = Document(path), _box()
        scenario = document.parse(Scenario)
        _report(document, scenario_faults(scenario, box.board, box.charts, box.counters))
        return {"scenario": scenario.model_dump(mode="json"), **box.data}

    def check(self, path: Path, kind: str) -> None:
        document = Document(path)
        if kind == "charts":
            _report(document, chart_faults(document.parse(Charts), _box().board))
        elif kind == "counters":
            _report(document, counter_faults(document.parse(Counters), _box().charts))
        else:
            cause = unknown(t("kind"), kind, ("scenario", "charts", "counters", "map"))
            raise ContentError(document.fault(("kind",), cause))

    def open(self, scenario_id: str, data: Json, options: Mapping[str, str]) -> ValleyRules:
        try:
            scenario = Scenario.model_validate(data["scenario"])
            charts = Charts.model_validate(data["charts"])
            counters = Counters.model_validate(data["counters"])
            # The shipped map is shared, so that its picture is drawn once.
            board = _box().board if data["map"] == _box().data["map"] else HexBoard(data["map"])
        except (ValidationError, LookupError, TypeError) as error:
            raise ContentError(Fault(t("the game’s data is damaged"))) from error
        chosen = settle_options(optional_rules(scenario), options)
        campaign = Campaign(board, charts, counters, scenario, chosen)
        return ValleyRules(scenario_id, campaign, data, chosen)
