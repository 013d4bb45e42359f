import os

import pytest

from cvgame.cli.main import main
from cvgame.storage import records, saves
from cvgame.storage.autosave import Journal
from cvgame.storage.recovery import autosaves, delete_spent, last_good, set_aside
from tests.toy.game import GAMES, LIBRARY, play, start


def kept(match, path=None, journal=None, age=0):
    """Autosaves the match, and saves it as the window would."""
    journal, checksum = journal or Journal({}), ""
    if path:
        checksum, journal.file = saves.save(match, path, {}), str(path)
    journal.sync(match, checksum)
    os.utime(journal.path, (1e9 - age, 1e9 - age))
    return journal


def listed():
    return {each.path for each in autosaves()}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda raw: raw[: len(raw) // 2], "cut short"),
        (lambda raw: raw[:900] + bytes(len(raw) - 900), "cut short"),
        (lambda raw: bytes(len(raw)), "cut short"),
        (lambda raw: b"", "empty"),
        (lambda raw: raw.replace(b'"strength":3', b'"strength":9'), "altered"),
        (lambda raw: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a cvgame save"),
        (lambda raw: raw + b" " * 1_000_000, "over 1 MB"),
        (lambda raw: raw.replace(b'"format":1', b'"format":2', 1), "newer cvgame"),
    ],
)
def test_a_refused_save_gives_the_cause_and_its_own_autosave(
    tmp_path, capsys, monkeypatch, spoil, cause
):
    monkeypatch.setattr(records, "LARGEST_SAVE", 1_000_000)
    path = tmp_path / "game.cvgame"
    own, other = kept(play(start(1), 5), path, age=60), kept(play(start(2), 5))
    path.write_bytes(spoil(path.read_bytes()))
    assert main(["show", str(path)], LIBRARY) == 2
    said = capsys.readouterr().err
    assert cause in said
    assert f"{own.path}: the last good autosave" in said
    assert other.path.name not in said


def test_a_moved_save_is_known_by_its_heading_and_a_ruined_autosave_is_passed_over(tmp_path):
    match, path = play(start(1), 5), tmp_path / "moved.cvgame"
    good, ruined = kept(match, age=60), kept(match)
    ruined.path.write_bytes(ruined.path.read_bytes().replace(b'"Blue"', b'"Bleu"', 1))
    saves.save(match, path, {})
    path.write_bytes(path.read_bytes()[:300])
    assert ruined.path in listed()
    assert last_good(path, GAMES).path == last_good(ruined.path, GAMES).path == good.path
    path.write_text("something else")
    assert last_good(path, GAMES) is None


def test_a_command_says_that_it_read_only_part_of_a_damaged_autosave(capsys):
    match = play(start(), 3)
    journal = kept(match)
    kept(play(match, 1), journal=journal)
    journal.path.write_bytes(journal.path.read_bytes().replace(b'"line":3', b'"line":4'))
    assert main(["show", str(journal.path)], LIBRARY) == 0
    assert "its last change was left out" in capsys.readouterr().err


def taken_up(path, age=0):
    opened = saves.reopen(path, GAMES)
    return kept(play(opened.game.match, 1), journal=opened.journal, age=age)


def test_only_finished_games_and_what_a_later_journal_holds_are_deleted(tmp_path):
    path = tmp_path / "game.cvgame"
    kept(play(start(1)))
    abandoned = kept(play(start(2), 3), age=10**8)
    kept(play(start(3), 3), path, age=60)
    later = taken_up(path)
    assert {each.path for each in autosaves() if each.waiting} == {abandoned.path, later.path}
    delete_spent(GAMES, autosaves())
    assert listed() == {abandoned.path, later.path}


def test_play_after_a_save_is_not_taken_for_that_save(tmp_path):
    match, path = play(start(), 3), tmp_path / "game.cvgame"
    first = kept(match, path)
    kept(play(match, 4), journal=first, age=60)
    later = taken_up(path)
    delete_spent(GAMES, autosaves())
    assert listed() == {first.path, later.path}


def test_a_journal_stays_while_its_heir_is_damaged(tmp_path):
    first = kept(play(start(), 3), tmp_path / "game.cvgame", age=60)
    later = taken_up(tmp_path / "game.cvgame")
    later.path.write_bytes(later.path.read_bytes().replace(b'"Blue"', b'"Bleu"', 1))
    delete_spent(GAMES, autosaves())
    assert first.path in listed()


def test_two_journals_of_one_save_do_not_delete_each_other(tmp_path):
    path = tmp_path / "game.cvgame"
    saves.save(play(start(), 3), path, {})
    for age in (60, 0):
        opened = saves.reopen(path, GAMES)
        last = kept(opened.game.match, path, opened.journal, age)
    delete_spent(GAMES, autosaves())
    assert listed() == {last.path}


def test_a_game_that_ended_after_the_question_was_put_is_not_deleted():
    match = play(start(), 3)
    journal = kept(match)
    agreed = autosaves()
    kept(play(match), journal=journal)
    delete_spent(GAMES, agreed)
    assert listed() == {journal.path}


def test_a_game_set_aside_is_unlisted_and_comes_back_whole():
    journal = kept(play(start(), 3))
    before, aside = journal.path.read_bytes(), set_aside(journal.path)
    assert listed() == set()
    assert set_aside(aside, False).read_bytes() == before
    assert listed() == {journal.path}
