"""An open table on the screen: the figures, and all that the umpire lays among them."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPolygonF, QTransform

from cvgame.art.palette import faded
from cvgame.art.strokes import kept
from cvgame.art.table import stands
from cvgame.art.table.scenery import polygon
from cvgame.engine.poses import Base, Outline, Stand, Survey
from cvgame.engine.scene import Piece
from cvgame.engine.sides import Side
from cvgame.engine.words import language, say, tr
from cvgame.ui import theme
from cvgame.ui.board.lights import Lights, pen

GRIP = 0.3
"""A press within so many inches of a base takes it."""
NAMES_FROM = 10
"""Below this many pixels to the inch, tags show only the badges."""
REFUSED, ALLOWED = QColor("#e0281c"), QColor("#ffffff")
TAPE = QColor("#f7d648")


@lru_cache(maxsize=512)
def _footprint(stand: Stand) -> QPainterPath:
    return stands.footprint(stand)


def covers(stand: Stand, point: QPointF, grip: float = GRIP) -> bool:
    near = QRectF(point.x() - grip, point.y() - grip, 2 * grip, 2 * grip)
    return _footprint(stand).intersects(near)


def piece_at(pieces: Sequence[Piece], point: QPointF) -> Piece | None:
    """A commander is found first, since he may stand close by a unit."""
    near = [(p, p.stand) for p in pieces if p.stand and covers(p.stand, point)]
    near.sort(key=lambda each: (not covers(each[1], point, 0.01), not stands.is_round(each[1])))
    return near[0][0] if near else None


def _blank(width: float, height: float) -> QImage:
    image = QImage(round(width), round(height), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


@lru_cache(maxsize=200)
def _base_image(base: Base, side: Side, scale: int) -> QImage:
    room = 2 * stands.OVERHANG
    image = _blank((base.width + room) * scale, (base.depth + room) * scale)
    with QPainter(image) as painter:
        painter.translate(image.width() / 2, image.height() / 2)
        painter.scale(scale, scale)
        stands.paint_base(painter, base, side)
    return image


@lru_cache(maxsize=400)
def _tag_image(piece: Piece, height: float, named: bool, _language: str) -> QImage:
    image = _blank(sum(stands.tag_size(piece, height, named=named)) + 4, height * 1.25 + 4)
    with QPainter(image) as painter:
        stands.paint_tag(painter, piece, QRectF(image.rect()).center(), height, named=named)
    return image


def _is_named(scale: float, piece: Piece) -> bool:
    commander = piece.stand is not None and stands.is_round(piece.stand)
    return round(scale, 1) >= NAMES_FROM * (1.8 if commander else 1)


@lru_cache(maxsize=4)
def _tag_spots(
    pieces: tuple[Piece, ...], height: int, scale: float, _language: str
) -> dict[str, QPointF]:
    return stands.tag_spots(pieces, height / scale, partial(_is_named, scale))


class Umpire:
    """Draws for one frame. The painter is in logical pixels."""

    def __init__(self, painter: QPainter, transform: QTransform) -> None:
        self._painter, self._transform = painter, transform
        self._scale = transform.m11()
        self._ratio = painter.device().devicePixelRatioF()

    def ground(self, zone: Outline, survey: Survey | None, origin: QPointF) -> None:
        """`origin` is where the surveyed piece stands."""
        painter = self._painter
        painter.setPen(pen(theme.MAP.GOLD, 2))
        painter.setBrush(faded(QColor(theme.MAP.GOLD), 0.2))
        painter.drawPolygon(self._line(zone))
        if survey is None:
            return
        painter.setPen(pen(faded(ALLOWED, 0.8), 1.2))
        painter.setBrush(faded(ALLOWED, 0.17))
        painter.drawPolygon(self._line(survey.arc))
        for words, outline in survey.ranges:
            dashed = pen(ALLOWED, 1.4)
            dashed.setDashPattern([4, 4])
            painter.setPen(dashed)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawPolygon(line := self._line(outline))
            if outline:
                self._caption(say(words), self._far_edge(line, origin), QColor(theme.MAP.INK))

    def _far_edge(self, line: QPolygonF, origin: QPointF) -> QPointF:
        """Of a line's points that are far from the piece, the nearest to the screen's middle."""
        piece, middle = self._transform.map(origin), QRectF(self._painter.window()).center()
        points = sorted(line.toList(), key=lambda point: QLineF(point, piece).length())
        return min(points[len(points) // 2 :], key=lambda point: QLineF(point, middle).length())

    def pieces(self, pieces: tuple[Piece, ...], halo: Callable[[str], QColor | None]) -> None:
        standing = [(piece, piece.stand) for piece in pieces if piece.stand]
        standing.sort(key=lambda each: stands.is_round(each[1]))
        for piece, stand in standing:
            if (colour := halo(piece.id)) is not None:
                self._outline(stand, colour, 7)
        for piece, stand in standing:
            self._figures(stand, piece.side)
        height = round(min(22.0, max(14.0, self._scale * 0.8)))
        spots = _tag_spots(pieces, height, round(self._scale, 1), language())
        for piece, _ in standing:
            named = _is_named(self._scale, piece)
            face = piece._replace(id="", place=None, stand=None, facing=None)
            image = _tag_image(face, height * self._ratio, named, language())
            box = QRectF(QPointF(), image.size().toSizeF() / self._ratio)
            box.moveCenter(self._transform.map(spots[piece.id]))
            box.moveTopLeft(QPointF(box.topLeft().toPoint()))
            self._painter.drawImage(box, image)

    def targets(self, pieces: Iterable[Piece], survey: Survey | None, lights: Lights) -> None:
        """A piece that can be both fired at and reached has one caption under the other."""
        aims, reached = dict(survey.targets) if survey else {}, dict(lights.targets)
        for piece in pieces:
            if piece.stand is None or not (piece.id in aims or piece.id in reached):
                continue
            at = self._transform.map(_footprint(piece.stand).boundingRect().center())
            self._outline(piece.stand, TAPE if piece.id in reached else REFUSED, 3)
            for captions, colour in ((aims, theme.MAP.RED), (reached, theme.MAP.INK)):
                if piece.id in captions:
                    self._caption(say(captions[piece.id]), at, QColor(colour))
                    at += QPointF(0, 20)

    def ghost(self, pieces: Iterable[Piece], lights: Lights) -> None:
        if lights.ghost is None:
            return
        painter, (moving, ghost) = self._painter, lights.ghost
        colour = REFUSED if ghost.refusal else ALLOWED
        for ink, width in ((faded(QColor(theme.MAP.INK), 0.6), 4.0), (colour, 2.0)):
            painter.setPen(pen(ink, width))
            painter.drawPolyline(self._line(ghost.trail))
        painter.setBrush(QColor(theme.MAP.INK))
        for point in self._line(lights.legs).toList():
            painter.drawEllipse(point, 4.5, 4.5)
        for piece in pieces:
            if piece.id == moving:
                with kept(painter):
                    painter.setOpacity(0.75)
                    self._figures(ghost.stand, piece.side)
            elif piece.id == ghost.target and piece.stand:
                self._outline(piece.stand, QColor(theme.MAP.GOLD), 3)
        if ghost.refusal:
            painter.fillPath(self._transform.map(_footprint(ghost.stand)), faded(REFUSED, 0.45))
        self._outline(ghost.stand, colour, 2)

    def tape(self, tape: QLineF) -> None:
        painter, line = self._painter, self._transform.map(tape)
        with kept(painter):
            painter.translate(line.p1())
            painter.rotate(-line.angle())
            painter.setPen(pen(theme.MAP.INK, 1))
            painter.setBrush(TAPE)
            painter.drawRect(QRectF(0, 0, line.length(), 10))
            for inch in range(int(tape.length()) + 1):
                x = inch * self._scale
                painter.drawLine(QLineF(x, 0, x, 5 if inch % 6 else 10))
        words = tr("{inches}″", inches=f"{tape.length():.1f}")
        self._caption(words, line.p2() - QPointF(0, 20), QColor(theme.MAP.INK))

    def _line(self, outline: Outline) -> QPolygonF:
        return self._transform.map(polygon(outline))

    def _outline(self, stand: Stand, colour: QColor, width: float) -> None:
        self._painter.strokePath(self._transform.map(_footprint(stand)), pen(colour, width))

    def _figures(self, stand: Stand, side: Side) -> None:
        painter, scale = self._painter, 1 << int(self._scale * self._ratio).bit_length()
        for base in stand.bases:
            image = _base_image(base._replace(centre=(0, 0), facing=0), side, scale)
            box = QRectF(QPointF(), image.size().toSizeF() / scale)
            painter.setTransform(stands.placing(base) * self._transform)
            painter.drawImage(box.translated(-box.center()), image)
        painter.resetTransform()

    def _caption(self, text: str, at: QPointF, colour: QColor) -> None:
        painter = self._painter
        painter.setFont(theme.font(14, bold=True))
        box = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + 12, 19)
        box.moveCenter(at)
        if text:
            painter.setPen(pen(theme.MAP.CARD, 1))
            painter.setBrush(colour)
            painter.drawRoundedRect(box, 3, 3)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
