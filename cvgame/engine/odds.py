"""Exact odds, found by playing the real rules down every branch of chance."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from cvgame.engine.chance import Roll
from cvgame.engine.decisions import Action, Decision
from cvgame.engine.door import Moment, carry_out, launch
from cvgame.engine.offers import Answer, Option
from cvgame.engine.rules import Rules
from cvgame.engine.sides import UNION
from cvgame.engine.steps import State, Step, Steps
from cvgame.engine.stored import stored_fields
from cvgame.engine.work import Work, finish

R = TypeVar("R", bound=Hashable)

NEGLIGIBLE = Fraction(1, 1000)


class Odds(NamedTuple, Generic[R]):
    chances: dict[R, Fraction]
    unresolved: Fraction
    """What was still going on when the walk stopped: a pitched battle has no last round."""


class _End(Step[Any]):
    def ask(self, game: Any) -> Decision:
        return Decision(UNION, "", "", (Option("", ""),))


_END = _End()


def rehearse(rules: Rules[Any], position: Any, steps: Steps) -> Moment:
    """Run some steps, and nothing after them."""
    return launch(rules, position, (*steps, _END), 0)[1]


def is_over(state: State) -> bool:
    """Whether a rehearsal has come to its end."""
    return len(state.steps) <= 1


def sequel(
    rules: Rules[Any], moment: Moment, action: Action, through: type | None = None
) -> tuple[Any, Steps]:
    """The position after a player's answer, and the steps that it sets off, to `rehearse`.

    A question that comes round again is left out. The steps that were pending follow, as far as
    the first of the type `through`.
    """
    state, decision = moment
    assert decision is not None
    decision.offer(action.offer).check(action.answer)
    game, (asking, *pending) = rules.referee(state.position), state.steps[::-1]
    following = asking.answer(game, action.offer, action.answer)
    kept = next((n for n, step in enumerate(pending, 1) if type(step) is through), 0)
    return game.position, (*(s for s in following if type(s) is not type(asking)), *pending[:kept])


def by_default(moment: Moment) -> Action:
    assert moment.decision is not None
    return moment.decision.default_action()


def walk(rules: Rules[Any], start: Moment, result: Callable[[State], R | None]) -> Odds[R]:
    """The chance of each result, from an imagined state. Players give their default answers.

    `result` names what a state amounts to, or returns None while the matter is undecided. It
    must decide every finished game.
    """
    return finish(walking(rules, start, result))


def walking(
    rules: Rules[Any],
    start: Moment,
    result: Callable[[State], R | None],
    choose: Callable[[Moment], Action] = by_default,
    *,
    gist: Callable[[State], Hashable] | None = None,
    meet: Callable[[Moment], None] = lambda _: None,
    negligible: Fraction = NEGLIGIBLE,
) -> Work[Odds[R]]:
    """`walk`, in pieces. `choose` answers for the players, and `meet` is shown each question.

    States with the same `gist` are merged; without one, only equal states are.
    """
    key_of = gist or (lambda state: (state.steps, _changes(state.position, start.state.position)))
    chances: dict[R, Fraction] = {}
    pools: dict[Hashable, list[tuple[Answer, Fraction]]] = {}
    frontier = [(start, Fraction(1))]
    while frontier and sum(share for _, share in frontier) >= negligible:
        merged: dict[Hashable, tuple[Moment, Fraction]] = {}
        for moment, share in frontier:
            meet(moment)
            for action, chance in (yield from _branches(moment, choose, pools)):
                yield
                after = carry_out(rules, moment, action).moment
                if (outcome := result(after.state)) is not None:
                    chances[outcome] = chances.get(outcome, Fraction()) + share * chance
                    continue
                key = _hashable(key_of(after.state))
                before = merged[key][1] if key in merged else 0
                merged[key] = (after, before + share * chance)
        frontier = list(merged.values())
    return Odds(chances, sum((share for _, share in frontier), Fraction()))


def _branches(
    moment: Moment,
    choose: Callable[[Moment], Action],
    pools: dict[Hashable, list[tuple[Answer, Fraction]]],
) -> Work[list[tuple[Action, Fraction]]]:
    decision = moment.decision
    if decision is None:
        raise ValueError("the game ended without a result")
    if (chance := decision.chance) is None:
        return [(choose(moment), Fraction(1))]
    if isinstance(chance, Roll) and chance.pool:
        # A pool has thousands of throws, and its step and modifiers say how they are read.
        key = _hashable((moment.state.steps[-1], chance.dice, chance.modifiers))
        if key not in pools:
            pools[key] = [(fall.faces, fall.chance) for fall in (yield from chance.falls())]
        outcomes = pools[key]
    else:
        outcomes = chance.outcomes()
    return [(Action(decision.side, chance.id, answer), odds) for answer, odds in outcomes]


def _hashable(value: Any) -> Hashable:
    try:
        hash(value)
    except TypeError:
        if isinstance(value, dict):
            return tuple((key, _hashable(item)) for key, item in value.items())
        if (fields := stored_fields(value)) is not None:
            return type(value), *(_hashable(getattr(value, field)) for field in fields)
        return tuple(map(_hashable, value))
    same: Hashable = value
    return same


def _changes(value: Any, base: Any) -> Hashable:
    """Tells apart the positions that come of one, at a cost that grows only with the changes."""
    if value is base:
        return ...
    if isinstance(value, dict) and isinstance(base, dict):
        changed = (key for key, item in value.items() if item is not base.get(key, ...))
        found = [
            (key, _hashable(value[key])) for key in changed if value[key] != base.get(key, ...)
        ]
        gone = base.keys() - value.keys()
        return (frozenset(found), frozenset(gone)) if found or gone else ...
    if type(value) is type(base) and (fields := stored_fields(value)) is not None:
        parts = tuple(_changes(getattr(value, field), getattr(base, field)) for field in fields)
        return ... if parts.count(...) == len(parts) else parts
    return ... if value == base else _hashable(value)
