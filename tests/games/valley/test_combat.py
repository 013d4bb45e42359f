"""10.0 to 10.8 and 14.1: who attacks, options, commitment, fire, losses and morale."""

from fractions import Fraction

import pytest

from cvgame.engine.odds import walk
from tests.games.valley.kit import CS, US, detachment, field, fight, play, unit

JACKSON, EWELL, BANKS = (unit(name, "3005", 20) for name in ("Jackson", "Ewell", "Banks"))
STEP = ("3004", "3005")


def test_the_higher_initiative_decides_first_and_nobody_need_fight():
    game = fight(BANKS, EWELL)
    assert (game.asked, game.do("decline").asked) == ((CS, "10.0"), (US, "10.0"))
    assert (game.do("decline").position.turn, game["Banks"].place) == (2, "3005")


@pytest.mark.parametrize(("mover", "other"), [("Shields", "E. Johnson"), ("E. Johnson", "Shields")])
def test_with_equal_initiative_the_second_to_enter_decides_first(mover, other):
    own = unit(mover, "3004")
    game = play(own, unit(other, "3005", rolled=True), first=own.side).command(mover).move("3005")
    assert game.asked == (own.side, "10.0")


@pytest.mark.parametrize("state", [{"demoralised": True}, {"withdrawing": "3020"}])
def test_a_demoralised_or_withdrawing_force_cannot_attack(state):
    assert fight(unit("Ewell", "3005", **state), BANKS).asked == (US, "10.0")


def test_one_demoralised_unit_bars_the_whole_force_from_attack_and_pitched_battle():
    game = fight(JACKSON, unit("Ashby", "3005", demoralised=True), BANKS)
    assert game.asked == (US, "10.0")
    assert game.do("attack").do("probe").refusal("pitched") == "10.6"


def test_the_attackers_option_is_secret_until_the_defender_has_chosen():
    game = fight(JACKSON, BANKS).do("attack")
    assert game.decision.secret
    assert game.refusal("withdraw") == "10.3"
    game.do("pitched")
    assert game.match.view(US).state.position.battle.attacker.option == ""
    assert game.match.view(CS).state.position.battle.attacker.option == "pitched"
    assert game.do("stand").match.view(US).state.position.battle.attacker.option == "pitched"


MOVED = {"came_from": "3004"}


@pytest.mark.parametrize(
    ("state", "option", "modifier"),
    [
        ({}, "assault", 1),
        ({}, "pitched", 2),
        (MOVED | {"marched": 19}, "probe", 0),
        (MOVED | {"marched": 20}, "probe", -2),
    ],
)
def test_the_attackers_commitment_modifiers_follow_any_part_of_his_force(state, option, modifier):
    game = fight(JACKSON, unit("Ashby", "3005", **state), BANKS).attack(option)
    assert game.modifier == modifier


@pytest.mark.parametrize(
    ("state", "option", "works", "modifier"),
    [
        ({}, "stand", None, 2),
        (MOVED | {"marched": 20}, "stand", None, 0),
        (MOVED, "pitched", None, 1),
        (MOVED, "withdraw", None, -1),
        (MOVED | {"demoralised": True}, "stand", None, -1),
        ({}, "stand", US, 5),
        ({}, "stand", CS, 2),
    ],
)
def test_the_defenders_commitment_modifiers(state, option, works, modifier):
    game = fight(JACKSON, unit("Banks", "3005", **state), entrenched=works)
    assert game.attack("probe", option).roll(7).modifier == modifier


def test_the_senior_commander_gives_the_commitment_column_and_the_combat_bonus():
    game = fight(unit("Shields", "3005", 10), unit("Banks", "3005", 10), JACKSON).attack(by=US)
    assert game.effect(6) == 12  # 7 in column 4 is 60%
    assert game.roll(6, 6).modifier == 0


def columns(*units, **keywords):
    """The attacker's and the defender's columns, with everyone committed."""
    game = fight(*units, **keywords).attack().roll(12, 12)
    return [game.roll(1).events("roll")[-1].cell.column for _ in range(2)]


def test_works_double_the_defender_and_shift_the_attacker_left():
    assert columns(JACKSON, BANKS) == [3, 3]
    assert columns(JACKSON, BANKS, entrenched=US) == [2, 5]
    assert columns(unit("Jackson", "3005", 5), BANKS, entrenched=US) == [1, 5]


def test_works_do_nothing_for_an_attackers_fire():
    assert columns(JACKSON, BANKS, entrenched=CS) == [3, 3]


@pytest.mark.parametrize(
    ("ground", "column"),
    [
        ({"river": [STEP]}, 3),
        ({"river": [STEP], "bridges": [STEP], "road": STEP}, 3),
        ({"hills": ["3005"], "road": STEP}, 3),
        ({"hills": STEP}, 4),
        ({"hills": ["3004"]}, 4),
        ({"creek": [STEP]}, 4),
    ],
)
def test_a_river_a_bridge_or_a_climb_halves_the_attacker_rounding_up(ground, column):
    assert columns(unit("Jackson", "3005", 31, **MOVED), BANKS, on=field(**ground)) == [column, 3]


def test_the_attacker_is_halved_only_if_most_of_his_men_came_that_way():
    river = field(river=[STEP])
    assert columns(unit("Jackson", "3005", 20, **MOVED), EWELL, BANKS, on=river)[0] == 5
    assert columns(unit("Jackson", "3005", 21, **MOVED), EWELL, BANKS, on=river)[0] == 3


def test_fire_is_simultaneous_and_losses_weaken_the_next_round():
    game = fight(JACKSON, unit("Banks", "3005", 16)).attack().roll(12, 12, 1)
    assert "16–25" in game.prompt
    assert "6–15" in game.roll(1, 1).prompt


def test_the_owner_shares_out_every_loss():
    game = fight(JACKSON, BANKS, unit("Hatch", "3005", 1)).attack().roll(12, 12, 6, 1)
    assert game.asked == (US, "10.5")
    assert game.refusal("losses", (3, 0)) == game.refusal("losses", (2, 2)) == "10.5"
    game.do("losses", (3, 1))
    assert (game["Banks"].strength, game["Hatch"].strength, game.position.losses[US]) == (17, 0, 4)


def test_a_pitched_battle_goes_on_until_a_side_breaks():
    game = fight(unit("E. Johnson", "3005"), unit("Banks", "3005")).attack("pitched", "pitched")
    game.roll(12, 12, *[1, 1] * 5)
    assert game.position.battle.round == 6
    assert game.roll(6, 1, 6).offers == ["retreat"]


def test_morale_is_tested_from_a_tenth_of_the_committed_strength():
    for points, then in [(20, (US, "10.6")), (21, (CS, "10.5"))]:
        game = fight(JACKSON, unit("Banks", "3005", points)).attack().roll(12, 12, 3, 1)
        assert game.asked == then  # after two losses


@pytest.mark.parametrize(
    ("name", "works", "breaks_on"),
    [
        ("Jackson", False, 6),
        ("Ewell", False, 5),
        ("Shields", False, 5),
        ("Banks", False, 4),
        ("Banks", True, 5),
    ],
)
def test_morale_follows_command_and_works(name, works, breaks_on):
    """The defender loses one of ten."""
    own = unit(name, "3005")
    enemy = detachment(US if own.side == CS else CS, "3005", 10)
    game = fight(own, enemy, entrenched=own.side if works else None)
    game.attack(by=enemy.side).roll(12, 12, 6, 1)
    assert game.asked == (own.side, "10.6")
    assert [game.effect(face) for face in range(1, 7)] == [f >= breaks_on for f in range(1, 7)]


def skirmish(**keywords):
    return fight(unit("Ashby", "3005", 5), unit("Hatch", "3005", 5), **keywords).do("attack")


def test_a_skirmish_is_one_round_without_options_or_commitment():
    game = skirmish()
    assert game.asked == (CS, "10.5")
    assert game.roll(1, 1).position.turn == 2
    assert fight(unit("Ashby", "3005", 6), unit("Hatch", "3005", 5)).do("attack").asked[1] == "10.3"


def test_any_loss_in_a_skirmish_tests_morale_and_nobody_wins():
    game = skirmish(lincoln=2).roll(5, 1)
    assert game.asked == (US, "10.6")
    assert game.roll(4).retreat().end_turn().position.lincoln == 2


def test_the_unsupplied_retreat_from_a_skirmish():
    game = skirmish(supplied=[CS]).roll(1, 1)
    assert (game.decision.side, game.offers) == (US, ["retreat"])


@pytest.mark.parametrize(
    ("name", "state", "options"),
    [
        ("Ewell", {}, "pitched pitched stand stand withdraw withdraw"),
        ("Jackson", {}, "pitched pitched pitched stand stand withdraw"),
        ("Ewell", {"demoralised": True}, "stand stand stand stand withdraw withdraw"),
    ],
)
def test_the_solitaire_die_chooses_the_defenders_option(name, state, options):
    game = fight(unit(name, "3005", **state), BANKS, options=["solitaire"])
    (game if state else game.do("decline")).do("attack").do("probe")
    assert [game.effect(face) for face in range(1, 7)] == options.split()
    assert game.roll(6).position.battle.defender.option == "withdraw"


def test_a_combat_bonus_of_two_also_lowers_the_solitaire_die():
    armies = unit("Sheridan", "3005"), unit("Early", "3005")
    game = fight(*armies, options=["solitaire"], rules={"campaign": "summer 1864"})
    assert game.do("attack").do("probe").modifier == -1


def odds(game):
    """The chances of (the defender's strength, whether he broke, whether the attacker did)."""

    def result(state):
        battle = state.position.battle
        if battle is None or type(state.steps[-1]).__name__ == "Retreat":
            units = {each.side: each for each in state.position.units.values() if each.strength}
            return units[US].strength, units[US].demoralised, units[CS].demoralised
        return None

    found = walk(game.match.rules, game.match.moment, result)
    assert found.unresolved == 0
    return found.chances


def test_exact_odds_of_a_skirmish():
    """Ashby hits on 5 or 6 and Hatch on 6; one loss in five then breaks on 4 or more."""
    hatch = {(5, False): Fraction(2, 3), (4, False): Fraction(1, 6), (4, True): Fraction(1, 6)}
    ashby = {True: Fraction(1, 12), False: Fraction(11, 12)}
    expected = {(*fate, broke): p * q for fate, p in hatch.items() for broke, q in ashby.items()}
    assert odds(skirmish()) == expected


def test_exact_odds_of_a_probe():
    """Ewell commits 6 or more of 10 unless he rolls 2 or 3 (3 in 36), and then 40% or 50%.

    With +1, column 6–15 deals 1 on a 4 or 5 and 2 on a 6; column 1–5 deals 1 on a 5 or 6.
    """
    game = fight(unit("Ewell", "3005"), unit("Banks", "3005", 10))
    chances = odds(game.attack("probe"))
    left = {sp: sum(p for (n, _, _), p in chances.items() if n == sp) for sp in (8, 9, 10)}
    two = Fraction(33, 36) * Fraction(1, 6)
    assert left == {8: two, 9: Fraction(1, 3), 10: Fraction(2, 3) - two}
