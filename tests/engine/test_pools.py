from fractions import Fraction

from cvgame.engine.chance import Reading, Roll
from cvgame.engine.events import Modifier, Throw, arithmetic


def hits(throw):
    return Reading(sum(face >= 4 for face in throw.faces), "")


def test_a_pool_has_binomial_odds():
    roll = Roll("roll", "", hits, 12, pool=True)
    odds = {hits(roll.throw(faces)).effect: chance for faces, chance in roll.outcomes()}
    assert (odds[0], odds[1], odds[6]) == tuple(Fraction(n, 4096) for n in (1, 12, 924))
    assert sum(odds.values()) == 1


def test_a_pool_is_not_added_up():
    assert arithmetic(Throw((1, 3, 6), pool=True)) == "1, 3, 6"
    assert arithmetic(Throw((1, 3), (Modifier(1, "fresh"),), pool=True)) == "1, 3; each +1 (fresh)"
