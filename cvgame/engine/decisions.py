"""A question put to one side, and the action that answers it."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Final, NamedTuple

from cvgame.engine.chance import Chance
from cvgame.engine.offers import Answer, Offer
from cvgame.engine.plans import Plan
from cvgame.engine.refusal import Refusal
from cvgame.engine.sides import Side
from cvgame.engine.stored import stored
from cvgame.engine.words import Words, t

CONCEDE: Final = "concede"
"""The offer that either side may take at any time, though no decision lists it."""


@stored("action")
class Action:
    side: Side
    offer: str
    answer: Answer = None


class StandingOrder(NamedTuple):
    """An order to give the default answer, unasked, to every decision that names it."""

    id: str
    label: Words


@dataclass(slots=True)
class Decision:
    side: Side
    prompt: Words
    rule: str
    offers: tuple[Offer, ...]
    _: KW_ONLY
    default: str = ""
    """The id of the offer that does least; if empty, the first that is not barred."""
    secret: bool = False
    """The other player must not watch this being answered."""
    focus: tuple[str, ...] = ()
    """The places that the question is about."""
    order: str = ""
    """The id of the standing order that answers it."""
    plans: Sequence[Plan] = field(default=(), compare=False, repr=False)
    """Kept as `Referee.offered`, so that the answer need not work them out again."""

    @property
    def chance(self) -> Chance | None:
        """The roll or draw, if that is what this is; it is then the only offer."""
        offer = self.offers[0]
        return offer if isinstance(offer, Chance) else None

    @property
    def open_offers(self) -> list[Offer]:
        return [offer for offer in self.offers if offer.barred is None]

    def offer(self, offer_id: str) -> Offer:
        for offer in self.offers:
            if offer.id == offer_id:
                return offer
        raise Refusal(self.rule, t("That is not offered now. {prompt}", prompt=self.prompt))

    def default_action(self) -> Action:
        offer = self.offer(self.default) if self.default else self.open_offers[0]
        return Action(self.side, offer.id, offer.default())
