"""Steps: the moments of a rulebook, and the state that holds the pending ones."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from cvgame.engine.chance import Reading, Roll
from cvgame.engine.decisions import Decision
from cvgame.engine.events import Event, Modifier, Throw
from cvgame.engine.frozen import changed
from cvgame.engine.plans import Plan
from cvgame.engine.sides import Side
from cvgame.engine.stored import stored
from cvgame.engine.verdict import Verdict
from cvgame.engine.words import Words

P = TypeVar("P")
E = TypeVar("E", bound=Hashable)


class Referee(Generic[P]):
    """A step's hold on the game during one action. Each game adds its data and its queries.

    Steps change the game by replacing `position`. A refused or failed action discards the
    referee, so the state that it began from is untouched.
    """

    offered: Sequence[Plan] = ()
    """While the door has a step `answer`, the plans of its decision, if that kept them."""

    def __init__(self, position: P) -> None:
        self.position = position
        self.events: list[Event] = []
        self.verdict: Verdict | None = None

    def set(self, **changes: Any) -> None:
        self.position = changed(self.position, changes)

    def log(
        self,
        kind: str,
        rule: str,
        text: Words,
        side: Side | None = None,
        *,
        pieces: tuple[str, ...] = (),
        places: tuple[str, ...] = (),
    ) -> None:
        self.events.append(Event(kind, rule, text, side, pieces, places))

    def report(self) -> tuple[Event, ...]:
        """The action's events, once it is over. A game may mark some as secret here."""
        return tuple(self.events)

    def end(self, verdict: Verdict) -> None:
        """End the game; the pending steps are dropped."""
        self.verdict = verdict
        self.log("verdict", verdict.rule, verdict.level)


G = TypeVar("G", bound=Referee[Any])
Steps: TypeAlias = tuple["Step[Any]", ...]


class Step(Generic[G]):
    """Either runs by itself or asks one decision, then names the steps that follow.

    Decorate each with `@stored`. Every side may see the steps: secrets belong in the position.
    """

    __slots__ = ()

    def ask(self, game: G) -> Decision | None:
        """The question, or None to `run` instead. It changes nothing.

        Skip a question only when public facts force the answer, or the skip betrays a secret.
        """
        return None

    def run(self, game: G) -> Steps:
        return ()

    def answer(self, game: G, offer: str, answer: Any) -> Steps:
        """Act on an answer that its offer has already checked."""
        raise TypeError(f"{type(self).__name__} asks but takes no answer")


class Dice(NamedTuple):
    """Who rolls what, and why. Modifiers of 0 are dropped."""

    side: Side
    label: Words
    rule: str
    number: int = 1
    modifiers: tuple[Modifier, ...] = ()
    focus: tuple[str, ...] = ()
    sides: int = 6
    lowest: int = 1
    pool: bool = False


class Rolling(Step[G], Generic[G, E], ABC):
    """A step that rolls. It sees only the effect, so the odds can group faces safely."""

    __slots__ = ()

    @abstractmethod
    def dice(self, game: G) -> Dice | None:
        """The roll, or None to `run` instead."""

    @abstractmethod
    def read(self, game: G, throw: Throw) -> Reading[E]: ...

    @abstractmethod
    def apply(self, game: G, effect: E) -> Steps: ...

    def ask(self, game: G) -> Decision | None:
        dice = self.dice(game)
        if dice is None:
            return None
        modifiers = tuple([modifier for modifier in dice.modifiers if modifier.amount])
        read = partial(self.read, game)
        roll = Roll(
            "roll",
            dice.label,
            read,
            dice.number,
            modifiers,
            dice.sides,
            dice.lowest,
            dice.pool,
            rule=dice.rule,
        )
        return Decision(dice.side, dice.label, dice.rule, (roll,), focus=dice.focus)

    def answer(self, game: G, offer: str, answer: E) -> Steps:
        return self.apply(game, answer)


@stored("state")
class State:
    position: Any
    steps: Steps
    """The pending steps; the last is the one that asks now."""
    dice: int = 0
    verdict: Verdict | None = None
