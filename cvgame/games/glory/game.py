"""Across the Rappahannock: checking a scenario, and opening it."""

from collections.abc import Mapping

from cvgame.content.boxed import BoxedGame
from cvgame.content.edition import Edition
from cvgame.content.loader import Document
from cvgame.content.options import settle_options
from cvgame.content.shipped import hex_board, kept_data
from cvgame.engine.stored import Json
from cvgame.games.glory import TITLE
from cvgame.games.glory.battle import Battle
from cvgame.games.glory.box import BOX
from cvgame.games.glory.briefing import optional_rules
from cvgame.games.glory.checks import scenario_faults
from cvgame.games.glory.rules import GloryRules
from cvgame.games.glory.scenario import Scenario
from cvgame.games.glory.scribe import GloryScribe
from cvgame.games.glory.umpire import GloryUmpire


class GloryGame(BoxedGame):
    box = BOX
    title = TITLE
    scribe = GloryScribe
    umpire = GloryUmpire()

    def assemble(self, document: Document, edition: Edition) -> Json:
        scenario, parts = document.parse(Scenario), edition.parts
        changes_setup = {each.when for each in (*scenario.setup, *scenario.reinforcements)}
        variants = [o.id for o in scenario.options if changes_setup & {o.id, f"not {o.id}"}]
        for options in ({}, *({option: "on"} for option in variants)):
            battle = Battle(edition.hexes, parts["charts"], parts["counters"], scenario, options)
            document.report(scenario_faults(battle))
        return {"scenario": scenario.model_dump(mode="json"), **edition.contents()}

    def set_out(self, scenario_id: str, data: Json, options: Mapping[str, str]) -> GloryRules:
        with kept_data():
            scenario = Scenario.model_validate(data["scenario"])
            charts, counters = self.kept(data, "charts"), self.kept(data, "counters")
            chosen = settle_options(optional_rules(scenario), options)
            battle = Battle(hex_board(self.id, data["map"]), charts, counters, scenario, chosen)
        return GloryRules(scenario_id, battle, data, chosen)
