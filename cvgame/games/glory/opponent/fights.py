"""What a shot or a charge is worth, by the game's own modifiers and tables. A disorder is 1."""

from collections.abc import Iterable, Sequence
from itertools import product

from cvgame.engine.events import Modifier, Throw
from cvgame.engine.sides import enemy_of
from cvgame.games.glory.charge_odds import charge_modifiers, read_charge, volley_modifiers
from cvgame.games.glory.fire import read_fire
from cvgame.games.glory.gunnery import fire_modifiers
from cvgame.games.glory.position import Unit
from cvgame.games.glory.referee import Glory

FACES = range(10)
WEIGHED = 4
"""The strongest so many attackers are weighed; each doubles the work."""


def steadiness(game: Glory, unit: Unit) -> float:
    """The chance of passing a cohesion check."""
    return sum(face <= game.cohesion(unit) for face in FACES) / len(FACES)


def frailty(unit: Unit) -> float:
    """A second disorder takes a unit off the map."""
    return 2.0 if unit.disordered else 1.0


def hit_chance(game: Glory, target: Unit, modifiers: Iterable[Modifier]) -> float:
    bonus = sum(each.amount for each in modifiers)
    effects = [read_fire(game, Throw((face + bonus,))).effect for face in FACES]
    checks = effects.count("check") * (1 - steadiness(game, target))
    return (effects.count("disorder") + checks) / len(FACES)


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
    shaken = sum(frailty(unit) * (1 - steadiness(game, unit)) for unit in defenders)
    for going in product((True, False), repeat=len(attackers)):
        if not (party := [unit for unit, goes in zip(attackers, going, strict=True) if goes]):
            continue
        chance = 1.0
        for share, goes in zip(goes_in, going, strict=True):
            chance *= share if goes else 1 - share
        pays = {
            "routed": -len(party),
            "repulsed": -sum(1 - steadiness(game, unit) for unit in party),
            "stand-off": 0,
            "driven": shaken + ground,
            "broken": broken + ground,
        }
        bonus = help_coming + sum(m.amount for m in charge_modifiers(game, party, defenders))
        total = sum(pays[read_charge(game, face + bonus).effect] for face in FACES)
        worth += chance * total / len(FACES)
    return worth
