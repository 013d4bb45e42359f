"""9.1 and 9.2: a command declares all its charges, then resolves them one by one."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.offers import Choice, Option, Pick
from cvgame.engine.refusal import Refusal
from cvgame.engine.scene import Preview
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.glory.charge import ResolveCharge
from cvgame.games.glory.charge_odds import charge_modifiers
from cvgame.games.glory.names import all_called, called
from cvgame.games.glory.position import Charge, Unit
from cvgame.games.glory.referee import Glory, ids
from cvgame.games.glory.restraint import restraint

AS_DECLARED = StandingOrder("as-declared", t("Resolve charges in the order declared"))


def unfit(game: Glory, unit: Unit) -> Refusal | None:
    activation = game.activation
    if unit.id not in activation.units:
        return Refusal("3.3", t("That is not part of the command now acting."))
    if not unit.is_brigade or unit.disordered or unit.strategic:
        return Refusal("9.1", t("Only infantry and cavalry in good order charge."))
    if unit.id in activation.adrift:
        return Refusal("4.3", t("A unit out of command cannot charge."))
    if restraint(game, unit) or unit.work in ("demolish", "dismantle"):
        return Refusal("9.1", t("Its orders do not let it attack."))
    if any(unit.id in charge.attackers for charge in activation.charges):
        return Refusal("9.1", t("It is already charging."))
    return None


def _openings(game: Glory) -> dict[str, list[Unit]]:
    """Each hex that can still be charged, with those who can charge it."""
    activation, found = game.activation, dict[str, list[Unit]]()
    enemy, taken = enemy_of(activation.side), {charge.target for charge in activation.charges}
    for unit in game.find(activation.units):
        for place in game.terrain.edges(unit.gait, unit.place) if unit.is_brigade else ():
            if (
                place in game.stacks(enemy)
                and game.at(place, enemy)
                and place not in taken
                and game.faces(unit, place)
                and not game.closed_entry(unit.side, place)  # B17
                and (not unit.mounted or game.board.terrain[place] == "clear")  # 12.1
                and unfit(game, unit) is None
            ):
                found.setdefault(place, []).append(unit)
    return found


def _preview(game: Glory, attackers: Sequence[Unit], place: str) -> Preview | None:
    defenders = game.line(enemy_of(game.activation.side)).get(place)
    if not (attackers and defenders):
        return None
    table = game.charts.charge
    modifiers = tuple(
        m for m in charge_modifiers(game, attackers, defenders) if m.amount or m.rule == "9.5"
    )
    lines = (
        t("If {names} all go in.", names=all_called(ids(attackers))),
        t("{n} or more drives the defenders out.", n=table.driven),
    )
    return Preview(t("A charge on {place}", place=game.label(place)), {}, modifiers, lines)


@stored("glory.charge-step")
class ChargeStep(Step[Glory]):
    def ask(self, game: Glory) -> Decision | None:
        if not (openings := _openings(game)):
            return None
        side = game.activation.side
        among = tuple(
            Choice(place, game.label(place), ids(game.at(place, enemy_of(side))), place)
            for place in openings
        )
        pick = Pick(
            "charge",
            t("Charge"),
            among,
            why_not=partial(self._why_not, game),
            rule="9.1",
            preview=lambda place: _preview(game, openings.get(place, ()), place),
            weight=40,
        )
        label = t("Resolve the charges") if game.activation.charges else t("No charge")
        prompt = t("Choose an enemy hex to charge.")
        return Decision(side, prompt, "9.1", (pick, Option("done", label)), default="done")

    def _why_not(self, game: Glory, piece: str) -> Refusal:
        for unit in game.find([piece]):
            if unit.side == game.activation.side:
                return unfit(game, unit) or Refusal("9.1", t("Click the enemy to be charged."))
        return Refusal("9.1", t("No unit that is fit and free to charge has that hex in front."))

    def run(self, game: Glory) -> Steps:
        return (NextCharge(),)

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        return self.run(game) if offer == "done" else (NameAttackers(answer[0]), self)


@stored("glory.name-attackers")
class NameAttackers(Step[Glory]):
    target: str

    def ask(self, game: Glory) -> Decision | None:
        units = _openings(game)[self.target]
        if len(units) == 1:
            return None
        among = tuple(Choice(unit.id, called(unit.id), (unit.id,)) for unit in units)
        offers = (
            Pick("attackers", t("Charge with these"), among, 1, len(among), rule="9.1", weight=4),
            Option(
                "all",
                t("Charge with all {n}", n=len(units)),
                rule="9.1",
                preview=lambda _: _preview(game, units, self.target),
            ),
        )
        prompt = t("Choose who charges {place}.", place=game.label(self.target))
        side = game.activation.side
        return Decision(side, prompt, "9.1", offers, default="all", focus=(self.target,))

    def run(self, game: Glory) -> Steps:
        return self.answer(game, "all", None)

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        units = [u for u in _openings(game)[self.target] if offer == "all" or u.id in answer]
        defenders = ids(game.at(self.target, enemy_of(game.activation.side)))
        charge = Charge(self.target, ids(units), defenders)
        game.set_activation(charges=(*game.activation.charges, charge))
        for unit in units:
            game.has_acted(unit)
        return ()


@stored("glory.next-charge")
class NextCharge(Step[Glory]):
    def ask(self, game: Glory) -> Decision | None:
        side, charges = game.activation.side, game.activation.charges
        if len(charges) < 2:
            return None
        among = tuple(
            Choice(each.target, game.label(each.target), each.defenders, each.target)
            for each in charges
        )
        pick = Pick("resolve", t("Resolve"), among, rule="9.2")
        prompt = t("Choose the charge to resolve next.")
        return Decision(side, prompt, "9.2", (pick,), order=AS_DECLARED.id)

    def run(self, game: Glory) -> Steps:
        charges = game.activation.charges
        return self.answer(game, "resolve", (charges[0].target,)) if charges else ()

    def answer(self, game: Glory, offer: str, answer: Any) -> Steps:
        charges = game.activation.charges
        charge = next(each for each in charges if each.target == answer[0])
        game.set_activation(charges=tuple(each for each in charges if each is not charge))
        return (ResolveCharge(charge), self)
