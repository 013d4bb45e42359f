"""5.2, 5.6, 10.6 and 19: armies and their generals."""

import pytest

from cvgame.games.people.generals import PlaceGenerals, RevealGenerals
from cvgame.games.people.reinforcements import UnionReinforcements
from cvgame.games.people.troops import kill
from tests.games.people.kit import CS, OPS, US, at, cs, held, play, position, us

ARRIVE = [PlaceGenerals(US), RevealGenerals()]


@pytest.mark.parametrize(
    ("force", "ops"),
    [
        (us("Dayton", 5, "Buell"), 1),
        (us("Dayton", 4, "Buell"), 2),
        (us("Dayton", 5), 2),
        (us("Dayton", 5, "Stoneman"), 2),
        (us("Lebanon", 5, "Buell"), 2),
    ],
)
def test_5_21_what_an_army_needs(force, ops):
    assert play(force, hand=[OPS[ops]]).ops(OPS[ops]).refusal("army", force.place) == "5.21"


def test_5_22_example_buell_is_preferred_to_fremont_and_butler():
    others = us("St. Louis", 1, "Fremont"), us("York", 1, "Butler")
    game = play(us("Cincinnati", 4, "Rosecrans", "Buell", "Stoneman"), *others).ops()
    army = game.place("army", "Cincinnati").force("Cincinnati")
    assert (army.army, army.commander, game.will[0]) == ("cumberland", "Buell", "98-")


def test_5_22_the_player_chooses_between_equals():
    game = play(us("Dayton", 5, "Buell", "Banks")).ops().place("army", "Dayton").do("Buell")
    assert (game.force("Dayton").commander, game.will[0]) == ("Buell", "100-")


def test_5_61_example_grant_replaces_fremont():
    army = us("Washington", 9, "Fremont", "McClellan", "Butler", "Grant", army="potomac")
    game = play(army, hand=[OPS[1]]).ops(OPS[1]).pick("relieve", "Grant").do("retire")
    assert (game.will[0], game.force("Washington").commander) == ("90-", "Grant")
    assert (game.referee.force_of("Fremont"), game.position.due) == (None, {})


def test_5_62_example_grant_goes_east_and_5_63_meade_is_demoted():
    west = us("Cincinnati", 9, "Grant", "Sherman", "Thomas", army="cumberland")
    game = play(west, us("Washington", 9, "Meade", "Burnside", army="potomac")).ops()
    game.pick("relieve", "Sherman").do(f"transfer:{at('Washington')}").do("demote")
    assert [game.force(p).commander for p in ("Cincinnati", "Washington")] == ["Sherman", "Grant"]
    assert (game.will[0], game.position.due) == ("87-", {"Meade": 5})


def test_5_61_cavalry_never_commands():
    assert not play(us("Dayton", 5, "Pope", "Stoneman", army="potomac")).ops().offered("relieve")


def test_5_65_reorganisation():
    army = us("Washington", 5, "Pope", "Banks", "Curtis", "Stoneman", army="potomac")
    game = play(army, us("York", 1, "Grant"), control=held(US, "Brunswick")).ops().do("reorganise")
    assert {offer.id for offer in game.decision.offers} == {"move:Curtis", "move:Grant", "done"}
    assert {at("Cairo"), at("Brunswick"), at("Weston")} <= game.reach("move:Curtis")
    assert {at("Manassas"), at("Brunswick"), at("Kansas City")}.isdisjoint(game.reach("move:Grant"))
    game.do("move:Grant", (at("Cairo"),))
    assert (game.force("Cairo"), game.offered("move:Grant")) == (us("Cairo", 0, "Grant"), False)


def test_10_61_generals_are_placed_before_they_are_known():
    due = {"Grant": 4, "Pope": 4, "Sherman": 5}
    game = play(us("Dayton", 1), us("York", 1), us("Macon", 3), due=due, steps=ARRIVE)
    assert game.refusal("general", at("Macon")) == "10.61"
    assert game.place("general", "Dayton").refusal("general", at("Dayton")) == "10.61"
    assert game.force("Dayton").generals == ()
    assert set(game.place("general", "York").decision.chance.among) == {"Grant", "Pope"}
    assert game.draw("Pope").force("York").generals == ("Grant",)


def test_10_62_a_leaderless_army_comes_first_and_10_63_costs_nothing():
    forces = us("Dayton", 5, army="potomac"), us("York", 1, "Butler")
    game = play(*forces, due={"Pope": 4}, steps=ARRIVE)
    assert game.refusal("general", at("York")) == "10.62"
    assert (game.place("general", "Dayton").force("Dayton").commander, game.will[0]) == (
        "Pope",
        "100-",
    )


def test_10_64_a_cavalry_general_takes_an_sp():
    game = play(us("Dayton", 2), due={"Stoneman": 4}, steps=ARRIVE).place("general", "Dayton")
    assert (game.force("Dayton").infantry, game.sp("Dayton")) == (1, 2)


@pytest.mark.parametrize(("options", "will"), [((), "100-"), (("generals",), "107+")])
def test_5_67a_mcclellan_takes_command_near_washington(options, will):
    assert (
        play(us("York", 5, "McClellan"), options=options).ops().place("army", "York").will[0]
        == will
    )


@pytest.mark.parametrize(("place", "points"), [("Frederick", 6), ("York", 5)])
def test_5_67a_and_trains_one_more_sp(place, points):
    army = us(place, 5, "McClellan", army="potomac")
    assert play(army, options=["generals"], steps=[UnionReinforcements()]).sp(place) == points


def test_5_67b_van_dorn_turns_to_cavalry_and_dies_for_good():
    force = cs("Corinth", 1, "Van Dorn")
    assert not play(force, first=CS).ops().activate("Van Dorn").offered("mount")
    game = play(force, first=CS, options=["generals"]).ops().activate("Van Dorn").do("mount")
    assert (game.position.march.allowance, game.position.brigades) == (10, {"Van Dorn": 1})
    referee = game.end().referee
    kill(referee, "Van Dorn", "7.73")
    assert referee.position.due == {}


def test_5_67c_forrest_grows_to_2_sp():
    game = (
        play(cs("Corinth", 3, "Forrest"), first=CS, options=["generals"]).ops().do("grow:Forrest")
    )
    assert not game.offered("grow:Forrest")
    game.activate("Forrest").move("Tupelo").end()
    assert (game.sp("Tupelo"), game.sp("Corinth")) == (2, 2)


@pytest.mark.parametrize(("options", "brigades"), [((), {"Sheridan": 1}), (("generals",), {})])
def test_5_67d_sheridan_arrives_on_foot(options, brigades):
    game = play(us("Dayton", 2), due={"Sheridan": 4}, steps=ARRIVE, options=options)
    assert game.place("general", "Dayton").position.brigades == brigades


def test_5_28_the_senior_general_succeeds_a_dead_commander():
    game = position(us("Dayton", 5, "Pope", "Curtis", "Banks", army="potomac"))
    kill(game, "Pope", "7.73")
    assert game.at(at("Dayton"), US).commander == "Banks"


def queued(*hand):
    game = play(us("Dayton", 3, "Banks"), hand=[OPS[1], *hand], options=["queue"])
    return game.ops(OPS[1]).pick("queue", "Banks")


def test_19_the_queue_activates_its_general():
    game = queued(OPS[2]).ops(OPS[2]).do("add-to-queue")
    assert [choice.id for choice in game.offer("activate").among] == ["Banks"]
    assert not game.offered("done")
    assert not play(us("Dayton", 3, "Banks"), hand=[OPS[1]]).ops(OPS[1]).offered("queue")


def test_19_any_other_play_loses_the_queue():
    game = queued(OPS[2], 51).pick("discard", 51)
    assert not game.ops(OPS[2]).offered("add-to-queue")


def test_19_a_battle_loses_the_queue():
    forces = us("Frederick", 3, "Banks"), cs("Manassas", 3, "Lee")
    game = play(*forces, hand=[OPS[1]], enemy=[48], options=["queue"])
    assert game.ops(OPS[1]).pick("queue", "Banks").position.queues
    assert not game.ops().activate("Lee").move("Frederick").position.queues


def test_8_3_no_general_is_sent_to_an_army_without_a_loc():
    for ground, allowed in (((), False), (("Frederick",), True)):
        army, hill = cs("Gettysburg", 5, "Lee", army="west"), cs("Chambersburg", 1, "Hill")
        control = held(CS, "Gettysburg", "Chambersburg", *ground)
        game = play(army, hill, first=CS, control=control).ops()
        assert game.offered("reorganise") == allowed
