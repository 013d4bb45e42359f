from dataclasses import replace
from itertools import islice

import pytest

from cvgame import players
from cvgame.engine.door import resume
from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES, enemy_of
from cvgame.engine.view import View
from cvgame.games.gcacw.opponent.fights import prospect
from cvgame.games.gcacw.opponent.goals import goals
from cvgame.games.gcacw.opponent.judgement import Judgement
from cvgame.games.gcacw.opponent.lines import river_goals
from cvgame.games.gcacw.opponent.situation import Situation
from cvgame.games.registry import GAMES
from cvgame.players.autoplay import autoplay
from cvgame.storage.library import Library
from tests.games.gcacw.kit import CS, US, scenario

LIBRARY = Library(GAMES)


def seated(rules, seed, **seats):
    return {side: players.make(who, side, seed, rules) for side, who in seats.items()}


def played(scenario, seed, actions=None, **seats):
    rules = LIBRARY.rules(f"gcacw/{scenario}")
    match = Match.start(rules, seed)
    for _ in islice(autoplay(match, seated(rules, seed, **seats)), actions):
        assert rules.faults(match.state.position) == []
    return match


def opening(scenario):
    rules = LIBRARY.rules(f"gcacw/{scenario}")
    return rules.referee(rules.begin()[0])


@pytest.mark.parametrize("side", SIDES)
def test_the_computer_beats_an_idle_enemy_with_either_side(side):
    match = played("sjw-1", 0, **{side: "computer", enemy_of(side): "idle"})
    assert match.verdict.winner == side


@pytest.mark.parametrize("side", SIDES)
def test_each_side_reads_culpeper_from_the_victory_lines(side):
    found = goals(opening("sjw-1"), side)
    assert [(goal.place, goal.points) for goal in found if len(goal.hexes) == 1] == [("S1418", 16)]


def test_the_raid_burns_a_station():
    match = played("sjw-3", 0, union="idle", confederate="computer")
    assert {"S3307", "S3108"} & match.state.position.stations.keys()


@pytest.mark.parametrize("who", ["computer", "novice"])
def test_johnstons_army_leaves_the_valley(who):
    match = played("aga-2", 0, union="idle", confederate=who)
    assert len(match.state.position.campaign.exited) >= 3


def test_its_odds_are_those_of_the_results_table():
    # 7.5: a defender retreats from +2 and is routed from +4: 10 and 3 throws of 36.
    odds = prospect(opening("sjw-1").country, 0, 0, 10, 10)
    assert (odds.retreat, odds.rout) == (10 / 36, 3 / 36)


def test_one_seed_plays_one_game():
    games = [played("aga-1", 5, 150, union="novice", confederate="computer") for _ in range(2)]
    assert games[0].digest == games[1].digest


@pytest.mark.parametrize("who", ["computer", "novice"])
def test_neither_hidden_forces_nor_the_coming_dice_change_its_choice(who):
    rules = LIBRARY.rules("gcacw/sjw-7")
    match = Match.start(rules, 0)
    for _ in autoplay(match, seated(rules, 0, union="idle", confederate="computer")):
        if match.decision.side == "union" and match.decision.default == "pass":
            break
    position = match.state.position
    hidden = [unit for unit in position.units.values() if "hidden" in unit.tags]
    weaker = {unit.id: replace(unit, manpower=1, fatigue=3) for unit in hidden}
    other = next(p for p in ("N3720", "N4124") if p != position.campaign.objective)
    changed = replace(
        position,
        units=position.units | weaker,
        campaign=replace(position.campaign, objective=other),
    )
    choices = {
        players.make(who, "union", 7, rules).choose(
            View(rules, resume(rules, replace(match.state, position=each, dice=dice)), "union")
        )
        for dice, each in enumerate((position, changed))
    }
    assert any(unit.manpower > 1 for unit in hidden)
    assert [choice.offer for choice in choices] == ["activate"]


def situation(name, side, **position):
    return Situation(scenario(name, first=side, **position).match.view(side))


def test_the_union_holds_the_rappahannock_before_its_objectives():
    now = situation("sjw-8", US, turn=2)
    banks = [goal.place for goal in river_goals(now)]
    assert banks
    assert all(any(step.river for step in now.terrain.steps(bank).values()) for bank in banks)


def test_it_minds_its_supply_on_the_eve_of_a_supply_phase():
    # SJW adv 9.3: Culpeper County feeds the Confederates, and Fauquier does not.
    eve, earlier = (Judgement(situation("sjw-8", CS, turn=turn)) for turn in (5, 3))
    unit = eve.now.troops[0]
    assert eve.hunger(unit, "S2403") > eve.hunger(unit, "S1418") == 0
    assert earlier.hunger(unit, "S2403") == 0


def test_it_sends_no_force_against_a_position_that_outmatches_it():
    judge = Judgement(situation("aga-3", US))
    game, crews = judge.game, {}
    for key, task in judge.tasks.items():
        if len(task.goal.hexes) == 1 and game.at(task.goal.place, CS):
            crews.setdefault(task.goal.place, []).extend(game.find([key]))
    assert crews
    assert all(game.value(*crew) > game.value(*game.at(at, CS)) for at, crew in crews.items())


def test_it_knows_that_standing_beside_manassas_is_enough_for_some_lines():
    game = opening("aga-6")
    ring = frozenset(game.board.grid.neighbours("N4124"))
    assert any(goal.hexes == ring and goal.kind == "take" for goal in goals(game, US))
