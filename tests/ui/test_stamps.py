"""What is painted once, or between frames, must end by looking right."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from cvgame.ui.board.lights import Lamp, centre


def test_a_ring_of_places_is_washed_and_rimmed_and_its_hole_is_not(qapp, library):
    board = library.rules("valley/kernstown").board
    hole = next(place for place, around in board.grid.around.items() if None not in around)
    ring, middle = board.grid.neighbours(hole), centre(board, hole)
    for scale in (60, 140):  # The rim is copied at one, and stroked at the other.
        image = QImage(500, 500, QImage.Format.Format_RGB32)
        image.fill(QColor("white"))
        to_screen = QTransform.fromScale(scale, scale)
        to_screen *= QTransform.fromTranslate(
            *(QPointF(250, 250) - middle * scale).toPoint().toTuple()
        )
        with QPainter(image) as painter:
            Lamp(painter, board, to_screen).tint(ring, QColor("yellow"), QColor("red"), 5)
        for place, after in zip(ring, [*ring[1:], ring[0]], strict=True):
            at = centre(board, place)
            points = (
                middle,
                (middle + at) / 2,
                at,
                (at + centre(board, after)) / 2,
                at * 1.5 - middle / 2,
            )
            colours = [image.pixelColor(to_screen.map(point).toPoint()) for point in points]
            assert colours == list(map(QColor, ("white", "red", "yellow", "yellow", "red")))


def test_after_a_zoom_the_counters_come_to_look_as_if_painted_at_once(sit, library, qtbot):
    user = sit(library.open("glory/salem-church", 1))
    canvas = user.map
    canvas.grab()
    canvas.camera.look(canvas.camera.sheet.center(), 31.7)
    stretched = canvas.grab().toImage()
    qtbot.waitUntil(lambda: not canvas.stock.busy, timeout=30_000)
    settled = canvas.grab().toImage()
    canvas.present(user.table.sitting.view)
    assert stretched != settled == canvas.grab().toImage()
