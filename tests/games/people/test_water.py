"""6: combined operations."""

import pytest

from tests.games.people.kit import CS, OPS, US, at, cs, held, play, us


def sailing(*forces, piece="Cairo", **fields):
    return play(*forces, **fields).ops().sail(piece)


def test_6_11_a_naval_move_takes_a_3_and_6_12_carries_3_sp_and_a_general():
    force = us("Baltimore", 5, "Pope", "Curtis")
    assert play(force, hand=[OPS[2]]).ops(OPS[2]).refusal("sail") == "6.11"
    game = sailing(force, piece="Pope")
    assert not game.offered("take-general")
    assert game.move("Norfolk").force("Norfolk") == us("Norfolk", 3, "Pope")
    assert game.step == "Round"


def test_6_13_a_coastal_fort_guards_its_port():
    game = sailing(us("Baltimore", 3), piece="Baltimore")
    assert (game.why_not("Mobile"), at("Fort Morgan") in game.reach()) == ("6.13", True)
    game = sailing(us("Baltimore", 3), piece="Baltimore", control=held(US, "Fort Morgan"))
    assert at("Mobile") in game.reach()


def test_6_15_mcclellan_sails_with_his_army_on_a_whole_campaign_card():
    army = us("Washington", 12, "McClellan", army="potomac")
    assert play(army).ops().offer("sail").why_not("potomac").rule == "6.15"
    game = play(army, us("York", 1), hand=[83]).event(83).sail("potomac")
    assert game.reach() == {at("Aquia Creek"), at("Urbanna"), at("Fort Monroe")}
    assert (game.move("Urbanna").sp("Urbanna"), game.step) == (12, "Round")
    slow = play(us("Washington", 12, "Buell", army="potomac"), hand=[83]).event(83)
    assert slow.offer("sail").why_not("potomac").rule == "6.15"


@pytest.mark.parametrize(("points", "able"), [(9, True), (10, False)])
def test_6_15_grant_takes_nine_sp_down_the_river(points, able):
    game = play(us("Cairo", points, "Grant", army="the-tennessee"), hand=[85]).event(85)
    assert ("the-tennessee" in [choice.id for choice in game.offer("sail").among]) == able


def test_4_32_one_move_of_a_campaign_may_be_naval():
    game = play(us("Cairo", 1), us("Baltimore", 1), hand=[83]).event(83).sail("Cairo").move("Alton")
    assert not game.offered("sail")


def test_6_23_an_ironclad_may_be_attacked_but_not_passed():
    game = sailing(us("Cairo", 3), ironclads=(at("Memphis"),))
    assert at("Memphis") in game.reach()
    assert game.why_not("Vicksburg") == "6.22"
    assert game.move("Memphis").position.ironclads == ()  # 6.7


def test_6_24_and_6_25_forts_and_gunboats_bar_crossings():
    game = play(us("Paducah", 3, "Grant"), forts=held(CS, "Dover, TN")).ops().activate("Grant")
    assert game.refusal("move", (at("Dover, TN"),)) == "6.24"
    force = cs("Vicksburg", 1, "Lee")
    assert play(force, first=CS).ops().activate("Lee").refusal("move", (at("Monroe"),)) == "6.25"
    forts = held(CS, "Vicksburg")
    assert (
        play(force, first=CS, forts=forts).ops().activate("Lee").move("Monroe").end().sp("Monroe")
    )


@pytest.mark.parametrize(
    ("torpedoes", "roll", "passes"), [(0, 3, False), (0, 4, True), (1, 4, False), (1, 5, True)]
)
def test_6_31_running_the_guns(torpedoes, roll, passes):
    mined = (at("Columbus, KY"),) * torpedoes
    game = sailing(us("Cairo", 3), forts=held(CS, "Columbus, KY"), torpedoes=mined)
    game.move("Memphis").roll(roll)
    assert (game.sp("Memphis"), game.sp("Cairo")) == ((3, 0) if passes else (0, 3))


def test_6_31_only_once_in_a_move():
    game = sailing(us("Cairo", 3), forts=held(CS, "Columbus, KY", "Memphis"))
    assert (at("Memphis") in game.reach(), game.why_not("Vicksburg")) == (True, "6.22")


@pytest.mark.parametrize(("forts", "left"), [((), 2), (("Columbus, KY",), 1)])
def test_6_42_a_beaten_landing_goes_home_and_6_32_pays_for_the_guns(forts, left):
    game = sailing(us("Cairo", 3), cs("Memphis", 3), forts=held(CS, *forts)).move("Memphis")
    assert game.roll(*(6,) * len(forts), 1, 1).sp("Cairo") == left


def test_6_41_the_amphibious_sums_are_netted_and_capped():
    place = at("Norfolk")
    defences = {"ironclads": (place,), "torpedoes": (place,), "hunley": place, "amphibious": 1}
    game = sailing(
        us("Baltimore", 2), cs(place, 2), piece="Baltimore", forts=held(CS, place), **defences
    )
    assert game.move(place).modifiers() == {}
    assert game.roll(1).modifiers() == {"6.41": 3}
    assert game.roll(1).position.hunley == ""  # 6.7


def test_6_51_the_confederacy_moves_1_sp_where_the_navy_is_not():
    game = play(cs("Columbus, GA", 3), cs("Memphis", 1), first=CS, hand=[OPS[1]]).ops(OPS[1])
    assert game.sail("Columbus, GA").reach() == {at("Fort Gadsden")}
    assert game.move("Fort Gadsden").sp("Fort Gadsden") == 1
    assert not play(cs("Cairo", 1), first=CS).ops().offered("sail")


def test_6_52_a_river_move_that_is_intercepted_is_an_amphibious_assault():
    forces = cs("Arkansas Post", 1), us("Camden", 2, "Grant")
    game = play(*forces, first=CS, forts=held(CS, "Arkansas Post")).ops().sail("Arkansas Post")
    game.move("Little Rock").do(f"intercept:{at('Camden')}").roll(1)
    assert game.position.battle.amphibious


def test_6_52_it_can_be_intercepted_in_a_port_that_it_passes():
    forces = cs("Nashville", 1), us("Bowling Green", 2, "Grant")
    game = play(*forces, first=CS, forts=held(CS, "Dover, TN")).ops().sail("Nashville")
    game.move("Dover, TN").do(f"intercept:{at('Bowling Green')}").roll(1, 1, 1)
    assert (game.sp("Clarksville, TN"), game.sp("Dover, TN")) == (2, 0)


def test_6_63_a_fort_at_aquia_creek_closes_the_potomac():
    game = sailing(us("Washington", 3), piece="Washington", forts=held(CS, "Aquia Creek"))
    assert game.move("Baltimore").step == "RunTheGuns"


def test_6_81_an_empty_fort_holds_if_the_landing_party_dies():
    game = sailing(us("Baltimore", 1), piece="Baltimore").move("Fort Sumter").roll(6, 1)
    assert (game.position.forces, game.control("Fort Sumter")) == ({}, CS)


def test_6_82_fort_monroe_is_taken_by_land():
    game = play(cs("Williamsburg", 3, "Lee"), first=CS, control=held(US, "Fort Monroe"))
    game.ops().activate("Lee").move("Fort Monroe").end()
    assert (game.control("Fort Monroe"), game.sp("Fort Monroe")) == (CS, 3)


def test_6_83_a_coastal_fort_holds_one_confederate_sp():
    game = play(cs("Mobile", 2), cs("Fort Morgan", 1), first=CS).ops()
    assert game.offer("sail").why_not("confederate-Mobile, AL").rule == "6.11"


@pytest.mark.parametrize(("garrison", "owner"), [(0, US), (1, CS)])
def test_6_84_an_empty_coastal_fort_falls_with_its_port(garrison, owner):
    game = play(us("Kingstree", 5, "Sherman", army="potomac"), cs("Fort Sumter", garrison), turn=13)
    game.ops().activate("potomac").move("Charleston, SC").do("convert")
    assert game.control("Fort Sumter") == owner


def test_6_86_building_forts():
    assert play(hand=[OPS[1]]).ops(OPS[1]).refusal("fort", at("Cairo")) == "6.86"
    game = play(hand=[OPS[2]], control=held(US, "Macon")).ops(OPS[2])
    assert {game.refusal("fort", at(place)) for place in ("Macon", "Richmond, VA", "Lebanon")} == {
        "6.86"
    }
    assert game.place("fort", "Cairo").position.forts == held(US, "Cairo")
    six = held(CS, "Macon", "Rome", "Selma", "Atlanta", "Augusta", "Mobile")
    assert not play(first=CS, forts=six).ops().offered("fort")
