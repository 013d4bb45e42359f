"""The picture of a position: the map, its markers and its stacks."""

import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QRectF
from PySide6.QtGui import QImage, QImageWriter, QPainter

from cvgame.art.counters import COUNTER_SIZE, paint_buried, paint_counter, paint_facing
from cvgame.art.headless import ensure_application
from cvgame.art.maps import map_art
from cvgame.art.markers import ABOVE_COUNTERS, layer, marker_token, paint_marker
from cvgame.art.palette import IVORY, PAPER, SHADOW
from cvgame.art.strokes import kept, on_paper, square
from cvgame.art.table.stands import footprint, paint_stand, paint_tag, tag_size, tag_spots
from cvgame.boards.graph import HALF_BOX, GraphBoard
from cvgame.boards.table import OpenTable
from cvgame.content.files import write_bytes
from cvgame.engine.board import Board
from cvgame.engine.scene import Piece
from cvgame.engine.view import View

_MARGIN = 2.5
_PIXELS_PER_UNIT = 60
_STACK_STEP, _STACK_DEPTH = 0.09, 0.3
_WIDEST_PICTURE = 5000
_TABLE_GRAIN, _GRAPH_GRAIN = 4.0, 2 ** (1 / 3)
_TAG = 0.75


def grain(board: Board) -> float:
    """How many board units take the room of a hex: on an open table, a few inches."""
    if isinstance(board, OpenTable):
        return _TABLE_GRAIN
    return _GRAPH_GRAIN if isinstance(board, GraphBoard) else 1.0


def enlargement(board: Board) -> float:
    """Counters fill a space's box, which is larger than the room in a hex."""
    return 2 * HALF_BOX / COUNTER_SIZE if isinstance(board, GraphBoard) else 1.0


def stacks(pieces: Iterable[Piece]) -> dict[str, list[Piece]]:
    """The pieces at each place, top first."""
    found: dict[str, list[Piece]] = {}
    for piece in pieces:
        if piece.place is not None:
            found.setdefault(piece.place, []).append(piece)
    return found


def area_around(board: Board, places: Iterable[str], margin: float = _MARGIN) -> QRectF:
    """The part of the sheet that holds those places; all of it, if there are none."""
    area = QRectF()
    for place in places:
        area |= square(QPointF(*board.centre(place)), 2 * margin * grain(board))
    sheet = map_art(board).bounds
    return QRectF(sheet) if area.isNull() else area & sheet


def occupied_area(view: View) -> QRectF:
    """The part of the sheet that holds the pieces, in board units."""
    return area_around(view.rules.board, stacks(view.pieces))


def _step(count: int) -> float:
    return min(_STACK_STEP, _STACK_DEPTH / count)


def _with_rim(top: QRectF, count: int) -> QRectF:
    rim, spread = 0.07 * top.width(), ((count - 1) * _step(count) + 0.03) * top.width()
    return top.adjusted(-rim, -rim, spread + rim, spread + rim)


def paint_stack(painter: QPainter, rect: QRectF, stack: Sequence[Piece]) -> None:
    """The top piece fills the rectangle, and the others show below and to its right."""
    step = _step(len(stack)) * rect.width()
    shadow, corner = 0.03 * rect.width(), 0.08 * rect.width()
    with kept(painter):
        if on_paper(painter):  # in black and white, a grey counter would be lost in a wood
            painter.setBrush(IVORY)
            painter.drawRoundedRect(_with_rim(rect, len(stack)), corner, corner)
        for depth, piece in reversed(list(enumerate(stack))):
            at = rect.translated(depth * step, depth * step)
            # A pale cut edge parts a dark counter from the one beneath.
            painter.setBrush(SHADOW if depth == len(stack) - 1 else IVORY)
            painter.drawRoundedRect(at.translated(shadow, shadow), corner, corner)
            (paint_buried if depth and on_paper(painter) else paint_counter)(painter, at, piece)


def paint_forces(painter: QPainter, view: View, area: QRectF, *, whole: bool = False) -> None:
    """Markers, facings, then stacks, near an area or `whole` in it. All is in board units."""
    board = view.rules.board
    reach = -COUNTER_SIZE * enlargement(board) / 2 if whole else 1
    near = area.adjusted(-reach, -reach, reach, reach)

    def seen(place: str | None) -> bool:
        return place is not None and near.contains(*board.centre(place))

    markers = sorted((marker for marker in view.scene.markers() if seen(marker.place)), key=layer)
    for marker in markers:
        if layer(marker) < ABOVE_COUNTERS:
            paint_marker(painter, board, marker)
    counters = [piece for piece in view.pieces if piece.stand is None and seen(piece.place)]
    for piece in counters:
        paint_facing(painter, board, piece)
    for place, stack in stacks(counters).items():
        size = COUNTER_SIZE * enlargement(board)
        paint_stack(painter, square(QPointF(*board.centre(place)), size), stack)
    standing = [(piece, piece.stand) for piece in view.pieces if piece.stand]
    for piece, stand in standing:
        paint_stand(painter, stand, piece.side)
    spots = tag_spots(view.pieces, _TAG)
    for piece, _ in standing:
        paint_tag(painter, piece, spots[piece.id], _TAG)
    for marker in markers:
        if layer(marker) == ABOVE_COUNTERS:
            paint_marker(painter, board, marker)


def forces_cover(view: View) -> Iterator[QRectF]:
    """What `paint_forces` hides of a printed map."""
    board = view.rules.board
    size = COUNTER_SIZE * enlargement(board)
    yield from (marker_token(board, marker) for marker in view.scene.markers())
    for place, stack in stacks(piece for piece in view.pieces if piece.stand is None).items():
        yield _with_rim(square(QPointF(*board.centre(place)), size), len(stack))
    spots = tag_spots(view.pieces, _TAG)
    for piece in view.pieces:
        if piece.stand:
            yield footprint(piece.stand).boundingRect()
            tag = QRectF(0, 0, sum(tag_size(piece, _TAG)), _TAG)
            yield tag.translated(spots[piece.id] - tag.center())


def map_picture(board: Board, width: int, area: QRectF) -> QImage:
    """An area of the bare map, `width` pixels wide."""
    ensure_application()
    scale = width / area.width()
    image = QImage(width, max(1, round(area.height() * scale)), QImage.Format.Format_RGB32)
    image.fill(PAPER)
    with QPainter(image) as painter:
        _look_at(painter, area, scale)
        map_art(board).paint(painter, area, scale)
    return image


def position_picture(view: View, width: int, area: QRectF | None = None) -> QImage:
    """An area of the board, or the whole sheet, `width` pixels wide."""
    ensure_application()
    area = map_art(view.rules.board).bounds if area is None else area
    image = map_picture(view.rules.board, width, area)
    with QPainter(image) as painter:
        _look_at(painter, area, width / area.width())
        paint_forces(painter, view, area)
    return image


def save_picture(view: View, path: Path) -> None:
    """Write the whole sheet as a PNG with legible counters, or raise `ContentError`."""
    ensure_application()
    board = view.rules.board
    scale = _PIXELS_PER_UNIT / math.sqrt(grain(board))
    width = min(_WIDEST_PICTURE, round(map_art(board).bounds.width() * scale))
    write_picture(position_picture(view, width), path)


def write_picture(picture: QImage, path: Path) -> None:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(picture)
    write_bytes(path, bytes(buffer.data().data()))


def _look_at(painter: QPainter, area: QRectF, scale: float) -> None:
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    painter.scale(scale, scale)
    painter.translate(-area.topLeft())
