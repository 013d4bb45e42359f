"""Small pictures that are painted once, and then copied to the screen."""

from math import floor

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QTransform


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

    def stamp(self, image: QImage, x: float, y: float, stretch: float = 1) -> None:
        """By its middle. Unless it is stretched, it lies on whole pixels, and so stays sharp."""
        ratio = self.ratio
        width, height = image.width() * stretch, image.height() * stretch
        x, y = x * ratio - width / 2, y * ratio - height / 2
        if stretch == 1 == ratio:
            self._painter.drawImage(floor(x + 0.51), floor(y + 0.51), image)
            return
        if stretch == 1:
            x = floor(x + self._left + 0.51) - self._left
            y = floor(y + self._top + 0.51) - self._top
        self._painter.drawImage(QRectF(x / ratio, y / ratio, width / ratio, height / ratio), image)


def projection(to_screen: QTransform) -> tuple[float, float, float]:
    """The scale, and the origin's x and y. Plain numbers are far quicker than Qt's points."""
    return to_screen.m11(), to_screen.dx(), to_screen.dy()
