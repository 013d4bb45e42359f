"""A scenario's card, written from its data so that the two cannot disagree."""

from collections.abc import Iterator

from cvgame.content.schema import words
from cvgame.engine.dates import span_of_days
from cvgame.engine.rules import About, OptionalRule
from cvgame.engine.scene import Provenance
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, UNION
from cvgame.engine.verdict import bands, victory_name
from cvgame.engine.words import Words, cited, t
from cvgame.games.valley import TITLE
from cvgame.games.valley.campaign import Campaign
from cvgame.games.valley.scenario import Scenario, Victory

GAME = "valley"


def optional_rules(scenario: Scenario) -> tuple[OptionalRule, ...]:
    rules = [
        OptionalRule(
            "solitaire",
            t("Solitaire die"),
            "14.1",
            t("A die chooses the defender’s combat option."),
        ),
        OptionalRule(
            "surprise",
            t("Surprise"),
            "14.2",
            t("A march of more than 8 MP into the enemy’s hex may bring on a battle at once."),
        ),
    ]
    if extension := scenario.extension:
        detail = t("Play on to turn {n}, with other victory levels.", n=extension.turns)
        rules.append(OptionalRule("extension", t("Extended game"), extension.victory.rule, detail))
    return tuple(rules)


def about(scenario_id: str, campaign: Campaign) -> About:
    scenario = campaign.scenario
    return About(
        scenario_id,
        GAME,
        TITLE,
        words(scenario.title),
        scenario.rule,
        span_of_days(campaign.day(1), campaign.last_day(campaign.turns)),
        campaign.turns,
        words(scenario.summary),
        tuple(_special_rules(campaign)),
        tuple(_victory(campaign)),
        tuple(_provenance(campaign)),
        optional_rules(scenario),
        t(
            "Designed by Robert Markham and Mark Seaman, and published in Strategy & Tactics 123. "
            "Errata, in number 126, by John Kula and Andrew Webber. French translation by Edualk."
        ),
    )


def _special_rules(campaign: Campaign) -> Iterator[Words]:
    scenario, side = campaign.scenario, SIDE_NAMES[campaign.year.initiative]
    yield cited(t("The {side} holds the initiative.", side=side), "5.0")
    if lincoln := scenario.lincoln:
        yield cited(t("The Lincoln marker starts in box {n}.", n=lincoln.box), "13.0")
        if "raid" in lincoln.spent:
            yield t("Confederates in the far north no longer move the Lincoln marker.")
        if "retirement" in lincoln.spent:
            yield t("A Confederate retirement no longer moves the Lincoln marker.")
        if "depot" in lincoln.spent:
            yield t("A captured Union depot no longer moves the Lincoln marker.")
        if reserve := lincoln.reserve:
            text = t(
                "From turn {turn}, box 2 may bring {n} SP to {one} or {other}.",
                turn=reserve.from_turn,
                n=reserve.strength,
                one=reserve.on_one,
                other=reserve.otherwise,
            )
            yield cited(text, "13.0")
    if first := scenario.replacements_from:
        text = t(
            "From turn {n}, each side has 1 replacement point on odd turns, 2 on even.", n=first
        )
        yield cited(text, "4.1")
    if scenario.devastation:
        yield cited(t("Each side may devastate one town in a turn."), "12.0")
    for delay in scenario.delays:
        if delay.absent:
            text = t(
                "{name}’s troops wait for him until turn {n}.", name=delay.commander, n=delay.turn
            )
        else:
            text = t("{name} cannot move before turn {n}.", name=delay.commander, n=delay.turn)
        yield cited(text, delay.rule)
    for caution in scenario.cautions:
        text = t(
            "{name}’s command rating is {rating} to the end of turn {n}.",
            name=caution.commander,
            rating=caution.command,
            n=caution.through_turn,
        )
        yield cited(text, caution.rule)
    for change in scenario.successions:
        old, new = change.commander, change.successor
        if change.turn is None:
            yield cited(
                t("{new} replaces {old} after a major defeat.", new=new, old=old), change.rule
            )
        elif change.turn <= campaign.turns:
            text = t("{new} replaces {old} on turn {n}.", new=new, old=old, n=change.turn)
            yield cited(text, change.rule)
    for out in scenario.withdrawals:
        text = t(
            "{name} withdraws by {place} from turn {n}.",
            name=out.commander,
            place=out.by,
            n=out.turn,
        )
        if out.infantry_detachments:
            text = t("{text} So do his side’s infantry detachments.", text=text)
        yield cited(text, "8.8")


def _victory(campaign: Campaign) -> Iterator[Words]:
    scenario, victory = campaign.scenario, campaign.victory
    if victory.devastate:
        text = t(
            "The Union wins by devastating {town}; otherwise it loses.", town=victory.devastate
        )
        yield cited(text, victory.rule)
        return
    if scenario.lincoln:
        yield cited(t("The Lincoln marker’s box scores at the end of each turn."), "13.0")
    if scenario.devastation:
        yield cited(t("A devastated town scores the figure shown on the map."), "12.0")
    if victory.major_victory:
        yield t("Each major victory scores {n} VP.", n=victory.major_victory)
    if saved := scenario.evacuation:
        text = t(
            "The depot at {town} scores {n} VP on reaching one of: {places}.",
            town=saved.depot,
            n=saved.points,
            places=saved.to,
        )
        yield cited(text, saved.rule)
    yield cited(t("The result follows {margin}:", margin=margin_name(victory)), victory.rule)
    for band, level in zip(
        bands(each.up_to for each in victory.levels), victory.levels, strict=True
    ):
        yield t("{band}: {level}", band=band, level=victory_name(level.winner, level.degree))


def margin_name(victory: Victory) -> Words:
    return {
        UNION: t("Union less Confederate points"),
        CONFEDERATE: t("Confederate less Union points"),
    }[victory.margin_of]


def _provenance(campaign: Campaign) -> Iterator[Provenance]:
    charts = campaign.charts
    tables = (charts.terrain, charts.command, charts.options, charts.commitment, charts.combat)
    sources = [table.source for table in (*tables, charts.excess, charts.lincoln)]
    for source in dict.fromkeys(sources):
        yield source.provenance(t("Tables"))
    yield campaign.board.provenance._replace(subject=t("Map"))
    yield campaign.counters.source.provenance(t("Commanders’ ratings"))
    yield campaign.scenario.source.provenance(t("Set-up and arrivals"))
    if campaign.scenario.devastation:
        yield charts.towns.source.provenance(t("Town values"))
