"""Small pictures that are painted once, and then copied to the screen."""

from math import floor

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter


def blank(size: QSizeF) -> QImage:
    image = QImage(size.toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


class Press:
    """Copies for one frame. The painter is in logical pixels, and the pictures in the device's."""

    def __init__(self, painter: QPainter) -> None:
        self._painter = painter
        self.ratio = painter.device().devicePixelRatioF()
        device = painter.deviceTransform()
        self._left, self._top = device.dx(), device.dy()

    def stamp(self, image: QImage, middle: QPointF, stretch: float = 1) -> None:
        """Unless it is stretched, it lies on whole pixels, and so stays sharp."""
        ratio = self.ratio
        width, height = image.width() * stretch, image.height() * stretch
        x, y = middle.x() * ratio - width / 2, middle.y() * ratio - height / 2
        if stretch == 1:
            x, y = (
                floor(x + self._left + 0.51) - self._left,
                floor(y + self._top + 0.51) - self._top,
            )
        self._painter.drawImage(QRectF(x / ratio, y / ratio, width / ratio, height / ratio), image)
