"""The key to the signs that a board uses, drawn by the code that draws the map."""

import cmath
import math
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from cvgame.art.maps.curves import polyline
from cvgame.art.maps.edges import Face as Side
from cvgame.art.maps.edges import paint_faces
from cvgame.art.maps.growth import paint_growth
from cvgame.art.maps.lettering import Face, write
from cvgame.art.maps.rivers import paint_waters, ribbon
from cvgame.art.maps.roads import Bridge, paint_decks, paint_parapets, paint_ways, stretch
from cvgame.art.maps.style import (
    COVERS,
    EDGES,
    LEVELS,
    PASSAGES,
    SEPIA,
    SITES,
    STREAMS,
    TERRAINS,
    WAYS,
    ZONES,
    Stream,
    streams,
)
from cvgame.art.maps.symbols import paint_site, paint_zone
from cvgame.art.strokes import kept, pen
from cvgame.boards.hexboard import HexBoard
from cvgame.engine.words import Words, say, t, tr
from cvgame.engine.work import Work, finish

_COLUMNS = 3
_LINE = [complex(n / 25, 0.05 * math.sin(n / 3.2)) for n in range(-10, 11)]

Sign = Callable[[QPainter, float], None]


def paint_legend(painter: QPainter, board: HexBoard, box: QRectF, scale: float) -> Work[None]:
    heading = complex(box.center().x(), box.top() + 0.3)
    write(painter, tr("References").upper(), Face(0.32, spacing=0.15), heading)
    signs = dict(_signs(board))
    columns = _COLUMNS + (len(signs) > 18)
    rows = max(5, math.ceil(len(signs) / columns))
    width, pitch = box.width() / columns, (box.height() - 0.7) / rows
    size = min(1, pitch / 0.7)
    for n, (name, sign) in enumerate(signs.items()):
        column, row = divmod(n, rows)
        with kept(painter):
            painter.translate(
                box.left() + 0.4 + column * width, box.top() + 0.7 + (row + 0.5) * pitch
            )
            painter.scale(size, size)
            sign(painter, scale * size)
            text = say(name)
            face = Face(0.34).fitted(text, width / size - 1.15)
            write(painter, text, face, 0.6 + face.width(text) / 2)
        yield


def _signs(board: HexBoard) -> Iterator[tuple[Words, Sign]]:
    swatch, waters = partial(_swatch, board.grid.bearing(0)), streams(board)
    kinds = {*board.terrain.values()}
    if any(board.level.values()):
        kinds.discard("clear")
        yield from ((t("Level {n}", n=n), partial(swatch, c, "")) for n, c in enumerate(LEVELS))
    yield from ((e.name, partial(swatch, e.wash, "")) for k, e in TERRAINS.items() if k in kinds)
    yield from (
        (e.name, partial(swatch, e.wash, e.growth)) for k, e in COVERS.items() if k in kinds
    )
    for table, used, sign in (
        (
            waters,
            {water.kind for water in board.waters},
            lambda kind, *to: _stream(waters[kind], *to),
        ),
        (WAYS, {route.kind for route in board.routes}, _way),
        (PASSAGES, {crossing.kind for crossing in board.crossings}, _passage),
        (SITES, {site.kind for site in board.sites.values()} - {"landmark"}, _site),
    ):
        yield from ((table[kind].name, partial(sign, kind)) for kind in table if kind in used)
    edges = {edge.kind for edge in board.edges}
    yield from ((name, partial(_edge, kind)) for kind, name in EDGES.items() if kind in edges)
    yield from (
        (name, partial(_zone, zone)) for zone, name in ZONES.items() if board.zones.get(zone)
    )
    if board.county:
        yield t("County line"), partial(_edge, "county")


def _edge(kind: str, painter: QPainter, scale: float) -> None:
    paint_faces(painter, [Side(kind, -0.33, 0.33)], QRectF(-1, -1, 2, 2), scale)


def _zone(name: str, painter: QPainter, _scale: float) -> None:
    with kept(painter):
        painter.scale(*[0.7 if name == "redoubt" else 1.5] * 2)
        paint_zone(painter, name, 0 if name == "redoubt" else 0.2 + 0.2j)


def _swatch(bearing: float, wash: QColor, growth: str, painter: QPainter, scale: float) -> None:
    outline = polyline(cmath.rect(0.32, math.radians(bearing + 60 * n)) for n in range(7))
    painter.fillPath(outline, wash)
    painter.strokePath(outline, pen(SEPIA, 0.014))
    if growth:
        paint_growth(painter, growth, [(0, 0, -0.12), (1, -0.12, 0.08), (2, 0.12, 0.08)], scale)


def _stream(look: Stream, painter: QPainter, scale: float) -> None:
    reaches = ribbon(_LINE, look, 0.4, 0.6)
    finish(paint_waters(painter, [(look, reaches)], reaches[0].boundingRect(), scale))


def _way(kind: str, painter: QPainter, scale: float) -> None:
    finish(paint_ways(painter, [stretch(WAYS[kind], ("", ""), _LINE)], scale))


def _passage(kind: str, painter: QPainter, scale: float) -> None:
    with kept(painter):
        painter.rotate(90)
        painter.scale(0.65, 1)
        _stream(STREAMS["river"], painter, scale)
    bridge = [Bridge(0, 1, WAYS["road"].width, PASSAGES[kind])]
    paint_decks(painter, bridge)
    finish(paint_ways(painter, [stretch(WAYS["road"], ("", ""), [-0.4, 0.4])], scale))
    paint_parapets(painter, bridge)


def _site(kind: str, painter: QPainter, scale: float) -> None:
    paint_site(painter, kind, 0, scale)
