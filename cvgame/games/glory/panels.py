"""The records beside the map."""

from collections import Counter
from collections.abc import Iterator

from cvgame.engine.scene import Panel, Row, Table, Track
from cvgame.engine.sides import SIDE_NAMES, UNION
from cvgame.engine.words import Words, listed, t
from cvgame.games.glory.balloon import LOST, edge_name
from cvgame.games.glory.initiative import GROUND_NAMES, WEATHER_NAMES
from cvgame.games.glory.names import called
from cvgame.games.glory.offmap import entry_name, turns_needed
from cvgame.games.glory.parties import marker_name, side_of
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.restraint import STAY
from cvgame.games.glory.victory import awards

_BOXES = {
    "withdrawn": t("Withdrawn"),
    "recovery": t("Recovery"),
    "eliminated": t("Eliminated"),
    "exited": t("Left the map"),
}
_READINESS = {"idle": t("inactive"), "partial": t("partly active"), "active": t("active")}


def panels(game: Glory) -> tuple[Panel, ...]:
    return (
        Panel("markers", t("Markers"), tuple(_markers(game))),
        Panel("forces", t("Forces"), tuple(_forces(game))),
        Panel("victory", t("Situation"), tuple(_situation(game))),
    )


def _markers(game: Glory) -> Iterator[Table]:
    position, commands = game.position, game.roster.commands
    if position.phase == "activation":
        side, acting = side_of(game, game.marker), position.activation
        rows = [
            Row((commands[c].title, t("acting")), side=side)
            for c in (acting.commands if acting else ())
        ]
        rows += [Row((commands[c].title, t("yet to act")), side=side) for c in position.waiting]
        yield Table(marker_name(game, game.marker), (t("Command"), t("State")), tuple(rows))
    for title, markers in ((t("Still to come"), position.pool), (t("Played"), position.drawn)):
        counts = Counter((marker_name(game, m), side_of(game, m)) for m in markers)
        rows = [Row((name, str(n)), side=owner) for (name, owner), n in counts.items()]
        yield Table(title, (t("Marker"), t("Number")), tuple(rows), t("None."))


def _forces(game: Glory) -> Iterator[Table]:
    units = game.position.units.values()
    rows = []
    members: dict[str, list[str]] = {}
    for unit in units:
        if unit.place and unit.fights:
            members.setdefault(game.command_of(unit).id, []).append(unit.id)
    for name, command in game.roster.commands.items():
        if own := game.find(members.get(name, ())):
            strength = sum(game.strength(unit) for unit in own if unit.is_brigade)
            shaken = sum(unit.disordered for unit in own)
            place = (game.leader_of(command) or own[0]).place
            cells = (called(command.title), str(len(own)), str(strength), str(shaken or ""))
            rows.append(Row(cells, place, command.corps.side))
    yield Table(
        t("Commands"), (t("Command"), t("Units"), t("Strength"), t("Disordered")), tuple(rows)
    )
    gone = tuple(Row((called(u.id), _BOXES[u.box]), side=u.side) for u in units if u.box in _BOXES)
    yield Table(t("Out of the battle"), (t("Unit"), t("Box")), gone, t("Nobody."))
    if game.battle.entries:
        columns = (t("Command"), t("Bound for"), t("Box"))
        yield Table(t("Marches off the map"), columns, tuple(_marches(game)), t("None."))


def _marches(game: Glory) -> Iterator[Row]:
    for march in game.position.marches:
        where: Words = edge_name(march.edge) if march.edge else t("unknown")
        box = str(march.progress)
        if march.destination:
            where = entry_name(game, march.destination)
            box += f"/{turns_needed(game, march.left_by, march.destination)}"
        yield Row(
            (called(march.command), where, box), march.destination or march.left_by, march.side
        )


def _situation(game: Glory) -> Iterator[Table | Track]:
    position, battle = game.position, game.battle
    ground, weather = GROUND_NAMES[game.ground], WEATHER_NAMES[position.weather]
    if battle.uses("weather"):
        boxes = tuple(str(n + 1) for n in range(max(position.ground, game.charts.ground.most)))
        yield Track(t("Ground"), boxes, position.ground - 1, listed((ground, weather)))
    yield Table(t("Conditions"), (t("Matter"), t("State")), tuple(_conditions(game, ground)))
    if battle.scenario.victory.objectives:
        rows = tuple(Row((each.reason, str(each.points)), side=each.side) for each in awards(game))
        yield Table(t("Victory points"), (t("For"), t("VP")), rows, t("None yet."))


def _conditions(game: Glory, ground: Words) -> Iterator[Row]:
    position, battle = game.position, game.battle
    yield Row((t("Ground"), ground))
    if position.initiative:
        yield Row((t("Initiative"), SIDE_NAMES[position.initiative]), side=position.initiative)
    if position.hooker_out >= position.turn:
        yield Row(("Hooker", t("stunned through turn {n}", n=position.hooker_out)), side=UNION)
    if battle.wings:
        yield Row(("Sedgwick", _READINESS[position.sedgwick]), side=UNION)
    for wing, order in position.orders.items():
        secret = t("to cross at a secret ford") if order.leaves else t("secret orders")
        state = t("to cross at {ford}", ford=order.ford) if order.ford else secret
        yield Row((wing, t("stays with Sedgwick") if order.ford == STAY else state), side=UNION)
    if battle.uses("balloon"):
        grounded = position.balloon_from > position.turn
        state = t("usable from turn {n}", n=position.balloon_from) if grounded else t("usable")
        yield Row((t("Balloon"), t("lost") if position.balloon_from == LOST else state), side=UNION)
