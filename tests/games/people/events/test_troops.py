from tests.games.people.events.trial import C, Trial, U, card_rows, cards

DC, MANASSAS = "Washington, DC", "Manassas, VA"
ARMY = "northern-virginia"


@card_rows(
    "side,place,points,states",
    (9, U, "Dayton, OH", 2, None),
    (10, U, "Dayton, OH", 2, None),
    (28, U, "Dayton, OH", 1, {"MO", "IL", "OH"}),
    (33, C, "Tullahoma, TN", 1, {"KY", "TN"}),
    (38, C, "Tullahoma, TN", 2, {"TN"}),
    (41, C, "Tullahoma, TN", 2, {"TN"}),
    (43, U, "Kansas City, MO", 1, {"MO"}),
    (47, C, "New Madrid, MO", 2, {"KY", "MO"}),
    (79, C, "Houston, TX", 1, {"AR", "TX"}),
)
def test_a_muster_in_one_space(card, side, place, points, states):
    trial = Trial().play(side, card)
    assert states in (None, {site[-2:] for site in trial.sites})
    assert trial.choose(place).over
    assert trial.game.sp_at(place, side) == points


def test_10_43_a_muster_needs_control_a_line_and_no_unionists():
    assert "Knoxville, TN" not in Trial().play(C, 41).sites
    sites = Trial().mark(U, "Atlanta, GA").play(U, 9).sites
    assert sites.isdisjoint({"Atlanta, GA", "Rolla, MO"})
    assert "New Madrid, MO" not in Trial().play(U, 43).sites


def test_recognition_needs_no_line():
    assert "Dover, DE" in Trial().mark(C, "Dover, DE").play(C, 47).sites


@card_rows("points", (17, 2), (21, 2), (23, 2), (106, 3))
def test_runners_land_sp_in_open_ports(card, points):
    trial = Trial().play(C, card)
    assert len(trial.sites) == 11  # 10.52 lists twelve, but Fort Pickens closes Pensacola.
    trial.choose("Norfolk, VA", *["Savannah, GA"] * (points - 1))
    assert (trial.over, trial.sp("Norfolk, VA"), trial.sp("Savannah, GA")) == (True, 1, points - 1)
    assert "No blockade-runner" in trial.mark(U, *trial.game.open_ports()).barred(C, card)


@cards(22, 37)
def test_three_sp_go_to_three_confederate_states(card):
    trial = Trial(states={"FL": U}).play(C, card).choose("Atlanta, GA")
    assert {site[-2:] for site in trial.sites}.isdisjoint({"GA", "FL", "KY"})
    assert trial.choose("Selma, AL", "Raleigh, NC").over
    assert trial.sp("Atlanta, GA") == trial.sp("Selma, AL") == trial.sp("Raleigh, NC") == 1


@cards(40)
def test_volunteers_answer_an_invasion(card):
    assert "Northern state" in Trial().barred(U, card)
    trial = Trial().stand(C, "York, PA", 1).stand(C, "Athens, OH", 1).play(U, card)
    assert {site[-2:] for site in trial.choose(DC).sites} == {"PA", "OH", "DC"}
    assert {site[-2:] for site in trial.choose("Reading, PA").sites} == {"PA", "DC"}
    assert trial.choose(DC, "Reading, PA").over
    assert (trial.sp(DC), trial.sp("Reading, PA")) == (7, 2)


@cards(34, 35, 36)
def test_7_51_each_side_has_two_elite_units(card):
    trial = Trial().stand(U, "Atlanta, GA", 1).play(U, card)
    assert trial.sites.isdisjoint({"Atlanta, GA", "Dayton, OH"})
    assert trial.choose(DC).play(U, card).choose(DC).game.at(DC, U).elite == 2
    assert "Both" in trial.barred(U, card)
    assert trial.play(C, card).choose(MANASSAS).game.at(MANASSAS, C).elite == 1


@cards(75)
def test_the_western_bloc_sends_three_sp_west_by_rail(card):
    trial = Trial().play(C, card)
    assert {site[-2:] for site in trial.sites} <= {"TN", "KY", "GA", "AL", "MS"}
    assert trial.choose("Corinth, MS").sites == {MANASSAS, "Richmond, VA"}
    assert trial.choose(MANASSAS, MANASSAS, "Richmond, VA").over
    assert [trial.sp(p) for p in ("Corinth, MS", MANASSAS, "Richmond, VA")] == [3, 1, 0]


@card_rows(
    "side,chooser,places,left",
    (5, U, U, (MANASSAS,), 2),
    (5, C, C, (DC,), 4),
    (20, C, C, ("Cairo, IL", DC), 4),
    (31, U, U, (MANASSAS,), 2),
    (39, C, U, (DC, DC), 3),
    (65, C, U, (DC,), 4),
    (73, C, C, (DC,), 4),
)
def test_4_24_an_event_removes_sp_that_the_right_side_chooses(card, side, chooser, places, left):
    trial = Trial().play(side, card)
    assert trial.decision.side == chooser
    assert trial.choose(*places).over
    assert trial.sp(places[-1]) == left


def test_4_24_cavalry_and_small_stacks_are_spared():
    assert DC not in Trial().play(C, 20).choose(DC).sites
    assert "Cairo, IL" not in Trial().play(C, 5).sites
    assert "Macon, GA" not in Trial().stand(C, "Macon, GA", 0, "Stuart").play(U, 31).sites


@card_rows("place,left", (1, "Atlanta, GA", 5), (1, "Dayton, OH", 4))
def test_empty_haversacks_bring_attrition_and_foraging(card, place, left):
    assert Trial().stand(C, place, 7).play(U, card).choose(place).sp(place) == left


def _mistake(victim, face):
    trial = Trial().stand(C, MANASSAS, 5, "Lee", "Jackson", "Stuart", army=ARMY)
    trial.play(U, 4).choose(MANASSAS)
    assert set(trial.decision.chance.among) == {"Jackson", "Stuart"}
    trial.act("draw", victim).roll(face)
    assert victim not in trial.game.at(MANASSAS, C).generals
    return trial.position.due.get(victim), trial.position.remounts.get(C, 0)


@cards(4)
def test_a_costly_mistake_kills_or_wounds_a_subordinate(card):
    assert "subordinates" in Trial().barred(C, card)
    assert [_mistake("Jackson", 3), _mistake("Jackson", 4)] == [(None, 0), (2, 0)]
    assert [_mistake("Stuart", 3), _mistake("Stuart", 4)] == [(4, 1), (2, 1)]


@card_rows("face,due", (6, 3, 4), (6, 4, None))
def test_an_ambush_kills_a_cavalry_general_on_1_to_3(card, face, due):
    assert "cavalry" in Trial().stand(C, MANASSAS, 5, "Lee", "Stuart", army=ARMY).barred(U, card)
    trial = Trial().stand(C, "Macon, GA", 0, "Stuart").play(U, card)
    assert trial.act("general", ("Stuart",)).roll(face).position.due.get("Stuart") == due
    assert trial.sp("Macon, GA") == (due is None)


@cards(76, 78)
def test_5_64_a_general_leaves_at_no_cost_and_the_senior_succeeds(card):
    trial = Trial("1862").play(U, card).act("general", ("McClellan",))
    assert trial.game.at(MANASSAS, U).commander == "McDowell"
    assert (trial.game.force_of("McClellan"), trial.game.will(U)) == (None, 108)
    assert "McClellan" not in trial.position.due
