"""3.1: the sequence of play."""

from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.dates import span_of_days
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Throw
from cvgame.engine.offers import Option
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.valley.aftermath import Recover
from cvgame.games.valley.battle import ChooseBattle, contested
from cvgame.games.valley.command import ActionPhase
from cvgame.games.valley.lincoln import adjust_track
from cvgame.games.valley.referee import Valley
from cvgame.games.valley.replacements import JoinDrafts, RecallRoll, Replace, ReserveRoll
from cvgame.games.valley.schedule import follow_schedule, rested
from cvgame.games.valley.supply import TendWagons
from cvgame.games.valley.tasks import FinishBuilding, deliver_wagons, devastate_towns
from cvgame.games.valley.victory import target_burnt, verdict

PHASES = {
    "setup": t("Set-up"),
    "replacement": t("Replacement Phase"),
    "initiative": t("Initiative Phase"),
    "union": t("Union action phase"),
    "confederate": t("Confederate action phase"),
    "combat": t("Combat Phase"),
    "recovery": t("Recovery Phase"),
    "end": t("End Phase"),
}


@stored("valley.turn")
class Turn(Step[Valley]):
    number: int

    def run(self, game: Valley) -> Steps:
        game.set(turn=self.number, phase="replacement")
        dates = span_of_days(game.campaign.day(self.number), game.campaign.last_day(self.number))
        game.log("turn", "3.1", t("Turn {n}: {dates}", n=self.number, dates=dates))
        deliver_wagons(game)
        return (
            *follow_schedule(game),
            JoinDrafts(),
            RecallRoll(),
            ReserveRoll(),
            *(Replace(side) for side in SIDES),
            InitiativePhase(),
            FinishBuilding(),
            CombatPhase(),
            RecoveryPhase(),
            EndPhase(),
        )


@stored("valley.initiative-phase")
class InitiativePhase(Step[Valley]):
    def run(self, game: Valley) -> Steps:
        game.set(phase="initiative")
        return (Initiative(),)


@stored("valley.initiative")
class Initiative(Rolling[Valley, Side]):
    """5.0: whoever holds the initiative chooses on 1 to 5."""

    def dice(self, game: Valley) -> Dice:
        return Dice(game.campaign.year.initiative, t("Initiative (kept on 1 to 5)"), "5.0")

    def read(self, game: Valley, throw: Throw) -> Reading[Side]:
        holder = game.campaign.year.initiative
        side = holder if throw.total <= 5 else enemy_of(holder)
        return Reading(side, t("the {side} chooses who moves first", side=SIDE_NAMES[side]))

    def apply(self, game: Valley, effect: Side) -> Steps:
        return (ChooseFirst(effect),)


@stored("valley.choose-first")
class ChooseFirst(Step[Valley]):
    side: Side

    def ask(self, game: Valley) -> Decision:
        offers = (
            Option("first", t("Move first"), detail=t("The action phases begin with yours.")),
            Option("second", t("Move second"), detail=t("The enemy has the first action phase.")),
        )
        return Decision(self.side, t("Will you move first or second?"), "5.0", offers)

    def answer(self, game: Valley, offer: str, answer: Any) -> Steps:
        first = self.side if offer == "first" else enemy_of(self.side)
        game.set(first=first)
        return (ActionPhase(first),)


@stored("valley.combat-phase")
class CombatPhase(Step[Valley]):
    def run(self, game: Valley) -> Steps:
        game.set(phase="combat")
        if contested(game):
            game.log("phase", "10.0", PHASES["combat"])
        return ChooseBattle(), TendWagons()


@stored("valley.recovery-phase")
class RecoveryPhase(Step[Valley]):
    def run(self, game: Valley) -> Steps:
        game.set(phase="recovery")
        rolls = tuple(
            Recover(side, place)
            for side in SIDES
            for place, stack in game.stacks(side).items()
            if any(unit.demoralised for unit in stack)
        )
        if rolls:
            game.log("phase", "11.0", PHASES["recovery"])
        return rolls


@stored("valley.end-phase")
class EndPhase(Step[Valley]):
    def run(self, game: Valley) -> Steps:
        turn = game.position.turn
        game.set(phase="end")
        devastate_towns(game)
        adjust_track(game)
        game.set(
            units={key: rested(unit) for key, unit in game.position.units.items()},
            undecided=tuple(battle for battle in game.position.undecided if battle.turn == turn),
            halted=(),
            union_rolls=0,
            holding=False,
        )
        if turn == game.campaign.turns or target_burnt(game):
            game.end(verdict(game))
            return ()
        return (Turn(turn + 1),)
