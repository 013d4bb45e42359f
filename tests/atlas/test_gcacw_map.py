"""Northern Virginia against what the playbook states."""

from itertools import pairwise

import pytest

from cvgame.atlas.compiler import as_text, compile_map
from cvgame.boards.search import spread
from cvgame.content.folders import ASSETS
from cvgame.content.shipped import hex_board
from tests.atlas.cited import VIRGINIA_NAMED, VIRGINIA_UNNAMED
from tests.atlas.ground import along, bank, crossings, hexes, on_route, side, sides

BOARD = hex_board("gcacw")
ROADS = ("road", "pike")
ROUTED = {place for route in BOARD.routes for place in route.hexes}


def test_the_shipped_board_is_what_its_source_compiles_to():
    source = ASSETS / "maps" / "gcacw.yaml"
    same = as_text(compile_map(source)) == source.with_suffix(".json").read_text(encoding="utf-8")
    assert same


def test_three_sheets_make_one_grid():
    assert {name: len(places) for name, places in BOARD.sheets.items()} == dict.fromkeys(
        "NSW", 29 * 34 + 29 * 33
    )
    assert BOARD.find("s4101") == BOARD.find("n4124") == "N4124"
    assert BOARD.numbers("N3502") == {"N": "N3502", "W": "W3533"}
    assert BOARD.find("S0234") is None
    assert BOARD.grid.distance("N4124", "N4318") == 7


def test_every_named_hex_carries_its_name():
    named = [entry.strip().split(" ", 1) for entry in VIRGINIA_NAMED.split(";")]
    assert len(named) > 180
    assert [name for number, name in named if BOARD.find(name) != hexes(BOARD, number)[0]] == []


def test_every_cited_hex_can_be_stood_on():
    for place in {*hexes(BOARD, VIRGINIA_UNNAMED)} - {"N2818"}:  # which only ends a line
        assert BOARD.terrain[place] != "water", place
        assert BOARD.terrain[place] not in ("mountain", "swamp") or place in ROUTED, place


@pytest.mark.parametrize(
    ("between", "water", "kinds"),
    [
        ("W2521 W2620", "Potomac", {"rail bridge", "ferry"}),
        ("W2621 W2521", "Shenandoah", set()),
        ("W2621 W2620", "Potomac", set()),
        ("W2621 W2721", "Potomac", set()),
        ("N4220 N4221", "Bull Run", {"ford", "rail bridge"}),
        ("N4422 N4522", "Bull Run", {"ford", "rail bridge"}),
        ("N4018 N4118", "Cub Run", {"bridge"}),
        ("N3919 N4018", "Bull Run", {"bridge"}),
        ("S2618 S2718", "Rappahannock", {"ford"}),
        ("S4328 S4427", "Rappahannock", {"pontoon bridge", "rail bridge"}),
        ("S1028 S1128", "Rapidan", {"ford", "rail bridge"}),
        ("S2315 S2414", "Rappahannock", {"rail bridge"}),
    ],
)
def test_stated_hexsides(between, water, kinds):
    assert side(BOARD, between) in sides(BOARD, water)
    assert crossings(BOARD, between) == kinds


def test_the_potomac_is_a_major_river_and_bull_run_a_minor_one():
    assert {"major river", "river"} <= BOARD.features("W2521", "W2620")
    assert "major river" in BOARD.features("S4328", "S4427")
    assert "minor river" in BOARD.features("N4220", "N4221")


@pytest.mark.parametrize(
    ("places", "water", "kinds"),
    [
        ("N1702 N1207", "Shenandoah", "ferry"),
        ("N3903", "Potomac", "ferry"),
        ("W2004", "Potomac", "ford ferry bridge"),
        ("N3718 N4422", "Bull Run", "ford"),
        ("S1405 S1905 S2007", "Rappahannock", "ford bridge"),
        ("S2011 S2213 S2820 S4027 S4126", "Rappahannock", "ford"),
        ("S1914", "Hazel", "ford"),
        ("S0333", "Rapidan", "ford bridge"),
        ("S0830 S1825 S2623 S2924 S3223", "Rapidan", "ford"),
        ("N3925", "Broad Run", "railroad"),
        ("N3626", "Kettle Run", "railroad"),
        ("S3307", "Cedar Run", "railroad"),
        ("S4624", "Potomac Creek", "railroad"),
    ],
)
def test_crossings_that_are_given_by_one_hex(places, water, kinds):
    crossed = {frozenset(each.between) for each in BOARD.crossings} & sides(BOARD, water)
    for place in hexes(BOARD, places):
        assert any(BOARD.features(*s) & {*kinds.split()} for s in crossed if place in s), place


def test_great_run_passes_foxville():
    wet = {place for each in sides(BOARD, "Great Run") for place in each}
    assert min(BOARD.grid.distance(BOARD.find("S2109"), place) for place in wet) <= 1


@pytest.mark.parametrize(
    ("waters", "these", "those"),
    [
        (
            ["Bull Run"],
            "N3819 N3919 N3920 N4020 N4122 N4221 N4321 N4322 N4422",
            "N4018 N4118 N4220 N4320 N4522",
        ),
        (["Rappahannock"], "S2315 S1916", "S2414"),
        (["Potomac"], "N3701 N3502", "N3801"),
        (["Potomac"], "W2620 W2721", "W2521 W2621"),
        (["Hazel", "Thornton"], "S1610", "S1210"),
    ],
)
def test_banks(waters, these, those):
    these = hexes(BOARD, these)
    near = bank(BOARD, these[len(these) // 2], waters, within=6)
    assert {*these} <= {*near}
    assert not {*hexes(BOARD, those)} & {*near}


def test_a_route_passes_a_river_only_at_a_named_crossing():
    for route in BOARD.routes:
        for a, b in pairwise(route.hexes):
            if "river" in (features := BOARD.features(a, b)):
                assert features & {"ford", "bridge", "ferry"}
                assert route.kind != "railroad" or "rail bridge" in features, (route.name, a, b)
    assert all(each.name and not any(map(str.isdigit, each.name)) for each in BOARD.crossings)


@pytest.mark.parametrize(
    ("waters", "start", "beyond"),
    [
        (["Bull Run", "Occoquan"], "N4124", "N4318"),
        (["Rappahannock"], "S1916", "S2612"),
        (["Rappahannock"], "S5828", "S5033"),
        (["Rapidan", "Rappahannock"], "S1920", "S2030"),
    ],
)
def test_the_river_lines_have_no_gap(waters, start, beyond):
    assert BOARD.find(beyond) not in bank(BOARD, start, waters, within=16)


@pytest.mark.parametrize(
    ("name", "places"),
    [
        ("Warrenton Turnpike", "N2426 N3022 N3421 N3720 N3919 N4018 N4118 N4318"),
        ("Little River Turnpike", "N3111 N3713 N4114 N4415 N4917 N5017"),
        ("Orange Plank Road", "S3028 S3227 S3427 S3428 S4028 S4328"),
        ("Sulphur Springs Turnpike", "S1908"),
        (
            "Orange & Alexandria",
            "N5819 N5620 N5220 N5020 N4721 N4522 N4422 N4124 N3925 N3825 N3726 N3626 N3330 N3131"
            " N2734 S2612 S2414 S2315 S1916 S1418 S1128 S1028 S0832 S0833",
        ),
        ("Manassas Gap Railroad", "N4124 N3722 N3421 N3220 N2819 N2518 N2018 N1615 N0815 N0214"),
        ("Warrenton Branch", "N3131 N2930 N2426"),
        ("Johnston's Railroad", "N4124 N4221 N4220 N4319"),
        ("Loudoun & Hampshire", "N5814 N5214 N4913 N3502"),
        ("RF&P", "S5021 S4624 S4427 S4328 S4531 S4534"),
        ("Baltimore & Ohio", "W1307 W1314 W1514 W1717 W2018 W2521 W2620 W2721 W5817"),
    ],
)
def test_routes(name, places):
    assert {*hexes(BOARD, places)} <= on_route(BOARD, name)


def test_no_named_route_doubles_back():
    assert [r.name for r in BOARD.routes if len({*r.hexes}) < len(r.hexes)] == []


def test_the_roads_at_the_join_of_the_west_sheet():
    for a, b in ("W0631", "N0701"), ("N0701", "W0831"), ("W1031", "N1101"):
        assert BOARD.features(a, b) & {*ROADS}
    assert "W0131" not in ROUTED
    assert "N0214" in along(BOARD, "W0330", *ROADS)


@pytest.mark.parametrize("line", ["N0103 N0202 N0302 W0731 W1328", "N1326 N2818"])
def test_limits_are_straight_lines_of_hexes(line):
    cells = [BOARD.grid.cells[place] for place in hexes(BOARD, line)]
    assert len({q + r for q, r in cells}) == 1


@pytest.mark.parametrize("sheet", "NSW")
def test_routes_touch_45_per_cent_of_the_hexes_that_are_not_mountain(sheet):
    places = {place for place in BOARD.sheets[sheet] if BOARD.terrain[place] != "mountain"}
    assert len(places & ROUTED) >= 0.45 * len(places)


def test_routes_join_every_named_place():
    joined = along(BOARD, "N4124", *ROADS, "railroad")
    assert [site.name for site in BOARD.sites.values() if site.place not in joined] == []


def test_stations_are_on_railroads():
    stated = "N4124 N3421 N3726 N3131 N3330 N4422 N4721 N5020 N5220 N5620 N5214 N4913 N5814 N5819"
    assert {*hexes(BOARD, stated + " W2521 W2018 W1514 W1307")} <= BOARD.zones["station"]
    rails = {p for route in BOARD.routes if route.kind == "railroad" for p in route.hexes}
    assert BOARD.zones["station"] <= rails


def test_county_seats():
    assert BOARD.seats == {
        "Fairfax": "N5017",
        "Prince William": "N4124",
        "Fauquier": "N2426",
        "Loudoun": "N3502",
        "Warren": "N0214",
        "Frederick": "W0330",
        "Clarke": "N1301",
        "Jefferson": "W2521",
        "Berkeley": "W1314",
        "Culpeper": "S1418",
        "Stafford": "S4520",
        "Spotsylvania": "S3734",
        "Orange": "S0832",
    }


@pytest.mark.parametrize(
    ("county", "places"),
    [
        ("Fairfax", "N5811 N4318 N4018 N4220 N4522 N5825"),
        ("Prince William", "N3919 N4221 N4422 N3726 N3421 N5134 N5227"),
        ("Fauquier", "S2414 S2718 N3131 N2018 N1326"),
        ("Culpeper", "S2315 S2618 S1610 S1210 S1128 S1916"),
        ("Orange", "S1028 S1527 S1825"),
        ("Madison", "S0124"),
        ("Rappahannock", "S0108"),
        ("Spotsylvania", "S4328 S3427 S4028"),
        ("Stafford", "S4427 S4426 S5021"),
        ("King George", "S5828"),
        ("Caroline", "S5033"),
        ("Washington", "W2620 W2721 W2004 W2502"),
    ],
)
def test_counties(county, places):
    assert {BOARD.county[place] for place in hexes(BOARD, places)} == {county}


def test_the_potomac_parts_maryland_from_virginia():
    maryland = BOARD.zones["Maryland"]
    assert [s for s in sides(BOARD, "Potomac") if len(s & maryland) != 1] == []


def test_no_dry_way_leads_round_the_tidal_potomac():
    def exits(place):
        return [n for n in BOARD.grid.neighbours(place) if BOARD.terrain[n] != "water"]

    charles = [p for p, county in BOARD.county.items() if county == "Charles"]
    shore = [place for place in charles if BOARD.terrain[place] != "water"]
    assert len(shore) > 20
    assert "N4124" not in spread(shore, exits)


def test_zones():
    assert BOARD.zones["D.C. 1861"] == {"N5814", "N5815", "N5816", "N5817"}
    assert BOARD.zones["D.C. 1861"] | {"N5811"} <= BOARD.zones["D.C. 1862"]
    assert BOARD.zones["redoubt"] == {"N4318"}
    north, south = BOARD.zones["north of the Hazel"], BOARD.zones["south of the Occoquan"]
    assert BOARD.find("S1610") in north
    assert not {BOARD.find("S1210"), "S1418"} & north
    assert {"N5134", "N5227"} <= south
    assert not {"N4124", "N4027"} & south


def test_the_country():
    def kinds(places):
        return {BOARD.terrain[place] for place in hexes(BOARD, places)}

    assert kinds("S2926 S3028 S3227 S3427") == {"woods"}
    assert kinds("W2620 W2621 N2818 N2820") == {"mountain"}
    assert kinds("S4328 W0330 W2502") == {"city"}
    occoquan = [BOARD.terrain[place] for each in sides(BOARD, "Occoquan") for place in each]
    assert occoquan.count("woods") > len(occoquan) / 2
