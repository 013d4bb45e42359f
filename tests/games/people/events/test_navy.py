from tests.games.people.events.trial import C, Trial, U, card_rows, cards

FORT = "Fort St. Philip-Jackson, LA"
PORTS = ("Mobile, AL", "Memphis, TN", "Norfolk, VA", "Savannah, GA", "Vicksburg, MS", FORT)


@cards(61, 63, 68, 69, 71, 98)
def test_10_53_the_blockade_rises_to_5(card):
    assert Trial(blockade=4).play(U, card).position.blockade == 5
    assert "no further" in Trial(blockade=5).mark(U, FORT).barred(U, card)


def test_6_85_ship_island_takes_the_fort_unless_it_is_held():
    assert Trial().play(U, 61).game.control(FORT) == U
    assert Trial().stand(C, FORT, 1).play(U, 61).game.control(FORT) == C
    assert Trial(ironclads=(FORT,)).play(U, 61).game.control(FORT) == C


@card_rows("level", (67, 2), (70, 1), (72, 1))
def test_the_amphibious_modifier_rises_to_5(card, level):
    assert Trial().play(U, card).position.amphibious == level
    assert Trial(amphibious=4).play(U, card).position.amphibious == 5


@cards(53, 54, 55)
def test_6_7_three_ironclads_one_to_a_port(card):
    trial = Trial(ironclads=PORTS[:2]).play(C, card)
    assert {"Norfolk, VA", FORT} <= trial.sites
    assert trial.sites.isdisjoint({"Mobile, AL", "Cairo, IL", "Atlanta, GA", "Fort Pickens, FL"})
    assert trial.choose("Norfolk, VA").position.ironclads == PORTS[:3]
    assert "All three" in trial.barred(C, card)


@cards(51)
def test_6_7_two_torpedo_markers_and_six_in_all(card):
    trial = Trial().play(C, card).choose("Mobile, AL")
    assert "Mobile, AL" not in trial.sites
    assert trial.choose("Memphis, TN").over
    assert trial.position.torpedoes == PORTS[:2]
    trial = Trial(torpedoes=PORTS[:5]).play(C, card).choose(FORT)
    assert trial.over
    assert "All six" in trial.barred(C, card)


@cards(56)
def test_6_7_there_is_one_hunley(card):
    trial = Trial().play(C, card).choose("Charleston, SC")
    assert trial.position.hunley == "Charleston, SC"
    assert "already in play" in trial.barred(C, card)


@cards(60)
def test_6_7_the_monitor_sinks_an_ironclad(card):
    assert "No Confederate ironclad" in Trial().barred(U, card)
    trial = Trial(ironclads=PORTS[:2]).play(U, card)
    assert trial.sites == set(PORTS[:2])
    assert trial.choose("Mobile, AL").position.ironclads == ("Memphis, TN",)
