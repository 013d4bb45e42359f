"""The two opponents: which judgement answers which question.

The novice is greedy. It takes the best prize or battle in reach, and expects no reply: it guards
nothing, leaves no garrisons, and has no use for new armies, forts, interrupts or the railroads.
"""

from dataclasses import replace
from functools import cached_property
from typing import Final

from cvgame.engine.advice import Advice
from cvgame.engine.decisions import Action
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Answer, Move, Pick, Place, Share
from cvgame.engine.refusal import Refusal
from cvgame.engine.view import View
from cvgame.engine.words import Words, t
from cvgame.games.people.activation import Activate
from cvgame.games.people.armies import CreateArmy
from cvgame.games.people.concentration import Concentrate, Gather
from cvgame.games.people.generals import PlaceGenerals, TrimGenerals
from cvgame.games.people.interception import OfferInterception
from cvgame.games.people.interrupts import Interrupt
from cvgame.games.people.march import Marching
from cvgame.games.people.operations import Operations, PlaceMarkers
from cvgame.games.people.opponent import replies, staff
from cvgame.games.people.opponent.moves import Planner
from cvgame.games.people.opponent.operations import (
    Use,
    activations,
    campaign,
    markers,
    operations,
    postings,
    purpose,
)
from cvgame.games.people.opponent.outlook import Outlook, merged
from cvgame.games.people.opponent.trying import Trial
from cvgame.games.people.position import Grant, Play
from cvgame.games.people.referee import People
from cvgame.games.people.reinforcements import Recruit, StateLevy
from cvgame.games.people.reorganisation import Reorganise
from cvgame.games.people.retreat import Evade, OfferEvasion, Retreat
from cvgame.games.people.rounds import OpenRounds, Round
from cvgame.games.people.strategic import Send, StrategicMovement

USUAL: Final = {1: 1.0, 2: 1.7, 3: 2.4}
"""What a card of each value may be expected to do in a later round."""
WORTH_GOING_FIRST: Final = 8
WORTH_GOING_ON: Final = 0.2
"""Less than this, and a force would only wander."""
BREADTH: Final = 6


class Player:
    def __init__(self, view: View, generator: Generator, careful: bool) -> None:
        assert view.decision is not None
        self.decision, self.side, self.step = (
            view.decision,
            view.decision.side,
            view.state.steps[-1],
        )
        self.generator, self.careful = generator, careful
        self.offers = {offer.id: offer for offer in view.decision.open_offers}
        game = view.rules.referee(view.rules.imagine(view.state.position, self.side, generator))
        assert isinstance(game, People)
        self.game = game

    @cached_property
    def outlook(self) -> Outlook:
        return Outlook(self.game, self.side, self.careful)

    def take(self, offer: str, reason: Words, answer: Answer = None) -> Advice:
        return Advice(Action(self.side, offer, answer), reason)

    def least(self) -> Advice:
        return Advice(self.decision.default_action(), t("Nothing else would do better."))

    def allowed(self, offer: str, answer: Answer) -> bool:
        try:
            self.decision.offer(offer).check(answer)
        except Refusal:
            return False
        return offer in self.offers

    def best(self, uses: list[Use]) -> Advice:
        """The first that the rules allow, unless it does harm and need not be done."""
        free = "nothing" in self.offers or "done" in self.offers
        for use in uses:
            if (use.worth > 0 or not free) and self.allowed(use.offer, use.answer):
                return self.take(use.offer, use.reason, use.answer)
        return self.least()

    def advise(self) -> Advice:
        step, first = self.step, self.decision.open_offers[0]
        match step:
            case Round() | OpenRounds():
                return self.play_card()
            case Operations():
                return self.best(operations(self.outlook, step.ops))
            case Activate():
                return self.best(activations(self.outlook, step.grant))
            case Marching():
                return self.march()
            case PlaceMarkers() if isinstance(first, Place):
                return self.best(list(markers(self.outlook, first.places, 1)))
            case Recruit() | StateLevy() if isinstance(first, Place):
                return staff.recruit(self.outlook, first)
            case PlaceGenerals() if isinstance(first, Place):
                return staff.post_general(self.outlook, first)
            case Retreat() | Evade() if isinstance(first, Place):
                return replies.retreat(self.outlook, first)
            case TrimGenerals() if isinstance(first, Pick):
                generals = self.game.generals
                names = sorted(
                    (each.id for each in first.among), key=lambda n: -generals[n].offence
                )
                return self.take(first.id, t("They are his best."), tuple(names[: first.least]))
        chosen = isinstance(step, CreateArmy | Concentrate | Gather | Send)
        if chosen or self.decision.rule in ("4.21", "5.64"):  # an event's own questions
            trial = Trial(self.outlook, BREADTH, self.generator)
            action = trial.choose(self.game.position, step, self.decision)
            return Advice(action, t("It does best when tried."))
        return self.with_foresight() if self.careful else self.least()

    def with_foresight(self) -> Advice:
        step, first = self.step, self.decision.open_offers[0]
        match step:
            case StrategicMovement():
                return staff.send(self.outlook, self.decision, step.left)
            case Reorganise():
                moves = [offer for offer in self.offers.values() if isinstance(offer, Move)]
                return self.best(postings(self.outlook, moves))
            case Interrupt() if isinstance(first, Pick):
                return replies.interrupt(self.outlook, self.decision, first, step.window)
            case OfferInterception():
                return replies.intercept(self.outlook, self.decision)
            case OfferEvasion():
                return replies.evade(self.outlook, self.decision)
        return self.least()

    def _cards(self, use: str) -> list[int]:
        offer = self.offers.get(use)
        return [int(choice.id) for choice in offer.among] if isinstance(offer, Pick) else []

    def play_card(self) -> Advice:
        """Every card will be played: now is for the one that beats its usual worth by most."""
        game, side, cards = self.game, self.side, self.game.cards
        events, plain = self._cards("event"), self._cards("operations")
        if not events and not plain:
            return self.least()
        game.set(play=Play(side))
        outlook = self.outlook
        uses = operations(outlook, max(cards[card].ops for card in (*plain, *events)))
        moves = [use for use in uses if use.offer in ("activate", "sail")]
        as_event = {card: self._event_worth(card, moves) for card in events}
        if isinstance(self.step, OpenRounds):
            card = max(events, key=as_event.__getitem__)
            if as_event[card] < WORTH_GOING_FIRST:
                return self.least()
            return self.take("event", t("It is worth striking first."), (str(card),))

        def kept(card: int) -> float:
            return max(USUAL[cards[card].ops], as_event.get(card, 0)) * self.careful

        idle = Use(0, 0, "", None, t("The card is of no other use."))
        choices: list[tuple[float, float, str, int, Words]] = [
            (worth - kept(card), worth, "event", card, t("The event is the card’s best use."))
            for card, worth in as_event.items()
        ]
        for card in plain:
            use = next((u for u in uses if u.ops <= cards[card].ops and u.worth > 0), idle)
            gain = use.worth - kept(card) - 0.01 * cards[card].ops
            if use.worth >= as_event.get(card, 0):
                choices.append((gain, use.worth, "operations", card, use.reason))
        _, _, offer, card, reason = max(choices, key=lambda choice: choice[:2])
        return self.take(offer, reason, (str(card),))

    def _event_worth(self, card: int, moves: list[Use]) -> float:
        trial = People(self.game.war, self.game.position)
        steps = trial.war.events.start(trial, self.side, card)
        match steps:
            case (Activate(grant=Grant(campaign=True) as grant),):
                return campaign(moves, grant.moves)
        return Trial(self.outlook, 1, self.generator).run(trial, steps)

    def march(self) -> Advice:
        game, march = self.game, self.game.march
        column, place = march.force, march.force.place
        left = game.at(place, self.side)
        whole = merged(column, left)
        whole = replace(whole, generals=game.by_rank(whole.generals))
        halted = replace(game.position, forces=game.position.forces | {place: whole}, march=None)
        outlook = Outlook(People(game.war, halted), self.side, self.careful)
        courses = list(Planner(outlook, march, left, {}).courses())
        course = max(courses, key=lambda course: course.worth, default=None)
        must = "end" not in self.offers or bool(column.army and left.army)
        if course is None or (course.worth <= WORTH_GOING_ON * bool(march.came_from) and not must):
            return self.least()
        reason = purpose(outlook, course, place)
        if course.converts and "convert" in self.offers:
            return self.take("convert", t("{place} is worth taking.", place=place))
        change = course.carried - column.infantry
        share = self.offers.get("pick-up" if change > 0 else "drop")
        if change and isinstance(share, Share):
            amounts = abs(change), *[0] * (len(share.among) - 1)
            if self.allowed(share.id, amounts):
                held = t("SP should stay to hold {place}.", place=place)
                return self.take(share.id, reason if change > 0 else held, amounts)
        if self.allowed("move", path := course.path[: course.leg]):
            return self.take("move", reason, path)
        return self.least()


def computer(view: View, generator: Generator) -> Advice:
    return Player(view, generator, careful=True).advise()


def novice(view: View, generator: Generator) -> Advice:
    return Player(view, generator, careful=False).advise()
