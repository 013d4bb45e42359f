"""Crashes, full disks, read-only folders and second windows."""

import errno
import io
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from cvgame.content.faults import ContentError
from cvgame.storage import autosave, records, saves
from cvgame.storage.autosave import Journal
from cvgame.storage.home import HOME_VARIABLE
from cvgame.storage.recovery import autosaves
from tests.toy.game import GAMES, play, start

posix = pytest.mark.skipif(os.name != "posix", reason="needs fork or a limit on file size")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "my games 南北战争"
    folder.mkdir()
    monkeypatch.setenv(HOME_VARIABLE, str(folder))
    return folder


@contextmanager
def room_for(size):
    """The system itself cuts a write short, as on a disk that fills."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def history(path):
    return saves.load(path, GAMES).match.history


def journalled(actions):
    match, journal = play(start(), actions), Journal({})
    journal.sync(match)
    return match, journal


@posix
def test_a_killed_process_loses_one_action_at_most():
    command = [sys.executable, "-m", "tests.benchmarks.kills", "--kills", "4", "--aimed", "1"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "5 kills, all recovered" in done.stdout
    assert "1 aimed, while writing the save" in done.stdout


def test_a_journal_cut_at_any_byte_of_its_last_lines_is_one_action_behind():
    match, journal = journalled(1)
    ends = [journal.path.stat().st_size]
    for _ in range(2):
        journal.sync(play(match, 1))
        ends.append(journal.path.stat().st_size)
    raw = journal.path.read_bytes()
    for size in {*range(ends[0], ends[-1], 7), *ends, *(end - 1 for end in ends[1:])}:
        journal.path.write_bytes(raw[:size])
        assert history(autosaves()[0].path) == match.history[: 1 + sum(e <= size for e in ends)]


@posix
def test_a_disk_that_fills_during_a_save_leaves_the_earlier_one(folder):
    match, path = play(start(), 3), folder / "存档 1.cvgame"
    saves.save(match, path, {})
    before = path.read_bytes()
    with pytest.raises(ContentError, match=r"存档 1\.cvgame: cannot be written"), room_for(500):
        saves.save(play(match, 9), path, {})
    assert {each: each.read_bytes() for each in folder.iterdir()} == {path: before}


@posix
def test_a_disk_that_fills_during_an_autosave_loses_nothing_once_there_is_room():
    match, journal = journalled(3)
    path, before = journal.path, list(match.history)
    for _ in range(2):
        with pytest.raises(ContentError, match="cannot be"), room_for(path.stat().st_size + 30):
            journal.sync(play(match, 1))
        assert history(path) == before
    journal.sync(match)
    assert (history(path), journal.path, journal.parted) == (match.history, path, False)


@pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.EROFS, "read-only"), (errno.EACCES, "denied"), (errno.ENOSPC, "the disk is full")],
)
def test_a_folder_that_refuses_is_named_and_its_files_still_open(folder, monkeypatch, code, cause):
    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    match, journal = journalled(3)
    path, before, real = folder / "game.cvgame", list(match.history), Path.open
    saves.save(match, path, {})
    monkeypatch.setattr(Path, "touch", refuse)
    monkeypatch.setattr(
        Path, "open", lambda p, mode, **k: real(p, mode) if mode == "rb" else refuse()
    )
    play(match, 1)
    with pytest.raises(ContentError, match=cause):
        saves.save(match, path, {})
    with pytest.raises(ContentError, match=cause):
        journal.sync(match)
    assert history(path) == history(journal.path) == before


def test_two_windows_that_write_at_one_instant_both_keep_their_games(monkeypatch):
    match, first = journalled(3)
    other, second, _ = autosave.reopen(first.path, GAMES)

    class Overtaken(io.FileIO):
        def write(self, line):
            monkeypatch.setattr(Path, "open", real)
            second.sync(play(other.match, 2))
            return super().write(line)

    real = Path.open
    monkeypatch.setattr(Path, "open", lambda path, mode, **_: Overtaken(path, mode))
    first.sync(play(match, 1))
    assert first.parted
    assert history(first.path) == match.history
    assert history(second.path) == other.match.history
    second.sync(play(other.match, 1))
    assert history(second.path) == other.match.history


def test_autosave_after_opening_a_save_works_out_only_the_new_action(folder, monkeypatch):
    saves.save(play(start(), 20), folder / "game.cvgame", {})
    opened, worked, real = saves.reopen(folder / "game.cvgame", GAMES), [], records.difference
    monkeypatch.setattr(records, "difference", lambda *both: worked.append(both) or real(*both))
    opened.journal.sync(play(opened.game.match, 1))
    (folder / "game.cvgame").unlink()
    assert len(worked) == 1
    assert history(opened.journal.path) == opened.game.match.history


def test_a_journal_from_elsewhere_goes_on_where_the_start_screen_looks(folder):
    _, journal = journalled(3)
    opened = saves.reopen(journal.path.rename(folder / "sent.journal"), GAMES)
    opened.journal.sync(play(opened.game.match, 1))
    assert history(autosaves()[0].path) == opened.game.match.history


def test_a_save_too_large_to_open_does_not_replace_one_that_opens(folder, monkeypatch):
    path = folder / "game.cvgame"
    saves.save(start(), path, {})
    monkeypatch.setattr(records, "LARGEST_SAVE", path.stat().st_size)
    with pytest.raises(ContentError, match="is over"):
        saves.save(play(start(), 5), path, {})
    assert history(path) == start().history
