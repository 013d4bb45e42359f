"""Whether a window can be opened. Qt cannot be asked: it aborts the process if not."""

import ctypes
import os
import sys


def has_display() -> bool:
    if sys.platform in ("win32", "darwin") or os.environ.get("WAYLAND_DISPLAY"):
        return True
    if os.environ.get("QT_QPA_PLATFORM", "") not in ("", "xcb"):
        return True
    return bool(os.environ.get("DISPLAY")) and _x_answers()


def _x_answers() -> bool:
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return True  # Qt will name the missing library.
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # It stays open: a server resets when its last client goes.
    return not xcb.xcb_connection_has_error(connection)
