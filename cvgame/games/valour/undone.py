"""What a player would be sorry to have left undone."""

from cvgame.engine.decisions import Action
from cvgame.engine.steps import Step
from cvgame.engine.words import Words, t, tn
from cvgame.games.valour.command import ChooseBrigade, untried
from cvgame.games.valour.fire import ChooseTarget, targets
from cvgame.games.valour.referee import Valour


def undone(game: Valour, step: Step[Valour], action: Action) -> Words:
    if action.offer != "done":
        return ""
    if isinstance(step, ChooseTarget) and not game.marked("targeted") and (found := targets(game)):
        return tn(
            "Nobody has fired, and {n} enemy is in range and in sight.",
            "Nobody has fired, and {n} enemies are in range and in sight.",
            len(found),
        )
    if isinstance(step, ChooseBrigade) and (brigades := untried(game)):
        names = tuple(game.brigade_name(brigade.id) for brigade in brigades)
        return t("Not yet activated: {names}.", names=names)
    return ""
