"""What a game's opponent would do, and why."""

from typing import TYPE_CHECKING, NamedTuple, Protocol

from cvgame.engine.decisions import Action
from cvgame.engine.generator import Generator
from cvgame.engine.words import Words

if TYPE_CHECKING:
    from cvgame.engine.view import View


class Advice(NamedTuple):
    action: Action
    reason: Words


class Opponent(Protocol):
    def __call__(self, view: "View", generator: Generator) -> Advice:
        """Answer the view's decision, which is no roll.

        It remembers nothing between calls, so it can take over a side at any moment.
        """
