"""9.2 to 9.9 and 12.2: one charge, from evasion to the advance."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.events import Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Choice, Face, Offer, Option, Pick
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.glory import charge_odds
from cvgame.games.glory.charge_odds import Result
from cvgame.games.glory.disorder import CheckCohesion, disorder, eliminate
from cvgame.games.glory.fire import Effect, read_fire, suffer
from cvgame.games.glory.names import all_called, called
from cvgame.games.glory.occupation import bring_leaders, relocate, stop_work
from cvgame.games.glory.position import Charge, Ids, Unit
from cvgame.games.glory.referee import Glory, d10, ids
from cvgame.games.glory.restraint import provoke
from cvgame.games.glory.retreat import Retreat
from cvgame.games.glory.stacking import overstacked

SPREAD_FIRE = StandingOrder("spread-fire", t("Spread defensive fire over the strongest attackers"))
FACE_THE_ENEMY = StandingOrder("face", t("After an advance, face the enemy unasked"))


def _attackers(game: Glory) -> list[Unit]:
    return [unit for unit in game.find(game.charge.attackers) if not unit.disordered]


def _occupants(game: Glory) -> Sequence[Unit]:
    return game.at(game.charge.target, enemy_of(game.activation.side))


def _defenders(game: Glory) -> Sequence[Unit]:
    """9.2: those who have retreated into the hex since add nothing."""
    present = _occupants(game)
    return [unit for unit in present if unit.id in game.charge.defenders] or present


def _places(units: Sequence[Unit]) -> Ids:
    return tuple(dict.fromkeys(unit.place for unit in units))


@stored("glory.resolve-charge")
class ResolveCharge(Step[Glory]):
    charge: Charge

    def run(self, game: Glory) -> Steps:
        game.set(charge=self.charge)
        attackers, defenders = _attackers(game), _occupants(game)
        where = game.label(self.charge.target)
        game.tell(
            "charge",
            "9.2",
            t("Charge on {place}: {names}.", place=where, names=all_called(ids(attackers))),
            *attackers,
        )
        for unit in (*attackers, *defenders):
            stop_work(game, unit)
        for unit in defenders:
            provoke(game, unit, "active")
            if unit.arm == "train":
                eliminate(game, unit, "B12")
        return (Evade() if _occupants(game) else Advance(), EndCharge())


@stored("glory.evade")
class Evade(Step[Glory]):
    def ask(self, game: Glory) -> Decision | None:
        defenders = _occupants(game)
        nimble = all(
            (unit.mounted or unit.arm == "horse-artillery")
            and not (unit.disordered or unit.strategic)
            for unit in defenders
        )
        if not nimble or any(unit.mounted for unit in _attackers(game)):
            return None
        offers = (
            Option("stand", t("Stand"), rule="12.2"),
            Option("evade", t("Give up the hex"), rule="12.2", detail=t("No fire and no check.")),
        )
        prompt = t("{names} may ride off before the charge.", names=all_called(ids(defenders)))
        return Decision(defenders[0].side, prompt, "12.2", offers, focus=(game.charge.target,))

    def run(self, game: Glory) -> Steps:
        return (AimVolleys(), Commitment(), Melee())

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if offer == "stand":
            return self.run(game)
        defenders, foes = _occupants(game), _places(_attackers(game))
        game.tell("evade", "12.2", t("The cavalry gives up its hex."), *defenders)
        return (*(Retreat(unit.id, foes) for unit in defenders), Advance(optional=True))


@stored("glory.aim-volleys")
class AimVolleys(Step[Glory]):
    """9.3: every shot is declared before any is rolled."""

    targets: Ids = ()
    """One for each defender so far; empty if it cannot fire."""

    def _marks(self, game: Glory) -> list[Unit]:
        firer = _defenders(game)[len(self.targets)]
        taken = Counter(self.targets)
        marks = [u for u in _attackers(game) if game.faces(firer, u.place) and not firer.strategic]
        return sorted(marks, key=lambda unit: (taken[unit.id], -game.strength(unit)))

    def ask(self, game: Glory) -> Decision | None:
        firer, marks = _defenders(game)[len(self.targets)], self._marks(game)
        if len(marks) < 2:
            return None
        among = tuple(Choice(unit.id, called(unit.id), (unit.id,)) for unit in marks)
        pick = Pick("target", t("Target"), among, rule="9.3")
        prompt = t("Choose the attacker at which {name} fires.", name=called(firer.id))
        return Decision(
            firer.side, prompt, "9.3", (pick,), focus=(firer.place,), order=SPREAD_FIRE.id
        )

    def run(self, game: Glory) -> Steps:
        return self.answer(game, "target", ids(self._marks(game)) or ("",))

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        targets, defenders = (*self.targets, answer[0]), _defenders(game)
        if len(targets) < len(defenders):
            return (AimVolleys(targets),)
        shots = zip(defenders, targets, strict=True)
        return tuple(Volley(firer.id, target) for firer, target in shots if target)


@stored("glory.volley")
class Volley(Rolling[Glory, Effect]):
    firer: str
    target: str

    def dice(self, game: Glory) -> Dice | None:
        firer, target = game.unit(self.firer), game.unit(self.target)
        if not target.place:
            return None
        attackers = game.find(game.charge.attackers)
        modifiers = charge_odds.volley_modifiers(game, firer, target, attackers)
        label = t(
            "{name}’s defensive fire on {target}", name=called(firer.id), target=called(target.id)
        )
        return d10(firer.side, label, "9.3", modifiers, (firer.place, target.place))

    def read(self, game: Glory, throw: Throw) -> Reading[Effect]:
        return read_fire(game, throw)

    def apply(self, game: Glory, effect: Effect) -> Steps:
        return suffer(game, self.target, effect)


@stored("glory.commitment")
class Commitment(Step[Glory]):
    def run(self, game: Glory) -> Steps:
        left = ids(_attackers(game))
        game.set(charge=replace(game.charge, attackers=left))
        return tuple(map(Commit, left))


@stored("glory.commit")
class Commit(Rolling[Glory, bool]):
    unit: str

    def dice(self, game: Glory) -> Dice:
        unit = game.unit(self.unit)
        label = t("{name} goes in on {n} or less", name=called(unit.id), n=game.cohesion(unit))
        return d10(unit.side, label, "9.4", focus=(unit.place, game.charge.target))

    def read(self, game: Glory, throw: Throw) -> Reading[bool]:
        goes = throw.total <= game.cohesion(game.unit(self.unit))
        return Reading(goes, t("it charges") if goes else t("it hangs back"))

    def apply(self, game: Glory, effect: bool) -> Steps:
        if not effect:
            rest = tuple(unit for unit in game.charge.attackers if unit != self.unit)
            game.set(charge=replace(game.charge, attackers=rest))
        return ()


@stored("glory.melee")
class Melee(Rolling[Glory, Result]):
    def dice(self, game: Glory) -> Dice | None:
        attackers, target = _attackers(game), game.charge.target
        if not attackers:
            return None
        modifiers = charge_odds.charge_modifiers(game, attackers, _defenders(game))
        label = t("The charge on {place}", place=game.label(target))
        return d10(game.activation.side, label, "9.7", modifiers, (target, *_places(attackers)))

    def run(self, game: Glory) -> Steps:
        text = t("No attacker closes, and the charge ends.")
        game.log("charge", "9.4", text, game.activation.side, places=(game.charge.target,))
        return ()

    def read(self, game: Glory, throw: Throw) -> Reading[Result]:
        return charge_odds.read_charge(game, throw.total)

    def apply(self, game: Glory, effect: Result) -> Steps:
        attackers, defenders = _attackers(game), _occupants(game)
        if effect == "stand-off":
            return ()
        if effect in ("routed", "repulsed"):
            return _give_way(game, attackers, (game.charge.target,), broken=effect == "routed")
        if effect == "driven":
            return (HoldWorks(), Advance())
        if not any(unit.is_brigade for unit in defenders):
            for unit in defenders:
                eliminate(game, unit, "9.7")
        return (*_give_way(game, defenders, _places(attackers), broken=True), Advance())


def _give_way(game: Glory, units: Sequence[Unit], foes: Ids, *, broken: bool) -> Steps:
    for unit in units if broken else ():
        disorder(game, unit.id, "9.7")
    checks = () if broken else map(CheckCohesion, ids(units))
    return (*(Retreat(unit.id, foes) for unit in units), *checks)


@stored("glory.hold-works")
class HoldWorks(Step[Glory]):
    """9.8."""

    def ask(self, game: Glory) -> Decision | None:
        target = game.charge.target
        if not charge_odds.through_works(charge_odds.best_approach(game, _attackers(game), target)):
            return None
        detail = t("A unit that is already disordered is withdrawn.")
        offers = (
            Option("fall-back", t("Retreat and check"), rule="9.7"),
            Option("hold", t("Hold, and take a disorder"), rule="9.8", detail=detail),
        )
        prompt = t("The defenders of {place} may hold their works.", place=game.label(target))
        return Decision(enemy_of(game.activation.side), prompt, "9.8", offers, focus=(target,))

    def run(self, game: Glory) -> Steps:
        return _give_way(game, _occupants(game), _places(_attackers(game)), broken=False)

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if offer != "hold":
            return self.run(game)
        for unit in _occupants(game):
            disorder(game, unit.id, "9.8")
        return ()


@stored("glory.advance")
class Advance(Step[Glory]):
    """9.9."""

    optional: bool = False

    def ask(self, game: Glory) -> Decision | None:
        attackers, target = _attackers(game), game.charge.target
        if _occupants(game) or (len(attackers) == 1 and not self.optional):
            return None
        groups = [[unit] for unit in attackers]
        groups += [
            [first, second]
            for index, first in enumerate(attackers)
            for second in attackers[index + 1 :]
            if overstacked(game, [first, second]) is None
        ]
        offers: list[Offer] = [
            Option(
                "advance:" + "|".join(ids(group)),
                t("Advance {names}", names=all_called(ids(group))),
                _places(group),
                rule="9.9",
            )
            for group in groups
        ]
        if self.optional:
            offers.insert(0, Option("stay", t("Stay"), rule="12.2"))
        prompt = t("Advance into {place}.", place=game.label(target))
        return Decision(game.activation.side, prompt, "9.9", tuple(offers), focus=(target,))

    def run(self, game: Glory) -> Steps:
        return () if _occupants(game) else self._advance(game, _attackers(game))

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        if offer == "stay":
            return ()
        return self._advance(game, game.find(offer.removeprefix("advance:").split("|")))

    def _advance(self, game: Glory, units: list[Unit]) -> Steps:
        target = game.charge.target
        for unit in units:
            text = t(
                "{name} advances into {place}.", name=called(unit.id), place=game.label(target)
            )
            bring_leaders(game, relocate(game, unit, (target,), None, "9.9", text), unit.place)
        return (FaceAfterAdvance(),)


@stored("glory.face-after-advance")
class FaceAfterAdvance(Step[Glory]):
    def ask(self, game: Glory) -> Decision:
        side, place = game.activation.side, game.charge.target
        stack = game.line(side)[place]
        face = Face("face", t("Face"), ids(stack), place, stack[0].facing, rule="5.2")
        prompt = t("Face {names}.", names=all_called(ids(stack)))
        return Decision(side, prompt, "5.2", (face,), focus=(place,), order=FACE_THE_ENEMY.id)

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        game.turn_stack(game.activation.side, game.charge.target, answer)
        return ()


@stored("glory.end-charge")
class EndCharge(Step[Glory]):
    def run(self, game: Glory) -> Steps:
        charged = game.find(game.charge.defenders)
        game.update((unit for unit in charged if unit.strategic), strategic=False)  # B10
        game.set(charge=None)
        return ()
