"""Each kind of offer, put by a step that asks whatever the test likes."""

import pytest
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QMenu, QMessageBox

from cvgame.engine.chance import Draw, Reading, Roll
from cvgame.engine.decisions import Action, Decision
from cvgame.engine.door import resume
from cvgame.engine.events import Modifier
from cvgame.engine.match import Record
from cvgame.engine.offers import Choice, Face, Option, Pick, Place, Portion, Share
from cvgame.engine.refusal import Refusal
from cvgame.engine.steps import State, Step
from cvgame.engine.stored import stored
from tests.ui.driver import LEFT
from tests.ui.valley import choosing_a_stack

MARKUP = "<b>Lee & Co</b> <img src=x> {0} &amp;"
ASKED = []


@stored("test.window.ask")
class Ask(Step):
    def ask(self, game):
        return ASKED[-1]

    def answer(self, game, offer, answer):
        if offer == "break":
            raise ZeroDivisionError("a fault in the rules")
        game.log("note", "1.0", MARKUP)
        return (self,)


@pytest.fixture
def asked(sit, library):
    def asked(*offers, prompt="What now?", settings=None, **more):
        ASKED.append(Decision("confederate", prompt, "1.0", offers, **more))
        match = choosing_a_stack(library)
        state = State(match.state.position, (Ask(),), 1)
        match.history.append(Record(match.history[-1].action, "typed", (), state))
        match.moment = resume(match.rules, state)
        return sit(match, **settings or {})

    return asked


def last(user):
    return user.match.history[-1].action


def test_numbers_take_options_and_skip_the_barred(asked):
    no = Refusal("8.5", "Too few men.")
    user = asked(Option("a", "A"), Option("b", "B", barred=no), Option("c", "C"))
    user.key("2")
    assert last(user).offer == "c"
    user.press("b")
    assert user.notice == "Too few men. (rule 8.5)"
    assert last(user).offer == "c"


def test_a_menu_greys_what_is_barred_and_gives_the_reason(asked):
    no = Refusal("8.5", "Too few men.")
    user = asked(Option("burn", "Burn", menu="Work", barred=no), Option("dig", "Dig", menu="Work"))
    lines = {a.text(): a.isEnabled() for a in user.table.bar.findChild(QMenu).actions()}
    assert lines == {"Dig": True, "Burn — Too few men. (rule 8.5)": False, "Read rule 8.5": True}
    user.choose("dig")
    assert last(user).offer == "dig"


def test_text_stays_text(asked):
    user = asked(Option("a", MARKUP, detail=MARKUP), prompt=MARKUP)
    button = user.button("a")
    assert button.shortcut().isEmpty()
    assert QTextDocumentFragment.fromHtml(button.toolTip()).toPlainText() == MARKUP
    prompt = user.table.bar.prompt
    assert (prompt.text(), prompt.textFormat().name) == (MARKUP, "PlainText")
    user.press("a")
    assert MARKUP in user.table.shelf.log.toPlainText()


def test_enter_accepts_the_suggested_facing_and_r_turns_it(asked):
    user = asked(Face("face", "Face", ("ashby",), "4524", 5, covers=lambda d: {"4525": str(d)}))
    user.key("Return")
    assert last(user).answer == 5
    user.key("R")
    assert user.map.lights.places == {"4525": "0"}
    user.key("Return")
    assert last(user).answer == 0


@pytest.mark.parametrize("direction", [0, 2, 4])
def test_a_click_towards_a_neighbour_faces_it(asked, direction):
    user = asked(Face("face", "Face", ("ashby",), "4524", 5), focus=("4524",))
    user.click(user.map.board.grid.around["4524"][direction])
    assert last(user).answer == direction


def test_a_place_is_clicked_and_any_other_refused(asked):
    user = asked(Place("put", "Put", ("4525", "4425"), rule="4.0"))
    user.click("4323")
    assert user.notice == "Choose one of the lit places. (rule 4.0)"
    user.click("4425")
    assert last(user).answer == "4425"


def test_several_things_are_ticked_on_the_card_or_the_map(asked):
    among = tuple(Choice(name, name, (name,)) for name in ("jackson", "ewell", "ashby"))
    user = asked(Pick("some", "Some", among, least=2, most=2))
    user.press("some/ashby")
    assert not user.button("confirm").isEnabled()
    user.stroke([user.counter("ewell")], LEFT)
    user.press("confirm")
    assert last(user).answer == ("ewell", "ashby")


def test_losses_open_evenly_spread_and_one_more_here_is_one_less_there(asked):
    user = asked(Share("loss", "Losses", (Portion("a", "A", 5), Portion("b", "B", 5)), 4, 4))
    user.key("Return")
    assert last(user).answer == (2, 2)
    user.press("loss/b/more")
    user.key("Return")
    assert last(user).answer == (1, 3)
    user.press("loss/a/less")
    user.key("Return")
    assert user.notice == "Share out 1 more point."


def test_points_left_unspent_are_named_on_the_button(asked):
    user = asked(Share("new", "Replacements", (Portion("a", "A", 5),), 0, 2))
    assert user.button("confirm").text() == "Confirm (2 unspent)"
    user.press("new/a/more")
    user.press("new/a/more")
    assert user.button("confirm").text() == "Confirm"


def test_an_offer_under_a_menu_is_taken_up_and_put_down(asked):
    share = Share("detach", "Detach", (Portion("a", "A", 5),), 1, 5, menu="Organise")
    user = asked(share, Option("done", "Done"))
    assert user.table.form is None
    user.choose("detach")
    assert user.table.form.isVisible()
    user.key("Esc")
    assert user.table.form is None
    user.take(Action("confederate", "detach", (3,)))


def two_dice():
    modifiers = (Modifier(1, "demoralised"),)
    return Roll("roll", "Command", lambda throw: Reading(0, f"got {throw.total}"), 2, modifiers)


def test_a_roll_shows_its_modifiers_before_and_after(asked):
    user = asked(two_dice())
    assert "+1 (demoralised)" in user.table.bar.hint.text()
    user.key("Space")
    dice, faces = user.table.shelf.dice, last(user).answer
    assert dice.faces.throw.faces == faces
    assert dice.outcome.text() == f"got {sum(faces) + 1}"
    assert f"Rolled {sum(faces)}, +1 (demoralised) = {sum(faces) + 1}" in dice.details.toPlainText()
    assert "+1 (demoralised)" in user.table.shelf.log.toPlainText()


@pytest.mark.parametrize("keys", ["35", "3 5"])
def test_real_dice_are_typed(asked, keys):
    user = asked(two_dice(), settings={"typed_dice": True})
    user.key(*["Space" if key == " " else key for key in keys], "Return")
    assert (last(user).answer, user.match.history[-1].source) == ((3, 5), "typed")


@pytest.mark.parametrize("keys", ["", "3", "37", "356", "3x5"])
def test_impossible_dice_are_refused(asked, keys):
    user = asked(two_dice(), settings={"typed_dice": True})
    known = len(user.match.history)
    user.key(*keys, "Return")
    assert len(user.match.history) == known
    assert user.notice == "Roll 2 dice, each from 1 to 6."


def test_space_draws(asked):
    user = asked(Draw("draw", "Draw", ("only",)))
    user.key("Space")
    assert last(user).answer == "only"


def test_an_error_in_the_rules_is_explained_and_loses_nothing(asked):
    user = asked(Option("break", "Break"), Option("fine", "Fine"))
    before = user.match.digest
    user.press("break")
    box = user.dialog()
    assert isinstance(box, QMessageBox)
    assert "nothing is lost" in box.text()
    assert "a fault in the rules" in box.detailedText()
    assert user.match.digest == before
    box.close()
    user.activate()
    user.press("fine")
    assert last(user).offer == "fine"
    assert not user.table.sitting.paused
