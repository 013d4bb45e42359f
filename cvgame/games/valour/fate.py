"""2.4 and 4.0: the decks and the hands, and how a card is asked for without betraying it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from cvgame.engine.chance import Draw
from cvgame.engine.decisions import Decision, StandingOrder
from cvgame.engine.events import Event
from cvgame.engine.offers import Choice, Offer, Option, Pick
from cvgame.engine.plans import Plan
from cvgame.engine.scene import Card
from cvgame.engine.sides import SIDE_NAMES, UNION, Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.valour.battle import Battle
from cvgame.games.valour.position import Ids
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.specials import CARDS

NO_CARD = StandingOrder(
    "no-card", t("Pass unasked when I hold no fate card that fits (the enemy may notice)")
)
TIDE = "tide of battle"


def card_id(battle: Battle, side: Side, card: str) -> str:
    return f"{side}-{battle.fate[side][card]}"


def card_face(battle: Battle, side: Side, card: str) -> Card:
    rank, (name, effect, when), sheet = battle.fate[side][card], CARDS[card], battle.sheets[side]
    figure = (rank if rank.isdigit() else rank[0].upper()) + ("♠" if side == UNION else "♥")
    origin = (sheet.fate_source or sheet.source).origin
    return Card(card_id(battle, side, card), name, effect, figure, side, when, origin=origin)


def _card_name(battle: Battle, side: Side, card: str) -> Words:
    face = card_face(battle, side, card)
    return t("{number} · {card}", number=face.figure, card=face.title)


def unplayed(game: Valour, side: Side) -> Ids:
    """What everybody knows to be in the deck or the hand."""
    return tuple(
        card for card in game.battle.fate[side] if card not in game.position.discards[side]
    )


def may_hold(game: Valour, side: Side, card: str) -> bool:
    """As far as the enemy can tell."""
    return bool(game.position.hands[side]) and card in unplayed(game, side)


def discard(game: Valour, side: Side, card: str, text: Words) -> None:
    hands, discards = game.position.hands, game.position.discards
    game.set(
        hands=hands | {side: tuple(each for each in hands[side] if each != card)},
        discards=discards | {side: (*discards[side], card)},
    )
    game.log("card", "4.0", text, side)


def play(game: Valour, side: Side, card: str, on: Words = "") -> None:
    text = t("The {side} plays {card}", side=SIDE_NAMES[side], card=CARDS[card].name)
    if on:
        text = t("{play} on {name}", play=text, name=on)
    discard(game, side, card, t("{play}: {effect}", play=text, effect=CARDS[card].effect))


def card_offer(
    game: Valour, side: Side, card: str, among: tuple[Choice, ...] | None = None
) -> list[Offer]:
    """The offer to play it, if it is held and has something to be played on."""
    if card not in game.position.hands[side] or among == ():
        return []
    name, effect, _ = CARDS[card]
    label, key = t("Play {card}", card=name), card_id(game.battle, side, card)
    if among is None:
        return [Option(card, label, rule="4.0", detail=effect, card=key)]
    return [Pick(card, label, among, rule="4.0", detail=effect, card=key)]


def card_plan(
    game: Valour,
    side: Side,
    card: str,
    effect: Callable[[Valour, str], Steps | None],
    among: tuple[Choice, ...] | None = None,
) -> list[Plan]:
    """`effect` is given the id of the choice, if there is one to make."""

    def carry_out(game: Valour, answer: Any) -> Steps | None:
        chosen = next((choice for choice in among or () if choice.id in answer), Choice("", ""))
        play(game, side, card, chosen.label)
        return effect(game, chosen.id)

    return [Plan(offer, carry_out) for offer in card_offer(game, side, card, among)]


def card_question(side: Side, prompt: Words, offers: Iterable[Offer], focus: Ids = ()) -> Decision:
    """Put to whoever may hold a card that fits, even if the only answer is to pass."""
    cards = tuple(offers)
    passing = Option("pass", t("Play no card"), weight=4)
    order = "" if cards else NO_CARD.id
    return Decision(
        side,
        prompt,
        "4.0",
        (*cards, passing),
        default="pass",
        secret=True,
        focus=focus,
        order=order,
    )


@stored("valour.draw-fate")
class DrawFate(Step[Valour]):
    def ask(self, game: Valour) -> Decision | None:
        side = game.position.active
        deck = tuple(card for card in unplayed(game, side) if card not in game.position.hands[side])
        if not deck:
            return None
        label = t("Draw a fate card")
        draw = Draw("draw", label, deck, partial(_card_name, game.battle, side), rule="4.0")
        return Decision(side, label, "4.0", (draw,), secret=True)

    def answer(self, game: Valour, offer: str, answer: str) -> Steps:
        side, position = game.position.active, game.position
        if answer == TIDE:
            play(game, side, TIDE)
            game.set(discards=position.discards | {side: ()})
            return ()
        game.set(hands=position.hands | {side: (*position.hands[side], answer)})
        text = t("The {side} draws {card}.", side=SIDE_NAMES[side], card=CARDS[answer].name)
        cover = t("The {side} draws a fate card.", side=SIDE_NAMES[side])
        game.events.append(Event("card", "4.0", text, side, secret_of=side, cover=cover))
        return ()
