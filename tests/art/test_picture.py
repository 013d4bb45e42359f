import pytest
from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QImage

from cvgame.art.icon import app_icon
from cvgame.art.maps import map_art
from cvgame.art.picture import occupied_area, position_picture, save_picture
from cvgame.art.strokes import square
from cvgame.engine.scene import Marker
from tests.art.made_up import BOARD, differing, piece, pixels, view_of


def close_up(*pieces, markers=()):
    area = square(QPointF(*BOARD.centre("0505")), 2)
    return pixels(position_picture(view_of(pieces, markers), 200, area))


def test_the_occupied_area_holds_the_pieces_and_little_more():
    view = view_of([piece(), piece("Grey", place="0908"), piece("Late", place=None)])
    area = occupied_area(view)
    inside = [area.contains(*BOARD.centre(place)) for place in ("0505", "0908", "1508", "0015")]
    assert inside == [True, True, False, False]


def test_with_no_pieces_the_occupied_area_is_the_sheet():
    assert occupied_area(view_of([])) == map_art(BOARD).bounds


def test_the_first_piece_is_on_top_and_the_rest_show_beneath():
    grey = piece("Grey", "confederate")
    alone, stacked = close_up(piece()), close_up(piece(), grey)
    assert differing(alone[68:132, 68:132], stacked[68:132, 68:132]) == 0
    assert differing(alone, stacked) > 200


def test_markers_and_facings_are_in_the_picture():
    bare = close_up(piece())
    assert differing(bare, close_up(piece(facing=1))) > 100
    assert differing(bare, close_up(piece(), markers=[Marker("works", "", "0505")])) > 100


def test_works_do_not_bury_a_value():
    value, works = Marker("value", "", "0505", None, "union", "3"), Marker("works", "", "0505")
    alone, both = close_up(markers=[value]), close_up(markers=[value, works])
    assert differing(alone[48:59, 95:105], both[48:59, 95:105]) == 0


def test_a_saved_picture_is_a_png_of_the_whole_sheet(tmp_path):
    path = tmp_path / "position"
    save_picture(view_of([piece()]), path)
    image, sheet = QImage(str(path)), map_art(BOARD).bounds
    assert path.read_bytes().startswith(b"\x89PNG")
    assert image.width() / image.height() == pytest.approx(sheet.width() / sheet.height(), 0.01)


def test_the_icon_is_a_hex_at_every_size():
    for size in (16, 256):
        alpha = pixels(app_icon().pixmap(QSize(size, size)).toImage())[..., 3]
        assert (alpha.shape, alpha[0, 0], alpha[size // 2, size // 2]) == ((size, size), 0, 255)
