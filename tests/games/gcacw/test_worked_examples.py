"""Combats replayed in public, and examples that follow the rules step by step."""

import pytest

from cvgame.games.gcacw.combat.flanks import flank_modifier
from tests.games.gcacw.kit import (
    HERE,
    NORTH,
    SE,
    SOUTH,
    US,
    cs,
    cs61,
    cs_leader,
    field,
    play,
    recover,
    shipped,
    us,
    us61,
)

CREEK = {"creek": [(NORTH, HERE)]}


def state(unit):
    return unit.manpower, unit.fatigue, unit.disorganized


def outflanked(attacker, defender, on):
    """Five hexes are covered, and the defence holds one of them: +1."""
    return play(attacker, defender, cs("Gregg", SE, 3), us("Milroy", SOUTH, 1), on=on)


def test_a_prepared_attack_across_a_creek():
    attacker = cs("Winder", NORTH, 7, fatigue=1)
    game = outflanked(attacker, us("Augur", HERE, 2, artillery=0), field(**CREEK))
    game.march("Winder").attack(kind="prepared")
    assert game.modifiers == {"ratio": 2, "tactical": 1, "flank": 1, "Prepared": 1}
    assert game.roll(2).modifiers == {"creek": 1}
    game.roll(5)
    assert state(game["Augur"]) == (2, 3, True)
    assert game.referee.value(game["Augur"]) == 2
    assert state(game["Winder"]) == (6, 4, True)


def test_a_hasty_follow_up_routs():
    defender = us("Augur", HERE, 2, artillery=1, fatigue=3, disorganized=True)
    game = outflanked(cs("Winder", NORTH, 6), defender, field(rough=[HERE], **CREEK))
    game.march("Winder").attack(kind="hasty").roll(2)
    assert game.modifiers == {"ratio": 5, "tactical": 1, "Hasty": -1, "artillery": -1, "flank": 1}
    game.roll(4, 2)
    assert (game.position.combat.defender_result, game.position.combat.attacker_result) == (
        "1DR",
        "a",
    )
    assert (*state(game["Augur"]), game["Augur"].demoralized) == (1, 4, True, 1)
    assert state(game["Winder"]) == (6, 1, False)


def test_an_assault_in_rain():
    attackers = (cs("Hood", NORTH, 7), cs("Kemper", NORTH, 6), cs("Wilcox", NORTH, 2))
    others = (cs("Gregg", SE, 3), us("Milroy", SOUTH, 1), cs_leader("Longstreet", NORTH))
    defender = us("Augur", HERE, 12, tactical=3, artillery=2)
    game = play(*attackers, *others, defender, rains=(1,)).assault("Longstreet").roll(4)
    assert game.decision.offer("units").most == 2
    game.pick("units", "Hood", "Kemper")
    assert game.modifiers == {"tactical": 1, "assault": 1, "flank": 1, "rain": -1}
    game.roll(1, 5)
    assert state(game["Augur"]) == (12, 1, False)
    assert game.position.combat.attacker_result == "2D"


def jackson_assaults():
    corps = (cs_leader("Jackson", NORTH), cs("A.P. Hill", NORTH, 18), cs("Winder", NORTH, 8))
    return play(*corps, us("Ricketts", HERE, 18)).assault("Jackson")


def test_jackson_assaults_ricketts():
    game = jackson_assaults().roll(5).do("all")
    assert game.modifiers == {"tactical": 2, "assault": 1, "Jackson": 1}
    game.roll(3, 3).do("losses", (1, 0))
    assert state(game["Ricketts"]) == (16, 3, True)
    assert game.referee.value(game["Ricketts"]) == 2 * 11
    assert (state(game["A.P. Hill"]), state(game["Winder"])) == ((17, 2, False), (8, 2, False))


def test_jackson_rolls_better_and_worse():
    combat = jackson_assaults().roll(5).do("all").roll(5, 3).position.combat
    assert (combat.defender_result, combat.attacker_result) == ("3DR", "1a")
    game = jackson_assaults().roll(6)
    assert (game["A.P. Hill"].fatigue, game["Winder"].fatigue, game.events("combat")) == (1, 1, [])


def test_sherman_attacks_breastworks_over_a_ford():
    ford = field(river=[(NORTH, HERE)], ford=[(NORTH, HERE)])
    pieces = (us61("Sherman", NORTH, 6), cs61("Bonham", HERE, 7, works=3))
    game = play(*pieces, on=ford, module="aga", first=US).march("Sherman").attack()
    assert game.modifiers == {"ratio": -2, "tactical": -1, "artillery": -2}
    assert game.roll(6).modifiers == {"river crossing": 2}
    game.roll(1)
    assert (state(game["Bonham"]), state(game["Sherman"])) == ((7, 1, False), (5, 4, True))


@pytest.mark.parametrize(
    ("others", "bonus"),
    [
        ([cs("Gregg", SOUTH, 3)], 4),
        ([cs("Gregg", SE, 3)], 2),
        ([cs("Gregg", SE, 3), us("Milroy", SOUTH)], 1),
        ([cs("Gregg", SOUTH, 2)], 0),
        ([cs("Gregg", SE, 2)], 0),
    ],
)
def test_flanks_on_open_ground(others, bonus):
    attacker, defender = cs("Winder", NORTH, 8), us("Augur", HERE, 10)
    game = play(attacker, defender, *others).referee
    assert flank_modifier(game, [attacker], [defender]).amount == bonus


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((4, False, False), (1, True, False)),
        ((1, True, True), (0, False, False)),
        ((2, True, True), (0, True, True)),
    ],
)
def test_recovery(before, after):
    fields = dict(zip(("fatigue", "exhausted", "disorganized"), before, strict=True))
    unit = recover(cs("Winder", HERE, **fields))["Winder"]
    assert (unit.fatigue, unit.exhausted, unit.disorganized) == after


def test_a_cavalry_retreat_in_the_mountains():
    gap = field(mountain=[HERE], road=("1008", NORTH, HERE, SOUTH))
    game = play(cs("Winder", "1008"), us("1 RI", HERE, 1), on=gap).march("Winder").move(NORTH)
    assert game.do(f"withdraw:{HERE}").modifier == 2
    game.roll(6)
    assert game.left == 7 - 1 - 4
    assert state(game["1 RI"]) == (1, 1, True)


def test_schurz_makes_an_extended_march():
    game = play(us("Schurz", HERE, 7, fatigue=2), first=US).march("Schurz")
    assert game.modifier == 2
    assert game.roll(4).referee.value(game["Schurz"]) == 2 * 5


def test_manassas_is_seven_hexes_from_centreville():
    assert shipped("aga-4").board.grid.distance("N4124", "N4318") == 7
