"""The questions and the small changes that all the Valley's rules share."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from cvgame.engine.frozen import changed, replace
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.steps import Referee
from cvgame.engine.verdict import Award, with_award
from cvgame.engine.words import Words, t
from cvgame.games.valley.campaign import Campaign
from cvgame.games.valley.components import Ratings
from cvgame.games.valley.position import Activation, Battle, Force, Ids, Position, Unit, Works
from cvgame.games.valley.roster import Roster
from cvgame.games.valley.terrain import Terrain

_STRENGTH = attrgetter("strength")


def strength(units: Iterable[Unit]) -> int:
    return sum(map(_STRENGTH, units))


def ids(units: Iterable[Unit]) -> Ids:
    return tuple([unit.id for unit in units])


def names(units: Iterable[Unit]) -> tuple[Words, ...]:
    return tuple([unit.name for unit in units])


def title(units: Sequence[Unit]) -> Words:
    """A group, senior first, by a name short enough for a button."""
    if len(units) == 1:
        return units[0].name
    return t("{name}’s stack", name=units[0].name)


class Valley(Referee[Position]):
    def __init__(self, campaign: Campaign, position: Position) -> None:
        super().__init__(position)
        self.campaign = campaign
        self.board = campaign.board
        self.charts = campaign.charts
        self.scenario = campaign.scenario

    @property
    def terrain(self) -> Terrain:
        intact, broken = self.campaign.terrain, self.position.bridges
        return intact.without(tuple(broken)) if broken else intact

    def roster(self, side: Side) -> Roster:
        units, last = self.position.units, self.campaign.rosters.get(side)
        if last is not None and last[0] is units:
            return last[1]
        own = [unit for unit in units.values() if unit.side == side]
        roster = last[1] if last and last[1].lists(own) else Roster(own, self.campaign.rank)
        self.campaign.rosters[side] = units, roster
        return roster

    def stacks(self, side: Side) -> dict[str, list[Unit]]:
        """A side's units by hex, senior first."""
        return self.roster(side).stacks

    def at(self, place: str, side: Side) -> list[Unit]:
        return self.roster(side).stacks.get(place, [])

    def army(self, side: Side) -> list[Unit]:
        return self.roster(side).army.copy()

    def find(self, unit_ids: Iterable[str]) -> list[Unit]:
        """Those that are still on the map, senior first."""
        units = self.position.units
        found = [units[i] for i in unit_ids if i in units]
        if len(found) > 1:
            found.sort(key=self.campaign.rank)
        return found

    def holds(self, side: Side, place: str) -> bool:
        return place in self.roster(side).held

    def held(self, side: Side) -> list[str]:
        """The hexes where a side has strength points."""
        return list(self.roster(side).held)

    def engaged(self, side: Side, place: str) -> bool:
        return place in self.roster(enemy_of(side)).held

    def ratings(self, unit: Unit) -> Ratings:
        return self.campaign.ratings(unit, self.position.turn)

    def senior(self, place: str, side: Side) -> Unit:
        """6.5: whose ratings the hex uses. Those who are withdrawing command only themselves."""
        stack = self.at(place, side)
        for unit in stack:
            if unit.is_commander and not unit.withdrawing:
                return unit
        return stack[0]

    def leader(self, force: Force) -> Unit:
        """10.4: the senior commander of a force in battle."""
        return self.find(force.units)[0]

    def works(self, place: str, side: Side) -> Works | None:
        for works in self.position.works:
            if works.place == place and works.side == side:
                return works
        return None

    def entrenched(self, place: str, side: Side) -> bool:
        works = self.works(place, side)
        return works is not None and not works.diggers

    def nearest_enemy(self, side: Side, place: str) -> str | None:
        others = [other for other in self.roster(enemy_of(side)).held if other != place]
        return self.board.grid.nearest(place, others)

    def label(self, place: str) -> str:
        return self.board.label(place)

    @property
    def activation(self) -> Activation:
        return self.position.activations[-1]

    @property
    def battle(self) -> Battle:
        assert self.position.battle is not None
        return self.position.battle

    def put(self, *units: Unit, **changes: Any) -> None:
        """`changes` are to the rest of the position. An untouched side keeps its roster."""
        before, rosters = self.position.units, self.campaign.rosters
        after, untouched = before.copy(), rosters.copy()
        for unit in units:
            after[unit.id] = unit
            untouched.pop(unit.side, None)
        for side, (listed, roster) in untouched.items():
            if listed is before:
                rosters[side] = after, roster
        self.position = changed(self.position, changes | {"units": after})

    def update(self, units: Iterable[Unit], **changes: Any) -> None:
        before = self.position.units
        self.put(*[changed(before[unit.id], changes) for unit in units])

    def remove(self, *units: Unit) -> None:
        gone = ids(units)
        self.set(units={i: unit for i, unit in self.position.units.items() if i not in gone})

    def weaken(self, unit: Unit, points: int) -> None:
        """6.6: an emptied detachment's counter returns to the pool."""
        if unit.is_detachment and points == unit.strength:
            self.remove(unit)
        else:
            self.update([unit], strength=unit.strength - points)

    def set_activation(self, **changes: Any) -> None:
        *below, top = self.position.activations
        self.position = replace(self.position, activations=(*below, changed(top, changes)))

    def set_battle(self, **changes: Any) -> None:
        self.set(battle=changed(self.battle, changes))

    def set_force(self, side: Side, **changes: Any) -> Force:
        force = changed(self.battle.force(side), changes)
        self.set_battle(**{"attacker" if side == self.battle.attacker.side else "defender": force})
        return force

    def award(self, side: Side, points: int, reason: Words, rule: str) -> None:
        self.set(awards=with_award(self.position.awards, Award(side, points, reason)))
        self.log("points", rule, t("{reason}: {n} VP.", reason=reason, n=points), side)
