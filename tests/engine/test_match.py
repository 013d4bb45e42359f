import pytest

from cvgame.engine.decisions import CONCEDE, Action
from cvgame.engine.match import Match
from cvgame.engine.refusal import Refusal
from tests.toy.game import act, in_battle, play, start
from tests.toy.steps import QUIET


def marched(**options):
    return act(start(**options), "march:Blue", ("0201",))


def test_a_match_runs_to_its_first_question():
    match = start()
    assert (match.decision.side, match.state.position.turn) == ("union", 1)
    assert [(index, event.kind) for index, event in match.events(None)] == [(0, "turn")]
    assert (match.undoer, match.redoer, match.verdict) == (None, None, None)


def test_the_seed_decides_the_game():
    assert play(start(1)).history == play(start(1)).history != play(start(2)).history


def test_undo_goes_back_one_choice_at_a_time_and_redo_returns():
    match = act(marched(), "march:Navy", ("0202",))
    last = match.digest
    match.undo()
    assert match.digest == marched().digest
    match.undo()
    assert (match.digest, match.undoer, match.redoer) == (start().digest, None, "union")
    match.redo()
    match.redo()
    assert match.digest == last
    with pytest.raises(Refusal, match="nothing to redo"):
        match.redo()


def test_another_choice_forgets_what_was_undone():
    match = marched()
    match.undo()
    assert act(match, "pass").redoer is None


@pytest.mark.parametrize("faces", [None, (6,)])
def test_undo_stops_at_a_roll(faces):
    match = act(in_battle(), "roll", faces)
    assert match.history[-1].source == ("typed" if faces else "dice")
    with pytest.raises(Refusal, match="Undo stops"):
        match.undo()


def test_undo_stops_at_the_other_sides_choice():
    match = act(marched(jeers="on"), "quiet")
    assert match.undoer == "confederate"
    match.undo()
    assert match.undoer is None


def test_undo_stops_when_a_secret_is_revealed():
    match = act(act(marched(), "attack:Blue:Grey"), "charge")
    assert match.undoer == "union"
    assert act(match, "hold").undoer is None


def test_a_recorded_game_stops_undo_in_the_same_place():
    for played in (marched(), in_battle(), act(act(in_battle(), "roll", (6,)), "pass")):
        assert Match(played.rules, 1, played.history).undoer == played.undoer


def test_a_standing_order_answers_for_its_side_only():
    match = start(jeers="on")
    match.give_order("confederate", QUIET)
    act(match, "march:Blue", ("0201",))
    assert match.history[-1][:2] == (Action("confederate", "quiet"), "order")
    act(act(match, "pass"), "march:Grey", ("0401",))
    assert (match.decision.side, match.decision.order) == ("union", QUIET)


def test_an_order_answers_the_present_question_and_is_undone_with_the_move():
    match = marched(jeers="on")
    match.give_order("confederate", QUIET)
    assert (match.decision.side, match.undoer) == ("union", "union")
    match.undo()
    assert match.digest == start().digest


def test_an_order_can_be_cancelled_but_not_invented():
    match = start(jeers="on")
    match.give_order("confederate", QUIET)
    match.give_order("confederate", QUIET, standing=False)
    assert act(match, "march:Blue", ("0201",)).decision.side == "confederate"
    with pytest.raises(Refusal, match="no standing order"):
        match.give_order("union", "never-lose")


def test_redo_follows_an_order_that_was_given_since():
    match = marched(jeers="on")
    match.undo()
    match.give_order("confederate", QUIET)
    match.redo()
    assert match.decision.side == "union"


def test_a_secret_event_is_covered_for_the_others():
    match = act(act(marched(), "attack:Blue:Grey"), "charge")
    texts = {side: [e.text for _, e in match.events(side, 3)] for side in ("union", "confederate")}
    assert texts == {"union": ["Will charge."], "confederate": ["Has a plan."]}
    assert [event.text for _, event in match.events(None, 3)] == ["Has a plan."]


def test_conceding_in_the_middle_of_a_roll_is_a_choice():
    match = in_battle()
    match.act(Action("confederate", CONCEDE))
    assert (match.history[-1].source, match.verdict.winner) == ("player", "union")
