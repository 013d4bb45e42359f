import math
from itertools import combinations, pairwise

import pytest

from cvgame.boards.search import spread
from cvgame.content.faults import ContentError
from cvgame.content.folders import ASSETS
from cvgame.games.people.game import PeopleGame
from cvgame.games.people.spaces import graph_board

BOARD = graph_board()


def names(places):
    return {BOARD.spaces[place].name for place in places}


def test_the_border_states_have_the_spaces_that_the_example_of_play_counts():
    assert len(BOARD.spaces) == 236
    assert [len(BOARD.states[state]) for state in ("MO", "KY", "WV")] == [10, 9, 7]


def test_10_52_each_blockade_zone_has_its_ports():
    zones = {}
    for space in BOARD.spaces.values():
        zones.setdefault(space.zone, set()).add(space.name)
    assert zones["north_atlantic"] == {"Norfolk", "Morehead City", "Wilmington"}
    assert zones["south_atlantic"] == {"Charleston", "Savannah", "Fernandina", "Jacksonville"}
    assert zones["east_gulf"] == {"Columbus", "Pensacola", "Mobile"}
    assert zones["west_gulf"] == {"New Orleans", "Sabine City"}


def test_6_62_each_coastal_fort_guards_its_port():
    assert {s.name: s.guards for s in BOARD.spaces.values() if s.guards} == {
        "Fort Morgan": "Mobile, AL",
        "Fort St. Philip-Jackson": "New Orleans, LA",
        "Fort Pickens": "Pensacola, FL",
        "Fort Gadsden": "Columbus, GA",
        "Fort Pulaski": "Savannah, GA",
        "Fort Sumter": "Charleston, SC",
    }


def test_8_41_and_12_8_the_valley_and_the_mississippi():
    assert names(BOARD.having("shenandoah")) == {"Winchester", "Staunton", "Strasburg"}
    assert len(BOARD.having("mississippi")) == 24


@pytest.mark.parametrize(
    "route",
    [
        "Washington DC/Frederick MD/Manassas VA",
        "Cincinnati OH/Falmouth KY/Lexington KY/Frankfort KY/Louisville KY/Lebanon KY",
        "Cairo/Paducah/Columbus KY/Paducah/Dover TN/Franklin TN/Columbia TN/Waynesboro",
        "Chambersburg/Gettysburg/Frederick",
        "Meridian/Forest/Jackson MS/Vicksburg/Monroe LA",
    ],
)
def test_the_marches_of_the_examples_follow_links(route):
    assert all(BOARD.link(*pair) for pair in pairwise(map(BOARD.find, route.split("/"))))


def test_every_space_can_be_reached():
    def exits(place):
        return [link.end for link in (*BOARD.land[place], *BOARD.water[place])]

    assert len(spread(["Richmond, VA"], exits)) == len(BOARD.spaces)


def test_spaces_leave_room_for_stacks_and_names():
    assert min(math.dist(a.at, b.at) for a, b in combinations(BOARD.spaces.values(), 2)) >= 2


@pytest.mark.parametrize(
    ("folder", "kind", "old", "new", "message"),
    [
        ("maps", "spaces", '["Washington, DC"', '["Washinton, DC"', "did you mean Washington"),
        ("maps", "spaces", 'bars: ["Cairo, IL"]', 'bars: ["Alton, IL"]', "an end of its link"),
        ("maps", "spaces", "kind: river, river: M", "kind: river", "names its river"),
        ("cards", "cards", "states: [OH]", "states: [OX]", "unknown state 'OX'"),
        ("cards", "cards", "ends: 49", "ends: 149", "no card 149"),
    ],
)
def test_a_spoiled_file_gets_a_message(tmp_path, folder, kind, old, new, message):
    text = (ASSETS / folder / "people.yaml").read_text(encoding="utf-8")
    (path := tmp_path / "people.yaml").write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(ContentError, match=message):
        PeopleGame().check(path, kind)
