from pathlib import Path

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from cvgame.art.maps.graph.graphmap import GraphMap
from cvgame.art.maps.hexmap import HexMap
from cvgame.art.table.tabletop import TableTop
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from cvgame.storage.settings import Settings
from cvgame.ui.application import open_window
from cvgame.ui.board.tiles import Tiles
from cvgame.ui.start import ScenarioCard
from tests.ui.driver import Driver


def pytest_collection_modifyitems(items):
    """The offscreen platform complains whenever a menu opens."""
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.qt_log_ignore("^This plugin does not support"))


@pytest.fixture(scope="session")
def library():
    return Library(GAMES)


def leave_out_terrain(monkeypatch):
    """Painting it would take most of every test's time."""
    monkeypatch.setattr(Tiles, "want", lambda *_: None)
    for art in (HexMap, GraphMap, TableTop):
        monkeypatch.setattr(art, "sketch", lambda *_: None)
    monkeypatch.setattr(ScenarioCard, "paint_picture", lambda it: setattr(it, "picture", QImage()))


@pytest.fixture
def sit(qtbot, library, monkeypatch):
    """Opens the window on a match, or on the start screen, and returns its driver."""
    windows = []

    def sit(match=None, seats=None, *, size=(1366, 768), terrain=False, **settings):
        if not terrain:
            leave_out_terrain(monkeypatch)
        Settings(**{"animate": False, "show_odds": False, "warn_undone": False} | settings).save()
        window = open_window(library, match, seats or {})
        windows.append(window)
        window.resize(*size)
        return Driver(qtbot, window)

    yield sit
    for window in windows:
        if window.table is not None:
            window.table.sitting.close()
        window.hide()
        window.deleteLater()
    while (dialog := QApplication.activeModalWidget()) is not None:
        dialog.hide()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
