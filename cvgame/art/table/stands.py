"""Pieces on an open table: ranks of figures on their bases, and a tag with name and markers."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from cvgame.art.counters import paint_badge
from cvgame.art.palette import IVORY, SHADOW, SPENT_UNIFORMS, UNIFORMS, faded
from cvgame.art.strokes import inscribe, inscription_width, kept, pen
from cvgame.art.table.figures import DRESS, FIGURES, colours, soldier
from cvgame.engine.poses import INCH, Base, Stand
from cvgame.engine.scene import Piece
from cvgame.engine.sides import CONFEDERATE, UNION, Side
from cvgame.engine.words import say

OVERHANG = 0.5
"""How far a base's shadow or flag may reach beyond it."""

_ROUND = ("leader", "general")
_FLOCK = {UNION: QColor("#aaa068"), CONFEDERATE: QColor("#55572f")}
"""Pale under dark coats, and dark under pale ones."""
_WIDEST_TAG = 7.5


def _rect(base: Base) -> QRectF:
    return QRectF(-base.width / 2, -base.depth / 2, base.width, base.depth)


def placing(base: Base) -> QTransform:
    """From a base's own frame, facing up the page, to the table."""
    return QTransform.fromTranslate(*base.centre).rotate(base.facing)


def footprint(stand: Stand) -> QPainterPath:
    path = QPainterPath()
    for base in stand.bases:
        shape = QPainterPath()
        (shape.addEllipse if base.figures in _ROUND else shape.addRect)(_rect(base))
        path.addPath(placing(base).map(shape))
    return path


def own_extent(stand: Stand) -> QRectF:
    """The box round its bases, seen from its pose: x runs to its right, and y to its rear."""
    pose = stand.pose
    own = QTransform().rotate(-pose.facing).translate(-pose.x / INCH, -pose.y / INCH)
    box = QRectF()
    for base in stand.bases:
        box |= (placing(base) * own).map(QPolygonF(_rect(base))).boundingRect()
    return box


def is_commander(base: Base) -> bool:
    return base.figures in _ROUND


def is_round(stand: Stand) -> bool:
    return all(map(is_commander, stand.bases))


def paint_stand(painter: QPainter, stand: Stand, side: Side) -> None:
    for base in stand.bases:
        with kept(painter):
            painter.setTransform(placing(base), combine=True)
            paint_base(painter, base, side)


def paint_base(
    painter: QPainter, base: Base, side: Side, *, shadow: bool = True, flag: bool = True
) -> None:
    """At the origin, facing up the page. The rim has the side's colour and the front is pale."""
    rect, dress = _rect(base), DRESS[side]
    draw = painter.drawEllipse if base.figures in _ROUND else painter.drawRect
    open_order = base.figures == "skirmishers"
    with kept(painter):
        if shadow and not open_order:
            painter.setBrush(SHADOW)
            draw(rect.adjusted(-0.08, -0.08, 0.08, 0.08))
        painter.setBrush(faded(_FLOCK[side], 0.55 if open_order else 1))
        painter.setPen(pen(dress.flag, 0.06 if open_order else 0.11))
        draw(rect.adjusted(0.05, 0.05, -0.05, -0.05))
        if base.figures not in (*_ROUND, "limber"):
            painter.setPen(pen(IVORY, 0.07))
            painter.drawLine(QLineF(rect.topLeft(), rect.topRight()).translated(0, 0.02))
        figure = FIGURES.get(base.figures, soldier)
        for index in range(base.number):
            rank, file = divmod(index, base.files)
            short = max(0, (rank + 1) * base.files - base.number)
            x = (file + 0.5 + short / 2) * base.width / base.files
            with kept(painter):
                painter.translate(
                    rect.topLeft() + QPointF(x, (rank + 0.5) * base.depth / base.ranks)
                )
                painter.rotate((index * 37 % 11 - 5) * 1.2 if base.number > 1 else 0)
                figure(painter, dress, index)
        if flag and base.figures in ("infantry", "cavalry") and base.number > 1:
            colours(painter, dress, side, QPointF(-0.1, rect.top() + 0.45))
        elif base.figures == "general":
            colours(painter, dress, side, QPointF(0.2, -0.3), 0.85)


def tag_spots(
    pieces: Sequence[Piece], height: float, named: Callable[[Piece], bool] = bool
) -> dict[str, QPointF]:
    """The middle of each piece's tag: behind it if there is room, and else where it hides least."""
    stands = [(piece, piece.stand) for piece in pieces if piece.stand]
    boxes = {piece.id: footprint(stand).boundingRect() for piece, stand in stands}
    taken, spots = list(boxes.values()), {}
    for piece, stand in sorted(stands, key=lambda each: is_round(each[1])):
        box, width = boxes[piece.id], sum(tag_size(piece, height, named=named(piece)))
        rear = -1 if math.cos(math.radians(stand.pose.facing)) < -0.5 else 1
        reach, aside = box.height() / 2 + height * 0.65, abs(width - box.width()) / 2
        tries = [
            QRectF(-width / 2, -height / 2, width, height).translated(box.center() + QPointF(x, y))
            for y in (rear * reach, -rear * reach, rear * (reach + height * 1.1))
            for x in (0, -aside, aside)
        ]
        best = min(tries, key=lambda tag: round(_hidden(tag, taken), 1))
        taken.append(best)
        spots[piece.id] = best.center()
    return spots


def _hidden(tag: QRectF, others: Sequence[QRectF]) -> float:
    overlaps = (tag & other for other in filter(tag.intersects, others))
    return sum(overlap.width() * overlap.height() for overlap in overlaps)


def tag_size(piece: Piece, height: float, *, named: bool = True) -> tuple[float, float]:
    """The widths of the name and of the badges."""
    name = inscription_width(say(piece.counter.title), height * 0.56) + height * 0.5
    badges = len(piece.counter.badges) * height * 1.25
    return min(name, _WIDEST_TAG * height) if named else 0.0, badges


def paint_tag(
    painter: QPainter, piece: Piece, at: QPointF, height: float, *, named: bool = True
) -> None:
    """Its name, level whichever way it faces, and then its badges."""
    counter = piece.counter
    uniform = (SPENT_UNIFORMS if counter.spent else UNIFORMS)[piece.side]
    name, badges = tag_size(piece, height, named=named)
    box = QRectF(at.x() - (name + badges) / 2, at.y() - height / 2, name, height)
    with kept(painter):
        if named:
            band = QColor.fromString(counter.band)
            painter.setBrush(faded(uniform.face, 0.75 if counter.spent else 0.95))
            if band.isValid():
                painter.setPen(pen(band, height * 0.1))
            painter.drawRoundedRect(box, height * 0.2, height * 0.2)
            words = box.adjusted(height * 0.25, height * 0.22, -height * 0.25, -height * 0.22)
            inscribe(painter, words, say(counter.title), uniform.ink)
        size = height * 1.25
        for index, badge in enumerate(counter.badges):
            spot = QRectF(box.right() + index * size, at.y() - size / 2, size, size)
            paint_badge(painter, spot, badge, piece.side)
