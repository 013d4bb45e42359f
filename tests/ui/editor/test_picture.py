import struct
import zlib

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from cvgame.art.alignment import Alignment
from cvgame.art.scans import decoded, layer_of
from cvgame.content.faults import ContentError
from cvgame.storage.scans import Pin, Scan, keep_scans, kept_scans, scans_folder
from cvgame.ui.board.scans import overprints
from tests.ui.editor.author import PICTURE

CORNERS = [(0, 0), (30, 2), (28, 40), (1, 37)]
CAMERA = QTransform(20, 3, 0.002, -4, 18, 0.003, 300, 80, 1)
RED = QColor("#ff0000")


def seen(point, camera=CAMERA):
    return camera.map(QPointF(*point)).toTuple()


def test_four_points_take_out_a_cameras_perspective():
    alignment = Alignment(CORNERS, [seen(point) for point in CORNERS])
    assert alignment.pixels([(11, 23)])[0] == pytest.approx(seen((11, 23)), abs=0.01)


def test_every_further_point_lands_on_its_place_and_the_worst_is_known():
    points = [*CORNERS, (10, 30), (20, 8), (15, 20)]
    pixels = [*map(seen, points[:-1]), seen((17, 20))]
    alignment = Alignment(points, pixels)
    assert alignment.pixels(points) == [pytest.approx(pixel, abs=0.01) for pixel in pixels]
    assert max(alignment.misses) == alignment.misses[-1] > 1


@pytest.mark.parametrize(
    ("pixels", "cause"),
    [([(0, 0), (5, 5), (9, 9)], "in a line"), ([(0, 0), (2, 30), (40, 28)], "mirror")],
)
def test_points_that_align_nothing_are_explained(pixels, cause):
    with pytest.raises(ContentError, match=cause):
        Alignment(CORNERS[:3], pixels)


def png(width, height):
    """Only the beginning of one."""

    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    head = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT" + zlib.compress(b"\0" * 9))


@pytest.mark.qt_log_ignore("libpng")
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (png(16_001, 10), "16001 by 10; the most is 16000"),
        (png(8000, 7501), "60 megapixels"),
        (png(50, 50), "damaged"),
        (b'<svg xmlns="http://www.w3.org/2000/svg" width="5" height="5"/>', "not a PNG"),
        (b"", "not a PNG"),
    ],
)
def test_a_picture_beyond_the_limits_is_refused(qapp, content, cause):
    with pytest.raises(ContentError, match=cause):
        decoded("map.png", content)


def test_an_index_names_no_file_outside_its_folder():
    keep_scans("valley", (Scan("a.png", b"one", (Pin("0110", (1, 2), (3, 4)),)),))
    assert kept_scans("valley")[0].pins == (Pin("0110", (1, 2), (3, 4)),)
    index = scans_folder("valley") / "pictures.yaml"
    index.write_text("pictures: [{name: a, file: ../../settings.yaml}]")
    with pytest.raises(ContentError, match="file"):
        kept_scans("valley")
    keep_scans("valley", ())
    assert not list(scans_folder("valley").iterdir())


def test_a_picture_is_aligned_kept_and_played_on(edit, tmp_path):
    author = edit("valley/port-republic", PICTURE)
    board, user = author.map.board, author.user
    left, top, *_ = board.bounds()
    camera = QTransform().translate(120, 20).rotate(8).scale(10, 10).translate(-left, -top)
    picture = QImage(520, 620, QImage.Format.Format_RGB32)
    picture.fill(QColor("blue"))
    with QPainter(picture) as painter:
        painter.setTransform(camera)
        x, y = board.centre("3316")
        painter.fillRect(QRectF(x - 0.5, y - 0.5, 1, 1), RED)
    picture.save(str(path := tmp_path / "my map.png"))
    author.press("picture/load")
    author.name_file(path)
    for name in ("Staunton", "Romney"):
        author.pin(seen(board.centre(board.find(name)), camera))
        author.type("picture/place", name)
    author.pin(seen(board.centre("4731"), camera))
    assert not author.map.tiles.pictures
    author.click("4731")
    assert author.widget("picture/advice").text().startswith("Aligned.")
    author.press("close")
    author.answer("agree")
    path.unlink()

    def colour(pictures, place):
        x, y = board.centre(place)
        return layer_of(pictures, QRectF(x - 1, y - 1, 2, 2), 20).pixelColor(20, 20).name()

    pictures = overprints(kept_scans("valley"))
    assert [colour(pictures, place) for place in ("3316", "3317")] == ["#ff0000", "#0000ff"]
    assert type(user.map.tiles._art).__name__ == "PicturedMap"
    user.activate()
    user.menu("View", "Your picture of the map")
    assert type(user.map.tiles._art).__name__ == "HexMap"
