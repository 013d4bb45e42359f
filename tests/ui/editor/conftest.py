import pytest

from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from tests.ui.editor.author import Author


@pytest.fixture
def library():
    return Library(GAMES)


@pytest.fixture
def edit(sit, library):
    """Opens an editor on a scenario that has just begun, and returns its author."""

    def edit(scenario, line):
        user = sit(library.open(scenario, 1), cover_secrets=False)
        author = Author(user, line)
        author.user = user
        return author

    return edit
