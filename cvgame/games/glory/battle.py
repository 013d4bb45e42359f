"""A scenario with its map, charts, counters and options: all that a game never changes."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date, timedelta
from functools import cache, cached_property
from typing import NamedTuple, TypeVar

from cvgame.boards.hexboard import HexBoard, hexside
from cvgame.engine.memory import Memory
from cvgame.engine.sides import Side
from cvgame.engine.words import Words, t
from cvgame.games.glory.areas import hexes, resolve
from cvgame.games.glory.components import Charts, Counters, Entry
from cvgame.games.glory.position import Ids
from cvgame.games.glory.roster import Roster
from cvgame.games.glory.scenario import (
    ALWAYS,
    SHEETS,
    Area,
    Conditional,
    Exit,
    Feature,
    Placement,
    Reinforcement,
    Scenario,
    SpecialTurn,
)
from cvgame.games.glory.stacks import Dispositions
from cvgame.games.glory.terrain import Landscape

C = TypeVar("C", bound=Conditional)

ENDING = "ending"
COORDINATION = "coordination"
HOOKER = "Gen. Hooker"


class Due(NamedTuple):
    reinforcement: Reinforcement
    entries: Ids
    ahead: Ids
    """The units that must enter before it."""


class Battle:
    def __init__(
        self,
        whole: HexBoard,
        charts: Charts,
        counters: Counters,
        scenario: Scenario,
        options: Mapping[str, str],
    ) -> None:
        self.charts = charts
        self.counters = counters
        self.scenario = scenario
        self.options = options
        self.at_fredericksburg = scenario.battle == "fredericksburg"
        self.board = whole.part(
            sheets=tuple(sheet for sheet in SHEETS if sheet in scenario.sheets),
            without=("Printed works",) if self.at_fredericksburg else (),  # B1
        )
        self.land = Landscape(self.board, charts, fords=not self.at_fredericksburg)  # B13
        self.roster = Roster(counters.battles[scenario.battle])
        self.turns = scenario.endings.get(options.get(ENDING, ""), scenario.turns)
        self.features = frozenset(rule for rule, when in scenario.rules.items() if self.holds(when))
        self.area: Callable[[Area], Ids] = cache(lambda area: resolve(self.land, area))
        self.special: Callable[[int], SpecialTurn] = cache(self._special)
        self.memory: Memory = {}
        self.last_indexed = Dispositions(self.land, {})
        """Handed from one referee to the next, who mostly finds the same units."""

    def holds(self, when: str) -> bool:
        wanted = "off" if when.startswith("not ") else "on"
        return when == ALWAYS or self.options.get(when.removeprefix("not "), "off") == wanted

    def chosen(self, entries: Iterable[C]) -> list[C]:
        return [entry for entry in entries if self.holds(entry.when)]

    def uses(self, feature: Feature) -> bool:
        return feature in self.features

    def hexes(self, names: Iterable[str]) -> Ids:
        return hexes(self.board, names)

    def _special(self, turn: int) -> SpecialTurn:
        """All that the scenario says of one turn."""
        merged = SpecialTurn.model_construct(turn=turn, phases=self.scenario.phases)
        for each in self.chosen(self.scenario.special_turns):
            if each.turn == turn:
                merged = merged.model_copy(update=each.model_dump(exclude_defaults=True))
        return merged

    def _slot(self, turn: int) -> tuple[int, int]:
        day = self.charts.day
        return divmod(day.index(self.scenario.time) + turn - 1, len(day) + self.charts.nights)

    def day(self, turn: int) -> date:
        return self.scenario.date + timedelta(self._slot(turn)[0])

    def is_night(self, turn: int) -> bool:
        return self._slot(turn)[1] >= len(self.charts.day)

    def time(self, turn: int) -> Words:
        slot, day = self._slot(turn)[1], self.charts.day
        return day[slot] if slot < len(day) else t("Night {n}", n=slot - len(day) + 1)

    def side_named(self, name: str | tuple[str, str]) -> str | None:
        """A hexside, given by its two hexes or by the name of its crossing."""
        if isinstance(name, str):
            sides = (each.between for each in self.board.crossings if each.name == name)
            ends: Ids = next(sides, ())
        else:
            ends = self.hexes(name)
        adjacent = len(ends) == 2 and self.board.grid.distance(*ends) == 1
        return hexside(*ends) if adjacent else None

    @cached_property
    def placements(self) -> dict[str, Placement]:
        entries = self.chosen(self.scenario.setup)
        return {unit: each for each in entries for unit in self.roster.select(each.units)}

    @cached_property
    def due(self) -> dict[str, Due]:
        due = {}
        for each in self.chosen(self.scenario.reinforcements):
            units, entries = self.roster.select(each.units), self.hexes(each.at)
            for index, unit in enumerate(units):
                due[unit] = Due(each, entries, units[:index] if each.in_order else ())
        return due

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """B17: by hex; there are none unless marches off the map are allowed."""
        found = ((self.board.find(entry.hex), entry) for entry in self.charts.entries)
        return {place: entry for place, entry in found if place and self.uses("off-map")}

    @cached_property
    def exits(self) -> dict[tuple[Side, str], Exit]:
        exits = self.scenario.victory.exits
        return {(each.side, place): each for each in exits for place in self.hexes(each.at)}

    @cached_property
    def stakes(self) -> dict[str, None]:
        """The hexes that bear on victory."""
        victory = self.scenario.victory
        goals = self.chosen((*victory.goals, *victory.sudden))
        areas = [
            *(each.area for each in victory.objectives),
            *(a for g in goals for a in g.control),
        ]
        occupied = (place for goal in goals for place in self.hexes(goal.occupy))
        return dict.fromkeys((*occupied, *(place for area in areas for place in self.area(area))))

    @cached_property
    def wings(self) -> dict[str, str]:
        """B18: the wing of each command that starts under Sedgwick; his own corps is one."""
        sedgwick = self.scenario.sedgwick
        if sedgwick is None:
            return {}
        own = {each.id: sedgwick.corps for each in self.roster.corps[sedgwick.corps].commands}
        return own | {each: wing for wing, names in sedgwick.wings.items() for each in names}

    @cached_property
    def bridgeheads(self) -> frozenset[str]:
        areas = self.scenario.sedgwick.bridgeheads if self.scenario.sedgwick else ()
        return frozenset(place for area in areas for place in self.area(area))

    @cached_property
    def sedgwicks_ground(self) -> frozenset[str]:
        sedgwick = self.scenario.sedgwick
        return self.bridgeheads.union(self.area(sedgwick.rear) if sedgwick else ())
