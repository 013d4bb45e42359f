from cvgame.games.people.position import Will
from tests.games.people.events.trial import C, Trial, U, card_rows, cards

FALLING = {U: Will(100, False), C: Will(100, False)}
RISING = {U: Will(100, True), C: Will(100, True)}


def wills(trial):
    return trial.game.will(U), trial.game.will(C)


@card_rows(
    "side,union,confederate",
    (12, C, 97, 100),
    (18, U, 100, 98),
    (26, U, 100, 98),
    (26, C, 100, 98),
    (45, U, 100, 97),
    (49, C, 97, 100),
    (50, C, 99, 100),
    (90, C, 97, 100),
    (108, U, 100, 98),
)
def test_a_loss_of_will(card, side, union, confederate):
    assert wills(Trial(will=FALLING).play(side, card)) == (union, confederate)


@card_rows(
    "side,union,confederate",
    (30, U, 103, 100),
    (32, C, 100, 103),
    (48, C, 100, 103),
    (52, C, 100, 105),
    (80, C, 100, 101),
    (91, C, 100, 101),
    (97, C, 100, 102),
)
def test_a_gain_of_will(card, side, union, confederate):
    assert wills(Trial(will=RISING).play(side, card)) == (union, confederate)


def test_12_4_an_event_brings_a_change_of_fortune():
    assert wills(Trial(will=FALLING).play(C, 52)) == (100, 107)


def test_4_22_an_enemy_event_cannot_be_played():
    assert Trial().barred(U, 12) == "Only the Confederacy may play it."


@cards(64)
def test_the_kearsarge_needs_the_alabama_and_ends_her_cruise(card):
    trial = Trial(will=FALLING)
    assert "has not been played" in trial.barred(U, card)
    trial.play(C, 49).play(U, card)
    assert wills(trial) == (97 + 2 + 2, 100)
    assert "Kearsarge" in trial.barred(C, 49)


@card_rows("turn,union", (77, 9, 98), (77, 10, 96))
def test_stop_the_war_doubles_in_1864(card, turn, union):
    assert wills(Trial(will=FALLING, turn=turn).play(C, card)) == (union, 100)


@cards(110)
def test_the_address_needs_a_large_victory(card):
    assert "large battle" in Trial(union_wins=("medium",)).barred(U, card)
    assert wills(Trial(will=RISING, union_wins=("large",)).play(U, card)) == (105, 100)


@card_rows("side", (81, U), (81, C))
def test_4_41_emancipation_needs_a_medium_victory(card, side):
    assert "medium or large" in Trial(union_wins=("small",)).barred(side, card)
    trial = Trial(will=FALLING, union_wins=("medium",)).play(side, card)
    assert (wills(trial), trial.position.emancipation) == ((95, 90), True)


@cards(82)
def test_4_42_intervention_lowers_will_and_caps_the_blockade(card):
    high = FALLING | {C: Will(110, True)}
    assert "below 110" in Trial(will=FALLING | {C: Will(109, True)}).barred(C, card)
    assert "Emancipation" in Trial(will=high, emancipation=True).barred(C, card)
    assert Trial(will=high).play(U, card).position.blockade == 0
    trial = Trial(will=high, blockade=5).play(C, card)
    assert (wills(trial), trial.position.blockade) == ((90, 110), 4)
    assert "no further" in trial.barred(U, 69)


@card_rows("side,victim", (25, U, C), (74, U, C), (27, C, U), (62, C, U))
def test_4_26_a_hand_pull_discards_a_card_at_random(card, side, victim):
    assert "no card" in Trial().barred(side, card)
    trial = Trial(hands={side: (), victim: (5, 6)}).play(side, card)
    assert trial.decision.chance.among == ("5", "6")
    trial.act("draw", "6")
    assert (trial.position.hands[victim], trial.position.discards) == ((5,), (6,))


def test_4_41_a_pulled_special_card_forces_a_reshuffle():
    assert Trial(hands={U: (), C: (81,)}).play(U, 25).act("draw").position.reshuffle
