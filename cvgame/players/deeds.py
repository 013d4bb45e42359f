"""What is done to a match, as data, so that an error in it can be kept and met again."""

from typing import Any, Final, TypeAlias

from cvgame import players
from cvgame.engine.advice import Advice
from cvgame.engine.generator import Generator
from cvgame.engine.match import Match
from cvgame.engine.view import View

Deed: TypeAlias = tuple[Any, ...]
"""A name, then stored values."""

ADVISER: Final = "computer"
THINK: Final = "think"
"""With the side and who plays it: the player chooses an action, and takes it."""
HINT: Final = "hint"
_METHODS: Final = ("act", "give_order", "undo", "redo", "take_back", "amend")
NAMES: Final = (THINK, HINT, *_METHODS)


def hint(view: View) -> Advice:
    return view.rules.opponents[ADVISER](view, Generator.seeded(0))


def perform(match: Match, deed: Deed) -> None:
    name, *values = deed
    if name == HINT:
        hint(match.view(values[0]))
    elif name == THINK:
        side, who = values
        if player := players.make(who, side, match.seed, match.rules):
            player.cue(len(match.history))
            match.act(player.choose(match.view(side)))
    elif name in _METHODS:
        getattr(match, name)(*values)
    else:
        raise ValueError(f"unknown deed {name!r}")
