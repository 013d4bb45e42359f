from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from cvgame.art.dice import paint_die
from tests.art.made_up import differing, grey, painted


def die(face, side, sides=6):
    return painted(100, lambda p: paint_die(p, QRectF(0, 0, 100, 100), face, side, sides))


@pytest.mark.parametrize("side", ["union", "confederate", None])
@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_as_many_pips_as_its_face(face, side):
    shade = grey(die(face, side))
    spots = [shade[y, x] for y in (25, 50, 75) for x in (25, 50, 75)]
    assert sum(abs(spot - shade[25, 50]) > 80 for spot in spots) == face


def test_every_face_of_a_ten_sided_die_differs_and_so_does_an_unrolled_one():
    faces = [die(face, "union", 10) for face in (None, *range(11))]
    assert min(differing(one, other) for one, other in combinations(faces, 2)) > 100
