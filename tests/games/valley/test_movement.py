"""6.6 and 8.0 to 8.4: marches, stacks, detachments, the enemy's hex and cavalry zones."""

import pytest

from cvgame.games.valley.position import Works
from tests.games.valley.kit import (
    CS,
    EAST,
    US,
    bank,
    depot,
    detachment,
    field,
    play,
    row,
    unit,
    wagon,
)

JACKSON, EWELL, JOHNSON = (unit(name, "3005") for name in ("Jackson", "Ewell", "E. Johnson"))
ASHBY = unit("Ashby", "3005", 4)


def marching(*units, total=2, **keywords):
    """The first unit's stack, with 10 MP if it is Jackson's."""
    side = units[0].side
    game = play(*units, depot(side, units[0].place, 9), first=side, **keywords)
    return game.command(units[0].id, total)


def test_a_march_cannot_spend_more_than_its_points():
    game = marching(JACKSON)
    assert game.refused_move(*row("3006", "3016")) == "8.2"
    assert game.move(*row("3006", "3011")).left() == 4
    assert game.move(*row("3012", "3015"))["Jackson"].place == "3015"


def test_no_hex_is_entered_without_the_points_for_it():
    game = marching(unit("Banks", "3005"), total=8, on=field(hills=["3006"]))
    assert game.refused_move("3006") == "8.2"


@pytest.mark.parametrize("path", [("3007",), ("9999",), ("3006", "3006")])
def test_a_march_goes_from_hex_to_hex_on_the_map(path):
    assert marching(JACKSON).refused_move(*path) == "8.0"


def test_a_stack_pays_its_slowest_units_cost():
    game = marching(JACKSON, ASHBY, wagon(CS, "3005"))
    assert (game.cost("3006"), game.cost("3006", who="Jackson")) == (3, 1)


def test_each_unit_that_leaves_first_costs_those_who_wait_a_point():
    game = marching(JACKSON, EWELL, JOHNSON).move("3006", who="Jackson")
    assert game.left("Ewell") == 9
    game.move("3105", who="Ewell")
    assert game.decision.offer("move:stack").ways.budget == 2 * 8


def test_the_prompt_says_why_the_points_differ_from_the_roll():
    assert marching(JACKSON).prompt == "Move Jackson: 10 MP left."
    assert "6 MP left (6 at most with Wagon 1)" in marching(JACKSON, wagon(CS, "3005")).prompt
    game = marching(EWELL, ASHBY).move(*row("3006", "3015"), who="Ewell")
    assert "11 MP left (−1 for those who left first, +2 for cavalry)" in game.prompt


def test_those_who_wait_always_keep_one_point():
    game = marching(EWELL, JOHNSON, detachment(CS, "3005", 1), total=11)
    game.move("3006", who="Ewell").move("3006", who="E. Johnson")
    assert game.decision.offer("move:stack").ways.budget == 2 * 1


def test_a_unit_dropped_off_moves_no_further():
    game = marching(JACKSON, EWELL).move("3006").move("3007", who="Jackson")
    assert game.decision.offer("move:column").pieces == ("jackson",)
    assert [offer for offer in game.offers if "move" in offer] == ["move:column"]


def test_a_stack_picks_nobody_up():
    game = marching(JACKSON, unit("Ewell", "3006")).move("3006").move("3007")
    assert (game["Ewell"].place, game["Ewell"].rolled) == ("3006", False)


def test_part_of_a_stack_may_march_together():
    game = marching(JACKSON, EWELL, JOHNSON).do("split:stack", ("ewell", "ejohnson")).move("3006")
    assert [game[name].place for name in ("Jackson", "Ewell", "E. Johnson")] == [
        "3005",
        *["3006"] * 2,
    ]


def test_a_detachment_costs_a_point_and_keeps_its_parents_arm():
    game = marching(ASHBY).do("detach:ashby", (3,))
    made = game["confederate-detachment-1"]
    assert (made.kind, made.strength, game["Ashby"].strength) == ("cavalry", 3, 1)
    assert game.left("Ashby") == game.left(made.id) == 11


def test_a_detachment_is_made_only_before_moving_and_only_from_men_who_are_there():
    game = marching(JACKSON)
    assert game.refusal("detach:jackson", (11,)) == game.refusal("detach:jackson", (0,)) == "6.6"
    assert "detach:jackson" not in game.move("3006").offers


def test_four_counters_limit_detachments():
    others = [detachment(CS, "3505", 1, number) for number in (1, 2, 3)]
    game = marching(JACKSON, *others).do("detach:jackson", (1,))
    assert game.refusal("detach:jackson", (1,)) == "6.6"


def test_strength_passes_only_within_an_arm_and_an_emptied_detachment_is_gone():
    game = marching(JACKSON, ASHBY, detachment(CS, "3005", 3))
    assert "transfer:ashby" not in game.offers
    game.do("transfer:jackson", (3,))
    assert (game["Jackson"].strength, game.left("Jackson")) == (13, 9)
    assert "confederate-detachment-1" not in game


def test_men_keep_their_demoralisation_under_a_new_commander():
    game = marching(JACKSON, unit("Ewell", "3005", demoralised=True))
    assert game.do("detach:ewell", (2,))["confederate-detachment-1"].demoralised
    assert game.do("transfer:jackson", (1, 0))["Jackson"].demoralised


def test_entering_the_enemys_hex_costs_a_point_and_ends_the_move():
    game = marching(JACKSON, unit("Banks", "3006"))
    assert game.cost("3006") == 2
    assert game.refused_move("3006", "3007") == "8.3"
    assert game.move("3006").asked == (US, "7.0")


def test_the_enemys_hex_cannot_be_entered_without_the_extra_point():
    game = marching(JACKSON, unit("Banks", "3015"))
    assert game.refused_move(*row("3006", "3015")) == "8.2"


@pytest.mark.parametrize("prey", [wagon(US, "3006"), depot(US, "3006"), unit("Banks", "3006", 0)])
def test_units_without_strength_are_overrun(prey):
    game = marching(JACKSON, prey).move("3006", "3007")
    assert (prey.id in game, game["Jackson"].place, game.left()) == (False, "3007", 8)


def test_a_commander_without_strength_is_safe_in_a_stack():
    assert "Banks" in marching(JACKSON, unit("Banks", "3006", 0), unit("Shields", "3006")).move(
        "3006"
    )


def test_a_wagon_alone_cannot_enter_the_enemys_hex():
    assert marching(wagon(CS, "3005"), wagon(US, "3006")).refused_move("3006") == "8.3"


@pytest.mark.parametrize(
    ("own", "enemy", "best"),
    [("Ewell", "Shields", 4), ("E. Johnson", "Shields", 2), ("Shields", "Ewell", 1)],
)
def test_leaving_the_enemy_takes_a_roll_against_initiative(own, enemy, best):
    game = marching(unit(own, "3005"), unit(enemy, "3005")).move("3006")
    assert [game.effect(face) for face in range(1, 7)] == [face <= best for face in range(1, 7)]


def test_leaving_the_enemy_costs_a_point():
    game = marching(JACKSON, unit("Banks", "3005")).move("3006").roll(1)
    assert (game["Jackson"].place, game.left()) == ("3006", 8)


def test_after_a_failed_test_the_whole_stack_stays():
    game = marching(JACKSON, EWELL, unit("Banks", "3005")).move("3006", who="Ewell").roll(6)
    assert (game["Ewell"].place, game["Jackson"].rolled, game.asked) == ("3005", True, (US, "7.0"))


def test_a_wagon_left_with_the_enemy_is_captured():
    game = marching(JACKSON, wagon(CS, "3005"), unit("Banks", "3005"))
    assert "confederate-wagon-1" not in game.move("3006", who="Jackson").roll(1)


def zone(cavalry, *others, **keywords):
    overlays = play(cavalry, *others, first=None, **keywords).match.view(None).scene.overlays()
    return dict(next(o for o in overlays if o.id == f"cavalry-{cavalry.side}").places)


FRONT = ("3106", "3006", "2905")
BEYOND = ("3207", "3107", "3007", "2906", "2805")
WIDE = dict.fromkeys(FRONT, "+2") | dict.fromkeys(BEYOND, "+1")
FACING_EAST = unit("Ashby", "3005", facing=EAST)


def test_union_cavalry_of_1862_controls_three_hexes():
    assert zone(unit("Hatch", "3005", facing=EAST)) == dict.fromkeys(FRONT, "+1")


@pytest.mark.parametrize(
    ("name", "campaign"),
    [("Ashby", "1862"), ("Imboden", "spring 1864"), ("Merritt", "summer 1864")],
)
def test_other_cavalry_controls_two_rings(name, campaign):
    assert zone(unit(name, "3005", facing=EAST), rules={"campaign": campaign}) == WIDE


def test_a_zone_stops_at_hills_and_at_rivers_without_an_intact_bridge():
    assert set(WIDE) - set(zone(FACING_EAST, on=field(hills=["3006"]))) == {"3006", "3007"}
    assert set(zone(FACING_EAST, on=field(river=bank(5)))) == {"2905", "2805"}
    bridged = field(river=bank(5), bridges=[("3005", "3006")])
    assert "3007" in zone(FACING_EAST, on=bridged)
    assert "3006" not in zone(FACING_EAST, on=bridged, bridges={"3005-3006": 0})


def test_a_zone_enters_an_enemys_hex_and_goes_no_further():
    assert set(WIDE) - set(zone(FACING_EAST, unit("Banks", "3006"))) == {"3007"}


def test_opposed_zones_do_not_cancel():
    assert zone(FACING_EAST, unit("Hatch", "3007"))["3006"] == "+2"


def test_infantry_and_entrenched_or_empty_cavalry_have_no_zone():
    assert zone(JACKSON) == zone(FACING_EAST, works=(Works("3005", CS),)) == {}
    assert zone(unit("Ashby", "3005", 0)) == {}


def test_overlapping_zones_charge_only_the_highest():
    game = marching(unit("Shields", "3005"), unit("Ashby", "3007"), unit("G. Stuart", "3008"))
    assert game.cost("3006") == 2 + 2


@pytest.mark.parametrize(
    ("start", "path", "cost"),
    [("3006", ("3107", "3007"), (2 + 1) + (2 + 1)), ("3106", ("3006", "3007"), (2 + 2) + 2)],
)
def test_a_march_through_a_zone_costs_what_was_quoted_even_when_it_pauses(start, path, cost):
    """The column screens only the hex behind where it stands at each step."""
    game = play(unit("Shields", start), FACING_EAST, first=US).command("Shields")
    assert game.cost(*path) == cost
    assert game.move(*path)["Shields"].marched == 2 * cost


def test_cavalry_chooses_its_facing_after_a_move():
    game = marching(ASHBY)
    game.match.give_order(CS, "face", standing=False)
    assert game.move("3006").do("done").do("face", 5)["Ashby"].facing == 5


def test_cavalry_that_stays_may_turn():
    game = marching(ASHBY).do("turn:ashby").do("face", 2)
    assert (game["Ashby"].facing, game["Ashby"].moved) == (2, False)
