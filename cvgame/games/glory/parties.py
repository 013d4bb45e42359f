"""3.3, 3.4, B2 and B7: which units a marker activates, command by command."""

from collections.abc import Iterator

from cvgame.engine.memory import remembered
from cvgame.engine.sides import SIDE_NAMES, SIDES, UNION, Side
from cvgame.engine.words import Words, t
from cvgame.games.glory.arrivals import group_of, in_play
from cvgame.games.glory.battle import HOOKER
from cvgame.games.glory.command import reaches
from cvgame.games.glory.names import called
from cvgame.games.glory.position import Unit
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.restraint import restraint
from cvgame.games.glory.roster import Command

STRATEGIC = {side: f"{side} strategic" for side in SIDES}
"""Each side's group for strategic movement. A fixed phase's group is the side itself."""
MOST_MARKERS = 2

Parties = dict[str, list[Unit]]


def side_of(game: Glory, marker: str) -> Side:
    group = group_of(marker)
    for side in SIDES:
        if group in (side, STRATEGIC[side]):
            return side
    return game.roster.corps_of(group).side


def activation_range(game: Glory, marker: str) -> int | None:
    """B9: the highest roll that activates a Union corps."""
    corps = game.roster.corps.get(group_of(marker))
    if corps is None or corps.ranges is None or not game.battle.uses("indecision"):
        return None
    return corps.ranges[int(marker[-1]) - 1]


def marker_name(game: Glory, marker: str) -> Words:
    group, side = group_of(marker), SIDE_NAMES[side_of(game, marker)]
    if group in SIDES:
        return t("{side}, phase {n}", side=side, n=marker.rpartition(" ")[2])
    if group in STRATEGIC.values():
        return t("{side}: strategic movement", side=side)
    most = activation_range(game, marker)
    return called(group) if most is None else t("{name} (0–{n})", name=called(group), n=most)


def hooker_may_move(game: Glory) -> bool:
    """B16. Once he is hurt the Union cannot have the initiative, yet he may be carried."""
    position = game.position
    special = game.battle.special(position.turn).hooker
    if HOOKER not in position.units or special == "stays":
        return False
    return (
        special == "moves" or position.initiative == UNION or position.hooker_out >= position.turn
    )


def fires_only(game: Glory, unit: Unit) -> bool:
    """B2: a division's battery under the Artillery marker."""
    return unit.is_battery and game.command_of(unit).id not in game.activation.commands


@remembered(
    *("units", "attached", "assigned", "uses", "served", "orders", "sedgwick"),
    *("turn", "initiative", "hooker_out", "ground", "pontoons", "blown", "improved"),
)
def parties(game: Glory, marker: str) -> Parties:
    group, side = group_of(marker), side_of(game, marker)
    army = [unit for unit in game.position.units.values() if unit.side == side]
    found: Parties = {}
    if group in STRATEGIC.values():
        for unit in army:
            marches = unit.strategic or (unit.id == HOOKER and hooker_may_move(game))
            if marches and _on_call(game, unit):
                found.setdefault(game.command_of(unit).id, []).append(unit)
        return found
    army = [unit for unit in army if not unit.strategic and unit.id != HOOKER]
    commands = game.roster.commands.values()
    own = {command.id for command in commands if _answers_to(command, group)}
    lent, troops, others = game.position.assigned | game.position.attached, game.troops, []
    for unit in army:
        command = lent.get(unit.id) or troops[unit.id].command
        if group == side or (command in own and _free(game, unit, group)):
            if _on_call(game, unit):
                found.setdefault(command, []).append(unit)
        elif unit.arm == "train" or (unit.is_battery and _free(game, unit, group)):
            others.append(unit)
    for command_id, unit in list(_borrowed(game, marker, others, found)):
        found.setdefault(command_id, []).append(unit)
    if group != side and game.battle.at_fredericksburg and game.roster.corps_of(group).cavalry:
        _add_named_guns(game, group, army, found)
    return found


def _on_call(game: Glory, unit: Unit) -> bool:
    return in_play(game, unit) and restraint(game, unit) != "idle"


def _answers_to(command: Command, group: str) -> bool:
    if command.kind == "division":
        return group in (command.id, command.corps.id)
    return command.kind == "reserve" and group == command.corps.id


def _free(game: Glory, unit: Unit, group: str) -> bool:
    """A battery stays for the turn with the first kind of marker under which it acts."""
    used = game.position.uses.get(unit.id)
    return not used or group_of(used[0]) == group


def _borrowed(
    game: Glory, marker: str, others: list[Unit], own: Parties
) -> Iterator[tuple[str, Unit]]:
    """The batteries and trains that more than one kind of marker can activate."""
    group, served = group_of(marker), game.position.served
    for unit in others:
        command, corps = game.command_of(unit), game.roster.corps_of(group)
        if (command.kind == "division" and unit.is_battery) or not _on_call(game, unit):
            continue
        if unit.arm == "train":
            yield from _train(game, marker, unit, own)
        elif command.kind == "reserve":
            if command.corps.id == corps.id and served.get(unit.id, group) == group:
                yield command.id, unit
        elif command.kind != "army":
            continue
        elif game.battle.at_fredericksburg:
            east = unit.place in game.land.north
            if group in game.troops[unit.id].serves or (corps.cavalry and east):
                yield command.id, unit
        elif (corps.cavalry and group in (corps.id, served.get(command.id, group))) or (
            unit.place and any(reaches(game, game.roster.commands[c], unit.place) for c in own)
        ):
            yield command.id, unit


def _train(game: Glory, marker: str, train: Unit, own: Parties) -> Iterator[tuple[str, Unit]]:
    """B12: with any combat unit beside it; failing one, with the cavalry."""
    used = game.position.uses.get(train.id, ())
    if marker in used or len(used) >= MOST_MARKERS:
        return
    around = game.grid.neighbours(train.place) if train.place else []
    beside = [place for place in around if place in game.line(train.side)]
    for command, units in own.items():
        if any(unit.fights and unit.place in beside for unit in units):
            yield command, train
    if not beside and game.roster.corps_of(group_of(marker)).cavalry:
        yield game.command_of(train).id, train


def _add_named_guns(game: Glory, group: str, army: list[Unit], found: Parties) -> None:
    """B2: every other Union battery east of the river may fire with the army's own."""
    commands = game.roster.corps_of(group).commands
    named = [
        unit
        for unit in army
        if unit.is_battery
        and unit.place in game.land.north
        and game.command_of(unit).kind != "army"
        and _free(game, unit, group)
        and _on_call(game, unit)
    ]
    for command in commands:
        if command.kind == "army" and named:
            found.setdefault(command.id, []).extend(named)
