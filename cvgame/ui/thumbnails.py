"""The scenarios' pictures. Each is painted once, and kept in the player's folder."""

import hashlib
import json
from contextlib import suppress

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage

from cvgame import __version__
from cvgame.art.picture import area_around, grain, position_picture, write_picture
from cvgame.content.faults import ContentError
from cvgame.engine.sides import SIDES
from cvgame.engine.view import View
from cvgame.engine.words import language
from cvgame.storage.home import data_folder

HEXES_ACROSS = 9.0


def thumbnail(view: View, size: QSize) -> QImage:
    facts = json.dumps([__version__, language(), size.width(), view.rules.data], default=str)
    folder, name = data_folder() / "pictures", view.rules.about.id.replace("/", "-")
    path = folder / f"{name}.{hashlib.sha256(facts.encode()).hexdigest()[:16]}.png"
    picture = QImage(str(path)) if path.is_file() else QImage()
    if picture.isNull():
        picture = position_picture(view, size.width(), _area(view, size))
        # A folder that cannot be written costs only the time to paint again.
        with suppress(OSError, ContentError):
            folder.mkdir(parents=True, exist_ok=True)
            for stale in folder.glob(f"{name}.*.png"):
                stale.unlink()
            write_picture(picture, path)
    return picture


def _area(view: View, size: QSize) -> QRectF:
    """The ground around the strongest force of each side, or of one if both do not fit."""
    board = view.rules.board
    left, top, right, bottom = board.bounds()
    sheet = QRectF(left, top, right - left, bottom - top)
    pieces = sorted((p for p in view.pieces if p.place), key=lambda p: -p.strength)
    leaders = [next((p.place for p in pieces if p.side == side), None) for side in SIDES]
    across = min(HEXES_ACROSS * grain(board) ** 1.5, sheet.width())
    area = QRectF(0, 0, across, across * size.height() / size.width())
    both = area_around(board, filter(None, leaders), 1)
    if both.width() > area.width() or both.height() > area.height():
        both = area_around(board, list(filter(None, leaders))[-1:], 1)
    area.moveCenter(both.center())
    area.moveLeft(max(sheet.left(), min(area.left(), sheet.right() - area.width())))
    area.moveTop(max(sheet.top(), min(area.top(), sheet.bottom() - area.height())))
    return area
