"""What a player would be sorry to have left undone."""

from cvgame.engine.decisions import Action
from cvgame.engine.steps import Step
from cvgame.engine.words import Words, t, tn
from cvgame.games.gcacw.cycle import ChooseAction
from cvgame.games.gcacw.eligibility import bar_unit
from cvgame.games.gcacw.march import MarchOrders
from cvgame.games.gcacw.referee import Gcacw


def undone(game: Gcacw, step: Step[Gcacw], action: Action) -> Words:
    passing = isinstance(step, ChooseAction) and step.second and action.offer == "pass"
    if passing and action.side not in game.position.acted:
        units = game.army(action.side)
        if able := sum(not bar_unit(game, unit, "march") for unit in units):
            return tn(
                "This ends the day without one action of yours, and {n} unit could march.",
                "This ends the day without one action of yours, and {n} units could march.",
                able,
            )
    if isinstance(step, MarchOrders) and action.offer == "done" and (unit := game.marcher):
        march = game.march
        if march.points and not (march.spent or march.attacked or march.demolished):
            return t("{name} has gained fatigue for this march, and has not moved.", name=unit.name)
    return ""
