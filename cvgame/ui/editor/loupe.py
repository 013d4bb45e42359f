"""A picture that can be panned and zoomed, and in which points are clicked."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from cvgame.engine.board import Point
from cvgame.engine.words import t
from cvgame.ui import theme
from cvgame.ui.board.lights import pen
from cvgame.ui.editor.easel import ARROWS, TAPS, ZOOMS
from cvgame.ui.editor.fields import named

_CLOSEST = 8.0
_OVERVIEW = 1600
_STEP = 10


class Loupe(QWidget):
    """With the keyboard, the arrows move the picture under a cross, and Enter clicks there."""

    clicked = Signal(QPointF)

    def __init__(self) -> None:
        super().__init__()
        named(self, t("Your picture"), "picture/loupe")
        self.setCursor(Qt.CursorShape.CrossCursor)
        self._image: QImage | None = None
        self._overview = QImage()
        self._marks: Sequence[tuple[Point, str]] = ()
        self._centre, self._scale = QPointF(), 1.0
        self._pressed: QPointF | None = None
        self._dragged = self._keyed = False

    def present(self, image: QImage | None, marks: Sequence[tuple[Point, str]]) -> None:
        changed, self._image, self._marks = image is not self._image, image, marks
        if changed and image is not None:
            fit, smooth = (
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            self._overview = image.scaled(_OVERVIEW, _OVERVIEW, fit, smooth)
            self._show_whole()
        self.update()

    @property
    def _widest(self) -> float:
        size = (self._image or self._overview).size()
        return min(self.width() / max(1, size.width()), self.height() / max(1, size.height()))

    def _show_whole(self) -> None:
        if self._image is not None:
            self._centre, self._scale = QRectF(self._image.rect()).center(), self._widest

    def to_screen(self, pixel: QPointF) -> QPointF:
        return (pixel - self._centre) * self._scale + QRectF(self.rect()).center()

    def _to_picture(self, at: QPointF) -> QPointF:
        return (at - QRectF(self.rect()).center()) / self._scale + self._centre

    def _look(self, centre: QPointF) -> None:
        if self._image is not None:
            x = max(0, min(centre.x(), self._image.width()))
            self._centre = QPointF(x, max(0, min(centre.y(), self._image.height())))
        self.update()

    def _zoom(self, steps: float, at: QPointF) -> None:
        before = self._to_picture(at)
        self._scale = max(self._widest, min(self._scale * 1.4**steps, _CLOSEST))
        self._look(self._centre + before - self._to_picture(at))

    def _click(self, at: QPointF) -> None:
        if self._image is not None and QRectF(self._image.rect()).contains(self._to_picture(at)):
            self.clicked.emit(self._to_picture(at))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._scale < self._widest * 1.3:
            self._show_whole()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed, self._dragged, self._keyed = event.position(), False, False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is not None:
            moved = event.position() - self._pressed
            if self._dragged or moved.manhattanLength() >= QApplication.startDragDistance():
                self._pressed, self._dragged = event.position(), True
                self._look(self._centre - moved / self._scale)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pressed = None
        if not self._dragged and event.button() == Qt.MouseButton.LeftButton:
            self._click(event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom(event.angleDelta().y() / 120, event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, middle = Qt.Key(event.key()), QRectF(self.rect()).center()
        self._keyed |= key in ARROWS or key in ZOOMS
        if key in ARROWS:
            self._look(self._centre + QPointF(*ARROWS[key]) * _STEP / self._scale)
        elif key in ZOOMS:
            self._zoom(ZOOMS[key], middle)
        elif key in TAPS and self._keyed:
            self._click(middle)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.SHADE))
            if self._image is None:
                return
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            whole = QRectF(self.to_screen(QPointF()), self._image.size().toSizeF() * self._scale)
            image = self._overview if whole.width() < self._overview.width() else self._image
            seen, factor = whole & QRectF(self.rect()), image.width() / whole.width()
            source = QRectF((seen.topLeft() - whole.topLeft()) * factor, seen.size() * factor)
            painter.drawImage(seen, image, source)
            painter.setFont(theme.font(bold=True))
            for pixel, name in self._marks:
                self._mark(painter, self.to_screen(QPointF(*pixel)), name)
            if self._keyed and self.hasFocus():
                self._mark(painter, QRectF(self.rect()).center(), "")

    def _mark(self, painter: QPainter, at: QPointF, name: str) -> None:
        for colour, width in (("white", 4), (theme.MAP.RED, 2)):
            painter.setPen(pen(colour, width))
            painter.drawLines(
                [QLineF(at - arm, at + arm) for arm in (QPointF(9, 0), QPointF(0, 9))]
            )
        if name:
            box = QRectF(painter.fontMetrics().boundingRect(name)).adjusted(-4, 0, 4, 0)
            box.moveBottomLeft(at + QPointF(6, -6))
            box.moveRight(min(box.right(), self.width()))
            painter.fillRect(box, QColor(theme.MAP.CARD))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name)
