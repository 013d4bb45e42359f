"""Picking a stack, and moving it."""

import pytest

from cvgame.engine.decisions import Action
from cvgame.engine.offers import Move
from cvgame.engine.words import say
from tests.ui.driver import RIGHT, SHIFT
from tests.ui.valley import choosing_a_stack, commanding, place_of


@pytest.fixture
def user(sit, library):
    """Jackson and his wagon have 6 MP, and nobody reacts."""
    match = commanding(library)
    match.give_order("union", "hold")
    return sit(match)


@pytest.fixture
def move(user):
    return user.match.decision.offers[0]


def town(user, name):
    return user.map.board.find(name)


def test_the_reach_is_lit_with_its_costs(user, move):
    assert user.map.lights.places == {place: way.cost for place, way in move.ways.reach().items()}
    assert user.map.lights.chosen == set(move.pieces)


def test_dragging_shows_the_path_and_its_cost_then_moves_the_stack(user, move):
    goal = town(user, "Smithfield")
    user.see(move.start, goal)
    user.lift(user.pixel(move.start), goal)
    path = move.ways.reach()[goal].path
    assert user.map.lights.path == (move.start, *path)
    assert user.map.lights.tag == say(move.ways.price(path))
    assert user.map.lights.carried == move.pieces
    user.release()
    assert {place_of(user.match, piece) for piece in move.pieces} == {goal}


def test_a_refused_drop_says_why_and_changes_nothing(user, move):
    before, goal = user.match.digest, town(user, "Kernstown")
    user.drag(move.start, goal)
    assert user.notice == str(move.ways.why_not(goal))
    assert "(rule 8.2)" in user.notice
    assert user.match.digest == before
    assert user.map.lights.carried == ()


def test_a_refused_drop_slides_back(user, move):
    user.see(move.start, town(user, "Kernstown"))
    user.map.camera.smooth = True
    user.drag(move.start, town(user, "Kernstown"))
    assert set(user.map.marches.positions()) == set(move.pieces)


def test_escape_ends_a_drag(user, move):
    before = user.match.digest
    user.lift(user.pixel(move.start), town(user, "Smithfield"))
    user.key("Esc")
    user.release()
    assert user.match.digest == before


def test_a_waypoint_bends_the_path(user, move):
    via, goal = town(user, "Shepherdstown"), town(user, "Smithfield")
    assert via not in move.ways.reach()[goal].path
    known = len(user.match.history)
    user.click(via, modifier=SHIFT)
    assert user.map.lights.waypoints == (via,)
    user.click(goal)
    path = user.match.history[known].action.answer
    assert via in path
    assert path[-1] == goal


def test_escape_takes_back_a_waypoint(user, move):
    user.click(town(user, "Shepherdstown"), modifier=SHIFT)
    user.key("Esc")
    assert user.map.lights.waypoints == ()
    assert set(user.map.lights.places) == set(move.ways.reach())


def test_one_counter_is_dragged_out_of_a_fanned_stack(user, move):
    goal = town(user, "Smithfield")
    user.see(move.start, goal)
    user.click(move.start)
    user.lift(user.counter("jackson"), goal)
    user.release()
    assert place_of(user.match, "jackson") == goal
    assert place_of(user.match, move.pieces[1]) == move.start


def test_two_groups_in_one_place_each_have_a_button(user, move):
    """Jackson marches out and back; his wagon has not yet moved."""
    out = move.ways.reach()[town(user, "Charles Town")].path[0]
    user.take(Action("confederate", "move:jackson", (out,)))
    user.take(Action("confederate", "move:column", (move.start,)))
    user.press("move:stack")
    assert user.map.lights.chosen == set(move.pieces[1:])
    user.press("move:column")
    assert user.map.lights.chosen == {"jackson"}


def test_a_click_on_another_friendly_stack_does_not_march_to_it(user):
    before = user.match.digest
    user.click(place_of(user.match, "ewell"))
    assert user.match.digest == before
    assert "Finish this move first" in user.notice


def test_undo_and_redo_by_key(user, move):
    before = user.match.digest
    user.drag(move.start, town(user, "Smithfield"))
    after = user.match.digest
    user.key("Ctrl+Z")
    assert user.match.digest == before != after
    user.key("Ctrl+Z")
    assert user.match.digest == before
    assert "Undo stops at a roll" in user.notice
    user.key("Ctrl+Shift+Z")
    assert user.match.digest == after


def test_d_is_done(user):
    known = len(user.match.history)
    user.key("D")
    assert user.match.history[known].action == Action("confederate", "done")


def test_one_click_chooses_a_stack_and_space_rolls_for_it(sit, library):
    user = sit(choosing_a_stack(library))
    user.click(place_of(user.match, "ewell"))
    assert "Ewell" in user.table.bar.prompt.text()
    assert user.map.fanned is None
    known = len(user.match.history)
    user.key("Space")
    assert user.match.history[known].source == "dice"


def test_a_stack_that_cannot_be_chosen_says_why(sit, library):
    user = sit(choosing_a_stack(library))
    pick = user.match.decision.offer("command")
    user.click(place_of(user.match, "saxton"))
    assert user.notice == str(pick.why_not("saxton"))
    user.key("Esc")
    user.click(place_of(user.match, "saxton"), RIGHT)
    assert user.notice == ""


def test_with_automatic_rolls_one_gesture_chooses_rolls_and_moves(sit, library):
    user = sit(choosing_a_stack(library), auto_roll=True)
    start = place_of(user.match, "ewell")
    goal = user.map.board.grid.around[start][4]
    user.lift(user.pixel(start), goal)
    assert isinstance(user.match.decision.offers[0], Move)
    user.release()
    assert place_of(user.match, "ewell") == goal
