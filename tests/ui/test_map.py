"""Panning, zooming, and what the map shows."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from cvgame.art.picture import map_picture
from cvgame.engine.events import Event
from cvgame.engine.words import say
from cvgame.ui.board.camera import CLOSEST, READABLE
from cvgame.ui.board.marches import routes
from tests.ui.driver import LEFT, PLAIN, RIGHT
from tests.ui.valley import choosing_a_stack, commanding, place_of

AT = QPointF(300, 200)


@pytest.fixture
def user(sit, library):
    return sit(choosing_a_stack(library))


def scroll(user, angle, pixels=(0, 0), modifier=PLAIN, phase=Qt.ScrollPhase.NoScrollPhase):
    buttons = Qt.MouseButton.NoButton
    event = QWheelEvent(AT, AT, QPoint(*pixels), QPoint(*angle), buttons, modifier, phase, False)
    QApplication.sendEvent(user.map, event)


def test_it_opens_on_the_forces_at_a_readable_size(user):
    assert user.map.camera.scale == READABLE
    assert user.map.in_sight(place_of(user.match, "jackson"))


def test_the_wheel_zooms_about_the_pointer(user):
    camera = user.map.camera
    under = camera.to_board(AT)
    scroll(user, (0, 360))
    assert camera.scale == pytest.approx(2 * READABLE)
    assert (camera.to_board(AT) - under).manhattanLength() < 0.01


def test_two_fingers_pan_and_a_pinch_zooms(user):
    camera = user.map.camera
    under = camera.to_board(AT)
    scroll(user, (60, -80), (30, -40), phase=Qt.ScrollPhase.ScrollUpdate)
    assert (camera.to_screen(under) - AT).toPoint() == QPoint(30, -40)
    device, kind = QPointingDevice.primaryPointingDevice(), Qt.NativeGestureType.ZoomNativeGesture
    pinch = QNativeGestureEvent(kind, device, 2, AT, AT, AT, 0.25, QPointF())
    QApplication.sendEvent(user.map, pinch)
    assert camera.scale == pytest.approx(1.25 * READABLE)


def test_dragging_bare_ground_pans(user):
    under = user.map.camera.to_board(AT)
    user.stroke([AT.toPoint(), QPoint(340, 170), QPoint(380, 150)], LEFT)
    assert user.map.camera.to_screen(under).toPoint() == QPoint(380, 150)


def test_keys_pan_and_zoom_within_the_sheet(user):
    camera = user.map.camera
    before = camera.centre
    user.key("Ctrl+Down", "Ctrl+Left")
    assert camera.centre.y() > before.y()
    assert camera.centre.x() < before.x()
    user.key(*["+"] * 9)
    assert camera.scale == CLOSEST
    user.key("M", "-", "Ctrl+Left")
    assert camera.area().adjusted(-0.01, -0.01, 0.01, 0.01).contains(camera.sheet)
    user.key("F")
    assert camera.scale == READABLE


def test_after_a_glide_the_card_tells_of_the_place_now_under_the_pointer(user, qtbot):
    camera, start = user.map.camera, place_of(user.match, "ashby")
    user.hover(start)
    camera.smooth = True
    camera.pan(QPointF(0, 3 * camera.scale), glide=True)
    qtbot.waitUntil(lambda: not camera.gliding)
    place = user.map.spot(user.map.pointer).place
    assert place != start
    assert user.table.inspector.title.text() == user.map.board.label(place)


def test_a_click_on_the_small_map_goes_there(user, qtbot):
    inset = user.table.inset
    qtbot.mouseClick(inset, LEFT, pos=inset.rect().center())
    camera = user.map.camera
    assert (camera.centre - camera.sheet.center()).manhattanLength() < 1


def test_tiles_show_the_map_pixel_for_pixel(sit, library, qtbot):
    user = sit(choosing_a_stack(library), terrain=True)
    user.map.stock.present(user.map.board, ())
    user.map.counters_hidden = True
    user.map.grab()
    qtbot.waitUntil(lambda: not user.map.tiles.busy, timeout=60_000)
    shown = user.map.grab().toImage().copy(100, 100, 500, 300)
    area = user.map.camera.transform().inverted()[0].mapRect(QRectF(100, 100, 500, 300))
    drawn = map_picture(user.map.board, 500, area)
    points = [(x, y) for x in range(0, 500, 7) for y in range(0, 300, 7)]
    apart = [abs(shown.pixelColor(*p).green() - drawn.pixelColor(*p).green()) for p in points]
    assert sum(gap > 24 for gap in apart) < len(points) / 100


def test_a_key_hides_the_counters(user):
    place = place_of(user.match, "jackson")
    user.key("H")
    assert user.map.sprites() == []
    assert user.map.spot(user.map.pixel(place)).pieces == ()
    user.key("H")
    assert "jackson" in user.map.spot(user.map.pixel(place)).pieces


def test_a_stack_fans_out_side_by_side(user):
    place = place_of(user.match, "jackson")
    user.click(place, RIGHT)
    first, second = user.map.tray()[1]
    assert not first.rect.intersects(second.rect)
    assert user.map.spot(second.rect.center()).pieces == (second.piece.id,)
    user.key("Esc")
    assert user.map.tray()[1] == []


def test_pointing_at_a_stack_tells_its_ground_and_ratings(user):
    place = place_of(user.match, "ashby")
    user.hover(place)
    card = user.table.inspector
    assert card.isVisible()
    assert card.title.text() == f"Winchester ({place})"
    assert say(user.match.view(None).scene.ground(place)[0]) in card.ground.text()
    assert "Ashby" in card.entries[0].name.text()
    assert "initiative\xa04" in card.entries[0].facts.text().lower()


def test_overlays_are_switched_from_the_menu(user):
    overlay = user.table.sitting.view.scene.overlays()[0]
    user.menu("View", "Overlays", say(overlay.label))
    assert [each.id for each in user.map.overlays] == [overlay.id]
    user.menu("View", "Overlays", say(overlay.label))
    assert user.map.overlays == ()


def test_the_view_goes_to_a_decision_that_is_out_of_sight(user):
    user.click(place_of(user.match, "jackson"))
    user.key(*["Ctrl+Down"] * 8)
    assert not user.map.in_sight(place_of(user.match, "jackson"))
    user.table.sitting.answer(user.match.decision.chance, (3, 3))
    assert user.map.in_sight(place_of(user.match, "jackson"))


def test_the_view_stays_still_for_a_stack_at_its_edge(user):
    start = place_of(user.match, "jackson")
    user.map.camera.pan(user.map.pixel(start) - QPointF(45, 45))
    before = user.map.camera.centre
    user.click(start)
    user.table.sitting.answer(user.match.decision.chance, (3, 3))
    assert user.map.camera.centre == before


def test_n_visits_each_stack_that_can_be_chosen(user):
    seen = set()
    for _ in user.match.decision.offer("command").among:
        user.key("N")
        assert user.map.in_sight(user.map.reticle.stop.place)
        seen.add(user.map.reticle.stop.place)
    assert len(seen) == len(user.match.decision.offer("command").among)


def test_a_route_joins_the_legs_of_a_move(user):
    piece = user.map.pieces[0]._replace(id="p", place="a")
    legs = [Event("move", "", "", None, ("p",), places) for places in (("b",), ("b", "c"))]
    assert routes(legs, [piece], [piece._replace(place="c")]) == {"p": ["a", "b", "c"]}
    assert routes(legs, [piece], [piece._replace(place=None)]) == {}


def test_a_counter_sent_with_a_click_marches_there(sit, library, qtbot):
    user = sit(commanding(library, "ewell"), animate=True)
    qtbot.waitUntil(lambda: not user.map.camera.gliding)
    start = place_of(user.match, "ewell")
    end = user.map.board.find("Berryville")
    user.click(end)
    assert place_of(user.match, "ewell") != start
    assert "ewell" in user.map.marches.positions()
    qtbot.waitUntil(lambda: not user.map.marches.positions())
    qtbot.waitUntil(lambda: not user.map.camera.gliding)
    arrived = user.pixel(place_of(user.match, "ewell"))
    assert (user.counter("ewell") - arrived).manhattanLength() <= 2
