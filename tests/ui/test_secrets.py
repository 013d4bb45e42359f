"""The hand-over screen, and what the rest of the window shows around it."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QLabel, QTextBrowser

from cvgame.engine.events import Event
from cvgame.engine.sides import enemy_of
from cvgame.ui.docks.log import Log
from tests.ui.valley import choosing_a_stack, played_until


@pytest.fixture
def battle(library):
    return lambda: played_until(library, lambda decision: decision.secret)


def all_words(user):
    words = [label.text() for label in user.window.findChildren(QLabel)]
    for index in range(user.table.shelf.records.chooser.count()):
        user.table.shelf.records.chooser.setCurrentIndex(index)
        words += [page.toPlainText() for page in user.window.findChildren(QTextBrowser)]
    return words


def test_an_open_decision_is_not_covered(sit, library):
    assert not sit(choosing_a_stack(library)).table.cover.isVisible()


def test_a_secret_choice_waits_behind_the_cover(sit, battle):
    user = sit(battle())
    before = user.match.digest
    assert user.table.cover.isVisible()
    assert user.table.sitting.view.side is None
    user.key("1", "D", "Space")
    assert user.match.digest == before
    assert user.table.cover.isVisible()
    user.key("Return")
    assert not user.table.cover.isVisible()
    assert user.button("assault")


def test_the_defender_sees_the_same_window_whatever_the_attacker_chose(sit, battle):
    seen = []
    for option in ("probe", "assault"):
        user = sit(battle(), size=(1920, 1080))
        attacker = user.match.decision.side
        user.key("Return")
        user.press(option)
        assert user.table.sitting.view.side == enemy_of(attacker)
        seen.append((all_words(user), user.map.pieces, user.map.markers))
    assert seen[0] == seen[1]


def test_the_pointer_does_not_stay_on_the_secret_button(sit, battle):
    user = sit(battle())
    user.key("Return")
    button = user.button("assault")
    QCursor.setPos(button.mapToGlobal(button.rect().center()))
    user.press("assault")
    assert user.table.bar.side.rect().contains(user.table.bar.side.mapFromGlobal(QCursor.pos()))


def test_nothing_is_covered_from_a_lone_player(sit, battle):
    match = battle()
    user = sit(match, {enemy_of(match.decision.side): "idle"})
    assert not user.table.cover.isVisible()


def test_the_cover_can_be_turned_off(sit, battle):
    user = sit(battle())
    user.menu("Game", "Cover the table")
    assert not user.table.cover.isVisible()


def test_the_log_rewrites_secret_lines_for_each_viewer(sit, library, qtbot):
    match = choosing_a_stack(library)
    card = Event("draw", "", "Drew the ace", secret_of="union", cover="Drew a card")
    events = (card, replace(card, text="A plan", cover=""), Event("note", "", "The end"))
    match.history.append(match.history[-1]._replace(events=events))
    log = Log()
    qtbot.addWidget(log)
    for viewer in ("union", "confederate", "union", None):
        log.follow(match, viewer)
        text = log.toPlainText()
        own = viewer == "union"
        assert ("the ace" in text, "A plan" in text, "a card" in text) == (own, own, not own)
        assert text.count("The end") == 1
    match.history.pop()
    log.follow(match, None)
    assert "Drew" not in log.toPlainText()
    assert "Turn 1" in log.toPlainText()
