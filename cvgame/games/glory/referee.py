"""The questions and the small changes that all the rules share."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from cvgame.boards.search import Ripple
from cvgame.engine.events import Modifier
from cvgame.engine.frozen import replace
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.steps import Dice, Referee
from cvgame.engine.words import Words
from cvgame.games.glory.battle import Battle
from cvgame.games.glory.components import Condition
from cvgame.games.glory.position import Activation, Charge, Ids, Position, Unit
from cvgame.games.glory.roster import Command
from cvgame.games.glory.stacks import Dispositions
from cvgame.games.glory.terrain import Conditions, Terrain

_ORDER = {"infantry": 0, "cavalry": 0, "artillery": 1, "horse-artillery": 1, "train": 2}


def ids(units: Iterable[Unit]) -> Ids:
    return tuple(unit.id for unit in units)


def rank(unit: Unit) -> int:
    """Its place in a stack, from the top."""
    return _ORDER.get(unit.arm, 3)


def d10(
    side: Side, label: Words, rule: str, modifiers: Iterable[Modifier] = (), focus: Ids = ()
) -> Dice:
    """1.1: every roll is one die, read from 0 to 9."""
    return Dice(side, label, rule, 1, tuple(modifiers), focus, 10, 0)


def ahead(facing: int, direction: int) -> bool:
    """Whether a direction is the facing or one beside it."""
    return (direction - facing + 1) % 6 <= 2


class Glory(Referee[Position]):
    def __init__(self, battle: Battle, position: Position) -> None:
        super().__init__(position)
        self.battle = battle
        self.board = battle.board
        self.grid = battle.board.grid
        self.land = battle.land
        self.charts = battle.charts
        self.roster = battle.roster
        self.troops = battle.roster.troops
        self.memory = battle.memory
        self._indexed = battle.last_indexed
        self.ripples: dict[Hashable, Ripple] = {}
        """The searches that the units of a column share."""
        self._terrain: tuple[Position, Terrain] | None = None

    @property
    def night(self) -> bool:
        return self.battle.is_night(self.position.turn)

    @property
    def ground(self) -> int:
        track, at = self.charts.ground, self.position.ground
        return (at >= track.fair) + (at >= track.bad)

    @property
    def terrain(self) -> Terrain:
        if self._terrain is None or self._terrain[0] is not self.position:
            p = self.position
            conditions = Conditions(self.ground, self.night, p.pontoons, p.blown, p.improved)
            self._terrain = p, self.land.under(conditions)
        return self._terrain[1]

    @property
    def dispositions(self) -> Dispositions:
        if self._indexed.units is not self.position.units:
            self._indexed = self.battle.last_indexed = Dispositions(self.land, self.position.units)
        return self._indexed

    def stacks(self, side: Side) -> dict[str, list[Unit]]:
        """A side's counters by hex."""
        return self.dispositions[side].counters

    def line(self, side: Side) -> dict[str, list[Unit]]:
        """A side's combat units by hex."""
        return self.dispositions[side].line

    def at(self, place: str, side: Side) -> Sequence[Unit]:
        """All but the leaders."""
        return [unit for unit in self.stacks(side).get(place, ()) if unit.arm != "leader"]

    def unit(self, unit_id: str) -> Unit:
        return self.position.units[unit_id]

    def find(self, unit_ids: Iterable[str]) -> list[Unit]:
        """Those that are on the map."""
        found = map(self.position.units.get, unit_ids)
        return [unit for unit in found if unit and unit.place]

    def ratings(self, unit: Unit) -> tuple[int, int]:
        """Strength and cohesion, from the side that shows."""
        troops = self.troops[unit.id]
        strength, cohesion = troops.disordered if unit.disordered else troops.good
        return (max(1, strength - 1) if unit.dismounted else strength), cohesion  # 12.1

    def strength(self, unit: Unit) -> int:
        return self.ratings(unit)[0]

    def cohesion(self, unit: Unit) -> int:
        return self.ratings(unit)[1]

    def command_of(self, unit: Unit) -> Command:
        position = self.position
        lent = position.attached.get(unit.id) or position.assigned.get(unit.id)
        return self.roster.commands[lent or self.troops[unit.id].command]

    def leader_of(self, command: Command) -> Unit | None:
        """If he is on the map."""
        return next(iter(self.find([command.leader])), None)

    def faces(self, unit: Unit, neighbour: str) -> bool:
        """5.1: whether an adjacent hex is frontal; in a town they all are."""
        in_town = self.board.terrain[unit.place] == "town"
        return in_town or ahead(unit.facing, self.grid.direction(unit.place, neighbour))

    def contacts(self, side: Side, place: str) -> list[str]:
        """5.3: the enemy hexes with which a unit there would be in contact."""
        enemy = self.line(enemy_of(side))
        if enemy.keys().isdisjoint(self.grid.around[place]):
            return []
        return [other for other in self.terrain.links(place) if other in enemy]

    def in_enemy_zone(self, side: Side, place: str) -> bool:
        enemy = self.line(enemy_of(side))
        return any(
            not unit.strategic and self.faces(unit, place)
            for other in self.contacts(side, place)
            for unit in enemy[other]
        )

    def near_enemy(self, side: Side, place: str) -> bool:
        return not self.line(enemy_of(side)).keys().isdisjoint(self.land.near(place))

    def nearest_enemy(self, side: Side, place: str) -> str | None:
        return self.grid.nearest(place, self.line(enemy_of(side)))

    def protected(self, place: str, against: str) -> bool:
        """B15: whether an improved position covers the side towards a neighbour."""
        facing = self.position.works.get(place)
        if facing is None:
            return against in self.land.printed_works(place)
        return ahead(facing, self.grid.direction(place, against))

    def embanked(self, place: str, against: Iterable[str]) -> bool:
        """B1: a railway shelters its hex unless some attack comes along the rails."""
        rails = ("railroad" in self.board.features(place, other) for other in against)
        return "railroad" in self.land.routes(place) and not any(rails)

    def closed_entry(self, side: Side, place: str) -> bool:
        """B17: whether it is one of the enemy's entry hexes."""
        entry = self.battle.entries.get(place)
        return entry is not None and entry.side != side

    def modifier(self, condition: Condition, reason: Words, rule: str) -> Modifier:
        return Modifier(self.charts.modifiers[condition], reason, rule)

    def label(self, place: str) -> str:
        return self.board.label(place)

    @property
    def activation(self) -> Activation:
        assert self.position.activation is not None
        return self.position.activation

    @property
    def charge(self) -> Charge:
        assert self.position.charge is not None
        return self.position.charge

    @property
    def marker(self) -> str:
        return self.position.drawn[-1] if self.position.drawn else ""

    def put(self, *units: Unit) -> None:
        self._indexed = self.battle.last_indexed = self.dispositions.after(units)
        self.set(units=self._indexed.units)

    def update(self, units: Iterable[Unit], **changes: Any) -> None:
        if changed := [replace(self.unit(unit.id), **changes) for unit in units]:
            self.put(*changed)

    def turn_stack(self, side: Side, place: str, facing: int) -> None:
        """5.2: a stack shares one facing."""
        stack = self.line(side).get(place, ())
        self.update((unit for unit in stack if unit.facing != facing), facing=facing)

    def set_activation(self, **changes: Any) -> None:
        self.set(activation=replace(self.activation, **changes))

    def has_acted(self, unit: Unit) -> None:
        """3.4: a battery or train that acts is bound by the marker under which it does."""
        position = self.position
        used = position.uses.get(unit.id, ())
        if (unit.is_battery or unit.arm == "train") and self.marker not in used:
            self.set(uses=position.uses | {unit.id: (*used, self.marker)})
        if unit.id not in position.acted:
            self.set(acted=(*position.acted, unit.id))

    def tell(self, kind: str, rule: str, text: Words, *units: Unit) -> None:
        """Log something about units of one side."""
        places = tuple(dict.fromkeys(unit.place for unit in units if unit.place))
        self.log(kind, rule, text, units[0].side, pieces=ids(units), places=places)
