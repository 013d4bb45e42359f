"""The computer's plan: which objective each unit is to take or keep."""

from functools import cache, cached_property, lru_cache
from typing import NamedTuple

import numpy

from cvgame.boards.shapes import Footprint, Spot, gap
from cvgame.engine.poses import INCH
from cvgame.engine.sides import Side, enemy_of
from cvgame.games.valour.battle import Goal
from cvgame.games.valour.moves import OCCUPY_FROM
from cvgame.games.valour.opponent.fights import POINT, turns_left
from cvgame.games.valour.opponent.land import Land, land_of
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour, ids
from cvgame.games.valour.victory import CONTROL
from cvgame.players.planning import assign

_PACES = {"infantry": 10 * INCH, "cavalry": 16 * INCH, "artillery": 9 * INCH}
"""A turn's march, with the usual delays."""


class Aim(NamedTuple):
    """What a unit marches on."""

    site: Footprint
    within: int
    goal: Goal | None = None
    stake: int = 0
    """0 if it only goes where the fighting is."""


def aim_at(game: Valour, goal: Goal, stake: int = 0) -> Aim:
    if goal.post:
        return Aim(game.ground.posts[goal.post], OCCUPY_FROM, goal, stake)
    return Aim(Footprint((goal.at,)), CONTROL, goal, stake)


def pace(game: Valour, unit: Unit) -> int:
    return _PACES[game.profile(unit).arm]


@lru_cache(maxsize=4096)
def _distance(land: Land, unit: Footprint, front: Spot | None, site: Footprint, within: int) -> int:
    straight = max(0, gap(unit, site) - within)
    if not (straight and front):
        return straight
    return max(straight, int(land.march(site, within, numpy.array(front))) - INCH)


class Tasks:
    """Serves one position."""

    def __init__(self, game: Valour, side: Side) -> None:
        self.game, self.side = game, side
        self.aims = [aim_at(game, goal) for goal in game.battle.goals]
        self.later, self.replies = turns_left(game, side), turns_left(game, enemy_of(side))
        self._marches = cache(self._count_marches)
        self._distances: dict[tuple[str, int], int] = {}

    def distance(self, unit: Unit, index: int) -> int:
        if (unit.id, index) not in self._distances:
            site, within, *_ = self.aims[index]
            front = None if unit.post else (unit.x, unit.y)
            land, footprint = land_of(self.game.ground), self.game.footprint(unit)
            self._distances[unit.id, index] = _distance(land, footprint, front, site, within)
        return self._distances[unit.id, index]

    def _count_marches(self, key: str, index: int) -> int:
        """The turns that it needs to claim the objective."""
        unit = self.game[key]
        post = self.game.battle.goals[index].post
        if post and unit.post == post:
            return 0
        return (
            -(-self.distance(unit, index) // pace(self.game, unit)) + bool(post) + bool(unit.post)
        )

    def _turns(self, unit: Unit) -> int:
        position = self.game.position
        acts = position.active == self.side and position.phase != "melee"
        return self.later + (acts and unit.id not in self.game.marked("acted"))

    @cached_property
    def rivals(self) -> list[int]:
        """For each objective, the enemies that are at it or will be in their next turn."""
        enemies = self.game.army(enemy_of(self.side))
        soon = min(1, self.replies)
        return [sum(self._marches(e.id, n) <= soon for e in enemies) for n in range(len(self.aims))]

    @cached_property
    def menaced(self) -> list[bool]:
        enemies, soon = self.game.army(enemy_of(self.side)), min(2, self.replies)
        return [any(self._marches(e.id, n) <= soon for e in enemies) for n in range(len(self.aims))]

    def _stake(self, index: int) -> int:
        """One that changes hands counts for both sides."""
        position, held = self.game.position, self.game.position.holders[index]
        doubled = sum(each == index for _, each in position.coveted)
        return POINT * (2 + 2 * doubled + (held is not None or self.menaced[index])) // 2

    def _needed(self, index: int) -> int:
        """2.1.1: a tie keeps an objective, but does not take it."""
        if post := self.game.battle.goals[index].post:
            holder = self.game.garrison(post)
            return 1 + (holder is not None and holder.side != self.side)
        return max(1, self.rivals[index] + (self.game.position.holders[index] != self.side))

    @cached_property
    def given(self) -> dict[str, int]:
        game, side, goals = self.game, self.side, self.game.battle.goals
        army = game.army(side)
        able = [
            sum(self._marches(u.id, n) <= self._turns(u) for u in army) for n in range(len(goals))
        ]

        def worth(key: str, index: int, crew: list[str]) -> int:
            unit, post, ours = game[key], goals[index].post, game.position.holders[index] == side
            holder, guns = (
                game.garrison(post) if post else None,
                game.profile(unit).arm == "artillery",
            )
            if self._marches(key, index) > self._turns(unit) or (ours and not self.menaced[index]):
                return 0
            if holder and holder.side == side:
                return 4 * POINT * (holder.id == key)
            needed = self._needed(index)
            if game.shaken(unit) and self.later > self._marches(key, index) > 0:
                return 0
            if len(crew) >= needed or (guns and (self.later > 1 or holder)):
                return 0
            if self.later <= 1 and able[index] < needed - 1:
                return 0
            stake = self._stake(index) * 3 // (2 + needed + 2 * bool(holder) + len(crew))
            stake -= stake // 3 * game.shaken(unit)
            span = pace(game, unit)
            return stake * span // (span + self.distance(unit, index))

        return assign(ids(army), range(len(goals)), worth)

    def aim(self, unit: Unit) -> Aim:
        game = self.game
        if (index := self.given.get(unit.id)) is not None:
            crew = sum(each == index for each in self.given.values())
            # Too few to take it press on the less, and so wait for more.
            stake = self._stake(index) * 2 * crew // ((1 + crew) * max(crew, self._needed(index)))
            return self.aims[index]._replace(stake=stake)
        held, crews = game.position.holders, list(self.given.values())
        wanted = [
            n for n, side in enumerate(held) if side != self.side or self.rivals[n] > crews.count(n)
        ]
        if wanted:
            return self.aims[min(wanted, key=lambda n: self.distance(unit, n))]
        if enemy := next(iter(game.closest_enemies(unit)), None):
            x, y = (round(each / (6 * INCH)) * 6 * INCH for each in (enemy.x, enemy.y))
            return Aim(
                Footprint(((min(x, game.ground.box[2]), min(y, game.ground.box[3])),)), 12 * INCH
            )
        return Aim(game.footprint(unit), 0)
