"""The map of a set-up, cropped to the forces, with its crowded parts enlarged."""

from collections.abc import Mapping, Sequence
from itertools import product
from string import ascii_uppercase

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPolygonF, QTransform

from cvgame.art.clearing import edges, lettering_within
from cvgame.art.counters import paint_figure
from cvgame.art.maps import map_art
from cvgame.art.palette import INK, IVORY
from cvgame.art.picture import forces_cover, occupied_area, paint_forces, stacks
from cvgame.art.strokes import kept, pen, square
from cvgame.boards.graph import GraphBoard
from cvgame.boards.table import OpenTable
from cvgame.engine.board import Board
from cvgame.engine.view import View
from cvgame.sheets.flow import Strip
from cvgame.sheets.measures import label_spots, paint_measures

_DOTS_PER_POINT = 2
_LARGEST_HEX = 45.0
_LEGIBLE, _DETAIL = 20.0, 24.5
"""Points to a hex: the least at which a counter can be told, and the scale of an enlargement."""
_MOST_DETAILS, _FEWEST_STACKS = 5, 4
_SURROUNDINGS = QSizeF(10, 6)
"""Hexes of room for plaques, round the stacks of an enlargement."""


def plans(view: View, width: float, height: float, page: float) -> list[Strip]:
    """The map cropped to the forces; and if it is too crowded to read, its parts enlarged."""
    board = view.rules.board
    left, top, right, bottom = board.bounds()
    ground = QRectF(left, top, right - left, bottom - top)
    if isinstance(board, OpenTable):
        return [_plan(view, map_art(board).bounds, width, height, {})[0]]
    area = _crop(occupied_area(view) & ground, ground, QSizeF(width, height))
    if isinstance(board, GraphBoard):
        # Its title and legend lie among the spaces, and a crop would cut them.
        area = map_art(board).bounds
    parts: dict[str, QRectF] = {}
    whole, spread = _plan(view, area, width, height, parts)
    missing = [place for place in stacks(view.pieces) if place not in spread]
    crowded = len(missing) > len(spread) / 4
    if crowded and min(width / area.width(), height / area.height()) < _LEGIBLE:
        windows = _parts(board, missing, ground, QSizeF(width, page - 9))
        parts.update(zip(ascii_uppercase, windows, strict=False))
    strips = [whole]
    for letter, part in parts.items():
        strips.append(_plan(view, part, width, part.height() * _DETAIL, {letter: part})[0])
    return strips


def _parts(board: Board, places: Sequence[str], ground: QRectF, room: QSizeF) -> list[QRectF]:
    """A few windows, each laid where it takes in most of the stacks that are left."""
    size = (room / _DETAIL).boundedTo(ground.size())
    left = [QPointF(*board.centre(place)) for place in places]
    parts: list[QRectF] = []

    def inside(window: QRectF) -> list[QPointF]:
        return list(filter(window.adjusted(0.5, 0.5, -0.5, -0.5).contains, left))

    while left and len(parts) < _MOST_DETAILS:
        xs, ys = (
            {round(at) for at in each} for each in zip(*((p.x(), p.y()) for p in left), strict=True)
        )
        corners = (QPointF(x - 1.5, y - 1.5) for x, y in product(sorted(xs)[::2], sorted(ys)[::2]))
        taken = max((inside(QRectF(corner, size)) for corner in corners), key=len)
        if len(taken) < _FEWEST_STACKS:
            break
        box = QPolygonF(taken).boundingRect()
        part = QRectF(QPointF(), size.boundedTo(box.size() + _SURROUNDINGS))
        part.moveCenter(box.center())
        parts.append(_slid_into(ground, part))
        left = [point for point in left if point not in taken]
    return parts


def _plan(
    view: View, area: QRectF, width: float, height: float, parts: Mapping[str, QRectF]
) -> tuple[Strip, set[str | None]]:
    """An area in a frame no larger than that, and the places that have a plaque on it."""
    # Late, since it needs numpy, and the window imports this module as it starts.
    from cvgame.sheets.plaques import paint_plaques, plaques, plaques_cover

    art = map_art(view.rules.board)
    scale = min(width / area.width(), height / area.height())
    frame = QRectF(QPointF((width - area.width() * scale) / 2, 0), area.size() * scale)
    to_page = QTransform().translate(frame.left(), 0).scale(scale, scale)
    to_page.translate(-area.left(), -area.top())
    spread = plaques(view, to_page, frame)

    def paint(painter: QPainter) -> None:
        boxes = {letter: to_page.mapRect(part) & frame for letter, part in parts.items()}
        hiding = [*plaques_cover(spread), *(spot for _, spot in label_spots(view, to_page))]
        letters = _letter_spots(boxes, [*hiding, *map(to_page.mapRect, forces_cover(view))])
        hiding += [*letters.values(), *(edge for box in boxes.values() for edge in edges(box, 1))]
        hidden = map(to_page.inverted()[0].mapRect, hiding)
        window = area.marginsRemoved(QMarginsF(1, 1, 1, 1) * (2 / scale))
        with kept(painter):
            painter.setClipRect(frame)
            painter.setTransform(to_page, combine=True)
            with kept(painter), lettering_within(painter, window, [*hidden, *forces_cover(view)]):
                art.paint(painter, area, scale * _DOTS_PER_POINT)
            painter.setPen(pen(INK, 0.9 / scale))
            for part in parts.values():
                painter.drawRect(part)
            paint_forces(painter, view, area, whole=True)
        paint_measures(painter, view, to_page)
        paint_plaques(painter, spread)
        painter.setPen(pen(INK, 0.9))
        painter.drawRect(frame)
        for letter, spot in letters.items():
            paint_figure(painter, spot, letter, IVORY, INK)

    return Strip(frame.height(), paint, before=8), {plaque.stack[0].place for plaque in spread}


def _letter_spots(boxes: Mapping[str, QRectF], taken: list[QRectF]) -> dict[str, QRectF]:
    """Along the inside of each part's edge, where the letter hides least."""
    spots = {}
    for letter, box in boxes.items():
        inner = box.adjusted(11, 11, -11, -11)
        tries = [
            square(QPointF(inner.left() + across * inner.width(), y), 18)
            for across in (0, 1, 0.25, 0.5, 0.75)
            for y in (inner.top(), inner.bottom())
        ]
        spots[letter] = min(tries, key=lambda spot: sum(map(spot.intersects, taken)))
        taken = [*taken, spots[letter]]
    return spots


def _crop(wanted: QRectF, sheet: QRectF, frame: QSizeF) -> QRectF:
    """Widen an area to the frame's shape, as far as the sheet goes."""
    scale = min(frame.width() / wanted.width(), frame.height() / wanted.height(), _LARGEST_HEX)
    area = QRectF(QPointF(), (frame / scale).boundedTo(sheet.size()))
    area.moveCenter(wanted.center())
    return _slid_into(sheet, area)


def _slid_into(outer: QRectF, rect: QRectF) -> QRectF:
    left = min(max(rect.left(), outer.left()), outer.right() - rect.width())
    top = min(max(rect.top(), outer.top()), outer.bottom() - rect.height())
    return QRectF(QPointF(left, top), rect.size())
