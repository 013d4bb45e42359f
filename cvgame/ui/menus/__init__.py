"""Every command of the window. A feature brings its own, from a function listed here."""

from collections.abc import Callable

from cvgame.ui import corrections, looks, umpiring
from cvgame.ui.commands import Menus
from cvgame.ui.editor import commands as editing
from cvgame.ui.learning import commands as learning
from cvgame.ui.menus import cursor, files, game, helping, insight, printing, replay, view

FEATURES: tuple[Callable[[Menus], None], ...] = (
    files.add_commands,
    printing.add_commands,
    corrections.add_commands,
    game.add_commands,
    umpiring.add_commands,
    view.add_commands,
    editing.add_commands,
    insight.add_commands,
    replay.add_commands,
    cursor.add_commands,
    looks.add_commands,
    learning.add_commands,
    helping.add_commands,
    files.add_quit,
)
"""In the order of their lines in each menu."""
