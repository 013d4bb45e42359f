"""2.3: a limit of real time. The window keeps the clock; calling time is an ordinary action."""

from cvgame.engine.offers import Option
from cvgame.engine.plans import Plan
from cvgame.engine.scene import CALL_TIME
from cvgame.engine.steps import Step, Steps
from cvgame.engine.words import t
from cvgame.games.valour.referee import Valour


def time_runs(game: Valour) -> bool:
    return not game.position.last_round and bool(game.battle.minutes or game.battle.until)


def time_plans(game: Valour, step: Step[Valour]) -> list[Plan]:
    """`step` asks again afterwards."""

    def call(game: Valour, _: None) -> Steps:
        game.set(last_round=game.position.round)
        game.log("time", "2.3", t("Time is called: this round is the last."))
        return (step,)

    detail = t("The battle ends when both sides have had this round’s turn.")
    offer = Option(CALL_TIME, t("Call time"), rule="2.3", detail=detail, weight=0)
    return [Plan(offer, call)] if time_runs(game) else []
