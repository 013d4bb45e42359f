from cvgame.games.registry import GAMES
from cvgame.storage import saves
from cvgame.storage.autosave import Journal
from cvgame.storage.library import Library


def test_saves_and_autosaves_keep_the_real_time_used(tmp_path):
    match, journal = Library(GAMES).open("valley/sigel", 0), Journal({})
    match.act(match.decision.default_action())
    journal.sync(match)
    match.seconds = 754
    journal.sync(match)
    saves.save(match, tmp_path / "timed.cvgame", {})
    for path in (tmp_path / "timed.cvgame", journal.path):
        assert saves.load(path, GAMES).match.seconds == 754
