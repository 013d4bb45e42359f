"""2.3, 2.4 and 6.2: what the ground allows, whoever stands on it."""

from collections.abc import Iterable
from typing import NamedTuple

from cvgame.boards.hexboard import HexBoard, hexside
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import t
from cvgame.games.gcacw.components import Charts, ModuleName
from cvgame.games.gcacw.position import Ids, Pontoon

ROUTES = frozenset(("pike", "road", "railroad", "trail"))
RIVER, MAJOR = "river", "major river"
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
    """A scenario's playing area."""

    def __init__(
        self, board: HexBoard, charts: Charts, module: ModuleName, area: Iterable[str] | None
    ) -> None:
        self.board = board
        self.charts = charts
        hexes = board.terrain if area is None else area
        self.area = frozenset(h for h in hexes if board.terrain.get(h) in charts.movement.terrain)
        self.capital = frozenset(board.zones.get(charts.modules[module].capital, ()))
        self.stations = frozenset(board.zones.get("station", ()))
        self.fordable = frozenset(map(board.find, charts.engineering.fordable_ferries))
        self.features = board.features
        self._around: dict[str, list[str]] = {}
        self._terrains: dict[object, Terrain] = {}

    def neighbours(self, place: str) -> list[str]:
        if place not in self._around:
            self._around[place] = [h for h in self.board.grid.neighbours(place) if h in self.area]
        return self._around[place]

    def above(self, place: str, other: str) -> bool:
        """Whether a hex stands on a ridge over its neighbour."""
        return "ridge" in self.board.shelter(place, other)

    def river_name(self, a: str, b: str) -> str:
        rivers = (water for water in self.board.waters if water.kind.endswith(RIVER))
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
        ways: list[str] = [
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
        return RIVER in features and not self.crossings(a, b)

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
            cost = (costs or (99, 99))[self.rain] + table.ridge * ("ridge" in features)
        river = RIVER in features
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
