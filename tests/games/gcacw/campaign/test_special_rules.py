"""The scenarios' movement limits, arrivals and other special rules."""

import pytest

from cvgame.games.gcacw.campaign.arrivals import Reinforcements
from cvgame.games.gcacw.campaign.events import Decrees
from cvgame.games.gcacw.campaign.record import Day
from cvgame.games.gcacw.combat.retreat import Retreat
from cvgame.games.gcacw.cycle import ActionPhase
from tests.games.gcacw.campaign.stage import kept, run, staged, unit
from tests.games.gcacw.kit import CS, US, scenario


@pytest.mark.parametrize(
    ("name", "piece", "free_on"),
    [
        ("aga-1", "u-13-pa", 3),
        ("aga-6", "c-bonham", 2),
        ("aga-6", "c-hunton", 3),
        ("aga-7", "c-radford-cav", 3),
        ("aga-7", "c-hunton", 4),
        ("sjw-1", "u-ricketts", 2),
        ("sjw-4", "u-sykes", 3),
        ("sjw-5", "c-hood", 2),
        ("sjw-5", "u-waagner", 2),
        ("sjw-5", "u-hooker", 3),
        ("sjw-5", "u-whipple", 5),
        ("sjw-5", "u-moor", 6),
        ("sjw-8", "u-reynolds", 3),
        ("sjw-8", "u-morell", 4),
        ("sjw-8", "u-sykes", 5),
        ("sjw-8", "u-waagner", 8),
    ],
)
def test_a_unit_waits_for_its_turn(name, piece, free_on):
    for turn, barred in ((free_on - 1, True), (free_on, False)):
        game = staged(name, turn=turn)
        for deed in ("march", "entrench"):
            assert bool(game.hooks.bar(game, unit(game, piece), deed)) == barred


def test_sjw_s8_1_only_griffin_and_those_in_culpeper_county_act_on_turn_1():
    game = staged("sjw-8")
    idle = {each.name for each in game.army(US) if game.hooks.bar(game, each, "march")}
    assert idle == {
        *("Fairchild", "Harland", "Reynolds", "Morell", "Sykes", "3 IN", "Waagner", "Whipple"),
        *("White", "9 VT", "Purnell Legion", "60 NY"),
    }


def test_sjw_s1_1_no_third_fatigue_level_and_no_force_march_on_turn_1():
    game = run(staged("sjw-1", pieces={"c-winder": {"fatigue": 2}}), first=CS)
    assert game.why_not("activate", "Winder") == "SJW S1.1"
    assert game.march("Ewell (A)").refusal("force-march") == "SJW S1.1"


@pytest.mark.parametrize(
    ("name", "piece", "before", "place", "motion", "barred"),
    [
        ("sjw-1", "c-gregg", "S0826", "S0926", "advance", True),
        ("sjw-1", "c-gregg", "S0625", "S0624", "march", True),
        ("sjw-1", "c-gregg", "S0625", "S0624", "retreat", False),
        ("sjw-1", "c-gregg", "S0622", "S0623", "march", False),
        ("sjw-3", "c-f-lee-cav", "S2409", "S2410", "cavalry-retreat", True),
        ("sjw-3", "c-f-lee-cav", "S2408", "S2409", "march", False),
        ("sjw-4", "u-king", "N1929", "N1829", "march", True),
        ("sjw-8", "u-whipple", "N5012", "N4912", "retreat", True),
        ("sjw-8", "u-bayard-cav", "S1427", "S1428", "march", True),
        ("aga-2", "c-bee", "W0330", "W0331", "march", True),
        ("aga-7", "c-bee", "W0730", "W0731", "march", True),
        ("aga-7", "c-bee", "W0729", "W0730", "march", False),
    ],
)
def test_closed_ground(name, piece, before, place, motion, barred):
    game = staged(name)
    find = game.board.find
    refusal = game.hooks.bar_step(game, unit(game, piece), find(before), find(place), motion)
    assert bool(refusal) == barred


@pytest.mark.parametrize(
    ("name", "turn", "comer", "place", "sleeper", "freed"),
    [
        ("aga-1", 1, "c-jackson", "W2008", "u-13-pa", True),
        ("aga-1", 1, "c-jackson", "W2009", "u-13-pa", False),
        ("aga-1", 1, "c-stuart-cav", "W2008", "u-13-pa", False),
        ("sjw-5", 2, "c-2-va-cav", "N5622", "u-taylor", True),
        ("sjw-5", 2, "c-2-va-cav", "N5622", "u-slocum", False),
        ("sjw-8", 3, "c-hood", "S3734", "u-harland", True),
    ],
)
def test_the_enemy_lifts_a_limit(name, turn, comer, place, sleeper, freed):
    game = staged(name, turn=turn)
    game.hooks.entered(game, [unit(game, comer)], game.board.find(place), "march")
    assert (game.hooks.bar(game, unit(game, sleeper), "march") is None) == freed


@pytest.mark.parametrize(("name", "side"), [("aga-1", US), ("sjw-2", CS), ("sjw-3", CS)])
def test_the_first_initiative_is_given(name, side):
    game = scenario(name).idle(lambda game: game.decision.rule in ("4.2", "4.3"))
    assert game.asked == (side, "4.3")


def test_sjw_s5_porter_comes_by_another_hex_if_the_enemy_holds_his():
    game = run(staged("sjw-5", turn=3), Reinforcements())
    assert [(game[n].place, game[n].fatigue) for n in ("Morell", "Sykes")] == [
        ("N2734", 2),
        ("N2734", 1),
    ]
    game = run(staged("sjw-5", turn=3, pieces={"c-hood": "N2734"}), Reinforcements())
    assert game.decision.offer("place").places == ("N3534", "N3633")


def test_sjw_s8_hooker_follows_kearny_to_six_mile_post():
    game = run(staged("sjw-8", turn=6), Reinforcements()).do("detour:1")
    for turn, name in ((7, "Kearny"), (8, "Hooker")):
        assert name not in game
        later = staged("sjw-8", turn=turn)
        later.position = game.position
        later.set(turn=turn)
        game = run(later, Reinforcements())
        assert game[name].place == "N5819"


def test_aga_s6_4_a_division_marches_on_and_pays_its_way():
    game = run(staged("aga-6"), first=US).do("enter:hunter:N5817:u-gen-hunter").roll(4)
    game.pick("next", "Burnside-A")
    assert (game["Burnside-A"].fatigue, game["McDowell"].place, game.left) == (
        2,
        "N5817",
        4 + 1 - 3,
    )


def test_aga_s6_6_johnston_may_send_brigades_on_and_wait():
    game = run(staged("aga-6", turn=3), first=CS).do("enter:jackson:N0501", ("c-bee",))
    game.do("stay").roll(4)
    assert (game["Bee"].fatigue, game.left, "Johnston" in game) == (1, 4 + 2 - 3, False)


def test_aga_s2_2_leaving_the_map():
    pieces = {"c-bee": "N0815", "c-gen-johnston": "N0815", "c-meem": "N1409"}
    game = run(staged("aga-2", turn=2, pieces=pieces), first=CS).march("Bee").do("exit")
    assert [piece.name for piece in kept(game).exited] == ["Bee", "Johnston"]
    assert "exit" not in game.initiative(CS).march("Meem").offers
    line = next(r.hexes for r in game.match.rules.board.routes if r.name.startswith("Manassas Gap"))
    east = next(place for place in line if place[1:3] == "12")
    game = run(staged("aga-2", turn=2, pieces=pieces | {"u-stone": east}), first=CS)
    assert game.march("Bee").refusal("exit") == "AGA S2.2"


def test_aga_s3_5_and_6_richardson_replaces_miles_and_franklin_loses_a_quarter():
    game = run(staged("aga-3", turn=3), Decrees()).roll(5, 6)
    assert (game["Gen. Richardson"].command, game["McConnell"].manpower) == ("5-V", 6)
    assert ("Miles" in game, game["Franklin-A"].manpower, kept(game).losses) == (False, 4, {})
    game = run(staged("aga-3", turn=3), Decrees()).roll(6, 5)
    assert ("Miles" in game, game["Franklin-A"].manpower) == (True, 6)


def test_aga_s4_opens_with_a_night_march_and_elzey_waits_for_a_union_pass():
    game = scenario("aga-4").idle(lambda game: game.decision.rule == "4.3")
    assert game.why_not("activate", "Keyes") == "AGA adv 11.2"
    game.lead("Tyler", "Keyes").idle(lambda game: game.decision.rule == "4.3")
    game.pick("activate", "Gen. Tyler")
    assert "u-keyes" not in game.choices("units")
    game.pick("units", "Sherman").idle(lambda game: game.decision.rule == "4.3").do("pass")
    assert "rail:c-elzey" not in game.roll(1, 2).offers
    game.march("Evans").idle(lambda game: game.decision.rule == "4.2").roll(2, 1).do("pass")
    reach = game.decision.offer("rail:c-elzey").ways.reach()
    assert "N4124" in reach
    assert "N3726" not in reach


def test_aga_s5_4_night_falls_on_a_tie_after_two_confederate_initiatives():
    game = run(staged("aga-5", kept={"day": Day(begun=True, wins=1)}), first=US).do("pass")
    for dark in (False, True):
        game.march("Bonham").idle(lambda game: game.decision.rule == "4.2").roll(3, 3)
        assert kept(game).day.dark == dark
    referee = game.referee
    assert referee.hooks.bar_attack(referee, game["Jones"], "N4320").rule == "AGA S5.4"


def test_aga_s5_5_it_rains_on_turn_2_only():
    rains = [run(staged("aga-5", turn=turn), Decrees()).position.rains for turn in (1, 2, 3)]
    assert rains == [(), (2,), ()]


@pytest.mark.parametrize(
    ("posture", "turn", "winchester", "front_royal"),
    [
        ("timid", 12, False, False),
        ("cautious", 5, False, False),
        ("cautious", 6, True, False),
        ("cautious", 8, True, True),
        ("aggressive", 1, True, True),
    ],
)
def test_aga_s7_14_pattersons_posture(posture, turn, winchester, front_royal):
    """The book's example: the Valley empties on 18 July, turn 4."""
    game = staged("aga-7", turn=turn, kept={"posture": posture, "eased_on": 4})
    stone = unit(game, "u-stone")
    assert (game.hooks.bar_attack(game, stone, "W0330") is None) == winchester
    assert (game.hooks.bar_step(game, stone, "W0229", "N0214", "march") is None) == front_royal


def test_sjw_s4_3_morell_keeps_his_fatigue_until_turn_3():
    game = scenario("sjw-4").end_turn().end_turn()
    assert (game["Morell"].fatigue, game["Morell"].exhausted) == (2, False)


def test_a_detachment_shares_its_parents_release():
    game = staged("aga-6")
    game.hooks.entered(game, [kept(game).waiting["u-keyes"]], "N5014", "march")
    game = run(game, first=CS).march("Bonham").do("detach:1").do("guns", (0,))
    assert game.referee.hooks.bar(game.referee, game["Det. 1"], "march") is None


def test_aga_s2_2_a_retreat_may_leave_the_map():
    pieces = {"c-elzey": "N1409", "u-stone": "N1309"}
    game = staged("aga-2", turn=2, alone=True, pieces=pieces)
    game = run(game, Retreat(("c-elzey",), "retreat", "N1309")).do("exit:N1409")
    assert [(piece.name, piece.manpower) for piece in kept(game).exited] == [("Elzey", 4)]


def test_sjw_s5_2_taylor_takes_the_train_only_as_his_first_march_of_turn_3():
    game = run(staged("sjw-5", turn=3), first=US)
    assert "N4124" in game.decision.offer("rail:u-taylor").ways.reach()
    game.march("Taylor").do("done").initiative(US)
    assert [each for each in game.offers if each.startswith("rail")] == ["rail:u-scammon"]


def test_aga_s6_6_johnston_brings_on_three_brigades_each_by_its_own_hex_and_cost():
    game = run(staged("aga-6", turn=3), first=CS)
    four = ("c-bartow", "c-bee", "c-jackson", "c-elzey")
    assert game.refusal("enter:jackson:N0401", four) == "AGA S6.6"
    game.do("enter:jackson:N0401", ("c-bee", "c-elzey")).do("come").roll(4)
    assert [game[name].place for name in ("Bee", "Elzey", "Johnston")] == [
        "N0401",
        "N0601",
        "N0401",
    ]
    assert game.pick("next", "Elzey").left == 4 + 2 - 4
    assert game.do("done").left == 4 + 2 - 3


@pytest.mark.parametrize(("place", "freed"), [("W0330", False), ("W0331", True)])
def test_aga_s2_1_only_a_retreat_into_row_31_lifts_the_limit(place, freed):
    game = staged("aga-2")
    stuart = unit(game, "c-stuart-cav")
    game.hooks.entered(game, [stuart], place, "cavalry-retreat")
    assert (game.hooks.bar_step(game, stuart, "W0330", "W0331", "march") is None) == freed


def test_aga_s4_4_the_dice_are_rolled_while_they_could_free_elzey():
    game = staged("aga-4", alone=True, pieces={"c-elzey": {}, "u-keyes": {}})
    assert run(game, ActionPhase()).asked == (US, "4.2")
