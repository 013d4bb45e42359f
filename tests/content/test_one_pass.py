"""One reading of a file finds its faults of form and its wrong names together."""

from datetime import date

import pytest
from pydantic import TypeAdapter, ValidationError

from cvgame.content.corrections import Correction, read_correction
from cvgame.content.dates import Day
from cvgame.content.faults import ContentError
from cvgame.content.folders import SCENARIOS
from cvgame.content.loader import Document
from cvgame.content.ratings_csv import read_ratings
from cvgame.engine.words import say
from cvgame.games.registry import GAMES
from cvgame.storage.corrections import corrections_folder, keep
from cvgame.storage.library import Library
from cvgame.ui.editor.own import own_correction

LIBRARY = Library(GAMES)
RAID = """\
kind: scenario
game: valley
title: Raid
campaign: "1862"
start: 1862-04-20
turns: 3
forces:
  - {side: union, place: New Market, commanders: {Banks: 18}, wagons: 1}
  - {side: confederate, turn: 2, place: Staunton, commanders: {Jackson: 14}}
drafts:
  - {turn: 3, commander: Banks, strength: 2}
victory:
  levels:
    - {up_to: 0, winner: confederate}
    - {winner: union}
"""
JAKSON = "unknown commander 'Jakson'; did you mean Jackson?"


@pytest.fixture
def found(tmp_path):
    def found(read, text):
        (path := tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
        with pytest.raises(ContentError) as caught:
            read(path)
        return [(fault.line, say(fault.cause)) for fault in caught.value.faults]

    return found


def scenario(path):
    LIBRARY.rules(str(path))


def test_a_scenario(found):
    text = RAID.replace("wagons", "wagns").replace("turns: 3", "turns: three\ntitle: Again")
    assert found(scenario, text.replace("Jackson", "Jakson")) == [
        (6, "turns: expected a whole number, found 'three'"),
        (7, "'title' is already on line 3"),
        (9, "unknown key 'wagns'; did you mean wagons?"),
        (10, JAKSON),
    ]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("turns: 3", "turns: 0"),
        ("turns: 3", "trns: 3"),
        ("title: Raid", "# no title"),
        ("title: Raid", "title: {en: Raid, de: Zug}"),
        ("1862-04-20", "04/05/1862"),
        ("1862-04-20", "1962-04-20"),
        ("Banks: 18", "Banks: many"),
        ("side: union", "side: blue"),
        ("side: confederate", "side: confedrate"),
        ("commanders: {Banks", "comanders: {Banks"),
        ("commanders: {Banks: 18}", "commanders: [Banks]"),
        ("{winner: union}", "{up_to: -4, winner: union}"),
        ("14}}", "14}, wagons: x, xyz: 1}"),
    ],
)
def test_no_fault_hides_a_wrong_name_or_brings_a_false_one(found, old, new):
    text = RAID.replace(old, new)
    alone = found(scenario, text)
    assert not [cause for _, cause in alone if "'Banks'" in cause or "after the last" in cause]
    both = found(scenario, text.replace("Jackson", "Jakson"))
    assert sorted(both) == sorted([*alone, (9, JAKSON)])


@pytest.mark.parametrize(
    ("shipped", "name", "slip", "number"),
    [
        ("gcacw/sjw-1", "name: Winder", "name: Windr", "turns: "),
        ("glory/salem-church", "Wilcox", "Wilcx", "turns: "),
        ("people/1862", "McClellan", "McClelan", "turn: "),
        ("valour/crossroads", "seasoned", "seasond", "rounds: "),
    ],
)
def test_each_game(found, shipped, name, slip, number):
    text = (SCENARIOS / f"{shipped}.yaml").read_text(encoding="utf-8")
    text = text.replace(name, slip).replace(f"\n{number}", f"\nxyz: 1\n{number}x")
    causes = " ".join(cause for _, cause in found(scenario, text))
    assert "unknown key 'xyz'" in causes
    assert f"{number}expected a whole number" in causes
    assert f"'{slip.split()[-1]}'; did you mean {name.split()[-1]}" in causes


def test_a_correction(found):
    text = """\
kind: correction
game: valley
hexs: {2208: {terrain: hill}}
ratings:
  Ewell: {bonus: lots}
  Jakson: {initiative: 5}
  Ewell: {rank: 2}
charts:
  excess: {rolls: [six]}
  railroads: {union: B&OO}
scenarios:
  kernstown:
    turns: x
    forces: {add: [{side: union, place: Romny, depots: 1}]}
"""
    faults = found(lambda path: LIBRARY.verify(read_correction(path)), text)
    assert [line for line, _ in faults] == [3, 5, 6, 7, 9, 10, 13, 14]
    assert faults[2][1] == "unknown unit 'Jakson'; did you mean Jackson?"
    assert faults[7][1] == "in valley/kernstown: unknown place 'Romny'; did you mean Romney?"


def test_a_spreadsheet(found):
    def read(path):
        read_ratings(path, LIBRARY.data("valley"), Correction("valley", "r"))

    assert found(read, "counter;bonus;inititive\nEwell;lots;1\nJakson;1;1\n") == [
        (1, "unknown column 'inititive'; did you mean initiative?"),
        (2, "bonus: expected a whole number, found 'lots'"),
        (3, "unknown unit 'Jakson'; did you mean Jackson?"),
    ]


@pytest.mark.parametrize(
    "written",
    [
        *("1862-08-29", "1862/8/29", 18620829, "29/08/1862", "8/29/1862", "29.8.1862"),
        *("29 August 1862", "Aug. 29th, 1862", "29 août 1862", "29-AUG-1862", "1862-08-29 00:00"),
    ],
)
def test_a_date_with_one_meaning_is_read(written):
    assert TypeAdapter(Day).validate_python(written) == date(1862, 8, 29)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("09/06/1862", "ambiguous; write one of: 1862-06-09, 1862-09-06"),
        ("9 jui 1862", "ambiguous; write one of: 1862-06-09, 1862-07-09"),
        *((text, "write one as 1862-06-09") for text in ("29/8/62", "1862-02-30", 1862, "Monday")),
    ],
)
def test_any_other_date_gets_a_suggestion(written, cause):
    with pytest.raises(ValidationError, match=cause):
        TypeAdapter(Day).validate_python(written)


def test_tabs_are_read_where_they_have_one_meaning(tmp_path, found):
    def data(text):
        (path := tmp_path / "tabs.yaml").write_text(text, encoding="utf-8")
        return Document(path).data

    assert data(RAID.replace("  ", "\t")) == data(RAID)
    assert data("a:\n\t- b: 1\n\t  c: 2\n") == {"a": [{"b": 1, "c": 2}]}
    ((line, cause),) = found(Document, "a:\n  b:\n\tc: 1\n")
    assert line == 3
    assert "indent with spaces" in cause
    assert found(Document, "a:\n\tb: 1\n\tc: see: 2\n")[0][0] == 3


@pytest.mark.parametrize(
    ("read", "kind"), [(scenario, "scenario"), (read_correction, "correction")]
)
def test_a_slip_in_the_kind_gets_a_suggestion(found, read, kind):
    cause = f"unknown kind '{kind[1:]}'; did you mean {kind}?"
    assert found(read, f"kind: {kind[1:]}\ngame: valley\n") == [(1, cause)]


def test_a_kept_correction_with_a_repeated_key_is_left_out_and_left_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("CVGAME_HOME", str(tmp_path))
    text = "kind: correction\ngame: valley\nratings:\n  Ewell: {bonus: 3}\n  Ewell: {rank: 9}\n"
    keep(corrections_folder() / "my-valley.yaml", text)
    assert LIBRARY.data("valley").layers == ()
    assert [fault.line for fault in Library(GAMES).warnings()] == [5]
    assert own_correction(LIBRARY, "valley").name == "my-valley-2"
