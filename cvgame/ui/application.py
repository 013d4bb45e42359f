"""Opening the window."""

import signal
import sys
import traceback
from collections.abc import Mapping
from types import TracebackType

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtWidgets import QApplication, QMessageBox

from cvgame.art.icon import app_icon
from cvgame.content.faults import ContentError
from cvgame.engine.match import Match
from cvgame.engine.sides import Side
from cvgame.engine.words import t
from cvgame.storage.library import Library
from cvgame.storage.settings import Settings
from cvgame.ui import dialogs, looks
from cvgame.ui.window import Window

LARGEST = QSize(1920, 1200)


def open_window(library: Library, match: Match | None, seats: Mapping[Side, str]) -> Window:
    """Show the match, or else the start screen. There must be a `QApplication`."""
    settings = Settings.load()
    looks.put_on(settings)
    window = Window(library, settings)
    window.setWindowIcon(app_icon())
    if not window.restoreGeometry(QByteArray.fromHex(settings.window.get("geometry", "").encode())):
        window.resize(window.screen().availableSize().boundedTo(LARGEST))
    if match is None:
        window.show_start()
    else:
        window.play(match, seats)
    window.show()
    if settings.faults:
        cause = str(ContentError(*settings.faults))
        dialogs.complain(window, t("Some settings could not be read.\n\n{cause}", cause=cause))
    return window


def run(library: Library, match: Match | None, seats: Mapping[Side, str]) -> int:
    application = QApplication.instance() or QApplication(["cvgame"])
    application.setApplicationName("cvgame")
    window = open_window(library, match, seats)

    def report(kind: type[BaseException], error: BaseException, at: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, at)
        # An error in painting comes again with every frame.
        if not window.findChildren(QMessageBox):
            words = t("The program met an error of its own. The game is unharmed: you can save it.")
            dialogs.complain(window, words, "".join(traceback.format_exception(error)))

    sys.excepthook = report
    # Qt's loop would swallow Ctrl+C; every action is already in the autosave.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return application.exec()
