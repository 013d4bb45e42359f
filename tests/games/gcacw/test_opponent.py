from dataclasses import replace
from itertools import islice

import pytest

from cvgame import players
from cvgame.engine.door import resume
from cvgame.engine.generator import Generator
from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES, enemy_of
from cvgame.engine.view import View
from cvgame.games.gcacw.opponent.computer import computer
from cvgame.games.gcacw.opponent.fights import prospect
from cvgame.games.gcacw.opponent.goals import goals
from cvgame.games.gcacw.opponent.judgement import Judgement
from cvgame.games.gcacw.opponent.lines import river_goals
from cvgame.games.gcacw.opponent.manoeuvres import Manoeuvres
from cvgame.games.gcacw.opponent.situation import Situation
from cvgame.games.registry import GAMES
from cvgame.players.autoplay import autoplay
from cvgame.storage.library import Library
from tests.games.gcacw.campaign.stage import run, staged, unit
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


def test_no_river_is_held_on_the_last_day_or_by_a_side_that_must_attack():
    assert not list(river_goals(situation("sjw-8", US, turn=8)))
    kept = replace(opening("sjw-8").position.campaign, routs={US: 45})
    losing = situation("sjw-8", US, turn=2, campaign=kept)
    assert not losing.ahead
    assert not list(river_goals(losing))


def advice_in(game, side):
    """With no reinforcement to bring on first."""
    game.set(campaign=replace(game.position.campaign, waiting={}))
    return computer(run(game, first=side).match.view(side), Generator.seeded(0)).action


def judged(game, side):
    return Judgement(Situation(run(game, first=side).match.view(side)))


def test_the_last_garrison_does_not_sally_while_another_enemy_could_walk_in():
    pieces = {"c-cocke": "N4124", "u-schenck-a": {"place": "N4122", "manpower": 2}}
    pieces["u-willcox-a"] = "N4125"
    game = staged("aga-6", turn=6, alone=True, pieces=pieces)
    judge = judged(game, CS)
    cocke = unit(judge.game, "c-cocke")
    assert Manoeuvres(judge).best(cocke, {"N4123": 1}, 6).place == "N4124"
    assert judge.threats.garrison(cocke) > 5


def test_it_sends_nobody_into_a_county_that_scores_only_with_its_seat():
    def raids(counties, **more):
        pieces = {"c-cocke": "N4124", **more}
        game = staged("aga-6", turn=6, alone=True, pieces=pieces, kept={"union_counties": counties})
        return [goal for goal in goals(game, CS) if goal.kind == "take" and len(goal.hexes) > 1]

    assert raids(())
    assert not raids(("Fairfax",), **{"u-porter": "N5017", "u-blenker": "N5017"})


def test_it_hunts_no_intruder_who_cannot_score():
    def hunts(counties, **more):
        pieces = {"c-cocke": "N5020", "c-bonham": "N5020", **more}
        game = staged("aga-6", turn=6, alone=True, pieces=pieces, kept={"union_counties": counties})
        return [goal.place for goal in goals(game, US) if goal.kind == "hunt"]

    assert hunts(()) == ["N5020"]
    assert hunts(("Fairfax",), **{"u-porter": "N5017", "u-blenker": "N5017"}) == []


def test_of_two_places_that_score_alike_it_makes_for_the_empty_one():
    burnt = dict.fromkeys(("S3307", "S3108"), "damaged")
    game = staged("sjw-3", turn=3, pieces={"c-f-lee-cav": "S2607"}, stations=burnt)
    assert judged(game, CS).tasks["c-f-lee-cav"].goal.place == "S1905"


def test_a_raider_keeps_his_last_march_for_tomorrow():
    pieces = {"c-f-lee-cav": {"place": "S3108", "fatigue": 3}, "c-gen-stuart": "S3108"}
    game = staged("sjw-3", turn=2, pieces=pieces, stations={"S3108": "damaged"})
    assert advice_in(game, CS).offer == "pass"


@pytest.mark.parametrize(("manpower", "offer"), [(1, "pass"), (5, "activate")])
def test_a_worn_out_regiment_is_not_marched_out_of_existence(manpower, offer):
    worn = {"place": "N4430", "fatigue": 1, "disorganized": True, "exhausted": True}
    pieces = {"c-cocke": worn | {"manpower": manpower}, "u-porter": "N4521"}
    game = staged("aga-6", turn=13, alone=True, pieces=pieces)
    judge = judged(game, CS)
    # 5.1: at fatigue 2 it adds 1, and loses a point on a 5 or a 6.
    assert judge.survival(unit(game, "c-cocke")) == pytest.approx(1 - (manpower == 1) / 3)
    assert advice_in(game, CS).offer == offer


def test_cavalry_that_can_score_nothing_rides_with_the_army():
    assert judged(staged("sjw-1"), CS).tasks["c-robertson-cav"].goal.place == "S1418"


def test_a_leader_marches_his_divisions_together():
    game = run(staged("sjw-1"), first=CS)
    for expected in ("activate", "units"):
        action = computer(game.match.view(CS), Generator.seeded(0)).action
        assert action.offer == expected
        game.do(action.offer, action.answer)
    assert game.position.activation.leader == "c-gen-jackson"
    assert len(game.position.activation.waiting) > 1


@pytest.mark.parametrize(("tired", "offer"), [(False, "activate"), (True, "pass")])
def test_with_time_in_hand_it_rests_exhausted_troops(tired, offer):
    porter = {"place": "N5218", "fatigue": int(tired), "exhausted": tired, "disorganized": tired}
    game = staged("aga-6", turn=4, alone=True, pieces={"u-porter": porter})
    assert advice_in(game, US).offer == offer


def test_it_digs_in_on_its_objective():
    match = played("sjw-1", 0, union="computer", confederate="idle")
    crawford = match.state.position.units["u-crawford"]
    assert (crawford.place, crawford.works) == ("S1418", 3)  # 9.0: a level in each of three days


def test_it_goes_round_the_flank_of_an_enemy_that_a_friend_has_pinned():
    pieces = {"u-augur": "S1418", "c-winder": {"place": "S1419", "fatigue": 4}}
    pieces["c-ewell-a"] = "S1619"
    judge = judged(staged("sjw-1", turn=3, alone=True, pieces=pieces), CS)
    moves, ewell = Manoeuvres(judge), unit(judge.game, "c-ewell-a")
    found = moves.best(ewell, moves.reach(ewell, 8), 8)
    assert found.target == "S1418"
    assert judge.game.board.grid.distance(found.place, "S1419") == 2
    assert found.fight.flank > 0
