import pytest

from cvgame.engine.decisions import CONCEDE, Action, Decision
from cvgame.engine.door import Moment, carry_out
from cvgame.engine.events import log_line
from cvgame.engine.offers import Option
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.steps import State, Step
from tests.toy.game import act, in_battle, play, start
from tests.toy.steps import Act


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (Action("confederate", "pass"), "The decision belongs to the Union. (rule 1)"),
        (Action("union", "fly"), "That is not offered now. March, attack or pass. (rule 1)"),
        (Action("union", "pass", 3), "That is no answer to “Pass”."),
        (Action("union", "march:Blue", ("0301",)), "A march is at most two empty hexes. (rule 1)"),
        (Action("france", CONCEDE), "The decision belongs to the Union. (rule 1)"),
    ],
)
def test_a_refusal_gives_the_reason_and_changes_nothing(action, message):
    match = start()
    with pytest.raises(Refusal) as caught:
        match.act(action)
    assert str(caught.value) == message
    assert match.history == start().history


def test_a_barred_offer_gives_its_own_reason():
    match = act(act(start(), "march:Navy", ("0103",)), "march:Navy", ("0102",))
    with pytest.raises(Refusal, match="only twice"):
        act(match, "march:Navy", ("0103",))


def test_an_error_inside_a_rule_changes_nothing(monkeypatch):
    def half_done(self, game, offer, answer):
        game.put("Blue", strength=1)
        raise ZeroDivisionError

    match = start()
    monkeypatch.setattr(Act, "answer", half_done)
    with pytest.raises(ZeroDivisionError):
        act(match, "pass")
    assert (match.digest, len(match.history)) == (start().digest, 1)


def test_nothing_follows_the_verdict():
    with pytest.raises(Refusal, match="game is over"):
        play(start()).act(Action("union", CONCEDE))


def test_the_generator_rolls_and_the_faces_are_recorded():
    match = in_battle()
    dice = match.state.dice
    record = act(match, "roll").history[-1]
    assert record.action.answer == record.events[0].throw.faces
    assert match.state.dice != dice


def test_real_dice_leave_the_generator_alone_and_the_log_shows_each_modifier():
    match = act(in_battle("charge"), "roll", (4,))
    assert match.state.dice == start().state.dice
    assert (
        log_line(match.history[-1].events[0]) == "Combat: 4, +1 (charge) = 5 → Grey loses a point"
    )
    assert match.state.position.units["Grey"].strength == 2


@pytest.mark.parametrize("faces", [(0,), (7,), (1, 1), (), 3, (True,), ("3",)])
def test_faces_that_no_die_has_are_refused(faces):
    with pytest.raises(Refusal, match="Roll 1 die, from 1 to 6"):
        act(in_battle(), "roll", faces)


def test_a_side_that_concedes_loses_whatever_its_lead():
    match = start()
    match.act(Action("union", CONCEDE))
    assert (match.verdict.winner, match.verdict.score, match.decision) == (
        "confederate",
        -998,
        None,
    )


def test_a_decisions_plans_go_to_its_answer_and_to_no_later_step():
    plans, seen = [Plan(Option("go", "Go"), lambda *_: ())], []

    class Noting(Step):
        def answer(self, game, offer, answer):
            return (*self.run(game), self)

        def run(self, game):
            seen.append(game.offered)
            return ()

    match = start()
    state = State(match.state.position, (*match.state.steps, Noting()))
    asked = Decision("union", "Go?", "1", (plans[0].offer,), plans=plans)
    carry_out(match.rules, Moment(state, asked), Action("union", "go"))
    assert seen == [plans, ()]
