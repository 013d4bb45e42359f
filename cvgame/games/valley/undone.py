"""What a player would be sorry to have left undone."""

from cvgame.engine.decisions import Action
from cvgame.engine.offers import tuple_of
from cvgame.engine.steps import Step
from cvgame.engine.words import Words, t
from cvgame.games.valley.groups import Orders
from cvgame.games.valley.referee import Valley, names
from cvgame.games.valley.replacements import Replace


def undone(game: Valley, step: Step[Valley], action: Action) -> Words:
    if isinstance(step, Replace) and not any(tuple_of(int, action.answer) or ()):
        return t("No replacements are taken, and they cannot be saved.")
    if isinstance(step, Orders) and action.offer == "done" and game.activation.departed:
        left = game.find(game.activation.waiting)
        if left and not game.holds(action.side, left[0].place):
            return t("Left with no escort, for the enemy to capture: {names}.", names=names(left))
    return ""
