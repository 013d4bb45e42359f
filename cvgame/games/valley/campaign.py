"""A scenario made ready to play: its names resolved, its units built, its options applied."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from cvgame.boards.hexboard import HexBoard, plain
from cvgame.engine.frozen import replace
from cvgame.engine.sides import SIDES, Side
from cvgame.games.valley.components import Charts, Commander, Counters, Ratings
from cvgame.games.valley.position import Kind, Unit, numbered
from cvgame.games.valley.roster import Roster
from cvgame.games.valley.scenario import Entry, Scenario
from cvgame.games.valley.terrain import terrain_of

JUNIOR = 1000
"""6.6: detachments rank below everyone."""
_BAGGAGE = {"wagon": 2, "depot": 3}


class Contingent(NamedTuple):
    turn: int
    side: Side
    place: str
    units: tuple[Unit, ...]
    entrenched: bool


class Campaign:
    """`checks` has already found every name in the scenario."""

    def __init__(
        self,
        board: HexBoard,
        charts: Charts,
        counters: Counters,
        scenario: Scenario,
        options: Mapping[str, str],
    ) -> None:
        self.board = board
        self.charts = charts
        self.counters = counters
        self.scenario = scenario
        self.terrain = terrain_of(board, charts)
        self.rosters: dict[Side, tuple[dict[str, Unit], Roster]] = {}
        """Each side's latest, with the position's units for which it was last asked."""
        roster = next(r for r in counters.campaigns if plain(r.name) == plain(scenario.campaign))
        self.year = next(year for year in charts.years if year.year == roster.year)
        self._commanders = {plain(each.name): each for each in roster.commanders}
        self._by_name = {each.name: each for each in roster.commanders}
        self._ranks = {each.name: each.rank for each in roster.commanders}
        self._cautious = [
            (caution.through_turn, who.model_copy(update={"command": caution.command}))
            for caution in scenario.cautions
            for who in [self.commander(caution.commander)]
        ]
        self.solitaire = options.get("solitaire") == "on"
        self.surprise = options.get("surprise") == "on"
        extension = scenario.extension if options.get("extension") == "on" else None
        self.turns = (extension or scenario).turns
        self.victory = (extension or scenario).victory
        self.town_values: dict[Side, dict[str, int]] = {
            side: {self.hex(name): value for name, value in charts.towns.values[side].items()}
            for side in SIDES
        }
        self._numbers: dict[tuple[Side, str], int] = {}
        entries = sorted(scenario.forces, key=lambda entry: entry.turn)
        self.contingents = tuple(self._muster(e) for e in entries if e.turn <= self.turns)

    def hex(self, name: str) -> str:
        place = self.board.find(name)
        assert place is not None, name
        return place

    def commander(self, name: str) -> Commander:
        return self._commanders[plain(name)]

    def unit_id(self, name: str) -> str:
        """A successor keeps the id of the man whose line of the record sheet he takes."""
        return plain(name)

    def day(self, turn: int) -> date:
        return self.scenario.day(turn)

    def last_day(self, turn: int) -> date:
        if self.scenario.end and turn == self.turns == self.scenario.turns:
            return self.scenario.end
        return self.day(turn + 1) - timedelta(days=1)

    def ratings(self, unit: Unit, turn: int) -> Ratings:
        if not unit.commander or unit.absent:
            return self.counters.detachment
        for last_turn, commander in self._cautious:
            if turn <= last_turn and commander.name == unit.commander:
                return commander
        return self._by_name[unit.commander]

    def rank(self, unit: Unit) -> int:
        """6.4: the lowest commands. Wagons and depots come last."""
        if unit.commander and not unit.absent:
            return self._ranks[unit.commander]
        return JUNIOR * _BAGGAGE.get(unit.kind, 1) + unit.number

    def _muster(self, entry: Entry) -> Contingent:
        side, place = entry.side, self.hex(entry.place)
        units = [self._command(name, sp, place) for name, sp in entry.commanders.items()]
        units += [self._next(side, each.arm, place, each.strength) for each in entry.detachments]
        units = [replace(unit, demoralised=entry.demoralised) for unit in units]
        units += [self._next(side, "wagon", place) for _ in range(entry.wagons)]
        evacuation = self.scenario.evacuation
        prize = evacuation is not None and self.hex(evacuation.depot) == place and not entry.turn
        units += [
            replace(self._next(side, "depot", place), prize=prize) for _ in range(entry.depots)
        ]
        return Contingent(entry.turn, side, place, tuple(units), entry.entrenched)

    def _command(self, name: str, strength: int, place: str) -> Unit:
        who = self.commander(name)
        delays = [delay for delay in self.scenario.delays if self.commander(delay.commander) is who]
        return Unit(
            self.unit_id(name),
            who.side,
            who.arm,
            place,
            strength,
            who.name,
            facing=0 if who.arm == "cavalry" else None,
            fixed=bool(delays),
            absent=any(delay.absent for delay in delays),
        )

    def _next(self, side: Side, kind: Kind, place: str, strength: int = 0) -> Unit:
        key = (side, "detachment" if strength else kind)
        self._numbers[key] = self._numbers.get(key, 0) + 1
        return numbered(side, kind, self._numbers[key], place, strength)
