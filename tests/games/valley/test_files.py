"""A bad scenario, charts or counters file gives a clear fault, with its line."""

import pytest

from cvgame.content.faults import ContentError
from cvgame.content.folders import ASSETS
from cvgame.games.valley.game import ValleyGame

SCENARIO = """\
kind: scenario
game: valley
format: 1
title: A raid
campaign: 1862
start: 1862-05-01
turns: 5
victory: {levels: [{up_to: 0, winner: confederate}, {winner: union}]}
forces:
  - {side: confederate, place: Staunton, commanders: {Ashby: 4}, depots: 1}
  - {side: union, place: Winchester, commanders: {Banks: 20}}
  - {side: union, place: Romney, turn: 3, commanders: {Shields: 9}}
"""


def faults(path, text, read):
    path.write_text(text, encoding="utf-8")
    with pytest.raises(ContentError) as caught:
        read(path)
    return [str(fault).removeprefix(f"{path}:") for fault in caught.value.faults]


def test_a_sound_scenario_opens(tmp_path):
    (path := tmp_path / "raid.yaml").write_text(SCENARIO, encoding="utf-8")
    rules = ValleyGame().open("raid", ValleyGame().gather(path), {})
    assert set(rules.begin()[0].units) == {"ashby", "banks", "confederate-depot-1"}


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("campaign: 1862", "campaign: 1863", 5, "unknown campaign '1863'"),
        ("Winchester", "Winchster", 11, "did you mean Winchester?"),
        ("Winchester", "Staunton", 11, "both sides set up in Staunton"),
        ("Banks", "Bnaks", 11, "did you mean Banks?"),
        ("Banks", "Ewell", 11, "Ewell serves the other side"),
        ("Shields", "banks", 12, "banks is listed twice"),
        ("turn: 3", "turn: 6", 12, "turn 6 is after the last turn, 5"),
        (", commanders: {Banks: 20}", "", 11, "this force has no units"),
        ("depots: 1", "wagons: 5", 9, "a side has only 4 wagons"),
        ("{winner: union}", "{up_to: 3, winner: union}", 8, "the last has none"),
        ("{up_to: 0, winner: confederate}, {winner: union}", "", 8, "either levels or a town"),
        ("{levels:", "{margin_of: confederate, levels:", 8, "cannot give its side a worse result"),
    ],
)
def test_a_slip_in_a_scenario(tmp_path, old, new, line, cause):
    [fault] = faults(tmp_path / "raid.yaml", SCENARIO.replace(old, new), ValleyGame().gather)
    assert fault.startswith(f"{line}: ")
    assert cause in fault


@pytest.mark.parametrize(
    ("added", "cause"),
    [
        ("end: 1862-05-11", "the end must fall in the last turn, from 1862-05-09"),
        ("drafts: [{turn: 2, commander: Milroy, strength: 1}]", "Milroy is in none of the forces"),
        ("delays: [{turn: 3, commander: Shields}]", "Shields must arrive before turn 3"),
        ("withdrawals: [{turn: 2, commander: Banks, by: Paris Texas}]", "unknown place"),
        (
            "withdrawals: [{turn: 2, commander: Banks, by: 2207, returns: {turn: 2, place: 2207}}]",
            "he must return after he withdraws",
        ),
        ("successions: [{commander: Banks, successor: Hatch}]", "of the same side and arm"),
        ("successions: [{commander: Banks, successor: Shields}]", "Shields is listed twice"),
        ("cautions: [{commander: Grant, command: 4, through_turn: 2}]", "unknown commander"),
        ("lincoln: {box: 5}", "the boxes run from 0 to 4"),
        ("evacuation: {depot: Luray, to: [Staunton], points: 1}", "no depot sets up at Luray"),
        ("extension: {turns: 5, victory: {levels: [{winner: draw}]}}", "must be longer"),
        ("extension: {turns: 6, victory: {devastate: Luray}}", "cannot devastate Luray"),
    ],
)
def test_a_bad_special_rule(tmp_path, added, cause):
    [fault] = faults(tmp_path / "raid.yaml", f"{SCENARIO}{added}\n", ValleyGame().gather)
    assert fault.startswith("13: ")
    assert cause in fault


def test_every_fault_is_reported_at_once(tmp_path):
    text = SCENARIO.replace("Ashby", "Ashbee").replace("Romney", "Romny")
    found = faults(tmp_path / "raid.yaml", text, ValleyGame().gather)
    assert [fault.split(":")[0] for fault in found] == ["10", "12"]


@pytest.mark.parametrize(
    ("kind", "old", "new", "cause"),
    [
        ("charts", "[[2, 3], [2, 2]", "[[3, 3], [2, 2]", "column 1 must hold the roll 2 once"),
        ("charts", "[6, 8, 10, 12]", "[6, 6, 10, 12]", "give numbers that rise"),
        ("charts", "[2, 3, 4, 5, 6, 8, 9, 10]", "[2, 3]", "every row needs 8 results"),
        ("charts", "Luray: 1", "Lurray: 1", "did you mean Luray?"),
        ("charts", "union: B&O", "union: Erie", "unknown railroad 'Erie'"),
        ("counters", "name: Ewell", "name: Jackson", "Jackson is listed twice"),
        ("counters", "year: 1862", "year: 1861", "unknown year '1861'"),
    ],
)
def test_a_slip_in_the_charts_or_counters(tmp_path, kind, old, new, cause):
    text = (ASSETS / kind / "valley.yaml").read_text(encoding="utf-8").replace(old, new)
    [fault] = faults(tmp_path / "valley.yaml", text, lambda path: ValleyGame().check(path, kind))
    assert fault.split(":")[0].isdigit()
    assert cause in fault
