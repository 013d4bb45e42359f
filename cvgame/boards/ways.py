"""Moves that pay for each step out of a budget, on any board."""

from abc import abstractmethod
from collections.abc import Container, Iterable, Mapping

from cvgame.boards.search import cheapest
from cvgame.engine.offers import Path, Route, Ways
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import Words


class CostedWays(Ways):
    """A game says what each step costs, and how it words a refusal."""

    start: str
    budget: int
    stops: Container[str] = ()
    """The places that end a move when they are entered."""

    @abstractmethod
    def exits(self, place: str) -> Iterable[tuple[str, int]]:
        """Each place that can be entered from here, with the cost."""

    @abstractmethod
    def figure(self, cost: int) -> str: ...

    @abstractmethod
    def spending(self, cost: int) -> Words: ...

    @abstractmethod
    def too_far(self, place: str, cost: int) -> Refusal: ...

    @abstractmethod
    def stopped(self, place: str) -> Refusal: ...

    @abstractmethod
    def no_way(self, place: str, before: str | None) -> Refusal:
        """Why a place cannot be entered from `before`, or, without it, from anywhere."""

    @property
    def open(self) -> bool:
        """Whether there is any move at all; far cheaper than `reach`."""
        return any(cost <= self.budget for _, cost in self.exits(self.start))

    def step(self, here: str, there: str) -> int | None:
        """The cost of one of the `exits`; None if it is not among them."""
        return dict(self.exits(here)).get(there)

    def cost(self, path: Path) -> int:
        """Raises a `Refusal` unless the path is legal."""
        here, total = self.start, 0
        for index, place in enumerate(path):
            if index and here in self.stops:
                raise self.stopped(here)
            step = self.step(here, place)
            if step is None:
                raise self.no_way(place, here)
            here, total = place, total + step
        if total > self.budget and path:
            raise self.too_far(here, total)
        return total

    def price(self, path: Path) -> Words:
        return self.spending(self.cost(path))

    def reach(self, via: Path = ()) -> Mapping[str, Route]:
        spent, here = self.cost(via), via[-1] if via else self.start
        routes = {here: Route(via, self.figure(spent))} if via else {}
        if via and here in self.stops:
            return routes
        found = cheapest(here, self.exits, self.budget - spent, stops=self.stops)
        paths = {here: via}
        for place, cost in found.costs.items():
            if place != here:
                path = paths[place] = (*paths[found.previous[place]], place)
                routes[place] = Route(path, self.figure(spent + cost))
        return routes

    def why_not(self, place: str, via: Path = ()) -> Refusal:
        spent, here = self.cost(via), via[-1] if via else self.start
        if via and here in self.stops:
            return self.stopped(here)
        direct = cheapest(here, self.exits, self.budget - spent, goal=place)
        if place in direct.costs:
            for passed in direct.path(place)[:-1]:
                if passed in self.stops:
                    return self.stopped(passed)
        found = cheapest(here, self.exits, stops=self.stops, goal=place)
        if place == here or place not in found.costs:
            return self.no_way(place, None)
        return self.too_far(place, spent + found.costs[place])
