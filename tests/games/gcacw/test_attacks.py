"""7.1 to 7.5 and 7.8: attacks, their modifiers and their results."""

import pytest

from cvgame.engine.words import say
from cvgame.games.gcacw.combat.modifiers import Forecast
from cvgame.games.gcacw.position import Combat
from tests.games.gcacw.kit import (
    CS,
    HERE,
    NE,
    NORTH,
    NW,
    SE,
    SOUTH,
    SW,
    US,
    cs,
    cs61,
    cs61_leader,
    cs_leader,
    field,
    play,
    recover,
    us,
    us61,
    us61_leader,
    us_leader,
)

FRONT = [(NORTH, HERE)]
WINDER, AUGUR = cs("Winder", NORTH, 8), us("Augur", HERE, 8)
EVEN = us("Augur", HERE, 8, tactical=3, artillery=0)
"""Winder attacks him with no modifier."""


def forecast(attacker, *others, target=HERE, **keywords):
    game = play(attacker, *others, first=attacker.side, **keywords).referee
    return Forecast(game, Combat(attacker.side, (attacker.id,), attacker.place, target))


def modifier(word, *pieces, **keywords):
    found = forecast(*pieces, **keywords).modifiers
    return sum(each.amount for each in found if say(each.reason).startswith(word))


@pytest.mark.parametrize(
    ("kind", "foot", "horse", "amount"),
    [("column", 0, 0, -3), ("hasty", 1, 2, -1), ("normal", 2, 4, 0), ("prepared", 4, 8, 1)],
)
def test_7_1_the_four_march_attacks(kind, foot, horse, amount):
    game = play(WINDER, EVEN).march("Winder").attack(kind=kind)
    assert (game.left, game.modifier) == (7 - foot, amount)
    game = play(cs("Robertson", NORTH), EVEN).march("Robertson", 9).attack(kind=kind)
    assert game.left == 10 - horse


def test_7_1_an_attack_must_be_paid_for_and_may_be_called_off():
    game = play(WINDER, EVEN).march("Winder", 2).do(f"attack:{HERE}")
    assert game.refusal("prepared") == "7.1"
    assert (game.do("cancel").left, game.position.combat) == (3, None)


def test_7_1_no_attack_where_the_unit_could_not_go():
    ford = field(river=FRONT, ford=FRONT)
    assert (
        play(WINDER, AUGUR, on=ford, rains=(1,)).march("Winder").refusal(f"attack:{HERE}") == "12.0"
    )


def test_an_attack_shows_its_modifiers_and_its_covered_hexes():
    game = play(WINDER, AUGUR, cs("Gregg", SE), us("Milroy", SOUTH)).march("Winder")
    offer, hexes = game.decision.offer(f"attack:{HERE}"), {NORTH, NE, NW, SE, SOUTH}
    assert say(offer.detail) == (
        "Net 0: +1 (tactical, 3 to 2), −2 (artillery, 2 to 4), +1 (flank, 5 hexes covered)."
    )
    assert set(offer.places) == {HERE, *hexes}
    assert offer.preview("").places == dict.fromkeys(hexes, "") | {SOUTH: "−1"}
    markers = game.do(offer.id).match.view(CS).scene.markers()
    assert {marker.place for marker in markers if marker.symbol == "flank"} == hexes


@pytest.mark.parametrize(
    ("attack", "defence", "amount"),
    [
        (8, 8, 0),
        (15, 8, 0),
        (16, 8, 1),
        (7, 8, -1),
        (4, 8, -1),
        (3, 8, -2),
        (18, 1, 13),
        (1, 18, -12),
    ],
)
def test_7_4_ratio(attack, defence, amount):
    assert modifier("ratio", cs("Winder", NORTH, attack), us("Augur", HERE, defence)) == amount


@pytest.mark.parametrize(
    ("works", "redoubt", "amount"),
    [
        (1, None, -3),
        (2, None, -5),
        (3, None, -7),
        (5, None, -9),
        (6, None, -11),
        (3, "", -11),
        (0, CS, -3),
    ],
)
def test_7_2_and_9_0_works_and_redoubts_multiply_the_defence_alone(works, redoubt, amount):
    pieces = (cs("Winder", NORTH, 2, works=6), us("Augur", HERE, 8, works=works))
    redoubts = {} if redoubt is None else {HERE: redoubt}
    assert modifier("ratio", *pieces, redoubts=redoubts) == amount


def test_aga_2_2_a_redoubt_does_not_multiply_the_heavy_artillery():
    pieces = (us61("Keyes", NORTH, 8), cs61("Heavy Artillery", HERE, 2), cs61("Bee", HERE, 4))
    reasons = [
        say(m.reason) for m in forecast(*pieces, module="aga", redoubts={HERE: CS}).modifiers
    ]
    assert {"ratio, 8 to 8", "artillery, 0 to 3"} <= set(reasons)


@pytest.mark.parametrize(
    ("ground", "guns", "defender", "even", "odd"),
    [
        ("clear", 0, {"artillery": 4}, -3, -3),
        ("clear", 2, {"artillery": 1}, -2, -2),
        ("clear", 3, {"artillery": 1}, 0, 0),
        ("clear", 3, {"artillery": 1, "works": 3}, -2, -2),
        ("clear", 3, {"artillery": 1, "works": 2}, 0, 0),
        ("clear", 6, {"artillery": 1}, 1, 1),
        ("clear", 9, {"artillery": 1}, 2, 1),
        ("clear", 0, {"artillery": 0}, 0, 0),
        ("clear", 0, {"artillery": 4, "demoralized": 1}, 0, 0),
        ("rolling", 6, {"artillery": 1}, 1, 0),
        ("hill", 1, {"artillery": 1}, -1, 0),
        ("woods", 9, {"artillery": 1}, 0, 0),
    ],
)
def test_7_3_artillery(ground, guns, defender, even, odd):
    pieces = (cs("Winder", NORTH, artillery=guns), us("Augur", HERE, **defender))
    found = forecast(*pieces, on=field(**{ground: [HERE]}))
    assert (found.even, found.odd) == (even, odd)


def test_7_4_tactical_values_count_leaders_who_are_with_their_own():
    assert modifier("tactical", WINDER, AUGUR, cs_leader("Jackson", NORTH)) == 2
    assert (
        modifier("tactical", WINDER, AUGUR, cs_leader("Longstreet", NORTH), cs("Hood", NORTH)) == 1
    )
    assert modifier("tactical", WINDER, AUGUR, us_leader("Banks", HERE)) == 0


def test_aga_2_2_beauregard_is_2_in_attack_and_1_in_defence():
    attacking = (cs61("5 NC", NORTH), cs61_leader("Beauregard", NORTH), us61("41 NY", HERE))
    defending = (us61("Keyes", NORTH), cs61_leader("Beauregard", HERE), cs61("5 NC", HERE))
    assert modifier("tactical", *attacking, module="aga") == 3
    assert modifier("tactical", *defending, module="aga") == -1


@pytest.mark.parametrize(
    ("ground", "rains", "amount"),
    [
        ({"river": FRONT, "bridge": FRONT}, (), 2),
        ({"creek": FRONT}, (), 1),
        ({"creek": FRONT}, (1,), 2),
        ({"mountain": [HERE]}, (), 2),
        ({"mountain": [HERE, NORTH]}, (), 1),
        ({"mountain": [HERE], "ridge": FRONT}, (), 1),
        ({"ridge": [(HERE, NORTH)]}, (), 2),
        ({"ridge": FRONT}, (), 0),
        ({"hill": [HERE]}, (), 1),
        ({"hill": [HERE], "ridge": [(HERE, NORTH)], "creek": FRONT}, (), 3),
    ],
)
def test_7_4_the_defenders_ground(ground, rains, amount):
    on = field(road=(NORTH, HERE), **ground)
    assert modifier("defender", WINDER, AUGUR, on=on, rains=rains) == -amount


@pytest.mark.parametrize(
    ("others", "ground", "bonus"),
    [
        ([cs("Gregg", SOUTH, demoralized=1)], {}, 0),
        ([cs("Gregg", SOUTH), us("Milroy", SE, demoralized=1)], {}, 4),
        ([cs("Gregg", SOUTH)], {"woods": [SOUTH, SE]}, 3),
        ([cs("Gregg", SE)], {"mountain": [SW]}, 3),
        ([], {"river": [(HERE, SE), (HERE, SOUTH)]}, 0),
        ([], {"river": [(HERE, SE), (HERE, SOUTH), (HERE, SW)]}, 1),
        ([], {"mountain": [HERE], "road": (NORTH, HERE)}, 1),
        ([cs("Gregg", "1012"), cs("Lawton", "1211")], {}, 2),
    ],
)
def test_7_4_flanks(others, ground, bonus):
    assert modifier("flank", WINDER, AUGUR, *others, on=field(**ground)) == bonus


def test_7_4_the_maps_edge_covers_weakly():
    assert modifier("flank", cs("Winder", "1019"), us("Augur", "1020"), target="1020") == 1


def test_7_4_a_redoubt_or_a_cavalry_fight_halves_the_bonus_once():
    behind, horse = cs("Gregg", SOUTH), (cs("Robertson", NORTH), us("Buford", HERE))
    assert modifier("flank", WINDER, AUGUR, behind, redoubts={HERE: ""}) == 2
    assert modifier("flank", *horse, behind) == 2
    assert modifier("flank", *horse, behind, redoubts={HERE: ""}) == 2
    assert modifier("flank", WINDER, horse[1], behind) == 4


def test_7_8_refused_flanks_give_1_or_2_if_all_the_infantry_refuses():
    refused, behind = us("Augur", HERE, refused=True), cs("Gregg", SOUTH)
    assert modifier("flank", WINDER, refused) == 1
    assert modifier("flank", WINDER, refused, behind) == 2
    assert modifier("flank", WINDER, refused, behind, us("Milroy", HERE)) == 4


def test_7_8_refusing_ends_the_march_and_lasts_until_the_unit_acts_or_drops_it():
    game = play(WINDER).march("Winder").do("refuse")
    assert (game["Winder"].refused, game.marching) == (True, False)
    assert not game.march("Winder")["Winder"].refused
    assert (
        not recover(cs("Winder", HERE, refused=True)).pick("unrefuse", "Winder")["Winder"].refused
    )


@pytest.mark.parametrize(
    ("differential", "defender", "attacker", "marches_on"),
    [
        (-3, (8, 0, False, 0), (6, 4, True), False),
        (-1, (8, 2, False, 0), (7, 4, True), False),
        (2, (7, 3, True, 0), (7, 4, True), False),
        (3, (7, 3, True, 0), (8, 3, False), False),
        (4, (7, 3, True, 1), (8, 2, False), False),
        (5, (6, 3, True, 1), (8, 1, False), False),
        (6, (6, 3, True, 1), (8, 1, False), True),
        (8, (5, 3, True, 2), (8, 1, False), True),
    ],
)
def test_7_5_the_letters(differential, defender, attacker, marches_on):
    edge = max(0, differential - 5)
    game = play(cs("Winder", NORTH, 8, tactical=3 + edge), EVEN).march("Winder").attack()
    game.roll(*((1 + differential - edge, 1) if differential > 0 else (1, 1 - differential)))
    a, d = game["Winder"], game["Augur"]
    assert (d.manpower, d.fatigue, d.disorganized, d.demoralized) == defender
    assert (a.manpower, a.fatigue, a.disorganized, game.marching) == (*attacker, marches_on)


def test_11_0_a_second_rout_is_demoralized_2():
    game = play(WINDER, us("Augur", HERE, 8, tactical=3, demoralized=1)).march("Winder").attack()
    assert game.roll(5, 1)["Augur"].demoralized == 2


def test_7_5_the_owner_shares_out_losses():
    game = play(
        WINDER, us("Milroy", HERE, 1, artillery=0), us("Augur", HERE, 7, tactical=3, artillery=0)
    )
    assert game.march("Winder").attack().roll(6, 1).refusal("losses", (0, 1)) == "7.5"
    game.do("losses", (1, 1))
    assert ("Milroy" in game, game["Augur"].manpower, game.position.losses) == (False, 6, {US: 2})


@pytest.mark.parametrize(("roll", "most"), [(1, 3), (2, 2), (3, 1), (4, 0), (6, 0)])
def test_7_1_the_assault_roll_against_the_command_value(roll, most):
    corps = [us(name, NORTH) for name in ("Schurz", "Schenck", "Steinwehr", "Milroy")]
    game = play(us_leader("Sigel", NORTH), *corps, cs("Winder", HERE), first=US)
    game.assault("Sigel").roll(roll)
    assert (game.decision.offer("units").most if game.position.combat else 0) == most
    assert {game[unit.name].fatigue for unit in corps} == {1}


@pytest.mark.parametrize(("roll", "attacks"), [(5, True), (6, False)])
def test_aga_7_1_a_district_leader_subtracts_2_but_fails_on_a_6(roll, attacks):
    pieces = (us61_leader("McDowell", NORTH), us61("Keyes", NORTH), cs61("Bee", HERE))
    game = play(*pieces, module="aga", first=US).assault("McDowell")
    assert game.modifier == -2
    assert bool(game.roll(roll).events("combat")) == attacks


def test_7_1_the_leader_joins_the_assault_and_lee_inspires_once():
    rear = (cs_leader("Longstreet", "1007"), cs_leader("Lee", "1007"), cs("Kemper", "1007"))
    game = play(*rear, cs("Hood", NORTH), AUGUR).do("assault", (f"c-gen-longstreet:{NORTH}",))
    game.do("follow").do(f"attack:{HERE}").roll(1)
    assert (game["Longstreet"].place, game.modifiers["Lee"]) == (NORTH, 1)
    game = play(cs_leader("Jackson", NORTH), cs_leader("Lee", NORTH), WINDER, EVEN)
    assert game.assault("Jackson").roll(1).modifiers == {"tactical": 1, "assault": 1, "Jackson": 1}


def grand_assault(**keywords):
    staff = (cs_leader("Jackson", NORTH), cs_leader("Lee", "1008"), cs("Evans", "1008"))
    wings = (cs("Hood", NE), cs("Kemper", NW), cs("Wilcox", NW, fatigue=4))
    return play(*staff, WINDER, *wings, AUGUR, **keywords).assault("Jackson").roll(1)


def test_7_1_a_grand_assault_adds_hexes_by_the_army_leaders_roll():
    game = grand_assault(on=field(creek=FRONT)).do("grand:c-gen-lee").roll(4)
    assert set(game.choices("units")) == {"c-hood", "c-kemper"}
    assert game.refusal("units", ("c-hood", "c-kemper")) == "7.1"
    game.pick("units", "Hood")
    assert game.position.combat.attackers == ("c-winder", "c-hood")
    assert (game["Hood"].fatigue, game["Kemper"].fatigue, game.roll(1).modifiers) == (1, 0, {})


def test_7_1_after_a_failed_grand_assault_the_assault_goes_ahead():
    game = grand_assault().do("grand:c-gen-lee").roll(5)
    assert (game.prompt, game.position.combat.attackers) == ("Attacker’s die", ("c-winder",))


def test_aga_7_1_either_district_leader_may_try_and_cavalry_never_joins():
    staff = (cs61_leader("Johnston", NORTH), cs61_leader("Beauregard", NE))
    units = (cs61("Bee", NORTH), cs61("Early", NE), cs61("Stuart", NW, 1), us61("Keyes", HERE))
    game = play(*staff, *units, module="aga").assault("Johnston").roll(1)
    assert game.offers == ["grand:c-gen-johnston", "grand:c-gen-beauregard", "no"]
    assert game.do("grand:c-gen-johnston").roll(1).choices("units") == ["c-early"]


def test_sjw_s7_4_a_dummy_covers_no_flank():
    for tags, bonus in (((), 4), (("dummy",), 0)):
        pieces = cs("Winder", NORTH), cs("Gregg", SOUTH, 1, tags=tags), us("Milroy", HERE, 2)
        assert play(*pieces).march("Winder").attack().modifiers.get("flank", 0) == bonus
