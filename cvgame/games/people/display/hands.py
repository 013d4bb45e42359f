"""The strategy cards, as their holder sees them."""

from dataclasses import replace

from cvgame.content.schema import words
from cvgame.engine.scene import Card
from cvgame.engine.sides import Side
from cvgame.engine.words import Words, cited, listed, t
from cvgame.games.people import events
from cvgame.games.people.position import UNSEEN, Window
from cvgame.games.people.referee import People

_TIMING = {"yes": t("Interrupt"), "optional": t("May interrupt")}


def hand(game: People, side: Side) -> tuple[Card | None, ...]:
    cards = game.position.hands[side]
    if UNSEEN in cards:
        return (None,) * len(cards)
    timely = {card for window in _windows(game) for card in events.reactions(game, side, window)}
    # An event is judged as if its side's round were beginning.
    at_rest = People(game.war, replace(game.position, play=None, march=None, battle=None))
    if (march := game.position.march) and march.force.place not in game.position.forces:
        at_rest.put(march.force)
    return tuple(
        card_face(game, card, "" if card in timely else _barred(at_rest, side, card))
        for card in cards
    )


def _windows(game: People) -> tuple[Window, ...]:
    march = game.position.march
    if march is None:
        return ()
    if game.position.battle is not None:
        return ("battle",)
    if march.entering:
        return ("entry", "interception")
    return () if march.used else ("activation",)


def _barred(game: People, side: Side, card: int) -> Words:
    refusal = events.barred(game, side, card)
    return cited(refusal.reason, refusal.rule) if refusal else ""


def card_face(game: People, card: int, barred: Words) -> Card:
    entry = game.cards[card]
    kinds = [_TIMING[entry.interrupt]] if entry.interrupt in _TIMING else []
    kinds += [t("Remove if played")] if entry.removed else []
    return Card(
        str(card),
        words(entry.title),
        words(entry.text),
        str(entry.ops),
        entry.side,
        listed(kinds) if kinds else "",
        barred,
        entry.origin,
        str(card),
    )
