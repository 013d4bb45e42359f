"""7.1: whom a unit may attack, and the four kinds of march attack."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from cvgame.engine.decisions import Decision
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Offer, Option
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.scene import Preview
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, signed, t
from cvgame.games.gcacw.combat.modifiers import ATTACK_NAMES, Forecast
from cvgame.games.gcacw.combat.resolution import Fight
from cvgame.games.gcacw.position import Combat, Unit
from cvgame.games.gcacw.referee import Gcacw
from cvgame.games.gcacw.ways import bar_capital

UNKNOWN = t("Its strength is unknown until the attack is made.")


def adjacent_enemies(game: Gcacw, unit: Unit) -> list[str]:
    enemies = game.stacks(enemy_of(unit.side))
    return [place for place in game.country.neighbours(unit.place) if place in enemies]


def bar_attack(game: Gcacw, unit: Unit, target: str) -> Refusal | None:
    """`target` is an adjacent hex that the enemy holds."""
    if unit.demoralized:
        return Refusal("11.0", t("A demoralized unit cannot attack."))
    return (
        game.terrain.obstacle(unit.place, target)
        or bar_capital(game, unit, target)
        or game.hooks.bar_attack(game, unit, target)
    )


def targets(game: Gcacw, unit: Unit) -> list[str]:
    return [place for place in adjacent_enemies(game, unit) if not bar_attack(game, unit, place)]


def veiled(game: Gcacw, combat: Combat) -> bool:
    return game.veiled(game.at(combat.target, enemy_of(combat.side)))


def _preview(game: Gcacw, combat: Combat, key: str) -> Preview:
    return Forecast(game, combat).preview()


def attack_option(game: Gcacw, key: str, label: Words, combat: Combat, weight: int) -> Option:
    """A button that shows the combat's modifiers and covered hexes."""
    if veiled(game, combat):
        return Option(key, label, (combat.target,), rule="7.4", detail=UNKNOWN, weight=weight)
    forecast = Forecast(game, combat)
    return Option(
        key,
        label,
        (combat.target, *forecast.flanks),
        rule="7.4",
        detail=forecast.detail,
        preview=partial(_preview, game, combat),
        weight=weight,
    )


def attack_plans(game: Gcacw, unit: Unit) -> Iterator[Plan]:
    for target in adjacent_enemies(game, unit):
        defenders = game.at(target, enemy_of(unit.side))
        key, label = f"attack:{target}", t("Attack {name}", name=game.seen_as(defenders))
        combat = Combat(unit.side, (unit.id,), unit.place, target)
        barred = bar_attack(game, unit, target)
        late = game.module.first_attacks and game.activation.marches > 1
        if late and any(each.kind == "infantry" for each in defenders):
            reason = t("Only the first of a leader’s units to march may attack infantry.")
            barred = barred or Refusal("AGA 5.2", reason)
        if barred:
            option = Option(key, label, (target,), barred=barred)
        else:
            option = attack_option(game, key, label, combat, 40)
        yield Plan(option, partial(_aim, combat))


def _aim(combat: Combat, game: Gcacw, answer: None) -> Steps:
    game.set(combat=combat)
    return (ChooseAttack(),)


@stored("gcacw.choose-attack")
class ChooseAttack(Step[Gcacw]):
    def _costs(self, game: Gcacw) -> dict[str, int]:
        mounted = game.position.units[game.march.unit].kind == "cavalry"
        attacks = game.charts.modifiers.attacks
        return {kind: each.cavalry if mounted else each.infantry for kind, each in attacks.items()}

    def ask(self, game: Gcacw) -> Decision:
        combat, left = game.combat, game.march.points
        forecast = None if veiled(game, combat) else Forecast(game, combat)
        costs = self._costs(game)
        offers: list[Offer] = []
        for kind, attack in game.charts.modifiers.attacks.items():
            cost = costs[kind]
            net = forecast.net(attack.modifier) if forecast else signed(attack.modifier)
            label = t("{kind}, {n} MP: {net}", kind=ATTACK_NAMES[kind], n=cost, net=net)
            if cost > left:
                reason = t("That takes {n} MP; {left} left.", n=cost, left=left)
                offers.append(Option(kind, label, barred=Refusal("7.1", reason)))
            else:
                offers.append(
                    attack_option(game, kind, label, replace(combat, kind=kind), 4 + 8 * cost)
                )
        offers.append(Option("cancel", t("Do not attack"), weight=4))
        prompt = t(
            "How does {name} attack {enemy}, with {n} MP? {modifiers}",
            name=game.position.units[game.march.unit].name,
            enemy=game.seen_as(game.at(combat.target, enemy_of(combat.side))),
            n=left,
            modifiers=forecast.detail if forecast else UNKNOWN,
        )
        focus = (combat.origin, combat.target)
        return Decision(combat.side, prompt, "7.1", tuple(offers), default="cancel", focus=focus)

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        if offer == "cancel":
            game.set(combat=None)
            return ()
        game.spend(self._costs(game)[offer])
        game.set_march(attacked=True)
        game.set_combat(kind=offer)
        return (Fight(),)
