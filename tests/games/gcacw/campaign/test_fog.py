"""SJW S7: hidden forces, dummies and the secret objective."""

from cvgame.engine.events import log_line
from cvgame.engine.words import say
from tests.conformance.describe import all_of, seen
from tests.games.gcacw.kit import CS, US, scenario

HIDDEN = ("Taliaferro", "Ewell", "A.P. Hill", "Robertson", "2 VA", "Jackson", "Stuart", "Dummy")


def hide(objective="N4318", horse="N4222", second="N3720", dummies=("N3622",)):
    """The cavalry, then Taliaferro, Ewell and Hill, then Stuart and Jackson."""
    game = scenario("sjw-7").do("objective", objective)
    for place in (horse, horse, second, objective, objective, horse, objective, *dummies):
        game.do("hide", place)
    return game.do("done")


def markers(game):
    return {
        p.place: say(p.counter.subtitle) for p in game.match.view(US).pieces if p.kind == "force"
    }


def test_s7_3_a_division_and_jackson_hold_the_objective():
    game = scenario("sjw-7").do("objective", "N4124").do("hide", "N4318").do("hide", "N4318")
    assert game.refusal("hide", "N4317") == "SJW S7.3", "eight hexes away"
    assert game.refusal("hide", "N3824") == "SJW S7.3", "next to Hooker"
    game.do("hide", "N3720").do("hide", "N3720")
    assert game.decision.offer("hide").places == ("N4124",)


def test_the_union_sees_the_same_whatever_the_markers_hold():
    one, other = hide(), hide(objective="N3720", horse="N4318", second="N4222")
    assert markers(one) == dict.fromkeys(("N3622", "N3720", "N4222", "N4318"), "")
    assert all_of(one.match.view(US)) == all_of(other.match.view(US))
    logs = [seen([event for _, event in game.match.events(US)], US) for game in (one, other)]
    assert logs[0] == logs[1]


def test_s7_6_a_hidden_march_shows_only_its_path():
    game = hide().initiative(CS).march("A.P. Hill").roll(1).move("N4418")
    lines = [log_line(event) for _, event in game.match.events(US)]
    assert not [line for line in lines if any(name in line for name in HIDDEN)]
    assert lines[-1] == "A force marker moves: N4318, N4418."


def test_s7_6_a_zone_of_control_removes_a_dummy_and_counts_real_units():
    game = hide().initiative(US).march("Bayard").roll(1)
    beside = [p for p in game.ways.reach() if game.referee.terrain.zone(p).get("N3622")]
    game.move(*game.ways.reach()[beside[0]].path)
    assert "N3622" not in markers(game)
    referee = game.referee
    beside = next(p for p in referee.terrain.steps("N4318") if referee.terrain.zone(p).get("N4318"))
    referee.update([game["Bayard"]], place=beside)
    rules = game.match.rules
    shown = rules.scene(rules.redact(referee.position, US), US).pieces()
    assert [say(p.counter.subtitle) for p in shown if p.place == "N4318"] == ["2 inf, 0 cav"]


def test_s7_6_an_attack_reveals_all_but_only_once_it_is_declared():
    game = hide(dummies=()).initiative(US).march("Bayard", roll=12).roll(1)
    beside = next(p for p in game.ways.reach() if "N3720" in game.referee.terrain.zone(p))
    game.move(*game.ways.reach()[beside].path).do("attack:N3720")
    assert "Taliaferro" not in str(all_of(game.match.view(US)))
    game.do(game.offers[0])
    assert [p.name for p in game.match.view(US).pieces if p.place == "N3720"] == ["Taliaferro"]


def test_s7_5_the_objective_is_shown_after_turn_1():
    game = hide()
    assert game.match.view(US).state.position.campaign.objective == "?"
    assert game.end_turn().match.view(US).state.position.campaign.objective == "N4318"


def test_aga_s7_14_a_secret_posture():
    games = [scenario("aga-7", "posture=secret").do(each) for each in ("timid", "aggressive")]
    assert all_of(games[0].match.view(CS)) == all_of(games[1].match.view(CS))
    assert games[0].match.view(US).state.position.campaign.posture == "timid"


def test_aga_s7_14_a_posture_rolled_in_secret():
    games = [scenario("aga-7", "posture=secret-roll").roll(die) for die in (3, 4, 6)]
    postures = [game.match.view(US).state.position.campaign.posture for game in games]
    assert postures == ["timid", "cautious", "aggressive"]
    logs = [seen([event for _, event in game.match.events(CS)], CS) for game in games]
    assert logs[0] == logs[1] == logs[2]
    assert all_of(games[0].match.view(CS)) == all_of(games[2].match.view(CS))


def test_aga_s7_14_the_table_is_covered_whatever_the_secret_posture():
    for posture in ("timid", "aggressive"):
        match = scenario("aga-7", "posture=secret").do(posture).match
        assert match.view(US).pieces != match.view(None).pieces
