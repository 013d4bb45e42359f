"""2.2, 2.5, 5.2 and 6.3: who leads whom, how far, and how leaders move."""

import pytest

from cvgame.games.gcacw.referee import obeys
from tests.games.gcacw.kit import (
    CS,
    HERE,
    NE,
    NORTH,
    ROAD,
    SOUTH,
    US,
    cs,
    cs61,
    cs61_leader,
    cs_leader,
    field,
    play,
    us,
    us61,
    us61_leader,
    us_leader,
)

JACKSON, WINDER = cs_leader("Jackson", HERE), cs("Winder", HERE)


@pytest.mark.parametrize(
    ("unit", "leader", "subordinate"),
    [
        (WINDER, JACKSON, True),
        (cs("Hood", HERE), JACKSON, False),
        (cs("Robertson", HERE), cs_leader("Stuart", HERE), True),
        (cs("Robertson", HERE), cs_leader("Lee", HERE), False),
        (us("Buford", HERE), us_leader("Pope", HERE), False),
        (cs("Winder", HERE, tags=("dummy",)), cs_leader("Lee", HERE), False),
        (us("Reynolds", HERE), us_leader("McDowell", HERE), True),
        (us("Reynolds", HERE), us_leader("Porter", HERE), True),
        (us("Sykes", HERE), us_leader("McDowell", HERE), False),
        (us("Sykes", HERE), us_leader("Pope", HERE), True),
        (us61("Sherman", HERE), us61_leader("Tyler", HERE), True),
        (us61("Sherman", HERE), us61_leader("McDowell", HERE), True),
        (us61("Sherman", HERE), us61_leader("Patterson", HERE), False),
        (us61("41 NY", HERE), us61_leader("McDowell", HERE), True),
        (us61("Palmer", HERE), us61_leader("McDowell", HERE), False),
        (cs61("Bee", HERE), cs61_leader("Beauregard", HERE), True),
        (cs61("5 NC", HERE), cs61_leader("Johnston", HERE), True),
        (cs61("Stuart", HERE), cs61_leader("Johnston", HERE), False),
        (cs61("Heavy Artillery", HERE), cs61_leader("Beauregard", HERE), False),
    ],
)
def test_2_2_subordination(unit, leader, subordinate):
    assert obeys(unit, leader) == subordinate


def called(*others, **keywords):
    game = play(JACKSON, WINDER, cs("Lawton", HERE), cs("Gregg", "1013"), *others, **keywords)
    return game.pick("activate", "Jackson")


def test_2_5_the_radius_is_three_hexes_whatever_the_terrain():
    game = called(cs("A.P. Hill", "1014"), on=field(mountain=[SOUTH, "1012"]))
    assert "c-gregg" in game.choices("units")
    assert game.why_not("units", "A.P. Hill") == "2.5"


def test_2_5_a_zone_blocks_command_unless_friends_cancel_it_or_it_is_restricted():
    enemy = us("Augur", "1112")
    assert called(enemy).why_not("units", "Gregg") == "2.5"
    assert "c-gregg" in called(enemy, cs("Hood", SOUTH), cs("Kemper", "1012")).choices("units")
    assert "c-gregg" in called(enemy, on=field(woods=["1112", SOUTH, "1012"])).choices("units")


def test_aga_2_5_the_radius_is_two():
    units = (cs61("Bee", HERE), cs61("Early", "1012"), cs61("Evans", "1013"))
    game = play(cs61_leader("Johnston", HERE), *units, module="aga").pick("activate", "Johnston")
    assert game.choices("units") == ["c-bee", "c-early"]


@pytest.mark.parametrize(
    ("leader", "unit", "points"),
    [
        (JACKSON, WINDER, 6),
        (us_leader("Banks", HERE), us("Augur", HERE), 5),
        (cs_leader("Stuart", HERE), cs("Robertson", HERE), 7),
    ],
)
def test_5_2_a_leader_adds_to_the_allowance(leader, unit, points):
    assert play(leader, unit, first=unit.side).lead(leader.name, roll=4).left == points


def test_5_2_each_unit_marches_in_turn_with_the_whole_allowance_and_its_own_fatigue():
    game = play(JACKSON, WINDER, cs("Gregg", HERE, fatigue=2), on=ROAD).lead("Jackson", roll=3)
    game.pick("next", "Winder").move(SOUTH)
    assert (game.left, game["Gregg"].fatigue) == (4, 2)
    assert game.do("done").prompt == "Extended march of Gregg"
    assert (game.roll(1).left, game["Gregg"].fatigue, game["Winder"].fatigue) == (5, 3, 1)


def test_5_2_an_army_leader_activates_nobody():
    assert play(cs_leader("Lee", HERE), WINDER).why_not("activate", "Lee") == "5.2"


def test_5_2_and_6_3_a_leader_transfers_to_a_chosen_unit_and_his_chief_may_follow():
    game = play(JACKSON, cs_leader("Lee", HERE), WINDER, cs("Gregg", "1012")).lead("Jackson")
    game.pick("transfer", "Gregg").do("follow")
    assert (game["Jackson"].place, game["Lee"].place, game.offers) == ("1012", "1012", ["next"])


def test_aga_6_3_a_division_leader_never_follows_his_district_leader():
    staff = (us61_leader("McDowell", HERE), us61_leader("Tyler", HERE))
    game = play(*staff, us61("Sherman", HERE), us61("Keyes", SOUTH), module="aga", first=US)
    game.lead("McDowell").pick("transfer", "Keyes")
    assert (game["Tyler"].place, game.offers) == (HERE, ["next"])


@pytest.mark.parametrize(
    ("leader", "most"),
    [
        (us61_leader("McDowell", HERE), 2),
        (us61_leader("Tyler", HERE), 4),
        (cs61_leader("Johnston", HERE), 3),
    ],
)
def test_aga_5_2_limits_on_a_leaders_units(leader, most):
    north = [us61(n, HERE) for n in ("Keyes", "Sherman", "Schenck-A", "Schenck-B", "Richardson")]
    south = [cs61(name, HERE) for name in ("Bee", "Early", "5 NC", "Holmes")]
    game = play(leader, *(north if leader.side == US else south), module="aga", first=leader.side)
    game.pick("activate", leader.name)
    assert (game.decision.offer("units").most, game.offers) == (most, ["units"])


def test_aga_5_2_only_the_first_unit_attacks_infantry():
    brigades = (cs61_leader("Johnston", NORTH), cs61("Bee", NORTH), cs61("Early", NORTH))
    game = play(*brigades, us61("Keyes", HERE), us61("Palmer", NE, 1), module="aga").lead(
        "Johnston"
    )
    assert f"attack:{HERE}" in game.pick("next", "Bee").do("stand").offers
    assert game.do("done").do("stand").refusal(f"attack:{HERE}") == "AGA 5.2"
    assert f"attack:{NE}" in game.offers


def test_aga_2_2_the_heavy_artillery_never_acts():
    game = play(cs61("Heavy Artillery", HERE), cs61("Bee", HERE), module="aga")
    assert game.why_not("activate", "Heavy Artillery") == "AGA 2.2"


def test_6_3_the_transfer_phase_allows_one_jump_of_ten_hexes_to_a_subordinate():
    units = (cs("Winder", "1001"), cs("Gregg", "1011"), cs("Lawton", "1012"), cs("Hood", "1003"))
    game = play(cs_leader("Jackson", "1001"), *units, first=None)
    assert game.refusal("c-gen-jackson", ("1012",)) == "6.3"
    assert game.refusal("c-gen-jackson", ("1003",)) == "2.2"
    game.do("c-gen-jackson", ("1011",))
    assert (game["Jackson"].place, game.asked) == ("1011", (CS, "4.3"))


def test_6_3_a_transfer_goes_round_the_enemys_zones():
    units = (cs("Winder", "1001"), cs("Gregg", "1011"), us("Augur", "1006"))
    assert play(cs_leader("Jackson", "1001"), *units, first=None).decision.rule == "4.2"


def test_6_3_a_leader_must_go_with_his_last_unit():
    game = play(JACKSON, WINDER, cs("Hood", HERE), on=ROAD).march("Winder")
    assert not any(offer.startswith("escort") for offer in game.offers)
    assert game.move(SOUTH)["Jackson"].place == SOUTH


def test_6_3_a_leader_may_ride_with_a_unit_and_be_left_with_another():
    game = play(JACKSON, WINDER, cs("Gregg", HERE), cs("Lawton", "1012", 1), on=ROAD).march(
        "Winder"
    )
    game.do("escort:c-gen-jackson").move(SOUTH, "1012").do("escort:c-gen-jackson").move("1013")
    assert game["Jackson"].place == "1012"


def test_6_3_a_leader_moves_with_only_one_unit_in_an_action():
    game = play(JACKSON, WINDER, cs("Gregg", SOUTH, 1), on=ROAD).lead("Jackson")
    game.pick("next", "Winder").move(SOUTH).do("done")
    assert "escort:c-gen-jackson" not in game.offers
    assert game.move("1012")["Jackson"].place == SOUTH


def stranded(*others):
    last = cs("Winder", HERE, 1, disorganized=True, fatigue=3)
    return play(JACKSON, last, *others).march("Winder").roll(6)


def test_6_3_a_leader_left_alone_joins_his_nearest_unit_or_leaves_play():
    assert stranded(cs("Gregg", "1015"), cs("Lawton", "1002"))["Jackson"].place == "1015"
    tied = stranded(cs("Gregg", "1015"), cs("Lawton", "1005"))
    assert tied.do("join", "1005")["Jackson"].place == "1005"
    assert "Jackson" not in stranded(cs("Hood", SOUTH))


def test_sjw_2_2_an_army_leader_keeps_to_infantry_but_calls_cavalry_to_a_grand_assault():
    pieces = (cs_leader("Lee", NORTH), cs_leader("Jackson", NORTH), cs("Winder", NORTH))
    pieces += (cs("Robertson", NE, 3), cs("Gregg", "1008"), us("Augur", HERE))
    assert play(*pieces, first=None).refusal("c-gen-lee", (NE,)) == "2.2"
    game = play(*pieces).assault("Jackson").roll(1).do("grand:c-gen-lee").roll(1)
    assert game.choices("units") == ["c-robertson-cav"]
