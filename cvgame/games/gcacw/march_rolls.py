"""5.1: what a long or a forced march costs."""

from cvgame.engine.chance import Reading
from cvgame.engine.events import Cell, Modifier, Throw
from cvgame.engine.frozen import replace
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import UNION
from cvgame.engine.steps import Dice, Rolling, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, signed, t
from cvgame.games.gcacw.position import MOST_FATIGUE, Unit
from cvgame.games.gcacw.referee import Gcacw


def extended_modifiers(game: Gcacw, unit: Unit) -> tuple[Modifier, ...] | None:
    """For a unit that has gained its march's fatigue; None if it need not roll."""
    table, level = game.charts.marches, min(max(unit.fatigue, 1), MOST_FATIGUE)
    base = (table.exhausted if unit.exhausted else table.normal)[level - 1]
    if base is None:
        return None
    tired = t("exhausted, fatigue {n}", n=level) if unit.exhausted else t("fatigue {n}", n=level)
    return (
        Modifier(base, tired, "5.1"),
        Modifier(table.union * (unit.side == UNION), t("Union"), "5.1"),
        Modifier(table.virginia * (unit.army == "AV"), t("Army of Virginia"), "SJW 2.2"),
        Modifier(game.module.unsupplied * unit.unsupplied, t("out of supply"), "SJW adv 9.3"),
        *game.hooks.modifiers(game, "extended", [unit]),
    )


def extended_in_words(game: Gcacw, unit: Unit) -> tuple[Words, ...]:
    """A warning, if the unit's next march would be an extended one."""
    modifiers = extended_modifiers(game, replace(unit, fatigue=unit.fatigue + 1))
    if modifiers is None:
        return ()
    total, least = sum(each.amount for each in modifiers), game.charts.marches.extended[0].roll
    return (t("Extended march: a die {m}, harmful from {n}.", m=signed(total), n=least),)


@stored("gcacw.extended-march")
class ExtendedMarch(Rolling[Gcacw, int]):
    """The effect is what a disorganized unit loses; any at all disorganizes another."""

    def dice(self, game: Gcacw) -> Dice | None:
        unit = game.position.units.get(game.march.unit)
        modifiers = extended_modifiers(game, unit) if unit else None
        if unit is None or modifiers is None:
            return None
        label = t("Extended march of {name}", name=unit.name)
        return Dice(unit.side, label, "5.1", 1, modifiers, (unit.place,))

    def read(self, game: Gcacw, throw: Throw) -> Reading[int]:
        rows = [row for row in game.charts.marches.extended if throw.total >= row.roll]
        disorganized = game.position.units[game.march.unit].disorganized
        cell = Cell("extended", len(rows), 1 + disorganized)
        if not rows:
            return Reading(0, t("no effect"), cell)
        if not disorganized:
            return Reading(1, t("disorganized"), cell)
        return Reading(rows[-1].loss, t("{n} manpower lost", n=rows[-1].loss), cell)

    def apply(self, game: Gcacw, effect: int) -> Steps:
        unit = game.position.units[game.march.unit]
        if unit.disorganized:
            game.lose(unit, effect, "extended-march")
        elif effect:
            game.update([unit], disorganized=True)
        return ()


def bar_force_march(game: Gcacw, unit: Unit) -> Refusal | None:
    if game.march.forced:
        return Refusal("5.1", t("A unit forces its march only once."))
    if unit.disorganized:
        return Refusal("5.1", t("A disorganized unit cannot force march."))
    if game.march.hexes and game.in_enemy_zone(unit):
        return Refusal("5.1", t("A unit stopped by a zone of control cannot force march."))
    return game.hooks.bar(game, unit, "force-march", game.activation.mode)


@stored("gcacw.force-march")
class ForceMarch(Rolling[Gcacw, tuple[int, int]]):
    """The effect is the movement points gained and the manpower lost."""

    def dice(self, game: Gcacw) -> Dice:
        unit = game.position.units[game.march.unit]
        label = t("Force march of {name}", name=unit.name)
        return Dice(unit.side, label, "5.1", 1 + (unit.kind == "cavalry"), focus=(unit.place,))

    def read(self, game: Gcacw, throw: Throw) -> Reading[tuple[int, int]]:
        unit, table = game.position.units[game.march.unit], game.charts.marches
        rows = [
            row for row in table.force if row.arm == unit.kind and unit.manpower >= row.manpower
        ]
        limits = max(rows, key=lambda row: row.manpower).losses if rows else ()
        gain = max(table.least_gain, throw.natural - 1)
        loss = sum(throw.natural >= limit for limit in limits)
        return Reading((gain, loss), t("{n} more MP, {loss} manpower lost", n=gain, loss=loss))

    def apply(self, game: Gcacw, effect: tuple[int, int]) -> Steps:
        unit = game.position.units[game.march.unit]
        game.update([unit], disorganized=True)
        game.set_march(points=game.march.points + effect[0], forced=True)
        game.lose(unit, effect[1], "force-march")
        return ()
