"""Straight lines and arcs on a hex grid, in whole numbers so that every machine agrees."""

from functools import cache

from cvgame.boards.hexgrid import Axial, HexGrid

_CORNERS = ((2, -1), (1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2))
"""From a hex's centre, in thirds of an axial unit."""
_NEIGHBOURS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))


def _dot(a: Axial, b: Axial) -> int:
    return a[0] * b[0] + a[1] * b[1] + (a[0] + a[1]) * (b[0] + b[1])


def _cross(a: Axial, b: Axial) -> int:
    return a[0] * b[1] - a[1] * b[0]


@cache
def _crossed(end: Axial) -> tuple[tuple[Axial, ...], ...]:
    groups: dict[tuple[Axial, ...], list[Axial]] = {}
    for q in range(min(0, end[0]) - 1, max(0, end[0]) + 2):
        for r in range(min(0, end[1]) - 1, max(0, end[1]) + 2):
            if not 0 < _dot((q, r), end) < _dot(end, end):
                continue
            corners = [(3 * q + dq, 3 * r + dr) for dq, dr in _CORNERS]
            sides = [_cross(end, corner) for corner in corners]
            if min(sides) < 0 < max(sides):
                groups[((q, r),)] = [(q, r)]
            elif sides.count(0) == 2:
                edge = sorted(c for c, side in zip(corners, sides, strict=True) if side == 0)
                groups.setdefault(tuple(edge), []).append((q, r))
    return tuple(sorted(map(tuple, groups.values()), key=lambda group: _dot(group[0], end)))


class Sight:
    """Directions are the grid's own."""

    def __init__(self, grid: HexGrid) -> None:
        self._cells = grid.cells
        self._ids = {cell: place for place, cell in grid.cells.items()}
        self._steps = _NEIGHBOURS if grid.top == "pointy" else _NEIGHBOURS[-1:] + _NEIGHBOURS[:-1]

    def _offset(self, a: str, b: str) -> Axial:
        (aq, ar), (bq, br) = self._cells[a], self._cells[b]
        return bq - aq, br - ar

    def between(self, a: str, b: str) -> list[tuple[str | None, ...]]:
        """The hexes on the line from centre to centre, in order; None is off the board.

        Where the line follows a hexside, the two hexes come together. A hex that it only touches
        at a corner is left out.
        """
        (q, r), find = self._cells[a], self._ids.get
        return [
            tuple([find((q + dq, r + dr)) for dq, dr in group])
            for group in _crossed(self._offset(a, b))
        ]

    def sides_towards(self, place: str, other: str) -> list[int]:
        """The side of `place` that the line to `other` crosses; both, if it meets a corner."""
        offset = self._offset(place, other)
        dots = [_dot(offset, step) for step in self._steps]
        return [direction for direction, dot in enumerate(dots) if dot == max(dots)]

    def in_arc(self, place: str, facing: int, other: str) -> bool:
        """Whether steps ahead, and to either side of ahead, can lead to `other`."""
        offset = self._offset(place, other)
        left, right = self._steps[facing - 1], self._steps[(facing + 1) % 6]
        return _cross(left, offset) >= 0 and _cross(offset, right) >= 0

    def within(self, place: str, hexes: int) -> list[str]:
        """Every hex at that distance or less, `place` among them."""
        (q, r), find = self._cells[place], self._ids.get
        found = (
            find((q + dq, r + dr))
            for dq in range(-hexes, hexes + 1)
            for dr in range(max(-hexes, -dq - hexes), min(hexes, hexes - dq) + 1)
        )
        return [other for other in found if other is not None]
