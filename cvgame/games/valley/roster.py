"""One side's units, sorted as the rules ask for them."""

from collections.abc import Callable
from functools import cached_property
from operator import is_

from cvgame.games.valley.position import Unit


class Roster:
    """It is kept until one of the units changes, so nobody may change its lists."""

    def __init__(self, units: list[Unit], rank: Callable[[Unit], int]) -> None:
        self._units = units
        self.stacks: dict[str, list[Unit]] = {}
        """By hex, senior first."""
        for unit in sorted(units, key=rank):
            self.stacks.setdefault(unit.place, []).append(unit)
        self.army = [unit for stack in self.stacks.values() for unit in stack]
        self.cavalry = [unit for unit in self.army if unit.facing is not None]
        self.held = {unit.place: None for unit in self.army if unit.strength}
        """The hexes where it has strength points."""

    @cached_property
    def reacting(self) -> dict[str, list[Unit]]:
        """6.21: each hex whose commander is free to react, with his force."""
        forces = {
            place: [unit for unit in stack if unit.mobile and not unit.withdrawing]
            for place, stack in self.stacks.items()
        }
        return {place: force for place, force in forces.items() if force and force[0].is_commander}

    def lists(self, units: list[Unit]) -> bool:
        return len(units) == len(self._units) and all(map(is_, units, self._units))
