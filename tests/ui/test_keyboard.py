"""Every decision by the keys alone. CVGAME_WINDOW_ACTIONS plays further."""

import os
from collections import Counter
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cvgame import players
from cvgame.engine.chance import Chance
from cvgame.engine.offers import Face, Move, Option, Pick, Place, Share
from cvgame.engine.poses import Posing
from cvgame.engine.sides import SIDES
from cvgame.ui.board.canvas import Canvas
from cvgame.ui.board.reticle import next_place
from tests.ui import driver
from tests.ui.typist import Typist
from tests.ui.valley import choosing_a_stack, place_of

ACTIONS = int(os.environ.get("CVGAME_WINDOW_ACTIONS", "0"))
KINDS = (Chance, Face, Move, Option, Pick, Place, Posing, Share)
MET = {
    "valley/port-republic": {"Chance", "Face", "Move", "Option", "Pick", "Share"},
    "gcacw/aga-1": {"Chance", "Move", "Option", "Pick"},
    "people/1861": {"Chance", "card", "Move", "Option", "Pick", "Place"},
    "glory/salem-church": {"Chance", "Face", "Move", "Option"},
    "valour/crossroads": {"Chance", "Option", "Pick", "Posing"},
}


@pytest.fixture
def type_at(sit, qtbot, monkeypatch):
    """As `sit`, with the mouse unplugged."""
    monkeypatch.setattr(driver, "QTest", SimpleNamespace(keyClick=QTest.keyClick))
    monkeypatch.setattr(Canvas, "paintEvent", lambda *_: None)  # Most of the time of a key.
    return lambda *args, **more: Typist(qtbot, sit(*args, **more).window)


def kind_of(decision, action):
    offer = decision.offer(action.offer)
    on_card = offer.card or (isinstance(offer, Pick) and decision.secret)
    return "card" if on_card else next(k.__name__ for k in KINDS if isinstance(offer, k))


@pytest.mark.parametrize("scenario", MET)
def test_a_game_is_played_by_the_keys(type_at, library, scenario):
    """Random play, in which the first few answers of each kind are typed."""
    user, met = type_at(library.open(scenario, 2, {})), Counter()
    match = user.match
    chance = {side: players.make("random", side, 2) for side in SIDES}
    while match.decision and len(match.history) < (ACTIONS or 600):
        action = chance[match.decision.side].choose(match.view(match.decision.side))
        kind = kind_of(match.decision, action)
        if met[kind] < 2 or ACTIONS:
            user.table.sitting.reconsider()
            user.settle()
            user.take(action)
            met[kind] += 1
        elif set(met) >= MET[scenario]:
            break
        else:
            match.act(action)
    assert ACTIONS or set(met) >= MET[scenario]


def test_those_games_meet_every_kind_of_offer(library):
    assert {scenario.partition("/")[0] for scenario in MET} == set(library.games)
    assert set().union(*MET.values()) == {"card", *(kind.__name__ for kind in KINDS)}


def test_a_game_is_begun_by_the_keys(type_at):
    user = type_at()
    start = user.window.start
    user.key("Right", "Left", "Tab", "Right")
    second = start.cards[1]
    assert second.hasFocus()
    assert start.briefing.about.id == second.objectName()
    user.tab_to(start.briefing.findChild(object, "seat/confederate"))
    user.key("End")
    seats = start.briefing.seats
    assert seats["confederate"] != "human"
    user.until(second.hasFocus, "Shift+Backtab")
    user.key("Return")
    assert (user.match.rules.about.id, user.table.sitting.seats) == (second.objectName(), seats)


@pytest.mark.parametrize("scenario", ["people/1861", "glory/salem-church"])
def test_the_arrows_reach_every_place(library, scenario):
    board = library.rules(scenario).board
    centres = {facts.id: board.centre(facts.id) for facts in board.facts()}
    first = next(iter(centres.values()))
    if len(centres) > 400:  # One corner of a grid is like the rest.
        centres = {p: at for p, at in centres.items() if abs(complex(*at) - complex(*first)) < 9}
    reached = list(centres)[:1]
    for place in reached:
        for way in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            for slip in (0.5, -0.5):
                x, y = centres[place]
                found = next_place(centres, (x, y), way, (x + slip, y + slip))
                reached += [found] if found and found not in reached else []
    assert set(reached) == set(centres)


def test_space_chooses_nothing_until_the_cursor_is_out_and_in_sight(type_at, library):
    user = type_at(choosing_a_stack(library))
    known = len(user.match.history)
    user.key("Space", "Return")
    user.go(place_of(user.match, "jackson"), "N")
    user.key(*["Ctrl+Down"] * 8, "Space")
    assert len(user.match.history) == known
    user.go(place_of(user.match, "jackson"), "N")
    user.key("Space")
    assert len(user.match.history) > known


def test_the_mouse_takes_over_when_it_moves(sit, library):
    user = sit(choosing_a_stack(library))
    user.key("N")
    assert user.map.reticle.out
    QTest.mouseClick(user.map, driver.RIGHT, pos=QPoint(5, 5))
    assert not user.map.reticle.out


def test_arrows_scroll_a_panel_that_has_the_focus(type_at, library):
    user = type_at(choosing_a_stack(library))
    page = user.table.shelf.scenario
    user.key("S")
    user.until(page.hasFocus, "F6", 10)
    user.key("Down", "Down")
    assert page.verticalScrollBar().value() > 0
    assert not user.map.reticle.out
    user.key("Esc")
    assert QApplication.focusWidget() is user.map


def test_the_hand_over_puts_the_cursor_away(type_at, library):
    user = type_at(library.open("people/1861", 2, {}))
    chance = {side: players.make("random", side, 2) for side in SIDES}
    while not user.table.cover.isVisible():
        user.key("N")
        user.take(
            chance[user.match.decision.side].choose(user.match.view(user.match.decision.side))
        )
    user.key("N", "Left")
    assert not user.map.reticle.out
    assert user.map.accessibleDescription() == ""
