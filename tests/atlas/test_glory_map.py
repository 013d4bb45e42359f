"""The Rappahannock against what the battle book states."""

from itertools import pairwise

import pytest

from cvgame.atlas.compiler import as_text, compile_map
from cvgame.content.folders import ASSETS
from cvgame.content.shipped import hex_board
from tests.atlas import cited
from tests.atlas.ground import along, bank, crossings, hexes, on_route, side, sides

BOARD = hex_board("glory")
WAYS = ("pike", "road", "trail")
NORTH = bank(BOARD, "Falmouth", ["Rappahannock"])
SOUTH = bank(BOARD, "Chancellorsville", ["Rappahannock", "Rapidan"])


def test_the_shipped_board_is_what_its_source_compiles_to():
    source = ASSETS / "maps" / "glory.yaml"
    same = as_text(compile_map(source)) == source.with_suffix(".json").read_text(encoding="utf-8")
    assert same


def test_the_grid_and_its_joins():
    around = BOARD.grid.neighbours
    assert {*around("F3014")} == {"F3013", "F3015", "F2913", "F2914", "F3113", "F3114"}
    assert {*around("F3511")} == {"F3510", "F3512", "F3411", "F3412", "F3611", "F3612"}
    assert BOARD.grid.distance("F3013", "F3317") == 6
    assert "S3700" in around("F3727")
    assert "C4500" in around("S3727")
    assert BOARD.find("S-3800") == "F3828"
    assert BOARD.numbers("S4228") == {"S": "S4228", "C": "C5000"}
    assert BOARD.find("F3728") is None


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("Hamilton's Crossing", "F5905"),
        ("Marye's Heights", "F3719"),
        ("Taylor's Hill", "F2825"),
        ("Salem Church", "S3907"),
        ("Zion Church", "S3819"),
        ("Bailey's Farm", "C2313"),
        ("Van Wert's", "C3815"),
        ("Dowdall's Tavern", "C3820"),
        ("Chancellorsville", "C3910"),
        ("Catharine Furnace", "C4815"),
    ],
)
def test_places(name, place):
    assert BOARD.find(name) == place


@pytest.mark.parametrize(
    "pair",
    [
        "F2914 F3015",
        "F3014 F3114",
        "F3511 F3612",
        "F4207 F4307",
        "F4208 F4308",
        "F4206 F4306",
        "F5004 F5104",
        "F5103 F5204",
        "C2001 C2101",
        "F4904 F5005",
        "C2001 C2002",
    ],
)
def test_each_pontoon_site_spans_the_river_from_its_north_bank(pair):
    assert side(BOARD, pair) in sides(BOARD, "Rappahannock")
    assert pair.split()[0] in NORTH


def test_banks():
    north = """F3013 F3014 F2221 F2319 F2317 F2417 F2515 F2614 F2713 F2813 F2914 F3411 F3510 F3609
        F3610 F3808 F4008 F4107 F4106 F4105 F4203 F5200 S2307 S2706 S1327 C1900 C2000"""
    south = """F3217 F2817 F3015 F3016 F3114 F3115 F3214 F3313 F3314 F3512 F3513 F3612 F3613 F3910
        F4010 F4011 F4109 F4408 F4508 F4708 F4907 F5105 F5304 F5403 F2626 F2724 F2823 S3005 S3025
        C2502 C2603 C2903 C2104 C1805 C2202 C2303 C1812 C1813 F6000 F6008 F5905"""
    confederate = cited.FREDERICKSBURG_CONFEDERATE + cited.CHANCELLORSVILLE_CONFEDERATE
    assert {*hexes(BOARD, north)} <= {*NORTH} == BOARD.zones["north bank"]
    assert {*hexes(BOARD, south + confederate + cited.WORKS)} <= {*SOUTH}
    assert not NORTH.keys() & SOUTH.keys()


def test_part_river_hexes():
    assert {"F3014", "F4904", "S2905"} <= BOARD.zones["part-river"]
    assert "F3013" not in BOARD.zones["part-river"]


def test_every_cited_hex_can_hold_guns_and_works():
    routed = {place for route in BOARD.routes for place in route.hexes if route.kind == "street"}
    for place in hexes(BOARD, cited.RAPPAHANNOCK_CITED):
        assert BOARD.terrain[place] in ("clear", "woods") or place in routed, place
    for place in hexes(BOARD, cited.WORKS):
        assert BOARD.terrain[place] in ("clear", "woods"), place


def test_fords():
    fords = {each.name: each for each in BOARD.crossings if each.kind.endswith("ford")}
    assert crossings(BOARD, "C2001 C2002") == {"bad ford"}
    assert fords["Banks' Ford"].kind == "good ford"
    assert all(BOARD.grid.distance(p, "S2905") <= 1 for p in fords["Banks' Ford"].between)
    assert (fords["Scott's Ford"].kind, fords["Scott's Ford"].between[0][0]) == ("bad ford", "S")
    assert sum(ford.between[0] in BOARD.sheets["F"] for ford in fords.values()) == 3


def test_no_route_passes_a_river_or_the_canal_without_a_crossing():
    for route in BOARD.routes:
        for pair in pairwise(route.hexes):
            if (features := BOARD.features(*pair)) & {"river", "canal"}:
                assert features & {"ford", "bridge"}
    assert not any({"river", "bridge"} <= BOARD.features(*c.between) for c in BOARD.crossings)


def test_the_canal_has_two_bridges_and_ends_in_its_basin():
    canal = sides(BOARD, "Canal")
    bridges = [{*c.between} for c in BOARD.crossings if frozenset(c.between) in canal]
    assert [len(bridge & {"F2822", "F2919"}) for bridge in bridges] == [1, 1]
    assert any("F3016" in each for each in canal)
    assert "F2823" not in bank(BOARD, "F2817", ["Rappahannock", "Canal"], within=9)


def test_the_mill_race_is_a_run_and_hazel_run_passes_north_of_3813():
    assert {w.kind for w in BOARD.waters if w.name in ("Mill Race", "Hazel Run")} == {"run"}
    assert side(BOARD, "F3813 F3713") in sides(BOARD, "Hazel Run")


def test_towns():
    towns = {place for place, kind in BOARD.terrain.items() if kind == "town"}
    assert towns == BOARD.zones["Fredericksburg"] | BOARD.zones["Falmouth"]
    assert "F3115" in towns
    assert not {"F3116", "C3910"} & towns
    assert "street" in BOARD.features("F3115", "F3215")


def test_only_the_town_stands_between_the_guns_and_3317():
    assert BOARD.level["F3013"] == 2
    assert {BOARD.level[p] for p in ("F3113", "F3114", "F3115", "F3215", "F3216", "F3316")} == {0}
    assert BOARD.terrain["F3215"] == BOARD.terrain["F3216"] == "town"
    assert BOARD.terrain["F3316"] == BOARD.terrain["F3113"] == "clear"
    assert BOARD.level["F3317"] < 2


@pytest.mark.parametrize("place", ["F3717", "F3817"])
def test_the_wall_faces_the_town_over_level_open_ground(place):
    front = [n for n in BOARD.grid.around[place][:3] if n != "F3817"]
    for other in front:
        assert {"stone wall", "works"} <= BOARD.shelter(place, other)
        assert not BOARD.shelter(other, place)
        assert (BOARD.terrain[other], BOARD.level[other]) == ("clear", BOARD.level[place])
    assert not BOARD.shelter(place, BOARD.grid.around[place][4])
    assert "sunken road" in BOARD.features("F3717", "F3817")


def test_the_printed_works_are_on_one_sheet_and_can_be_left_out():
    held = {place for edge in BOARD.edges for place, _ in edge.sides}
    assert len(held) > 20
    assert held <= BOARD.sheets["F"]
    december = BOARD.part(sheets=["F"], without=["Printed works"])
    assert {place for edge in december.edges for place, _ in edge.sides} == {"F3717", "F3817"}


def test_the_railroad_example():
    assert "railroad" in BOARD.features("F4814", "F4714")
    assert "railroad" not in BOARD.features("F4814", "F4813") | BOARD.features("F4814", "F4815")
    assert {"F5905", "F4814"} <= on_route(BOARD, "RF&P")
    unfinished = on_route(BOARD, "Unfinished Railroad")
    assert "F4828" in unfinished
    assert {place[0] for place in unfinished} == {"F", "S", "C"}


@pytest.mark.parametrize(
    ("names", "places"),
    [
        (["Telegraph Road"], "F3918 F5024 F5527"),
        (["Orange Plank Road"], "F3316 F3727 S3700 S3907 S3911 S3913 S4228 C3910 C3822 C4127"),
        (["Orange Turnpike"], "S3913 S3819 S3727 C4500 C3910 C3911 C3817 C3821 C3822 C3823"),
        (["Orange Turnpike"], "C3426 C3327"),
        (["Ely's Ford Road"], "C2817 C2520"),
        (["Bowling Green Road"], "F5106 F5206 F5305 F5504"),
    ],
)
def test_roads(names, places):
    assert {*hexes(BOARD, places)} <= on_route(BOARD, *names)


def test_the_pikes_are_one_network():
    assert {"S3907", "S3819", "C3910", "C4127", "C3327", "S4228"} <= {
        *along(BOARD, "F3316", "pike")
    }


def test_roads_join_the_victory_hexes_the_entries_and_the_exits():
    victory = "F5905 F3719 F3421 F2825 F5024 S3911 S3918 S4018 C3822"
    entries = "F6005 F6020 S6003 S6014 S6026 C6010 C6013 C6016 C6019 F1020 S1024 C1008 C1727"
    exits = "F2927 F4828 F5200 F5527 F5727 C2000 C1003"
    joined = along(BOARD, "C3910", *WAYS, "railroad")
    assert [p for p in hexes(BOARD, f"{victory} {entries} {exits}") if p not in joined] == []
    assert all(along(BOARD, place, *WAYS).keys() > {place} for place in victory.split())


def test_no_route_doubles_back():
    assert [r.name for r in BOARD.routes if len({*r.hexes}) < len(r.hexes)] == []


def test_heights():
    assert {*BOARD.level.values()} == {0, 1, 2, 3}
    assert BOARD.level["F3719"] > BOARD.level["F3717"] > BOARD.level["F3314"]
    assert BOARD.level[BOARD.find("Prospect Hill")] > BOARD.level["F5305"]
    assert BOARD.level[BOARD.find("Hazel Grove")] > BOARD.level["C3910"]


def test_the_wilderness_and_its_clearings():
    woods = [place for place in BOARD.sheets["C"] if BOARD.terrain[place] == "woods"]
    assert len(woods) > 0.75 * len(BOARD.sheets["C"])
    for name in ("Chancellorsville", "Hazel Grove", "Fairview", "Dowdall's Tavern"):
        assert BOARD.terrain[BOARD.find(name)] == "clear"
