"""3.3 and 4: the strategy rounds, and how a card may be played."""

from functools import partial
from typing import Any, Final, Literal, TypeAlias

from cvgame.engine.decisions import Decision
from cvgame.engine.frozen import replace
from cvgame.engine.offers import Choice, Offer, Option, Pick
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import CONFEDERATE, SIDE_NAMES, UNION, Side, enemy_of
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import t
from cvgame.games.people.activation import Activate
from cvgame.games.people.deck import SPECIAL, spend, title
from cvgame.games.people.generals import TrimGenerals
from cvgame.games.people.operations import Operations
from cvgame.games.people.orders import UNION_FIRST
from cvgame.games.people.position import Play
from cvgame.games.people.referee import People, without

Use: TypeAlias = Literal["operations", "event", "discard"]

USES: Final[dict[Use, tuple[Any, str, int]]] = {
    "operations": (t("For operations"), "4.1", 12),
    "event": (t("As an event"), "4.21", 12),
    "discard": (t("Discard"), "4.23", 1),
}


def _no_event(game: People, side: Side, card: int) -> Refusal | None:
    return game.known(("event", side, card), lambda: game.war.events.barred(game, side, card))


def forbidden(game: People, side: Side, use: Use, card: int) -> Refusal | None:
    """Why a card of the hand cannot be put to a use in the side's own round."""
    hand, kind = game.position.hands[side], game.cards[card].event
    for other in hand:
        due = game.cards[other].event == "emancipation" and not _no_event(game, side, other)
        if due and (other, "event") != (card, use):
            return Refusal(
                "4.41", t("{card} must be played now, as an event.", card=title(game, other))
            )
    if use == "event":
        return _no_event(game, side, card)
    if kind not in SPECIAL and not (kind == "red_river" and side == UNION):
        return None
    name = title(game, card)
    if use == "discard":
        return Refusal("4.23", t("{card} cannot be discarded.", card=name))
    rule = {"emancipation": "4.41", "intervention": "4.42"}.get(kind, "4.23")
    if not _no_event(game, side, card):
        return Refusal(rule, t("{card} must be played as an event.", card=name))
    others = [game.cards[other].event for other in hand if other != card]
    if kind in SPECIAL and others and (kind, others) != ("intervention", ["emancipation"]):
        return Refusal(rule, t("{card} must be kept to the last.", card=name))
    return None


def _play(game: People, side: Side, card: int, use: Use) -> Steps:
    position, entry = game.position, game.cards[card]
    play = Play(side, card, use == "event", queue=position.queues.get(side))
    game.set(play=play, queues=without(position.queues, side))
    spend(game, side, card, use == "event")
    who, name = SIDE_NAMES[side], title(game, card)
    steps: Steps = ()
    if use == "event":
        game.log("card", "4.21", t("The {side} plays {card}.", side=who, card=name), side)
        steps = game.war.events.start(game, side, card)
    elif use == "operations":
        text = t("The {side} plays {card} for operations ({n}).", side=who, card=name, n=entry.ops)
        game.log("card", "4.1", text, side)
        steps = (Operations(side, entry.ops),)
    else:
        game.log("card", "4.23", t("The {side} discards {card}.", side=who, card=name), side)
    return *steps, TrimGenerals(), EndRound(side)


def _choices(game: People, cards: list[int]) -> tuple[Choice, ...]:
    return tuple(Choice(str(card), title(game, card)) for card in cards)


@stored("people.open-rounds")
class OpenRounds(Step[People]):
    """3.31. The Confederacy is asked whatever it holds."""

    def ask(self, game: People) -> Decision | None:
        hand = game.position.hands[CONFEDERATE]
        if not hand:
            return None
        campaigns = [card for card in hand if game.cards[card].event == "campaign"]
        cards = [card for card in campaigns if not forbidden(game, CONFEDERATE, "event", card)]
        none = Refusal("3.31", t("Only a campaign card, played as an event, goes first."))
        barred = (
            None
            if cards
            else forbidden(game, CONFEDERATE, "event", campaigns[0])
            if campaigns
            else none
        )
        offers = (
            Pick(
                "event",
                t("Go first with a campaign"),
                _choices(game, cards),
                why_not=lambda _: none,
                rule="3.31",
                barred=barred,
            ),
            Option("pass", t("Let the Union begin")),
        )
        prompt = t("With a campaign card you may play first.")
        return Decision(
            CONFEDERATE, prompt, "3.31", offers, default="pass", secret=True, order=UNION_FIRST.id
        )

    def run(self, game: People) -> Steps:
        return next_round(game, UNION)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        if offer == "pass":
            return next_round(game, UNION)
        return _play(game, CONFEDERATE, int(answer[0]), "event")


def _is_forced(game: People, side: Side) -> bool:
    return game.position.forced is not None and game.position.forced.side == side


def next_round(game: People, side: Side) -> Steps:
    """3.32: whoever has cards left plays on alone."""
    for each in (side, enemy_of(side)):
        if game.position.hands[each] or _is_forced(game, each):
            return (Round(each),)
    return ()


@stored("people.round")
class Round(Step[People]):
    side: Side

    def _why_not(self, game: People, use: Use, card: str) -> Refusal | None:
        held = {str(each): each for each in game.position.hands[self.side]}
        return forbidden(game, self.side, use, held[card]) if card in held else None

    def ask(self, game: People) -> Decision | None:
        if _is_forced(game, self.side):
            return None
        hand = game.position.hands[self.side]
        offers: list[Offer] = []
        for use, (label, rule, weight) in USES.items():
            refusals = {card: forbidden(game, self.side, use, card) for card in hand}
            if cards := [card for card in hand if not refusals[card]]:
                why_not = partial(self._why_not, game, use)
                among = _choices(game, cards)
                offers.append(Pick(use, label, among, why_not=why_not, rule=rule, weight=weight))
            offers += [
                Option(f"{use}:{card}", label, card=str(card), barred=refusal)
                for card, refusal in refusals.items()
                if refusal
            ]
        default = "discard" if any(offer.id == "discard" for offer in offers) else ""
        prompt = t("Play a card: for operations, as an event, or to discard it.")
        return Decision(self.side, prompt, "3.32", tuple(offers), default=default, secret=True)

    def run(self, game: People) -> Steps:
        position = game.position
        assert position.forced is not None
        play = Play(self.side, as_event=True, queue=position.queues.get(self.side))
        game.set(play=play, forced=None, queues=without(position.queues, self.side))
        text = t("The {side} must spend this round on the march.", side=SIDE_NAMES[self.side])
        game.log("card", "4.26", text, self.side)
        return Activate(position.forced), TrimGenerals(), EndRound(self.side)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        return _play(game, self.side, int(answer[0]), next(use for use in USES if use == offer))


@stored("people.end-round")
class EndRound(Step[People]):
    side: Side

    def run(self, game: People) -> Steps:
        position, armies = game.position, game.war.counters.armies
        if queue := game.play.queue:
            game.log("queue", "19", t("{name}’s queue is lost.", name=queue.general), self.side)
        routed = {army: n - (armies[army].side == self.side) for army, n in position.routed.items()}
        game.set(
            play=None,
            routed={army: rounds for army, rounds in routed.items() if rounds},
            forces={p: replace(f, spent=0) if f.spent else f for p, f in position.forces.items()},
        )
        return next_round(game, enemy_of(self.side))
