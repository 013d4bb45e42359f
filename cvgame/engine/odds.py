"""Exact odds, found by playing the real rules down every branch of chance."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from cvgame.engine.decisions import Action
from cvgame.engine.door import Moment, carry_out
from cvgame.engine.rules import Rules
from cvgame.engine.steps import State
from cvgame.engine.stored import digest

R = TypeVar("R", bound=Hashable)

NEGLIGIBLE = Fraction(1, 1000)


class Odds(NamedTuple, Generic[R]):
    chances: dict[R, Fraction]
    unresolved: Fraction
    """What was still going on when the walk stopped: a pitched battle has no last round."""


def walk(rules: Rules[Any], start: Moment, result: Callable[[State], R | None]) -> Odds[R]:
    """The chance of each result, from an imagined state. Players give their default answers.

    `result` names what a state amounts to, or returns None while the matter is undecided. It
    must decide every finished game.
    """
    chances: dict[R, Fraction] = {}
    frontier = [(start, Fraction(1))]
    while (unresolved := sum((share for _, share in frontier), Fraction())) >= NEGLIGIBLE:
        merged: dict[str, tuple[Moment, Fraction]] = {}
        for moment, share in frontier:
            for action, chance in _branches(moment):
                after = carry_out(rules, moment, action).moment
                if (outcome := result(after.state)) is not None:
                    chances[outcome] = chances.get(outcome, Fraction()) + share * chance
                    continue
                key = digest(replace(after.state, dice=0))
                before = merged[key][1] if key in merged else 0
                merged[key] = (after, before + share * chance)
        frontier = list(merged.values())
    return Odds(chances, unresolved)


def _branches(moment: Moment) -> list[tuple[Action, Fraction]]:
    decision = moment.decision
    if decision is None:
        raise ValueError("the game ended without a result")
    if (chance := decision.chance) is None:
        return [(decision.default_action(), Fraction(1))]
    return [(Action(decision.side, chance.id, answer), odds) for answer, odds in chance.outcomes()]
