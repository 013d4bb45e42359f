"""What the victory conditions ask of a side, and which of its troops should see to each part."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations
from typing import Literal, NamedTuple

from cvgame.engine.sides import SIDES, Side, enemy_of
from cvgame.games.glory.arrivals import group_of, in_play, whereabouts
from cvgame.games.glory.opponent.fields import FAR, field
from cvgame.games.glory.opponent.timetable import Obstacles, obstacles
from cvgame.games.glory.parties import activation_range
from cvgame.games.glory.position import Ids, Unit
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.victory import controls
from cvgame.players.planning import assign

PACE = 4
"""The MP that a march gains in an activation, all hindrances counted."""
GOAL_WORTH = 20
STRETCH = 4
"""A long objective counts for no more than this many hexes, since it falls piecemeal."""
GARRISON = 50
"""The strength that finds room to defend one hex."""


class Aim(NamedTuple):
    kind: Literal["take", "hold", "exit"]
    places: Ids
    worth: float


def _goals(game: Glory, side: Side) -> Iterator[Aim]:
    battle, enemy = game.battle, game.line(enemy_of(side))
    goals = battle.chosen((*battle.scenario.victory.sudden, *battle.scenario.victory.goals))
    for index, goal in enumerate(goals):
        prizes, worth = battle.hexes(goal.occupy), GOAL_WORTH * (len(goals) - index)
        if goal.side != side:
            yield from (Aim("take" if at in enemy else "hold", (at,), worth) for at in prizes)
            continue
        if won := tuple(at for at in prizes if at in game.line(side)):
            yield Aim("hold", won[:1], worth)
        elif prizes:
            yield Aim("take", prizes, worth)
        places = (at for area in goal.control for at in battle.area(area))
        if missing := tuple(at for at in places if not controls(game, side, at)):
            yield Aim("take", missing, GOAL_WORTH / len(missing))


def _objectives(game: Glory, side: Side) -> Iterator[Aim]:
    holders, enemy = game.position.holders, game.line(enemy_of(side))
    for objective in game.battle.scenario.victory.objectives:
        places, scores = game.battle.area(objective.area), objective.side in (None, side)
        if objective.held_by == "no enemy":
            missing = tuple(at for at in places if (at in enemy if scores else True))
            held: Ids = ()
        else:
            ours = (side,) if scores else (side, None)
            missing = tuple(at for at in places if holders.get(at) not in ours)
            held = () if objective.side == side else tuple(a for a in places if a not in missing)
        most = 1 if objective.whole else STRETCH
        if missing:
            reach = (
                most if objective.whole else most + (game.battle.turns - game.position.turn) // 3
            )
            yield Aim("take", missing, objective.points * min(reach, len(missing)))
        if held:
            yield Aim("hold", held, objective.points * min(most, len(held)))


def aims(game: Glory, side: Side) -> list[Aim]:
    exits = (
        Aim("exit", (place,), GOAL_WORTH * way.points / way.per)
        for (owner, place), way in game.battle.exits.items()
        if owner == side
    )
    found = [*_goals(game, side), *_objectives(game, side), *exits]
    return found or [Aim("take", tuple(game.line(enemy_of(side))), 1)]


def _uncrossed(tasks: dict[str, Aim], ways: dict[tuple[str, Aim], float]) -> dict[str, Aim]:
    """Two defenders exchange their tasks rather than march past each other."""

    def toil(*pairs: tuple[str, Aim]) -> float:
        return sum(ways[pair] * ways[pair] for pair in pairs)

    for a, b in combinations([name for name, aim in tasks.items() if aim.kind == "hold"], 2):
        if toil((a, tasks[b]), (b, tasks[a])) < toil((a, tasks[a]), (b, tasks[b])):
            tasks[a], tasks[b] = tasks[b], tasks[a]
    return tasks


class Orders:
    """One side's tasks, worked out afresh from the position."""

    def __init__(self, game: Glory, side: Side) -> None:
        self.game, self.side = game, side
        self.aims = aims(game, side)
        self.fields = {aim.places: field(game, aim.places) for aim in self.aims}
        position, group = game.position, group_of(game.marker)
        again = sum(group_of(marker) == group for marker in position.pool)
        if group in SIDES:
            again = int(game.marker.endswith("1"))
        most = activation_range(game, game.marker) if game.marker else None
        sure = 1 if most is None else min(1, (most + 1) / 10)  # B9
        self.activations = 1 + sure * (2 * (game.battle.turns - position.turn) + again)
        """Those that the acting command can expect, with this one."""

    @cached_property
    def obstacles(self) -> Obstacles:
        return obstacles(self.game, self.side)

    @cached_property
    def foes(self) -> Ids:
        """The hexes of the enemy's brigades, with those by which more are about to enter."""
        brigades = self._brigades(enemy_of(self.side))
        return tuple(dict.fromkeys(whereabouts(self.game, unit) for unit in brigades))

    def distance(self, unit: Unit, aim: Aim) -> int:
        return self.fields[aim.places].get(whereabouts(self.game, unit), FAR)

    def nearest(self, unit: Unit) -> Aim:
        """The greedy choice: the nearest thing to be won, or else to be kept."""
        return min(self.aims, key=lambda aim: (aim.kind == "hold", self.distance(unit, aim)))

    def _brigades(self, side: Side) -> list[Unit]:
        units = self.game.position.units.values()
        return [u for u in units if u.side == side and u.is_brigade and in_play(self.game, u)]

    @cached_property
    def threats(self) -> dict[Aim, list[tuple[int, int]]]:
        """The distance and strength of each enemy brigade, nearest first."""
        game = self.game
        foes = [
            (whereabouts(game, u), game.strength(u)) for u in self._brigades(enemy_of(self.side))
        ]
        return {
            aim: sorted((self.fields[aim.places].get(at, FAR), n) for at, n in foes) or [(FAR, 0)]
            for aim in self.aims
        }

    def _appeal(self, aim: Aim, distance: float) -> float:
        worth = aim.worth / (distance + max(12, min(40, self.activations)))
        if aim.kind == "hold":
            threat = self.threats[aim][0][0]
            late = max(0, distance - threat / 2 - PACE / 2)
            return worth * 8 / (max(10, threat) + late)
        return worth if distance <= (PACE + 1) * self.activations else worth / 10

    def appeal(self, aim: Aim, unit: Unit) -> float:
        return self._appeal(aim, self.distance(unit, aim))

    def _need(self, aim: Aim) -> int:
        """The strength that an aim can use. However many come, a defence has only its front."""
        foes = self.threats[aim]
        need = 20 + 2 * sum(strength for away, strength in foes if away <= foes[0][0] + 10)
        front = GARRISON * (3 + min(STRETCH, len(aim.places))) // 4
        return min(need, front) if aim.kind == "hold" else need

    @cached_property
    def _tasks(self) -> dict[str, Aim]:
        """By command. An aim draws more of them the stronger the enemy is about it."""
        game, commands = self.game, dict[str, list[Unit]]()
        for unit in self._brigades(self.side):
            commands.setdefault(game.command_of(unit).id, []).append(unit)
        strengths = {name: sum(map(game.strength, units)) for name, units in commands.items()}
        needs = {aim: self._need(aim) for aim in self.aims}
        ways = {
            (name, aim): sum(self.distance(unit, aim) for unit in units) / len(units)
            for name, units in commands.items()
            for aim in self.aims
        }
        appeals = {(name, aim): self._appeal(aim, way) for (name, aim), way in ways.items()}

        def worth(name: str, aim: Aim, crew: list[str]) -> float:
            manned = sum(strengths[each] for each in crew) / needs[aim]
            return appeals[name, aim] / (1 + manned * (1 + 2 * manned * (aim.kind == "hold")))

        return _uncrossed(assign(commands, self.aims, worth), ways)

    @cached_property
    def keepers(self) -> dict[str, Aim]:
        """The nearest brigade stands on each single prize, or walks into it if it is open."""
        found: dict[str, Aim] = {}
        brigades = [unit for unit in self._brigades(self.side) if not unit.held]
        for aim in sorted(self.aims, key=lambda aim: -aim.worth):
            free = [unit for unit in brigades if unit.id not in found]
            if aim.kind == "exit" or len(aim.places) > 1 or not free:
                continue
            unit = min(free, key=lambda unit: self.distance(unit, aim))
            away, threat = self.distance(unit, aim), self.threats[aim][0][0]
            if threat <= PACE * self.activations * 2 if aim.kind == "hold" else away < threat:
                found[unit.id] = aim
        return found

    def aim(self, unit: Unit) -> Aim:
        game = self.game
        aim = self.keepers.get(unit.id) or self._tasks.get(game.command_of(unit).id)
        if aim is None or aim.kind == "exit":
            aim = max(self.aims, key=lambda aim: self.appeal(aim, unit))
        if aim.kind == "exit" and self._worth_barring(aim, unit):
            return aim._replace(kind="hold")
        return aim

    def _worth_barring(self, aim: Aim, unit: Unit) -> bool:
        """An exit that pays the enemy better is held against him until it is time to go."""
        theirs = self.game.battle.exits.get((enemy_of(self.side), aim.places[0]))
        return (
            theirs is not None
            and GOAL_WORTH * theirs.points / theirs.per > aim.worth
            and self.distance(unit, aim) + 1 < (PACE - 1) * (self.activations - 1)
        )
