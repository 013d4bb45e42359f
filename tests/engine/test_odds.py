from fractions import Fraction

import pytest

from cvgame.engine.odds import walk
from cvgame.engine.view import imagine
from tests.toy.game import act, in_battle, start
from tests.toy.steps import Round


def loser(state):
    units = state.position.units
    return next((name for name in ("Blue", "Grey") if units[name].strength < 3), None)


def test_one_round_has_the_odds_of_its_die():
    match = in_battle("charge")
    odds = walk(match.rules, match.moment, lambda state: loser(state) or "again")
    assert odds == ({"Blue": Fraction(1, 6), "again": Fraction(1, 3), "Grey": Fraction(1, 2)}, 0)


def test_a_battle_without_a_last_round_stops_under_a_thousandth():
    """A third of the rounds go on, and 3 ** -7 is the first power under 0.1%."""
    match = in_battle("charge")
    left = Fraction(1, 3**7)
    odds = walk(match.rules, imagine(match.view("union"), 5), loser)
    assert odds == ({"Blue": (1 - left) / 4, "Grey": (1 - left) * 3 / 4}, left)
    assert match.digest == in_battle("charge").digest


def test_players_give_their_default_answers():
    match = act(act(start(), "march:Blue", ("0201",)), "attack:Blue:Grey")
    half = (1 - Fraction(1, 3**7)) / 2
    assert walk(match.rules, match.moment, loser).chances == {"Blue": half, "Grey": half}


def test_equal_positions_are_merged(monkeypatch):
    """Two effects both mean "again": unmerged, seven rounds would be 127 positions."""
    read, applied = Round.read, []

    def by_face(self, game, throw):
        reading = read(self, game, throw)
        return reading._replace(effect=reading.effect or throw.total)

    def apply(self, game, effect, apply=Round.apply):
        applied.append(effect)
        return apply(self, game, effect if isinstance(effect, str) else None)

    monkeypatch.setattr(Round, "read", by_face)
    monkeypatch.setattr(Round, "apply", apply)
    match = in_battle()
    assert walk(match.rules, match.moment, loser).unresolved == Fraction(1, 3**7)
    assert len(applied) == 7 * 4


def test_a_result_must_decide_a_finished_game():
    with pytest.raises(ValueError, match="without a result"):
        walk(start().rules, start().moment, lambda state: None)
