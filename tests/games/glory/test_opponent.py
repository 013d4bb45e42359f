from dataclasses import replace

import pytest

from cvgame import players
from cvgame.engine.door import resume
from cvgame.engine.match import Match
from cvgame.engine.view import View
from cvgame.games.glory.command import out_of_command
from cvgame.games.glory.opponent.aims import Orders
from cvgame.games.glory.opponent.computer import computer
from cvgame.games.glory.opponent.ground import Ground
from cvgame.games.glory.opponent.novice import novice
from cvgame.games.glory.opponent.perils import Perils
from cvgame.games.glory.orders import MoveStep
from cvgame.games.glory.sedgwick import possible_orders
from cvgame.games.glory.strategic import ChooseColumns
from cvgame.players.autoplay import autoplay
from tests.games.glory.kit import LIBRARY, E, W, field, shipped

DIGGING = {"digging": "always"}


def playing(match, **seats):
    rules = match.rules
    return autoplay(match, {side: players.make(who, side, 0, rules) for side, who in seats.items()})


def played(scenario, seed, options=None, **seats):
    match = Match.start(LIBRARY.rules(f"glory/{scenario}", options), seed)
    for _ in playing(match, **seats):
        pass
    assert match.rules.faults(match.state.position) == []
    return match


def test_the_computer_takes_the_objective_from_an_idle_enemy():
    match = played("salem-church", 0, union="computer", confederate="idle")
    assert match.verdict.winner == "union"


@pytest.mark.parametrize("who", ["computer", "novice"])
def test_it_marches_off_the_map_where_that_scores(who):
    match = played("crossing", 0, union="idle", confederate=who)
    assert match.verdict.winner == "confederate"
    assert any(unit.box == "exited" for unit in match.state.position.units.values())


def test_one_seed_plays_one_game_under_the_optional_rules():
    options, seats = {"coordination": "on"}, {"union": "novice", "confederate": "computer"}
    first, second = (played("zion-church", 5, options, **seats) for _ in range(2))
    assert first.digest == second.digest


def test_neither_sealed_orders_nor_the_coming_dice_change_its_choice():
    rules = LIBRARY.rules("glory/chancellorsville")
    match = Match.start(rules, 0)
    for _ in playing(match, union="idle", confederate="idle"):
        if match.decision.side == "confederate" and isinstance(match.state.steps[-1], MoveStep):
            break
    position, choices = match.state.position, set()
    fords = possible_orders(rules.referee(position))
    assert len(fords) > 1
    assert any(not order.revealed for order in position.orders.values())
    for dice, ford in enumerate(fords):
        orders = {w: o if o.revealed else replace(o, ford=ford) for w, o in position.orders.items()}
        state = replace(match.state, position=replace(position, orders=orders), dice=dice)
        view = View(rules, resume(rules, state), "confederate")
        choices.add(players.make("computer", "confederate", 7, rules).choose(view))
    assert len(choices) == 1
    assert choices != {match.decision.default_action()}


def making_for(place, side="union"):
    goal = {"side": side, "level": "Victory", "text": "", "occupy": [place]}
    return {"victory": {"goals": [goal]}}


def advised(play, player=computer):
    """It plays on until the first roll, or the end of the marker."""
    while not (play.over or play.decision.chance):
        action = player(play.view(play.decision.side), None).action
        play.do(action.offer, action.answer)
    return play


@pytest.mark.parametrize("who", ["computer", "novice"])
def test_the_defenders_of_salem_church_keep_their_works_and_their_front(who):
    match = Match.start(LIBRARY.rules("glory/salem-church"), 0)
    for _ in playing(match, union="idle", confederate=who):
        if match.state.position.turn > 1:
            break
    game = match.rules.referee(match.state.position)
    line = [unit for unit in game.position.units.values() if unit.place and unit.is_brigade]
    dug = [u for u in line if u.side == "confederate" and u.place in game.position.works]
    assert len([unit for unit in dug if unit.place[3:] in ("07", "08")]) >= 6
    assert all(unit.facing != W for unit in dug if unit.place[3:] in ("07", "08"))


def test_the_novice_leaves_no_gap_in_the_line_at_salem_church():
    play = shipped("salem-church").marker("confederate 1")
    advised(play, novice)
    assert [play[unit].place for unit in ("Hardaway guns a", "Wofford a")] == ["S3907", "S4207"]


def test_it_goes_for_the_flank_when_it_can_reach_it():
    units = {"Blue a": "F3012", "Blue b": "F3012", "Grey a": "F3014 NE"}
    play = advised(field(units, scenario=making_for("F3014")))
    assert play.position.charge.target == "F3014"
    assert not all(play.game.faces(play["Grey a"], play[u].place) for u in ("Blue a", "Blue b"))


def test_a_disordered_brigade_halts_to_rally():
    units = {"Blue a": "F3005", "Grey a": "F3020"}
    play = advised(field(units, disordered=["Blue a"], scenario=making_for("F3020")))
    assert (play["Blue a"].place, play.decision.rule) == ("F3005", "11.1")


def test_a_battery_with_a_close_shot_fires_rather_than_moves():
    units = {"Blue guns a": "F3012", "Grey a": "F3014"}
    assert advised(field(units, scenario=making_for("F3020"))).decision.rule.startswith("8.")


def test_a_brigade_fears_less_with_a_friend_on_each_hand():
    foes = {"GreyGuard a": "F3013", "GreyGuard b": "F3013", "Grey a": "F2913", "Grey b": "F2913"}
    harms = []
    for friends in ({}, {"Blue2 a": "F2911", "BlueGuard a": "F3111"}):
        play = field({"Blue a": "F3011", **friends, **foes})
        harms.append(Perils(play.game, play["Blue a"], "F3011").harm("F3011"))
    assert harms[0] > harms[1]


def test_a_defender_with_time_digs_in_facing_the_enemy():
    units = {"Blue a": "F3015 W", "Grey a": "F3003 W"}
    play = advised(field(units, scenario=making_for("F3015", "confederate") | {"rules": DIGGING}))
    assert (play["Blue a"].place, play["Blue a"].work, play["Blue a"].facing) == ("F3015", "dig", E)


@pytest.mark.parametrize("player", [computer, novice])
def test_jacksons_column_does_not_block_its_own_entry(player):
    play = advised(shipped("chancellorsville").start(ChooseColumns("confederate")), player)
    assert not any(u.strategic for u in play.position.units.values() if u.side == "confederate")
    advised(play.marker("A.P. Hill 1"), player)
    assert play["Heth a"].place
    assert play["Heth b"].place


def test_a_column_keeps_to_an_open_road_and_leaves_it_near_the_enemy():
    play = shipped("chancellorsville")
    assert advised(play.start(ChooseColumns("union")))["1/1/III a"].strategic
    play.change("Perry", place="S1519")
    assert not advised(play.start(ChooseColumns("union")))["1/1/III a"].strategic


def test_each_threatened_height_at_fredericksburg_is_left_to_the_division_that_is_on_it():
    game = shipped("fredericksburg").game
    orders = Orders(game, "confederate")
    posts = [orders.aim(game.unit(unit)).places for unit in ("Cook a", "Mahone a", "Hays a")]
    assert posts == [("F3719",), ("F3421",), ("F5905",)]


def test_works_count_against_the_enemy_before_them_though_another_is_nearer_the_prize():
    units = {"Blue a": "F3015 E", "Blue2 a": "F3018", "Grey a": "F3011 W", "Grey2 a": "F3022"}
    worths = []
    for works in ({}, {"F3015": E}):
        play = field(units, scenario=making_for("F3019", "confederate"), position={"works": works})
        ground = Ground(Orders(play.game, "union"), play["Blue a"])
        assert ground.mark.foe == "F3022"
        worths.append(ground.progress("F3015"))
    assert worths[0] < worths[1]


def test_a_leader_keeps_his_foremost_brigade_in_command_behind_an_enemy_zone():
    play = shipped("zion-church")
    places = {
        "Semmes b": "S3810", "Gen. Sykes": "S3721", "1/2/V a": "S3518", "1/2/V b": "S3719",
        "2/2/V": "S3920", "3/2/V a": "S3921", "3/2/V b": "S3621",
    }  # fmt: skip
    for unit, place in places.items():
        play.change(unit, place=place)
    play.marker("V Corps 1").roll(0).to_moves()
    moved = tuple(unit for unit in play.position.activation.units if unit != "Gen. Sykes")
    play.start(MoveStep(), activation=replace(play.position.activation, moved=moved))
    game = advised(play).game
    units = game.find(moved)
    assert "2/2/V" not in out_of_command(game, game.command_of(units[0]), units)


def test_it_wades_a_ford_that_leads_to_its_objective():
    play = shipped("crossing").change("AoP Reserve guns b", place="F2416")
    play.change("1/2/II a", place="F2417").marker("union 1")
    assert advised(play.to_moves("Gibbon"))["1/2/II a"].place not in play.game.land.north


def test_two_brigades_improve_a_bad_ford():
    play = shipped("chancellorsville").change("5/1/II", place="S2504")
    advised(play.change("2/1/II", place="S2404").marker("II Corps 1").roll(0).to_moves("Hancock"))
    assert list(play.position.fordings) == ["S2404-S2504"]


def test_a_train_bridges_where_that_shortens_the_march():
    play = shipped("chancellorsville").change("Pontoon train 5", place="S1927", strategic=False)
    play.marker("Cavalry Corps 1")
    advised(play.to_moves(play.game.command_of(play["Pontoon train 5"]).id))
    assert play["Pontoon train 5"].work == "bridge"
