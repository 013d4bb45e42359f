"""What every player that is not a person has in common."""

from abc import ABC, abstractmethod

from cvgame.engine.decisions import Action, Decision
from cvgame.engine.generator import Generator
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.view import View

_STREAMS = 4
"""The dice have stream 0, the sides 1 and 2, and imagined states 3."""


class Player(ABC):
    """Plays one side from its view alone, and leaves chance to the match's generator."""

    def __init__(self, side: Side, seed: int) -> None:
        self.side = side
        self.seed = seed
        self.cue(0)

    def cue(self, number: int) -> None:
        """Say which action of the match comes next, so that a reopened game goes the same way."""
        self._stream = number * _STREAMS + 1 + SIDES.index(self.side)
        self._generator: Generator | None = None

    @property
    def generator(self) -> Generator:
        """Seeded only when it is needed: a roll leaves the player nothing to choose."""
        if self._generator is None:
            self._generator = Generator.seeded(self.seed, self._stream)
        return self._generator

    def choose(self, view: View) -> Action:
        decision = view.decision
        if decision is None or view.side != self.side:
            raise ValueError(f"the {self.side} player has no question to answer")
        if (chance := decision.chance) is not None:
            return Action(self.side, chance.id)
        return self.decide(decision, view)

    @abstractmethod
    def decide(self, decision: Decision, view: View) -> Action: ...
