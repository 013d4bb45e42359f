"""Whatever a random player would do can be done by hand. CVGAME_WINDOW_ACTIONS goes further."""

import os

import pytest

from cvgame import players
from cvgame.engine.sides import SIDES
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library

ACTIONS = int(os.environ.get("CVGAME_WINDOW_ACTIONS", "30"))


@pytest.mark.parametrize("scenario", Library(GAMES).files())
def test_random_answers_can_be_given_by_mouse_and_keys(sit, library, scenario):
    user = sit(library.open(scenario, 2, {}))
    chance = {side: players.make("random", side, 2) for side in SIDES}
    user.play(
        lambda view: chance[view.side].choose(view),
        until=lambda: len(user.match.history) > ACTIONS,
    )
    assert user.match.verdict or len(user.match.history) > ACTIONS
