import pytest

from cvgame.boards.hexgrid import HexGrid
from cvgame.boards.sight import Sight

CELLS = {f"{q},{r}": (q, r) for q in range(-6, 7) for r in range(-6, 7)}
SIGHT = Sight(HexGrid("pointy", CELLS))


def test_a_line_along_a_row_a_hexside_and_a_knights_move():
    assert SIGHT.between("0,0", "1,0") == []
    assert SIGHT.between("0,0", "3,0") == [("1,0",), ("2,0",)]
    assert SIGHT.between("0,0", "2,2") == [("0,1", "1,0"), ("1,1",), ("1,2", "2,1")]
    assert SIGHT.between("0,0", "2,1") == [("1,0",), ("1,1",)]


def test_a_line_is_the_same_from_either_end():
    for other in SIGHT.within("0,0", 5):
        there, back = SIGHT.between("0,0", other), SIGHT.between(other, "0,0")
        assert set(there) == set(back)


@pytest.mark.parametrize("top", ["pointy", "flat"])
@pytest.mark.parametrize("facing", range(6))
def test_an_arc_is_what_steps_in_three_directions_reach(top, facing):
    grid = HexGrid(top, CELLS)
    sight, reached = Sight(grid), {"0,0"}
    for _ in range(3):
        reached |= {grid.around[at][(facing + turn) % 6] for at in reached for turn in (-1, 0, 1)}
    assert {at for at in sight.within("0,0", 3) if sight.in_arc("0,0", facing, at)} == reached


def test_a_line_enters_by_one_side_or_at_a_corner_by_two():
    assert SIGHT.sides_towards("0,0", "3,1") == [1]
    assert SIGHT.sides_towards("0,0", "2,2") == [1, 2]
