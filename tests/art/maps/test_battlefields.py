"""Levels, woods and parts of a board, as they are painted."""

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter

from cvgame.art.maps import map_art
from cvgame.art.maps.style import DETAILS, LEVELS, MARGIN
from cvgame.art.strokes import square
from cvgame.content.shipped import hex_board

pytestmark = pytest.mark.usefixtures("qapp")
SCALE = 30


def colours(board):
    """The median colour about the centre of each hex that is free of lettering."""
    art = map_art(board)
    size = (art.ground.size() * SCALE).toSize()
    image = QImage(size, QImage.Format.Format_RGBX8888)
    with QPainter(image) as painter:
        painter.scale(SCALE, SCALE)
        painter.translate(-art.ground.topLeft())
        art.paint(painter, art.ground, SCALE)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(size.height(), size.width(), 4)
    found = {}
    for place in board.surroundings.terrain:
        centre = QPointF(*board.surroundings.centre(place))
        if art.ground.contains(square(centre, 0.7)):
            x, y = ((centre - art.ground.topLeft()) * SCALE).toPoint().toTuple()
            found[place] = np.median(pixels[y - 9 : y + 9, x - 9 : x + 9, :3], (0, 1))
    return found


def bare(board, places):
    routed = {place for route in board.routes for place in route.hexes}
    lettered = [
        b for label in map_art(board).labels(DETAILS[1]._replace(rank=3)) for b in label.boxes
    ]
    return [
        place
        for place in places
        if place not in routed
        and not any(map(square(QPointF(*board.centre(place)), 0.6).intersects, lettered))
    ]


def test_open_ground_has_its_levels_colour_and_woods_are_green():
    board = hex_board("glory").part(sheets=["F"])
    seen, tints = colours(board), np.array([level.getRgb()[:3] for level in LEVELS])
    places = bare(board, board.terrain.keys() & seen.keys())
    clear = [place for place in places if board.terrain[place] == "clear"]
    woods = [place for place in places if board.terrain[place] == "woods"]
    assert len(clear) > 500
    assert len(woods) > 150
    for place in clear:
        hues = tints / tints.sum(1, keepdims=True) - seen[place] / seen[place].sum()
        assert np.abs(hues).sum(1).argmin() == board.level[place], place
    for place in woods:
        red, green, _ = seen[place]
        paper = tints[board.level[place]]
        assert green / red > 1.1 * paper[1] / paper[0], place


def test_the_country_beyond_a_playing_area_is_veiled():
    whole = hex_board("gcacw")
    board = whole.part(p for p in whole.terrain if whole.grid.distance(p, "S3026") <= 5)
    paper = np.array(MARGIN.getRgb()[:3])
    inside, outside = [], []
    for place, colour in colours(board).items():
        if whole.terrain[place] == "woods":
            (inside if place in board.terrain else outside).append(np.abs(colour - paper).sum())
    assert max(outside) < np.median(inside) / 2
