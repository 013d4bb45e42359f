"""Where each name goes: clear of other names, and as clear as it can be of counters and roads."""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from cvgame.art.counters import COUNTER_SIZE
from cvgame.art.maps.curves import Track, rounded
from cvgame.art.maps.lettering import LEADING, Face, Label, along, prose, span, straight
from cvgame.art.maps.rivers import Course
from cvgame.art.maps.roads import Network
from cvgame.art.maps.style import INK, STREAMS, WATER_INK, Detail, settlement
from cvgame.art.strokes import square
from cvgame.boards.hexboard import HexBoard, Site

_CELLS = 12
_TAKEN = 1e6
_NAMES = {
    "range": Face(0.44, QColor("#3d3a1e"), bold=True, spacing=0.55),
    "region": Face(0.5, QColor(107, 85, 56, 170), italic=True, spacing=0.7),
    "state": Face(0.8, QColor(107, 85, 56, 130), spacing=1.1),
}
# Where a place's name may stand, from the best to the worst.
_AROUND = (
    1j,
    -1j,
    1,
    -1,
    0.6 + 1j,
    -0.6 + 1j,
    0.6 - 1j,
    -0.6 - 1j,
    1 + 0.5j,
    -1 + 0.5j,
    1 - 0.5j,
    -1 - 0.5j,
)


class _Room:
    """What it costs to letter each part of the sheet."""

    def __init__(self, ground: QRectF) -> None:
        self._ground = ground
        shape = int(ground.height() * _CELLS) + 1, int(ground.width() * _CELLS) + 1
        self._costs = np.zeros(shape)

    def _cells(self, box: QRectF) -> tuple[slice, slice]:
        x, y = box.left() - self._ground.left(), box.top() - self._ground.top()
        return (
            slice(max(0, int(y * _CELLS)), int((y + box.height()) * _CELLS) + 1),
            slice(max(0, int(x * _CELLS)), int((x + box.width()) * _CELLS) + 1),
        )

    def charge(self, box: QRectF, cost: float) -> None:
        self._costs[self._cells(box)] += cost

    def charge_line(self, points: Sequence[complex], cost: float) -> None:
        at = (np.array(points) - complex(self._ground.left(), self._ground.top())) * _CELLS
        rows = np.clip(at.imag.astype(int), 0, self._costs.shape[0] - 1)
        self._costs[rows, np.clip(at.real.astype(int), 0, self._costs.shape[1] - 1)] += cost

    def cost(self, label: Label) -> float:
        if not all(map(self._ground.contains, label.boxes)):
            return _TAKEN
        return sum(float(self._costs[self._cells(box)].sum()) for box in label.boxes)

    def take(self, choices: Iterable[tuple[Label, float]], limit: float = _TAKEN) -> list[Label]:
        """The cheapest choice, its own handicap included; none, if each costs too much."""
        costed = [(self.cost(label) + handicap, label) for label, handicap in choices]
        cost, best = min(costed, key=lambda each: each[0], default=(limit, None))
        if best is None or cost >= limit:
            return []
        for box in best.boxes:
            self.charge(box.adjusted(-0.05, 0, 0.05, 0), _TAKEN)
        return [best]


def lay_out(
    board: HexBoard, ground: QRectF, waters: Sequence[Course], ways: Network, detail: Detail
) -> list[Label]:
    room = _Room(ground)
    for stretch in ways.stretches:
        room.charge_line(stretch.points, 2.5 if stretch.look.casing else 1)
    for course in waters:
        room.charge_line(course.points, 2 if STREAMS[course.water.kind].bank else 1)
    for bridge in ways.bridges:
        room.charge(square(QPointF(bridge.centre.real, bridge.centre.imag), 0.25), 2)
    sites = [site for site in board.sites.values() if settlement(site.kind).rank <= detail.rank]
    for site in sites:
        centre = QPointF(*board.centre(site.place))
        room.charge(square(centre, COUNTER_SIZE), 0.6)
        room.charge(square(centre, 0.1 + 0.1 * settlement(site.kind).houses), _TAKEN)
    labels = []
    for site in sorted(sites, key=lambda site: (settlement(site.kind).rank, -len(site.name))):
        labels += room.take(_beside(site, complex(*board.centre(site.place)), detail))
    for name in board.art.get("names", ()):
        face = _NAMES[name["style"]]
        face = face._replace(size=face.size * max(1, detail.lettering / 0.5))
        track = Track(rounded([complex(*point) for point in name["line"]], 3))
        labels += room.take(_spread(prose(name["text"]).upper(), face, track))
    for course in reversed(waters):
        look = STREAMS[course.water.kind]
        if look.bank or detail.rank > 1:
            size = min(detail.lettering * look.lettering, 0.5)
            face = Face(size, WATER_INK, italic=True, spacing=0.1)
            for reach in _reaches(course.points):
                labels += room.take(_on_bank(course.water.name, face, reach), limit=40)
    return labels


def _beside(site: Site, centre: complex, detail: Detail) -> Iterator[tuple[Label, float]]:
    """Just outside the counter that may stand on the place."""
    look = settlement(site.kind)
    face = Face(
        detail.lettering * look.lettering, INK, look.bold, look.italic, 0.06 * look.capitals
    )
    name = site.name.upper() if look.capitals and detail.rank > 1 else site.name
    words = name.replace("'", "’").split()
    settings = [[" ".join(words)]]
    if len(words) > 1:
        breaks = ([" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words)))
        settings.append(min(breaks, key=lambda lines: max(map(len, lines))))
    for lines in settings:
        across = COUNTER_SIZE / 2 + 0.04 + max(map(face.width, lines)) / 2
        down = COUNTER_SIZE / 2 + LEADING * face.size * len(lines) / 2
        for n, way in enumerate(_AROUND):
            at = centre + complex(way.real * across, way.imag * down)
            yield straight(lines, face, at), 0.7 * n + 2 * (len(lines) - 1) + 3 * abs(way.real)


def _spread(text: str, face: Face, track: Track) -> Iterator[tuple[Label, float]]:
    """Midway along the line if it can be; else slid along it, or to one side."""
    start = (track.length - span(text, face)) / 2
    for aside in (0, 0.3, -0.3, 0.6, -0.6):
        for slide in (0, 0.25, -0.25, 0.6, -0.6, 1.2, -1.2):
            yield along(text, face, track, start + slide, aside), 8 * abs(slide) + 60 * abs(aside)


def _reaches(points: Sequence[complex]) -> Iterator[Track]:
    """A river's general line, in parts: a long one is named more than once."""
    coarse = [*points[:-8:16], points[-1]]
    smooth = [(a + 2 * b + c) / 4 for a, b, c in zip(coarse, coarse[1:], coarse[2:], strict=False)]
    line = rounded([coarse[0], *smooth, coarse[-1]], 2) if len(coarse) > 1 else list(points)
    size = math.ceil(len(line) / (1 + Track(line).length // 19))
    for first in range(0, len(line) - 1, size):
        yield Track(line[first : first + size + 1])


def _on_bank(name: str, face: Face, track: Track) -> Iterator[tuple[Label, float]]:
    length = span(name, face)
    spare = track.length - length
    count = min(14, int(spare / 0.4) + 1) if spare > -1 else 0
    for start in (spare * (n + 0.5) / max(count, 1) for n in range(max(count, spare > -1))):
        bend = abs(track.heading(start + length, 0.5) - track.heading(start, 0.5))
        for aside in (-1, 1):
            label = along(name, face, track, start, aside * (0.24 + face.size / 2))
            yield label, 9 * bend + 0.5 * abs(start - spare / 2)
