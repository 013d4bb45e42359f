"""Carrying the column along a path that has been checked."""

from collections.abc import Callable

from cvgame.engine.offers import Path
from cvgame.engine.words import halves, t
from cvgame.games.valley.activation import spend
from cvgame.games.valley.occupation import enter, settle, unsettled
from cvgame.games.valley.referee import Valley, ids, names
from cvgame.games.valley.ways import ways_of


def travel(game: Valley, path: Path, watched: Callable[[str], bool] | None = None) -> Path:
    """Go until something happens or a hex is `watched`; returns the rest of the path."""
    activation = game.activation
    units = game.find(activation.column)
    ways, by_rail = ways_of(game, units), units[0].entrained
    places, total = [units[0].place], 0
    for place in path:
        cost = 0 if by_rail else dict(ways.exits(places[-1]))[place]
        enter(game, game.find(activation.column), place, cost, int(by_rail))
        places.append(place)
        total += cost
        if unsettled(game, activation.side, place) or (watched and watched(place)):
            break
    spend(game, units, total)
    game.set_activation(distance=activation.distance + total)
    who, where = names(units), game.label(places[-1])
    if by_rail:
        rule, text = "8.7", t("{units}: by rail to {place}.", units=who, place=where)
    else:
        rule = "6.21" if activation.reaction else "8.0"
        text = t("{units}: to {place}, {cost} MP.", units=who, place=where, cost=halves(total))
    game.log("move", rule, text, activation.side, pieces=ids(units), places=tuple(places))
    settle(game, places[0], places[-1])
    return path[len(places) - 1 :]
