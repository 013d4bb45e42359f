"""Opening a scenario under its options."""

from collections.abc import Mapping

from cvgame.boards.hexboard import HexBoard
from cvgame.content.options import settle_options
from cvgame.content.shipped import kept_data
from cvgame.engine.stored import Json
from cvgame.games.gcacw.campaign.briefing import about, optional_rules
from cvgame.games.gcacw.campaign.detachments import NEVER_ATTACH
from cvgame.games.gcacw.campaign.night import NO_NIGHT_MARCH
from cvgame.games.gcacw.campaign.overrides import ScenarioHooks
from cvgame.games.gcacw.campaign.scenario import Scenario
from cvgame.games.gcacw.campaign.tables import Tables
from cvgame.games.gcacw.components import Charts
from cvgame.games.gcacw.counters import Counters


def open_campaign(
    scenario_id: str,
    data: Json,
    board: HexBoard,
    charts: Charts,
    counters: Counters,
    options: Mapping[str, str],
) -> ScenarioHooks:
    with kept_data():
        scenario = Scenario.model_validate(data["file"])
        tables = Tables.model_validate(data["advanced"])
    chosen = settle_options(optional_rules(scenario), options)
    with kept_data():
        hooks = ScenarioHooks(scenario, tables, board, charts, counters, chosen)
    hooks.about = about(scenario_id, hooks)
    attaches = "detachments" in scenario.advanced or scenario.attaching is not None
    by_night = "night_marches" in scenario.advanced
    hooks.standing_orders = (NEVER_ATTACH,) * attaches + (NO_NIGHT_MARCH,) * by_night
    return hooks
