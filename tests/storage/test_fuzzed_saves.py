"""Spoiled saves and journals, with and without a checksum that fits the damage.

`CVGAME_SEEDS` multiplies the examples.
"""

import json
import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cvgame.cli.main import main
from cvgame.content.faults import ContentError
from cvgame.engine.words import say
from cvgame.games.registry import GAMES
from cvgame.storage import records, saves
from cvgame.storage.autosave import Journal, autosave_folder
from cvgame.storage.library import Library
from cvgame.storage.recovery import autosaves, last_good
from tests.saves.keep import FOLDER
from tests.toy import game as toy

SEEDS = int(os.environ.get("CVGAME_SEEDS", "1"))
GONE = object()
NONSENSE = (
    *(GONE, None, True, 0, -1, 7, 10**30, 1.5, "", "union", "{x}", "start", "order", "\ud800"),
    *([], [[]], [None], ["a", "b"], {}, {"%": {}}, {"$": "state"}, {"$": "text", "message": "{"}),
    *({"~": "state"}, {"@": {"-9": 1}}, {"<": "a", "|": [], ">": 99}, {"+": {}, "=": ["x"]}),
)
PLACES = st.integers(0, 2**32).map(lambda number: number * 2654435761)


def examples(count):
    checks = [HealthCheck.function_scoped_fixture, HealthCheck.too_slow]
    return settings(max_examples=count * SEEDS, suppress_health_check=checks)


@cache
def originals():
    """The toy game's history, its save and its journal."""
    with TemporaryDirectory() as folder:
        match, path = toy.in_battle("charge"), Path(folder, "game.cvgame")
        journal = Journal({}, Path(folder))
        for _ in range(8):
            journal.sync(toy.play(match, 1))
        saves.save(match, path, {})
        return match.history, {"save": path.read_bytes(), "journal": journal.path.read_bytes()}


def slots(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


def resealed(raw, place, value, within=lambda lines: lines):
    lines = [json.loads(line) for line in raw.splitlines()]
    for line in lines:
        del line["checksum"]
    every = [slot for slot in slots(within(lines)) if slot[0] is not lines]
    holder, key = every[place % len(every)]
    if value is GONE:
        del holder[key]
    else:
        holder[key] = value
    return "".join(records.compact(records.sealed(line)) + "\n" for line in lines).encode()


def written(raw):
    autosave_folder().mkdir(exist_ok=True)
    path = autosave_folder() / "spoiled.journal"
    path.write_bytes(raw)
    return path


def shown_or_refused(path, library):
    assert main(["show", str(path)], library) in (0, 2)
    assert all(say(each.words) for each in autosaves())


@pytest.mark.parametrize("kind", ["save", "journal"])
@examples(60)
@given(PLACES, st.sampled_from([0, 1, 2, 50, 10**6]), st.binary(max_size=6))
def test_spoiled_bytes_give_the_game_an_earlier_part_of_it_or_a_refusal(kind, place, cut, put):
    history, raw = originals()[0], originals()[1][kind]
    place %= len(raw)
    path = written(raw[:place] + put + raw[place + cut :])
    with suppress(ContentError):
        read = saves.load(path, toy.GAMES).match.history
        assert read == (history if kind == "save" else history[: len(read)])
    assert last_good(path, toy.GAMES) is None


@pytest.mark.parametrize("kind", ["save", "journal"])
@examples(60)
@given(PLACES, st.sampled_from(NONSENSE))
def test_resealed_nonsense_is_refused_or_can_be_shown_and_saved_again(kind, place, value):
    path = written(resealed(originals()[1][kind], place, value))
    shown_or_refused(path, toy.LIBRARY)
    try:
        match = saves.load(path, toy.GAMES).match
    except ContentError:
        return
    saves.save(match, path, {})
    assert saves.load(path, toy.GAMES).match.digest == match.digest


@pytest.mark.parametrize("game", GAMES)
@examples(2)
@given(PLACES, st.sampled_from(NONSENSE), st.sampled_from(["history", "data"]))
def test_resealed_nonsense_in_each_game_is_refused_or_shown(game, place, value, part):
    raw = (FOLDER / f"{game}-format-1.cvgame").read_bytes()
    path = written(resealed(raw, place, value, lambda lines: lines[0][part]))
    shown_or_refused(path, Library(GAMES))


def test_a_journal_of_a_newer_format_is_named_whatever_its_checksum():
    path = written(originals()[1]["journal"].replace(b'"format":1', b'"format":2', 1))
    with pytest.raises(ContentError, match="newer cvgame"):
        saves.load(path, toy.GAMES)
