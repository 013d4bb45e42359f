"""Opening the window."""

import signal
import sys
import traceback
from collections.abc import Mapping
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QByteArray, QEvent, QSize, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from cvgame.art.icon import app_icon
from cvgame.content.faults import ContentError
from cvgame.engine.match import Match
from cvgame.engine.sides import Side
from cvgame.engine.words import t
from cvgame.storage.library import Library
from cvgame.storage.saves import Opened, SavedGame
from cvgame.storage.settings import Settings
from cvgame.ui import collector, dialogs, looks
from cvgame.ui.safekeeping import ELSEWHERE
from cvgame.ui.window import Window

LARGEST = QSize(1920, 1200)


class Application(QApplication):
    handed = Signal(str)
    """macOS names the file that was clicked in an event, not on the command line."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.handed.emit(event.file())
            return True
        return super().event(event)


def open_window(
    library: Library, match: Match | None, seats: Mapping[Side, str], opened: Opened | None = None
) -> Window:
    """Show the match, or else the start screen. There must be a `QApplication`.

    `opened` is the file that the match came from.
    """
    settings = Settings.load()
    looks.put_on(settings)
    window = Window(library, settings)
    window.setWindowIcon(app_icon())
    if not window.restoreGeometry(QByteArray.fromHex(settings.window.get("geometry", "").encode())):
        window.resize(window.screen().availableSize().boundedTo(LARGEST))
    if match is None:
        window.show_start()
    elif opened is None:
        window.play(match, seats)
    else:
        window.files.take_up(opened._replace(game=SavedGame(match, seats)))
    window.show()
    if settings.faults:
        cause = str(ContentError(*settings.faults))
        dialogs.complain(window, t("Some settings could not be read.\n\n{cause}", cause=cause))
    return window


def report_error(window: Window, error: BaseException) -> None:
    """For one that nothing else has caught."""
    # An error in painting comes again with every frame.
    if window.findChildren(QMessageBox):
        return
    if table := window.playing:
        table.sitting.keeper.report(ELSEWHERE, error, table.sitting.seats)
    else:
        dialogs.complain(window, ELSEWHERE, "".join(traceback.format_exception(error)))


def run(
    library: Library,
    match: Match | None,
    seats: Mapping[Side, str],
    opened: Opened | None = None,
    handed: Path | None = None,
) -> int:
    """`handed` is opened in the window, since a desktop shows no terminal for a refusal."""
    application = QApplication.instance() or Application(["cvgame"])
    application.setApplicationName("cvgame")
    window = open_window(library, match, seats, opened)
    collector.take_charge()

    def report(kind: type[BaseException], error: BaseException, at: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, at)
        report_error(window, error)

    sys.excepthook = report
    # Qt's loop would swallow Ctrl+C; every action is already in the autosave.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if isinstance(application, Application):
        application.handed.connect(lambda name: window.files.load(Path(name)))
    if handed is not None:
        window.files.load(handed)
    return application.exec()
