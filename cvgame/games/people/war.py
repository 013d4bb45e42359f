"""All that a game of one scenario shares and never changes."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Protocol

from cvgame.boards.graph import GraphBoard, Link
from cvgame.boards.search import spread
from cvgame.engine.memory import Memory
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import Side
from cvgame.engine.steps import Steps
from cvgame.engine.words import Text, t
from cvgame.games.people.cards import Cards
from cvgame.games.people.components import Charts, Counters
from cvgame.games.people.position import Window
from cvgame.games.people.scenario import Scenario

ROADS = ("road", "rail", "late_rail")
"""The links that anybody may march along."""


class Events(Protocol):
    """What the rules ask of the cards' events, which in turn use the rules' steps."""

    def barred(self, game: Any, side: Side, card: int, /) -> Refusal | None:
        """Why the event cannot be played in the side's own round."""

    def start(self, game: Any, side: Side, card: int, /) -> Steps: ...

    def reactions(self, game: Any, side: Side, window: Window, /) -> Iterable[int]:
        """Every card that could interrupt now, whoever holds it."""

    def react(self, game: Any, side: Side, card: int, window: Window, /) -> Steps: ...


class War:
    def __init__(
        self,
        board: GraphBoard,
        charts: Charts,
        counters: Counters,
        card_file: Cards,
        scenario: Scenario,
        options: Mapping[str, str],
        events: Events,
    ) -> None:
        self.events = events
        self.board = board
        self.charts = charts
        self.counters = counters
        self.card_file = card_file
        self.scenario = scenario
        self.options = options
        self.ending = scenario.victory or charts.endings[options.get("until", scenario.ending)]
        self.first_turn = scenario.turn
        self.last_turn = self.ending.turn
        self.homes: dict[str, Side | None] = {
            place: charts.states[space.state].side for place, space in board.spaces.items()
        }
        """Whose colour each space has; none in the border states."""
        self.neutrals = tuple(place for place, home in self.homes.items() if home is None)
        self.coastal_forts = frozenset(board.having("coastal_fort"))
        self.guards = {space.guards: place for place, space in board.spaces.items() if space.guards}
        """The coastal fort of each port that has one."""
        self._distances: dict[str, dict[str, int]] = {}
        self.memory: Memory = {}

    @cached_property
    def ports(self) -> tuple[str, ...]:
        return tuple(
            place
            for place, space in self.board.spaces.items()
            if space.traits & {"coastal_port", "river_port"}
        )

    @cached_property
    def resources(self) -> tuple[str, ...]:
        return tuple(place for place, space in self.board.spaces.items() if space.resource)

    @cached_property
    def runners(self) -> tuple[str, ...]:
        """10.52: the blockade-runner ports."""
        return tuple(place for place, space in self.board.spaces.items() if space.zone)

    @cached_property
    def approaches(self) -> dict[str, tuple[Link, ...]]:
        """The land links that lead into each space."""
        return {place: tuple(x.back() for x in links) for place, links in self.board.land.items()}

    def distances(self, place: str) -> Mapping[str, int]:
        """The links by road or rail from a space to each that can be reached."""
        if place not in self._distances:
            land = self.board.land
            self._distances[place] = spread(
                [place], lambda here: (link.end for link in land[here] if link.kind in ROADS)
            )
        return self._distances[place]

    def date(self, turn: int) -> Text:
        season = self.charts.turns[turn - 1]
        return {
            "spring": t("Spring {year}", year=season.year),
            "summer": t("Summer {year}", year=season.year),
            "fall": t("Fall {year}", year=season.year),
        }[season.season]
