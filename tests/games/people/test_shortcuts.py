"""What is remembered, or found by a short way, must be what the long way finds."""

from dataclasses import replace
from functools import cache
from itertools import islice
from types import SimpleNamespace

import pytest

from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES
from cvgame.games.people.activation import marches_of
from cvgame.games.people.opponent.fights import Field, Party, fight
from cvgame.games.people.reorganisation import can_reorganise, general_moves
from cvgame.games.people.ways import Marches, has_open_road
from cvgame.games.registry import GAMES
from cvgame.players import make
from cvgame.players.autoplay import autoplay
from cvgame.storage.library import Library

pytestmark = pytest.mark.parametrize("name", ["1861", "1864"])


@cache
def played(name):
    match = Match.start(Library(GAMES).rules(f"people/{name}", {}), 5)
    list(islice(autoplay(match, {side: make("random", side, 5) for side in SIDES}), 600))
    return match


def referees(name, every):
    match = played(name)
    return [match.rules.referee(record.state.position) for record in match.history[::every]]


def test_a_remembered_answer_is_fresh_and_reads_only_the_fields_that_it_names(name):
    games = referees(name, 7)
    asked = list(games[0].memory)
    assert {"hostile", "_lines", "naval_control", "_railway"} <= {q.__name__ for q, _ in asked}
    for game in (*games, *reversed(games)):
        for query, arguments in asked:
            fields = {field: getattr(game.position, field) for field in query.reads}
            blinkered = played(name).rules.referee(SimpleNamespace(**fields))
            blinkered.memory = {}
            assert query.recall(game, *arguments) == query(blinkered, *arguments)


def test_an_open_road_is_open_to_every_part_of_the_stack(name):
    found = set()
    for game in referees(name, 15):
        for stack in game.position.forces.values():
            found.add(road := has_open_road(game, stack))
            assert not road or all(Marches(game, march).open for march in marches_of(game, stack))
    assert found == {True, False}


def test_a_force_is_bound_to_attack_just_when_it_can(name):
    found = set()
    for game in referees(name, 100):
        for stack in game.position.forces.values():
            for march in islice(marches_of(game, stack), 1):
                for used in (0, march.allowance - 1, march.allowance):
                    ways = Marches(game, replace(march, must_attack=True, used=used))
                    assert ways.bound == ways.can_attack(stack.place, used)
                    found.add(ways.bound)
    assert found == {True, False}


def test_a_reorganisation_is_offered_just_when_a_general_can_move(name):
    for game in referees(name, 30):
        for side in SIDES:
            assert can_reorganise(game, side, 1) == any(general_moves(game, side, 1))


def test_a_trial_battle_takes_the_lines_that_it_is_given(name):
    def wins(supplied):
        attacker = Party("union", 5, (), (), "", "", 0, supplied)
        defender = Party("confederate", 5, (), (), "", "", 0, True)
        return fight(played(name).rules.war, attacker, defender, Field()).wins

    assert wins(supplied=True) > wins(supplied=False)  # 8.3
