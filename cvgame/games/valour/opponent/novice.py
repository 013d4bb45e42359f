"""An honest greedy player: the nearest objective, fire at anything, and assaults at good odds."""

from cvgame.boards.shapes import Footprint, gap
from cvgame.engine.advice import Advice
from cvgame.engine.decisions import Action, Decision
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Pick
from cvgame.engine.poses import INCH, Posing
from cvgame.engine.view import View
from cvgame.engine.words import t
from cvgame.games.valour.action import Activation
from cvgame.games.valour.attacks import SHORT_RANGE
from cvgame.games.valour.battle import Goal
from cvgame.games.valour.fire import ChooseLead, ChooseTarget
from cvgame.games.valour.moves import OCCUPY_FROM, Umpire
from cvgame.games.valour.opponent.fights import LOSS, Fights
from cvgame.games.valour.opponent.marches import (
    command_post,
    march,
    nearest_enemy,
    occupation,
    posed,
    wheel,
)
from cvgame.games.valour.posing import Ride
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour

_ROUTINE = {
    "activate": t("Every brigade should have its chance to act."),
    "support": t("Support adds to the attack."),
    "occupy": t("The ground that it has won gives cover."),
    "march": t("Reinforcements are wanted as soon as can be."),
    "back": t("The shortest retreat gives up least ground."),
}


def table(view: View) -> tuple[Valour, Decision]:
    game = view.rules.referee(view.state.position)
    assert isinstance(game, Valour) and view.decision is not None
    return game, view.decision


def site(game: Valour, goal: Goal) -> tuple[Footprint, int]:
    """What to march on, and how near to come."""
    if goal.post:
        return game.ground.posts[goal.post], OCCUPY_FROM
    return Footprint((goal.at,)), 5 * INCH


def movable(game: Valour, decision: Decision) -> list[Unit]:
    """The units that may be moved, the nearest to the enemy first to clear the others' way."""
    keys = (offer.piece for offer in decision.open_offers if isinstance(offer, Posing))
    return sorted(game.find(keys), key=game.enemy_gap)


def follow_up(game: Valour, decision: Decision) -> Advice:
    """A commander's ride, when no unit is left to move."""
    for offer in decision.open_offers:
        if isinstance(offer, Posing) and (pose := command_post(game, game[offer.piece], offer)):
            reason = t("From there he keeps most of his command within reach.")
            return Advice(posed(game[offer.piece], pose), reason)
    return Advice(decision.default_action(), t("He is well placed where he is."))


def routine(decision: Decision) -> Advice:
    for offer in decision.open_offers:
        if reason := _ROUTINE.get(offer.id):
            most = (
                tuple(c.id for c in offer.among[: offer.most]) if isinstance(offer, Pick) else None
            )
            return Advice(Action(decision.side, offer.id, most), reason)
    return Advice(decision.default_action(), t("Nothing here promises more."))


def _act(game: Valour, unit: Unit) -> Advice:
    umpire, enemy = Umpire(game, unit), nearest_enemy(game, unit)
    stand = Advice(posed(unit, umpire.start), t("It holds its ground."))
    if game.contacts(unit):
        return stand
    for ruling in umpire.assaults.due:
        good = Fights(game).melee(ruling.unit, game[ruling.target or ""]) > LOSS
        if good and not umpire.rule((game.pose(ruling.unit),)).refusal:
            return Advice(posed(unit, game.pose(ruling.unit)), t("The odds favour an assault."))
    if game.shaken(unit):
        return Advice(Action(unit.side, "rally", (unit.id,)), t("It is shaken."))
    held = zip(game.battle.goals, game.position.holders, strict=True)
    goals = [goal for goal, holder in held if holder != unit.side]
    if goals and not unit.post and game.profile(unit).arm != "artillery":
        goal = min(goals, key=lambda each: gap(game.footprint(unit), site(game, each)[0]))
        pose = occupation(umpire, goal.post) if goal.post else None
        if pose := pose or march(umpire, *site(game, goal)):
            return Advice(posed(unit, pose), t("The nearest objective is {name}.", name=goal.name))
    if enemy and (pose := wheel(umpire, enemy)):
        return Advice(posed(unit, pose), t("It turns to face the enemy."))
    return stand


def novice(view: View, generator: Generator) -> Advice:
    game, decision = table(view)
    step, first = view.state.steps[-1], decision.open_offers[0]
    if isinstance(step, ChooseLead) and (last := decision.open_offers[-1]).id == "skirmish":
        far = game.enemy_gap(game[step.target]) > SHORT_RANGE
        if far and set(game.position.holders) != {decision.side}:
            action = Action(decision.side, last.id, last.default())
            return Advice(action, t("By skirmishing it keeps its action."))
    if isinstance(step, ChooseTarget | ChooseLead) and isinstance(first, Pick):
        return Advice(Action(decision.side, first.id, first.default()), t("The enemy is in range."))
    if isinstance(step, Activation | Ride):
        units = movable(game, decision)
        return _act(game, units[0]) if units else follow_up(game, decision)
    return routine(decision)
