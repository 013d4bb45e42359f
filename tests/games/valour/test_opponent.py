"""The novice and the computer."""

from dataclasses import replace

import pytest

from cvgame import players
from cvgame.engine.door import resume
from cvgame.engine.generator import Generator
from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES, enemy_of
from cvgame.engine.view import View, imagine
from cvgame.games.registry import GAMES
from cvgame.players.autoplay import autoplay
from cvgame.storage.library import Library

LIBRARY = Library(GAMES)


def seated(rules, seed, **seats):
    return {side: players.make(who, side, seed, rules) for side, who in seats.items()}


def played(scenario, seed, options=None, **seats):
    rules = LIBRARY.rules(f"valour/{scenario}", options)
    match = Match.start(rules, seed)
    for _ in autoplay(match, seated(rules, seed, **seats)):
        pass
    assert rules.faults(match.state.position) == []
    return match


@pytest.mark.parametrize("who", ["computer", "novice"])
@pytest.mark.parametrize("side", SIDES)
def test_it_beats_an_idle_enemy_with_either_side(side, who):
    match = played("crossroads", 0, **{side: who, enemy_of(side): "idle"})
    assert match.verdict.winner == side


@pytest.mark.parametrize("who", ["computer", "novice"])
def test_it_copes_with_random_play_without_cards_and_with_a_time_limit(who):
    options = {"fate": "off", "minutes": "30"}
    assert played("crossroads", 3, options, union="random", confederate=who).verdict


def test_the_computer_uses_columns_supports_and_cards():
    match = played("crossroads", 0, union="computer", confederate="computer")
    units = [unit for record in match.history for unit in record.state.position.units.values()]
    assert any(unit.formation == "attack column" for unit in units)
    actions = [record.action for record in match.history if record.action]
    assert any(action.offer == "support" and action.answer for action in actions)
    assert {action.offer for action in actions} & set(match.rules.battle.fate["union"])


def test_one_seed_plays_one_game():
    games = [played("crossroads", 5, union="idle", confederate="computer") for _ in range(2)]
    assert games[0].digest == games[1].digest


@pytest.mark.parametrize("who", ["computer", "novice"])
def test_neither_the_enemy_hand_nor_the_coming_dice_change_its_choice(who):
    rules = LIBRARY.rules("valour/crossroads")
    match, changed = Match.start(rules, 1), 0
    for _ in autoplay(match, seated(rules, 1, union=who, confederate="novice")):
        if match.decision is None or match.decision.side != "union" or match.decision.chance:
            continue
        view = match.view("union")
        guess = imagine(view, len(match.history)).state
        changed += guess.position.hands != match.state.position.hands
        other = View(rules, resume(rules, replace(guess, dice=match.state.dice + 1)), "union")
        advise = rules.opponents[who]
        assert advise(other, Generator.seeded(0)).action == advise(view, Generator.seeded(0)).action
    assert changed > 10
