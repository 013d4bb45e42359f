"""An umpire meddles at random in every game. Each ruling is refused or leaves a sound game."""

import os
import random

import pytest

from cvgame.engine.door import overrule
from cvgame.engine.refusal import Refusal
from cvgame.engine.umpire import Ruling
from cvgame.games.registry import GAMES
from cvgame.players import make
from cvgame.storage import saves
from cvgame.storage.library import Library

LIBRARY = Library(GAMES)
SCENARIOS = ["valley/kernstown", "gcacw/aga-4", "glory/salem-church", "people/1862"]
SEEDS = range(int(os.environ.get("CVGAME_SEEDS", "1")))


def any_ruling(match, dice):
    rules = match.rules
    subjects = list(rules.umpire.subjects(rules.referee(match.state.position)))
    focus = [each for each in subjects if each.place in match.decision.focus]
    subject = dice.choice(dice.choice([focus or subjects, subjects, subjects[:1]]))
    place, values = None, {}
    if subject.movable and dice.random() < 0.6:
        x, y = rules.board.centre(dice.choice([each.place for each in subjects if each.place]))
        reach = dice.choice([0, 1, 3])
        place = rules.board.place_at(
            (x + dice.uniform(-1, 1) * reach, y + dice.uniform(-1, 1) * reach)
        )
    for dial in dice.sample(subject.dials, min(len(subject.dials), dice.choice([1, 1, 2]))):
        near = (dial.least, dial.value - 1, dial.value + 1, min(dial.most, dial.value + 3))
        values[dial.key] = dice.choice(near)
    return Ruling(subject.id, place, values)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("scenario", [*SCENARIOS, "valour/crossroads"])
def test_the_rules_carry_on_from_any_ruling(scenario, seed, tmp_path):
    match, dice, stood = LIBRARY.open(scenario, seed), random.Random(seed), 0
    players = {side: make("random", side, seed, match.rules) for side in ("union", "confederate")}
    for _ in range(90):
        if match.decision and dice.random() < 0.3:
            try:
                events, moment = overrule(match.rules, match.moment, any_ruling(match, dice))
            except Refusal as refusal:
                assert str(refusal)
            else:
                match.amend(moment.state, events)
                assert events[0].kind == "umpire"
                stood += 1
        if match.decision is None:
            break
        side = match.decision.side
        asked = match.decision
        match.act(
            asked.default_action() if asked.chance else players[side].choose(match.view(side))
        )
        assert match.rules.faults(match.state.position) == []
        assert match.view(None).pieces
    assert stood >= 2
    saves.save(match, tmp_path / "ruled.cvgame", {})
    again = LIBRARY.open(str(tmp_path / "ruled.cvgame"), 0)
    assert again.digest == match.digest
    assert [record.source for record in again.history].count("umpire") == stood
    assert sum(event.kind == "umpire" for _, event in again.events(None)) >= stood


def rule(match, *ruling):
    events, moment = overrule(match.rules, match.moment, Ruling(*ruling))
    match.amend(moment.state, events)
    return {piece.id: piece for piece in match.view(None).pieces}


def begun(scenario):
    """At the first question at which the pieces can be ruled on."""
    match = LIBRARY.open(scenario, 1)
    while True:
        docket = match.rules.umpire.docket(
            match.rules.referee(match.state.position), match.state.steps
        )
        if not any(each.barred for each in docket):
            return match
        match.act(match.decision.default_action())


@pytest.mark.parametrize(
    ("scenario", "piece", "written", "place", "values", "strength"),
    [
        ("valley/sigel", "imboden", "staunton", "2207", {"strength": 9}, 9),
        ("gcacw/aga-1", "c-jackson", "w 1411", "W1411", {"manpower": 7}, 7),
        ("glory/zion-church", "Perry", "S-3912", "S3912", {"disordered": 1}, 3),
        ("people/1862", "Pope", "St. Louis", "St. Louis, MO", {}, 0),
        ("valour/crossroads", "union-1-1", "43, 24", "43,24", {"facing": 90}, None),
    ],
)
def test_a_piece_goes_where_the_umpire_says(scenario, piece, written, place, values, strength):
    match = begun(scenario)
    moved = rule(match, piece, written, values)[piece]
    assert moved.place == place
    assert strength in (moved.strength, None)
    assert match.undoer is None


@pytest.mark.parametrize(
    ("ruling", "reason"),
    [
        (("c-jackson", "W2004"), "The enemy is in"),
        (("c-jackson", "N4124"), "There is no “N4124” on this map"),
        (("c-jackson", None, {"fatigue": 9}), "Fatigue runs from 0 to 4"),
        (("c-jackson", None, {"colour": 1}), "no say over that"),
        (("c-jackson", "W1410"), "That changes nothing"),
    ],
)
def test_a_ruling_that_cannot_stand_is_refused(ruling, reason):
    match = begun("gcacw/aga-1")
    with pytest.raises(Refusal, match=reason):
        rule(match, *ruling)


def test_the_umpire_rules_while_a_command_moves():
    match = LIBRARY.open("glory/salem-church", 1)
    while match.decision.rule != "7.1":
        match.act(match.decision.default_action())
    assert rule(match, "Wilcox a", "S3912", {"disordered": 1})["Wilcox a"].place == "S3912"
    assert match.decision.rule == "7.1"


def test_the_invariants_bind_the_umpire():
    with pytest.raises(Refusal, match="No game can stand so"):
        rule(begun("people/1862"), "space:Richmond, VA", None, {"fort": 1})


def test_extra_points_count_and_can_be_taken_back():
    match = begun("valley/kernstown")
    rule(match, "tracks", None, {"union": 3})
    assert [(a.side, a.points) for a in match.rules.awards(match.state.position)] == [("union", 3)]
    rule(match, "tracks", None, {"union": 0})
    assert match.rules.awards(match.state.position) == ()
