"""1.2 and 6.3 to 6.7."""

import pytest

from cvgame.engine.poses import answer_of
from cvgame.games.valour.action import Activation
from cvgame.games.valour.leaders import ride
from cvgame.games.valour.moves import Umpire
from tests.games.valour.kit import (
    COLUMN,
    CS,
    EAST,
    MARCH,
    NORTH,
    SOUTH,
    WEST,
    Table,
    area,
    cs,
    line,
    locked,
    spot,
    us,
)  # fmt: skip

WATCHER = cs(65, 60)
"""Near enough to forbid a forced march, and out of the way."""


@pytest.mark.parametrize(
    ("profile", "formation", "files", "ranks", "width", "depth"),
    [
        ("seasoned", "line", 12, 2, 720, 160),
        ("seasoned", COLUMN, 6, 4, 360, 320),
        ("seasoned", MARCH, 3, 8, 180, 640),
        ("cavalry", "line", 6, 2, 600, 400),
        ("cavalry", COLUMN, 4, 3, 400, 600),
        ("cavalry", MARCH, 2, 6, 200, 1200),
        ("sharpshooters", "open order", 6, 1, 560, 80),
        ("cavalry-on-foot", "open order", 9, 1, 860, 80),
        ("rifled-battery", "line", 1, 2, 250, 700),
    ],
)
def test_1_2_ranks_and_files(profile, formation, files, ranks, width, depth):
    table = Table(us(50, 50, profile, formation=formation), WATCHER)
    layout = table.game.battle.layout(table["u1"])
    assert (layout.files, layout.ranks, layout.width, layout.depth) == (files, ranks, width, depth)


@pytest.mark.parametrize(
    ("profile", "formation", "inches"),
    [
        ("seasoned", "line", 8),
        ("seasoned", COLUMN, 12),
        ("seasoned", MARCH, 12),
        ("cavalry", "line", 18),
        ("rifled-battery", "line", 3),
        ("rifled-battery", MARCH, 12),
        ("horse-battery", MARCH, 18),
        ("sharpshooters", "open order", 9),
        ("french", "square", 3),
    ],
)
def test_6_3_allowances(profile, formation, inches):
    table = Table(us(50, 50, profile, formation=formation), WATCHER)
    assert table.verdict("u1", 50, 50 + inches) == "move"
    assert table.verdict("u1", 50, 50.01 + inches) == "6.3"


@pytest.mark.parametrize(
    ("profile", "formation", "files"),
    [
        ("seasoned", MARCH, range(1, 4)),
        ("seasoned", COLUMN, range(4, 12)),
        ("seasoned", "line", range(12, 24)),
        ("cavalry", COLUMN, range(4, 6)),
        ("cavalry", "line", range(6, 12)),
        ("sharpshooters", "open order", range(4, 7)),
    ],
)
def test_1_2_1_any_frontage_that_makes_the_formation(profile, formation, files):
    table = Table(us(50, 50, profile), WATCHER)
    game, unit = table.game, table["u1"]
    units = [
        game.posed(unit, spot(0, 0)._replace(formation=n)) for n in range(len(game.arrays(unit)))
    ]
    found = [game.battle.layout(each).files for each in units if each.formation == formation]
    assert sorted(found) == list(files)


def test_1_2_1_a_change_of_frontage_is_a_reform():
    table = Table(us(50, 50, formation=COLUMN), cs(50, 56))
    assert table.verdict("u1", 50, 56, NORTH, COLUMN, 8) == "6.5"
    assert table.verdict("u1", 50, 50, NORTH, COLUMN, 8) == "reform"
    table.start(Activation("union-1")).move("u1", 50, 50, NORTH, COLUMN, 8)
    layout = table.game.battle.layout(table["u1"])
    assert (layout.files, layout.ranks, layout.width, layout.depth) == (8, 3, 480, 240)


def test_6_3_2_a_reform_needs_room_in_both_formations():
    # Too far for a line; and a column that halts there has its tail on a friend at 57.
    for y, verdict in ((57, "6.3.2"), (53, "move")):
        table = Table(us(50, 50, formation=MARCH), us(50, y), cs(65, 66))
        assert table.verdict("u1", 50, 60, NORTH, "line") == verdict


def test_6_3_the_furthest_corner_sets_the_distance():
    # A reform turns it for nothing; in a forced march, the rear left corner goes 9.15.
    ruling = Table(us(50, 50), cs(50, 95)).ruling("u1", 53.6, 53.6, EAST, licence="move")
    assert ruling.reformed
    assert ruling.travel.used == 509
    forced = Table(us(50, 50), cs(50, 95)).ruling("u1", 50, 58.5, 10)
    assert (forced.kind, forced.travel.used) == ("forced march", 915)


def test_6_3_an_about_face_is_free():
    ruling = Table(us(50, 50), WATCHER).ruling("u1", 50, 56.4, SOUTH)
    assert (ruling.refusal, ruling.reformed, ruling.travel.used) == (None, False, 800)


def test_6_3_friends_are_passed_but_not_touched():
    table = Table(us(50, 50), us(50, 54), WATCHER)
    assert [table.verdict("u1", 50, y) for y in (57, 55.65, 54)] == ["move", "6.3", "6.3"]


def test_6_3_nobody_leaves_the_table():
    table = Table(us(5, 50), WATCHER)
    assert [table.verdict("u1", x, 50) for x in (3.6, 3.59)] == ["move", "6.3"]


def test_6_3_1_the_enemy_is_kept_over_3_away_all_along():
    table = Table(us(50, 50), cs(50, 58))
    assert [table.verdict("u1", 50, y) for y in (54.99, 55)] == ["move", "6.3.1"]
    table = Table(us(50, 50, "cavalry"), cs(59, 56))
    assert table.verdict("u1", 50, 67) == "6.3.1"
    assert table.verdict("u1", 49, 67, via=[(49, 50)]) == "move"


def test_6_3_1_an_overrun_commander_rejoins_his_nearest_unit():
    table = Table(us(50, 50), cs(80, 80)).stand("confederate-1", 50, 53)
    table.start(Activation("union-1")).move("u1", 50, 57)
    assert (table.asked, table.match.decision.side) == ("6.3.1", CS)
    assert table.game.gap(table["confederate-1"], table["c1"]) <= 600
    assert table.refusal(table.move, "confederate-1", 80, 70) == "6.3.1"
    assert table.move("confederate-1", 80, 86)["confederate-1"].y == 1400


def test_a_friendly_commander_steps_aside():
    table = Table(us(50, 50), WATCHER).start(Activation("union-1")).move("u1", 50, 45)
    assert 0 < table.game.gap(table["union-1"], table["u1"]) < 100


def test_6_3_2_a_reform_comes_before_or_after_with_the_allowance_then_held():
    table = Table(us(50, 50), us(30, 50, formation=MARCH), WATCHER, cs(15, 60))
    assert [table.verdict("u1", 50, y, NORTH, COLUMN) for y in (62, 62.1)] == ["move", "6.3"]
    assert [table.verdict("u2", 30, y, EAST, "line") for y in (62, 62.1)] == ["move", "6.3"]
    assert table.verdict("u1", 50, 50, WEST, MARCH) == "reform"


def test_6_3_2_no_reform_begins_within_3():
    table = Table(us(50, 50), cs(50, 52))
    assert table.verdict("u1", 50, 44, NORTH, COLUMN) == "retreat"
    assert table.verdict("u1", 50, 40, NORTH, COLUMN) in ("6.3", "6.3.2")


def test_1_2_3_only_horse_artillery_limbers_moves_and_unlimbers():
    table = Table(us(50, 50, "horse-battery"), us(40, 50, "rifled-battery"), cs(60, 66), cs(30, 66))
    assert (table.verdict("u1", 50, 68), table.verdict("u2", 40, 60)) == ("move", "6.3")
    assert table.verdict("u2", 40, 62, NORTH, MARCH) == "move"


def test_a_square_is_formed_without_moving():
    table = Table(us(50, 50, "french"), WATCHER)
    assert [table.verdict("u1", 50, y, NORTH, "square") for y in (50, 51)] == ["reform", "6.3.2"]


def test_6_4_a_retreat_ends_over_3_away_and_in_the_arc():
    table = locked()
    assert [table.verdict("u1", 50, y) for y in (46.99, 47)] == ["retreat", "6.4"]
    horse = locked({"profile": "cavalry"})
    assert [horse.verdict("u1", 67, y) for y in (49, 45)] == ["6.4", "6.4"]
    assert horse.verdict("u1", 60, 40) == "retreat"


def test_6_4_a_retreat_does_not_pass_through_the_enemy():
    assert Table(us(50, 50), cs(50, 51.63, facing=NORTH)).verdict("u1", 50, 57) == "6.3"


def test_6_5_an_assault_snaps_to_the_front():
    table = Table(us(50, 50), cs(52, 57, facing=190))
    ruling = table.ruling("u1", 51, 57.5)
    assert (ruling.kind, ruling.refusal, ruling.unit.facing) == ("assault", None, 10)
    assert table.game.fronts(ruling.unit, table["c1"])
    assert 0 < table.game.gap(ruling.unit, table["c1"]) <= 5


def test_6_5_reach_sight_and_no_reform():
    assert Table(us(50, 50), cs(50, 58.03)).verdict("u1", 50, 58) == "assault"
    assert Table(us(50, 50), cs(50, 58.04)).verdict("u1", 50, 58) == "6.5"
    assert Table(us(50, 50), cs(50, 43, facing=NORTH)).verdict("u1", 50, 44) == "6.5"
    assert Table(us(50, 50), cs(50, 55)).verdict("u1", 50, 55, NORTH, COLUMN) == "6.5"


def test_6_5_a_seen_assault_strikes_the_front_and_an_unseen_one_the_flank():
    seen = Table(us(58, 45, "cavalry", facing=330), cs(50, 55))
    assert seen.ruling("u1", 54, 56, WEST).unit.facing == NORTH
    unseen = Table(us(60, 58, facing=WEST), cs(50, 55))
    ruling = unseen.ruling("u1", 53.8, 56)
    assert (ruling.refusal, ruling.unit.facing) == (None, WEST)
    unseen.start(Activation("union-1")).move("u1", 53.8, 56)
    assert (unseen.dice("u1", "c1", melee=True), unseen.dice("c1", "u1", melee=True)) == (6, 2)


def test_6_5_the_closest_free_enemy_is_assaulted():
    units = us(50, 50, "cavalry"), cs(44, 58), cs(56, 61)
    assert [Table(*units).verdict("u1", *at) for at in ((44, 58), (56, 61))] == ["assault", "6.5"]
    assert Table(*units, us(40, 57.97)).verdict("u1", 56, 61) == "assault"


def test_6_5_a_unit_names_the_enemies_that_it_may_assault():
    def targets(*units):
        table = Table(*units)
        named = dict(Umpire(table.game, table["u1"]).targets())
        return [name for name in table.ids if table.id(name) in named]

    assert targets(us(50, 50, "cavalry"), cs(44, 58), cs(56, 61)) == ["c1"]
    assert targets(us(50, 50, "horse-battery"), cs(50, 55)) == []
    assert [targets(us(50, 50), cs(50, y, "cavalry")) for y in (56, 56.1)] == [["c1"], []]


def test_6_5_1_who_may_not_assault():
    assert Table(us(50, 50, "horse-battery"), cs(50, 55)).verdict("u1", 50, 55) == "6.5.1"
    assert locked(None, None, cs(60, 54)).verdict("u1", 57, 53.5) == "6.4"
    for horse in ("cavalry", "horse-battery"):
        kinds = [Table(us(50, 50), cs(50, y, horse)).verdict("u1", 50, y) for y in (56, 56.1)]
        assert kinds == ["assault", "6.5.1"]


def test_6_6_a_forced_march_begins_and_ends_over_18_away_without_a_reform():
    table = Table(us(50, 50), cs(50, 80))
    assert [table.verdict("u1", 50, y) for y in (61.99, 62)] == ["forced march", "6.3"]
    assert [table.verdict("u1", 50, y) for y in (34, 33.9)] == ["forced march", "6.6"]
    assert table.verdict("u1", 50, 36, NORTH, COLUMN) == "6.3"
    assert Table(us(50, 50), cs(50, 68)).verdict("u1", 50, 40) == "6.3"


def test_6_7_a_commander_rides_36_and_keeps_6_from_the_enemy():
    table = Table(us(50, 50), cs(50, 70))
    rulings = [ride(table.game, table["union-1"], (spot(*at),)) for at in
               ((86, 44), (86.1, 44), (50, 63.25), (50, 63.3), (50, 49))]  # fmt: skip
    assert [r.refusal and r.refusal.rule for r in rulings] == [None, "6.7", None, "6.7", "1.3"]


def test_6_7_the_leaders_ride_ends_the_activation():
    table = Table(us(50, 50), WATCHER).start(Activation("union-1"))
    assert table.take("union-1", answer_of([spot(40, 40)])).asked == "stop"


def test_t_2_6_rough_ground_costs_double_but_not_to_light_infantry():
    mud = area("mud", 50, 53, 60, 2)
    table = Table(us(50, 50), us(30, 50, "sharpshooters"), WATCHER, terrain=[mud])
    assert table.ruling("u1", 50, 56).travel[:2] == (800, 200)
    assert table.ruling("u2", 30, 59).travel[:2] == (900, 0)


def test_t_2_3_a_road_helps_only_a_march_column():
    road = line("road", (50, 0), (50, 99), width=9)
    assert Table(us(50, 50), WATCHER, terrain=[road]).ruling("u1", 50, 58).travel.used == 800


def test_t_2_4_a_river_is_crossed_by_a_bridge_or_a_ford():
    terrain = [
        line("river", (0, 54), (99, 54)),
        line("road", (50, 0), (50, 99)),
        area("ford", 20, 54, 9, 6),
    ]
    columns = (us(x, 50, formation=MARCH) for x in (50, 35, 20))
    table = Table(*columns, cs(50, 90), terrain=terrain)
    kinds = [table.verdict(f"u{n}", x, 56) for n, x in enumerate((50, 35, 20), 1)]
    assert kinds == ["move", "T.2.4", "move"]


def test_t_1_2_a_high_wall_is_impassable_and_a_road_opens_a_low_one():
    wall, road = line("wall", (30, 52), (70, 52)), line("road", (50, 0), (50, 99))
    assert (
        Table(us(50, 50), WATCHER, terrain=[wall | {"high": True}]).verdict("u1", 50, 57) == "T.2.4"
    )
    column = Table(us(50, 50, formation=MARCH), WATCHER, terrain=[wall, road])
    assert column.ruling("u1", 50, 60).travel.used == 500


def test_dismounting_keeps_the_front_and_the_losses():
    table = Table(us(50, 50, "cavalry", losses=1), WATCHER).start(Activation("union-1"))
    unit = table.pick("dismount", "u1")["u1"]
    assert (unit.profile, unit.formation, unit.losses) == ("cavalry-on-foot", "open order", 1)
    assert (unit.x, unit.y, table.id("u1") in table.offers) == (5000, 5000, False)
    assert (
        "dismount"
        not in Table(us(50, 50, "cavalry"), cs(50, 53)).start(Activation("union-1")).offers
    )
