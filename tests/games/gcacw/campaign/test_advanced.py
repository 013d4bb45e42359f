"""The two advanced games."""

from dataclasses import replace

import pytest

from cvgame.games.gcacw.campaign import morale
from cvgame.games.gcacw.campaign.arrivals import Reinforcements, due
from cvgame.games.gcacw.campaign.casualties import under_fire
from cvgame.games.gcacw.campaign.counties import controller
from cvgame.games.gcacw.campaign.depots import ConfederateRepairs, UnionRepairs
from cvgame.games.gcacw.campaign.detachments import Attachments, attached, may_attach
from cvgame.games.gcacw.campaign.events import RollEvent
from cvgame.games.gcacw.campaign.forage import Foragers
from cvgame.games.gcacw.campaign.harpers_ferry import HarpersFerry, besieged
from cvgame.games.gcacw.campaign.night import ConsiderNightMarch
from cvgame.games.gcacw.campaign.record import Day, Panic
from cvgame.games.gcacw.campaign.supply import CheckSupply
from cvgame.games.gcacw.campaign.three_months import Discharges
from cvgame.games.gcacw.cycle import UnionInitiative
from cvgame.games.gcacw.position import Combat
from tests.games.gcacw.campaign.stage import kept, run, staged, unit
from tests.games.gcacw.kit import CS, US


def event(name, turn, total, **position):
    return run(staged(name, turn=turn, **position), RollEvent()).roll(total)


def test_aga_adv_2_random_events():
    assert kept(event("aga-6", 1, 4)).day.heat
    assert [kept(event("aga-6", 1, n)).day.paralysed for n in (7, 8, 11)] == [CS, None, US]
    assert [event("aga-6", turn, 10).position.rains for turn in (3, 4)] == [(), (4,)]
    assert kept(event("aga-6", 1, 6)).waiting["u-gen-miles"].name == "Richardson"
    assert [kept(event("aga-6", 6, 5).roll(n)).day.staying for n in (4, 5)] == [True, False]


@pytest.mark.parametrize(("sixes", "die", "side"), [(0, 6, US), (1, 6, US), (2, 6, CS), (0, 5, CS)])
def test_aga_adv_2_paralysis_costs_two_wins_with_a_six(sixes, die, side):
    game = staged("aga-3", kept={"day": Day(paralysed=CS, sixes=sixes)})
    assert run(game, UnionInitiative()).roll(1, die).asked == (side, "4.3")


def test_aga_adv_3_embarking_and_riding():
    game = run(staged("aga-3", pieces={"c-elzey": "N1615"}), first=CS).do("embark:c-6-nc")
    assert game.modifier == -2
    game.roll(6).initiative(CS).do("embark:c-elzey")
    assert game.modifier == 0
    game.roll(5).initiative(CS)
    assert (game["Elzey"].fatigue, "rail:c-elzey" in game.offers) == (1, False)
    assert game.why_not("activate", "6 NC") == "AGA adv 3.0"
    path = game.decision.offer("rail:c-6-nc").ways.reach()["N4124"].path
    assert 18 < len(path) <= 36
    game.do("rail:c-6-nc", path).do("leaders", ("c-gen-johnston",))
    assert (game["6 NC"].fatigue, game["Johnston"].place, game["6 NC"].tags) == (
        3,
        "N4124",
        ("stirred",),
    )


def test_aga_adv_4_reinforcements_come_in_order():
    game = run(staged("aga-6", turn=4, pieces={"u-keyes": "N3720"}), Reinforcements())
    game.idle(lambda game: game.decision.chance)
    assert game.modifier == 2
    game.roll(4).do("place", "N5814").idle(lambda game: game.decision.chance).roll(4)
    game.do("place", "N4124").do("place", "N3726")
    assert (game["McCunn"].place, "Couch" in game, "6 NC" in game) == ("N5814", False, False)
    assert (game["8 LA"].place, game["11 NC"].place, game["8 LA"].exhausted) == (
        "N4124",
        "N3726",
        True,
    )


def test_aga_adv_5_the_books_example_of_25_july():
    pieces = dict.fromkeys(("u-keyes", "u-sherman", "u-1-2-nj"), "N5817")
    game = run(
        staged("aga-7", turn=11, pieces=pieces, kept={"day": Day(staying=True)}), Discharges()
    )
    shares = []
    game.do("V")
    while "home" in game.offers:
        offer = game.decision.offer("home")
        shares.append((offer.least, offer.most))
        game.do("home", offer.default())
    assert shares == [(3, 3), (0, 2), (4, 4)]
    assert (game.position.losses, kept(game).losses) == ({US: 7}, {})


def test_aga_adv_5_compensation():
    game = staged("aga-7", "compensation", turn=6, kept={"attrition": {"P": 7}})
    assert run(game, Discharges()).decision.offer("home").most == 5 - 4


@pytest.mark.parametrize(
    ("county", "pieces", "side"),
    [
        ("Fairfax", {"u-sherman": "N5017", "u-keyes": "N4318"}, US),
        ("Fairfax", {"u-sherman": "N5017"}, CS),
        ("Fairfax", {"u-sherman": "N5020", "u-keyes": "N4318"}, CS),
        ("Berkeley", {}, US),
        ("Berkeley", {"c-bee": "W1314", "c-elzey": "W1314"}, CS),
        ("Frederick", dict.fromkeys(("u-stone", "u-butterfield", "u-thomas"), "W0330"), CS),
        (
            "Frederick",
            dict.fromkeys(("u-stone", "u-butterfield", "u-thomas", "u-abercrombie"), "W0330"),
            US,
        ),
    ],
)
def test_aga_adv_6_county_control(county, pieces, side):
    assert controller(staged("aga-7", alone=True, pieces=pieces), county) == side


def test_a_detachment_left_at_the_start_keeps_the_old_fatigue_and_the_works():
    game = run(staged("aga-6", turn=3), first=CS).march("Bonham")
    assert [each for each in game.offers if "detach" in each] == [
        "detach:1",
        "detach:2",
        "detach:3",
    ]
    game.do("detach:2").do("guns", (1,))
    left, parent = game["Det. 1"], game["Bonham"]
    assert (left.manpower, left.fatigue, left.works, left.artillery, left.command) == (
        2,
        0,
        3,
        1,
        "P",
    )
    assert (parent.manpower, parent.fatigue, parent.artillery) == (5, 1, 0)


@pytest.mark.parametrize(
    ("name", "small", "host", "allowed"),
    [
        ("aga-3", "c-withers", "c-cocke", True),
        ("aga-3", "c-11-nc", "c-bonham", False),
        ("aga-3", "c-holmes", "c-cocke", False),
        ("aga-3", "u-41-ny", "u-keyes", False),
        ("sjw-9", "u-milroy", "u-schurz", True),
        ("sjw-9", "u-milroy", "u-greene", False),
        ("sjw-9", "u-6-ny-cav", "u-buford-cav", True),
        ("sjw-9", "c-evans", "c-hood", True),
        ("sjw-9", "c-evans", "c-anderson", False),
    ],
)
def test_who_may_attach(name, small, host, allowed):
    game = staged(name)
    assert may_attach(game, unit(game, small), unit(game, host)) == allowed


def test_the_state_after_attaching():
    game = staged("sjw-9")
    small = replace(unit(game, "u-milroy"), fatigue=3, disorganized=True, unsupplied=True)
    big = attached(small, unit(game, "u-schurz"))
    assert (big.manpower, big.artillery, big.fatigue, big.disorganized, big.unsupplied) == (
        10,
        4,
        3,
        False,
        False,
    )
    big = attached(small, unit(game, "u-steinwehr"))
    assert (big.disorganized, big.unsupplied) == (True, True)
    game = run(staged("sjw-2", turn=2), Attachments(US)).do("u-milroy u-steinwehr")
    assert (game["Steinwehr"].manpower, "Milroy" in game) == (5, False)


def hungry(game, side):
    return {
        each.name for each in run(game, CheckSupply(side)).referee.army(side) if each.unsupplied
    }


def test_aga_adv_8_3_supply_paths():
    pieces = {"c-bonham": "N4318", "c-evans": "N3502", "c-hunton": "N3502"}
    assert hungry(staged("aga-6", turn=4, alone=True, pieces=pieces), CS) == {"Evans"}
    burnt = staged("aga-6", turn=9, alone=True, pieces=pieces, stations={"N3726": "damaged"})
    assert hungry(burnt, CS) == {"Evans", "Hunton", "Bonham"}
    pieces = {"u-keyes": "N5017", "u-sherman": "N2426"}
    assert hungry(staged("aga-6", turn=4, alone=True, pieces=pieces), US) == {"Sherman"}


def test_a_unit_out_of_supply_twice_loses_a_point():
    game = staged(
        "sjw-9", turn=11, alone=True, pieces={"c-hood": {"place": "N3720", "unsupplied": True}}
    )
    hood = run(game, CheckSupply(CS))["Hood"]
    assert (hood.manpower, hood.disorganized, hood.unsupplied) == (7, True, True)


def test_sjw_adv_9_3_supply_by_county():
    pieces = {"c-hood": "S1418", "c-kemper": "S2403", "c-wilcox": "S4101"}
    assert hungry(staged("sjw-9", turn=6, alone=True, pieces=pieces), CS) == {"Kemper"}
    pieces = {"u-king": "S2403", "u-greene": "N5017", "u-schurz": "S3703", "u-3-in-cav": "S4328"}
    assert hungry(staged("sjw-9", turn=6, alone=True, pieces=pieces), US) == set()
    cut = staged("sjw-9", turn=6, alone=True, pieces=pieces, stations={"N5020": "damaged"})
    assert hungry(cut, US) == {"King"}


def test_burning_destroys_a_depot_and_winchesters_falls_to_whoever_enters():
    game = run(staged("sjw-9", turn=4, pieces={"c-hood": "S4101"}), first=CS).pick("burn", "Hood")
    referee = game.referee
    referee.hooks.entered(referee, [game["Hood"]], "N0301", "march")
    assert kept(referee).lost_depots == ("S4101", "N0301")


def test_a_side_may_not_burn_its_own_depot():
    game = run(staged("aga-6", turn=3), first=CS)
    assert game.why_not("burn", "Longstreet") == "AGA adv 8.1"


def test_stations_are_repaired():
    stations = {"N5020": "damaged", "N5220": "damaged", "N5620": "destroyed"}
    game = run(staged("sjw-9", turn=6, stations=stations), UnionRepairs()).roll(4, 5)
    assert game.position.stations == {"N5220": "damaged", "N5620": "destroyed"}
    game = run(staged("aga-6", turn=4, stations=stations), ConfederateRepairs())
    assert "N5620" not in game.do("destroyed", ("N5620",)).position.stations


@pytest.mark.parametrize(
    ("name", "piece", "place", "value"),
    [
        ("aga-7", "u-stone", "N5017", 4),
        ("aga-7", "c-bee", "W0330", 6),
        ("sjw-9", "c-hood", "N5017", 3),
        ("sjw-9", "u-king", "N3502", 6),
    ],
)
def test_forage(name, piece, place, value):
    game = staged(
        name, alone=True, pieces={piece: {"place": place, "unsupplied": True, "fatigue": 1}}
    )
    side = unit(game, piece).side
    rolls = (run(game, Foragers(side)).roll(die)[piece].unsupplied for die in (value - 1, value))
    assert tuple(rolls) == (False, True)


def test_sjw_adv_9_4_dispersal():
    pieces = {
        key: {"place": "N3720", "unsupplied": True} for key in ("c-hood", "c-kemper", "c-evans")
    }
    game = run(staged("sjw-9", "dispersal", alone=True, pieces=pieces), Foragers(CS)).do("all")
    assert [game.modifier, game.roll(1).modifier, game.roll(1).modifier] == [0, 1, 2]


def test_aga_adv_9_harpers_ferry_surrenders_on_12():
    ring = ("W2620", "W2420", "W2421", "W2520")
    pieces = dict(zip(("c-bee", "c-jackson", "c-bartow", "c-smith"), ring, strict=True))
    game = staged("aga-7", alone=True, pieces=pieces | {"u-stone": "W2521"})
    assert run(game, HarpersFerry()).modifier == 3 + 1
    assert "Stone" in run(game, HarpersFerry()).roll(7)
    assert kept(run(game, HarpersFerry()).roll(8)).losses == {US: 5}
    assert run(staged("aga-7", pieces={"u-stone": "W2521"}), HarpersFerry()).offers == ["stop"]


@pytest.mark.parametrize(
    ("before", "result", "after", "die", "panics"),
    [
        (0, "Dr", 7, None, False),
        (11, "1DR", 25, 2, False),
        (11, "1DR", 25, 3, True),
        (21, "DR*", 35, None, True),
    ],
)
def test_aga_adv_10_1_morale(before, result, after, die, panics):
    combat = Combat(US, (), "", "N5017", defenders=("c-bonham",), defender_result=result)
    game = staged("aga-6", combat=combat, kept={"morale": {f"{CS}:potomac": before}})
    morale.shake(game)
    assert kept(game).morale == {f"{CS}:potomac": after}
    played = run(game, morale.MoraleRoll()).roll(*[die] * bool(die))
    assert (played.offers, bool(kept(played).panics)) == (["stop"], panics)
    morale.rally(game)
    assert kept(game).morale == {f"{CS}:potomac": after // 2}


def test_aga_adv_10_3_panic_points_move():
    for turn, point in ((6, 20), (7, 15), (9, 10)):
        game = staged("aga-7", turn=turn, alone=True)
        morale.set_panic_points(game)
        assert morale.panic_point(game, morale.army_at(game, US, "W1314")) == point


def test_aga_adv_10_4_a_retreat_march():
    game = run(staged("aga-5", kept={"panics": {f"{US}:potomac": Panic(1)}}), first=US)
    assert game.why_not("activate", "Keyes") == "5.0"
    game.pick("activate-retreat", "Keyes").roll(6)
    assert game.modifier == 1 + 1 - 3
    game.roll(1)
    assert (game["Keyes"].fatigue, game.refusal("force-march")) == (6, "AGA adv 10.4")
    assert "N4418" in game.ways.reach()
    assert game.refusal("march", ("N4218",)) == "AGA adv 10.4"


def test_aga_adv_11_night_marches():
    game = run(staged("aga-7", turn=4), ConsiderNightMarch(f"{CS}:potomac")).do("rested")
    assert game.modifier == 2 - 1
    assert [(n.army, n.initiatives) for n in kept(game.roll(3)).day.nights] == [
        (f"{CS}:potomac", 2)
    ]
    steps = (ConsiderNightMarch(f"{CS}:shenandoah"), ConsiderNightMarch(f"{US}:shenandoah"))
    assert run(staged("aga-7", turn=4), *steps).do("all").roll(4).offers == ["stop"]


def test_sjw_adv_2_random_events():
    assert event("sjw-9", 3, 2).position.rains == (3, 4)
    assert event("sjw-9", 9, 3, rains=(3, 4, 5)).position.rains == (3, 4, 5, 9)
    assert event("sjw-8", 6, 8, rains=(3, 4)).position.rains == (3, 4)
    for turn, total, arrives in ((7, 5, 7), (8, 11, 9), (7, 11, 8)):
        game = event("sjw-9", turn, total)
        assert due(game.referee, kept(game).waiting["c-ripley"]) == arrives


def test_sjw_adv_2_2_paralysis():
    game = run(staged("sjw-9", turn=3, kept={"day": Day(paralysed=CS)}), first=CS)
    assert game.pick("activate", "Hood").modifier == 1 - 2
    assert (game.roll(1).left, game.refusal("force-march")) == (1, "SJW adv 2.2")


@pytest.mark.parametrize(
    ("turn", "acted", "dice", "over"),
    [
        (3, (US, CS), (2,), True),
        (3, (US, CS), (3,), False),
        (3, (US,), (), False),
        (2, (US, CS), (), False),
    ],
)
def test_sjw_adv_3_the_random_end_of_the_cycle(turn, acted, dice, over):
    game = run(staged("sjw-9", turn=turn, acted=acted), UnionInitiative()).roll(1, 1, *dice)
    assert (game.position.cycle_over, game.asked == (CS, "4.3")) == (over, not over)


def test_sjw_adv_4_rail_carries_16_points_on_turns_7_to_9():
    pieces = {"u-kearny": "N5819", "u-piatt": "N5819", "u-hooker": "N5819"}
    assert "rail:u-kearny" not in run(staged("sjw-9", turn=10, pieces=pieces), first=US).offers
    game = run(staged("sjw-9", turn=7, pieces=pieces), first=US)
    game.do("rail:u-kearny", game.decision.offer("rail:u-kearny").ways.reach()["S4101"].path)
    assert (game["Kearny"].place, game["Kearny"].fatigue) == ("S4101", 1)
    assert {"rail:u-piatt", "rail:u-hooker"} & {*game.initiative(US).offers} == {"rail:u-piatt"}


def test_sjw_adv_5_a_leader_falls_on_two_ones_and_an_even_die():
    game = staged("sjw-9", combat=Combat(US, (), "", "S1529", ones=2))
    assert "Jackson" in run(game, *under_fire(game)).roll(3)
    assert run(game, *under_fire(game)).roll(4)["Jackson (Sub)"].tactical == 3
    assert under_fire(staged("sjw-9", combat=Combat(US, (), "", "S1529", ones=1))) == ()


def test_sjw_adv_6_union_panic_lasts_two_turns_and_brings_mcclellan():
    game = staged("sjw-9", turn=4, combat=Combat(CS, (), "", defender_value=24, differential=6))
    morale.shock(game)
    for turn, modifiers in ((5, [-1]), (6, [])):
        game.set(turn=turn, combat=None)
        found = game.hooks.modifiers(game, "defence", [unit(game, "u-king")])
        assert [each.amount for each in found] == modifiers
    after = run(game, morale.RelievePope())
    assert (after["McClellan"].place, "Pope" in after, after["King"].army) == ("S1916", False, "AP")


def test_aga_adv_9_a_unit_off_the_roads_is_not_besieged_by_the_ground_alone():
    game = staged("aga-7", alone=True, pieces={"u-stone": "W2521"})
    near = (p for p in game.country.area if game.board.grid.distance(p, "W2521") <= 3)
    for place in (each for each in near if game.terrain.steps(each)):
        game.update([unit(game, "u-stone")], place=place)
        assert besieged(game) == [], place
