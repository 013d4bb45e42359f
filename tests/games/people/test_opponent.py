from dataclasses import replace

import pytest

from cvgame import players
from cvgame.engine.door import resume
from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES, enemy_of
from cvgame.engine.view import View
from cvgame.games.people.deck import stock
from cvgame.games.people.opponent.fights import Field, Party, fight
from cvgame.players.autoplay import autoplay
from tests.games.people.kit import CS, US, at, cs, play, rules, us


def started(scenario, seed, options=(), **seats):
    played = rules(scenario, **dict.fromkeys(options, "on"))
    match = Match.start(played, seed)
    seated = {side: players.make(who, side, seed, played) for side, who in seats.items()}
    return match, autoplay(match, seated)


def one_round(game, side):
    """The computer plays a card, and the enemy does the least that he can."""
    match = game.match
    seats = {side: "computer", enemy_of(side): "idle"}
    seated = {each: players.make(who, each, 0, match.rules) for each, who in seats.items()}
    for _ in autoplay(match, seated):
        if game.position.play is None:
            break
    return game


@pytest.mark.parametrize("side", SIDES)
def test_the_computer_beats_an_idle_enemy_with_either_side(side):
    match, actions = started("1861", 1, **{side: "computer", enemy_of(side): "idle"})
    for _ in actions:
        assert match.rules.faults(match.state.position) == []
    assert match.verdict.winner == side


def test_one_seed_plays_one_game_under_the_optional_rules():
    digests = []
    for _ in range(2):
        options = ("queue", "generals", "shenandoah")
        match, actions = started("1862", 5, options, union="novice", confederate="computer")
        assert len(list(zip(range(70), actions, strict=False))) == 70
        digests.append(match.digest)
    assert digests[0] == digests[1]


@pytest.mark.parametrize("who", ["computer", "novice"])
def test_neither_the_enemy_hand_nor_the_coming_dice_change_its_choice(who):
    match, actions = started("1862", 0, union="idle", confederate="idle")
    next(_ for _ in actions if match.decision.offers[0].id == "operations")
    played, state, side = match.rules, match.state, match.decision.side
    deck, choices = stock(played.referee(state.position)), set()
    for n in range(3):
        hands = state.position.hands | {enemy_of(side): tuple(deck[30 * n : 30 * n + 7])}
        moment = resume(
            played, replace(state, position=replace(state.position, hands=hands), dice=n)
        )
        choices.add(players.make(who, side, 7, played).choose(View(played, moment, side)))
    assert len(choices) == 1


def test_its_odds_are_those_of_the_combat_table():
    # 7.10, small battle: 0,0,0,1,1,1 to the defender and 0,1,1,1,1,1 to the attacker.
    sides = (Party(side, 2, (), (), "", "", 0, True) for side in SIDES)
    result = fight(rules().war, *sides, Field())
    assert result == pytest.approx((3 / 36, 5 / 6, 3 / 6, 0))


def test_it_takes_an_open_capital():
    game = one_round(play(cs("Frederick", 4, "Jackson"), first=CS, hand=(14,)), CS)
    assert US not in game.position.capitals


def test_it_covers_its_own_capital():
    forces = (
        us("Philadelphia", 6, "Meade"),
        cs("Harper's Ferry", 5, "Jackson"),
        cs("Richmond, VA", 6),
    )
    game = one_round(play(*forces, first=US, hand=(48,), enemy=(50,)), US)
    assert game.sp("Washington") + game.sp("Frederick") >= 4


def test_it_plays_a_strong_event_rather_than_waste_the_card():
    border = {place: US for place, home in rules().war.homes.items() if home is None}
    game = one_round(play(cs("Richmond, VA", 2), first=CS, hand=(52,), control=border), CS)
    assert 52 in one_round(game, CS).position.played


def test_it_lands_at_an_unguarded_port():
    game = one_round(play(us("Washington", 6), cs("Richmond, VA", 6), first=US, hand=(48,)), US)
    homes = game.referee.war.homes
    landed = [f.place for f in game.referee.forces(US) if homes[f.place] == CS]
    assert landed
    assert at("Richmond, VA") not in landed
    assert set(landed) <= set(game.referee.war.ports)
