"""What the enemy's next attacks could do to a unit, or to the place that it guards."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from cvgame.games.gcacw.combat.strengths import defence_strength
from cvgame.games.gcacw.opponent.fights import MAN, Prospect, prospect, rough_ratio
from cvgame.games.gcacw.opponent.situation import Situation
from cvgame.games.gcacw.position import CV, MOST_FATIGUE, Unit

STRIKE = 6
"""The hexes from which an enemy is feared."""
CAUTION = 0.5
FOR_GOOD = 0.5
"""The share of a place's worth that is lost with it, since it may be won back."""


class _Threat(NamedTuple):
    place: str
    value: int
    tactical: int
    readiness: float
    mounted: bool


class _Blow(NamedTuple):
    odds: Prospect
    likelihood: float
    mounted: bool


class Threats:
    def __init__(self, now: Situation) -> None:
        self.now, self.game = now, now.game
        self._defences: dict[str, tuple[float, int]] = {}

    @cached_property
    def _threats(self) -> list[_Threat]:
        game, found = self.game, []
        for place, stack in game.stacks(self.now.enemy).items():
            able = [u for u in stack if not u.demoralized and u.kind != "artillery"]
            if not self.now.days_after:
                able = [unit for unit in able if unit.fatigue < MOST_FATIGUE]
            if able:
                best = max(able, key=game.value)
                chiefs = (each.tactical or 0 for each in game.leaders(self.now.enemy, place))
                tactical = max([best.tactical, *chiefs])
                value = (game.value(best) + game.value(*able)) // 2
                mounted = all(unit.kind == "cavalry" for unit in able)
                found.append(_Threat(place, value, tactical, 1 - 0.1 * best.fatigue, mounted))
        return found

    def _near(self, place: str) -> list[tuple[int, _Threat]]:
        distance = self.game.board.grid.distance
        return [(d, each) for each in self._threats if (d := distance(each.place, place)) <= STRIKE]

    def _defence_of(self, stack: Sequence[Unit]) -> tuple[float, int]:
        if not stack:
            return 0, 0
        chiefs = self.game.leaders(stack[0].side, stack[0].place)
        skills = [*(u.tactical for u in stack), *(each.defending or 0 for each in chiefs)]
        return float(defence_strength(self.game, stack)) * CV, max(skills)

    def defence(self, place: str) -> tuple[float, int]:
        """The strength, in halves, and the tactical value of those who hold a hex."""
        if place not in self._defences:
            game, now = self.game, self.now
            stack = game.at(place, now.side) or game.at(place, now.enemy)
            self._defences[place] = self._defence_of(stack)
        return self._defences[place]

    def _blows(
        self,
        place: str,
        near: list[tuple[int, _Threat]],
        value: int,
        strength: float,
        tactical: int,
    ) -> Iterator[_Blow]:
        """Roughly, each of these enemies' attack on such a defence."""
        game, table = self.game, self.game.charts.modifiers
        flank = min(2, sum(d <= 3 and 4 * each.value >= strength for d, each in near) - 1)
        grid, steps = game.board.grid, game.terrain.steps(place)
        height = {"hill": table.hill, "mountain": table.mountain}.get(game.board.terrain[place], 0)
        for apart, threat in near:
            net = rough_ratio(threat.value, strength)
            net += threat.tactical - tactical + max(0, flank) - height + (apart <= 2)
            front = grid.around[place][grid.towards(place, threat.place)]
            if passage := steps.get(front or ""):
                water = table.river * passage.river + table.creek[0] * passage.creek
                net -= water if apart <= 2 else water // 2
            else:  # He must go round.
                net -= 1
            odds = prospect(game.country, net, net, threat.value, value)
            yield _Blow(odds, threat.readiness * (1 - (apart - 1) / STRIKE), threat.mounted)

    def danger(self, unit: Unit, place: str) -> float:
        """Its share of what the best attack on that hex would cost."""
        if not (near := self._near(place)):
            return 0
        game = self.game
        stack = [unit, *(u for u in game.at(place, unit.side) if u.id != unit.id)]
        value, worst = game.value(*stack), 0.0
        strength, tactical = self.defence(place)
        if place != unit.place:
            strength, tactical = strength + game.value(unit), max(tactical, unit.tactical)
        for odds, likelihood, _ in self._blows(place, near, value, strength, tactical):
            harm = MAN * (odds.defender_loss - odds.attacker_loss) + 0.5 * odds.retreat + odds.rout
            worst = max(worst, harm * likelihood)
        slips_away = 0.3 if all(each.kind == "cavalry" for each in stack) else 1
        return CAUTION * worst * slips_away * game.value(unit) / max(1, value)

    def garrison(self, unit: Unit) -> float:
        """What its leaving would put at risk, if it stands on an objective."""
        game, place = self.game, unit.place
        posts = (g for g in self.now.goals if g.kind in ("take", "guard") and g.hexes == {place})
        post = max(posts, key=lambda goal: goal.points, default=None)
        if post is None or unit.kind != "infantry" or not (near := self._near(place)):
            return 0

        def falls(stack: Sequence[Unit]) -> float:
            blows = self._blows(place, near, game.value(*stack), *self._defence_of(stack))
            chances = (
                blow.likelihood * (blow.odds.retreat if stack else 1)
                for blow in blows
                if not (blow.mounted and post.who)
            )
            return max(chances, default=0)

        stack = game.at(place, unit.side)
        rest = [each for each in stack if each.id != unit.id]
        return FOR_GOOD * post.points * max(0, falls(rest) - falls(stack))
