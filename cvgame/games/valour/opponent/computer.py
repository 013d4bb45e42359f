"""The player that plans: it answers each question from the staff's view of the table."""

from cvgame.engine.advice import Advice
from cvgame.engine.decisions import Action, Decision
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Pick
from cvgame.engine.poses import INCH, Posing
from cvgame.engine.view import View
from cvgame.engine.words import t
from cvgame.games.valour.action import Activation, Initiative, Sally, Volunteer, ready
from cvgame.games.valour.command import GENERALS_RANGE, ChooseBrigade
from cvgame.games.valour.deployment import Deploy, deploy
from cvgame.games.valour.fire import ChooseLead, ChooseSupport, ChooseTarget, longest_range, targets
from cvgame.games.valour.hits import DeadlyAttack
from cvgame.games.valour.melee import Declare, LeadMelee
from cvgame.games.valour.moves import Umpire
from cvgame.games.valour.opponent.cards import initiative, play_card
from cvgame.games.valour.opponent.fights import LOSS
from cvgame.games.valour.opponent.marches import march, posed
from cvgame.games.valour.opponent.novice import follow_up, movable, routine, table
from cvgame.games.valour.opponent.staff import Staff, staff_for
from cvgame.games.valour.opponent.volleys import best_attack, promise, supported
from cvgame.games.valour.posing import Ride
from cvgame.games.valour.position import Unit
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.reinforcements import Arrive
from cvgame.games.valour.sight import sees
from cvgame.games.valour.travel import KEEP_OFF, reach


def _among(decision: Decision, key: str = "") -> list[str]:
    offer = decision.offer(key) if key else decision.offers[0]
    return [choice.id for choice in offer.among] if isinstance(offer, Pick) else []


def _choose_target(staff: Staff, decision: Decision) -> Advice:
    game = staff.game
    ranked = sorted(targets(game).items(), key=lambda each: -promise(staff, game[each[0]], each[1]))
    plans = (best_attack(staff, game[key], firers) for key, firers in ranked)
    gain, attack = next((plan for plan in plans if plan[0] > 0), (0, None))
    if attack is None:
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
        worth = sum(
            2 + (unit.id in staff.tasks.given) + bool(unit.losses) for unit in ready(game, key)
        )
        return game.near_general(key, GENERALS_RANGE), worth * (1 + bool(game.routs(key)))

    if not (keys := _among(decision)):
        return None
    action = Action(staff.side, "activate", (max(keys, key=need),))
    return Advice(action, t("This brigade has most need to act."))


def _activation(staff: Staff, decision: Decision) -> Advice:
    if not (units := movable(staff.game, decision)):
        return follow_up(staff.game, decision)
    game, offers = staff.game, [offer.id for offer in decision.offers]
    hurries = "foot cavalry" in offers and sum(map(staff.hoped, units)) >= 4 * LOSS
    if card := play_card(staff, decision, () if hurries else ("foot cavalry",)):
        return card
    unit = units[0]
    order = staff.order(unit)
    holding = unit.post and game.profile(unit).arm == "cavalry" and order.gain < LOSS
    if holding and "dismount" in offers and unit.id in _among(decision, "dismount"):
        action = Action(staff.side, "dismount", (unit.id,))
        return Advice(action, t("It holds that ground better on foot."))
    return order.advice


def _close_for_surprise(game: Valour, unit: Unit) -> Advice:
    umpire, enemy = Umpire(game, unit, "move"), game.closest_enemies(unit)[0]
    pose = march(umpire, game.footprint(enemy), KEEP_OFF + 2 * INCH) or umpire.start
    return Advice(posed(unit, pose), t("It closes with {name}.", name=game.name(enemy)))


def _deploy(staff: Staff, decision: Decision) -> Advice:
    """Infantry with far to go starts in column, so that its forced march is the longer (6.6)."""
    game = staff.game
    for unit in game.army(staff.side):
        index, formations = staff.tasks.given.get(unit.id), game.formations(unit)
        if index is None or unit.formation != "line" or "attack column" not in formations:
            continue
        far = staff.tasks.distance(unit, index) > reach(game, unit)
        if far and game.profile(unit).arm == "infantry" and not _in_range(game, unit):
            pose = game.pose(unit)._replace(formation=formations.index("attack column"))
            if not deploy(game, unit, (pose,)).refusal:
                return Advice(posed(unit, pose), t("It has far to go, and a column is quicker."))
    return Advice(decision.default_action(), t("The army is well drawn up."))


def _in_range(game: Valour, unit: Unit) -> bool:
    """Of an enemy who fires before it can move."""
    second = game.position.first != unit.side
    return second and any(
        game.gap(unit, e) <= longest_range(game, e) and sees(game, e, unit)
        for e in game.enemies(unit)
    )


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
                return _close_for_surprise(game, unit)
            return staff.order(unit, step.licence).advice
        case Ride():
            return follow_up(game, decision)
        case Arrive() if isinstance(offer := decision.offers[0], Posing):
            return staff.entry(offer)
        case Deploy():
            return _deploy(staff, decision)
        case Declare() if enemies := game.find(_among(decision)):
            enemy = min(enemies, key=lambda each: game.profile(each).tenacity - each.losses)
            return Advice(Action(side, "target", (enemy.id,)), t("It is the nearest to routing."))
        case Initiative():
            return initiative(staff, step)
        case Volunteer():
            units = game.find(_among(decision))
            unit = max(units, key=lambda u: staff.order(u).gain)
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
    return _advice(staff_for(game, decision.side), decision, view) or routine(decision)
