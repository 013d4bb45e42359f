"""The computer's fire: each attack's harm, less what its firers could have done instead."""

from dataclasses import replace

from cvgame.games.valour.attacks import MOST_SUPPORTS, Attack, fire_range
from cvgame.games.valour.opponent.staff import Staff
from cvgame.games.valour.position import Unit
from cvgame.games.valour.sight import sees, sighting


def _cost(staff: Staff, unit: Unit, skirmish: bool) -> int:
    game = staff.game
    assault = staff.assault_worth(unit)
    if (skirmish and fire_range(game, unit, True)) or game.profile(unit).has("horse artillery"):
        return max(0, assault - staff.action_worth(unit)) if assault else 0
    return max(assault, staff.action_worth(unit))


def _elsewhere(staff: Staff, unit: Unit, target: str) -> int:
    """5.1: what it gains by leading its own fire at the next enemy, once this one is spared."""
    game = staff.game
    for enemy in game.closest_enemies(unit)[:4]:
        if game.gap(unit, enemy) > fire_range(game, unit, False):
            break
        spared = enemy.id in (target, *game.marked("targeted")) or game.contacts(enemy)
        if not spared and sees(game, unit, enemy):
            return max(0, staff.fights.fire(Attack(unit.id, enemy.id)) - _cost(staff, unit, False))
    return 0


def supported(staff: Staff, attack: Attack, others: list[Unit]) -> tuple[int, Attack]:
    """The attack with the supports that pay, and its gain."""
    worth, cost = staff.fights.fire(attack), _cost(staff, staff.game[attack.lead], attack.skirmish)
    for unit in sorted(others, key=lambda each: each.losses):
        if len(attack.supports) == MOST_SUPPORTS:
            break
        more = replace(attack, supports=(*attack.supports, unit.id))
        if (better := staff.fights.fire(more)) <= worth:
            continue
        price = _cost(staff, unit, attack.skirmish) + _elsewhere(staff, unit, attack.target)
        if better - worth > price:
            attack, worth, cost = more, better, cost + price
    return worth - cost, attack


def promise(staff: Staff, target: Unit, firers: list[Unit]) -> int:
    """The harm of the best unsupported fire at it, whatever that costs."""
    game = staff.game
    attacks = (
        Attack(unit.id, target.id, skirmish=game.gap(unit, target) > fire_range(game, unit, False))
        for unit in firers
    )
    return max(map(staff.fights.fire, attacks))


def best_attack(staff: Staff, target: Unit, firers: list[Unit]) -> tuple[int, Attack]:
    game, found = staff.game, []
    for skirmish in (False, True):
        able = [
            unit
            for unit in firers
            if unit.id not in game.marked("supported")
            and sighting(game, unit, target).supports(
                (skirmish and fire_range(game, unit, True)) or fire_range(game, unit, False)
            )
        ]
        for lead in firers:
            if game.gap(lead, target) <= fire_range(game, lead, skirmish):
                attack = Attack(lead.id, target.id, skirmish=skirmish)
                found.append(supported(staff, attack, [u for u in able if u.id != lead.id]))
    return max(found, key=lambda each: each[0])
