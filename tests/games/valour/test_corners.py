"""Where one rule meets another: the table's edge, odd terrain, and a player's own armies."""

from dataclasses import replace

import pytest

from cvgame.content.faults import ContentError
from cvgame.engine.armies import Army, Brigade
from cvgame.engine.poses import Pose
from cvgame.engine.words import say
from cvgame.games.registry import GAMES
from cvgame.games.valour.action import Activation
from cvgame.games.valour.morale import ForcedRetreat
from cvgame.games.valour.moves import Umpire
from cvgame.games.valour.reinforcements import Entrance
from cvgame.games.valour.sight import sees
from cvgame.games.valour.snapshot import snapshot
from cvgame.games.valour.stands import stand
from tests.games.valour.kit import (
    COLUMN,
    CS,
    LIBRARY,
    US,
    Table,
    area,
    cs,
    line,
    locked,
    spot,
    us,
)

VALOUR = GAMES["valour"]
WALL_TO_THE_EDGE = line("wall", (0, 52), (40, 52), high=True)


def test_6_3_no_waypoint_lies_off_the_table():
    table = Table(us(2, 51, formation=COLUMN), cs(90, 90), terrain=[WALL_TO_THE_EDGE])
    assert table.verdict("u1", 2, 56, via=[(-2, 51), (-2, 56)]) == "6.3"
    table = Table(us(4, 50), cs(90, 90))
    assert table.verdict("u1", 4, 54, via=[(3.6, 52)]) == "move"
    assert table.verdict("u1", 4, 54, via=[(3.5, 52)]) == "6.3"


@pytest.mark.parametrize(("west", "assaults"), [(0, 0), (2.2, 1)])
def test_6_5_no_detour_leaves_the_table(west, assaults):
    river = line("river", (west + 0.1, 51), (40, 51), width=0.2)
    table = Table(us(2, 50, formation="march column"), cs(4, 59), terrain=[river])
    game = table.game
    game.put(replace(table["u1"], files=2))
    assert len(Umpire(game, game["union-1-1"]).assaults.due) == assaults


def test_11_0_an_arrival_does_not_march_round_the_outside_of_the_table():
    arrivals = [{"name": "Late", "units": ["green"] * 2, "round": 1, "entry": (50, 0)}]
    table = Table(us(10, 50), cs(50, 90), arrivals=arrivals)
    entrance = Entrance(table.game, table["union-2-1"])

    def refusal(*points):
        course = tuple(Pose(*spot(*each)[:3], entrance.column) for each in points)
        return entrance.rule(course).refusal

    assert refusal((56, 1), (62, 1), (62, 7)) is None
    assert refusal((56, -1), (62, -1), (62, 7)).rule == "6.3"


def test_t_2_6_any_figure_in_rough_ground_slows_the_unit():
    """The stream runs between the line's middle and its right flank."""
    table = Table(us(50, 50), cs(50, 65), terrain=[line("stream", (51.8, 30), (51.8, 60))])
    assert table.verdict("u1", 50, 54) == "move"
    assert table.verdict("u1", 50, 54.1) == "6.3"


@pytest.mark.parametrize(("y", "seen"), [(49, True), (52, True), (55, False)])
def test_t_2_5_a_round_hill_has_a_reverse_slope(y, seen):
    table = Table(us(50, 36), cs(50, y), terrain=[area("hill", 50, 50, 20, 20)])
    assert sees(table.game, table["u1"], table["c1"]) == seen
    assert sees(table.game, table["c1"], table["u1"]) == seen


@pytest.mark.parametrize(("profile", "routs"), [("rifled-battery", True), ("seasoned", False)])
def test_6_4_a_move_of_3_does_not_get_over_3_from_contact(profile, routs):
    table = locked({"profile": profile}).start(ForcedRetreat("union-1-1", "9.5.1"))
    assert table.routed("u1") == routs


@pytest.mark.parametrize(("y", "verdict"), [(50, "occupy"), (45, "6.3")])
def test_light_infantry_occupies_after_a_move_but_not_a_forced_march(y, verdict):
    table = Table(us(50, y, "sharpshooters"), cs(5, 95), terrain=[area("building", 50, 62, 4, 4)])
    assert table.verdict("u1", 50, 62) == verdict


def test_nobody_spends_his_fire_in_support_of_carbines():
    table = Table(us(45, 50, "cavalry"), us(54, 50), cs(50, 60)).start("fire")
    assert table.pick("fire", "c1").pick("skirmish", "u1").rolling[0] == 1
    assert table.game.marked("fired") == ("union-1-1",)


def test_t_3_6_a_garrison_of_cavalry_does_not_fall_back_from_a_square():
    square = cs(50, 52.03, "french", formation="square")
    table = Table(us(50, 50, "cavalry"), square, terrain=[area("building", 50, 50, 4, 4)])
    assert table.start("melee").asked == "8.3"


def far_from_its_leader():
    table = Table(us(50, 50), cs(50, 65)).stand("union-1", 50, 20).hold(US, "surprise attack")
    return table.start(Activation("union-1"))


def test_6_2_2_the_messenger_may_go_before_the_action_is_chosen():
    table = far_from_its_leader().pick("messenger", "u1").roll(4)
    table.pick("surprise attack", "u1").move("u1", 50, 58).move("u1", 50, 65)
    assert table.game.in_contact(table["u1"], table["c1"])
    assert table.id("u1") not in table.offers


def test_6_2_2_a_lost_messenger_is_not_sent_again_and_betrays_no_card():
    table = far_from_its_leader()
    assert "surprise attack" not in table.offers
    assert "Surprise" not in repr(table.pick("messenger", "u1").match.view(CS).state)
    assert table.roll(3).take("pass").offers == ["union-1", "done"]


def test_four_commanders_are_drawn_in_a_triangular_wood():
    wood = line("wood", (40, 40), (60, 40), (50, 60), defendable=True)
    units = [us(10 * n, 10, brigade=n) for n in (1, 2, 3)]
    game = Table(*units, cs(50, 90), terrain=[wood]).game
    game.put(*(game.posted(each, "t1") for each in game.commanders(US)))
    assert all(stand(game, each).bases for each in game.commanders(US))


def written_down(terrain, change):
    """The Crossroads with one more feature, written as a scenario after `change`."""
    data = LIBRARY.rules("valour/crossroads").data
    draft = data["scenario"] | {"terrain": [*data["scenario"]["terrain"], terrain]}
    rules = VALOUR.open("x", data | {"scenario": draft}, {})
    game = rules.referee(rules.setup)
    change(game)
    return data | {"scenario": snapshot(game, dict(draft)).draft}


def test_a_garrison_and_its_leader_in_a_crooked_wood_are_written_down():
    points = (14, 15), (22, 15), (22, 23), (19, 23), (19, 18), (14, 18)
    hook = line("wood", *points, defendable=True)
    keys = "union-1-1", "union-1"
    data = written_down(hook, lambda game: game.put(*(game.posted(game[k], "t7") for k in keys)))
    rules = VALOUR.open("x", data, {})
    assert [rules.referee(rules.setup)[key].post for key in keys] == ["t7", "t7"]


def test_t_1_6_a_wood_with_a_unit_placed_in_it_cannot_be_made_defendable():
    data = written_down(area("wood", 24, 28, 12, 6), lambda game: None)
    VALOUR.open("x", data, {})
    with pytest.raises(ContentError, match="only by occupying"):
        VALOUR.open("x", data, {"wood-2": "defendable"})


def test_1_4_the_players_are_as_many_as_the_brigades_of_the_army_fielded():
    brigades = tuple(Brigade(name, ("green", "green")) for name in "AB")
    path = VALOUR.builder.save(Army("Pair", US, 100, "King", brigades))
    options = {"union-army": "pair", "union-players": "2"}
    shared = LIBRARY.open("valour/crossroads", 1, options).rules
    assert [b.player for b in shared.battle.brigades.values() if b.side == US] == [1, 2]
    alone = LIBRARY.open("valour/crossroads", 1).rules
    for scenario, asked in (
        ("crossroads", {"union-players": "2"}),
        ("kernstown", options | {"union-players": "3"}),
    ):
        with pytest.raises(ContentError) as caught:
            LIBRARY.open(f"valour/{scenario}", 1, asked)
        assert "fewer brigades than players" in say(caught.value.faults[0].cause)
    path.unlink()
    for rules in (shared, alone):
        assert VALOUR.open("x", rules.data, rules.options).battle.players == rules.battle.players


def test_dismounted_cavalry_is_written_down_mounted_with_a_warning():
    rules = LIBRARY.rules("valour/kernstown")
    game = rules.referee(rules.setup)
    rider = next(unit for unit in game.army(CS) if unit.profile == "cavalry")
    game.put(replace(rider, profile="cavalry-on-foot", formation="open order", files=5))
    draft, notes = snapshot(game, dict(rules.data["scenario"]))
    assert [say(note) for note in notes] == ["Cavalry that has dismounted is mounted again."]
    assert not any("files" in each for b in draft[CS]["brigades"] for each in b.get("stands", ()))
