"""The questions and the small changes that all the rules of For the People share."""

from collections.abc import Callable, Iterable
from typing import Any, Final, TypeVar

from cvgame.content.schema import words
from cvgame.engine.frozen import replace
from cvgame.engine.memory import remembered
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, SIDES, UNION, Side, Winner, enemy_of
from cvgame.engine.steps import Referee
from cvgame.engine.verdict import Award, Verdict, victory_name
from cvgame.engine.words import Words, signed, t
from cvgame.games.people.position import (
    Battle,
    Force,
    Ids,
    March,
    Play,
    Position,
    Will,
    WillChange,
)
from cvgame.games.people.war import War

T = TypeVar("T")
V = TypeVar("V")

FORTUNE_RISES: Final = 2
FORTUNE_FALLS: Final = 3
WIN_POINTS: Final = 500
"""Added to the lead in Strategic Will, so that a win outranks a loss."""
HOSTILITY: Final = ("forces", "brigades", "forts", "control")
"""The fields of a position that say which spaces are hostile."""

PHASES: Final = {
    "setup": t("Set-up"),
    "reinforcement": t("Reinforcement Phase"),
    "deal": t("The deal"),
    "strategy": t("Strategy rounds"),
    "political": t("Political Control Phase"),
    "attrition": t("Attrition Phase"),
}


def without(mapping: dict[str, V], key: str) -> dict[str, V]:
    return {other: value for other, value in mapping.items() if other != key}


def less(items: Iterable[T], *gone: T) -> tuple[T, ...]:
    return tuple([item for item in items if item not in gone])


class People(Referee[Position]):
    def __init__(self, war: War, position: Position) -> None:
        super().__init__(position)
        self.war = war
        self.board = war.board
        self.charts = war.charts
        self.cards = war.card_file.cards
        self.generals = war.counters.generals
        self.memory = war.memory
        self._known: dict[object, Any] = {}
        self._known_of: Position | None = None

    def option(self, name: str) -> bool:
        return self.war.options.get(name) == "on"

    def known(self, key: object, work_out: Callable[[], T]) -> T:
        """Work something out once for the present position."""
        if self._known_of is not self.position:
            self._known, self._known_of = {}, self.position
        if key not in self._known:
            self._known[key] = work_out()
        found: T = self._known[key]
        return found

    @property
    def year(self) -> int:
        return self.charts.turns[self.position.turn - 1].year

    def able(self, general: str, ability: str) -> bool:
        """5.67: the special abilities are optional."""
        return self.option("generals") and ability in self.generals[general].abilities

    # Forces

    def at(self, place: str, side: Side) -> Force:
        """What a side has at rest in a space, which may be nothing."""
        force = self.position.forces.get(place)
        return force if force is not None and force.side == side else Force(side, place)

    def forces(self, side: Side) -> list[Force]:
        """Those at rest."""
        return [force for force in self.position.forces.values() if force.side == side]

    def all_forces(self) -> list[Force]:
        """The one that is moving, then those at rest."""
        march = self.position.march
        return [*([march.force] if march else []), *self.position.forces.values()]

    def force_of(self, general: str) -> Force | None:
        return next((force for force in self.all_forces() if general in force.generals), None)

    def armies(self, side: Side) -> list[Force]:
        return [force for force in self.all_forces() if force.side == side and force.army]

    def sp(self, force: Force) -> int:
        points = force.infantry
        for name in force.generals:
            points += self.position.brigades.get(name, 0)
        return points

    def sp_at(self, place: str, side: Side) -> int:
        force = self.position.forces.get(place)
        return self.sp(force) if force is not None and force.side == side else 0

    def cavalry(self, force: Force) -> Ids:
        return tuple(name for name in force.generals if name in self.position.brigades)

    def officers(self, force: Force) -> Ids:
        """The generals who are not cavalry, senior first."""
        return tuple(name for name in force.generals if name not in self.position.brigades)

    def by_rank(self, generals: Iterable[str]) -> Ids:
        """5.31: of equals, the better defender comes first, and so leads a corps at rest."""
        rated = self.generals
        return tuple(sorted(generals, key=lambda n: (-rated[n].political, -rated[n].defence, n)))

    def commander(self, force: Force) -> str:
        """5.31, 7.44: who leads a force, or "". Cavalry leads only where nobody else is."""
        if force.army:
            return force.commander
        march = self.position.march
        if march is not None and force is march.force:
            return march.leader if march.leader in force.generals else ""
        return next(iter(self.officers(force) or force.generals), "")

    def title(self, force: Force) -> Words:
        if force.army:
            return words(self.war.counters.armies[force.army].name)
        if name := self.commander(force):
            return name
        return t("{n} SP at {place}", n=self.sp(force), place=force.place)

    def infantry_piece(self, force: Force) -> str:
        march = self.position.march
        moving = march is not None and force is march.force
        return f"{force.side}-moving" if moving else f"{force.side}-{force.place}"

    def pieces(self, force: Force) -> Ids:
        """The ids of a force's counters: its army, its generals by name, and its infantry."""
        army = (force.army,) if force.army else ()
        return *army, *force.generals, *((self.infantry_piece(force),) if force.infantry else ())

    def put(self, force: Force) -> None:
        """Stand a force in its space, in place of what was there."""
        if force.infantry or force.generals or force.army or force.elite:
            self.set(forces=self.position.forces | {force.place: force})
        elif self.at(force.place, force.side) is self.position.forces.get(force.place):
            self.set(forces=without(self.position.forces, force.place))

    def update(self, force: Force, **changes: Any) -> Force:
        """Change a force, whether it is moving or at rest."""
        changed, march = replace(force, **changes), self.position.march
        if march is not None and force is march.force:
            self.set_march(force=changed)
        else:
            self.put(changed)
        return changed

    # The map

    def control(self, place: str) -> Side | None:
        return self.position.control.get(place) or self.war.homes[place]

    def holder(self, state: str) -> Side | None:
        return self.position.states.get(state) or self.charts.states[state].side

    def state_name(self, state: str) -> Words:
        return words(self.charts.states[state].name)

    def fort(self, place: str) -> Side | None:
        """Whose fort is there, built or coastal (6.82)."""
        if place in self.war.coastal_forts:
            return self.control(place)
        return self.position.forts.get(place)

    @remembered("control")
    def controlled(self, side: Side) -> frozenset[str]:
        return frozenset(
            [p for p, by in (self.war.homes | self.position.control).items() if by == side]
        )

    @remembered("forts", "control")
    def fortified(self, side: Side) -> frozenset[str]:
        forts = (*self.position.forts, *self.war.coastal_forts)
        return frozenset([place for place in forts if self.fort(place) == side])

    @remembered(*HOSTILITY)
    def hostile(self, side: Side) -> frozenset[str]:
        """The spaces in which the enemy has SP or a fort."""
        enemy, forces = enemy_of(side), self.position.forces.values()
        held = [p for p in self.fortified(enemy) if not self.sp_at(p, side)]
        return frozenset(
            held + [f.place for f in forces if f.side == enemy and (f.infantry or self.sp(f))]
        )

    def open_ports(self) -> Ids:
        """10.52: the blockade-runner ports that are open."""
        guards = self.war.guards
        return tuple(
            port
            for port in self.war.runners
            if self.control(port) == self.control(guards.get(port, port)) == CONFEDERATE
        )

    # What is under way

    @property
    def play(self) -> Play:
        assert self.position.play is not None
        return self.position.play

    @property
    def march(self) -> March:
        assert self.position.march is not None
        return self.position.march

    @property
    def battle(self) -> Battle:
        assert self.position.battle is not None
        return self.position.battle

    def set_play(self, **changes: Any) -> None:
        self.set(play=replace(self.play, **changes))

    def set_march(self, **changes: Any) -> None:
        self.set(march=replace(self.march, **changes))

    def set_battle(self, **changes: Any) -> None:
        self.set(battle=replace(self.battle, **changes))

    def fighting(self, side: Side) -> Force:
        """A side's force in the present battle."""
        battle = self.battle
        return self.march.force if side == battle.attacker else self.at(battle.place, side)

    # Strategic Will and the tracks

    def will(self, side: Side) -> int:
        return self.position.will[side].points

    def change_will(self, side: Side, points: int, reason: Words, rule: str) -> None:
        """12.4: a change of direction adds to the change. At nothing the South is beaten."""
        if not points or self.verdict is not None:
            return
        before, rising = self.position.will[side], points > 0
        fortune = 0 if rising == before.rising else FORTUNE_RISES if rising else -FORTUNE_FALLS
        total = max(0, before.points + points + fortune)
        change = WillChange(side, self.position.turn, total - before.points, total, reason)
        self.set(
            will=self.position.will | {side: Will(total, rising)},
            history=(*self.position.history, change),
        )
        amount: Words = signed(points)
        if fortune:
            amount = t("{n}, and {more} for the change of fortune", n=amount, more=signed(fortune))
        text = t(
            "{reason}: Strategic Will of the {side} {amount}, now {total}.",
            reason=reason,
            side=SIDE_NAMES[side],
            amount=amount,
            total=total,
        )
        self.log("points", rule, text, side)
        if side == CONFEDERATE and not total:
            self.declare(UNION, t("The Confederacy has no Strategic Will left."), "17.21")

    @property
    def lead(self) -> int:
        return self.will(UNION) - self.will(CONFEDERATE)

    @property
    def awards(self) -> tuple[Award, ...]:
        return tuple(Award(side, self.will(side), t("Strategic Will")) for side in SIDES)

    def declare(self, winner: Winner, reason: Words, rule: str) -> None:
        if self.verdict is None:
            bonus = {UNION: WIN_POINTS, CONFEDERATE: -WIN_POINTS, "draw": 0}[winner]
            level = victory_name(winner)
            self.end(Verdict(winner, level, self.lead + bonus, reason, rule, self.awards))
