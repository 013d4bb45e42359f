"""7.6 and 7.7: retreats, routs, advances and cavalry retreats."""

import pytest

from tests.games.gcacw.kit import (
    CS,
    HERE,
    NE,
    NORTH,
    NW,
    OPEN_FIELD,
    ROAD,
    SE,
    SOUTH,
    SW,
    US,
    column,
    cs,
    cs61,
    cs_leader,
    field,
    play,
    us,
    us61,
    us_leader,
)

AUGUR = us("Augur", HERE, 8, tactical=3, artillery=0, works=1)


def beaten(differential, *others, on=OPEN_FIELD):
    """Winder has attacked Augur from the north."""
    game = play(cs("Winder", NORTH, 8, tactical=9), AUGUR, *others, on=on).march("Winder").attack()
    total = 1 + game.modifier
    game.roll(1)
    game.roll(total - differential)
    assert game.position.combat.differential == differential
    return game


def defile(last="1016"):
    """Only the road leads out, and every step off it is mountain."""
    hexes = {f"{c:02}{r:02}" for c in (9, 11) for r in range(8, 20)} | {f"{int(last) + 1}"}
    return {"on": field(mountain=hexes, road=column("1001", last))}


def test_7_6_a_retreat_is_2_to_4_hexes_and_a_rout_4_to_6_and_both_keep_to_a_road():
    assert list(beaten(3, on=ROAD).ways.reach()) == ["1012", "1013", "1014"]
    assert list(beaten(4, on=ROAD).ways.reach()) == ["1014", "1015", "1016"]


@pytest.mark.parametrize(
    "path", [(SOUTH,), column(SOUTH, "1015"), (SE, "1112"), (SOUTH, HERE), (NORTH, "1008")]
)
def test_7_6_other_paths_are_refused(path):
    assert beaten(3, on=ROAD).refusal("retreat", path) == "7.6"


def test_7_6_without_a_route_any_hex_farther_from_the_enemy_will_do():
    game = beaten(3)
    distance = game.referee.board.grid.distance
    assert {path[0] for path in game.ways.paths} == {SE, SOUTH, SW}
    assert all(distance(NORTH, path[-1]) == 1 + len(path) for path in game.ways.paths)


def test_7_6_the_stack_goes_together_with_its_leaders_and_leaves_its_works():
    game = beaten(3, us_leader("Banks", HERE), on=ROAD).retreat(SOUTH, "1012")
    assert (game["Augur"].place, game["Banks"].place, game["Augur"].works) == ("1012", "1012", 0)


def test_7_6_an_empty_enemy_zone_costs_a_point_and_friends_in_it_save_that():
    behind = cs("Gregg", SOUTH, 1)
    game = beaten(3, behind)
    assert {route.cost for route in game.ways.reach().values()} == {"−1"}
    assert game.retreat()["Augur"].manpower == 8 - 1 - 1
    game = beaten(3, behind, us("Milroy", SE))
    assert {path[0] for path in game.ways.paths} == {SE}
    assert game.retreat()["Augur"].manpower == 8 - 1


def test_7_6_passing_through_the_enemy_costs_3():
    game = beaten(4, cs("Gregg", SOUTH, 1), **defile())
    assert game.retreat(*column(SOUTH, "1014"))["Augur"].manpower == 8 - 1 - 3 - 1


def test_7_6_with_no_way_out_the_stack_surrenders():
    game = beaten(4, **defile(last="1012"))
    assert ("Augur" in game, game.position.losses[US]) == (False, 8)
    assert game.do("all")["Winder"].place == HERE


def test_7_6_a_road_into_a_dead_end_is_not_forced_on_a_stack_that_has_another_way():
    pocket = field(mountain=(SOUTH,), road=(NORTH, HERE, SOUTH))
    game = beaten(3, on=pocket)
    assert {path[0] for path in game.ways.paths} == {SE, SW}
    assert game.refusal("retreat", (SOUTH, "1012")) == "7.6"


def test_sjw_s7_4_a_dummy_does_not_shelter_a_retreat():
    for tags, loss in (((), 0), (("dummy",), 1)):
        game = beaten(3, cs("Gregg", SOUTH, 1), us("Milroy", SE, tags=tags))
        assert min(game.ways.paths.values()) == loss


def test_7_6_a_voluntary_retreat_adds_no_fatigue_and_allows_no_advance():
    game = beaten(1, on=ROAD)
    assert (game.offers, game["Augur"].fatigue) == (["retreat", "hold"], 3)
    game.retreat()
    assert (game["Augur"].place, game["Augur"].fatigue, game.position.combat) == ("1012", 3, None)


def test_7_6_after_a_plain_a_the_attacker_advances_for_nothing_and_marches_on():
    game = beaten(6, cs_leader("Jackson", NORTH), on=ROAD).retreat().do("all")
    assert (game["Winder"].place, game["Jackson"].place, game.left) == (HERE, HERE, 5)
    assert game.move(SOUTH, "1012", "1013").offers[0] == "attack:1014"


def test_7_6_losses_that_empty_the_hex_allow_an_advance():
    game = play(cs("Winder", NORTH), us("9 VT", HERE, 1)).march("Winder").attack().roll(6, 1)
    assert game.do("all")["Winder"].place == HERE


def test_7_6_some_assaulting_units_advance_and_their_leader_may_follow():
    corps = (cs_leader("Jackson", NORTH), cs("Winder", NORTH), cs("Gregg", NORTH))
    game = play(*corps, us("9 VT", HERE, 1)).assault("Jackson").roll(1).do("all").roll(6, 1)
    game.pick("units", "Gregg").do("follow")
    assert [game[name].place for name in ("Gregg", "Jackson", "Winder")] == [HERE, HERE, NORTH]


def test_aga_2_2_the_heavy_artillery_is_eliminated_if_it_must_retreat():
    fort = (cs61("Heavy Artillery", HERE, 1), cs61("5 NC", HERE, 2))
    game = play(us61("Keyes", NORTH, 9), *fort, module="aga", first=US).march("Keyes").attack()
    game.roll(4, 1)
    assert ("Heavy Artillery" in game, game.decision.offer("retreat").pieces) == (
        False,
        ("c-5-nc",),
    )


def approached(cavalry, *others, by=None, roll=6, **keywords):
    marcher = by or cs("Winder", "1008")
    return (
        play(marcher, cavalry, *others, **{"on": ROAD} | keywords)
        .march(marcher.name, roll)
        .move(NORTH)
    )


@pytest.mark.parametrize(
    ("manpower", "roll", "delay", "after"),
    [(3, 3, 2, (3, False)), (2, 5, 2, (2, True)), (2, 1, 0, (1, True)), (1, 3, 1, (1, True))],
)
def test_7_7_cavalry_delays_infantry_by_half_its_result(manpower, roll, delay, after):
    game = approached(us("Buford", HERE, manpower)).do(f"withdraw:{HERE}").roll(roll)
    assert list(game.ways.reach()) == ["1014", "1015", "1016"]
    unit = game.retreat()["Buford"]
    assert (unit.manpower, unit.disorganized, unit.fatigue, unit.demoralized) == (*after, 1, 0)
    assert game.move(HERE).left == 7 - 1 - delay - 1


def test_7_7_cavalry_loses_the_whole_result_and_a_march_without_points_ends():
    game = approached(us("Buford", HERE, 3), by=cs("Robertson", "1008"))
    assert not game.do(f"withdraw:{HERE}").roll(4).retreat().marching


def test_7_7_a_river_helps():
    sides = [(NORTH, HERE)]
    on = field(road=column("1001", "1020"), river=sides, bridge=sides)
    assert approached(us("Buford", HERE, 2), on=on).do(f"withdraw:{HERE}").modifier == 2


def test_7_7_not_with_infantry_nor_when_demoralized_but_at_any_fatigue():
    assert approached(us("Buford", HERE), us("Augur", HERE)).asked == (CS, "5.1")
    assert approached(us("Buford", HERE, demoralized=1)).asked == (CS, "5.1")
    assert approached(us("Buford", HERE, fatigue=4)).asked == (US, "7.7")


def test_7_7_each_stack_decides_when_a_march_begins_in_its_zone():
    game = play(cs("Winder", HERE), us("Buford", NE), us("Bayard", NW)).march("Winder")
    assert game.do(f"withdraw:{NW}").roll(2).retreat().offers == [f"withdraw:{NE}", "stand"]
    assert f"attack:{NE}" in game.do("stand").offers


def test_7_7_a_withdrawal_ends_an_assault():
    game = play(cs_leader("Jackson", NORTH), cs("Winder", NORTH), us("Buford", HERE))
    game.assault("Jackson").do(f"withdraw:{HERE}").roll(4).retreat()
    assert (game.decision.rule, game["Winder"].fatigue, game["Winder"].place) == ("4.2", 1, NORTH)
