from collections import Counter

import pytest

from cvgame.engine.decisions import Action
from cvgame.engine.refusal import Refusal
from cvgame.players import make
from tests.toy.game import act, in_battle, start


def choices(match, count, seed=1):
    player, view = make("random", "union", seed), match.view("union")
    return [player.choose(view) for _ in range(count)]


def test_a_person_needs_no_player_and_an_unknown_one_is_refused():
    assert make("human", "union", 1) is None
    with pytest.raises(Refusal, match="'computer' player is not available"):
        make("computer", "union", 1)


def test_idle_takes_the_default():
    match = act(start(jeers="on"), "march:Blue", ("0201",))
    view = match.view("confederate")
    assert make("idle", "confederate", 1).choose(view) == Action("confederate", "quiet")


def test_random_follows_the_weights():
    taken = Counter(action.offer for action in choices(start(), 2200))
    assert taken == pytest.approx({"pass": 200, "march:Blue": 1000, "march:Navy": 1000}, abs=70)


def test_random_takes_no_barred_offer():
    match = act(act(start(), "march:Navy", ("0103",)), "march:Navy", ("0102",))
    assert {action.offer for action in choices(match, 50)} == {"pass"}


@pytest.mark.parametrize("who", ["random", "idle"])
def test_chance_is_left_to_the_match(who):
    assert make(who, "union", 1).choose(in_battle().view("union")) == Action("union", "roll", None)


def test_each_seed_and_side_has_its_own_stream():
    assert choices(start(), 20) == choices(start(), 20) != choices(start(), 20, seed=2)
    states = {make("random", side, 1).generator.state for side in ("union", "confederate")}
    assert len(states | {start(1).state.dice}) == 3
