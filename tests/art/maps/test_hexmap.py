"""The map's picture says what the board says."""

import json
import math
from itertools import combinations, groupby, pairwise

import numpy as np
import pytest
import shapely
from pypdf import PdfReader
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter, QPdfWriter

from cvgame.art.counters import COUNTER_SIZE
from cvgame.art.maps import map_art
from cvgame.art.maps.style import DETAILS, settlement
from cvgame.art.strokes import square
from cvgame.boards.hexboard import HexBoard, hexside, plain
from cvgame.content.folders import ASSETS

pytestmark = pytest.mark.usefixtures("qapp")

DATA = json.loads((ASSETS / "maps" / "valley.json").read_text(encoding="utf-8"))
BOARD = HexBoard(DATA)


def painted(board, area, scale):
    """Rows of pixels, each red, green and blue."""
    width, height = round(area.width() * scale), round(area.height() * scale)
    image = QImage(width, height, QImage.Format.Format_RGBX8888)
    image.fill("magenta")
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        painter.translate(-area.topLeft())
        map_art(board).paint(painter, area, scale)
    return np.frombuffer(image.constBits(), np.uint8).reshape(height, width, 4)[..., :3].astype(int)


def looks_like(pixels):
    """Green for mountains, tan for hills and cream for clear ground, in sun or in shade."""
    red, green, blue = pixels.reshape(-1, 3).T + 0.5
    if np.mean(green > red) > 0.5 and np.median(red) < 215:
        return "mountain"
    return "hill" if np.median(blue / red) < 0.765 else "clear"


def test_every_hex_has_its_terrains_colour():
    scale, sheet = 24, map_art(BOARD).bounds
    pixels = painted(BOARD, sheet, scale)
    lettered = [box for label in map_art(BOARD).labels(DETAILS[0]) for box in label.boxes]
    seen = {}
    for place in BOARD.terrain:
        centre = QPointF(*BOARD.centre(place))
        if place not in BOARD.sites and not any(map(square(centre, 0.6).intersects, lettered)):
            x, y = ((centre - sheet.topLeft()) * scale).toPoint().toTuple()
            seen[place] = looks_like(pixels[y - 8 : y + 8, x - 8 : x + 8])
    assert len(seen) > 1500
    assert seen == {place: BOARD.terrain[place] for place in seen}


def test_a_corrected_hex_is_painted_as_corrected():
    hexes = [[*row[:3], "mountain"] if row[0] == "0420" else row for row in DATA["hexes"]]
    area = square(QPointF(*BOARD.centre("0420")), 0.6)
    assert looks_like(painted(BOARD, area, 40)) == "clear"
    assert looks_like(painted(HexBoard(DATA | {"hexes": hexes}), area, 40)) == "mountain"


def test_ways_cross_the_hexsides_of_the_boards_routes_and_no_others():
    drawn = set()
    for stretch in map_art(BOARD).ways.stretches:
        places = (BOARD.place_at((point.real, point.imag)) for point in stretch.points)
        passed = [place for place, _ in groupby(filter(None, places))]
        drawn |= {(hexside(a, b), stretch.look.railed) for a, b in pairwise(passed)}
    assert drawn == {
        (hexside(a, b), route.kind == "railroad")
        for route in BOARD.routes
        for a, b in pairwise(route.hexes)
    }


def test_waters_keep_to_their_hexsides():
    for course in map_art(BOARD).waters:
        line = shapely.LineString([(point.real, point.imag) for point in course.points])
        for side in course.water.sides:
            middle = shapely.LineString(BOARD.grid.edge(*side)).centroid
            assert line.distance(middle) < 0.2, (course.water.name, side)


def test_every_crossing_is_drawn_on_its_hexside():
    bridges = map_art(BOARD).ways.bridges
    assert len(bridges) == len(BOARD.crossings)
    for crossing in BOARD.crossings:
        centre = bridges[hexside(*crossing.between)].centre
        edge = shapely.LineString(BOARD.grid.edge(*crossing.between))
        assert edge.distance(shapely.Point(centre.real, centre.imag)) < 0.01


@pytest.mark.parametrize("detail", DETAILS, ids=lambda detail: f"from {detail.scale}")
class TestNames:
    def test_do_not_collide(self, detail):
        art = map_art(BOARD)
        for one, other in combinations(art.labels(detail), 2):
            touching = any(a.intersects(b) for a in one.boxes for b in other.boxes)
            assert not touching, (one.text, other.text)
        assert all(art.ground.contains(box) for each in art.labels(detail) for box in each.boxes)

    def test_stand_beside_their_places_clear_of_a_counter(self, detail):
        labels = map_art(BOARD).labels(detail)
        for site in BOARD.sites.values():
            if settlement(site.kind).rank <= detail.rank:
                counter = square(QPointF(*BOARD.centre(site.place)), COUNTER_SIZE - 0.05)
                own = [each for each in labels if plain(each.text) == plain(site.name)]
                boxes = [box for each in own for box in each.boxes]
                assert not any(map(counter.intersects, boxes)), site.name
                assert any(map(square(counter.center(), 1.2).intersects, boxes)), site.name

    def test_include_the_great_ranges_and_rivers(self, detail):
        named = {label.text.title() for label in map_art(BOARD).labels(detail)}
        assert {"Blue Ridge", "Massanutten", "Allegheny Mountains"} <= named
        assert {"Potomac", "Shenandoah", "North Fork", "South Fork"} <= named


@pytest.mark.parametrize("scale", [16, 45, 128])
def test_tiles_join_without_a_seam(scale):
    size = 128 / scale
    x, y = BOARD.centre("3316")

    def tile(column, row, count=1):
        area = QRectF(x + column * size, y + row * size, count * size, count * size)
        return painted(BOARD, area, scale)

    tiled = np.vstack([np.hstack([tile(column, row) for column in (-1, 0)]) for row in (-1, 0)])
    difference = np.abs(tiled - tile(-1, -1, 2)).max(axis=2)
    assert difference.mean() < 1
    assert max(difference[127:129].mean(), difference[:, 127:129].mean()) < 2


def test_a_flat_topped_board_of_unknown_kinds_is_painted_to_its_edges():
    board = HexBoard(
        {
            "id": "moor",
            "title": "A <b>moor</b> {0}",
            "provenance": {"origin": "reconstructed", "note": ""},
            "top": "flat",
            "hexes": [[f"{q}{r}", q, r, "bog"] for q in range(3) for r in range(3)],
            "sites": [{"hex": "11", "name": "Mill", "kind": "mill"}],
            "routes": [{"kind": "path", "name": "", "hexes": ["01", "11", "21"]}],
            "waters": [{"kind": "canal", "name": "Cut", "sides": [["11", "21"]]}],
            "crossings": [{"kind": "ferry", "name": "", "between": ["11", "21"]}],
        }
    )
    pixels = painted(board, map_art(board).bounds.adjusted(0, 0, -0.1, -0.1), 70)
    assert not (pixels == (255, 0, 255)).all(axis=2).any()


def test_on_paper_names_are_text_and_the_file_is_small(tmp_path):
    path, art = tmp_path / "map.pdf", map_art(BOARD)
    writer = QPdfWriter(str(path))
    writer.setResolution(300)
    scale = math.floor(writer.height() / art.bounds.height())
    with QPainter(writer) as painter:
        painter.scale(scale, scale)
        painter.translate(-art.bounds.topLeft())
        art.paint(painter, art.bounds, scale)
    text = plain(PdfReader(path).pages[0].extract_text())
    assert "moorefield" in text and "geonames" in text
    assert path.stat().st_size < 1_500_000
