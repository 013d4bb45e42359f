"""The lesser decisions, which the novice and the computer answer alike."""

from collections.abc import Callable

from cvgame.engine.advice import Advice
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Move, Pick, Place
from cvgame.engine.words import t
from cvgame.games.gcacw.campaign.arrivals import Arrive, Assign
from cvgame.games.gcacw.campaign.campaign import record, scenario_of
from cvgame.games.gcacw.campaign.depots import ConfederateRepairs
from cvgame.games.gcacw.campaign.fog import Hide
from cvgame.games.gcacw.campaign.victory import DeclareObjective
from cvgame.games.gcacw.combat.assault import (
    ChooseAssaulters,
    GrandAssault,
    JoinAssault,
    SendIn,
)
from cvgame.games.gcacw.combat.attack import ChooseAttack
from cvgame.games.gcacw.leaders import TransferLeaders, subordinates
from cvgame.games.gcacw.opponent.roads import FAR, costs_to
from cvgame.games.gcacw.opponent.situation import Situation
from cvgame.games.gcacw.position import Leader
from cvgame.games.gcacw.recovery import Work

DECOY_RANGE = 5


def march_on(now: Situation) -> Advice | None:
    """Bring a waiting column onto the map."""
    offers = [offer for key, offer in now.offers.items() if key.startswith("enter:")]
    if not offers:
        return None
    offer = next((each for each in offers if isinstance(each, Pick)), offers[0])
    answer = tuple(c.id for c in offer.among[: offer.most]) if isinstance(offer, Pick) else None
    return now.advise(offer.id, t("These troops are needed on the map."), answer)


def _attack(now: Situation, generator: Generator) -> Advice | None:
    attacks = now.game.charts.modifiers.attacks
    kinds = [kind for kind in attacks if kind in now.offers]
    if not kinds:
        return None
    kind = max(kinds, key=lambda each: attacks[each].modifier)
    return now.advise(kind, t("This is the strongest attack that it can pay for."))


def _strongest(now: Situation, generator: Generator) -> Advice:
    reason = t("The more who attack, the better the ratio.")
    if "all" in now.offers:
        return now.advise("all", reason)
    pick, game = now.offers["units"], now.game
    assert isinstance(pick, Pick)
    units = sorted(game.find(each.id for each in pick.among), key=game.value, reverse=True)
    if isinstance(now.step, JoinAssault):
        places = list(dict.fromkeys(unit.place for unit in units))[: now.step.hexes]
        units = [unit for unit in units if unit.place in places]
    return now.advise(pick.id, reason, tuple(unit.id for unit in units[: pick.most]))


def _grand(now: Situation, generator: Generator) -> Advice:
    return now.advise(next(iter(now.offers)), t("Trying for a grand assault costs nothing."))


def _command(now: Situation, leader: Leader, place: str) -> int:
    """The manpower that he would have at his call there; that at his side counts for more."""
    game, distance = now.game, now.game.board.grid.distance
    return sum(
        unit.manpower * (3 if unit.place == place else 2)
        for unit in subordinates(game, leader)
        if distance(unit.place, place) <= game.module.radius
    )


def _transfer(now: Situation, generator: Generator) -> Advice | None:
    for key, offer in now.offers.items():
        if isinstance(offer, Move):
            leader = now.game.position.leaders[key]
            worths = {p: _command(now, leader, p) for p in (leader.place, *offer.ways.reach())}
            if (best := max(worths, key=worths.__getitem__)) != leader.place:
                reason = t("{name} has more of his men at his call there.", name=leader.name)
                return now.advise(key, reason, (best,))
    return None


def _arrive(now: Situation, generator: Generator) -> Advice | None:
    offer = now.offers.get("place")
    if not isinstance(offer, Place) or not now.goals:
        return None
    goal = max(now.goals, key=lambda each: each.points)
    costs, zones = costs_to(now.terrain, goal.hexes, frozenset()), now.game.zones(now.enemy)
    place = min(offer.places, key=lambda each: (each in zones, costs.get(each, FAR)))
    return now.advise(offer.id, t("This is nearest to the chief objective."), place)


def _assign(now: Situation, generator: Generator) -> Advice:
    game = now.game
    here, distance = game.position.units[now.step.unit].place, game.board.grid.distance
    chiefs = (each for each in game.leaders(now.side) if each.command in now.offers)
    chief = min(chiefs, key=lambda each: distance(each.place, here))
    return now.advise(chief.command, t("This division is the nearest."))


def _objective(now: Situation, generator: Generator) -> Advice:
    offer, objective = now.offers["objective"], scenario_of(now.game).victory.objective
    if objective and objective.turn:
        reason = t("Our infantry is best placed to hold this one.")
        return now.advise(offer.id, reason, record(now.game).objective)
    reason = t("A choice by lot cannot be guessed.")
    return now.advise(offer.id, reason, offer.sample(generator))


def _hide(now: Situation, generator: Generator) -> Advice | None:
    offer, objective = now.offers.get("hide"), record(now.game).objective
    if not isinstance(offer, Place):
        return None
    if "done" not in now.offers:
        return now.advise(offer.id, t("The force gathers on its objective."), offer.places[0])
    distance = now.game.board.grid.distance
    near = [place for place in offer.places if 1 < distance(place, objective) <= DECOY_RANGE]
    reason = t("A dummy keeps the enemy guessing.")
    return now.advise(offer.id, reason, generator.choice(near)) if near else None


def _repair(now: Situation, generator: Generator) -> Advice:
    offer = now.decision.open_offers[0]
    return now.advise(offer.id, t("A repair costs nothing."), offer.default())


def _work(now: Situation, generator: Generator) -> Advice:
    return now.advise("done", t("Every unit that can should dig in."))


_CHORES: dict[type, Callable[[Situation, Generator], Advice | None]] = {
    ChooseAttack: _attack,
    ChooseAssaulters: _strongest,
    SendIn: _strongest,
    JoinAssault: _strongest,
    GrandAssault: _grand,
    TransferLeaders: _transfer,
    Arrive: _arrive,
    Assign: _assign,
    DeclareObjective: _objective,
    Hide: _hide,
    ConfederateRepairs: _repair,
    Work: _work,
}


def chore(now: Situation, generator: Generator) -> Advice:
    handler = _CHORES.get(type(now.step))
    advice = handler(now, generator) if handler else None
    return advice or Advice(now.decision.default_action(), t("Nothing more is called for."))
