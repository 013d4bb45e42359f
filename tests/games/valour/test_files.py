"""The shipped scenarios, the army builder, and the files that players write."""

import pytest
import yaml

from cvgame.content.faults import ContentError
from cvgame.content.loader import Document
from cvgame.engine.armies import Army, Brigade
from cvgame.engine.words import say
from cvgame.games.registry import GAMES
from cvgame.storage import saves
from tests.conformance.trial import play
from tests.games.valour.kit import CS, FRENCH, LIBRARY, US

GAME = GAMES["valour"]
BUILDER = GAME.builder
IRON = Army(
    "Iron Brigade", US, 100, "Gibbon", (Brigade("Cutler", ("veteran", "veteran", "cavalry")),)
)


@pytest.mark.parametrize(
    ("name", "rounds", "union", "confederate"),
    [("crossroads", 6, 97, 98), ("kernstown", 8, 300, 291), ("cedar-mountain", 10, 580, 583)],
)
def test_the_scenarios_rounds_and_points(name, rounds, union, confederate):
    rules = LIBRARY.rules(f"valour/{name}")
    points = dict.fromkeys((US, CS), 0)
    for unit in rules.battle.roster.values():
        if unit.profile:
            points[unit.side] += rules.battle.sheets[unit.side].units[unit.profile].points
    assert (rules.about.turns, points) == (rounds, {US: union, CS: confederate})


def test_a_saved_army_is_fielded_and_a_save_outlives_its_file(tmp_path):
    assert (BUILDER.points(IRON), BUILDER.faults(IRON)) == (94, [])
    path = BUILDER.save(IRON)
    assert BUILDER.armies() == (IRON,)
    GAME.check(path, "army")
    match = play(LIBRARY.open("valour/crossroads", 1, {"union-army": "iron-brigade"}), 30)
    names = [say(piece.name) for piece in match.view(None).pieces if piece.side == US]
    assert names[:3] == ["Gibbon", "Cutler", "Cutler 1 (Veteran)"]
    saves.save(match, tmp_path / "iron.cvgame", {})
    path.unlink()
    assert play(saves.load(tmp_path / "iron.cvgame", GAMES).match).verdict


def test_an_army_is_offered_only_to_its_side_and_within_the_scenarios_points():
    BUILDER.save(IRON._replace(limit=200, brigades=(Brigade("Cutler", ("veteran",) * 4),)))
    for scenario, option in (("crossroads", "union-army"), ("kernstown", "confederate-army")):
        with pytest.raises(ContentError, match=r"is one of: scenario$"):
            LIBRARY.rules(f"valour/{scenario}", {option: "iron-brigade"})
    assert LIBRARY.rules("valour/kernstown", {"union-army": "iron-brigade"})


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"limit": 93}, "costs 94 points"),
        ({"brigades": (Brigade("A", ("green",)),)}, "2 to 8 units"),
        ({"brigades": (Brigade("A", ("green",) * 9),), "limit": 999}, "2 to 8 units"),
        ({"brigades": (Brigade("A", ("green", "gren")),)}, "did you mean green"),
        ({"brigades": (Brigade("A", ("green", "cavalry-on-foot")),)}, "has no points"),
        ({"brigades": (Brigade("A", ("green",) * 2),) * 2}, "two brigades"),
        ({"brigades": ()}, "1 to 12 brigades"),
        ({"name": " "}, "need a name"),
        ({"name": "../.."}, "cannot be named"),
        ({"sheet": "prussian"}, "unknown sheet"),
    ],
)
def test_1_4_a_faulty_army_is_not_saved(change, complaint):
    with pytest.raises(ContentError, match=complaint):
        BUILDER.save(IRON._replace(**change))
    assert BUILDER.armies() == ()


def test_saving_does_not_overwrite_an_army_of_another_name():
    BUILDER.save(IRON)
    with pytest.raises(ContentError, match="too like"):
        BUILDER.save(IRON._replace(name="iron-brigade"))


def test_1_5_a_players_own_sheet_builds_an_army_for_either_side():
    sheet = BUILDER.add_sheet(FRENCH)
    assert [(r.points, *map(say, r.cells)) for r in sheet.recruits] == [
        (12, "24–36", "Musket 12″", "3", "4", "4", "Skirmishers, Square")
    ]
    BUILDER.save(Army("Ligne", sheet.id, 96, "Ney", (Brigade("Foy", ("line",) * 8),)))
    options = {"union-army": "ligne", "confederate-army": "ligne"}
    assert play(LIBRARY.open("valour/crossroads", 1, options)).verdict


def written(tmp_path, change):
    data = Document(LIBRARY.files()["valour/crossroads"]).data
    change(data)
    (path := tmp_path / "mine.yaml").write_text(yaml.safe_dump(data))
    return str(path)


def test_a_scenario_may_name_a_sheet_beside_it(tmp_path):
    (tmp_path / "french.yaml").write_bytes(FRENCH.read_bytes())
    brigades = [{"name": "Foy", "units": ["line", "line"]}]
    path = written(tmp_path, lambda data: data[US].update(sheet="french.yaml", brigades=brigades))
    assert play(LIBRARY.open(path, 1)).verdict


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda data: data[US].update(zone=[[0, 34], [9, 36]]), "does not fit"),
        (lambda data: data[US].update(zone=[[0, 4], [48, 36]]), "must lie apart"),
        (lambda data: data[US].update(sheet=CS), "other side"),
        (lambda data: data[US]["brigades"][0].update(round=2, entry=[5, 5]), "table’s edge"),
        (lambda data: data["objectives"][0].update(at=[49, 5]), "off the table"),
        (lambda data: data["terrain"].append(data["terrain"][2].copy()), "not overlap"),
        (
            lambda data: data["terrain"].append(
                {"kind": "mud", "points": [[0, 0], [5, 5], [5, 0], [0, 5]]}
            ),
            "crosses itself",
        ),
    ],
)
def test_a_faulty_scenario_is_explained(tmp_path, change, complaint):
    with pytest.raises(ContentError, match=complaint):
        LIBRARY.rules(written(tmp_path, change))
