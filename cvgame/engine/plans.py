"""Offers written beside what they do, for a decision that has many of different kinds."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from cvgame.engine.offers import Offer

if TYPE_CHECKING:
    from cvgame.engine.steps import Steps


class Plan(NamedTuple):
    offer: Offer
    carry_out: Callable[[Any, Any], "Steps | None"]
    """Given the referee and the answer; returns the steps that follow, if any.

    It acts on that referee alone, which is not the one that the plan was made with.
    """


def follow(plans: Iterable[Plan], game: Any, offer: str, answer: Any) -> "Steps":
    """Carry out the plan whose offer was taken."""
    for plan in plans:
        if plan.offer.id == offer:
            return plan.carry_out(game, answer) or ()
    raise LookupError(f"no plan has the offer {offer!r}")
