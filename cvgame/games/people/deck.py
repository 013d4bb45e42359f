"""3.2 and 4.26: the deal, the discards and hand pulls."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from cvgame.content.schema import words
from cvgame.engine.chance import Chance, Draw
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Event
from cvgame.engine.generator import Generator
from cvgame.engine.offers import Answer
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import SIDE_NAMES, SIDES, Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.people.referee import People, less

SPECIAL = ("emancipation", "intervention")


def title(game: People, card: int) -> Words:
    return words(game.cards[card].title)


def _numbered(game: People, card: str) -> Words:
    return t("{number} · {card}", number=card, card=title(game, int(card)))


def unplayed(game: People) -> list[int]:
    """The cards that are in the deck or in a hand, as everybody knows."""
    gone = {*game.position.discards, *game.position.removed}
    return [card for card in game.cards if card not in gone]


def stock(game: People) -> list[int]:
    """The deck itself."""
    held = {card for hand in game.position.hands.values() for card in hand}
    return [card for card in unplayed(game) if card not in held]


def spend(game: People, side: Side, card: int, as_event: bool = False) -> None:
    """4.21, 4.4: a card leaves a hand for the discards, or leaves the game."""
    position, entry = game.position, game.cards[card]
    game.set(hands=position.hands | {side: less(position.hands[side], card)})
    if as_event and card not in position.played:
        game.set(played=(*position.played, card))
    if as_event and entry.removed:
        game.set(removed=(*position.removed, card))
    else:
        reshuffle = position.reshuffle or entry.event in SPECIAL
        game.set(discards=(*position.discards, card), reshuffle=reshuffle)


def _reshuffle(game: People) -> None:
    game.set(discards=(), reshuffle=False)
    game.log("cards", "3.2", t("The discards are shuffled back into the deck."))


@dataclass(slots=True)
class FromDeck(Chance):
    """A draw that does not list the deck: what is missing from it is the enemy's hand."""

    deck: Callable[[], list[int]]
    unseen: Callable[[], list[tuple[str, Words]]]

    def named(self) -> list[tuple[str, Words]]:
        return self.unseen()

    def check(self, answer: Answer) -> None:
        if answer not in [str(card) for card in self.deck()]:
            raise Refusal(self.rule, t("That is not there to be drawn."))

    def sample(self, generator: Generator) -> Answer:
        return str(generator.choice(self.deck()))

    def outcomes(self) -> list[tuple[Answer, Fraction]]:
        deck = self.deck()
        return [(str(card), Fraction(1, len(deck))) for card in deck]


@stored("people.deal")
class Deal(Step[People]):
    def run(self, game: People) -> Steps:
        game.set(phase="deal")
        if game.position.reshuffle:
            _reshuffle(game)
        count = game.charts.turns[game.position.turn - 1].cards
        game.log("cards", "3.2", t("Each side is dealt {n} cards.", n=count))
        return tuple(DrawCard(side) for side in SIDES for _ in range(count))


@stored("people.draw-card")
class DrawCard(Step[People]):
    side: Side

    def ask(self, game: People) -> Decision | None:
        if len(unplayed(game)) <= sum(map(len, game.position.hands.values())):
            return None
        prompt = t("Draw a strategy card.")
        offer = FromDeck(
            "draw", prompt, lambda: stock(game), partial(self._unseen, game), rule="3.2"
        )
        return Decision(self.side, prompt, "3.2", (offer,), secret=True)

    def _unseen(self, game: People) -> list[tuple[str, Words]]:
        held = game.position.hands[self.side]
        return [(str(n), _numbered(game, str(n))) for n in unplayed(game) if n not in held]

    def run(self, game: People) -> Steps:
        if not game.position.discards:
            return ()
        _reshuffle(game)
        return (self,)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        hands, card = game.position.hands, int(answer)
        game.set(hands=hands | {self.side: tuple(sorted((*hands[self.side], card)))})
        text = t("You draw {card}.", card=title(game, card))
        game.events.append(Event("cards", "3.2", text, self.side, secret_of=self.side))
        return ()


@stored("people.hand-pull")
class HandPull(Step[People]):
    """4.26: `side` loses a card at random."""

    side: Side

    def ask(self, game: People) -> Decision | None:
        hand = tuple(map(str, game.position.hands[self.side]))
        if not hand:
            return None
        prompt = t("A card is drawn from your hand.")
        draw = Draw("draw", prompt, hand, partial(_numbered, game), rule="4.26")
        return Decision(self.side, prompt, "4.26", (draw,), secret=True)

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        spend(game, self.side, int(answer))
        card = title(game, int(answer))
        text = t("The {side} loses {card}.", side=SIDE_NAMES[self.side], card=card)
        game.log("cards", "4.26", text, self.side)
        return ()
