import pytest

from tests.playthroughs.record import PLAYTHROUGHS, path_of, playthrough


@pytest.mark.parametrize("scenario", PLAYTHROUGHS)
def test_a_recorded_game_goes_the_same_way(scenario):
    recorded = path_of(scenario).read_text(encoding="utf-8").splitlines()
    hint = "if the change is meant, run: python -m tests.playthroughs.record"
    assert playthrough(scenario).splitlines() == recorded, hint
