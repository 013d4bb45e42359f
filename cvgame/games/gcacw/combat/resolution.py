"""7.3 to 7.5: the dice of a combat, and its results in their order."""

from cvgame.engine.chance import Reading
from cvgame.engine.events import Cell, Throw
from cvgame.engine.sides import enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import signed, t
from cvgame.games.gcacw.combat.advance import Advance
from cvgame.games.gcacw.combat.losses import TakeLosses
from cvgame.games.gcacw.combat.modifiers import attack_modifiers, defence_modifiers, sides_of
from cvgame.games.gcacw.combat.retreat import Retreat
from cvgame.games.gcacw.combat.strengths import artillery_cell, artillery_modifiers
from cvgame.games.gcacw.components import Result
from cvgame.games.gcacw.leaders import Regroup
from cvgame.games.gcacw.position import Ids
from cvgame.games.gcacw.referee import Gcacw, ids, names

MOST_DEMORALIZED = 2
MEANINGS = {
    "D": t("disorganized, +3 fatigue"),
    "F": t("+2 fatigue"),
    "f": t("+1 fatigue"),
    "E": t("the march ends"),
    "a": t("may advance"),
    "r": t("retreats"),
    "R": t("routed, demoralized 1"),
    "R*": t("routed, demoralized 2"),
}


@stored("gcacw.fight")
class Fight(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        game.hooks.attack_declared(game)
        combat = game.combat
        attackers, defenders = sides_of(game, combat)
        if not defenders:
            return Advance(), CombatOver(told=True)
        game.set_combat(
            defenders=ids(defenders),
            hexes=tuple(dict.fromkeys(unit.place for unit in attackers)),
            attacker_value=game.value(*attackers),
            defender_value=game.value(*defenders),
        )
        text = t(
            "Attack at {place}: {attackers} against {defenders}.",
            place=game.label(combat.target),
            attackers=names(attackers),
            defenders=names(defenders),
        )
        game.log("combat", "7.1", text, combat.side, places=(combat.origin, combat.target))
        return ArtilleryRoll(), AttackRoll(), DefenceRoll(), CombatOver()


@stored("gcacw.artillery-roll")
class ArtilleryRoll(Rolling[Gcacw, int]):
    def _modifiers(self, game: Gcacw) -> tuple[int, int]:
        return artillery_modifiers(game, *sides_of(game, game.combat))

    def dice(self, game: Gcacw) -> Dice | None:
        even, odd = self._modifiers(game)
        if even == odd:
            return None
        label = t("Artillery ({even} if even, {odd} if odd)", even=signed(even), odd=signed(odd))
        return Dice(game.combat.side, label, "7.3", focus=(game.combat.target,))

    def run(self, game: Gcacw) -> Steps:
        return self.apply(game, self._modifiers(game)[0])

    def read(self, game: Gcacw, throw: Throw) -> Reading[int]:
        amount = self._modifiers(game)[throw.natural % 2]
        row, column = artillery_cell(game, *sides_of(game, game.combat))
        return Reading(amount, signed(amount), Cell("artillery", row, column + 1))

    def apply(self, game: Gcacw, effect: int) -> Steps:
        game.set_combat(artillery=effect)
        return ()


@stored("gcacw.attack-roll")
class AttackRoll(Rolling[Gcacw, tuple[int, bool]]):
    """The effect is the total, and whether the die showed a 1."""

    def dice(self, game: Gcacw) -> Dice:
        combat = game.combat
        modifiers = attack_modifiers(game, combat, combat.artillery)
        return Dice(combat.side, t("Attacker’s die"), "7.4", 1, modifiers, (combat.target,))

    def read(self, game: Gcacw, throw: Throw) -> Reading[tuple[int, bool]]:
        return Reading((throw.total, throw.natural == 1), t("attack of {n}", n=throw.total))

    def apply(self, game: Gcacw, effect: tuple[int, bool]) -> Steps:
        game.set_combat(attack_total=effect[0], ones=int(effect[1]))
        return ()


@stored("gcacw.defence-roll")
class DefenceRoll(Rolling[Gcacw, tuple[int, bool]]):
    """The effect is the differential, and whether the die showed a 1."""

    def dice(self, game: Gcacw) -> Dice:
        combat = game.combat
        label = t("Defender’s die (attack of {n})", n=combat.attack_total)
        modifiers = defence_modifiers(game, combat)
        return Dice(enemy_of(combat.side), label, "7.4", 1, modifiers, (combat.target,))

    def _codes(self, game: Gcacw, differential: int) -> tuple[str, str]:
        tables, combat = game.charts.results, game.combat
        return (
            tables.defender.code(differential, combat.defender_value),
            tables.attacker.code(differential, combat.attacker_value),
        )

    def read(self, game: Gcacw, throw: Throw) -> Reading[tuple[int, bool]]:
        differential = game.combat.attack_total - throw.total
        defender, attacker = self._codes(game, differential)
        row, column = game.charts.results.defender.cell(differential, game.combat.defender_value)
        margin = signed(differential) if differential else "0"
        words = t("{n}: defender {d}, attacker {a}", n=margin, d=defender, a=attacker)
        return Reading((differential, throw.natural == 1), words, Cell("defender", row, column + 1))

    def apply(self, game: Gcacw, effect: tuple[int, bool]) -> Steps:
        combat, (defender, attacker) = game.combat, self._codes(game, effect[0])
        game.set_combat(
            differential=effect[0],
            ones=combat.ones + effect[1],
            defender_result=defender,
            attacker_result=attacker,
        )
        return (
            *game.hooks.combat_rolled(game),
            TakeLosses(combat.defenders, Result.of(defender).loss, "combat"),
            Suffer(combat.defenders, defender),
            TakeLosses(combat.attackers, Result.of(attacker).loss, "combat"),
            Suffer(combat.attackers, attacker),
            GiveGround(),
        )


@stored("gcacw.suffer")
class Suffer(Step[Gcacw]):
    units: Ids
    code: str

    def run(self, game: Gcacw) -> Steps:
        _, letter, then = Result.of(self.code)
        units = game.find(self.units)
        if units and (meanings := tuple(MEANINGS[each] for each in (letter, then) if each)):
            text = t("{units}: {result}.", units=names(units), result=meanings)
            game.log("result", "7.5", text, units[0].side)
        levels = (n for each, n in game.charts.results.fatigue.items() if each == letter)
        game.tire(units, sum(levels))
        if letter == "D":
            game.update(units, disorganized=True)
        if then.startswith("R"):  # 11.0
            for unit in units:
                worst = then == "R*" or unit.demoralized
                game.update([unit], demoralized=MOST_DEMORALIZED if worst else 1)
        if letter and game.marcher and game.marcher.id in self.units:
            game.set_march(over=True)
        return ()


@stored("gcacw.give-ground")
class GiveGround(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        combat = game.combat
        defenders, order = game.find(combat.defenders), Result.of(combat.defender_result).then
        if not defenders:
            return Regroup(), Advance()
        for unit in defenders:
            if order and unit.kind == "artillery":  # AGA 2.2
                game.lose(unit, unit.manpower, "retreat")
        going = ids(unit for unit in defenders if unit.kind != "artillery")
        kind = "voluntary" if not order else "retreat" if order == "r" else "rout"
        steps: Steps = (Retreat(going, kind, combat.origin, combat.hexes), Regroup())
        advancing = order and Result.of(combat.attacker_result).then == "a"
        return (*steps, Advance()) if advancing else steps


@stored("gcacw.combat-over")
class CombatOver(Step[Gcacw]):
    told: bool = False

    def run(self, game: Gcacw) -> Steps:
        if not self.told:
            return *game.hooks.combat_over(game), CombatOver(told=True)
        game.set(combat=None)
        return ()
