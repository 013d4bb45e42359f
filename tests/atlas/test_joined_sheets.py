"""Joined sheets and all that lies on them, on a made-up map of flat hexes a kilometre apart."""

import json
from itertools import pairwise

import pytest
import yaml

from cvgame.atlas.compiler import compile_map
from cvgame.boards.hexboard import HexBoard
from cvgame.content.faults import ContentError
from tests.atlas.ground import along, bank

GRID = {
    "top": "flat",
    "number": "{sheet}{column:02}{row:02}",
    "rows": {"first": 1, "last": 6, "towards": "south"},
    "columns": {"first": 1, "last": 9, "towards": "east"},
    "shifted": {"lines": "even", "towards": "south", "short": True},
    "sheets": [{"name": "A"}, {"name": "B", "rows": 4}],
    "fit": {"origin": [0, 0], "a": 1, "b": 0, "x": 0, "y": 0},
}


def at(column, row):
    """The position of a hex of an odd column."""
    return [-row / 111, column * 0.866 / 111.32]


RIVER = {"kind": "major river", "name": "Wide", "line": [at(4.5, -2), at(4.5, 13)]}
FORD = {"name": "Old Ford", "kind": "bad ford", "over": "Wide", "between": "B0405-B0505"}
LANE = {"kind": "road", "name": "Lane", "line": ["A0102", "A0902"]}
PLACES = [{"name": "Weston", "kind": "town", "hex": "B0101"}]


@pytest.fixture
def board(tmp_path):
    def county(name, west, east):
        ring = [at(x, y)[::-1] for x, y in ((west, -2), (east, -2), (east, 13), (west, 13))]
        return {"properties": {"name": name}, "geometry": {"coordinates": [[ring]]}}

    def make(**changes):
        borders = {"features": [county("West", -1, 4.5), county("East", 4.5, 8.4)]}
        (tmp_path / "borders.geojson").write_text(json.dumps(borders))
        source = {
            "kind": "map",
            "format": 1,
            "id": "field",
            "title": "A field",
            "source": {"origin": "reconstructed"},
            "grid": GRID,
            "terrains": ["clear", "woods", "town", "water"],
            "closed": ["major river"],
            "places": PLACES,
        }
        path = tmp_path / "field.yaml"
        path.write_text(yaml.dump(json.loads(json.dumps(source | changes))))
        return HexBoard(json.loads(json.dumps(compile_map(path))))

    return make


def test_a_hex_of_two_sheets_has_both_numbers(board):
    made = board()
    assert len(made.terrain) == 5 * 10 + 4 * 9
    assert made.find("b-0101") == made.find("Weston") == "A0105"
    assert made.numbers("A0105") == {"A": "A0105", "B": "B0101"}
    assert made.sheets["A"] & made.sheets["B"] == {
        *(f"A0{column}05" for column in range(1, 10)),
        *(f"A0{column}06" for column in range(1, 10, 2)),
    }


def test_the_warp_carries_the_country_with_a_place(board):
    places = [
        {"name": "Anchor", "kind": "town", "at": at(3, 3), "hex": "A0305"},
        {"name": "Beside", "kind": "town", "at": at(5, 3)},
    ]
    assert board(places=places).find("Beside") == "A0503"
    assert board(places=places, warp={"smoothing": 0.05}).find("Beside") in ("A0504", "A0505")


def test_a_bank_pin_takes_the_river_round_a_hex(board):
    assert "A0503" not in bank(board(waters=[RIVER]), "A0103", ["Wide"])
    west = bank(board(waters=[RIVER | {"right": ["A0503"]}]), "A0103", ["Wide"])
    assert "A0503" in west
    assert not {"A0502", "A0504"} & {*west}


def test_a_water_changes_its_kind_below_a_waypoint(board):
    made = board(
        waters=[RIVER | {"kind": "creek", "becomes": [{"kind": "river", "below": "A0505"}]}]
    )
    assert made.features("A0402", "A0502") == {"creek"}
    assert made.features("B0405", "B0505") == {"river"}


def test_a_road_goes_round_by_the_only_ford(board):
    made = board(waters=[RIVER], crossings=[FORD], routes=[LANE])
    assert made.features("B0405", "B0505") == {"road", "major river", "river", "bad ford", "ford"}
    assert len(made.crossings) == 1


def test_byways_join_the_places_and_keep_to_the_crossings(board):
    places = [*PLACES, {"name": "Easton", "kind": "town", "hex": "A0901"}]
    byways = {"kind": "road", "spacing": 3, "shun": ["A0203"]}
    made = board(waters=[RIVER], crossings=[FORD], places=places, byways=byways)
    joined = along(made, "Weston", "road")
    assert "A0901" in joined
    assert "A0203" not in joined
    steps = (step for route in made.routes for step in pairwise(route.hexes))
    assert {frozenset(s) for s in steps if "river" in made.features(*s)} == {
        frozenset(("B0405", "B0505"))
    }


def test_a_road_in_a_town_is_a_street(board):
    made = board(routes=[LANE], pins={"town": ["A0102"]}, streets={"town": "street"})
    assert [route.hexes for route in made.routes if route.kind == "street"] == [
        made.routes[0].hexes[:2]
    ]


def test_levels_valleys_and_patches(board):
    all_of_it = [at(-2, -2), at(12, -2), at(12, 13), at(-2, 13)]
    relief = [
        {"name": "Upland", "level": 2, "area": all_of_it},
        {"name": "Pit", "level": 0, "line": ["A0502", "A0502"]},
        {"name": "Valley", "level": 1, "along": ["Wide"]},
        {"name": "Copses", "terrain": "woods", "share": 0.5, "area": all_of_it},
    ]
    made = board(waters=[RIVER], relief=relief)
    assert [made.level[place] for place in ("A0303", "A0403", "A0503", "A0502")] == [2, 1, 1, 0]
    assert [*made.terrain.values()].count("woods") == 43


def test_an_edge_is_held_from_one_side(board):
    made = board(edges=[{"kind": "stone wall", "name": "Wall", "line": ["A0303"], "facing": ["n"]}])
    assert (
        made.shelter("A0303", "A0302") == made.features("A0302", "A0303") == {"stone wall", "wall"}
    )
    assert not made.shelter("A0302", "A0303")


def test_counties_the_sea_and_zones(board):
    made = board(
        waters=[RIVER | {"right": ["A0503"]}],
        counties={
            "borders": "borders.geojson",
            "sea": "water",
            "parted_by": ["Wide"],
            "seats": {"West": "Weston"},
        },
        zones=[{"name": "Beyond", "around": "A0701", "within": ["Wide"]}],
    )
    assert (made.county["A0503"], made.county["A0504"]) == ("West", "East")
    assert made.seats == {"West": "A0105"}
    assert {place[1:3] for place, kind in made.terrain.items() if kind == "water"} == {"09"}
    assert made.zones["Beyond"] == {p for p, county in made.county.items() if county == "East"}


def test_a_part_goes_by_the_numbers_of_its_first_sheet(board):
    whole = board(waters=[RIVER], crossings=[FORD], routes=[LANE])
    south = whole.part(sheets=["B"])
    assert south is whole.part(sheets=("B",))
    assert {place[0] for place in south.terrain} == {"B"}
    assert south.find("A0105") == south.find("Weston") == "B0101"
    assert south.find("A0104") is None
    assert south.centre("B0101") == whole.centre("A0105")
    assert south.features("B0405", "B0505") == whole.features("B0405", "B0505")
    assert whole.part(sheets=["B", "A"]).numbers("B0101") == whole.numbers("A0105")


def test_a_part_splits_what_leaves_it_and_drops_what_is_named(board):
    whole = board(waters=[RIVER], crossings=[FORD], routes=[LANE])
    assert [route.name for route in whole.part(sheets=["A"]).routes] == ["Lane", "Lane"]
    assert whole.part(without=["Old Ford", "Lane"]).features("B0405", "B0505") == {
        "major river",
        "river",
    }
    assert {*whole.part(["a0101", "B0101", "Z9999"]).terrain} == {"A0101", "A0105"}
    with pytest.raises(LookupError):
        whole.part(["A0101"], sheets=["B"])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"waters": [RIVER], "routes": [LANE]}, "no way leads from A0102 to A0902"),
        ({"waters": [RIVER | {"right": ["A0903"]}]}, "A0903 is on the other bank of Wide"),
        ({"waters": [RIVER | {"through": ["A0903"]}]}, "A0903 is not a hexside"),
        ({"waters": [RIVER], "crossings": [FORD | {"over": "Wid"}]}, "did you mean Wide?"),
        ({"counties": {"borders": "field.yaml"}}, "holds no county borders"),
        ({"counties": {"borders": "borders.geojson", "seats": {"Wes": "A0101"}}}, "mean West?"),
        ({"zones": [{"name": "Z", "beside": ["Wide"]}]}, "unknown water 'Wide'"),
        ({"edges": [{"kind": "w", "name": "W", "line": ["A0303"], "facing": ["e"]}]}, "faces e"),
        ({"relief": [{"name": "R", "line": ["A0101", "A0102"]}]}, "a terrain or a level"),
        ({"places": [{"name": "Nowhere", "kind": "town"}]}, "give it a hex"),
        ({"grid": GRID | {"sheets": [{"name": "A", "columns": 1}]}}, "an even number"),
        ({"warp": {"smoothing": 1, "pulls": [{"at": [0, 0], "to": "Z01"}]}}, "unknown place"),
    ],
)
def test_faults(board, changes, cause):
    with pytest.raises(ContentError, match=cause.replace("?", r"\?")):
        board(**changes)
