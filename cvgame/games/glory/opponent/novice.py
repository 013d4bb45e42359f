"""A greedy player: it heads for the nearest prize, fires what it can, and charges the weaker."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from cvgame.engine.advice import Advice
from cvgame.engine.decisions import Action
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Answer, Move, Pick, Place
from cvgame.engine.sides import enemy_of
from cvgame.engine.view import View
from cvgame.engine.words import Words, t
from cvgame.games.glory import fire
from cvgame.games.glory.arrivals import whereabouts
from cvgame.games.glory.declaring import ChargeStep, unfit
from cvgame.games.glory.marching import OfferExit
from cvgame.games.glory.opponent.aims import Aim, Orders
from cvgame.games.glory.opponent.fields import FAR, field
from cvgame.games.glory.orders import MoveStep
from cvgame.games.glory.position import FOOT, WHEELED, Unit
from cvgame.games.glory.referee import Glory, rank


class Novice:
    """Made afresh for each decision. It reads the view's position, which holds no secret."""

    def __init__(self, view: View) -> None:
        assert view.decision is not None
        game = view.rules.referee(view.state.position)
        assert isinstance(game, Glory)
        self.game, self.step, self.decision = game, view.state.steps[-1], view.decision
        self.side = view.decision.side
        self.enemy = game.line(enemy_of(self.side))
        self.offers = {offer.id: offer for offer in self.decision.open_offers}

    @cached_property
    def orders(self) -> Orders:
        return Orders(self.game, self.side)

    def advise(self) -> Advice:
        match self.step:
            case MoveStep():
                return next(self.manoeuvres(), None) or self.least(t("All are well placed."))
            case fire.FireStep():
                return self.choose_battery()
            case fire.Aim(battery=battery):
                target = self.offers["target"]
                assert isinstance(target, Place)
                place = self.mark(self.game.unit(battery), target.places)
                return self.take("target", t("It is the best mark."), place)
            case ChargeStep():
                return self.choose_charge()
            case OfferExit(unit=unit) if self.leaves(self.game.unit(unit)):
                return self.take("leave", t("Leaving the map here scores."))
        return self.least(t("Nothing else looks better."))

    def take(self, offer: str, reason: Words, answer: Answer = None) -> Advice:
        return Advice(Action(self.side, offer, answer), reason)

    def least(self, reason: Words) -> Advice:
        return Advice(self.decision.default_action(), reason)

    def choices(self, offer: str) -> list[str]:
        pick = self.offers[offer]
        assert isinstance(pick, Pick)
        return [choice.id for choice in pick.among]

    def aim(self, unit: Unit) -> Aim:
        return self.orders.nearest(unit)

    def leaves(self, unit: Unit) -> bool:
        if not unit.fights or (self.side, unit.place) not in self.game.battle.exits:
            return False
        aim = self.aim(unit)
        return aim.kind == "exit" and unit.place in aim.places

    def choose_battery(self) -> Advice:
        return self.take("battery", t("It has a target."), (self.choices("battery")[0],))

    def mark(self, battery: Unit, places: Sequence[str]) -> str:
        return min(places, key=lambda place: self.game.grid.distance(battery.place, place))

    def chargers(self, place: str) -> list[Unit]:
        game = self.game
        return [
            unit
            for at in game.terrain.links(place)
            for unit in game.line(self.side).get(at, ())
            if game.faces(unit, place) and unfit(game, unit) is None
        ]

    def charge_worth(self, place: str) -> float:
        strength = self.game.strength
        defence = sum(strength(unit) for unit in self.enemy.get(place, ()) if unit.is_brigade)
        return sum(map(strength, self.chargers(place))) - defence

    def choose_charge(self) -> Advice:
        worths = {place: self.charge_worth(place) for place in self.choices("charge")}
        best = max(worths, key=worths.__getitem__)
        if worths[best] <= 0:
            return self.least(t("No further charge is worth its risk."))
        reason = t("The odds favour a charge on {place}.", place=self.game.label(best))
        return self.take("charge", reason, (best,))

    def movers(self) -> list[tuple[Unit, Move]]:
        """Brigades, then guns, trains and leaders; the foremost first, to clear the road."""
        found = [
            (self.game.unit(offer.pieces[0]), offer)
            for key, offer in self.offers.items()
            if key.startswith("move:") and isinstance(offer, Move)
        ]

        def precedence(unit: Unit) -> tuple[int, int]:
            costs = field(self.game, self.aim(unit).places)
            return rank(unit), costs.get(unit.place, FAR) if unit.place else FAR

        return sorted(found, key=lambda pair: precedence(pair[0]))

    def manoeuvres(self) -> Iterator[Advice]:
        """What is left to do in the movement step, the most pressing first."""
        for key in self.offers:
            if key.startswith("leave:") and self.leaves(self.game.unit(key.partition(":")[2])):
                yield self.take(key, t("Leaving the map here scores."))
        for unit, move in self.movers():
            if unit.arm == "leader":
                yield from self.post(unit, move)
            elif unit.fights and not unit.work:
                yield from self.march(unit, move)

    def purpose(self, unit: Unit, aim: Aim) -> Words:
        here, distance = whereabouts(self.game, unit), self.game.grid.distance
        place = self.game.label(min(aim.places, key=lambda at: distance(here, at), default=here))
        return {
            "take": t("It makes for {place}, which is worth taking.", place=place),
            "hold": t("It covers {place}, which the enemy wants.", place=place),
            "exit": t("It makes for {place}, where leaving the map scores.", place=place),
        }[aim.kind]

    def march(self, unit: Unit, move: Move) -> Iterator[Advice]:
        game, aim = self.game, self.aim(unit)
        if unit.place and (unit.disordered or game.contacts(self.side, unit.place)):
            return
        if unit.place in game.battle.stakes and unit.place in aim.places:
            return
        costs = field(game, aim.places, WHEELED if unit.is_battery else FOOT)
        routes = move.ways.reach()
        best = min(routes, key=lambda place: costs.get(place, FAR))
        if not unit.place or costs.get(best, FAR) < costs.get(unit.place, FAR):
            yield self.take(move.id, self.purpose(unit, aim), routes[best].path)

    def post(self, leader: Unit, move: Move) -> Iterator[Advice]:
        """Where he has most of his brigades in range, and those near the enemy above all."""
        game, distance = self.game, self.game.grid.distance
        command = game.command_of(leader)
        units = [
            unit
            for unit in game.find(game.activation.units)
            if unit.is_brigade and game.command_of(unit).id == command.id
        ]
        weights = [(u.place, 3 if game.near_enemy(self.side, u.place) else 1) for u in units]

        def remoteness(post: str) -> int:
            spans = ((distance(post, at), weight) for at, weight in weights)
            rallying = sum(unit.disordered and unit.place == post for unit in units)
            return sum(w * (d + 6 * (d >= command.range)) for d, w in spans) - 3 * rallying

        routes = move.ways.reach()
        here = [leader.place] if leader.place else []
        best = min((unit.place for unit in units), key=remoteness, default="")
        if best and best not in routes and best != leader.place:
            costs = field(game, (best,))
            best = min((*here, *routes), key=lambda place: costs.get(place, FAR))
        if (best := best or next(iter((*here, *routes)))) != leader.place:
            yield self.take(move.id, t("He keeps his brigades in command."), routes[best].path)


def novice(view: View, generator: Generator) -> Advice:
    return Novice(view).advise()
