"""13.0: the Lincoln track's boxes and events."""

import pytest

from tests.games.valley.kit import CS, OPEN_FIELD, TOWNS, US, depot, field, fight, play, unit

JACKSON = unit("Jackson", "3005", 20)
UNION = [
    unit(name, f"35{n:02}") for n, name in enumerate(("Banks", "Shields", "Milroy", "Saxton"), 1)
]


@pytest.mark.parametrize(
    ("box", "union", "confederate"), [(0, 2, 0), (1, 1, 0), (2, 0, 0), (3, 0, 1), (4, 0, 2)]
)
def test_each_boxs_points(box, union, confederate):
    game = play(JACKSON, lincoln=box).end_turn()
    assert (game.points(US), game.points(CS)) == (union, confederate)


@pytest.mark.parametrize(
    ("box", "stacks", "bonus"), [(0, 2, 0), (1, 2, 0), (2, 3, 0), (3, 4, 1), (4, 4, 2)]
)
def test_each_boxs_union_stacks_for_the_whole_turn_and_bonus_to_their_die(box, stacks, bonus):
    game = play(*UNION, JACKSON, lincoln=box, first=US)
    assert game.modifier == bonus
    game.end_turn()
    assert sum(e.side == US and len(e.throw.faces) == 2 for e in game.events("roll")) == stacks


@pytest.mark.parametrize(
    ("box", "points"), [(0, {}), (1, {}), (2, {}), (3, {US: 2, CS: 1}), (4, {US: 4, CS: 2})]
)
def test_each_boxs_replacements(box, points):
    units = JACKSON, depot(CS, "3005"), unit("Banks", "3505"), depot(US, "3505")
    game, offered = play(*units, lincoln=box, first=None), {}
    while "replace" in game.offers:
        offered[game.decision.side] = game.decision.offer("replace").most
        game.do("replace", (0,))
    assert offered == points


def test_only_box_zero_recalls_a_tenth_of_the_confederates_on_a_one():
    assert play(JACKSON, lincoln=1, first=None).asked == (CS, "5.0")
    game = play(JACKSON, unit("Ashby", "3006", 5), lincoln=0, first=None)
    assert [game.effect(face) for face in range(1, 7)] == [True] + [False] * 5
    assert game.roll(1).refusal("recall", (2, 0)) == "13.0"
    game.do("recall", (2, 1))
    assert (game["Jackson"].strength, game["Ashby"].strength) == (18, 4)


def moved(game):
    """How far the marker has gone from box 2 by the end of turn 1."""
    return game.idle(lambda game: game.position.turn > 1).position.lincoln - 2


@pytest.mark.parametrize(
    ("name", "place", "boxes"),
    [
        ("Ewell", TOWNS["Harpers Ferry"], 2),
        ("Ewell", "4605", 1),
        ("Ewell", "4505", 0),
        ("Banks", TOWNS["Staunton"], -2),
        ("Banks", TOWNS["Mechum's River Station"], -1),
        ("Banks", TOWNS["Bridgewater"], -1),
        ("Banks", TOWNS["Harpers Ferry"], 0),
    ],
)
def test_places_that_move_the_marker_once(name, place, boxes):
    game = play(JACKSON, unit(name, place), lincoln=2)
    assert moved(game) == boxes
    assert len(game.end_turn().log("lincoln")) == (2 if boxes else 0)  # the event and the move


def test_a_contested_town_is_not_captured():
    town = TOWNS["Staunton"]
    assert moved(play(unit("Ewell", town), unit("Banks", town), lincoln=2)) == 0


def test_a_confederate_retirement_to_row_25_moves_the_marker_once():
    assert moved(play(unit("Ewell", "2605"), lincoln=2)) == 0
    game = play(unit("Ewell", "2505"), lincoln=2)
    assert (moved(game), game.end_turn().position.lincoln) == (-1, 1)


@pytest.mark.parametrize(
    ("water", "spent", "boxes"),
    [("potomac", (), 1), ("potomac", ("3005-3006",), 0), ("river", (), 0)],
)
def test_each_potomac_bridge_moves_the_marker_once(water, spent, boxes):
    side = [("3005", "3006")]
    game = play(JACKSON, on=field(bridges=side, **{water: side}), lincoln=2, spent=spent)
    assert moved(game.command("Jackson").do("burn:stack:3006")) == boxes


@pytest.mark.parametrize(("name", "enemy", "boxes"), [("Ewell", US, 1), ("Shields", CS, -2)])
def test_only_the_confederates_first_depot_counts_but_each_of_the_unions(name, enemy, boxes):
    own = unit(name, "3505")
    game = play(
        own, depot(enemy, "3506"), depot(enemy, "3507", 2), JACKSON, lincoln=2, first=own.side
    )
    assert moved(game.command(name).move("3506", "3507")) == boxes


@pytest.mark.parametrize(
    ("winner", "loser", "sign"), [("Ewell", "Banks", 1), ("Shields", "Ashby", -1)]
)
@pytest.mark.parametrize(("losses", "boxes"), [(9, 1), (10, 2)])
def test_victories_move_the_marker(winner, loser, sign, losses, boxes):
    """The loser breaks and, ringed by a river, is captured."""
    own = unit(winner, "3005", 30)
    moat = field(river=[("3005", other) for other in OPEN_FIELD.grid.neighbours("3005")])
    units = own, unit(loser, "3005", losses), depot(own.side, "3005"), unit("Jackson", "3505")
    game = fight(*units, on=moat, lincoln=2, supplied=()).idle(
        lambda game: game.decision.side == own.side
    )
    game.do("attack").do("probe").roll(12, 12, 6, 1, 6)
    assert moved(game) == sign * boxes


def test_the_turns_events_are_summed_before_the_marker_stops_at_an_end():
    units = unit("Ewell", TOWNS["Harpers Ferry"]), unit("Banks", TOWNS["Bridgewater"])
    game = play(*units, lincoln=4).end_turn()
    assert (game.position.lincoln, game.points(CS)) == (4, 2)
    game = play(JACKSON, unit("Banks", TOWNS["Staunton"]), lincoln=1).end_turn()
    assert (game.position.lincoln, game.points(US)) == (0, 2)
