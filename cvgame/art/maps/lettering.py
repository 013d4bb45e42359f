"""Names as outlines, set straight or along a line."""

import cmath
import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QTransform

from cvgame.art.fonts import lettering
from cvgame.art.maps.curves import Track, qpoint
from cvgame.art.maps.style import HALO, INK
from cvgame.art.strokes import kept, on_paper, pen, square
from cvgame.engine.stored import Json
from cvgame.engine.words import Wording, say

_EM = 100
_MIDDLE = 0.27
"""From the baseline up to the middle of a line of type, in ems."""
LEADING = 0.88


class Face(NamedTuple):
    size: float
    colour: QColor = INK
    bold: bool = False
    italic: bool = False
    spacing: float = 0
    """Between letters, in ems."""

    def width(self, text: str) -> float:
        return self.size * _outline(text, self.bold, self.italic, self.spacing)[1]

    def fitted(self, text: str, room: float) -> "Face":
        """Smaller, if the text would be wider than the room."""
        width = self.width(text)
        return self._replace(size=self.size * room / width) if width > room else self


@cache
def _font(bold: bool, italic: bool, spacing: float) -> QFont:
    font = lettering(_EM, bold=bold, italic=italic)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing * _EM)
    return font


@lru_cache(maxsize=4096)
def _outline(text: str, bold: bool, italic: bool, spacing: float) -> tuple[QPainterPath, float]:
    """One em high, and centred on the origin."""
    font = _font(bold, italic, spacing)
    width = QFontMetricsF(font).horizontalAdvance(text) - spacing * _EM
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(-width / 2, _MIDDLE * _EM, font, text)
    return QTransform.fromScale(1 / _EM, 1 / _EM).map(path), width / _EM


class Run(NamedTuple):
    """A word or a letter, by its centre."""

    text: str
    centre: complex
    heading: complex = 1


class Label(NamedTuple):
    text: str
    face: Face
    runs: tuple[Run, ...]
    boxes: tuple[QRectF, ...]
    """The room that it takes."""


def straight(lines: Sequence[str], face: Face, centre: complex) -> Label:
    pitch = LEADING * face.size
    top = centre - 0.5j * pitch * (len(lines) - 1)
    runs = tuple(Run(line, top + 1j * pitch * n) for n, line in enumerate(lines))
    boxes = tuple(
        QRectF(run.centre.real - width / 2, run.centre.imag - pitch / 2, width, pitch)
        for run, width in zip(runs, map(face.width, lines), strict=True)
    )
    return Label(" ".join(lines), face, runs, boxes)


def span(text: str, face: Face) -> float:
    """The length of a name that is set letter by letter."""
    return sum(map(face._replace(spacing=0).width, text)) + face.spacing * face.size * (
        len(text) - 1
    )


def along(text: str, face: Face, track: Track, start: float, aside: float = 0) -> Label:
    """Letter by letter from `start`, turned so as never to be upside down."""
    gap, length, face = face.spacing * face.size, span(text, face), face._replace(spacing=0)
    way = 1 if (track.at(start + length) - track.at(start)).real >= 0 else -1
    distance = start if way > 0 else start + length
    runs = []
    for letter in text:
        width = face.width(letter)
        middle = distance + way * width / 2
        heading = track.heading(middle, 0.5)
        if letter != " ":
            runs.append(Run(letter, track.at(middle) + 1j * heading * aside, way * heading))
        distance += way * (width + gap)
    boxes = tuple(square(qpoint(run.centre), 0.75 * face.size) for run in runs)
    return Label(text, face, tuple(runs), boxes)


def prose(text: Json) -> str:
    """A compiled map's text, in the present language."""
    return text if isinstance(text, str) else say(Wording(**text))


def paint_label(painter: QPainter, label: Label, *, halo: bool = True) -> None:
    face = label.face
    if on_paper(painter) and not halo:
        _print(painter, label)
        return
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for run in label.runs:
        outline = _outline(run.text, face.bold, face.italic, face.spacing)[0]
        x, y = face.size * run.heading.real, face.size * run.heading.imag
        path.addPath(QTransform(x, y, -y, x, run.centre.real, run.centre.imag).map(outline))
    if halo:
        painter.strokePath(path, pen(HALO, min(0.2 * face.size, 0.08)))
    if on_paper(painter):
        _print(painter, label)
    else:
        painter.fillPath(path, face.colour)


def _print(painter: QPainter, label: Label) -> None:
    """As real text, which is smaller in a PDF, and can be searched."""
    face = label.face
    font = QFont(_font(face.bold, face.italic, face.spacing))
    font.setFeature(QFont.Tag("liga"), 0)
    for run in label.runs:
        with kept(painter):
            painter.translate(qpoint(run.centre))
            painter.rotate(math.degrees(cmath.phase(run.heading)))
            painter.scale(face.size / _EM, face.size / _EM)
            painter.setFont(font)
            painter.setPen(face.colour)
            left = -face.width(run.text) / face.size / 2
            painter.drawText(qpoint(_EM * complex(left, _MIDDLE)), run.text)
