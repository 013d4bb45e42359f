"""Fields and small signs as outlines, for paper, where nothing is a bitmap."""

import math
import struct
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QByteArray, QDataStream, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from cvgame.art.maps.fields import Array
from cvgame.art.strokes import kept, pen

Points: TypeAlias = NDArray[np.complexfloating[Any, Any]]

_MOVE, _LINE = 0, 1
_ELEMENT = np.dtype([("kind", ">i4"), ("x", ">f8"), ("y", ">f8")])
_FEWEST_CORNERS = 8
"""A ring with fewer is a speck."""
_PRINTERS_DOTS = 600
_STRAIGHT = 0.12
"""In cells: a corner that stands out less from its neighbours is left out."""


class Shapes(NamedTuple):
    """Many outlines, point by point."""

    points: Points
    kinds: NDArray[np.integer[Any]]

    @classmethod
    def of(cls, path: QPainterPath) -> "Shapes":
        stream = QByteArray()
        QDataStream(stream, QDataStream.OpenModeFlag.WriteOnly) << path
        count = 0 if path.isEmpty() else path.elementCount()
        elements = np.frombuffer(bytes(stream.data()), _ELEMENT, count, offset=4)
        return cls(elements["x"] + 1j * elements["y"], elements["kind"])

    @classmethod
    def lines(cls, ends: Sequence[tuple[float, float, float, float]]) -> "Shapes":
        points = np.array(ends, float).reshape(-1, 2).view(complex).ravel()
        return cls(points, np.tile([_MOVE, _LINE], len(ends)))

    def repeated(self, places: Points, sizes: Array | Points) -> "Shapes":
        """A complex size turns its copy too."""
        copies = places[:, None] + sizes[:, None] * self.points
        return Shapes(copies.ravel(), np.tile(self.kinds, len(places)))

    def paint(
        self, painter: QPainter, fill: QColor | None, ink: QColor | None = None, width: float = 0
    ) -> None:
        """In a printer's whole dots, which a PDF holds in a third of the room."""
        if not len(self.points):
            return
        to = painter.transform()
        x, y = self.points.real, self.points.imag
        x, y = to.m11() * x + to.m21() * y + to.dx(), to.m12() * x + to.m22() * y + to.dy()
        if painter.device().logicalDpiX() >= _PRINTERS_DOTS:
            x, y = np.rint(x), np.rint(y)
        elements = np.empty(len(x), _ELEMENT)
        elements["kind"], elements["x"], elements["y"] = self.kinds, x, y
        # Read as a stream, a path is made a hundred times sooner than point by point.
        ending = struct.pack(">ii", 0, Qt.FillRule.WindingFill.value)
        stream = QByteArray(struct.pack(">i", len(x)) + elements.tobytes() + ending)
        path = QPainterPath()
        QDataStream(stream) >> path
        with kept(painter):
            painter.resetTransform()
            if fill is not None:
                painter.setBrush(fill)
            if ink is not None:
                painter.setPen(pen(ink, width * math.hypot(to.m11(), to.m12())))
            painter.drawPath(path)


class Lattice:
    """Points over an area and a little beyond: the same for the whole sheet, so that tiles join."""

    def __init__(self, area: QRectF, density: float) -> None:
        self.density = density
        self.xs, self.ys = (
            (np.arange(int(low * density) - 5, int(high * density) + 6) / density).astype("f4")
            for low, high in ((area.left(), area.right()), (area.top(), area.bottom()))
        )

    def above(self, values: Array, level: float) -> Shapes:
        """Where values, one for each point, pass a level."""
        from contourpy import FillType, contour_generator  # only paper needs it

        tracer = contour_generator(self.xs, self.ys, values, fill_type=FillType.ChunkCombinedOffset)
        traced: Any = tracer.filled(level, np.inf)
        (corners,), (starts,) = traced
        if corners is None:
            return Shapes(np.zeros(0, complex), np.zeros(0, int))
        points, starts = corners[:, 0] + 1j * corners[:, 1], starts.astype(int)
        kinds, lengths = np.full(len(points), _LINE), np.diff(starts)
        kinds[starts[:-1]] = _MOVE
        large = np.repeat(lengths >= _FEWEST_CORNERS, lengths)
        return _thinned(_thinned(Shapes(points[large], kinds[large]), self.density), self.density)


def _thinned(rings: Shapes, density: float) -> Shapes:
    """Without every second corner, where the line runs nearly straight."""
    points, kinds = rings
    before, after = np.roll(points, 1), np.roll(points, -1)
    bulge = np.abs(((points - before) * np.conj(after - before)).imag)
    spare = bulge * density < _STRAIGHT * np.abs(after - before)
    spare &= (kinds == _LINE) & (np.roll(kinds, -1) == _LINE)
    spare[::2] = False
    return Shapes(points[~spare], kinds[~spare])
