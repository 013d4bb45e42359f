import pytest

from cvgame.engine.match import Match
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from tests.soak import ordeal, run
from tests.soak.sections import cited

LIBRARY = Library(GAMES)
SHORT = "valour/crossroads"


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setattr(ordeal, "FIRST_RELOAD", 20)
    return ordeal.Ordeal(SHORT, 1, {}, {"union": "random", "confederate": "random"})


def test_a_game_is_undone_and_reloaded_on_its_way_to_a_verdict(game, tmp_path):
    entry = run.entry(LIBRARY, game, tmp_path)
    assert "fault" not in entry
    assert entry["done"]["undos"]
    assert entry["done"]["reloads"]
    assert entry["rules_used"].keys() & cited("valour")


def test_a_game_that_does_not_end_is_a_fault(game, tmp_path, monkeypatch):
    monkeypatch.setattr(Match, "act", lambda match, action: None)
    monkeypatch.setattr(ordeal, "ENDLESS", 3)
    assert "an endless game" in run.entry(LIBRARY, game, tmp_path)["fault"]
