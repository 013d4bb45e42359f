"""The running score and the verdict; 13.0, the control of objectives; and what is tallied."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Place
from cvgame.engine.sides import SIDE_NAMES, UNION, Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.verdict import Award, Verdict, victory_name
from cvgame.engine.words import Words, t
from cvgame.games.gcacw.campaign.campaign import (
    Campaign,
    added,
    campaign_of,
    is_hidden,
    note,
    record,
    scenario_of,
)
from cvgame.games.gcacw.campaign.counts import all_hold, control_of, holds, measure
from cvgame.games.gcacw.campaign.record import DUMMY
from cvgame.games.gcacw.campaign.scenario import Levels, Line
from cvgame.games.gcacw.campaign.wording import line_in_words
from cvgame.games.gcacw.components import Result
from cvgame.games.gcacw.position import CV, Unit
from cvgame.games.gcacw.referee import Gcacw

DEGREES = ("decisive", "substantial", "marginal", "marginal", "substantial", "decisive")
SMALL_ROUT = 11 * CV


class Worth(NamedTuple):
    line: Line
    points: int


def _for_objective(campaign: Campaign, part: Line | Levels, objective: str) -> bool:
    return not part.objectives or objective in campaign.regions.hexes(part.objectives)


def _scores(game: Gcacw, line: Line) -> int:
    applies = (
        line.posture in (None, record(game).posture)
        and all_hold(game, line.when)
        and (not line.any_of or any(holds(game, count) for count in line.any_of))
        and not any(holds(game, count) for count in line.unless)
    )
    return line.points * (measure(game, line.each) if line.each else 1) if applies else 0


def worths(game: Gcacw) -> list[Worth]:
    """Each line that can score, with what it would if the game ended now."""
    campaign, kept = campaign_of(game), record(game)
    rows = [
        Worth(line, kept.tallies.get(str(index), 0) if line.every_turn else _scores(game, line))
        for index, line in enumerate(campaign.scenario.victory.lines)
        if _for_objective(campaign, line, kept.objective)
    ]
    best: dict[str, Worth] = {}
    for row in rows:
        if row.line.of not in best or row.points > best[row.line.of].points:
            best[row.line.of] = row
    return [
        row if not row.line.of or best[row.line.of] is row else Worth(row.line, 0) for row in rows
    ]


def total(game: Gcacw) -> int:
    return sum(row.points for row in worths(game))


def floors(game: Gcacw) -> tuple[int, ...]:
    campaign, objective = campaign_of(game), record(game).objective
    levels = campaign.scenario.victory.levels
    return next(
        (each for each in levels if _for_objective(campaign, each, objective)), levels[0]
    ).floors


def result(side: Side, level: int) -> tuple[Side, Words]:
    """The winner at one of the six levels, counted from the scoring side's worst."""
    winner = side if level >= len(DEGREES) // 2 else enemy_of(side)
    return winner, victory_name(winner, DEGREES[level])


def standing(game: Gcacw) -> tuple[Side, Words]:
    return result(scenario_of(game).victory.side, bisect_right(floors(game), total(game)))


def score(game: Gcacw) -> int:
    """The points by which the Union is past, or short of, its least victory: 1 is a bare win."""
    margin = total(game) - floors(game)[len(DEGREES) // 2 - 1]
    margin += margin >= 0
    return margin if scenario_of(game).victory.side == UNION else -margin


def awards(game: Gcacw) -> tuple[Award, ...]:
    campaign = campaign_of(game)
    side = campaign.scenario.victory.side
    scored = (row for row in worths(game) if row.points)
    return tuple(Award(side, row.points, line_in_words(campaign, row.line)) for row in scored)


def verdict(game: Gcacw) -> Verdict:
    scenario, (winner, level) = scenario_of(game), standing(game)
    reason = t(
        "The {side} ends with {n} VP.", side=SIDE_NAMES[scenario.victory.side], n=total(game)
    )
    return Verdict(winner, level, score(game), reason, scenario.rule, awards(game))


def take_control(game: Gcacw, units: Sequence[Unit], place: str) -> None:
    able = [u for u in units if u.kind == "infantry" and not u.demoralized and DUMMY not in u.tags]
    if not able or place not in campaign_of(game).objectives:
        return
    side, kept = able[0].side, record(game)
    if all(map(is_hidden, able)):
        note(game, quiet_control=tuple(dict.fromkeys((*kept.quiet_control, place))))
        return
    note(game, quiet_control=tuple(each for each in kept.quiet_control if each != place))
    changes = control_of(game, place) != side
    note(game, control=kept.control | {place: side})
    objective = scenario_of(game).victory.objective
    if changes and not (objective and objective.turn == 0 and game.position.turn == 1):
        text = t("The {side} takes {place}.", side=SIDE_NAMES[side], place=game.label(place))
        game.log("control", "13.0", text, side, places=(place,))


def count_rout(game: Gcacw) -> None:
    """Before losses: routed infantry is worth a point, or two if it is strong."""
    combat = game.combat
    value = game.value(*(unit for unit in game.find(combat.defenders) if unit.kind == "infantry"))
    if value and Result.of(combat.defender_result).then.startswith("R"):
        routs = added(record(game).routs, enemy_of(combat.side), 1 if value <= SMALL_ROUT else 2)
        note(game, routs=routs)


@stored("gcacw.tally")
class Tally(Step[Gcacw]):
    """The end of a turn: rallied units take their hexes, and the lines of every turn score."""

    def run(self, game: Gcacw) -> Steps:
        for unit in game.position.units.values():
            take_control(game, [unit], unit.place)
        for index, line in enumerate(scenario_of(game).victory.lines):
            if line.every_turn and (points := _scores(game, line)):
                note(game, tallies=added(record(game).tallies, str(index), points))
        return ()


@stored("gcacw.declare-objective")
class DeclareObjective(Step[Gcacw]):
    def ask(self, game: Gcacw) -> Decision:
        campaign = campaign_of(game)
        victory = campaign.scenario.victory
        assert victory.objective is not None
        places = tuple(campaign.hex(name) for name in victory.objective.among)
        secret, rule = victory.objective.turn == 0, victory.objective.rule
        prompt = t("Choose your secret objective.") if secret else t("Declare your objective.")
        offer = Place("objective", t("Objective"), places, rule=rule)
        return Decision(victory.side, prompt, rule, (offer,), secret=secret, focus=places)

    def answer(self, game: Gcacw, offer: str, answer: str) -> Steps:
        note(game, objective=answer)
        objective = scenario_of(game).victory.objective
        return (AnnounceObjective(),) if objective and objective.turn else ()


@stored("gcacw.announce-objective")
class AnnounceObjective(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        victory, place = scenario_of(game).victory, record(game).objective
        text = t("The objective is {place}.", place=game.label(place))
        rule = victory.objective.rule if victory.objective else ""
        game.log("objective", rule, text, victory.side, places=(place,))
        return ()
