"""What a scenario's victory lines ask of one side, as places to take, keep, burn or leave by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from cvgame.engine.sides import Side, enemy_of
from cvgame.games.gcacw.campaign.campaign import campaign_of, hexes, record, scenario_of
from cvgame.games.gcacw.campaign.counties import OCCUPATION
from cvgame.games.gcacw.campaign.counts import all_hold, control_of, holds
from cvgame.games.gcacw.campaign.depots import depots
from cvgame.games.gcacw.campaign.regions import Hexes, county_named
from cvgame.games.gcacw.campaign.scenario import Line
from cvgame.games.gcacw.campaign.victory import worths
from cvgame.games.gcacw.campaign.vocabulary import Count, Who
from cvgame.games.gcacw.position import Unit
from cvgame.games.gcacw.referee import Gcacw

Kind = Literal["take", "guard", "gather", "burn", "raze", "exit", "hunt"]
RAIDS = ("burn", "raze")
FEW = 4
"""Up to so many hexes of one count are each a goal; more make one area."""
INFANTRY = Who(arm="infantry")
GUARDING = 0.6


@dataclass(frozen=True, eq=False)
class Goal:
    kind: Kind
    """A guarded place is ours while the enemy keeps off; `gather` and `exit` pay for each unit."""
    hexes: Hexes
    points: float
    who: Who | None = None
    least: int = 0
    """The manpower that it takes."""
    duty: Literal["", "depot", "river"] = ""

    @property
    def place(self) -> str:
        return min(self.hexes)


def lines(game: Gcacw) -> list[Line]:
    """Those that can score with the objective chosen."""
    kept = record(game)
    return [
        line
        for line in scenario_of(game).victory.lines
        if not line.objectives or kept.objective in hexes(game, line.objectives)
    ]


def ground_of(game: Gcacw, count: Count) -> Hexes:
    """The hexes in which a unit counts."""
    around = game.board.grid.neighbours
    return hexes(game, count.where).union(*map(around, hexes(game, count.beside)))


def penalty(game: Gcacw, unit: Unit, place: str) -> int:
    """What the unit's side loses if the game ends with it there."""
    sign = 1 if scenario_of(game).victory.side == unit.side else -1
    return sum(
        abs(line.points)
        for line in scenario_of(game).victory.lines
        if sign * line.points < 0
        and (count := line.each)
        and count.count == "units"
        and place in hexes(game, count.where)
        and campaign_of(game).matches(count, unit)
    )


def goals(game: Gcacw, side: Side) -> list[Goal]:
    """Lines that name one place are mostly alternatives, so it is worth the best of them."""
    sign = 1 if scenario_of(game).victory.side == side else -1
    found: dict[tuple[Hexes, str], Goal] = {}
    rivals = any(line.of for line in lines(game))
    best = {row.line.of: row.points for row in worths(game) if row.points} if rivals else {}
    for line in lines(game):
        gain, size = sign * line.points > 0, abs(line.points)
        if line.of and line.points > best.get(line.of, 0) > 0:  # It would only replace that one.
            size = max(size // 4, size - best[line.of])
        # A line that we want needs all its tests; one that we do not is spoilt by any.
        tests = _first_tests(game, line) if gain else line.when
        parts = [(count, gain, size / len(line.when) if gain else size) for count in tests]
        parts += [(count, gain, size) for count in (line.each, *line.any_of) if count]
        parts += [(count, not gain, size) for count in line.unless]
        spoilt = not gain and len(line.when) > 1 and not all_hold(game, line.when)
        for count, wanted, points in parts:
            for goal in _read(game, side, count, wanted, points, count is line.each):
                if spoilt and goal.kind == "hunt":
                    continue
                key = goal.hexes, "take" if goal.kind == "guard" else goal.kind
                if key not in found or _rank(goal) > _rank(found[key]):
                    found[key] = goal
    return [goal for goal in found.values() if goal.hexes]


def _first_tests(game: Gcacw, line: Line) -> Sequence[Count]:
    """Until the counties that a line names are won, the rest of it is not worth a march."""
    counties = [count for count in line.when if count.count == "counties"]
    return line.when if all_hold(game, counties) else counties


def _rank(goal: Goal) -> float:
    return goal.points * (GUARDING if goal.kind == "guard" else 1)


def _singly(kind: Kind, places: Hexes, points: float, who: Who | None = None) -> list[Goal]:
    return [Goal(kind, frozenset([place]), points, who) for place in sorted(places)]


def _read(
    game: Gcacw, side: Side, count: Count, wanted: bool, points: float, each: bool
) -> Iterator[Goal]:
    """`wanted` is whether the side would have the count higher."""
    ours, where = count.side in (None, side), hexes(game, count.where)
    match count.count:
        case "units" | "manpower":
            yield from _presence(game, side, count, wanted, points, each)
        case "absent" if ours and not wanted:
            yield Goal("gather", ground_of(game, count), points, count)
        case "control" if ours == wanted:
            held = frozenset(place for place in where if control_of(game, place) == side)
            yield from _singly("guard", held, points, INFANTRY)
            if each or not wanted or not holds(game, count):
                yield from _singly("take", where - held, points, INFANTRY)
        case "counties" if ours == wanted:
            for name in count.where:
                if seat := game.board.seats.get(county_named(name)):
                    kind: Kind = "take" if wanted else "guard"
                    yield Goal(kind, frozenset([seat]), points, INFANTRY, OCCUPATION * wanted)
        case "damaged" | "destroyed" | "burnt" | "razed":
            whole, stations = count.count in ("destroyed", "razed"), game.position.stations
            done = ("destroyed",) if whole else ("damaged", "destroyed")
            left = frozenset(p for p in where if stations.get(p) not in done)
            if wanted:
                yield from _singly("raze" if whole else "burn", left, points)
            else:
                yield from _singly("guard", left, points * GUARDING)
        case "depots" if ours != wanted:
            standing = frozenset(depots(game, side if ours else enemy_of(side)))
            standing &= where if count.where else standing
            yield from _singly("guard" if ours else "burn", standing, points)
        case "exits" if ours and wanted:
            campaign = campaign_of(game)
            ways = (
                campaign.hex(way.hex)
                for way in campaign.scenario.exits
                if way.side in (None, side) and not any(holds(game, c) for c in way.unless)
            )
            places = frozenset(p for p in ways if not count.where or p in where)
            yield Goal("exit", places, points if each else min(points, 2))


def _presence(
    game: Gcacw, side: Side, count: Count, wanted: bool, points: float, each: bool
) -> Iterator[Goal]:
    ours, named = count.side in (None, side), hexes(game, count.where + count.beside)
    if ours != wanted or not named:
        return
    if ours and each:
        yield Goal("gather", ground_of(game, count), points, count)
    elif len(named) <= FEW:
        held = named.intersection(game.stacks(enemy_of(side)))
        if ours and not count.beside and count.at_least <= len(named - held):
            yield from _singly("take", held, points / 2, count)  # An empty one scores as well.
            named -= held
        yield from _singly("take" if ours else "guard", named, points, count if ours else INFANTRY)
        if ours and not hexes(game, count.beside).isdisjoint(held):
            yield Goal("take", ground_of(game, count), points, count)  # It need not fall.
    elif ours:
        least = count.at_least if count.count == "manpower" else 0
        yield Goal("take", ground_of(game, count), points, count, least)
    elif each or holds(game, count):
        intruders = campaign_of(game).among(count, game.army(enemy_of(side)))
        places = named.intersection(unit.place for unit in intruders)
        yield from _singly("hunt", places, points / (1 if each else max(1, len(places))))
