"""3.0 to 7.1: replacements, initiative, the action phases and lines of communication."""

import pytest

from cvgame.games.valley.position import Works
from tests.games.valley.kit import CS, US, bank, depot, detachment, field, play, row, unit, wagon

REPLACED = {"replacements_from": 10}
ARMY = (unit("Jackson", "3005"), unit("Ewell", "3205"), unit("E. Johnson", "3405"))
BANKS = unit("Banks", "4520")


def replacements(*units, turn=10):
    return play(*units, depot(CS, "3004"), first=None, rules=REPLACED, turn=turn)


@pytest.mark.parametrize(("turn", "points"), [(10, 2), (11, 1), (12, 2)])
def test_replacements_are_one_on_odd_turns_and_two_on_even(turn, points):
    game = replacements(unit("Jackson", "3005"), turn=turn)
    assert game.refusal("replace", (points + 1,)) == "4.1"
    assert game.do("replace", (points,))["Jackson"].strength == 10 + points


def test_no_replacements_come_before_the_scenarios_turn():
    assert replacements(unit("Jackson", "3005"), turn=9).asked == (CS, "5.0")


def test_cavalry_costs_two_replacement_points():
    game = replacements(unit("Jackson", "3005"), unit("Ashby", "3005"))
    assert game.refusal("replace", (1, 1)) == "4.1"
    assert game.do("replace", (0, 1))["Ashby"].strength == 11
    assert replacements(unit("Ashby", "3005"), turn=11).asked == (CS, "5.0")


def test_replacements_cannot_be_saved():
    game = replacements(unit("Jackson", "3005")).do("replace", (0,)).end_turn()
    assert game.decision.offer("replace").most == 1


@pytest.mark.parametrize("state", [{"place": "3015"}, {"place": "3005", "demoralised": True}])
def test_replacements_need_communications_and_good_morale(state):
    game = replacements(unit("Jackson", **state), unit("Ewell", "3005"))
    assert [portion.id for portion in game.decision.offer("replace").among] == ["ewell"]


def test_a_draft_waits_until_its_commander_can_take_replacements():
    rules = {"drafts": [{"turn": 1, "commander": "Jackson", "strength": 5}]}
    game = play(unit("Jackson", "3010"), depot(CS, "3004"), rules=rules)
    assert game.command("Jackson").move("3009")["Jackson"].strength == 10
    assert game.end_turn()["Jackson"].strength == 15
    assert game.end_turn()["Jackson"].strength == 15


EWELL_ARRIVES = {"forces": [{"side": CS, "place": "3005", "turn": 2, "commanders": {"Ewell": 24}}]}


def test_reinforcements_arrive_on_their_turn_and_may_move_at_once():
    game = play(BANKS, rules=EWELL_ARRIVES)
    assert "Ewell" not in game
    assert game.next_turn().command("Ewell").move("3006")["Ewell"].strength == 24


def test_reinforcements_whose_hex_is_held_take_a_nearest_free_road_hex():
    road = field(road=row("3001", "3009"))
    game = play(unit("Banks", "3005"), on=road, rules=EWELL_ARRIVES, first=None, turn=2)
    assert game.refusal("arrive", "3003") == game.refusal("arrive", "3105") == "4.0"
    assert game.do("arrive", "3006")["Ewell"].place == "3006"


@pytest.mark.parametrize(
    ("campaign", "holder", "other"), [("1862", CS, US), ("spring 1864", US, CS)]
)
def test_the_initiative_holder_chooses_except_on_a_six(campaign, holder, other):
    game = play(first=None, rules={"campaign": campaign})
    assert game.asked == (holder, "5.0")
    assert [game.effect(face) for face in range(1, 7)] == [holder] * 5 + [other]


@pytest.mark.parametrize(("choice", "mover"), [("first", US), ("second", CS)])
def test_the_chooser_moves_first_or_second(choice, mover):
    assert play(*ARMY, BANKS, first=None).roll(6).do(choice).asked == (mover, "7.0")


def test_a_die_limits_the_stacks_of_a_phase_and_phases_alternate():
    game = play(*ARMY, BANKS).roll(2).command("Jackson").do("done").command("Ewell").do("done")
    assert game.command("Banks").do("done").asked == (CS, "7.0")
    assert game.command("E. Johnson").do("done").position.turn == 2


def test_a_side_must_roll_once_before_it_passes_and_a_pass_ends_only_the_phase():
    game = play(*ARMY, BANKS).roll(6)
    assert game.refusal("pass") == "3.1"
    game.command("Jackson").do("done").do("pass").command("Banks").do("done")
    assert (game.asked, game.position.turn) == ((CS, "7.0"), 1)


def test_a_stack_is_rolled_for_once_a_turn():
    game = play(*ARMY).command("Jackson").do("done")
    assert game.refusal("command", ("jackson",)) == "7.0"
    assert game.next_turn().command("Jackson").asked == (CS, "8.0")


def test_no_movement_points_end_the_phase_even_for_cavalry():
    game = play(unit("Hatch", "3005"), BANKS, unit("Ewell", "2402"), first=US).command("Hatch", 10)
    assert (game.asked, game["Hatch"].rolled) == ((CS, "7.0"), True)


def test_a_modified_twelve_stops_that_side_alone_and_leaves_it_its_reactions():
    game = play(*ARMY, unit("Banks", "3010"), reactions=True).command("Ewell", 11)
    assert game.command("Banks").move("3009").asked == (CS, "6.21")
    assert game.do("hold-all").do("done").position.turn == 2


def test_the_senior_commander_gives_the_column():
    game = play(unit("Shields", "3005"), unit("Banks", "3005"), depot(US, "3005"))
    assert game.command("Shields", 6).left() == 4  # Shields alone would have 8


def test_a_detachment_is_junior_and_has_command_three():
    assert (
        play(detachment(CS, "3005", 5), depot(CS, "3005"))
        .choose("confederate-detachment-1")
        .effect(7)
        == 6
    )
    game = play(detachment(US, "3005", 5), unit("Banks", "3005"), depot(US, "3005"))
    assert game.choose("Banks").effect(7) == 4


def test_demoralisation_and_a_lost_line_each_add_one_to_command():
    assert play(unit("Ewell", "3005", demoralised=True)).choose("Ewell").modifier == 2


@pytest.mark.parametrize(
    ("others", "points"),
    [
        ([], 12),
        ([unit("G. Stuart", "3005")], 12),
        ([detachment(CS, "3005", 1)], 10),
        ([wagon(CS, "3005")], 6),
        ([depot(CS, "3005", 2, limbered=True)], 4),
    ],
)
def test_cavalry_alone_gains_two_and_wagons_and_depots_cap_a_stack(others, points):
    game = play(unit("Ashby", "3005"), *others, depot(CS, "3004"))
    assert game.command("Ashby").left() == points


def cut_off(place, *others, side=CS, works=(), cuts=(), bridges=None, **ground):
    """Whether a stack takes the +1; its depot is at 3001."""
    own = unit("Ewell" if side == CS else "Banks", place)
    state = {"cuts": cuts, "bridges": bridges or {}, "works": works}
    crossing = {"bridges": [("3005", "3006")]} if "river" in ground else {}
    game = play(
        own, depot(side, "3001"), *others, on=field(**ground, **crossing), first=side, **state
    )
    return game.choose(own.id).modifier == 1


LINE = row("3001", "3015")


def test_a_line_of_communication_crosses_four_hexes_to_a_road():
    assert not cut_off("3020", road=LINE)
    assert cut_off("3021", road=LINE)


def test_enemy_units_cut_a_line_but_their_zones_do_not():
    assert cut_off("3015", unit("Shields", "3003"), road=LINE)
    assert not cut_off("3015", unit("Hatch", "3104"), road=LINE)


def test_a_stack_that_shares_its_hex_with_the_enemy_keeps_its_line():
    assert not cut_off("3015", unit("Shields", "3015"), road=LINE, works=(Works("3015", CS),))


def test_a_destroyed_bridge_cuts_a_line():
    assert not cut_off("3007", road=LINE, river=bank(5))
    assert cut_off("3007", road=LINE, river=bank(5), bridges={"3005-3006": 0})


def test_cut_rails_cut_a_line():
    assert not cut_off("3015", central=LINE)
    assert cut_off("3015", central=LINE, cuts=("3003",))


def test_only_the_union_traces_along_the_northern_railroad():
    assert cut_off("3015", b_and_o=LINE)
    assert not cut_off("3015", b_and_o=LINE, side=US)
    assert not cut_off("3015", central=LINE, side=US)


def test_a_limbered_depot_anchors_no_line():
    game = play(unit("Ewell", "3005"), depot(CS, "3004", limbered=True))
    assert game.choose("Ewell").modifier == 1
