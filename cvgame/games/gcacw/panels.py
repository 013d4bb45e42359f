"""The rosters, the combat in hand and the losses."""

from collections.abc import Iterator

from cvgame.engine.scene import Panel, Row, Table
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.words import Words, halves, listed, t
from cvgame.games.gcacw.counter_faces import badges, piece
from cvgame.games.gcacw.position import Unit
from cvgame.games.gcacw.referee import Gcacw


def forces(game: Gcacw) -> Panel:
    return Panel("forces", t("Forces"), tuple(_roster(game, side) for side in SIDES))


def _state(game: Gcacw, unit: Unit) -> Iterator[Words]:
    if unit.fatigue:
        yield t("fatigue {n}", n=unit.fatigue)
    if unit.exhausted:
        yield t("exhausted")
    yield from (badge.label for badge in badges(game, unit))


def _roster(game: Gcacw, side: Side) -> Table:
    # A dummy or a force marker is dressed as having no strength.
    units = [unit for unit in game.army(side) if game.hooks.dress(game, piece(game, unit)).strength]
    rows = [
        (
            each.command,
            Row((t("Gen. {name}", name=each.name), "", each.place, ""), each.place, side),
        )
        for each in game.leaders(side)
    ]
    for unit in units:
        strength = str(unit.manpower)
        if unit.disorganized:
            strength += f" ({halves(game.value(unit))})"
        cells = (unit.name, strength, unit.place, listed(_state(game, unit)))
        rows.append((unit.command, Row(cells, unit.place, side)))
    rows.sort(key=lambda each: (not each[0], each[0]))
    heading = t("{side}: {n} manpower", side=SIDE_NAMES[side], n=sum(u.manpower for u in units))
    columns = (t("Unit"), t("Men"), t("Hex"), t("State"))
    return Table(heading, columns, tuple(row for _, row in rows), t("Nobody is on the map."))


def losses(game: Gcacw) -> Panel:
    position = game.position
    totals = tuple(Row((SIDE_NAMES[s], str(position.losses.get(s, 0))), side=s) for s in SIDES)
    gone = tuple(Row((u.name, game.label(u.place)), u.place, u.side) for u in position.eliminated)
    blocks = (
        Table(t("Manpower lost, from every cause"), (t("Side"), t("Lost")), totals),
        Table(t("Eliminated"), (t("Unit"), t("Place")), gone, t("No unit has been eliminated.")),
    )
    return Panel("losses", t("Losses"), blocks)
