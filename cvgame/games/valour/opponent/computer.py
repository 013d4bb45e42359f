"""The player that plans: it answers each question from the staff's view of the table."""

from cvgame.engine.advice import Advice
from cvgame.engine.decisions import Action, Decision
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Pick
from cvgame.engine.poses import Posing
from cvgame.engine.view import View
from cvgame.engine.words import t
from cvgame.games.valour.action import Activation, Initiative, Sally, Volunteer, ready
from cvgame.games.valour.command import GENERALS_RANGE, ChooseBrigade
from cvgame.games.valour.fire import ChooseLead, ChooseSupport, ChooseTarget, targets
from cvgame.games.valour.hits import DeadlyAttack
from cvgame.games.valour.melee import LeadMelee
from cvgame.games.valour.opponent.cards import initiative, play_card
from cvgame.games.valour.opponent.fights import LOSS
from cvgame.games.valour.opponent.marches import entry_in_line, posed
from cvgame.games.valour.opponent.novice import follow_up, movable, routine, table
from cvgame.games.valour.opponent.staff import Staff
from cvgame.games.valour.opponent.volleys import best_attack, supported
from cvgame.games.valour.posing import Ride
from cvgame.games.valour.reinforcements import Arrive


def _among(decision: Decision) -> list[str]:
    offer = decision.offers[0]
    return [choice.id for choice in offer.among] if isinstance(offer, Pick) else []


def _choose_target(staff: Staff, decision: Decision) -> Advice:
    game = staff.game
    plans = [best_attack(staff, game[key], firers) for key, firers in targets(game).items()]
    gain, attack = max(plans, key=lambda plan: plan[0], default=(0, None))
    if attack is None or gain <= 0:
        return Advice(decision.default_action(), t("The rest have better things to do than fire."))
    if card := play_card(staff, decision, () if gain >= LOSS else ("directed fire",)):
        return card
    reason = t("Fire does most harm to {name}.", name=game.name(game[attack.target]))
    return Advice(Action(staff.side, "fire", (attack.target,)), reason)


def _choose_lead(staff: Staff, target: str) -> Advice:
    _, attack = best_attack(staff, staff.game[target], targets(staff.game)[target])
    if attack.skirmish:
        action = Action(staff.side, "skirmish", (attack.lead,))
        return Advice(action, t("By skirmishing it keeps its action."))
    return Advice(Action(staff.side, "volley", (attack.lead,)), t("Its volley does most harm."))


def _choose_brigade(staff: Staff, decision: Decision) -> Advice | None:
    game = staff.game

    def need(key: str) -> tuple[bool, int]:
        worth = sum(LOSS + staff.action_worth(unit) for unit in ready(game, key))
        return game.near_general(key, GENERALS_RANGE), worth * (1 + bool(game.routs(key)))

    if not (keys := _among(decision)):
        return None
    action = Action(staff.side, "activate", (max(keys, key=need),))
    return Advice(action, t("This brigade has most need to act."))


def _activation(staff: Staff, decision: Decision) -> Advice:
    if not (units := movable(staff.game, decision)):
        return follow_up(staff.game, decision)
    holds = any(offer.id == "foot cavalry" for offer in decision.offers)
    marching = holds and sum(map(staff.haste, units)) >= 2 * LOSS
    card = play_card(staff, decision, () if marching else ("foot cavalry",))
    return card or staff.order(units[0])


def _advice(staff: Staff, decision: Decision, view: View) -> Advice | None:
    game, side, steps = staff.game, staff.side, view.state.steps
    match step := steps[-1]:
        case ChooseTarget():
            return _choose_target(staff, decision)
        case ChooseLead():
            return _choose_lead(staff, step.target)
        case ChooseSupport():
            _, attack = supported(staff, step.attack, game.find(_among(decision)))
            reason = t("Only those support that have nothing better to do.")
            return Advice(Action(side, "support", attack.supports), reason)
        case ChooseBrigade():
            return _choose_brigade(staff, decision)
        case Activation():
            return _activation(staff, decision)
        case Sally():
            unit = movable(game, decision)[0]
            if any(isinstance(each, Sally) for each in steps[:-1]) and game.enemies(unit):
                return staff.close_for_surprise(unit)
            return staff.order(unit, step.licence)
        case Ride():
            return follow_up(game, decision)
        case Arrive() if isinstance(offer := decision.offers[0], Posing):
            if pose := entry_in_line(game, offer):
                reason = t("The enemy is too near for a column of march.")
                return Advice(posed(game[offer.piece], pose), reason)
        case Initiative():
            return initiative(staff, step)
        case Volunteer():
            units = game.find(_among(decision))
            unit = max(units, key=lambda u: max(staff.action_worth(u), staff.assault(u)[0]))
            return Advice(Action(side, "unit", (unit.id,)), t("It has most need to act."))
        case LeadMelee():
            units, enemy = game.find(_among(decision)), game[step.target]
            unit = max(units, key=lambda each: staff.fights.melee(each, enemy))
            return Advice(Action(side, "lead", (unit.id,)), t("It has the best odds."))
        case DeadlyAttack() if game.position.tallies[step.attack.lead].misses < 2:
            return None
    return play_card(staff, decision)


def computer(view: View, generator: Generator) -> Advice:
    game, decision = table(view)
    return _advice(Staff(game, decision.side), decision, view) or routine(decision)
