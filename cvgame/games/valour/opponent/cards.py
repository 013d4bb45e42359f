"""When the computer plays a fate card, and on what."""

from cvgame.engine.advice import Advice
from cvgame.engine.decisions import Action, Decision
from cvgame.engine.offers import Choice, Pick
from cvgame.engine.poses import INCH
from cvgame.engine.words import t
from cvgame.games.valour.action import Initiative, ready
from cvgame.games.valour.fate import card_id
from cvgame.games.valour.opponent.fights import LOSS
from cvgame.games.valour.opponent.staff import Staff
from cvgame.games.valour.position import Unit
from cvgame.games.valour.specials import CARDS
from cvgame.games.valour.travel import reach

_KEPT = ("stubborn", "deadly attack", "capture", "inspiration")
"""The last to be spent on initiative, the dearest last."""


def _surprises(staff: Staff, unit: Unit) -> bool:
    """A fresh unit, two moves from a worn enemy."""
    game = staff.game
    enemy = next(iter(game.closest_enemies(unit)), None)
    if enemy is None or enemy.post or unit.post or unit.losses > 1 or staff.haste(unit) > LOSS:
        return False
    near = reach(game, unit) < game.gap(unit, enemy) < 2 * reach(game, unit) - 2 * INCH
    return near and game.profile(enemy).tenacity - enemy.losses <= 2 and not game.contacts(enemy)


def _merit(staff: Staff, card: str, choice: Choice) -> int:
    """Above 0 if the card is worth playing on this."""
    game = staff.game
    units, army = game.find(choice.pieces), game.army(staff.side)
    match card:
        case "capture":
            goal = game.battle.goals[int(choice.id)]
            sent = [unit for unit in army if staff.tasks.get(unit.id) == goal]
            return (staff.turns <= 2) + 2 * sum(not staff.distance(unit, goal) for unit in sent)
        case "rally round the flag":
            near = [u for u in army if u.losses and game.gap(u, game[choice.id]) <= 6 * INCH]
            return sum(1 + game.shaken(unit) for unit in near) - 1
        case "all out attack":
            near = [u for u in army if game.gap(u, game[choice.id]) <= 12 * INCH]
            return sum(bool(game.contacts(unit)) for unit in near)
        case "like a stone wall":
            return sum(game.profile(unit).tenacity - unit.losses <= 1 for unit in units)
        case "stubborn":
            return sum(2 * game.shaken(unit) + (unit.losses == 1) for unit in units)
        case "surprise attack":
            return sum(_surprises(staff, unit) for unit in units)
        case "breakthrough":
            return sum(staff.haste(unit) for unit in units)
    return sum(bool(game.contacts(unit)) for unit in units)


def play_card(staff: Staff, decision: Decision, unwanted: tuple[str, ...] = ()) -> Advice | None:
    for offer in decision.open_offers:
        if offer.id not in CARDS or offer.id in unwanted:
            continue
        reason = t("This is a good moment for {card}.", card=CARDS[offer.id].name)
        if not isinstance(offer, Pick):
            return Advice(Action(staff.side, offer.id), reason)
        merits = {choice.id: _merit(staff, offer.id, choice) for choice in offer.among}
        if merits[best := max(merits, key=merits.__getitem__)] > 0:
            return Advice(Action(staff.side, offer.id, (best,)), reason)
    return None


def initiative(staff: Staff, step: Initiative) -> Advice | None:
    game, side = staff.game, staff.side
    units = game.find([step.unit]) if step.unit else ready(game, step.brigade)
    need = max((max(staff.haste(unit), staff.assault(unit)[0]) for unit in units), default=0)
    card = min(game.position.hands[side], key=lambda c: _KEPT.index(c) if c in _KEPT else -1)
    if need < (3 * LOSS if card in _KEPT else LOSS):
        return None
    action = Action(side, "spend", (card_id(game.battle, side, card),))
    return Advice(action, t("The action is worth more than the card."))
