import errno
import json
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cvgame.content.faults import ContentError
from cvgame.storage import migrations, records
from cvgame.storage.autosave import Journal
from cvgame.storage.saves import is_save, load, save
from tests.toy import steps
from tests.toy.game import FORD, GAMES, MAP, act, in_battle, play, start

SEATS = {"union": "human", "confederate": "random"}


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "partie 存档.cvgame"
    save(in_battle("charge"), path, SEATS)
    return path


def reseal(path, change):
    body = json.loads(path.read_text())
    del body["checksum"]
    change(body)
    path.write_text(json.dumps(records.sealed(body)))


def refusal(path):
    with pytest.raises(ContentError) as caught:
        load(path, GAMES)
    assert str(caught.value).startswith(f"{path}: ")
    return str(caught.value)


def test_everything_comes_back(path):
    match = start(7, jeers="on")
    match.give_order("union", steps.QUIET)
    save(play(match, 25), path, SEATS)
    again, seats = load(path, GAMES)
    assert seats == SEATS
    assert again.history == match.history
    assert (again.seed, again.orders) == (7, {("union", steps.QUIET)})
    assert again.rules.options == {"jeers": "on"}
    assert play(again).digest == play(match).digest


def test_undo_goes_as_far_as_it_did(path):
    assert load(path, GAMES).match.undoer is None
    save(act(start(), "march:Blue", ("0201",)), path, SEATS)
    match = load(path, GAMES).match
    match.undo()
    assert match.digest == start().digest


def test_replay_never_runs_the_rules(path, monkeypatch):
    history = in_battle("charge").history
    for step in (steps.Turn, steps.Act, steps.Plan, steps.Reveal):
        monkeypatch.setattr(step, "run", None)
        monkeypatch.setattr(step, "answer", None)
    assert load(path, GAMES).match.history == history


def test_a_game_keeps_the_map_that_it_began_with(path, monkeypatch):
    monkeypatch.setitem(MAP, "sites", [])
    assert load(path, GAMES).match.rules.board.find("Goldhill") == "0202"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_editor_may_indent_and_recode_it(path, encoding):
    text = json.dumps(json.loads(path.read_text()), indent=2, ensure_ascii=False)
    path = path.with_suffix(".txt")
    path.write_text(text, encoding=encoding, newline="\r\n")
    assert is_save(path)
    assert load(path, GAMES).match.digest == in_battle("charge").digest


def test_a_scenario_is_no_save():
    assert not is_save(FORD)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: text.replace('"strength":3', '"strength":9'), "checksum"),
        (lambda text: text.replace('"format":1', '"format":99', 1), "newer cvgame"),
        (lambda text: text.replace('"format":1', '"format":"x"', 1), "no format"),
        (lambda text: "", "empty"),
        (lambda text: "[1, 2]", "not a cvgame save"),
        (lambda text: "[" * 100_000, "not a cvgame save"),
    ],
)
def test_a_spoiled_file_is_refused_with_the_cause(path, spoil, cause):
    path.write_text(spoil(path.read_text()))
    assert cause in refusal(path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda body: body.update(game="chess"), "unknown game 'chess'"),
        (lambda body: body.update(options={"fog": "on"}), "unknown option 'fog'"),
        (lambda body: body.update(history=[]), "holds no game"),
        (lambda body: body.pop("data"), "holds no game"),
        (lambda body: body["history"][1].update(state={"$": "os.system"}), "unknown record"),
    ],
)
def test_a_sealed_file_with_nonsense_is_refused(path, change, cause):
    reseal(path, change)
    assert cause in refusal(path)


def test_an_oversized_file_is_refused(path, monkeypatch):
    monkeypatch.setattr(records, "LARGEST_SAVE", 100)
    assert "is over" in refusal(path)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(st.integers(0, 1_000_000), st.integers(0, 255))
def test_a_changed_byte_is_refused_or_harmless(path, place, byte):
    raw = bytearray(path.read_bytes())
    raw[place * 7919 % len(raw)] = byte
    spoiled = path.with_name("spoiled.cvgame")
    spoiled.write_bytes(raw)
    try:
        history = load(spoiled, GAMES).match.history
    except ContentError:
        return
    assert history == in_battle("charge").history


def test_a_full_disk_leaves_the_earlier_save(path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = path.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ContentError, match="the disk is full"):
        save(start(), path, SEATS)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_folder_or_a_missing_folder_is_named(tmp_path):
    with pytest.raises(ContentError, match="not a file"):
        save(start(), tmp_path, SEATS)
    with pytest.raises(ContentError, match="no such file or folder"):
        save(start(), tmp_path / "nowhere" / "game.cvgame", SEATS)


def test_an_older_format_goes_through_each_later_migration(path, monkeypatch):
    later = [lambda body: body | {"seed": body["seed"] + 1}, lambda b: b | {"seed": b["seed"] * 10}]
    monkeypatch.setattr(migrations, "MIGRATIONS", later)
    assert load(path, GAMES).match.seed == 20
    reseal(path, lambda body: body.update(format=2))
    assert load(path, GAMES).match.seed == 10


def test_a_renamed_record_and_field_open_from_an_older_save_and_its_journal(path, monkeypatch):
    match = play(start(), 12)
    save(match, path, SEATS)
    journal = Journal(SEATS)
    journal.sync(match)
    for file in (path, journal.path):
        text = file.read_text().replace('"toy.unit"', '"toy.troop"').replace('"place":', '"hex":')
        assert '"~":"toy.troop","hex"' in text
        lines = [json.loads(line) for line in text.splitlines()]
        lines = [records.sealed({k: v for k, v in e.items() if k != "checksum"}) for e in lines]
        file.write_text("".join(records.compact(line) + "\n" for line in lines))
    assert "unknown record" in refusal(path)
    rename = migrations.renamed("toy.troop", "toy.unit", {"hex": "place"})
    monkeypatch.setattr(migrations, "MIGRATIONS", [rename])
    for file in (path, journal.path):
        assert load(file, GAMES).match.history == match.history
