"""4.1 to 4.4: who is in command."""

from collections.abc import Mapping, Sequence

from cvgame.boards.search import Tolls, cheapest
from cvgame.engine.sides import Side, enemy_of
from cvgame.games.glory.arrivals import called_up, whereabouts
from cvgame.games.glory.position import FOOT, GOOD, Ids, Unit
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.roster import Command


def command_range(game: Glory, side: Side, start: str, points: int) -> Mapping[str, int]:
    """The hexes that a leader reaches, each with its cost."""
    known, key = game.dispositions.ranges, (side, start, points, game.terrain)
    if key not in known:
        known[key] = _trace(game, side, start, points)
    return known[key]


def _trace(game: Glory, side: Side, start: str, points: int) -> dict[str, int]:
    terrain = game.land.under(game.terrain.conditions._replace(ground=GOOD, night=False))
    enemy, friends = game.dispositions[enemy_of(side)], game.line(side)

    def price(here: str, there: str) -> int | None:
        watched = there in enemy.around and there not in friends and game.in_enemy_zone(side, there)
        return None if watched or there in enemy.line else terrain.edges(FOOT, here)[there].cost

    steps = terrain.steps(FOOT, False)
    return cheapest(start, steps.__getitem__, points, tolls=Tolls(enemy.around, price)).costs


def reaches(game: Glory, command: Command, place: str) -> bool:
    """Whether its leader has a hex within his range."""
    leader = game.leader_of(command)
    if leader is None or game.grid.distance(leader.place, place) > command.range:
        return False
    return place in command_range(game, leader.side, leader.place, command.range)


def out_of_command(game: Glory, command: Command, units: Sequence[Unit]) -> Ids:
    """Of a command's units, on the map or about to enter it."""
    commands = game.roster.commands
    led = [u for u in units if u.fights and commands[game.troops[u.id].command].kind == "division"]
    leader = game.position.units.get(command.leader)
    if leader is None or not led:
        return ()
    if not (leader.place or called_up(game, leader)):
        gone = leader.box != "waiting"  # 4.4 excuses only one who has yet to arrive.
        return tuple(unit.id for unit in led if gone or not unit.place)
    within = command_range(game, leader.side, whereabouts(game, leader), command.range)
    places = {unit.id: whereabouts(game, unit) for unit in units if unit.fights}
    left = set(places.values())
    linked = [place for place in left if place in within]
    left.difference_update(linked)
    for place in linked:  # 4.2: the list grows as the chain does.
        joined = left.intersection(game.grid.neighbours(place))
        left -= joined
        linked.extend(joined)
    return tuple(unit.id for unit in led if places[unit.id] in left)
