"""7.0, 9.0 and T.3."""

import pytest

from cvgame.games.valour.action import Activation
from cvgame.games.valour.leaders import ride
from cvgame.games.valour.morale import FortitudeTests
from cvgame.games.valour.sight import in_arc
from tests.games.valour.kit import (
    COLUMN,
    CS,
    MARCH,
    NORTH,
    SOUTH,
    US,
    Table,
    area,
    cs,
    line,
    locked,
    spot,
    us,
)  # fmt: skip

FARM = area("building", 50, 52.03, 8, 4)
"""c1 of `locked` is its garrison."""
RESERVES = cs(90, 90), us(10, 10)


def hits(table, count):
    """Roll so many hits, and misses that nothing rolls again."""
    dice, _ = table.rolling
    return table.roll(*[6] * count, *[2] * (dice - count))


def fight(table, dealt, taken):
    return hits(hits(table.start("melee"), dealt), taken)


def test_7_1_a_unit_touching_two_enemies_chooses_one_and_the_other_supports():
    table = Table(us(50, 50), cs(46, 50.03), cs(54, 50.03)).start("melee")
    assert table.among("target") == ["c1", "c2"]
    assert table.pick("target", "c2").among("support") == ["c1"]
    assert hits(table.pick("support", "c1"), 0).rolling[0] == 7


def test_7_1_one_attacker_leads_and_the_rest_support():
    table = Table(us(46, 50), us(54, 50, "green"), cs(50, 50.03)).start("melee")
    assert table.pick("lead", "u2").rolling[0] == 3 + 1 + 2


def test_8_2_2_support_needs_three_figures_and_a_deployed_unit():
    for helper in (us(56.2, 50), us(52, 50, formation=MARCH)):
        table = Table(us(46, 50), helper, cs(50, 50.03)).start("melee")
        assert table.pick("lead", "u1").rolling[0] == 5


def test_8_2_2_a_unit_touching_an_unchosen_enemy_cannot_support():
    table = Table(us(43, 50), us(51, 50), cs(46, 50.03), cs(54, 50.03)).start("melee")
    table.pick("target", "c1")
    assert (table.asked, table.among("support")) == ("8.2.2", ["c2"])
    assert table.pick("support").match.history[-1].events[0].pieces[0] == table.id("u2")


def test_7_2_2_the_active_side_wins_a_tie_and_9_2_1_takes_no_test():
    table = fight(locked({"losses": 3}, {"losses": 3}, *RESERVES), 2, 2)
    assert (table.asked, table.match.decision.side, table.rolling) == ("9.2", CS, (1, 0))
    assert table.roll(4).asked == "stop"
    assert table["u1"].losses == 4
    assert table.game.in_contact(table["u1"], table["c1"])


@pytest.mark.parametrize(
    ("terrain", "loser"),
    [
        (area("wood", 50, 53.02, 20, 6), US),
        (area("hill", 50, 56, 30, 14), US),
        (area("hill", 50, 44, 30, 14), CS),
        (line("wall", (30, 50.01), (70, 50.01)), CS),
    ],
)
def test_t_2_2_cover_or_height_wins_a_tie_unless_both_have_it(terrain, loser):
    table = fight(locked({"losses": 3}, {"losses": 3}, terrain=[terrain]), 2, 2)
    assert (table.asked, table.match.decision.side) == ("9.2", loser)


def test_t_2_1_figures_touching_one_barrier_are_in_contact():
    for terrain, contact in (([line("wall", (30, 50.25), (70, 50.25))], True), ([], False)):
        table = Table(us(50, 50), cs(50, 50.5), terrain=terrain)
        assert table.game.in_contact(table["u1"], table["c1"]) == contact


def test_7_2_4_beaten_cavalry_retreats():
    table = fight(locked({"profile": "cavalry"}), 0, 1)
    assert (table.asked, table.match.decision.side) == ("7.2.4", US)
    assert table.refusal(table.move, "u1", 50, 50) == "6.4"
    assert table.take("back").game.enemy_gap(table["u1"]) > 300


def test_6_4_a_unit_that_cannot_retreat_routs():
    pen = line("wall", (44, 49), (44, 45), (56, 45), (56, 49), high=True)
    assert fight(locked({"profile": "cavalry"}, terrain=[pen]), 0, 1).routed("u1")


def test_6_4_a_retreat_that_needs_a_waypoint_is_found():
    # The only way is along the enemy's front to a gap in the wall, and then back through it.
    walls = [line("wall", (a, 45.5), (b, 45.5), high=True) for a, b in ((10, 58), (67, 90))]
    ends = [line("wall", (x, 45.5), (x, 60), high=True) for x in (45.5, 67)]
    table = fight(locked({"profile": "cavalry"}, None, us(61, 49), terrain=walls + ends), 0, 1)
    assert table.asked == "7.2.4"
    assert len(table.match.decision.offers[0].suggest(None)) == 2
    assert table.take("back").game.enemy_gap(table["u1"]) > 300


@pytest.mark.parametrize(
    ("mine", "theirs", "routs"),
    [
        ("seasoned", "rifled-battery", True),
        ("cavalry", "seasoned", True),
        ("seasoned", "seasoned", False),
        ("cavalry", "cavalry", False),
    ],
)
def test_9_2_2_automatic_routs(mine, theirs, routs):
    assert fight(locked({"profile": mine}, {"profile": theirs}), 1, 0).routed("c1") == routs


@pytest.mark.parametrize(
    ("losses", "face", "asked", "taken"),
    [(0, 3, "7.0", 1), (0, 4, "7.0", 0), (0, 6, "8.3", 0), (4, 4, "8.3", 0)],
)
def test_cavalry_rolls_before_it_fights_a_square(losses, face, asked, taken):
    square = {"profile": "french", "formation": "square", "losses": losses}
    table = locked({"profile": "cavalry"}, square).start("melee").roll(face)
    assert (table.asked, table["u1"].losses) == (asked, taken)


def test_a_beaten_square_routs():
    assert fight(locked(None, {"profile": "french", "formation": "square"}), 1, 0).routed("c1")


def test_open_order_fights_at_minus_one_outside_cover():
    skirmishers, wood = {"profile": "sharpshooters"}, area("wood", 50, 47, 20, 6)
    assert locked(skirmishers).dice("u1", "c1", melee=True) == 1
    assert locked(skirmishers, terrain=[wood]).dice("u1", "c1", melee=True) == 2


@pytest.mark.parametrize(("y", "face", "losses"), [(68, 3, 4), (68, 4, 3), (68.1, 3, 3)])
def test_9_1_1_rally(y, face, losses):
    table = Table(us(50, 50, losses=4), cs(50, y)).start(Activation("union-1"))
    assert table.pick("rally", "u1").roll(face)["u1"].losses == losses


def test_9_4_the_last_rout_breaks_the_brigade_without_a_test():
    table = fight(locked(None, {"profile": "rifled-battery"}), 1, 0)
    assert (table.asked, table.game.position.defeats[CS]) == ("stop", 1)
    assert "confederate-1" not in table.game.position.leaders


def test_9_5_a_die_for_each_rout_and_the_active_side_first():
    table = Table(*(us(x, 20) for x in range(10, 80, 10)), cs(50, 90), cs(60, 90), active=CS)
    table.lose("u1", "u2", "c2")
    table.change(phase_marks={"routed": table.position.routed}).start(FortitudeTests())
    assert (table.match.decision.side, table.rolling) == (CS, (1, -1))
    assert table.roll(5).rolling == (2, 1)
    assert table.roll(3, 3).game.position.defeats == {US: 0, CS: 0}


def test_9_5_1_a_wavering_brigade():
    units = us(10, 20), us(20, 20, losses=4), us(50, 50), us(30, 20), us(60, 48, formation=COLUMN)
    table = Table(*units, cs(53, 52), terrain=[area("building", 60, 48, 4, 4)]).lose("u1")
    table.change(phase_marks={"routed": table.position.routed}).start(FortitudeTests()).roll(3)
    assert (table.routed("u2"), table.asked) == (True, "9.5.1")
    assert [table[name].losses for name in ("u3", "u4", "u5")] == [1, 0, 1]
    assert (table.take("back").asked, table.game.position.defeats[US]) == ("stop", 1)


def test_t_3_2_terrain_is_occupied_from_within_3_and_never_crossed():
    def verdict(y, *where, profile="seasoned"):
        return Table(us(50, y, profile), cs(70, 55), terrain=[FARM]).verdict("u1", *where)

    assert [verdict(y, 50, 52) for y in (47.03, 47)] == ["occupy", "T.3.2"]
    assert verdict(49, 50, 56.5) == "T.3"
    light = [verdict(y, 50, 52, profile="sharpshooters") for y in (38.2, 37.9)]
    assert light == ["occupy", "6.3"]


def test_t_3_1_one_unit_garrisons_it_and_enemy_commanders_leave():
    assert (
        Table(us(50, 48), us(50, 52), cs(70, 90), terrain=[FARM]).verdict("u1", 50, 52) == "T.3.1"
    )
    table = Table(us(50, 48), cs(70, 90), terrain=[FARM]).stand("confederate-1", 50, 56)
    inside = ride(table.game, table["confederate-1"], (spot(50, 52),))
    assert (inside.refusal, inside.unit.post) == (None, "t1")
    table.change(leaders=table.position.leaders | {"confederate-1": inside.unit})
    table.start(Activation("union-1")).move("u1", 50, 52)
    assert (table.asked, table["confederate-1"].post) == ("6.3.1", "")


def test_t_3_2_and_t_3_5_a_garrison_fires_all_round_at_half():
    table = Table(us(50, 52, "veteran"), cs(50, 32.03, facing=NORTH), terrain=[FARM])
    assert in_arc(table.game, table["u1"], table["c1"])
    assert (table.game.gap(table["u1"], table["c1"]), table.dice("u1", "c1")) == (1800, 2)


def test_t_3_3_a_garrison_leaves_within_6_in_any_formation():
    table = Table(us(50, 52), cs(50, 62), terrain=[FARM])
    assert [table.verdict("u1", 50, y, SOUTH, COLUMN) for y in (44.1, 44)] == ["leave", "T.3.3"]
    assert table.verdict("u1", 50, 59.5, licence="move") == "T.3.3"
    table.change(turn_marks={"occupied": (table.id("u1"),)})
    assert table.verdict("u1", 50, 48) == "T.3.3"


def test_t_3_4_a_garrison_may_be_approached_but_is_touched_only_by_assault():
    table = Table(us(50, 45), cs(50, 52), terrain=[FARM])
    assert [table.verdict("u1", 50, y) for y in (49.9, 51)] == ["move", "assault"]
    assert table.verdict("u1", 50, 50, licence="move") == "T.3.4"


def test_t_3_5_melee_values_at_defendable_terrain():
    table = locked({"profile": "cavalry"}, terrain=[FARM])
    assert (table.dice("u1", "c1", melee=True), table.dice("c1", "u1", melee=True)) == (2, 5)


def test_t_3_6_no_automatic_rout_or_retreat_and_the_winner_may_move_in():
    assert fight(locked({"profile": "cavalry"}, terrain=[FARM]), 0, 1).asked == "stop"
    assert not fight(locked({"profile": "cavalry"}, terrain=[FARM]), 1, 0).routed("c1")
    table = fight(locked(None, {"losses": 4}, terrain=[FARM]), 1, 0).roll(1)
    assert table.take("occupy")["u1"].post == "t1"


@pytest.mark.parametrize(("y", "adjoining"), [(53.03, True), (53.2, False)])
def test_t_3_7_sections_that_share_3_inches(y, adjoining):
    terrain = [FARM, area("building", 57, y, 6, 4)]
    moving = Table(us(50, 52), cs(90, 90), terrain=terrain).verdict("u1", 57, y)
    assert moving == ("occupy" if adjoining else "T.3.7")
    fighting = Table(us(50, 52), cs(57, y), terrain=terrain).start("melee").asked
    assert fighting == ("8.3" if adjoining else "stop")
