import os

import pytest

from cvgame.content.faults import ContentError
from cvgame.engine.words import say
from cvgame.storage.autosave import Journal, reopen
from cvgame.storage.recovery import autosaves
from cvgame.storage.saves import load
from tests.toy.game import GAMES, act, play, start
from tests.toy.steps import QUIET

SEATS = {"union": "human", "confederate": "idle"}


def journalled(actions, seed=1):
    match, journal = start(seed), Journal(SEATS)
    for _ in range(actions):
        journal.sync(play(match, 1))
    return match, journal


def history(path):
    return reopen(path, GAMES).game.match.history


def test_a_game_that_was_only_looked_at_leaves_no_file():
    Journal(SEATS).sync(start())
    assert autosaves() == []


def test_each_change_is_appended_and_none_twice():
    match, journal = journalled(3)
    before = journal.path.read_bytes()
    journal.sync(play(match, 2))
    journal.sync(match)
    after = journal.path.read_bytes()
    assert after.startswith(before)
    assert after.count(b"\n") == before.count(b"\n") + 1
    assert load(journal.path, GAMES).match.history == match.history


def test_undo_redo_and_another_choice_are_followed():
    match, journal = start(), Journal(SEATS)
    journal.sync(act(match, "march:Blue", ("0201",)))
    for change in (
        match.undo,
        match.redo,
        lambda: (match.undo(), act(match, "march:Navy", ("0202",))),
    ):
        change()
        journal.sync(match)
        assert history(journal.path) == match.history
    assert len(autosaves()) == 1


def test_orders_and_seats_are_kept():
    match, journal = journalled(2)
    match.give_order("union", QUIET)
    journal.seats = {"union": "random", "confederate": "human"}
    journal.sync(match)
    again = reopen(journal.path, GAMES).game
    assert (again.match.orders, again.seats) == ({("union", QUIET)}, journal.seats)


@pytest.mark.parametrize("cut", [1, 2, 40])
def test_a_torn_last_line_costs_one_action_and_the_file_goes_on(cut):
    match, journal = journalled(6)
    journal.path.write_bytes(journal.path.read_bytes()[:-cut])
    assert len(autosaves()) == 1
    game, resumed, lost = reopen(journal.path, GAMES)
    assert (game.match.history, lost) == (match.history[:-1], 0)
    resumed.sync(play(game.match, 3))
    assert resumed.path == journal.path
    assert history(journal.path) == game.match.history


def test_damage_in_the_middle_gives_what_came_before_and_keeps_the_file():
    match, journal = journalled(6)
    lines = journal.path.read_bytes().splitlines(keepends=True)
    damaged = b"".join(lines[:5] + lines[6:])
    journal.path.write_bytes(damaged)
    game, resumed, lost = reopen(journal.path, GAMES)
    assert (game.match.history, lost) == (match.history[:4], 2)
    resumed.sync(game.match)
    assert journal.path.read_bytes() == damaged
    assert history(resumed.path) == match.history[:4]


def test_a_ruined_journal_is_refused_and_not_listed():
    _, journal = journalled(2)
    journal.path.write_bytes(journal.path.read_bytes()[:100])
    assert autosaves() == []
    with pytest.raises(ContentError, match="damaged"):
        load(journal.path, GAMES)


def test_two_windows_on_one_game_keep_both_games():
    match, journal = journalled(3)
    other, second, _ = reopen(journal.path, GAMES)
    journal.sync(play(match, 1))
    second.sync(play(other.match, 4))
    assert history(journal.path) == match.history
    assert history(second.path) == other.match.history


def test_a_journal_that_was_deleted_is_written_again():
    match, journal = journalled(3)
    journal.path.unlink()
    journal.sync(play(match, 1))
    assert history(journal.path) == match.history


def test_a_failed_write_is_reported_and_made_up_later(tmp_path):
    obstacle = tmp_path / "autosaves"
    obstacle.write_text("")
    match, journal = start(), Journal(SEATS, obstacle)
    with pytest.raises(ContentError, match="cannot be written"):
        journal.sync(play(match, 2))
    obstacle.unlink()
    journal.sync(play(match, 1))
    assert history(journal.path) == match.history


def test_the_list_is_newest_first_and_says_how_far_each_game_is():
    _, old = journalled(1)
    os.utime(old.path, (1e9, 1e9))
    Journal(SEATS).sync(play(start()))
    listed = [(a.scenario, say(a.title), a.turn, a.turns, a.finished) for a in autosaves()]
    assert listed == [("toy/ford", "The Ford", 6, 6, True), ("toy/ford", "The Ford", 1, 6, False)]
