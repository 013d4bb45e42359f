"""The printed tables, cell by cell, read through the rolls and the moves that use them."""

import pytest

from cvgame.games.valley.stance import percent_of
from tests.games.valley.kit import CS, US, depot, field, fight, play, shipped, unit, wagon

NO = None
STEP = ("3005", "3006")
TERRAIN = {  # Confederate infantry, cavalry and wagons; then the Union's
    "clear": ({}, (1, 1, 3), (2, 2, 3)),
    "road": ({"road": STEP}, (1, 1, 1), (1, 1, 1)),
    "main road": ({"pike": STEP}, (0.5, 0.5, 0.5), (0.5, 0.5, 0.5)),
    "railroad": ({"b_and_o": STEP}, (1, 1, 1), (1, 1, 1)),
    "hill top": ({"hills": STEP}, (2, 2, 2), (2, 2, 2)),
    "up": ({"hills": ["3006"]}, (2 + 1, 2 + 1, 2 + 2), (2 + 1, 2 + 1, 2 + 2)),
    "down": ({"hills": ["3005"]}, (1, 1, 3 + 1), (2, 2, 3 + 1)),
    "river": ({"river": [STEP]}, (1 + 4, 1 + 4, NO), (2 + 4, 2 + 4, NO)),
    "stream": ({"creek": [STEP]}, (1 + 2, 1 + 2, 3 + 3), (2 + 2, 2 + 2, 3 + 3)),
    "bridge": ({"river": [STEP], "bridges": [STEP]}, (1, 1, 3), (2, 2, 3)),
    "steep up": ({"mountains": ["3006"]}, (2 + 2, 2 + 3, NO), (2 + 2, 2 + 3, NO)),
    "steep down": ({"mountains": ["3004", "3005"]}, (1 + 2, 1 + 3, NO), (2 + 2, 2 + 3, NO)),
    "road cancels all": ({"road": STEP, "mountains": ["3006"], "creek": [STEP]}, *[(1, 1, 1)] * 2),
    "road not followed": ({"road": ("3006", "3007")}, (1, 1, 3), (2, 2, 3)),
}


@pytest.mark.parametrize("terrain", TERRAIN)
def test_terrain_effects(terrain):
    ground, confederate, union = TERRAIN[terrain]
    board = field(**ground)
    movers = [unit("Jackson", "3005"), unit("Ashby", "3005"), wagon(CS, "3005")]
    movers += [unit("Shields", "3005"), unit("Hatch", "3005"), wagon(US, "3005")]
    for mover, cost in zip(movers, confederate + union, strict=True):
        game = play(mover, depot(mover.side, "3005"), on=board).command(mover.id)
        if cost is NO:
            assert game.refused_move("3006") == "8.2"
        else:
            assert game.cost("3006") == cost, mover.id


COMMAND = [  # movement points for the rolls 2 to 11
    (unit("Jackson", "3005"), [10, 10, 9, 8, 8, 8, 8, 8, 6, 4]),
    (unit("Ewell", "3005"), [10, 9, 9, 8, 8, 8, 8, 6, 4, 2]),
    (unit("Shields", "3005"), [9, 9, 8, 8, 8, 6, 6, 4, 2, 0]),
    (unit("Banks", "3005"), [9, 8, 6, 6, 4, 4, 2, 2, 0, 0]),
    (wagon(US, "3005"), [6, 6, 6, 6, 6, 4, 2, 0, 0, 0]),
    (depot(US, "3005", limbered=True), [4, 4, 4, 4, 4, 2, 2, 0, 0, 0]),
]


@pytest.mark.parametrize(("mover", "points"), COMMAND, ids=[mover.id for mover, _ in COMMAND])
def test_command_table(mover, points):
    game = play(mover, depot(mover.side, "3004", 2)).choose(mover.id)
    assert [game.effect(total) for total in range(2, 13)] == [*points, None]


@pytest.mark.parametrize(
    ("attack", "rounds"),
    [("probe", [1, 1, 1]), ("assault", [2, 2, 1]), ("pitched", [None, 2, 1])],
)
def test_combat_options_table(attack, rounds):
    for defence, expected in zip(("pitched", "stand", "withdraw"), rounds, strict=True):
        game = fight(unit("Jackson", "3005"), unit("Banks", "3005")).attack(attack, defence)
        assert game.position.battle.rounds == expected


COMMITMENT = {  # per cent for the modified rolls 0 to 12
    "Jackson": [40, 50, 60, 70, 80, 80, 90, 90, 100, 100, 100, 100, 100],
    "Ewell": [20, 30, 30, 40, 50, 60, 70, 80, 80, 90, 100, 100, 100],
    "Shields": [20, 20, 30, 40, 40, 50, 60, 60, 70, 80, 90, 100, 100],
    "Banks": [10, 20, 20, 30, 30, 40, 50, 60, 60, 70, 80, 90, 100],
}


@pytest.mark.parametrize("name", COMMITMENT)
def test_commitment_table(name):
    def committed(totals, **state):
        own = unit(name, "3005", 100, **state)
        enemy = unit("Fremont" if own.side == CS else "E. Johnson", "3005")
        game = fight(own, enemy).attack(by=own.side)
        return [game.effect(total) for total in totals]

    assert committed(range(2, 13), came_from="3004", marched=20) == COMMITMENT[name][:11]
    assert committed([10, 11, 12]) == [*COMMITMENT[name][11:], 100]  # +1, and 13 reads as 12


PERCENTAGES = """
 1  0  0  0  0  1  1  1  1  1
 2  0  0  1  1  1  1  1  2  2
 3  0  1  1  1  2  2  2  2  3
 4  0  1  1  2  2  2  3  3  4
 5  1  1  2  2  3  3  4  4  5
 6  1  1  2  2  3  4  4  5  5
 7  1  1  2  3  4  4  5  6  6
 8  1  2  2  3  4  5  6  6  7
 9  1  2  3  4  5  5  6  7  8
10  1  2  3  4  5  6  7  8  9
11  1  2  3  4  6  7  8  9 10
12  1  2  4  5  6  7  8  9 11
13  1  3  4  5  7  8  9 10 12
14  1  3  4  6  7  8 10 11 13
15  2  3  5  6  8  9 11 12 14
20  2  4  6  8 10 12 14 16 18
25  3  5  8 10 13 15 18 20 23
30  3  6  9 12 15 18 21 24 27
40  4  8 12 16 20 24 28 32 36
50  5 10 15 20 25 30 35 40 45
"""


def test_percentage_table_differs_from_the_printed_one_only_in_its_misprint():
    printed = [line.split() for line in PERCENTAGES.strip().splitlines()]
    assert printed[11][8] == "9"
    printed[11][8] = "10"  # 12 SP at 80%
    for size, *cells in printed:
        assert [str(percent_of(int(size), p)) for p in range(10, 100, 10)] == cells
    card = next(chart for chart in shipped("sigel").charts() if chart.id == "percentages")
    assert [list(line) for line in card.rows] == printed


COMBAT = {  # each column's least and greatest strength: losses for the modified rolls 0 to 9
    (1, 5): [0, 0, 0, 0, 0, 0, 1, 1, 2, 2],
    (6, 15): [0, 0, 0, 0, 0, 1, 1, 2, 2, 3],
    (16, 25): [0, 0, 0, 0, 1, 1, 2, 3, 3, 4],
    (26, 35): [0, 0, 0, 1, 2, 2, 3, 4, 4, 5],
    (36, 45): [0, 0, 1, 2, 3, 3, 4, 5, 6, 6],
    (46, 55): [1, 1, 2, 3, 4, 4, 5, 6, 7, 8],
    (56, 65): [1, 2, 3, 4, 5, 5, 6, 7, 8, 9],
    (66, 200): [2, 3, 4, 5, 6, 6, 7, 8, 9, 10],
}


@pytest.mark.parametrize("column", COMBAT, ids=str)
def test_combat_results_table(column):
    losses = COMBAT[column]
    for points in column:
        enemy = unit("Banks", "3005", 20)
        game = fight(unit("Jackson", "3005", points), enemy).attack("pitched").roll(12, 12)
        assert [game.effect(face) for face in range(1, 7)] == [*losses[5:], losses[9]]  # +4
        game = fight(unit("Jackson", "3005", 20), unit("Banks", "3005", points))
        game.attack("probe", "withdraw").roll(12, 12, 1)
        assert [game.effect(face) for face in range(1, 7)] == losses[:6]  # −1


@pytest.mark.parametrize(
    ("fire", "excess", "more"),
    [(1, 2, [0, 0, 0, 1, 1, 2]), (3, 3, [0, 0, 1, 1, 2, 2]), (6, 6, [1, 2, 2, 3, 3, 4])],
)
def test_excess_losses_table(fire, excess, more):
    """Banks commits 4 of 20 SP, and is dealt 6, 7 or 10."""
    game = fight(unit("Jackson", "3005", 70), unit("Banks", "3005", 20, came_from="3006"))
    game.attack().roll(12, 2, fire, 1)
    assert (game.asked, game.modifier) == ((CS, "10.8"), excess)
    assert [game.effect(face) for face in range(1, 7)] == more
