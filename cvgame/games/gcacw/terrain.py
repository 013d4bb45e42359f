"""2.3, 2.4 and 6.2: what the ground allows, whoever stands on it."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from cvgame.boards.hexboard import HexBoard, hexside
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import t
from cvgame.games.gcacw.components import Charts, ModuleName
from cvgame.games.gcacw.position import Ids, Pontoon

ROUTES = frozenset(("pike", "road", "railroad", "trail"))
MAJOR, MINOR = "major river", "river"
RIVERS = frozenset((MAJOR, MINOR))
TRACKLESS = ("mountain", "swamp")
MOST_TERRAINS_KEPT = 32


def crossing_id(kind: str, a: str, b: str) -> str:
    """Names a bridge or a ferry in `Position.destroyed`; one hexside may have both."""
    return f"{kind}:{hexside(a, b)}"


class Passage(NamedTuple):
    """One legal step."""

    cost: int
    route: bool
    river: bool
    creek: bool


class Country:
    """A scenario's part of the board, as it was in its module's year."""

    def __init__(
        self, board: HexBoard, charts: Charts, module: ModuleName, area: Iterable[str] | None
    ) -> None:
        self.board = board
        self.charts = charts
        rules = charts.modules[module]
        land = charts.movement.terrain
        self.area = frozenset(
            place
            for place in (board.terrain if area is None else area)
            if board.terrain.get(place) in land
        )
        self.capital = self._hexes(rules.capital)
        self.fordable = self._hexes(charts.engineering.fordable_ferries)
        self.printed_pontoons = frozenset(
            hexside(a, b) for a, b in self._pairs(rules.printed_pontoons)
        )
        self.stations: frozenset[str] = frozenset(getattr(board, "stations", ()))
        self.ridges: frozenset[tuple[str, str]] = frozenset(getattr(board, "ridges", ()))
        """Each ridge hexside, as its lower hex and then its higher."""
        self._unbuilt = {(hexside(a, b), "bridge") for a, b in self._pairs(rules.unbuilt_bridges)}
        ends = self._hexes(rules.unbuilt_railroad or ())
        for route in board.routes:
            if route.kind == "railroad" and {route.hexes[0], route.hexes[-1]} == ends:
                self._unbuilt |= {(hexside(a, b), "railroad") for a, b in pairwise(route.hexes)}
        self._altered = {side for side, _ in self._unbuilt}
        self._terrains: dict[object, Terrain] = {}

    def _hexes(self, numbers: Iterable[str]) -> frozenset[str]:
        return frozenset(place for number in numbers if (place := self.board.find(number)))

    def _pairs(self, pairs: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
        found = ((self.board.find(a), self.board.find(b)) for a, b in pairs)
        return [(a, b) for a, b in found if a and b]

    def neighbours(self, place: str) -> list[str]:
        return [other for other in self.board.grid.around[place] if other and other in self.area]

    def features(self, a: str, b: str) -> frozenset[str]:
        """What the map prints on a hexside, less what had not yet been built."""
        features = self.board.features(a, b)
        if features and (side := hexside(a, b)) in self._altered:
            return frozenset(each for each in features if (side, each) not in self._unbuilt)
        return features

    def river_name(self, a: str, b: str) -> str:
        rivers = (water for water in self.board.waters if water.kind in RIVERS)
        return next((w.name for w in rivers if (a, b) in w.sides or (b, a) in w.sides), "")

    def terrain(
        self, rain: bool, swollen: bool, destroyed: Ids, pontoons: tuple[Pontoon, ...]
    ) -> "Terrain":
        key = (rain, swollen, destroyed, pontoons)
        if key not in self._terrains:
            if len(self._terrains) >= MOST_TERRAINS_KEPT:
                self._terrains.clear()
            self._terrains[key] = Terrain(self, *key)
        return self._terrains[key]


class Terrain:
    """The country in one weather, with one set of bridges. It remembers what it works out."""

    def __init__(
        self,
        country: Country,
        rain: bool,
        swollen: bool,
        destroyed: Ids,
        pontoons: tuple[Pontoon, ...],
    ) -> None:
        self.country = country
        self.rain = rain
        self.swollen = swollen
        self._ground = country.board.terrain
        self._destroyed = destroyed
        self._pontoons = {each.hexside for each in pontoons if not each.destroyed}
        self._steps: dict[str, dict[str, Passage]] = {}
        self._zones: dict[str, dict[str, bool]] = {}

    def crossings(self, a: str, b: str) -> list[str]:
        """The ways over a river hexside that can be used today."""
        features = self.country.features(a, b)
        ways = [
            kind
            for kind in ("bridge", "dam", "ferry")
            if kind in features and crossing_id(kind, a, b) not in self._destroyed
        ]
        shallow = "ferry" in features and "ferry" not in ways and self.country.fordable & {a, b}
        flooded = self.rain or (self.swollen and MAJOR in features)  # 12.0
        if ("ford" in features or shallow) and not flooded:
            ways.append("ford")
        return [*ways, "pontoon"] if hexside(a, b) in self._pontoons else ways

    def _unbridged(self, a: str, b: str, features: frozenset[str]) -> bool:
        return bool(features & RIVERS) and not self.crossings(a, b)

    def _trackless(self, a: str, b: str, features: frozenset[str]) -> bool:
        close = self._ground[a] in TRACKLESS or self._ground[b] in TRACKLESS
        return close and not features & ROUTES

    def obstacle(self, a: str, b: str) -> Refusal | None:
        """Why no unit can step from a hex to its neighbour."""
        if b not in self.country.area:
            return Refusal("6.1", t("That is outside the playing area."))
        features = self.country.features(a, b)
        if self._unbridged(a, b, features):
            if "ford" in features:
                return Refusal("12.0", t("The ford is under water."))
            return Refusal("6.2", t("A river is crossed only by a ford, bridge, ferry or dam."))
        if self._trackless(a, b, features):
            return Refusal("6.2", t("Mountains and swamps are entered and left only by a route."))
        if self.rain and "creek" in features and not features & ROUTES:
            return Refusal("6.2", t("In rain a creek is crossed only by a route."))
        return None

    def steps(self, place: str) -> dict[str, Passage]:
        if place not in self._steps:
            around = self.country.neighbours(place)
            passable = (other for other in around if self.obstacle(place, other) is None)
            self._steps[place] = {other: self._passage(place, other) for other in passable}
        return self._steps[place]

    def _passage(self, a: str, b: str) -> Passage:
        country, table = self.country, self.country.charts.movement
        features = country.features(a, b)
        routes = [costs[self.rain] for kind, costs in table.routes.items() if kind in features]
        if routes:
            cost = min(routes)
        else:
            costs = next(each for kind, each in table.terrain.items() if kind == self._ground[b])
            ridge = (a, b) in country.ridges or (b, a) in country.ridges
            cost = (costs or (99, 99))[self.rain] + table.ridge * ridge
        river = bool(features & RIVERS)
        if river and self.crossings(a, b) == ["ferry"]:
            cost += table.major_ferry if MAJOR in features else table.minor_ferry
        return Passage(cost, bool(routes), river, "creek" in features)

    def zone(self, place: str) -> dict[str, bool]:
        """2.4: where a unit's zone of control reaches; false where it is restricted."""
        if place not in self._zones:
            zone = self._zones[place] = {}
            for other in self.country.neighbours(place):
                features = self.country.features(place, other)
                if self._unbridged(place, other, features) or self._trackless(
                    place, other, features
                ):
                    continue
                wooded = (
                    "woods" in features or self._ground[place] == self._ground[other] == "woods"
                )
                zone[other] = not wooded or bool(features & ROUTES)
        return self._zones[place]
