"""Searches over any board: reach by cost, and zones and traces by count of steps."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from sys import maxsize
from typing import NamedTuple, TypeAlias

from cvgame.engine.offers import Path

Onward: TypeAlias = Sequence[tuple[str, int]]
"""The places that can be entered from one place, each with its cost."""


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


class Exits(dict[str, Onward]):
    """Each place's exits, worked out when they are first looked up."""

    def __init__(self, work_out: Callable[[str], Onward]) -> None:
        self._work_out = work_out

    def __missing__(self, place: str) -> Onward:
        steps = self[place] = self._work_out(place)
        return steps


class Tolls(NamedTuple):
    """The places where a step in or out may cost more than the ground does, or be barred."""

    places: Container[str]
    price: Callable[[str, str], int | None]
    """The whole cost of such a step, never less than the ground's; None if it is barred."""


_FREE = Tolls((), lambda here, there: None)


def cheapest(
    start: str,
    exits: Callable[[str], Iterable[tuple[str, int]]],
    budget: int | None = None,
    *,
    stops: Container[str] = (),
    goal: str | None = None,
    tolls: Tolls = _FREE,
) -> Reach:
    """Dijkstra's search. `stops` can be entered but not left; it ends early at `goal`.

    A toll is asked for only if the step would otherwise be worth taking.
    """
    tolled, price = tolls
    costs: dict[str, int] = {}
    previous: dict[str, str] = {}
    best, beyond = {start: 0}, maxsize if budget is None else budget + 1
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
            if total >= best.get(other, beyond):
                continue
            if tolled and (place in tolled or other in tolled):
                whole = price(place, other)
                if whole is None or (total := cost + whole) >= best.get(other, beyond):
                    continue
            best[other] = total
            previous[other] = place
            heappush(queue, (total, other))
    return Reach(costs, previous)


class Ripple:
    """A search from several starts, each with a handicap, that goes only as far as it is asked to.

    Every step counts `weight` times its cost.
    """

    def __init__(
        self, starts: Iterable[tuple[str, int]], exits: Mapping[str, Onward], most: int, weight: int
    ) -> None:
        self._exits, self._most, self._weight = exits, most, weight
        self._best: dict[str, int] = {}
        self._rings: list[list[str]] = [[] for _ in range(most + 1)]
        self._passed = 0
        """Every cost below this is final."""
        for place, cost in starts:
            if cost < self._best.get(place, most + 1):
                self._best[place] = cost
                self._rings[cost].append(place)

    def nearest(self, places: Sequence[str]) -> str | None:
        """The first of those that are equally near; None if all are beyond `most`."""
        wanted = set(places)
        for cost, ring in enumerate(self._rings if wanted else ()):
            if cost == self._passed:
                self._pass(cost)
            if found := wanted.intersection(ring):
                return next(place for place in places if place in found)
        return None

    def _pass(self, cost: int) -> None:
        best, rings, beyond, weight = self._best, self._rings, self._most + 1, self._weight
        for place in rings[cost]:
            if best[place] == cost:
                for other, step in self._exits[place]:
                    if (total := cost + weight * step) < best.get(other, beyond):
                        best[other] = total
                        rings[total].append(other)
        self._passed += 1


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
