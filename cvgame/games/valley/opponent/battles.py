"""What a battle is worth, by its exact odds."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from cvgame.engine.sides import UNION, Side, enemy_of
from cvgame.games.valley.aftermath import MAJOR_LOSS, must_retreat
from cvgame.games.valley.battle import SKIRMISH
from cvgame.games.valley.campaign import Campaign
from cvgame.games.valley.combat_options import ATTACKS, DEFENCES, allowed_options
from cvgame.games.valley.opponent.aims import Stakes
from cvgame.games.valley.position import Force
from cvgame.games.valley.reckoning import Ending, Host, Reckoner
from cvgame.games.valley.referee import Valley
from cvgame.games.valley.stance import stance_of

ENOUGH_ROUNDS = 5
"""Hardly any pitched battle lasts longer."""
WAGON = 0.06
"""The cost of a pitched battle's extra chance of emptying a wagon."""


class Prospect(NamedTuple):
    """Chances and expected losses, as the attacker sees them."""

    wins: tuple[float, float]
    """A minor victory, and a major one."""
    loses: tuple[float, float]
    drives: float
    """The defender leaves the hex to him."""
    leaves: float
    exchange: float
    """The defender's losses less his own."""

    def worth(self, stakes: Stakes, attacker: Side) -> float:
        gains, costs = stakes.victories[attacker], stakes.victories[enemy_of(attacker)]
        won = self.wins[0] * gains[0] + self.wins[1] * gains[1]
        return (
            won - self.loses[0] * costs[0] - self.loses[1] * costs[1] + stakes.men * self.exchange
        )


HOPELESS = Prospect((0.0, 0.0), (1.0, 0.0), 0.0, 1.0, 0.0)


@lru_cache(maxsize=4)
def _reckoner(campaign: Campaign) -> Reckoner:
    return Reckoner(campaign.charts)


def _sum_up(
    ends: Mapping[Ending, float], supplied: tuple[bool, bool], withdraws: bool, skirmish: bool
) -> Prospect:
    wins, loses = [0.0, 0.0], [0.0, 0.0]
    drives = leaves = exchange = 0.0
    for (lost, broken), chance in ends.items():
        beaten, beats = _retreats(supplied, broken)
        if beats and not beaten:
            wins[lost[1] >= MAJOR_LOSS] += chance * (not skirmish)
        elif beaten and not (beats or withdraws):
            loses[lost[0] >= MAJOR_LOSS] += chance * (not skirmish)
        drives += chance * ((beats or withdraws) and not beaten)
        leaves += chance * (beaten and not (beats or withdraws))
        exchange += chance * (lost[1] - lost[0])
    return Prospect((wins[0], wins[1]), (loses[0], loses[1]), drives, leaves, exchange)


@lru_cache(maxsize=16)
def _retreats(supplied: tuple[bool, bool], broken: tuple[bool, bool]) -> tuple[bool, bool]:
    own, other = (Force(UNION, (), 0, supplied[n], broken=broken[n]) for n in (0, 1))
    return must_retreat(own, other), must_retreat(other, own)


def _choosing(host: Host, option: str) -> Host:
    return Host(host.stance._replace(option=option), host.strength)


@lru_cache(maxsize=1 << 15)
def foresee(
    campaign: Campaign, attacker: Host, defender: Host, supplied: tuple[bool, bool]
) -> tuple[Prospect, Prospect]:
    """For planning: against Stand and against Withdraw, with the middling commitments."""
    reckoner = _reckoner(campaign)
    if max(attacker.strength, defender.strength) <= SKIRMISH:
        hosts = [Host(h.stance._replace(works=False), h.strength) for h in (attacker, defender)]
        ends = reckoner.fight(hosts[0], hosts[1], (attacker.strength, defender.strength), 1)
        return (_sum_up(ends, supplied, False, True),) * 2

    def against(defence: str) -> Prospect:
        attack = ATTACKS[-1] if supplied[0] else ATTACKS[0]
        own, other = _choosing(attacker, attack), _choosing(defender, defence)
        a, d = (round(sum(n * p for n, p in reckoner.commitments(h))) for h in (own, other))
        rounds = campaign.charts.options.rounds[attack][
            "stand" if defence == "stand" else "withdraw"
        ]
        ends = reckoner.fight(own, other, (a, d), rounds or ENOUGH_ROUNDS)
        return _sum_up(ends, supplied, defence == "withdraw", False)

    return against("stand"), against("withdraw")


@lru_cache(maxsize=256)
def _exactly(
    campaign: Campaign, attacker: Host, defender: Host, supplied: tuple[bool, bool]
) -> Prospect:
    options = campaign.charts.options.rounds[ATTACKS[ATTACKS.index(attacker.stance.option)]]
    rounds = options[DEFENCES[DEFENCES.index(defender.stance.option)]]
    ends = _reckoner(campaign).battle(attacker, defender, rounds or ENOUGH_ROUNDS)
    return _sum_up(ends, supplied, defender.stance.option == "withdraw", False)


def payoffs(game: Valley, stakes: Stakes, ground: tuple[float, float]) -> list[list[float]]:
    """What the game's battle brings the attacker: his options down, the defender's across.

    `ground` is what he gains by clearing the hex, and what he loses by leaving it.
    """
    battle = game.battle
    forces, side = (battle.attacker, battle.defender), battle.attacker.side
    attacker, defender = (Host(stance_of(game, each.side), each.strength) for each in forces)
    supplied = (forces[0].supplied, forces[1].supplied)

    def worth(attack: str, defence: str) -> float:
        if battle.skirmish:
            odds = foresee(game.campaign, attacker, defender, supplied)[0]
        else:
            hosts = _choosing(attacker, attack), _choosing(defender, defence)
            odds = _exactly(game.campaign, *hosts, supplied)
        own, other = (
            o == "pitched" and bool(f.wagon) for o, f in zip((attack, defence), forces, strict=True)
        )
        held = ground[0] * odds.drives - ground[1] * odds.leaves
        return odds.worth(stakes, side) + held + WAGON * stakes.unit * (other - own)

    defences = allowed_options(game, enemy_of(side))
    return [[worth(a, d) for d in defences] for a in allowed_options(game, side)]
