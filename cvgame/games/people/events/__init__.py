"""4.2: what the strategy cards do as events. A card's `event` names one of these effects."""

from collections.abc import Iterator
from functools import lru_cache

from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import SIDE_NAMES, Side
from cvgame.engine.steps import Steps
from cvgame.engine.words import t
from cvgame.games.people.events import (
    generals,
    losses,
    moves,
    musters,
    navy,
    politics,
    territory,
)
from cvgame.games.people.events.effect import RULE, Effect, Played, Reaction
from cvgame.games.people.events.interrupts import REACTIONS
from cvgame.games.people.position import Window
from cvgame.games.people.referee import People
from cvgame.games.people.war import War

EFFECTS: dict[str, Effect] = {
    kind: effect
    for family in (generals, losses, moves, musters, navy, politics, territory)
    for kind, effect in family.EFFECTS.items()
}
_RULES = {"emancipation": "4.41", "intervention": "4.42"}


def barred(game: People, side: Side, card: int) -> Refusal | None:
    """Why a side cannot play a card's event in its own round."""
    entry = game.cards[card]
    if entry.side is not None and entry.side != side:
        return Refusal("4.22", t("Only the {side} may play it.", side=SIDE_NAMES[entry.side]))
    if entry.event not in EFFECTS:
        return Refusal("4.25", t("It is played only as an interrupt."))
    reason = EFFECTS[entry.event].unmet(Played(game, side, card))
    return Refusal(_RULES.get(entry.event, RULE), reason) if reason else None


def start(game: People, side: Side, card: int) -> Steps:
    return EFFECTS[game.cards[card].event].start(Played(game, side, card)) or ()


def reactions(game: People, side: Side, window: Window) -> Iterator[int]:
    """The cards with which a side could interrupt now, whoever holds them."""
    for card, reaction in _interrupts(game.war, side, window):
        if reaction.applies(Played(game, side, card)):
            yield card


@lru_cache(maxsize=16)
def _interrupts(war: War, side: Side, window: Window) -> tuple[tuple[int, Reaction], ...]:
    return tuple(
        (card, REACTIONS[entry.event][window])
        for card, entry in war.card_file.cards.items()
        if window in REACTIONS.get(entry.event, ()) and entry.side in (None, side)
    )


def react(game: People, side: Side, card: int, window: Window) -> Steps:
    return REACTIONS[game.cards[card].event][window].start(Played(game, side, card)) or ()
