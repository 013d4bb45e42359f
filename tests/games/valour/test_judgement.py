"""The computer's odds against the rules' own, and its orders in positions with one good answer."""

from dataclasses import replace

import pytest

from cvgame.engine.generator import Generator
from cvgame.engine.odds import walk
from cvgame.engine.words import say
from cvgame.games.valour.action import Activation
from cvgame.games.valour.attacks import Attack
from cvgame.games.valour.fire import ChooseSupport
from cvgame.games.valour.melee import MeleeSupport
from cvgame.games.valour.opponent.computer import computer
from cvgame.games.valour.opponent.fights import fire_lot, melee_lots
from cvgame.games.valour.opponent.odds import SURE
from cvgame.games.valour.sight import cover
from tests.games.kit import Stop
from tests.games.valour.kit import CS, US, Table, area, cs, line, locked, us

ATTACK = Attack("union-1-1", "confederate-1-1")


def walked(table, step, key):
    """The chance of each number of further losses, and then of a rout."""
    table.start(step)
    while table.asked == "8.2.1":
        table.pick("support")
    unit = table[key]

    def result(state):
        if isinstance(state.steps[-1], Stop):
            after = state.position.units.get(key)
            return after.losses - unit.losses if after else "rout"
        return None

    chances = walk(table.rules, table.match.moment, result).chances
    room = table.game.profile(unit).tenacity - unit.losses
    return pytest.approx([SURE * chances.get(n, 0) for n in (*range(room + 1), "rout")], abs=1000)


@pytest.mark.parametrize("target", [{"losses": 3}, {"profile": "sharpshooters"}])
def test_its_odds_of_fire_are_the_rules_own_with_every_re_roll(target):
    target = target | {"formation": "open order"} if "profile" in target else target
    table = Table(us(50, 40, "veteran", losses=1), us(50, 37), cs(50, 50, **target), phase="fire")
    marks, rout = fire_lot(table.game, ATTACK)
    assert [*marks, rout] == walked(table, ChooseSupport(ATTACK), ATTACK.target)


@pytest.mark.parametrize(
    "attacker", [{"profile": "green", "formation": "attack column"}, {"profile": "cavalry"}]
)
def test_its_odds_of_a_melee_are_the_rules_own(attacker):
    table = locked(attacker, {"losses": 2, "formation": "attack column"}, phase="melee")
    attack = replace(ATTACK, melee=True)
    for key, (marks, rout) in zip(
        (attack.lead, attack.target), melee_lots(table.game, attack), strict=True
    ):
        assert [*marks, rout] == walked(table, MeleeSupport(attack), key)


def ordered(table, turns=1):
    """The first unit acts on its own initiative, so that it needs no messenger."""
    for _ in range(turns):
        view = table.start(Activation("union-1", "union-1-1")).match.view(US)
        advice = computer(view, Generator.seeded(0))
        table.take(advice.action.offer, advice.action.answer)
        table.position, table.match = replace(table.game.position, turn_marks={}), None
    return say(advice.reason)


def test_it_lines_a_wall_so_that_only_it_has_cover():
    table = Table(us(50, 45), cs(50, 64), terrain=[line("wall", (42, 50), (58, 50))])
    ordered(table)
    game, unit, enemy = table.game, table["u1"], table["c1"]
    assert (cover(game, enemy, unit), cover(game, unit, enemy)) == (1, 0)


def test_it_assaults_a_shaken_enemy_but_not_a_fresh_and_better_one():
    assert "assault" in ordered(Table(us(50, 45), cs(50, 50, losses=4)))
    assert "assault" not in ordered(Table(us(50, 45, "green", losses=1), cs(50, 50, "veteran")))


@pytest.mark.parametrize("bridge", [((62, 44), (62, 56)), ((33, 43), (38, 57))])
def test_it_finds_the_bridge_on_its_way_to_an_objective(bridge):
    terrain = [line("river", (0, 50), (100, 50)), line("road", *bridge)]
    goal = {"name": "Mill", "at": (45, 66)}
    table = Table(us(45, 40), cs(5, 97), terrain=terrain, objectives=[goal], last_round=9)
    ordered(table, 5)
    assert table["u1"].y < 4000


def test_it_goes_round_a_building_in_its_way():
    goal = {"name": "Mill", "at": (50, 70)}
    units = us(50, 43), cs(50, 50, "veteran"), cs(5, 97)
    table = Table(
        *units, terrain=[area("building", 50, 50, 14, 6)], objectives=[goal], last_round=9
    )
    ordered(table, 4)
    assert table["u1"].y < 4600


def test_infantry_that_can_forms_square_before_cavalry():
    table = Table(us(50, 40, "french", losses=1), cs(50, 53, "cavalry"), first=CS)
    ordered(table)
    assert table["u1"].formation == "square" or table.game.enemy_gap(table["u1"]) > 1800
