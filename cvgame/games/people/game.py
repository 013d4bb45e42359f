"""For the People: checking a scenario, and opening it."""

from collections.abc import Mapping

from cvgame.content.boxed import BoxedGame
from cvgame.content.edition import Edition
from cvgame.content.loader import Document
from cvgame.content.options import settle_options
from cvgame.content.shipped import kept_data
from cvgame.engine.stored import Json
from cvgame.games.people import TITLE, events
from cvgame.games.people.box import BOX, board_of
from cvgame.games.people.briefing import optional_rules
from cvgame.games.people.rules import PeopleRules
from cvgame.games.people.scenario import Scenario
from cvgame.games.people.scribe import PeopleScribe
from cvgame.games.people.setup import scenario_faults
from cvgame.games.people.spaces import graph_board
from cvgame.games.people.umpire import PeopleUmpire
from cvgame.games.people.war import War


class PeopleGame(BoxedGame):
    box = BOX
    title = TITLE
    scribe = PeopleScribe
    umpire = PeopleUmpire()

    def assemble(self, document: Document, edition: Edition) -> Json:
        scenario = document.parse(Scenario)
        charts, counters, cards = (edition.parts[key] for key in ("charts", "counters", "cards"))
        document.report(scenario_faults(scenario, board_of(edition), charts, counters, cards))
        contents = edition.contents()
        owned = {address[1] for address in edition.owned if address[0] == "cards"}
        deck = contents["cards"]["cards"].items()
        marked = {key: card | {"origin": "owner"} if key in owned else card for key, card in deck}
        contents["cards"] = contents["cards"] | {"cards": marked}
        return {"scenario": scenario.model_dump(mode="json"), **contents}

    def set_out(self, scenario_id: str, data: Json, options: Mapping[str, str]) -> PeopleRules:
        with kept_data():
            scenario = Scenario.model_validate(data["scenario"])
            charts, counters = self.kept(data, "charts"), self.kept(data, "counters")
            board, cards = graph_board(data["map"]), self.kept(data, "cards")
            offered = optional_rules(scenario, charts)
        chosen = settle_options(offered, options)
        war = War(board, charts, counters, cards, scenario, chosen, events)
        return PeopleRules(scenario_id, war, data)
