"""A seeded random game of each scenario ends in a verdict."""

import pytest

from tests.conformance.trial import play
from tests.games.people.kit import LIBRARY


@pytest.mark.parametrize("name", ["1861", "1862", "1863", "1864", "campaign"])
def test_a_random_game_ends_in_a_verdict(name):
    match = play(LIBRARY.open(f"people/{name}", 0), 10_000)
    assert match.verdict is not None
    assert match.rules.faults(match.state.position) == []
