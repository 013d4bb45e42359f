"""Which part of the board is on the screen, and how large."""

import math

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRectF, QSizeF, QVariantAnimation, Signal
from PySide6.QtGui import QTransform

CLOSEST = 256.0
READABLE = 64.0
"""Pixels from hex to hex at which a counter's ratings can be read."""
STEP = 2 ** (1 / 3)
GLIDE_MS = 200


class Camera(QObject):
    """`scale` is in logical pixels for each board unit."""

    moved = Signal()

    def __init__(self, sheet: QRectF, parent: QObject, grain: float = 1.0) -> None:
        super().__init__(parent)
        self.readable = READABLE / grain
        self._closest = CLOSEST / grain
        self.sheet = sheet
        self.size = QSizeF(800, 600)
        self.centre = sheet.center()
        self.scale = self.readable
        self.smooth = True
        self._from = self._goal = (self.centre, self.scale)
        self._glide = QVariantAnimation(self)
        self._glide.setStartValue(0.0)
        self._glide.setEndValue(1.0)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.valueChanged.connect(self._advance)

    @property
    def gliding(self) -> bool:
        return self._glide.state() == QVariantAnimation.State.Running

    @property
    def goal(self) -> tuple[QPointF, float]:
        """The centre and the scale at which the camera will come to rest."""
        return self._goal if self.gliding else (self.centre, self.scale)

    @property
    def at_goal(self) -> bool:
        return not self.gliding or self._glide.currentTime() == self._glide.duration()

    @property
    def widest(self) -> float:
        return self.scale_for(self.sheet)

    def scale_for(self, area: QRectF) -> float:
        return min(self.size.width() / area.width(), self.size.height() / area.height())

    def transform(self, ratio: float = 1.0) -> QTransform:
        """Board to screen. The origin lies on a device pixel, so that tiles stay sharp."""
        x = self.size.width() / 2 - self.centre.x() * self.scale
        y = self.size.height() / 2 - self.centre.y() * self.scale
        left, top = round(x * ratio) / ratio, round(y * ratio) / ratio
        return QTransform(self.scale, 0, 0, self.scale, left, top)

    def to_screen(self, point: QPointF) -> QPointF:
        return (point - self.centre) * self.scale + self._middle

    def to_board(self, pixel: QPointF) -> QPointF:
        return (pixel - self._middle) / self.scale + self.centre

    def area(self, *, at_rest: bool = False) -> QRectF:
        centre, scale = self.goal if at_rest else (self.centre, self.scale)
        return QRectF(centre - self._middle / scale, self.size / scale)

    def resize(self, size: QSizeF) -> None:
        """Keep the top left corner still, so that a taller bar or a dock moves nothing else."""
        centre, scale = self.goal
        grown = (size - self.size) / (2 * scale)
        whole = abs(scale - self.widest) < 0.01
        self.size = size
        scale = self.widest if whole else scale
        self.look(centre + QPointF(grown.width(), grown.height()), scale, glide=self.gliding)

    def pan(self, pixels: QPointF, *, glide: bool = False) -> None:
        centre, scale = self.goal if glide else (self.centre, self.scale)
        self.look(centre + pixels / scale, scale, glide=glide)

    def zoom(self, factor: float, pixel: QPointF | None = None, *, glide: bool = False) -> None:
        """Zoom about a point of the screen."""
        centre, scale = self.goal
        offset = QPointF() if pixel is None else pixel - self._middle
        wanted = self._limit(scale * factor)
        self.look(centre + offset / scale - offset / wanted, wanted, glide=glide)

    def step(self, steps: int, pixel: QPointF | None = None) -> None:
        """Zoom to one of a few fixed scales, whose tiles are likely to be drawn already."""
        scale = self.goal[1]
        level = round(math.log(scale / self.readable, STEP)) + steps
        self.zoom(self.readable * STEP**level / scale, pixel, glide=True)

    def look(self, centre: QPointF, scale: float, *, glide: bool = False) -> None:
        scale = round(self._limit(scale), 4)
        self._glide.stop()
        self._from, self._goal = (self.centre, self.scale), (self._confine(centre, scale), scale)
        if glide and self.smooth:
            far = (self._goal[0] - self.centre).manhattanLength() * scale > self.size.height() / 2
            self._glide.setDuration(GLIDE_MS * 2 if far else GLIDE_MS)
            self._glide.start()
        else:
            self._advance(1.0)

    @property
    def _middle(self) -> QPointF:
        return QPointF(self.size.width() / 2, self.size.height() / 2)

    def _limit(self, scale: float) -> float:
        return max(min(self.widest, self.readable), min(scale, self._closest))

    def _confine(self, centre: QPointF, scale: float) -> QPointF:
        half, middle = self._middle / scale, self.sheet.center()
        x = max(0.0, self.sheet.width() / 2 - half.x())
        y = max(0.0, self.sheet.height() / 2 - half.y())
        return QPointF(
            max(middle.x() - x, min(centre.x(), middle.x() + x)),
            max(middle.y() - y, min(centre.y(), middle.y() + y)),
        )

    def _advance(self, part: float) -> None:
        (start, first), (end, last) = self._from, self._goal
        self.centre = start + (end - start) * part
        # Blending the reciprocals keeps the point under the pointer still.
        self.scale = last if part >= 1 or first == last else 1 / ((1 - part) / first + part / last)
        self.moved.emit()
