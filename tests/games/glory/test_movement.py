"""Command, contact, stacking and movement, on made-up ground."""

import pytest

from cvgame.engine.offers import faced
from cvgame.games.glory.orders import MoveStep
from tests.games.glory.kit import NE, E, W, field

ROW = [f"F30{n:02}" for n in range(5, 23)]
NEAR = {"Grey a": "F3308"}
"""Close enough to F3010 to forbid extended movement, and out of the way."""
NIGHT = {"turn": 9}


def cost(unit, track, **terrain):
    """Of the step from F3010 to F3011."""
    play = field({unit: "F3010"}, position={"ground": track}, **terrain)
    edge = play.game.terrain.edges(play[unit].gait, "F3010").get("F3011")
    return edge and edge.cost


def test_the_grid():
    grid = field({"Blue a": "F3010"}).rules.board.grid
    assert set(grid.neighbours("F3014")) == {"F3013", "F3015", "F2913", "F2914", "F3113", "F3114"}
    assert set(grid.neighbours("F3511")) == {"F3510", "F3512", "F3411", "F3412", "F3611", "F3612"}
    assert grid.distance("F3013", "F3317") == 6


SIDE = ["F3010", "F3011"]
WOODS, RIVER = {"ground": {"F3011": "woods"}}, {"waters": {"river": [SIDE]}}


@pytest.mark.parametrize(
    ("terrain", "foot", "mounted", "guns"),
    [
        ({}, (1, 1, 2), (1, 1, 2), (1, 2, 3)),
        (WOODS, (2, 2, 3), (3, 3, 4), (4, 4, 5)),
        ({"ground": {"F3011": "marsh"}}, (3, 3, 4), (4, 4, None), (None,) * 3),
        ({"ground": {"F3011": "town"}}, (3, 3, 3), (4, 4, 4), (None,) * 3),
        ({"ground": {"F3011": "town"}, "routes": {"trail": SIDE}}, (1,) * 3, (1,) * 3, (1,) * 3),
        (WOODS | {"routes": {"pike": SIDE}}, (1, 1, 1), (1, 1, 1), (1, 1, 1)),
        (WOODS | {"routes": {"road": SIDE}}, (1, 1, 2), (1, 1, 2), (1, 2, 3)),
        (WOODS | {"routes": {"railroad": SIDE}}, (1, 1, 3), (2, 2, 3), (2, 3, 4)),
        ({"levels": {"F3011": 2}}, (3, 3, 4), (3, 3, 4), (3, 4, 5)),
        ({"waters": {"stream": [SIDE]}}, (2, 2, 4), (2, 2, 4), (3, 4, 6)),
        ({"waters": {"stream": [SIDE]}, "routes": {"pike": SIDE}}, (1,) * 3, (1,) * 3, (1,) * 3),
        ({"waters": {"run": [SIDE]}}, (3, 3, 5), (3, 4, 6), (None,) * 3),
        ({"waters": {"run": [SIDE]}, "routes": {"pike": SIDE}}, (2, 2, 3), (2, 2, 3), (2, 3, 4)),
        (RIVER, (None,) * 3, (None,) * 3, (None,) * 3),
        (RIVER | WOODS | {"crossings": {"good ford": SIDE}}, (2, 2, 4), (2, 2, 4), (2, 4, 6)),
        (RIVER | {"crossings": {"bad ford": SIDE}}, (3, 4, None), (3, 4, None), (4, 6, None)),
        ({"edges": {"stone wall": [SIDE]}}, (2, 2, 3), (2, 2, 3), (None,) * 3),
    ],
)
def test_the_cost_of_a_step_on_good_fair_and_bad_ground(terrain, foot, mounted, guns):
    for unit, expected in (("Blue a", foot), ("Blue cavalry", mounted), ("Blue guns a", guns)):
        assert tuple(cost(unit, ground, **terrain) for ground in (3, 4, 8)) == expected


def test_the_worked_example_on_fair_ground():
    terrain = {
        "ground": {"F3012": "woods"},
        "routes": {"road": ROW[5:7], "trail": ROW[6:8]},
        "waters": {"stream": [ROW[7:9]]},
        "position": {"ground": 5},
    }
    play = field({"Blue a": "F3010"} | NEAR, **terrain)
    assert play.decision.offer("move:Blue a").ways.left_after(tuple(ROW[6:9])) == 0
    assert play.move("Blue a", *ROW[6:9])["Blue a"].place == "F3013"
    play = field({"Blue guns a": "F3010"} | NEAR, **terrain).to_moves()
    assert play.refusal("move:Blue guns a", tuple(ROW[6:9])) == "7.4"
    assert play.move("Blue guns a", *ROW[6:8])["Blue guns a"].place == "F3012"


def test_extended_movement_needs_good_order_daylight_and_distance():
    assert field({"Blue a": "F3010"}).reach("Blue a")["F3016"] == 6
    assert "F3015" not in field({"Blue a": "F3010"} | NEAR).reach("Blue a")
    assert "F3015" not in field({"Blue a": "F3010"}, disordered=["Blue a"]).reach("Blue a")
    approaching = field({"Blue a": "F3010", "Grey a": "F3019"}).reach("Blue a")
    assert "F3015" in approaching
    assert "F3016" not in approaching
    dark = field({"Blue a": "F3010"}, position=NIGHT).reach("Blue a")
    assert (dark["F3012"], max(dark.values())) == (4, 4)


def test_one_hex_can_always_be_entered():
    play = field({"Blue a": "F3010"} | NEAR, levels={"F3011": 3}, **WOODS)
    assert play.move("Blue a", "F3011")["Blue a"].place == "F3011"


def test_a_unit_stops_on_contact_and_pays_to_leave_it():
    play = field({"Blue a": "F3010", "Grey a": "F3012 W"})
    assert play.refusal("move:Blue a", ("F3011", "F2911", "F2812")) == "5.4"
    assert field({"Blue a": "F3011", "Grey a": "F3012"}).reach("Blue a")["F3010"] == 2


def test_no_step_goes_from_zone_to_zone():
    assert field({"Blue a": "F3011", "Grey a": "F3012"}).refusal("move:Blue a", ("F2911",)) == "5.4"
    assert field({"Blue a": "F3011", "Grey a": "F3012 W"}).reach("Blue a")["F2911"] == 2


def test_a_river_breaks_contact():
    play = field({"Blue a": "F3010", "Grey a": "F3011"}, **RIVER)
    assert play.reach("Blue a")["F3009"] == 1


def test_guns_meet_the_enemy_only_with_steady_troops():
    units = {"Blue guns a": "F3010", "Grey a": "F3012"}
    assert field(units).to_moves().refusal("move:Blue guns a", ("F3011",)) == "5.4"
    assert field(units | {"Blue a": "F3011"}).to_moves().reach("Blue guns a")["F3011"] == 1


def test_stacking():
    units = {"Blue a": "F3011", "Blue guns a": "F3011", "Blue guns b": "F3011"}
    play = field(units | {"Blue b": "F3010", "Blue2 a": "F3009", "Blue guns c": "F2910"})
    assert play.refusal("move:Blue b", ("F3011",)) == "6.1"
    assert play.refusal("move:Blue2 a", ("F3010",)) == "6.1"
    assert play.move("Blue guns c", "F3010")["Blue guns c"].place == "F3010"


def test_passing_through_friends_costs_more_and_loses_the_road():
    terrain = WOODS | {"routes": {"pike": ROW}}
    for friend, disordered, total in (
        ("Blue b", [], 3),
        ("Blue2 a", [], 4),
        ("Blue2 a", ["Blue2 a"], 5),
    ):
        play = field({"Blue a": "F3010", friend: "F3011"}, disordered=disordered, **terrain)
        assert play.decision.offer("move:Blue a").ways.left_after(("F3011", "F3012")) == 6 - total


def test_works_cost_a_point_across_their_front_even_by_road():
    play = field({"Blue a": "F3010"}, position={"works": {"F3011": E}}, routes={"pike": ROW})
    assert play.reach("Blue a")["F3011"] == 2
    play = field({"Blue a": "F3012"}, position={"works": {"F3011": E}})
    assert play.reach("Blue a")["F3011"] == 1


def test_the_drag_sets_the_facing_and_a_stack_shares_it():
    play = field({"Blue a": "F3010", "Blue b": "F3008"})
    assert play.move("Blue a", "F3009")["Blue a"].facing == E
    play.do("move:Blue b", faced(("F3009",), NE))
    assert (play["Blue a"].facing, play["Blue b"].facing) == (NE, NE)
    assert play.do("face:F3009", W)["Blue b"].facing == W


def test_command_reaches_five_points_and_then_chains():
    units = {"Gen. Blue": "F3005", "Blue a": "F3010", "Blue b": "F3011", "Blue2 a": "F3013"}
    assert field(units).position.activation.adrift == ("Blue2 a",)
    assert field(units, ground={"F3010": "woods"}).position.activation.adrift == (
        "Blue a",
        "Blue b",
        "Blue2 a",
    )


def test_a_unit_out_of_command_neither_closes_nor_charges():
    play = field({"Gen. Blue": "F3003", "Blue a": "F3012", "Blue b": "F3115", "Grey a": "F3014 W"})
    assert play.refusal("move:Blue a", ("F3013",)) == "4.3"
    play = field({"Gen. Blue": "F3003", "Blue a": "F3013", "Grey a": "F3014"})
    assert play.do("done").over


def test_a_lone_leader_escapes_to_his_troops():
    play = field({"Blue a": "F3010", "Gen. Grey": "F3011", "Grey a": "F3020"})
    assert play.move("Blue a", "F3011")["Gen. Grey"].place == "F3020"


def test_cavalry_dismounts_for_two_points_and_a_point_of_strength():
    play = field({"Blue cavalry": "F3010"} | NEAR).do("mode:Blue cavalry")
    assert play.game.ratings(play["Blue cavalry"]) == (3, 6)
    assert max(play.reach("Blue cavalry").values()) == 2
    assert "mode:Blue cavalry" not in play.offers


def test_each_reinforcement_pays_a_point_more_than_the_last():
    coming = [{"turn": 1, "units": ["Blue a", "Blue2 a"], "at": ["F3002"], "in_order": True}]
    play = field({"Grey a": "F3020"}, scenario={"reinforcements": coming})
    assert not play.reach("Blue2 a")
    assert play.reach("Blue a")["F3003"] == 2
    assert play.move("Blue a", "F3002", "F3003", "F3004").reach("Blue2 a")["F3003"] == 3


def test_a_covered_entry_hex_shifts_along_the_edge():
    coming = [{"turn": 1, "units": ["Blue a"], "at": ["F3002"]}]
    play = field({"Grey a": "F3002 W"}, scenario={"reinforcements": coming})
    assert set(play.decision.offer("move:Blue a").ways.entries) == {"F2802", "F3202"}


def test_one_gesture_sends_a_whole_command_down_a_road():
    units = {"Blue a": "F3008", "Blue2 a": "F3007", "BlueMilitia": "F3006", "Gen. Blue": "F3007"}
    play = field(units, routes={"pike": ROW}).do("column", tuple(ROW[4:14]))
    assert [play[unit].place for unit in units] == ["F3014", "F3013", "F3012", "F3013"]


def test_no_column_is_offered_when_nobody_can_move():
    coming = [{"turn": 1, "units": ["Blue a", "Blue2 a"], "at": ["F3002"]}]
    play = field({"Grey a": "F3020"}, scenario={"reinforcements": coming})
    assert "column" in play.offers
    assert play.start(MoveStep(), entered={"F3002": 6}).over
