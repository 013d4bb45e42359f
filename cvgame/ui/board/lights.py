"""What a decision lights on the map, and how that is drawn."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeAlias

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QFontMetricsF,
    QImage,
    QPainter,
    QPen,
    QTransform,
)

from cvgame.art.fonts import lettering
from cvgame.art.strokes import kept, square
from cvgame.engine.board import Board
from cvgame.engine.offers import Answer
from cvgame.engine.poses import Ghost, Outline
from cvgame.engine.scene import Preview
from cvgame.engine.words import Words
from cvgame.ui import theme
from cvgame.ui.board.regions import Ink, region
from cvgame.ui.board.stamps import Press, blank, projection

Intent: TypeAlias = tuple[str, Answer]
"""An offer's id, and an answer to it."""

LIT = QColor(255, 228, 120, 100)
PLAQUE = QColor(255, 250, 232, 225)
RIM = QColor("#a8741a")
SEEN, SEEN_RIM = QColor(120, 185, 255, 105), QColor("#2b5f9a")
HANDLE, HANDLE_SIZE = 0.56, 0.17
"""A facing's handle: how far from the centre it lies, and its radius."""
ARROW = (
    (0, -1.05),
    (0.17, -0.8),
    (0.06, -0.8),
    (0.06, -0.6),
    (-0.06, -0.6),
    (-0.06, -0.8),
    (-0.17, -0.8),
)
FIGURES_FROM = 30
"""Below this many pixels for a hex, figures would only clutter."""


@dataclass(slots=True)
class Lights:
    places: Mapping[str, str] = field(default_factory=dict)
    """Lit, each with a figure or none."""
    pieces: frozenset[str] = frozenset()
    """Counters that can be taken."""
    chosen: frozenset[str] = frozenset()
    path: tuple[str, ...] = ()
    """From the starting place on."""
    waypoints: tuple[str, ...] = ()
    tag: str = ""
    """Words beside the pointer."""
    wrong: bool = False
    carried: tuple[str, ...] = ()
    """Counters that follow the pointer."""
    compass: tuple[str, tuple[int, ...], int] | None = None
    """A place, the directions open to it, and the one shown."""
    handle: tuple[str, int] | None = None
    """A place whose stack can be turned, and the way that it faces."""
    heading: tuple[str, int] | None = None
    """Where a move would end, and the way that it would face."""
    line: tuple[str, str] | None = None
    preview: Preview | None = None
    intents: tuple[Intent, ...] = ()
    """The answers being considered, whose odds are wanted."""
    surveyed: str | None = None
    """The piece whose arc and range are shown."""
    targets: tuple[tuple[str, Words], ...] = ()
    """The pieces on which it may be dropped, each with a caption."""
    zone: Outline = ()
    ghost: tuple[str, Ghost] | None = None
    """A piece, and where it would stand."""
    knobs: Outline = ()
    """The corners by which it is wheeled."""
    legs: Outline = ()
    """Its waypoints."""


def centre(board: Board, place: str) -> QPointF:
    return QPointF(*board.centre(place))


def toward(board: Board, place: str, direction: int, reach: float) -> QPointF:
    return centre(board, place) + QLineF.fromPolar(reach, 90 - board.bearing(direction)).p2()


def pen(colour: QColor | str, width: float) -> QPen:
    """A round pen whose width is in pixels at every zoom."""
    made = QPen(QColor(colour), width)
    made.setCapStyle(Qt.PenCapStyle.RoundCap)
    made.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return made


@lru_cache(maxsize=512)
def _plaque(figure: str, size: int, rgb: int, ratio: float) -> QImage:
    font = lettering(size, bold=True)
    metrics = QFontMetrics(font)
    height = metrics.capHeight() + 7
    box = QRectF(0, 0, max(height, metrics.horizontalAdvance(figure) + 7), height)
    image = blank((box.size() + QSizeF(4, 8)) * ratio)
    with QPainter(image) as painter, kept(painter):
        painter.scale(ratio, ratio)
        painter.translate(2, 4)
        painter.setBrush(PLAQUE)
        painter.drawRoundedRect(box, height / 2, height / 2)
        painter.setFont(font)
        painter.setPen(QColor(rgb))
        painter.drawText(box.adjusted(-9, -9, 9, 9), Qt.AlignmentFlag.AlignCenter, figure)
    return image


class Lamp:
    """Draws lights for one frame. The painter is in logical pixels."""

    def __init__(
        self, painter: QPainter, board: Board, transform: QTransform, *, exact: bool = True
    ) -> None:
        """`exact` is False while a zoom lasts."""
        self._exact = exact
        self._painter = painter
        self._board = board
        self._transform = transform
        self._scale = transform.m11()
        self._sight = transform.inverted()[0].mapRect(QRectF(painter.window()))

    def tint(
        self,
        places: Iterable[str],
        fill: QColor,
        rim: QColor,
        width: float = 2,
        *,
        dashed: bool = False,
    ) -> None:
        if not (places := frozenset(places)):
            return
        painter, lit = self._painter, region(self._board, places)
        if fill.alpha():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            # Multiplied, like a wash of ink, so that the lettering beneath stays black.
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
            painter.fillPath(self._transform.map(lit.area), fill)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        lit.paint_rim(painter, self._transform, Ink(rim.rgba(), width, dashed), exact=self._exact)

    def figures(self, places: Mapping[str, str], colour: QColor, drop: float) -> None:
        """Print each place's figure, `drop` units below its centre."""
        if self._scale < FIGURES_FROM or not places:
            return
        press, size = Press(self._painter), round(min(22, max(12, self._scale * 0.21)))
        rgb, (scale, left, top) = colour.rgb(), projection(self._transform)
        for place, figure in places.items():
            if figure:
                x, y = self._board.centre(place)
                if self._sight.contains(x, y + drop):
                    plaque = _plaque(figure, size, rgb, press.ratio)
                    press.stamp(plaque, left + x * scale, top + (y + drop) * scale)

    def path(self, places: tuple[str, ...], waypoints: tuple[str, ...]) -> None:
        if len(places) < 2:
            return
        painter, points = self._painter, [self._at(place) for place in places]
        width = min(7.0, max(3.0, self._scale * 0.07))
        for colour, extra in ((theme.MAP.CARD, 3), (theme.MAP.RED, 0)):
            painter.setPen(pen(colour, width + extra))
            painter.drawPolyline(points)
        painter.setPen(pen(theme.MAP.CARD, 1.5))
        painter.setBrush(QColor(theme.MAP.RED))
        for place, point in zip(places[1:], points[1:], strict=True):
            radius = width * (1.9 if place in waypoints or place == places[-1] else 1)
            painter.setBrush(QColor(theme.MAP.INK if place in waypoints else theme.MAP.RED))
            painter.drawEllipse(point, radius, radius)

    def compass(self, place: str, directions: tuple[int, ...], shown: int) -> None:
        painter, unit = self._painter, max(self._scale, 44)
        arrow = [QPointF(x, y) * unit for x, y in ARROW]
        for direction in directions:
            painter.save()
            painter.translate(self._at(place))
            painter.rotate(self._board.bearing(direction))
            painter.setPen(pen(theme.MAP.CARD if direction == shown else theme.MAP.RED, 1.5))
            painter.setBrush(QColor(theme.MAP.RED if direction == shown else theme.MAP.CARD))
            painter.drawPolygon(arrow)
            painter.restore()

    def handle(self, place: str, direction: int) -> None:
        at = self._transform.map(toward(self._board, place, direction, HANDLE))
        self.knob(at, max(8.0, HANDLE_SIZE * self._scale))

    def knob(self, pixel: QPointF, radius: float = 9) -> None:
        """A round grip with a curled arrow on it."""
        painter, curl = self._painter, radius * 0.52
        painter.setPen(pen(theme.MAP.CARD, 1.5))
        painter.setBrush(QColor(theme.MAP.RED))
        painter.drawEllipse(pixel, radius, radius)
        painter.drawArc(square(pixel, 2 * curl), 0, 270 * 16)
        tip = pixel + QPointF(curl, curl * 0.3)
        painter.drawPolyline(
            [tip - QPointF(curl, curl) * 0.6, tip, tip + QPointF(0.5, -0.7) * curl]
        )

    def line(self, start: str, end: str) -> None:
        for colour, width in ((theme.MAP.CARD, 4.5), (theme.MAP.RED, 2.0)):
            self._painter.setPen(pen(colour, width))
            self._painter.drawLine(self._at(start), self._at(end))

    def tag(
        self, text: str, pointer: QPointF, within: QRectF, *, wrong: bool, clear: float
    ) -> None:
        """It keeps `clear` board units from the pointer."""
        painter, font = self._painter, theme.font(16, bold=not wrong)
        flags = Qt.TextFlag.TextWordWrap
        words = QFontMetricsF(font).boundingRect(QRectF(0, 0, theme.px(300), 400), flags, text)
        box = words.adjusted(0, 0, 17, 6)
        gap = max(20.0, self._scale * clear)
        box.moveCenter(pointer)
        box.moveBottom(pointer.y() - gap)
        if box.top() < within.top():
            box.moveTop(pointer.y() + gap)
        box.moveLeft(max(within.left(), min(box.left(), within.right() - box.width())))
        painter.setPen(pen(theme.MAP.CARD, 1))
        painter.setBrush(QColor(theme.MAP.RED if wrong else theme.MAP.INK))
        painter.drawRoundedRect(box, 3, 3)
        painter.setFont(font)
        painter.drawText(box.adjusted(8, 3, -8, -3), flags, text)

    def _at(self, place: str) -> QPointF:
        return self._transform.map(centre(self._board, place))
