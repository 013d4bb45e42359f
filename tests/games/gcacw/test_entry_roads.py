"""This game moves on roads, so troops must find one wherever the playbook brings them on."""

import pytest

from cvgame.boards.search import spread
from tests.games.gcacw.kit import shipped


@pytest.mark.parametrize(
    ("name", "entries"),
    [
        ("aga-6", "N5815 N5817 N5818 N5821 N0401 N0501 N0601"),
        ("aga-6", "N3534 N3633 N4033 N4134 N4334 N5033 N5134"),
        ("sjw-5", "N2734 N3534 N3633 N1633 N1233 N1033 N0833 N0433"),
        ("sjw-9", "S0134 S0233 S0334 S0833 S3033 S3534 S3734 S3934 S4233 N5816 N5819 S5021"),
    ],
)
def test_a_route_within_the_playing_area_joins_each_entry_hex_to_manassas(name, entries):
    rules = shipped(name)
    find, steps = rules.board.find, rules.referee(rules.begin()[0]).terrain.steps
    joined = spread([find("N4124")], lambda place: [p for p, s in steps(place).items() if s.route])
    assert [each for each in entries.split() if find(each) not in joined] == []
