"""Stonewall Jackson's Way II and All Green Alike: reading their files, and opening a scenario."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from cvgame.content.faults import ContentError, unknown
from cvgame.content.folders import ASSETS
from cvgame.content.loader import Document, load
from cvgame.content.shipped import compiled_map, hex_board, kept_data
from cvgame.engine.stored import Json
from cvgame.engine.words import t
from cvgame.games.gcacw.campaign.opening import (
    GAME,
    TITLE,
    check_advanced,
    open_campaign,
    read_scenario,
)
from cvgame.games.gcacw.components import Charts
from cvgame.games.gcacw.counters import Counters
from cvgame.games.gcacw.rules import GcacwRules


@cache
def _components() -> tuple[Charts, Counters]:
    charts = load(ASSETS / "charts" / "gcacw.yaml", Charts)
    return charts, load(ASSETS / "counters" / "gcacw.yaml", Counters)


class GcacwGame:
    id = GAME
    title = TITLE

    def gather(self, path: Path) -> Json:
        charts, counters = _components()
        return {
            "scenario": read_scenario(path, hex_board(GAME), charts, counters),
            "map": compiled_map(GAME),
            "charts": charts.model_dump(mode="json"),
            "counters": counters.model_dump(mode="json"),
        }

    def check(self, path: Path, kind: str) -> None:
        document = Document(path)
        if kind == "charts":
            document.parse(Charts)
        elif kind == "counters":
            document.parse(Counters)
        elif kind == "advanced":
            check_advanced(path)
        else:
            cause = unknown(t("kind"), kind, ("scenario", "charts", "counters", "advanced", "map"))
            raise ContentError(document.fault(("kind",), cause))

    def open(self, scenario_id: str, data: Json, options: Mapping[str, str]) -> GcacwRules:
        with kept_data():
            scenario = data["scenario"]
            charts = Charts.model_validate(data["charts"])
            counters = Counters.model_validate(data["counters"])
            board = hex_board(GAME, data["map"])
        hooks = open_campaign(scenario_id, scenario, board, charts, counters, options)
        return GcacwRules(hooks, data)
