"""What can be wrong in a file that its model has accepted."""

from collections import Counter
from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from cvgame.boards.hexboard import HexBoard
from cvgame.content.faults import unknown
from cvgame.content.loader import Findings, Location
from cvgame.engine.sides import SIDES
from cvgame.engine.words import Words, t
from cvgame.games.glory.battle import COORDINATION, ENDING, Battle
from cvgame.games.glory.components import Charts, Counters
from cvgame.games.glory.pool import BURNSIDES_MARKERS, BURNSIDES_WINGS, pair
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.roster import Roster
from cvgame.games.glory.scenario import ALWAYS, Area, Placement, Reinforcement
from cvgame.games.glory.setup import opening_position

_HEX_KEYS = (
    "at",
    "hexes",
    "around",
    "holding",
    "between",
    "also",
    "occupy",
    "blown_bridges",
    "works",
)
_MARKER_KEYS = ("markers", "without", "lead", "first_markers", "sure_markers")


def chart_faults(charts: Charts, board: HexBoard) -> Findings:
    for index, entry in enumerate(charts.entries):
        if board.find(entry.hex) is None:
            yield ("entries", index), t("there is no hex {hex}", hex=entry.hex)


def counter_faults(counters: Counters) -> Findings:
    for battle, corps in counters.battles.items():
        roster = Roster(corps)
        commands = [command.id for each in corps for command in each.commands]
        for names in ([each.id for each in roster.listed], commands + [each.id for each in corps]):
            for name in (name for name, count in Counter(names).items() if count > 1):
                yield ("battles", battle), t("'{key}' is given twice", key=name)
        for name in {name: None for troops in roster.listed for name in troops.serves}:
            if name not in roster.corps:
                yield ("battles", battle), unknown(t("corps"), name, roster.corps)


def _values(
    value: object, where: Location = (), key: str = ""
) -> Iterator[tuple[Location, str, object]]:
    """Every value in a model, with its location and the name of the field that holds it."""
    yield where, key, value
    if isinstance(value, BaseModel):
        for name, item in value:
            yield from _values(item, (*where, name), name)
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from _values(item, (*where, name), key)
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from _values(item, (*where, index), key)


def _unknown_name(battle: Battle, key: str, name: str) -> Words | None:
    roster, scenario = battle.roster, battle.scenario
    known: Iterable[str]
    if key in _HEX_KEYS:
        return None if battle.board.find(name) else t("there is no hex {hex} on this map", hex=name)
    if key == "units":
        return None if roster.find(name) else unknown(t("unit"), name, roster.names)
    if key in ("when", "rules"):
        what, name = t("option"), name.removeprefix("not ")
        known = (ALWAYS, *(option.id for option in scenario.options))
    elif key in _MARKER_KEYS and (name or key != "lead"):
        groups = (*roster.corps, *roster.commands)
        what, known = t("marker"), [marker for group in groups for marker in pair(group)]
    elif key in ("to", "wings"):
        what, known = t("command"), roster.commands
    elif key in ("corps", "no_strategic") or (key == "sure" and name):
        what, known = t("corps"), roster.corps
    elif key in ("fords", "improved_fords"):
        what, known = t("ford"), [c.name for c in battle.board.crossings if "ford" in c.kind]
    elif key == "time":
        what, known = t("time"), battle.charts.day
    else:
        return None
    return None if name in known else unknown(what, name, known)


def scenario_faults(battle: Battle) -> Findings:
    """Each pass relies on those before it."""
    for check in (_names, _structure, _setup):
        if found := list(check(battle)):
            yield from found
            return


def _names(battle: Battle) -> Findings:
    for where, key, value in _values(battle.scenario):
        if isinstance(value, str) and (cause := _unknown_name(battle, key, value)):
            yield where, cause


def _structure(battle: Battle) -> Findings:
    scenario, roster = battle.scenario, battle.roster
    for where, _, value in _values(scenario):
        if isinstance(value, Area) and not battle.area(value):
            yield where, t("no hex fits this area")
        elif isinstance(value, Placement) and not (value.at or value.area):
            yield where, t("give the hexes, as 'at', or an 'area'")
    names = [*(option.id for option in scenario.options), COORDINATION, ENDING]
    if len(set(names)) < len(names):
        yield ("options",), t("two options have the same id")
    for index, pontoon in enumerate(scenario.pontoons):
        if battle.side_named(pontoon) is None:
            yield (
                ("pontoons", index),
                t("a pontoon joins two adjacent hexes, or lies on a named ford"),
            )
    for index, each in enumerate(scenario.assignments):
        sides = {roster.troops[unit].side for unit in roster.select(each.units)}
        if len(sides | {roster.commands[command].corps.side for command in each.to}) > 1:
            yield ("assignments", index), t("units can serve only with their own side")
    if markers := scenario.first_markers:
        wings = {roster.corps_of(marker[:-2]).grand_division for marker in markers}
        if len(set(markers)) != BURNSIDES_MARKERS or "" in wings or len(wings) > BURNSIDES_WINGS:
            yield ("first_markers",), t("give six markers, from no more than two Grand Divisions")
    seen: set[str] = set()
    lists: dict[str, tuple[Placement | Reinforcement, ...]] = {
        "setup": scenario.setup,
        "reinforcements": scenario.reinforcements,
    }
    for key, entries in lists.items():
        for index, entry in enumerate(entries):
            for unit in roster.select(entry.units) if battle.holds(entry.when) else ():
                if unit in seen:
                    yield (key, index), t("{name} appears twice", name=unit)
                seen.add(unit)


def _setup(battle: Battle) -> Findings:
    game = Glory(battle, opening_position(battle))
    for index, placement in enumerate(battle.scenario.setup):
        units = battle.roster.select(placement.units) if battle.holds(placement.when) else ()
        for unit in map(game.unit, units):
            if not unit.place:
                yield ("setup", index), t("there is no hex for {name}", name=unit.id)
            elif all(unit.place in game.stacks(side) for side in SIDES):
                yield ("setup", index), t("both sides are in {hex}", hex=unit.place)
