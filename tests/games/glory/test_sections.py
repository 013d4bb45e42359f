"""Sections that seldom or never reach the log: each fires as the rules say."""

import pytest

from cvgame.games.glory.balloon import RaiseBalloon
from cvgame.games.glory.hooker import ShellHooker
from cvgame.games.glory.pool import ChooseCorpsMarkers
from cvgame.games.glory.position import March
from tests.games.glory.kit import NE, field, shipped
from tests.games.glory.test_campaign import TRAIN, battle
from tests.games.glory.test_markers import under

DUEL = {"Blue guns a": "F3010", "Grey a": "F3016"}
PAIR = {"Blue a": "F3010", "Grey a": "F3011"}


def added(play, section):
    return sum(each.amount for each in play.decision.chance.modifiers if each.rule == section)


def aim(play, place="F3016"):
    return play.do("battery", ("Blue guns a",)).do("target", place)


def commands(play):
    return [choice.id for choice in play.decision.offer("command").among]


def test_3_3_the_commands_of_a_marker_act_one_after_another_and_once():
    play = shipped("fredericksburg").marker("II Corps 1")
    first, *others = commands(play)
    assert play.asked == ("union", "3.3")
    play.do("command", (first,))
    while "command" not in play.offers:
        play.default()
    assert commands(play) == others
    assert play.decision.offer("command").why_not(first).rule == "3.3"


def test_5_2_a_unit_faces_freely_after_an_advance():
    play = field({"Blue a": "F3010", "Grey guns a": "F3011"}).charge("F3011").roll(0, 0, 5)
    assert play.asked == ("union", "5.2")
    assert (play.do("face", NE)["Blue a"].place, play["Blue a"].facing) == ("F3011", NE)


def test_6_2_a_pontoon_train_does_not_stack():
    play = battle(TRAIN, "5/1/II").change(TRAIN, place="F4904").change("5/1/II", place="F4903")
    play.marker("II Corps 1").roll(0)
    assert play.refusal("move:5/1/II", ("F4904",)) == "6.2"


def test_8_1_infantry_does_not_fire():
    assert (
        field(DUEL | {"Blue a": "F3110"}).decision.offer("battery").why_not("Blue a").rule == "8.1"
    )


@pytest.mark.parametrize(("hexes", "amount"), [(1, 1), (6, -1)])
def test_8_4_range_modifies_the_fire_of_rifled_guns(hexes, amount):
    place = f"F30{10 + hexes}"
    assert added(aim(field(DUEL | {"Grey a": place}), place), "8.4") == amount


@pytest.mark.parametrize(
    ("target", "field_is", "amount"),
    [
        ("Grey a", {}, 0),
        ("Grey a", {"ground": {"F3016": "woods"}}, -1),
        ("Grey a", {"position": {"weather": "heavy rain"}}, -1),
        ("Grey cavalry", {}, 1),
    ],
)
def test_8_5_cover_rain_and_horses_modify_fire(target, field_is, amount):
    assert added(aim(field({"Blue guns a": "F3010", target: "F3016"}, **field_is)), "8.5") == amount


def test_8_6_guns_do_not_fire_through_woods():
    play = field(DUEL | {"Grey b": "F3211"}, ground={"F3014": "woods"})
    assert play.do("battery", ("Blue guns a",)).refusal("target", "F3016") == "8.6"


def test_9_1_a_disordered_unit_does_not_charge():
    play = field(PAIR | {"Blue b": "F3010"}, disordered=["Blue b"]).to_moves().do("done")
    assert play.decision.offer("charge").why_not("Blue b").rule == "9.1"
    assert added(play.do("charge", ("F3011",)).roll(0, 0), "9.5") == 0  # 5 against 5


def test_9_5_nine_against_five_is_three_to_two():
    play = field(PAIR | {"Blue b": "F3010"}).charge("F3011").default().roll(0, 0, 0)
    assert added(play, "9.5") == 1


def test_9_6_a_charge_uphill_loses_1():
    assert added(field(PAIR, levels={"F3011": 1}).charge("F3011").roll(0, 0), "9.6") == -1


def test_b5_pleasontons_marker_serves_one_command_of_the_two():
    play = shipped("fredericksburg").marker("Pleasonton/Artillery 1")
    assert (play.asked, play.offers, len(commands(play))) == (("union", "B5"), ["command"], 2)
    play.do("command", ("Artillery",))
    while not play.over:
        assert "command" not in play.offers
        play.default()


def test_b6_a_confederate_corps_acts_as_one_or_by_divisions():
    play = shipped("jacksons-attack").start(ChooseCorpsMarkers(), turn=2)
    assert play.asked == ("confederate", "B6")
    switch = next(offer for offer in play.offers if offer.startswith("switch:"))
    before = set(play.position.whole_corps)
    assert set(play.do(switch).position.whole_corps) ^ before == {switch.removeprefix("switch:")}


def test_b7_a_reserve_battery_serves_the_division_that_is_named():
    play, guns = shipped("jacksons-attack").start(ChooseCorpsMarkers(), turn=2), "Brown guns b"
    assert play.decision.offer(f"serve:{guns}:Rodes").rule == "B7"
    play.do(f"serve:{guns}:Rodes").do("keep")
    assert guns in under(play, "Rodes 1") - under(play, "A.P. Hill 1")


def fording():
    play = battle("5/1/II", "2/1/II")
    play.change("5/1/II", place="S2504").change("2/1/II", place="S2404")
    return play.marker("II Corps 1").roll(0).do("ford:5/1/II:S2404").finish()


@pytest.mark.parametrize(("die", "crossing"), [(4, "bad ford"), (5, "good ford")])
def test_b13_a_bad_ford_is_made_good_on_5(die, crossing):
    play = fording().marker("II Corps 2").roll(0)
    assert play.asked == ("union", "B13")
    assert play.roll(die).game.terrain.crossing("S2504", "S2404") == crossing


def test_b13_the_work_stops_when_a_unit_leaves_the_ford():
    play = fording().marker("II Corps 2").roll(0, 4)
    play.move("5/1/II", next(place for place in play.reach("5/1/II") if place != "S2404"))
    assert play.position.fordings == {}
    assert play.game.terrain.crossing("S2504", "S2404") == "bad ford"


def test_b16_the_roof_falls_on_hooker():
    play = shipped("jacksons-attack", "roof").start(turn=6, initiative="confederate")
    play.change("Cabell guns a", place="C3911").change("Gen. McLaws", place="C3911")
    assert play.start(ShellHooker()).do("battery", ("Cabell guns a",)).decision.rule == "B16"
    assert play.roll(9, 3).position.hooker_out == 8


def test_b19_the_balloon_finds_where_a_march_is_bound():
    march = March("confederate", "Anderson", ("Gen. Anderson",), "C6019", 1, "C4127")
    play = battle().start(RaiseBalloon(), marches=(march,), initiative="union", weather="clear")
    assert play.view("union").state.position.marches[0].destination != "C4127"
    assert play.do("C").asked == ("union", "B19")
    assert play.roll(0).view("union").state.position.marches[0].destination == "C4127"
