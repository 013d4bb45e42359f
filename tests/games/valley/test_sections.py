"""Sections that seldom or never reach the log: each fires as the book says."""

import pytest

from tests.games.valley.kit import CS, US, depot, detachment, fight, play, scenario, shipped, unit


def added(game):
    return {each.rule: each.amount for each in game.decision.chance.modifiers}


def test_6_3_the_combat_bonus_is_added_to_the_die():
    game = fight(unit("Jackson", "3005"), unit("Banks", "3005")).attack(by=CS).roll(12, 12)
    assert (game.decision.side, added(game)["6.3"]) == (CS, 3)
    assert (game.roll(1).decision.side, added(game).get("6.3")) == (US, None)


@pytest.mark.parametrize(("place", "expected"), [("3005", {}), ("3015", {"7.1": 1})])
def test_7_1_a_stack_without_a_line_of_communication_adds_1(place, expected):
    assert added(play(unit("Ewell", place), depot(CS, "3005")).choose("Ewell")) == expected


def test_8_1_part_of_a_stack_marches_on_alone():
    stack = (unit(name, "3005") for name in ("Jackson", "Ewell", "E. Johnson"))
    game = play(*stack, depot(CS, "3004")).command("Jackson")
    assert game.decision.offer("split:stack").rule == "8.1"
    game.do("split:stack", ("jackson", "ewell")).move("3006")
    assert (game["Ewell"].place, game["E. Johnson"].place) == ("3006", "3005")


def test_8_4_cavalry_is_faced_when_it_has_moved():
    game = play(unit("Ashby", "3005"), depot(CS, "3004")).command("Ashby")
    game.match.give_order(CS, "face", standing=False)
    assert game.move("3006").do("done").asked == (CS, "8.4")
    assert game.do("face", 1)["Ashby"].facing == 1


@pytest.mark.parametrize(("works", "amount"), [(US, -1), (None, None)])
def test_10_7_works_steady_the_defenders_morale(works, amount):
    game = fight(unit("Banks", "3005"), detachment(CS, "3005", 10), entrenched=works)
    game.attack(by=CS).roll(12, 12, 6, 1)
    assert (game.asked, added(game).get("10.7")) == ((US, "10.6"), amount)


def test_15_12_hunter_takes_over_where_sigel_loses_a_major_battle():
    here = shipped("sigel").board.find("Woodstock")
    units = unit("Sigel", here, 20), unit("Breckinridge", here, 70), depot(CS, here)
    game = scenario("sigel", units={each.id: each for each in (*units, depot(US, here))}, works=())
    game.idle(lambda game: "attack" in game.offers).attack("pitched")
    game.roll(12, 12, 6, 1, 6).retreat()
    assert [event.rule for event in game.events("succession")] == ["15.12"]
    assert game.log("succession") == ["Hunter replaces Sigel."]


@pytest.mark.parametrize(("turn", "command"), [(1, 4), (6, 4), (7, 2)])
def test_15_21_sheridans_command_is_4_for_six_turns_and_then_2(turn, command):
    roll = scenario("sheridan", turn=turn, first=US).choose("Sheridan").decision.chance
    assert roll.read(roll.throw((3, 3))).cell.column == command
