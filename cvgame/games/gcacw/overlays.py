"""What can be laid over the map, and what a hex costs."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from cvgame.boards.search import cheapest
from cvgame.engine.overlays import cost_range, for_each_side
from cvgame.engine.scene import Drawing, Overlay
from cvgame.engine.sides import Side
from cvgame.engine.words import Words, t
from cvgame.engine.work import Work
from cvgame.games.gcacw.leaders import traced
from cvgame.games.gcacw.position import Activation, March
from cvgame.games.gcacw.referee import Gcacw
from cvgame.games.gcacw.ways import Marches

BEST_FACE = 6


def overlays(game: Gcacw) -> Iterator[Overlay]:
    key = t("The hexes within some leader’s command radius.")
    yield from for_each_side("command", partial(_command, game), key)
    key = t("One march under a leader, on the best roll, with the least MP that it takes.")
    yield from for_each_side("reach", partial(_reach, game), key)


def _command(game: Gcacw, side: Side) -> Work[Drawing]:
    places: dict[str, str] = {}
    for leader in game.leaders(side):
        places |= dict.fromkeys(traced(game, leader, game.module.radius), "")
        yield
    return Drawing(places)


def _reach(game: Gcacw, side: Side) -> Work[Drawing]:
    least: dict[str, int] = {}
    trial, allowances = Gcacw(game.hooks, game.position), game.charts.marches.allowances[side]
    for unit in {(unit.place, unit.kind): unit for unit in game.army(side)}.values():
        arm: Any = unit.kind
        if (row := allowances.get(arm)) is None:
            continue
        march = March(unit.id, unit.place, row.dice * BEST_FACE + row.led)
        trial.set(activation=Activation(side, (), march=march))
        ways = Marches(trial, unit)
        for place, cost in cheapest(unit.place, ways.exits, ways.budget, stops=ways.stops)[
            0
        ].items():
            least[place] = min(cost, least.get(place, cost))
        yield
    return Drawing({place: str(cost or "") for place, cost in least.items()})


def costs(game: Gcacw, place: str) -> Iterator[Words]:
    """6.2, in today's weather."""
    if place in game.country.area:
        steps = (game.terrain.steps(other).get(place) for other in game.country.neighbours(place))
        ways = [each for each in steps if each]
        routes = [each.cost for each in ways if each.route]
        parts = [cost_range(t("by a route"), routes)] if routes else []
        if len(routes) < len(ways) or not routes:
            parts.append(cost_range(t("across country"), [w.cost for w in ways if not w.route]))
        yield t("MP to enter: {costs}", costs=tuple(parts))
