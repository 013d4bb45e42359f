"""Reading a scenario's counts and tests from the game."""

from collections.abc import Iterable

from cvgame.engine.sides import CONFEDERATE, SIDES, UNION, Side, enemy_of
from cvgame.games.gcacw.campaign.campaign import (
    Piece,
    campaign_of,
    hexes,
    infantry,
    record,
    scenario_of,
)
from cvgame.games.gcacw.campaign.counties import chain_is_broken, controller
from cvgame.games.gcacw.campaign.regions import county_named
from cvgame.games.gcacw.campaign.vocabulary import Count
from cvgame.games.gcacw.position import Unit
from cvgame.games.gcacw.referee import Gcacw


def holds(game: Gcacw, count: Count) -> bool:
    return count.at_least <= measure(game, count) <= count.at_most


def all_hold(game: Gcacw, counts: Iterable[Count]) -> bool:
    return all(holds(game, count) for count in counts)


def measure(game: Gcacw, count: Count) -> int:
    campaign, kept = campaign_of(game), record(game)
    where, sides = hexes(game, count.where), [count.side] if count.side else SIDES
    counties = [county_named(name) for name in count.where]
    match count.count:
        case "units":
            return len(_present(game, count))
        case "manpower":
            return sum(each.manpower for each in _present(game, count) if isinstance(each, Unit))
        case "absent":
            return len(campaign.among(count, campaign.printed.values())) - len(
                _present(game, count)
            )
        case "exits":
            gone = campaign.among(count, kept.exited)
            return sum(not count.where or piece.place in where for piece in gone)
        case "control":
            held = ((p, side) for p in where for side in sides if control_of(game, p) == side)
            return sum(_ringed_as_asked(game, count, side, place) for place, side in held)
        case "counties":
            return sum(controller(game, name) in sides for name in counties)
        case "broken_chain":
            return chain_is_broken(game, sides[0], counties)
        case "damaged" | "destroyed" | "burnt":
            states = (state for place, state in game.position.stations.items() if place in where)
            return sum(count.count in ("burnt", state) for state in states)
        case "razed":
            return len(where.intersection(kept.razed))
        case "depots":
            depots = (campaign.hex(d.hex) for d in campaign.scenario.depots if d.side in sides)
            return sum(p in kept.lost_depots and (not count.where or p in where) for p in depots)
        case "losses" | "all_losses" | "routs":
            totals = {
                "losses": kept.losses,
                "all_losses": game.position.losses,
                "routs": kept.routs,
            }
            return sum(totals[count.count].get(side, 0) for side in sides)
        case "panic":
            return sum(
                key.partition(":")[0] in sides
                and count.army in ("", key.partition(":")[2])
                and count.massed in (None, panic.massed)
                for key, panic in kept.panics.items()
            )


def control_of(game: Gcacw, place: str) -> Side | None:
    kept, first = record(game), scenario_of(game).control
    if place in kept.quiet_control:
        return CONFEDERATE
    if place in kept.control or first is None:
        return kept.control.get(place)
    return enemy_of(first.side) if place in hexes(game, first.but) else first.side


def _present(game: Gcacw, count: Count) -> list[Piece]:
    position = game.position
    everyone: Iterable[Piece] = (
        position.leaders if count.arm == "leader" else position.units
    ).values()
    pieces = campaign_of(game).among(count, everyone)
    if count.where or count.beside:
        around = game.board.grid.neighbours
        beside = {other for place in hexes(game, count.beside) for other in around(place)}
        where = hexes(game, count.where)
        pieces = [piece for piece in pieces if piece.place in where or piece.place in beside]
    return [piece for piece in pieces if _ringed_as_asked(game, count, piece.side, piece.place)]


def _ringed_as_asked(game: Gcacw, count: Count, side: Side, place: str) -> bool:
    if count.surrounded is None:
        return True
    foes = infantry(game, UNION if side == CONFEDERATE else CONFEDERATE)
    ring = [unit for unit in foes if not unit.demoralized and count.by in (None, unit.size)]
    return is_ringed(game, place, ring) == count.surrounded


def is_ringed(game: Gcacw, place: str, foes: Iterable[Unit]) -> bool:
    """Whether each hex around is theirs, in their zone of control, or out of reach."""
    terrain = game.terrain
    covered = {p for unit in foes for p in (unit.place, *terrain.zone(unit.place))}
    return covered.issuperset(terrain.steps(place))
