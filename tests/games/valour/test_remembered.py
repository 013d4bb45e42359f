"""What is kept between actions never outlives the table that it was worked out from."""

from hypothesis import given
from hypothesis import strategies as st

from cvgame.games.valour.travel import measure
from tests.games.valour.kit import MARCH, Table, area, cs, line, spot, us

TABLE = Table(us(40, 40), us(52, 44, facing=35), cs(45, 52), cs(60, 50, facing=250))
INCHES = st.integers(3000, 7000).map(lambda hundredths: hundredths / 100)


@given(st.sampled_from(["u1", "union-1"]), INCHES, INCHES, st.integers(0, 359), st.integers(0, 3))
def test_no_unit_in_reach_is_left_unmeasured(name, x, y, facing, nth):
    game = TABLE.game
    mover, others = game.posed(TABLE[name], spot(x, y, facing)), game.position.units.values()
    reach = game.gap(mover, list(others)[nth])
    near = [unit for unit in others if unit.id != mover.id and game.gap(mover, unit) <= reach]
    assert game.within(mover, reach) == near
    assert game.enemies_within(mover, reach) == [unit for unit in near if unit.side != mover.side]


def test_contacts_follow_the_units_and_outlast_a_ride():
    table = Table(us(50, 40), cs(50, 60))
    game = table.game
    assert game.contacts(table["u1"]) == []
    game.put(enemy := game.posed(table["c1"], spot(50, 40.02, 180)))
    assert game.contacts(table["u1"]) == [enemy]
    game.put(game.posed(game["union-1"], spot(20, 20)))
    assert game.contacts(table["u1"]) == [enemy]
    assert table.game.contacts(table["u1"]) == []


def test_one_course_is_measured_anew_on_other_ground_and_in_another_formation():
    def used(terrain, formation="line"):
        table = Table(us(50, 40, formation=formation), cs(50, 90), terrain=terrain)
        return measure(table.game, table["u1"], (spot(50, 40), spot(50, 44))).used

    road = [line("road", (50, 0), (50, 100), width=10)]
    assert [used([]), used([area("mud", 50, 42, 30, 30)])] == [400, 800]  # T.2.3
    assert [used(road), used(road, MARCH)] == [400, 200]  # T.2.6
