"""The real process, on each registered game's first scenario."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from cvgame.boards.table import OpenTable
from cvgame.content.folders import ASSETS, SCENARIOS
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from cvgame.storage.saves import save

LIBRARY = Library(GAMES)
FIRSTS = [next(each for each in LIBRARY.files() if each.startswith(f"{game}/")) for game in GAMES]


def python(*words):
    headless = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    environment = {name: value for name, value in os.environ.items() if name not in headless}
    command, root = [sys.executable, *map(str, words)], Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


def test_all_the_shipped_data_checks():
    checked = json.loads(python("-m", "cvgame", "check", ASSETS, SCENARIOS, "--json").stdout)
    assert len(checked) > len(LIBRARY.files())


@pytest.mark.parametrize("scenario", FIRSTS)
def test_playing_without_a_window_loads_neither_qt_nor_shapely(scenario):
    line = f"-X importtime -m cvgame simulate {scenario} --max-actions 20 --json"
    done = python(*line.split())
    assert json.loads(done.stdout)["games"][0]["actions"] == 20
    assert "cvgame.engine" in done.stderr
    measured = isinstance(LIBRARY.rules(scenario).board, OpenTable)
    assert "PySide6" not in done.stderr
    assert ("shapely" in done.stderr) == measured, "only an open table needs shapely"


@pytest.mark.parametrize("scenario", FIRSTS)
def test_render_and_print_need_no_display(scenario, tmp_path):
    assert python("-m", "cvgame", "render", scenario, "-o", tmp_path / "a.png").stderr == ""
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    python("-m", "cvgame", "print", scenario, "-o", tmp_path / "a.pdf", "--paper", "letter")
    assert sorted(PdfReader(tmp_path / "a.pdf").pages[0].mediabox[2:]) == [612, 792]


@pytest.mark.parametrize("scenario", LIBRARY.files())
def test_a_scenario_shows_its_printed_setup(cvgame, scenario):
    rules = LIBRARY.rules(scenario)
    public = rules.redact(rules.begin()[0], None)
    printed = [(p.id, p.place, p.strength) for p in rules.scene(public, None).pieces()]
    shown = cvgame(f"show {scenario} --json --lang fr", LIBRARY).json
    assert [(p["id"], p["place"], p["strength"]) for p in shown["pieces"]] == printed
    assert shown["turn"] == 1


def test_play_hands_the_window_the_game_and_its_seats(cvgame, monkeypatch):
    calls = []
    monkeypatch.setattr("cvgame.ui.application.run", lambda *given: calls.append(given) or 0)
    save(LIBRARY.open(FIRSTS[0], 4), Path("a.cvgame"), {"union": "idle", "confederate": "idle"})
    for line in ("", f"play {FIRSTS[0]} --seed 7 --union random", "play a.cvgame --union human"):
        assert cvgame(line, LIBRARY).status == 0
    assert [(match and match.seed, *seats.values()) for _, match, seats, *_ in calls] == [
        (None, "human", "human"),
        (7, "random", "human"),
        (4, "human", "idle"),
    ]
