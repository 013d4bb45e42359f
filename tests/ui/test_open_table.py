"""Dragging, wheeling and measuring, under a rule that lets a unit's front go 8 inches."""

import math

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtTest import QTest

from cvgame.engine.decisions import Action, Decision
from cvgame.engine.poses import Ghost, Pose, Posing, Survey, answer_of, course_of
from cvgame.engine.refusal import Refusal
from tests.art.made_up import TABLE, line_at, piece
from tests.ui.driver import LEFT, RIGHT, SHIFT
from tests.ui.made_up import last, match_of

START = Pose(2400, 2400, 0)
PIECES = (
    piece("Blue", place="24,11.2")._replace(stand=line_at(START)),
    piece("Idle", place="10,11.2")._replace(stand=line_at(START._replace(x=1000))),
    piece("Late", place=None),
)
ARC = Survey(((20, 24), (10, 14), (38, 14), (28, 24)), (("18″", ((0, 0), (9, 0), (9, 9))),))
TOO_FAR = Refusal("6.3", "Too far.")


def preview(course):
    far = math.dist(course[-1][:2], START[:2]) > 800
    return Ghost(line_at(course[-1]), "Move", TOO_FAR if far else None)


def posing(name, **more):
    return Posing(name, name, name, START, ("Line", "Column"), preview, lambda _: (START,), **more)


@pytest.fixture
def user(sit):
    offers = (posing("Blue"), posing("Idle", barred=Refusal("6.1", "No orders.")), posing("Late"))
    decision = Decision("union", "Move", "", offers)
    return sit(match_of(lambda _: decision, PIECES, board=TABLE, surveys={"Blue": ARC}))


def reached(user):
    return course_of(last(user)[1])[-1]


def test_selecting_shows_the_arc_and_a_barred_unit_says_why(user):
    user.select("Idle")
    assert user.notice == "No orders. (rule 6.1)"
    user.select("Blue")
    assert user.map.survey(user.map.lights.surveyed) == ARC
    assert not user.map.grab().isNull()


def test_selecting_marks_the_pieces_that_it_may_be_dropped_on(sit):
    offers = (posing("Blue", targets=lambda: (("Idle", "Assault"),)), posing("Late"))
    user = sit(match_of(lambda _: Decision("union", "Move", "", offers), PIECES, board=TABLE))
    around = QRect(user.counter("Idle") - QPoint(60, 30), QSize(120, 60))
    unmarked = user.map.grab(around).toImage()
    user.select("Blue")
    assert user.map.lights.targets == (("Idle", "Assault"),)
    assert user.map.grab(around).toImage() != unmarked


def test_a_drag_nearly_straight_ahead_is_straight(user):
    user.shove("Blue", 0.2, -5)
    assert reached(user) == pytest.approx((2400, 1900, 0, 0), abs=8)
    assert reached(user).x == 2400


def test_a_drag_a_little_too_far_is_drawn_back(user):
    user.shove("Blue", 0, -8.3)
    assert 1600 <= reached(user).y <= 1625


def test_a_wrong_drop_is_red_and_refused(user):
    start = user.counter("Blue")
    QTest.mousePress(user.map, LEFT, pos=start)
    QTest.mouseMove(user.map, start - QPoint(0, round(12 * user.map.camera.scale)))
    assert (user.map.lights.tag, user.map.lights.wrong) == (str(TOO_FAR), True)
    assert not user.map.grab().isNull()
    user.release()
    assert (user.notice, last(user), user.map.lights.ghost) == (str(TOO_FAR), None, None)


def test_a_wheel_keeps_the_other_corner_still(user):
    """The right corner stays at 27.6, 24; the left swings north of it, so the line faces east."""
    user.select("Blue")
    user.wheel(0, 27.6, 10)
    assert last(user) is None
    user.key("Return")
    assert reached(user) == pytest.approx((2760, 2040, 90, 0), abs=4)


def test_a_ghost_left_with_shift_can_be_adjusted_or_given_up(user):
    user.shove("Blue", 3, -3, SHIFT)
    user.key("G", "R")
    assert user.map.lights.ghost[1].stand.pose[2:] == (15, 1) and last(user) is None
    user.key("Esc")
    assert user.map.lights.ghost is None


@pytest.mark.parametrize("name", ["Blue", "Late"])
def test_any_course_can_be_given_exactly(user, name):
    course = (Pose(2633, 2101, 17, 1), Pose(2217, 1888, 341, 1))
    user.take(Action("union", name, answer_of(course)))
    assert course_of(last(user)[1]) == course


def test_the_tape_measures_in_inches(user):
    assert user.measure("10,20", "22,25") == pytest.approx(13, abs=0.1)
    user.key("Esc")
    assert user.map.tape is None
    user.stroke([user.counter("Blue")], RIGHT)
    assert (user.map.tape, user.map.surveyed) == (None, "Blue")
