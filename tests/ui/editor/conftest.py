import pytest
from PySide6.QtGui import QImage

from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from cvgame.ui.board.tiles import Tiles
from cvgame.ui.start import ScenarioCard
from tests.ui.editor.author import Author


@pytest.fixture
def library():
    return Library(GAMES)


@pytest.fixture
def blank_maps(monkeypatch):
    """Painting them would take most of every test's time."""
    monkeypatch.setattr(Tiles, "_render", lambda *_: QImage(8, 8, QImage.Format.Format_RGB32))
    monkeypatch.setattr(ScenarioCard, "paint_picture", lambda it: setattr(it, "picture", QImage()))


@pytest.fixture
def edit(sit, library, blank_maps):
    """Opens an editor on a scenario that has just begun, and returns its author."""

    def edit(scenario, line):
        user = sit(library.open(scenario, 1), cover_secrets=False)
        author = Author(user, line)
        author.user = user
        return author

    return edit
