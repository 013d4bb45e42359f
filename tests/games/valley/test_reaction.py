"""6.21 and 14.2: reaction and surprise."""

import pytest

from cvgame.games.valley.position import Works
from tests.games.valley.kit import CS, US, bank, depot, field, play, row, unit, wagon

EWELL = unit("Ewell", "3010")  # initiative 3
PIKE = field(pike=row("3001", "3015"))


def approach(*units, to="3007", on=PIKE, **keywords):
    """Shields marches east from 3005."""
    game = play(unit("Shields", "3005"), *units, on=on, first=US, reactions=True, **keywords)
    return game.command("Shields").move(*row("3006", to))


@pytest.mark.parametrize(
    ("name", "hexes"), [("Banks", 7), ("Shields", 19), ("Ewell", 37), ("Jackson", 61)]
)
def test_a_reaction_zone_reaches_as_far_as_initiative(name, hexes):
    own = unit(name, "3010")
    overlays = play(own, first=None).match.view(None).scene.overlays()
    assert len(next(o for o in overlays if o.id == f"reaction-{own.side}").places) == hexes


def test_each_hex_entered_in_the_zone_offers_one_try():
    game = approach(EWELL, to="3008")
    assert (game.asked, game["Shields"].place) == ((CS, "6.21"), "3007")
    assert (game.do("react").roll(4).asked, game["Shields"].place) == ((CS, "6.21"), "3008")
    assert game.do("hold").asked == (US, "8.0")


def test_a_reaction_needs_initiative_or_less():
    game = approach(EWELL).do("react")
    assert [game.effect(face) for face in range(1, 7)] == [True] * 3 + [False] * 3


def test_the_senior_commanders_initiative_counts():
    assert approach(unit("E. Johnson", "3010"), unit("Ashby", "3010")).asked == (US, "8.0")


def test_a_reaction_has_four_points_even_for_cavalry_that_has_moved():
    game = approach(unit("Ashby", "3011", rolled=True)).do("react").roll(1)
    assert game.left() == 4
    assert game.refused_move(*row("3112", "3116")) == "8.2"


def test_a_reaction_does_not_use_up_the_turns_move_and_may_be_repeated():
    game = approach(EWELL).do("react").roll(1).move("3009").do("done")
    game.move("3008").do("react").roll(1).move("3010").do("done").do("done")
    assert game.command("Ewell").asked == (CS, "8.0")


def test_a_reaction_pauses_the_march_and_the_mover_chooses_again():
    game = approach(EWELL, to="3009").do("react").roll(1).move("3009", "3008").do("done")
    assert (game.asked, game["Shields"].place, game.left()) == ((US, "8.0"), "3007", 8)


def test_nobody_reacts_to_a_reaction_or_into_the_enemys_hex():
    game = approach(EWELL, unit("Milroy", "3012")).do("react").roll(1)
    assert game.refused_move("3009", "3008", "3007") == "6.21"
    assert game.move("3011").asked == (CS, "6.21")


def test_the_reacting_commander_must_go_with_his_force():
    game = approach(EWELL, unit("E. Johnson", "3010"), wagon(CS, "3010")).do("react").roll(1)
    assert "move:ejohnson" not in game.offers
    assert game.refusal("split:stack", ("ejohnson",)) == "6.21"


def test_holding_for_the_rest_of_a_move_ends_with_that_move():
    game = approach(EWELL, unit("Milroy", "3014"), to="3009").do("hold-all")
    assert (game.asked, game["Shields"].place) == ((US, "8.0"), "3009")
    assert game.do("done").command("Milroy").move("3013").asked == (CS, "6.21")


def test_hills_and_unbridged_rivers_stop_a_reaction_zone():
    assert approach(EWELL, on=field(hills=["3007"])).asked == (US, "8.0")
    assert approach(EWELL, on=field(river=bank(8))).asked == (US, "8.0")
    bridged = field(river=bank(8), bridges=[("3008", "3009")])
    assert approach(EWELL, on=bridged).asked == (CS, "6.21")
    assert approach(EWELL, on=bridged, bridges={"3008-3009": 0}).asked == (US, "8.0")


@pytest.mark.parametrize(
    "units",
    [
        [EWELL, unit("Banks", "3010")],
        [unit("Ewell", "3010", withdrawing="3020")],
        [unit("Ewell", "3010", fixed=True)],
        [wagon(CS, "3008")],
    ],
    ids=["engaged", "withdrawing", "fixed", "wagon"],
)
def test_who_cannot_react(units):
    assert approach(*units).asked == (US, "8.0")


def test_a_commander_may_slip_out_as_the_enemy_enters_and_the_mover_still_stops():
    game = approach(unit("Ewell", "3006"), to="3006").do("react").roll(1).move("3007")
    assert (game["Ewell"].place, game.left()) == ("3007", 4 - 1 - 0.5)
    assert game.do("done").asked == (CS, "7.0")


def test_a_reaction_may_burn_a_bridge():
    bridged = field(river=bank(8), bridges=[("3008", "3009")], pike=row("3001", "3015"))
    game = approach(unit("Ewell", "3009"), on=bridged, to="3008").do("react").roll(1)
    game.do("burn:stack:3008").do("done")
    assert (game.position.bridges, game["Shields"].place) == ({"3008-3009": 0}, "3006")


def long_march(start="3002", name="Jackson", options=("surprise",), **keywords):
    """From 3002, eight clear hexes and the enemy's make 9 MP."""
    units = unit(name, start, 20), unit("Banks", "3010", 20), depot(CS, "3009"), depot(US, "3011")
    game = play(*units, options=options, **keywords).command(name)
    return game.move(*row(start, "3010")[1:])


def test_surprise_needs_the_option_and_more_than_eight_points():
    assert long_march().asked == (CS, "14.2")
    assert long_march("3003").asked == long_march(options=()).asked == (US, "7.0")


def test_surprise_comes_on_exactly_one_below_initiative():
    assert [long_march().effect(face) for face in range(1, 7)] == [
        face == 3 for face in range(1, 7)
    ]


@pytest.mark.parametrize(("face", "then"), [(1, (US, "7.0")), (2, (CS, "14.2"))])
def test_a_successful_reaction_prevents_surprise(face, then):
    game = long_march(reactions=True).do("hold").do("react").roll(face)
    assert (game.do("done") if face == 1 else game).asked == then


def test_a_surprise_is_fought_at_once_for_two_rounds_on_the_attackers_terms():
    game = long_march("3001").roll(3)
    assert (game.asked, game.modifier) == ((CS, "10.4"), 0)  # no options, no forced march
    assert (game.roll(12).asked, game.modifier) == ((US, "10.4"), 0)
    assert "26–35" in game.roll(12).prompt  # 20 SP, one column right
    assert game.roll(1, 1).asked == (CS, "10.5")  # two losses and a test, with no reply
    assert game.roll(1).asked == (US, "10.5")
    assert game.roll(1, 1).asked == (US, "7.0")


def test_works_give_a_surprised_defender_no_commitment():
    assert long_march(works=(Works("3010", US),)).roll(3, 12).modifier == 0
