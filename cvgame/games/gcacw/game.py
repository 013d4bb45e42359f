"""Stonewall Jackson's Way II and All Green Alike: checking a scenario, and opening it."""

from collections.abc import Mapping

from cvgame.content.boxed import BoxedGame
from cvgame.content.edition import Edition
from cvgame.content.loader import Document
from cvgame.content.shipped import hex_board, kept_data
from cvgame.engine.stored import Json
from cvgame.games.gcacw import TITLE
from cvgame.games.gcacw.box import BOX
from cvgame.games.gcacw.campaign.checks import scenario_faults
from cvgame.games.gcacw.campaign.opening import open_campaign
from cvgame.games.gcacw.campaign.scenario import Scenario
from cvgame.games.gcacw.campaign.scribe import GcacwScribe
from cvgame.games.gcacw.rules import GcacwRules
from cvgame.games.gcacw.umpire import GcacwUmpire


class GcacwGame(BoxedGame):
    box = BOX
    title = TITLE
    scribe = GcacwScribe
    umpire = GcacwUmpire()

    def assemble(self, document: Document, edition: Edition) -> Json:
        scenario, parts = document.parse(Scenario), edition.parts
        document.report(
            scenario_faults(scenario, edition.hexes, parts["charts"], parts["counters"])
        )
        contents = edition.contents()
        file = scenario.model_dump(mode="json", exclude_defaults=True)
        return {"scenario": {"file": file, "advanced": contents.pop("advanced")}, **contents}

    def set_out(self, scenario_id: str, data: Json, options: Mapping[str, str]) -> GcacwRules:
        with kept_data():
            scenario = data["scenario"]
            charts, counters = self.kept(data, "charts"), self.kept(data, "counters")
            board = hex_board(self.id, data["map"])
        hooks = open_campaign(scenario_id, scenario, board, charts, counters, options)
        return GcacwRules(hooks, data)
