"""The army displays, the Strategic Will tracks, the blockade, the states and the deck."""

from collections.abc import Iterable, Iterator

from cvgame.engine.scene import Panel, Row, Table, Track
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, SIDES, UNION, Side
from cvgame.engine.words import Words, listed, signed, t
from cvgame.games.people.control import forts_left
from cvgame.games.people.deck import title, unplayed
from cvgame.games.people.events.navy import HIGHEST_LEVEL, tightest_blockade
from cvgame.games.people.position import Force
from cvgame.games.people.referee import FORTUNE_FALLS, FORTUNE_RISES, People, less
from cvgame.games.people.supply import in_supply

_WILL_BOXES = 9
"""The stretch of the long track that is shown round its marker."""
_INVADED = 3


def panels(game: People) -> tuple[Panel, ...]:
    tracks = [_will(game, side) for side in SIDES]
    histories = [_history(game, side) for side in SIDES]
    return (
        Panel("will", t("Will"), (*tracks, *histories)),
        Panel("armies", t("Armies"), tuple(_forces(game))),
        Panel("states", t("States"), tuple(_states(game))),
        Panel("tracks", t("Tracks"), (*_tracks(game), *_cards(game))),
    )


def _will(game: People, side: Side) -> Track:
    will = game.position.will[side]
    first = max(0, will.points - _WILL_BOXES // 2)
    heading = t(
        "{side}: Strategic Will {n} ({sign})",
        side=SIDE_NAMES[side],
        n=will.points,
        sign="+" if will.rising else "−",
    )
    if will.rising:
        note = t("Rising: the next loss costs {n} more.", n=FORTUNE_FALLS)
    else:
        note = t("Falling: the next gain brings {n} more.", n=FORTUNE_RISES)
    boxes = tuple(str(n) for n in range(first, first + _WILL_BOXES))
    return Track(heading, boxes, will.points - first, note)


def _history(game: People, side: Side) -> Table:
    rows = tuple(
        Row(
            (game.war.date(each.turn), each.reason, signed(each.amount), str(each.total)), side=side
        )
        for each in reversed(game.position.history)
        if each.side == side
    )
    heading = t("{side}: changes, latest first", side=SIDE_NAMES[side])
    return Table(heading, (t("Turn"), t("For"), "±", t("Will")), rows, t("None yet."))


def _forces(game: People) -> Iterator[Table]:
    for side in SIDES:
        yield from (_army(game, army) for army in game.armies(side))
    for side in SIDES:
        forces = [force for force in game.all_forces() if force.side == side and not force.army]
        rows = tuple(
            Row((f.place, str(game.sp(f)), listed((*f.generals, *_state(game, f)))), f.place, side)
            for f in sorted(forces, key=lambda force: (-game.sp(force), force.place))
        )
        heading = t(
            "{side}: {n} SP outside the armies", side=SIDE_NAMES[side], n=sum(map(game.sp, forces))
        )
        yield Table(heading, (t("Space"), t("SP"), t("Generals")), rows, t("None."))


def _state(game: People, force: Force) -> Iterator[Words]:
    if force.elite:
        yield t("{n} elite", n=force.elite)
    if game.sp(force) and not in_supply(game, force):
        yield t("out of supply")


def _army(game: People, army: Force) -> Table:
    rows = []
    for name in filter(None, (army.commander, *less(army.generals, army.commander))):
        general = game.generals[name]
        role = t("commands") if name == army.commander else ""
        if riders := game.position.brigades.get(name):
            role = t("cavalry, {n} SP", n=riders)
        ratings = (general.strategy, f"{general.offence}-{general.defence}", general.political)
        rows.append(Row((name, role, *map(str, ratings)), army.place, army.side))
    heading = t(
        "{army}: {state}",
        army=game.title(army),
        state=(t("{n} SP at {place}", n=game.sp(army), place=army.place), *_state(game, army)),
    )
    columns = (t("General"), "", t("Str."), t("Battle"), t("Pol."))
    return Table(heading, columns, tuple(rows), t("It has no general."))


def _held(game: People, state: str, side: Side) -> int:
    """8.43: the Shenandoah's spaces may count twice for the Union."""
    spaces = (game.board.spaces[p] for p in game.board.states[state] if game.control(p) == side)
    twice = side == UNION and game.option("shenandoah")
    return sum(1 + (twice and "shenandoah" in space.traits) for space in spaces)


def _states(game: People) -> Iterator[Table]:
    def rows(first_owner: Side | None, counted: Iterable[Side]) -> tuple[Row, ...]:
        found = []
        for key, state in game.charts.states.items():
            if state.side == first_owner:
                holder = game.holder(key)
                owner = SIDE_NAMES[holder] if holder else t("Neutral")
                counts = (f"{_held(game, key, side)}/{state.needed}" for side in counted)
                cells = (game.state_name(key), owner, *counts, str(state.will))
                found.append(Row(cells, game.board.states[key][0], holder))
        return tuple(found)

    heads = (t("State"), t("Held by"), t("US"))
    yield Table(t("Border states"), (*heads, t("CS"), t("Will")), rows(None, SIDES))
    yield Table(t("Southern states"), (*heads, t("Will")), rows(CONFEDERATE, [UNION]))
    invaded = tuple(
        Row((game.state_name(key), f"{held}/{_INVADED}"), game.board.states[key][0], CONFEDERATE)
        for key, state in game.charts.states.items()
        if state.side != CONFEDERATE
        and game.holder(key) == UNION
        and (held := _held(game, key, CONFEDERATE))
    )
    yield Table(t("Union states invaded"), (t("State"), t("CS")), invaded, t("None."))


def _tracks(game: People) -> Iterator[Track | Table]:
    position, war = game.position, game.war
    turns = tuple(map(str, range(war.first_turn, war.last_turn + 1)))
    notes = [war.date(position.turn)]
    notes += [t("Emancipation is proclaimed")] if position.emancipation else []
    notes += [t("Europe has intervened")] if position.intervention else []
    yield Track(t("Turn of the war"), turns, position.turn - war.first_turn, listed(notes))
    levels = tuple(map(str, range(tightest_blockade(position) + 1)))
    note = t("A blockade runner needs a roll above {n}.", n=position.blockade)
    yield Track(t("Blockade"), levels, position.blockade, note)
    levels = tuple(map(str, range(HIGHEST_LEVEL + 1)))
    yield Track(t("Amphibious modifier"), levels, position.amphibious)
    spaces, open_ports = game.board.spaces, game.open_ports()
    rows = []
    for zone in game.charts.zones:
        ports = [port for port in open_ports if spaces[port].zone == zone]
        names = listed(spaces[port].name for port in ports) if ports else t("closed")
        rows.append(Row((game.board.legend.get(zone, zone), names), next(iter(ports), None)))
    yield Table(t("Blockade-runner ports"), (t("Zone"), t("Open")), tuple(rows))
    stocks = tuple(
        Row(
            (
                SIDE_NAMES[side],
                position.capitals.get(side) or t("in flight"),
                str(forts_left(game, side)),
            ),
            position.capitals.get(side),
            side,
        )
        for side in SIDES
    )
    yield Table(t("Capitals and forts"), (t("Side"), t("Capital"), t("Forts left")), stocks)


def _cards(game: People) -> Iterator[Table]:
    position = game.position
    left = len(unplayed(game)) - sum(map(len, position.hands.values()))
    piles = (
        (t("Discards, with {n} cards left to deal", n=left), position.discards),
        (t("Removed from the game"), position.removed),
    )
    for heading, cards in piles:
        rows = tuple(
            Row((str(n), title(game, n)), side=game.cards[n].side) for n in reversed(cards)
        )
        yield Table(heading, (t("No."), t("Card")), rows, t("None."))
