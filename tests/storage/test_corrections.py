"""The owner's folders, from the command line."""

import json

import pytest

from cvgame.cli.main import main
from cvgame.content.corrections import Correction
from cvgame.content.faults import ContentError
from cvgame.content.folders import SCENARIOS
from cvgame.games.registry import GAMES
from cvgame.storage import saves
from cvgame.storage.corrections import corrections_folder, keep
from cvgame.storage.library import Library

HILL = "kind: correction\ngame: valley\n# From my box\nhexes: {2207: {terrain: mountain}}\n"
SIGEL = (SCENARIOS / "valley" / "sigel.yaml").read_text(encoding="utf-8")


@pytest.fixture
def library():
    return Library({"valley": GAMES["valley"]})


@pytest.fixture
def run(library, capsys):
    def run(*words):
        status = main([str(word) for word in words], library)
        return status, *capsys.readouterr()

    return run


def staunton(library, target="valley/sigel"):
    return library.rules(str(target)).board.terrain["2207"]


def test_import_list_switch_and_export(run, library, tmp_path):
    (file := tmp_path / "My Box.yaml").write_bytes(HILL.encode("utf-16"))
    assert run("corrections", "import", file)[0] == run("corrections", "import", file)[0] == 0
    assert staunton(library) == "mountain"
    assert run("corrections", "off", "my box")[1] == "my-box: off\n"
    assert staunton(library) == "clear"
    (listed,) = json.loads(run("corrections", "--json")[1])
    assert (listed["name"], listed["on"], listed["values"]) == ("my-box", False, 1)
    assert run("corrections", "show", "my-box")[1] == "2207 / terrain: clear → mountain\n"
    run("corrections", "on", "my-box")
    assert staunton(library) == "mountain"
    run("corrections", "export", "my-box", "-o", tmp_path / "out.yaml")
    assert (tmp_path / "out.yaml").read_text() == HILL
    assert "did you mean my-box?" in run("corrections", "off", "my-bx")[2]


def test_an_import_replaces_nothing_and_a_bad_one_changes_nothing(run, tmp_path):
    for text in (HILL, HILL.replace("2207", "2208"), HILL.replace("mountain", "moon")):
        (file := tmp_path / "box.yaml").write_text(text)
        status = run("corrections", "import", file)[0]
    assert status == run("check", file)[0] == 2
    assert sorted(path.name for path in corrections_folder().iterdir()) == [
        "box-2.yaml",
        "box.yaml",
    ]


def test_a_game_in_progress_keeps_its_data(library, tmp_path):
    saves.save(library.open("valley/sigel", 1), before := tmp_path / "before.cvgame", {})
    keep(corrections_folder() / "box.yaml", HILL)
    saves.save(library.open("valley/sigel", 1), during := tmp_path / "during.cvgame", {})
    assert staunton(library, before) == "clear"
    library.corrections.remove("box")
    assert (staunton(library), staunton(library, during)) == ("clear", "mountain")
    assert library.rules(str(during)).owned.places == {"2207": ("terrain: clear → mountain",)}


def test_the_computer_plays_on_the_corrected_data(run):
    def digest():
        words = ("--union", "computer", "--confederate", "computer", "--max-actions", 25, "--json")
        return json.loads(run("simulate", "valley/sigel", *words)[1])["games"][0]["digest"]

    shipped = digest()
    cut = "hexsides: {4524-4423: {pike: no}, 4423-4323: {pike: no}, 4323-4222: {pike: no}}"
    keep(corrections_folder() / "pike.yaml", f"kind: correction\ngame: valley\n{cut}")
    assert digest() != shipped
    run("corrections", "off", "pike")
    assert digest() == shipped


def test_a_broken_file_is_left_out_and_named(run, library):
    keep(corrections_folder() / "a.yaml", "kind: correction\ngame: valley\nhexes: [")
    keep(corrections_folder() / "b.yaml", HILL)
    keep(corrections_folder() / "c.yaml", HILL.replace("valley", "vally"))
    keep(library.own_folder() / "d.yaml", SIGEL.replace("Imboden: 5", "Imbodden: 5"))
    status, out, err = run("list", "--json")
    assert (status, len(json.loads(out)), staunton(library)) == (0, 5, "mountain")
    assert "a.yaml:3: not valid YAML" in err
    assert "c.yaml:2: unknown game 'vally'; did you mean valley?" in err
    assert "did you mean Imboden?" in err


def test_a_correction_that_spoils_one_scenario_is_left_out_of_that_one(library):
    draft = Correction("valley", "few").set(("counters", "limits", "wagons"), 1)
    with pytest.raises(ContentError, match="in valley/sigel: a side has only 1 wagons"):
        library.corrections.save(draft)
    keep(corrections_folder() / "few.yaml", draft.text())
    keep(corrections_folder() / "hill.yaml", HILL)
    assert staunton(library) == "mountain"
    assert "a side has only 1 wagons" in str(library.warnings()[0])


def test_ratings_come_back_from_a_spreadsheet_twice(run, library, tmp_path):
    run("ratings", "export", "valley", "-o", file := tmp_path / "r.csv")
    file.write_bytes(file.read_bytes().replace(b"Jackson,1,4", b"Jackson,1,5"))
    assert "Jackson / initiative: 4 → 5" in run("ratings", "import", "valley", file)[1]
    file.write_text("counter;bonus\nEwell;2")
    run("ratings", "import", "valley", file)
    jackson, ewell = library.data("valley").parts["counters"].campaigns[0].commanders[:2]
    assert (jackson.initiative, ewell.bonus) == (5, 2)
    library.corrections.save(Correction("valley", "z").set(("ratings", "Ewell", "bonus"), 3))
    assert "'z' also corrects 1862 / Ewell / bonus" in run("ratings", "import", "valley", file)[2]


def test_an_own_scenario_is_listed_and_a_bad_one_replaces_nothing(run, library):
    assert library.save_scenario("My raid", SIGEL) == "own/my-raid"
    with pytest.raises(ContentError, match=r"my-raid\.yaml:\d+: unknown place"):
        library.save_scenario("my-raid", SIGEL.replace("place: Woodstock", "place: Nowhere"))
    assert json.loads(run("list", "--json")[1])[-1]["id"] == "own/my-raid"
    assert json.loads(run("show", "own/my-raid", "--json")[1])["scenario"] == "own/my-raid"
    assert [path.name for path in library.own_folder().iterdir()] == ["my-raid.yaml"]
