import pytest

from cvgame.content.faults import ContentError
from cvgame.storage.library import printed_setup
from cvgame.storage.saves import save
from tests.toy.game import FORD, LIBRARY, in_battle, start


def test_a_scenario_is_found_by_id_or_by_file(tmp_path):
    assert [about.id for about in LIBRARY.scenarios()] == ["toy/ford"]
    assert LIBRARY.rules(str(FORD)).about.id == "toy/ford"
    own = tmp_path / "ford.yaml"
    own.write_bytes(FORD.read_bytes())
    assert LIBRARY.rules(str(own)).about.id == "ford"
    assert LIBRARY.open(str(own), 1).digest == start(1).digest


def test_a_save_keeps_its_seed_and_its_options(tmp_path):
    path = tmp_path / "game.json"
    save(in_battle(seed=4), path, {})
    assert LIBRARY.open(str(path), 9, {"jeers": "off"}).digest == in_battle(seed=4).digest
    with pytest.raises(ContentError, match="keeps its options"):
        LIBRARY.open(str(path), 9, {"jeers": "on"})


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("toy/frod", "did you mean toy/ford"),
        ("Ford", "did you mean toy/ford"),
        ("", "unknown scenario"),
        ("missing.yaml", "no such file"),
        ("x" * 5000, "unknown scenario"),
    ],
    ids=range(5),
)
def test_a_wrong_target_is_explained(target, cause):
    with pytest.raises(ContentError, match=cause):
        LIBRARY.rules(target)


def test_a_file_of_an_unknown_game_names_the_line(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text("kind: scenario\ngame: toys\n")
    with pytest.raises(ContentError, match=r"own.yaml:2: unknown game 'toys'; did you mean toy"):
        LIBRARY.rules(str(path))


def test_another_kind_of_data_file_gets_one_message(tmp_path):
    path = tmp_path / "charts.yaml"
    path.write_text("kind: charts\ngame: toy\n")
    with pytest.raises(ContentError, match=r"^\S+:1: this is no scenario or save: .*'charts'$"):
        LIBRARY.rules(str(path))


def test_the_printed_setup_is_before_any_step():
    assert start().state.position.turn == 1
    assert printed_setup(start().rules).state.position.turn == 0
