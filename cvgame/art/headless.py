"""Drawing without a window."""

from PySide6.QtGui import QGuiApplication

_kept: list[QGuiApplication] = []


def ensure_application() -> None:
    """Qt has no fonts without an application; start one that needs no display, if there is none."""
    if QGuiApplication.instance() is None:
        _kept.append(QGuiApplication(["cvgame", "-platform", "offscreen"]))
