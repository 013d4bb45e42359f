"""The list of games."""

import subprocess
import sys

from cvgame.games.registry import GAMES


def test_each_game_is_listed_under_its_own_id():
    assert [game.id for game in GAMES.values()] == list(GAMES)
    assert GAMES["valley"] is GAMES["valley"]
    assert "chess" not in GAMES


def test_a_command_imports_only_the_game_that_it_needs():
    script = (
        "import sys; from cvgame.cli.main import main; main(['show', 'valour/crossroads']);"
        "print(sorted({m.split('.')[2] for m in sys.modules if m.startswith('cvgame.games.')}))"
    )
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert said.stdout.splitlines()[-1] == "['registry', 'valour']"
