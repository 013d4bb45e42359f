"""The Valley's sheet, against the rulebook's hex numbers and the real ground."""

import json
from collections import Counter
from itertools import pairwise

import pytest

from cvgame.atlas.compiler import as_text, compile_map
from cvgame.boards.hexboard import HexBoard, hexside
from cvgame.boards.search import spread
from cvgame.content.folders import ASSETS

SOURCE = ASSETS / "maps" / "valley.yaml"
COMPILED = SOURCE.with_suffix(".json").read_text(encoding="utf-8")
BOARD = HexBoard(json.loads(COMPILED))
WAYS = {"road", "pike", "railroad"}

# Registered apart from the atlas, by fitting the rulebook's hex numbers to a gazetteer.
REGISTERED = """
Staunton 2207, Harpers Ferry 4731, Romney 4915, Williamsport 5330, Hagerstown 5431,
Hancock 5624, Cumberland 5615, Bath 5524, New Creek 5211, Paw Paw 5320, Martinsburg 5027,
Shepherdstown 4930, Sharpsburg 5031, Charlestown 4628, Bunker Hill 4826, Smithfield 4727,
Stephenson's Depot 4525, Winchester 4524, Kernstown 4423, Berryville 4327, Millwood 4126,
Newtown 4222, Middletown 4122, Cedarville 4023, Strasburg 4020, Fisher's Hill 4019,
Tom's Brook 3919, Front Royal 3823, Woodstock 3818, Edinburg 3717, Mount Jackson 3516,
Rude's Hill 3415, New Market 3315, Timberville 3313, Luray 3318, Conrad's Store 2715,
McGaheysville 2613, Harrisonburg 2811, Dayton 2810, Bridgewater 2710, Mount Solon 2708,
Mount Sidney 2409, Cross Keys 2611, Port Republic 2512, Piedmont 2311, Waynesboro 2010,
Churchville 2406, West View 2306, McDowell 2701, Franklin 3404, Petersburg 4208,
Moorefield 4311, Wardensville 4317, Greenville 1906, Craigsville 2102,
Mechum River Station 1914, Charlottesville 1816, Gordonsville 2021, Louisa Court House 1724,
Hanover Junction 1232, Orange Court House 2323, Stanardsville 2417, Madison Court House 2620,
Culpeper 2825, Sperryville 3221, Washington 3323, Warrenton 3329, Catlett's Station 3131,
Salem 3628, Rectortown 3828, Piedmont Depot 3827, Aldie 3932, Leesburg 4233,
Fredericksburg 2233, Rockfish Gap 1911, Brown's Gap 2413, Swift Run Gap 2616, Fisher's Gap 3018,
Thornton Gap 3220, Chester Gap 3724, Manassas Gap 3824, Ashby's Gap 4026, Snicker's Gap 4228,
Keyes Gap 4630, Thoroughfare Gap 3530, New Market Gap 3316, Brock's Gap 3312, Buffalo Gap 2305,
Dry River Gap 3008, Shenandoah Mountain 2602, Signal Knob 3921, Massanutten Peak 2713,
Capon Bridge 4720, Halltown 4730
"""
PLACES = [entry.strip().rsplit(" ", 1) for entry in REGISTERED.split(",")]


def hexes(name):
    (route,) = (route for route in BOARD.routes if route.name == name)
    return route.hexes


def by_road(place):
    return [n for n in BOARD.grid.neighbours(place) if BOARD.features(place, n) & WAYS]


def river_at(a, b):
    return [w.name for w in BOARD.waters if {(a, b), (b, a)} & set(w.sides)]


def in_order(chain, names):
    stops = [chain.index(BOARD.find(name)) for name in names]
    return stops == sorted(stops)


def test_the_shipped_board_is_what_its_source_compiles_to():
    assert as_text(compile_map(SOURCE)) == COMPILED, "run python -m cvgame.atlas"


def test_the_sheet_is_60_rows_of_33_with_even_rows_to_the_east():
    assert set(BOARD.terrain) == {f"{r:02}{c:02}" for r in range(1, 61) for c in range(1, 34)}
    assert BOARD.grid.around["2207"] == ("2308", "2208", "2108", "2107", "2206", "2307")


def test_it_uses_only_the_words_that_the_rules_know():
    assert set(BOARD.terrain.values()) == {"clear", "hill", "mountain"}
    assert {route.kind for route in BOARD.routes} == WAYS
    assert {water.kind for water in BOARD.waters} == {"river", "creek"}
    assert {crossing.kind for crossing in BOARD.crossings} == {"bridge"}


@pytest.mark.parametrize(("name", "place"), PLACES)
def test_a_place_is_in_its_registered_hex(name, place):
    assert BOARD.find(name) == place


def test_places_without_a_hex_of_their_own_are_next_to_where_they_belong():
    assert BOARD.grid.distance(BOARD.find("Mount Crawford"), "2710") == 1
    assert BOARD.find("Monterey").endswith("01")


def test_the_errata_add_two_hills():
    assert BOARD.terrain["3016"] == BOARD.terrain["3317"] == "hill"


@pytest.mark.parametrize(
    ("name", "river", "place"),
    [
        ("South Fork bridge", "South Fork", "3923"),
        ("North Fork bridge", "North Fork", "3923"),
        ("Meem's Bottom bridge", "North Fork", "3516"),
        ("White House Bridge", "South Fork", "3317"),
        ("White House Bridge", "South Fork", "3318"),
        ("Columbia Bridge", "South Fork", "3117"),
        ("Conrad's Store bridge", "South Fork", "2715"),
        ("Port Republic bridge", "North River", "2512"),
        ("Mount Crawford bridge", "North River", "2610"),
        ("Bridgewater bridge", "North River", "2709"),
        ("Harpers Ferry railroad bridge", "Potomac", "4731"),
        ("South Branch railroad bridge", "South Branch", "5318"),
        ("Romney bridge", "South Branch", "4915"),
        ("Williamsport Ford", "Potomac", "5330"),
        ("Boteler's Ford", "Potomac", "5030"),
        ("Berry's Ferry", "Shenandoah", "4126"),
        ("Snicker's Ferry", "Shenandoah", "4328"),
    ],
)
def test_a_known_crossing_is_on_its_river_beside_its_hex(name, river, place):
    (crossing,) = (each for each in BOARD.crossings if each.name == name)
    assert place in crossing.between
    assert river_at(*crossing.between) == [river]
    assert ("railroad" in BOARD.features(*crossing.between)) == ("railroad" in name)


@pytest.mark.parametrize(("creek", "place"), [("Cedar Creek", "4121"), ("Stony Creek", "3717")])
def test_the_pike_crosses_a_creek_at_its_known_bridge(creek, place):
    sides = [side for side in pairwise(hexes("Valley Pike")) if river_at(*side) == [creek]]
    assert len(sides) == 1 and place in sides[0]


def test_bridges_are_exactly_where_routes_go_over_rivers():
    steps = {side for route in BOARD.routes for side in pairwise(route.hexes)}
    over = {hexside(*side) for side in steps if "river" in BOARD.features(*side)}
    assert over == {hexside(*crossing.between) for crossing in BOARD.crossings}


def test_no_two_bridges_share_a_name():
    assert len({crossing.name for crossing in BOARD.crossings}) == len(BOARD.crossings)


def test_routes_are_chains_of_neighbours_that_never_double_back():
    for route in BOARD.routes:
        assert all(BOARD.grid.distance(a, b) == 1 for a, b in pairwise(route.hexes)), route.name
        assert len(set(route.hexes)) == len(route.hexes), route.name


def test_waters_are_unbroken_and_share_no_hexside():
    for water in BOARD.waters:
        assert all(len({*a, *b}) == 3 for a, b in pairwise(water.sides)), water.name
    sides = Counter(hexside(*side) for water in BOARD.waters for side in water.sides)
    assert max(sides.values()) == 1


def test_the_valley_pike_is_the_one_main_road():
    assert [route.name for route in BOARD.routes if route.kind == "pike"] == ["Valley Pike"]
    towns = "Williamsport,Martinsburg,Winchester,Strasburg,New Market,Harrisonburg,Staunton"
    assert in_order(hexes("Valley Pike"), towns.split(","))


def test_the_two_railroads_run_from_edge_to_edge():
    assert {r.name for r in BOARD.routes if r.kind == "railroad"} == {"B&O", "Virginia Central"}
    central, northern = hexes("Virginia Central"), hexes("B&O")
    assert (central[0], central[-1]) == ("2101", "1333")  # 8.7
    stations = ["Staunton", "Waynesboro", "Mechum's River", "Charlottesville", "Gordonsville"]
    assert in_order(central, stations)
    assert (northern[0][2:], northern[-1][2:]) == ("33", "01")
    assert in_order(northern, ["Harpers Ferry", "Martinsburg", "Paw Paw", "Cumberland"])


def test_a_wagon_can_reach_every_place_and_every_road_by_road():
    reached = spread(["2207"], by_road)
    assert {place for route in BOARD.routes for place in route.hexes} == set(reached)
    assert {s.kind for s in BOARD.sites.values() if s.place not in reached} == {"peak"}


def test_no_road_ends_in_a_field():
    ends = [place for place in BOARD.terrain if len(by_road(place)) == 1]
    assert [p for p in ends if p not in BOARD.sites and None not in BOARD.grid.around[p]] == []


def test_each_way_off_the_sheet_is_a_road_on_its_edge():
    for leaving in BOARD.art["exits"]:
        assert by_road(leaving["hex"]) and None in BOARD.grid.around[leaving["hex"]], leaving


def test_gaps_are_hills():
    assert {BOARD.terrain[s.place] for s in BOARD.sites.values() if s.kind == "gap"} == {"hill"}


def low_ground(start, *, rows):
    """What can be reached without a mountain, a gap or the Potomac, within some rows."""
    gaps = {site.place for site in BOARD.sites.values() if site.kind == "gap"}

    def exits(place):
        for other in BOARD.grid.neighbours(place):
            low = BOARD.terrain[other] != "mountain" and other not in gaps
            if low and int(other[:2]) in rows and river_at(place, other) != ["Potomac"]:
                yield other

    return spread([BOARD.find(start)], exits)


def test_the_blue_ridge_has_no_way_through_but_its_gaps():
    valley = low_ground("Staunton", rows=range(10, 55))
    assert BOARD.find("Martinsburg") in valley and BOARD.find("Luray") in valley
    assert not {BOARD.find("Charlottesville"), BOARD.find("Leesburg")} & valley.keys()


def test_massanutten_parts_the_luray_valley_from_the_pike():
    luray_valley = low_ground("Luray", rows=range(27, 40))
    assert BOARD.find("Front Royal") in luray_valley
    assert BOARD.find("New Market") not in luray_valley


def test_the_potomac_parts_maryland_from_virginia():
    def dry(place):
        others = BOARD.grid.neighbours(place)
        return [n for n in others if river_at(place, n) != ["Potomac"] and int(n[2:]) > 18]

    maryland = spread([BOARD.find("Hagerstown")], dry)
    assert all(BOARD.find(name) in maryland for name in ("Williamsport", "Sharpsburg", "Hancock"))
    virginia = ("Harpers Ferry", "Shepherdstown", "Martinsburg", "Bath", "Paw Paw", "Leesburg")
    assert not any(BOARD.find(name) in maryland for name in virginia)
