"""5.1 to 5.5 and 5.7 to 5.10: moving by land."""

import pytest

from cvgame.games.people.generals import TrimGenerals
from cvgame.games.people.turn import Turn
from tests.games.people.kit import CS, OPS, US, Game, at, cs, held, play, us

LINE = ("Pittsburgh", "Steubenville", "Zanesville", "Columbus, OH", "Dayton", "Richmond, IN")
RAIL = (*LINE, "Indianapolis", "Terre Haute", "Effingham", "Centralia", "Carbondale", "Cairo")
ROAD = ("Wheeling", "Zanesville", "Athens, OH", "Chillicothe", "Portsmouth", "Cincinnati")
ROAD += ("Richmond, IN", "Indianapolis", "Bloomington", "Salem", "Evansville")


def path(places):
    return tuple(map(at, places))


@pytest.mark.parametrize(
    ("force", "piece", "spaces", "by_rail"),
    [
        (us("Pittsburgh", 5, "Grant", army="potomac"), "potomac", 6, 6),
        (us("Pittsburgh", 5, "Grant"), "Grant", 8, 10),
        (us("Pittsburgh", 3), "Pittsburgh", 5, 7),
    ],
)
def test_5_13_allowances_and_5_91_the_rail_bonus(force, piece, spaces, by_rail):
    game = play(force).ops().activate(piece)
    assert game.refusal("move", path(ROAD[: spaces + 1])) == "5.13"
    assert game.refusal("move", path(RAIL[1 : by_rail + 2])) == "5.13"
    assert game.offer("move").ways.price(path(ROAD[:spaces]))
    assert game.move(*RAIL[1 : by_rail + 1]).sp(RAIL[by_rail]) == force.infantry


def test_5_52_cavalry_goes_ten_spaces_and_5_55_takes_no_infantry():
    game = play(us("Pittsburgh", 2, "Stoneman")).ops().activate("Stoneman")
    assert not game.offered("pick-up")
    assert game.refusal("move", path(ROAD)) == "5.13"
    assert game.move(*ROAD[:10]).force("Salem") == us("Salem", 0, "Stoneman")


def test_5_92_the_rail_bonus_does_not_reach_the_enemy():
    game = play(us("Pittsburgh", 3), cs("Indianapolis", 1)).ops().activate("Pittsburgh")
    assert game.refusal("move", path(RAIL[1:7])) == "5.13"


@pytest.mark.parametrize(
    ("ops", "able"), [(1, {"Grant"}), (2, {"Grant", "Pope"}), (3, {"Grant", "Pope", "Banks"})]
)
def test_5_14_a_general_needs_his_strategy_rating(ops, able):
    game = play(
        us("Dayton", 0, "Grant"), us("York", 0, "Pope"), us("Olney", 0, "Banks"), hand=[OPS[ops]]
    )
    offer = game.ops(OPS[ops]).offer("activate")
    assert {choice.id for choice in offer.among} == able
    assert ops == 3 or offer.why_not("Banks").rule == "5.14"


@pytest.mark.parametrize("ops", [1, 2, 3])
def test_5_41_a_division_is_as_large_as_the_card(ops):
    game = play(us("Dayton", 6), hand=[OPS[ops]]).ops(OPS[ops]).activate("Dayton")
    assert game.move("Cincinnati").end().sp("Cincinnati") == ops


def test_5_42_a_division_drops_off_but_does_not_pick_up():
    game = play(us("Dayton", 3), us("Cincinnati", 1)).ops().activate("Dayton").move("Cincinnati")
    assert game.drop(1).refusal("pick-up", (1,)) == "5.42"


def test_5_42_a_division_stays_out_of_an_unconquered_state():
    force = us("Bowling Green", 1)
    assert play(force).ops().activate("Bowling Green").why_not("Nashville") == "5.42"
    for change in ({"states": {"TN": US}}, {"control": held(US, "Nashville")}):
        assert at("Nashville") in play(force, **change).ops().activate("Bowling Green").reach()


def test_5_23_an_army_moves_15_sp_cavalry_included():
    game = play(us("Dayton", 17, "Grant", "Stoneman", army="potomac")).ops().activate("potomac")
    assert game.refusal("pick-up", (1,)) == "5.13"
    game.move("Cincinnati").end()
    assert (game.sp("Cincinnati"), game.force("Dayton")) == (15, us("Dayton", 3))


def test_5_32_a_senior_will_not_follow_a_junior_out_but_may_be_picked_up_later():
    game = (
        play(us("Dayton", 3, "Pope", "Banks"), us("Cincinnati", 1, "Butler")).ops().activate("Pope")
    )
    assert game.refusal("take-general", ("Banks",)) == "5.32"
    game.move("Cincinnati").pick("take-general", "Butler")
    assert game.position.march.force.generals == ("Butler", "Pope")


def test_5_33_a_corps_moves_6_sp_and_one_more_general():
    game = play(us("Dayton", 9, "Banks", "Pope", "Curtis")).ops().activate("Banks")
    assert game.position.march.force.infantry == 6
    assert game.pick("take-general", "Pope").refusal("take-general", ("Curtis",)) == "5.33"


def test_5_35_a_corps_joins_the_army_on_which_it_ends():
    game = play(us("Dayton", 2, "Grant"), us("Cincinnati", 5, "Pope", army="potomac"))
    army = game.ops().activate("Grant").move("Cincinnati").end().force("Cincinnati")
    assert (army.infantry, army.commander, army.generals) == (7, "Pope", ("Grant", "Pope"))


def test_5_36_the_two_senior_men_stay_with_the_army():
    game = play(us("Dayton", 5, "Pope", "Banks", "Curtis", army="potomac")).ops()
    offer = game.offer("activate")
    assert {choice.id for choice in offer.among} == {"potomac", "Curtis", "union-Dayton, OH"}
    assert offer.why_not("Banks").rule == "5.22"
    dropping = game.activate("potomac").offer("drop-general")
    assert [choice.id for choice in dropping.among] == ["Curtis"]


def test_5_36_a_corps_that_takes_the_last_sp_ends_the_army():
    game = play(us("Dayton", 2, "Pope", "Banks", "Curtis", army="potomac")).ops().activate("Curtis")
    game.take(1).move("Cincinnati")
    assert (game.force("Dayton").army, game.will[0]) == ("", "90-")


def test_5_24_two_armies_may_pass_but_not_stack():
    armies = (
        us("Dayton", 5, "Pope", "Curtis", army="potomac"),
        us("Cincinnati", 5, "Grant", army="missouri"),
    )
    assert (
        play(*armies).ops().activate("potomac").move("Cincinnati", "Seymour").end().will[0]
        == "100-"
    )
    game = play(*armies).ops().activate("potomac").move("Cincinnati").end().do("missouri")
    assert game.force("Cincinnati") == us("Cincinnati", 10, "Grant", army="missouri")
    assert (game.will[0], game.position.due) == ("86-", {"Pope": 5, "Curtis": 5})
    game = play(*armies).ops().activate("potomac").move("Cincinnati").end().do("potomac")
    assert (game.force("Cincinnati").commander, game.will[0]) == ("Pope", "82-")


def test_5_26_an_army_converts_spaces_as_it_goes():
    game = play(us("Lebanon", 10, "Grant", army="cumberland"), cs("Nashville", 1))
    game.ops().activate("cumberland").move("Bowling Green").do("convert").move("Clarksville, TN")
    game.do("convert").move("Nashville").do("convert")
    assert {game.control(p) for p in ("Bowling Green", "Clarksville, TN", "Nashville")} == {US}
    assert game.position.march is None


@pytest.mark.parametrize(("turn", "able"), [(9, False), (10, True)])
def test_5_26_from_1864_it_needs_no_loc(turn, able):
    game = (
        play(us("Griffin", 5, "Sherman", army="cumberland"), turn=turn).ops().activate("cumberland")
    )
    assert game.offered("convert") == able


def test_5_28_a_leaderless_army_cannot_move():
    offer = play(us("Dayton", 5, army="potomac")).ops().offer("activate")
    assert offer.why_not("potomac").rule == "5.28"


@pytest.mark.parametrize(("army", "staying"), [("potomac", 4), ("", 2)])
def test_5_29_and_5_34_the_enemy_sends_away_generals_without_troops(army, staying):
    names = ("Grant", "Banks", "Pope", "Curtis", "Ord")
    game = play(us("Dayton", 1, *names, army=army)).ops().do("nothing")
    assert game.decision.side == CS
    game.pick("trim", *names[staying:])
    assert game.position.due == dict.fromkeys(names[staying:], 5)


def test_5_71_a_lone_general_keeps_to_friendly_ground():
    assert play(us("Frederick", 0, "Grant")).ops().activate("Grant").why_not("Manassas") == "5.71"


@pytest.mark.parametrize(
    ("points", "fort", "fight"), [(10, False, False), (9, False, True), (10, True, True)]
)
def test_5_72_overrun(points, fort, fight):
    forts = held(CS, "Manassas") if fort else {}
    game = play(us("Frederick", points, "Grant", army="potomac"), cs("Manassas", 1), forts=forts)
    game.ops().activate("potomac").move("Manassas")
    assert (game.position.battle is not None, game.sp("Manassas")) == (fight, int(fight))


def test_5_72_an_empty_fort_is_removed_and_5_74_a_lone_general_displaced():
    game = play(us("Frederick", 1, "Grant"), cs("Manassas", 0, "Lee"), forts=held(CS, "Manassas"))
    game.ops().activate("Grant").move("Manassas")
    assert (game.position.forts, game.position.due, game.step) == ({}, {"Lee": 5}, "Marching")


@pytest.mark.parametrize(
    ("cavalry", "roll", "met"),
    [((), 3, True), ((), 4, False), (("Stuart",), 5, True), (("Stuart",), 6, False)],
)
def test_5_81_interception(cavalry, roll, met):
    game = play(us("Frederick", 4, "Pope"), cs("Culpeper", 3, "Lee", *cavalry))
    game.ops().activate("Pope").move("Manassas").do(f"intercept:{at('Culpeper')}").roll(roll)
    assert (game.force("Culpeper") is None) == met
    assert not met or game.roll(1).modifiers()["5.83"] == 2


def test_5_81_a_corps_leaves_its_excess_and_may_leave_a_garrison():
    game = play(us("Frederick", 4, "Pope"), cs("Culpeper", 8, "Lee")).ops().activate("Pope")
    assert game.move("Manassas").do(f"intercept:{at('Culpeper')}").roll(1).sp("Culpeper") == 2
    game = play(us("Frederick", 4, "Pope"), cs("Culpeper", 3, "Lee"), forts=held(CS, "Culpeper"))
    game.ops().activate("Pope").move("Manassas").do(f"garrison:{at('Culpeper')}").roll(1)
    assert (game.sp("Culpeper"), game.sp("Manassas")) == (1, 2)


def test_5_81_no_interception_without_a_general_or_into_enemy_sp():
    for forces in ([cs("Culpeper", 3)], [cs("Culpeper", 3, "Lee"), us("Manassas", 1)]):
        game = play(us("Frederick", 4, "Pope"), *forces).ops().activate("Pope").move("Manassas")
        assert game.step == "Marching"


def test_5_81_a_hopeless_attempt_is_not_offered():
    game = play(us("Frederick", 4, "Pope"), cs("Culpeper", 3, "Polk"), enemy=[50])
    assert game.ops().activate("Pope").move("Manassas").step == "Marching"


def test_5_31_of_two_equals_the_better_defender_leads_an_interception():
    game = play(us("Frederick", 4, "Pope"), cs("Culpeper", 3, "Hood", "Jackson"))
    game.ops().activate("Pope").move("Manassas").do(f"intercept:{at('Culpeper')}").roll(2)
    assert game.force("Culpeper") is None


def test_5_34_the_enemy_may_let_generals_stay_until_the_rounds_end():
    names = ("Grant", "Banks", "Pope")
    game = play(us("Dayton", 1, *names), hand=[48, 52]).ops().do("nothing").do("later")
    assert game.ops(52).do("nothing").step == "Round"
    assert game.force("Dayton").generals == names
    game = play(us("Dayton", 1, *names), reprieved=names, phase="political", steps=[TrimGenerals()])
    assert not game.offered("later")
    assert game.pick("trim", "Grant").position.due == {"Grant": 5}


def test_5_34_a_reprieve_ends_before_the_political_phase():
    game = play(us("Dayton", 1, "Grant", "Banks"), steps=[Turn(1)], turn=1).idle("Round")
    referee = game.referee
    referee.put(us("Dayton", 0, "Grant", "Banks"))
    game = Game(game.match.rules, referee.position, game.match.state.steps[::-1])
    game.idle("TrimGenerals").do("later").idle("TrimGenerals")
    assert (game.position.turn, game.position.phase) == (1, "political")


def test_5_82_one_attempt_to_a_move():
    game = play(us("Frederick", 4, "Pope"), cs("Wilderness", 3, "Lee")).ops().activate("Pope")
    game.move("Manassas", "Culpeper").do(f"intercept:{at('Wilderness')}").roll(6)
    assert game.move("Manassas", "Fredericksburg").step == "Marching"


def test_5_93_the_late_railroads_are_built_from_1864():
    assert not play(first=CS, turn=9).ops().offered("rails")
    game = play(cs("Greensboro", 1), first=CS, turn=10, hand=[48, 52]).ops().do("rails")
    assert game.ops(52).activate("Greensboro").move("Danville").position.march.by_rail


@pytest.mark.parametrize(("ops", "open_"), [(2, False), (3, True)])
def test_5_10_the_alabama_tracks(ops, open_):
    game = play(cs("Kingston", 1, "Lee"), first=CS, hand=[OPS[ops]]).ops(OPS[ops]).activate("Lee")
    assert (game.offer("move").ways.reach()[at("Jacksonville, AL")].cost == "1") == open_
    union = play(us("Kingston", 1, "Grant")).ops().activate("Grant")
    assert union.refusal("move", path(["Jacksonville, AL"])) == "5.10"


def test_10_24_nobody_marches_on_the_b_and_o():
    game = play(us("Harper's Ferry", 1, "Grant")).ops().activate("Grant")
    assert game.refusal("move", path(["Grafton"])) == "10.24"


def test_4_31_nothing_moves_twice_in_a_campaign():
    game = play(us("Dayton", 3, "Pope"), us("Seymour", 1, "Grant"), hand=[83]).event(83)
    game.activate("Pope").move("Cincinnati").drop(1).move("Portsmouth").end()
    assert game.offer("activate").why_not("Pope").rule == "4.31"
    assert not game.activate("Grant").move("Cincinnati").offered("pick-up")


def test_4_5_a_concentration_gathers_by_rail_and_must_attack():
    forces = cs("Culpeper", 1, "Lee"), cs("Lynchburg", 4), cs("Wilderness", 4), us("Frederick", 2)
    game = play(*forces, first=CS, hand=[103]).event(103).place("concentrate", "Culpeper")
    assert [portion.id for portion in game.offer("gather").among] == [at("Lynchburg")]
    game.do("gather", (3,)).activate("Lee")
    assert game.refusal("end") == "4.52"
    assert (
        game.refusal("move", path(["Charlottesville", "Lynchburg", "Wytheville", "Abingdon"]))
        == "4.52"
    )
    assert game.move("Frederick").position.battle.strengths == {CS: 4, US: 2}
