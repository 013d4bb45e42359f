"""Names as outlines, set straight or along a line."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPainterPath, QTransform

from cvgame.art.clearing import in_the_clear
from cvgame.art.fonts import lettering
from cvgame.art.maps.curves import Track, polyline, qpoint
from cvgame.art.maps.style import HALO, INK
from cvgame.art.strokes import kept, on_paper, pen, square
from cvgame.engine.stored import Json
from cvgame.engine.words import Wording, say

_EM = 100
_HALO_EM = 32
_LETTER = 0.65
"""The width of a capital, in ems."""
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
    halo: QColor | None = None

    def width(self, text: str) -> float:
        return self.size * _outline(text, self.bold, self.italic, self.spacing)[1]

    def fitted(self, text: str, room: float) -> "Face":
        """Smaller, if the text would be wider than the room."""
        width = self.width(text)
        return self._replace(size=self.size * room / width) if width > room else self


@cache
def _font(bold: bool, italic: bool, spacing: float) -> QFont:
    font = lettering(_EM, bold=bold, italic=italic)
    # An absolute spacing would grow with a printer's resolution.
    font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 100 * (1 + spacing / _LETTER))
    font.setFeature(QFont.Tag("liga"), 0)  # or text copied from a PDF loses its "fi"
    return font


@lru_cache(maxsize=4096)
def _outline(text: str, bold: bool, italic: bool, spacing: float) -> tuple[QPainterPath, float]:
    """One em high, and centred on the origin."""
    font = _font(bold, italic, spacing)
    advance = QFontMetricsF(font).horizontalAdvance
    width = advance(text) - advance(text[-1:]) * spacing / (_LETTER + spacing)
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


def write(painter: QPainter, text: str, face: Face, at: complex, room: float = math.inf) -> None:
    """One centred line, made smaller if it is wider than the room."""
    face = face.fitted(text, room)
    if face.spacing > 0.1:  # a font spaces its letters by their widths, which shows
        paint_label(painter, along(text, face, Track([at, at + 1]), -span(text, face) / 2))
    else:
        paint_label(painter, straight([text], face, at))


def prose(text: Json) -> str:
    """A compiled map's text, in the present language."""
    return text if isinstance(text, str) else say(Wording(**text))


@lru_cache(maxsize=1024)
def _halo(text: str, bold: bool, italic: bool, spacing: float, rgba: int) -> tuple[QImage, QRectF]:
    """A picture, and its place in ems: stroking the letters anew for every tile is slow."""
    outline, width = _outline(text, bold, italic, spacing)
    pixels = math.ceil((width + 0.6) * _HALO_EM)
    place = QRectF(-pixels / _HALO_EM / 2, -0.75, pixels / _HALO_EM, 1.5)
    picture = QImage(pixels, _HALO_EM * 3 // 2, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(0)
    with QPainter(picture) as painter, kept(painter):
        painter.scale(_HALO_EM, _HALO_EM)
        painter.translate(-place.topLeft())
        painter.strokePath(outline, pen(QColor.fromRgba(rgba), 0.19))
    return picture, place


def paint_label(painter: QPainter, label: Label) -> None:
    face = label.face
    if on_paper(painter):
        if in_the_clear(painter, label.boxes):
            _print(painter, label)
        return
    style, base = (face.bold, face.italic, face.spacing), painter.transform()
    frames = [(run.text, _frame(run, face.size) * base) for run in label.runs]
    with kept(painter):
        if face.halo is not None:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for text, frame in frames:
                picture, place = _halo(text, *style, face.halo.rgba())
                painter.setTransform(frame)
                painter.drawImage(place, picture)
        for text, frame in frames:
            painter.setTransform(frame)
            painter.fillPath(_outline(text, *style)[0], face.colour)


def _print(painter: QPainter, label: Label) -> None:
    """Real text, which is small and can be searched, on a band of the halo's colour."""
    face = label.face
    if face.halo is not None and face.halo.lightness() < face.colour.lightness():
        face = face._replace(colour=QColor(face.halo.rgb()), halo=HALO)  # printed hills are pale
    halves = [
        run.heading * max(0.01, face.width(run.text) / 2 - 0.2 * face.size) for run in label.runs
    ]
    if face.halo is not None:
        ends = [
            (run.centre - half, run.centre + half)
            for run, half in zip(label.runs, halves, strict=True)
        ]
        band = polyline(end for pair in ends for end in pair)
        with kept(painter):
            painter.setOpacity(0.6 * face.halo.alphaF() * painter.opacity())
            painter.strokePath(band, pen(QColor(face.halo.rgb()), 0.85 * face.size))
    for run in label.runs:
        with kept(painter):
            painter.setTransform(_frame(run, face.size / _EM), True)
            painter.setFont(_font(face.bold, face.italic, face.spacing))
            painter.setPen(face.colour)
            left = -face.width(run.text) / face.size / 2
            painter.drawText(qpoint(_EM * complex(left, _MIDDLE)), run.text)


def _frame(run: Run, size: float) -> QTransform:
    x, y = size * run.heading.real, size * run.heading.imag
    return QTransform(x, y, -y, x, run.centre.real, run.centre.imag)
