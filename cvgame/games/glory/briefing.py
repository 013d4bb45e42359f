"""A scenario's card, written from its data so that the two cannot disagree."""

from collections.abc import Iterator

from cvgame.content.schema import words
from cvgame.engine.dates import span_of_days
from cvgame.engine.rules import About, OptionalRule
from cvgame.engine.sides import SIDE_NAMES
from cvgame.engine.words import Words, cited, t
from cvgame.games.glory import TITLE
from cvgame.games.glory.battle import COORDINATION, ENDING, Battle
from cvgame.games.glory.scenario import Feature, Scenario

GAME = "glory"
CREDITS = t("Glory II: Across the Rappahannock is published by GMT Games.")

_FEATURES: dict[Feature, tuple[Words, str]] = {
    "grand-divisions": (t("The Union uses six corps markers, of two Grand Divisions."), "B4"),
    "corps-markers": (t("Each Confederate corps acts as one, or by divisions."), "B6"),
    "indecision": (t("A Union corps must roll to act when its marker is drawn."), "B9"),
    "strategic": (t("Troops on roads may use strategic movement."), "B10"),
    "weather": (t("The weather changes the ground from turn to turn."), "B11"),
    "engineers": (t("The Union may lay and take up pontoons, and improve fords."), "B12"),
    "demolition": (t("Bridges may be blown, and the Confederates may destroy pontoons."), "B14"),
    "digging": (t("Infantry digs an improved position in two activations."), "B15"),
    "roof": (t("Confederate guns may stun Hooker."), "B16"),
    "off-map": (t("Commands may march round the map to a secret entry hex."), "B17"),
    "balloon": (t("The Union’s balloon may spot those marches."), "B19"),
}


def optional_rules(scenario: Scenario) -> tuple[OptionalRule, ...]:
    rules = [OptionalRule(o.id, words(o.label), o.rule, words(o.detail)) for o in scenario.options]
    detail = t("The commands under one marker may roll to act as one.")
    rules.append(OptionalRule(COORDINATION, t("Coordination"), "3.7", detail))
    if scenario.endings:
        detail = t("The points are counted on its evening, unless both sides agree on another.")
        rules.append(
            OptionalRule(ENDING, t("Last day"), scenario.rule, detail, (*scenario.endings,))
        )
    return tuple(rules)


def about(scenario_id: str, battle: Battle) -> About:
    scenario = battle.scenario
    return About(
        scenario_id,
        GAME,
        TITLE,
        words(scenario.title),
        scenario.rule,
        span_of_days(battle.day(1), battle.day(battle.turns)),
        battle.turns,
        words(scenario.summary),
        tuple(_special_rules(battle)),
        tuple(_victory(battle)),
        (
            battle.charts.source.provenance(t("Base rules and tables")),
            battle.counters.source.provenance(t("Counters")),
            battle.board.provenance._replace(subject=t("Map")),
            scenario.source.provenance(t("Set-up, special rules and victory")),
        ),
        optional_rules(scenario),
        CREDITS,
    )


def _special_rules(battle: Battle) -> Iterator[Words]:
    scenario = battle.scenario
    if scenario.phases:
        order = tuple(SIDE_NAMES[side] for side in scenario.phases)
        yield cited(
            t("No markers are drawn. The phases of a turn are: {order}.", order=order), "3.5"
        )
    for side, bonus in scenario.initiative_bonus.items():
        yield cited(
            t("The {side} adds {n} to its initiative.", side=SIDE_NAMES[side], n=bonus), "3.1"
        )
    if not battle.uses("recovery"):
        yield cited(t("Withdrawn units never return."), "11.4")
    yield from (cited(*text) for feature, text in _FEATURES.items() if battle.uses(feature))
    yield from map(words, scenario.notes)


def _victory(battle: Battle) -> Iterator[Words]:
    victory = battle.scenario.victory
    for goal in battle.chosen((*victory.sudden, *victory.goals)):
        yield t("{level}: {text}", level=words(goal.level), text=words(goal.text))
    for each in victory.objectives:
        name, n = words(each.name), each.points
        if each.whole or len(battle.area(each.area)) == 1:
            yield t("{name}: {n} VP", name=name, n=n)
        else:
            yield t("{name}: {n} VP a hex", name=name, n=n)
    for way in victory.exits:
        rate = f"{way.points}/{way.per}" if way.per > 1 else str(way.points)
        yield t(
            "{side}: {rate} VP for each strength point that leaves by {places}; half if disordered",
            side=SIDE_NAMES[way.side],
            rate=rate,
            places=way.at,
        )
    if victory.losses:
        yield {
            "withdrawn": t("1 VP for each enemy strength point withdrawn"),
            "eliminated": t("1 VP for each enemy strength point eliminated"),
            "break ties": t("A tie goes to the side with fewer strength points eliminated."),
        }[victory.losses]
    for side, points in victory.scored.items():
        yield t("{side}: {n} VP at the start", side=SIDE_NAMES[side], n=points)
    for level in victory.levels:
        yield t("{n} VP or more: {level}", n=level.least, level=words(level.level))
    if victory.goals or victory.levels:
        yield t("Anything less is a Confederate victory.")
    else:
        yield t("The side with more points wins.")
