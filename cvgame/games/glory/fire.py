"""8.2, 8.3, 8.7, 8.8 and B3: artillery fire, return fire and reaction fire."""

from collections.abc import Iterator
from functools import partial
from typing import Any, Literal, TypeAlias

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.events import Cell, Throw
from cvgame.engine.offers import Choice, Option, Pick, Place
from cvgame.engine.refusal import Refusal
from cvgame.engine.scene import Preview
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, signed, t
from cvgame.games.glory.disorder import CheckCohesion, disorder
from cvgame.games.glory.gunnery import Gun, fire_modifiers
from cvgame.games.glory.names import called
from cvgame.games.glory.position import Unit
from cvgame.games.glory.referee import Glory, d10, rank
from cvgame.games.glory.restraint import provoke, restraint

Effect: TypeAlias = Literal["none", "check", "disorder"]

ALWAYS_FIRE = StandingOrder("always-fire", t("Always take return and reaction fire"))
FIRE_EFFECTS: dict[Effect, Words] = {
    "none": t("no effect"),
    "check": t("cohesion check"),
    "disorder": t("disorder"),
}
LONG_RANGE_HIT = 9
_FAR = " (long range)"


def read_fire(game: Glory, throw: Throw) -> Reading[Effect]:
    table = game.charts.fire
    row = (throw.total >= table.check) + (throw.total >= table.disorder)
    effect = tuple(FIRE_EFFECTS)[row]
    return Reading(effect, FIRE_EFFECTS[effect], Cell("fire", row, 1))


def suffer(game: Glory, target: str, effect: Effect) -> Steps:
    if effect == "disorder":
        disorder(game, target, "8.2")
    return (CheckCohesion(target),) if effect == "check" else ()


def _silenced(game: Glory, battery: Unit) -> Refusal | None:
    """What stops all fire but defensive fire."""
    if not battery.is_battery:
        return Refusal("8.1", t("Only artillery fires; infantry and cavalry charge."))
    if game.night:
        return Refusal("13.2", t("At night, guns fire only when they are charged."))
    if battery.disordered:
        return Refusal("8.3", t("Disordered guns fire only when they are charged."))
    if battery.strategic:
        return Refusal("B10", t("Units in strategic movement only move."))
    return None


def _may_not_fire(game: Glory, unit_id: str) -> Refusal | None:
    unit = game.position.units.get(unit_id)
    if unit is None or not unit.place or unit_id not in game.activation.units:
        return Refusal("3.3", t("That is not part of the command now acting."))
    if restraint(game, unit):
        return Refusal("B18", t("Their orders do not let these troops attack yet."))
    if game.position.silent == unit_id:
        return Refusal("B16", t("This battery has been firing at Hooker."))
    return _silenced(game, unit)


def _gun(game: Glory, battery: Unit, far: bool) -> Gun:
    return Gun(game, battery, far=far, turning=battery.place not in game.activation.turned)


@stored("glory.fire-step")
class FireStep(Step[Glory]):
    def _shots(self, game: Glory) -> Iterator[Choice]:
        activation = game.activation
        for unit in game.find(activation.units):
            if not unit.is_battery or _may_not_fire(game, unit.id):
                continue
            ready = unit.id not in activation.fired and any(_gun(game, unit, False).targets())
            if ready:
                yield Choice(unit.id, called(unit.id), (unit.id,))
            far = game.troops[unit.id].long_range and unit.id not in activation.fired_far
            if far and any(_gun(game, unit, True).targets()):
                label = t("{name}, at long range", name=called(unit.id))
                yield Choice(unit.id + _FAR, label, () if ready else (unit.id,))

    def ask(self, game: Glory) -> Decision | None:
        if not (shots := tuple(self._shots(game))):
            return None
        pick = Pick(
            "battery",
            t("Fire a battery"),
            shots,
            why_not=partial(self._why_not, game),
            rule="8.3",
            preview=partial(self._preview, game),
            weight=30,
        )
        done = Option("done", t("On to movement"), rule="3.3")
        prompt = t("Choose a battery to fire. One that fires cannot move.")
        return Decision(game.activation.side, prompt, "8.3", (pick, done), default="done")

    def _why_not(self, game: Glory, unit: str) -> Refusal:
        if unit in game.activation.fired:
            return Refusal("8.3", t("It has fired."))
        nothing = t("It has no target in range, in its arc and in sight.")
        return _may_not_fire(game, unit) or Refusal("8.3", nothing)

    def _preview(self, game: Glory, key: str) -> Preview | None:
        batteries = [unit for unit in game.find([key.removesuffix(_FAR)]) if unit.is_battery]
        return _gun(game, batteries[0], key.endswith(_FAR)).preview() if batteries else None

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if offer == "done":
            return ()
        return (Aim(answer[0].removesuffix(_FAR), answer[0].endswith(_FAR)), self)


def _shot_preview(game: Glory, battery: Unit, far: bool, target: Unit) -> Preview:
    title = t("{battery} at {target}", battery=called(battery.id), target=called(target.id))
    if far:
        return Preview(title, lines=(t("A 9 forces a cohesion check."),))
    table = game.charts.fire
    line = t("{check} forces a check; {hit} disorders.", check=table.check, hit=table.disorder)
    return Preview(title, modifiers=tuple(fire_modifiers(game, battery, target)), lines=(line,))


@stored("glory.aim")
class Aim(Step[Glory]):
    battery: str
    far: bool = False

    def ask(self, game: Glory) -> Decision:
        battery = game.unit(self.battery)
        gun, enemy = _gun(game, battery, self.far), enemy_of(battery.side)
        targets = {place: min(game.at(place, enemy), key=rank) for place in gun.targets()}
        figures = {
            place: signed(sum(each.amount for each in fire_modifiers(game, battery, target)))
            for place, target in targets.items()
        }

        def preview(place: str) -> Preview:
            sight = gun.preview()
            if place not in targets:
                return sight
            return _shot_preview(game, battery, self.far, targets[place])._replace(
                places=sight.places
            )

        aim = Place(
            "target",
            t("Fire"),
            tuple(targets),
            gun.why_not,
            None if self.far else figures,
            battery.place,
            rule="8.3",
            preview=preview,
        )
        offers = (aim, Option("back", t("Another battery"), weight=0))
        prompt = t("Choose a target for {name}.", name=called(battery.id))
        return Decision(battery.side, prompt, "8.3", offers, default="back", focus=(battery.place,))

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if offer == "back":
            return ()
        battery, activation = game.unit(self.battery), game.activation
        facing = _gun(game, battery, self.far).facing_for(answer)
        if facing is not None and facing != battery.facing:  # 7.3
            game.turn_stack(battery.side, battery.place, facing)
            game.set_activation(turned=(*activation.turned, battery.place))
        if self.far:
            game.set_activation(fired_far=(*activation.fired_far, battery.id))
        else:
            game.set_activation(fired=(*activation.fired, battery.id))
        game.has_acted(battery)
        return (NameTarget(battery.id, answer, self.far),)


@stored("glory.name-target")
class NameTarget(Step[Glory]):
    battery: str
    place: str
    far: bool = False

    def _stack(self, game: Glory) -> list[Unit]:
        return sorted(game.at(self.place, enemy_of(game.activation.side)), key=rank)

    def ask(self, game: Glory) -> Decision | None:
        stack, battery = {unit.id: unit for unit in self._stack(game)}, game.unit(self.battery)
        if len(stack) == 1:
            return None
        pick = Pick(
            "unit",
            t("Target"),
            tuple(Choice(unit, called(unit), (unit,)) for unit in stack),
            rule="8.3",
            preview=lambda key: (
                _shot_preview(game, battery, self.far, stack[key]) if key in stack else None
            ),
        )
        prompt = t("Name the unit in {place} to fire at.", place=game.label(self.place))
        return Decision(battery.side, prompt, "8.3", (pick,), focus=(self.place,))

    def run(self, game: Glory) -> Steps:
        return self.answer(game, "unit", (self._stack(game)[0].id,))

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        target = answer[0]
        return (Shot(self.battery, target, "8.3", self.far), ReturnFire(target, self.battery))


@stored("glory.shot")
class Shot(Rolling[Glory, Effect]):
    battery: str
    target: str
    rule: str
    far: bool = False

    def dice(self, game: Glory) -> Dice | None:
        battery, target = game.unit(self.battery), game.unit(self.target)
        if not target.place:
            return None
        focus = (battery.place, target.place)
        if self.far:
            label = t(
                "{name} fires at long range on {target}",
                name=called(battery.id),
                target=called(target.id),
            )
            return d10(battery.side, label, "B3", focus=focus)
        label = t("{name} fires on {target}", name=called(battery.id), target=called(target.id))
        return d10(battery.side, label, self.rule, fire_modifiers(game, battery, target), focus)

    def read(self, game: Glory, throw: Throw) -> Reading[Effect]:
        if not self.far:
            return read_fire(game, throw)
        effect: Effect = "check" if throw.natural == LONG_RANGE_HIT else "none"
        return Reading(effect, FIRE_EFFECTS[effect])

    def apply(self, game: Glory, effect: Effect) -> Steps:
        provoke(game, game.unit(self.target), "partial")
        return suffer(game, self.target, effect)


def _offer_fire(game: Glory, battery: Unit, target: Unit, prompt: Words, rule: str) -> Decision:
    focus = (battery.place, target.place)
    offers = (
        Option("fire", t("Fire"), focus, rule=rule, weight=30),
        Option("hold", t("Hold fire"), rule=rule, detail=t("Keep the shot for another enemy.")),
    )
    return Decision(battery.side, prompt, rule, offers, focus=focus, order=ALWAYS_FIRE.id)


@stored("glory.return-fire")
class ReturnFire(Step[Glory]):
    battery: str
    target: str

    def _shots(self, game: Glory) -> Steps:
        battery, target = game.unit(self.battery), game.unit(self.target)
        if not battery.place or battery.id in game.position.returned or _silenced(game, battery):
            return ()
        return tuple(
            Shot(battery.id, target.id, "8.7", far)
            for far in ((False, True) if game.troops[battery.id].long_range else (False,))
            if Gun(game, battery, far=far, turning=False).why_not(target.place) is None
        )

    def ask(self, game: Glory) -> Decision | None:
        if not self._shots(game):
            return None
        prompt = t(
            "{name} may fire back at {target}.",
            name=called(self.battery),
            target=called(self.target),
        )
        return _offer_fire(game, game.unit(self.battery), game.unit(self.target), prompt, "8.7")

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if offer == "hold":
            return ()
        shots = self._shots(game)
        game.set(returned=(*game.position.returned, self.battery))
        return shots


def may_react(game: Glory, battery: Unit) -> bool:
    spent = _silenced(game, battery) or battery.id in game.position.reacted
    return not spent and restraint(game, battery) in ("", "errand")


def reactions(game: Glory, mover: Unit) -> Steps:
    """8.8: from each battery in whose zone of control a move has ended."""
    enemy = game.line(enemy_of(mover.side))
    return tuple(
        ReactionFire(battery.id, mover.id)
        for place in game.contacts(mover.side, mover.place)
        for battery in enemy[place]
        if mover.arm != "leader" and may_react(game, battery) and game.faces(battery, mover.place)
    )


@stored("glory.reaction-fire")
class ReactionFire(Step[Glory]):
    battery: str
    target: str

    def ask(self, game: Glory) -> Decision | None:
        target = game.unit(self.target)
        if not target.place:
            return None
        prompt = t(
            "{name} may fire on {target} as it closes.",
            name=called(self.battery),
            target=called(target.id),
        )
        return _offer_fire(game, game.unit(self.battery), target, prompt, "8.8")

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if offer == "hold":
            return ()
        game.set(reacted=(*game.position.reacted, self.battery))
        return (Shot(self.battery, self.target, "8.8"),)
