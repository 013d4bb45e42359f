"""The printed tables, made from the data that the rules use."""

from cvgame.content.schema import words
from cvgame.engine.scene import Chart
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, UNION
from cvgame.engine.words import Words, listed, signed, t
from cvgame.games.people import armies, battle, politics, referee, reinforcements
from cvgame.games.people.war import War
from cvgame.games.people.ways import RAIL_BONUS


def chart_cards(war: War) -> tuple[Chart, ...]:
    return _combat(war), _movement(war), _will(war), _states(war), _turns(war), _generals(war)


def _combat(war: War) -> Chart:
    table = war.charts.combat
    sizes = (table.small, table.medium, table.large)
    columns: list[Words] = [t("Roll")]
    for head in (t("Small"), t("Med."), t("Large")):
        columns += [t("{size} Att", size=head), t("{size} Def", size=head)]
    rows = tuple(
        (
            f"{row + 1}{'+' * (row + 1 == battle.TOP_ROLL)}",
            *(column[row] for size in sizes for column in (size.attacker, size.defender)),
        )
        for row in range(battle.TOP_ROLL)
    )
    notes = (
        t(
            "A battle of up to {a} SP in all is small, and of up to {b} medium.",
            a=table.small.up_to,
            b=table.medium.up_to,
        ),
        t("Att is the attacker’s loss, and Def the defender’s."),
        t("Each side rolls for the other’s loss, and inflicts no more than twice its own SP."),
        t("The heavier result wins. A tie goes to the defender, but for a star."),
        t("A star counts for nothing in a resource space or a capital."),
        t("Add the commander’s rating and, in an army, up to two subordinates’ (7.4)."),
        t("+2 for a fort, for an interception, and against an enemy without a LOC (7.5)."),
        t("Odds of 3, 4 and 5 to 1 add 2, 3 and 4. Each elite unit adds 1."),
        t("Between armies, a commander without cavalry loses up to 2 of his rating (7.52)."),
        t(
            "In a landing, the Union’s amphibious modifier is set against fort 2, ironclad 2,"
            " torpedoes 1 and the Hunley 1. The difference counts up to 3 (6.41)."
        ),
        t("After a roll of 10, its side loses a general on 1 to 3, the other on 1 (7.73)."),
    )
    origin = table.source.origin
    return Chart("combat", t("Combat results"), "7.10", tuple(columns), rows, notes, origin)


def _movement(war: War) -> Chart:
    names = {
        "army": t("Army"),
        "corps": t("Corps"),
        "division": t("Division"),
        "cavalry": t("Cavalry"),
    }
    rows = tuple(
        (
            names[kind],
            str(limit.strength),
            str(limit.spaces),
            str(limit.spaces + RAIL_BONUS * (kind != "army")),
        )
        for kind, limit in war.charts.movement.items()
    )
    columns = (t("Move"), t("Most SP"), t("Spaces"), t("By rail"))
    notes = (t("Attrition takes 1 SP from 3 to 6 and 2 from more; twice without a LOC (9)."),)
    return Chart("movement", t("Movement"), "5.13", columns, rows, notes, war.charts.source.origin)


def _figure(cell: Words | int) -> Words:
    return signed(cell) if isinstance(cell, int) else cell


def _will(war: War) -> Chart:
    charts, value = war.charts, t("its value")
    lines: list[tuple[Words, Words | int, Words | int]] = [
        (t("Change of fortune, upwards"), referee.FORTUNE_RISES, referee.FORTUNE_RISES),
        (t("Change of fortune, downwards"), -referee.FORTUNE_FALLS, -referee.FORTUNE_FALLS),
        (t("Large battle won"), battle.VICTORY_WILL, battle.VICTORY_WILL),
        (t("Large battle lost"), battle.DEFEAT_WILL, battle.DEFEAT_WILL),
        (t("Resource destroyed"), t("+ {value}", value=value), t("− {value}", value=value)),
        (t("Border state won"), t("+ {value}", value=value), t("+ {value}", value=value)),
        (t("Confederate-held state lost"), "", t("− {value}", value=value)),
        (t("Northern state invaded, each turn"), -politics.INVASION_WILL, politics.INVASION_WILL),
        (t("Blockade zone not run"), "", reinforcements.BLOCKADE_WILL),
        (t("Capital lost"), -charts.capital_loss[UNION], -charts.capital_loss[CONFEDERATE]),
        (t("Army lost"), -charts.army_loss[UNION], -charts.army_loss[CONFEDERATE]),
        (t("General passed over"), -armies.SLIGHT, -armies.SLIGHT),
        (t("Commander relieved"), t("− his political value"), t("− his political value")),
        (t("The Mississippi opened"), politics.MISSISSIPPI_WILL, ""),
        (
            t("Each fall"),
            politics.WEARINESS,
            t("{n} after Emancipation", n=signed(politics.WEARINESS)),
        ),
    ]
    rows = tuple((cause, _figure(union), _figure(other)) for cause, union, other in lines)
    columns = (t("Cause"), SIDE_NAMES[UNION], SIDE_NAMES[CONFEDERATE])
    return Chart("will", t("Strategic Will"), "12", columns, rows, origin=charts.source.origin)


def _states(war: War) -> Chart:
    rows = tuple(
        (words(state.name), str(state.will), str(state.needed))
        for state in war.charts.states.values()
        if state.side != UNION
    )
    columns = (t("State"), t("Will"), t("Spaces needed"))
    return Chart(
        "states", t("State control"), "12.14", columns, rows, origin=war.charts.source.origin
    )


def _turns(war: War) -> Chart:
    generals = war.counters.generals.items()
    rows = tuple(
        (
            war.date(turn),
            str(war.charts.turns[turn - 1].cards),
            listed(n for n, g in generals if (g.side, g.turn) == (UNION, turn)),
            listed(n for n, g in generals if (g.side, g.turn) == (CONFEDERATE, turn)),
        )
        for turn in range(war.first_turn, war.last_turn + 1)
    )
    columns = (t("Turn"), t("Cards"), SIDE_NAMES[UNION], SIDE_NAMES[CONFEDERATE])
    return Chart("turns", t("Turn track"), "3.2", columns, rows, origin=war.counters.source.origin)


def _generals(war: War) -> Chart:
    rows = tuple(
        (
            t("{name} (cavalry)", name=name) if general.cavalry else name,
            SIDE_NAMES[general.side],
            *map(str, (general.strategy, general.offence, general.defence, general.political)),
        )
        for name, general in war.counters.generals.items()
    )
    columns = (t("General"), t("Side"), t("Strategy"), t("Offence"), t("Defence"), t("Political"))
    return Chart("generals", t("Generals"), "5.6", columns, rows, origin=war.counters.source.origin)
