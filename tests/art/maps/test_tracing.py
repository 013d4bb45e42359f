"""Outlines for paper."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from cvgame.art.maps import map_art
from cvgame.art.maps.tracing import Lattice
from cvgame.art.strokes import PAPER_HINT
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library


def test_a_ring_is_traced_with_its_hole():
    lattice = Lattice(QRectF(0, 0, 10, 10), 4)
    radius = np.hypot(lattice.xs[None, :] - 5, lattice.ys[:, None] - 5)
    ring = lattice.above(-abs(radius - 3), -1)
    reach = abs(ring.points - (5 + 5j))
    assert np.minimum(abs(reach - 2), abs(reach - 4)) == pytest.approx(0, abs=0.01)
    image = QImage(100, 100, QImage.Format.Format_Grayscale8)
    image.fill(255)
    with QPainter(image) as painter:
        painter.scale(10, 10)
        ring.paint(painter, QColor("black"))
    assert [image.pixelColor(x, 50).value() for x in (5, 20, 50)] == [255, 0, 255]


def test_the_valleys_three_terrains_are_three_greys_on_paper():
    board = Library(GAMES).rules("valley/sigel").board
    art = map_art(board)
    image = QImage((art.bounds.size() * 12).toSize(), QImage.Format.Format_Grayscale8)
    with QPainter(image) as painter:
        painter.setRenderHint(PAPER_HINT)
        painter.scale(12, 12)
        painter.translate(-art.bounds.topLeft())
        art.paint(painter, art.bounds, 12)
    greys = {"clear": [], "hill": [], "mountain": []}
    for place, kind in board.terrain.items():
        at = (QPointF(*board.centre(place)) - art.bounds.topLeft()) * 12
        greys[kind].append(image.pixelColor(at.toPoint()).value())
    clear, hill, mountain = map(np.median, greys.values())
    assert clear - 20 > hill > mountain + 20
