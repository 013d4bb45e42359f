"""8.8, 15.0 and 16.0: each scenario's special rules and victory levels, on the real map."""

import pytest

from cvgame.engine.verdict import Award
from cvgame.engine.words import say
from tests.games.valley.kit import CS, US, depot, field, fight, play, row, scenario, shipped, unit

LEVELS = [
    "Crushing Union victory",
    "Substantial Union victory",
    "Marginal Union victory",
    "Draw",
    "Marginal Confederate victory",
    "Substantial Confederate victory",
    "Crushing Confederate victory",
]
BANDS = {  # whose margin counts, then each level's least and greatest margin, in the order above
    ("kernstown",): (CS, [(-9, 1), (2, 2), (3, 4), (5, 6), (7, 7), (8, 9), (10, 40)]),
    ("mcdowell",): (CS, [(-9, 1), (2, 3), (4, 5), (6, 7), (8, 8), (9, 10), (11, 40)]),
    ("port-republic",): (CS, [(), (-9, 2), (3, 5), (6, 6), (7, 8), (9, 9), (10, 40)]),
    ("sheridan",): (US, [(20, 40), (14, 19), (8, 13), (7, 7), (4, 6), (1, 3), (-9, 0)]),
    ("sheridan", "extension"): (
        US,
        [(25, 40), (20, 24), (15, 19), (13, 14), (10, 12), (7, 9), (-9, 6)],
    ),
}


def place(name):
    return shipped("sigel").board.find(name)


@pytest.mark.parametrize("target", BANDS, ids="-".join)
def test_victory_levels(target):
    (side, bands), turns = BANDS[target], shipped(*target).about.turns
    for level, margins in zip(LEVELS, bands, strict=True):
        for margin in margins:
            awards = (Award(side, 10 + margin, "a"), Award(US if side == CS else CS, 10, "b"))
            game = scenario(*target, units={}, works=(), lincoln=None, turn=turns, awards=awards)
            verdict = game.end_turn().match.verdict
            assert (say(verdict.level), verdict.score) == (level, margin if side == US else -margin)


def test_the_union_wins_sigel_by_burning_staunton_and_scores_no_points():
    units = {"sigel": unit("Sigel", place("Staunton"))}
    game = scenario("sigel", units=units, works=(), first=US).command("Sigel").do("devastate:stack")
    assert (game.end_turn().match.verdict.winner, game.position.turn, game.points(US)) == (US, 1, 0)


def test_the_confederates_win_sigel_if_staunton_stands_after_turn_sixteen():
    game = scenario("sigel", turn=15).idle(lambda game: False)
    assert (game.match.verdict.winner, game.position.turn) == (CS, 16)


@pytest.mark.parametrize("name", ["sigel", "sheridan"])
def test_both_sides_have_replacements_from_turn_ten_in_1864(name):
    assert "replace" not in scenario(name, turn=9).offers
    game = scenario(name, turn=10)
    assert game.asked == (US, "4.1")
    assert game.idle(lambda game: game.decision.side == CS).asked == (CS, "4.1")


def test_breckinridge_and_the_infantry_detachments_leave_by_staunton_from_turn_eight():
    game = scenario("sigel").idle(lambda game: game.position.turn == 7).open_turn()
    game.command("Breckinridge").do("detach:breckinridge", (2,)).move("2208", who="Breckinridge")
    assert not game.do("done")["Breckinridge"].withdrawing
    game.next_turn().end_turn()
    left = {each.id for each in game.position.units.values() if each.side == CS and each.strength}
    assert left == {"imboden"}


@pytest.mark.parametrize(("face", "commander", "left"), [(5, "Sigel", 11), (6, "Hunter", 10)])
def test_hunter_replaces_sigel_after_a_major_defeat(face, commander, left):
    here = place("Woodstock")
    armies = (
        unit("Sigel", here, 20),
        unit("Breckinridge", here, 70),
        depot(CS, here),
        depot(US, here),
    )
    game = scenario("sigel", units={each.id: each for each in armies}, works=())
    game.idle(lambda game: "attack" in game.offers).attack("pitched")
    game.roll(12, 12, face, 1, 6).retreat()
    assert (game["Sigel"].commander, game["Sigel"].strength) == (commander, left)


@pytest.mark.parametrize(("turn", "points"), [(6, 4), (7, 8)])
def test_sheridan_has_command_four_for_six_turns(turn, points):
    assert scenario("sheridan", turn=turn, first=US).choose("Sheridan").effect(6) == points


def test_the_extension_adds_seven_turns_wilson_and_rosser():
    assert shipped("sheridan", "extension").about.turns == 24 + 7
    units = shipped("sheridan").begin()[0].units | {"averill": unit("Averill", "4524", 9)}
    game = scenario("sheridan", "extension", turn=24, units=units)
    assert game["Averill"].commander == "Averill"
    assert (game.end_turn()["Averill"].commander, game["Averill"].strength) == ("Wilson", 9)
    assert "Rosser" not in game.end_turn()
    assert game.end_turn()["Rosser"].place == "2207"


def test_kershaw_leaves_from_turn_twenty_and_returns_on_turn_twenty_six():
    units = {"kershaw": unit("Kershaw", place("Culpeper"), 7)}
    game = scenario("sheridan", "extension", units=units, works=(), turn=19)
    assert "Kershaw" in game.end_turn()
    assert "Kershaw" not in game.end_turn()
    game.idle(lambda game: "Kershaw" in game)
    assert (game.position.turn, game["Kershaw"].strength) == (26, 7)
    assert game["Kershaw"].place == place("Swift Run Gap")


@pytest.mark.parametrize("town", ["Staunton", "Gordonsville"])
def test_the_mount_jackson_depot_scores_a_point_and_leaves_the_game(town):
    board = shipped("kernstown").board
    beside = next(h for h in board.grid.neighbours(place(town)) if board.features(h, place(town)))
    name = "confederate-depot-1"
    assert scenario("kernstown")[name].place == place("Mount Jackson")
    game = scenario("kernstown", changes={name: {"place": beside, "limbered": True}}, first=CS)
    game.command(name).move(place(town))
    assert (name in game, game.points(CS)) == (False, 1)


def test_fremonts_troops_and_milroy_stay_put_until_turn_five():
    game = scenario("kernstown", turn=4, first=US).roll(6)
    assert game.refusal("command", ("fremont",)) == "7.0"
    assert game.command("Milroy").offers == ["entrench:stack", "done"]
    game.next_turn(US)
    for name in ("Milroy", "Fremont"):
        assert "move:stack" in game.command(name).offers
        game.do("done")


def test_fremonts_waiting_troops_only_defend_and_with_a_detachments_ratings():
    waiting = unit("Fremont", "3005", absent=True, fixed=True)
    assert fight(waiting, unit("Ewell", "3005")).do("decline").position.turn == 2
    rules = {"delays": [{"commander": "Fremont", "turn": 5, "absent": True, "rule": "16.13"}]}
    game = fight(waiting, unit("Ewell", "3005"), rules=rules).do("attack").do("probe")
    assert game.refusal("withdraw") == "16.13"
    assert game.do("stand").roll(7).effect(7) == 8  # 9 in column 3


@pytest.mark.parametrize(
    ("name", "turn", "box"), [("kernstown", 5, 2), ("kernstown", 7, 1), ("mcdowell", 7, 2)]
)
def test_no_reserve_comes_but_in_box_two_of_kernstown_after_turn_five(name, turn, box):
    assert scenario(name, turn=turn, lincoln=box).asked == (CS, "5.0")


@pytest.mark.parametrize(("face", "banks", "fremont"), [(1, 27 + 18, 14), (2, 27, 14 + 18)])
def test_the_reserve_joins_banks_or_fremont_once(face, banks, fremont):
    game = scenario("kernstown", turn=6, lincoln=2)
    assert [game.effect(each) for each in range(1, 7)] == [True] + [False] * 5
    game.roll(1, face)
    assert (game["Banks"].strength, game["Fremont"].strength) == (banks, fremont)
    assert game.end_turn().asked == (CS, "5.0")


def test_shields_leaves_by_manassas_gap_and_returns_on_turn_eleven():
    game = scenario("mcdowell").end_turn()
    assert game["Shields"].withdrawing == place("Manassas Gap")
    game.idle(lambda game: "Shields" not in game).idle(lambda game: "Shields" in game)
    assert (game.position.turn, game["Shields"].strength) == (11, 34)
    assert game["Shields"].place == place("Manassas Gap")


def test_a_commander_due_to_withdraw_cannot_leave_his_men_behind():
    game = scenario("mcdowell", first=US).command("Shields")
    assert game.refusal("transfer:banks", (34,)) == game.refusal("detach:shields", (34,)) == "8.8"
    assert "transfer:shields" in game.offers
    assert game.refusal("detach:banks", (1,)) == "6.6"  # All four counters are in play.


def test_g_stuart_replaces_ashby_on_turn_four():
    game = scenario("port-republic", turn=3)
    assert game["Ashby"].commander == "Ashby"
    assert (game.end_turn()["Ashby"].commander, game["Ashby"].strength) == ("G. Stuart", 4)
    assert game.open_turn().choose("Ashby").effect(2) == 9


def test_port_republic_starts_with_two_events_spent():
    assert set(scenario("port-republic").position.spent) == {"raid", "depot"}


def leaving(by, *others, **keywords):
    """Shields, who has 9 MP on a 2, must go east along a road."""
    shields, road = unit("Shields", "3005", withdrawing=by), field(road=row("3001", "3022"))
    return play(shields, depot(US, "3001"), *others, on=road, first=US, **keywords)


def test_a_withdrawing_force_is_rolled_for_first_and_spends_all_its_points():
    game = leaving("3020", unit("Banks", "3005")).roll(6)
    assert game.refusal("command", ("banks",)) == "7.0"
    game.command("Shields")
    assert (game["Shields"].place, game["Banks"].place, game.asked) == ("3014", "3005", (US, "7.0"))


def test_leaving_the_map_costs_a_point():
    assert "Shields" not in leaving("3013").command("Shields")
    assert leaving("3014").command("Shields")["Shields"].place == "3014"


def test_a_withdrawal_goes_round_the_enemy():
    game = leaving("3009", unit("Ewell", "3007")).command("Shields")
    assert "3007" not in game.events("move")[0].places
    assert "Shields" not in game


def test_a_withdrawal_is_not_one_of_lincolns_two_stacks():
    game = leaving("3020", unit("Banks", "3505"), unit("Milroy", "3605"), lincoln=1)
    game.command("Shields").command("Banks").do("done")
    assert game.command("Milroy").asked == (US, "8.0")
