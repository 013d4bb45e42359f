"""Each scenario's victory conditions, and whole games."""

import pytest

from cvgame.engine.match import Match
from cvgame.engine.words import say
from cvgame.games.glory.turn import EndTurn
from cvgame.games.glory.victory import final_verdict, sudden_verdict
from tests.conformance.trial import play as play_out
from tests.games.glory.kit import LIBRARY, shipped

SMALL = ("salem-church", "zion-church")


def empty(name, *options):
    return shipped(name, *options).start(units={}, holders={})


def verdict(play):
    found = final_verdict(play.game)
    return say(found.level), found.score


def test_salem_church():
    play = empty("salem-church")
    assert final_verdict(play.game).winner == "confederate"
    assert verdict(play.change("2/2/II", place="S3819"))[0] == "Minor Union victory"
    play.start(holders=dict.fromkeys(play.rules.battle.stakes, "union"))
    assert verdict(play)[0] == "Major Union victory"
    assert verdict(play.change("Perry", place="S3807"))[0] == "Minor Union victory"


def test_the_moral_victory_at_salem_church_is_optional():
    for options, winner in (((), "confederate"), (("moral-victory",), "union")):
        play = empty("salem-church", *options).change("2/2/II", place="S3907")
        assert final_verdict(play.game).winner == winner


@pytest.mark.parametrize(
    ("place", "winner"), [("S3918", "union"), ("S4018", "union"), ("S3919", "confederate")]
)
def test_zion_church(place, winner):
    assert final_verdict(empty("zion-church").change("2/2/V", place=place).game).winner == winner


@pytest.mark.parametrize(
    ("held", "expected"),
    [
        ((), ("Confederate victory", 0)),
        (("F3719", "F3421", "F3918"), ("Moral Union victory", 5)),
        (("F5905", "F5527"), ("Major Union victory", 6)),
    ],
)
def test_fredericksburg(held, expected):
    assert verdict(empty("fredericksburg").start(holders=dict.fromkeys(held, "union"))) == expected


@pytest.mark.parametrize(
    ("unit", "place", "disordered", "points"),
    [
        ("1/1/VI a", "F3727", False, 21),
        ("1/1/VI a", "F4828", False, 7),
        ("1/1/VI a", "F3727", True, 10),
        ("Wilcox a", "F3727", False, 10),
        ("Alexander guns a", "F5527", False, 1),
    ],
)
def test_the_points_for_leaving_the_map(unit, place, disordered, points):
    play = empty("crossing").change(unit, place=place, disordered=disordered)
    play.marker(f"{play[unit].side} 1").do(f"leave:{unit}")
    assert [award.points for award in play.position.awards] == [points]


def test_the_crossing_scores_the_pike_and_the_withdrawn():
    assert verdict(empty("crossing")) == ("Union victory", 3)
    play = empty("crossing").change("Perry", place="F3727").change("1/1/VI a", box="withdrawn")
    assert verdict(play) == ("Confederate victory", -7)


def test_jacksons_attack():
    play = empty("jacksons-attack")
    assert verdict(play.start(holders={"C3910": "union", "C3822": "confederate"}))[1] == 2
    assert sudden_verdict(play.game) is None
    play.start(holders=dict.fromkeys(play.rules.battle.stakes, "confederate"))
    assert sudden_verdict(play.game).winner == "confederate"
    play.start(holders={}).change("Perry", box="eliminated").change("1/1/VI a", box="recovery")
    assert verdict(play) == ("Union victory", 1)


def test_the_full_battle():
    play = shipped("chancellorsville")
    held = play.position.holders
    assert [held[at] for at in ("C3910", "C3327", "S3911", "F5905")] == [
        *["union"] * 2,
        *["confederate"] * 2,
    ]
    assert sudden_verdict(play.game) is None
    play = empty("chancellorsville").change("Perry", box="eliminated")
    assert (
        verdict(play.start(holders={"C3910": "union", "F5905": "confederate"}))[1]
        == 15 + 1 + 5 - 10
    )
    play.start(holders=dict.fromkeys(play.rules.battle.stakes, "union"))
    assert sudden_verdict(play.game).winner == "union"


@pytest.mark.parametrize(
    ("turn", "answers", "ends"),
    [
        (52, (), False),
        (39, ("planned",), False),
        (39, ("agree", "planned"), False),
        (39, ("agree", "agree"), True),
        (53, ("planned",), True),
        (53, ("agree", "planned"), True),
        (53, ("agree", "agree"), False),
    ],
)
def test_it_takes_both_sides_to_end_the_full_battle_on_another_evening(turn, answers, ends):
    play = shipped("chancellorsville").start(EndTurn(), turn=turn)
    for side, answer in zip(("union", "confederate"), answers, strict=False):
        assert play.decision.side == side
        play.do(answer)
    assert (play.decision is None) == ends
    assert play.position.turn == turn + (not ends)


def test_another_day_lasts_until_the_next_evening():
    play = shipped("chancellorsville").start(EndTurn(), turn=53).do("agree").do("agree")
    assert play.view(None).scene.clock().overtime == 14
    assert play.start(EndTurn(), turn=66).position.turn == 67
    assert play.start(EndTurn()).do("planned").decision is None


@pytest.mark.parametrize("name", SMALL)
def test_random_games_end_in_a_verdict_and_see_fighting(name):
    rules, cited = LIBRARY.rules(f"glory/{name}"), set()
    for seed in range(20):
        match = play_out(Match.start(rules, seed))
        assert match.verdict is not None
        assert rules.faults(match.state.position) == []
        cited |= {event.rule for record in match.history for event in record.events}
    assert {"8.3", "8.8", "9.3", "9.7", "9.9", "10.3", "11.1"} <= cited
