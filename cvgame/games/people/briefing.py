"""A scenario's card, written from its data so that the two cannot disagree."""

from collections.abc import Iterator

from cvgame.content.schema import words
from cvgame.engine.rules import About, OptionalRule
from cvgame.engine.scene import Provenance
from cvgame.engine.words import Words, cited, t, tc
from cvgame.games.people import TITLE
from cvgame.games.people.components import Charts
from cvgame.games.people.scenario import Scenario
from cvgame.games.people.war import War

GAME = "people"


def optional_rules(scenario: Scenario, charts: Charts) -> tuple[OptionalRule, ...]:
    rules = [
        OptionalRule(
            "generals",
            t("Generals’ special abilities"),
            "5.67",
            t("McClellan organises; Van Dorn, Forrest and Sheridan ride; Wilson raids."),
        ),
        OptionalRule(
            "shenandoah",
            t("Shenandoah Valley"),
            "8.4",
            t("The Valley feeds Confederate armies, and counts double towards Virginia."),
        ),
        OptionalRule(
            "queue",
            t("Operations queue"),
            "19",
            t("Small cards can be saved up to activate a slow general."),
        ),
    ]
    years = [key for key, ending in charts.endings.items() if ending.turn >= scenario.turn]
    values = tuple(dict.fromkeys((scenario.ending, *years)))
    if len(values) > 1 and not scenario.victory:
        detail = t("Play to another year’s end, and win by that year’s conditions.")
        rules.append(OptionalRule("until", t("Last year"), "2.1", detail, values))
    return tuple(rules)


def about(scenario_id: str, war: War) -> About:
    scenario = war.scenario
    return About(
        scenario_id,
        GAME,
        TITLE,
        words(scenario.title),
        scenario.rule,
        t("{a} to {b}", a=war.date(war.first_turn), b=war.date(war.last_turn)),
        war.last_turn - war.first_turn + 1,
        words(scenario.summary),
        tuple(_special_rules(war)),
        tuple(_victory(war)),
        tuple(_provenance(war)),
        optional_rules(scenario, war.charts),
        credits=t("Designed by Mark Herman. Second edition, published by GMT Games."),
    )


def _special_rules(war: War) -> Iterator[Words]:
    scenario = war.scenario
    yield t(
        "Strategic Will starts at {union} for the Union and {confederate} for the Confederacy.",
        union=f"{scenario.union.will} ({'+' if scenario.union.rising else '−'})",
        confederate=f"{scenario.confederate.will} ({'+' if scenario.confederate.rising else '−'})",
    )
    yield t(
        "The blockade stands at {blockade}, and the amphibious modifier at {n}.",
        blockade=scenario.blockade,
        n=scenario.amphibious,
    )
    yield cited(t("The first turn brings no new SP and no strategic movement."), "10.1")
    if scenario.emancipation:
        yield cited(t("Emancipation has been proclaimed: each fall brings war guilt."), "12.9")
    if scenario.mississippi:
        yield cited(t("The Union has had its bonus for the Mississippi."), "12.8")
    if cards := scenario.removed_cards:
        yield t("Cards out of the game: {cards}.", cards=tuple(map(str, cards)))
    if scenario.removed_generals:
        yield t("Generals out of the game: {names}.", names=scenario.removed_generals)


def _victory(war: War) -> Iterator[Words]:
    ending, states = war.ending, war.charts.states
    if ending.test == "border":
        union = t(
            "The Union wins with {states}, or if Confederate Will is under {n}.",
            states=tuple(words(states[state].name) for state in ending.union_states),
            n=ending.confederate_will_below,
        )
        other = t(
            "The Confederacy wins with {states}, or if Union Will is under {n}. Else it is a draw.",
            states=tuple(words(states[state].name) for state in ending.confederate_states),
            n=ending.union_will_below,
        )
    elif ending.test == "will":
        union = t("The Union wins with a lead of {n} or more in Will.", n=ending.union_lead)
        other = t("The Confederacy wins if it leads in Will. Else it is a draw.")
        if ending.confederate_up_to != -1:
            other = t(
                "The Confederacy wins if that lead is {n} or less. Else it is a draw.",
                n=ending.confederate_up_to,
            )
    else:
        union = t(
            "The Union needs {n} Southern or border states. Each {lead} points of lead in Will"
            " count as one more, and each Northern state with 3 Confederate PCs as one less.",
            n=ending.states,
            lead=ending.lead_per_state,
        )
        other = t("Otherwise the Confederacy wins.")
    yield cited(union, ending.rule)
    yield cited(other, ending.rule)
    text = t(
        "The Union wins at once if the Confederacy has no Will left, or neither a resource nor an"
        " open port."
    )
    yield cited(text, "17.2")
    yield cited(t("The Confederacy wins if a turn ends with its Will double the Union’s."), "17.21")
    if war.last_turn >= war.charts.election:
        text = t(
            "It also wins if {date} ends with Union Will under 50.",
            date=war.date(war.charts.election),
        )
        yield cited(text, "17.21")


def _provenance(war: War) -> Iterator[Provenance]:
    for source in dict.fromkeys((war.charts.source, war.charts.combat.source)):
        yield source.provenance(t("Tables"))
    yield war.board.provenance._replace(subject=t("Map"))
    yield war.card_file.source.provenance(tc("beside the map", "Cards"))
    yield war.counters.source.provenance(t("Generals’ ratings"))
    yield war.scenario.source.provenance(t("Set-up"))
