"""Saves written by earlier code. Once released, they are never rewritten: add a migration."""

import pytest

from cvgame.engine.events import log_line
from cvgame.games.registry import GAMES
from cvgame.storage.migrations import present_format
from cvgame.storage.saves import load
from tests.conformance import audits
from tests.conformance.describe import all_of
from tests.conformance.trial import actions
from tests.saves.keep import FOLDER, in_battle, main


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_a_save_in_each_format_and_one_in_a_battle(game):
    for number in range(1, present_format() + 1):
        assert list(FOLDER.glob(f"{game}-format-{number}.cvgame"))
    assert in_battle(load(FOLDER / f"{game}-format-{present_format()}.cvgame", GAMES).match)


def test_a_kept_save_is_replaced_only_on_purpose(tmp_path):
    path = tmp_path / f"valley-format-{present_format()}.cvgame"
    path.write_text("kept")
    with pytest.raises(SystemExit, match="--overwrite"):
        main([], tmp_path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["kept"]
    main(["valley", "--overwrite"], tmp_path)
    assert in_battle(load(path, GAMES).match)


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.cvgame")), ids=lambda path: path.stem)
def test_a_kept_save_opens_and_plays_to_its_verdict(path):
    match = load(path, GAMES).match
    assert match.verdict is None
    assert all(log_line(event) for _, event in match.events(None))
    all_of(match.view(match.decision.side))
    for _ in actions(match):
        audits.last_action(match)
    assert match.verdict is not None
