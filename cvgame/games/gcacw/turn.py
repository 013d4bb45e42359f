"""3.0: the sequence of play."""

from cvgame.engine.dates import day_in_words
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.gcacw.cycle import ActionCycle
from cvgame.games.gcacw.leaders import TransferPhase
from cvgame.games.gcacw.recovery import RecoveryPhase
from cvgame.games.gcacw.referee import Gcacw

PHASES = {
    "setup": t("Set-up"),
    "start": t("Start of the day"),
    "transfer": t("Leader Transfer Phase"),
    "actions": t("Action cycle"),
    "recovery": t("Recovery Phase"),
}


@stored("gcacw.turn")
class Turn(Step[Gcacw]):
    number: int

    def run(self, game: Gcacw) -> Steps:
        game.set(turn=self.number, phase="start")
        day = day_in_words(game.hooks.day(self.number))
        game.log("turn", "3.0", t("Turn {n}: {dates}", n=self.number, dates=day))
        opening = game.hooks.turn_start(game, TransferPhase())
        return *opening, ActionCycle(), RecoveryPhase(), EndTurn(), NextTurn()


@stored("gcacw.end-turn")
class EndTurn(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        return game.hooks.turn_end(game)


@stored("gcacw.next-turn")
class NextTurn(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        if game.position.turn < game.hooks.about.turns:
            return (Turn(game.position.turn + 1),)
        game.end(game.hooks.verdict(game))
        return ()
