"""What is shown before an answer is given; and moves that end in a facing."""

import pytest
from PySide6.QtGui import QTextDocumentFragment

from cvgame.engine.chance import Reading, Roll
from cvgame.engine.decisions import Action, Decision
from cvgame.engine.events import Modifier
from cvgame.engine.offers import Choice, Face, Move, Option, Pick, Place, Route, Ways, faced
from cvgame.engine.refusal import Refusal
from cvgame.engine.scene import CALL_TIME, Preview
from tests.art.made_up import piece
from tests.ui.driver import CTRL, RIGHT
from tests.ui.made_up import last, match_of

PIECES = (
    piece("A", facing=0),
    piece("B", place="0507", facing=1),
    piece("E", "confederate", "0805"),
)
ODDS = Preview("Attack", {"0705": "½"}, (Modifier(2, "<b>flank</b>"), Modifier(-3, "creek")))
SIGHT = Preview("Sight", {"0605": "1"}, why_not=lambda place: f"Woods hide {place}.")


class East(Ways):
    def reach(self, via=()):
        return {"0605": Route(("0605",), "1")}

    def price(self, path):
        return "1 MP"

    def why_not(self, place, via=()):
        return Refusal("", "Too far.")


STEP = Move("a", "A", ("A",), "0505", East(), facing=lambda path: 2)


@pytest.fixture
def asked(sit):
    def asked(*offers, **more):
        decision = Decision("union", "Now?", "", offers)
        return sit(match_of(lambda _: decision, PIECES, surveys={"A": SIGHT}, **more))

    return asked


def forecast(user):
    card = user.table.forecast
    return QTextDocumentFragment.fromHtml(card.body.text()).toPlainText().split() * card.isVisible()


def test_a_button_shows_its_modifiers_and_places_while_pointed_at(asked):
    user = asked(*(Option(name, name, preview=lambda _: ODDS) for name in "xy"))
    assert forecast(user) == []
    user.consider("x")
    assert forecast(user) == ["<b>flank</b>", "+2", "creek", "−3", "Total", "−1"]
    assert user.map.preview.places == {"0705": "½"}


def test_a_target_shows_its_own_preview_and_only_when_pointed_at(asked):
    keys = []
    among = (Choice("e", "E", ("E",)), Choice("b", "B", ("B",)))
    user = asked(
        Pick("p", "P", among, preview=lambda key: keys.append(key) or (key and ODDS) or None)
    )
    user.hover("0805")
    user.hover("0805")
    assert keys == ["", "e"] and "creek" in forecast(user)


def test_a_place_that_is_not_lit_says_why(asked):
    no = Refusal("6.2", "A hill is in the way.")
    user = asked(Place("fire", "Fire", ("0605",), lambda _: no, {"0605": "+1"}, "0505"))
    user.hover("0805")
    assert (user.map.tag, user.map.lights.line) == (str(no), ("0505", "0805"))
    assert user.map.lights.places == {"0605": "+1"}
    user.click("0805")
    assert (user.notice, last(user)) == (str(no), None)


def test_a_piece_shows_what_it_sees_and_why_not(asked):
    user = asked(Option("x", "X"))
    user.click("0505", RIGHT)
    user.hover("0705")
    assert (user.map.preview, user.map.tag) == (SIGHT, "Woods hide 0705.")
    user.key("Esc")
    assert user.map.preview is None


def test_a_drag_shows_its_facing_and_a_key_changes_it(asked):
    user = asked(STEP)
    user.lift(user.counter("A"), "0605")
    assert user.map.lights.heading == ("0605", 2)
    user.key("R")
    user.release()
    assert last(user) == ("a", ("0605", ">3"))


@pytest.mark.parametrize("answer", [(">3",), faced(("0605",), 6)])
def test_a_facing_needs_a_path_and_a_direction(answer):
    with pytest.raises(Refusal, match="no answer"):
        STEP.check(answer)


def test_a_handle_or_a_key_turns_a_stack_while_the_moves_stay_in_hand(asked):
    user = asked(STEP, Face("fb", "B", ("B",), "0507", 1, menu="Turn"))
    user.take(Action("union", "fb", 4))
    assert user.gestures["handle"] == 1
    user.key("Shift+R")
    assert last(user) == ("fb", 0)


def test_ctrl_takes_a_whole_command_and_carries_its_head(asked):
    user = asked(STEP, Move("all", "All", ("A", "B"), "0505", East(), column=True))
    user.lift(user.counter("B"), "0605", CTRL)
    assert user.map.lights.carried == ("A",)
    user.release()
    assert last(user) == ("all", ("0605",))


def test_a_pool_of_dice_fits_the_dock_and_has_no_sum(asked):
    fresh = (Modifier(1, "fresh"),)
    user = asked(Roll("roll", "Fire", lambda _: Reading(0, "Hits"), 14, fresh, pool=True))
    user.key("Space")
    dice = user.table.shelf.dice
    assert len(dice.faces.throw.faces) == 14 and dice.faces.width() < dice.width() / 2
    assert dice.details.toPlainText() == "On each die: +1 (fresh)"


def test_time_is_called_when_the_limit_runs_out(asked):
    user = asked(Option("x", "X"), Option(CALL_TIME, "Call time"), minutes=1)
    user.match.seconds = 58
    user.table.timekeeper.tick()
    assert (user.table.bar.phase.text(), last(user)) == ("Today · 0:01 left", None)
    user.table.timekeeper.tick()
    assert last(user) == (CALL_TIME, None)
