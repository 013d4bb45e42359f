"""On a set-up's map counters are tiny, so each stack is spread out on a plaque near its place."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QTransform

from cvgame.art.counters import COUNTER_SIZE, paint_counter
from cvgame.art.palette import INK, IVORY, SHADOW
from cvgame.art.picture import stacks
from cvgame.art.strokes import kept, pen, square
from cvgame.engine.board import Board
from cvgame.engine.scene import Piece
from cvgame.engine.view import View
from cvgame.sheets.text import Line, Style, fitted

Rows: TypeAlias = NDArray[np.float64]
"""Four rows, with a column for each box (left, top, right, bottom) or line (x, y, x, y)."""
Mask: TypeAlias = NDArray[np.bool_]

_ELBOW_ROOM = 1.15
_EDGE = COUNTER_SIZE / 2
_COUNTER = 27.0
_PITCH = _COUNTER + 1.5
_BORDER = _GAP = 3.0
_LABEL = Style(8, bold=True)
_MOST_COVERED = 0.3
_ATTEMPTS = 5
_LEFT_OUT = 1000.0
"""A missing plaque is as bad as a leader this long."""
_NAME_WORTH = 8
"""How many points farther a plaque will go to leave a named place in sight."""
_REACHES = np.repeat([8.0, 16, 26, 40, 60, 85, 115, 150], 24)
_WAYS = np.exp(1j * np.pi / 12 * np.arange(len(_REACHES)))
_OUTWARD = np.array([[-1.0], [-1], [1], [1]])


class Plaque(NamedTuple):
    label: Line
    stack: Sequence[Piece]
    rect: QRectF
    leader: QLineF
    """From the stack's edge to the nearest point of its plaque."""


class _Spots(NamedTuple):
    """Where one plaque might lie, the best first."""

    label: Line
    stack: Sequence[Piece]
    boxes: Rows
    leaders: Rows


def plaques(view: View, to_page: QTransform, frame: QRectF) -> list[Plaque]:
    """Each near its stack, and over no stack, plaque or leader. A crowded map goes without."""
    board, scale = view.rules.board, to_page.m11()
    wanted = []
    for place, stack in stacks(piece for piece in view.pieces if piece.stand is None).items():
        if frame.contains(centre := to_page.map(QPointF(*board.centre(place)))):
            label = fitted(board.label(place), _LABEL, 5 * _PITCH)
            wanted.append((label, stack, centre, _size(label, stack)))
    wanted.sort(key=lambda each: -_surface(each[3]))
    if not wanted or sum(_surface(w[3]) for w in wanted) > _MOST_COVERED * _surface(frame.size()):
        return []
    centres = np.array([(at.x(), at.y()) * 2 for _, _, at, _ in wanted]).T
    hexes = centres + _OUTWARD * scale * _ELBOW_ROOM / 2
    counters = centres + _OUTWARD * scale * _ELBOW_ROOM * 0.3
    xs, ys, worth = _landmarks(board)
    xs, ys = xs * scale + to_page.dx(), ys * scale + to_page.dy()
    seen = (xs > frame.left()) & (xs < frame.right()) & (ys > frame.top()) & (ys < frame.bottom())
    sights, worth = np.stack([xs, ys, xs, ys])[:, seen], worth[seen]
    queue = []
    for label, stack, centre, size in wanted:
        boxes = _around(centre, size, scale * _ELBOW_ROOM / 2, frame)
        boxes = boxes[:, ~_overlap(boxes + _OUTWARD * _GAP, hexes).any(axis=1)]
        leaders = _leaders(centre, boxes, scale * _EDGE)
        # A plaque should be near its stack, and hide few names, roads and rivers.
        x, y = (boxes[:2] + boxes[2:]) / 2
        hidden = (_overlap(boxes + _OUTWARD * 2 * _GAP, sights) * worth).sum(axis=1)
        order = np.argsort(np.hypot(x - centre.x(), y - centre.y()) + hidden, kind="stable")
        order = order[~_crosses(leaders[:, order], counters).any(axis=1)]
        queue.append(_Spots(label, stack, boxes[:, order], leaders[:, order]))
    return _settle(queue)


def _settle(queue: list[_Spots]) -> list[Plaque]:
    """Each stack takes its best clear spot; the one that fares worst chooses first next time."""
    trials: list[tuple[float, list[Plaque]]] = []
    for _ in range(min(_ATTEMPTS, len(queue))):
        done: list[Plaque] = []
        boxes, leaders, reaches = np.zeros((4, 0)), np.zeros((4, 0)), []
        for spots in queue:
            room = spots.boxes + _OUTWARD * _GAP
            free = np.flatnonzero(~_overlap(room, boxes).any(axis=1))
            lines = spots.leaders[:, free]
            fouled = _crosses(lines, boxes) | _crosses(leaders, room[:, free]).T
            free = free[~(fouled | _meet(lines, leaders)).any(axis=1)]
            if not len(free):
                reaches.append(_LEFT_OUT)
                continue
            box, line = spots.boxes[:, free[0]], spots.leaders[:, free[0]]
            boxes, leaders = np.column_stack((boxes, box)), np.column_stack((leaders, line))
            rect = QRectF(QPointF(*box[:2]), QPointF(*box[2:]))
            done.append(Plaque(spots.label, spots.stack, rect, QLineF(*line)))
            reaches.append(done[-1].leader.length())
        trials.append((sum(reach**2 for reach in reaches), done))
        queue.insert(0, queue.pop(reaches.index(max(reaches))))
    return min(trials, key=lambda trial: trial[0])[1]


def _surface(size: QSizeF) -> float:
    return size.width() * size.height()


def _across(stack: Sequence[Piece]) -> int:
    return math.ceil(len(stack) / math.ceil(len(stack) / 4))


def _size(label: Line, stack: Sequence[Piece]) -> QSizeF:
    across = _across(stack)
    width = max(label.width + 2, across * _PITCH)
    height = _LABEL.leading + math.ceil(len(stack) / across) * _PITCH
    return QSizeF(width + 2 * _BORDER, height + 2 * _BORDER - 1)


@lru_cache(maxsize=1)
def _landmarks(board: Board) -> NDArray[np.float64]:
    """Three rows: each place's x and y, and how much is lost by covering it."""
    spots = []
    for place in board.facts():
        ways = sum(len(features) for _, features in place.links)
        if worth := ways + (_NAME_WORTH if place.name else 0):
            spots.append((*board.centre(place.id), worth))
    return np.array(spots, dtype=np.float64).reshape(-1, 3).T


def _around(centre: QPointF, size: QSizeF, clearance: float, frame: QRectF) -> Rows:
    wide, high = size.width() / 2, size.height() / 2
    to_edge = 1 / np.maximum(abs(_WAYS.real) / wide, abs(_WAYS.imag) / high)
    at = complex(centre.x(), centre.y()) + _WAYS * (clearance + _REACHES + to_edge)
    x = np.clip(at.real, frame.left() + _GAP + wide, frame.right() - _GAP - wide)
    y = np.clip(at.imag, frame.top() + _GAP + high, frame.bottom() - _GAP - high)
    return np.stack([x - wide, y - high, x + wide, y + high])


def _leaders(centre: QPointF, boxes: Rows, edge: float) -> Rows:
    start = np.array([[centre.x()], [centre.y()]])
    end = np.clip(start, boxes[:2] + 2, boxes[2:] - 2)
    return np.vstack((start + (end - start) * edge / abs(end - start).max(axis=0), end))


def _overlap(boxes: Rows, others: Rows) -> Mask:
    """Like the next two, it has a row for each of the first and a column for each of the second."""
    a, b = boxes[:, :, None], others[:, None, :]
    shared: Mask = (a[0] < b[2]) & (b[0] < a[2]) & (a[1] < b[3]) & (b[1] < a[3])
    return shared


def _crosses(lines: Rows, boxes: Rows) -> Mask:
    start, run = lines[:2, :, None], (lines[2:] - lines[:2])[:, :, None]
    run = np.where(abs(run) < 1e-9, 1e-9, run)
    one, other = (boxes[:2, None, :] - start) / run, (boxes[2:, None, :] - start) / run
    enters, leaves = np.minimum(one, other).max(axis=0), np.maximum(one, other).min(axis=0)
    crossed: Mask = np.maximum(enters, 0) <= np.minimum(leaves, 1)
    return crossed


def _meet(lines: Rows, others: Rows) -> Mask:
    def parts(a: Rows, b: Rows) -> Mask:
        """Whether b's ends lie on opposite sides of a."""
        dx, dy = a[2] - a[0], a[3] - a[1]
        sides = [dx * (b[n + 1] - a[1]) - dy * (b[n] - a[0]) for n in (0, 2)]
        opposite: Mask = sides[0] * sides[1] < 0
        return opposite

    one, other = lines[:, :, None], others[:, None, :]
    return parts(one, other) & parts(other, one)


def plaques_cover(spread: Sequence[Plaque]) -> Iterator[QRectF]:
    for plaque in spread:
        yield plaque.rect.adjusted(-1, -1, 2, 2)
        steps = int(plaque.leader.length() / 3) + 1
        yield from (square(plaque.leader.pointAt(n / steps), 2.4) for n in range(steps))


def paint_plaques(painter: QPainter, spread: Sequence[Plaque]) -> None:
    with kept(painter):
        for colour, width in ((IVORY, 2.4), (INK, 0.9)):
            painter.setPen(pen(colour, width))
            painter.drawLines([plaque.leader for plaque in spread])
    for plaque in spread:
        _paint_plaque(painter, plaque)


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
