"""The program as the referee of a real table: it rolls and draws nothing itself."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cvgame.engine.chance import Roll
from cvgame.engine.generator import Generator
from cvgame.engine.words import say
from tests.toy.game import play


def type_in(user, text):
    if user.table.cover.isVisible():
        user.key("Return")
    QTest.keyClicks(QApplication.focusWidget(), text)
    user.key("Return")


@pytest.mark.parametrize(
    ("scenario", "kind"),
    [
        ("valley/port-republic", "roll"),
        ("gcacw/sjw-1", "roll"),
        ("glory/salem-church", "roll"),
        ("glory/fredericksburg", "draw"),
        ("valour/crossroads", "roll"),
        ("valour/crossroads", "draw"),
        ("people/1861", "roll"),
        ("people/1861", "draw"),
    ],
)
def test_what_is_typed_is_what_happens(scenario, kind, sit, library):
    match = library.open(scenario, 1)
    for _ in range(200):
        if match.decision.chance and match.decision.chance.id == kind:
            break
        play(match, 1)
    chance, known, dice = match.decision.chance, len(match.history), match.state.dice
    if isinstance(chance, Roll):
        answer = chance.sample(Generator.seeded(5))
        text = " ".join(map(str, answer))
    else:
        answer, name = chance.named()[0]
        text = "".join(letter if letter.isascii() else "" for letter in say(name))
    type_in(sit(match, typed_dice=True), text)
    (record,) = match.history[known : known + 1]
    assert (record.source, record.action.answer, match.state.dice) == ("typed", answer, dice)


def test_a_real_hand_is_named_card_by_card_behind_the_screen(sit, library):
    user = sit(library.open("people/1861", 1), typed_dice=True)
    assert user.table.cover.isVisible()
    for number in ("7", "17", "1", "83"):
        type_in(user, number)
    assert user.match.state.position.hands == {"union": (1, 7, 17, 83), "confederate": ()}
    assert user.table.cover.isVisible() and "You draw" not in user.table.shelf.log.toPlainText()
    assert "83" in dict(user.match.decision.chance.named())
    type_in(user, "83")
    assert "not there to be drawn" in user.notice
