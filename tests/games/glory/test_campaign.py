"""Engineers, strategic movement, marches off the map, Sedgwick and the balloon."""

import pytest

from cvgame.engine.events import log_line
from cvgame.engine.view import imagine
from cvgame.games.glory.balloon import RaiseBalloon
from cvgame.games.glory.offmap import CheckMarches
from cvgame.games.glory.parties import parties
from cvgame.games.glory.position import FOOT, March, Order
from cvgame.games.glory.restraint import provoke
from cvgame.games.glory.sedgwick import RouseSedgwick, SendWings, WriteOrder
from cvgame.games.glory.strategic import ChooseColumns
from tests.games.glory.kit import NW, field, shipped

DIGGING = {"scenario": {"rules": {"digging": "always"}}}
SIDE = ["F3010", "F3011"]
TRAIN = "Pontoon train 1"


def battle(*kept, **orders):
    """The full battle; if any units are named, with those alone."""
    play = shipped("chancellorsville")
    wings = {"I Corps": Order(orders.get("corps", "stay")), "Gibbon": Order("stay")}
    units = {unit: play[unit] for unit in kept} or play.position.units
    return play.start(turn=2, orders=wings, units=units, ground=1)


def test_an_improved_position_takes_two_activations_and_the_units_facing():
    play = field({"Blue a": "F3010"}, disordered=["Blue a"], **DIGGING).do("dig:Blue a").do("done")
    assert play.over  # No rally.
    assert not play.position.works
    assert play.marker("union 2").do("face:F3010", NW).do("done").position.works == {"F3010": NW}


def test_digging_is_lost_by_moving_and_barred_in_town_and_at_fredericksburg():
    play = field({"Blue a": "F3010"}, **DIGGING).do("dig:Blue a").finish()
    assert not play.marker("union 2").move("Blue a", "F3011").finish().position.works
    assert (
        "dig:Blue a" not in field({"Blue a": "F3010"}, ground={"F3010": "town"}, **DIGGING).offers
    )
    assert not shipped("fredericksburg").rules.battle.uses("digging")


def test_digging_goes_on_when_the_corps_fails_to_activate():
    play = battle("1/1/XI a").change("1/1/XI a", place="C3625").marker("XI Corps 1").roll(0)
    play.do("dig:1/1/XI a").finish()
    assert "C3625" in play.marker("XI Corps 2").roll(9).position.works


def test_a_blown_bridge_closes_a_canal():
    terrain = {"waters": {"canal": [SIDE]}, "crossings": {"bridge": SIDE}}
    rules = {"scenario": {"rules": {"demolition": "always"}}}
    play = field({"Blue a": "F3010"}, **terrain, **rules).do("demolish:Blue a:F3011").finish()
    assert "F3011" not in play.game.terrain.edges(FOOT, "F3010")
    opposed = field({"Blue a": "F3010", "Grey a": "F3009"}, **terrain, **rules)
    assert "demolish:Blue a:F3011" not in opposed.offers


def test_the_fords_are_closed_at_fredericksburg_only():
    assert "F2517" not in shipped("fredericksburg").game.terrain.edges(FOOT, "F2417")
    assert "F2517" in shipped("crossing").game.terrain.edges(FOOT, "F2417")


def bridging(*others):
    play = battle(TRAIN, *others).change(TRAIN, place="F4904").marker("Cavalry Corps 1")
    return play.do(f"bridge:{TRAIN}:F5005").finish()


def test_the_books_pontoon_from_4904_to_5005_takes_two_markers():
    play = bridging()
    assert "F4904-F5005" not in play.position.pontoons
    assert "F4904-F5005" in play.marker("Cavalry Corps 2").finish().position.pontoons
    assert TRAIN not in play.position.units


def test_an_enemy_at_the_far_end_delays_a_pontoon_by_a_whole_marker():
    play = bridging("Perry").change("Perry", place="F5007").marker("Anderson 1")
    assert play.move("Perry", "F5006")[TRAIN].delayed
    play.change("Perry", place="F5020").marker("Cavalry Corps 2").finish()
    assert not play[TRAIN].delayed
    assert "F4904-F5005" in play.marker("Cavalry Corps 1", uses={}).finish().position.pontoons


def test_a_pontoon_is_destroyed_by_one_side_and_taken_up_by_the_other():
    play = battle("Perry").change("Perry", place="C2101").marker("Anderson 1")
    assert "C2001-C2101" not in play.do("demolish:Perry:C2001").finish().position.pontoons
    play = battle("5/1/II").change("5/1/II", place="C2101").marker("II Corps 1").roll(0)
    play.do("dismantle:5/1/II:C2001")
    banks = play.decision.offer("bank").places
    assert [place in play.game.land.north for place in banks] == [True, False]
    assert play.do("bank", "C2001")[TRAIN].place == "C2001"


def test_a_pontoon_opens_only_with_the_next_marker():
    play = battle(TRAIN, "1/1/III a", "1/2/III a").change(TRAIN, place="F4904")
    play.change("1/1/III a", place="F4903", strategic=False)
    play.change("1/2/III a", place="F4902", strategic=False)
    play.start(pontoons=())
    play.marker("III Corps 1").roll(0).to_moves("Birney").do(f"bridge:{TRAIN}:F5005").finish()
    play.marker("III Corps 2").roll(0).to_moves("Birney").do("done")
    assert play.position.activation.commands == ("Berry",)
    assert "F5005" not in play.reach("1/2/III a")
    assert "F4904-F5005" in play.finish().position.pontoons


def test_a_charged_train_is_eliminated():
    play = (
        battle("Perry", TRAIN).change("Perry", place="S5010", facing=4).change(TRAIN, place="S5011")
    )
    assert play.marker("Anderson 1").charge("S5011")[TRAIN].box == "eliminated"


def test_a_ford_is_improved_on_5_with_1_for_each_failure():
    play = (
        battle("5/1/II", "2/1/II").change("5/1/II", place="S2504").change("2/1/II", place="S2404")
    )
    play.marker("II Corps 1").roll(0).do("ford:5/1/II:S2404").finish()
    play.marker("II Corps 2").roll(0, 4)
    assert play.game.terrain.crossing("S2504", "S2404") == "bad ford"
    play.marker("II Corps 1").roll(0, 4)
    assert play.game.terrain.crossing("S2504", "S2404") == "good ford"


def test_strategic_movement_is_fourfold_by_road_under_its_own_marker():
    play = battle("Semmes b").start(ChooseColumns("confederate")).do("form:McLaws").do("done")
    assert not parties(play.game, "McLaws 1")
    reach = play.marker("confederate strategic 1").reach("Semmes b")
    assert max(reach.values()) == 16
    assert all(play.game.land.routes(place) & {"pike", "road"} for place in reach)
    play.change("5/1/II", place="S3820").marker("confederate strategic 1")
    assert min(play.game.grid.distance(at, "S3820") for at in play.reach("Semmes b")) == 4


def test_a_unit_that_begins_strategic_movement_in_a_stack_must_leave_it():
    def begun():
        play = battle("Semmes a", "Semmes b")
        play.change("Semmes a", place=play["Semmes b"].place).change("Semmes b", strategic=True)
        return play.marker("confederate strategic 1")

    assert not begun().do("done")["Semmes b"].strategic
    play = begun()
    play.move("Semmes b", next(iter(play.reach("Semmes b"))))
    assert play.do("done")["Semmes b"].strategic


def test_single_units_begin_and_end_strategic_movement():
    play = battle("Semmes a", "Semmes b").start(ChooseColumns("confederate"))
    play.do("units", ("Semmes a",))
    assert (play["Semmes a"].strategic, play["Semmes b"].strategic) == (True, False)
    play.do("units", ("Semmes a", "Semmes b"))
    assert (play["Semmes a"].strategic, play["Semmes b"].strategic) == (False, True)


def test_i_corps_cannot_return_to_jacksons_attack_in_strategic_movement():
    for command, unit, allowed in (("Robinson", "2/2/I", False), ("Hancock", "2/1/II", True)):
        done = March("union", command, (unit,), "C1727", 1, "C1003", 2)
        play = shipped("jacksons-attack", "strategic").start(CheckMarches("union"), marches=(done,))
        assert ("column:0" in play.offers) == allowed


def test_a_column_that_is_charged_cannot_fire_and_gives_2():
    play = field({"Blue a": "F3010", "Grey a": "F3011"}).change("Grey a", strategic=True)
    assert play.marker("union 1").charge("F3011").roll(0).modifier == 2
    assert not play.roll(2)["Grey a"].strategic


def marching():
    play = battle("Perry").change("Perry", place="C6019").marker("Anderson 1", turn=1)
    return play.do("leave:Perry").do("to:C4127")


def test_the_march_from_entry_9_to_10_takes_three_turns():
    play = marching().marker("confederate strategic 1")
    for turn in (2, 3, 4):
        assert "arrive:0" not in play.start(CheckMarches("confederate"), turn=turn).offers
        play.marker("confederate strategic 1")
    play.start(CheckMarches("confederate"), turn=5).do("arrive:0").marker("Anderson 1")
    assert play.reach("Perry")["C4127"] == 1


def test_a_march_makes_no_progress_on_bad_ground():
    play = marching().marker("confederate strategic 1", turn=2, ground=8)
    assert play.position.marches[0].progress == 0


def test_a_march_may_go_on_if_the_enemy_is_near_its_entry():
    done = March("confederate", "Anderson", ("Perry",), "C6019", 1, "C4127", 3)
    play = marching().change("5/1/II", place="C4125").start(marches=(done,), turn=5)
    play.start(CheckMarches("confederate")).do("divert:0").do("to:C3327")
    assert any("C4127" in log_line(e) for e in play.events[-2:] if e.seen_by("union") == e)
    assert (play.position.marches[0].left_by, play.position.marches[0].progress) == ("C4127", 0)


def test_the_enemy_learns_nothing_of_a_destination():
    play = marching()
    assert play.view("confederate").state.position.marches[0].destination == "C4127"
    assert "C4127" not in repr(
        (play.view("union").state.position.marches, play.view("union").hidden)
    )
    assert not any("C4127" in log_line(seen) for e in play.events if (seen := e.seen_by("union")))
    guesses = {
        imagine(play.view("union"), n).state.position.marches[0].destination for n in range(9)
    }
    assert len(guesses) > 2


def test_the_enemys_entry_hexes_are_closed():
    play = battle("5/1/II").change("5/1/II", place="C4126").marker("II Corps 1").roll(0)
    assert play.refusal("move:5/1/II", ("C4127",)) == "B17"


@pytest.mark.parametrize(
    ("die", "destination", "edge"), [(0, "C4127", "C west"), (1, "", "C west"), (7, "", "")]
)
def test_the_balloon_watches_sheet_c_at_plus_2(die, destination, edge):
    march = March("confederate", "Anderson", ("Gen. Anderson",), "C6019", 1, "C4127")
    play = battle().start(RaiseBalloon(), marches=(march,), initiative="union", weather="clear")
    seen = play.do("C").roll(die).view("union").state.position.marches[0]
    assert (seen.destination, seen.edge) == (destination, edge)


def test_the_balloon_breaks_loose():
    play = marching().start(RaiseBalloon(), turn=2, initiative="union").do("F").roll(5, 0)
    assert play.position.balloon_from == 3
    assert play.start(RaiseBalloon()).over
    play.start(RaiseBalloon(), turn=3).do("F").roll(6)
    assert play.start(RaiseBalloon(), turn=20).over


@pytest.mark.parametrize(("die", "active"), [(0, True), (1, False), (8, False), (9, True)])
def test_sedgwick_is_activated_on_0_or_9(die, active):
    play = battle().start(RouseSedgwick(), initiative="union").roll(die)
    assert bool(parties(play.game, "VI Corps 1")) == bool(parties(play.game, "I Corps 1")) == active


def test_sedgwick_rolls_neither_at_first_nor_at_night_and_wakes_on_4_may():
    play = battle().start(initiative="union")
    assert all(play.start(RouseSedgwick(), turn=turn).over for turn in (1, 12, 41))
    assert play.start(RouseSedgwick(), turn=42).position.sedgwick == "active"
    slow = shipped("chancellorsville", "slow-sedgwick").start(turn=2, initiative="union")
    assert slow.start(RouseSedgwick()).roll(0).position.sedgwick == "idle"


def test_a_partly_active_sedgwick_keeps_to_his_ground_until_he_is_charged():
    play = (
        battle("2/1/VI a", "Perry").change("2/1/VI a", place="F4508").change("Perry", place="F4510")
    )
    play.marker("Anderson 1").move("Perry", "F4509").start(RouseSedgwick(), turn=3)
    assert play.position.sedgwick == "partial"
    assert (
        set(play.marker("VI Corps 1").roll(0).reach("2/1/VI a"))
        <= play.rules.battle.sedgwicks_ground
    )
    assert play.do("done").over
    play.marker("Anderson 2").charge("F4508").start(RouseSedgwick(), turn=4)
    assert play.position.sedgwick == "active"


def test_a_wings_orders_are_secret_until_they_are_needed():
    play = battle().start(WriteOrder("I Corps")).do("order:Banks' Ford")
    assert play.view("confederate").state.position.orders["I Corps"].ford == ""
    game = play.game
    provoke(game, play["1/1/I a"], "active")
    assert game.position.orders["I Corps"] == Order("Banks' Ford", leaves=True)
    assert game.position.sedgwick_next == "idle"


def test_a_wings_ford_is_secret_until_it_crosses():
    play = battle("2/2/I", corps="Blind Ford").start(SendWings(), initiative="union")
    play.do("send:I Corps").change("2/2/I", place="S2607").marker("I Corps 1").roll(0)
    view = play.view("confederate")
    told = [log_line(seen) for event in play.events if (seen := event.seen_by("confederate"))]
    assert "Blind" not in repr((view.state.position, view.pieces, view.scene.panels(), told))
    guesses = {imagine(view, n).state.position.orders["I Corps"].ford for n in range(30)}
    assert guesses == {"U.S. Ford", "Banks' Ford", "Scott's Ford", "Blind Ford"}
    play.move("2/2/I", "S2606")
    assert play.view("confederate").state.position.orders["I Corps"].ford == "Blind Ford"


def test_a_neighbouring_ford_does_not_serve_a_wing_but_a_pontoon_there_does():
    play = battle("2/2/I", corps="Banks' Ford").start(SendWings(), initiative="union")
    play.do("send:I Corps").change("2/2/I", place="S2706")
    ford = {"improved": ("S2705-S2706",)}
    assert play.marker("I Corps 1", **ford).roll(0).refusal("move:2/2/I", ("S2705",)) == "B18"
    assert "S2705" in play.marker("I Corps 1", pontoons=("S2705-S2706",)).roll(0).reach("2/2/I")


def test_gibbon_may_set_out_on_the_first_turn_but_not_i_corps():
    orders = dict.fromkeys(("I Corps", "Gibbon"), Order("Banks' Ford"))
    play = battle().start(SendWings(), turn=1, initiative="union", orders=orders)
    assert play.offers == ["wait", "send:Gibbon"]


def test_a_wing_sent_west_crosses_only_at_its_ford():
    play = battle("2/2/I", corps="Banks' Ford")
    assert "send:I Corps" not in play.start(SendWings(), initiative="confederate").offers
    play.start(SendWings(), initiative="union").do("send:I Corps")
    play.change("2/2/I", place="S2404").marker("I Corps 1").roll(0)
    assert play.refusal("move:2/2/I", ("S2504",)) == "B18"
    north, south = sorted(("S2905", "S2906"), key=lambda at: at not in play.game.land.north)
    play.change("2/2/I", place=north).marker("I Corps 1").roll(0)
    assert not play.move("2/2/I", south)["2/2/I"].errand
