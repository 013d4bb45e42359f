"""Country roads that the source does not list: from each place to its neighbours."""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import pairwise

from cvgame.atlas.geography import Byways
from cvgame.atlas.relief import lot
from cvgame.boards.hexboard import Route, hexside
from cvgame.boards.hexgrid import HexGrid
from cvgame.boards.search import cheapest, spread

_OLD, _NEW, _WANDER, _ALONGSIDE = 70, 100, 30, 25


class Lanes:
    def __init__(
        self, grid: HexGrid, spec: Byways, routes: Sequence[Route], closed: Set[str]
    ) -> None:
        """`closed` holds the hexes and the hexsides that they may not use."""
        self._grid = grid
        self._spec = spec
        self._open = {
            place: [n for n in grid.neighbours(place) if closed.isdisjoint((n, hexside(place, n)))]
            for place in grid.cells
            if place not in closed
        }
        self._links: dict[str, set[str]] = {}
        for route in routes:
            if not route.kind.endswith("railroad"):
                self._add(route.hexes)

    def lay(self, places: Iterable[str]) -> Iterator[Route]:
        """Shortest first, wherever the roads that are there already go too far round."""
        nodes = self._nodes(places)
        pairs = sorted(
            (steps, lot(node, other), node, other)
            for node in nodes
            for other, steps in spread(
                [node], self._open.__getitem__, 2 * self._spec.spacing
            ).items()
            if other in nodes and node < other
        )
        for steps, _, start, goal in pairs:
            if goal not in spread([start], lambda p: self._links.get(p, ()), steps * 3 // 2 + 1):
                hexes = (start, *cheapest(start, self._exits, goal=goal).path(goal))
                self._add(hexes)
                yield Route(self._spec.kind, "", hexes)

    def _nodes(self, places: Iterable[str]) -> set[str]:
        """The places, and a junction wherever none is near: on a road, if one is there."""
        nodes = {place for place in places if place in self._open}
        reach = self._spec.spacing - 1
        served = {*spread(sorted(nodes), self._open.__getitem__, reach)}
        for place in sorted(self._open, key=lambda p: (p not in self._links, lot(p), p)):
            if place not in served:
                nodes.add(place)
                served.update(spread([place], self._open.__getitem__, reach))
        return nodes

    def _add(self, hexes: Sequence[str]) -> None:
        for a, b in pairwise(hexes):
            self._links.setdefault(a, set()).add(b)
            self._links.setdefault(b, set()).add(a)

    def _exits(self, place: str) -> Iterator[tuple[str, int]]:
        for other in self._open[place]:
            if other in self._links.get(place, ()):
                yield other, _OLD
            else:
                crowd = sum(each in self._links for each in self._grid.neighbours(other))
                yield other, _NEW + lot(other) % _WANDER + _ALONGSIDE * max(0, crowd - 2)
