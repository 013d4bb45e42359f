"""What lies along hexsides: ridges, walls, works, county lines and the limit of the board."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from cvgame.art.maps.curves import polyline
from cvgame.art.maps.style import CONTOUR, HALO, INK
from cvgame.art.strokes import pen
from cvgame.boards.hexboard import HexBoard

COUNTY = QColor(122, 62, 96)
_WORKS, _STONE = QColor("#b8261b"), QColor("#d9d5cb")


class Face(NamedTuple):
    """One hexside of an edge, clockwise round the hex that holds it."""

    kind: str
    start: complex
    end: complex


def _ends(board: HexBoard, a: str, b: str) -> tuple[complex, complex]:
    start, end = board.grid.edge(a, b)
    return complex(*start), complex(*end)


def faces(board: HexBoard) -> list[Face]:
    return [Face(edge.kind, *_ends(board, *side)) for edge in board.edges for side in edge.sides]


def county_lines(board: HexBoard) -> list[Face]:
    """But for those that a river marks."""
    return [
        Face("county", *_ends(board, place, other))
        for place, county in board.county.items()
        for other in board.grid.around[place][:3]
        if other and board.county[other] != county
        if "river" not in board.features(place, other)
        and "water" not in (board.terrain[place], board.terrain[other])
    ]


def paint_faces(painter: QPainter, sides: Iterable[Face], area: QRectF, scale: float) -> None:
    for kind, start, end in sides:
        if not area.contains(start.real, start.imag):
            continue
        run = end - start
        inward = 1j * run / abs(run)
        if kind == "county":
            band = pen(QColor(COUNTY.red(), COUNTY.green(), COUNTY.blue(), 34), 0.13)
            band.setCapStyle(Qt.PenCapStyle.FlatCap)
            painter.strokePath(polyline([start, end]), band)
            for dash in (0.1, 0.6):
                line = polyline([start + dash * run, start + (dash + 0.3) * run])
                painter.strokePath(line, pen(COUNTY, max(0.016, 0.6 / scale)))
        elif kind == "ridge":
            for n in range(7):
                top = start + run * (n + 0.5) / 7 + 0.04 * inward
                tip = top - inward * (0.13 if n % 2 else 0.19)
                painter.fillPath(polyline([top - 0.045 * run, top + 0.045 * run, tip]), CONTOUR)
        elif kind == "works":
            teeth = [start + run * n / 6 + inward * (0.07 if n % 2 else 0.15) for n in range(7)]
            painter.strokePath(polyline(teeth), pen(HALO, 0.08))
            painter.strokePath(polyline(teeth), pen(_WORKS, max(0.042, 1.2 / scale)))
        else:
            painter.strokePath(polyline([start, end]), pen(INK, 0.1))
            for a, b in pairwise(start + run * n / 5 for n in range(6)):
                stone = polyline([a + 0.07 * run, b - 0.07 * run])
                painter.strokePath(stone, pen(_STONE, 0.058))


def limit(board: HexBoard) -> QPainterPath:
    """The outline of the board's hexes."""

    def key(point: complex) -> tuple[int, int]:
        return round(point.real * 100), round(point.imag * 100)

    following: dict[tuple[int, int], complex] = {}
    for place, around in board.grid.around.items():
        if None in around:
            corners: Sequence[complex] = [complex(*corner) for corner in board.outline(place)]
            following |= {key(corners[n]): corners[(n + 1) % 6] for n in range(6) if not around[n]}
    path = QPainterPath()
    while following:
        loop = [following.popitem()[1]]
        while key(loop[-1]) in following:
            loop.append(following.pop(key(loop[-1])))
        path.addPath(polyline([*loop, loop[0]]))
    return path
