"""Saves written by earlier code. Once released, they are never rewritten: add a migration."""

from pathlib import Path

import pytest

from cvgame.engine.events import log_line
from cvgame.games.registry import GAMES
from cvgame.storage.migrations import present_format
from cvgame.storage.saves import load
from tests.conformance import audits
from tests.conformance.describe import all_of
from tests.conformance.trial import actions

FOLDER = Path(__file__).parent


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_a_save_in_the_present_format(game):
    assert list(FOLDER.glob(f"{game}-format-{present_format()}*.cvgame"))


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.cvgame")), ids=lambda path: path.stem)
def test_a_kept_save_opens_and_plays_to_its_verdict(path):
    match = load(path, GAMES).match
    assert match.verdict is None
    assert all(log_line(event) for _, event in match.events(None))
    all_of(match.view(match.decision.side))
    for _ in actions(match):
        audits.last_action(match)
    assert match.verdict is not None
