"""8.9, 9.0 and 10.2: depots, wagons and supply in combat."""

import pytest

from tests.games.valley.kit import CS, US, bank, depot, field, fight, play, row, unit, wagon

DEPOT, WAGON = "confederate-depot-1", "confederate-wagon-1"
JACKSON, BANKS = unit("Jackson", "3005"), unit("Banks", "3005")


def test_a_depot_limbers_at_its_sides_first_action_phase_of_the_next_turn():
    game = play(JACKSON, depot(CS, "3005"), unit("Banks", "4520"))
    assert game.refusal("command", (DEPOT,)) == "7.0"
    assert game.do(f"limber:{DEPOT}").command("Jackson").decision.offer("move:stack").pieces == (
        "jackson",
    )
    assert not game.next_turn(US)[DEPOT].limbered
    assert game.command("Banks").do("done")[DEPOT].limbered
    assert game.command("Jackson").move("3006")[DEPOT].place == "3006"


def test_unlimbering_takes_as_long():
    game = play(depot(CS, "3005", limbered=True)).do(f"unlimber:{DEPOT}")
    assert game[DEPOT].limbered
    assert not game.end_turn().do("roll", (1,)).do("first")[DEPOT].limbered


def test_a_commander_who_stays_with_a_depot_has_a_wagon_next_turn():
    game = play(JACKSON, depot(CS, "3005")).command("Jackson").do("wagon:stack")
    assert WAGON not in game
    assert game.end_turn()[WAGON].place == "3005"


def test_no_wagon_comes_if_he_moves():
    game = play(JACKSON, depot(CS, "3005")).command("Jackson").do("wagon:stack")
    assert WAGON not in game.move("3006").end_turn()


def test_a_wagon_needs_a_working_depot_and_a_free_counter():
    assert "wagon:stack" not in play(JACKSON, depot(CS, "3006")).command("Jackson").offers
    game = play(JACKSON, depot(CS, "3005", limbered=True)).command("Jackson")
    assert game.refusal("wagon:stack") == "8.9"
    wagons = [wagon(CS, "3005", number) for number in (1, 2, 3, 4)]
    game = play(JACKSON, depot(CS, "3005"), *wagons).command("Jackson")
    assert game.refusal("wagon:stack") == "9.2"


def test_counters_are_kept_back_for_scheduled_arrivals():
    rules = {"forces": [{"side": CS, "place": "3505", "turn": 9, "wagons": 4}]}
    game = play(JACKSON, depot(CS, "3005"), rules=rules).command("Jackson")
    assert game.refusal("wagon:stack") == "9.2"


@pytest.mark.parametrize(
    ("place", "state", "refilled"),
    [
        ("3005", {}, True),
        ("3006", {}, False),
        ("3102", {}, False),
        ("3005", {"cuts": ("3003",)}, False),
    ],
)
def test_a_wagon_refills_within_four_sound_road_or_rail_hexes_of_a_depot(place, state, refilled):
    line = field(central=row("3001", "3010"))
    game = play(wagon(CS, place, depleted=True), depot(CS, "3001"), on=line, **state)
    assert game.end_turn()[WAGON].depleted != refilled


def test_a_wagon_that_moved_does_not_refill():
    game = play(
        wagon(CS, "3002", depleted=True), depot(CS, "3001"), on=field(road=("3001", "3002"))
    )
    assert game.command(WAGON).move("3001").end_turn()[WAGON].depleted
    assert not game.end_turn()[WAGON].depleted


def supplied(*sources, side=CS, **keywords):
    game = fight(JACKSON, BANKS, *sources, supplied=(), **keywords).do("attack")
    return game.position.battle.force(side).supplied


@pytest.mark.parametrize(
    ("source", "side", "furthest"), [(wagon, CS, 2), (depot, CS, 4), (wagon, US, 1), (depot, US, 2)]
)
def test_a_wagon_supplies_at_two_points_and_a_depot_at_four(source, side, furthest):
    assert supplied(source(side, str(3005 + furthest)), side=side)
    assert not supplied(source(side, str(3006 + furthest)), side=side)


def test_supply_runs_further_along_the_pike_and_not_through_the_enemy():
    pike = field(pike=row("3001", "3015"))
    assert supplied(depot(CS, "3013"), unit("Hatch", "3110"), on=pike)
    assert not supplied(depot(CS, "3013"), unit("Hatch", "3010"), on=pike)
    assert not supplied(depot(CS, "3006"), on=field(river=bank(5)))


def test_a_depleted_wagon_and_a_limbered_depot_give_no_supply():
    assert not supplied(wagon(CS, "3005", depleted=True), depot(CS, "3005", limbered=True))


def test_an_unsupplied_attacker_only_probes_and_then_retreats():
    game = fight(JACKSON, BANKS, supplied=[US]).do("attack")
    assert (game.asked, game.position.battle.attacker.option) == ((US, "10.3"), "probe")
    assert game.do("stand").roll(12, 12, 1, 1).asked == (CS, "10.6")
    assert game.retreat().log("victory") == ["Minor Union victory at 3005: the loser lost 0 SP."]


def test_an_unsupplied_defender_cannot_fight_a_pitched_battle():
    assert (
        fight(JACKSON, BANKS, supplied=[CS]).do("attack").do("probe").refusal("pitched") == "10.2"
    )


def test_an_unsupplied_force_stays_if_its_enemy_is_demoralised():
    game = fight(JACKSON, BANKS, supplied=[US]).do("attack").do("stand").roll(12, 12, 6, 1, 6)
    assert (game.retreat()["Jackson"].place, game.asked) == ("3005", (US, "11.0"))


def after_battle(option, *sources):
    game = fight(JACKSON, unit("Banks", "3005", 20), *sources, supplied=[US])
    return game.attack(option, "withdraw").roll(12, 12, 1, 1).retreat()


@pytest.mark.parametrize(("option", "empties_on"), [("probe", 6), ("assault", 6), ("pitched", 5)])
def test_a_wagon_that_supplied_combat_rolls_for_depletion(option, empties_on):
    game = after_battle(option, wagon(CS, "3005"))
    assert [game.effect(face) for face in range(1, 7)] == [f >= empties_on for f in range(1, 7)]
    assert game.roll(6)[WAGON].depleted


def test_a_depot_is_used_before_a_wagon_and_never_runs_out():
    assert after_battle("pitched", wagon(CS, "3005"), depot(CS, "3004")).position.turn == 2


def test_the_owner_chooses_between_wagons():
    game = fight(JACKSON, BANKS, wagon(CS, "3005"), wagon(CS, "3004", 2), supplied=[US])
    game.do("attack").do("supply", ("confederate-wagon-2",))
    assert game.position.battle.attacker.wagon == "confederate-wagon-2"


def test_one_wagon_supplies_two_battles_and_rolls_once():
    others = unit("Ewell", "3007"), unit("Shields", "3007"), depot(US, "3006")
    game = fight(JACKSON, BANKS, *others, wagon(CS, "3106"), supplied=[US]).do("battle", ("3005",))
    for option in ("pitched", "probe"):
        game.attack(option, "stand").idle(lambda game: game.position.battle is None)
    assert (game.asked, game.effect(5)) == ((CS, "10.2"), True)
    assert game.roll(1).end_turn().log("roll").count("Depletion of Wagon 1 (on 5 or more)") == 1
