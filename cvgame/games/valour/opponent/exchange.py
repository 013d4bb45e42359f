"""Who could fire at or assault whom, for each place where one unit might stand."""

from collections.abc import Sequence

import numpy
import shapely

from cvgame.engine.poses import INCH
from cvgame.games.valour.ground import BARRIER_CONTACT, CONTACT
from cvgame.games.valour.opponent.blocks import Blocks, row
from cvgame.games.valour.opponent.fights import Fights
from cvgame.games.valour.opponent.land import Table, land_of, met
from cvgame.games.valour.opponent.threats import Arms, clash, volleys
from cvgame.games.valour.position import Unit
from cvgame.games.valour.travel import KEEP_OFF

_FAR = 10**6
_MASKING = 50
"""For each die of a friend's whose line of fire it would stand in."""

# In hundredths:
_SECOND_THREAT = 40
"""A unit is fired at once in a phase, so further enemies only support (5.0)."""
_SCREENED = 35
"""Of a threat from an enemy that must fire at a closer unit first (5.1)."""
_RELIEF = 50
"""Of the harm that it takes off a friend by being the closer."""
_CHARGE = 50
"""Of an assault that it could make in its next turn."""


class Exchange:
    """Its tables have a row for each place and then each friend, and a column for each enemy."""

    def __init__(
        self, fights: Fights, places: Sequence[Unit], friends: list[Unit], enemies: list[Unit]
    ) -> None:
        self.fights, self.game, self.count = fights, fights.game, len(places)
        self.places, self.friends, self.enemies = places, friends, enemies
        game, units, unit = self.game, [*places, *friends], places[0]
        self.ours, self.theirs = (Blocks(row(game, u) for u in each) for each in (units, enemies))
        self.own, self.other = own, other = Arms(game, units), Arms(game, enemies)
        self.gaps, self.facing, self.faced = gaps, facing, faced = self.ours.compare(self.theirs)
        clear, shelter, cover = self._sight()
        self.shelter: Table = numpy.where(own.cover[:, None] > 0, own.cover[:, None], shelter)
        self.cover: Table = numpy.where(other.cover > 0, other.cover, cover)
        free = numpy.array([all(e.id == unit.id for e in game.contacts(each)) for each in enemies])
        self.sees, self.seen = facing & (clear > 0) & free, faced & (clear > 0) & free
        self.dealt = own.dice(gaps, clear < 2, ~faced, other.dense) * self.sees
        self.taken = other.dice(gaps.T, clear.T < 2, ~facing.T, own.dense).T * self.seen
        self.target: Table = numpy.where(self.sees, gaps, _FAR).argmin(axis=1)
        """5.1: everyone fires at the closest."""
        kinds: dict[object, list[int]] = {}
        for at, place in enumerate(places):
            kinds.setdefault((place.formation, bool(place.post)), []).append(at)
        self._kinds = [(places[rows[0]], numpy.array(rows)) for rows in kinds.values()]

    def _sight(self) -> tuple[Table, Table, Table]:
        """Of three lines between each pair, how many are clear; and who has cover, us and them."""
        ours, theirs, count, friends, enemies = (
            self.ours,
            self.theirs,
            self.count,
            self.friends,
            self.enemies,
        )
        land, span = land_of(self.game.ground), numpy.array([-0.7, 0, 0.7])[:, None]
        starts = ours.eye[:, None] + span * (ours.right * ours.half[:, None])[:, None]
        ends = theirs.eye[:, None] - span * (theirs.right * theirs.half[:, None])[:, None]
        starts, ends = numpy.broadcast_arrays(starts[:, None], ends[None])
        lines = land.along(starts[:, :, 1], ends[:, :, 1])
        others = Blocks(row(self.game, each) for each in (*friends, *enemies))
        across = others.cross(starts, ends, INCH // 2)
        for at in range(len(friends)):
            across[at, count + at] = False
        for at in range(len(enemies)):
            across[len(friends) + at, :, at] = False
        clear = (~across.any(axis=0)).sum(axis=-1) * ~land.hidden(lines)
        brush, fences = met(land.thickets, lines), met(land.barriers, lines)
        here, there = land.thickets[lines[..., 0]], land.thickets[lines[..., -1]]
        shelter = brush & (here | ~there) | fences & ~self._lining(theirs)
        cover = brush & (there | ~here) | fences & ~self._lining(ours)[:, None]
        return clear, (shelter != 0) * 1, (cover != 0) * 1

    def _lining(self, blocks: Blocks) -> Table:
        """The bits of the barriers that each touches."""
        bits = numpy.zeros(len(blocks.front), numpy.int64)
        if barriers := self.game.ground.barriers:
            fronts = shapely.linestrings(blocks.points[:, :4])
            for index, barrier in enumerate(barriers):
                touching = shapely.dwithin(barrier, fronts, BARRIER_CONTACT)
                bits |= touching.astype(numpy.int64) << index % 62
        return bits

    def offence(self) -> Table:
        """The worth of its best attack in its next turn."""
        rows, target = numpy.arange(self.count), self.target[: self.count]
        tables = numpy.array([volleys(self.fights, self.places[0], each) for each in self.enemies])
        worth = tables[target, self.dealt[rows, target], self.cover[rows, target]]
        for place, rows in self._kinds:
            for at, enemy in enumerate(self.enemies):
                near = self.gaps[rows, at] <= self.own.stride[rows]
                if (able := near & self.sees[rows, at] & (target[rows] == at)).any():
                    charge = self._clashes(place, enemy, self.faced[rows, at]) * able
                    worth[rows] = numpy.maximum(worth[rows], charge * _CHARGE // 100)
        return worth

    def _clashes(self, unit: Unit, enemy: Unit, in_arc: Table) -> Table:
        return numpy.where(in_arc, *(clash(self.fights, unit, enemy, k) for k in (False, True)))

    def _threats(self) -> Table:
        columns = numpy.arange(len(self.enemies))
        threats = numpy.zeros((self.count, len(columns)), numpy.int64)
        for place, rows in self._kinds:
            tables = numpy.array([volleys(self.fights, enemy, place) for enemy in self.enemies])
            threats[rows] = tables[columns, self.taken[rows], self.shelter[rows]]
            for at, enemy in enumerate(self.enemies):
                near = self.gaps[rows, at] <= self.other.stride[at]
                if (able := near & self.seen[rows, at]).any():
                    charge = self._clashes(enemy, place, self.facing[rows, at]) * able
                    threats[rows, at] = numpy.maximum(threats[rows, at], charge)
        return threats

    def danger(self) -> tuple[Table, Table]:
        """What the enemy would gain by its being there; and whether it has cover from the worst."""
        count, threats = self.count, self._threats()
        rival, relief = numpy.full(len(self.enemies), _FAR), numpy.zeros_like(threats[0])
        if self.friends:
            aimed = numpy.where(self.taken[count:] > 0, self.gaps[count:], _FAR)
            rival = aimed.min(axis=0)
            for at, index in enumerate(aimed.argmin(axis=0).tolist()):
                table = volleys(self.fights, self.enemies[at], self.friends[index])
                relief[at] = table[self.taken[count + index, at], self.shelter[count + index, at]]
        closest = (self.gaps[:count] <= rival) & (threats > 0)
        threats = numpy.where(closest, threats, threats * _SCREENED // 100)
        worst = threats.max(axis=1)
        danger = worst + (threats.sum(axis=1) - worst) * _SECOND_THREAT // 100
        danger -= (relief * closest).max(axis=1) * _RELIEF // 100
        return danger, (worst > 0) & (self.shelter[numpy.arange(count), threats.argmax(axis=1)] > 0)

    def masking(self) -> Table:
        """The fire of its friends that it would hinder."""
        rows = numpy.arange(self.count, len(self.target))
        target = self.target[rows]
        masks = self.ours.cross(self.ours.eye[rows], self.theirs.middle[target], INCH // 2)
        return _MASKING * (masks[: self.count] * self.dealt[rows, target]).sum(axis=1)

    def too_near(self) -> Table:
        """6.3.1 and T.3.4."""
        least = numpy.where(self.other.cover > 0, CONTACT, KEEP_OFF)
        return (self.gaps[: self.count] <= least).any(axis=1)
