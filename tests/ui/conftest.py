from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from cvgame.storage.settings import Settings
from cvgame.ui.application import open_window
from cvgame.ui.board.tiles import Tiles
from tests.ui.driver import Driver


def pytest_collection_modifyitems(items):
    """The offscreen platform complains whenever a menu opens."""
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.qt_log_ignore("^This plugin does not support"))


@pytest.fixture(scope="session")
def library():
    return Library(GAMES)


@pytest.fixture
def sit(qtbot, library, monkeypatch):
    """Opens the window on a match, or on the start screen, and returns its driver."""
    windows = []

    def sit(match=None, seats=None, *, size=(1366, 768), terrain=False, **settings):
        if not terrain:  # Painting it would take most of every test's time.
            monkeypatch.setattr(Tiles, "want", lambda *_: None)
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
