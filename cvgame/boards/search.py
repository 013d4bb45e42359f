"""Searches over any board: reach by cost, and zones and traces by count of steps."""

from collections.abc import Callable, Container, Iterable, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from cvgame.engine.offers import Path


class Reach(NamedTuple):
    """The cheapest cost of each place reached, in order of cost, and the way back from it."""

    costs: dict[str, int]
    previous: dict[str, str]

    def path(self, place: str) -> Path:
        places = []
        while place in self.previous:
            places.append(place)
            place = self.previous[place]
        return tuple(reversed(places))


def cheapest(
    start: str,
    exits: Callable[[str], Iterable[tuple[str, int]]],
    budget: int | None = None,
    *,
    stops: Container[str] = (),
    goal: str | None = None,
) -> Reach:
    """Dijkstra's search. `stops` can be entered but not left; it ends early at `goal`."""
    costs: dict[str, int] = {}
    previous: dict[str, str] = {}
    best = {start: 0}
    queue = [(0, start)]
    while queue:
        cost, place = heappop(queue)
        if place in costs:
            continue
        costs[place] = cost
        if place == goal:
            break
        if place in stops and place != start:
            continue
        for other, step in exits(place):
            total = cost + step
            if (budget is None or total <= budget) and total < best.get(other, total + 1):
                best[other] = total
                previous[other] = place
                heappush(queue, (total, other))
    return Reach(costs, previous)


def spread(
    sources: Iterable[str],
    exits: Callable[[str], Iterable[str]],
    steps: int | None = None,
    *,
    stops: Container[str] = (),
) -> dict[str, int]:
    """The places within so many steps of a source, nearest first. `stops` end a trace."""
    found = dict.fromkeys(sources, 0)
    frontier = list(found)
    count = 0
    while frontier and (steps is None or count < steps):
        count += 1
        reached = []
        for place in frontier:
            for other in exits(place):
                if other not in found:
                    found[other] = count
                    if other not in stops:
                        reached.append(other)
        frontier = reached
    return found


def way_back(
    found: Mapping[str, int],
    place: str,
    exits: Callable[[str], Iterable[str]],
    stops: Container[str] = (),
) -> Path:
    """A shortest line from a place to a source, given what `spread` found; empty if it has none."""
    line = [place] if place in found else []
    while line and (count := found[line[-1]]):
        before = (at for at, n in found.items() if n == count - 1 and (not n or at not in stops))
        line.append(next(at for at in before if line[-1] in exits(at)))
    return tuple(line)
