"""The scenarios' pictures. Each is painted once, and kept in the player's folder."""

import hashlib
import json
from contextlib import suppress

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPolygonF

from cvgame import __version__
from cvgame.art.picture import grain, position_picture, write_picture
from cvgame.content.faults import ContentError
from cvgame.engine.board import Point
from cvgame.engine.sides import SIDES, Side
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
    """The ground where most of both sides can be seen at once."""
    board = view.rules.board
    left, top, right, bottom = board.bounds()
    across = min(HEXES_ACROSS * grain(board) ** 1.5, right - left)
    area = QRectF(0, 0, across, across * size.height() / size.width())
    stacks = sorted({(board.centre(p.place), p.side) for p in view.pieces if p.place})

    def seen_from(middle: Point) -> list[tuple[Point, Side]]:
        return [
            ((x, y), side)
            for (x, y), side in stacks
            if abs(x - middle[0]) < area.width() * 0.45
            and abs(y - middle[1]) < area.height() * 0.45
        ]

    def interest(seen: list[tuple[Point, Side]]) -> tuple[int, int]:
        return min(sum(owner == side for _, owner in seen) for side in SIDES), len(seen)

    best = max((seen_from(at) for at, _ in stacks), key=interest, default=[])
    area.moveCenter(QPolygonF([QPointF(*at) for at, _ in best]).boundingRect().center())
    area.moveLeft(max(left, min(area.left(), right - area.width())))
    area.moveTop(max(top, min(area.top(), bottom - area.height())))
    return area
