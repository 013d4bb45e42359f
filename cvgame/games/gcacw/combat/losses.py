"""7.5: sharing out a loss."""

from typing import Any

from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.offers import Portion, Share
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.gcacw.hooks import Cause
from cvgame.games.gcacw.position import Ids
from cvgame.games.gcacw.referee import Gcacw

LARGEST_LOSE = StandingOrder("largest-lose", t("Take losses from the largest units"))


@stored("gcacw.take-losses")
class TakeLosses(Step[Gcacw]):
    units: Ids
    points: int
    cause: Cause

    def ask(self, game: Gcacw) -> Decision | None:
        units = game.find(self.units)
        if len(units) < 2 or not 0 < self.points < sum(unit.manpower for unit in units):
            return None
        portions = tuple(Portion(u.id, u.name, u.manpower, piece=u.id) for u in units)
        share = Share(
            "losses", t("Take the losses"), portions, self.points, self.points, rule="7.5"
        )
        prompt = t("Share out the loss of {n} manpower.", n=self.points)
        focus = (units[0].place,)
        return Decision(units[0].side, prompt, "7.5", (share,), focus=focus, order=LARGEST_LOSE.id)

    def run(self, game: Gcacw) -> Steps:
        for unit in game.find(self.units):
            game.lose(unit, self.points, self.cause)
        return ()

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        for unit, points in zip(game.find(self.units), answer, strict=True):
            game.lose(unit, points, self.cause)
        return ()
