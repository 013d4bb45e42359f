import math

import pytest

from cvgame.boards.hexboard import HexBoard, hexes_of, hexside
from tests.toy.game import MAP

BOARD = HexBoard(MAP)


def test_a_hexside_is_the_same_from_both_hexes():
    assert BOARD.features("0202", "0302") == {"road", "river", "ford"}
    assert BOARD.features("0301", "0201") == {"river"}
    assert BOARD.features("0101", "0102") == set()
    assert hexes_of(hexside("0302", "0202")) == ("0202", "0302")


@pytest.mark.parametrize("name", ["0202", " 02 02", "cote dor", "CÔTE D’OR", "Gold Hill"])
def test_a_place_is_found_however_it_is_spelled(name):
    assert BOARD.find(name) == "0202"


def test_labels():
    assert (BOARD.label("0202"), BOARD.label("0101")) == ("Côte d'Or (0202)", "0101")
    assert BOARD.find("Paris") is None


def test_bounds_reach_the_outer_corners():
    row, tip = math.sqrt(3) / 2, 1 / math.sqrt(3)
    assert BOARD.bounds() == pytest.approx((1, row - tip, 6, 3 * row + tip))


def test_facts_link_both_ways():
    links = {(f.id, other): features for f in BOARD.facts() for other, features in f.links}
    assert links == {(b, a): features for (a, b), features in links.items()}
    assert links["0102", "0202"] == ("road",)
