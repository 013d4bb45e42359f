"""Looking back, and the computer's pace, by mouse and keys."""

import threading
from html.parser import HTMLParser

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from cvgame.engine.advice import Advice
from cvgame.engine.decisions import CONCEDE, Action
from cvgame.engine.match import Match
from cvgame.games.registry import GAMES as SHIPPED
from cvgame.storage import saves
from cvgame.storage.library import Library
from cvgame.ui import pace
from cvgame.ui.replay.luck import Bars
from tests.toy.game import GAMES, act, in_battle, play, start
from tests.ui.driver import LEFT

ALONE = {"confederate": "idle"}


@pytest.fixture(scope="module")
def library():
    return Library({**SHIPPED, **GAMES})


def place(user, name):
    return next(piece.place for piece in user.map.pieces if piece.id == name)


def log(user):
    return user.table.shelf.log.toPlainText()


def scrub(user, part):
    timeline = user.table.strip.timeline
    QTest.mouseClick(timeline, LEFT, pos=QPoint(round(timeline.x_of(part)), 20))
    user.settle()


def see_as(user, row):
    box = user.table.strip.viewer
    steps = row - box.currentIndex()
    box.setFocus()
    user.key(*["Down" if steps > 0 else "Up"] * abs(steps))
    assert box.currentIndex() == row


def marched():
    """Blue marches twice on turn 1, and Navy on turn 2."""
    match = act(act(start(), "march:Blue", ("0201",)), "march:Blue", ("0202",))
    return act(act(act(match, "pass"), "pass"), "march:Navy", ("0103",))


def test_the_timeline_scrubs_a_loaded_save_and_changes_nothing(sit, tmp_path):
    saves.save(marched(), tmp_path / "a.cvgame", {})
    user = sit(saves.load(tmp_path / "a.cvgame", GAMES).match)
    whole = list(user.match.history)
    scrub(user, 0)
    assert (place(user, "Blue"), user.table.bar.side.text()) == ("0101", "Replay")
    user.key("PgDown", "D", "1")
    assert (place(user, "Blue"), user.table.bar.prompt.text()) == ("0201", "Blue marches.")
    user.key("Ctrl+PgDown")
    assert (place(user, "Blue"), place(user, "Navy")) == ("0202", "0102")
    assert user.table.bar.turn.text().startswith("Turn 2 of 6")
    user.key("Esc")
    assert place(user, "Navy") == "0103" and user.offers("pass")
    assert user.match.history == whole


def test_the_timeline_keeps_the_focus_from_key_to_key(sit):
    user = sit(marched())
    user.table.strip.timeline.setFocus()
    user.key("Home", "Right", "Right", "PgUp")
    assert place(user, "Blue") == "0201"
    user.key("End")
    assert user.table.sitting.past is None


def test_a_click_on_a_log_line_goes_there(sit):
    user = sit(marched())
    page = user.table.shelf.log
    cursor = QTextCursor(page.document().find("Blue marches"))
    cursor.setPosition(cursor.selectionStart() + 3)
    QTest.mouseClick(page.viewport(), LEFT, pos=page.cursorRect(cursor).center())
    assert (place(user, "Blue"), user.map.pointed) == ("0201", ("0201",))
    (lit,) = page.extraSelections()
    assert lit.cursor.block() == cursor.block()


def test_the_enemys_secrets_are_shown_only_when_the_game_is_over(sit):
    user = sit(act(in_battle("hold", "charge"), "roll", (3,)), ALONE)
    user.key("PgUp")
    see_as(user, 2)
    assert "Will charge" not in log(user) and "keeps its secrets" in user.table.bar.hint.text()
    user.table.sitting.concede("union")
    see_as(user, 2)
    assert "Will charge" in log(user) and "Will hold" not in log(user)


def test_a_covered_table_cannot_be_looked_behind(sit):
    match = act(act(act(start(), "march:Blue", ("0201",)), "attack:Blue:Grey"), "charge")
    user = sit(match)
    user.key("PgUp", "Y")
    assert user.table.cover.isVisible() and user.table.sitting.past is None
    user.key("Return")
    for row in (1, 0, 2):
        see_as(user, row)
        for key in ("PgUp", "PgUp", "PgDown", "PgDown"):
            user.key(key)
            assert "Will charge" not in log(user)
            assert "charge" not in user.table.sitting.view.state.position.plans.values()


def test_a_branch_is_a_new_game_and_the_old_one_is_kept(sit):
    user = sit(marched(), ALONE)
    old = user.table.sitting
    whole, journal = list(old.match.history), old.journal
    scrub(user, 1)
    user.press("branch")
    assert place(user, "Blue") == "0201" and "A new game branches off here" in log(user)
    assert user.match.state.dice != whole[1].state.dice
    assert user.table.sitting.seats["confederate"] == "idle" and user.offers("pass")
    assert saves.load(journal.path, GAMES).match.history == whole


def test_the_arriving_player_watches_what_was_missed(sit, qtbot, monkeypatch):
    monkeypatch.setattr(pace, "PAUSE_MS", 5)
    match = act(act(start(), "march:Blue", ("0201",)), "march:Blue", ("0202",))
    user, seen = sit(act(match, "pass")), []
    user.table.changed.connect(lambda: seen.append(place(user, "Blue")))
    user.press("missed")
    qtbot.waitUntil(lambda: user.table.sitting.past is None)
    assert list(dict.fromkeys(seen)) == ["0101", "0201", "0202"]
    assert user.table.sitting.decision.side == "confederate"


def test_a_roll_is_taken_back_in_solitaire_and_waits_for_its_player(sit):
    user = sit(act(in_battle(), "roll", (1,)), ALONE, auto_roll=True)
    user.key("Ctrl+Alt+Z")
    assert user.match.state.position.units["Blue"].strength == 3
    assert "A roll was taken back. Combat: it showed 1." in log(user)
    assert user.offers("roll") and not user.table.sitting.automatic


def test_an_earlier_roll_is_taken_back_from_the_replay(sit):
    user = sit(act(act(in_battle(), "roll", (3,)), "roll", (4,)), cover_secrets=False)
    user.key("PgUp")
    user.press("take-back")
    assert "it showed 3" in log(user) and "again" not in log(user)


def test_no_roll_is_taken_back_between_two_people(sit):
    user = sit(act(in_battle(), "roll", (3,)))
    user.key("Ctrl+Alt+Z")
    assert "taken back" not in log(user) and "again" in log(user)


def test_the_dice_are_shown_against_expectation(sit):
    user = sit(act(act(act(in_battle(), "roll", (3,)), "roll", (3,)), "roll", (6,)))
    user.press("luck")
    (bars,) = user.dialog().findChildren(Bars)
    assert (bars.tally.side, bars.tally.counts) == ("union", (0, 0, 2, 0, 0, 1))
    assert (bars.tally.mean, bars.tally.expected) == (4, 0.5)
    assert not bars.grab().isNull()


def thinking(match, think):
    match.rules.opponents = {"computer": think}
    return match


def march_then_pass(view, generator):
    at = view.state.position.units["Grey"].place
    if view.side == "confederate" and at == "0301":
        return Advice(Action(view.side, "march:Grey", ("0401",)), "To the hills.")
    return Advice(Action(view.side, "pass"), "Nothing is to be gained.")


def test_the_computer_thinks_elsewhere_and_a_pause_holds_its_move(sit, qtbot):
    began, free, threads = threading.Event(), threading.Event(), []

    def slowly(view, generator):
        threads.append(threading.current_thread())
        began.set()
        free.wait(5)
        return march_then_pass(view, generator)

    user = sit(thinking(act(start(), "pass"), slowly), {"confederate": "computer"})
    qtbot.waitUntil(began.is_set)
    user.press("pause")
    assert threads[0].is_alive() and threads[0] is not threading.main_thread()
    free.set()
    qtbot.wait(60)
    assert place(user, "Grey") == "0301"
    user.press("pause")
    qtbot.waitUntil(lambda: place(user, "Grey") == "0401")


def test_its_moves_are_skipped_and_summed_up(sit, qtbot, monkeypatch):
    monkeypatch.setattr(pace, "PAUSE_MS", 60_000)
    match = thinking(act(start(), "pass"), march_then_pass)
    user = sit(match, {"confederate": "computer"}, animate=True)
    qtbot.wait(40)
    assert place(user, "Grey") == "0301"
    user.press("skip")
    card = user.table.strip.summary
    qtbot.waitUntil(card.isVisible)
    assert card.figures.text() == "The Confederacy moved 1 force."
    assert "Grey marches." in card.lines.text() and user.table.sitting.pace.animated
    user.press("watch")
    assert place(user, "Grey") == "0301" and not card.isVisible()
    user.key("J")
    assert place(user, "Grey") == "0401" and not card.isVisible()


def test_against_itself_a_skip_lasts_one_turn(sit, qtbot, monkeypatch):
    monkeypatch.setattr(pace, "PAUSE_MS", 60_000)
    seats = {"union": "computer", "confederate": "computer"}
    user = sit(thinking(start(), march_then_pass), seats, animate=True)
    user.key("J")
    qtbot.waitUntil(user.table.strip.summary.isVisible)
    qtbot.wait(40)
    assert user.match.state.position.turn == 2
    assert user.table.strip.summary.title.text() == "Turn 1 in brief"


def test_the_chosen_speed_is_kept_and_sets_the_length_of_a_march(sit):
    user, lengths = sit(marched(), animate=True), []
    for keys in (["Up"], ["Down", "Down"]):
        user.table.strip.speed.setFocus()
        user.key(*keys)
        scrub(user, 0)
        user.table.strip.reel.step(1)
        lengths.append((user.map.marches.remaining_ms, user.table.sitting.pace.pause_ms))
    assert lengths[0][0] > lengths[1][0] and lengths[0][1] > lengths[1][1]
    assert user.window.settings.load().speed == "fast"


def test_the_hint_button_gives_a_choice_and_a_reason(sit, qtbot):
    user = sit(thinking(start(), march_then_pass), ALONE)
    user.press("hint")
    qtbot.waitUntil(lambda: user.map.considered is not None)
    assert user.map.considered.lines == ("Pass", "Nothing is to be gained.")


def test_the_verdict_offers_a_report(sit, tmp_path):
    user = sit(play(start()))
    user.press("report")
    user.name_file(tmp_path / "ford")
    words = []
    parser = HTMLParser()
    parser.handle_data = words.append
    parser.feed((tmp_path / "ford.html").read_text(encoding="utf-8"))
    assert user.match.verdict.level in words and "ford.html" in user.notice


@pytest.fixture(
    scope="module",
    params=[
        "valley/port-republic",
        "gcacw/sjw-7",
        "people/1861",
        "glory/salem-church",
        "valour/crossroads",
    ],
)
def played(request, library):
    return play(library.open(request.param, 1), 40)


def test_each_game_is_replayed_as_its_player_saw_it(played, sit):
    match = Match(played.rules, 1, played.history)
    user = sit(match, {"union": "human", "confederate": "idle"}, summaries=False)
    sitting, stops = user.table.sitting, user.table.strip.reel.stops
    sitting.pause(True)
    for at in (0, len(stops) // 2):
        user.table.strip.timeline.setValue(at)
        then = Match(match.rules, 1, match.history[: stops[at] + 1])
        assert user.map.pieces == then.view("union").pieces
    see_as(user, 2)
    assert sitting.view.state == then.view(None).state
    match.act(Action("union", CONCEDE))
    sitting.reconsider()
    assert sitting.view.state == then.view("confederate").state
