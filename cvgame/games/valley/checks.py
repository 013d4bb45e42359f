"""Faults in a Valley file that only the map and the counters can show."""

from cvgame.boards.hexboard import HexBoard, plain
from cvgame.content.faults import unknown
from cvgame.content.loader import Findings, Location
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.words import t
from cvgame.games.valley.components import Charts, Counters, Roster
from cvgame.games.valley.scenario import Scenario


def _place(board: HexBoard, name: str, *location: str | int) -> Findings:
    if board.find(name) is None:
        yield location, unknown(t("place"), name, (site.name for site in board.sites.values()))


def _town(board: HexBoard, name: str, *location: str | int) -> Findings:
    yield from _place(board, name, *location)
    if (place := board.find(name)) and place not in board.sites:
        yield location, t("there is no town at {place}", place=name)


def chart_faults(charts: Charts, board: HexBoard) -> Findings:
    for side in SIDES:
        for name in charts.towns.values[side]:
            yield from _town(board, name, "towns", "values", side, name)
        lines = {route.name for route in board.routes if route.kind == "railroad"}
        if charts.railroads[side] not in lines:
            yield ("railroads", side), unknown(t("railroad"), charts.railroads[side], lines)
    for index, town in enumerate(charts.lincoln.towns):
        yield from _place(board, town.place, "lincoln", "towns", index, "place")


def counter_faults(counters: Counters, charts: Charts) -> Findings:
    years = [str(year.year) for year in charts.years]
    for index, roster in enumerate(counters.campaigns):
        if str(roster.year) not in years:
            yield ("campaigns", index, "year"), unknown(t("year"), str(roster.year), years)


def scenario_faults(
    scenario: Scenario, board: HexBoard, charts: Charts, counters: Counters
) -> Findings:
    rosters = {plain(roster.name): roster for roster in counters.campaigns}
    roster = rosters.get(plain(scenario.campaign))
    if roster is None:
        known = (roster.name for roster in counters.campaigns)
        yield ("campaign",), unknown(t("campaign"), scenario.campaign, known)
        return
    checker = _Checker(scenario, board, roster)
    yield from checker.forces(counters)
    yield from checker.schedule()
    yield from checker.aims(charts)
    yield from _damage(scenario, board)


def _damage(scenario: Scenario, board: HexBoard) -> Findings:
    for index, name in enumerate(scenario.devastated):
        yield from _town(board, name, "devastated", index)
    for index, name in enumerate(scenario.cut_rails):
        yield from _place(board, name, "cut_rails", index)
    for index, (a, b) in enumerate(scenario.destroyed_bridges):
        if "bridge" not in board.features(board.find(a) or "", board.find(b) or ""):
            yield ("destroyed_bridges", index), t("no bridge joins {a} to {b}", a=a, b=b)


class _Checker:
    def __init__(self, scenario: Scenario, board: HexBoard, roster: Roster) -> None:
        self.scenario = scenario
        self.board = board
        self.roster = {plain(each.name): each for each in roster.commanders}
        self.arrives = {plain(name): e.turn for e in scenario.forces for name in e.commanders}
        self.last_turn = (scenario.extension or scenario).turns

    def _known(self, name: str, *location: str | int) -> Findings:
        if plain(name) not in self.roster:
            yield location, unknown(t("commander"), name, (c.name for c in self.roster.values()))

    def _serving(self, name: str, turn: int | None, *location: str | int) -> Findings:
        yield from self._known(name, *location)
        if plain(name) in self.roster and plain(name) not in self.arrives:
            yield location, t("{name} is in none of the forces", name=name)
        elif turn is not None and self.arrives.get(plain(name), 0) >= turn:
            yield location, t("{name} must arrive before turn {n}", name=name, n=turn)
        yield from self._in_time(turn or 0, *location)

    def _in_time(self, turn: int, *location: str | int) -> Findings:
        if turn > self.last_turn:
            yield (
                location,
                t("turn {n} is after the last turn, {last}", n=turn, last=self.last_turn),
            )

    def forces(self, counters: Counters) -> Findings:
        listed: set[str] = set()
        holders: dict[str | None, Side] = {}
        for index, entry in enumerate(self.scenario.forces):
            at: Location = ("forces", index)
            yield from _place(self.board, entry.place, *at, "place")
            yield from self._in_time(entry.turn, *at, "turn")
            if not (entry.commanders or entry.detachments or entry.wagons or entry.depots):
                yield at, t("this force has no units")
            place = self.board.find(entry.place)
            if place and not entry.turn and holders.setdefault(place, entry.side) != entry.side:
                yield (*at, "place"), t("both sides set up in {place}", place=entry.place)
            for name in entry.commanders:
                where = (*at, "commanders", name)
                yield from self._known(name, *where)
                if plain(name) in listed:
                    yield where, t("{name} is listed twice", name=name)
                elif plain(name) in self.roster and self.roster[plain(name)].side != entry.side:
                    yield where, t("{name} serves the other side", name=name)
                listed.add(plain(name))
        for side in SIDES:
            own = [entry for entry in self.scenario.forces if entry.side == side]
            if sum(entry.wagons for entry in own) > counters.limits.wagons:
                yield ("forces",), t("a side has only {n} wagons", n=counters.limits.wagons)
            if sum(len(entry.detachments) for entry in own) > (most := counters.limits.detachments):
                yield ("forces",), t("a side has only {n} detachments", n=most)

    def schedule(self) -> Findings:
        scenario = self.scenario
        last, after = scenario.day(scenario.turns), scenario.day(scenario.turns + 1)
        if scenario.end and not last <= scenario.end < after:
            yield ("end",), t("the end must fall in the last turn, from {day}", day=str(last))
        for key in ("drafts", "withdrawals", "delays"):
            for index, entry in enumerate(getattr(scenario, key)):
                yield from self._serving(entry.commander, entry.turn, key, index, "commander")
        for index, caution in enumerate(scenario.cautions):
            yield from self._known(caution.commander, "cautions", index, "commander")
        for index, out in enumerate(scenario.withdrawals):
            yield from _place(self.board, out.by, "withdrawals", index, "by")
            if out.returns:
                at: Location = ("withdrawals", index, "returns")
                yield from _place(self.board, out.returns.place, *at, "place")
                if out.returns.turn <= out.turn:
                    yield (*at, "turn"), t("he must return after he withdraws")
        for index, change in enumerate(scenario.successions):
            at = ("successions", index)
            yield from self._serving(change.commander, change.turn, *at, "commander")
            yield from self._known(change.successor, *at, "successor")
            old, new = (self.roster.get(plain(n)) for n in (change.commander, change.successor))
            if plain(change.successor) in self.arrives:
                yield (*at, "successor"), t("{name} is listed twice", name=change.successor)
            elif old and new and (old.side, old.arm) != (new.side, new.arm):
                yield (*at, "successor"), t("a successor must be of the same side and arm")

    def aims(self, charts: Charts) -> Findings:
        scenario, board = self.scenario, self.board
        if lincoln := scenario.lincoln:
            if lincoln.box >= (count := len(charts.lincoln.boxes)):
                yield ("lincoln", "box"), t("the boxes run from 0 to {n}", n=count - 1)
            for key in ("on_one", "otherwise") if lincoln.reserve else ():
                name = getattr(lincoln.reserve, key)
                yield from self._serving(name, None, "lincoln", "reserve", key)
        if saved := scenario.evacuation:
            depots = {board.find(e.place) for e in scenario.forces if e.depots and not e.turn}
            if board.find(saved.depot) not in depots - {None}:
                yield ("evacuation", "depot"), t("no depot sets up at {place}", place=saved.depot)
            for index, name in enumerate(saved.to):
                yield from _place(board, name, "evacuation", "to", index)
        targets = {board.find(name) for name in charts.towns.values["union"]}
        victories: dict[Location, str | None] = {("victory",): scenario.victory.devastate}
        if extension := scenario.extension:
            victories["extension", "victory"] = extension.victory.devastate
            if extension.turns <= scenario.turns:
                yield ("extension", "turns"), t("the extension must be longer than the game")
        for at, town in victories.items():
            if town and not (scenario.devastation and board.find(town) in targets):
                cause = t("the Union cannot devastate {town} in this scenario", town=town)
                yield (*at, "devastate"), cause
