"""Carrying the column along a path that has been checked."""

from collections.abc import Collection

from cvgame.engine.offers import Path
from cvgame.engine.words import halves, t
from cvgame.games.valley.activation import spend
from cvgame.games.valley.occupation import enter, settle, unsettling
from cvgame.games.valley.referee import Valley, ids, names
from cvgame.games.valley.ways import ways_of


def travel(game: Valley, path: Path, watched: Collection[str] = ()) -> Path:
    """Go until something happens or a hex is `watched`; returns the rest of the path."""
    activation = game.activation
    units = game.find(activation.column)
    ways, by_rail = ways_of(game, units), units[0].entrained
    places, total, halts = [units[0].place], 0, unsettling(game, units)
    for place in path:
        cost = 0 if by_rail else ways.step(places[-1], place)
        assert cost is not None
        places.append(place)
        total += cost
        if place in halts or place in watched:
            break
    hexes = len(places) - 1
    enter(game, units, path[:hexes], total, hexes if by_rail else 0)
    spend(game, units, total, marching=True)
    who, where = names(units), game.label(places[-1])
    if by_rail:
        rule, text = "8.7", t("{units}: by rail to {place}.", units=who, place=where)
    else:
        rule = "6.21" if activation.reaction else "8.0"
        text = t("{units}: to {place}, {cost} MP.", units=who, place=where, cost=halves(total))
    game.log("move", rule, text, activation.side, pieces=ids(units), places=tuple(places))
    settle(game, places[0], places[-1])
    return path[hexes:]
