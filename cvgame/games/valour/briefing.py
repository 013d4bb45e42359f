"""A scenario's card, written from its data so that the two cannot disagree."""

from collections.abc import Iterator, Mapping

from cvgame.content.schema import words
from cvgame.engine.rules import About, OptionalRule
from cvgame.engine.scene import Provenance
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.words import Words, cited, t
from cvgame.games.valour import TITLE
from cvgame.games.valour.battle import Battle
from cvgame.games.valour.components import GAME

OWN_ARMY = "scenario"
_MINUTES = ("30", "45", "60", "90", "120", "180", "240")
_HOURS = tuple(f"{hour % 24:02}:{minute}" for hour in range(6, 30) for minute in ("00", "30"))


def army_option(side: Side) -> str:
    return f"{side}-army"


def optional_rules(armies: Mapping[Side, Mapping[str, Words]]) -> tuple[OptionalRule, ...]:
    """`armies` holds the name of each saved army that a side could field."""
    return (
        OptionalRule(
            "fate",
            t("Fate cards"),
            "4.0",
            t("A first game is simpler without them."),
            ("on", "off"),
        ),
        OptionalRule(
            "minutes",
            t("Limit of real time"),
            "2.3",
            t("When it runs out, the round being played is the last."),
            ("none", *_MINUTES),
            (t("None"), *(t("{n} minutes", n=limit) for limit in _MINUTES)),
        ),
        OptionalRule(
            "until",
            t("Play until"),
            "2.3",
            t("At this time of day, the round being played is the last."),
            ("none", *_HOURS),
            (t("Any time"),),
        ),
        *(
            OptionalRule(
                army_option(side),
                t("Army of the {side}", side=SIDE_NAMES[side]),
                "1.4",
                t("One saved from the army builder, within the scenario’s points."),
                (OWN_ARMY, *armies[side]),
                (t("The scenario’s"), *armies[side].values()),
            )
            for side in SIDES
        ),
    )


def about(scenario_id: str, battle: Battle, options: tuple[OptionalRule, ...]) -> About:
    scenario = battle.scenario
    return About(
        scenario_id,
        GAME,
        TITLE,
        words(scenario.title),
        "2.1",
        words(scenario.date),
        scenario.rounds,
        words(scenario.summary),
        tuple(_special_rules(battle)),
        tuple(_victory(battle)),
        tuple(dict.fromkeys(_provenance(battle))),
        options,
        t("Rules version 2.9, from Perry Miniatures, read in an unsigned French translation."),
    )


def _special_rules(battle: Battle) -> Iterator[Words]:
    scenario = battle.scenario
    yield t("The table is {width}″ by {depth}″.", width=scenario.table[0], depth=scenario.table[1])
    if scenario.first == "die":
        yield t("A die decides who moves first; the other side deploys first.")
    else:
        yield t("The {side} deploys last and moves first.", side=SIDE_NAMES[scenario.first])
    for side in SIDES:
        force, profiles = scenario.force(side), battle.sheets[side].units
        (west, east), (south, north) = (
            (f"{n:g}" for n in sorted(pair)) for pair in zip(*force.zone, strict=True)
        )
        yield t(
            "{side}: {n} points, deployed {west}–{east}″ east and {south}–{north}″ north.",
            side=SIDE_NAMES[side],
            n=sum(profiles[key].points or 0 for each in force.brigades for key in each.units),
            west=west,
            east=east,
            south=south,
            north=north,
        )
    yield t("An army of your own may cost {n} points.", n=scenario.points)


def _victory(battle: Battle) -> Iterator[Words]:
    yield cited(
        t("Each objective held at the end scores 1, as does each defeat inflicted."), "10.0"
    )
    yield cited(t("A brigade suffers a defeat when it wavers, and when it is broken."), "9.6")
    if names := tuple(words(each.name) for each in battle.scenario.objectives):
        yield t("The objectives: {names}.", names=names)
        text = t("More units within 6″ take an objective; defendable terrain must be occupied.")
        yield cited(text, "2.1.1")


def _provenance(battle: Battle) -> Iterator[Provenance]:
    yield battle.charts.moves.source.provenance(t("Moves"))
    yield battle.charts.bases.source.provenance(t("Bases"))
    for sheet in battle.sheets.values():
        yield sheet.source.provenance(t("Army sheets"))
        if sheet.fate_source:
            yield sheet.fate_source.provenance(t("Fate cards"))
    yield battle.scenario.source.provenance(t("Table and armies"))
