"""The whole map in a corner, with the forces on it and the part in sight."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from cvgame.art.marks import paint_mark
from cvgame.engine.words import tr
from cvgame.ui import theme
from cvgame.ui.board.canvas import Canvas
from cvgame.ui.board.lights import centre, pen

LONGEST = 190
CROWD = 60
"""More stacks than this get smaller dots."""


class Inset(QWidget):
    def __init__(self, canvas: Canvas, parent: QWidget) -> None:
        super().__init__(parent)
        self._canvas = canvas
        self._picture = QImage()
        self._shown: object = None
        sheet = canvas.camera.sheet
        scale = LONGEST / max(sheet.width(), sheet.height())
        self._transform = QTransform.fromScale(scale, scale).translate(-sheet.x(), -sheet.y())
        self.setFixedSize((sheet.size() * scale).toSize())
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("Small map"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.wanted = True
        canvas.camera.moved.connect(self._follow)

    def toggle(self) -> None:
        self.wanted = not self.wanted
        self._follow()

    def _follow(self) -> None:
        """It is in the way while the whole map is in sight."""
        camera = self._canvas.camera
        self.setVisible(self.wanted and camera.goal[1] > camera.widest * 1.05)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._look(event.position(), glide=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._look(event.position(), glide=False)

    def paintEvent(self, event: QPaintEvent) -> None:
        canvas, box = self._canvas, QRectF(self.rect())
        takeable = canvas.lights.pieces | canvas.lights.chosen
        if (shown := (self.devicePixelRatioF(), canvas.pieces, takeable)) != self._shown:
            self._shown, self._picture = shown, self._with_forces(takeable)
        with QPainter(self) as painter:
            painter.drawImage(box, self._picture)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(pen(theme.MAP.RED, 1.5))
            painter.drawRect(self._transform.mapRect(canvas.camera.area()) & box)
            painter.setPen(pen(theme.MAP.INK, 2))
            painter.drawRect(box)

    def _with_forces(self, takeable: frozenset[str]) -> QImage:
        canvas, ratio = self._canvas, self.devicePixelRatioF()
        size: QSize = self.size() * ratio
        picture = canvas.tiles.overview.scaled(
            size, mode=Qt.TransformationMode.SmoothTransformation
        )
        dots = {(p.id in takeable, p.side, p.place) for p in canvas.pieces if p.place}
        radius = 2.0 if len(dots) > CROWD else 3.2
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(ratio, ratio)
            for lit, side, place in sorted(dots):
                at = self._transform.map(centre(canvas.board, place))
                rim = QColor(theme.MAP.GOLD if lit else theme.MAP.CARD)
                paint_mark(painter, at, radius + lit, side, rim)
        return picture

    def _look(self, pixel: QPointF, *, glide: bool) -> None:
        camera = self._canvas.camera
        camera.look(self._transform.inverted()[0].map(pixel), camera.goal[1], glide=glide)
