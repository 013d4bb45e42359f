import pytest
from PySide6.QtCore import QRectF

from cvgame.art.cards import paint_card
from cvgame.art.counters import paint_counter
from cvgame.art.markers import paint_marker
from cvgame.art.picture import map_picture
from cvgame.art.table.stands import own_extent, paint_stand
from cvgame.engine.poses import Pose
from cvgame.engine.scene import Card, Marker, Pips
from tests.art.made_up import BOARD, TABLE, around, differing, line_at, painted, piece, pixels

CARD = Card("1", "Ambush", "Roll again.", "2")


def card(**change):
    return painted(340, lambda p: paint_card(p, QRectF(0, 0, 240, 336), CARD._replace(**change)))


def counter(**face):
    return painted(60, lambda p: paint_counter(p, QRectF(0, 0, 60, 60), piece(**face)))


@pytest.mark.parametrize(
    "change",
    [{"figure": "3"}, {"kind": "Interrupt"}, {"barred": "No."}, {"origin": "reconstructed"}],
)
def test_a_card_shows_each_of_its_parts(change):
    assert differing(card(), card(**change)) > 30


def test_a_long_text_shrinks_so_that_its_end_shows():
    assert differing(card(text="word " * 70 + "one"), card(text="word " * 70 + "another")) > 0


@pytest.mark.parametrize("face", [{"band": "#e0c030"}, {"subtitle": "II Corps"}])
def test_a_counter_shows_its_command(face):
    assert differing(counter(), counter(**face)) > 50


def test_each_level_of_fatigue_looks_different():
    levels = [counter(pips=Pips("Fatigue", level, 4)) for level in range(5)]
    assert all(differing(levels[n], levels[n + 1]) > 10 for n in range(4))


def test_a_back_shows_nothing_of_the_face():
    other = counter(face_down=True, band="#e0c030", strength="3", symbol="cavalry", subtitle="II")
    assert differing(counter(face_down=True), other) == 0


def test_works_with_a_facing_lie_only_in_front():
    marker = Marker("improved-position", "", "0505", facing=BOARD.grid.around["0505"].index("0605"))
    solid = around("0505", lambda painter: paint_marker(painter, BOARD, marker))[..., 3] > 0
    assert solid[:, 130:].any() and not solid[:, :90].any()


def test_a_road_bridges_a_stream_and_opens_a_fence():
    picture = pixels(map_picture(TABLE, 960, QRectF(0, 0, 48, 36)))

    def at(x, y):
        return picture[round(y * 20) - 6 : round(y * 20) + 6, round(x * 20), :3]

    assert (at(5, 30)[:, 2] > at(5, 30)[:, 0]).all(), "water is blue"
    assert (at(40, 30)[:, 2] < at(40, 30)[:, 0]).all(), "a bridge is not"
    assert at(35, 6).sum(axis=1).min() < 250 < at(40, 6).sum(axis=1).min(), "rails are dark"


@pytest.mark.parametrize("facing", [0, 37, 180])
def test_a_stand_has_its_own_size_whichever_way_it_faces(facing):
    box = own_extent(line_at(Pose(500, 500, facing)))
    assert box.getRect() == pytest.approx((-3.6, 0, 7.2, 1.6), abs=0.01)


def test_the_sides_figures_differ():
    def figures(side):
        def paint(painter):
            painter.scale(16, 16)
            paint_stand(painter, line_at(Pose(500, 500, 0)), side)

        return painted(160, paint)

    assert differing(figures("union"), figures("confederate")) > 1000
