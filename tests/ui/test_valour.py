"""The Crossroads from the start screen to its verdict, by mouse and keys alone."""

from PySide6.QtCore import QTime
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from cvgame import players
from cvgame.boards.shapes import stepped
from cvgame.engine.decisions import Action
from cvgame.engine.poses import Posing, answer_of
from cvgame.engine.sides import SIDES
from cvgame.engine.words import say
from cvgame.ui import timekeeper
from cvgame.ui.board import glides
from cvgame.ui.briefing import Briefing
from cvgame.ui.muster import Muster
from tests.ui import whole

SCENARIO, SEED = "valour/crossroads", 13


def test_the_crossroads_is_played_to_its_verdict(sit, tmp_path, monkeypatch):
    user = whole.begin(sit, monkeypatch, SCENARIO, SEED)
    seats = {side: players.make("random", side, SEED) for side in SIDES}

    def choose(view):
        return seats[view.side].choose(view)

    def cited():
        return {event.rule for _, event in user.match.events(None)}

    def movers():
        offers = user.match.decision.open_offers if user.match.decision.rule == "6.2" else ()
        units = user.match.state.position.units
        return [each.piece for each in offers if isinstance(each, Posing) and each.piece in units]

    user.play(choose, until=movers)
    whole.uncover(user)
    unit = user.match.state.position.units[movers()[0]]
    user.select(unit.id)
    assert user.map.survey(user.map.lights.surveyed).arc
    whole.is_refused(user, user.shove, unit.id, 0, 19 if unit.side == "union" else -19)

    # Saved in the middle of a melee, between the attack and the reply.
    user.play(choose, until=lambda: "7.2.1" in cited() and user.match.state.position.tallies)
    whole.uncover(user)
    whole.save_and_open(user, tmp_path / "melee.cvgame")

    user.play(choose)
    assert {"5.2", "6.4", "6.5", "7.2.2", "9.3", "9.5", "T.3.2"} <= cited()
    assert user.gestures["drag"] >= 10
    assert user.gestures["card"] >= 1
    assert user.gestures["hand-over"] >= 1
    whole.read_the_verdict(user)


def test_g_changes_the_formation_and_shift_g_its_files(sit):
    user = sit()
    user.scenario("valour/kernstown")
    user.press("begin")
    user.select("union-1-1")
    user.key("G", "Shift+G", "Shift+G", "Return")
    unit = user.match.state.position.units["union-1-1"]
    assert (unit.formation, unit.files) == ("attack column", 8)
    user.select("union-1-1")
    user.key("G", "G", "Return")
    unit = user.match.state.position.units["union-1-1"]
    assert (unit.formation, unit.files) == ("line", 0)


def test_the_round_in_play_at_the_agreed_hour_is_the_last(sit, library, monkeypatch):
    monkeypatch.setattr(timekeeper, "now", lambda: QTime(23, 50))
    user = sit(library.open(SCENARIO, SEED, {"until": "00:30", "fate": "off"}))
    assert timekeeper.seconds_until("00:30") == 40 * 60
    user.play(
        lambda view: view.decision.default_action(), lambda: user.match.decision.rule == "2.3"
    )
    user.table.timekeeper.tick()
    assert user.match.verdict is None
    monkeypatch.setattr(timekeeper, "now", lambda: QTime(0, 31))
    user.table.timekeeper.tick()
    assert user.match.verdict
    assert user.match.state.position.round == 1


def test_a_unit_is_seen_to_march_and_wheel(sit, library, qtbot):
    user = sit(library.open(SCENARIO, SEED, {"fate": "off"}))
    user.play(
        lambda view: view.decision.default_action(), lambda: user.match.decision.rule == "6.2"
    )
    offer = user.match.decision.open_offers[0]
    end = stepped(offer.start, offer.start.facing, 400)._replace(facing=offer.start.facing + 30)
    action = Action(user.match.decision.side, offer.id, answer_of([end]))
    user.match.act(action)
    user.map.camera.smooth = True
    user.map.present(user.match.view(None), user.match.history[-1].events)

    def shown():
        pieces = glides.under_way(user.map.marches, user.map.board, user.map.pieces)
        return next(piece.stand.pose for piece in pieces if piece.id == offer.piece)

    assert abs(shown().y - offer.start.y) < 200
    assert shown().facing < end.facing
    qtbot.waitUntil(lambda: shown() == end)


def test_an_army_is_built_and_fielded_and_the_clock_ends_its_battle(sit):
    user = sit()
    user.scenario(SCENARIO)
    briefing = user.window.findChild(Briefing)
    briefing.builder.click()
    dialog = user.window.findChild(Muster)
    QTest.keyClicks(dialog.name, "Recruits")
    QTest.keyClicks(dialog.commander, "Casey")
    for button in ("add", "add"):
        user.press(button, dialog)
    dialog.brigades.setCurrentItem(dialog.brigades.topLevelItem(0).child(1))
    dialog.figures.setValue(99)
    for button in ("save", "close"):
        user.press(button, dialog)
    user.activate()
    for box in briefing.findChildren(QComboBox):
        for value in ("recruits", "30"):
            if box.findData(value) >= 0:
                box.setCurrentIndex(box.findData(value))
    user.press("begin")
    names = [say(piece.name) for piece in user.match.view(None).pieces if piece.side == "union"]
    assert names == ["Casey", "Colonel A", "Colonel A 1 (Green)", "Colonel A 2 (Green)"]
    assert [piece.strength for piece in user.match.view(None).pieces[2:4]] == [24, 36]

    def idle(view):
        return view.decision.default_action()

    user.play(idle, until=lambda: user.match.decision.rule == "2.3")
    user.match.seconds = 30 * 60
    user.table.timekeeper.tick()
    assert user.table.verdict.isVisible()
    assert user.match.state.position.round == 1
