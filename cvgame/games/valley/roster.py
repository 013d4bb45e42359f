"""One side's units, sorted as the rules ask for them."""

from collections.abc import Callable
from functools import cached_property
from operator import is_

from cvgame.games.valley.position import Ids, Unit


class Roster:
    """It is kept until one of the units changes, so nobody may change its lists."""

    def __init__(self, units: list[Unit], rank: Callable[[Unit], int]) -> None:
        self._units = units
        self.stacks: dict[str, list[Unit]] = {}
        """By hex, senior first."""
        for unit in sorted(units, key=rank):
            if unit.place in self.stacks:
                self.stacks[unit.place].append(unit)
            else:
                self.stacks[unit.place] = [unit]
        self.army = [unit for stack in self.stacks.values() for unit in stack]
        self.held = {unit.place: None for unit in self.army if unit.strength}
        """The hexes where it has strength points."""

    @property
    def cavalry(self) -> list[Unit]:
        return [unit for unit in self.army if unit.facing is not None]

    @cached_property
    def sources(self) -> list[Unit]:
        """The wagons and depots that can give supply."""
        return [unit for unit in self.army if unit.kind in ("wagon", "depot") and unit.is_source]

    @cached_property
    def depots(self) -> Ids:
        """The hexes of those that work."""
        return tuple([unit.place for unit in self.sources if unit.kind == "depot"])

    @cached_property
    def unrolled(self) -> dict[str, list[Unit]]:
        """7.0: the stacks yet to be rolled for, by their seniors' ids. See `unrolled_stacks`."""
        stacks: dict[tuple[str, str], list[Unit]] = {}
        for unit in self.army:
            if not unit.rolled and (not unit.absent if unit.is_commander else unit.mobile):
                stacks.setdefault((unit.place, unit.withdrawing), []).append(unit)
        return {stack[0].id: stack for stack in stacks.values()}

    @cached_property
    def reacting(self) -> dict[str, list[Unit]]:
        """6.21: each hex whose commander is free to react, with his force."""
        forces: dict[str, list[Unit]] = {}
        for unit in self.army:
            if not unit.withdrawing and unit.mobile and (unit.place in forces or unit.is_commander):
                forces.setdefault(unit.place, []).append(unit)
        return forces

    def lists(self, units: list[Unit]) -> bool:
        return len(units) == len(self._units) and all(map(is_, units, self._units))
