"""Taking back a roll, branching, reading the history, and the dice against expectation."""

from dataclasses import replace

import pytest

from cvgame.engine.chronicle import Chronicle, highlights
from cvgame.engine.events import Event, Throw, log_line
from cvgame.engine.luck import chi_squared_tail, tallies
from cvgame.engine.match import Match
from cvgame.engine.refusal import Refusal
from cvgame.engine.words import say
from cvgame.storage import autosave, saves
from tests.toy.game import GAMES, act, in_battle, play, start


def log(match):
    return [log_line(event) for _, event in match.events("union")]


def take_back(match, seed=1):
    match.take_back(match.last_roll("union"), "union", seed)


def test_a_roll_taken_back_is_asked_again_with_other_dice():
    match = in_battle()
    before, faces = match.state, set()
    for seed in range(40):
        faces.add(act(match, "roll").history[-1].action.answer)
        take_back(match, seed)
        assert replace(match.state, dice=before.dice) == before
    assert len(faces) == 6
    assert sum(line.startswith("A roll was taken back") for line in log(match)) == 40


def test_there_must_be_a_roll_to_take_back():
    match = in_battle()
    with pytest.raises(Refusal, match="no roll"):
        take_back(match)


def test_no_undo_and_no_earlier_take_back_strikes_the_line_from_the_log(tmp_path):
    match, journal = in_battle(), autosave.Journal({})
    # The plans that were revealed would stop the undo by themselves.
    match = Match(match.rules, 1, [each._replace(revealing=False) for each in match.history])
    act(act(match, "roll", (3,)), "roll", (6,))
    journal.sync(match)
    take_back(match)
    take_back(match, 2)
    notes = [f"A roll was taken back. Combat: it showed {face}." for face in (6, 3)]
    dice, whole = match.state.dice, list(match.history)
    match.undo()
    assert (match.decision.prompt, match.state.dice) == ("Charge or hold?", dice)
    assert log(match)[-2:] == notes
    journal.sync(match)
    saves.save(match, tmp_path / "a.cvgame", {})
    for path in (journal.path, tmp_path / "a.cvgame"):
        assert saves.load(path, GAMES).match.history == match.history
    match.redo()
    assert match.history == whole


def test_a_secret_roll_is_not_the_other_sides_to_take_back_or_to_read():
    match = act(in_battle(), "roll", (6,))
    *earlier, last = match.history
    hidden = last._replace(events=(replace(last.events[0], secret_of="confederate"),))
    match = Match(match.rules, 1, [*earlier, hidden])
    assert match.last_roll("union") is None
    match.take_back(match.last_roll("confederate"), "confederate", 1)
    assert log(match)[-1] == "A roll was taken back."


def test_a_branch_has_the_past_and_other_dice_and_leaves_the_game_alone():
    match = act(in_battle(), "roll", (6,))
    whole, branches = list(match.history), [match.branch(4, seed) for seed in range(40)]
    assert all(each.history[:5] == whole[:5] for each in branches)
    assert len({act(each, "roll").history[-1].action.answer for each in branches}) == 6
    assert match.history == whole
    with pytest.raises(Refusal, match="over"):
        play(match).branch(len(match.history) - 1, 1)


def test_undo_stops_at_an_umpires_change():
    match = act(start(), "march:Blue", ("0201",))
    match.amend(start().state, [Event("umpire", "", "Blue is put back.")])
    assert match.undoer is None and match.state.position.units["Blue"].place == "0101"


def test_the_timeline_has_no_stop_for_what_a_side_did_not_see():
    match = in_battle()
    history = [
        record._replace(events=tuple(replace(event, cover="") for event in record.events))
        for record in act(match, "roll", (6,)).history
    ]
    chronicle = Chronicle(Match(match.rules, 1, history))
    assert [chronicle.stops(side) for side in (None, "union", "confederate")] == [
        [0, 1, 5],
        [0, 1, 3, 5],
        [0, 1, 4, 5],
    ]


def test_turns_begin_where_the_last_one_ends():
    match = start()
    for _ in range(5):
        act(match, "pass")
    assert Chronicle(match).turns() == [(1, 0, 2), (2, 2, 4), (3, 4, 5)]


def test_highlights_are_the_weightiest_in_their_own_order():
    events = [Event(kind, "", "") for kind in ("card", "loss", "points", "move", "battle")]
    assert [event.kind for event in highlights(events, 3)] == ["loss", "points", "battle"]


@pytest.mark.parametrize(
    ("value", "degrees", "tail"),
    [(11.070, 5, 0.05), (15.086, 5, 0.01), (16.919, 9, 0.05), (5.991, 2, 0.05), (0, 5, 1)],
)
def test_the_tail_agrees_with_printed_tables(value, degrees, tail):
    assert chi_squared_tail(value, degrees) == pytest.approx(tail, abs=1e-4)


def test_each_sides_dice_are_counted_by_kind():
    def roll(side, throw):
        return Event("roll", "", "", side, throw=throw)

    even, loaded, ten = tallies(
        [
            roll("confederate", Throw((6,) * 30)),
            roll("union", Throw((9, 4), sides=10, lowest=0)),
            roll("union", Throw((1, 2, 3, 4, 5, 6) * 5)),
        ]
    )
    assert (even.side, even.mean, even.chance) == ("union", 3.5, 1)
    assert "less than one game in a hundred" in say(loaded.findings[1])
    assert (ten.faces, ten.mean, ten.fair_mean, ten.chance) == (range(10), 6.5, 4.5, None)
