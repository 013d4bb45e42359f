"""Whatever a random player would do can be done by hand. CVGAME_WINDOW_ACTIONS tries them all."""

import os

import pytest

from cvgame import players
from cvgame.engine.sides import SIDES
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library

ACTIONS = int(os.environ.get("CVGAME_WINDOW_ACTIONS", "30"))
SCENARIOS = list(Library(GAMES).files())
if "CVGAME_WINDOW_ACTIONS" not in os.environ:
    # Each game's first and last scenario, so that this stays quick.
    OF_EACH = ([each for each in SCENARIOS if each.startswith(f"{game}/")] for game in GAMES)
    SCENARIOS = sorted({each for found in OF_EACH for each in (*found[:1], *found[-1:])})


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_random_answers_can_be_given_by_mouse_and_keys(sit, library, scenario):
    user = sit(library.open(scenario, 2, {}))
    chance = {side: players.make("random", side, 2) for side in SIDES}
    user.play(
        lambda view: chance[view.side].choose(view),
        until=lambda: len(user.match.history) > ACTIONS,
    )
    assert user.match.verdict or len(user.match.history) > ACTIONS
