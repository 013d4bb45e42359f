from types import SimpleNamespace

import pytest

from cvgame.engine.memory import remembered


@remembered("units", "forts")
def strength(game, side):
    game.asked += 1
    return game.position.units[side] + len(game.position.forts)


def test_an_answer_holds_until_one_of_its_fields_is_replaced():
    units, forts = {"union": 5, "confederate": 3}, ("Sumter",)
    game = SimpleNamespace(memory={}, asked=0)

    def ask(side="union", **fields):
        game.position = SimpleNamespace(**{"units": units, "forts": forts} | fields)
        return strength(game, side), game.asked

    assert ask() == (6, 1)
    assert ask(turn=2) == (6, 1)
    assert ask("confederate") == (4, 2)
    assert ask(forts=()) == (5, 3)
    assert ask(forts=(), units={"union": 1}) == (1, 4)
    assert ask() == (6, 5)


def test_an_error_is_not_remembered():
    position = SimpleNamespace(units={}, forts=())
    game = SimpleNamespace(memory={}, asked=0, position=position)
    for _ in range(2):
        with pytest.raises(KeyError):
            strength(game, "union")
