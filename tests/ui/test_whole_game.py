"""Port Republic from the start screen to its verdict, by mouse and keys alone."""

from cvgame.engine.offers import Move
from cvgame.engine.words import say
from tests.ui import whole
from tests.ui.valley import SCENARIO, Fighter


def offers_taken(match):
    return [record.action.offer for record in match.history if record.action]


def test_port_republic_is_played_to_its_verdict(sit, tmp_path, monkeypatch):
    user, fighter = whole.begin(sit, monkeypatch, SCENARIO, 1), Fighter(1)

    user.play(fighter, until=lambda: isinstance(user.match.decision.offers[0], Move))
    whole.drag_too_far(user)

    # Saved in the middle of a battle, with the attacker's option still a secret.
    user.play(fighter, until=lambda: user.match.view(None).hidden)
    whole.save_and_open(user, tmp_path / "battle.cvgame")

    user.play(fighter)
    assert {"react", "attack", "retreat"} <= set(offers_taken(user.match))
    assert user.gestures["drag"] >= 10
    assert user.gestures["hand-over"] >= 1
    whole.read_the_verdict(user)
    points = user.table.verdict.points.toPlainText()
    assert user.match.verdict.awards
    assert all(say(award.reason) in points for award in user.match.verdict.awards)
