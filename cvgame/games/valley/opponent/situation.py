"""One side's reading of the map: forces, distances, supply and rough chances in battle.

Worth is counted in one measure throughout, in which a victory point is about 3.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from cvgame.boards.search import cheapest
from cvgame.engine.sides import Side, enemy_of
from cvgame.games.valley.position import MP, Unit
from cvgame.games.valley.referee import Valley, strength
from cvgame.games.valley.supply import RANGES
from cvgame.games.valley.terrain import COLUMNS, Gait, Terrain
from cvgame.games.valley.ways import gait_of

POINT = 3.0
STRENGTH_POINT = 0.12
FAR = 999


@lru_cache(maxsize=1024)
def costs_from(
    terrain: Terrain, gait: Gait, place: str, budget: int | None = None
) -> dict[str, int]:
    """Ignores the enemy; and serves for the way back too, though slopes cost more going up."""
    return cheapest(place, lambda here: terrain.steps(gait, here).items(), budget).costs


@dataclass(frozen=True, eq=False)
class Troop:
    """Units that stand and march together, senior first."""

    units: Sequence[Unit]
    pace: int
    """What it can expect to march in a turn."""
    power: float

    @property
    def side(self) -> Side:
        return self.units[0].side

    @property
    def place(self) -> str:
        return self.units[0].place

    @property
    def strength(self) -> int:
        return strength(self.units)

    @property
    def has_wagon(self) -> bool:
        return any(unit.kind == "wagon" and unit.is_source for unit in self.units)

    @property
    def shaken(self) -> bool:
        return any(unit.demoralised and unit.strength for unit in self.units)


class Situation:
    def __init__(self, game: Valley, side: Side) -> None:
        self.game = game
        self.side = side
        self.turns_left = game.campaign.turns - game.position.turn + 1
        self.enemies = {
            place: self.troop(stack)
            for place, stack in game.stacks(enemy_of(side)).items()
            if strength(stack)
        }
        lincoln = game.position.lincoln is not None
        self.victory = POINT * (1.3 if lincoln else 0.3 + 0.3 * game.campaign.victory.major_victory)
        """What winning a battle is worth, and what losing one costs."""

    def troop(self, units: Sequence[Unit]) -> Troop:
        game, first = self.game, units[0]
        if not first.is_commander:
            return Troop(units, 4 * MP, 0.0)
        ratings, table = game.ratings(first), game.charts.command
        points = table.rows[table.row(ratings.command - 1, 7)].points
        if all(unit.kind == "cavalry" for unit in units):
            points += 2
        elif any(unit.kind == "wagon" for unit in units):
            points = min(points, 6)
        rows = game.charts.commitment.rows
        share = rows[len(rows) // 2 + 1][ratings.command - 1] / 100
        steadiness = {1: 1.15, 4: 0.85}.get(ratings.command, 1.0)
        power = strength(units) * share * (1 + 0.2 * ratings.bonus) * steadiness
        return Troop(units, MP * max(2, points), power)

    def cost(self, troop: Troop, start: str, goal: str) -> int:
        gait = gait_of([unit for unit in troop.units if unit.mobile] or troop.units)
        return costs_from(self.game.terrain, gait, goal).get(start, FAR)

    def turns(self, troop: Troop, goal: str) -> float:
        return self.cost(troop, troop.place, goal) / troop.pace

    def supplied(self, troop: Troop, place: str) -> bool:
        """If it went there, and the other wagons stayed."""
        gait = (troop.side, (COLUMNS["infantry"],))
        return troop.has_wagon or any(
            unit.is_source
            and place in costs_from(self.game.terrain, gait, unit.place, RANGES[unit.kind])
            for unit in self.game.army(troop.side)
        )

    def chances(self, attacker: Troop, defender: Troop, place: str) -> tuple[float, float]:
        """Roughly, the attacker's chance of a victory, and the defender's."""
        dug_in = self.game.entrenched(place, defender.side)
        attack, defence = attacker.power, defender.power * (2.4 if dug_in else 1.15)
        if not attack or not defence:
            return (1.0, 0.0) if attack else (0.0, 0.0)
        edge = attack * attack / (attack * attack + defence * defence)
        wins, loses = 0.85 * edge, 0.85 * (1 - edge)
        ours, theirs = self.supplied(attacker, place), self.supplied(defender, place)
        if ours and not theirs:  # 10.2
            return 1 - 0.7 * loses, 0.7 * loses
        if theirs and not ours:
            return 0.7 * wins, 1 - 0.7 * wins
        return (wins, loses) if ours else (0.7 * wins, 0.7 * loses)

    def danger(self, troop: Troop, place: str) -> float:
        """What the worst of the enemies within a march may cost a troop that stops there."""
        worst = 0.0
        baggage = sum(
            1.5 if unit.kind == "wagon" else POINT
            for unit in troop.units
            if not unit.is_commander and unit.mobile
        )
        for enemy in self.enemies.values():
            first = enemy.units[0]
            if enemy.shaken or first.fixed or first.withdrawing:
                continue
            if self.game.board.grid.distance(place, enemy.place) > enemy.pace:
                continue
            near = costs_from(self.game.terrain, gait_of(enemy.units), enemy.place, 12 * MP)
            likely = min(1.0, max(0.0, 1.3 - near.get(place, FAR) / enemy.pace))
            if not likely:
                continue
            likely *= 0.45 if first.rolled and place != enemy.place else 0.8
            wins, loses = self.chances(enemy, troop, place)
            stake = self.victory + 0.5 if troop.strength else baggage
            worst = max(worst, likely * (wins - loses) * stake)
        return worst
