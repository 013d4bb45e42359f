"""The whole map in a corner, with the forces on it and the part in sight."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from cvgame.engine.words import tr
from cvgame.ui import theme
from cvgame.ui.board.canvas import Canvas
from cvgame.ui.board.lights import centre, pen

LONGEST = 190


class Inset(QWidget):
    def __init__(self, canvas: Canvas, parent: QWidget) -> None:
        super().__init__(parent)
        self._canvas = canvas
        self._picture = QImage()
        sheet = canvas.camera.sheet
        scale = LONGEST / max(sheet.width(), sheet.height())
        self._transform = QTransform.fromScale(scale, scale).translate(-sheet.x(), -sheet.y())
        self.setFixedSize((sheet.size() * scale).toSize())
        self.setAccessibleName(tr("Small map"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        canvas.camera.moved.connect(self.update)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._look(event.position(), glide=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._look(event.position(), glide=False)

    def paintEvent(self, event: QPaintEvent) -> None:
        canvas, box = self._canvas, QRectF(self.rect())
        size: QSize = self.size() * self.devicePixelRatioF()
        if self._picture.size() != size:
            self._picture = canvas.tiles.overview.scaled(
                size, mode=Qt.TransformationMode.SmoothTransformation
            )
        with QPainter(self) as painter:
            painter.drawImage(box, self._picture)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            takeable = canvas.lights.pieces | canvas.lights.chosen
            for piece in sorted(canvas.pieces, key=lambda piece: piece.id in takeable):
                if piece.place:
                    at = self._transform.map(centre(canvas.board, piece.place))
                    lit = piece.id in takeable
                    painter.setPen(pen(theme.GOLD, 2) if lit else pen(theme.CARD, 0.8))
                    painter.setBrush(theme.side_colour(piece.side))
                    painter.drawEllipse(at, 3.2 + lit, 3.2 + lit)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(pen(theme.RED, 1.5))
            painter.drawRect(self._transform.mapRect(canvas.camera.area()) & box)
            painter.setPen(pen(theme.INK, 2))
            painter.drawRect(box)

    def _look(self, pixel: QPointF, *, glide: bool) -> None:
        camera = self._canvas.camera
        camera.look(self._transform.inverted()[0].map(pixel), camera.goal[1], glide=glide)
