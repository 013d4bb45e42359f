"""2.4, 4.0, 5.1, 6.0 and 12.0: the cycle, the march and the ground."""

import pytest

from cvgame.engine.words import say
from tests.games.gcacw.kit import (
    CS,
    HERE,
    NE,
    NORTH,
    NW,
    ROAD,
    SE,
    SOUTH,
    US,
    column,
    cs,
    field,
    play,
    us,
)

SIDE = [(HERE, SOUTH)]
ALONG = (HERE, SOUTH)
FAR = us("Augur", "2020")


@pytest.mark.parametrize(("union", "confederate", "winner"), [(4, 3, US), (3, 4, CS), (4, 4, CS)])
def test_4_2_the_higher_die_wins_and_the_confederate_wins_ties(union, confederate, winner):
    game = play(cs("Winder", HERE), FAR, first=None).roll(union, confederate)
    assert game.asked == (winner, "4.3")


def test_4_3_a_pass_gives_the_enemy_the_action_and_bars_nothing_later():
    game = play(cs("Winder", HERE), FAR, first=None).roll(1, 6).do("pass")
    game.march("Augur").do("done").roll(1, 6)
    assert (game.position.turn, game.asked, game.offers[0]) == (1, (CS, "4.3"), "activate")


def test_4_4_two_passes_in_one_phase_end_the_cycle():
    game = play(cs("Winder", HERE), FAR, first=None).roll(1, 6).do("pass").do("pass")
    assert game.position.turn == 2


def test_4_4_no_initiative_is_rolled_against_a_side_that_cannot_act():
    game = play(cs("Winder", HERE, fatigue=4), FAR, first=None)
    assert game.asked == (US, "4.3")
    assert game.do("pass").position.turn == 2


def test_3_0_the_last_turn_has_its_recovery_and_then_the_verdict():
    game = play(cs("Winder", HERE, fatigue=4), turn=5, first=None)
    assert (game.match.verdict.winner, game["Winder"].fatigue) == ("draw", 1)


def test_5_0_each_action_costs_a_fatigue_level_and_none_is_taken_at_four():
    game = play(cs("Winder", HERE, fatigue=3), cs("Gregg", HERE)).march("Winder").roll(1).do("done")
    assert game["Winder"].fatigue == 4
    assert game.why_not("activate", "Winder") == "5.0"


@pytest.mark.parametrize(
    ("unit", "roll", "points"),
    [
        (us("Augur", HERE), 4, 4),
        (cs("Winder", HERE), 4, 5),
        (us("Buford", HERE), 9, 9),
        (cs("Robertson", HERE), 9, 10),
    ],
)
def test_5_1_allowances(unit, roll, points):
    assert play(unit, first=unit.side).march(unit.name, roll).left == points


@pytest.mark.parametrize(
    ("unit", "modifier"),
    [
        (cs("Winder", HERE, fatigue=1), None),
        (cs("Winder", HERE, fatigue=2), 0),
        (cs("Winder", HERE, fatigue=3), 1),
        (cs("Winder", HERE, exhausted=True), 0),
        (cs("Winder", HERE, exhausted=True, fatigue=3), 3),
        (cs("Winder", HERE, fatigue=2, unsupplied=True), 1),
        (us("Reynolds", HERE, fatigue=2), 1),
        (us("Augur", HERE, fatigue=2), 2),
    ],
)
def test_5_1_extended_march_modifiers(unit, modifier):
    game = play(unit, first=unit.side).march(unit.name)
    assert (game.modifier if game.decision.chance else None) == modifier


@pytest.mark.parametrize(
    ("disorganized", "roll", "after"),
    [(False, 2, (6, False)), (False, 6, (6, True)), (True, 4, (5, True)), (True, 5, (4, True))],
)
def test_5_1_extended_march_results(disorganized, roll, after):
    unit = cs("Winder", HERE, fatigue=3, exhausted=True, disorganized=disorganized)
    game = play(unit).march("Winder").roll(roll)
    assert (game["Winder"].manpower, game["Winder"].disorganized, game.left) == (*after, 7)


@pytest.mark.parametrize(
    ("name", "manpower", "roll", "gain", "loss"),
    [
        ("Winder", 6, 1, 2, 0),
        ("Winder", 6, 2, 2, 1),
        ("Winder", 6, 6, 5, 2),
        ("Winder", 5, 3, 2, 0),
        ("Winder", 5, 6, 5, 1),
        ("Robertson", 3, 7, 6, 0),
        ("Robertson", 3, 8, 7, 1),
    ],
)
def test_5_1_force_march(name, manpower, roll, gain, loss):
    game = play(cs(name, HERE, manpower)).march(name).do("force-march").roll(roll)
    assert (game.left, game[name].manpower) == (7 + gain, manpower - loss)
    assert game[name].disorganized
    assert game.refusal("force-march") == "5.1"


def test_5_1_a_standing_order_ends_a_march_that_only_force_could_prolong():
    game = play(cs("Winder", HERE), on=ROAD).march("Winder", 1).move(*column(SOUTH, "1012"))
    assert game.offers == ["force-march", "done"]
    game.match.give_order(CS, "no-forcing")
    assert not game.marching


@pytest.mark.parametrize(
    ("ground", "dry", "wet"),
    [
        ({}, 3, 5),
        ({"rolling": [SOUTH]}, 3, 5),
        ({"rough": [SOUTH]}, 4, 6),
        ({"woods": [SOUTH]}, 5, 7),
        ({"hill": [SOUTH]}, 5, 7),
        ({"woods": [SOUTH], "road": ALONG}, 1, 2),
        ({"pike": ALONG}, 1, 1),
        ({"railroad": ALONG}, 1, 2),
        ({"mountain": [SOUTH]}, None, None),
        ({"swamp": [HERE], "road": (HERE, NORTH)}, None, None),
        ({"mountain": [SOUTH], "trail": ALONG}, 1, 2),
        ({"water": [SOUTH]}, None, None),
        ({"creek": SIDE}, 3, None),
        ({"creek": SIDE, "road": ALONG}, 1, 2),
        ({"ridge": SIDE}, 5, 7),
        ({"ridge": SIDE, "road": ALONG}, 1, 2),
        ({"river": SIDE, "road": ALONG}, None, None),
        ({"river": SIDE, "bridge": SIDE}, 3, 5),
        ({"river": SIDE, "ford": SIDE, "road": ALONG}, 1, None),
        ({"river": SIDE, "ferry": SIDE, "road": ALONG}, 2, 3),
        ({"major": SIDE, "ferry": SIDE, "road": ALONG}, 3, 4),
        ({"major": SIDE, "ferry": SIDE, "bridge": SIDE, "road": ALONG}, 1, 2),
    ],
)
def test_6_2_and_12_0_terrain_costs(ground, dry, wet):
    for rains, cost in (((), dry), ((1,), wet)):
        game = play(cs("Winder", HERE), on=field(**ground), rains=rains).march("Winder")
        if cost is None:
            assert game.refusal("march", (SOUTH,)) in ("6.1", "6.2", "12.0")
        else:
            assert game.move(SOUTH).left == 7 - cost


@pytest.mark.parametrize(
    ("water", "rains", "passable"),
    [("major", (1, 2), False), ("major", (2,), True), ("river", (1, 2), True)],
)
def test_12_0_two_days_of_rain_keep_major_fords_closed(water, rains, passable):
    game = play(cs("Winder", HERE), on=field(**{water: SIDE}, ford=SIDE), rains=rains, turn=3)
    assert (SOUTH in game.referee.terrain.steps(HERE)) == passable


def test_6_1_a_unit_that_has_spent_nothing_may_move_one_hex():
    woods = field(woods=[SOUTH, "1012"], road=(NORTH, HERE))
    game = play(cs("Winder", HERE), on=woods).march("Winder", 1)
    assert game.refusal("march", (SOUTH, "1012")) == "6.2"
    assert not game.move(SOUTH).marching
    game = play(cs("Winder", NORTH), on=woods).march("Winder", 2).move(HERE)
    assert game.refusal("march", (SOUTH,)) == "6.2"


def test_6_1_an_enemy_hex_is_never_entered():
    game = play(cs("Winder", NORTH), us("Augur", HERE)).march("Winder")
    assert game.refusal("march", (HERE,)) == "6.1"


def test_2_3_confederates_never_enter_or_attack_the_capital():
    capital = field(zones={"D.C. 1862": [HERE, NE]})
    game = play(cs("Winder", NORTH), us("Augur", HERE), on=capital).march("Winder")
    assert (game.refusal("march", (NE,)), game.refusal(f"attack:{HERE}")) == ("2.3", "2.3")


@pytest.mark.parametrize(
    ("ground", "zone"),
    [
        ({}, True),
        ({"river": SIDE}, None),
        ({"river": SIDE, "ford": SIDE}, True),
        ({"mountain": [SOUTH]}, None),
        ({"mountain": [HERE]}, None),
        ({"swamp": [SOUTH], "road": ALONG}, True),
        ({"woods": [SOUTH]}, True),
        ({"woods": ALONG}, False),
        ({"woods": ALONG, "road": ALONG}, True),
    ],
)
def test_2_4_zones_of_control_full_restricted_and_none(ground, zone):
    assert play(cs("Winder", HERE), on=field(**ground)).referee.zones(CS).get(SOUTH) is zone


def test_6_2_a_zone_stops_a_march_even_among_friends_but_leaves_its_attack():
    game = play(cs("Winder", "1007"), cs("Gregg", NORTH, 1), us("Augur", HERE), on=ROAD)
    assert game.march("Winder").refusal("march", ("1008", NORTH, NE)) == "6.2"
    assert game.move("1008", NORTH).offers == [f"attack:{HERE}", "refuse", "done"]


def test_6_2_a_zone_is_left_at_no_cost():
    game = play(cs("Winder", NORTH), us("Augur", HERE), on=ROAD).march("Winder")
    assert game.move("1008", "1007").left == 5


@pytest.mark.parametrize(
    ("ground", "disorganized", "after"),
    [({"road": (NORTH, NE)}, False, (6, False)), ({}, False, (6, True)), ({}, True, (5, True))],
)
def test_6_2_zone_to_zone_ends_the_march(ground, disorganized, after):
    unit = cs("Winder", NORTH, disorganized=disorganized)
    game = play(unit, us("Augur", HERE), on=field(**ground)).march("Winder")
    assert "zone to zone" in say(game.ways.price((NE,)))
    assert game.refusal("march", (NE, SE)) == "6.2"
    assert not game.move(NE).marching
    assert (game["Winder"].manpower, game["Winder"].disorganized) == after


@pytest.mark.parametrize(
    ("friend", "ground", "cost"),
    [
        (2, {"road": ALONG}, 1),
        (3, {"road": ALONG}, 2),
        (3, {}, 3),
        (3, {"road": ALONG, "woods": [SOUTH]}, 4),
    ],
)
def test_6_4_friends_clog_a_route(friend, ground, cost):
    game = play(cs("Winder", HERE), cs("Gregg", SOUTH, friend), on=field(**ground))
    assert game.march("Winder").cost(SOUTH) == cost


def test_11_0_the_demoralized_neither_attack_nor_enter_a_zone():
    game = play(cs("Winder", NORTH, demoralized=1), us("Augur", HERE)).march("Winder")
    assert (game.refusal(f"attack:{HERE}"), game.refusal("march", (NW,))) == ("11.0", "11.0")
    assert game.move("1008")["Winder"].place == "1008"
