"""The key to the signs that a board uses, drawn by the code that draws the map."""

import cmath
import math
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cvgame.art.maps.curves import polyline
from cvgame.art.maps.lettering import Face, write
from cvgame.art.maps.rivers import paint_waters, ribbon
from cvgame.art.maps.roads import Bridge, paint_decks, paint_parapets, paint_ways, stretch
from cvgame.art.maps.style import PASSAGES, SEPIA, SITES, STREAMS, TERRAINS, WAYS
from cvgame.art.maps.symbols import paint_site
from cvgame.art.strokes import kept, pen
from cvgame.boards.hexboard import HexBoard
from cvgame.engine.words import Words, say, tr

_COLUMNS = 3
_LINE = [complex(n / 25, 0.05 * math.sin(n / 3.2)) for n in range(-10, 11)]

Sign = Callable[[QPainter, float], None]


def paint_legend(painter: QPainter, board: HexBoard, box: QRectF, scale: float) -> None:
    heading = complex(box.center().x(), box.top() + 0.3)
    write(painter, tr("References").upper(), Face(0.32, spacing=0.15), heading)
    signs = dict(_signs(board))
    rows = max(5, math.ceil(len(signs) / _COLUMNS))
    width, pitch = box.width() / _COLUMNS, (box.height() - 0.7) / rows
    for n, (name, sign) in enumerate(signs.items()):
        column, row = divmod(n, rows)
        with kept(painter):
            painter.translate(
                box.left() + 0.4 + column * width, box.top() + 0.7 + (row + 0.5) * pitch
            )
            sign(painter, scale)
            text = say(name)
            face = Face(0.34).fitted(text, width - 1.15)
            write(painter, text, face, 0.6 + face.width(text) / 2)


def _signs(board: HexBoard) -> Iterator[tuple[Words, Sign]]:
    for table, used, sign in (
        (TERRAINS, set(board.terrain.values()), partial(_terrain, board.grid.bearing(0))),
        (STREAMS, {water.kind for water in board.waters}, _stream),
        (WAYS, {route.kind for route in board.routes}, _way),
        (PASSAGES, {crossing.kind for crossing in board.crossings}, _passage),
        (SITES, {site.kind for site in board.sites.values()}, _site),
    ):
        yield from ((table[kind].name, partial(sign, kind)) for kind in table if kind in used)


def _terrain(bearing: float, kind: str, painter: QPainter, _scale: float) -> None:
    outline = polyline(cmath.rect(0.32, math.radians(bearing + 60 * n)) for n in range(7))
    painter.fillPath(outline, TERRAINS[kind].wash)
    painter.strokePath(outline, pen(SEPIA, 0.014))


def _stream(kind: str, painter: QPainter, scale: float) -> None:
    shape = ribbon(_LINE, STREAMS[kind], 0.4, 0.6)
    paint_waters(painter, [(STREAMS[kind], shape)], shape.boundingRect(), scale)


def _way(kind: str, painter: QPainter, scale: float) -> None:
    paint_ways(painter, [stretch(WAYS[kind], ("", ""), _LINE)], scale)


def _passage(kind: str, painter: QPainter, scale: float) -> None:
    with kept(painter):
        painter.rotate(90)
        painter.scale(0.65, 1)
        _stream("river", painter, scale)
    bridge = [Bridge(0, 1, WAYS["road"].width, PASSAGES[kind].decked)]
    paint_decks(painter, bridge)
    paint_ways(painter, [stretch(WAYS["road"], ("", ""), [-0.4, 0.4])], scale)
    paint_parapets(painter, bridge)


def _site(kind: str, painter: QPainter, scale: float) -> None:
    paint_site(painter, kind, 0, scale)
