import math
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontInfo, QFontMetricsF

from cvgame.art.counters import FACING_REACH, paint_counter, paint_facing
from cvgame.art.fonts import lettering
from cvgame.art.symbols import SYMBOLS, paint_symbol
from tests.art.made_up import BOARD, RATINGS, around, differing, grey, painted, piece

BADGES = (
    "demoralised",
    "depleted",
    "limbered",
    "limbering",
    "entrained",
    "withdrawing",
    "fixed",
    "working",
)


def face(shown, size=40):
    return painted(size, lambda painter: paint_counter(painter, QRectF(0, 0, size, size), shown))


def test_the_lettering_is_garamond_with_a_true_bold():
    assert QFontInfo(lettering(20)).family() == "EB Garamond"
    regular, bold = (QFontMetricsF(lettering(100, bold=bold)) for bold in (False, True))
    assert bold.horizontalAdvance("Jackson") > 1.05 * regular.horizontalAdvance("Jackson")


def test_figures_are_as_tall_as_capitals_and_stand_on_the_line():
    metrics = QFontMetricsF(lettering(100, bold=True))
    for figure in "0123456789":
        box = metrics.tightBoundingRect(figure)
        assert box.top() < -0.9 * metrics.capHeight() and box.bottom() < 10, figure


@pytest.mark.parametrize(
    "change",
    [
        {"title": "Grey"},
        {"symbol": "cavalry"},
        {"strength": "13"},
        {"ratings": (*RATINGS[:3], ("Rank", "7"))},
        {"spent": True},
        *({"badges": (badge,)} for badge in BADGES),
    ],
    ids=str,
)
def test_every_part_of_a_counter_shows_at_forty_pixels(change):
    assert differing(face(piece()), face(piece(**change))) >= 10


def test_no_badge_hides_another():
    worn = face(piece(badges=BADGES), 160)
    for index in range(len(BADGES)):
        changed = (*BADGES[:index], "battle", *BADGES[index + 1 :])
        assert differing(worn, face(piece(badges=changed), 160)) > 80


def test_sides_and_spent_sides_differ_without_colour():
    union, spent_union, confederate, spent_confederate = (
        np.bincount(grey(face(piece(side=side, spent=spent))).astype(int).ravel()).argmax()
        for side in ("union", "confederate")
        for spent in (False, True)
    )
    assert union + 25 < spent_union < confederate - 40 and confederate + 25 < spent_confederate


def test_a_crowded_counter_stays_inside_its_rectangle():
    crowded = piece("Fitzhugh Lee's Reserve " * 3, badges=BADGES, strength="1234")
    alpha = painted(120, lambda p: paint_counter(p, QRectF(20, 20, 80, 80), crowded))[..., 3]
    assert alpha[20:100, 20:100].sum() == alpha.sum() > 0


def test_a_counter_looks_the_same_under_a_scaled_painter():
    def in_board_units(painter):
        painter.scale(100, 100)
        paint_counter(painter, QRectF(0, 0, 0.8, 0.8), piece())

    assert differing(painted(80, in_board_units), face(piece(), 80)) == 0


def test_painting_leaves_the_painter_as_it_was():
    def paint(painter):
        before = painter.pen(), painter.brush(), painter.transform(), painter.opacity()
        paint_counter(painter, QRectF(3, 3, 30, 30), piece(spent=True, badges=BADGES[:2]))
        assert (painter.pen(), painter.brush(), painter.transform(), painter.opacity()) == before

    painted(40, paint)


def symbol(name):
    return painted(24, lambda painter: paint_symbol(painter, QRectF(0, 0, 24, 24), name))


def test_every_symbol_is_drawn_and_an_unknown_one_is_plain():
    plain = symbol("zeppelin")
    assert plain[..., 3].any() and differing(plain, symbol("<ironclad> $ink")) == 0
    for name in SYMBOLS:
        assert symbol(name)[..., 3].any() and differing(symbol(name), plain) > 50, name


def test_badges_differ_without_colour():
    for one, other in combinations(BADGES, 2):
        assert (abs(grey(symbol(one)) - grey(symbol(other))) > 60).sum() > 50, (one, other)


@pytest.mark.parametrize("direction", range(6))
def test_the_facing_arrow_points_at_the_neighbour_in_front(direction):
    arrow = around("0505", lambda p: paint_facing(p, BOARD, piece(facing=direction)))
    ys, xs = (np.array(np.nonzero(arrow[..., 3])) + 0.5) / 100 - 1
    x, y = BOARD.centre("0505")
    ahead = BOARD.centre(BOARD.grid.around["0505"][direction])
    length = math.hypot(xs.mean(), ys.mean())
    assert (x + xs.mean() / length, y + ys.mean() / length) == pytest.approx(ahead, abs=0.03)
    assert np.hypot(xs, ys).max() <= FACING_REACH + 0.01


def test_a_piece_without_a_front_has_no_arrow():
    assert not around("0505", lambda painter: paint_facing(painter, BOARD, piece())).any()
