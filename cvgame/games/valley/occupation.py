"""What follows when units enter a hex, leave it or die in it."""

from collections.abc import Mapping, Sequence

from cvgame.engine.frozen import replace
from cvgame.engine.sides import SIDES, Side, enemy_of
from cvgame.engine.words import t
from cvgame.games.valley.lincoln import note_depot
from cvgame.games.valley.position import Unit
from cvgame.games.valley.referee import Valley, ids, names, strength


def enter(game: Valley, units: Sequence[Unit], place: str, cost: int, railed: int = 0) -> None:
    """Step into a neighbouring hex. Cavalry faces the way that it rides until it halts."""
    moves = game.position.moves + 1
    heading = game.board.grid.direction(units[0].place, place)
    moved = {
        unit.id: replace(
            unit,
            place=place,
            came_from=unit.place,
            entered=moves,
            marched=unit.marched + cost,
            railed=unit.railed + railed,
            facing=None if unit.facing is None else heading,
        )
        for unit in units
    }
    game.set(moves=moves, units=game.position.units | moved)


def lose_strength(game: Valley, side: Side, losses: Mapping[str, int]) -> None:
    for unit in game.find(losses):
        if losses[unit.id]:
            game.weaken(unit, losses[unit.id])
    total = game.position.losses.get(side, 0) + sum(losses.values())
    game.set(losses=game.position.losses | {side: total})


def capture(game: Valley, units: Sequence[Unit], rule: str) -> None:
    side, place = units[0].side, units[0].place
    text = t("Captured at {place}: {units}.", place=game.label(place), units=names(units))
    game.log("capture", rule, text, enemy_of(side), pieces=ids(units), places=(place,))
    if strength(units):
        lose_strength(game, side, {unit.id: unit.strength for unit in units})
    game.remove(*units)
    game.set(fallen=(*game.position.fallen, *units))
    for unit in units:
        if unit.kind == "depot":
            note_depot(game, enemy_of(side))


def unsettled(game: Valley, side: Side, place: str) -> bool:
    """Whether `settle` will have something to report in a hex that the side has entered."""
    if game.at(place, enemy_of(side)):
        return True
    return bool(game.scenario.evacuation) and any(_safe(game, u) for u in game.at(place, side))


def settle(game: Valley, *places: str) -> None:
    for place in places:
        for side in SIDES:
            if not game.engaged(side, place):
                _evacuate(game, place, side)
            elif game.holds(side, place):
                game.update([u for u in game.at(place, side) if u.entrained], entrained=False)
            elif stack := game.at(place, side):  # 8.0
                capture(game, stack, "8.0")
    kept = tuple(works for works in game.position.works if game.holds(works.side, works.place))
    if kept != game.position.works:  # 8.6: abandoned works are gone
        game.set(works=kept)


def _safe(game: Valley, unit: Unit) -> bool:
    evacuation = game.scenario.evacuation
    return unit.prize and bool(evacuation and unit.place in map(game.campaign.hex, evacuation.to))


def _evacuate(game: Valley, place: str, side: Side) -> None:
    """16.11"""
    evacuation = game.scenario.evacuation
    for depot in game.at(place, side) if evacuation else ():
        if evacuation and _safe(game, depot):
            game.remove(depot)
            reason = t("The depot from {town} is saved", town=evacuation.depot)
            game.award(side, evacuation.points, reason, evacuation.rule)
