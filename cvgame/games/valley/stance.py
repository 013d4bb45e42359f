"""10.4 to 10.8: what the combat tables make of one side of a battle."""

from typing import NamedTuple

from cvgame.engine.events import Modifier
from cvgame.engine.sides import Side
from cvgame.engine.words import Words, t
from cvgame.games.valley.combat_options import OPTION_NAMES
from cvgame.games.valley.components import CombatTable
from cvgame.games.valley.position import MP, Force, Unit
from cvgame.games.valley.referee import Valley

FORCED_MARCH = 10 * MP
BREAKING_ROLL = 6


def percent_of(points: int, percent: int) -> int:
    """10.4: to the nearest point, halves up."""
    return (points * percent + 50) // 100


def committed(points: int, percent: int) -> int:
    return max(1, percent_of(points, percent))


def clamp(index: int, length: int) -> int:
    """Rolls and columns stop at a table's ends."""
    return min(max(index, 0), length - 1)


def men(game: Valley, force: Force) -> list[Unit]:
    return [unit for unit in game.find(force.units) if unit.strength]


class Stance(NamedTuple):
    attacking: bool
    command: int
    bonus: int
    option: str = ""
    still: bool = False
    weary: bool = False
    demoralised: bool = False
    entrenched: bool = False
    works: bool = False
    """The defender's works count in the fire."""
    halved: bool = False
    surprise: bool = False

    def _option(self, rule: str) -> Modifier:
        amount = {"pitched": 1, "withdraw": -1}.get(self.option, 0)
        return Modifier(amount, OPTION_NAMES.get(self.option, ""), rule)

    def commitment(self) -> tuple[Modifier, ...]:
        common = (self._option("10.4"), Modifier(-self.demoralised, t("demoralised"), "10.6"))
        if self.attacking:
            return (
                Modifier(int(self.still), t("did not move"), "10.4"),
                Modifier(-2 * (self.weary and not self.surprise), t("marched 10 MP"), "10.4"),
                *common,
            )
        if self.surprise:  # 14.2
            return ()
        return (
            Modifier(2 * self.still, t("did not move"), "10.4"),
            Modifier(3 * self.entrenched, t("entrenched"), "10.7"),
            *common,
        )

    def column(self, table: CombatTable, points: int) -> tuple[int, tuple[Words, ...]]:
        """10.7: the column on which so many fire, with how it was reached."""
        shift = 0
        reasons: list[Words] = [t("{n} SP", n=points)]
        if not self.attacking:
            if self.works:
                points *= 2
                reasons.append(t("doubled by works"))
            return table.column(points), tuple(reasons)
        if self.halved:
            points = (points + 1) // 2
            reasons.append(t("halved by a river or slope"))
        if self.works and table.column(points):
            shift -= 1
            reasons.append(t("one column left for works"))
        if self.surprise:
            shift += 1
            reasons.append(t("one column right for surprise"))
        return clamp(table.column(points) + shift, len(table.columns)), tuple(reasons)

    def fire(self) -> tuple[Modifier, ...]:
        return Modifier(self.bonus, t("combat bonus"), "6.3"), self._option("10.5")

    def morale(self, lost: int, sent: int) -> tuple[Modifier, ...] | None:
        """10.6: the whole battle's losses count, against the strength first committed.

        None if no roll is due. In a skirmish, any loss is a tenth or more.
        """
        if not (tenths := 10 * lost // sent):
            return None
        return (
            Modifier(tenths, t("{n} of {all} SP lost", n=lost, all=sent), "10.6"),
            Modifier({1: -1, 4: 1}.get(self.command, 0), t("command {n}", n=self.command), "10.6"),
            Modifier(-self.entrenched, t("entrenched"), "10.7"),
        )


def stance_of(game: Valley, side: Side) -> Stance:
    battle = game.battle
    force = battle.force(side)
    units, ratings = men(game, force), game.ratings(game.leader(force))
    return Stance(
        force is battle.attacker,
        ratings.command,
        ratings.bonus,
        force.option,
        still=not any(unit.moved for unit in units),
        weary=any(unit.marched >= FORCED_MARCH for unit in units),
        demoralised=any(unit.demoralised for unit in units),
        entrenched=game.entrenched(battle.place, side),
        works=game.entrenched(battle.place, battle.defender.side) and not battle.skirmish,
        halved=battle.halved,
        surprise=battle.surprise,
    )
