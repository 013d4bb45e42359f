"""A scenario's objectives, and its supply as it would be traced now."""

from collections.abc import Iterator
from functools import partial

from cvgame.boards.search import spread, way_back
from cvgame.engine.frozen import replace
from cvgame.engine.overlays import for_each_side, objectives
from cvgame.engine.scene import Drawing, Overlay, Trace
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.words import t
from cvgame.engine.work import Work, done
from cvgame.games.gcacw.campaign.campaign import campaign_of, county, hexes, infantry, record
from cvgame.games.gcacw.campaign.supply import (
    HIGHWAYS,
    CheckSupply,
    along,
    cut_by,
    fed_counties,
    sources,
)
from cvgame.games.gcacw.referee import Gcacw

LARGEST_OBJECTIVE = 40
"""In hexes. A count over a county or a whole map has no place to point at."""
LONGEST = 2
"""A line that is too long is drawn up to so many times the length allowed."""


def overlays(game: Gcacw) -> Iterator[Overlay]:
    campaign = campaign_of(game)
    if "supply" in campaign.scenario.advanced:
        key = t("Tinted counties feed the units in them; ✕ marks those that are not fed.")
        if campaign.module == "aga":
            key = t("Each line runs to a depot; ✕ is where it is cut, or becomes too long.")
        draw = _lines if campaign.module == "aga" else _counties
        yield from for_each_side("supply", partial(draw, game), key)
    yield objectives(lambda: done(_objectives(game)), t("The hexes that the victory points name."))


def _objectives(game: Gcacw) -> Drawing:
    campaign = campaign_of(game)
    places = {*campaign.objectives, record(game).objective}
    for line in campaign.scenario.victory.lines:
        for count in filter(None, (line.each, *line.when, *line.any_of, *line.unless)):
            regions = (hexes(game, (name,)) for name in (*count.where, *count.beside))
            places.update(*(region for region in regions if len(region) <= LARGEST_OBJECTIVE))
    return Drawing(dict.fromkeys(sorted(places & game.country.area), ""))


def _hungry(game: Gcacw, side: Side) -> dict[str, None]:
    return dict.fromkeys(unit.place for unit in CheckSupply(side).hungry(game))


def _counties(game: Gcacw, side: Side) -> Work[Drawing]:
    fed = fed_counties(game, side)
    yield
    places = {place: "" for place in sorted(game.country.area) if county(game, place) in fed}
    return Drawing(places, tuple(Trace((place,), place) for place in _hungry(game, side)))


def _lines(game: Gcacw, side: Side) -> Work[Drawing]:
    cut, hungry = cut_by(game, side, infantry(game, enemy_of(side))), _hungry(game, side)
    fed = [place for place in game.stacks(side) if place not in hungry]
    unbroken = Gcacw(game.hooks, replace(game.position, destroyed=()))
    traces = []
    for ends, most in sources(game, side):
        lines = yield from _roads(game, fed, ends - cut, cut, most)
        traces += [Trace(line) for line in lines if len(line) - 1 <= most]
        lines = yield from _roads(unbroken, list(hungry), ends, set(), LONGEST * most)
        traces += [Trace(line, _break(game, line, cut, most)) for line in lines]
    traces.sort(key=lambda trace: -len(trace.places))
    shortest = {place: Trace((place,), place) for place in hungry}
    return Drawing(traces=tuple((shortest | {each.places[0]: each for each in traces}).values()))


def _roads(
    game: Gcacw, starts: list[str], ends: set[str], cut: set[str], most: int
) -> Work[list[tuple[str, ...]]]:
    """The shortest line from each hex, whose first step may leave the road."""
    exits, position = along(game, HIGHWAYS, cut), game.position
    dry = game.country.terrain(False, False, position.destroyed, position.pontoons)
    yield
    net, found = spread(sorted(ends), exits, most) if starts else {}, []
    for place in starts:
        yield
        near = [(net[at] + (at != place), at) for at in (place, *dry.steps(place)) if at in net]
        if near:
            head = min(near)[1]
            found.append((place,) * (head != place) + way_back(net, head, exits))
    return found


def _break(game: Gcacw, line: tuple[str, ...], cut: set[str], most: int) -> str:
    position = game.position
    dry = game.country.terrain(False, False, position.destroyed, position.pontoons)
    for index, place in enumerate(line[1:], 1):
        if place in cut or index > most or place not in dry.steps(line[index - 1]):
            return place
    return line[0]
