"""A short spell of random clicks and keys in each game; `monkey.py` runs long ones."""

import pytest

from cvgame.ui.table import Table
from tests.ui.monkey import SCENARIOS, Monkey, blank_maps


@pytest.fixture(autouse=True)
def _quickly(qapp):
    with blank_maps():
        yield


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_random_clicks_and_keys_break_nothing(library, scenario, tmp_path):
    monkey = Monkey(library, scenario, 1, tmp_path)
    assert monkey.play(100) == {}
    assert monkey.done["click"] and monkey.done["key"]


def test_an_error_in_the_window_is_noticed(library, tmp_path, monkeypatch):
    monkeypatch.setattr(Table, "_inspect", lambda *_: 1 / 0)
    faults = Monkey(library, SCENARIOS[0], 1, tmp_path).play(20)
    assert any("ZeroDivisionError" in fault for fault in faults)
