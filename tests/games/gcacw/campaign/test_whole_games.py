"""Scenario files are checked, and each scenario plays to a verdict."""

import os

import pytest

from cvgame.content.faults import ContentError
from cvgame.engine.match import Match
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from tests.conformance.trial import ENDLESS, play
from tests.games.gcacw.campaign.test_setups import NAMES
from tests.games.gcacw.kit import shipped

LIBRARY = Library(GAMES)


@pytest.mark.parametrize("seed", range(int(os.environ.get("CVGAME_SEEDS", 1))))
@pytest.mark.parametrize("name", NAMES)
def test_a_random_game_reaches_a_verdict(name, seed):
    match = play(Match.start(shipped(name), seed), ENDLESS)
    assert match.verdict.winner in ("union", "confederate")
    assert match.rules.faults(match.state.position) == []


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("name: Schurz", "name: Shurz", "did you mean Schurz"),
        ("hex: S0107", "hex: N0107", "outside the playing area"),
        ("hex: S0107", "hex: S0832", "both sides are at S0832"),
        ("name: Schenck", "name: Augur", "listed twice"),
        ("Sigel, hex: S0108", "Sigel, hex: S0614", "must stand with a unit of his own"),
        ("keep_in: trains", "keep_in: train", "did you mean trains"),
        ("names: Ricketts", "names: Rickets", "did you mean Ricketts"),
        ("[7, 10, 13, 16, 19]", "[7, 13, 10, 16, 19]", "numbers that rise"),
    ],
)
def test_a_fault_is_named_with_its_line(right, wrong, cause, tmp_path):
    path = tmp_path / "mine.yaml"
    text = LIBRARY.files()["gcacw/sjw-1"].read_text(encoding="utf-8")
    path.write_text(text.replace(right, wrong), encoding="utf-8")
    with pytest.raises(ContentError, match=cause) as caught:
        LIBRARY.rules(str(path))
    assert all(fault.line for fault in caught.value.faults)
