import numpy as np
import pytest
from PySide6.QtCore import QPointF

from cvgame.art.counters import COUNTER_SIZE, paint_counter
from cvgame.art.markers import marker_bounds, paint_marker
from cvgame.art.strokes import square
from cvgame.engine.scene import Marker
from tests.art.made_up import BOARD, around, differing, piece

ON_A_HEX = ("works", "digging", "rail-cut", "devastated", "value", "battle", "unheard-of")
MARKERS = [
    *(Marker(symbol, "", "0505", figure="3" if symbol == "value" else "") for symbol in ON_A_HEX),
    *(Marker("bridge-destroyed", "", "0505", n, figure="1") for n in BOARD.grid.neighbours("0505")),
]


def drawn(marker):
    return around("0505", lambda painter: paint_marker(painter, BOARD, marker))


@pytest.mark.parametrize("marker", MARKERS, ids=str)
def test_a_marker_keeps_within_its_bounds(marker):
    x, y = BOARD.centre("0505")
    ys, xs = (np.array(np.nonzero(drawn(marker)[..., 3])) + 0.5) / 100 - 1
    bounds = marker_bounds(BOARD, marker)
    assert bounds.contains(x + xs.min(), y + ys.min())
    assert bounds.contains(x + xs.max(), y + ys.max())


@pytest.mark.parametrize("marker", MARKERS, ids=str)
def test_a_counter_leaves_half_of_a_marker_in_sight(marker):
    rect = square(QPointF(*BOARD.centre("0505")), COUNTER_SIZE)
    covered = around("0505", lambda painter: paint_counter(painter, rect, piece()))[..., 3] > 0
    solid = drawn(marker)[..., 3] > 200
    assert (solid & ~covered).sum() > solid.sum() / 2


def test_a_bridge_marker_lies_on_its_hexside_from_either_hex():
    marker = Marker("bridge-destroyed", "", "0505", "0605")
    assert drawn(marker)[100, 150, 3] == 255
    assert differing(drawn(marker), drawn(marker._replace(place="0605", beside="0505"))) == 0


@pytest.mark.parametrize("change", [{"figure": "5"}, {"side": "confederate"}, {"side": None}])
def test_a_value_shows_its_figure_and_who_scores_it(change):
    marker = Marker("value", "", "0505", side="union", figure="1")
    assert differing(drawn(marker), drawn(marker._replace(**change))) > 20
