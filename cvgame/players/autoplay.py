"""Playing a match with nobody at the table."""

from collections.abc import Iterator, Mapping
from time import perf_counter
from typing import NamedTuple

from cvgame.engine.frozen import replace
from cvgame.engine.generator import Generator
from cvgame.engine.match import Match
from cvgame.engine.sides import Side
from cvgame.players.player import Player


class Timing(NamedTuple):
    """In seconds."""

    thinking: float
    acting: float
    """Making the view, carrying out the action and putting the next question."""


def autoplay(match: Match, players: Mapping[Side, Player]) -> Iterator[Timing]:
    """Takes one action for each item that is asked for, until the verdict."""
    while match.decision is not None:
        player = players[match.decision.side]
        player.cue(len(match.history))
        began = perf_counter()
        view = match.view(player.side)
        asked = perf_counter()
        action = player.choose(view)
        thinking = perf_counter() - asked
        match.act(action)
        yield Timing(thinking, perf_counter() - began - thinking)


def branch(match: Match, seed: int) -> Match:
    """A copy that goes on with other dice; with the match's own seed, with the same."""
    *earlier, last = match.history
    if seed != match.seed and match.verdict is None:
        last = last._replace(state=replace(last.state, dice=Generator.seeded(seed).state))
    return Match(match.rules, seed, [*earlier, last], match.orders)
