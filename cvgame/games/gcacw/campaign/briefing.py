"""A scenario's card, written from its data so that the two cannot disagree."""

from collections.abc import Iterator, Sequence

from cvgame.content.schema import words
from cvgame.engine.dates import span_of_days
from cvgame.engine.rules import About, OptionalRule
from cvgame.engine.sides import SIDE_NAMES, UNION, Side
from cvgame.engine.verdict import bands
from cvgame.engine.words import Words, cited, signed, t, tn
from cvgame.games.gcacw import TITLE
from cvgame.games.gcacw.campaign.campaign import Campaign, Piece
from cvgame.games.gcacw.campaign.forage import DISPERSAL
from cvgame.games.gcacw.campaign.harpers_ferry import CHOSEN, POSTURE, POSTURE_RULE, UNSEEN
from cvgame.games.gcacw.campaign.morale import army_title
from cvgame.games.gcacw.campaign.scenario import Arrival, Happening, Scenario
from cvgame.games.gcacw.campaign.three_months import COMPENSATION
from cvgame.games.gcacw.campaign.victory import result
from cvgame.games.gcacw.campaign.vocabulary import MAP
from cvgame.games.gcacw.campaign.wording import (
    ADJECTIVES,
    either,
    limit_in_words,
    line_in_words,
    test_in_words,
    turns_in_words,
    where_in_words,
    who_in_words,
)
from cvgame.games.gcacw.chart_cards import provenance
from cvgame.games.gcacw.position import Unit
from cvgame.games.gcacw.referee import names

GAME = "gcacw"
CREDITS = t(
    "Series designed by Joseph M. Balkoski; All Green Alike by Chris Withers and Mike Belles."
    " Published by Multi-Man Publishing. French playbook by Franck Aguggiaro."
)
_ADVANCED: dict[str, Words] = {
    "events": t("random events"),
    "detachments": t("detachments"),
    "counties": t("county control"),
    "supply": t("supply and forage"),
    "night_marches": t("night marches"),
    "harpers_ferry": t("the surrender of Harpers Ferry"),
    "cycle_end": t("the random end of the action cycle"),
    "leader_deaths": t("the death of Confederate leaders"),
    "union_panic": t("Union panic"),
}


def optional_rules(scenario: Scenario) -> tuple[OptionalRule, ...]:
    rules = [OptionalRule(v.id, words(v.label), v.rule, words(v.detail)) for v in scenario.variants]
    if scenario.discharges:
        detail = t("Union losses are set against the three-month men who have yet to go home.")
        rules.append(OptionalRule(COMPENSATION, t("Compensation"), "AGA adv 5.0", detail))
    if scenario.posture_eases:
        detail = t("A die decides, or the players agree; or the Union chooses or rolls in secret.")
        values = ("rolled", *CHOSEN, *UNSEEN)
        rules.append(OptionalRule(POSTURE, t("Patterson’s posture"), POSTURE_RULE, detail, values))
    if scenario.module == "sjw" and "supply" in scenario.advanced:
        detail = t("Infantry forages worse for each neighbour that has foraged before it.")
        rules.append(OptionalRule(DISPERSAL, t("Dispersal"), "SJW adv 9.4", detail))
    return tuple(rules)


def about(scenario_id: str, campaign: Campaign) -> About:
    scenario = campaign.scenario
    sources = (
        scenario.source.provenance(t("Set-up and special rules")),
        campaign.board.provenance._replace(subject=t("Map")),
        *[campaign.tables.source.provenance(t("Advanced tables"))] * bool(scenario.advanced),
        *provenance(campaign),
    )
    return About(
        scenario_id,
        GAME,
        "All Green Alike" if scenario.module == "aga" else TITLE,
        words(scenario.title),
        scenario.rule,
        span_of_days(scenario.start, scenario.day(scenario.turns)),
        scenario.turns,
        words(scenario.summary),
        tuple(_special_rules(campaign)),
        tuple(_victory(campaign)),
        sources,
        optional_rules(scenario),
        CREDITS,
    )


def arrival_in_words(campaign: Campaign, arrival: Arrival, pieces: Sequence[Piece]) -> Words:
    who, where = names(pieces), where_in_words(campaign, arrival.where)
    text = {
        "placing": t("{who}, at {place}", who=who, place=where),
        "washington": t("{who}, at {place}", who=who, place=where),
        "marching": t(
            "{who}, marching on by {place} for {n} MP", who=who, place=where, n=arrival.cost
        ),
        "richmond": t("{who}, by rail from Richmond", who=who),
        "hiding": t(
            "{who} hide in {place}, with up to {n} dummies", who=who, place=where, n=arrival.dummies
        ),
    }[arrival.by]
    tired = [piece.fatigue for piece in pieces if isinstance(piece, Unit)]
    if arrival.by == "marching" and tired:
        text = t("{text}, which brings them to fatigue {n}", text=text, n=max(tired) + 1)
    if arrival.rolled:
        text = t("{text}, in order, as a die allows", text=text)
    if arrival.after:
        text = t(
            "{text}, once there is a {test}", text=text, test=test_in_words(campaign, arrival.after)
        )
    if arrival.otherwise:
        other = where_in_words(campaign, arrival.otherwise)
        text = t("{text}; if the enemy is there, at {place}", text=text, place=other)
    for detour in arrival.detours:
        other = where_in_words(campaign, detour.where)
        later = tn("{n} turn later", "{n} turns later", detour.turns)
        text = t("{text}; or, {later}, at {place}", text=text, later=later, place=other)
    return text


def _happening(campaign: Campaign, each: Happening) -> Words:
    side = SIDE_NAMES[each.side or UNION]
    what = {
        "first_initiative": t("the {side} has the first initiative", side=side),
        "alone": t("only the {side} acts, and no initiative is rolled", side=side),
        "rain": t("it rains"),
        "paralysis": t("{side} command is paralysed", side=ADJECTIVES[each.side or UNION]),
        "night_march": t("the {side} opens with a night march", side=side),
        "panic": t("the army of the {side} has panicked", side=side),
        "dusk": t("after two initiatives for the {side}, a tie brings the night", side=side),
        "richardson": t("Richardson replaces Miles on a die of 1 to 5"),
        "desertion": t("{who} loses a quarter, unless two dice make 5", who=each.names),
    }[each.what]
    return t("{when}: {what}.", when=turns_in_words(each.turns), what=what)


def _special_rules(campaign: Campaign) -> Iterator[Words]:
    scenario = campaign.scenario
    if MAP in campaign.regions.areas:
        yield t("Playing area: {place}.", place=where_in_words(campaign, (MAP,)))
    if scenario.advanced:
        yield t("Advanced rules: {rules}.", rules=tuple(_ADVANCED[a] for a in scenario.advanced))
    yield from (cited(_happening(campaign, each), each.rule) for each in scenario.happenings)
    yield from (cited(limit_in_words(campaign, each), each.rule) for each in scenario.limits)
    for arrival in scenario.arrivals:
        pieces = [
            campaign.printed[key] for key, way in campaign.arrival_of.items() if way is arrival
        ]
        text = arrival_in_words(campaign, arrival, pieces)
        timed = arrival.by != "hiding" and not arrival.after
        text = (
            t("Turn {n}: {text}.", n=arrival.turn, text=text) if timed else t("{text}.", text=text)
        )
        yield cited(text, arrival.rule)
    for rail in scenario.rail:
        when, who = turns_in_words(rail.turns), who_in_words(campaign, rail)
        yield cited(t("{when}, {who} may go by rail.", when=when, who=who), rail.rule)
    if only := scenario.attaching:
        when, who = turns_in_words(only.turns), who_in_words(campaign, only)
        yield cited(t("{when}, {who} may attach.", when=when, who=who), only.rule)
    for way in scenario.exits:
        who, place = who_in_words(campaign, way), where_in_words(campaign, (way.hex,))
        text = t("{who} may leave the map by {place}, for 1 MP", who=who, place=place)
        if way.unless:
            tests = either(test_in_words(campaign, each) for each in way.unless)
            text = t("{text}, unless there is a {test}", text=text, test=tests)
        yield cited(t("{text}.", text=text), way.rule)
    if scenario.posture_eases:
        text = t(
            "Two days after a turn ends with {test}, a cautious Patterson is half released; two"
            " days later he is free.",
            test=test_in_words(campaign, scenario.posture_eases),
        )
        yield cited(text, POSTURE_RULE)
    for army in scenario.armies:
        if army.panics_at:
            text = t(
                "The {army} may panic from morale {n}.", army=army_title(army), n=army.panics_at
            )
            yield cited(text, "AGA adv 10.3")
    if scenario.supply_turns:
        yield t("Supply is traced on turns: {turns}.", turns=tuple(map(str, scenario.supply_turns)))
    if scenario.discharges:
        yield cited(t("The Union’s three-month men go home on their dates."), "AGA adv 5.0")
    if scenario.most_rain is not None:
        yield cited(t("It rains on {n} turns at most.", n=scenario.most_rain), "SJW adv 2.1")


def levels_in_words(side: Side, floors: Sequence[int]) -> Iterator[tuple[Words, Words]]:
    for level, band in enumerate(bands((*(floor - 1 for floor in floors), None))):
        yield band, result(side, level)[1]


def _victory(campaign: Campaign) -> Iterator[Words]:
    scenario = campaign.scenario
    victory = scenario.victory
    if objective := victory.objective:
        among = where_in_words(campaign, objective.among)
        text = t(
            "The objective is declared at the end of turn {n}: {among}.",
            n=objective.turn,
            among=among,
        )
        secret = t(
            "The objective is chosen in secret, and shown after turn 1: {among}.", among=among
        )
        yield cited(text if objective.turn else secret, objective.rule)
    if scenario.control and scenario.control.but:
        but = where_in_words(campaign, scenario.control.but)
        side = SIDE_NAMES[scenario.control.side]
        yield t("The {side} first controls every objective but {place}.", side=side, place=but)
    elif scenario.control:
        yield t(
            "The {side} first controls every objective.", side=SIDE_NAMES[scenario.control.side]
        )
    yield t("The {side} scores:", side=SIDE_NAMES[victory.side])
    groups = [*dict.fromkeys(line.of for line in victory.lines if line.of)]
    for line in victory.lines:
        text = t("{n}: {line}", n=signed(line.points), line=line_in_words(campaign, line))
        if line.of:
            group = groups.index(line.of) + 1
            text = t("{text} (only the best line of group {n} scores)", text=text, n=group)
        if line.objectives:
            place = where_in_words(campaign, line.objectives)
            text = t("{text} (objective: {place})", text=text, place=place)
        yield text
    for levels in victory.levels:
        if levels.objectives:
            yield t(
                "If the objective is {place}:", place=where_in_words(campaign, levels.objectives)
            )
        for band, level in levels_in_words(victory.side, levels.floors):
            yield t("{band}: {level}", band=band, level=level)
