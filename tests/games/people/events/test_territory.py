import pytest

from cvgame.engine.refusal import Refusal
from tests.games.people.events.trial import C, Trial, U, card_rows, cards


@card_rows(
    "side,states,places",
    (11, U, {"MO"}, ("Ironton, MO", "Lexington, MO", "St. Joseph, MO")),
    (13, C, {"MO"}, ("Rolla, MO", "Ironton, MO")),
    (29, U, {"KY"}, ("Lexington, KY", "Louisville, KY")),
    (44, U, {"WV"}, ("Parkersburg, WV", "Grafton, WV", "Weston, WV")),
    (46, U, {"TN"}, ("Knoxville, TN", "Cleveland, TN")),
    (66, U, {"MO", "AR"}, ("Camden, AR",)),
    (66, C, {"MO"}, ("Rolla, MO",)),
)
def test_an_event_places_its_markers(card, side, states, places):
    trial = Trial().play(side, card)
    assert {place[-2:] for place in trial.sites} == states
    assert trial.choose(*places).over
    assert {trial.game.control(place) for place in places} == {side}


def test_a_marker_flips_the_enemys_but_not_under_his_sp_or_fort():
    trial = Trial().play(U, 11)
    assert trial.choose("New Madrid, MO").game.control("New Madrid, MO") == U
    assert trial.act("done").over
    assert "St. Louis, MO" not in Trial().play(C, 13).sites
    assert "Columbus, KY" not in Trial().stand(C, "Columbus, KY").play(U, 29).sites


def test_11_3_d_no_event_destroys_a_resource():
    with pytest.raises(Refusal, match="resource"):
        Trial().stand(C, "Little Rock, AR").play(U, 66).choose("Little Rock, AR")


def test_the_unionists_rise_only_in_pro_union_spaces():
    assert "Chattanooga, TN" not in Trial().play(U, 46).sites


@cards(2)
def test_the_copperheads_lower_will_or_take_ohio(card):
    assert Trial().play(C, card).act("will").game.will(U) == 98
    trial = Trial().play(C, card).act("control").choose("Dayton, OH", "Athens, OH")
    assert (trial.over, trial.game.control("Athens, OH"), trial.game.will(U)) == (True, C, 100)


@cards(92)
def test_the_riots_take_baltimore_or_else_lower_will(card):
    trial = Trial().play(C, card)
    assert (trial.game.control("Baltimore, MD"), trial.game.will(U)) == (C, 100)
    trial = Trial().stand(U, "Baltimore, MD", 1).play(C, card)
    assert (trial.game.control("Baltimore, MD"), trial.game.will(U)) == (U, 98)


@cards(15)
def test_mosby_removes_an_unguarded_marker_in_virginia(card):
    assert "unguarded" in Trial().barred(C, card)
    trial = Trial().mark(U, "Strasburg, VA", "Rolla, MO").play(C, card)
    assert trial.sites == {"Strasburg, VA"}
    assert trial.choose("Strasburg, VA").game.control("Strasburg, VA") == C


@cards(42)
def test_anarchy_clears_kentucky_of_both_sides_markers(card):
    trial = Trial().mark(U, "Lexington, KY").play(C, card)
    assert trial.game.control("Lexington, KY") is trial.game.control("Columbus, KY") is None
    assert "Kentucky" in Trial(states={"KY": U}).barred(C, card)


@cards(24)
def test_treachery_builds_two_forts_within_the_limit_of_six(card):
    trial = Trial().play(C, card).choose("Manassas, VA", "Memphis, TN")
    assert trial.over
    assert trial.position.forts["Manassas, VA"] == trial.position.forts["Memphis, TN"] == C
    assert trial.play(C, card).choose("Atlanta, GA").over
    assert "cannot build" in trial.barred(C, card)


@cards(16)
def test_grierson_rides_four_spaces_but_not_through_the_enemy(card):
    assert "cavalry" in Trial().barred(U, card)
    trial = Trial().stand(U, "Holly Springs, MS", 0, "Stoneman").stand(C, "Tupelo, MS", 1)
    trial.play(U, card).choose("Holly Springs, MS")
    assert {"Canton, MS", "Yazoo City, MS", "West Point, MS"} <= trial.sites
    # A resource space; an enemy stack; five spaces away; behind Polk at Memphis.
    assert trial.sites.isdisjoint({"Jackson, MS", "Tupelo, MS", "Forest, MS", "Madison, AR"})
    assert trial.choose("Canton, MS", "Grenada, MS").over
    assert trial.game.control("Canton, MS") == U


@pytest.mark.parametrize(
    ("options", "turn", "burns"),
    [(("generals",), 12, True), (("generals",), 11, False), ((), 12, False)],
)
def test_5_67_e_wilson_crosses_the_hills_and_burns_resources(options, turn, burns):
    trial = Trial(options=options, turn=turn).stand(U, "Decatur, AL", 0, "Stoneman")
    trial.play(U, 16).choose("Decatur, AL")
    targets = {"Selma, AL", "Atlanta, GA", "Columbus, GA"}
    assert trial.sites & targets == (targets if burns else set())
    if burns:
        assert trial.choose("Selma, AL").position.destroyed == ("Selma, AL",)
