"""What a hex, a fight and a level of fatigue are worth to the computer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil, fsum
from typing import NamedTuple

from cvgame.engine.sides import UNION
from cvgame.games.gcacw.campaign.campaign import campaign_of, hexes
from cvgame.games.gcacw.campaign.forage import MOST_FATIGUE as FORAGING_FATIGUE
from cvgame.games.gcacw.campaign.regions import Hexes
from cvgame.games.gcacw.campaign.victory import take_control
from cvgame.games.gcacw.campaign.vocabulary import Count
from cvgame.games.gcacw.combat.flanks import covered, flank_modifier
from cvgame.games.gcacw.combat.modifiers import total
from cvgame.games.gcacw.march_rolls import extended_modifiers
from cvgame.games.gcacw.opponent.fights import MAN, Fight, chances, moved
from cvgame.games.gcacw.opponent.goals import RAIDS, ground_of, lines
from cvgame.games.gcacw.opponent.lines import days_to_supply, is_fed
from cvgame.games.gcacw.opponent.roads import FAR, costs_to, pace
from cvgame.games.gcacw.opponent.situation import Situation
from cvgame.games.gcacw.opponent.tasks import Task, tasks
from cvgame.games.gcacw.opponent.threats import Threats
from cvgame.games.gcacw.position import MOST_FATIGUE, Unit
from cvgame.games.gcacw.recovery import can_entrench, recovered
from cvgame.games.gcacw.referee import Gcacw
from cvgame.games.gcacw.ways import CLOSE

MOST_PULL = 4.0
"""However great the prize, a unit that arrives worn out does not win it."""


class _Course(NamedTuple):
    costs: dict[str, int]
    rate: float
    """What a movement point nearer the goal is worth."""
    arrival: float
    near_enough: int


class Judgement:
    def __init__(self, now: Situation) -> None:
        self.now, self.game = now, now.game
        self.last_day = not now.days_after
        self.threats = Threats(now)
        self._courses: dict[str, _Course] = {}
        self._scores: dict[object, float] = {}
        self._marked: dict[str, tuple[bool, ...]] = {}
        self._likeness: dict[str, tuple[object, ...]] = {}
        self._rings: dict[tuple[str, str], float] = {}
        self._values: dict[tuple[str, str], float] = {}

    @cached_property
    def tasks(self) -> dict[str, Task]:
        return tasks(self.now)

    # The score

    def score(self, game: Gcacw) -> int:
        return game.hooks.score(game) * (1 if self.now.side == UNION else -1)

    @cached_property
    def _present_score(self) -> int:
        return self.score(self.game)

    @cached_property
    def _counts(self) -> list[Count]:
        return [c for n in lines(self.game) for c in (n.each, *n.when, *n.any_of, *n.unless) if c]

    def _like(self, unit: Unit) -> tuple[object, ...]:
        """Units that the victory lines cannot tell apart score alike."""
        if unit.id not in self._likeness:
            matches = campaign_of(self.game).matches
            traits = (
                matches(c, unit) * (unit.manpower if c.count in ("manpower", "counties") else 1)
                for c in self._counts
            )
            post = unit.place if any(self._marks(unit.place)) else ""
            self._likeness[unit.id] = (post, unit.kind, unit.demoralized, *traits)
        return self._likeness[unit.id]

    @cached_property
    def _scoring_ground(self) -> list[Hexes]:
        game, counts = self.game, self._counts
        areas = [ground_of(game, c) if c.beside else hexes(game, c.where) for c in counts]
        areas += [goal.hexes for goal in self.now.goals]
        return [area for area in dict.fromkeys(areas) if area]

    def _marks(self, place: str) -> tuple[bool, ...]:
        if place not in self._marked:
            self._marked[place] = tuple([place in area for area in self._scoring_ground])
        return self._marked[place]

    def scores(self, unit: Unit, place: str, clearing: str = "") -> float:
        """What the real score gains if it stands there, and the enemy leaves `clearing`."""
        if self.now.days_after > 1:
            return 0
        marks = self._marks(place)
        clearing = clearing if clearing and any(self._marks(clearing)) else ""
        if marks == self._marks(unit.place) and not clearing:
            return 0
        key = self._like(unit), marks, clearing
        if key not in self._scores:
            copy = moved(self.game, unit, place)
            copy.remove(*copy.at(clearing, self.now.enemy))
            take_control(copy, [unit], place)
            gain = self.score(copy) - self._present_score
            self._scores[key] = gain * (0.9 if self.last_day else 0.15)
        return self._scores[key]

    # Marching

    def _course(self, unit: Unit, task: Task) -> _Course:
        now, game, goal = self.now, self.game, task.goal
        costs, enemies = now.costs(unit, goal), game.stacks(now.enemy)
        cost, distance = costs.get(unit.place, FAR), game.board.grid.distance
        if any(0 < costs.get(p, FAR) <= cost and distance(p, unit.place) < 8 for p in enemies):
            budget = min(cost, FAR // 4) // 10 * 10 + 30
            around = costs_to(now.terrain, goal.hexes, now.closed(unit), frozenset(enemies), budget)
            if unit.place in around:
                costs, cost = around, (cost + around[unit.place]) // 2
        if goal.kind in RAIDS:  # Burning takes time too, and other work follows it.
            cost += 2 * pace(game, unit) * (now.days_after > 0)
        easy = 0.85 * pace(game, unit) * (2 * now.days_after + max(0.5, 2 - unit.fatigue))
        besieged = len(goal.hexes) == 1 and goal.place in enemies
        haste = min(1.5, (cost + 5 * besieged) / easy + 0.4 * besieged)  # They are digging in.
        rate = min(MOST_PULL * (1 + self.last_day), 1 + task.stake) * (0.035 + 0.09 * haste * haste)
        others = [u for u in game.at(goal.place, now.side) if u.id != unit.id]
        if len(goal.hexes) == 1 and game.value(*others) > 2 * game.value(unit):
            return _Course(costs, rate, 0.1, 1)
        arrival = task.stake * (0.1 if len(goal.hexes) == 1 and others else 0.3)
        return _Course(costs, rate, arrival, 0)

    def pull(self, unit: Unit, place: str) -> float:
        task = self.tasks.get(unit.id)
        if task is None:
            return 0
        if unit.id not in self._courses:
            self._courses[unit.id] = self._course(unit, task)
        costs, rate, arrival, near_enough = self._courses[unit.id]
        cost, goal = costs.get(place, FAR), task.goal.place
        if cost == 0:
            return arrival
        if goal in self.game.stacks(self.now.enemy) and goal in self.game.terrain.steps(place):
            return -rate * (1 - near_enough) + task.stake * self._covers(unit, place, goal)
        return -rate * (min(cost, FAR // 3) - near_enough)

    @cached_property
    def _fed(self) -> Callable[[str], bool] | None:
        """On the eve of a Supply Phase."""
        return is_fed(self.now) if days_to_supply(self.now) == 1 else None

    def hunger(self, unit: Unit, place: str) -> float:
        """Want of supply disorganizes it, and a second time costs it men."""
        if self._fed is None or self._fed(place):
            return 0
        return 0.3 + 0.05 * unit.manpower + MAN * unit.unsupplied

    def _ringing(self, game: Gcacw, unit: Unit, target: str) -> float:
        defenders = game.at(target, self.now.enemy)
        flank = flank_modifier(game, [unit], defenders).amount
        return 0.1 * len(covered(game, defenders)) + 0.12 * flank

    def _covers(self, unit: Unit, place: str, target: str) -> float:
        """7.4: what it adds to the ring round the target by standing there."""
        for post in ("", place):
            if (unit.id, post) not in self._rings:
                copy = moved(self.game, unit, place)
                if not post:
                    copy.remove(unit)
                self._rings[unit.id, post] = self._ringing(copy, unit, target)
        return 0.04 + self._rings[unit.id, place] - self._rings[unit.id, ""]

    def _raid_can_wait(self, unit: Unit, task: Task) -> bool:
        """Whether fresh horses could burn the last station tomorrow, and ride on to score."""
        now, goal, step = self.now, task.goal, pace(self.game, unit)
        if unit.kind != "cavalry" or goal.kind not in RAIDS:
            return False
        others = [g for g in now.goals if g is not goal and now.serves(unit, g)]
        if any(each.kind in RAIDS for each in others):
            return False
        onward = min((now.costs(unit, g).get(goal.place, FAR) for g in others), default=0)
        return ceil(now.cost(unit, goal) / step) + 1 + ceil(onward / step) <= MOST_FATIGUE

    def survival(self, unit: Unit) -> float:
        """5.1: the chance that any of it is left after the stragglers of one more march."""
        losses = self._stragglers(unit) if unit.disorganized else []
        return 1 - sum(loss >= unit.manpower for loss in losses) / 6

    def _stragglers(self, unit: Unit) -> list[int]:
        """The extended march table's loss, for each face of the die that would harm it."""
        modifiers = extended_modifiers(self.game, replace(unit, fatigue=unit.fatigue + 1))
        if modifiers is None:
            return []
        rows, shift = self.game.charts.marches.extended, total(modifiers)
        hits = ([row.loss for row in rows if die + shift >= row.roll] for die in range(1, 7))
        return [hit[-1] for hit in hits if hit]

    def weariness(self, unit: Unit) -> float:
        """The cost of one more level of fatigue: stragglers now, and rest and digging lost."""
        game, after = self.game, replace(unit, fatigue=unit.fatigue + 1)
        cost, size, task = 0.05, 0.5 + 0.04 * unit.manpower, self.tasks.get(unit.id)
        straggler = 1 + 0.25 * min(6, self.now.days_after) + 2 * (unit.manpower < 3)
        for loss in self._stragglers(unit):
            cost += (straggler * loss if unit.disorganized else size) / 6
        if self.last_day:
            return cost * 0.6
        rested, tired = recovered(game, unit), recovered(game, after)
        size *= 1 + 0.15 * min(6, self.now.days_after - 1)
        cost += size * (tired.exhausted - rested.exhausted + tired.fatigue - rested.fatigue) * 0.8
        cost += size * (tired.disorganized - rested.disorganized)
        cost += 0.5 * size * (unit.unsupplied and unit.fatigue == FORAGING_FATIGUE)
        worn = tired.exhausted > rested.exhausted or tired.fatigue > rested.fatigue
        if task and worn and self._raid_can_wait(unit, task):
            cost += task.stake
        if task and unit.place in task.goal.hexes:
            cost += 0.4 * (can_entrench(game, unit) - can_entrench(game, after))
        return cost

    # Fighting

    def _crowding(self, unit: Unit, place: str) -> float:
        """6.4: on the road, a halt just ahead of friends slows them."""
        task, game = self.tasks.get(unit.id), self.game
        if task is None or place == unit.place or place in task.goal.hexes:
            return 0
        close = game.board.terrain[place] in CLOSE
        behind = any(
            each.id != unit.id and self.tasks.get(each.id, task).goal is task.goal
            for each in game.at(unit.place, unit.side)
        )
        return self._courses[unit.id].rate * 1.2 * close * behind

    def value(self, unit: Unit, place: str) -> float:
        """Of halting there."""
        if (unit.id, place) not in self._values:
            worth = self.pull(unit, place) + self.scores(unit, place)
            worth -= self.threats.danger(unit, place) + self.hunger(unit, place)
            worth -= self._crowding(unit, place)
            if place == unit.place:
                worth += 0.08 * unit.works + self.threats.garrison(unit)
            self._values[unit.id, place] = worth
        return self._values[unit.id, place]

    def _prize(self, fight: Fight) -> float:
        """What driving the defenders off is worth."""
        unit, target = self.game.position.units[fight.attackers[0].id], fight.defenders[0].place
        prizes = [0.1 * fight.defenders[0].works + MAN * (fight.flank > 2)]
        goals = [g for g in self.now.goals if len(g.hexes) == 1 and g.place == target]
        taking = max((goal.points for goal in goals if self.now.serves(unit, goal)), default=0)
        if not any(task.goal in goals for task in self.tasks.values()):
            taking *= 0.3
        origin = fight.attackers[0].place
        if self.last_day:
            after = max(self.scores(unit, place, target) for place in (origin, target))
            prizes.append(max(after - self.scores(unit, origin), 0.3 * taking))
        else:
            prizes.append((0.5 if self._present_score > -taking / 2 else 0.8) * taking)
        if (task := self.tasks.get(unit.id)) and not taking:
            costs = self.now.costs(unit, task.goal)
            if costs.get(target, FAR) < costs.get(origin, FAR):
                prizes.append(min(3.0, 0.35 * task.stake))
        return fsum(prizes)

    def _disorder(self, units: Sequence[Unit]) -> float:
        wear = fsum(0.15 if each.disorganized else 0.25 + 0.04 * each.manpower for each in units)
        return wear * (0.5 if self.last_day else 1)

    def _seconded(self, fight: Fight) -> bool:
        """Whether others stand by to attack defenders that this attack would disorganize."""
        game, target = self.game, fight.defenders[0].place
        if all(unit.disorganized for unit in fight.defenders):
            return False
        first = {unit.id for unit in fight.attackers}
        beside = (u for place in game.terrain.steps(target) for u in game.at(place, self.now.side))
        fresh = (u for u in beside if u.id not in first and u.fatigue < 3 and not u.disorganized)
        return game.value(*fresh) >= game.value(*fight.defenders)

    def _raid_at_risk(self, fight: Fight) -> float:
        """Horsemen who are disorganized on the way may be too tired or too weak to burn."""
        unit = fight.attackers[0]
        task = self.tasks.get(unit.id)
        if task is None or unit.kind != "cavalry" or task.goal.kind not in RAIDS:
            return 0
        return 0 if fight.defenders[0].place in task.goal.hexes else task.stake

    def worth(self, fight: Fight, shift: int = 0) -> float:
        odds, prize = chances(self.game, fight, shift), self._prize(fight)
        softening = 0.2 if self._seconded(fight) else 0.05
        return (
            MAN * (odds.defender_loss - odds.attacker_loss)
            + odds.defender_shaken * (self._disorder(fight.defenders) + softening * prize)
            - odds.attacker_shaken * (self._disorder(fight.attackers) + self._raid_at_risk(fight))
            + odds.retreat * prize
            + odds.rout * 0.7
        )
