from cvgame.engine.view import imagine
from cvgame.engine.words import say
from tests.toy.game import act, start


def planned(plan):
    return act(act(act(start(), "march:Blue", ("0201",)), "attack:Blue:Grey"), plan)


def test_only_the_side_to_act_sees_the_question():
    match = planned("charge")
    assert match.view("confederate").prompt == "Charge or hold?"
    for view in (match.view("union"), match.view(None)):
        assert (view.decision, view.to_act, view.secret_choice) == (None, "confederate", True)
        assert say(view.prompt) == "The Confederacy is deciding."


def test_a_view_holds_neither_the_enemys_secret_nor_the_dice():
    view = planned("charge").view("confederate")
    assert view.state == planned("hold").view("confederate").state
    assert (view.hidden, view.state.dice) == ({"plan:union"}, 0)
    assert planned("charge").view("union").state.position.plans == {"union": "charge"}


def test_imagining_guesses_the_secret_and_reseeds():
    states = [imagine(planned("charge").view("confederate"), seed).state for seed in range(20)]
    assert {state.position.plans["union"] for state in states} == {"hold", "charge"}
    assert len({state.dice for state in states} - {start().state.dice}) == 20
