"""The compiler, on a made-up sheet where a hundredth of a degree is about a hex."""

import json

import pytest
import yaml

from cvgame.atlas.__main__ import main
from cvgame.atlas.check import check
from cvgame.atlas.compiler import compile_map
from cvgame.boards.hexboard import HexBoard, hexside
from cvgame.content.faults import ContentError

GRID = {
    "top": "pointy",
    "number": "{row:02}{column:02}",
    "rows": {"first": 1, "last": 9, "towards": "north"},
    "columns": {"first": 1, "last": 9, "towards": "east"},
    "shifted": {"lines": "even", "towards": "east"},
    "fit": {"origin": [0, 0], "a": 0.9, "b": 0, "x": 0, "y": 0},
}
RUN = {"kind": "river", "name": "Run", "line": [[0.2, 0.045], "0504-0505", [-0.1, 0.045]]}
LANE = {"kind": "road", "name": "Lane", "line": ["Weston", "0508"]}


@pytest.fixture
def written(tmp_path):
    def write(**changes):
        source = {
            "kind": "map",
            "format": 1,
            "id": "field",
            "title": "A field",
            "source": {"origin": "reconstructed"},
            "grid": GRID,
            "terrains": ["clear", "hill"],
            "bridged": {"river": "bridge"},
            "places": [{"name": "Weston", "kind": "town", "at": [0.0433, 0.02]}],
        }
        path = tmp_path / "field.yaml"
        text = yaml.safe_dump(source | changes, sort_keys=False, default_style='"')
        path.write_text(text.replace("!!int ", "").replace("!!float ", ""))
        return path

    return write


@pytest.fixture
def board(written):
    return lambda **changes: HexBoard(compile_map(written(**changes)))


def test_a_place_falls_in_the_hex_under_its_position(board):
    assert board().find("weston") == "0502"


def test_flat_hexes_numbered_by_column_with_even_columns_to_the_south(board):
    grid = GRID | {
        "top": "flat",
        "number": "W{column:02}{row:02}",
        "rows": {"first": 19, "last": 22, "towards": "south"},
        "columns": {"first": 24, "last": 27, "towards": "east"},
        "shifted": {"lines": "even", "towards": "south"},
    }
    around = board(grid=grid, places=[]).grid.around["W2521"]
    assert around == ("W2520", "W2620", "W2621", "W2522", "W2421", "W2420")


def test_pointy_hexes_numbered_south_and_west_with_odd_rows_to_the_west(board):
    grid = GRID | {
        "rows": {"first": 28, "last": 32, "towards": "south"},
        "columns": {"first": 12, "last": 16, "towards": "west"},
        "shifted": {"lines": "odd", "towards": "west"},
    }
    around = board(grid=grid, places=[]).grid.around["2914"]
    assert around == ("2814", "2913", "3014", "3015", "2915", "2815")


def test_a_narrow_ridge_is_an_unbroken_chain_and_a_wide_one_covers_more(board):
    def hills(width):
        ridge = {"name": "Ridge", "terrain": "hill", "line": ["0302", "0307"], "width": width}
        return {p for p, kind in board(relief=[ridge]).terrain.items() if kind == "hill"}

    assert hills(0) == {f"030{n}" for n in range(2, 8)}
    assert {place[:2] for place in hills(3)} == {"02", "03", "04"}


def test_places_lie_over_relief_and_pins_over_both(board):
    everywhere = {"name": "Moor", "terrain": "hill", "area": [[-1, -1], [-1, 1], [1, 1], [1, -1]]}
    made = board(relief=[everywhere], site_terrain={"town": "clear"}, pins={"clear": ["0909"]})
    assert {p for p, kind in made.terrain.items() if kind == "clear"} == {"0502", "0909"}


def test_a_road_over_a_river_gets_a_bridge(board):
    made = board(waters=[RUN], routes=[LANE])
    assert made.routes[0].hexes == tuple(f"050{n}" for n in range(2, 9))
    assert made.features("0505", "0504") == {"road", "river", "bridge"}
    assert len(made.crossings) == 1


def test_a_road_turns_aside_to_a_named_bridge(board):
    bridge = {"name": "Old Bridge", "between": "0504-0505"}
    lane = LANE | {"line": ["0602", "0607"]}
    made = board(waters=[RUN], crossings=[bridge], routes=[lane])
    assert [crossing.name for crossing in made.crossings] == ["Old Bridge"]
    assert "road" in made.features("0504", "0505")


def test_a_tributary_ends_on_its_river(board):
    line = [[0.02, 0.09], [0.02, 0.01]]
    run, rill = board(
        waters=[RUN, {"kind": "creek", "name": "Rill", "joins": "Run", "line": line}]
    ).waters
    assert not {hexside(*side) for side in run.sides} & {hexside(*side) for side in rill.sides}
    assert any(len({*side, *rill.sides[-1]}) == 3 for side in run.sides)
    assert min(int(place[2:]) for side in rill.sides for place in side) >= 4


TOWN = {"name": "Easton", "kind": "town", "at": [0.0433, 0.02]}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"routes": [LANE | {"line": ["Westen", "0508"]}]}, "did you mean Weston?"),
        ({"routes": [LANE | {"line": ["Weston", "0502"]}]}, "Lane never leaves its hex"),
        ({"places": [TOWN | {"at": [5, 5]}]}, "Easton lies off the sheet"),
        ({"places": [TOWN, TOWN | {"name": "Twin"}]}, "0502 already holds Easton"),
        ({"places": [TOWN, TOWN | {"hex": "0101"}]}, "two places are called Easton"),
        ({"pins": {"hil": ["0101"]}}, "did you mean hill?"),
        ({"waters": [RUN | {"line": ["0101-0909", "0504-0505"]}]}, "0101 and 0909 do not touch"),
        ({"waters": [RUN | {"joins": "Sea"}]}, "unknown earlier water 'Sea'"),
        ({"waters": [RUN, RUN | {"name": "Twin"}]}, "runs into another"),
        ({"waters": [RUN | {"line": ["0505", "0505"]}]}, "too short"),
        ({"crossings": [{"name": "Dry", "between": "0101-0102"}]}, "no river follows 0101-0102"),
        ({"relief": [{"name": "Nothing", "terrain": "hill"}]}, "either a line or an area"),
        ({"names": [{"text": "X", "style": "state", "line": ["0101"] * 2}]}, "repeats a point"),
        ({"grid": GRID | {"number": "{row:02}"}}, "the same number"),
        ({"grid": GRID | {"number": "{rows}"}}, "its row and its column"),
        ({"grid": GRID | {"top": "flat"}}, "flat ones north or south"),
        ({"grid": GRID | {"fit": GRID["fit"] | {"a": 0}}}, "cannot both be zero"),
    ],
)
def test_a_fault_is_told_with_its_line(written, changes, cause):
    path = written(**changes)
    with pytest.raises(ContentError) as caught:
        check(path)
    (fault,) = caught.value.faults
    assert cause in str(fault)
    lines = path.read_text().splitlines()[: fault.line]
    assert [line for line in lines if line[0] == '"'][-1] == f'"{next(iter(changes))}":'


def test_the_command_writes_the_board_and_keeps_it_when_the_source_is_bad(written, capsys):
    path = written()
    assert main([str(path)]) == 0
    assert main([str(written(pins={"bog": ["0101"]}))]) == 2
    assert "unknown terrain 'bog'" in capsys.readouterr().err
    assert HexBoard(json.loads(path.with_suffix(".json").read_text())).find("Weston") == "0502"
