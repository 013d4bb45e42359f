"""2.5: the record sheets, the tracks and the losses."""

from collections.abc import Iterator

from cvgame.engine.scene import Panel, Row, Table, Track
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.verdict import victory_name
from cvgame.engine.words import Words, listed, signed, t
from cvgame.games.valley.briefing import margin_name
from cvgame.games.valley.chart_cards import box_effects
from cvgame.games.valley.combat_options import OPTION_NAMES
from cvgame.games.valley.counter_faces import badges
from cvgame.games.valley.lincoln import lincoln_box
from cvgame.games.valley.position import Battle, Unit
from cvgame.games.valley.referee import Valley, strength
from cvgame.games.valley.victory import level_now, margin


def panels(game: Valley) -> tuple[Panel, ...]:
    battle = game.position.battle
    sheets = [_record_sheet(game, side) for side in SIDES]
    return (
        Panel("forces", t("Forces"), (*([_battle(game, battle)] if battle else []), *sheets)),
        Panel("tracks", t("Tracks"), tuple(_tracks(game))),
        Panel("losses", t("Losses"), _losses(game)),
    )


def _record_sheet(game: Valley, side: Side) -> Table:
    units = sorted(game.army(side), key=game.campaign.rank)
    rows = tuple(
        Row(
            (
                unit.name,
                _strength(unit),
                game.label(unit.place),
                listed(_state(game, unit)),
            ),
            unit.place,
            side,
        )
        for unit in units
    )
    heading = t("{side}: {n} SP", side=SIDE_NAMES[side], n=strength(units))
    return Table(heading, (t("Unit"), t("SP"), t("Place"), t("State")), rows, t("Nobody is left."))


def _strength(unit: Unit) -> Words:
    if unit.kind == "cavalry":
        return t("{n} cav", n=unit.strength)
    return str(unit.strength) if unit.is_commander else ""


def _state(game: Valley, unit: Unit) -> tuple[Words, ...]:
    state = [badge.label for badge in badges(game, unit)]
    if unit.strength and game.entrenched(unit.place, unit.side):
        state.append(t("entrenched"))
    return (*state, t("moved")) if unit.rolled else tuple(state)


def _battle(game: Valley, battle: Battle) -> Table:
    rows = tuple(
        Row(
            (
                role,
                OPTION_NAMES.get(force.option, ""),
                t("{n} of {all}", n=force.committed, all=force.strength) if force.committed else "",
                str(force.lost),
            ),
            battle.place,
            force.side,
        )
        for role, force in ((t("Attacker"), battle.attacker), (t("Defender"), battle.defender))
    )
    heading = t("Battle at {place}", place=game.label(battle.place))
    return Table(heading, ("", t("Option"), t("Committed"), t("Lost")), rows)


def _tracks(game: Valley) -> Iterator[Track | Table]:
    position, campaign = game.position, game.campaign
    yield Track(t("Turn"), tuple(str(n + 1) for n in range(campaign.turns)), position.turn - 1)
    if position.lincoln is not None:
        effects = [
            t("{side}: {effects}.", side=SIDE_NAMES[side], effects=effects or t("no effect"))
            for side in SIDES
            for effects in [box_effects(lincoln_box(game), side)]
        ]
        note = t("{first} {second}", first=effects[0], second=effects[1])
        boxes = tuple(map(str, range(len(game.charts.lincoln.boxes))))
        yield Track(t("Lincoln track"), boxes, position.lincoln, note)
    if position.shifts:
        rows = tuple(Row((shift.reason, signed(shift.boxes))) for shift in position.shifts)
        yield Table(t("Lincoln events this turn"), (t("Event"), t("Boxes")), rows)
    if campaign.victory.levels and position.awards:
        rows = tuple(
            Row((SIDE_NAMES[award.side], award.reason, str(award.points)), side=award.side)
            for award in position.awards
        )
        level = level_now(game)
        standing = t(
            "{margin} ({level}, if it ended now)",
            margin=margin_name(campaign.victory),
            level=victory_name(level.winner, level.degree),
        )
        total = Row((t("Net"), standing, str(margin(game)).replace("-", "−")))
        yield Table(t("Victory points"), (t("Side"), t("For"), t("VP")), (*rows, total))


def _losses(game: Valley) -> tuple[Table, ...]:
    position = game.position
    totals = tuple(
        Row((SIDE_NAMES[side], str(position.losses.get(side, 0))), side=side) for side in SIDES
    )
    fallen = tuple(
        Row((unit.name, _strength(unit), game.label(unit.place)), unit.place, unit.side)
        for unit in position.fallen
    )
    away = tuple(Row((u.name, _strength(u)), side=u.side) for u in position.away.values())
    return (
        Table(t("Strength lost"), (t("Side"), t("SP")), totals),
        Table(t("Captured"), (t("Unit"), t("SP"), t("Place")), fallen, t("None.")),
        Table(t("Withdrawn"), (t("Unit"), t("SP")), away, t("None.")),
    )
