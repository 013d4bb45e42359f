"""Who stands where: an index of a position's units, which serves until one of them changes."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property

from cvgame.engine.sides import Side
from cvgame.games.glory.position import Unit
from cvgame.games.glory.terrain import Landscape


class Stacks:
    """A side's counters by hex. Hexes and counters come in the position's order of units."""

    def __init__(self, land: Landscape, units: Iterable[Unit]) -> None:
        self._land = land
        self.counters: dict[str, list[Unit]] = {}
        self.line: dict[str, list[Unit]] = {}
        """The combat units alone."""
        for unit in units:
            self.counters.setdefault(unit.place, []).append(unit)
            if unit.fights:
                self.line.setdefault(unit.place, []).append(unit)

    @cached_property
    def around(self) -> set[str]:
        """The hexes of its counters, and those beside its line."""
        return set(self.counters).union(*map(self._land.beside, self.line))

    @cached_property
    def near(self) -> set[str]:
        """The hexes within `terrain.NEAR` of its line."""
        return set[str]().union(*map(self._land.near, self.line))


class Dispositions(dict[Side, Stacks]):
    """Each side is indexed when it is first asked for. Referees share it, and change nothing."""

    def __init__(self, land: Landscape, units: dict[str, Unit]) -> None:
        self._land = land
        self.units = units
        self.ranges: dict[Hashable, dict[str, int]] = {}
        """The command ranges traced among these units."""

    def __missing__(self, side: Side) -> Stacks:
        units = [unit for unit in self.units.values() if unit.side == side and unit.place]
        stacks = self[side] = Stacks(self._land, units)
        return stacks

    def after(self, changed: Sequence[Unit]) -> "Dispositions":
        """A side with no unit among those changed keeps its index."""
        later = Dispositions(self._land, self.units | {unit.id: unit for unit in changed})
        later.update(self)
        for unit in changed:
            later.pop(unit.side, None)
        return later
