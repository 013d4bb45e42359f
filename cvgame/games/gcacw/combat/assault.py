"""5.3 and 7.1: assaults and grand assaults."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Modifier, Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Choice, Option, Pick
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t, tn
from cvgame.games.gcacw.combat.attack import adjacent_enemies, attack_option, targets, veiled
from cvgame.games.gcacw.combat.cavalry import Withdrawals
from cvgame.games.gcacw.combat.modifiers import ASSAULT, Forecast
from cvgame.games.gcacw.combat.resolution import Fight
from cvgame.games.gcacw.eligibility import (
    at_call,
    bar_call,
    bar_unit,
    some_or_all,
    unit_choice,
    unit_limit,
)
from cvgame.games.gcacw.leaders import CHIEFS, in_radius, traced, transfer_in_action
from cvgame.games.gcacw.position import Combat, Leader, Unit
from cvgame.games.gcacw.referee import Gcacw, ids, names, obeys

FAILING_DIE = 6


def _ready(game: Gcacw, leader: Leader) -> dict[str, list[Unit]]:
    """The leader's units that could assault, by hex."""
    hexes: dict[str, list[Unit]] = {}
    for unit in at_call(game, leader, "assault"):
        if targets(game, unit):
            hexes.setdefault(unit.place, []).append(unit)
    return hexes


def assault_plan(game: Gcacw, side: Side) -> Plan:
    engaged = [unit for unit in game.army(side) if adjacent_enemies(game, unit)]
    leaders = [each for each in game.leaders(side) if any(obeys(u, each) for u in engaged)]
    choices = tuple(
        Choice(
            f"{leader.id}:{place}",
            t("{name} leads {units}", name=leader.name, units=names(units)),
            ids(units),
            place,
        )
        for leader in leaders
        for place, units in _ready(game, leader).items()
    )
    reason = t("An assault needs a unit beside the enemy, able to act, in its leader’s radius.")
    refusal = Refusal("5.3", reason)
    limits = (game.hooks.bar(game, leader, "assault") for leader in leaders)
    pick = Pick(
        "assault",
        t("Assault"),
        choices,
        why_not=lambda _: refusal,
        rule="5.3",
        detail=t("A leader sends several units of one hex against an adjacent enemy."),
        barred=None if choices else next(filter(None, limits), refusal),
        weight=60,
    )
    return Plan(pick, lambda _, answer: (ChooseAssaulters(*answer[0].split(":")),))


@stored("gcacw.choose-assaulters")
class ChooseAssaulters(Step[Gcacw]):
    leader: str
    place: str

    def ask(self, game: Gcacw) -> Decision | None:
        leader = game.position.leaders[self.leader]
        units = _ready(game, leader)[self.place]
        if len(units) == 1:
            return None
        pick = Pick(
            "units",
            t("Assault"),
            tuple(map(unit_choice, units)),
            most=unit_limit(game, leader, len(units)),
            why_not=partial(bar_call, game, leader, deed="assault"),
            rule="7.1",
        )
        prompt = t("Choose the units for {name}’s assault. Each gains fatigue.", name=leader.name)
        offers = some_or_all(pick, units, t("Send all {n}", n=len(units)))
        return Decision(leader.side, prompt, "7.1", offers, focus=(self.place,))

    def run(self, game: Gcacw) -> Steps:
        return self.answer(game, "all", None)

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        leader = game.position.leaders[self.leader]
        units = [u for u in _ready(game, leader)[self.place] if offer == "all" or u.id in answer]
        game.exert(units)
        game.set(combat=Combat(leader.side, ids(units), self.place, "", ASSAULT, leader.id))
        text = t("{name} orders an assault by {units}.", name=leader.name, units=names(units))
        game.log("assault", "5.3", text, leader.side, places=(self.place,))
        return *transfer_in_action(game, leader, self.place), NameTarget()


@stored("gcacw.name-target")
class NameTarget(Step[Gcacw]):
    """Asked even of a single target: it is where the player sees the modifiers."""

    def _combats(self, game: Gcacw) -> dict[str, Combat]:
        able: dict[str, list[Unit]] = {}
        for unit in game.find(game.combat.attackers):
            for target in targets(game, unit):
                able.setdefault(target, []).append(unit)
        return {
            f"attack:{target}": replace(game.combat, target=target, attackers=ids(units))
            for target, units in able.items()
        }

    def ask(self, game: Gcacw) -> Decision:
        side, offers = game.combat.side, []
        for key, combat in self._combats(game).items():
            enemy = game.seen_as(game.at(combat.target, enemy_of(side)))
            net = "?" if veiled(game, combat) else Forecast(game, combat).net()
            label = t("Assault {name}: {net}", name=enemy, net=net)
            offers.append(attack_option(game, key, label, combat, 10))
        prompt = t("Name the target. The modifiers suppose that every chosen unit attacks.")
        return Decision(side, prompt, "7.1", tuple(offers), focus=(game.combat.origin,))

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        game.set(combat=self._combats(game)[offer])
        if game.veiled(game.find(game.combat.attackers)):
            game.hooks.attack_declared(game)
        return Withdrawals(), AssaultRoll()


@stored("gcacw.assault-roll")
class AssaultRoll(Rolling[Gcacw, int]):
    """The effect is the most units that may attack."""

    def dice(self, game: Gcacw) -> Dice | None:
        combat = game.position.combat
        if combat is None:
            return None
        leader = game.position.leaders[combat.leader]
        amount = game.module.district_assault * (leader.rank == "district")
        modifiers = (Modifier(amount, t("district leader"), "AGA 7.1"),)
        label = t("{name}’s assault, command {n}", name=leader.name, n=leader.command_value)
        return Dice(combat.side, label, "7.1", 1, modifiers, (combat.origin, combat.target))

    def read(self, game: Gcacw, throw: Throw) -> Reading[int]:
        most = game.position.leaders[game.combat.leader].command_value - throw.total
        if throw.natural == FAILING_DIE or most <= 0:
            return Reading(0, t("the assault never starts"))
        most = min(most, len(game.combat.attackers))
        return Reading(most, tn("{n} unit may attack", "{n} units may attack", most))

    def apply(self, game: Gcacw, effect: int) -> Steps:
        return (SendIn(effect), GrandAssault(), Fight()) if effect else ()


@stored("gcacw.send-in")
class SendIn(Step[Gcacw]):
    most: int

    def ask(self, game: Gcacw) -> Decision | None:
        combat = game.combat
        units = game.find(combat.attackers)
        if len(units) == 1:
            return None
        pick = Pick(
            "units", t("Attack"), tuple(map(unit_choice, units)), most=self.most, rule="7.1"
        )
        prompt = tn("Choose the unit that attacks.", "Choose up to {n} units to attack.", self.most)
        offers = some_or_all(pick, units, t("Attack with all {n}", n=len(units)))
        return Decision(combat.side, prompt, "7.1", offers, focus=(combat.origin, combat.target))

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        if offer != "all":
            game.set_combat(attackers=tuple(u for u in game.combat.attackers if u in answer))
        return ()


def _joiners(game: Gcacw, chief: Leader) -> list[Unit]:
    """Those whom an army or district leader could bring in from other hexes."""
    combat = game.combat
    if chief.rank not in CHIEFS or game.hooks.bar(game, chief, "assault"):
        return []
    if combat.origin not in traced(game, chief, game.module.radius):
        return []
    return [
        unit
        for unit in in_radius(game, chief)
        if unit.place != combat.origin
        and combat.target in targets(game, unit)
        and not bar_unit(game, unit, "assault")
    ]


@stored("gcacw.grand-assault")
class GrandAssault(Step[Gcacw]):
    def ask(self, game: Gcacw) -> Decision | None:
        combat = game.combat
        offers = [
            Option(
                f"grand:{chief.id}",
                t("{name} tries, command {n}", name=chief.name, n=chief.command_value),
                tuple(dict.fromkeys(unit.place for unit in units)),
                rule="7.1",
                detail=t("These could join: {units}.", units=names(units)),
                weight=30,
            )
            for chief in game.leaders(combat.side)
            if (units := _joiners(game, chief))
        ]
        if not offers:
            return None
        offers.append(Option("no", t("Assault from one hex")))
        prompt = t("Try for a grand assault? If it fails, the assault goes ahead as it is.")
        focus = (combat.target,)
        return Decision(combat.side, prompt, "7.1", tuple(offers), default="no", focus=focus)

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        return () if offer == "no" else (GrandRoll(offer.removeprefix("grand:")),)


@stored("gcacw.grand-roll")
class GrandRoll(Rolling[Gcacw, int]):
    chief: str

    def dice(self, game: Gcacw) -> Dice:
        chief = game.position.leaders[self.chief]
        label = t("{name}’s grand assault, command {n}", name=chief.name, n=chief.command_value)
        return Dice(chief.side, label, "7.1", focus=(game.combat.target,))

    def read(self, game: Gcacw, throw: Throw) -> Reading[int]:
        hexes = game.position.leaders[self.chief].command_value - throw.total
        if hexes <= 0:
            return Reading(0, t("nobody joins"))
        return Reading(hexes, tn("{n} more hex may join", "{n} more hexes may join", hexes))

    def apply(self, game: Gcacw, effect: int) -> Steps:
        return (JoinAssault(self.chief, effect),) if effect else ()


@stored("gcacw.join-assault")
class JoinAssault(Step[Gcacw]):
    chief: str
    hexes: int

    def _allow(self, game: Gcacw, chosen: Sequence[str]) -> None:
        if len({unit.place for unit in game.find(chosen)}) > self.hexes:
            reason = tn("Only {n} more hex may join.", "Only {n} more hexes may join.", self.hexes)
            raise Refusal("7.1", reason)

    def ask(self, game: Gcacw) -> Decision:
        units = _joiners(game, game.position.leaders[self.chief])
        choices, allow = tuple(map(unit_choice, units)), partial(self._allow, game)
        pick = Pick("units", t("Join"), choices, most=len(units), allow=allow, rule="7.1")
        fit = len({unit.place for unit in units}) <= self.hexes
        offers = some_or_all(pick, units, t("All join")) if fit else (pick,)
        prompt = tn(
            "Choose units from {n} more hex. Each gains fatigue.",
            "Choose units from up to {n} more hexes. Each gains fatigue.",
            self.hexes,
        )
        offers += (Option("no", t("Nobody joins"), weight=2),)
        focus = (game.combat.target,)
        return Decision(game.combat.side, prompt, "7.1", offers, default="no", focus=focus)

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        if offer != "no":
            units = _joiners(game, game.position.leaders[self.chief])
            joining = [unit for unit in units if offer == "all" or unit.id in answer]
            game.exert(joining)
            game.set_combat(attackers=game.combat.attackers + ids(joining))
        return ()
