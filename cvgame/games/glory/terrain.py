"""7.4: what the ground costs to cross, and what it hides and shelters."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from cvgame.boards.hexboard import HexBoard, hexes_of, hexside
from cvgame.boards.search import Exits, Onward
from cvgame.boards.sight import Sight
from cvgame.games.glory.components import Charts, CostRow
from cvgame.games.glory.position import FOOT, GOOD, Ids

PIKES = frozenset({"pike", "street"})
ROADS = PIKES | {"road"}
ROUTES = ROADS | {"trail", "railroad"}
BARRIERS = frozenset({"river", "canal"})
WATERS = BARRIERS | {"run"}
NEAR = 3
"""Within this many hexes of the enemy there is no extended or strategic movement."""

_HEXES: dict[str, CostRow] = {"woods": "woods", "marsh": "marsh", "town": "town"}
_TRAILS: dict[str, CostRow] = {"woods": "woods trail", "marsh": "marsh trail", "town": "pike"}


class Edge(NamedTuple):
    """A step to a neighbour, with all its costs but those of units and improved positions."""

    place: str
    cost: int
    off_route: int | None
    """The cost when the route cannot be used; None if there is then no way in."""
    by_road: bool
    """Strategic movement may take it."""


class Conditions(NamedTuple):
    ground: int = GOOD
    night: bool = False
    pontoons: Ids = ()
    blown: Ids = ()
    improved: Ids = ()


class Landscape:
    """What never changes."""

    def __init__(self, board: HexBoard, charts: Charts, *, fords: bool) -> None:
        self.board = board
        self.charts = charts
        self.fords = fords
        self.sight = Sight(board.grid)
        self.north = board.zones.get("north bank", frozenset())
        self.riverside = board.zones.get("part-river", frozenset())
        self.fredericksburg = board.zones.get("Fredericksburg", frozenset())
        works = [side for edge in board.edges if edge.kind == "works" for side in edge.sides]
        self.dug = frozenset(place for place, _ in works)
        """The hexes with printed works."""
        walls = [side for edge in board.edges if edge.kind == "stone wall" for side in edge.sides]
        self._walls = {*walls, *((b, a) for a, b in walls)}
        self.under: Callable[[Conditions], Terrain] = lru_cache(24)(
            lambda conditions: Terrain(self, conditions)
        )
        self.beside: Callable[[str], list[str]] = cache(board.grid.neighbours)
        self.near: Callable[[str], frozenset[str]] = cache(
            lambda place: frozenset(self.sight.within(place, NEAR))
        )
        self.printed_works: Callable[[str], frozenset[str]] = cache(self._printed_works)
        self.routes: Callable[[str], frozenset[str]] = cache(self._routes)

    def _printed_works(self, place: str) -> frozenset[str]:
        """The neighbours against which the hex is protected."""
        board = self.board
        around = board.grid.neighbours(place)
        return frozenset(other for other in around if "works" in board.shelter(place, other))

    def _routes(self, place: str) -> frozenset[str]:
        features = (self.board.features(place, o) for o in self.board.grid.neighbours(place))
        return ROUTES & frozenset().union(*features)

    def walled(self, a: str, b: str) -> bool:
        return (a, b) in self._walls

    def covered(self, place: str) -> bool:
        return self.board.terrain[place] in ("woods", "town")


class Terrain:
    """The landscape under given conditions. Each hex is worked out when it is first asked for."""

    def __init__(self, land: Landscape, conditions: Conditions) -> None:
        self.land = land
        self.board = land.board
        self.conditions = conditions
        worked = (*conditions.pontoons, *conditions.blown, *conditions.improved)
        self._worked = {place for side in worked for place in hexes_of(side)}
        self._printed = land.under(Conditions(*conditions[:2])) if worked else None
        """Away from the crossings that have been worked on, its answers serve."""
        self.edges: Callable[[int, str], dict[str, Edge]] = cache(self._edges)
        self.steps: Callable[[int, bool], Exits] = cache(self._steps)
        self.crossings: Callable[[str], list[tuple[str, str]]] = cache(self._crossings)
        self.links: Callable[[str], tuple[str, ...]] = cache(self._links)

    def cost(self, row: CostRow, gait: int) -> int | None:
        return self.land.charts.movement[row][gait][self.conditions.ground]

    def crossing(self, a: str, b: str) -> str:
        """ "pontoon", "bridge", "good ford", "bad ford", or nothing."""
        features, side = self.board.features(a, b), hexside(a, b)
        if side in self.conditions.pontoons:
            return "pontoon"
        if "bridge" in features and side not in self.conditions.blown:
            return "bridge"
        if not self.land.fords:
            return ""
        if "good ford" in features or side in self.conditions.improved:
            return "good ford"
        return "bad ford" if "bad ford" in features else ""

    def _crossings(self, place: str) -> list[tuple[str, str]]:
        """Each neighbour to which a crossing leads, with its kind."""
        around = self.board.grid.neighbours(place)
        return [(other, kind) for other in around if (kind := self.crossing(place, other))]

    def entry_cost(self, gait: int, place: str) -> int | None:
        """7.5: from off the map, as if along the hex's route."""
        ground = self.board.terrain[place]
        return self._route_cost(gait, self.land.routes(place), ground) or self._hex_cost(
            gait, place
        )

    def _links(self, place: str) -> tuple[str, ...]:
        """5.3: the neighbours that no uncrossable river or canal cuts off."""
        if self._printed and place not in self._worked:
            return self._printed.links(place)
        around = self.board.grid.neighbours(place)
        return tuple(
            other
            for other in around
            if BARRIERS.isdisjoint(self.board.features(place, other))
            or self._water_cost(FOOT, place, other) is not None
        )

    def _steps(self, gait: int, by_road: bool) -> Exits:
        """The edges as a search takes them; with `by_road`, those of strategic movement alone."""

        def steps(place: str) -> Onward:
            if self._printed and place not in self._worked:
                return self._printed.steps(gait, by_road)[place]
            edges = self.edges(gait, place).values()
            return tuple([(edge.place, edge.cost) for edge in edges if edge.by_road or not by_road])

        return Exits(steps)

    def _edges(self, gait: int, place: str) -> dict[str, Edge]:
        if self._printed and place not in self._worked:
            return self._printed.edges(gait, place)
        edges = (self._edge(gait, place, other) for other in self.board.grid.neighbours(place))
        return {edge.place: edge for edge in edges if edge}

    def _edge(self, gait: int, here: str, there: str) -> Edge | None:
        board = self.board
        if not board.features(here, there) and here not in self._worked:
            cost = self._across_country(gait, here, there)
            return None if cost is None else Edge(there, cost, cost, False)
        water = self._water_cost(gait, here, there)
        if water is None:
            return None
        crossing = self.crossing(here, there)
        routes, ground = ROUTES & board.features(here, there), board.terrain[there]
        if crossing and crossing != "bridge":
            routes |= {"street" if ground == "town" else "road"}
        on, off = self._route_cost(gait, routes, ground), self._across_country(gait, here, there)
        costs = [cost for cost in (on, off) if cost is not None]
        if not costs:
            return None
        by_road = on is not None and not ROADS.isdisjoint(routes) and crossing != "bad ford"
        return Edge(there, min(costs) + water, None if off is None else off + water, by_road)

    def _across_country(self, gait: int, here: str, there: str) -> int | None:
        if (cost := self._hex_cost(gait, there)) is None:
            return None
        if (rise := self.board.level[there] - self.board.level[here]) > 0:
            cost += rise * (self.cost("climb", gait) or 0)
        if not self.land.walled(here, there):
            return cost
        wall = self.cost("wall", gait)
        return None if wall is None else cost + wall

    def _hex_cost(self, gait: int, place: str) -> int | None:
        cost = self.cost(_HEXES.get(self.board.terrain[place], "clear"), gait)
        return None if cost is None else cost + self.conditions.night  # 13.2

    def _route_cost(self, gait: int, routes: frozenset[str], ground: str) -> int | None:
        if not routes:
            return None
        if routes & PIKES or (ground == "town" and routes != {"railroad"}):
            return self.cost("pike", gait)
        return self.cost("road" if "road" in routes else _TRAILS.get(ground, "clear trail"), gait)

    def _water_cost(self, gait: int, a: str, b: str) -> int | None:
        features, crossing = self.board.features(a, b), self.crossing(a, b)
        if crossing in ("bridge", "pontoon"):
            return 0
        if crossing:
            return self.cost("good ford" if crossing == "good ford" else "bad ford", gait)
        if features & BARRIERS:
            return None
        if "run" in features:
            return self.cost("run by route" if features & ROUTES else "run", gait)
        return self.cost("stream", gait) if "stream" in features and not features & ROUTES else 0
