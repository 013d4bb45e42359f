"""A greedy player: it heads for the nearest prize, fires what it can, and charges the weaker."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from cvgame.engine.advice import Advice
from cvgame.engine.decisions import Action
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Answer, Face, Move, Pick, Place
from cvgame.engine.sides import enemy_of
from cvgame.engine.view import View
from cvgame.engine.words import Words, t
from cvgame.games.glory import fire
from cvgame.games.glory.arrivals import whereabouts
from cvgame.games.glory.declaring import ChargeStep, unfit
from cvgame.games.glory.marching import OfferExit
from cvgame.games.glory.occupation import WATCHFUL
from cvgame.games.glory.opponent.aims import Aim, Orders
from cvgame.games.glory.opponent.fields import FAR, field
from cvgame.games.glory.orders import MoveStep
from cvgame.games.glory.position import FOOT, WHEELED, Unit
from cvgame.games.glory.referee import Glory, ahead, rank
from cvgame.games.glory.strategic import ChooseColumns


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
            case ChooseColumns():
                for key in self.offers:
                    if key.startswith("end:") and not self.keeps_column(key.removeprefix("end:")):
                        return self.take(key, t("It must be free to leave the road."))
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

    def keeps_column(self, command: str) -> bool:
        return False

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

    @cached_property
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
        moved = self.game.find(self.game.activation.moved)
        yield from self.turn(moved[-1].place if moved else "")
        done = max(map(rank, moved), default=0)
        # Those who came before the last to move have most likely chosen to stay.
        for unit, move in sorted(self.movers, key=lambda m: bool(m[0].place) and rank(m[0]) < done):
            if unit.arm == "leader":
                yield from self.post(unit, move)
            elif unit.fights and not unit.work:
                yield from self.march(unit, move)
                yield from self.stand(unit)
        for place in self.game.line(self.side):
            yield from self.turn(place)

    def stand(self, unit: Unit) -> Iterator[Advice]:
        """For one that does not move."""
        return self.turn(unit.place)

    def turn(self, place: str) -> Iterator[Advice]:
        offer = self.offers.get(f"face:{place}")
        if isinstance(offer, Face) and (facing := self.better_facing(offer)) is not None:
            yield self.take(offer.id, t("It turns its front to the enemy."), facing)

    def better_facing(self, offer: Face) -> int | None:
        """To the enemies at hand; a defender with none faces the nearest."""
        grid, here = self.game.grid, offer.place
        spans = [(grid.distance(here, place), place) for place in self.enemy]
        near = [span for span in spans if span[0] <= WATCHFUL]
        if not near and spans and self.aim(self.game.unit(offer.pieces[0])).kind == "hold":
            near = [min(spans)]
        weights = [(grid.towards(here, at), 1 + 1000 // (n * n * n)) for n, at in near]

        def cover(facing: int) -> int:
            return sum(weight for direction, weight in weights if ahead(facing, direction))

        def squarely(facing: int) -> tuple[int, int]:
            return cover(facing), sum(n for direction, n in weights if direction == facing)

        best = max(offer.directions, key=squarely)
        return best if cover(best) > cover(offer.suggested) else None

    def purpose(self, unit: Unit, aim: Aim) -> Words:
        here, distance = whereabouts(self.game, unit), self.game.grid.distance
        place = self.game.label(min(aim.places, key=lambda at: distance(here, at), default=here))
        return {
            "take": t("It makes for {place}, which is worth taking.", place=place),
            "hold": t("It covers {place}, which the enemy wants.", place=place),
            "exit": t("It makes for {place}, where leaving the map scores.", place=place),
        }[aim.kind]

    def is_posted(self, unit: Unit, aim: Aim) -> bool:
        """In or beside manned works, unless the enemy is nearer to the prize than it is."""
        game, friends = self.game, self.game.line(self.side)
        around = (unit.place, *game.terrain.links(unit.place)) if unit.place else ()
        dug = any(
            at in friends and (at in game.position.works or game.land.printed_works(at))
            for at in around
        )
        return dug and self.orders.distance(unit, aim) <= self.orders.threats[aim][0][0]

    def march(self, unit: Unit, move: Move) -> Iterator[Advice]:
        game, aim = self.game, self.aim(unit)
        if unit.place and (unit.disordered or game.contacts(self.side, unit.place)):
            return
        if unit.place in game.battle.stakes and unit.place in aim.places:
            return
        if aim.kind == "hold" and self.is_posted(unit, aim):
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
