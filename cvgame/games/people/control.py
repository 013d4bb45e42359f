"""6.8, 11 and 12.2: PC markers, forts and capitals changing hands."""

from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, UNION, Side, enemy_of
from cvgame.engine.words import Words, t
from cvgame.games.people.referee import People, without
from cvgame.games.people.supply import has_loc, lines
from cvgame.games.people.troops import room, sink

Shock = tuple[Side, int, Words, str]
"""A change of Strategic Will that has yet to be made: side, points, reason, rule."""


def mark(game: People, place: str, side: Side | None, rule: str) -> list[Shock]:
    """Place a PC, or with None take one off. Returns what it does to Strategic Will."""
    markers = without(game.position.control, place)
    if side is not None and side != game.war.homes[place]:
        markers[place] = side
    game.set(control=markers)
    if side is None:
        game.log("control", rule, t("The PC at {place} is removed.", place=place), places=(place,))
    else:
        text = t("The {side} controls {place}.", side=SIDE_NAMES[side], place=place)
        game.log("control", rule, text, side, places=(place,))
    if side != UNION:
        return []
    if place in game.war.coastal_forts:
        sink(game, place)
    yield_fort(game, place)
    shocks: list[Shock] = []
    if (value := game.board.spaces[place].resource) and place not in game.position.destroyed:
        game.set(destroyed=(*game.position.destroyed, place))
        reason = t("The works of {place} are destroyed", place=place)
        shocks = [(UNION, value, reason, "12.2"), (CONFEDERATE, -value, reason, "12.2")]
    if set(game.war.resources) <= set(game.position.destroyed) and not game.open_ports():
        game.declare(UNION, t("The Confederacy has no resource and no open port left."), "17.22")
    return shocks


def set_control(game: People, place: str, side: Side | None, rule: str) -> None:
    """Place or remove a PC, with all that follows from it."""
    for shock in mark(game, place, side, rule):
        game.change_will(*shock)


def yield_fort(game: People, port: str) -> None:
    """6.84: an empty coastal fort falls with its port."""
    fort = game.war.guards.get(port)
    if not fort or game.sp_at(fort, CONFEDERATE):
        return
    if game.control(port) == UNION and game.fort(fort) == CONFEDERATE:
        set_control(game, fort, UNION, "6.84")


def occupy(game: People, side: Side, place: str, by_land: bool = True) -> None:
    """A force has a space to itself: the enemy's fort (6.81) and his capital (11.22) fall."""
    enemy = enemy_of(side)
    if game.position.forts.get(place) == enemy:
        game.set(forts=without(game.position.forts, place))
        game.log(
            "loss", "6.81", t("The fort at {place} falls.", place=place), enemy, places=(place,)
        )
    elif by_land and game.fort(place) == enemy:
        set_control(game, place, side, "6.81")
    if game.position.capitals.get(enemy) == place:
        game.set(capitals=without(game.position.capitals, enemy))
        reason = t("The government flees {place}", place=place)
        game.change_will(enemy, -game.charts.capital_loss[enemy], reason, "12.6")


def forts_left(game: People, side: Side) -> int:
    return game.charts.forts[side] - list(game.position.forts.values()).count(side)


def no_fort(game: People, side: Side, place: str) -> Refusal | None:
    """6.86: why a fort cannot be built in a space."""
    if forts_left(game, side) <= 0:
        return Refusal("6.86", t("All {n} forts are in play.", n=game.charts.forts[side]))
    if game.control(place) != side or place in game.hostile(side):
        return Refusal("6.86", t("A fort needs a space that you control, free of the enemy."))
    if game.fort(place):
        return Refusal("6.86", t("There is a fort there already."))
    if not has_loc(game, side, place):
        return Refusal("6.86", t("A fort needs a line of communication."))
    return None


def fort_sites(game: People, side: Side) -> tuple[str, ...]:
    if forts_left(game, side) <= 0:
        return ()
    supplied = lines(game, side)
    sites = (game.controlled(side) - supplied.closed).intersection(supplied.reached)
    sites -= game.fortified(UNION) | game.fortified(CONFEDERATE)
    return tuple(filter(sites.__contains__, game.board.spaces))


def build_fort(game: People, side: Side, place: str) -> None:
    game.set(forts=game.position.forts | {place: side})
    text = t("The {side} builds a fort at {place}.", side=SIDE_NAMES[side], place=place)
    game.log("build", "6.86", text, side, places=(place,))


def no_recruits(game: People, side: Side, place: str, loc: bool = True) -> Refusal | None:
    """10.31, 10.43: why new SP cannot be placed in a space."""
    rule = "10.31" if side == UNION else "10.43"
    if game.control(place) != side or place in game.hostile(side):
        return Refusal(rule, t("New SP need a space that you control, free of the enemy."))
    if side == CONFEDERATE and "pro_union" in game.board.spaces[place].traits:
        return Refusal(rule, t("No Confederate recruits come from a pro-Union space."))
    if not room(game, side, place):
        return Refusal("6.83", t("A coastal fort holds only 1 Confederate SP."))
    if loc and not has_loc(game, side, place):
        return Refusal(rule, t("New SP need a line of communication."))
    return None
