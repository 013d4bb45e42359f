"""Sight, fire, charges, retreats, rally and recovery."""

import pytest

from cvgame.games.glory.charge_odds import odds, read_charge
from cvgame.games.glory.gunnery import Gun, blocked
from cvgame.games.glory.recovery import Recovery
from tests.games.glory.kit import NE, E, W, field, shipped

DUEL = {"Blue guns a": "F3010", "Grey a": "F3016"}
FRONT = {"Blue a": "F3010", "Blue b": "F3010", "Grey a": "F3011"}
PAIR = {"Blue a": "F3010", "Grey a": "F3011"}
SIDE = ["F3010", "F3011"]


def aim(play, battery="Blue guns a", place="F3016"):
    return play.do("battery", (battery,)).do("target", place)


@pytest.mark.parametrize(
    ("woods", "level", "blocks"), [("F3014", 0, True), ("F3013", 0, False), ("F3011", 2, True)]
)
def test_sight_from_level_2_down_to_level_0(woods, level, blocks):
    game = field(DUEL, ground={woods: "woods"}, levels={"F3010": 2, woods: level}).game
    assert bool(blocked(game, "F3010", "F3016")) == blocks


def test_a_line_along_a_hexside_is_blocked_only_by_both_hexes():
    assert not blocked(field(DUEL, ground={"F3110": "woods"}).game, "F3010", "F3210")
    both = dict.fromkeys(["F3110", "F3109"], "woods")
    assert "woods" in str(blocked(field(DUEL, ground=both).game, "F3010", "F3210"))


def test_troops_block_sight():
    assert "troops in F3012" in str(
        blocked(field(DUEL | {"Blue a": "F3012"}).game, "F3010", "F3016")
    )


def test_the_books_guns_see_over_fredericksburg_from_3013_but_not_from_3014():
    play = shipped("fredericksburg")
    game = play.start(units={}).game
    assert blocked(game, "F3013", "F3317") is None
    assert "the town" in str(blocked(game, "F3014", "F3317"))


def test_the_books_battery_in_3013_fires_on_3317_and_one_in_3014_cannot():
    play, guns = shipped("fredericksburg"), "Morgan guns"
    play.start(units={unit: play[unit] for unit in (guns, "Cobb a")}).change(
        "Cobb a", place="F3317"
    )
    play.change(guns, place="F3014", facing=W).marker("II Corps 1")
    assert "battery" not in play.offers
    play.change(guns, place="F3013").marker("II Corps 1").do("battery", (guns,))
    assert play.do("target", "F3317").decision.rule == "8.3"
    assert play.roll(9)["Cobb a"].disordered


def test_the_books_railway_shelters_4814_from_4813_and_4815_but_not_4714():
    game = shipped("fredericksburg").game
    attacks = (["F4813"], ["F4815"], ["F4714"], ["F4813", "F4714"])
    assert [game.embanked("F4814", each) for each in attacks] == [True, True, False, False]


@pytest.mark.parametrize(("dice", "disordered"), [((7,), False), ((8, 6), False), ((8, 7), True)])
def test_rifled_guns_at_six_hexes_through_works(dice, disordered):
    play = aim(field(DUEL, position={"works": {"F3016": E}}))
    assert play.modifier == 0
    assert play.roll(*dice)["Grey a"].disordered == disordered
    assert "move:Blue guns a" not in play.offers


def test_the_modifiers_of_artillery_fire():
    assert aim(field(DUEL)).modifier == 1
    assert aim(field(DUEL, ground={"F3016": "woods"})).modifier == 0
    assert aim(field(DUEL, position={"weather": "heavy rain"})).modifier == 0
    assert aim(field({"Blue guns a": "F3010", "Grey cavalry": "F3016 W"})).modifier == 3


def test_a_battery_turns_one_hexside_to_fire_and_no_more():
    play = aim(field(DUEL | {"Blue guns a": "F3010 NE"}))
    assert play["Blue guns a"].facing == 5
    assert "battery" not in field(DUEL | {"Blue guns a": "F3010 E"}).offers


def test_a_battery_spares_its_friends_and_minds_its_own_front():
    assert "battery" not in field(DUEL | {"Blue a": "F3017"}).offers
    play = field(DUEL | {"Grey b": "F3110"})
    gun = Gun(play.game, play["Blue guns a"], far=False, turning=False)
    assert list(gun.targets()) == ["F3110"]


def test_guns_are_silent_at_night_or_in_disorder():
    assert "battery" not in field(DUEL, position={"turn": 9}).offers
    assert "battery" not in field(DUEL, disordered=["Blue guns a"]).offers


def test_return_fire_comes_once_for_each_marker():
    play = field({"Blue guns a": "F3010", "Blue guns b": "F3010", "Grey guns a": "F3016"})
    aim(play).roll(0).do("fire").roll(9, 9)
    assert play["Blue guns a"].disordered
    assert "fire" not in aim(play, "Blue guns b").roll(0).offers


def test_reaction_fire_meets_a_unit_that_enters_the_front():
    play = field({"Blue a": "F3010", "Grey guns a": "F3012"}).move("Blue a", "F3011").do("fire")
    assert play.roll(8)["Blue a"].disordered
    play = field({"Blue a": "F3010", "Grey guns a": "F3012 W"}).move("Blue a", "F3011")
    assert play.decision.side == "union"


def test_long_range_fire_is_an_extra_shot_that_needs_a_9():
    name, far = "BlueWhitworth guns", "BlueWhitworth guns (long range)"
    play = aim(field({name: "F3003", "Grey a": "F3023"}), far, "F3023")
    assert play.roll(9, 7)["Grey a"].disordered
    play = aim(field({name: "F3010", "Grey a": "F3016"}), far).roll(8)
    assert [choice.id for choice in play.decision.offer("battery").among] == [name]
    assert "battery" not in field({name: "F3003", "Grey a": "F3024"}).offers


@pytest.mark.parametrize(
    ("attack", "defence", "amount"),
    [(2, 5, -3), (3, 6, -2), (4, 6, -1), (5, 6, -1), (7, 5, 0), (9, 5, 1), (10, 5, 2), (30, 5, 4)],
)
def test_odds_round_for_the_defender(attack, defence, amount):
    assert odds(field(PAIR).game, attack, defence).amount == amount


def test_nine_against_five_is_two_to_one_on_jacksons_first_turn_only():
    play = shipped("jacksons-attack")
    assert [odds(play.game, attack, 10).amount for attack in (18, 15)] == [2, 1]
    assert odds(play.start(turn=2).game, 9, 5).amount == 1


def test_the_charge_table():
    game = field(PAIR).game
    assert [read_charge(game, total).effect for total in (0, 1, 3, 4, 5, 6, 8, 9)] == [
        *("routed", "repulsed", "repulsed", "stand-off", "stand-off", "driven", "driven", "broken")
    ]


def test_the_open_charge():
    play = field(FRONT).charge("F3011").default()
    assert play.modifier == 2
    assert play.roll(5, 3, 6).modifier == 1
    play.roll(5).do("retreat", ("F3012",)).roll(7)
    assert play.game.ratings(play["Grey a"]) == (3, 5)
    assert "stay" not in play.offers
    assert play.do("advance:Blue b")["Blue b"].place == "F3011"


@pytest.mark.parametrize(("die", "routed"), [(4, True), (9, False)])
def test_the_charge_on_cobb_at_the_stone_wall(die, routed):
    play = shipped("fredericksburg")
    play.start(units={"Cobb a": play["Cobb a"]})
    alike = [t.id for t in play.game.roster.listed if t.side == "union" and t.good == (5, 6)]
    first, second = alike[:2]
    play.change(first, place="F3716", facing=W).change(second, place="F3617", facing=W)
    play.start(assigned=dict.fromkeys((first, second), "Hancock")).marker("II Corps 1")
    play.charge("F3717").do("target", (first,))
    assert play.modifier == 4
    assert play.roll(7)[first].disordered
    assert play.roll(0).modifier == -4
    assert play.roll(die)[second].disordered == routed
    assert ("retreat" in play.offers) == routed


def test_the_flank_charge_and_a_retreat_over_a_pontoon():
    units = {"BlueGuard a": "F3010", "BlueGuard b": "F3010", "GreyMilitia": "F3011 W"}
    terrain = {"ground": {"F3011": "woods"}, "waters": {"river": [["F3011", "F3012"]]}}
    play = field(units, position={"pontoons": ("F3011-F3012",)}, **terrain).charge("F3011")
    assert play.roll(0, 0).modifier == 6
    assert play.roll(3)["GreyMilitia"].disordered
    assert play.do("retreat", ("F3012",))["GreyMilitia"].box == "withdrawn"


@pytest.mark.parametrize(
    ("terrain", "amount"),
    [
        ({"levels": {"F3011": 1}}, -1),
        ({"waters": {"stream": [SIDE]}}, -1),
        ({"waters": {"stream": [SIDE]}, "routes": {"road": SIDE}}, 0),
        ({"waters": {"run": [SIDE]}}, -2),
        ({"waters": {"stream": [SIDE]}, "crossings": {"bridge": SIDE}}, 0),
        (
            {
                "waters": {"stream": [SIDE]},
                "crossings": {"bridge": SIDE},
                "position": {"ground": 8},
            },
            -2,
        ),
        ({"position": {"turn": 9}}, -2),
        ({"routes": {"railroad": ["F2911", "F3011", "F3111"]}}, -1),
        ({"disordered": ["Grey a"]}, 3),
    ],
)
def test_the_modifiers_of_a_charge(terrain, amount):
    assert field(PAIR, **terrain).charge("F3011").roll(0, 0).modifier == amount


def test_front_and_flank_together_and_the_best_approach():
    play = field(PAIR | {"Blue2 a": "F3012 E"}, position={"works": {"F3011": E}})
    assert play.charge("F3011").roll(0, 0, 0).modifier == 2 + 3


def test_a_unit_that_fails_to_commit_stays_out():
    play = field(PAIR).charge("F3011").roll(0, 7)
    assert play.over
    assert not play["Blue a"].disordered


def test_defenders_in_works_may_stay_for_a_disorder():
    play = field(PAIR, position={"works": {"F3011": E}}).charge("F3011").roll(0, 0, 7).do("hold")
    assert (play["Grey a"].place, play["Grey a"].disordered, play.over) == ("F3011", True, True)
    play = field(PAIR, position={"works": {"F3011": W}}).charge("F3011").roll(0, 0, 7)
    assert play.offers == ["retreat"]


def test_guns_alone_defend_with_1_and_are_overrun():
    play = field({"Blue a": "F3010", "Grey guns a": "F3011"}).charge("F3011")
    assert play.modifier == 3
    assert play.roll(0, 0).modifier == 4
    assert play.roll(5)["Grey guns a"].box == "eliminated"
    assert play["Blue a"].place == "F3011"


def test_a_retreat_goes_away_from_the_enemy_and_past_full_hexes():
    play = field(PAIR).charge("F3011").roll(0, 0, 6)
    assert set(play.decision.offer("retreat").ways.reach()) == {"F3012", "F2911", "F3111"}
    full = {"Grey2 a": "F3012", "GreyMilitia": "F2911", "GreyGuard a": "F3111"}
    play = field(PAIR | full).charge("F3011").roll(0, 0, 6)
    assert {len(route.path) for route in play.decision.offer("retreat").ways.reach().values()} == {
        2
    }


def test_a_surrounded_unit_is_withdrawn():
    play = field(PAIR | {"Blue2 a": "F3012 E"}).charge("F3011").roll(0, 0, 0, 1)
    assert play["Grey a"].box == "withdrawn"


def test_cavalry_may_ride_off_before_infantry():
    play = field({"Blue a": "F3010", "Grey cavalry": "F3011"}).charge("F3011").do("evade").default()
    assert not play["Grey cavalry"].disordered
    assert play.do("stay").over


def test_horsemen_charge_only_clear_ground_and_badly_against_infantry():
    units = {"Blue cavalry": "F3010", "Grey b": "F3011"}
    assert field(units, ground={"F3011": "woods"}).do("done").over
    assert field(units).charge("F3011").roll(0, 0).modifier == -2


def test_a_rally():
    units, shaken = {"Blue a": "F3010", "Gen. Blue": "F3010"}, {"disordered": ["Blue a"]}
    assert not field(units, **shaken).do("face:F3010", NE).do("done").roll(6)["Blue a"].disordered
    assert field(units, **shaken).do("done").roll(7)["Blue a"].disordered
    assert field(units, **shaken).move("Blue a", "F3011").do("done").over
    assert field(PAIR, **shaken).do("done").over
    assert not field(units, position={"turn": 9}, **shaken).do("done")["Blue a"].disordered


@pytest.mark.parametrize(("die", "box"), [(5, ""), (6, "eliminated")])
def test_recovery_comes_at_the_end_of_the_next_turn(die, box):
    play = field(
        {"Blue a": "F3010", "Gen. Blue": "F3005"}, scenario={"rules": {"recovery": "always"}}
    )
    play.change("Blue a", place="", box="withdrawn").start(Recovery())
    assert (play["Blue a"].box, play.over) == ("recovery", True)
    play.start(Recovery()).roll(die).finish()
    assert play["Blue a"].box == box
    assert box or (play["Blue a"].place, play["Blue a"].disordered) == ("F3005", True)


def test_the_short_scenarios_have_no_recovery():
    play = shipped("salem-church").change("Mahone a", place="", box="withdrawn")
    assert play.start(Recovery())["Mahone a"].box == "withdrawn"
