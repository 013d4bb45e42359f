import pytest

from cvgame.engine.refusal import Refusal
from cvgame.games.people.rounds import Round
from tests.games.people.events.trial import C, Trial, U, card_rows, cards

DC, MANASSAS, CAIRO, DOVER = "Washington, DC", "Manassas, VA", "Cairo, IL", "Dover, TN"
AT_CAIRO = f"union-{CAIRO}"


@card_rows("moves", (83, 3), (84, 3), (85, 2), (86, 2), (87, 2), (88, 2), (99, 2))
def test_4_31_a_campaign_moves_different_forces_whatever_their_ratings(card, moves):
    trial = Trial().play(C, card)
    marches = (
        ("Polk", "Humboldt, TN"),
        ("Price", "Fort Smith, AR"),
        ("Beauregard", "Culpeper, VA"),
    )
    for general, place in marches[:moves]:
        trial.march(general, place).act("end")
        assert trial.game.force_of(general).place == place
        assert trial.over or general not in trial.choices()
    assert trial.over


@cards(19)
def test_belmont_moves_a_slow_general_with_two_sp(card):
    trial = Trial().stand(U, "St. Louis, MO", 5, "Fremont").play(U, card)
    assert trial.choices() == {"Fremont", "Butler"}
    assert trial.march("Fremont", "Rolla, MO").act("end").over
    assert (trial.sp("Rolla, MO"), trial.sp("St. Louis, MO")) == (2, 3)


@cards(57, 58)
def test_6_41_an_admiral_adds_2_to_the_assault(card):
    """As at Dover in 1.3: +2 for the track and +2 for the card, against the fort's 2."""
    trial = Trial(amphibious=2).stand(U, CAIRO, 3).stand(C, DOVER, 2).play(U, card)
    assert [offer.id for offer in trial.decision.offers] == ["sail", "done"]
    assert sum(trial.march(AT_CAIRO, DOVER, how="sail").modifiers().values()) == 2


@cards(57, 58, 59)
def test_6_31_an_admiral_adds_2_to_run_the_guns(card):
    trial = Trial().play(U, card).march(AT_CAIRO, "New Madrid, MO", how="sail")
    assert trial.modifiers() == {"admiral": 2}
    assert trial.roll(2).game.sp_at("New Madrid, MO", U) == 1


def test_farragut_passes_an_empty_coastal_fort_and_takes_the_port():
    assert "New Orleans, LA" not in Trial().play(U, 57).march("Butler", how="sail").reach()
    trial = Trial().play(U, 59).march("Butler", "New Orleans, LA", how="sail")
    assert (trial.over, trial.game.control("New Orleans, LA")) == (True, U)


def test_farragut_ignores_torpedoes():
    trial = Trial(torpedoes=("Columbus, KY",)).play(U, 59)
    assert trial.march(AT_CAIRO, "New Madrid, MO", how="sail").modifiers() == {"admiral": 2}


@cards(93, 94, 95, 96)
def test_the_strategy_board_builds_or_sails(card):
    assert Trial().play(U, card).act("fleet").position.amphibious == 1
    trial = Trial().play(U, card).act("sail").march("Butler", "Urbanna, VA", how="sail")
    assert (trial.game.sp_at("Urbanna, VA", U), trial.position.amphibious) == (1, 0)


@cards(14)
def test_the_red_river_campaign_must_sail_up_the_red(card):
    blocked = Trial(ironclads=("Columbus, KY",))
    assert "that river" in blocked.barred(U, card)
    trial = Trial(forts={}).play(U, card).march(AT_CAIRO, how="sail")
    assert trial.reach() == {"Alexandria, LA", "Grand Ecore, LA", "Shreveport, LA"}
    with pytest.raises(Refusal):
        trial.act("end")
    assert trial.act("move", ("Shreveport, LA",)).game.sp_at("Shreveport, LA", U) == 1


@cards(3)
def test_forward_to_richmond_forces_the_shortest_march(card):
    far = Trial().stand(U, "Baltimore, MD", 5, "McDowell", army="potomac")
    assert "within 4" in far.barred(U, card)
    trial = Trial().stand(C, MANASSAS).play(U, card).march("potomac")
    assert trial.reach() == {MANASSAS, "Fredericksburg, VA", "Hanover, VA", "Richmond, VA"}
    with pytest.raises(Refusal, match="press on"):
        trial.act("end")


def test_4_26_from_the_confederate_hand_the_march_replaces_a_union_card():
    trial = Trial(hands={U: (9, 10), C: ()}).play(C, 3).act("draw", "9")
    assert trial.run(Round(U)).choices() == {"potomac"}
    assert trial.position.hands[U] == (10,)


@card_rows("most,reckless", (100, 5, True), (101, 5, True), (102, 3, False), (103, 3, False))
def test_4_5_a_concentration_gathers_by_rail_and_must_attack(card, most, reckless):
    trial = Trial().stand(C, "Atlanta, GA", 6).play(C, card).act("concentrate", MANASSAS)
    share = trial.decision.offer("gather")
    assert share.most == most
    assert "Winchester, VA" not in {portion.id for portion in share.among}
    trial.act("gather", tuple(most * (portion.id == "Atlanta, GA") for portion in share.among))
    assert (trial.sp(MANASSAS), trial.choices()) == (3 + most, {"Beauregard"})
    assert trial.march("Beauregard").game.march.reckless == reckless
    with pytest.raises(Refusal, match="attack"):
        trial.act("end")


def test_4_51_the_union_concentrates_over_the_b_and_o():
    trial = Trial().mark(U, "Grafton, WV").stand(U, "Grafton, WV", 2).play(U, 103)
    share = trial.act("concentrate", DC).decision.offer("gather")
    assert "Grafton, WV" in {portion.id for portion in share.among}
