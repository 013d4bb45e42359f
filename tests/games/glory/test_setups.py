"""The set-ups against the battle book's lists, the choices that they leave, and faulty files."""

from datetime import date

import pytest

from cvgame.content.faults import ContentError
from cvgame.content.folders import ASSETS
from cvgame.engine.words import say
from cvgame.games.glory.deployment import preliminaries
from cvgame.games.glory.game import GloryGame
from cvgame.games.glory.setup import choices, is_open
from tests.games.glory.kit import LIBRARY, NW, SE, SW, E, W, shipped

PRINTED = {
    "salem-church": """Mahone 3608 3707; Wilcox 3806 4008; Semmes 3808 3908; Kershaw 4108 4208;
        Wofford 4207 4306; Hardaway guns 3907; Cabell guns b 3727; 2/2/II 2307; Gen. Brooks 3703;
        1/1/VI 3703; 2/1/VI 3802; 3/1/VI 3701; 1/VI guns b 3700; AoP Reserve guns c 2706""",
    "zion-church": """Posey 4025 4125; Wright 4023 4122; Mahone 3717 3718; Perry 3911;
        Wilcox 3806 3906; Cabell guns 3806 3906; Hardaway guns b 3910; Semmes 3820 3821;
        Kershaw 3814 3914; Alexander guns a 4020; Fitz Lee cavalry c 3025; Ramseur 4912 5012""",
    "crossing": """Hays 3517 4317; Cutt guns 4317; Barksdale 3817 4119; Light/3/VI 3515 3615;
        2/VI guns 3514; 3/VI guns 3415 3314; Gen. Newton 3315; 1/3/VI 3315; 2/3/VI 3215;
        3/3/VI 3115; AoP Reserve guns b 2417""",
    "fredericksburg": """Wilcox 2626 2825; Mahone 3221 3222; Wright 3023 3122; Perry 3421;
        Featherston 3318 3620; Hardaway guns 3222 3421; Ransom 3517 3719; Cook 3718 3818;
        Branch guns 4319; Cobb 3717 3817; Kershaw 4119 4218; Semmes 4317; Barksdale 4517;
        Cabell guns 3919 4420; Armistead 4618 4717; Jenkins 4619; Garnett 4917; Corse 5219;
        Kemper 5020; Dearing guns 4518 4818; Robertson 5016; G.T. Anderson 5114; Benning 5417;
        Law 5514 5515; Hood guns 5418; Alexander guns 2724 3222; Walton guns 3618 3817;
        Pender 5312 5313; Lane 5311 5411; Thomas 5513; Gregg 5611; Archer 5609 5708;
        Brockenbrough 5807; Walker guns 5312 5707; Pendleton 5613; J.R. Jones 5713; Paxton 5711;
        Warren 5812; Brockenbrough guns 5512 5614; Walker 5810; Atkinson 5809; Hoke 5908;
        Hays 5907; Latimer guns 6006 5311; Brown guns a 6006; Cutt guns 5416; Nelson guns 4320;
        Fitz Lee cavalry 5802 5804; Pelham guns b 5701; Reynolds guns 5304; 2/2/I 4907;
        1/2/I 5007; 3/2/I 5008; 1/3/I 5106; 2/3/I 5206; 3/3/I 5305; Meade guns 5105;
        1/1/VI 4512 4612; 2/1/VI 4611; 3/1/VI 4511; Tompkins guns 4612; 1/2/VI 4809; 2/2/VI 4708;
        3/2/VI 4909 4810; Peyster guns 4909 4810; McCarthy guns 4709 3905; 1/3/VI 4509;
        2/3/VI 4508; 3/3/VI 4408; Bayard cavalry 4410; Gibson guns 4410; 1/1/III 4006;
        2/1/III 4007; 3/1/III 4106 4107; Randolph guns 4105; Smith guns a 2614; 1/3/III 2712;
        Putkammer guns 2712; 2/3/III 3510; Martin guns 3408; 1/1/II 3114; 2/1/II 3313;
        Thomas guns 3313; 3/1/II 3214; 1/2/II 3115; 2/2/II 3016; 3/2/II 3015; Arnold guns 3014;
        1/3/II 3314; 2/3/II 3216; 3/3/II 3315; French guns 3014; Morgan guns 3013; 1/1/IX 4109;
        2/1/IX 3910; 3/1/IX 4010; Edwards guns 4011; 1/2/IX 3513; 2/2/IX 3613; Sturgis guns 3614;
        Roemer guns 2319; 1/3/IX 3612; 2/3/IX 3512; Benjamin guns 2221; Gregg cavalry 2317 2911;
        Farnsworth cavalry 2812 2914; Pennington guns 2812; Graham guns 2813;
        Hays guns 3012 4203 3609; Rapp guns 3806 4004 4008 2216 2713 3610 2515 3411 3707""",
    "jacksons-attack": """Gen. Hooker 3910; 1/1/II 3908; 2/1/II 1805; 3/1/II 3609 3808;
        4/1/II 3708 3809; 5/1/II 4009; 1/II guns 4009; 1/3/II 3509; 2/3/II 3711; 3/3/II 3710;
        3/II guns 3511; Cushing guns 3611; Kirby guns 3811; 1/1/III 5217 5017; 2/1/III 4916;
        3/1/III 5115 5116; 1/III guns 4116 4817; 1/2/III 3909 4109; 2/2/III 3810;
        3/2/III 2104 2105; 2/III guns 3811 3513 3513; 1/3/III 4815 4816; 2/3/III 4115 4915;
        3/3/III 5114; 3/III guns 4216; 1/1/V 3104; 2/1/V 3004; 3/1/V 3005; 1/V guns 2705 2502;
        3/V guns 2502; 1/2/V 3409 3308; 2/2/V 3106; 2/V guns 3106; 3/2/V 3207 3307; 1/3/V 2903;
        2/3/V 2603 2604; 1/1/XI 3625 3426; 2/1/XI 3723 3924; Dieckmann guns 3824; Gen. Devens 3522;
        1/2/XI 4020 3720; Wiedrich guns 4020; 2/2/XI 5219 5220; Gen. von Steinwehr 3820;
        1/3/XI 3823 3722; 2/3/XI 3421 3922; Dilger guns 3821; Gen. Schurz 3722;
        XI Reserve guns 3718; 1/1/XII 4615 4714; 2/1/XII 4614; 3/1/XII 4513; 1/XII guns 4012;
        1/2/XII 4109 4209; 2/2/XII 4310 4411; 3/2/XII 4212 4213; 2/XII guns 4010; Perry 4105;
        Mahone 4609; Wright 4812 4912; Posey 5012 5111; Hardaway guns 4810 4905; Wofford 4304 4405;
        Semmes 4505 4606; Kershaw 4607 4608; Cabell guns a 4505; Brown guns 4810 5616;
        Thomas 5415 5716; Archer 5818 5918; Iverson 2927 3028; O'Neal 3127 3228; Doles 3428 3527;
        Colquitt 3628 3727; Beckham guns 3327; Fitz Lee cavalry c 3300""",
    "chancellorsville": """Gen. Hooker 3910; 5/1/II 2202; 2/1/II 3003; Cushing guns 3811;
        Kirby guns 3811; 1/V guns 2502; 3/2/V 4106; XI Reserve guns 2303; 1/1/XII 3916 4017;
        2/1/XII 4214 4215; 3/1/XII 4016 4115;
        1/2/XII 4409 4410; 2/2/XII 4310 4311; 3/2/XII 4212 4213;
        2/XII guns 1900; AoP Reserve guns b F2417; AoP Reserve guns c S2706;
        2/1/Cav cavalry 4401 3019; Gen. Pleasonton 3910; Martin guns S1327; Perry F2823;
        Wright S4117 S4318; Posey S3918 S4019; Mahone S3718 S3819; Semmes S3912 S3913;
        Fitz Lee cavalry c S4017""",
}
SCENARIOS = (*PRINTED, "crossing-free")


@pytest.mark.parametrize("name", PRINTED)
def test_the_printed_hexes(name):
    play = shipped(name)
    board, sheet = play.rules.board, play.rules.battle.scenario.sheets[-1]
    for line in PRINTED[name].split(";"):
        words = line.split()
        numbers = [word for word in words if word[-4:].isdigit()]
        places = [board.find(n if n[0].isalpha() else sheet + n) for n in numbers]
        units = play.game.roster.find(" ".join(words[: -len(numbers)]))
        assert units, line
        expected = places * len(units) if len(places) == 1 else places
        assert [play[unit].place for unit in units] == expected, line
        assert not any(choices(play.game, play[unit]) for unit in units), line


@pytest.mark.parametrize("name", SCENARIOS)
def test_every_suggested_hex_is_one_that_the_book_allows(name):
    game = shipped(name).game
    for unit in game.find(game.position.units):
        assert unit.place in (choices(game, unit) or [unit.place]), unit.id
        room = [
            place for place in choices(game, unit) if unit.excused and is_open(game, unit, place)
        ]
        assert not room, f"{unit.id} is overstacked for no reason"


@pytest.mark.parametrize(
    ("name", "turns", "last"),
    [
        ("fredericksburg", 7, "1830"),
        ("salem-church", 4, "1830"),
        ("zion-church", 3, "1330"),
        ("crossing", 4, "1330"),
        ("crossing-free", 7, "1330"),
        ("jacksons-attack", 11, "1215"),
    ],
)
def test_the_length(name, turns, last):
    battle = shipped(name).rules.battle
    assert (battle.turns, say(battle.time(turns))) == (turns, last)


def test_the_full_battle_ends_on_4_may_unless_the_players_choose():
    battle = shipped("chancellorsville").rules.battle
    assert (battle.day(battle.turns), battle.time(battle.turns)) == (date(1863, 5, 4), "1945")
    assert [(battle.day(n).day, battle.time(n)) for n in (33, 42)] == [(3, "1215"), (4, "0600")]
    longer = LIBRARY.rules("glory/chancellorsville", {"ending": "6-may"}).battle
    assert longer.day(longer.turns) == date(1863, 5, 6)


def test_the_two_whole_battles_use_every_counter():
    for name in ("fredericksburg", "chancellorsville"):
        game = shipped(name).game
        spare = {
            troops.arm for troops in game.roster.listed if troops.id not in game.position.units
        }
        assert spare <= {"train"}


def test_the_works_and_facings_of_jacksons_attack():
    play = shipped("jacksons-attack")
    assert len(play.position.works) == 42 + 7
    units = ("1/1/XI a", "2/1/XI a", "Dieckmann guns", "2/2/XI b", "Doles a")
    assert [play[unit].facing for unit in units] == [W, SW, NW, SE, E]
    play.start(*preliminaries(play.rules.battle))
    assert play.decision.offer("face:C3908").directions == (E, SE)
    assert "face:C3625" not in play.offers


ZION_WORKS = {
    NW: "3312 3313 3314 3315 3416 3517 3618",
    W: "3718 3819 3918 4019 4117 4218 4318",
}
WORKS = {
    "zion-church": ZION_WORKS,
    "salem-church": ZION_WORKS | {E: "3608 3707 3808 3908 4008 4108 4208"},
    "chancellorsville": ZION_WORKS | {NW: "3517 3618"},
    "jacksons-attack": {
        W: "3225 3625 3824 3719 3819 3919 4113 4014 3914 3815 3714 4304 4405",
        SW: "3822 3823 4020 4021",
        SE: """2502 2603 2604 3004 3005 3105 3106 3207 3307 3308 3409 4008 4009 4107 4109 4110
            4211 4212 4213""",
        E: "2903 3509 3609 3708 3808 3906 3908 4007",
        NW: "4505 4606 4607 4608 4609",
    },
}


@pytest.mark.parametrize("name", WORKS)
def test_the_works_face_as_printed(name):
    sheet = "C" if name == "jacksons-attack" else "S"
    printed = {sheet + at: way for way, line in WORKS[name].items() for at in line.split()}
    assert shipped(name).position.works == printed


@pytest.mark.parametrize(
    ("place", "covered"),
    [
        ("S3908", {"S3808", "S3907", "S4008"}),  # East: columns count westward.
        ("S3918", {"S3819", "S3919", "S4019"}),  # West.
        ("S3416", {"S3417", "S3316", "S3315"}),  # North-west.
    ],
)
def test_works_cover_the_three_sides_that_they_face(place, covered):
    game = shipped("salem-church").game
    assert {at for at in game.grid.neighbours(place) if game.protected(place, at)} == covered


def test_salem_churchs_pontoons_lie_on_scotts_ford_and_blind_ford():
    play = shipped("salem-church")
    fords = {"-".join(sorted(each.between)): each.name for each in play.rules.board.crossings}
    assert [fords[side] for side in play.position.pontoons] == ["Scott's Ford", "Blind Ford"]


def test_the_player_is_told_what_is_reconstructed():
    about = shipped("salem-church").rules.about
    origins = {say(each.subject): each.origin for each in about.provenance}
    assert origins["Base rules and tables"] == origins["Counters"] == "reconstructed"


def test_the_free_crossing_goes_pontoons_then_early_then_sedgwick():
    play = shipped("crossing-free")
    play.start(*preliminaries(play.rules.battle))
    play.do("pontoon", ("F2914-F3015",)).do("end", "F4206").do("end", "F4306").do("accept")
    assert "F4206-F4306" in play.position.pontoons
    assert play.refusal("move:Smith", ("F3315",)) == "S4"
    assert play.move("Smith", "F3020").refusal("move:Cutt guns", ("F3020",)) == "S4"
    assert play.do("accept").decision.side == "union"
    assert not play.game.at("F4206", "union")
    assert play.refusal("move:1/1/VI a", ("F4408",)) == "S4"
    assert play.do("accept").over


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[Mahone]", "[Mahon]", "did you mean Mahone?"),
        ("S3608, S3707]}", "S3608, C3707]}", "there is no hex C3707"),
        ("[Semmes]", "[Mahone]", "Mahone a appears twice"),
        ("at: [S3802]", "at: [S3608]", "both sides are in S3608"),
        ("to: [McLaws]", "to: [Brooks]", "only with their own side"),
        ("when: moral-victory", "when: moral", "unknown option"),
    ],
)
def test_a_faulty_scenario_is_explained(old, new, message, tmp_path):
    path = tmp_path / "mine.yaml"
    text = LIBRARY.files()["glory/salem-church"].read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(ContentError, match=message):
        GloryGame().gather(path)


def test_the_shipped_charts_and_counters_are_sound_and_a_missing_row_is_not(tmp_path):
    for kind in ("charts", "counters"):
        GloryGame().check(ASSETS / kind / "glory.yaml", kind)
    text = (ASSETS / "charts" / "glory.yaml").read_text(encoding="utf-8")
    (tmp_path / "charts.yaml").write_text(text.replace("  uphill: -1\n", ""), encoding="utf-8")
    with pytest.raises(ContentError, match="missing: uphill"):
        GloryGame().check(tmp_path / "charts.yaml", "charts")
