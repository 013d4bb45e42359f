"""The steps that each game's test takes on its way from the start screen to the verdict."""

from cvgame.engine.offers import Move
from cvgame.engine.words import say
from cvgame.ui import window


def begin(sit, monkeypatch, scenario, seed):
    monkeypatch.setattr(window, "new_seed", lambda: seed)
    user = sit()
    user.scenario(scenario)
    user.press("begin")
    assert user.match.rules.about.id == scenario
    return user


def uncover(user):
    if user.table.cover.isVisible():
        user.key("Return")


def is_refused(user, gesture, *where, citing="(rule "):
    before = user.match.digest
    gesture(*where)
    assert citing in user.notice
    assert user.match.digest == before


def drag_too_far(user):
    """To the nearest hex that the first offer does not reach."""
    move = user.match.decision.offers[0]
    assert isinstance(move, Move)
    grid, reach = user.match.rules.board.grid, move.ways.reach()
    beyond = (place for place in grid.cells if place not in reach and place != move.start)
    nearest = min(beyond, key=lambda place: grid.distance(place, move.start))
    is_refused(user, user.drag, move.start, nearest)


def save_and_open(user, path):
    saved, before = user.match, user.match.digest
    user.key("Ctrl+S")
    user.name_file(path)
    user.key("Ctrl+O")
    user.name_file(path)
    assert user.match is not saved
    assert user.match.digest == before


def read_the_verdict(user):
    assert user.table.verdict.isVisible()
    assert user.table.verdict.level.text() == say(user.match.verdict.level)
