"""10.6, 10.9 and 11.0: retreats, victories and recovery."""

import pytest

from tests.games.valley.kit import CS, US, depot, field, fight, row, unit, wagon

JACKSON, BANKS = unit("Jackson", "3005", 20), unit("Banks", "3005", 20)
AROUND = ("3106", "3006", "2905", "2904", "3004", "3105")
WAGON = "union-wagon-1"
PIKE = field(pike=row("3005", "3015"))


def routed(*others, **keywords):
    """Banks has lost 4 SP and is demoralised. His depot is two hexes to the east."""
    game = fight(JACKSON, BANKS, depot(US, "3007"), *others, supplied=[CS], **keywords)
    return game.attack().roll(12, 12, 6, 1, 6)


def withdrawn(*others, **keywords):
    return fight(JACKSON, BANKS, *others, **keywords).attack("probe", "withdraw").roll(12, 12, 1, 1)


def test_a_demoralised_force_retreats_towards_supply():
    game = routed()
    assert "towards supply" in game.prompt
    assert game.refusal("retreat", ("3004", "3003")) == "10.6"
    assert game.do("retreat", ("3006", "3007"))["Banks"].place == "3007"


def test_a_demoralised_force_with_no_supply_to_go_to_retreats_any_way():
    game = fight(JACKSON, BANKS, supplied=[CS]).attack().roll(12, 12, 6, 1, 6)
    assert game.prompt == "Banks must retreat 4 MP."
    assert game.do("retreat", ("3004", "3003"))["Banks"].place == "3003"


def test_withdraw_retreats_any_way_after_one_round_and_gives_no_victory():
    game = withdrawn().do("retreat", ("3106", "3207"))
    assert (game["Banks"].place, game["Banks"].demoralised, game.log("victory")) == (
        "3207",
        False,
        [],
    )


def test_a_retreat_spends_four_points_no_more_and_no_less():
    game = withdrawn(on=PIKE)
    assert game.refusal("retreat", row("3006", "3012")) == "10.6"
    assert game.refusal("retreat", row("3006", "3014")) == "10.6"
    assert game.refusal("retreat", ("3006", "3005", *row("3006", "3011"))) == "10.6"
    assert game.do("retreat", row("3006", "3013"))["Banks"].place == "3013"


def test_a_retreat_avoids_the_enemy_and_ignores_his_zones():
    game = withdrawn(unit("Ashby", "3008"), unit("Ewell", "3004"))
    assert game.refusal("retreat", ("3004", "3003")) == "10.6"
    assert game.do("retreat", ("3006", "3007"))["Banks"].place == "3007"


MOAT = [("3005", other) for other in AROUND]


def test_a_retreat_crosses_a_river_only_by_a_bridge():
    ground = field(river=MOAT, bridges=[("3005", "3006")])
    game = withdrawn(wagon(CS, "3005"), wagon(US, "3005"), on=ground)
    assert {route.path[0] for route in game.decision.offer("retreat").ways.reach().values()} == {
        "3006"
    }
    assert game.refusal("retreat", ("3004",)) == "10.6"


def test_a_force_with_no_way_out_cannot_withdraw_and_is_captured_if_it_breaks():
    game = fight(JACKSON, BANKS, wagon(CS, "3005"), wagon(US, "3005"), on=field(river=MOAT))
    assert game.do("attack").do("probe").refusal("withdraw") == "10.6"
    game.do("stand").roll(12, 12, 6, 1, 6)
    assert ("Banks" in game, WAGON in game, game.position.losses[US]) == (False, False, 20)
    assert game.log("victory") == ["Major Confederate victory at 3005: the loser lost 20 SP."]


def test_one_hex_of_retreat_is_always_allowed():
    ground = field(mountains=AROUND, creek=MOAT)
    game = fight(JACKSON, BANKS, wagon(CS, "3005"), wagon(US, "3005"), on=ground)
    game.attack("probe", "withdraw").roll(12, 12, 1, 1)
    assert game.do("retreat", ("3006",))["Banks"].place == "3006"


def test_wagons_follow_a_retreat_where_they_can():
    game = routed(wagon(US, "3005"), on=field(road=("3005", "3006", "3107", "3108", "3007")))
    assert game.do("retreat", ("3006", "3107", "3108", "3007"))[WAGON].place == "3007"
    assert WAGON not in routed(wagon(US, "3005")).do("retreat", ("3006", "3007"))


def test_an_unlimbered_depot_is_left_to_the_enemy():
    assert "union-depot-2" not in routed(depot(US, "3005", 2)).retreat()


@pytest.mark.parametrize(("face", "kind"), [(4, "Minor"), (5, "Major")])
def test_a_victory_is_major_from_ten_losses(face, kind):
    game = fight(unit("Jackson", "3005", 70), BANKS).attack("pitched")
    game.roll(12, 12, face, 1, 6).retreat()
    assert game.log("victory")[0].startswith(f"{kind} Confederate victory")


@pytest.mark.parametrize(("pause", "kind"), [(False, "Major"), (True, "Minor")])
def test_an_undecided_battles_losses_count_on_the_next_turn_only(pause, kind):
    def offered(game):
        return "attack" in game.offers

    game = fight(unit("Jackson", "3005", 30), unit("Banks", "3005", 40))
    game.attack("probe").roll(12, 12, 6, 1, 1)
    assert (game["Banks"].strength, game.log("victory")) == (35, [])
    (game.end_turn() if pause else game).idle(offered).attack("probe").roll(12, 12, 6, 1, 6)
    assert game.retreat().log("victory")[0].startswith(kind)


def test_nobody_wins_when_both_retreat_and_the_defender_goes_first():
    game = fight(JACKSON, BANKS).attack().roll(12, 12, 6, 6, 6, 6)
    assert (game.decision.side, game.retreat().decision.side) == (US, CS)
    assert game.retreat().log("victory") == []


def test_a_destroyed_force_loses_its_commander_and_the_battle():
    game = fight(JACKSON, unit("Banks", "3005", 2)).attack().roll(12, 12, 6, 1)
    assert "Banks" not in game
    assert game.log("victory") == ["Minor Confederate victory at 3005: the loser lost 2 SP."]


def test_a_stack_recovers_on_its_senior_commanders_initiative_plus_one():
    game = fight(BANKS, unit("Hatch", "3005", demoralised=True))
    assert [game.effect(face) for face in range(1, 7)] == [True] * 2 + [False] * 4
    assert game.roll(3).idle(lambda game: game.asked[1] == "11.0")["Hatch"].demoralised
    assert not game.roll(2)["Hatch"].demoralised
