"""The questions and the small changes that all the rules share."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from cvgame.engine.events import Event
from cvgame.engine.frozen import replace
from cvgame.engine.sides import CONFEDERATE, Side, enemy_of
from cvgame.engine.steps import Referee
from cvgame.engine.words import Words, listed, t
from cvgame.games.gcacw.hooks import Cause, Hooks
from cvgame.games.gcacw.position import CV, Activation, Combat, Ids, Leader, March, Position, Unit
from cvgame.games.gcacw.terrain import Terrain

P = TypeVar("P", Unit, Leader)

_LOSS_RULES: dict[Cause, str] = {
    "combat": "7.5",
    "retreat": "7.6",
    "cavalry-retreat": "7.7",
    "extended-march": "5.1",
    "force-march": "5.1",
    "zone": "6.2",
    "other": "",
}


def ids(pieces: Iterable[Unit | Leader]) -> Ids:
    return tuple(piece.id for piece in pieces)


def names(pieces: Iterable[Unit | Leader]) -> Words:
    return listed(piece.name for piece in pieces)


def title(units: Sequence[Unit]) -> Words:
    """A stack, by a name short enough for a button."""
    return units[0].name if len(units) == 1 else t("{name}’s stack", name=units[0].name)


def obeys(unit: Unit, leader: Leader) -> bool:
    """2.2: whether a leader may stand with a unit. An army leader keeps to the infantry."""
    if unit.side != leader.side or unit.kind != leader.arm or unit.hollow:
        return False
    if leader.rank == "army":
        return True
    if leader.rank == "district":
        return leader.side == CONFEDERATE or district(unit) == leader.command
    return leader.command == unit.command or leader.command in unit.also


def district(unit: Unit) -> str:
    """In 1861 the command "1-V" is the 1st Division of district V."""
    return unit.command.rpartition("-")[2]


class Gcacw(Referee[Position]):
    def __init__(self, hooks: Hooks, position: Position) -> None:
        super().__init__(position)
        self.hooks = hooks
        self.board = hooks.board
        self.charts = hooks.charts
        self.country = hooks.country
        self.module = hooks.charts.modules[hooks.module]
        self._indexed: dict[str, Unit] | None = None
        self._stacks: dict[Side, dict[str, list[Unit]]] = {}
        self._zones: dict[Side, tuple[Terrain, dict[str, bool]]] = {}

    def report(self) -> tuple[Event, ...]:
        return tuple(self.hooks.disguise(self, event) for event in self.events)

    def veiled(self, units: Iterable[Unit]) -> bool:
        return any(self.hooks.veiled(self, unit) for unit in units)

    def seen_as(self, units: Sequence[Unit]) -> Words:
        """A stack's name, as its enemy knows it."""
        return t("the force marker") if self.veiled(units) else title(units)

    @property
    def raining(self) -> bool:
        return self.position.turn in self.position.rains

    @property
    def terrain(self) -> Terrain:
        """The ground in today's weather, with today's bridges."""
        position = self.position
        turn, rains = position.turn, position.rains
        swollen = turn - 1 in rains and turn - 2 in rains  # 12.0
        return self.country.terrain(turn in rains, swollen, position.destroyed, position.pontoons)

    def stacks(self, side: Side) -> dict[str, list[Unit]]:
        if self._indexed is not self.position.units:
            self._indexed = self.position.units
            self._stacks, self._zones = {"union": {}, "confederate": {}}, {}
            for unit in self._indexed.values():
                self._stacks[unit.side].setdefault(unit.place, []).append(unit)
        return self._stacks[side]

    def at(self, place: str, side: Side) -> list[Unit]:
        return self.stacks(side).get(place, [])

    def troops(self, place: str, side: Side) -> list[Unit]:
        """Those in a hex that are not dummies."""
        return [unit for unit in self.at(place, side) if not unit.hollow]

    def army(self, side: Side) -> list[Unit]:
        return [unit for unit in self.position.units.values() if unit.side == side]

    def find(self, unit_ids: Iterable[str]) -> list[Unit]:
        """Those that are still on the map."""
        units = self.position.units
        return [units[each] for each in unit_ids if each in units]

    def leaders(self, side: Side, place: str | None = None) -> list[Leader]:
        everyone = self.position.leaders.values()
        return [each for each in everyone if each.side == side and place in (None, each.place)]

    def zones(self, side: Side) -> dict[str, bool]:
        """2.4: the hexes in a side's zones of control; true where one is not restricted."""
        stacks, terrain = self.stacks(side), self.terrain
        if side not in self._zones or self._zones[side][0] is not terrain:
            zones: dict[str, bool] = {}
            for place in stacks:
                for other, full in terrain.zone(place).items():
                    zones[other] = full or zones.get(other, False)
            self._zones[side] = terrain, zones
        return self._zones[side][1]

    def in_enemy_zone(self, unit: Unit) -> bool:
        return unit.place in self.zones(enemy_of(unit.side))

    def value(self, *units: Unit) -> int:
        """2.2: their combat value, in halves."""
        table, total = self.charts.strengths.disorganized, 0
        for unit in units:
            if not unit.disorganized or not unit.manpower:
                total += unit.manpower * CV
            elif unit.manpower <= len(table):
                total += int(table[unit.manpower - 1] * CV)
            else:
                total += int(table[-1] * unit.manpower / len(table)) * CV
        return total

    def nearest_enemy(self, side: Side, place: str) -> str | None:
        return self.board.grid.nearest(place, self.stacks(enemy_of(side)))

    def label(self, place: str) -> str:
        return self.board.label(place)

    @property
    def activation(self) -> Activation:
        assert self.position.activation is not None
        return self.position.activation

    @property
    def march(self) -> March:
        assert self.activation.march is not None
        return self.activation.march

    @property
    def marcher(self) -> Unit | None:
        """The unit whose march is going on."""
        march = self.position.activation.march if self.position.activation else None
        return self.position.units.get(march.unit) if march and not march.over else None

    @property
    def combat(self) -> Combat:
        assert self.position.combat is not None
        return self.position.combat

    def put(self, *pieces: Unit | Leader) -> None:
        """Add pieces to the map, or replace those with the same ids."""
        if units := {each.id: each for each in pieces if isinstance(each, Unit)}:
            self.set(units=self.position.units | units)
        if leaders := {each.id: each for each in pieces if isinstance(each, Leader)}:
            self.set(leaders=self.position.leaders | leaders)

    def update(self, pieces: Iterable[Unit | Leader], **changes: Any) -> None:
        units, leaders = self.position.units, self.position.leaders
        self.put(*(replace(units.get(p.id) or leaders[p.id], **changes) for p in pieces))

    def remove(self, *pieces: Unit | Leader) -> None:
        gone, position = ids(pieces), self.position
        self.set(units=_without(position.units, gone), leaders=_without(position.leaders, gone))

    def shift(self, units: Sequence[Unit], leaders: Sequence[Leader], place: str) -> None:
        """Put them in another hex. 7.8 and 9.0: their dispositions stay behind."""
        self.update(units, place=place, works=0, refused=False)
        self.update(leaders, place=place)

    def tire(self, units: Iterable[Unit], levels: int) -> None:
        """Fatigue from a combat or a cavalry retreat, which stops at the most there is."""
        for unit in self.find(ids(units)):
            most = max(unit.fatigue, self.hooks.most_fatigue(self, unit, "combat"))
            self.update([unit], fatigue=min(most, unit.fatigue + levels))

    def exert(self, units: Iterable[Unit]) -> None:
        """5.0 and 7.8: taking part in an action."""
        self.put(*(replace(u, fatigue=u.fatigue + 1, refused=False) for u in self.find(ids(units))))

    def lose(self, unit: Unit, points: int, cause: Cause) -> None:
        unit = self.position.units[unit.id]
        points, losses = min(points, unit.manpower), self.position.losses
        if not points:
            return
        self.set(losses=losses | {unit.side: losses.get(unit.side, 0) + points})
        if points == unit.manpower:
            self.remove(unit)
            self.set(eliminated=(*self.position.eliminated, replace(unit, manpower=0)))
            text = t("{name} loses {n} manpower and is eliminated.", name=unit.name, n=points)
        else:
            self.update([unit], manpower=unit.manpower - points)
            text = t("{name} loses {n} manpower.", name=unit.name, n=points)
        self.log("loss", _LOSS_RULES[cause], text, unit.side, places=(unit.place,))
        self.hooks.lost(self, unit, points, cause)

    def set_activation(self, **changes: Any) -> None:
        self.set(activation=replace(self.activation, **changes))

    def set_march(self, **changes: Any) -> None:
        self.set_activation(march=replace(self.march, **changes))

    def spend(self, points: int) -> None:
        march = self.march
        self.set_march(points=max(0, march.points - points), spent=march.spent + points)

    def set_combat(self, **changes: Any) -> None:
        self.set(combat=replace(self.combat, **changes))


def _without(pieces: dict[str, P], gone: Ids) -> dict[str, P]:
    return {key: piece for key, piece in pieces.items() if key not in gone}
