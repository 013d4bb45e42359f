"""The map of a set-up. At this scale counters are tiny, so each stack is spread out on a plaque."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QTransform

from cvgame.art.counters import paint_counter
from cvgame.art.maps import map_art
from cvgame.art.palette import INK, IVORY, SHADOW
from cvgame.art.picture import occupied_area, paint_forces, stacks
from cvgame.art.strokes import kept, pen, square
from cvgame.engine.scene import Piece
from cvgame.engine.view import View
from cvgame.sheets.flow import Strip
from cvgame.sheets.text import Line, Style, elided

_DOTS_PER_POINT = 200 / 72
_LARGEST_HEX = 45.0
_COUNTER = 27.0
_PITCH = _COUNTER + 1.5
_BORDER = 3.0
_LABEL = Style(8, bold=True)
_GAP = QMarginsF(3, 3, 3, 3)
_MOST_COVERED = 0.3


class Plaque(NamedTuple):
    label: Line
    stack: Sequence[Piece]
    hex: QRectF
    """Where the stack stands, in points."""
    rect: QRectF


def plan(view: View, width: float, height: float) -> Strip:
    """The map, cropped to the forces, in a frame no larger than that."""
    art = map_art(view.rules.board)
    area = _crop(occupied_area(view), art.bounds, QSizeF(width, height))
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
            paint_forces(painter, view)
        for plaque in spread:
            _paint_leader(painter, plaque)
        for plaque in spread:
            _paint_plaque(painter, plaque)
        painter.setPen(pen(INK, 0.9))
        painter.drawRect(frame)

    return Strip(frame.height(), paint, before=8)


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
    board, placed = view.rules.board, stacks(view.pieces)
    hexes = {p: to_page.mapRect(square(QPointF(*board.centre(p)), 1.15)) for p in placed}
    wanted = []
    for place, stack in placed.items():
        label = elided(board.label(place), _LABEL, 5 * _PITCH)
        wanted.append(Plaque(label, stack, hexes[place], QRectF(QPointF(), _size(label, stack))))
    if sum(_surface(plaque.rect) for plaque in wanted) > _MOST_COVERED * _surface(frame):
        return []
    middle = sum((rect.center() for rect in hexes.values()), QPointF()) / max(1, len(hexes))
    done: list[Plaque] = []
    for plaque in sorted(wanted, key=lambda each: -_surface(each.rect)):
        for rect in _spots(plaque, middle):
            moved = plaque._replace(rect=_slid_into(frame - _GAP, rect))
            if _is_clear(moved, list(hexes.values()), done):
                done.append(moved)
                break
    return done


def _surface(rect: QRectF) -> float:
    return rect.width() * rect.height()


def _across(stack: Sequence[Piece]) -> int:
    return math.ceil(len(stack) / math.ceil(len(stack) / 4))


def _size(label: Line, stack: Sequence[Piece]) -> QSizeF:
    across = _across(stack)
    width = max(label.width + 2, across * _PITCH)
    height = _LABEL.leading + math.ceil(len(stack) / across) * _PITCH
    return QSizeF(width + 2 * _BORDER, height + 2 * _BORDER - 1)


def _spots(plaque: Plaque, middle: QPointF) -> Iterator[QRectF]:
    """Near before far; and facing away from the other forces, so as not to hide the way to them."""
    centre = plaque.hex.center()
    outward = math.atan2(centre.y() - middle.y(), centre.x() - middle.x())
    trials = sorted(product(range(10, 190, 12), range(-11, 13)), key=lambda t: t[0] + 4 * abs(t[1]))
    for gap, turn in trials:
        angle = outward + turn * math.pi / 12
        x, y = math.cos(angle), math.sin(angle)
        half = plaque.rect.size() / 2
        to_edge = 1 / max(abs(x) / half.width(), abs(y) / half.height())
        rect = QRectF(plaque.rect)
        rect.moveCenter(centre + QPointF(x, y) * (plaque.hex.width() / 2 + gap + to_edge))
        yield rect


def _leader(plaque: Plaque) -> QLineF:
    """From the stack's edge to the nearest point of its plaque."""
    centre, rect = plaque.hex.center(), plaque.rect.adjusted(2, 2, -2, -2)
    x = min(max(centre.x(), rect.left()), rect.right())
    y = min(max(centre.y(), rect.top()), rect.bottom())
    line = QLineF(centre, QPointF(x, y))
    line.setP1(line.pointAt(0.37 * plaque.hex.width() / max(abs(line.dx()), abs(line.dy()))))
    return line


def _crosses(line: QLineF, rect: QRectF) -> bool:
    return any(rect.contains(line.pointAt(step / 30)) for step in range(31))


def _is_clear(plaque: Plaque, hexes: Sequence[QRectF], others: Sequence[Plaque]) -> bool:
    room = plaque.rect + _GAP
    if any(room.intersects(rect) for rect in (*hexes, *(other.rect for other in others))):
        return False
    leader = _leader(plaque)
    counters = (square(rect.center(), rect.width() * 0.6) for rect in hexes)
    return not any(_crosses(leader, rect) for rect in counters) and not any(
        _crosses(leader, other.rect) or _crosses(_leader(other), room) for other in others
    )


def _paint_leader(painter: QPainter, plaque: Plaque) -> None:
    for colour, width in ((IVORY, 2.4), (INK, 0.9)):
        painter.setPen(pen(colour, width))
        painter.drawLine(_leader(plaque))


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
        paint_counter(painter, at, piece)
