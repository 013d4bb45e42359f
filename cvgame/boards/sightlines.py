"""Lines of sight across an open table, from several eyes to many points of a target."""

from collections.abc import Iterable, Sequence
from itertools import compress
from typing import Any, NamedTuple

from cvgame.boards.shapes import Footprint, Shape, geometry

_SPACING = 97.3
"""Between the points tried along a target's edge. No base is a multiple of it."""
_MARGIN = 0.4999
"""Makes a comparison with a whole number a rounded one."""


class Screen(NamedTuple):
    """Something that a line may pass through, or within `reach` of."""

    shape: Shape
    reach: int = 0
    spares: int | None = None
    """A line with an end this near to it is not stopped by it."""


def edge_points(footprint: Footprint, within: Footprint | None = None) -> list[list[float]]:
    """Points along the edge of a footprint, or of the part of it that lies within another."""
    shapely, shape = geometry(), footprint.shape
    if within is not None:
        part = shapely.intersection(shape, within.shape)
        if part.is_empty:
            return [shapely.get_coordinates(shapely.shortest_line(shape, within.shape))[0].tolist()]
        shape = part
    points: list[list[float]] = shapely.get_coordinates(
        shapely.segmentize(shape, _SPACING)
    ).tolist()
    return points[:-1] if shape.geom_type == "Polygon" else points


class Fan:
    """Every line from some eyes to some marks. Its tables have a row for each eye."""

    def __init__(self, eyes: Sequence[Sequence[float]], marks: Sequence[Sequence[float]]) -> None:
        import numpy

        shapely = geometry()
        self._ends = numpy.empty((len(eyes), len(marks), 2, 2))
        self._ends[:, :, 0] = numpy.array(eyes)[:, None]
        self._ends[:, :, 1] = numpy.array(marks)[None, :]
        self._lines: Shape = None
        self._eyes, self._marks = shapely.points(eyes), shapely.points(marks)
        self._hull = shapely.convex_hull(shapely.linestrings([*eyes, *marks]))
        self._none = numpy.zeros((len(eyes), len(marks)), dtype=bool)

    def stopped(self, screens: Sequence[Screen]) -> Any:
        """Which lines some screen stops."""
        found = self._none.copy()
        for screen in self._in_the_way(screens):
            met = self._meeting(screen, ~found)
            if screen.spares is not None:
                from_it, to_it = self._ends_near(screen.shape, screen.spares)
                met &= ~from_it & ~to_it
            found |= met
            if found.all():
                break
        return found

    def veiled(self, screens: Sequence[Screen]) -> Any:
        """Which lines meet a screen. One that a line only leaves, by `spares`, does not count."""
        found = self._none.copy()
        for screen in self._in_the_way(screens):
            met = self._meeting(screen, ~found)
            if screen.spares is not None:
                from_it, to_it = self._ends_near(screen.shape, screen.spares)
                met &= ~from_it | to_it
            found |= met
        return found

    def _in_the_way(self, screens: Sequence[Screen]) -> Iterable[Screen]:
        if not screens:
            return ()
        shapes, reaches = [s.shape for s in screens], [s.reach + _MARGIN for s in screens]
        return compress(screens, geometry().dwithin(shapes, self._hull, reaches).tolist())

    def _meeting(self, screen: Screen, among: Any) -> Any:
        shapely = geometry()
        if self._lines is None:
            self._lines = shapely.linestrings(self._ends)
        met = self._none.copy()
        met[among] = shapely.dwithin(screen.shape, self._lines[among], screen.reach + _MARGIN)
        return met

    def _ends_near(self, shape: Shape, reach: int) -> tuple[Any, Any]:
        near = geometry().dwithin
        eyes, marks = (near(shape, ends, reach + _MARGIN) for ends in (self._eyes, self._marks))
        return eyes[:, None], marks[None, :]
