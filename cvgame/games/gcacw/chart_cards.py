"""The charts as players see them, made from the data that the rules use."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TypeAlias

from cvgame.content.schema import words
from cvgame.engine.scene import Chart, Provenance
from cvgame.engine.sides import SIDE_NAMES, SIDES
from cvgame.engine.verdict import bands
from cvgame.engine.words import Words, halves, listed, signed, t
from cvgame.games.gcacw.combat.modifiers import ATTACK_NAMES
from cvgame.games.gcacw.combat.resolution import MEANINGS
from cvgame.games.gcacw.combat.retreat import PRIORITIES
from cvgame.games.gcacw.components import Charts, ResultsTable
from cvgame.games.gcacw.hooks import Hooks

GROUNDS = {
    "clear": t("Clear"),
    "rolling": t("Rolling"),
    "city": t("City"),
    "rough": t("Rough"),
    "woods": t("Woods"),
    "hill": t("Hill"),
    "mountain": t("Mountain"),
    "swamp": t("Swamp"),
}
ROUTE_NAMES = {"pike": t("pike"), "road": t("road"), "railroad": t("railroad"), "trail": t("trail")}
ARMS = {"infantry": t("Infantry"), "cavalry": t("Cavalry")}
NOTHING = "–"
Line: TypeAlias = tuple[Words, ...]


def provenance(hooks: Hooks) -> tuple[Provenance, ...]:
    """Where the base rules, their tables and the counters came from."""
    charts = hooks.charts
    note = t("The series booklet was not at hand: its rules are rebuilt from public accounts.")
    return (
        Provenance(t("Base rules"), "reconstructed", note),
        hooks.counters.source.provenance(t("Counters")),
        charts.results.source.provenance(t("Combat results")),
        charts.modifiers.source.provenance(t("Combat modifiers")),
        charts.artillery.source.provenance(t("Artillery")),
        charts.strengths.source.provenance(t("Disorganized strengths")),
        charts.marches.source.provenance(t("March tables")),
        charts.movement.source.provenance(t("Terrain costs")),
        charts.retreats.source.provenance(t("Retreats")),
        charts.works.source.provenance(t("Entrenchments")),
        charts.engineering.source.provenance(t("Bridges and stations")),
    )


def chart_cards(hooks: Hooks) -> tuple[Chart, ...]:
    charts = hooks.charts
    return (
        _results("defender", t("Defender’s results"), charts.results.defender, charts),
        _results("attacker", t("Attacker’s results"), charts.results.attacker, charts),
        *(make(charts) for make in (_modifiers, _attacks, _artillery, _terrain, _allowances)),
        *(make(charts) for make in (_extended, _force, _retreats, _works, _strengths)),
        *hooks.chart_cards(),
    )


def _half(figure: float) -> str:
    return halves(int(2 * figure))


def _results(key: str, title: Words, table: ResultsTable, charts: Charts) -> Chart:
    spans = [f"{low or '½'}–{high - 1}" for low, high in pairwise(table.columns)]
    columns: Line = (t("Diff."), *spans, f"{table.columns[-1]}+")
    heads = [signed(n) if n else "0" for n in range(table.first, table.first + len(table.rows))]
    heads[0], heads[-1] = f"≤{heads[0]}", f"≥{heads[-1]}"
    rows = tuple((head, *row.split()) for head, row in zip(heads, table.rows, strict=True))
    used = "".join(table.rows)
    notes = (
        t("The column is the side’s own combat value, without works. A number is manpower lost."),
        *(t("{code}: {meaning}", code=c, meaning=m) for c, m in MEANINGS.items() if c in used),
    )
    return Chart(key, title, "7.5", columns, rows, notes, charts.results.source.origin)


def _modifiers(charts: Charts) -> Chart:
    table, attacker, defender = charts.modifiers, t("Attacker"), t("Defender")
    rows = (
        (t("Ratio: each step from 1 to 1"), attacker, "±1"),
        (t("Tactical: best against best"), attacker, "±"),
        (t("Assault"), attacker, signed(table.assault)),
        (t("Assault under Jackson, or with Lee"), attacker, signed(table.inspired)),
        (t("Five hexes covered"), attacker, signed(table.five_hexes)),
        (t("Six hexes covered"), attacker, signed(table.six_hexes)),
        (t("Flanks refused"), attacker, " / ".join(map(signed, table.refused))),
        (t("Rain"), attacker, signed(table.rain)),
        (t("River crossing"), defender, signed(table.river)),
        (t("Creek, dry / in rain"), defender, " / ".join(map(signed, table.creek))),
        (t("Mountain"), defender, signed(table.mountain)),
        (t("Mountain, from its own height"), defender, signed(table.mountain_from_above)),
        (t("Up a ridge"), defender, signed(table.ridge)),
        (t("Hill"), defender, signed(table.hill)),
    )
    notes = (
        t("Units cover a hex by holding it or by their zone, with a quarter of the defence."),
        t(
            "The flank bonus loses 1, at most {n} times, for a hex that the defender holds, that "
            "is impassable, or that only a restricted zone reaches.",
            n=table.most_deducted,
        ),
        t("Only the best of mountain, ridge and hill counts."),
    )
    columns = (t("Cause"), t("Die"), t("Modifier"))
    return Chart(
        "modifiers", t("Combat modifiers"), "7.4", columns, rows, notes, table.source.origin
    )


def _attacks(charts: Charts) -> Chart:
    table = charts.modifiers
    rows = tuple(
        (ATTACK_NAMES[kind], str(each.infantry), str(each.cavalry), signed(each.modifier))
        for kind, each in table.attacks.items()
    )
    columns = (t("Attack"), t("Infantry MP"), t("Cavalry MP"), t("Modifier"))
    return Chart("attacks", t("March attacks"), "7.1", columns, rows, (), table.source.origin)


def _artillery(charts: Charts) -> Chart:
    table = charts.artillery
    columns = (t("Terrain"), *bands([*(start - 1 for start in table.columns[1:]), None]))
    rows: tuple[Line, ...] = tuple(
        (
            listed(GROUNDS[each] for each in row.terrain),
            *(
                signed(even) if even == odd else f"{signed(even)} / {signed(odd)}"
                for even, odd in zip(row.even, row.odd, strict=True)
            ),
        )
        for row in table.rows
    )
    notes = (
        t("The attacker’s artillery less the defender’s, which works multiply."),
        t("Of two figures, an even die gives the first. A defender without guns gives no minus."),
    )
    return Chart("artillery", t("Artillery"), "7.3", columns, rows, notes, table.source.origin)


def _terrain(charts: Charts) -> Chart:
    table, only = charts.movement, t("route only")
    rows: list[Line] = [
        (t("Along a {route}", route=ROUTE_NAMES[kind]), *map(str, costs))
        for kind, costs in table.routes.items()
    ]
    rows += [
        (GROUNDS[kind], *(map(str, costs) if costs else (only, only)))
        for kind, costs in table.terrain.items()
    ]
    rows += [
        (t("Ridge, off a route"), signed(table.ridge), signed(table.ridge)),
        (t("Creek"), "+0", only),
        (t("Ford"), "+0", t("no")),
        (t("Minor ferry"), signed(table.minor_ferry), signed(table.minor_ferry)),
        (t("Major ferry"), signed(table.major_ferry), signed(table.major_ferry)),
    ]
    notes = (
        t(
            "A route into friends of combat value {n} costs +{open}, or +{close} in woods, "
            "mountain or swamp (6.4).",
            n=table.crowd,
            open=table.crowd_open,
            close=table.crowd_close,
        ),
        t("A unit that has spent nothing may always move one hex (6.1)."),
    )
    columns = (t("Terrain"), t("Dry"), t("Rain"))
    return Chart("terrain", t("Terrain"), "6.2", columns, tuple(rows), notes, table.source.origin)


def _allowances(charts: Charts) -> Chart:
    table = charts.marches
    rows: tuple[Line, ...] = tuple(
        (
            listed((SIDE_NAMES[side], ARMS[arm])),
            str(row.dice),
            signed(row.alone),
            signed(row.led),
        )
        for side in SIDES
        for arm, row in table.allowances[side].items()
    )
    columns = (t("Unit"), t("Dice"), t("Alone"), t("With a leader"))
    return Chart("allowances", t("Movement"), "5.1", columns, rows, (), table.source.origin)


def _extended(charts: Charts) -> Chart:
    table = charts.marches
    first, *heads = bands([*(row.roll - 1 for row in table.extended), None])
    rows: tuple[Line, ...] = (
        (first, NOTHING, NOTHING),
        *(
            (head, t("disorganized"), t("loses {n}", n=row.loss))
            for head, row in zip(heads, table.extended, strict=True)
        ),
    )

    def levels(modifiers: tuple[int | None, ...]) -> Iterator[Words]:
        return (t("no roll") if each is None else signed(each) for each in modifiers)

    notes = (
        t("Reaching fatigue 1 to 4: {modifiers}.", modifiers=tuple(levels(table.normal))),
        t("If exhausted: {modifiers}.", modifiers=tuple(levels(table.exhausted))),
        t("Union {u}; Army of Virginia {v} more.", u=signed(table.union), v=signed(table.virginia)),
    )
    columns = (t("Roll"), t("Organized"), t("Disorganized"))
    return Chart("extended", t("Extended march"), "5.1", columns, rows, notes, table.source.origin)


def _force(charts: Charts) -> Chart:
    table = charts.marches
    rows: tuple[Line, ...] = tuple(
        (
            t("{arm}, from {n} manpower", arm=ARMS[row.arm], n=row.manpower),
            *[*(f"{roll}+" for roll in row.losses), NOTHING][:2],
        )
        for row in table.force
    )
    notes = (
        t("Infantry rolls one die, cavalry two, and is disorganized."),
        t("It gains the roll less 1, but at least {n} MP.", n=table.least_gain),
    )
    columns = (t("Unit"), t("Loses 1"), t("Loses 2"))
    return Chart("force", t("Force march"), "5.1", columns, rows, notes, table.source.origin)


def _retreats(charts: Charts) -> Chart:
    table = charts.retreats
    rows = tuple(
        (str(rank), hexes, str(loss))
        for rank, (hexes, loss) in enumerate(zip(PRIORITIES, table.losses, strict=True), 1)
    )
    notes = (
        t("A retreat is {a} to {b} hexes.", a=table.retreat[0], b=table.retreat[1]),
        t("A rout or a cavalry retreat is {a} to {b}.", a=table.rout[0], b=table.rout[1]),
        t("Withdrawing cavalry rolls: infantry loses half the result in MP, cavalry all (7.7)."),
    )
    columns = (t("Priority"), t("Next hex"), t("Loss"))
    return Chart("retreats", t("Retreats"), "7.6", columns, rows, notes, table.source.origin)


def _works(charts: Charts) -> Chart:
    table = charts.works
    rows = tuple((words(x.name), f"×{_half(x.multiplier)}", str(x.fatigue)) for x in table.levels)
    notes = (
        t("Undemoralized infantry gains one level in each Recovery Phase."),
        t("A redoubt multiplies by {n} more, and halves a flank bonus.", n=_half(table.redoubt)),
    )
    columns = (t("Works"), t("Defence"), t("Most fatigue"))
    return Chart("works", t("Entrenchments"), "9.0", columns, rows, notes, table.source.origin)


def _strengths(charts: Charts) -> Chart:
    table = charts.strengths
    rows = tuple((str(n), _half(value)) for n, value in enumerate(table.disorganized, 1))
    columns = (t("Manpower"), t("Combat value"))
    return Chart(
        "strengths", t("Disorganized units"), "2.2", columns, rows, (), table.source.origin
    )
