"""What a shot or a charge is worth, by the game's own modifiers and tables. A disorder is 1."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from math import fsum

from cvgame.engine.events import Modifier, Throw
from cvgame.engine.sides import UNION, enemy_of
from cvgame.games.glory.battle import Battle
from cvgame.games.glory.charge_odds import (
    Result,
    best_approach,
    charge_modifiers,
    odds,
    read_charge,
    volley_modifiers,
)
from cvgame.games.glory.fire import read_fire
from cvgame.games.glory.gunnery import fire_modifiers
from cvgame.games.glory.position import Position, Unit
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.terrain import Terrain

FACES = range(10)
WEIGHED = 4
"""The strongest so many attackers are weighed; each doubles the work."""


@lru_cache(maxsize=2048)
def odds_modifier(battle: Battle, attack: int, defence: int) -> int:
    return odds(Glory(battle, Position({})), attack, defence).amount


@lru_cache(maxsize=32768)
def ground_modifier(
    battle: Battle, terrain: Terrain, front: str, place: str, works: int | None
) -> int:
    """9.6: what the ground adds to a charge from `front`. `works` is how dug works face."""
    ground, _, pontoons, blown, improved = terrain.conditions
    position = Position(
        {},
        ground=(1, battle.charts.ground.fair, battle.charts.ground.bad)[ground],
        works={} if works is None else {place: works},
        pontoons=pontoons,
        blown=blown,
        improved=improved,
    )
    approach = best_approach(Glory(battle, position), [Unit("", UNION, "infantry", front)], place)
    cover = battle.charts.modifiers["cover"] * battle.land.covered(place)
    return cover + sum(each.amount for each in approach)


@lru_cache(maxsize=256)
def outcomes(battle: Battle, bonus: int) -> Counter[Result]:
    """How many faces of the die give each result of a charge."""
    game = Glory(battle, Position({}))
    return Counter(read_charge(game, face + bonus).effect for face in FACES)


@lru_cache(maxsize=256)
def _hits(battle: Battle, bonus: int) -> tuple[int, int]:
    """How many faces disorder, and how many call for a check."""
    game = Glory(battle, Position({}))
    effects = [read_fire(game, Throw((face + bonus,))).effect for face in FACES]
    return effects.count("disorder"), effects.count("check")


def steadiness(game: Glory, unit: Unit) -> float:
    """The chance of passing a cohesion check."""
    return min(1.0, (game.cohesion(unit) + 1) / len(FACES))


def frailty(unit: Unit) -> float:
    """A second disorder takes a unit off the map."""
    return 2.0 if unit.disordered else 1.0


def hit_chance(game: Glory, target: Unit, modifiers: Iterable[Modifier]) -> float:
    disorders, checks = _hits(game.battle, sum(each.amount for each in modifiers))
    return (disorders + checks * (1 - steadiness(game, target))) / len(FACES)


def shot_worth(game: Glory, battery: Unit, target: Unit) -> float:
    return frailty(target) * hit_chance(game, target, fire_modifiers(game, battery, target))


def charge_worth(
    game: Glory, attackers: Sequence[Unit], place: str, ground: float, help_coming: int = 0
) -> float:
    """`ground` is the worth of the hex; `help_coming` is added to the die."""
    attackers = sorted(attackers, key=lambda unit: -game.strength(unit))[:WEIGHED]
    defenders = game.line(enemy_of(attackers[0].side)).get(place)
    if not defenders:
        return ground + 1
    unhurt, worth = [1.0] * len(attackers), 0.0
    for number, firer in enumerate(defenders):
        if marks := [i for i, unit in enumerate(attackers) if game.faces(firer, unit.place)]:
            index = marks[number % len(marks)]
            mark = attackers[index]
            hit = hit_chance(game, mark, volley_modifiers(game, firer, mark, attackers))
            unhurt[index] *= 1 - hit
            worth -= hit
    goes_in = [share * steadiness(game, u) for share, u in zip(unhurt, attackers, strict=True)]
    broken = sum(map(frailty, defenders))
    shaken = fsum(frailty(unit) * (1 - steadiness(game, unit)) for unit in defenders)
    for going in product((True, False), repeat=len(attackers)):
        if not (party := [unit for unit, goes in zip(attackers, going, strict=True) if goes]):
            continue
        chance = 1.0
        for share, goes in zip(goes_in, going, strict=True):
            chance *= share if goes else 1 - share
        pays = {
            "routed": -len(party),
            "repulsed": -fsum(1 - steadiness(game, unit) for unit in party),
            "stand-off": 0,
            "driven": shaken + ground,
            "broken": broken + ground,
        }
        bonus = help_coming + sum(m.amount for m in charge_modifiers(game, party, defenders))
        total = fsum(pays[result] * n for result, n in outcomes(game.battle, bonus).items())
        worth += chance * total / len(FACES)
    return worth
