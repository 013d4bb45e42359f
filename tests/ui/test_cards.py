"""The hand of cards, and who may see it."""

import pytest

from cvgame.engine.chance import Draw
from cvgame.engine.decisions import Action, Decision
from cvgame.engine.offers import Choice, Option, Pick
from cvgame.engine.refusal import Refusal
from cvgame.engine.scene import Card
from tests.art.made_up import piece
from tests.ui.made_up import last, match_of

ACE, TWO = Card("ace", "Ace", "Wins."), Card("two", "Two", "Loses.", barred="Too early.")
HANDS = {"union": (ACE, TWO), "confederate": (Card("king", "King", "Rules."),)}
BOTH = (Choice("ace", "Ace"), Choice("two", "Two"))
PASS = Option("pass", "Pass")


def playing(side="union"):
    event = Pick("event", "As event", BOTH[:1], why_not=lambda _: Refusal("3.1", "Too early."))
    return Decision(side, "Play", "", (Pick("ops", "For operations", BOTH), event), secret=True)


@pytest.fixture
def seated(sit):
    def seated(*decisions, pieces=(), hands=HANDS):
        def ask(position):
            asked = decisions[min(position.answers, len(decisions) - 1)]
            return asked(position) if callable(asked) else asked

        return sit(match_of(ask, pieces, hands=lambda _: hands))

    return seated


def faces(user):
    return [top.card.id for top in user.table.hand.tops]


def test_a_hand_is_seen_only_by_its_owner(seated):
    user = seated(playing(), playing("confederate"))
    assert user.table.cover.isVisible() and faces(user) == []
    user.key("Return")
    assert faces(user) == ["ace", "two"]
    assert [(back.side, back.count) for back in user.table.hand.backs] == [("confederate", 1)]
    user.consider("card/two")
    assert user.table.hand.raised.card == TWO
    user.play_card("ace", "event/ace")
    assert last(user) == ("event", ("ace",))
    assert user.table.cover.isVisible() and faces(user) == []
    assert not user.table.hand.raised.isVisible()


def test_a_cards_menu_says_why_its_event_is_barred(seated):
    user = seated(playing())
    user.key("Return")
    assert user.table.bar.controls == []
    user.press("card/two")
    lines = {line.text(): line.isEnabled() for line in user.table.menu.actions()}
    assert lines == {
        "For operations": True,
        "As event — Too early. (rule 3.1)": False,
        "Read rule 3.1": True,
    }
    user.take_from_menu("ops/two")
    assert last(user) == ("ops", ("two",))


def test_a_card_with_one_use_is_played_at_a_click(seated):
    user = seated(Decision("union", "Now?", "", (PASS, Option("play", "Play", card="ace"))))
    user.key("Return")
    user.press("card/two")
    assert (user.notice, last(user)) == ("That card cannot be played now.", None)
    user.take(Action("union", "play"))
    assert user.gestures["card"] == 1


def test_several_cards_are_ticked_by_clicking_them(seated):
    user = seated(Decision("union", "Discard", "", (Pick("out", "Out", BOTH, 0, 2),), secret=True))
    user.key("Return")
    user.press("card/two")
    user.key("Return")
    assert last(user) == ("out", ("two",))


def test_an_open_question_needs_no_hand_over_until_its_player_asks(seated):
    user = seated(playing(), Decision("confederate", "Retreat?", "", (PASS,)))
    user.take(Action("union", "ops", ("ace",)))
    assert not user.table.cover.isVisible() and faces(user) == [] and user.button("pass")
    user.key("K")
    assert user.table.cover.isVisible() and faces(user) == []
    user.key("Return")
    assert faces(user) == ["king"]
    user.key("K")
    assert not user.table.cover.isVisible() and faces(user) == []


def test_a_question_that_depends_on_the_hand_is_covered_though_not_marked(seated):
    def ask(position):
        offers = (PASS,) if position.guessed else (PASS, Option("ambush", "Ambush"))
        return Decision("union", "Now?", "", offers)

    assert seated(ask).table.cover.isVisible()


def test_hidden_forces_are_covered_and_the_map_looks_away_from_them(seated):
    pieces = (piece("Seen", place="0202"), piece("Hid", place="2020")._replace(kind="hidden"))
    turns = (Decision(side, "Go", "", (PASS,)) for side in ("union", "confederate", "union"))
    user = seated(*turns, pieces=pieces)
    assert user.table.cover.isVisible()
    user.key("Return")
    user.see("2020")
    user.press("pass")
    assert [each.id for each in user.map.pieces] == ["Seen"]
    assert not user.map.in_sight("2020")
    user.press("pass")
    user.key("Return")
    assert user.map.in_sight("2020")


def test_one_key_deals_every_card(sit):
    def ask(position):
        deal = Decision("union", "Deal", "", (Draw("draw", "Draw", ("ace",)),), secret=True)
        return deal if position.answers < 5 else playing()

    user = sit(match_of(ask, hands=lambda position: {"union": (ACE,) * position.answers}))
    assert not user.table.cover.isVisible()
    user.key("Space")
    assert user.match.state.position.answers == 5
