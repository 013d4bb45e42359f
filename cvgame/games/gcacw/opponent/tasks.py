"""The computer's plan: which goal each unit serves, and how much hangs on it."""

from dataclasses import replace
from math import fsum
from typing import NamedTuple

from cvgame.games.gcacw.campaign.limits import binding
from cvgame.games.gcacw.combat.strengths import defence_strength, in_redoubt
from cvgame.games.gcacw.opponent.goals import RAIDS, Goal, penalty
from cvgame.games.gcacw.opponent.lines import river_goals, supply_goals
from cvgame.games.gcacw.opponent.roads import FAR, costs_to, pace
from cvgame.games.gcacw.opponent.situation import Situation
from cvgame.games.gcacw.position import CV, MOST_FATIGUE, Unit
from cvgame.players.planning import assign

MARGIN = 2.0
"""The strength wanted at a goal, for each point that the enemy can bring."""
SETTLED = 1.25
"""Favours the unit that is already there, so that two do not change places."""
KINSHIP = 1.25
REVISIONS = 3
MOST_HUNTS, HUNT = 3, 1.5
FIGHTS, ESCORT = ("take", "guard", "hunt"), 0.3


class Task(NamedTuple):
    goal: Goal
    stake: float
    """The unit's share of the goal's worth."""


def power(now: Situation, unit: Unit) -> float:
    return now.game.value(unit) / CV * (0.5 if unit.demoralized else 1)


def marches_left(now: Situation, unit: Unit) -> int:
    """If it spares itself only as much as it must."""
    limits = [limit for _, limit in binding(now.game, unit) if "act" in limit.bars]
    return (0 if limits else max(0, MOST_FATIGUE - unit.fatigue)) + 3 * now.days_after


def _in_hand(now: Situation, unit: Unit) -> int:
    """The MP of a march whose fatigue it has already paid."""
    activation = now.game.position.activation
    if activation and activation.march and activation.march.unit == unit.id:
        return activation.march.points
    return 0


def _hunts(now: Situation) -> list[Goal]:
    """A side that is behind also seeks out the enemy's weaker stacks, since losses score."""
    game, distance = now.game, now.game.board.grid.distance
    if not now.troops or not now.days_after or now.ahead:
        return []
    main = max(now.troops, key=game.value)
    stacks = game.stacks(now.enemy)
    prey = [
        place
        for place, stack in stacks.items()
        if defence_strength(game, stack) * CV < game.value(main)
        and place not in now.closed(main)
        and any(unit.kind == "infantry" for unit in stack)
    ]
    prey.sort(key=lambda place: distance(place, main.place))
    return [Goal("hunt", frozenset([place]), HUNT) for place in prey[:MOST_HUNTS]]


class _Demand(NamedTuple):
    points: float
    need: float
    """The strength that would make sure of it."""
    least: float = 0
    """A weaker force would achieve nothing."""


def _dug_in(now: Situation, unit: Unit) -> float:
    """Its power against a siege. In a long campaign it will have dug deeper by then."""
    game, digging = now.game, min(3, now.days_after // 3) * (unit.kind == "infantry")
    works = min(len(game.charts.works.levels), unit.works + digging)
    strength = 0.85 * float(defence_strength(game, [replace(unit, works=works)]))
    return max(power(now, unit), strength) * (2 if digging and in_redoubt(game, unit) else 1)


def _demand(now: Situation, goal: Goal, ranges: dict[str, int]) -> _Demand:
    game, costs = now.game, costs_to(now.terrain, goal.hexes, frozenset())
    there, near, threat = [], [], 0.0
    for unit in game.army(now.enemy):
        cost, most = costs.get(unit.place, FAR), ranges[unit.id]
        if cost == 0:
            there.append(_dug_in(now, unit))
        elif cost <= most:
            closeness = 8 / (8 + cost) * (1 - cost / (most + 1))
            near.append(power(now, unit) * closeness)
            if unit.kind == "infantry" or goal.who is None:
                threat = max(threat, closeness)
    if len(goal.hexes) > 1:
        there = near = []
    raid = goal.kind in RAIDS
    need = max(1.2 * goal.least, 1, MARGIN * fsum(there) + fsum(near) * (0.1 if raid else 1))
    if goal.kind == "guard" and not there:
        return _Demand(goal.points * min(1.0, 3 * threat), need)
    # A burning cannot be undone, and the unit is free again after it.
    return _Demand(goal.points * (2 if raid else 1), need, max(goal.least, 1.1 * fsum(there)))


def _one_crew_each(now: Situation, demands: dict[Goal, _Demand]) -> None:
    """Whatever an enemy's hex is wanted for, one force must drive him from it first."""
    sieges: dict[str, Goal] = {}
    for goal in sorted(demands, key=lambda each: -each.points):
        if len(goal.hexes) == 1 and goal.place in now.game.stacks(now.enemy):
            chief = sieges.setdefault(goal.place, goal)
            if chief is not goal:
                points = demands[chief].points + min(goal.points, demands.pop(goal).points)
                demands[chief] = demands[chief]._replace(points=points)


def _needless(
    demands: dict[Goal, _Demand], given: dict[str, Goal], powers: dict[str, float]
) -> list[Goal]:
    """Better one blow that lands than several that cannot; and an area may fill of itself."""
    crews = dict.fromkeys(given.values(), 0.0)
    for key, goal in given.items():
        crews[goal] += powers[key]
    filled = [
        area
        for area in crews
        if area.least and len(area.hexes) > 1
        if fsum(n for goal, n in crews.items() if goal.hexes < area.hexes) >= demands[area].need
    ]
    short = [goal for goal in crews if crews[goal] < demands[goal].least and goal not in filled]
    short.sort(key=lambda goal: -demands[goal].points * crews[goal] / demands[goal].need)
    if not short:
        return filled
    unmanned = [goal for goal in demands if demands[goal].least and goal not in crews]
    return [*filled, *short[len(short) > 1 :], *unmanned]


def _escorts(now: Situation, plan: dict[str, Task], ranges: dict[str, int]) -> dict[str, Task]:
    """Cavalry with no work of its own joins the nearest fight, where it can cover a flank."""
    given = dict.fromkeys(task.goal for task in plan.values())
    posts = [goal for goal in given if len(goal.hexes) == 1 and goal.kind in FIGHTS]
    escorts = {}
    for unit in now.troops:
        if unit.kind == "cavalry" and unit.id not in plan:
            near = [goal for goal in posts if 2 * now.cost(unit, goal) <= ranges[unit.id]]
            if near:
                post = max(near, key=lambda goal: goal.points / (10 + now.cost(unit, goal)))
                escorts[unit.id] = Task(post, ESCORT)
    return escorts


def tasks(now: Situation) -> dict[str, Task]:
    game, units = now.game, {unit.id: unit for unit in now.troops}
    everyone = game.position.units.values()
    ranges = {
        unit.id: marches_left(now, unit) * pace(game, unit) + _in_hand(now, unit)
        for unit in everyone
    }
    powers = {key: power(now, unit) for key, unit in units.items()}
    wanted = (*now.goals, *_hunts(now), *supply_goals(now), *river_goals(now))
    demands = {goal: _demand(now, goal, ranges) for goal in wanted}
    _one_crew_each(now, demands)
    burnt = game.position.stations
    timely: dict[tuple[str, Goal], float] = {}
    for goal, demand in list(demands.items()):
        for key, unit in units.items():
            if demand.points and now.serves(unit, goal):
                if now.days_after < 2 and penalty(game, unit, goal.place) >= goal.points:
                    continue
                cost, step = now.cost(unit, goal), pace(game, unit)
                work = (goal.kind in RAIDS) + (goal.kind == "raze" and goal.place not in burnt)
                if cost + work * step <= ranges[key] + 1:
                    late = (cost + work * step * (cost > 0)) / (ranges[key] + 2)
                    timely[key, goal] = (1 - late * late) / (1 + cost / (5 * step))
                    timely[key, goal] *= SETTLED if cost <= 1 and len(goal.hexes) == 1 else 1
        force = fsum(powers[key] for key in units if (key, goal) in timely)
        if not force:
            del demands[goal]
        elif goal.hexes.isdisjoint(game.stacks(now.side)):
            demands[goal] = demand._replace(points=demand.points * min(1, 2 * force / demand.need))

    def worth(key: str, goal: Goal, crew: list[str]) -> float:
        if (key, goal) not in timely:
            return 0
        points, need, least = demands[goal]
        if goal.kind in ("gather", "exit"):
            # Gathering counts only at the end, so other work comes first.
            early = goal.kind == "gather" and now.days_after > 0
            return points * timely[key, goal] * (0.6 if early else 1)
        before = fsum(powers[each] for each in crew)
        share = min(powers[key], max(0, need - before)) / need
        if not (crew or least):  # The first to come may find the place empty.
            share = max(share, 0.4)
        spare = 0.05 * powers[key] / (need + before) * (goal.kind not in RAIDS)
        # A great unit is not spent on what a small one could do.
        thrift = 1 - 0.2 * max(0, powers[key] - need) / powers[key]
        # 5.2: those of one command march and assault together.
        kin = any(units[each].command == units[key].command for each in crew)
        return points * (share + spare) * timely[key, goal] * thrift * (KINSHIP if kin else 1)

    given = assign(units, demands, worth)
    for _ in range(REVISIONS):
        if not (dropped := _needless(demands, given, powers)):
            break
        for goal in dropped:
            del demands[goal]
        given = assign(units, demands, worth)
    plan = {}
    for key, goal in given.items():
        points, need, _ = demands[goal]
        share = 1 if goal.kind in ("gather", "exit") else min(1, max(0.3, powers[key] / need))
        plan[key] = Task(goal, points * share)
    return plan | _escorts(now, plan, ranges)
