"""The application's icon: a field gun on a hex."""

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QIcon, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from cvgame.art.headless import ensure_application
from cvgame.content.folders import ASSETS


def icon_image(size: int) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        drawing = QByteArray((ASSETS / "icon.svg").read_bytes())
        QSvgRenderer(drawing).render(painter, QRectF(image.rect()))
    return image


def app_icon() -> QIcon:
    ensure_application()
    icon = QIcon()
    for size in (16, 24, 32, 48, 64, 128, 256):
        icon.addPixmap(QPixmap.fromImage(icon_image(size)))
    return icon
