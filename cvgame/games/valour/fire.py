"""5.0: the fire phase."""

from functools import partial
from typing import Any

from cvgame.engine.decisions import Decision
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Option, Pick
from cvgame.engine.plans import Plan, follow
from cvgame.engine.refusal import Refusal
from cvgame.engine.scene import Preview
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.valour.attacks import MOST_SUPPORTS, Attack, fire_range, hit_modifiers, value
from cvgame.games.valour.clock import time_plans
from cvgame.games.valour.fate import card_plan, may_hold
from cvgame.games.valour.hits import Strike, take_hits
from cvgame.games.valour.morale import suffer, valour_test
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour, ids
from cvgame.games.valour.sight import in_arc, sees, sighting

_WAYS = {
    False: ("volley", t("Volley"), t("Full fire, instead of its action.")),
    True: (
        "skirmish",
        t("Skirmish"),
        t("Half the dice and 6″ more range. It may still act, but not assault."),
    ),
}


def longest_range(game: Valour, unit: Unit) -> int:
    return max(fire_range(game, unit, skirmish) for skirmish in (False, True))


def cannot_fire(game: Valour, unit: Unit) -> Refusal | None:
    """5.1."""
    name = game.name(unit)
    if not longest_range(game, unit):
        return Refusal("5.1", t("{name} has nothing to fire.", name=name))
    if game.formed(unit, "march column"):
        return Refusal("8.1.1", t("{name} is not deployed.", name=name))
    if unit.id in game.marked("fired"):
        return Refusal("5.1", t("{name} has already fired.", name=name))
    if game.contacts(unit):
        return Refusal("5.1", t("{name} is in contact with the enemy.", name=name))
    return None


def _spared(game: Valour, enemy: Unit) -> Refusal | None:
    if enemy.id in game.marked("targeted"):
        return Refusal("5.0", t("{name} has been fired at already.", name=game.name(enemy)))
    if game.contacts(enemy):
        return Refusal("5.0", t("{name} is in a melee.", name=game.name(enemy)))
    return None


def targets_of(game: Valour, unit: Unit) -> list[Unit]:
    """5.1: the closest visible enemy, or several that are equally close, if in range."""
    found: list[Unit] = []
    if cannot_fire(game, unit):
        return found
    limit = longest_range(game, unit)
    for enemy in game.closest_enemies(unit):
        if game.gap(unit, enemy) > limit:
            break
        if not _spared(game, enemy) and sees(game, unit, enemy):
            found.append(enemy)
            limit = game.gap(unit, enemy)
    return found


def targets(game: Valour) -> dict[str, list[Unit]]:
    """Each legal target of the active side, with the units that may fire at it."""
    found: dict[str, list[Unit]] = {}
    for unit in game.army(game.position.active):
        for enemy in targets_of(game, unit):
            found.setdefault(enemy.id, []).append(unit)
    return found


def why_not_fire(game: Valour, unit: Unit, target: Unit) -> Refusal | None:
    if refusal := _spared(game, target) or cannot_fire(game, unit):
        return refusal
    names = {"name": game.name(unit), "target": game.name(target)}
    if game.gap(unit, target) > longest_range(game, unit):
        return Refusal("5.1.1", t("{target} is out of range of {name}.", **names))
    if not in_arc(game, unit, target):
        return Refusal("5.1.3", t("{target} is outside the front arc of {name}.", **names))
    if not sees(game, unit, target):
        return Refusal("5.1.3", t("{name} has no line of sight to {target}.", **names))
    if target not in (closest := targets_of(game, unit)):
        text = t("{name} must fire at {target}, which is closer.",
                 name=names["name"], target=game.name(closest[0]))  # fmt: skip
        return Refusal("5.1", text)
    return None


def _firers(game: Valour, target: Unit) -> list[Unit]:
    return [unit for unit in game.enemies(target) if target in targets_of(game, unit)]


def _skirmishes(game: Valour, unit: Unit, attack: Attack) -> bool:
    return attack.skirmish and fire_range(game, unit, True) > 0


def _supporters(game: Valour, attack: Attack) -> list[Unit]:
    """8.2.1. Nothing adds to the one die of carbines, so nobody spends his fire on them."""
    if game.profile(game[attack.lead]).has("carbines"):
        return []
    target = game[attack.target]
    return [
        unit
        for unit in _firers(game, target)
        if unit.id not in (attack.lead, *game.marked("supported"))
        and sighting(game, unit, target).supports(
            fire_range(game, unit, _skirmishes(game, unit, attack))
        )
    ]


def _preview(game: Valour, attack: Attack) -> Preview:
    title = t("{name}, unsupported", name=game.name(game[attack.lead]))
    return Preview(title, {}, hit_modifiers(game, attack), (value(game, attack).in_words(),))


@stored("valour.choose-target")
class ChooseTarget(Step[Valour]):
    def _plans(self, game: Valour, found: dict[str, list[Unit]]) -> list[Plan]:
        side, plans = game.position.active, []
        if found:
            among, why_not = game.choices(game.find(found)), partial(self._why_not, game)
            offer = Pick("fire", t("Fire"), among, why_not=why_not, rule="5.0", weight=20)
            plans.append(Plan(offer, lambda game, answer: (ChooseLead(answer[0]), self)))
        plans.append(Plan(Option("done", t("End the fire phase")), lambda game, _: ()))
        guns = [
            unit
            for units in found.values()
            for unit in units
            if game.profile(unit).arm == "artillery"
        ]
        if guns and not game.marked("targeted"):
            plans += card_plan(game, side, "massed guns", partial(self._boost, "massed guns"))
        plans += card_plan(game, side, "directed fire", partial(self._boost, "directed fire"))
        return plans + time_plans(game, self)

    def _boost(self, card: str, game: Valour, _: str) -> Steps:
        game.mark(card, game.position.active)
        return (self,)

    def _why_not(self, game: Valour, piece: str) -> Refusal | None:
        if piece in game.position.leaders:
            return Refusal("1.3", t("A commander neither fires nor is fired at."))
        if (unit := game.position.units.get(piece)) is None:
            return None
        if unit.side == game.position.active:
            return cannot_fire(game, unit) or Refusal("5.0", t("Choose the target first."))
        firers = sorted(
            game.enemies(unit), key=lambda u: (bool(cannot_fire(game, u)), game.gap(u, unit))
        )
        return why_not_fire(game, firers[0], unit) if firers else None

    def _hill_guns(self, game: Valour) -> bool:
        """Directed Fire could give them a target that they lack."""
        side = game.position.active
        return may_hold(game, side, "directed fire") and any(
            game.profile(unit).arm == "artillery"
            and not cannot_fire(game, unit)
            and game.ground.on_hill(game.footprint(unit))
            and any(in_arc(game, unit, enemy) for enemy in game.army(enemy_of(side)))
            for unit in game.army(side)
        )

    def ask(self, game: Valour) -> Decision | None:
        if not (found := targets(game)) and not self._hill_guns(game):
            return None
        prompt = t("Choose a target. A unit that fires gives up its action, unless it skirmishes.")
        plans = self._plans(game, found)
        offers = tuple(plan.offer for plan in plans)
        side = game.position.active
        prompt = game.for_chief(prompt if found else t("Nobody has a target."), side)
        secret = any(may_hold(game, side, card) for card in ("massed guns", "directed fire"))
        return Decision(side, prompt, "5.0", offers, default="done", secret=secret, plans=plans)

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        return follow(game.offered or self._plans(game, targets(game)), game, offer, answer)


@stored("valour.choose-lead")
class ChooseLead(Step[Valour]):
    target: str

    def _ways(self, game: Valour) -> dict[bool, list[Unit]]:
        """Who can lead with a volley, and who by skirmishing."""
        target = game[self.target]
        firers = _firers(game, target)
        ways = {
            skirmish: [u for u in firers if game.gap(u, target) <= fire_range(game, u, skirmish)]
            for skirmish in (False, True)
        }
        return {skirmish: units for skirmish, units in ways.items() if units}

    def _offer(self, game: Valour, skirmish: bool, units: list[Unit]) -> Pick:
        def preview(lead: str) -> Preview | None:
            attack = Attack(lead, self.target, skirmish=skirmish)
            return _preview(game, attack) if lead in ids(units) else None

        key, label, detail = _WAYS[skirmish]
        among, why_not = game.choices(units), partial(self._why_not, game)
        return Pick(key, label, among, why_not=why_not, rule="5.1", detail=detail, preview=preview)

    def _why_not(self, game: Valour, piece: str) -> Refusal | None:
        unit, target = game.position.units.get(piece), game[self.target]
        if unit is None or unit.side == target.side:
            return None
        other_way = t("{name} reaches it only by skirmishing.", name=game.name(unit))
        if not fire_range(game, unit, True):
            other_way = t("{name} cannot skirmish.", name=game.name(unit))
        return why_not_fire(game, unit, target) or Refusal("5.1.1", other_way)

    def ask(self, game: Valour) -> Decision | None:
        if sum(map(len, self._ways(game).values())) == 1:
            return None
        target = game[self.target]
        prompt = t("Choose the unit that leads the fire at {name}.", name=game.name(target))
        prompt = game.addressed(prompt, *_firers(game, target))
        offers = tuple(self._offer(game, *way) for way in self._ways(game).items())
        return Decision(game.position.active, prompt, "5.1", offers, focus=game.focus(target))

    def run(self, game: Valour) -> Steps:
        [(skirmish, [lead])] = self._ways(game).items()
        return (ChooseSupport(Attack(lead.id, self.target, skirmish=skirmish)),)

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        return (ChooseSupport(Attack(answer[0], self.target, skirmish=offer == "skirmish")),)


@stored("valour.choose-fire-support")
class ChooseSupport(Step[Valour]):
    attack: Attack

    def ask(self, game: Valour) -> Decision | None:
        if not (units := _supporters(game, self.attack)):
            return None
        lead, most = game[self.attack.lead], min(MOST_SUPPORTS, len(units))
        offer = Pick("support", t("Open fire"), game.choices(units), 0, most, rule="8.2.1")
        prompt = t("Up to three units may each add a die to {name}.", name=game.name(lead))
        return Decision(
            lead.side, game.addressed(prompt, *units), "8.2.1", (offer,), focus=game.focus(lead)
        )

    def run(self, game: Valour) -> Steps:
        return self.answer(game, "", ())

    def answer(self, game: Valour, offer: str, answer: Any) -> Steps:
        attack = replace(self.attack, supports=tuple(sorted(answer)))
        game.mark("targeted", attack.target)
        game.mark("supported", *attack.supports)
        for unit in game.find((attack.lead, *attack.supports)):
            game.mark("fired", unit.id)
            if _skirmishes(game, unit, attack):
                game.mark("skirmished", unit.id)
            elif not game.profile(unit).has("horse artillery"):
                game.mark("acted", unit.id)  # 6.2
        return Strike(attack), Casualties(attack)


def spread_thin(game: Valour, unit: Unit) -> bool:
    """Its losses from fire are halved."""
    if unit.post:
        return game.profile(unit).has("light infantry")
    return unit.formation == "open order"


@stored("valour.casualties")
class Casualties(Step[Valour]):
    """5.2."""

    attack: Attack

    def run(self, game: Valour) -> Steps:
        hits, target = take_hits(game, self.attack.lead), game[self.attack.target]
        game.unmark("directed fire")
        if hits > 1 and spread_thin(game, target):
            hits //= 2
            text = t("{name} is spread thin: its losses are halved.", name=game.name(target))
            game.tell("loss", "1.0.1", text, target)
        return valour_test(target, suffer(game, target, hits))
