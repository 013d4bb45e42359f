"""Worked examples, with the rulebook's French battalion."""

import pytest

from cvgame.games.valour.morale import FortitudeTests
from cvgame.games.valour.victory import verdict
from tests.games.valour.kit import COLUMN, CS, MARCH, US, Table, area, cs, line, locked, us


@pytest.mark.parametrize(("formation", "dice"), [("line", 3), (COLUMN, 1), ("square", 1)])
def test_the_french_battalion_fires(formation, dice):
    assert Table(us(50, 50, "french", formation=formation), cs(50, 60)).dice("u1", "c1") == dice


def test_the_french_battalion_skirmishes_with_one_die_at_18():
    table = Table(us(50, 50, "french"), cs(50, 68)).start("fire").pick("fire", "c1")
    assert table.rolling == (1, 1)
    assert Table(us(50, 50, "french"), cs(50, 68.01)).start("fire").asked == "stop"


@pytest.mark.parametrize(
    ("formation", "dice"), [("line", 5), (COLUMN, 4), ("square", 5), (MARCH, 1)]
)
def test_the_french_battalion_fights(formation, dice):
    table = locked({"profile": "french", "formation": formation})
    assert table.dice("u1", "c1", melee=True) == dice


def test_a_supported_volley_at_a_fence():
    fence = line("fence", (30, 59.8), (70, 59.8))
    table = Table(us(45, 50), us(55, 50), cs(50, 60), terrain=[fence]).start("fire")
    assert table.volley("u1", "c1", "u2").rolling == (4, 0)
    assert table.roll(1, 3, 4, 6)["c1"].losses == 2


def test_only_one_halving():
    wall = line("wall", (40, 52), (50.9, 52), high=True)
    target = cs(50, 70, facing=0, formation=MARCH)
    table = Table(us(50, 50, formation=COLUMN), target, terrain=[wall]).start("fire")
    table.volley("u1", "c1")
    assert table.rolling[0] == 2
    assert "masked" in str(table.match.history[-1].events[0].text)


def test_a_natural_six_hits():
    table = Table(us(50, 50, losses=4), cs(50, 60), terrain=[area("building", 50, 60, 5, 4)])
    assert table.start("fire").volley("u1", "c1").rolling == (3, -3)
    assert table.roll(5, 5, 6)["c1"].losses == 1


@pytest.mark.parametrize(("y", "dice"), [(60, 4), (63, 2)])
def test_canister_at_a_column(y, dice):
    table = Table(us(50, 50, "smoothbore-battery"), cs(50, y, formation=COLUMN))
    assert table.dice("u1", "c1") == dice


@pytest.mark.parametrize(("faces", "routs"), [((3, 5), False), ((2, 5), True)])
def test_valour(faces, routs):
    table = Table(us(50, 50), cs(50, 60, losses=3), cs(80, 90)).start("fire").volley("u1", "c1")
    assert table.roll(6, 6, 6).rolling == (2, 1)
    assert table["c1"].losses == 4
    assert table.roll(*faces).routed("c1") == routs


@pytest.mark.parametrize(("face", "routs"), [(3, True), (4, False)])
def test_a_melee(face, routs):
    table = locked({"losses": 1}, active=CS).start("melee")
    assert table.rolling == (5, 1)
    assert table.roll(1, 2, 3, 5, 6).roll(4).rolling == (5, 0)
    table.roll(2, 3, 4, 4, 6)
    assert (table["c1"].losses, table["u1"].losses, table.rolling) == (3, 4, (1, 0))
    assert table.roll(face).routed("u1") == routs


def test_fortitude():
    table = Table(*(us(x, 50) for x in (20, 30, 40, 50)), cs(50, 90)).lose("u3", "u4")
    table.change(phase_marks={"routed": (table.id("u4"),)}).stand("union-commander", 20, 32.5)
    table.start(FortitudeTests(), "action")
    assert [modifier.amount for modifier in table.match.decision.chance.modifiers] == [1, -1]
    assert table.roll(3).game.position.defeats == {US: 1, CS: 0}


def test_a_line_that_crosses_a_fence_covers_4():
    table = Table(us(50, 50), cs(50, 90), terrain=[line("fence", (30, 51), (70, 51))])
    assert (table.verdict("u1", 50, 54), table.verdict("u1", 50, 54.01, licence="move")) == (
        "move",
        "6.3",
    )


def test_a_march_column_on_a_road_covers_24_or_48():
    table = Table(
        us(10, 20, formation=MARCH), cs(90, 90), terrain=[line("road", (10, 0), (10, 99))]
    )
    kinds = [table.verdict("u1", 10, y) for y in (44, 44.1, 68, 68.1)]
    assert kinds == ["move", "forced march", "forced march", "6.6"]


def test_the_score():
    goals = [{"name": side, "at": (5, 50), "held_by": side} for side in (US, US, CS)]
    table = Table(
        us(50, 9), cs(50, 90), objectives=goals, coveted=((CS, 2),), defeats={US: 1, CS: 1}
    )
    result = verdict(table.game)
    assert (result.winner, sum(award.points for award in result.awards)) == ("draw", 6)
