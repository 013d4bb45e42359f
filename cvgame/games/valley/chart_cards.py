"""The charts as players see them, made from the data that the rules use."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from cvgame.engine.scene import Chart
from cvgame.engine.sides import CONFEDERATE, SIDES, UNION, Side
from cvgame.engine.words import Words, halves, listed, signed, t
from cvgame.games.valley.campaign import Campaign
from cvgame.games.valley.combat_options import ATTACKS, DEFENCES, OPTION_NAMES
from cvgame.games.valley.components import Charts, LincolnBox, SideCosts, Span
from cvgame.games.valley.lincoln import capture
from cvgame.games.valley.position import MP
from cvgame.games.valley.stance import percent_of

NOTHING = "–"
FORCE_SIZES = (*range(1, 16), 20, 25, 30, 40, 50)


def chart_cards(campaign: Campaign) -> tuple[Chart, ...]:
    charts = campaign.charts
    makers = (_command, _terrain, _options, _commitment, _percentages, _combat, _excess)
    lincoln = (_lincoln, _lincoln_events) if campaign.scenario.lincoln else ()
    return tuple(make(charts) for make in (*makers, *lincoln))


def _line(head: Words, cells: Iterable[Words]) -> tuple[Words, ...]:
    return (head, *cells)


def _costs(costs: SideCosts, sign: str = "") -> tuple[Words, ...]:
    return tuple(t("no") if c is None else f"{sign}{halves(round(MP * c))}" for c in costs)


def _terrain(charts: Charts) -> Chart:
    table = charts.terrain
    rows = (
        (t("Clear, Confederate"), *_costs(table.clear[CONFEDERATE])),
        (t("Clear, Union"), *_costs(table.clear[UNION])),
        (t("Road or railroad"), *_costs(table.road)),
        (t("Valley Pike"), *_costs(table.pike)),
        (t("Hill or mountain"), *_costs(table.hill)),
        (t("Up a slope"), *_costs(table.up, "+")),
        (t("Down a slope"), *_costs(table.down, "+")),
        (t("Mountainside"), *_costs(table.steep, "+")),
        (t("River"), *_costs(table.river, "+")),
        (t("Creek"), *_costs(table.creek, "+")),
    )
    columns = (t("Terrain"), t("Infantry"), t("Cavalry"), t("Wagon, depot"))
    notes = (
        t("A road that is followed cancels all else, but a river needs an intact bridge."),
        t("+1 to enter or leave an enemy’s hex (8.3); +1 or +2 in a cavalry zone (8.4)."),
    )
    return Chart("terrain", t("Terrain"), "8.2", columns, rows, notes, table.source.origin)


def _span(span: Span) -> str:
    if span is None:
        return NOTHING
    return str(span[0]) if span[0] == span[1] else f"{span[0]}–{span[1]}"


def _command(charts: Charts) -> Chart:
    table = charts.command
    columns = (t("MP"), "1", "2", "3", "4", t("Wagon"), t("Depot"))
    rows = tuple((str(row.points), *map(_span, row.rolls)) for row in table.rows)
    notes = (
        t("Two dice, in the column of the command rating."),
        t("+1 without a line of communication; +1 if demoralised."),
        t("0 MP ends the phase; 12 or more ends the side’s movement for the turn."),
        t("Cavalry alone gains 2 MP. A wagon allows 6 MP at most, a depot 4."),
    )
    return Chart("command", t("Command"), "7.0", columns, rows, notes, table.source.origin)


def _options(charts: Charts) -> Chart:
    table = charts.options
    columns = (t("Attack"), *(OPTION_NAMES[defence] for defence in DEFENCES))
    rows = tuple(
        _line(OPTION_NAMES[attack], (str(table.rounds[attack][d] or "U") for d in DEFENCES))
        for attack in ATTACKS
    )
    notes = (t("Rounds of combat. U: until a side must retreat."),)
    return Chart("options", t("Combat options"), "10.3", columns, rows, notes, table.source.origin)


def _commitment(charts: Charts) -> Chart:
    table = charts.commitment
    rows = tuple((str(n), *(f"{cell}%" for cell in row)) for n, row in enumerate(table.rows))
    notes = (
        t("Two dice, in the column of the command rating."),
        t("Attacker: +1 if he did not move; −2 if any part marched 10 MP."),
        t("Defender: +2 if he did not move; +3 if entrenched; −1 to Withdraw."),
        t("Either: +1 for Pitched Battle; −1 if demoralised."),
    )
    columns = (t("Roll"), "1", "2", "3", "4")
    return Chart("commitment", t("Commitment"), "10.4", columns, rows, notes, table.source.origin)


def _percentages(charts: Charts) -> Chart:
    percents = range(10, 100, 10)
    rows = tuple((str(sp), *(str(percent_of(sp, p)) for p in percents)) for sp in FORCE_SIZES)
    notes = (t("Any force is worked out exactly, halves up, and commits at least 1 SP."),)
    columns = _line(t("SP"), (f"{percent}%" for percent in percents))
    return Chart("percentages", t("Percentages"), "10.4", columns, rows, notes)


def _combat(charts: Charts) -> Chart:
    table = charts.combat
    columns = _line(t("Roll"), map(table.heading, range(len(table.columns))))
    rows = tuple((str(n), *(str(c or NOTHING) for c in row)) for n, row in enumerate(table.rows))
    notes = (
        t("One die, plus the combat bonus; +1 for Pitched Battle, −1 to Withdraw."),
        t("Works double the defender and move the attacker one column left (10.7)."),
        t("An attacker who came over a river or up a slope is halved (10.7)."),
        t(
            "Morale (10.6): after losing a tenth, a force breaks on 6 or more. +1 for each tenth "
            "lost; +1 for command 4; −1 for command 1; −1 if entrenched."
        ),
    )
    return Chart("combat", t("Combat results"), "10.5", columns, rows, notes, table.source.origin)


def _excess(charts: Charts) -> Chart:
    rolls = charts.excess.rolls
    heads: list[Words] = [t("{n} or less", n=rolls[0] - 1)]
    heads += [_span((least, above - 1)) for least, above in pairwise(rolls)]
    heads.append(t("{n} or more", n=rolls[-1]))
    rows = tuple((head, str(losses)) for losses, head in enumerate(heads))
    notes = (t("One die, plus the losses beyond the committed strength."),)
    columns, origin = (t("Roll"), t("More losses")), charts.excess.source.origin
    return Chart("excess", t("Excess losses"), "10.8", columns, rows, notes, origin)


def box_effects(box: LincolnBox, side: Side) -> tuple[Words, ...]:
    return tuple(_effects(box, side))


def _effects(box: LincolnBox, side: Side) -> Iterator[Words]:
    if points := box.points.get(side):
        yield t("{n} VP a turn", n=points)
    if points := box.replacements.get(side):
        yield t("replacements {n}", n=points)
    if side == CONFEDERATE:
        if box.recall:
            yield t("may lose a tenth of its men")
        return
    if box.union_stacks:
        yield t("{n} stacks a turn", n=box.union_stacks)
    if box.union_bonus:
        yield t("+{n} stacks a phase", n=box.union_bonus)


def _lincoln(charts: Charts) -> Chart:
    table = charts.lincoln
    rows = tuple(
        _line(str(n), (listed(box_effects(box, side) or [NOTHING]) for side in SIDES))
        for n, box in enumerate(table.boxes)
    )
    columns = (t("Box"), t("Union"), t("Confederacy"))
    return Chart("lincoln", t("Lincoln track"), "13.0", columns, rows, (), table.source.origin)


def _lincoln_events(charts: Charts) -> Chart:
    table = charts.lincoln
    events: list[tuple[Words, int]] = [
        (t("each Potomac bridge destroyed, once"), table.bridge.shift),
        (t("the Confederates capture their first depot"), table.depot[CONFEDERATE]),
        (t("minor Confederate victory"), table.minor_victory[CONFEDERATE]),
        (t("major Confederate victory"), table.major_victory[CONFEDERATE]),
        (t("Confederates north of row {n}, once", n=table.raid.north_of), table.raid.shift),
        *((t("{event}, once", event=capture(e.side, e.place)), e.shift) for e in table.towns),
        (
            t("no Confederates north of row {n}, once", n=table.retirement.north_of),
            table.retirement.shift,
        ),
        (t("the Union captures a depot"), table.depot[UNION]),
        (t("minor Union victory"), table.minor_victory[UNION]),
        (t("major Union victory"), table.major_victory[UNION]),
    ]
    rows = tuple((event, signed(shift)) for event, shift in sorted(events, key=lambda e: e[1] < 0))
    notes = (t("The End Phase sums the turn’s events, moves the marker, then scores its box."),)
    columns, origin = (t("Event"), t("Boxes")), table.source.origin
    return Chart("lincoln-events", t("Lincoln events"), "13.0", columns, rows, notes, origin)
