"""4.0: the action cycle."""

from collections.abc import Iterator
from typing import Any

from cvgame.engine.chance import Reading
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Throw
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Option
from cvgame.engine.plans import Plan, follow
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, SIDES, UNION, Side, enemy_of
from cvgame.engine.steps import Dice, Rolling, Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.gcacw.actions import action_plans
from cvgame.games.gcacw.eligibility import bar_unit
from cvgame.games.gcacw.leaders import Regroup
from cvgame.games.gcacw.referee import Gcacw


@stored("gcacw.action-cycle")
class ActionCycle(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        game.set(phase="actions", cycle_over=False, acted=())
        game.log("phase", "4.0", t("Action cycle"))
        return Regroup(), ActionPhase(), EndCycle()


@stored("gcacw.action-phase")
class ActionPhase(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        if game.position.cycle_over:
            return ()
        if (steps := game.hooks.action_phase(game)) is not None:
            return *steps, self
        idle = [side for side in SIDES if ChooseAction(side).must_pass(game)]
        if idle and not game.hooks.always_roll(game):  # 4.4: the dice could change nothing
            return ChooseAction(idle[0]), self
        return UnionInitiative(), self


@stored("gcacw.union-initiative")
class UnionInitiative(Rolling[Gcacw, int]):
    def dice(self, game: Gcacw) -> Dice:
        return Dice(UNION, t("Union initiative"), "4.2")

    def read(self, game: Gcacw, throw: Throw) -> Reading[int]:
        return Reading(throw.total, t("the Confederacy needs {n}", n=throw.total))

    def apply(self, game: Gcacw, effect: int) -> Steps:
        return (ConfederateInitiative(effect),)


@stored("gcacw.confederate-initiative")
class ConfederateInitiative(Rolling[Gcacw, int]):
    union: int

    def _winner(self, die: int) -> Side:
        return CONFEDERATE if die >= self.union else UNION

    def dice(self, game: Gcacw) -> Dice:
        return Dice(CONFEDERATE, t("Confederate initiative"), "4.2")

    def read(self, game: Gcacw, throw: Throw) -> Reading[int]:
        winner = SIDE_NAMES[self._winner(throw.total)]
        low, high = sorted((self.union, throw.total))
        return Reading(throw.total, t("the {side} wins, {a} to {b}", side=winner, a=high, b=low))

    def apply(self, game: Gcacw, effect: int) -> Steps:
        winner = self._winner(effect)
        steps = game.hooks.initiative(game, winner, {UNION: self.union, CONFEDERATE: effect})
        return (ChooseAction(winner),) if steps is None else steps


@stored("gcacw.choose-action")
class ChooseAction(Step[Gcacw]):
    side: Side
    second: bool = False
    """The enemy has passed in this action phase."""
    free: bool = False
    """A pass gives the enemy nothing."""

    def _plans(self, game: Gcacw) -> Iterator[Plan]:
        yield from action_plans(game, self.side)
        yield from game.hooks.action_plans(game, self.side, self)

    def must_pass(self, game: Gcacw) -> bool:
        """Whether everybody can see that it has no action."""
        if any(bar_unit(game, unit, "march") is None for unit in game.army(self.side)):
            return False
        if game.hooks.hidden(game.position, enemy_of(self.side)):
            return False
        return all(plan.offer.barred for plan in self._plans(game))

    def ask(self, game: Gcacw) -> Decision | None:
        if self.must_pass(game):
            return None
        if self.free:
            prompt = t("You have a free initiative: click a unit or a leader.")
            detail = t("Give up this initiative.")
        elif self.second:
            prompt = t("The enemy passes. Click a unit or a leader, or pass to end the day.")
            detail = t("The action cycle ends, and the armies recover.")
        else:
            prompt = t(
                "You have the initiative: click a unit to march it, or a leader to activate."
            )
            detail = t("The enemy may act. If he passes too, the action cycle ends.")
        passing = Option("pass", t("Pass"), rule="4.3", detail=detail, weight=22)
        plans = tuple(self._plans(game))
        offers = (*(plan.offer for plan in plans), passing)
        return Decision(self.side, prompt, "4.3", offers, default="pass", plans=plans)

    def run(self, game: Gcacw) -> Steps:
        game.hooks.passed(game, self.side)
        if self.second:
            game.set(cycle_over=True)  # 4.4
        if self.second or self.free:
            return ()
        return (replace(self, side=enemy_of(self.side), second=True),)

    def answer(self, game: Gcacw, offer: str, answer: Any) -> Steps:
        if offer == "pass":
            game.log("pass", "4.3", t("The {side} passes.", side=SIDE_NAMES[self.side]), self.side)
            return self.run(game)
        steps = follow(game.offered or self._plans(game), game, offer, answer)
        return steps if steps[-1:] == (self,) else (*steps, EndAction(self.side))


@stored("gcacw.end-action")
class EndAction(Step[Gcacw]):
    side: Side

    def run(self, game: Gcacw) -> Steps:
        acted = tuple(side for side in SIDES if side == self.side or side in game.position.acted)
        game.set(acted=acted, activation=None, combat=None)
        return *game.hooks.action_over(game, self.side), Regroup()


@stored("gcacw.end-cycle")
class EndCycle(Step[Gcacw]):
    def run(self, game: Gcacw) -> Steps:
        return game.hooks.cycle_end(game)
