"""A scenario's objectives, and its supply as it would be traced now."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from cvgame.boards.search import spread, way_back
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
            places.update(hexes(game, (*count.where, *count.beside)))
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
    unbroken = Gcacw(game.hooks, replace(game.position, destroyed=()))
    open_lines: dict[str, tuple[str, ...]] = {}
    blocked: dict[str, Trace] = {}
    for places, most in sources(game, side):
        yield
        for place, line in _roads(game, side, places - cut, cut).items():
            if len(line) - 1 <= most and len(line) < len(open_lines.get(place) or (*line, "")):
                open_lines[place] = line
        for place, line in _roads(unbroken, side, places, set()).items():
            if place not in blocked or len(line) < len(blocked[place].places):
                blocked[place] = Trace(line, _break(game, line, cut, most))
    traces = [Trace(line) for place, line in open_lines.items() if place not in hungry]
    traces += [blocked.get(place, Trace((place,), place)) for place in hungry]
    return Drawing(traces=tuple(traces))


def _roads(game: Gcacw, side: Side, ends: set[str], cut: set[str]) -> dict[str, tuple[str, ...]]:
    """The shortest line from each stack, whose first step may leave the road."""
    exits, position = along(game, HIGHWAYS, cut), game.position
    dry = game.country.terrain(False, False, position.destroyed, position.pontoons)
    net, found = spread(sorted(ends), exits), {}
    for place in game.stacks(side):
        near = [at for at in (place, *dry.steps(place)) if at in net]
        if head := min(near, key=lambda at: net[at] + (at != place), default=None):
            found[place] = (place,) * (head != place) + way_back(net, head, exits)
    return found


def _break(game: Gcacw, line: tuple[str, ...], cut: set[str], most: int) -> str:
    position = game.position
    dry = game.country.terrain(False, False, position.destroyed, position.pontoons)
    for index, place in enumerate(line[1:], 1):
        if place in cut or index > most or place not in dry.steps(line[index - 1]):
            return place
    return line[0]
