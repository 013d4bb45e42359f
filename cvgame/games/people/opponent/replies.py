"""What the computer does in the enemy's move: interrupts, interceptions and retreats."""

from typing import Final

from cvgame.engine.advice import Advice
from cvgame.engine.decisions import Action, Decision
from cvgame.engine.offers import Pick, Place
from cvgame.engine.words import t
from cvgame.games.people import interception
from cvgame.games.people.opponent.fights import expect, fight, party
from cvgame.games.people.opponent.outlook import CARD, Outlook, merged, resized
from cvgame.games.people.position import Force, Window
from cvgame.games.people.referee import People, less
from cvgame.games.people.supply import in_supply

WORTH_STOPPING: Final = 7
"""The SP of a move that is worth a card."""


def _stake(outlook: Outlook, place: str) -> float:
    return outlook.wards.get(place, outlook.ground.stakes[place]) + 0.5


def _defence(outlook: Outlook, force: Force, intercepted: bool = False) -> float:
    """What a force may expect from a battle with the mover, the space included."""
    game, march = outlook.game, outlook.game.march
    mover = party(game, march.force, leader=march.leader)
    field = outlook.field(force.place, outlook.side, intercepted)
    result = fight(game.war, mover, party(game, force, in_supply(game, force)), field)
    return -outlook.spoils(result, outlook.enemy) - result.wins * _stake(outlook, force.place)


def _in_battle(outlook: Outlook, game: People) -> float:
    result, battle = expect(game), game.battle
    worth = outlook.spoils(result, battle.attacker)
    if battle.attacker == outlook.side:
        return worth + result.wins * (1 + outlook.ground.prizes.get(battle.place, 0))
    return -worth - result.wins * _stake(outlook, battle.place)


def interrupt(outlook: Outlook, decision: Decision, offer: Pick, window: Window) -> Advice:
    """An interrupt costs a round, and must be worth one."""
    game, side, march = outlook.game, outlook.side, outlook.game.march

    def worth(card: int) -> float:
        trial = People(game.war, game.position)
        game.war.events.react(trial, side, card, window)
        if window == "battle":
            return _in_battle(outlook, trial) - _in_battle(outlook, game)
        stopped = trial.march.void or trial.march.allowance < march.allowance
        if not stopped and trial.march.sure == march.sure:
            return 0
        return CARD * game.sp(march.force) / (WORTH_STOPPING - 0.5) + 0.5 * bool(march.force.army)

    worths = {choice.id: worth(int(choice.id)) for choice in offer.among}
    best = max(worths, key=worths.__getitem__)
    if worths[best] > CARD:
        return Advice(Action(side, offer.id, (best,)), t("The card does most good now."))
    return Advice(decision.default_action(), t("The cards are better kept."))


def intercept(outlook: Outlook, decision: Decision) -> Advice:
    game, side, place = outlook.game, outlook.side, outlook.game.march.entering
    there = game.at(place, side)
    unaided = _defence(outlook, there) if game.sp(there) else -_stake(outlook, place)

    def worth(offer: str) -> float:
        way, _, origin = offer.partition(":")
        if not origin:
            return 0
        stack = game.at(origin, side)
        going = interception.party(game, stack, way == "garrison")
        staying = less(stack.generals, *going.generals)
        rest = Force(side, origin, stack.infantry - going.infantry, staying)
        met = merged(resized(going, going.infantry, place), there)
        moved = outlook.gain({origin: rest, place: met})
        return _defence(outlook, met, intercepted=True) - unaided + min(0, moved)

    best = max((offer.id for offer in decision.open_offers), key=worth)
    if best == "pass":
        return Advice(Action(side, best), t("A battle there would not pay."))
    return Advice(Action(side, best), t("A battle there favours the defence."))


def _withdrawn(outlook: Outlook, place: str) -> float:
    game, side = outlook.game, outlook.side
    force, there = game.at(game.march.force.place, side), game.at(place, side)
    gone = {force.place: Force(side, force.place)}
    worth = outlook.gain(gone | {place: merged(resized(force, force.infantry, place), there)})
    return worth - 2 * game.charts.army_loss[side] * bool(force.army and there.army)


def evade(outlook: Outlook, decision: Decision) -> Advice:
    game, side = outlook.game, outlook.side
    force = game.at(game.march.force.place, side)
    if _defence(outlook, force) < -_stake(outlook, force.place) - 0.5:
        return Advice(Action(side, "evade"), t("The battle would cost more than the ground."))
    return Advice(Action(side, "stand"), t("The ground is worth a battle."))


def retreat(outlook: Outlook, offer: Place) -> Advice:
    if outlook.game.march.force.side == outlook.side:
        place = min(offer.places, key=lambda place: place in outlook.ground.supplied[outlook.enemy])
        return Advice(Action(outlook.side, offer.id, place), t("The enemy is worst off there."))
    place = max(offer.places, key=lambda place: _withdrawn(outlook, place))
    return Advice(Action(outlook.side, offer.id, place), t("It is the safest way back."))
