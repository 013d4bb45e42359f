"""Exact odds of a battle, quick enough for the computer player.

Playing every branch takes seconds. But a side's fire depends on its own losses alone, and its
losses on nothing more than the enemy's fire, so each side's real steps are asked once for each
plight that it can be in, and the answers multiplied.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from cvgame.engine.chance import Roll
from cvgame.engine.frozen import replace
from cvgame.engine.sides import Side
from cvgame.engine.steps import Step
from cvgame.engine.work import Work, finish
from cvgame.games.valley.aftermath import must_retreat
from cvgame.games.valley.battle import CheckSupply, open_battle
from cvgame.games.valley.combat_options import RevealOptions
from cvgame.games.valley.position import Unit
from cvgame.games.valley.referee import Valley
from cvgame.games.valley.retreat import can_retreat
from cvgame.games.valley.rounds import Commit, Excess, FightRound, Fire, Morale, TakeLosses

Plight: TypeAlias = tuple[int, int, bool]
"""A side's points committed, its points lost, and whether it has broken."""
Volley: TypeAlias = tuple[tuple[int, float], ...]
"""Each number of losses dealt, with its chance."""

SILENCE: Volley = ((0, 1.0),)


class Lot(NamedTuple):
    """How a battle ends for one side."""

    lost: int
    """All its points, if it must retreat and cannot."""
    broken: bool
    forced: bool
    """It must retreat (10.2, 10.6): a defeat, unless the enemy leaves too."""
    leaves: bool
    """It is forced to retreat, or has chosen to withdraw."""


class Ending(NamedTuple):
    attacker: Lot
    defender: Lot


def opened(game: Valley, attackers: Sequence[Unit], surprise: bool = False) -> Valley:
    """A copy of the game in which they attack their own hex, and supply has been traced."""
    trial = Valley(game.campaign, game.position)
    for step in open_battle(trial, attackers, surprise):
        if isinstance(step, CheckSupply):
            step.run(trial)
    return trial


def _effects(step: Step[Valley], game: Valley) -> tuple[tuple[Any, float], ...]:
    asked = step.ask(game)
    if asked is None or not isinstance(asked.chance, Roll):
        return ()
    return tuple((fall.reading.effect, float(fall.chance)) for fall in finish(asked.chance.falls()))


class _Wing:
    """One side under one option."""

    def __init__(self, game: Valley, side: Side, option: str) -> None:
        self._game, self._side = Valley(game.campaign, game.position), side
        self.force = self._game.set_force(side, option=option)
        self._weakened = cache(self._weaken)
        self._tested = cache(self._test)
        self._hit = cache(self._take)
        self.fire = cache(self._fire)
        self.under = cache(self._under)
        fixed = ((self.force.committed, 1.0),)
        self.commitment = fixed if game.battle.skirmish else _effects(Commit(side), self._game)

    def _weaken(self, lost: int) -> Valley:
        game, step = Valley(self._game.campaign, self._game.position), TakeLosses(self._side)
        game.set_force(self._side, dealt=lost)
        if asked := step.ask(game):
            step.answer(game, asked.offers[0].id, asked.default_action().answer)
        else:
            step.run(game)
        return game

    def _fire(self, standing: int, lost: int) -> Volley:
        game = self._weakened(lost)
        game.set_force(self._side, committed=standing + lost)
        return _effects(Fire(self._side), game)

    def _test(self, committed: int, lost: int) -> tuple[tuple[Plight, float], ...]:
        game = self._weakened(lost)
        force = game.set_force(self._side, committed=committed)
        rolled = _effects(Morale(self._side), game) or ((force.broken, 1.0),)
        return tuple(((committed, force.lost, broken), chance) for broken, chance in rolled)

    def _take(self, committed: int, lost: int, dealt: int) -> list[tuple[Plight, float]]:
        taken: Volley = ((dealt, 1.0),)
        if dealt > committed - lost:
            game = self._weakened(lost)
            standing = game.set_force(self._side, committed=committed, dealt=dealt).standing
            excess = _effects(Excess(self._side), game)
            taken = tuple((standing + more, chance) for more, chance in excess) or taken
        return [(then, p * q) for n, p in taken for then, q in self._tested(committed, lost + n)]

    def _under(self, plight: Plight, volley: Volley) -> dict[Plight, float]:
        found: dict[Plight, float] = defaultdict(float)
        for dealt, chance in volley:
            for then, share in self._hit(plight[0], plight[1], dealt):
                found[then] += chance * share
        return dict(found)


class BattleOdds:
    """For a game whose battle is open and in which no die has been rolled; see `opened`.

    Losses are spread evenly. Keep one for all the pairs of options, which share most of the work.
    """

    def __init__(self, game: Valley) -> None:
        self._game = game
        self._wing = cache(lambda side, option: _Wing(game, side, option))

    def endings(self, attack: str = "", defence: str = "") -> dict[Ending, float]:
        """The chance of each ending. A skirmish and a surprise have no options."""
        return finish(self.reckon(attack, defence))

    def reckon(self, attack: str = "", defence: str = "") -> Work[dict[Ending, float]]:
        battle = self._game.battle
        ours = self._wing(battle.attacker.side, attack)
        theirs = self._wing(battle.defender.side, defence)
        game = Valley(self._game.campaign, self._game.position)
        game.set_battle(attacker=ours.force, defender=theirs.force)
        if attack:
            RevealOptions().run(game)
        endless = game.battle.rounds is None

        @cache
        def firing(fought: int) -> set[Side]:
            game.set_battle(round=fought)
            return {step.side for step in FightRound().run(game) if isinstance(step, Fire)}

        ends: dict[tuple[int, bool, int, bool], float] = defaultdict(float)
        # By rounds fought and points lost, which only grow: no pair of plights is met twice.
        pending: dict[tuple[int, int], dict[tuple[Plight, Plight], float]] = defaultdict(dict)
        pending[0, 0] = {
            ((a, 0, False), (d, 0, False)): p * q
            for a, p in ours.commitment
            for d, q in theirs.commitment
        }
        while pending:
            fought, _ = first = min(pending)
            following = fought if endless else fought + 1
            answered, last = battle.defender.side in firing(fought), not firing(following)
            for (a, d), share in pending.pop(first).items():
                yield
                after_a = ours.under(a, theirs.fire(d[0] - d[1], d[1]) if answered else SILENCE)
                after_d = theirs.under(d, ours.fire(a[0] - a[1], a[1]))
                # A round that changes nothing is simply fought again.
                weight = share / (1 - endless * after_a.get(a, 0) * after_d.get(d, 0))
                for next_a, p in after_a.items():
                    for next_d, q in after_d.items():
                        if last or next_a[2] or next_d[2]:
                            ends[next_a[1], next_a[2], next_d[1], next_d[2]] += weight * p * q
                        elif not endless or next_a != a or next_d != d:
                            going = pending[following, next_a[1] + next_d[1]]
                            going[next_a, next_d] = going.get((next_a, next_d), 0) + weight * p * q
        return self._judged(ours, theirs, ends)

    def _judged(
        self, ours: _Wing, theirs: _Wing, ends: dict[tuple[int, bool, int, bool], float]
    ) -> dict[Ending, float]:
        @cache
        def going(wing: _Wing, other: _Wing, broken: bool, breaks: bool) -> tuple[bool, bool, bool]:
            force = replace(wing.force, broken=broken)
            forced = must_retreat(force, replace(other.force, broken=breaks))
            leaves = forced or force.option == "withdraw"
            trapped = leaves and not can_retreat(self._game, force.side, self._game.battle.place)
            return forced, leaves, trapped

        def lot(wing: _Wing, other: _Wing, lost: int, broken: bool, breaks: bool) -> Lot:
            forced, leaves, trapped = going(wing, other, broken, breaks)
            return Lot(wing.force.strength if trapped else lost, broken, forced, leaves)

        found: dict[Ending, float] = defaultdict(float)
        for (lost, broken, dealt, breaks), chance in ends.items():
            attacker = lot(ours, theirs, lost, broken, breaks)
            found[Ending(attacker, lot(theirs, ours, dealt, breaks, broken))] += chance
        return dict(found)
