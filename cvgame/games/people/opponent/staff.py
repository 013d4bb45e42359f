"""The Reinforcement Phase: where SP and generals are sent."""

from math import fsum
from typing import Final

from cvgame.engine.advice import Advice
from cvgame.engine.decisions import Action, Decision
from cvgame.engine.offers import Move, Place
from cvgame.engine.words import t
from cvgame.games.people.generals import waiting
from cvgame.games.people.opponent.outlook import Outlook, merged, resized
from cvgame.games.people.position import Force
from cvgame.games.people.strategic import movable

WORTH_SENDING: Final = 0.08


def _with(outlook: Outlook, place: str, points: int) -> float:
    force = outlook.game.at(place, outlook.side)
    return outlook.gain({place: resized(force, force.infantry + points)})


def _posts(outlook: Outlook, places: tuple[str, ...]) -> list[str]:
    """Those that have troops or are worth guarding, and a few near the front."""
    stakes, forces = outlook.ground.stakes, outlook.forces
    front = sorted(places, key=lambda place: -outlook.lure[place])[:3]
    return [p for p in places if p in forces or p in outlook.wards or stakes[p] > 1 or p in front]


def recruit(outlook: Outlook, offer: Place) -> Advice:
    place = max(_posts(outlook, offer.places), key=lambda place: _with(outlook, place, 1))
    return Advice(
        Action(outlook.side, offer.id, place), t("SP are most needed at {place}.", place=place)
    )


def send(outlook: Outlook, decision: Decision, left: int) -> Advice:
    """The transfer that gains most for each SP."""
    game, side = outlook.game, outlook.side
    moves = {offer.start: offer for offer in decision.open_offers if isinstance(offer, Move)}
    own = tuple(p for p, owner in outlook.ground.owner.items() if owner == side)
    posts, pairs = _posts(outlook, own), []
    for points in (n for n in (1, 3) if n <= left):
        needs = sorted(((_with(outlook, p, points), p) for p in posts), reverse=True)[:6]
        for start in moves:
            if movable(game, game.at(start, side)) >= points:
                missed = _with(outlook, start, -points)
                pairs += [((missed + need) / points, start, end, points) for need, end in needs]
    for worth, start, end, points in sorted(pairs, reverse=True)[:30]:
        if worth < WORTH_SENDING or start == end or end not in moves[start].ways.reach():
            continue
        giver, taker = game.at(start, side), game.at(end, side)
        both = {
            start: resized(giver, giver.infantry - points),
            end: resized(taker, taker.infantry + points),
        }
        if outlook.gain(both) > WORTH_SENDING:
            reason = t("SP are most needed at {place}.", place=end)
            return Advice(Action(side, moves[start].id, (end,)), reason)
    return Advice(decision.default_action(), t("The troops are where they are needed."))


def post_general(outlook: Outlook, offer: Place) -> Advice:
    """Nobody knows which general it is, so each is tried."""
    game, side = outlook.game, outlook.side
    names = waiting(game, side)

    def worth(place: str) -> float:
        force, laid = game.at(place, side), game.position.face_down.count((side, place))
        gains = (outlook.gain({place: merged(Force(side, place, 0, (n,)), force)}) for n in names)
        return fsum(gains) / (1 + 2 * laid)

    places = sorted(offer.places, key=lambda place: -game.sp_at(place, side))[:8]
    place = max(places, key=worth)
    return Advice(
        Action(side, offer.id, place), t("A general can do most at {place}.", place=place)
    )
