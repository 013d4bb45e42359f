import math

import pytest

from cvgame.boards.hexgrid import HexGrid
from cvgame.boards.search import spread

CELLS = {f"{q},{r}": (q, r) for q in range(-4, 5) for r in range(-4, 5) if abs(q + r) <= 4}
MIDDLE = "0,0"


@pytest.fixture(params=["pointy", "flat"])
def grid(request):
    return HexGrid(request.param, CELLS)


def test_neighbours_lie_one_unit_off_on_their_bearings(grid):
    assert grid.bearing(0) == {"pointy": 30, "flat": 0}[grid.top]
    for direction, other in enumerate(grid.around[MIDDLE]):
        angle = math.radians(grid.bearing(direction))
        assert grid.centre(other) == pytest.approx((math.sin(angle), -math.cos(angle)))
        assert grid.direction(MIDDLE, other) == direction
        assert grid.direction(other, MIDDLE) == (direction + 3) % 6


def test_the_rim_has_fewer_neighbours(grid):
    assert [len(grid.neighbours(place)) for place in (MIDDLE, "4,-1", "4,0")] == [6, 4, 3]


def test_distance_is_the_count_of_steps(grid):
    for start in (MIDDLE, "3,-4"):
        steps = spread([start], grid.neighbours)
        assert steps == {place: grid.distance(start, place) for place in CELLS}


def test_neighbours_share_their_edge(grid):
    for other in grid.neighbours(MIDDLE):
        (a, b), (c, d) = grid.edge(MIDDLE, other), grid.edge(other, MIDDLE)
        assert (*a, *b) == pytest.approx((*d, *c))


def test_a_point_belongs_to_the_nearest_centre(grid):
    for point in [(x / 7.3 + 0.01, y / 7.1 + 0.01) for x in range(-15, 16) for y in range(-15, 16)]:
        assert grid.at(point) == min(CELLS, key=lambda p: math.dist(point, grid.centre(p)))
    assert grid.at((40, 0)) is None


def test_towards_points_within_half_a_hexside(grid):
    for place in CELLS.keys() - {MIDDLE}:
        x, y = grid.centre(place)
        off = grid.bearing(grid.towards(MIDDLE, place)) - math.degrees(math.atan2(x, -y))
        assert abs((off + 180) % 360 - 180) <= 30.001


def test_the_nearest_and_those_within_reach_go_by_distance(grid):
    for place in ("0,0", "3,-1"):
        others = [other for other in CELLS if other != place]
        assert grid.nearest(place, others) == min(others, key=lambda o: grid.distance(place, o))
        assert grid.within(place, 2, others) == [o for o in others if grid.distance(place, o) <= 2]
    assert grid.nearest(MIDDLE, ()) is None
