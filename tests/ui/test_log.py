"""A long log is set a page at a time."""

import pytest
from PySide6.QtWidgets import QAbstractSlider

from cvgame.engine.events import Event
from cvgame.engine.match import Record
from cvgame.ui.docks import log as logs
from tests.toy.game import in_battle

PAGE, LINES = 60, 400
UP, DOWN = (
    QAbstractSlider.SliderAction.SliderToMinimum,
    QAbstractSlider.SliderAction.SliderToMaximum,
)


def record(n):
    return Record(None, "umpire", (Event("note", f"r{n}", f"Line {n} ."),), None)


def lines(log):
    return [int(line.split("Line ")[1].split()[0]) for line in log.toPlainText().splitlines()[1:]]


@pytest.fixture
def match():
    match = in_battle("hold", "charge")
    match.history[:] = map(record, range(LINES))
    return match


@pytest.fixture
def log(qtbot, match, monkeypatch):
    monkeypatch.setattr(logs, "PAGE", PAGE)
    qtbot.addWidget(log := logs.Log())
    log.resize(300, 200)
    log.show()
    log.follow(match, None)
    return log


def test_scrolling_reaches_every_line_and_comes_back(log, qtbot):
    assert lines(log) == list(range(LINES - PAGE, LINES))
    for way, end in ((UP, 0), (DOWN, LINES - 1)):
        seen = set(lines(log))
        for _ in range(20):
            log.verticalScrollBar().triggerAction(way)
            qtbot.wait(1)
            seen |= set(lines(log))
        assert seen == set(range(LINES))
        assert end in lines(log)


def test_new_lines_and_undo_follow_on_from_an_earlier_page(log, match):
    log.follow(match, None, 10)
    match.history[-2:] = [record(900)]
    log.follow(match, None)
    assert lines(log)[-3:] == [LINES - 4, LINES - 3, 900]
    del match.history[5:]
    log.follow(match, None)
    assert lines(log) == [0, 1, 2, 3, 4]


def test_the_replay_lights_a_line_of_any_page_and_names_its_rule(log, match):
    for past in (7, 200, 201, LINES - 1):
        log.follow(match, None, past)
        (lit,) = log.extraSelections()
        assert f"Line {past} ." in lit.cursor.block().text()
        assert log.rule == f"r{past}"
    log.follow(match, None)
    assert log.rule == ""
