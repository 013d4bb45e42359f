"""What follows when units enter a hex, leave it or die in it."""

from collections.abc import Mapping, Sequence

from cvgame.engine.frozen import replace
from cvgame.engine.offers import Path
from cvgame.engine.sides import CONFEDERATE, SIDES, UNION, Side, enemy_of
from cvgame.engine.words import t
from cvgame.games.valley.lincoln import note_depot
from cvgame.games.valley.position import Unit
from cvgame.games.valley.referee import Valley, ids, names, strength


def enter(game: Valley, units: Sequence[Unit], path: Path, cost: int, railed: int = 0) -> None:
    """Go from hex to hex. Cavalry faces the way that it rides until it halts."""
    *_, before, place = units[0].place, *path
    moves, heading = game.position.moves + len(path), game.board.grid.direction(before, place)
    moved = [
        replace(
            unit,
            place=place,
            came_from=before,
            entered=moves,
            marched=unit.marched + cost,
            railed=unit.railed + railed,
            facing=None if unit.facing is None else heading,
        )
        for unit in units
    ]
    game.put(*moved, moves=moves)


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


def unsettling(game: Valley, units: Sequence[Unit]) -> set[str]:
    """The hexes where `settle` will have something to report if these units enter them."""
    side, havens = units[0].side, _havens(game)
    saving = [at for at in havens if any(unit.prize for unit in (*units, *game.at(at, side)))]
    return {*game.stacks(enemy_of(side)), *saving}


def settle(game: Valley, *places: str) -> None:
    havens = _havens(game)
    for place in places:
        if place not in havens and not (game.at(place, UNION) and game.at(place, CONFEDERATE)):
            continue
        for side in SIDES:
            if not game.engaged(side, place):
                if place in havens:
                    _evacuate(game, place, side)
            elif game.holds(side, place):
                game.update([u for u in game.at(place, side) if u.entrained], entrained=False)
            elif stack := game.at(place, side):  # 8.0
                capture(game, stack, "8.0")
    kept = [works for works in game.position.works if game.holds(works.side, works.place)]
    if len(kept) < len(game.position.works):  # 8.6: abandoned works are gone
        game.set(works=tuple(kept))


def _havens(game: Valley) -> list[str]:
    evacuation = game.scenario.evacuation
    return [game.campaign.hex(name) for name in evacuation.to] if evacuation else []


def _evacuate(game: Valley, place: str, side: Side) -> None:
    """16.11"""
    evacuation = game.scenario.evacuation
    for depot in game.at(place, side):
        if evacuation and depot.prize:
            game.remove(depot)
            reason = t("The depot from {town} is saved", town=evacuation.depot)
            game.award(side, evacuation.points, reason, evacuation.rule)
