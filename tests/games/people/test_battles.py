"""7: battles, retreats and the deaths of generals."""

import pytest

from cvgame.games.people.forecast import forecast
from tests.games.people.kit import CS, US, at, cs, held, play, rules, us

TABLE = """
1 1 1 1 0 0 0
2 2 2 1 1 1 0
3 3 2 1 1 1 0
4 3 3 1 1 1 1
5 3 3 1 1 1 1
6 4 3 1 2 1 1
7 4 4* 2 2* 1 1*
8 4 4* 3 2* 1 1*
9 5 5* 3 2* 1 1*
10 6 5* 3 3* 2 1*
"""
AROUND_MANASSAS = ("Culpeper", "Fredericksburg", "Strasburg", "Aquia Creek")


def approach(attacker, *others, **fields):
    """The Union's force at Frederick marches into Manassas."""
    piece = attacker.army or attacker.generals[0]
    return play(attacker, *others, **fields).ops().activate(piece).move("Manassas")


def attack(*forces, **fields):
    game = approach(*forces, **fields)
    return (game.do("stand") if game.step == "OfferEvasion" else game).quietly()


def north(infantry, *generals, **more):
    return us("Frederick", infantry, *(generals or ["Banks"]), **more)


def south(infantry, *generals, **more):
    return cs("Manassas", infantry, *generals, **more)


def test_7_10_the_table():
    table = rules().war.charts.combat
    columns = [
        c
        for size in (table.large, table.medium, table.small)
        for c in (size.attacker, size.defender)
    ]
    assert [
        " ".join([str(i + 1), *row]) for i, row in enumerate(zip(*columns, strict=True))
    ] == TABLE.strip().splitlines()


@pytest.mark.parametrize(
    ("ours", "theirs", "lost"), [(3, 2, 1), (3, 3, 2), (10, 9, 2), (10, 10, 3)]
)
def test_7_31_the_size_of_a_battle(ours, theirs, lost):
    game = attack(north(ours, army="potomac"), south(theirs)).roll(6, 1).idle()
    assert sum(game.referee.sp(force) for force in game.referee.forces(CS)) == theirs - lost


def test_7_21_cavalry_alone_slips_away_without_a_roll():
    game = approach(north(3), south(0, "Stuart")).do("evade").place("retreat", "Culpeper")
    assert (game.force("Culpeper"), game.step) == (cs("Culpeper", 0, "Stuart"), "Marching")


def test_7_22_a_force_beaten_in_this_move_slips_away_without_a_roll():
    game = attack(north(6, "Grant"), south(3, "Polk")).roll(3, 1).place("retreat", "Culpeper")
    assert game.move("Culpeper").do("evade").step == "Evade"


@pytest.mark.parametrize(("roll", "step"), [(4, "Evade"), (5, "BattleRoll")])
def test_7_23_johnston_and_wheeler_get_away_on_1_to_4(roll, step):
    game = approach(north(6, "Sherman"), south(6, "J. Johnston", "Wheeler", army="tennessee"))
    assert game.do("evade").roll(roll).quietly().step == step


def test_7_23_infantry_under_a_cavalry_general_must_roll():
    assert approach(north(3), south(1, "Stuart")).do("evade").step == "EvasionRoll"


def test_7_24_no_way_back_no_retreat_before_combat():
    game = approach(north(3), south(0, "Stuart"), control=held(US, *AROUND_MANASSAS))
    assert game.step == "BattleRoll"
    assert approach(north(3), south(2)).step == "BattleRoll"  # nor for SP without a general


@pytest.mark.parametrize(("points", "goes_on"), [(6, True), (5, False)])
def test_5_73_a_victor_of_double_strength_marches_on(points, goes_on):
    game = attack(north(points, "Grant"), south(3)).roll(3, 1).place("retreat", "Culpeper")
    assert (game.step == "Marching") == goes_on


def test_7_33_a_victor_who_is_eliminated_takes_nothing():
    game = attack(north(1, "Grant"), south(2)).roll(4, 2)
    assert (game.force("Manassas"), game.position.due) == (south(1), {"Grant": 5})


@pytest.mark.parametrize(
    ("generals", "fort", "place", "goes_on"),
    [
        ((), True, "Frederick", False),
        (("Polk",), False, "Manassas", False),
        ((), False, "Manassas", True),
    ],
)
def test_7_33_when_the_defender_wins_but_is_eliminated(generals, fort, place, goes_on):
    forts = held(CS, "Manassas") if fort else {}
    game = attack(north(2), south(1, *generals), forts=forts).roll(4, 2)
    assert (game.referee.force_of("Banks").place, game.step == "Marching") == (at(place), goes_on)


@pytest.mark.parametrize(
    ("roll", "left"), [(4, {"Manassas": US}), (1, {"Manassas": CS, "Frederick": US})]
)
def test_7_34_both_sides_are_never_eliminated(roll, left):
    game = attack(north(1, "Grant"), south(1)).roll(roll, 2)
    assert {p: f.side for p, f in game.position.forces.items()} == {
        at(p): s for p, s in left.items()
    }


def test_7_35_and_12_7_an_eliminated_army():
    game = attack(north(5, "Grant"), south(1, "Polk", army="west")).roll(1, 1)
    assert (game.position.due, game.position.disbanded, game.will[1]) == (
        {"Polk": 5},
        ("west",),
        "92-",
    )


def test_7_41_a_lot_settles_command_between_equals():
    game = attack(north(3), south(3, "Jackson", "Longstreet")).draw("Longstreet")
    assert game.roll(1).modifiers() == {"7.41": 3}


@pytest.mark.parametrize(
    ("commander", "added"), [("Grant", {"7.41": 3, "7.42": 4}), ("Meade", {"7.41": 1, "7.42": 2})]
)
def test_7_42_an_outgeneralled_union_army_adds_one_subordinate(commander, added):
    union = north(6, commander, "Hancock", "Thomas", "Stoneman", army="potomac")
    game = attack(union, south(6, "Lee", "Stuart", "Forrest", "Hill", army="west"))
    assert game.modifiers() == added
    assert game.roll(1).modifiers() == {"7.41": 3, "7.42": 3}  # only one of the cavalry counts


def test_7_42_the_owner_chooses_his_subordinates():
    union = north(6, "Meade", "Hancock", "Thomas", "Reynolds", "Banks", army="potomac")
    game = attack(union, south(6, "Polk")).quietly()
    assert [offer.id for offer in game.decision.offers] == ["4", "3", "2", "1"]
    assert game.do("1").modifiers() == {"7.41": 1, "7.42": 1}


def test_7_43_and_7_44_against_a_corps():
    game = attack(
        north(6, "Meade", "Hancock", "Thomas", army="potomac"),
        south(6, "Polk", "Jackson", "Stuart"),
    )
    assert game.modifiers() == {"7.41": 1, "7.42": 4}
    assert game.roll(1).modifiers() == {}
    assert attack(north(2), south(1, "Stuart")).roll(1).modifiers() == {"7.41": 2}


@pytest.mark.parametrize(("used", "roll", "left"), [("2", 6, 1), ("2", 1, 2), ("0", 6, 2)])
def test_7_51_elite_units(used, roll, left):
    game = attack(north(5, elite=2), south(5, "Smith")).do(used)
    assert game.modifiers().get("7.51", 0) == int(used)
    assert game.roll(1, roll).referee.force_of("Banks").elite == left


@pytest.mark.parametrize(("points", "added"), [(5, 0), (6, 2), (8, 3), (10, 4), (15, 4)])
def test_7_53_odds(points, added):
    assert attack(north(points, army="potomac"), south(2)).modifiers().get("7.53", 0) == added


def test_6_87_a_fort_adds_2():
    assert attack(north(2), south(2), forts=held(CS, "Manassas")).roll(1).modifiers() == {"6.87": 2}


def test_7_61_an_attacker_who_falls_back_on_enemy_ground_loses_1_more():
    game = play(us("Strasburg", 4, "Banks"), south(4)).ops().activate("Banks").move("Manassas")
    assert game.roll(1).modifiers() == {"8.3": 2}
    assert game.roll(1).sp("Strasburg") == 2


def test_7_61_the_extra_loss_may_fall_on_the_cavalry():
    game = play(us("Strasburg", 4, "Banks", "Stoneman"), south(4)).ops().activate("Banks")
    game.pick("take-general", "Stoneman").move("Manassas").roll(1, 1).do("infantry")
    assert game.do("share", (0, 1)).force("Strasburg").infantry == 3
    assert game.position.due == {"Stoneman": 7}


def test_7_61_the_attacker_chooses_where_the_enemy_is_driven():
    game = attack(north(4, "Grant"), south(4), control=held(US, *AROUND_MANASSAS)).roll(2, 1)
    assert (game.decision.side, game.refusal("retreat", at("Washington"))) == (US, "7.61")
    assert game.place("retreat", "Culpeper").sp("Culpeper") == 1


def test_5_24_an_army_that_retreats_on_another():
    other = cs("Culpeper", 5, "Lee", army="northern-virginia")
    game = attack(north(4, "Grant"), south(4, "Polk", army="west"), other).roll(3, 1)
    game.place("retreat", "Culpeper").do("northern-virginia")
    assert (game.sp("Culpeper"), game.will[1]) == (7, "86-")


def test_7_62_the_union_leaves_a_southern_port_by_sea():
    game = play(cs("Suffolk", 4, "Lee"), us("Norfolk", 4), first=CS, control=held(US, "Norfolk"))
    game.ops().activate("Lee").move("Norfolk").roll(3, 1)
    assert set(game.offer("retreat").places) == set(
        map(at, ("Baltimore", "Annapolis", "Philadelphia", "Washington"))
    )


def test_7_62_behind_a_confederate_coastal_fort_it_surrenders():
    game = play(cs("Millen", 4, "Lee"), us("Savannah", 4, "Pope"), first=CS)
    game.ops().activate("Lee").move("Savannah").roll(1, 1)
    assert (game.referee.forces(US), game.position.due) == ([], {"Pope": 5})


def test_7_63_a_force_with_no_way_out_surrenders():
    ring = [us(place, 1) for place in AROUND_MANASSAS]
    game = attack(north(4, "Grant"), south(4, "Polk", "Morgan"), *ring).roll(2, 1).do("infantry")
    assert (game.referee.forces(CS), game.position.due) == ([], {"Polk": 5, "Morgan": 7})


def test_7_71_and_7_72_the_far_stronger_side_risks_no_general():
    game = attack(north(6, "Grant"), south(2, "Polk")).roll(5, 1)
    assert (game.step, game.decision.side) == ("CasualtyRoll", CS)
    assert game.roll(2).step != "CasualtyRoll"
    game = attack(north(2, "Grant"), south(6, "Lee")).roll(1, 5)
    assert (game.step, game.decision.side) == ("CasualtyRoll", US)
    assert game.roll(2).step != "CasualtyRoll"


def test_7_73_the_commander_falls_only_when_alone_and_5_54_cavalry_comes_back():
    game = attack(north(5, "Grant"), south(5, "Lee", "Stuart"), forts=held(CS, "Manassas"))
    game.roll(1, 5, 1, 3).do("infantry")
    assert (game.force("Manassas"), game.referee.force_of("Grant")) == (south(4, "Lee"), None)
    assert (game.position.due, game.position.remounts) == ({"Stuart": 7}, {CS: 1})


def test_5_54_the_owner_may_give_up_his_cavalry():
    game = attack(north(4), south(3, "Stuart")).roll(2, 1).do("share", (0, 1))
    assert (game.force("Manassas"), game.position.due) == (south(3), {"Stuart": 7})


def test_7_81_no_force_inflicts_more_than_twice_its_strength():
    game = attack(north(5), south(1, "Lee"), forts=held(CS, "Manassas")).roll(1, 3)
    assert game.sp("Frederick") == 3


def test_12_3_a_large_battle_and_5_61_the_cheaper_relief():
    game = attack(north(10, "Hooker", "Meade", army="potomac"), south(10), hand=[48, 52]).roll(1, 6)
    assert game.will == ("95-", "103+")
    assert game.ops(52).pick("relieve", "Meade").will[0] == "92-"


def test_11_22_the_government_flees():
    game = play(us("Hanover", 1, "Grant")).ops().activate("Grant").move("Richmond, VA")
    assert (CS in game.position.capitals, game.will[1]) == (False, "82-")
    game = play(cs("Frederick", 1, "Lee"), first=CS).ops().activate("Lee").move("Washington")
    assert game.will[0] == "70-"


def test_11_22_an_interception_that_wins_takes_the_capital():
    game = play(us("Baltimore", 2, "Banks"), cs("Frederick", 2, "Lee")).ops().activate("Banks")
    game.move("Washington").do(f"intercept:{at('Frederick')}").roll(1, 1, 1)
    assert US not in game.position.capitals


def test_the_forecast_counts_the_winning_rolls():
    """Small battle, no modifiers: only a 4, 5 or 6 against a 1 wins for the attacker."""
    game = play(north(2), south(2)).ops().activate("Banks")
    assert dict(forecast(game.referee, at("Manassas")).lines[1].values)["n"] == 3
