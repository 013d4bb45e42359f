"""What a combat may bring, from the rules' own modifiers and results tables."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cvgame.games.gcacw.combat.flanks import flank_modifier
from cvgame.games.gcacw.combat.modifiers import (
    attack_modifiers,
    defence_modifiers,
    sides_of,
    total,
)
from cvgame.games.gcacw.combat.strengths import artillery_modifiers
from cvgame.games.gcacw.components import AttackType, Result
from cvgame.games.gcacw.position import Combat, Leader, Unit
from cvgame.games.gcacw.referee import Gcacw
from cvgame.games.gcacw.terrain import Country

MAN = 1.1
"""A point of manpower scores, and is missed afterwards."""


class Prospect(NamedTuple):
    """Mean losses, then chances."""

    attacker_loss: float
    defender_loss: float
    attacker_shaken: float
    defender_shaken: float
    retreat: float
    rout: float


class Fight(NamedTuple):
    attackers: Sequence[Unit]
    defenders: Sequence[Unit]
    even: int
    odd: int
    """The net modifier on each artillery die."""
    flank: int


@lru_cache(maxsize=16384)
def prospect(country: Country, even: int, odd: int, attack: int, defence: int) -> Prospect:
    """Over every throw of the dice, for these combat values."""
    tables, sums = country.charts.results, [0] * 6
    for net in (even, odd):
        for margin in range(-5, 6):
            ours = Result.of(tables.attacker.code(net + margin, attack))
            theirs = Result.of(tables.defender.code(net + margin, defence))
            row = (
                min(ours.loss, attack // 2 + 1),
                min(theirs.loss, (defence + 1) // 2),
                ours.letter == "D",
                theirs.letter == "D",
                bool(theirs.then),
                theirs.then.startswith("R"),
            )
            sums = [so_far + (6 - abs(margin)) * n for so_far, n in zip(sums, row, strict=True)]
    return Prospect(*(each / 72 for each in sums))


def chances(game: Gcacw, fight: Fight, shift: int = 0) -> Prospect:
    attack, defence = game.value(*fight.attackers), game.value(*fight.defenders)
    return prospect(game.country, fight.even + shift, fight.odd + shift, attack, defence)


def size_up(game: Gcacw, combat: Combat) -> Fight:
    attackers, defenders = sides_of(game, combat)
    even, odd = artillery_modifiers(game, attackers, defenders)
    net = total(attack_modifiers(game, combat, 0)) - total(defence_modifiers(game, combat))
    # Working out the flank is slow, and matters only to an attack that is worth making.
    flank = flank_modifier(game, attackers, defenders).amount if net > 1 else 0
    return Fight(attackers, defenders, net + even, net + odd, flank)


def rough_ratio(attack: float, defence: float) -> int:
    """For sifting attacks and guessing at the enemy's; `size_up` has the true modifier."""
    ratio = max(attack, 1) / max(defence, 1)
    return min(8, int(ratio) - 1) if ratio >= 1 else -int(1 / ratio)


def moved(game: Gcacw, unit: Unit, place: str, leaders: Sequence[Leader] = ()) -> Gcacw:
    """A copy in which the unit and these leaders stand there."""
    copy = Gcacw(game.hooks, game.position)
    copy.put(
        unit if place == unit.place else replace(unit, place=place, works=0, refused=False),
        *(replace(leader, place=place) for leader in leaders),
    )
    return copy


def best_attack(game: Gcacw, unit: Unit, points: int) -> AttackType:
    """The strongest kind of march attack that so many movement points buy."""
    attacks = game.charts.modifiers.attacks
    costs = {k: a.cavalry if unit.kind == "cavalry" else a.infantry for k, a in attacks.items()}
    paid = [kind for kind in attacks if costs[kind] <= max(points, min(costs.values()))]
    return max(paid, key=lambda kind: attacks[kind].modifier)
