"""Campaigns in the Valley: checking a scenario, and opening it."""

from collections.abc import Mapping

from cvgame.content.boxed import BoxedGame
from cvgame.content.edition import Edition
from cvgame.content.loader import Document
from cvgame.content.options import settle_options
from cvgame.content.shipped import hex_board, kept_data
from cvgame.engine.stored import Json
from cvgame.games.valley import TITLE
from cvgame.games.valley.box import BOX
from cvgame.games.valley.briefing import optional_rules
from cvgame.games.valley.campaign import Campaign
from cvgame.games.valley.checks import scenario_faults
from cvgame.games.valley.rules import ValleyRules
from cvgame.games.valley.scenario import Scenario
from cvgame.games.valley.scribe import ValleyScribe
from cvgame.games.valley.umpire import ValleyUmpire


class ValleyGame(BoxedGame):
    box = BOX
    title = TITLE
    scribe = ValleyScribe
    umpire = ValleyUmpire()

    def assemble(self, document: Document, edition: Edition) -> Json:
        scenario, parts = document.parse(Scenario), edition.parts
        document.report(
            scenario_faults(scenario, edition.hexes, parts["charts"], parts["counters"])
        )
        return {"scenario": scenario.model_dump(mode="json"), **edition.contents()}

    def set_out(self, scenario_id: str, data: Json, options: Mapping[str, str]) -> ValleyRules:
        with kept_data():
            scenario = Scenario.model_validate(data["scenario"])
            charts, counters = self.kept(data, "charts"), self.kept(data, "counters")
            board = hex_board(self.id, data["map"])
        chosen = settle_options(optional_rules(scenario), options)
        campaign = Campaign(board, charts, counters, scenario, chosen)
        return ValleyRules(scenario_id, campaign, data, chosen)
