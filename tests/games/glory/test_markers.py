"""The initiative, the pool, and who acts under each marker."""

from cvgame.games.glory.hooker import ShellHooker
from cvgame.games.glory.initiative import RollInitiative, RollWeather
from cvgame.games.glory.parties import parties
from cvgame.games.glory.pool import ChooseCorpsMarkers, ChooseGrandDivisions, FillPool
from cvgame.games.glory.position import BAD
from cvgame.games.glory.turn import Turn
from tests.games.glory.kit import shipped


def pool(play, **changes):
    position = play.start(FillPool(), **changes).position
    return {*position.pool, *position.drawn}


def both(*groups):
    return {f"{group} {n}" for group in groups for n in (1, 2)}


def under(play, marker):
    return {unit.id for units in parties(play.game, marker).values() for unit in units}


def test_the_higher_roll_has_the_initiative_and_a_tie_gives_it_to_nobody():
    play = shipped("chancellorsville")
    rolls = ((5, 2), (5, 3), (5, 4))
    taken = [play.start(RollInitiative(), turn=2).roll(*each).position.initiative for each in rolls]
    assert taken == ["union", None, "confederate"]


def test_fixed_phases_alternate():
    play = shipped("salem-church").start(Turn(1))
    while len(play.position.drawn) < 4:
        play.default()
    assert play.position.drawn == ("union 1", "confederate 1", "union 2", "confederate 2")
    assert shipped("crossing-free").start(Turn(1)).position.pool == ()


def test_the_brigade_at_banks_ford_waits_for_the_second_phase():
    play = shipped("salem-church").marker("union 1").to_moves("Brooks")
    assert not play.reach("2/2/II")
    assert play.finish().marker("union 2").to_moves("Brooks").reach("2/2/II")


def test_burnside_has_six_markers_of_two_grand_divisions():
    play = shipped("fredericksburg").start(ChooseGrandDivisions())
    assert play.refusal("markers", tuple(both("I Corps", "II Corps", "III Corps"))) == "B4"
    play.do("markers", ("I Corps 1", "VI Corps 1", *sorted(both("III Corps", "V Corps"))))
    others = both("Pleasonton/Artillery", "Longstreet’s Corps", "Jackson’s Corps")
    assert pool(play) == {"I Corps 1", "VI Corps 1"} | both("III Corps", "V Corps") | others
    assert len(pool(shipped("fredericksburg", "free-hand"))) == 18


def test_pleasontons_marker_serves_him_or_the_guns():
    play = shipped("fredericksburg").marker("Pleasonton/Artillery 1").to_moves("Artillery")
    units = play.position.activation.units
    assert {"Arnold guns", "Rapp guns a"} <= set(units)
    assert "Thomas guns" not in units  # West of the river.
    assert play.reach("Rapp guns a")
    assert not play.reach("Arnold guns")
    assert play.do("done").over


def test_a_rapp_battery_keeps_to_one_kind_of_marker_for_the_turn():
    play, guns = shipped("fredericksburg"), "Rapp guns a"
    markers = ("I Corps 2", "VI Corps 1", "Pleasonton/Artillery 1", "II Corps 1")
    assert [guns in under(play, marker) for marker in markers] == [True, True, True, False]
    play.marker("I Corps 1").to_moves("Artillery").move(guns, "F3805")
    assert [guns in under(play, marker) for marker in markers] == [True, False, False, False]


def test_guns_stacked_with_a_brigade_join_its_command():
    play = shipped("fredericksburg").start(Turn(1))
    assert play.game.command_of(play["Latimer guns b"]).id == "A.P. Hill"


def test_one_group_of_reinforcements_enters_in_a_turn():
    play = shipped("fredericksburg").marker("Jackson’s Corps 1").to_moves("D.H. Hill")
    play.do("enter:Rodes a").do("done").to_moves("Stuart")
    assert not play.reach("Hampton cavalry a")


def test_the_confederates_choose_corps_or_division_markers():
    play = shipped("jacksons-attack")
    assert pool(play) == {"Jackson’s Corps 1"}
    divided = pool(play, turn=2, drawn=())
    assert both("Rodes", "Colston", "A.P. Hill", "Anderson", "McLaws", "I Corps") <= divided
    play.start(ChooseCorpsMarkers()).do("switch:Jackson’s Corps").do("keep")
    assert pool(play) == divided - both("Rodes", "Colston", "A.P. Hill") | both("Jackson’s Corps")


def test_the_third_wave_waits_for_the_second_marker():
    play = shipped("jacksons-attack").marker("A.P. Hill 2", turn=2).to_moves("A.P. Hill")
    assert not play.reach("Heth a")
    assert play.marker("A.P. Hill 1").to_moves("A.P. Hill").reach("Heth a")


def test_paxton_enters_out_of_command_and_archer_needs_no_leader_yet():
    play = shipped("jacksons-attack").marker("Colston 1", turn=2).to_moves("Colston")
    assert {"Paxton a", "Paxton b"} == set(play.position.activation.adrift)
    play = shipped("jacksons-attack").marker("Jackson’s Corps 1").to_moves("A.P. Hill")
    assert not play.position.activation.adrift


def test_the_armys_guns_answer_the_cavalry_or_a_leader_in_range():
    play, guns = shipped("chancellorsville"), "AoP Reserve guns c"
    assert guns in under(play, "Cavalry Corps 1")
    assert guns not in under(play, "XII Corps 1")
    assert guns in under(play.change(guns, place=play["Gen. Geary"].place), "XII Corps 1")


def test_zion_church_opens_with_v_corps_and_no_roll():
    play = shipped("zion-church").start(Turn(1))
    assert (play.position.drawn, play.decision.chance) == (("V Corps 1",), None)
    assert set(play.position.pool) == {"V Corps 2"} | both("XII Corps", "Anderson", "McLaws")
    assert "XII Corps 1" not in shipped("zion-church", "slow-slocum").start(Turn(1)).position.pool
    assert not shipped("zion-church", "no-indecision").marker("XII Corps 1").decision.chance


def test_fitz_lee_waits_until_the_enemy_is_within_three_hexes():
    for end, held in (("S3426", True), ("S3326", False)):
        play = shipped("zion-church").change("2/2/V", place="S3526").start(turn=1)
        play.marker("V Corps 1").roll(0)
        path = play.decision.offer("move:2/2/V").ways.reach()[end].path
        assert bool(play.move("2/2/V", *path)["Fitz Lee cavalry c"].held) == held


def test_indecision_grows_with_the_distance_from_hooker():
    def acting(die, **changes):
        play = shipped("chancellorsville").change("Gen. Hooker", place="C1902")
        play.change("Gen. Geary", place="S4020").change("Gen. Williams", **changes)
        play.marker("XII Corps 1").roll(die)
        now = play.position.activation
        return {*play.position.waiting, *(now.commands if now else ())}

    assert acting(3) == {"Williams", "Geary"}
    assert acting(4) == {"Williams"}
    assert acting(7) == set()
    assert acting(9, place="C1902") == {"Williams"}


def test_the_historical_first_turn():
    union = {m for m in pool(shipped("chancellorsville", "slow-start")) if " Corps" in m}
    assert union == {f"{corps} Corps 1" for corps in ("II", "V", "XI", "XII", "Cavalry")}


def test_v_corps_needs_no_roll_on_the_historical_first_turn_whenever_it_comes():
    assert (
        not shipped("chancellorsville", "slow-start")
        .change("Gen. Hooker", place="C1902")
        .marker("V Corps 1")
        .decision.chance
    )
    assert (
        shipped("chancellorsville")
        .change("Gen. Hooker", place="C1902")
        .marker("V Corps 1")
        .decision.chance
    )


def test_a_reserve_battery_is_assigned_to_one_division_before_the_draw():
    play, guns = shipped("jacksons-attack"), "Brown guns b"
    markers = ("A.P. Hill 1", "Rodes 1", "Colston 1")
    play.start(ChooseCorpsMarkers(), turn=2).do("keep")
    assert [guns in under(play, marker) for marker in markers] == [True, False, False]
    play.start(ChooseCorpsMarkers()).do(f"serve:{guns}:Rodes").do("keep")
    assert [guns in under(play, marker) for marker in markers] == [False, True, False]
    play.start(ChooseCorpsMarkers(), turn=3).do("keep")
    assert guns in under(play, "Rodes 2")


def test_only_one_cavalry_division_activates_the_armys_guns():
    play = shipped("chancellorsville").change("Cutt guns", place="F5920", strategic=False)
    play.start(ChooseCorpsMarkers(), turn=6).do("serve:ANV Reserve:W.H.F. Lee").do("keep")
    assert "Cutt guns" in under(play, "W.H.F. Lee 1") - under(play, "Fitz Lee 1")


def test_a_leader_who_leaves_the_map_leaves_his_troops_out_of_command():
    play = shipped("crossing").change("Gen. Early", place="F3727").marker("confederate 1")
    play.to_moves("Early").do("leave:Gen. Early").marker("confederate 2").to_moves("Early")
    assert "Barksdale a" in play.position.activation.adrift


def test_coordination():
    play = shipped("salem-church", "coordination")
    together = play.marker("union 1").do("coordinate").roll(4).position.activation
    assert {"Brooks", "Newton", "Howe"} <= set(together.commands)
    play.marker("union 1").do("coordinate").roll(5).to_moves("Brooks")
    assert "2/1/VI a" in play.position.activation.adrift


def test_hooker_moves_with_the_initiative_and_loses_two_from_the_next():
    play = shipped("chancellorsville").start(turn=2, initiative="confederate")
    assert "Gen. Hooker" not in under(play, "union strategic 1")
    play.marker("union strategic 1", initiative="union").to_moves("Hooker").move(
        "Gen. Hooker", "C3911"
    )
    assert play.start(RollInitiative(), turn=3).modifier == -2
    assert play.start(RollInitiative(), turn=4).modifier == 0


def test_the_roof_falls_on_hooker():
    play = shipped("jacksons-attack", "roof").start(turn=6, initiative="confederate")
    play.change("Cabell guns a", place="C3911").change("Gen. McLaws", place="C3911")
    play.start(ShellHooker()).do("battery", ("Cabell guns a",)).roll(9, 3)
    assert (play.position.hooker_out, play.position.silent) == (8, "Cabell guns a")
    assert (
        play.start(RollInitiative(), turn=8, initiative=None).position.initiative == "confederate"
    )
    assert play.start(ShellHooker()).over
    assert play.marker("II Corps 1").roll(3).over  # 3 + 3 is over 5, however near he is.


def test_hooker_is_stunned_from_0945_by_the_option():
    assert shipped("jacksons-attack", "hooker-stunned").start(Turn(9)).position.hooker_out == 11


def test_the_weather_example():
    play = shipped("chancellorsville")
    assert play.start(RollWeather()).over
    play.start(RollWeather(), turn=2).roll(8)
    assert (play.position.weather, play.position.ground) == ("light rain", 6)
    play.start(RollWeather()).roll(9)
    assert (play.position.weather, play.position.ground, play.game.ground) == ("heavy rain", 8, BAD)
