"""Seeded random play reaches a verdict, by way of the rules that matter most."""

import pytest

from cvgame import players
from cvgame.engine.match import Match
from tests.games.valley.kit import CS, US, shipped


@pytest.mark.parametrize(
    ("target", "seeds"),
    [(("port-republic", "surprise"), (1, 2, 3)), (("mcdowell", "solitaire"), (1, 2))],
)
def test_random_games_see_marches_reactions_battles_and_retreats(target, seeds):
    seen = set()
    for seed in seeds:
        match = Match.start(shipped(*target), seed)
        seats = {side: players.make("random", side, seed) for side in (US, CS)}
        for _ in range(5000):
            if match.decision is None:
                break
            side = match.decision.side
            match.act(seats[side].choose(match.view(side)))
            assert match.rules.faults(match.state.position) == []
        assert match.verdict is not None
        seen |= {(event.kind, event.rule) for _, event in match.events(None)}
    assert seen >= {("move", "8.0"), ("move", "6.21"), ("battle", "10.1"), ("move", "10.6")}
