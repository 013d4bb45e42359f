"""The conformance suite, on every scenario of every registered game.

CVGAME_SEEDS=50 plays that many games of each, and every one to its verdict.
"""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library, printed_setup
from tests.conformance import audits
from tests.conformance.describe import all_of, plain
from tests.conformance.trial import ENDLESS, actions, other_options, trial

LIBRARY = Library(GAMES)
SCENARIOS = list(LIBRARY.files())
SOAK = int(os.environ.get("CVGAME_SEEDS", 0))
BUDGET = 800
"""The actions after which a game is left unfinished, unless it is its game's shortest."""


@cache
def is_shortest(scenario):
    own = [each for each in SCENARIOS if each.split("/")[0] == scenario.split("/")[0]]
    return scenario == min(own, key=lambda each: LIBRARY.rules(each).about.turns)


def assert_ended_if_it_should(match):
    if match.verdict is None:
        assert not SOAK, "an endless game"
        assert not is_shortest(match.rules.about.id), "an endless game"
    else:
        assert plain(match.verdict)["winner"] in (*SIDES, "draw")
        all_of(match.view(None))


def limit(scenario):
    return ENDLESS if SOAK or is_shortest(scenario) else BUDGET


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_scenarios(game):
    assert any(scenario.startswith(f"{game}/") for scenario in SCENARIOS)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_setup_is_legal_and_says_where_it_came_from(scenario):
    rules = LIBRARY.rules(scenario)
    assert rules.faults(rules.begin()[0]) == []
    assert {piece.side for piece in printed_setup(rules).pieces} == set(SIDES)
    all_of(printed_setup(rules))
    assert plain(rules.about)["provenance"]
    assert rules.about.id == scenario


@pytest.mark.parametrize("seed", range(SOAK or 2))
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_random_play(scenario, seed, tmp_path):
    """Odd seeds play with every option changed."""
    rules = LIBRARY.rules(scenario)
    rules = LIBRARY.rules(scenario, other_options(rules)) if seed % 2 else rules
    firsts = 2 if SOAK or is_shortest(scenario) else 1
    assert_ended_if_it_should(trial(rules, seed, limit(scenario), GAMES, tmp_path, firsts))


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_idle_play(scenario):
    match = LIBRARY.open(scenario, 0)
    for _ in actions(match, limit(scenario), "idle"):
        audits.last_action(match)
    assert_ended_if_it_should(match)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_question_under_a_standing_order_is_never_put(scenario):
    match = Match.start(LIBRARY.rules(scenario), 2)
    for side in SIDES:
        for order in match.rules.standing_orders:
            match.give_order(side, order.id)
    for _ in actions(match, 300):
        audits.last_action(match)
        assert match.decision is None or not match.decision.order


def test_the_hash_seed_makes_no_difference():
    def digests(hash_seed):
        return subprocess.check_output(
            [sys.executable, "-m", "tests.conformance.digests"],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            text=True,
        ).splitlines()

    first = digests("1")
    assert len(first) == len(SCENARIOS)
    assert first == digests("2")
