"""B10: how long a command that arrives in strategic movement should keep to it."""

from cvgame.games.glory.arrivals import in_play, whereabouts
from cvgame.games.glory.opponent.aims import Aim
from cvgame.games.glory.opponent.fields import FAR, by_day, field
from cvgame.games.glory.position import FOOT, Unit
from cvgame.games.glory.referee import Glory

MARCH = 10
"""The hexes of road that must lie ahead for a column to be worth its restrictions."""
CLEARANCE = 8
"""Nor must the enemy be within so many hexes."""


def in_column(game: Glory, command: str) -> list[Unit]:
    return [
        unit
        for unit in game.position.units.values()
        if unit.strategic and unit.fights and in_play(game, unit)
        if game.command_of(unit).id == command
    ]


def has_open_road(game: Glory, unit: Unit, aim: Aim) -> bool:
    """Whether its shortest way runs on by road, far from the enemy."""
    here, terrain, costs = whereabouts(game, unit), by_day(game), field(game, aim.places)
    foe = game.nearest_enemy(unit.side, here)
    if foe and game.grid.distance(here, foe) <= CLEARANCE:
        return False
    for _ in range(MARCH):
        onward = [
            edge.place
            for edge in terrain.edges(FOOT, here).values()
            if edge.by_road and costs.get(edge.place, FAR) < costs.get(here, FAR)
        ]
        if not onward:
            return False
        here = min(onward, key=costs.__getitem__)
    return True
