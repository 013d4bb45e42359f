"""Sections that seldom or never reach the log: each binds as the book says, in its scenario."""

import pytest

from cvgame.games.gcacw.campaign.events import rain
from cvgame.games.gcacw.campaign.supply import CheckSupply, trace_early
from cvgame.games.gcacw.leaders import TransferPhase
from cvgame.games.gcacw.recovery import RecoveryPhase
from tests.games.gcacw.campaign.stage import run, staged, unit
from tests.games.gcacw.kit import CS, HERE, SOUTH, US, field, play, scenario, us, us61


def barred(game, key, deed):
    piece = game.position.units.get(key) or game.position.leaders[key]
    refusal = game.hooks.bar(game, piece, deed)
    return refusal and refusal.rule


def added(game):
    return {each.rule: each.amount for each in game.decision.chance.modifiers}


@pytest.mark.parametrize(
    ("section", "name", "options", "key", "deeds", "last_turn"),
    [
        ("AGA S6.2", "aga-6", (), "c-hunton", ("march", "entrench"), 2),
        ("AGA S7.3", "aga-7", (), "c-hunton", ("march", "entrench"), 3),
        ("AGA adv 12.0", "aga-6", ("south-map",), "c-holmes", ("march", "entrench"), 2),
        ("AGA adv 12.0", "aga-7", ("south-map",), "c-holmes", ("march", "entrench"), 3),
        ("SJW S4.1", "sjw-4", (), "u-king", ("march", "entrench"), 1),
        ("SJW S4.2", "sjw-4", (), "u-sykes", ("march", "entrench"), 2),
        ("SJW S4.3", "sjw-4", (), "u-morell", ("recover",), 2),
        ("SJW S5.1", "sjw-5", (), "c-f-lee-cav", ("march", "entrench"), 1),
        ("SJW S5.3", "sjw-5", (), "c-hood", ("recover",), 1),
        ("SJW S8.1", "sjw-8", (), "c-hood", ("march", "entrench"), 1),
    ],
)
def test_a_limit_binds_to_its_last_turn(section, name, options, key, deeds, last_turn):
    for turn, expected in ((last_turn, section), (last_turn + 1, None)):
        game = staged(name, *options, turn=turn)
        assert {barred(game, key, deed) for deed in deeds} == {expected}


@pytest.mark.parametrize(
    ("section", "name", "key", "start", "closed", "free"),
    [
        ("SJW S1.2", "sjw-1", "c-gregg", "S0625", "S0624", "S0626"),
        ("SJW S3.3", "sjw-3", "c-f-lee-cav", "S2409", "S2410", "S2408"),
        ("SJW S4.4", "sjw-4", "u-king", "N1929", "N1829", "N2029"),
        ("AGA S7.7", "aga-7", "c-bee", "W0730", "W0731", "W0729"),
        ("AGA S7.8", "aga-7", "c-evans", "W3010", "W3110", "W3009"),
    ],
)
def test_a_march_stops_at_closed_ground(section, name, key, start, closed, free):
    game = staged(name, turn=3, alone=True, pieces={key: start})
    game = run(game, first=unit(game, key).side).march(key)
    closed, free = map(game.match.rules.board.find, (closed, free))
    assert game.refusal("march", (closed,)) == section
    assert game.move(free)[key].place == free


@pytest.mark.parametrize("name", ["Bartow", "Bee", "Elzey"])
def test_aga_s1_2_three_brigades_march_only_once_on_turn_1(name):
    game = run(staged("aga-1"), first=CS).march(name).do("done").initiative(CS)
    assert game.why_not("activate", name) == "AGA S1.2"
    game = run(staged("aga-1", turn=2), first=CS).march(name).do("done").initiative(CS)
    assert game.march(name)[name].fatigue == 2


def transferring(name, turn):
    """The sides that the Leader Transfer Phase asks."""
    game, sides = run(staged(name, turn=turn), TransferPhase()), set()
    while not game.over:
        sides.add(game.decision.side)
        game.default()
    return sides


def test_aga_s4_1_no_confederate_leader_transfers_on_turn_1():
    assert (transferring("aga-4", 1), transferring("aga-4", 2)) == ({US}, {US, CS})
    assert barred(staged("aga-4"), "c-gen-beauregard", "transfer") == "AGA S4.1"


def test_aga_s5_2_turn_1_has_no_transfers():
    assert (transferring("aga-5", 1), transferring("aga-5", 2)) == (set(), {US, CS})
    assert barred(staged("aga-5"), "u-gen-mcdowell", "transfer") == "AGA S5.2"


def test_sjw_s5_3_lee_does_not_transfer_on_turn_1():
    limits = [barred(staged("sjw-5", turn=turn), "c-gen-lee", "transfer") for turn in (1, 2)]
    assert limits == ["SJW S5.3", None]


def test_aga_s4_2_the_union_opens_with_three_free_initiatives():
    game = scenario("aga-4")
    for leader in ("Tyler", "Hunter", "Heintzelman"):
        assert game.idle(lambda game: game.decision.rule in ("4.2", "4.3")).asked == (US, "4.3")
        game.lead(leader)
    assert game.idle(lambda game: game.decision.rule in ("4.2", "4.3")).decision.rule == "4.2"


def test_aga_s7_1_only_those_on_the_valleys_map_act_on_turn_1():
    game = run(staged("aga-7"), first=CS)
    assert game.why_not("activate", "Bonham") == "AGA S7.1"
    assert game.march("Bee")["Bee"].fatigue == 1


def hungry(game):
    return {each.id for each in run(game, CheckSupply(CS)).referee.army(CS) if each.unsupplied}


FAR_FROM_A_DEPOT = "N3502"


def test_aga_s6_11_the_shenandoah_stuart_and_hunton_are_supplied_on_19_july():
    pieces = dict.fromkeys(("c-bee", "c-stuart-cav", "c-hunton", "c-evans"), FAR_FROM_A_DEPOT)
    assert hungry(staged("aga-6", turn=4, alone=True, pieces=pieces)) == {"c-evans"}
    cut = staged("aga-6", turn=9, alone=True, pieces=pieces, stations={"N3726": "damaged"})
    assert hungry(cut) == set(pieces)


@pytest.mark.parametrize(("on_18_july", "fed"), [("W0330", True), (FAR_FROM_A_DEPOT, False)])
def test_aga_s7_15_winchesters_troops_live_on_the_path_of_the_day_before(on_18_july, fed):
    valley = ("c-bee", "c-stuart-cav")
    pieces = dict.fromkeys(("c-hunton", "c-evans"), FAR_FROM_A_DEPOT)
    game = staged("aga-7", turn=4, alone=True, pieces=pieces | dict.fromkeys(valley, on_18_july))
    trace_early(game)
    game.update(game.find(valley), place=FAR_FROM_A_DEPOT)
    game.set(turn=5)
    assert hungry(game) == {"c-evans", *(() if fed else valley)}


@pytest.mark.parametrize(("turn", "attaches"), [(1, False), (2, True), (3, False)])
def test_sjw_s2_2_milroy_alone_may_attach_and_only_on_turn_2(turn, attaches):
    place = unit(staged("sjw-2"), "u-schurz").place
    game = scenario("sjw-2", turn=turn, changes={"u-milroy": {"place": place}})
    game.idle(lambda game: game.decision.rule in ("SJW adv 8.2", "4.2", "4.3"))
    joining = {offer.split()[0] for offer in game.offers if " " in offer}
    assert joining == ({"u-milroy"} if attaches else set())


def test_sjw_s3_1_only_the_confederates_act_on_turn_1_and_without_dice():
    game = scenario("sjw-3").idle(lambda game: game.decision.rule in ("4.2", "4.3"))
    assert {barred(game.referee, each.id, "march") for each in game.referee.army(US)} == {
        "SJW S3.1"
    }
    assert game.march("F. Lee").do("done").asked == (CS, "4.3")
    game.do("pass").idle(lambda game: game.decision.rule in ("4.2", "4.3"))
    assert (game.position.turn, game.decision.rule) == (2, "4.2")


def test_sjw_s3_2_f_lee_neither_forces_nor_extends_a_march_on_turn_1():
    assert run(staged("sjw-3"), first=CS).march("F. Lee").refusal("force-march") == "SJW S3.2"
    assert "force-march" in run(staged("sjw-3", turn=2), first=CS).march("F. Lee").offers
    for turn, fatigue, expected in ((1, 1, None), (1, 2, "SJW S3.2"), (2, 2, None)):
        game = staged("sjw-3", turn=turn, pieces={"c-f-lee-cav": {"fatigue": fatigue}})
        assert barred(game, "c-f-lee-cav", "march") == expected


def test_sjw_s3_4_nobody_entrenches():
    game = staged("sjw-3", turn=2)
    assert {barred(game, key, "entrench") for key in game.position.units} == {"SJW S3.4"}
    rested = run(game, RecoveryPhase()).idle(lambda game: game.over)
    assert {each.works for each in rested.position.units.values()} == {0}


@pytest.mark.parametrize(("name", "amount"), [("Schurz", 1), ("Kearny", None)])
def test_sjw_2_2_the_army_of_virginia_straggles_on_an_extended_march(name, amount):
    game = play(us(name, HERE, fatigue=2), first=US).pick("activate", name)
    while "5.1" not in added(game):
        game.roll(6)
    assert added(game).get("SJW 2.2") == amount


def test_aga_10_2_cavalry_adds_2_to_destroy_a_ferry():
    side = [(HERE, SOUTH)]
    game = play(us61("Palmer", HERE), on=field(major=side, ferry=side), module="aga", first=US)
    assert added(game.march("Palmer").do(f"destroy:ferry:{SOUTH}")) == {"AGA 10.2": 2}


@pytest.mark.parametrize(("name", "most"), [("sjw-8", 2), ("sjw-9", 4)])
def test_sjw_adv_2_1_it_rains_on_so_many_turns_at_most(name, most):
    game = staged(name)
    for turn in range(1, 8):
        game.set(turn=turn)
        rain(game, 1, "SJW adv 2.1")
    assert game.position.rains == tuple(range(1, most + 1))
