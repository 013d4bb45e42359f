"""The guided first turns, the rules summary's window and the scenarios' cards."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from cvgame import players
from cvgame.content.teaching import aims_of, lesson_of
from cvgame.engine.decisions import Action
from cvgame.games.registry import GAMES
from cvgame.ui.learning import commands
from cvgame.ui.learning.reader import Reader
from tests.ui.test_access import cramped, nameless

SMALL = (1280, 720)


@pytest.fixture
def pupil(sit, library, monkeypatch):
    """Begins a game's lesson, against an enemy who need not think."""
    monkeypatch.setattr(commands, "OPPONENTS", ("idle",))

    def pupil(game):
        user = sit(library.open("valour/crossroads", 0), size=SMALL)
        commands.teach(user.window, game)
        user.activate()
        return user

    return pupil


def wait_for_question(user):
    sitting = user.table.sitting
    while sitting.automatic:
        sitting._play_on()


def reach(user, step):
    """Play the default answers until the coach explains that step."""
    user.table.coach.answered()
    user.table.coach.present()
    for _ in range(60):
        wait_for_question(user)
        if user.table.coach.tip.id.endswith(step):
            user.settle()
            return
        action = user.match.decision.default_action()
        if action.offer == "pass" and step == "march-orders":
            action = Action(action.side, "activate", ("c-f-lee-cav",))
        user.table.sitting.answer(user.match.decision.offer(action.offer), action.answer)
    raise AssertionError(f"{step} was never asked")


def squeezed(user):
    for _ in range(3):  # A row that grows takes a pass for each layout round it.
        user.settle()
    return cramped(user.window)


def reader_of(user):
    user.settle()
    reader = user.window.findChild(Reader)
    assert reader is not None
    assert reader.isVisible()
    return reader


def put_away(user):
    reader_of(user).close()
    user.activate()


def check_that_the_prompt_opens_its_rule(user):
    rule = user.match.decision.rule
    QTest.mouseClick(user.table.bar.rule, Qt.MouseButton.LeftButton)
    reader = reader_of(user)
    assert rule in reader.article.sections
    assert reader.article.text.splitlines()[0] in reader.page.toPlainText()
    assert nameless(reader) == []
    reader.field.setText("zzz")
    assert reader.article is None
    put_away(user)
    user.key("F2")
    assert rule in reader_of(user).article.sections
    put_away(user)


@pytest.mark.parametrize("game", GAMES)
def test_the_coach_explains_and_points_through_a_first_turn(pupil, game):
    user, lesson = pupil(game), lesson_of(game)
    coach, sitting = user.table.coach, user.table.sitting
    assert user.match.rules.about.id == f"{game}/{lesson.scenario}"
    assert sitting.humans == [lesson.side]
    assert coach.text.text() == lesson.welcome.en
    assert nameless(user.window) == []
    user.press("coach/next")
    player, met = players.make("random", lesson.side, 1, user.match.rules), set()
    wait_for_question(user)
    check_that_the_prompt_opens_its_rule(user)
    while coach.tip.id != "closing":
        asked = user.match.decision
        if coach.tip.id not in met:
            met.add(coach.tip.id)
            topic = lesson.by_step.get(coach.tip.id)
            assert asked.chance or (coach.text.text(), coach.do.text()) == (
                topic.text.en,
                topic.do.en,
            )
            user.settle()
            coach.pointer.follow()
            assert coach.pointer.isVisible(), coach.tip.id
            assert squeezed(user) == []
            assert "ress D" not in coach.do.text() or user.table.question.default, coach.tip.id
        view = user.match.view(asked.side)
        action = Action(asked.side, asked.chance.id) if asked.chance else player.choose(view)
        assert sitting.answer(asked.offer(action.offer), action.answer)
        wait_for_question(user)
    assert len(met) >= 3
    assert sitting.view.scene.clock().turn == 2
    assert aims_of(user.match.rules.about.id)[lesson.side] in coach.do.text()
    assert user.window.size().toTuple() == SMALL
    user.press("coach/play")
    assert not coach.isVisible()
    assert not coach.pointer.isVisible()
    assert sitting.decision is not None


def test_a_click_in_the_ring_does_what_the_coach_says(pupil):
    user = pupil("valley")
    reach(user, "choose-stack")
    coach = user.table.coach
    for step in ("choose-stack", "command-roll"):
        assert coach.tip.id == f"valley.{step}"
        user.settle()
        coach.pointer.follow()
        middle = coach.pointer.target.center()
        under = user.table.childAt(middle)
        QTest.mouseClick(under, Qt.MouseButton.LeftButton, pos=under.mapFrom(user.table, middle))
        user.settle()
    assert coach.tip.id == "valley.give-orders"
    assert "Jackson" in user.table.bar.prompt.text()


def test_the_lesson_survives_whatever_else_is_done(pupil):
    user = pupil("valour")
    user.key("Space")  # Without pressing Start.
    assert user.table.coach.tip.id != "welcome"
    reach(user, "activation")
    user.key("D")
    assert user.table.coach.tip.id == "valour.ride"
    user.key("Ctrl+Z")
    assert user.table.coach.tip.id == "valour.activation"
    user.key("PgUp")
    assert user.table.coach.title.text() == "Looking back"
    user.key("Esc")
    user.window.prefer("theme", "dark")
    user.window.redress()
    user.activate()
    assert user.table.coach.isVisible()
    assert user.table.coach.tip.id == "valour.activation"
    user.press("coach/end")
    assert not user.table.coach.isVisible()


def test_the_help_menu_begins_a_lesson_or_coaches_any_game(sit, library):
    user = sit(library.open("valley/sigel", 1), size=SMALL, text_size=150)
    user.menu("Help", "Coach me")
    assert user.table.coach.tip.id == "valley.choose-facing"
    assert squeezed(user) == []
    user.menu("Help", "Guided first turn", "Valour")
    assert user.match.rules.about.id == "valour/crossroads"
    assert user.table.sitting.seats == {"union": "human", "confederate": "novice"}
    assert user.table.coach.tip.id == "welcome"
    user.table.sitting.reseat("confederate", "idle")
    reach(user, "activation")
    assert squeezed(user) == []
    assert user.map.geometry().bottom() < user.table.hand.y()


def test_a_refusal_opens_its_own_rule(pupil):
    user = pupil("gcacw")
    reach(user, "march-orders")
    user.press("force-march")
    assert "SJW S3.2" in user.notice
    user.press("why")
    assert "no force march" in reader_of(user).article.text
    reader_of(user).turn_to("2.2")
    put_away(user)
    user.key("F2")
    assert reader_of(user).article.title == "Stuart’s Raid"
    put_away(user)
    user.key("Esc", "F2")
    assert reader_of(user).article.title == "Marching"
    assert user.button("why") is None


def test_a_barred_line_of_a_menu_leads_to_its_rule(pupil):
    user = pupil("people")
    reach(user, "round")
    question = user.table.question
    card = next(c for c in sorted(question.playable) if any(u.barred for u in question.uses(c)))
    rule = next(use.barred.rule for use in question.uses(card) if use.barred)
    user.press(f"card/{card}")
    line = next(each for each in user.table.menu.actions() if each.objectName() == f"rule/{rule}")
    user._take_line(user.table.menu, line)
    assert rule in reader_of(user).article.sections


def test_a_line_of_the_log_opens_its_rule_by_mouse_and_by_key(pupil):
    user = pupil("valley")
    reach(user, "choose-stack")
    log = user.table.shelf.log
    found = log.document().find("§5.0")
    found.setPosition(found.selectionStart() + 1)
    log.scroll_to(found)
    spot = log.cursorRect(found).center() + QPoint(2, 0)
    QTest.mouseClick(log.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert reader_of(user).article.title == "Initiative"
    assert user.table.sitting.past is None
    put_away(user)
    log.setFocus()
    log.moveCursor(QTextCursor.MoveOperation.Start)
    for _ in range(3):
        if log.textCursor().selectedText() != "§3.1":
            user.key("Tab")
    user.key("Return")
    assert reader_of(user).article.title == "Sequence of play"
    reader_of(user).turn_to("7.0")
    put_away(user)
    user.key("F2")
    assert reader_of(user).article.title == "Sequence of play"


def test_the_summary_is_searched_from_the_start_screen(sit):
    user = sit(size=SMALL)
    user.press("game/valour")
    user.press("rules")
    reader = reader_of(user)
    QTest.keyClicks(reader.field, "CANISTER skirm")
    assert reader.article.title == "Profiles and special rules"
    assert "Our reconstruction, not the published rule." in reader.page.toPlainText()
    marked = {mark.cursor.selectedText().lower() for mark in reader.page.extraSelections()}
    assert marked == {"canister", "skirm"}
    reader.field.clear()
    QTest.keyClick(reader.field, Qt.Key.Key_Down)
    assert reader.article.title == "Front arc and contact"
    reader.page.place_clicked.emit("6.7")
    assert "Our ruling: Moving a brigade’s leader ends" in reader.page.toPlainText()
    reader.turn_to("<b>99")
    assert reader.field.text() == "<b>99"
    assert reader.page.toPlainText() == "Nothing in the summary has those words."


def test_the_start_screen_has_each_scenarios_card_and_offers_the_lesson(sit):
    user = sit(size=SMALL)
    user.scenario("valley/sigel")
    card = user.window.start.briefing.page.toPlainText()
    parts = ("Sigel has a month", "Union — Reach Staunton", "Confederacy — Keep", "Reconstructed")
    assert sorted(parts, key=card.index) == list(parts)
    user.press("lesson")
    assert user.match.rules.about.id == "valley/port-republic"
    assert user.table.coach.tip.id == "welcome"
