"""8.5 to 8.7 and 12.0: bridges, rails, works, trains and devastation."""

import pytest

from cvgame.games.valley.position import Works
from tests.games.valley.kit import CS, TOWNS, US, depot, field, play, row, unit, wagon

SIDE = ("3005", "3006")
BRIDGE = "3005-3006"
RIVER = field(river=[SIDE], bridges=[SIDE], road=SIDE)
LINE = row("3001", "3022")
CENTRAL = field(central=LINE)
BURN, REPAIR = "burn:stack:3006", f"repair:stack:{BRIDGE}"


def ewell(*others, points=10, total=2, place="3005", **keywords):
    """Ewell, with 10 MP on a 2, 4 on a 10 and 2 on an 11."""
    game = play(
        unit("Ewell", place, points), depot(CS, str(int(place) - 100), 9), *others, **keywords
    )
    return game.command("Ewell", total)


@pytest.mark.parametrize(
    ("ground", "enemies", "cost"),
    [
        ({"river": [SIDE], "central": SIDE}, [], 3),
        ({"potomac": [SIDE], "road": SIDE}, [], 3),
        ({"potomac": [SIDE], "b_and_o": SIDE}, [], 4),
        ({"river": [SIDE], "road": SIDE}, [unit("Banks", "3006")], 4),
    ],
)
def test_what_burning_a_bridge_costs(ground, enemies, cost):
    game = ewell(*enemies, on=field(bridges=[SIDE], **ground)).do(BURN)
    assert (game.position.bridges, game.left()) == ({BRIDGE: 0}, 10 - cost)


def test_burning_a_bridge_needs_one_unit_of_five_and_the_points():
    assert ewell(unit("Ashby", "3005", 4), points=4, on=RIVER).refusal(BURN) == "8.5"
    assert ewell(total=11, on=RIVER).refusal(BURN) == "8.5"
    assert BURN in ewell(points=5, on=RIVER).offers
    assert BURN not in play(wagon(CS, "3005"), on=RIVER).command("confederate-wagon-1").offers


def test_a_burnt_bridge_is_a_river():
    game = ewell(wagon(CS, "3005"), on=RIVER, bridges={BRIDGE: 0})
    assert game.cost("3006", who="Ewell") == 1 + 4
    assert game.refused_move("3006") == "8.2"


def test_a_bridge_takes_three_turns_to_repair_not_always_in_a_row():
    game = ewell(on=RIVER, bridges={BRIDGE: 0}).do(REPAIR).next_turn().next_turn()
    assert game.position.bridges == {BRIDGE: 1}
    assert game.command("Ewell").do(REPAIR).next_turn().position.bridges == {BRIDGE: 2}
    assert game.command("Ewell").do(REPAIR).next_turn().command("Ewell").cost("3006") == 1


def test_a_repair_needs_five_points_of_strength_and_no_enemy_at_the_bridge():
    assert ewell(points=4, on=RIVER, bridges={BRIDGE: 0}).refusal(REPAIR) == "8.5"
    assert ewell(unit("Banks", "3006"), on=RIVER, bridges={BRIDGE: 0}).refusal(REPAIR) == "8.5"


def test_a_repair_lapses_if_the_crew_moves_or_the_enemy_comes():
    game = ewell(unit("Banks", "3007"), on=RIVER, bridges={BRIDGE: 0}).do(REPAIR)
    assert game.move("3004", "3005").end_turn().position.bridges == {BRIDGE: 0}
    game.open_turn().command("Ewell").do(REPAIR).do("done").command("Banks").move("3006")
    assert game.end_turn().position.bridges == {BRIDGE: 0}


def test_rails_cost_three_to_cut_and_four_to_repair():
    game = ewell(points=3, on=CENTRAL).do("cut:stack")
    assert (game.position.cuts, game.left()) == (("3005",), 7)
    assert (game.do("relay:stack").position.cuts, game.left()) == ((), 3)


def test_work_on_rails_needs_three_points_of_strength():
    assert ewell(points=2, on=CENTRAL).refusal("cut:stack") == "8.5"
    assert ewell(points=2, on=CENTRAL, cuts=("3005",)).refusal("relay:stack") == "8.5"


def test_rails_are_repaired_only_next_to_sound_track():
    assert ewell(on=CENTRAL, cuts=row("3004", "3006")).refusal("relay:stack") == "8.5"
    assert "relay:stack" in ewell(on=CENTRAL, cuts=row("3004", "3005")).offers


def test_works_take_two_turns_running():
    game = ewell().do("entrench:stack").end_turn()
    assert game.position.works == (Works("3005", CS, ("ewell",)),)
    assert game.end_turn().position.works == (Works("3005", CS),)


def test_half_built_works_are_lost_in_a_turn_without_movement_points():
    game = ewell().do("entrench:stack").next_turn().command("Ewell", 12)
    assert (game.position.turn, game.position.works) == (3, ())


def test_those_who_have_moved_cannot_entrench():
    assert "entrench:column" not in ewell().move("3006").offers
    game = play(unit("Ewell", "3005", came_from="3004")).command("Ewell")
    assert game.refusal("entrench:stack") == "8.6"
    assert ewell().do("entrench:stack").move("3006").end_turn().position.works == ()


def test_works_last_only_while_they_are_held():
    game = ewell(unit("Ashby", "3005"), works=(Works("3005", CS),)).move("3006", who="Ewell")
    assert game.position.works
    assert not game.do("move:stack", ("3006",)).position.works


def test_a_train_costs_a_point_each_way_and_runs_fourteen_hexes_in_a_turn():
    game = ewell(place="3105", on=CENTRAL).move("3005").do("entrain:column")
    assert game.refused_move(*row("3006", "3020")) == "8.7"
    game.move(*row("3006", "3010")).move(*row("3011", "3019"))
    assert game.offers == ["detrain:column-train", "done"]
    assert game.do("detrain:column-train").left() == 10 - 1 - 1 - 1


def test_a_train_waits_overnight_and_keeps_to_its_line():
    game = ewell(on=CENTRAL).do("entrain:stack").next_turn().command("Ewell")
    assert game.refused_move("3105") == "8.7"
    assert game.move(*row("3006", "3019"))["Ewell"].entrained


@pytest.mark.parametrize(("name", "line"), [("Ewell", "b_and_o"), ("Banks", "central")])
def test_each_side_entrains_only_on_its_own_railroad(name, line):
    game = play(unit(name, "3005"), on=field(**{line: LINE})).command(name)
    assert game.refusal("entrain:stack") == "8.7"


def test_nobody_entrains_on_cut_rails_or_beside_the_enemy():
    assert ewell(on=CENTRAL, cuts=("3005",)).refusal("entrain:stack") == "8.7"
    assert ewell(unit("Banks", "3005"), on=CENTRAL).refusal("entrain:stack") == "8.7"


@pytest.mark.parametrize(
    ("others", "state"),
    [([], {"cuts": ("3006",)}), ([], {"bridges": {BRIDGE: 0}}), ([unit("Banks", "3006")], {})],
)
def test_a_train_stops_short_of_a_cut_a_burnt_bridge_or_the_enemy(others, state):
    line = field(central=LINE, river=[SIDE], bridges=[SIDE])
    assert ewell(*others, on=line, **state).do("entrain:stack").refused_move("3006") == "8.7"


def test_an_enemy_in_its_hex_empties_a_train():
    game = play(unit("Ewell", "3005", entrained=True), unit("Banks", "3006"), on=CENTRAL, first=US)
    assert not game.command("Banks").move("3005")["Ewell"].entrained


STAUNTON, LURAY, ROMNEY = (TOWNS[name] for name in ("Staunton", "Luray", "Romney"))
RAID = "devastate:stack"


def raid(*units, total=2, **keywords):
    rules = {"campaign": "summer 1864", "devastation": True}
    game = play(*units, first=units[0].side, rules=rules, **keywords)
    return game.command(units[0].id, total)


def test_a_town_burns_at_the_end_of_the_turn_and_scores_once():
    game = raid(unit("Wright", STAUNTON)).do(RAID)
    assert game.points(US) == 0
    assert (game.next_turn().points(US), game.position.devastated) == (3, (STAUNTON,))
    assert game.command("Wright").refusal(RAID) == "12.0"


@pytest.mark.parametrize(
    ("infantry", "cavalry", "enough"), [(10, 0, True), (0, 5, True), (9, 4, False)]
)
def test_devastation_needs_ten_infantry_or_five_cavalry(infantry, cavalry, enough):
    game = raid(unit("Wright", STAUNTON, infantry), unit("Merritt", STAUNTON, cavalry))
    assert (RAID in game.offers) == enough


def test_devastation_needs_two_points_for_the_turn_however_they_are_spent():
    game = raid(unit("Wright", STAUNTON, 12), total=9).do("detach:wright", (1,))
    assert RAID in game.offers
    game = raid(unit("Wright", STAUNTON), unit("Emory", STAUNTON), total=9)
    assert game.move("3915", who="Wright").refusal(RAID) == "12.0"


def test_moving_or_fighting_spares_the_town():
    assert raid(unit("Wright", STAUNTON)).do(RAID).move("3915").end_turn().points(US) == 0
    game = raid(unit("Wright", STAUNTON), unit("Early", STAUNTON), depot(US, STAUNTON)).do(RAID)
    game.idle(lambda game: "attack" in game.offers).do("attack").end_turn()
    assert (game["Wright"].place, game.points(US)) == (STAUNTON, 0)


def test_a_side_devastates_one_town_a_turn():
    game = raid(unit("Wright", STAUNTON), unit("Emory", LURAY)).do(RAID).do("done")
    assert game.command("Emory").refusal(RAID) == "12.0"


def test_a_devastation_left_with_too_few_men_frees_the_side_to_begin_another():
    game = raid(unit("Wright", STAUNTON), unit("Crook", STAUNTON, 1), unit("Emory", LURAY))
    game.do(RAID).move("3915", who="Wright").do("done").command("Emory").do(RAID)
    assert game.end_turn().position.devastated == (LURAY,)


def test_each_side_devastates_only_its_own_targets():
    assert raid(unit("Early", STAUNTON)).refusal(RAID) == "12.0"
    assert raid(unit("Wright", ROMNEY)).refusal(RAID) == "12.0"


def test_nothing_is_devastated_in_1862():
    assert RAID not in play(unit("Banks", STAUNTON)).command("Banks").offers


VALUES = {
    ("Wright", 1): "Martinsburg, Charles Town, Berryville, Strasburg, Front Royal, Woodstock, "
    "Mount Jackson, New Market, Luray, Bridgewater, Port Republic, Winchester, Harrisonburg, "
    "Waynesboro, Gordonsville",
    ("Wright", 2): "Charlottesville",
    ("Wright", 3): "Staunton",
    ("Early", 2): "Williamsport, Romney",
    ("Early", 3): "Harpers Ferry",
}


@pytest.mark.parametrize(("name", "value"), VALUES)
def test_what_each_town_is_worth(name, value):
    for town in VALUES[name, value].split(", "):
        raider = unit(name, TOWNS[town])
        assert raid(raider).do(RAID).end_turn().points(raider.side) == value, town
