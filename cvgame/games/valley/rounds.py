"""10.4 to 10.8: commitment, and each round's fire, losses and morale."""

from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Cell, Modifier, Throw
from cvgame.engine.offers import Portion, Share
from cvgame.engine.sides import Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t, tn
from cvgame.games.valley.occupation import lose_strength
from cvgame.games.valley.referee import Valley, ids, strength
from cvgame.games.valley.stance import BREAKING_ROLL, clamp, committed, men, stance_of


@stored("valley.commit")
class Commit(Rolling[Valley, int]):
    side: Side

    def dice(self, game: Valley) -> Dice:
        label = t("{name}’s commitment", name=game.leader(game.battle.force(self.side)).name)
        modifiers = stance_of(game, self.side).commitment()
        return Dice(self.side, label, "10.4", 2, modifiers, (game.battle.place,))

    def read(self, game: Valley, throw: Throw) -> Reading[int]:
        force, rows = game.battle.force(self.side), game.charts.commitment.rows
        row, column = clamp(throw.total, len(rows)), game.ratings(game.leader(force)).command
        percent = rows[row][column - 1]
        points = committed(force.strength, percent)
        words = t("{percent}%: {n} of {all} SP", percent=percent, n=points, all=force.strength)
        return Reading(points, words, Cell("commitment", row, column))

    def apply(self, game: Valley, effect: int) -> Steps:
        game.set_force(self.side, committed=effect)
        return ()


@stored("valley.fight-round")
class FightRound(Step[Valley]):
    """Fire is simultaneous: both roll before either takes a loss."""

    def run(self, game: Valley) -> Steps:
        battle = game.battle
        if battle.attacker.broken or battle.defender.broken or battle.round == battle.rounds:
            return ()
        game.set_battle(round=battle.round + 1)
        if battle.rounds != 1:
            game.log("round", "10.1", t("Round {n}.", n=battle.round + 1))
        attacker, defender = battle.attacker.side, battle.defender.side
        reply = () if battle.surprise and not battle.round else (Fire(defender),)  # 14.2
        losses = (step(side) for side in (defender, attacker) for step in (Excess, TakeLosses))
        return Fire(attacker), *reply, *losses, Morale(defender), Morale(attacker), self


@stored("valley.fire")
class Fire(Rolling[Valley, int]):
    side: Side

    def _column(self, game: Valley) -> tuple[int, tuple[Words, ...]]:
        standing = game.battle.force(self.side).standing
        return stance_of(game, self.side).column(game.charts.combat, standing)

    def dice(self, game: Valley) -> Dice:
        force = game.battle.force(self.side)
        leader, (column, reasons) = game.leader(force), self._column(game)
        modifiers = stance_of(game, self.side).fire()
        label = t(
            "{name} fires on column {column} ({reasons})",
            name=leader.name,
            column=game.charts.combat.heading(column),
            reasons=reasons,
        )
        return Dice(self.side, label, "10.5", 1, modifiers, (game.battle.place,))

    def read(self, game: Valley, throw: Throw) -> Reading[int]:
        rows, column = game.charts.combat.rows, self._column(game)[0]
        row = clamp(throw.total, len(rows))
        losses = rows[row][column]
        words = tn("{n} loss", "{n} losses", losses) if losses else t("no losses")
        return Reading(losses, words, Cell("combat", row, column + 1))

    def apply(self, game: Valley, effect: int) -> Steps:
        game.set_force(enemy_of(self.side), dealt=effect)
        return ()


@stored("valley.excess")
class Excess(Rolling[Valley, int]):
    """10.8: the committed men die, and the table says how many of the others."""

    side: Side

    def dice(self, game: Valley) -> Dice | None:
        force = game.battle.force(self.side)
        if force.dealt <= force.standing or strength(men(game, force)) <= force.standing:
            return None
        modifiers = (Modifier(force.dealt - force.standing, t("excess losses"), "10.8"),)
        label = t("Excess losses of {name}", name=game.leader(force).name)
        return Dice(enemy_of(self.side), label, "10.8", 1, modifiers, (game.battle.place,))

    def read(self, game: Valley, throw: Throw) -> Reading[int]:
        more = game.charts.excess.losses(throw.total)
        words = tn("{n} more loss", "{n} more losses", more) if more else t("no more losses")
        return Reading(more, words, Cell("excess", more, 1))

    def apply(self, game: Valley, effect: int) -> Steps:
        game.set_force(self.side, dealt=game.battle.force(self.side).standing + effect)
        return ()


@stored("valley.take-losses")
class TakeLosses(Step[Valley]):
    """10.5: the owner shares them out."""

    side: Side

    def ask(self, game: Valley) -> Decision | None:
        force = game.battle.force(self.side)
        units, losses = men(game, force), force.dealt
        if len(units) < 2 or not 0 < losses < strength(units):
            return None
        portions = tuple(Portion(unit.id, unit.name, unit.strength, 1, unit.id) for unit in units)
        offer = Share("losses", t("Take losses"), portions, losses, losses, rule="10.5")
        prompt = tn("Share out {n} loss.", "Share out {n} losses.", losses)
        return Decision(self.side, prompt, "10.5", (offer,), focus=(game.battle.place,))

    def run(self, game: Valley) -> Steps:
        force = game.battle.force(self.side)
        amounts = [min(unit.strength, force.dealt) for unit in men(game, force)]
        return self.answer(game, "losses", amounts) if force.dealt else ()

    def answer(self, game: Valley, offer: str, answer: Any) -> Steps:
        force = game.battle.force(self.side)
        units = men(game, force)
        for unit, amount in zip(units, answer, strict=True):
            if amount:
                left = unit.strength - amount
                text = t("{name} loses {n} SP: {left} left.", name=unit.name, n=amount, left=left)
                game.log("losses", "10.5", text, self.side, pieces=(unit.id,))
        lose_strength(game, self.side, dict(zip(ids(units), answer, strict=True)))
        destroyed = sum(answer) == strength(units)
        game.set_force(self.side, dealt=0, lost=force.lost + sum(answer), broken=destroyed)
        return ()


@stored("valley.morale")
class Morale(Rolling[Valley, bool]):
    side: Side

    def dice(self, game: Valley) -> Dice | None:
        battle = game.battle
        force = battle.force(self.side)
        if force.broken:
            return None
        modifiers = stance_of(game, self.side).morale(force.lost, force.committed)
        if modifiers is None:
            return None
        leader = game.leader(force)
        label = t("{name}’s morale (breaks on 6 or more)", name=leader.name)
        return Dice(self.side, label, "10.6", 1, modifiers, (battle.place,))

    def read(self, game: Valley, throw: Throw) -> Reading[bool]:
        broken = throw.total >= BREAKING_ROLL
        return Reading(broken, t("demoralised") if broken else t("holds"))

    def apply(self, game: Valley, effect: bool) -> Steps:
        if effect:
            force = game.set_force(self.side, broken=True)
            game.update(game.find(force.units), demoralised=True)
        return ()
