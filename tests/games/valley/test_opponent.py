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
