"""Pieces and positions of no game, and a way to look at what is painted."""

import math
from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from cvgame.art.headless import ensure_application
from cvgame.boards.hexboard import HexBoard
from cvgame.boards.table import Feature, OpenTable
from cvgame.engine.kit import Kit
from cvgame.engine.poses import Base, Stand
from cvgame.engine.scene import Badge, Counter, Panel, Piece, Provenance
from cvgame.storage.library import printed_setup
from tests.toy.game import LIBRARY, MAP, ToyScene

RATINGS = (("Command", "1"), ("Initiative", "4"), ("Bonus", "3"), ("Rank", "2"))
HEXES = [[f"{q:02}{r:02}", q - r // 2, r, "clear"] for q in range(24) for r in range(24)]
SITES = [{"hex": "0505", "name": "Fairfield", "kind": "town"}]
BOARD = HexBoard(
    MAP | {"hexes": HEXES, "sites": SITES, "routes": [], "waters": [], "crossings": []}
)
SCENERY = (
    Feature("road", "road", ((40, 0), (40, 36)), width=3),
    Feature("run", "stream", ((0, 30), (48, 30)), "Run", 2),
    Feature("fence", "fence", ((30, 6), (46, 6))),
)
TABLE = OpenTable("table", "Table", Provenance("Table", "reconstructed"), (48, 36), SCENERY)


def line_at(pose):
    """24 men in two ranks."""
    turn = math.radians(pose.facing)
    centre = (pose.x / 100 - 0.8 * math.sin(turn), pose.y / 100 + 0.8 * math.cos(turn))
    return Stand(pose, (Base("infantry", centre, 7.2, 1.6, pose.facing, 12, 2, 24),))


def piece(name="Blue", side="union", place="0505", *, badges=(), facing=None, group="", **face):
    worn = tuple(Badge(symbol, symbol.title()) for symbol in badges)
    counter = Counter("infantry", name, RATINGS, "12", worn)._replace(**face)
    return Piece(name, name, side, "infantry", place, 12, counter, facing, group)


def view_of(pieces, markers=(), arrivals=(), tracks=(), **about):
    rules = LIBRARY.rules("toy/ford", {})
    rules.board, rules.about = BOARD, replace(rules.about, **about)
    view = printed_setup(rules)
    view.scene = scene = ToyScene(view.state.position)
    scene.pieces = lambda: tuple(pieces)
    scene.markers = lambda: tuple(markers)
    scene.arrivals = lambda: tuple(arrivals)
    scene.panels = lambda: (Panel("tracks", "Tracks", tuple(tracks)),)
    view.kit = Kit(BOARD, scene)
    return view


def pixels(image):
    """Rows of red, green, blue and alpha."""
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4).astype(int)


def painted(size, paint):
    ensure_application()
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint(painter)
    return pixels(image)


def around(place, paint):
    """Two board units square, at 100 pixels to the unit, with the place in the middle."""

    def in_board_units(painter):
        x, y = BOARD.centre(place)
        painter.scale(100, 100)
        painter.translate(1 - x, 1 - y)
        paint(painter)

    return painted(200, in_board_units)


def grey(picture):
    return picture[..., :3] @ [0.299, 0.587, 0.114]


def differing(one, other):
    """How many pixels differ plainly."""
    return int((abs(one - other).max(axis=-1) > 40).sum())
