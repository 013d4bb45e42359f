"""What the start screen leaves unloaded, so as to come at once."""

import subprocess
import sys

from cvgame.games.registry import GAMES

PROGRAM = """
import sys
from PySide6.QtWidgets import QApplication
from cvgame.cli.main import main

QApplication.exec = lambda _: print(*sys.modules)
main([])
"""


def test_only_the_game_that_is_shown_is_imported():
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM], capture_output=True, text=True, check=True
    )
    loaded = set(done.stdout.split())
    assert [game for game in GAMES if f"cvgame.games.{game}.game" in loaded] == ["valley"]
    assert loaded.isdisjoint({"numpy", "shapely"})


def test_the_titles_are_the_games_own(library):
    assert library.titles() == {name: game.title for name, game in GAMES.items()}
