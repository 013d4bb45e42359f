import pytest
from PySide6.QtGui import QImage

from cvgame.art.maps.graph.graphmap import GraphMap
from cvgame.art.maps.hexmap import HexMap
from cvgame.art.table.tabletop import TableTop
from cvgame.engine.work import done
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from cvgame.ui.start import ScenarioCard
from tests.ui.editor.author import Author


@pytest.fixture
def library():
    return Library(GAMES)


@pytest.fixture
def blank_maps(monkeypatch):
    """Painting them would take most of every test's time."""
    for art in (HexMap, GraphMap, TableTop):
        monkeypatch.setattr(art, "sketch", lambda *_: None)
        monkeypatch.setattr(art, "strokes", lambda *_: done(None))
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
