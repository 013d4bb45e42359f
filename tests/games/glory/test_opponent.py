from dataclasses import replace

import pytest

from cvgame import players
from cvgame.engine.door import resume
from cvgame.engine.match import Match
from cvgame.engine.view import View
from cvgame.games.glory.orders import MoveStep
from cvgame.games.glory.sedgwick import possible_orders
from cvgame.players.autoplay import autoplay
from tests.games.glory.kit import LIBRARY


def playing(match, **seats):
    rules = match.rules
    return autoplay(match, {side: players.make(who, side, 0, rules) for side, who in seats.items()})


def played(scenario, seed, options=None, **seats):
    match = Match.start(LIBRARY.rules(f"glory/{scenario}", options), seed)
    for _ in playing(match, **seats):
        pass
    assert match.rules.faults(match.state.position) == []
    return match


def test_the_computer_takes_the_objective_from_an_idle_enemy():
    match = played("salem-church", 0, union="computer", confederate="idle")
    assert match.verdict.winner == "union"


@pytest.mark.parametrize("who", ["computer", "novice"])
def test_it_marches_off_the_map_where_that_scores(who):
    match = played("crossing", 0, union="idle", confederate=who)
    assert match.verdict.winner == "confederate"
    assert any(unit.box == "exited" for unit in match.state.position.units.values())


def test_one_seed_plays_one_game_under_the_optional_rules():
    options, seats = {"coordination": "on"}, {"union": "novice", "confederate": "computer"}
    first, second = (played("zion-church", 5, options, **seats) for _ in range(2))
    assert first.digest == second.digest


def test_neither_sealed_orders_nor_the_coming_dice_change_its_choice():
    rules = LIBRARY.rules("glory/chancellorsville")
    match = Match.start(rules, 0)
    for _ in playing(match, union="idle", confederate="idle"):
        if match.decision.side == "confederate" and isinstance(match.state.steps[-1], MoveStep):
            break
    position, choices = match.state.position, set()
    fords = possible_orders(rules.referee(position))
    assert len(fords) > 1
    assert any(not order.revealed for order in position.orders.values())
    for dice, ford in enumerate(fords):
        orders = {w: o if o.revealed else replace(o, ford=ford) for w, o in position.orders.items()}
        state = replace(match.state, position=replace(position, orders=orders), dice=dice)
        view = View(rules, resume(rules, state), "confederate")
        choices.add(players.make("computer", "confederate", 7, rules).choose(view))
    assert len(choices) == 1
    assert choices != {match.decision.default_action()}
