"""5.4 and 8.0 to 11.0: stations, recovery, entrenchments and crossings."""

import pytest

from cvgame.engine.words import say
from cvgame.games.gcacw.position import Pontoon
from tests.games.gcacw.kit import (
    CS,
    HERE,
    NORTH,
    SE,
    SOUTH,
    US,
    cs,
    cs61,
    field,
    play,
    recover,
    scenario,
    shipped,
    us,
    us61,
)

SIDE = [(HERE, SOUTH)]
STATION = field(zones={"station": [HERE]})
RIVER, MAJOR = field(river=SIDE), field(major=SIDE)
BRIDGE, FERRY = field(river=SIDE, bridge=SIDE), field(river=SIDE, ferry=SIDE)
PONTOON = Pontoon("1010-1011", US)


def crossable(game):
    return SOUTH in game.referee.terrain.steps(HERE)


def test_5_4_a_station_is_damaged_and_then_destroyed():
    game = play(cs("Winder", HERE), on=STATION).pick("burn", "Winder")
    assert (game.position.stations, game["Winder"].fatigue) == ({HERE: "damaged"}, 1)
    assert game.pick("burn", "Winder").position.stations == {HERE: "destroyed"}
    assert "burn" not in game.offers


@pytest.mark.parametrize(
    ("unit", "stations"),
    [
        (cs("Winder", HERE, 1), {}),
        (cs("Winder", HERE, demoralized=1), {}),
        (cs("Robertson", HERE), {HERE: "damaged"}),
    ],
)
def test_5_4_who_cannot_burn(unit, stations):
    assert play(unit, on=STATION, stations=stations).refusal("burn", (unit.id,)) == "5.4"


def test_8_0_the_unsupplied_are_disorganized_and_demoralization_falls_a_level():
    hungry = cs("Robertson", HERE, unsupplied=True)
    game = recover(hungry, cs("Gregg", HERE, demoralized=2), cs("Lawton", HERE, demoralized=1))
    assert game["Robertson"].disorganized
    assert (game["Gregg"].demoralized, game["Lawton"].demoralized) == (1, 0)


def test_8_0_fatigue_above_4_drops_to_4_first():
    assert recover(cs("Winder", HERE, fatigue=6))["Winder"].fatigue == 1


def test_aga_2_2_cavalry_never_becomes_organized():
    stuart = cs61("Stuart", HERE, 1, disorganized=True, exhausted=True, fatigue=1)
    unit = recover(stuart, module="aga")["Stuart"]
    assert (unit.disorganized, unit.exhausted, unit.fatigue) == (True, False, 0)


@pytest.mark.parametrize(
    ("unit", "level"),
    [
        (cs("Winder", HERE, fatigue=2), 1),
        (cs("Winder", HERE, fatigue=3), 0),
        (cs("Winder", HERE, fatigue=2, works=2), 3),
        (cs("Winder", HERE, fatigue=1, works=3), 3),
        (cs("Winder", HERE, works=3), 4),
        (cs("Winder", HERE, works=6), 6),
        (cs("Winder", HERE, demoralized=1), 0),
        (cs("Winder", SE), 0),
        (cs("Robertson", HERE), 0),
    ],
)
def test_9_0_entrenching_even_in_a_zone_but_not_in_swamp(unit, level):
    assert recover(unit, us("Augur", NORTH), on=field(swamp=[SE]))[unit.name].works == level


def test_9_0_works_are_lost_by_leaving_the_hex_but_not_by_marching_in_place():
    game = play(cs("Winder", HERE, works=3)).march("Winder").do("done")
    assert game["Winder"].works == 3
    assert game.march("Winder").move(SOUTH)["Winder"].works == 0


def test_8_0_an_unsupplied_unit_digs_only_when_told_since_it_then_cannot_forage():
    pieces = cs("Winder", HERE, unsupplied=True), cs("Gregg", HERE)
    game = recover(*pieces).do("done")
    assert (game.position.turn, game["Winder"].works, game["Gregg"].works) == (2, 0, 1)
    assert recover(*pieces).pick("dig", "Winder")["Winder"].works == 1


@pytest.mark.parametrize(
    ("on", "rains", "roll", "built"),
    [
        (RIVER, (), 5, True),
        (RIVER, (), 6, False),
        (RIVER, (1,), 5, False),
        (MAJOR, (), 3, True),
        (MAJOR, (), 4, False),
    ],
)
def test_10_1_building_a_pontoon_is_the_units_one_job_and_the_hexsides_one_attempt(
    on, rains, roll, built
):
    game = recover(us("Augur", HERE), us("Milroy", HERE), on=on, rains=rains)
    game.do(f"build:pontoon:u-augur:{SOUTH}").roll(roll)
    assert (game.position.turn, crossable(game)) == (2, built)
    assert (game["Augur"].works, game["Milroy"].works) == (0, 1)


@pytest.mark.parametrize(
    ("pieces", "keywords", "allowed"),
    [
        ([cs("Winder", HERE, 3, fatigue=1)], {}, True),
        ([cs("Winder", HERE, 2)], {}, False),
        ([cs("Winder", HERE, fatigue=2)], {}, False),
        ([cs("Robertson", HERE)], {}, False),
        ([cs("Winder", HERE), us("Buford", SOUTH)], {}, False),
        ([cs("Winder", HERE)], {"on": MAJOR}, False),
        ([us("Augur", HERE)], {"on": field(major=SIDE, river_name="Potomac")}, False),
        ([us("Augur", HERE)], {"on": MAJOR, "pontoons": (Pontoon("0101-0102", US, True),)}, False),
        ([us61("Keyes", HERE)], {"module": "aga"}, True),
        ([us61("Negley", HERE)], {"module": "aga"}, False),
        ([cs61("Bee", HERE)], {"module": "aga"}, False),
        ([us61("Keyes", HERE)], {"module": "aga", "on": MAJOR}, False),
        (
            [us61("Keyes", HERE)],
            {"module": "aga", "pontoons": (Pontoon("0101-0102", US, False, True),)},
            False,
        ),
    ],
)
def test_10_1_who_may_build(pieces, keywords, allowed):
    game = recover(*pieces, **{"on": RIVER} | keywords)
    assert any(offer.startswith("build") for offer in game.offers) == allowed


def test_aga_10_0_a_dismantled_pontoon_can_be_built_again():
    game = recover(us61("Keyes", HERE), module="aga", on=RIVER, pontoons=(PONTOON,))
    assert not crossable(game.do(f"dismantle:pontoon:u-keyes:{SOUTH}"))
    assert f"build:pontoon:u-keyes:{SOUTH}" in game.do("pass").offers


@pytest.mark.parametrize(
    ("unit", "module", "on", "kind", "cost", "highest"),
    [
        (us("Augur", HERE), "sjw", BRIDGE, "bridge", 2, 3),
        (us("Buford", HERE), "sjw", field(major=SIDE, bridge=SIDE), "bridge", 4, 2),
        (cs("Winder", HERE), "sjw", FERRY, "ferry", 2, 5),
        (us61("Palmer", HERE), "aga", FERRY, "ferry", 4, 1),
        (cs61("Stuart", HERE), "aga", FERRY, "ferry", 4, 3),
    ],
)
def test_10_2_destroying(unit, module, on, kind, cost, highest):
    for roll in (highest, highest + 1):
        game = play(unit, on=on, module=module, first=unit.side).march(unit.name)
        points = game.left
        game.do(f"destroy:{kind}:{SOUTH}").roll(roll)
        assert (game.left, crossable(game)) == (points - cost, roll > highest)
    assert game.refusal(f"destroy:{kind}:{SOUTH}") == "10.2"


def test_10_2_not_from_an_enemy_zone():
    game = play(cs("Winder", HERE), us("Augur", NORTH), on=BRIDGE).march("Winder")
    assert game.refusal(f"destroy:bridge:{SOUTH}") == "10.2"


def test_10_2_a_pontoon_and_chatham_bridge_go_without_a_roll():
    game = play(cs("Winder", HERE), on=RIVER, pontoons=(PONTOON,)).march("Winder")
    assert not crossable(game.do(f"destroy:pontoon:{SOUTH}"))
    game = play(cs("Winder", HERE), on=field(major=SIDE, chatham=SIDE)).march("Winder")
    assert not crossable(game.do(f"destroy:bridge:{SOUTH}"))


def test_10_2_snickers_ferry_becomes_a_ford():
    on = field(major=SIDE, ferry=SIDE, names={"N1702": HERE})
    game = play(cs("Winder", HERE), on=on, destroyed=("ferry:1010-1011",))
    assert game.referee.terrain.crossings(HERE, SOUTH) == ["ford"]


def test_10_3_either_side_repairs_the_crossing_that_it_names():
    on, both = field(major=SIDE, bridge=SIDE, ferry=SIDE), ("bridge:1010-1011", "ferry:1010-1011")
    game = recover(cs61("Bee", HERE), on=on, module="aga", destroyed=both)
    assert game.do(f"repair:ferry:c-bee:{SOUTH}").roll(3).position.destroyed == both[:1]


def test_a_counter_shows_its_whole_state():
    worn = {"fatigue": 3, "exhausted": True, "disorganized": True, "demoralized": 2, "works": 2}
    (piece,) = play(cs("Winder", HERE, 14, **worn)).match.view(CS).pieces
    face = piece.counter
    assert (face.strength, face.pips.level, face.spent) == ("14", 3, True)
    assert {say(name): figure for name, figure in face.ratings}["Combat value"] == "10"
    badges = {badge.symbol: badge.figure for badge in face.badges}
    assert badges == {"disorganized": "", "demoralised": "2", "works": "1½"}


def test_a_roster_counts_no_force_marker_as_manpower():
    game = scenario("sjw-7").idle(lambda game: game.position.phase == "actions")
    view = game.match.view(US)
    assert any(piece.kind == "force" for piece in view.pieces)
    seen = sum(piece.strength for piece in view.pieces if piece.side == CS and piece.place)
    assert say(view.scene.panels()[0].blocks[1].title) == f"Confederacy: {seen} manpower"


def test_aga_adv_12_in_1861_the_bridge_at_fredericksburg_is_no_pontoon():
    for rules, floats in ((shipped("aga-6", "south-map"), False), (shipped("sjw-9"), True)):
        features = rules.board.features("S4328", "S4427")
        assert ("bridge" in features, "pontoon bridge" in features) == (True, floats)
