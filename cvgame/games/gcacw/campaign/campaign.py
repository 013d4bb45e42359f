"""A scenario under its options: what never changes in a match, and the questions put to it."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import cached_property
from typing import Any, TypeAlias, TypeVar, get_args

from cvgame.boards.hexboard import HexBoard, plain
from cvgame.engine.frozen import replace
from cvgame.engine.sides import CONFEDERATE, SIDES, UNION, Side
from cvgame.games.gcacw.campaign.record import DUMMY, EMBARKED, FROM, HIDDEN, Day, Record
from cvgame.games.gcacw.campaign.regions import Hexes, Regions
from cvgame.games.gcacw.campaign.scenario import Arrival, Entry, Happening, Limit, Scenario, Works
from cvgame.games.gcacw.campaign.tables import Tables
from cvgame.games.gcacw.campaign.vocabulary import Where, Who, during
from cvgame.games.gcacw.components import Charts
from cvgame.games.gcacw.counters import Counters, Roster
from cvgame.games.gcacw.hooks import Hooks
from cvgame.games.gcacw.position import Leader, Unit
from cvgame.games.gcacw.referee import Gcacw

Piece: TypeAlias = Unit | Leader
P = TypeVar("P", bound=Piece)


def make_piece(entry: Entry, side: Side, roster: Roster, place: str) -> Piece | None:
    """None if there is no such counter."""
    if not entry.manpower:
        chief = roster.leader(entry.name)
        return chief.leader(side, place) if chief else None
    counter = roster.unit(entry.name, None if entry.arm == "leader" else entry.arm)
    if counter is None:
        return None
    unit = counter.unit(side, place, entry.manpower)
    return replace(
        unit,
        fatigue=entry.fatigue,
        exhausted=entry.exhausted,
        disorganized=entry.disorganized,
        demoralized=entry.demoralized,
        works=get_args(Works).index(entry.works) + 1 if entry.works else 0,
        artillery=unit.artillery if entry.artillery is None else entry.artillery,
        also=(*unit.also, entry.also_under) if entry.also_under else unit.also,
        tags=(EMBARKED,) if entry.embarked else (),
    )


def parent_of(piece: Piece) -> str:
    """The id of the printed unit that a detachment came from; any other piece's own."""
    return next((tag.removeprefix(FROM) for tag in piece.tags if tag.startswith(FROM)), piece.id)


def entries(scenario: Scenario, side: Side) -> tuple[Entry, ...]:
    return {UNION: scenario.union, CONFEDERATE: scenario.confederate}[side]


class Campaign(Hooks):
    def __init__(
        self,
        scenario: Scenario,
        tables: Tables,
        whole: HexBoard,
        charts: Charts,
        counters: Counters,
        options: Mapping[str, str],
    ) -> None:
        self.scenario = scenario = scenario.under(options)
        self.tables = tables
        self.module_tables = tables.aga if scenario.module == "aga" else tables.sjw
        self.options = options
        self.regions = Regions(
            whole, scenario.areas, scenario.sheets, charts.modules[scenario.module].absent
        )
        super().__init__(self.regions.board, charts, counters, scenario.module)
        self.rosters = counters.modules[scenario.module]
        self.ways_in = {arrival.id: arrival for arrival in scenario.arrivals}
        self.printed: dict[str, Piece] = {}
        """Every piece as the scenario lists it; one that arrives later has no place."""
        self.arrival_of: dict[str, Arrival] = {}
        for side in SIDES:
            for entry in entries(scenario, side):
                place = self.hex(entry.hex) if entry.hex else ""
                if piece := make_piece(entry, side, self.rosters[side], place):
                    self.printed[piece.id] = piece
                    if entry.arrives:
                        self.arrival_of[piece.id] = self.ways_in[entry.arrives]
        self._matches: dict[tuple[object, ...], bool] = {}
        self._limits: dict[tuple[object, ...], list[tuple[int, Limit]]] = {}

    def day(self, turn: int) -> date:
        return self.scenario.day(turn)

    def hex(self, name: str) -> str:
        """Empty if it is outside the playing area."""
        return self.board.find(name) or ""

    @cached_property
    def objectives(self) -> Hexes:
        """13.0: the hexes whose control can score."""
        counts = (
            count
            for line in self.scenario.victory.lines
            for count in (line.each, *line.when, *line.any_of, *line.unless)
            if count and count.count == "control"
        )
        return frozenset().union(*(self.regions.hexes(count.where) for count in counts))

    def matches(self, who: Who, piece: Piece) -> bool:
        if isinstance(piece, Unit) and who.steady and piece.demoralized:
            return False
        key = (id(who), piece.id, piece.name, piece.command, piece.tags)
        if key not in self._matches:
            self._matches[key] = self._fits(who, piece)
        return self._matches[key]

    def limits_on(self, piece: Piece) -> list[tuple[int, Limit]]:
        """The scenario's limits that name a piece, whether or not they are in force."""
        shaken = isinstance(piece, Unit) and piece.demoralized
        key = (piece.id, piece.name, piece.command, piece.tags, shaken)
        if key not in self._limits:
            limits = enumerate(self.scenario.limits)
            self._limits[key] = [each for each in limits if self.matches(each[1], piece)]
        return self._limits[key]

    def _fits(self, who: Who, piece: Piece) -> bool:
        """A detachment answers to its parent's name, and shares its parent's limits."""
        printed = self.printed.get(parent_of(piece), piece)
        name = plain(printed.name)
        arm, size = (piece.kind, piece.size) if isinstance(piece, Unit) else ("leader", None)
        commands = {piece.command}
        if self.module == "aga":
            commands.add(piece.command.rpartition("-")[2])
        return (
            DUMMY not in piece.tags
            and who.side in (None, piece.side)
            and who.arm in (None, arm)
            and who.size in (None, size)
            and (not who.names or name in map(plain, who.names))
            and name not in map(plain, who.but)
            and (not who.commands or not commands.isdisjoint(who.commands))
            and (not who.starts_in or printed.place in self.regions.hexes(who.starts_in))
        )

    def among(self, who: Who, pieces: Iterable[P]) -> list[P]:
        return [piece for piece in pieces if self.matches(who, piece)]


def campaign_of(game: Gcacw) -> Campaign:
    hooks: Any = game.hooks
    campaign: Campaign = hooks
    return campaign


def scenario_of(game: Gcacw) -> Scenario:
    return campaign_of(game).scenario


def record(game: Gcacw) -> Record:
    found: Record = game.position.campaign
    return found


def note(game: Gcacw, **changes: Any) -> None:
    game.set(campaign=replace(record(game), **changes))


def today(game: Gcacw) -> Day:
    return record(game).day


def note_today(game: Gcacw, **changes: Any) -> None:
    note(game, day=replace(today(game), **changes))


def added(totals: Mapping[str, int], key: str, amount: int) -> dict[str, int]:
    return {**totals, key: totals.get(key, 0) + amount}


def hexes(game: Gcacw, where: Where) -> Hexes:
    return campaign_of(game).regions.hexes(where, record(game).objective)


def county(game: Gcacw, place: str) -> str:
    return game.board.county.get(place, "")


def happenings(game: Gcacw, what: str) -> Iterator[Happening]:
    """Those of a kind that the scenario decrees for this turn."""
    for each in scenario_of(game).happenings:
        if each.what == what and during(each.turns, game.position.turn):
            yield each


def tag(game: Gcacw, pieces: Iterable[Piece], name: str, on: bool = True) -> None:
    position = game.position
    for piece in pieces:
        now = position.units.get(piece.id) or position.leaders.get(piece.id)
        if now and (name in now.tags) != on:
            kept = tuple(each for each in now.tags if each != name)
            game.update([now], tags=(*kept, name) if on else kept)


def is_hidden(piece: Piece) -> bool:
    return HIDDEN in piece.tags


def infantry(game: Gcacw, side: Side) -> list[Unit]:
    return [u for u in game.army(side) if u.kind == "infantry" and DUMMY not in u.tags]
