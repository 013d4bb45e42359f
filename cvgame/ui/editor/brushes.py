"""The gestures that paint hexes and draw on their sides."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from cvgame.boards.hexgrid import HexGrid
from cvgame.engine.board import Point
from cvgame.ui.board.canvas import Spot
from cvgame.ui.board.lights import Lights
from cvgame.ui.editor.easel import Pencil, Stroke

Pair = tuple[str, str]

_STEP = 0.1
"""A drag is sampled this often, so that a quick one skips nothing."""
_MIDDLE = 0.25
"""A click this near to a hex's centre means the hex, and no side of it."""
_CORNER = 0.3


def _point(spot: Spot) -> Point:
    return spot.point.x(), spot.point.y()


def _between(start: Point, end: Point) -> Iterator[Point]:
    steps = math.ceil(math.dist(start, end) / _STEP) or 1
    for n in range(steps + 1):
        # A little off the line, which may run exactly between two hexes.
        x, y = (a + (b - a) * n / steps for a, b in zip(start, end, strict=True))
        yield x + 1e-3, y + 2e-3


class _Dragged(Pencil):
    def __init__(self, grid: HexGrid) -> None:
        self.grid = grid
        self._last: Point = (0, 0)
        self._over: Point | None = None

    def touch(self, point: Point) -> None:
        """The drag has come there."""

    def finish(self) -> None: ...

    def hover(self, spot: Spot | None) -> None:
        self._over = _point(spot) if spot else None

    def press(self, spot: Spot) -> bool:
        self._last = _point(spot)
        return True

    def drag(self, spot: Spot) -> None:
        for point in _between(self._last, _point(spot)):
            self.touch(point)
        self._last, self._over = _point(spot), None

    def drop(self, spot: Spot | None) -> None:
        self.finish()


class HexBrush(_Dragged):
    def __init__(
        self,
        grid: HexGrid,
        paint: Callable[[list[str]], object],
        lit: Callable[[], Iterable[str]] = tuple,
    ) -> None:
        super().__init__(grid)
        self._paint, self._lit = paint, lit
        self._hexes: dict[str, str] = {}

    def lights(self) -> Lights:
        return Lights(dict.fromkeys(self._lit(), "") | self._hexes)

    def strokes(self) -> Sequence[Stroke]:
        over = self.grid.at(self._over) if self._over else None
        return [Stroke(self.grid.corners(over), True)] if over else ()

    def touch(self, point: Point) -> None:
        if place := self.grid.at(point):
            self._hexes[place] = ""

    def click(self, spot: Spot) -> bool:
        self.touch(_point(spot))
        self.finish()
        return True

    def finish(self) -> None:
        hexes, self._hexes = list(self._hexes), {}
        self._paint(hexes)

    def cancel(self) -> bool:
        self._hexes = {}
        return True


class RouteBrush(_Dragged):
    """From hex to hex: drag, or click the two ends of a straight stretch."""

    def __init__(self, grid: HexGrid, draw: Callable[[list[Pair]], object]) -> None:
        super().__init__(grid)
        self._draw = draw
        self._hexes: list[str] = []

    def strokes(self) -> Sequence[Stroke]:
        return [Stroke([self.grid.centre(place) for place in self._hexes])] if self._hexes else ()

    def touch(self, point: Point) -> None:
        place, hexes = self.grid.at(point), self._hexes
        if place is None or hexes[-1:] == [place]:
            return
        # Going back takes back, and a corner that the drag only clipped is cut.
        if hexes[-2:-1] == [place]:
            hexes.pop()
        elif math.dist(point, self.grid.centre(place)) > 0.45 and hexes:
            return
        elif hexes and self.grid.distance(hexes[-1], place) > 1:
            line = _between(self.grid.centre(hexes[-1]), self.grid.centre(place))
            hexes += list(dict.fromkeys(filter(None, map(self.grid.at, line))))[1:]
        else:
            hexes.append(place)

    def click(self, spot: Spot) -> bool:
        begun = bool(self._hexes)
        if spot.place:
            self.touch(self.grid.centre(spot.place))
        if begun:
            self.finish()
        return True

    def finish(self) -> None:
        hexes, self._hexes = self._hexes, []
        self._draw([(a, b) for a, b in pairwise(hexes) if self.grid.distance(a, b) == 1])

    def cancel(self) -> bool:
        self._hexes = []
        return True


class SideBrush(_Dragged):
    """Along hexsides: drag from corner to corner, click a side, or click its two hexes.

    The first hex of each side is the one in which the pointer was.
    """

    def __init__(self, grid: HexGrid, draw: Callable[[list[Pair]], object]) -> None:
        super().__init__(grid)
        self._draw = draw
        self._sides: list[Pair] = []
        self._corner: frozenset[str] = frozenset()
        """The three hexes that meet at the corner last passed."""
        self._first: str | None = None

    def _side(self, point: Point) -> Pair | None:
        place = self.grid.at(point)
        if place is None or math.dist(point, self.grid.centre(place)) < _MIDDLE:
            return None
        return place, self._nearest(place, point)[0]

    def _nearest(self, place: str, point: Point) -> list[str]:
        return sorted(
            self.grid.neighbours(place), key=lambda h: math.dist(self.grid.centre(h), point)
        )

    def lights(self) -> Lights:
        return Lights({self._first: ""} if self._first else {})

    def strokes(self) -> Sequence[Stroke]:
        over = self._side(self._over) if self._over else None
        return [Stroke(self.grid.edge(*side)) for side in (*self._sides, *filter(None, [over]))]

    def touch(self, point: Point) -> None:
        if (place := self.grid.at(point)) is None:
            return
        corner = frozenset((place, *self._nearest(place, point)[:2]))
        near = any(math.dist(point, at) < _CORNER for at in self.grid.corners(place))
        shared = sorted(corner & self._corner, key=lambda h: math.dist(self.grid.centre(h), point))
        if corner == self._corner or (self._corner and not near and len(shared) != 2):
            return
        self._corner = corner
        if len(shared) == 2 and self.grid.distance(*shared) == 1:
            if self._sides and set(self._sides[-1]) == set(shared):
                self._sides.pop()
            else:
                self._sides.append((shared[0], shared[1]))

    def click(self, spot: Spot) -> bool:
        first, self._first = self._first, None
        if first and spot.place in self.grid.neighbours(first):
            self._draw([(first, spot.place)])
        elif side := self._side(_point(spot)):
            self._draw([side])
        else:
            self._first = spot.place
        return True

    def finish(self) -> None:
        sides = self._sides or list(filter(None, [self._side(self._last)]))
        self.cancel()
        self._draw(sides)

    def cancel(self) -> bool:
        self._sides, self._corner, self._first = [], frozenset(), None
        return True
