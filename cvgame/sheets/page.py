"""What every page carries: a header, its number, the provenance and a ruler."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QSizeF
from PySide6.QtGui import QPainter

from cvgame.art.palette import FAINT_INK, HAIRLINE, INK
from cvgame.art.strokes import kept, pen
from cvgame.engine.rules import About
from cvgame.engine.scene import Origin
from cvgame.engine.words import Words, say, t, tr
from cvgame.sheets.flow import Strip
from cvgame.sheets.text import FINE_PRINT, SMALL, Line, fitted, height_of, paint_lines, wrapped

ORIGINS: dict[Origin, Words] = {
    "owner": t("The owner’s own"),
    "reconstructed": t("Reconstructed, not the published game"),
    "published source": t("From a published source"),
    "rulebook": t("From the rulebook"),
}

INCH = 72.0
CENTIMETRE = INCH / 2.54
_MARGIN = 36.0
_HEADER = 22.0
_RULER_ROOM = 2 * INCH + 30
_RULER_HEIGHT = 26.0
_MOST_SOURCES = 12
"""Lines; the set-up sheet gives the sources in full."""


class Page:
    """A paper's frame. `width` and `height` are the room left for strips."""

    def __init__(self, paper: QSizeF, about: About, sheet: Words) -> None:
        self.width = paper.width() - 2 * _MARGIN
        running = " · ".join(say(words) for words in (sheet, about.game_title, about.title))
        self._header = fitted(running, SMALL, self.width - 90)
        self._provenance = _provenance(about, self.width - _RULER_ROOM)
        self._footer = paper.height() - _MARGIN - max(_RULER_HEIGHT, height_of(self._provenance))
        self.height = self._footer - 10 - _MARGIN - _HEADER

    @staticmethod
    def around(room: QSizeF, about: About) -> QSizeF:
        """The paper, in whole points, that leaves at least that room."""
        width = max(room.width(), 7 * INCH)
        footer = max(_RULER_HEIGHT, height_of(_provenance(about, width - _RULER_ROOM)))
        height = room.height() + footer + 10 + _HEADER
        return QSizeF(math.ceil(width + 2 * _MARGIN), math.ceil(height + 2 * _MARGIN))

    def paint(self, painter: QPainter, strips: Sequence[Strip], number: int, pages: int) -> None:
        """The painter is in points, from the paper's corner."""
        with kept(painter):
            painter.translate(_MARGIN, 0)
            self._header.paint(painter, 0, _MARGIN)
            count = Line(tr("Page {number} of {pages}", number=number, pages=pages), SMALL)
            count.paint(painter, self.width, _MARGIN, "right")
            top = _MARGIN + _HEADER
            for strip in strips:
                with kept(painter):
                    painter.translate(0, top + strip.before)
                    strip.paint(painter)
                top += strip.before + strip.height
            painter.setPen(pen(HAIRLINE, 0.5))
            for y in (_MARGIN + SMALL.leading + 2, self._footer - 4):
                painter.drawLine(QLineF(0, y, self.width, y))
            paint_lines(painter, self._provenance, 0, self._footer)
            painter.translate(self.width - 2 * INCH, self._footer + _RULER_HEIGHT / 2)
            _paint_ruler(painter)


def _provenance(about: About, width: float) -> list[Line]:
    lines: list[Line] = []
    for origin, heading in ORIGINS.items():
        subjects = tuple(dict.fromkeys(p.subject for p in about.provenance if p.origin == origin))
        if subjects:
            style = FINE_PRINT._replace(colour=INK) if origin == "reconstructed" else FINE_PRINT
            text = t("{origin}: {subjects}.", origin=heading, subjects=subjects)
            lines += wrapped(text, style, width)
    return lines[:_MOST_SOURCES]


def _paint_ruler(painter: QPainter) -> None:
    """Two inches above the line and five centimetres below it."""
    painter.setPen(pen(FAINT_INK, 0.5))
    painter.drawLine(QLineF(0, 0, 2 * INCH, 0))
    for quarter in range(9):
        x = quarter * INCH / 4
        painter.drawLine(QLineF(x, 0, x, -2.5 if quarter % 4 else -6))
    for centimetre in range(6):
        painter.drawLine(QLineF(centimetre * CENTIMETRE, 0, centimetre * CENTIMETRE, 5))
    Line(tr("2 in"), FINE_PRINT).paint(painter, 2 * INCH - 3, -13, "right")
    Line(tr("5 cm"), FINE_PRINT).paint(painter, 5 * CENTIMETRE - 3, 2, "right")
