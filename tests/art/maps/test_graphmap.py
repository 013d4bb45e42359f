from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from cvgame.art.maps import map_art
from cvgame.art.maps.graph.backdrop import Backdrop
from cvgame.art.strokes import square
from cvgame.boards.graph import HALF_BOX
from cvgame.content.shipped import compiled_map
from cvgame.games.people.spaces import graph_board

BOARD = graph_board()


@pytest.mark.parametrize("scale", [20, 60])
def test_every_space_is_named_clear_of_boxes_and_other_names(scale):
    labels = map_art(BOARD).labels(scale)[: len(BOARD.spaces)]
    named = sorted(label.text.split(" (")[0] for label in labels)
    assert named == sorted(space.name for space in BOARD.spaces.values())
    boxes = [square(QPointF(*space.at), 2 * HALF_BOX) for space in BOARD.spaces.values()]
    boxes += [box.adjusted(0, 0.01, 0, -0.01) for label in labels for box in label.boxes]
    assert not [pair for pair in combinations(boxes, 2) if pair[0].intersects(pair[1])]


def test_every_river_port_is_drawn_on_navigable_water():
    backdrop = Backdrop(compiled_map(BOARD.backdrop), QRectF(*BOARD.bounds()))
    water = [point for river in backdrop.rivers if river.navigable for point in river.points]
    for place in BOARD.having("river_port"):
        assert min(abs(point - complex(*BOARD.centre(place))) for point in water) < 0.75, place


def test_a_resource_space_is_gold_and_the_sea_is_blue():
    def colour(x, y):
        image = QImage(8, 8, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            painter.scale(80, 80)
            painter.translate(-x, -y)
            map_art(BOARD).paint(painter, QRectF(x, y, 0.1, 0.1), 80)
        return image.pixelColor(4, 4)

    x, y = BOARD.centre("Atlanta, GA")
    assert 35 < colour(x - 0.38, y - 0.38).hue() < 55
    x, y = BOARD.centre("Fort Sumter, SC")
    assert 160 < colour(x + 2, y + 1.5).hue() < 200
