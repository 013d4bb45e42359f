"""For the People's files, and what an owner can correct in them."""

from typing import cast

from cvgame.boards.graph import GraphBoard
from cvgame.content.box import EACH, Box, Part, PointMap, Rating, RatingTable
from cvgame.content.edition import Edition
from cvgame.content.folders import ASSETS
from cvgame.engine.words import t
from cvgame.games.people.backdrop import Backdrop
from cvgame.games.people.briefing import GAME
from cvgame.games.people.cards import Cards, card_faults
from cvgame.games.people.components import Charts, Counters
from cvgame.games.people.headings import HEADINGS
from cvgame.games.people.layouts import LAYOUTS
from cvgame.games.people.links import relink
from cvgame.games.people.scenario import Scenario
from cvgame.games.people.setup import chart_faults, counter_faults
from cvgame.games.people.spaces import LINK_KINDS, MAP_FILE, Spaces, graph_board, space_faults


def board_of(edition: Edition) -> GraphBoard:
    return cast(GraphBoard, edition.board)


BOX = Box(
    GAME,
    Scenario,
    {
        "map": Part(
            "spaces",
            t("Map"),
            Spaces,
            MAP_FILE,
            lambda spaces, _: space_faults(spaces),
            lean=True,
        ),
        "charts": Part(
            "charts",
            t("Charts"),
            Charts,
            ASSETS / "charts" / "people.yaml",
            lambda charts, edition: chart_faults(charts, board_of(edition)),
        ),
        "counters": Part(
            "counters",
            t("Counters"),
            Counters,
            ASSETS / "counters" / "people.yaml",
            lambda counters, edition: counter_faults(counters, board_of(edition)),
        ),
        "cards": Part(
            "cards",
            t("Cards"),
            Cards,
            ASSETS / "cards" / "people.yaml",
            lambda cards, edition: card_faults(cards, board_of(edition)),
            lean=True,
        ),
    },
    (
        RatingTable(
            "general",
            t("Generals"),
            ("counters", "generals", EACH),
            (
                Rating("strategy", t("Strategy")),
                Rating("offence", t("Offence")),
                Rating("defence", t("Defence")),
                Rating("political", t("Political")),
                Rating("turn", t("Turn")),
            ),
        ),
    ),
    point_map=PointMap(graph_board, LINK_KINDS, relink),
    others={"backdrop": Backdrop},
    layouts=LAYOUTS,
    headings=HEADINGS,
)
