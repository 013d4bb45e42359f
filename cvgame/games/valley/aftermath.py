"""The end of a battle: who must retreat (10.2, 10.6), who has won (10.9); recovery (11.0)."""

from cvgame.engine.chance import Reading
from cvgame.engine.events import Throw
from cvgame.engine.sides import UNION, Side
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.valley.lincoln import note_victory
from cvgame.games.valley.occupation import settle
from cvgame.games.valley.position import Force
from cvgame.games.valley.referee import Valley, ids, strength
from cvgame.games.valley.retreat import Retreat
from cvgame.games.valley.schedule import succeed
from cvgame.games.valley.zones import face_cavalry

MAJOR_LOSS = 10


def must_retreat(force: Force, enemy: Force) -> bool:
    """10.2 and 10.6"""
    return force.broken or not (force.supplied or enemy.broken)


@stored("valley.disengage")
class Disengage(Step[Valley]):
    def run(self, game: Valley) -> Steps:
        battle, retreats = game.battle, []
        for force, enemy in (
            (battle.defender, battle.attacker),
            (battle.attacker, battle.defender),
        ):
            forced = must_retreat(force, enemy)
            game.set_force(force.side, forced=forced)
            if not strength(game.find(force.units)):
                game.set_force(force.side, retreated=True)
            elif forced or force.option == "withdraw":
                retreats.append(Retreat(force.side))
            if force.wagon:
                used = game.position.wagons_used
                pitched = force.option == "pitched" or used.get(force.wagon, False)
                game.set(wagons_used=used | {force.wagon: pitched})
        return *retreats, JudgeBattle()


@stored("valley.judge-battle")
class JudgeBattle(Step[Valley]):
    def run(self, game: Valley) -> Steps:
        battle = game.battle
        forces = (battle.defender, battle.attacker)
        gone = [force for force in forces if force.retreated]
        retreated = [unit for force in gone for unit in game.find(force.units)]
        settle(game, battle.place, *(unit.place for unit in retreated))
        if len(gone) == 1 and gone[0].forced and not battle.skirmish:
            self._declare(game, next(force for force in forces if not force.retreated), gone[0])
        elif not battle.skirmish:
            game.log("combat", "10.9", t("Neither side has a victory."), places=(battle.place,))
        game.set(battle=None)
        if not gone:
            game.set(undecided=(*game.position.undecided, battle))
        return face_cavalry(ids(retreated))

    def _declare(self, game: Valley, winner: Force, loser: Force) -> None:
        """10.9: an undecided battle of last turn between the same forces counts too."""
        lost = loser.lost + sum(
            earlier.force(loser.side).lost
            for earlier in game.position.undecided
            if all(set(earlier.force(f.side).units) & set(f.units) for f in (winner, loser))
        )
        major, place, victory = lost >= MAJOR_LOSS, game.battle.place, game.campaign.victory
        reason = _victory(winner.side, major, game.label(place))
        text = t("{victory}: the loser lost {n} SP.", victory=reason, n=lost)
        game.log("victory", "10.9", text, winner.side, places=(place,))
        note_victory(game, winner.side, major, reason)
        if not major:
            return
        if victory.major_victory:
            game.award(winner.side, victory.major_victory, reason, victory.rule)
        for succession in game.scenario.successions:  # 15.12
            beaten = game.campaign.unit_id(succession.commander) in loser.units
            if beaten and succession.turn is None:
                succeed(game, succession)


def _victory(side: Side, major: bool, place: str) -> Words:
    if side == UNION:
        if major:
            return t("Major Union victory at {place}", place=place)
        return t("Minor Union victory at {place}", place=place)
    if major:
        return t("Major Confederate victory at {place}", place=place)
    return t("Minor Confederate victory at {place}", place=place)


@stored("valley.recover")
class Recover(Rolling[Valley, bool]):
    """11.0: one roll for a hex, on its senior commander's initiative."""

    side: Side
    place: str

    def _needs(self, game: Valley) -> int:
        return game.ratings(game.senior(self.place, self.side)).initiative + 1

    def dice(self, game: Valley) -> Dice:
        name = game.senior(self.place, self.side).name
        label = t("Recovery under {name} (on {n} or less)", name=name, n=self._needs(game))
        return Dice(self.side, label, "11.0", focus=(self.place,))

    def read(self, game: Valley, throw: Throw) -> Reading[bool]:
        recovers = throw.total <= self._needs(game)
        return Reading(recovers, t("recovers") if recovers else t("still demoralised"))

    def apply(self, game: Valley, effect: bool) -> Steps:
        if effect:
            game.update(game.at(self.place, self.side), demoralised=False)
        return ()
