"""4.25: the moments at which a card may interrupt.

Whether a side is asked depends only on what both players know, never on its hand.
"""

from typing import Any

from cvgame.engine.decisions import Decision
from cvgame.engine.offers import Choice, Option, Pick
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import SIDE_NAMES, Side
from cvgame.engine.steps import Step, Steps
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t
from cvgame.games.people.deck import spend, title
from cvgame.games.people.orders import LET_ENTER, LET_FIGHT, LET_MOVE, LET_ROLL
from cvgame.games.people.position import Window
from cvgame.games.people.referee import People

_ORDERS = {
    "activation": LET_MOVE,
    "entry": LET_ENTER,
    "interception": LET_ROLL,
    "battle": LET_FIGHT,
}


def possible(game: People, side: Side, window: Window) -> list[int]:
    """The interrupts that the side might hold and play now, for all that its enemy knows."""
    position = game.position
    if not position.hands[side] or side in position.quiet or side in game.play.quiet:
        return []
    if game.march.void:
        return []
    gone = (*position.discards, *position.removed)
    return [card for card in game.war.events.reactions(game, side, window) if card not in gone]


@stored("people.interrupt")
class Interrupt(Step[People]):
    side: Side
    window: Window

    def _moment(self, game: People) -> tuple[Words, str]:
        march = game.march
        name = game.title(march.force)
        if self.window == "activation":
            return t("The enemy activates {name}.", name=name), march.origin
        if self.window == "entry":
            text = t("{name} is entering {place}.", name=name, place=march.entering)
            return text, march.entering
        if self.window == "interception":
            return t("You are about to roll to intercept."), march.entering
        return t("Battle is joined at {place}.", place=game.battle.place), game.battle.place

    def ask(self, game: People) -> Decision | None:
        cards = possible(game, self.side, self.window)
        if not cards:
            return None
        held = [card for card in game.position.hands[self.side] if card in cards]
        names = tuple(dict.fromkeys(title(game, card) for card in cards))
        none = Refusal("4.25", t("Only these cards can interrupt now: {cards}.", cards=names))
        moment, place = self._moment(game)
        offers = (
            Pick(
                "interrupt",
                t("Interrupt"),
                tuple(Choice(str(card), title(game, card)) for card in held),
                why_not=lambda _: none,
                rule="4.25",
                barred=None if held else none,
            ),
            Option("pass", t("Pass")),
            Option(
                "pass-card",
                t("Pass for this card"),
                detail=t("You are not asked about interrupts again while this card is played."),
                weight=5,
            ),
            Option(
                "pass-turn",
                t("Pass for the turn"),
                detail=t("You are not asked about interrupts again until the next deal."),
                weight=1,
            ),
        )
        return Decision(
            self.side,
            t("{moment} Will you interrupt with a card?", moment=moment),
            "4.25",
            offers,
            default="pass",
            secret=True,
            focus=(place,),
            order=_ORDERS[self.window].id,
        )

    def answer(self, game: People, offer: str, answer: Any) -> Steps:
        if offer == "pass-card":
            game.set_play(quiet=(*game.play.quiet, self.side))
        elif offer == "pass-turn":
            game.set(quiet=(*game.position.quiet, self.side))
        if offer != "interrupt":
            return ()
        card = int(answer[0])
        spend(game, self.side, card, as_event=True)
        text = t(
            "The {side} interrupts with {card}.", side=SIDE_NAMES[self.side], card=title(game, card)
        )
        game.log("card", "4.25", text, self.side)
        return *game.war.events.react(game, self.side, card, self.window), self
