from dataclasses import replace

import pytest

from cvgame import players
from cvgame.engine.decisions import Action
from cvgame.engine.door import carry_out, resume
from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES, enemy_of
from cvgame.engine.view import View
from cvgame.games.registry import GAMES
from cvgame.players.autoplay import autoplay
from cvgame.storage.library import Library
from tests.games.valley.kit import CS, US, depot, field, fight, play, row, unit, wagon

LIBRARY = Library(GAMES)


def seated(rules, seed, **seats):
    return {side: players.make(who, side, seed, rules) for side, who in seats.items()}


def played(scenario, seed, options=None, **seats):
    rules = LIBRARY.rules(scenario, options)
    match = Match.start(rules, seed)
    for _ in autoplay(match, seated(rules, seed, **seats)):
        assert rules.faults(match.state.position) == []
    return match


@pytest.mark.parametrize("side", SIDES)
def test_the_computer_beats_an_idle_enemy_with_either_side(side):
    match = played("valley/port-republic", 0, **{side: "computer", enemy_of(side): "idle"})
    assert match.verdict.winner == side


@pytest.mark.parametrize("who", ["computer", "novice"])
def test_it_reads_the_aim_from_the_scenario(who):
    match = played("valley/sigel", 1, union=who, confederate="idle")
    assert match.state.position.devastated == ("2207",)


@pytest.mark.parametrize("who", ["computer", "novice"])
def test_it_copes_with_random_play_under_the_optional_rules(who):
    options = {"surprise": "on", "solitaire": "on"}
    assert played("valley/mcdowell", 3, options, union="random", confederate=who).verdict


def test_one_seed_plays_one_game():
    seats = {"union": "novice", "confederate": "computer"}
    games = [played("valley/port-republic", 5, **seats) for _ in range(2)]
    assert games[0].digest == games[1].digest


def test_neither_the_sealed_option_nor_the_coming_dice_change_its_choice():
    rules = LIBRARY.rules("valley/port-republic")
    match = Match.start(rules, 0)
    for _ in autoplay(match, seated(rules, 0, union="novice", confederate="novice")):
        if match.decision.secret:
            break
    attacker, choices, secrets = match.decision.side, set(), set()
    defender = enemy_of(attacker)
    for dice, offer in enumerate(match.decision.open_offers):
        after = carry_out(rules, match.moment, Action(attacker, offer.id)).moment
        moment = resume(rules, replace(after.state, dice=dice))
        secrets.add(moment.state.position.battle.attacker.option)
        player = players.make("computer", defender, 7, rules)
        choices.add(player.choose(View(rules, moment, defender)))
    assert len(secrets) > 1
    assert len(choices) == 1


def advice(game):
    view = game.match.view(game.decision.side)
    return players.make("computer", view.side, 0, view.rules).choose(view)


def test_it_attacks_a_weak_enemy_and_not_a_strong_one():
    weak = fight(unit("Jackson", "3005", 30), unit("Banks", "3005", 10))
    strong = fight(unit("Jackson", "3005", 6), unit("Shields", "3005", 60), entrenched=US)
    assert (advice(weak).offer, advice(strong).offer) == ("attack", "decline")


def test_it_does_not_attack_out_of_supply():
    game = fight(unit("Jackson", "3005", 20), unit("Shields", "3005", 20), supplied=(US,))
    assert advice(game).offer == "decline"


def test_it_gathers_its_forces_against_a_stronger_enemy():
    ours = [unit("Ewell", "3005", 20), unit("Jackson", "3008", 20, rolled=True), wagon(CS, "3008")]
    theirs = [unit("Shields", "3012", 45, rolled=True), wagon(US, "3012", rolled=True)]
    game = play(*ours, *theirs, on=field(road=row("3001", "3020")))
    while game.decision.chance or "command" in game.offers:
        game.roll(5) if game.decision.chance else game.do("command", ("ewell",))
    assert advice(game).answer[-1] == "3008"


def test_its_cavalry_stands_on_the_enemys_road_to_a_depot():
    ours = [unit("Ashby", "3308", 4), depot(CS, "3001")]
    theirs = [unit("Hatch", "3020", 4, rolled=True)]
    game = play(*ours, *theirs, on=field(road=row("3001", "3020"))).command("Ashby")
    assert advice(game).answer[-1] in row("3001", "3020")


def test_the_confederates_come_north_rather_than_lose_by_sitting_still():
    match = played("valley/mcdowell", 50, confederate="computer", union="idle")
    assert match.verdict.winner == CS
