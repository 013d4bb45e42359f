"""Putting a unit in a hex or taking it off the map, with all that follows from either."""

from collections.abc import Sequence

from cvgame.engine.frozen import replace
from cvgame.engine.offers import Path
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.words import Words, t
from cvgame.games.glory.names import called
from cvgame.games.glory.position import Box, Unit
from cvgame.games.glory.referee import Glory, ahead
from cvgame.games.glory.restraint import provoke, reveal_ford

WATCHFUL = 5
"""A unit that halts within this many hexes of the enemy turns towards him."""


def natural_facing(game: Glory, unit: Unit, path: Path) -> int:
    """Its new stack's; else towards the enemy if he is near; else the way that it was going."""
    grid, end = game.grid, path[-1]
    for friend in game.line(unit.side).get(end, ()):
        if friend.id != unit.id:
            return friend.facing
    before = path[-2] if len(path) > 1 else unit.place
    going = grid.towards(before, end) if before and before != end else None
    enemy = game.nearest_enemy(unit.side, end)
    if enemy is None or (going is not None and grid.distance(end, enemy) > WATCHFUL):
        return unit.facing if going is None else going
    met = [grid.direction(end, place) for place in game.contacts(unit.side, end)]
    if not met:
        return grid.towards(end, enemy)
    return max(range(6), key=lambda f: (sum(ahead(f, d) for d in met), f in met, f == going))


def stop_work(game: Glory, unit: Unit) -> None:
    """B13 and B15."""
    if unit.work:
        game.update([unit], work="", target="", since=0, delayed=False)
        game.tell("work", "B15", t("{name} abandons its work.", name=called(unit.id)), unit)
    stop_fording(game, unit)


def stop_fording(game: Glory, unit: Unit) -> None:
    fordings = game.position.fordings
    kept = {side: work for side, work in fordings.items() if unit.id not in work.units}
    if len(kept) < len(fordings):
        game.set(fordings=kept)
        game.tell("work", "B13", t("The work on the ford stops."), unit)


def take_off(game: Glory, unit: Unit, box: Box) -> None:
    stop_fording(game, unit)
    game.put(
        Unit(
            unit.id,
            unit.side,
            unit.arm,
            box=box,
            disordered=unit.disordered,
            dismounted=unit.dismounted,
            errand=unit.errand,
        )
    )


def relocate(
    game: Glory, unit: Unit, path: Path, facing: int | None, rule: str, text: Words
) -> Unit:
    """Any change of hex: a move, a retreat, an advance or a return."""
    stop_work(game, unit)
    end = path[-1]
    facing = natural_facing(game, unit, path) if facing is None else facing
    places = (unit.place, *path) if unit.place else path
    moved = replace(game.unit(unit.id), place=end, box="", entry="", excused=False, held="")
    if moved.errand and end not in game.land.north and end not in game.board.sheets.get("F", ()):
        reveal_ford(game, moved.errand)  # B18
        moved = replace(moved, errand="")
    game.put(replace(moved, facing=facing) if unit.fights else moved)
    game.log("move", rule, text, unit.side, pieces=(unit.id,), places=places)
    if unit.fights:
        game.turn_stack(unit.side, end, facing)
        if taken := {place: unit.side for place in path if place in game.battle.stakes}:
            game.set(holders=game.position.holders | taken)
        _alarm(game, unit.side, path)
    _displace_leaders(game, enemy_of(unit.side), path)
    return game.unit(unit.id)


def bring_leaders(game: Glory, unit: Unit, left: str) -> None:
    """4.5: leaders go with the last unit to retreat or advance from their hex."""
    if unit.place and left not in game.line(unit.side):
        stack = game.stacks(unit.side).get(left, ())
        game.update((each for each in stack if each.arm == "leader"), place=unit.place)


def _displace_leaders(game: Glory, side: Side, path: Path) -> None:
    """4.5: to the nearest unit of his command, or failing that of his side."""
    for leader in [each for place in path for each in game.stacks(side).get(place, ())]:
        troops = [unit for stack in game.line(side).values() for unit in stack]
        own = [unit for unit in troops if game.command_of(unit).leader == leader.id]
        places = [unit.place for unit in own or troops]
        if not places:
            take_off(game, leader, "exited")
            continue
        refuge = min(places, key=lambda place: game.grid.distance(place, leader.place))
        game.update([leader], place=refuge)
        text = t("{name} escapes to {place}.", name=called(leader.id), place=game.label(refuge))
        game.tell("leader", "4.5", text, game.unit(leader.id))


def bridging_opposed(game: Glory, train: Unit, far: str) -> bool:
    """B12: the enemy holds the far end, or has a brigade beside it on that bank."""
    enemy = game.line(enemy_of(train.side))
    beside: Sequence[str] = game.terrain.links(far)
    return far in enemy or any(u.is_brigade for place in beside for u in enemy.get(place, ()))


def delay(game: Glory, train: Unit) -> None:
    if train.work and not train.delayed:
        game.update([train], delayed=True)
        game.tell("work", "B12", t("The work on the pontoon is delayed."), train)


def _alarm(game: Glory, side: Side, path: Path) -> None:
    """What a combat unit's approach does to the enemy."""
    for stack in list(game.stacks(enemy_of(side)).values()):
        for enemy in stack:
            if enemy.held == "until approached":
                if not game.land.near(enemy.place).isdisjoint(path):
                    game.update([enemy], held="")
                    text = t("{name} is now free to move.", name=called(enemy.id))
                    game.tell("freed", game.battle.scenario.rule, text, enemy)
            elif enemy.work == "bridge" and bridging_opposed(game, enemy, enemy.target):
                delay(game, enemy)
    if game.battle.wings:
        for place in path:
            for other in game.grid.neighbours(place):
                for enemy in game.line(enemy_of(side)).get(other, ()):
                    provoke(game, enemy, "partial")
