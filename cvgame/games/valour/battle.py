"""All that a battle shares and never changes: the table, the sheets and the order of battle."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

from cvgame.boards.shapes import Spot
from cvgame.content.schema import words
from cvgame.engine.sides import SIDES, Side, enemy_of
from cvgame.engine.words import Words, t
from cvgame.games.valour.components import RANKS, Charts, Formation, Profile, Rank, Sheet
from cvgame.games.valour.formations import (
    Array,
    ArrayNames,
    Layout,
    array_names,
    arrays,
    formations,
    hundredths,
    lay_out,
)
from cvgame.games.valour.ground import Ground, table_of
from cvgame.games.valour.position import Ids, Unit
from cvgame.games.valour.scenario import Contingent, Scenario, Where
from cvgame.games.valour.seats import player_of, players_option

_MOST_TABLES = 32
"""Whose facts are kept: looking ahead goes to and fro between several."""


class Brigade(NamedTuple):
    id: str
    """Also its leader's."""
    side: Side
    units: Ids
    orders: Contingent
    player: int

    @property
    def name(self) -> str:
        return self.orders.name


class Goal(NamedTuple):
    name: Words
    at: Spot
    post: str


def general_of(side: Side) -> str:
    return f"{side}-commander"


class Battle:
    def __init__(
        self,
        scenario_id: str,
        scenario: Scenario,
        charts: Charts,
        sheets: Mapping[Side, Sheet],
        options: Mapping[str, str],
    ) -> None:
        self.scenario, self.charts, self.sheets = scenario, charts, sheets
        self.board = table_of(scenario_id, scenario)
        self.minutes = int(limit) if (limit := options.get("minutes", "")).isdigit() else 0
        self.until = limit if ":" in (limit := options.get("until", "")) else ""
        self.players = {side: int(options.get(players_option(side), 1)) for side in SIDES}
        self.fate: dict[Side, dict[str, Rank]] = {side: {} for side in SIDES}
        """The rank of each card in a side's deck."""
        self.brigades: dict[str, Brigade] = {}
        self.roster: dict[str, Unit] = {}
        """Every unit and commander, as it is before it stands on the table."""
        self.titles: dict[str, str] = {}
        self.sightings: dict[Any, Any] = {}
        self._facts: dict[int, tuple[object, dict[Any, Any]]] = {}
        self._layouts: dict[tuple[str, str, Formation, int], Layout] = {}
        self._arrays: dict[tuple[str, str], tuple[Array, ...]] = {}
        self._array_names: dict[tuple[str, str], ArrayNames] = {}
        self._names: dict[tuple[str, str], Words] = {}
        self._formations: dict[tuple[str, str], tuple[Formation, ...]] = {}
        self._mustered: dict[tuple[str, str], Profile] = {}
        for side in SIDES:
            if options.get("fate") != "off":
                table = sheets[side].fate
                self.fate[side] = {table[rank]: rank for rank in RANKS if rank in table}
            self._enrol(side)

    def _enrol(self, side: Side) -> None:
        force = self.scenario.force(side)
        self.roster[general_of(side)] = Unit(general_of(side), side)
        self.titles[general_of(side)] = force.commander
        for number, orders in enumerate(force.brigades, 1):
            leader = f"{side}-{number}"
            self.roster[leader], self.titles[leader] = Unit(leader, side, leader), orders.name
            units = {f"{leader}-{n}": profile for n, profile in enumerate(orders.units, 1)}
            player = player_of(orders, number, self.players[side])
            self.brigades[leader] = Brigade(leader, side, tuple(units), orders, player)
            for n, (key, profile) in enumerate(units.items(), 1):
                mustered = self.sheets[side].units[profile]
                if orders.figures:
                    mustered = mustered.model_copy(update={"fielded": orders.figures[n - 1]})
                self._mustered[key, profile], formation = mustered, formations(mustered)[0]
                self.roster[key] = Unit(key, side, leader, profile, formation=formation)
                self.titles[key] = f"{orders.name} {n}"

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.board)

    @cached_property
    def goals(self) -> tuple[Goal, ...]:
        placed = [(words(each.name), self.spot(each.at)) for each in self.scenario.objectives]
        return tuple(Goal(name, at, self.ground.post_at(at)) for name, at in placed)

    def facts(self, units: dict[str, Unit]) -> dict[Any, Any]:
        """A place to remember what follows from these units, until one of them changes."""
        if (known := self._facts.get(id(units))) is None:
            if len(self._facts) >= _MOST_TABLES:
                self._facts = {}
            known = self._facts[id(units)] = units, {}
        return known[1]

    def spot(self, where: Where) -> Spot:
        return hundredths(where[0]), hundredths(self.board.depth) - hundredths(where[1])

    def zone(self, side: Side) -> tuple[int, int, int, int]:
        """Left, top, right and bottom."""
        (x, y), (u, v) = map(self.spot, self.scenario.force(side).zone)
        return min(x, u), min(y, v), max(x, u), max(y, v)

    def forward(self, side: Side) -> int:
        """The facing from a side's zone towards the enemy's."""
        own, other = self.zone(side), self.zone(enemy_of(side))
        room = {0: own[1] - other[3], 90: other[0] - own[2]}
        room |= {180: other[1] - own[3], 270: own[0] - other[2]}
        return max(room, key=room.__getitem__)

    def profile(self, unit: Unit) -> Profile:
        """1.2: with its own number of figures."""
        mustered = self._mustered.get((unit.id, unit.profile))
        return mustered or self.sheets[unit.side].units[unit.profile]

    def name(self, unit: Unit) -> Words:
        if (key := (unit.id, unit.profile)) not in self._names:
            title, profile = self.titles[unit.id], words(self.profile(unit).name)
            self._names[key] = t("{title} ({profile})", title=title, profile=profile)
        return self._names[key]

    def arrays(self, unit: Unit) -> tuple[Array, ...]:
        if (key := (unit.id, unit.profile)) not in self._arrays:
            self._arrays[key] = arrays(self.profile(unit))
        return self._arrays[key]

    def array_names(self, unit: Unit) -> ArrayNames:
        if (key := (unit.id, unit.profile)) not in self._array_names:
            self._array_names[key] = array_names(self.profile(unit))
        return self._array_names[key]

    def formations(self, unit: Unit) -> tuple[Formation, ...]:
        if (key := (unit.id, unit.profile)) not in self._formations:
            self._formations[key] = formations(self.profile(unit))
        return self._formations[key]

    def layout(self, unit: Unit) -> Layout:
        key = unit.id, unit.profile, unit.formation, unit.files
        if key not in self._layouts:
            bases = self.charts.bases
            self._layouts[key] = lay_out(self.profile(unit), unit.formation, bases, unit.files)
        return self._layouts[key]
