"""The tables and the counters, against figures typed from their sources."""

from itertools import product

import pytest

from cvgame.content.faults import ContentError
from cvgame.content.folders import ASSETS
from cvgame.engine.words import say
from cvgame.games.gcacw.components import Result
from cvgame.games.gcacw.game import GcacwGame
from tests.games.gcacw.kit import CHARTS, COUNTERS, CS, HERE, US, cs, play

DEFENDER, ATTACKER = CHARTS.results.defender, CHARTS.results.attacker


@pytest.mark.parametrize(
    ("differential", "value", "defender", "attacker"),
    [
        (-12, 0.5, "-", "3D"),
        (-8, 70, "-", "16D"),
        (-5, 50, "1", "9D"),
        (-2, 3.5, "f", "D"),
        (-2, 4, "f", "1D"),
        (-1, 19, "1F", "2D"),
        (0, 38, "2D", "4D"),
        (1, 11, "D", "1D"),
        (1, 12, "1D", "1D"),
        (2, 7, "1Dr", "1Da"),
        (3, 26, "2Dr", "2Fa"),
        (4, 3, "DR", "fa"),
        (5, 27, "3DR", "1Ea"),
        (6, 18, "3DR", "a"),
        (7, 37, "6DR", "1a"),
        (8, 6, "2DR*", "a"),
        (9, 49, "8DR*", "a"),
        (15, 60, "11DR*", "1a"),
    ],
)
def test_7_5_results(differential, value, defender, attacker):
    assert DEFENDER.code(differential, int(2 * value)) == defender
    assert ATTACKER.code(differential, int(2 * value)) == attacker


@pytest.mark.parametrize(("net", "retreats", "routs"), [(0, 10, 3), (2, 21, 10)])
def test_the_published_odds(net, retreats, routs):
    orders = [
        Result.of(DEFENDER.code(a + net - d, 20)).then for a, d in product(range(6), repeat=2)
    ]
    assert sum(map(bool, orders)) == retreats
    assert sum(order.startswith("R") for order in orders) == routs


@pytest.mark.parametrize(("manpower", "value"), [(1, 0.5), (2, 1), (5, 3), (14, 10), (18, 13)])
def test_2_2_disorganized_combat_values(manpower, value):
    game = play(cs("Winder", HERE)).referee
    assert game.value(cs("Winder", HERE, manpower, disorganized=True)) == 2 * value
    assert game.value(cs("Winder", HERE, manpower)) == 2 * manpower


def test_2_2_counters():
    south, north = COUNTERS.modules["sjw"][CS], COUNTERS.modules["sjw"][US]
    assert (south.leader("Jackson").tactical, south.leader("Jackson").command_value) == (4, 7)
    assert (south.unit("A.P. Hill").tactical, south.unit("A.P. Hill").artillery) == (3, 4)
    assert north.leader("Pope").tactical is None
    armies = {name: north.unit(name).army for name in ("Pleasonton", "Sykes", "Stevens", "Buford")}
    assert armies == {"Pleasonton": "AP", "Sykes": "AP", "Stevens": "AV", "Buford": "AV"}
    assert COUNTERS.modules["aga"][US].unit("Thomas", "cavalry").tactical == -1


def test_every_chart_card_is_whole():
    for chart in play(cs("Winder", HERE)).match.rules.charts():
        assert {len(row) for row in chart.rows} == {len(chart.columns)}, chart.id
        assert all(say(cell) for row in (*chart.rows, chart.notes) for cell in row)


@pytest.mark.parametrize(
    ("kind", "right", "wrong", "cause"),
    [
        ("charts", "11DR*", "11DX", "no combat result"),
        ("charts", " 11DR*", "", "8 results"),
        ("charts", "    rough: [4, 6]\n", "", "rough"),
        ("charts", "[rough, hill]", "[rough]", "each terrain"),
        ("charts", "columns: [0, 4, 7, 12, 19, 27, 38, 50]", "columns: [4, 0]", "rise"),
        ("counters", "name: Gregg", "name: Lawton", "share a name"),
    ],
)
def test_a_spoiled_table_is_refused_with_its_line(tmp_path, kind, right, wrong, cause):
    shipped, path = ASSETS / kind / "gcacw.yaml", tmp_path / "spoiled.yaml"
    GcacwGame().check(shipped, kind)
    path.write_text(shipped.read_text(encoding="utf-8").replace(right, wrong), encoding="utf-8")
    with pytest.raises(ContentError, match=rf"spoiled.yaml\D+\d+.*{cause}"):
        GcacwGame().check(path, kind)
