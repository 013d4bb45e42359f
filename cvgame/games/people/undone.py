"""What a player would be sorry to have left undone."""

from cvgame.engine.decisions import Action
from cvgame.engine.steps import Step
from cvgame.engine.words import Words, t, tn
from cvgame.games.people.activation import Activate
from cvgame.games.people.march import Marching
from cvgame.games.people.operations import Operations
from cvgame.games.people.referee import People


def undone(game: People, step: Step[People], action: Action) -> Words:
    if isinstance(step, Activate) and action.offer == "done":
        return tn(
            "The card still allows {n} move, which will be lost.",
            "The card still allows {n} moves, which will be lost.",
            step.grant.moves,
        )
    if isinstance(step, Operations) and action.offer == "nothing":
        return t("The card is played, and its operations will be lost.")
    if isinstance(step, Marching) and action.offer == "end" and not game.march.used:
        name = game.title(game.march.force)
        return t("{name} has not moved, and the activation will be spent.", name=name)
    return ""
