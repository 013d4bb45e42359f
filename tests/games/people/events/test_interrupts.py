from importlib import import_module
from pathlib import Path
from typing import get_args

from cvgame.content.edition import shipped_edition
from cvgame.games.people import events
from cvgame.games.people.box import BOX
from cvgame.games.people.cards import EventKind
from tests.games.people.events.trial import TESTED, C, Trial, U, card_rows, cards

DECK = shipped_edition(BOX).parts["cards"].cards

DC, MANASSAS, FREDERICK = "Washington, DC", "Manassas, VA", "Frederick, MD"
CAMPAIGN = 83


def holding(side, card):
    """That card is the only one that either side could hold."""
    others = tuple(other for other in DECK if other != card)
    return Trial(hands={U: (), C: ()} | {side: (card,)}, discards=others)


def interrupt(trial, card):
    return trial.act("interrupt", (str(card),))


def asked(trial):
    return trial.decision.offers[0].id == "interrupt"


@card_rows("side,mover,piece,place", (1, U, C, "Beauregard", MANASSAS), (89, C, U, "potomac", DC))
def test_4_25_a_cancelled_move_leaves_the_campaigns_others(card, side, mover, piece, place):
    trial = holding(side, card)
    before = trial.sp(place)
    interrupt(trial.play(mover, CAMPAIGN).march(piece), card)
    assert (trial.position.march, trial.sp(place), trial.decision.side) == (None, before, mover)
    assert piece not in trial.choices()


def test_quaker_guns_do_not_stop_boats():
    assert not asked(holding(C, 89).play(U, CAMPAIGN).march("Butler", how="sail"))


def test_4_25_an_interrupt_is_no_event_for_its_own_round():
    assert "only as an interrupt" in Trial().barred(C, 89)
    assert "only as an interrupt" in Trial().barred(C, 28)


@cards(7)
def test_mud_allows_one_space(card):
    trial = interrupt(holding(U, card).play(C, CAMPAIGN).march("Polk"), card)
    assert trial.reach() == {
        "Humboldt, TN",
        "Grand Junction, TN",
        "Holly Springs, MS",
        "Madison, AR",
    }
    assert trial.act("move", ("Humboldt, TN",)).position.march is None


@cards(107)
def test_guerrillas_cut_off_a_force_that_starts_outside_the_north(card):
    assert not asked(holding(C, card).play(U, CAMPAIGN).march("potomac"))
    trial = holding(C, card).stand(C, "Rolla, MO", 1).play(U, CAMPAIGN).march("Fremont")
    interrupt(trial, card).act("move", ("Rolla, MO",)).roll(1)
    assert trial.modifiers()["enemy without a LOC"] == 2


@cards(8)
def test_three_cigars_intercept_without_the_die(card):
    trial = holding(C, card).stand(C, "Richmond, VA", 1, "Polk").play(U, CAMPAIGN)
    interrupt(trial.march("Butler", "Williamsburg, VA"), card).choose("Richmond, VA")
    assert trial.game.force_of("Polk").place == "Williamsburg, VA"
    assert trial.roll(1).modifiers()["interception"] == 2
    trial = holding(C, card).stand(C, "Richmond, VA", 1, "Price").play(U, CAMPAIGN)
    trial.march("Butler", "Williamsburg, VA").act("intercept:Richmond, VA")
    assert interrupt(trial, card).game.force_of("Price").place == "Williamsburg, VA"


@cards(102)
def test_first_manassas_intercepts_from_two_spaces_into_a_held_space(card):
    """As in 1.3: Johnston comes from Winchester, and the defence rolls at +4."""
    trial = interrupt(holding(C, card).play(U, CAMPAIGN).march("potomac", MANASSAS), card)
    assert trial.sites == {"Winchester, VA"}
    trial.choose("Winchester, VA").roll(1)
    assert trial.modifiers() == {"J. Johnston": 2, "interception": 2}


def test_first_manassas_cannot_pass_through_the_enemy():
    trial = holding(C, 102).stand(U, "Strasburg, VA", 1).play(U, CAMPAIGN)
    assert not asked(trial.march("potomac", MANASSAS))


def attack(side, card, attackers=2):
    """Fremont falls on 1 SP at Humboldt, which is supplied."""
    trial = holding(side, card).stand(C, "Humboldt, TN", 1).mark(U, "New Madrid, MO")
    trial.stand(U, "New Madrid, MO", attackers, "Fremont").stand(C, "Memphis, TN", 1)
    return trial.play(U, CAMPAIGN).march("Fremont", "Humboldt, TN")


@cards(28)
def test_sigel_helps_the_confederacy_against_all_but_an_army(card):
    assert interrupt(attack(C, card), card).roll(1).modifiers()["Franz Sigel"] == 2
    trial = holding(C, card).play(U, CAMPAIGN).march("potomac", MANASSAS).act("stand")
    assert not asked(trial)


@cards(104)
def test_big_bethel_adds_2_in_a_small_battle(card):
    assert interrupt(attack(U, card), card).modifiers()["Big Bethel"] == 2
    assert not asked(attack(U, card, attackers=5))


@cards(109)
def test_fortified_lines_give_the_defender_a_fort(card):
    trial = interrupt(attack(C, card), card).roll(1)
    assert (trial.position.forts["Humboldt, TN"], trial.modifiers()["fort"]) == (C, 2)


@cards(105)
def test_7_52_an_army_whose_cavalry_is_detached_fights_blind(card):
    trial = holding(U, card).stand(C, MANASSAS, 4, "Lee", "Stuart", army="northern-virginia")
    trial.play(U, CAMPAIGN).march("potomac", MANASSAS).act("stand")
    assert interrupt(trial, card).roll(1).modifiers() == {"Lee": 3, "no cavalry": -2}
    assert trial.game.battle.strengths[C] == 5


def test_every_card_has_an_effect_and_a_test():
    for path in Path(__file__).parent.glob("test_*.py"):
        import_module(f"tests.games.people.events.{path.stem}")
    assert set(DECK) == TESTED == set(range(1, 111))
    assert {*events.EFFECTS, *events.REACTIONS} == set(get_args(EventKind))
    for card in DECK.values():
        assert (card.event in events.REACTIONS) == (card.interrupt != "no")
        assert (card.event in events.EFFECTS) == (card.interrupt != "yes")
