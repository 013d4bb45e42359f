"""Port Republic from the start screen to its verdict, by mouse and keys alone."""

from cvgame.engine.offers import Move
from cvgame.engine.words import say
from cvgame.ui import window
from tests.ui.valley import SCENARIO, Fighter


def offers_taken(match):
    return [record.action.offer for record in match.history if record.action]


def test_port_republic_is_played_to_its_verdict(sit, tmp_path, monkeypatch):
    monkeypatch.setattr(window, "new_seed", lambda: 1)
    user, fighter = sit(), Fighter(1)
    user.press(SCENARIO)
    user.press("begin")
    assert user.match.rules.about.id == SCENARIO

    user.play(fighter, until=lambda: isinstance(user.match.decision.offers[0], Move))
    move, before = user.match.decision.offers[0], user.match.digest
    grid, reach = user.match.rules.board.grid, move.ways.reach()
    beyond = (place for place in grid.cells if place not in reach and place != move.start)
    user.drag(move.start, min(beyond, key=lambda place: grid.distance(place, move.start)))
    assert "(rule " in user.notice
    assert user.match.digest == before

    # Saved in the middle of a battle, with the attacker's option still a secret.
    user.play(fighter, until=lambda: user.match.view(None).hidden)
    saved, before, path = user.match, user.match.digest, tmp_path / "battle.cvgame"
    user.key("Ctrl+S")
    user.name_file(path)
    user.key("Ctrl+O")
    user.name_file(path)
    assert user.match is not saved
    assert user.match.digest == before

    user.play(fighter)
    assert {"react", "attack", "retreat"} <= set(offers_taken(user.match))
    assert user.gestures["drag"] >= 10
    assert user.gestures["hand-over"] >= 1
    assert user.table.verdict.isVisible()
    assert user.table.verdict.level.text() == say(user.match.verdict.level)
    points = user.table.verdict.points.toPlainText()
    assert user.match.verdict.awards
    assert all(say(award.reason) in points for award in user.match.verdict.awards)
