"""What one side may know. The window, the sheets and the players get nothing else."""

from functools import cached_property
from typing import Any

from cvgame.engine.decisions import Decision
from cvgame.engine.door import Moment, resume
from cvgame.engine.frozen import replace
from cvgame.engine.generator import Generator
from cvgame.engine.kit import Kit
from cvgame.engine.rules import Rules
from cvgame.engine.scene import Piece, Scene
from cvgame.engine.sides import SIDE_NAMES, Side
from cvgame.engine.steps import State
from cvgame.engine.verdict import Verdict
from cvgame.engine.words import Words, t


class View:
    """A side of None is an onlooker, who knows no secret."""

    def __init__(self, rules: Rules[Any], moment: Moment, side: Side | None) -> None:
        state, decision = moment
        self.rules = rules
        self.side = side
        self.state = State(rules.redact(state.position, side), state.steps, 0, state.verdict)
        self.verdict: Verdict | None = state.verdict
        self.to_act: Side | None = decision.side if decision else None
        self.decision: Decision | None = decision if self.to_act == side else None
        """The question, if it is this side's to answer."""
        self.secret_choice = decision is not None and decision.secret
        """The present question is one that the other side must not watch being answered."""
        self.hidden = rules.hidden(state.position, side)
        """The names of the secrets kept from this side."""

    @cached_property
    def scene(self) -> Scene:
        return self.rules.scene(self.state.position, self.side)

    @cached_property
    def kit(self) -> Kit:
        return self.rules.kit(self.state.position, self.side)

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        return self.scene.pieces()

    @property
    def prompt(self) -> Words:
        if self.decision is not None:
            return self.decision.prompt
        if self.to_act is not None:
            return t("The {side} is deciding.", side=SIDE_NAMES[self.to_act])
        return self.verdict.level if self.verdict else ""


def imagine(view: View, seed: int) -> Moment:
    """A whole game that looks like the view, with the secrets guessed and the dice reseeded."""
    generator = Generator.seeded(seed, stream=3)
    position = view.rules.imagine(view.state.position, view.side, generator)
    return resume(view.rules, replace(view.state, position=position, dice=generator.next()))
