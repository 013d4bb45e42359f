"""Sections that seldom or never head a line of the log: each fires as the book says.

A seasoned battalion has a fire value of 3 and a melee value of 4.
"""

import pytest

from cvgame.engine.events import log_line
from tests.games.valour.kit import COLUMN, CS, MARCH, NORTH, Table, area, cs, line, locked, us


def told(table):
    return " ".join(log_line(event) for _, event in table.match.events(None))


def volley(*units, **more):
    return Table(*units, **more).start("fire").volley("u1", "c1")


def test_6_2_1_a_unit_may_do_nothing():
    table = Table(us(50, 50), us(60, 50), cs(50, 90)).start("action")
    while table.id("u1") not in table.offers:
        table.match.act(table.match.decision.default_action())
    before = table["u1"]
    table.move("u1", 50, 50)
    assert (table["u1"].x, table["u1"].y) == (before.x, before.y)
    assert table.id("u1") not in table.offers


def test_7_2_the_active_player_orders_the_melees():
    table = locked(None, None, us(20, 50), cs(20, 50.03)).start("melee")
    assert (table.asked, table.among("fight")) == ("7.2", ["c1", "c2"])
    table.pick("fight", "c2").roll(6, 2, 2, 2, 2).roll(2, 2, 2, 2, 2)
    assert (table["c1"].losses, table["c2"].losses) == (0, 1)


@pytest.mark.parametrize(("formation", "dice"), [("line", 4 + 3 // 2), (COLUMN, 4)])
def test_8_1_2_a_line_adds_half_its_fire_in_melee(formation, dice):
    table = locked({"formation": formation}).start("melee")
    assert (table.rolling[0], "8.1.2" in told(table)) == (dice, formation == "line")


@pytest.mark.parametrize("formation", [COLUMN, MARCH])
def test_8_1_3_guns_add_1_against_a_column(formation):
    guns = us(50, 50, "smoothbore-battery")
    table = volley(guns, cs(50, 70, formation=formation))
    assert table.rolling[0] == volley(guns, cs(50, 70)).rolling[0] + 1
    assert "8.1.3" in told(table)


def test_8_1_4_a_masked_target_halves_the_fire():
    wall = line("wall", (40, 52), (50.9, 52), high=True)
    table = volley(us(50, 50), cs(50, 70, formation=MARCH), terrain=[wall])
    assert (table.rolling[0], "8.1.4" in told(table)) == (3 // 2, True)


def test_8_1_5_an_attacker_that_is_not_seen_adds_1():
    table = volley(us(50, 50), cs(50, 60, facing=NORTH))
    assert (table.rolling[0], "8.1.5" in told(table)) == (3 + 1, True)


def test_8_1_6_a_unit_that_does_not_see_its_enemy_fights_at_half():
    table = Table(us(50, 50), cs(50, 51.63, facing=NORTH), active=CS).start("melee")
    assert (table.rolling[0], "8.1.6" in told(table)) == (4 // 2, True)


@pytest.mark.parametrize(
    ("cover", "amount"),
    [(line("fence", (30, 59.8), (70, 59.8)), -1), (area("building", 50, 60, 5, 4), -2)],
)
def test_t_2_2_cover_lowers_the_roll_to_hit(cover, amount):
    roll = volley(us(50, 50), cs(50, 60), terrain=[cover]).match.decision.chance
    assert [each.amount for each in roll.modifiers if each.rule == "T.2.2"] == [amount]


def test_t_3_5_a_garrison_fires_at_half():
    table = volley(us(50, 50), cs(50, 60), terrain=[area("building", 50, 50, 5, 4)])
    assert (table.rolling[0], "T.3.5" in told(table)) == (3 // 2, True)
