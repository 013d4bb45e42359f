"""Every run of type that a page paints, on its maps, counters and cards too."""

from functools import cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPolygonF

_PIXELS = 20
_GRAZE = 0.15
"""Points by which two boxes may meet."""


class Run(NamedTuple):
    text: str
    outline: QPolygonF
    """In points on the page, as is the clip."""
    clip: QRectF | None

    @property
    def box(self):
        return self.outline.boundingRect().adjusted(_GRAZE, _GRAZE, -_GRAZE, -_GRAZE)

    @property
    def whole(self):
        return self.clip is None or self.clip.contains(self.box)


@cache
def _ink(text, font):
    """From the baseline to the height of a small capital: accents and tails may interlock."""
    metrics = QFontMetricsF(font)
    ink = metrics.tightBoundingRect(text)
    top = max(ink.top(), -0.6 * font.pixelSize())
    return QRectF(ink.left(), top, ink.width(), min(ink.bottom(), 0) - top)


def runs(booklet, index, monkeypatch):
    found, scale = [], booklet.paper.sizePoints().toSizeF()
    scale = max(scale.width(), scale.height()) / _PIXELS

    def draw(painter, where, *rest):
        text, font = rest[-1], QFont(painter.font())
        to_page = painter.transform() * painter.transform().fromScale(scale, scale)
        clip = to_page.mapRect(painter.clipBoundingRect()) if painter.hasClipping() else None
        if isinstance(where, QRectF):
            box, clip = QFontMetricsF(font).boundingRect(where, *rest), to_page.mapRect(where)
        else:
            box = _ink(text, font).translated(where)
        if text.strip():
            found.append(Run(text, to_page.map(QPolygonF(box)), clip))

    with monkeypatch.context() as patch:
        patch.setattr(QPainter, "drawText", draw)
        booklet.picture(index, _PIXELS)
    return found


def overlapping(found):
    left, top, right, bottom = np.array([run.box.getCoords() for run in found]).T[:, :, None]
    near = np.triu((left < right.T) & (right > left.T) & (top < bottom.T) & (bottom > top.T), 1)
    pairs = ((found[one], found[other]) for one, other in np.argwhere(near))
    return [
        (a.text, b.text)
        for a, b in pairs
        if len(a.text + b.text) > 2 or a.text.isdigit()  # the letters of a name along a curve
        if a.outline.intersects(b.outline)
    ]
