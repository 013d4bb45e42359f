from pathlib import Path

import pytest

from cvgame.engine.decisions import Action
from cvgame.storage.autosave import Journal
from cvgame.storage.saves import load, save
from tests.toy.game import FORD, GAMES, act, play, start


def test_list(cvgame):
    assert cvgame("list --json").json == [
        {"id": "toy/ford", "game": "toy", "title": "The Ford", "turns": 6}
    ]
    assert cvgame("list").out.splitlines()[1].split() == ["toy/ford", "6", "The", "Ford", "Toy"]


@pytest.mark.parametrize("line", ["--lang fr list", "list --lang FR", "show toy/ford --lang=fr"])
def test_the_language_goes_before_or_after_the_command(cvgame, line):
    assert "Le Gué" in cvgame(line).out


def test_show_a_scenario(cvgame):
    shown = cvgame("show toy/ford --seed 3 --option jeers=on --json").json
    blue = {"name": "Blue", "side": "union", "kind": "infantry", "place": "0101", "strength": 3}
    assert shown.pop("pieces")[0] == {"id": "Blue", **blue}
    assert shown == {
        "scenario": "toy/ford",
        "options": {"jeers": "on"},
        "turn": 1,
        "to_act": "union",
        "result": None,
        "score": 2,
        "digest": start(3).digest,
        "hands": {"union": [], "confederate": []},
    }


def test_a_side_is_not_shown_the_digest(cvgame):
    assert "digest" not in cvgame("show toy/ford --as union --json").json


def test_show_a_save(cvgame):
    match = act(start(), "march:Navy", ("0202",))
    save(match, Path("game"), {})
    assert "Côte d'Or (0202)" in cvgame("show game").out
    match.act(Action("union", "concede"))
    save(match, Path("game"), {})
    shown = cvgame("show game --json").json
    assert (shown["result"], shown["to_act"]) == ("confederate", None)


def test_map(cvgame):
    town = next(p for p in cvgame("map toy/ford --json").json["places"] if p["id"] == "0202")
    assert (town["name"], town["terrain"], len(town["links"])) == ("Côte d'Or", "clear", 6)
    assert {"to": "0302", "features": ["ford", "river", "road"]} in town["links"]
    assert "0302 (ford+river+road)" in cvgame("map toy/ford").out


def test_game_k_uses_the_seed_plus_k(cvgame):
    report = cvgame("simulate toy/ford --games 3 --seed 5 --json").json
    for seed, game in zip((5, 6, 7), report["games"], strict=True):
        match = play(start(seed))
        assert game == {
            "seed": seed,
            "finished": True,
            "winner": match.verdict.winner,
            "score": match.verdict.score,
            "turns": 6,
            "actions": len(match.history) - 1,
            "digest": match.digest,
        }
    assert min(report[key] for key in ("actions_per_second", "action_ms_p99", "think_ms_p95")) > 0


def test_idle_players_pass_every_turn(cvgame):
    line = "simulate toy/ford --union idle --confederate idle"
    report = cvgame(f"{line} --json").json
    assert report["rules_used"] == {"1": 6, "4": 1}
    assert (report["games"][0]["actions"], report["games"][0]["winner"]) == (12, "union")
    assert "Union 1, Confederacy 0, drawn 0, unfinished 0" in cvgame(line).out


def test_a_game_cut_short_goes_on_from_its_save_as_if_unbroken(cvgame):
    cut = cvgame("simulate toy/ford --seed 2 --max-actions 9 --save a.json --json").json["games"][0]
    assert (cut["finished"], cut["winner"], cut["actions"]) == (False, None, 9)
    assert load(Path("a.json"), GAMES).match.digest == cut["digest"]
    same, other = cvgame("simulate a.json --games 2 --json").json["games"]
    assert same["digest"] == play(start(2)).digest != other["digest"]


def test_check_goes_through_every_file(cvgame):
    Path("good.yaml").write_bytes(FORD.read_bytes())
    Path("bad.yaml").write_text(FORD.read_text().replace("turns", "turn"))
    save(start(), Path("game.cvgame"), {})
    assert cvgame("check good.yaml game.cvgame").status == 0
    status, out, err = cvgame("check .")
    assert (status, out) == (2, "game.cvgame: no faults\ngood.yaml: no faults\n")
    assert "bad.yaml:4: unknown key 'turn'; did you mean turns?" in err
    assert '"line": 4' in cvgame("check bad.yaml --json").out


def test_check_finds_a_damaged_journal_and_a_broken_position(cvgame):
    match, journal = start(), Journal({}, Path())
    for _ in range(3):
        journal.sync(play(match, 1))
    assert cvgame("check .").status == 0
    journal.path.write_text(journal.path.read_text().replace('"line":3', '"line":9'))
    assert "only as far as action 1" in cvgame("check .").err
    match.state.position.units["Twin"] = match.state.position.units["Grey"]
    save(match, Path("game.cvgame"), {})
    assert "game.cvgame: two units in" in cvgame("check game.cvgame").err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "invalid choice"),
        ("show", "TARGET"),
        ("show toy/fjord", "did you mean toy/ford"),
        ("show .", "unknown scenario"),
        ("show gone.cvgame", "no such file"),
        ("show notes.txt", "'game' is missing"),
        ("show toy/ford --as france", "invalid choice"),
        ("show toy/ford --seed x", "whole number"),
        ("show toy/ford --option jeers", "NAME=VALUE"),
        ("show toy/ford --option cheers=on", "did you mean jeers"),
        ("show toy/ford --option jeers=on --option jeers=off", "two values"),
        ("list --lang de", "invalid choice"),
        ("list --js", "unrecognized"),
        ("simulate toy/ford --games 0", "at least 1"),
        ("simulate toy/ford --max-actions -1", "at least 0"),
        ("simulate toy/ford --union human", "needs the window"),
        ("simulate toy/ford --union computer", "not available"),
        ("simulate toy/ford --save nowhere/a.cvgame", "no such file or folder"),
        ("simulate toy/ford --save notes.txt", "not overwritten"),
        ("simulate toy/ford --save .", "not overwritten"),
        ("play toy/ford --confederate novice", "not available"),
        ("play --seed 3", "need a scenario"),
        ("render toy/ford", "required"),
        ("render toy/ford -o notes.txt", "must end in .png"),
        ("print toy/ford -o notes.txt", "must end in .pdf"),
        ("print toy/ford -o a.pdf --paper a5", "invalid choice"),
        ("print toy/ford -o a.pdf --sheet menu", "not available"),
        ("check notes.txt", "'kind' is missing"),
        ("check gone.yaml", "no such file"),
    ],
)
def test_bad_input_gets_one_message_and_changes_nothing(cvgame, line, cause):
    notes = Path("notes.txt")
    notes.write_text("my notes")
    status, out, err = cvgame(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert (list(Path().iterdir()), notes.read_text()) == ([notes], "my notes")


@pytest.mark.parametrize("line", ["", "play", "play toy/ford"])
def test_without_a_display_it_names_the_commands_that_work(cvgame, monkeypatch, line):
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    status, _, err = cvgame(line)
    assert status == 2
    assert "no display" in err
    assert "list, show, map, render, print, report, simulate, check" in err
