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
    for _ in range(150):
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
    assert stood >= 3
    saves.save(match, tmp_path / "ruled.cvgame", {})
    again = LIBRARY.open(str(tmp_path / "ruled.cvgame"), 0)
    assert again.digest == match.digest
    assert [record.source for record in again.history].count("umpire") == stood
