"""5.1 and 5.2: from the choice of units to the end of their last march."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.offers import Choice, Offer, Pick
from cvgame.engine.refusal import Refusal
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, signed, t, tn
from cvgame.games.gcacw.combat.cavalry import Withdrawals
from cvgame.games.gcacw.components import Allowance
from cvgame.games.gcacw.eligibility import at_call, bar_call, some_or_all, unit_choice, unit_limit
from cvgame.games.gcacw.leaders import CHIEFS, Regroup, may_ride, transfer_in_action
from cvgame.games.gcacw.march import MarchOrders
from cvgame.games.gcacw.march_rolls import ExtendedMarch
from cvgame.games.gcacw.position import Activation, Ids, Leader, March, Unit
from cvgame.games.gcacw.referee import Gcacw, ids, names


def activate(
    game: Gcacw,
    units: Sequence[Unit],
    leader: Leader | None = None,
    mode: str = "",
    tolls: Mapping[str, int] | None = None,
) -> Steps:
    """Begin an action for units that stand on the map."""
    side, head = units[0].side, leader.id if leader else ""
    game.set(activation=Activation(side, ids(units), head, mode, dict(tolls or {})))
    if leader:
        text = t("{name} activates {units}.", name=leader.name, units=names(units))
        game.log("activation", "5.2", text, side, places=(leader.place,))
    return RollAllowance(), NextMarch(may_transfer=bool(leader) and not tolls)


def _allowance(game: Gcacw, unit: Unit) -> Allowance:
    arm: Any = unit.kind
    return game.charts.marches.allowances[unit.side][arm]


def allowance_in_words(game: Gcacw, unit: Unit, led: bool) -> Words:
    row = _allowance(game, unit)
    bonus = row.led if led else row.alone
    return tn(
        "Movement: {n} die{bonus}",
        "Movement: {n} dice{bonus}",
        row.dice,
        bonus=f" {signed(bonus)}" if bonus else "",
    )


@stored("gcacw.choose-units")
class ChooseUnits(Step[Gcacw]):
    leader: str
    mode: str = ""

    def _units(self, game: Gcacw) -> list[Unit]:
        return at_call(game, game.position.leaders[self.leader], "activate", self.mode)

    def ask(self, game: Gcacw) -> Decision | None:
        leader, units = game.position.leaders[self.leader], self._units(game)
        if len(units) == 1 and not game.veiled(units):  # A skip would betray a hidden force.
            return None
        most = unit_limit(game, leader, len(units))
        pick = Pick(
            "units",
            t("Activate"),
            tuple(map(unit_choice, units)),
            most=most,
            why_not=partial(bar_call, game, leader, deed="activate", mode=self.mode),
            rule="5.2",
        )
        prompt = t("Choose up to {n} units for {name} to activate.", n=most, name=leader.name)
        offers = some_or_all(pick, units, t("Activate all {n}", n=len(units)))
        return Decision(leader.side, prompt, "5.2", offers, focus=(leader.place,))

    def run(self, game: Gcacw) -> Steps:
        return self.answer(game, "all", None)

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        units = [unit for unit in self._units(game) if offer == "all" or unit.id in answer]
        return activate(game, units, game.position.leaders[self.leader], self.mode)


@stored("gcacw.roll-allowance")
class RollAllowance(Rolling[Gcacw, int]):
    def dice(self, game: Gcacw) -> Dice:
        activation = game.activation
        units, leader = game.find(activation.waiting), game.position.leaders.get(activation.leader)
        row = _allowance(game, units[0])
        modifiers = (
            Modifier(row.alone, t("Confederate") if row.alone else "", "5.1"),
            Modifier(row.led - row.alone if leader else 0, t("leader"), "5.2"),
            *game.hooks.modifiers(game, "allowance", units),
        )
        head = leader or units[0]
        label = t("Movement for {name}", name=head.name)
        return Dice(activation.side, label, "5.1", row.dice, modifiers, (head.place,))

    def read(self, game: Gcacw, throw: Throw) -> Reading[int]:
        points = max(1, throw.total)
        return Reading(points, t("{n} MP", n=points))

    def apply(self, game: Gcacw, effect: int) -> Steps:
        game.set_activation(allowance=effect)
        return ()


@stored("gcacw.next-march")
class NextMarch(Step[Gcacw]):
    may_transfer: bool = False

    def _transfers(self, game: Gcacw, waiting: Sequence[Unit]) -> tuple[Choice, ...]:
        if not self.may_transfer:
            return ()
        leader = game.position.leaders[game.activation.leader]
        return tuple(Choice(u.id, u.name, (u.id,)) for u in waiting if u.place != leader.place)

    def ask(self, game: Gcacw) -> Decision | None:
        activation = game.activation
        waiting = game.find(activation.waiting)
        transfers = self._transfers(game, waiting)
        if len(waiting) < 2 and not transfers:
            return None
        leader = game.position.leaders.get(activation.leader)
        outsider = Refusal("5.2", t("Choose one of the activated units that have yet to march."))
        choices = tuple(map(unit_choice, waiting))
        offers: list[Offer] = [
            Pick("next", t("March"), choices, why_not=lambda _: outsider, rule="5.2", weight=40)
        ]
        if leader and transfers:
            label = t("Transfer {name}", name=leader.name)
            detail = t("Before the first march he may join any activated unit.")
            offers.append(Pick("transfer", label, transfers, rule="5.2", detail=detail))
        prompt = t("Choose the unit that marches next, with {n} MP.", n=activation.allowance)
        if game.module.first_attacks and not activation.marches:
            prompt = t("{prompt} Only the first may attack infantry.", prompt=prompt)
        focus = tuple(dict.fromkeys(unit.place for unit in waiting))
        return Decision(activation.side, prompt, "5.2", tuple(offers), focus=focus)

    def run(self, game: Gcacw) -> Steps:
        if waiting := game.find(game.activation.waiting):
            return _begin_march(game, waiting[0])
        game.set(activation=None)
        return ()

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        (unit,) = game.find(answer)
        if offer == "next":
            return _begin_march(game, unit)
        leader = game.position.leaders[game.activation.leader]
        return *transfer_in_action(game, leader, unit.place), NextMarch()


def _escort(game: Gcacw, unit: Unit) -> Ids:
    """Unless told otherwise, the active leader rides with the first unit to leave his hex."""
    here = [each for each in game.leaders(unit.side, unit.place) if may_ride(game, each, unit)]
    active = game.activation.leader
    if active not in ids(here):
        return ()
    return ids(each for each in here if each.id == active or each.rank in CHIEFS)


def _begin_march(game: Gcacw, unit: Unit) -> Steps:
    activation = game.activation
    toll, allowance = activation.tolls.get(unit.id, 0), activation.allowance
    march = March(
        unit.id,
        unit.place,
        max(0, allowance - toll),
        spent=toll,
        hexes=int(bool(toll)),
        escort=_escort(game, unit),
        over=toll > allowance,
    )
    waiting = tuple(each for each in activation.waiting if each != unit.id)
    game.set_activation(waiting=waiting, marches=activation.marches + 1, march=march)
    game.exert([unit])
    text = t("{name} marches, at fatigue {n}.", name=unit.name, n=unit.fatigue + 1)
    game.log("march", "5.1", text, unit.side, places=(unit.place,))
    return (
        *game.hooks.march_begins(game, unit),
        ExtendedMarch(),
        Withdrawals(),
        MarchOrders(),
        EndMarch(),
        Regroup(),
        NextMarch(),
    )


@stored("gcacw.end-march")
class EndMarch(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        game.set_activation(march=None, ridden=game.activation.ridden + game.march.carried)
        return ()
