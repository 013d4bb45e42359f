"""2: a scenario's first position, and the faults that would spoil it."""

from collections import Counter

from cvgame.boards.graph import GraphBoard
from cvgame.content.faults import unknown
from cvgame.content.loader import Findings, Location
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.words import t
from cvgame.games.people.cards import Cards
from cvgame.games.people.components import Charts, Counters
from cvgame.games.people.position import Force, Position, Will
from cvgame.games.people.referee import People
from cvgame.games.people.scenario import Entry, Scenario
from cvgame.games.people.war import War


def first_position(war: War) -> Position:
    scenario, generals, board = war.scenario, war.counters.generals, war.board

    def place(name: str) -> str:
        return board.find(name) or name

    sides = {side: scenario.deployment(side) for side in SIDES}
    control: dict[str, Side] = {}
    for side, deployment in sides.items():
        border = (state for state in deployment.states if war.charts.states[state].side is None)
        control |= {space: side for state in border for space in board.states[state]}
    for side, deployment in sides.items():
        control |= {place(name): side for name in deployment.control}
    entries = [(side, entry) for side in SIDES for entry in sides[side].forces]
    present = [name for _, entry in entries for name in entry.generals]
    absent = (*present, *scenario.removed_generals)
    position = Position(
        scenario.turn,
        {side: Will(each.will, each.rising) for side, each in sides.items()},
        {side: place(each.capital) for side, each in sides.items()},
        control={space: side for space, side in control.items() if war.homes[space] != side},
        states={state: side for side, each in sides.items() for state in each.states},
        forts={place(entry.place): side for side, entry in entries if entry.fort},
        destroyed=tuple(map(place, scenario.destroyed)),
        blockade=scenario.blockade,
        amphibious=scenario.amphibious,
        emancipation=scenario.emancipation,
        mississippi=scenario.mississippi,
        brigades={name: 1 for name in present if generals[name].cavalry},
        intervention=scenario.intervention,
        late_rails=scenario.late_rails,
        ironclads=tuple(map(place, scenario.ironclads)),
        torpedoes=tuple(map(place, scenario.torpedoes)),
        due={name: general.turn for name, general in generals.items() if name not in absent}
        | {name: each.turn for each in scenario.reinforcements for name in each.generals},
        removed=scenario.removed_cards,
        played=scenario.played_cards,
        hunley=scenario.hunley and place(scenario.hunley),
        mcclellan=scenario.mcclellan,
        union_wins=scenario.union_wins,
    )
    game = People(war, position)
    for side, entry in entries:
        infantry = entry.sp - sum(generals[name].cavalry for name in entry.generals)
        commander = entry.generals[0] if entry.army and entry.generals else ""
        ranked = game.by_rank(entry.generals)
        at = place(entry.place)
        game.put(Force(side, at, infantry, ranked, entry.army, commander, entry.elite))
    return game.position


def _spaces(board: GraphBoard, where: Location, *names: str) -> Findings:
    for name in names:
        if board.find(name) is None:
            yield where, unknown(t("space"), name, board.spaces)


def _states(charts: Charts, where: Location, *names: str) -> Findings:
    for name in names:
        if name not in charts.states:
            yield where, unknown(t("state"), name, charts.states)


def scenario_faults(
    scenario: Scenario, board: GraphBoard, charts: Charts, counters: Counters, cards: Cards
) -> Findings:
    yield from _ending_faults(scenario, charts)
    yield from _reinforcement_faults(scenario, board, counters)
    for key in ("destroyed", "ironclads", "torpedoes"):
        yield from _spaces(board, (key,), *getattr(scenario, key))
    yield from _spaces(board, ("hunley",), *filter(None, [scenario.hunley]))
    for card in scenario.played_cards:
        if card not in cards.cards:
            yield ("played_cards",), unknown(t("card"), str(card), ())
    if scenario.intervention and scenario.blockade > 4:
        yield ("blockade",), t("after foreign intervention the blockade is 4 at most")
    for card, count in Counter(scenario.removed_cards).items():
        if card not in cards.cards or count > 1:
            yield ("removed_cards",), t("there is no card {n} to remove", n=card)
    for name in scenario.removed_generals:
        if name not in counters.generals:
            yield ("removed_generals",), unknown(t("general"), name, counters.generals)
    seen = set(scenario.removed_generals)
    for side in SIDES:
        deployment = scenario.deployment(side)
        yield from _spaces(board, (side, "capital"), deployment.capital)
        yield from _spaces(board, (side, "control"), *deployment.control)
        yield from _states(charts, (side, "states"), *deployment.states)
        for state in deployment.states:
            if state in charts.states and charts.states[state].side in (side, "union"):
                yield (
                    (side, "states"),
                    t("{state} is not a state that this side can win", state=state),
                )
        if sum(entry.fort for entry in deployment.forces) > charts.forts[side]:
            yield (side, "forces"), t("a side has only {n} forts", n=charts.forts[side])
        for index, entry in enumerate(deployment.forces):
            where = (side, "forces", index)
            yield from _spaces(board, (*where, "place"), entry.place)
            yield from _entry_faults(entry, side, where, board, counters)
            for name in (board.find(entry.place) or "", entry.army, *entry.generals):
                if name in seen:
                    yield where, t("'{key}' is given twice", key=name)
                seen.update([name] if name else [])


def _ending_faults(scenario: Scenario, charts: Charts) -> Findings:
    own, key = scenario.victory, "victory" if scenario.victory else "ending"
    ending = own or charts.endings.get(scenario.ending)
    if bool(own) == bool(scenario.ending):
        yield (key,), t("give either an 'ending' or a 'victory'")
    elif ending is None:
        yield (key,), unknown(t("ending"), scenario.ending, charts.endings)
    elif ending.turn < scenario.turn:
        yield (key,), t("the scenario would end before it begins")
    if own:
        yield from _states(charts, (key,), *own.union_states, *own.confederate_states)


def _reinforcement_faults(scenario: Scenario, board: GraphBoard, counters: Counters) -> Findings:
    forces = (entry for side in SIDES for entry in scenario.deployment(side).forces)
    seen = {*scenario.removed_generals, *(name for entry in forces for name in entry.generals)}
    for index, each in enumerate(scenario.reinforcements):
        where = ("reinforcements", index)
        own = [name for name, general in counters.generals.items() if general.side == each.side]
        yield from _spaces(board, where, *filter(None, [each.place]))
        if each.turn < scenario.turn:
            yield where, t("turn {n} is before the first turn", n=each.turn)
        for name in each.generals:
            if name not in own:
                yield where, unknown(t("general"), name, own)
            elif name in seen:
                yield where, t("'{key}' is given twice", key=name)
            seen.add(name)


def _entry_faults(
    entry: Entry, side: Side, where: Location, board: GraphBoard, counters: Counters
) -> Findings:
    own = {name: general for name, general in counters.generals.items() if general.side == side}
    armies = [key for key, army in counters.armies.items() if army.side == side]
    for name in entry.generals:
        if name not in own:
            yield (*where, "generals"), unknown(t("general"), name, own)
    cavalry = [name for name in entry.generals if name in own and own[name].cavalry]
    if entry.army and entry.army not in armies:
        yield (*where, "army"), unknown(t("army"), entry.army, armies)
    if entry.sp < max(len(cavalry), bool(entry.army)):
        yield where, t("an army needs 1 SP, and so does each cavalry general")
    if entry.elite and not entry.sp:
        yield where, t("an elite unit needs 1 SP")
    if entry.army and entry.generals and entry.generals[0] in cavalry:
        yield (*where, "generals"), t("a cavalry general cannot command an army")
    place = board.find(entry.place)
    if place in board.having("coastal_fort"):
        if entry.fort:
            yield where, t("a coastal fort takes no fort marker")
        if side == "confederate" and entry.sp > 1 and not board.land[place or ""]:
            yield where, t("a coastal fort holds only 1 Confederate SP")


def chart_faults(charts: Charts, board: GraphBoard) -> Findings:
    for state in board.states:
        if state not in charts.states:
            yield ("states",), t("the state {state} is missing", state=state)
    table, waters = charts.recruiting, charts.waters
    regions = (table.east, table.centre, table.west)
    places = (table.washington, *(place for region in regions for place in region.places))
    states = (*table.border, *(state for region in regions for state in region.states))
    yield from _spaces(board, ("recruiting",), *places)
    yield from _states(charts, ("recruiting",), *states)
    ports = (*waters.springs, *waters.tidal, *waters.parted, *waters.chesapeake)
    yield from _spaces(board, ("waters",), *ports)
    for key, ending in charts.endings.items():
        yield from _states(
            charts, ("endings", key), *ending.union_states, *ending.confederate_states
        )


def counter_faults(counters: Counters, board: GraphBoard) -> Findings:
    for key, army in counters.armies.items():
        yield from _spaces(board, ("armies", key, "theatre"), army.theatre)
