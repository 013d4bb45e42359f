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
from cvgame.games.valour.opponent.tasks import pace
from cvgame.games.valour.opponent.threats import clash
from cvgame.games.valour.position import Unit
from cvgame.games.valour.specials import CARDS
from cvgame.games.valour.travel import pinning, reach

_KEPT = ("stubborn", "deadly attack", "capture", "inspiration")
"""The last to be spent on initiative, the dearest last."""


def _surprises(staff: Staff, unit: Unit) -> bool:
    """Two moves from an enemy that it should beat."""
    game = staff.game
    enemy = next(iter(game.closest_enemies(unit)), None)
    if enemy is None or enemy.post or unit.post or game.contacts(enemy):
        return False
    near = reach(game, unit) < game.gap(unit, enemy) < 2 * reach(game, unit) - 2 * INCH
    return near and clash(staff.fights, unit, enemy, False) > 2 * LOSS + staff.hoped(unit)


def _confuses(staff: Staff) -> bool:
    """It is kept for the enemy's reinforcements, while any are to come."""
    game = staff.game
    rounds = [due for key, due in game.position.waiting.items() if game[key].side != staff.side]
    return min(rounds) <= game.position.round if rounds else game.position.round > 1


def _merit(staff: Staff, card: str, choice: Choice) -> int:
    """Above 0 if the card is worth playing on this."""
    game = staff.game
    units, army = game.find(choice.pieces), game.army(staff.side)
    match card:
        case "capture":
            index, tasks = int(choice.id), staff.tasks
            sent = [unit for unit in army if tasks.given.get(unit.id) == index]
            close = sum(tasks.distance(unit, index) <= pace(game, unit) for unit in sent)
            return (tasks.later <= 1) * (1 + len(sent)) + 4 * (close > tasks.rivals[index])
        case "rally round the flag":
            near = [u for u in army if u.losses and game.gap(u, game[choice.id]) <= 6 * INCH]
            return sum(1 + game.shaken(unit) for unit in near) - 1
        case "all out attack":
            near = [u for u in army if game.gap(u, game[choice.id]) <= 12 * INCH]
            return sum(bool(game.contacts(unit)) for unit in near)
        case "like a stone wall":
            return sum(game.profile(unit).tenacity - unit.losses <= 1 for unit in units)
        case "stubborn":
            return sum(
                2 * game.shaken(unit) + (unit.losses == 1) + (staff.tasks.later <= 1)
                for unit in units
            )
        case "surprise attack":
            return sum(_surprises(staff, unit) for unit in units)
        case "breakthrough":
            gains = (staff.hoped(unit, "move") for unit in units if not pinning(game, unit))
            return sum(gains) - 3 * LOSS * bool(staff.tasks.later)
    return sum(bool(game.contacts(unit)) for unit in units)


def play_card(staff: Staff, decision: Decision, unwanted: tuple[str, ...] = ()) -> Advice | None:
    for offer in decision.open_offers:
        if offer.id not in CARDS or offer.id in unwanted:
            continue
        if offer.id == "confusion" and not _confuses(staff):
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
    need = max((staff.order(unit).gain for unit in units), default=0)
    awaited = any(game[key].side != side for key in game.position.waiting)
    kept = ("confusion",) * awaited + _KEPT
    card = min(game.position.hands[side], key=lambda c: kept.index(c) if c in kept else -1)
    if need <= (3 * LOSS if card in kept else LOSS) * bool(staff.tasks.later):
        return None
    action = Action(side, "spend", (card_id(game.battle, side, card),))
    return Advice(action, t("The action is worth more than the card."))
