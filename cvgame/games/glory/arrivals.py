"""7.5: when and where reinforcements may enter."""

from cvgame.engine.sides import enemy_of
from cvgame.games.glory.position import Ids, Unit
from cvgame.games.glory.referee import Glory


def group_of(marker: str) -> str:
    """A marker's id is its group's, and then 1 or 2."""
    return marker.rpartition(" ")[0]


def is_due(game: Glory, unit: Unit) -> bool:
    if unit.box != "waiting":
        return False
    return bool(unit.entry) or game.battle.due[unit.id].reinforcement.turn <= game.position.turn


def in_play(game: Glory, unit: Unit) -> bool:
    return bool(unit.place) or is_due(game, unit)


def listed_entries(game: Glory, unit: Unit) -> Ids:
    return (unit.entry,) if unit.entry else game.battle.due[unit.id].entries


def whereabouts(game: Glory, unit: Unit) -> str:
    """Its hex, or the one by which it is to enter."""
    return unit.place or listed_entries(game, unit)[0]


def called_up(game: Glory, unit: Unit) -> bool:
    """Whether the present marker lets it enter, once those ahead of it have."""
    if not is_due(game, unit):
        return False
    if unit.entry:
        return True
    position, each = game.position, game.battle.due[unit.id].reinforcement
    if each.group and position.entering_group not in ("", each.group):
        return False
    if each.second_marker and each.turn == position.turn:
        group = group_of(game.marker)
        return sum(group_of(marker) == group for marker in position.drawn) > 1
    return True


def may_enter(game: Glory, unit: Unit) -> bool:
    if not called_up(game, unit):
        return False
    ahead = () if unit.entry else map(game.unit, game.battle.due[unit.id].ahead)
    return not any(other.box == "waiting" and other.fights and not other.entry for other in ahead)


def entries(game: Glory, unit: Unit) -> Ids:
    """Those listed, unless the enemy holds or covers them all; then the nearest free edge hexes."""
    listed, grid = listed_entries(game, unit), game.grid

    def free(place: str) -> bool:
        held = game.at(place, enemy_of(unit.side))
        return not (held or game.in_enemy_zone(unit.side, place))

    if found := tuple(filter(free, listed)):
        return found
    rim = [place for place, around in grid.around.items() if None in around and free(place)]
    least = min((grid.distance(listed[0], place) for place in rim), default=0)
    return tuple(place for place in rim if grid.distance(listed[0], place) == least)
