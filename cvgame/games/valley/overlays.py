"""What can be laid over the map, and what a hex costs."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from cvgame.boards.search import cheapest, spread, way_back
from cvgame.engine.chance import Roll
from cvgame.engine.frozen import replace
from cvgame.engine.overlays import cost_range, for_each_side, objectives
from cvgame.engine.scene import Drawing, Overlay, Trace
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side, enemy_of
from cvgame.engine.words import Words, halves, t
from cvgame.engine.work import Work, done
from cvgame.games.valley.activation import activate
from cvgame.games.valley.command import CommandRoll
from cvgame.games.valley.position import Kind
from cvgame.games.valley.referee import Valley, ids
from cvgame.games.valley.supply import RANGES, junction, road_exits, road_net, sources_in_range
from cvgame.games.valley.terrain import COLUMNS
from cvgame.games.valley.ways import Marches

_ARMS: dict[Kind, Words] = {
    "infantry": t("infantry"),
    "cavalry": t("cavalry"),
    "wagon": t("wagons"),
}


def overlays(game: Valley, prizes: dict[str, str]) -> Iterator[Overlay]:
    key = t("Tinted hexes are supplied in battle. Each line runs to a depot; ✕ is where it is cut.")
    yield from for_each_side("supply", partial(_supply, game), key)
    key = t("One march on the best command roll, with the least MP that it takes.")
    yield from for_each_side("reach", partial(_reach, game), key)
    key = t("Towns to devastate, with their VP; those that move Lincoln; a depot’s refuges.")
    yield objectives(lambda: done(_objectives(game, prizes)), key)


def _objectives(game: Valley, prizes: dict[str, str]) -> Drawing:
    campaign, position, evacuation = game.campaign, game.position, game.scenario.evacuation
    towns = [campaign.victory.devastate] if campaign.victory.devastate else []
    if position.lincoln is not None:  # 13.0
        towns += [town.place for town in game.charts.lincoln.towns]
    if evacuation and any(unit.prize for unit in position.units.values()):  # 16.11
        towns += evacuation.to
    places = (place for place in map(campaign.hex, towns) if place not in position.spent)
    return Drawing(dict.fromkeys(places, "") | prizes)


def _line(game: Valley, side: Side, place: str) -> tuple[str, ...]:
    """7.1: from a hex to a depot; empty if there is no line."""
    net, enemies = road_net(game, side), game.stacks(enemy_of(side))
    across = junction(game, side, place, net)
    if not across:
        return ()
    return *across[:-1], *way_back(net, across[-1], road_exits(game, side), enemies)


def _cut(game: Valley, side: Side, place: str) -> Trace:
    """The line that there would be but for the enemy and the damage that he has done."""
    position, enemies = game.position, game.stacks(enemy_of(side))
    own = {key: unit for key, unit in position.units.items() if unit.side == side}
    line = _line(
        Valley(game.campaign, replace(position, units=own, cuts=(), bridges={})), side, place
    )
    for here, there in pairwise(line):
        by_rail = (there, True) in game.terrain.around(here).roads
        if there in enemies or game.terrain.unbridged(here, there):
            return Trace(line, there)
        if by_rail and (broken := [at for at in (here, there) if at in position.cuts]):
            return Trace(line, broken[0])
    return Trace((place,), place)


def _supply(game: Valley, side: Side) -> Work[Drawing]:
    traces, neighbours = [], game.board.grid.neighbours
    for place, stack in game.stacks(side).items():
        if any(unit.is_commander for unit in stack):
            yield
            line = _line(game, side, place)
            traces.append(Trace(line) if line else _cut(game, side, place))
    places = {}
    for source in (unit for unit in game.army(side) if unit.is_source):
        # No step costs less than half a point, which is 1 in `RANGES`.
        for place in spread([source.place], neighbours, RANGES[source.kind]):
            yield
            if place not in places and sources_in_range(game, side, place):
                places[place] = ""
    return Drawing(places, tuple(traces))


def _reach(game: Valley, side: Side) -> Work[Drawing]:
    least: dict[str, int] = {}
    for unit in game.army(side):
        if not unit.is_commander or unit.absent or unit.fixed:
            continue
        trial = Valley(game.campaign, game.position)
        asked = CommandRoll(ids([unit]), 0).ask(trial)
        assert asked is not None and isinstance(asked.chance, Roll)
        falls = yield from asked.chance.falls()
        activate(trial, [unit], max(fall.reading.effect or 0 for fall in falls))
        ways = Marches(trial, [unit])
        for place, cost in cheapest(unit.place, ways.exits, ways.budget, stops=ways.stops)[
            0
        ].items():
            least[place] = min(cost, least.get(place, cost))
        yield
    return Drawing({place: halves(cost) if cost else "" for place, cost in least.items()})


def costs(game: Valley, place: str) -> Iterator[Words]:
    """8.2: the cheapest and the dearest of the six ways in."""
    found: dict[tuple[Words, ...], list[Side]] = {}
    for side in SIDES:
        found.setdefault(tuple(_costs(game, side, place)), []).append(side)
    for each, sides in found.items():
        if len(found) == 1:
            yield t("MP to enter: {costs}", costs=each)
        else:
            yield t("{side}, MP to enter: {costs}", side=SIDE_NAMES[sides[0]], costs=each)


def _costs(game: Valley, side: Side, place: str) -> Iterator[Words]:
    for kind, name in _ARMS.items():
        steps = (
            game.terrain.steps((side, (COLUMNS[kind],)), other)
            for other in game.board.grid.neighbours(place)
        )
        yield cost_range(name, [each[place] for each in steps if place in each], halves)
