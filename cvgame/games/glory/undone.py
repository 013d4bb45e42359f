"""What a player would be sorry to have left undone."""

from cvgame.engine.decisions import Action
from cvgame.engine.steps import Step
from cvgame.engine.words import Words, t
from cvgame.games.glory.declaring import ChargeStep
from cvgame.games.glory.fire import FireStep
from cvgame.games.glory.marching import can_move
from cvgame.games.glory.names import all_called
from cvgame.games.glory.orders import MoveStep
from cvgame.games.glory.referee import Glory, ids


def undone(game: Glory, step: Step[Glory], action: Action) -> Words:
    if action.offer != "done" or (activation := game.position.activation) is None:
        return ""
    if isinstance(step, FireStep) and not (activation.fired or activation.fired_far):
        return t("No battery has fired, though some have a target.")
    if isinstance(step, MoveStep):
        units = filter(None, map(game.position.units.get, activation.units))
        if waiting := [unit for unit in units if not unit.place and can_move(game, unit)]:
            return t("These could still enter the map: {names}.", names=all_called(ids(waiting)))
    if isinstance(step, ChargeStep) and not activation.charges:
        closed = [u for u in game.find(activation.moved) if game.contacts(u.side, u.place)]
        if brigades := [unit for unit in closed if unit.is_brigade and not unit.disordered]:
            return t(
                "These moved up to the enemy, and none charges: {names}.",
                names=all_called(ids(brigades)),
            )
    return ""
