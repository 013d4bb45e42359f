"""Drawing without a window."""

import sys

from PySide6.QtGui import QGuiApplication

_kept: list[QGuiApplication] = []


def ensure_application() -> None:
    """Qt has no fonts without an application; start one that needs no display, if there is none."""
    if QGuiApplication.instance() is None:
        # Offscreen, Qt cannot see Windows' fonts, which hold the symbols that ours lacks.
        platform = "windows" if sys.platform == "win32" else "offscreen"
        _kept.append(QGuiApplication(["cvgame", "-platform", platform]))
