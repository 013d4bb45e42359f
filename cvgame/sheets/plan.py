"""The map of a set-up. At this scale counters are tiny, so each stack is spread out on a plaque."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPolygonF, QTransform

from cvgame.art.counters import COUNTER_SIZE, paint_counter, paint_figure
from cvgame.art.maps import map_art
from cvgame.art.palette import INK, IVORY, SHADOW
from cvgame.art.picture import occupied_area, paint_forces, stacks
from cvgame.art.strokes import kept, pen, square
from cvgame.boards.graph import GraphBoard
from cvgame.boards.table import OpenTable
from cvgame.engine.board import Board
from cvgame.engine.scene import Piece
from cvgame.engine.view import View
from cvgame.sheets.flow import Strip
from cvgame.sheets.measures import paint_measures
from cvgame.sheets.text import Line, Style, fitted

_DOTS_PER_POINT = 2
_LARGEST_HEX = 45.0
_LEGIBLE, _DETAIL = 20.0, 27.0
"""Points to a hex: the least at which a counter can be told, and the scale of an enlargement."""
_MOST_DETAILS, _FEWEST_STACKS = 8, 4
_ELBOW_ROOM = 1.15
_EDGE = COUNTER_SIZE / 2 / _ELBOW_ROOM
_COUNTER = 27.0
_PITCH = _COUNTER + 1.5
_BORDER = 3.0
_LABEL = Style(8, bold=True)
_GAP = QMarginsF(3, 3, 3, 3)
_MOST_COVERED = 0.3
_ATTEMPTS = 5
_LEFT_OUT = 1000.0
"""A missing plaque is as bad as a leader this long."""
_NAME_WORTH = 8
"""How many points farther a plaque will go to leave a named place in sight."""


class Plaque(NamedTuple):
    label: Line
    stack: Sequence[Piece]
    hex: QRectF
    """Where the stack stands, in points."""
    rect: QRectF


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
        part = QRectF(QPointF(), QSizeF(size.width(), min(size.height(), box.height() + 6)))
        part.moveCenter(box.center())
        parts.append(_slid_into(ground, part))
        left = [point for point in left if point not in taken]
    return parts


def _plan(
    view: View, area: QRectF, width: float, height: float, parts: Mapping[str, QRectF]
) -> tuple[Strip, set[str | None]]:
    """An area in a frame no larger than that, and the places that have a plaque on it."""
    art = map_art(view.rules.board)
    scale = min(width / area.width(), height / area.height())
    frame = QRectF(QPointF((width - area.width() * scale) / 2, 0), area.size() * scale)
    to_page = QTransform().translate(frame.left(), 0).scale(scale, scale)
    to_page.translate(-area.left(), -area.top())
    spread = plaques(view, to_page, frame)

    def paint(painter: QPainter) -> None:
        with kept(painter):
            painter.setClipRect(frame)
            painter.setTransform(to_page, combine=True)
            with kept(painter):
                art.paint(painter, area, scale * _DOTS_PER_POINT)
            paint_forces(painter, view, area)
        paint_measures(painter, view, to_page)
        for plaque in spread:
            _paint_leader(painter, plaque)
        for plaque in spread:
            _paint_plaque(painter, plaque)
        painter.setPen(pen(INK, 0.9))
        painter.drawRect(frame)
        for letter, part in parts.items():
            box = to_page.mapRect(part) & frame
            painter.drawRect(box)
            paint_figure(
                painter, QRectF(box.topLeft() + QPointF(2, 2), QSizeF(18, 18)), letter, IVORY, INK
            )

    return Strip(frame.height(), paint, before=8), {plaque.stack[0].place for plaque in spread}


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


def plaques(view: View, to_page: QTransform, frame: QRectF) -> list[Plaque]:
    """Each near its stack, and over no stack, plaque or leader. A crowded map goes without."""
    board = view.rules.board
    placed = {
        place: stack
        for place, stack in stacks(piece for piece in view.pieces if piece.stand is None).items()
        if frame.contains(to_page.map(QPointF(*board.centre(place))))
    }
    hexes = {p: to_page.mapRect(square(QPointF(*board.centre(p)), _ELBOW_ROOM)) for p in placed}
    wanted = []
    for place, stack in placed.items():
        label = fitted(board.label(place), _LABEL, 5 * _PITCH)
        wanted.append(Plaque(label, stack, hexes[place], QRectF(QPointF(), _size(label, stack))))
    if not wanted or sum(_surface(plaque.rect) for plaque in wanted) > _MOST_COVERED * _surface(
        frame
    ):
        return []
    landmarks = _landmarks(board, to_page)
    queue = []
    for plaque in sorted(wanted, key=lambda each: -_surface(each.rect)):
        spots = (plaque._replace(rect=_slid_into(frame - _GAP, rect)) for rect in _spots(plaque))
        queue.append(sorted(spots, key=lambda each: _nuisance(each, landmarks)))
    return _settle(queue, list(hexes.values()))


def _settle(queue: list[list[Plaque]], hexes: Sequence[QRectF]) -> list[Plaque]:
    """Each stack takes its best clear spot; the one that fares worst chooses first next time."""
    trials: list[tuple[float, list[Plaque]]] = []
    for _ in range(min(_ATTEMPTS, len(queue))):
        done: list[Plaque] = []
        reaches = []
        for spots in queue:
            spot = next((each for each in spots if _is_clear(each, hexes, done)), None)
            done += [spot] if spot else []
            reaches.append(leader_of(spot).length() if spot else _LEFT_OUT)
        trials.append((sum(reach**2 for reach in reaches), done))
        queue.insert(0, queue.pop(reaches.index(max(reaches))))
    return min(trials, key=lambda trial: trial[0], default=(0, []))[1]


def _surface(rect: QRectF) -> float:
    return rect.width() * rect.height()


def _across(stack: Sequence[Piece]) -> int:
    return math.ceil(len(stack) / math.ceil(len(stack) / 4))


def _size(label: Line, stack: Sequence[Piece]) -> QSizeF:
    across = _across(stack)
    width = max(label.width + 2, across * _PITCH)
    height = _LABEL.leading + math.ceil(len(stack) / across) * _PITCH
    return QSizeF(width + 2 * _BORDER, height + 2 * _BORDER - 1)


def _landmarks(board: Board, to_page: QTransform) -> NDArray[np.float64]:
    """Three rows: each place's x and y, and how much is lost by covering it."""
    spots = []
    for place in board.facts():
        centre = to_page.map(QPointF(*board.centre(place.id)))
        ways = sum(len(features) for _, features in place.links)
        spots.append((centre.x(), centre.y(), ways + (_NAME_WORTH if place.name else 0)))
    return np.array(spots).reshape(-1, 3).T


def _nuisance(plaque: Plaque, landmarks: NDArray[np.float64]) -> float:
    """A plaque should be near its stack, and hide few names, roads and rivers."""
    (xs, ys, worth), rect = landmarks, plaque.rect + _GAP * 2
    covered = (xs > rect.left()) & (xs < rect.right()) & (ys > rect.top()) & (ys < rect.bottom())
    return QLineF(plaque.hex.center(), rect.center()).length() + float(worth[covered].sum())


def _spots(plaque: Plaque) -> Iterator[QRectF]:
    centre = plaque.hex.center()
    for gap, turn in product((8, 16, 26, 40, 60, 85, 115, 150), range(24)):
        angle = turn * math.pi / 12
        x, y = math.cos(angle), math.sin(angle)
        half = plaque.rect.size() / 2
        to_edge = 1 / max(abs(x) / half.width(), abs(y) / half.height())
        rect = QRectF(plaque.rect)
        rect.moveCenter(centre + QPointF(x, y) * (plaque.hex.width() / 2 + gap + to_edge))
        yield rect


def leader_of(plaque: Plaque) -> QLineF:
    """From the stack's edge to the nearest point of its plaque."""
    centre, rect = plaque.hex.center(), plaque.rect.adjusted(2, 2, -2, -2)
    x = min(max(centre.x(), rect.left()), rect.right())
    y = min(max(centre.y(), rect.top()), rect.bottom())
    line = QLineF(centre, QPointF(x, y))
    line.setP1(line.pointAt(_EDGE * plaque.hex.width() / max(abs(line.dx()), abs(line.dy()))))
    return line


def _crosses(line: QLineF, rect: QRectF) -> bool:
    return any(rect.contains(line.pointAt(step / 30)) for step in range(31))


def _is_clear(plaque: Plaque, hexes: Sequence[QRectF], others: Sequence[Plaque]) -> bool:
    room = plaque.rect + _GAP
    if any(room.intersects(rect) for rect in (*hexes, *(other.rect for other in others))):
        return False
    leader = leader_of(plaque)
    counters = (square(rect.center(), rect.width() * 0.6) for rect in hexes)
    return not any(_crosses(leader, rect) for rect in counters) and not any(
        _crosses(leader, other.rect)
        or _crosses(leader_of(other), room)
        or leader.intersects(leader_of(other))[0] == QLineF.IntersectionType.BoundedIntersection
        for other in others
    )


def _paint_leader(painter: QPainter, plaque: Plaque) -> None:
    for colour, width in ((IVORY, 2.4), (INK, 0.9)):
        painter.setPen(pen(colour, width))
        painter.drawLine(leader_of(plaque))


def _paint_plaque(painter: QPainter, plaque: Plaque) -> None:
    rect, across = plaque.rect, _across(plaque.stack)
    with kept(painter):
        painter.setBrush(SHADOW)
        painter.drawRoundedRect(rect.translated(1, 1), 2.5, 2.5)
        painter.setBrush(Qt.GlobalColor.white)
        painter.setPen(pen(INK, 0.6))
        painter.drawRoundedRect(rect, 2.5, 2.5)
    plaque.label.paint(painter, rect.center().x(), rect.top() + _BORDER - 1, "centre")
    left = rect.center().x() - (across * _PITCH - (_PITCH - _COUNTER)) / 2
    top = rect.top() + _BORDER + _LABEL.leading
    for index, piece in enumerate(plaque.stack):
        row, column = divmod(index, across)
        at = QRectF(left + column * _PITCH, top + row * _PITCH, _COUNTER, _COUNTER)
        paint_counter(painter, at, piece.laid_out())
