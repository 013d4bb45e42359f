"""Where each name goes: clear of other names, and as clear as it can be of counters and roads."""

import math
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, product
from typing import TypeAlias

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from cvgame.art.counters import COUNTER_SIZE
from cvgame.art.maps.curves import Track, rounded
from cvgame.art.maps.lettering import LEADING, Face, Label, along, prose, span, straight
from cvgame.art.maps.rivers import Course, within_sight
from cvgame.art.maps.roads import Network
from cvgame.art.maps.style import HALO, INK, WATER_INK, Detail, settlement, terrain
from cvgame.art.strokes import square
from cvgame.boards.hexboard import Crossing, HexBoard, Site, hexside
from cvgame.engine.stored import Json
from cvgame.engine.work import Work

Choice: TypeAlias = tuple[float, Callable[[], Label]]
"""What counts against a setting of a name, and how to set it if it is worth trying."""

_CELLS = 12
_TAKEN = 1e6
_COUNTY_INK = QColor(122, 62, 96, 200)
_NAMES = {
    "range": Face(0.38, QColor("#fbf3d9"), bold=True, spacing=0.5, halo=QColor(40, 52, 30, 170)),
    "region": Face(0.5, QColor(107, 85, 56, 170), italic=True, spacing=0.7),
    "forest": Face(0.6, QColor("#28401f"), bold=True, italic=True, spacing=0.6, halo=HALO),
    "state": Face(0.8, QColor(107, 85, 56, 160), spacing=0.7),
}
# Where a place's name may stand, and what each position counts against it.
_AROUND = {1j: 0, -1j: 1, 1: 2, -1: 3} | {
    complex(x * across, y * down): 9
    for across, down in ((0.5, 1), (1, 0.5))
    for x in (1, -1)
    for y in (1, -1)
}


class _Room:
    """What it costs to letter each part of the sheet."""

    def __init__(self, ground: QRectF) -> None:
        self._ground = ground
        shape = int(ground.height() * _CELLS) + 1, int(ground.width() * _CELLS) + 1
        self._costs = np.zeros(shape)

    def _cells(self, box: QRectF) -> tuple[slice, slice]:
        x, y = box.left() - self._ground.left(), box.top() - self._ground.top()
        return (
            slice(max(0, int(y * _CELLS)), max(0, int((y + box.height()) * _CELLS) + 1)),
            slice(max(0, int(x * _CELLS)), max(0, int((x + box.width()) * _CELLS) + 1)),
        )

    def charge(self, box: QRectF, cost: float) -> None:
        self._costs[self._cells(box)] += cost

    def charge_line(self, points: Sequence[complex], cost: float) -> None:
        at = (np.array(points) - complex(self._ground.left(), self._ground.top())) * _CELLS
        height, width = self._costs.shape
        at = at[(at.real >= 0) & (at.real < width) & (at.imag >= 0) & (at.imag < height)]
        self._costs[at.imag.astype(int), at.real.astype(int)] += cost

    def cost(self, label: Label) -> float:
        if not all(map(self._ground.contains, label.boxes)):
            return _TAKEN
        return sum(float(self._costs[self._cells(box)].sum()) for box in label.boxes)

    def take(self, choices: Iterable[Choice], limit: float = _TAKEN) -> Work[list[Label]]:
        """The cheapest choice, its handicap included; none, if each costs too much."""
        best = None
        for handicap, make in sorted(choices, key=lambda choice: choice[0]):
            if handicap >= limit:
                break
            yield
            label = make()
            if (cost := handicap + self.cost(label)) < limit:
                best, limit = label, cost
        if best is None:
            return []
        for box in best.boxes:
            self.charge(box.adjusted(-0.05, 0, 0.05, 0), _TAKEN)
        return [best]


def lay_out(
    board: HexBoard,
    ground: QRectF,
    waters: Sequence[Course],
    ways: Network,
    detail: Detail,
    covered: Sequence[QRectF] = (),
) -> Work[list[Label]]:
    """The names of what lies on the ground, which may be a part of the board."""
    room = _Room(ground)
    for box in covered:
        room.charge(box, _TAKEN)
    inside = set()
    for place in board.terrain:
        yield
        if ground.contains(*board.centre(place)):
            inside.add(place)
    for stretch in ways.stretches:
        yield
        if stretch.bounds.intersects(ground):
            room.charge_line(stretch.points, 2.5 if stretch.look.casing else 1)
    waters = [course for course in waters if within_sight(course.reaches, ground)]
    for course in waters:
        yield
        room.charge_line(rounded(course.points, 1), 2 if course.look.bank else 1)
    for bridge in ways.bridges.values():
        yield
        room.charge(square(QPointF(bridge.centre.real, bridge.centre.imag), 0.35), 4)
    for place, kind in board.terrain.items():
        if place not in inside:
            continue
        yield
        if terrain(kind).height > 0.5:  # too dark for thin letters
            room.charge(square(QPointF(*board.centre(place)), 0.8), 0.2)
        elif kind == "town":
            room.charge(square(QPointF(*board.centre(place)), 0.8), 1.5)
    sites = [site for site in board.sites.values() if settlement(site.kind).rank <= detail.rank]
    sites = [site for site in sites if site.place in inside]
    gaps = (0, 0.15, 0.35) if covered else (0,)
    for site in sites:
        centre = QPointF(*board.centre(site.place))
        room.charge(square(centre, COUNTER_SIZE - 0.2), 0.8)
        room.charge(square(centre, 0.1 + 0.1 * settlement(site.kind).houses), _TAKEN)
    centres = {site: complex(*board.centre(site.place)) for site in sites}

    def name_places(ranks: Container[int]) -> Work[list[Label]]:
        found = []
        for site in sorted(sites, key=lambda site: (settlement(site.kind).rank, -len(site.name))):
            if settlement(site.kind).rank in ranks:
                rivals = [at for at in centres.values() if 0 < abs(at - centres[site]) < 2.5]
                found += yield from room.take(_beside(site, centres[site], rivals, detail, gaps))
        return found

    # Places are named first, but keep off the lines of the ranges' names where they can.
    names = [
        list(_spread(name, detail))
        for name in board.art.get("names", ())
        if any(ground.contains(*point) for point in name["line"])
    ]
    wanted = [box for choices in names for box in choices[0][1]().boxes]
    for box in wanted:
        room.charge(box, 3)
    first = range(2 if detail.rank < 3 else 3)
    labels = yield from name_places(first)
    for box in wanted:
        room.charge(box, -3)
    for choices in names:
        labels += yield from room.take(choices)
    labels += yield from name_places(range(first.stop, detail.rank + 1))
    named = {name for site in sites for name in (site.name, *site.aliases)}
    named |= {route.name for route in board.routes}
    for crossing in board.crossings if detail.rank > 2 else ():
        if inside.isdisjoint(crossing.between):
            continue
        if crossing.name not in named and not crossing.name.endswith(hexside(*crossing.between)):
            labels += yield from room.take(_at_crossing(board, crossing, detail), limit=90)
    for course in reversed(waters):
        look = course.look
        if look.bank or detail.rank > 1:
            size = min(detail.lettering * look.lettering, 0.5)
            face = Face(size, WATER_INK, italic=True, spacing=0.1, halo=HALO)
            for reach in _reaches(_longest_run(course.points, ground)):
                labels += yield from room.take(
                    _on_bank(course.water.name, face, reach, max(0.24, 0.17 + look.mouth)),
                    limit=110 if look.bank else 55,
                )
    counties: dict[str, list[complex]] = {}
    for place, county in board.county.items():
        if place in inside and board.terrain[place] != "water":
            counties.setdefault(county, []).append(complex(*board.centre(place)))
    for county, points in counties.items():
        if len(points) > 15:
            labels += yield from room.take(_amid(county, points, detail))
    return labels


def _at_crossing(board: HexBoard, crossing: Crossing, detail: Detail) -> Iterator[Choice]:
    """Only the crossings of rivers are named."""
    if "river" not in board.features(*crossing.between):
        return
    face = Face(0.66 * detail.lettering, INK, italic=True, halo=HALO)
    centre = sum(complex(*board.centre(place)) for place in crossing.between) / 2
    name = crossing.name.replace("'", "’")
    for way, handicap in _AROUND.items():
        step = complex(way.real * (face.width(name) / 2 + 0.26), way.imag * (face.size / 2 + 0.24))
        yield handicap, partial(straight, [name], face, centre + step)


def _amid(county: str, points: Sequence[complex], detail: Detail) -> Iterator[Choice]:
    face = Face(max(0.4, detail.lettering), _COUNTY_INK, spacing=0.4, halo=HALO)
    middle = sum(points) / len(points)
    for point in sorted(points, key=lambda point: abs(point - middle))[: min(30, len(points) // 3)]:
        yield 12 * abs(point - middle), partial(straight, [county.upper()], face, point + 0.5j)


def _beside(
    site: Site, centre: complex, rivals: Sequence[complex], detail: Detail, gaps: Sequence[float]
) -> Iterator[Choice]:
    """Just outside the counter that may stand on the place, and no nearer to another place."""
    look = settlement(site.kind)
    face = Face(
        detail.lettering * look.lettering, INK, look.bold, look.italic, 0.06 * look.capitals, HALO
    )
    name = site.name.upper() if look.capitals and detail.rank > 1 else site.name
    words = name.replace("'", "’").split()
    settings = [[" ".join(words)]]
    if len(words) > 1:
        breaks = ([" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words)))
        settings.append(min(breaks, key=lambda lines: max(map(len, lines))))
    for lines, gap in product(settings, gaps):
        width, height = max(map(face.width, lines)), LEADING * face.size * len(lines)
        across, down = (COUNTER_SIZE + width) / 2 + 0.04, (COUNTER_SIZE + height) / 2 - 0.02
        for way, handicap in _AROUND.items():
            at = centre + complex(way.real * (across + gap), way.imag * (down + gap))
            box = QRectF(at.real - width / 2, at.imag - height / 2, width, height)
            doubt = sum(max(0, _gap(box, centre) + 0.2 - _gap(box, rival)) for rival in rivals)
            against = handicap + 2 * (len(lines) - 1) + 60 * (doubt + gap)
            yield against, partial(straight, lines, face, at)


def _gap(box: QRectF, point: complex) -> float:
    across = max(box.left() - point.real, 0, point.real - box.right())
    return math.hypot(across, max(box.top() - point.imag, 0, point.imag - box.bottom()))


def _spread(name: Json, detail: Detail) -> Iterator[Choice]:
    """Midway along its line if it can be; else slid along it, or to one side."""
    text, face = prose(name["text"]).upper(), _NAMES[name["style"]]
    track = Track(rounded([complex(*point) for point in name["line"]], 3))
    face = face._replace(size=face.size * max(1, detail.lettering / 0.46))
    if span(text, face) > track.length:
        face = face._replace(spacing=0.25)
        face = face._replace(size=face.size * min(1, track.length / span(text, face)))
    start = (track.length - span(text, face)) / 2
    for aside in (0, 0.3, -0.3, 0.6, -0.6):
        for slide in (0, 0.25, -0.25, 0.6, -0.6, 1.2, -1.2):
            make = partial(along, text, face, track, start + slide, aside)
            yield 20 * abs(slide) + 120 * abs(aside), make


def _longest_run(points: Sequence[complex], ground: QRectF) -> Sequence[complex]:
    near = ground.adjusted(-1, -1, 1, 1)
    runs = groupby(points, lambda point: near.contains(point.real, point.imag))
    return max((list(run) for within, run in runs if within), key=len, default=points)


def _reaches(points: Sequence[complex]) -> Iterator[Track]:
    """A river's general line, in parts: a long one is named more than once."""
    coarse = [*points[:-4:10], points[-1]]
    smooth = [(a + 2 * b + c) / 4 for a, b, c in zip(coarse, coarse[1:], coarse[2:], strict=False)]
    line = rounded([coarse[0], *smooth, coarse[-1]], 2) if len(coarse) > 1 else list(points)
    size = math.ceil(len(line) / (1 + Track(line).length // 19))
    for first in range(0, len(line) - 1, size):
        yield Track(line[first : first + size + 1])


def _on_bank(name: str, face: Face, track: Track, clearance: float) -> Iterator[Choice]:
    length = span(name, face)
    spare = track.length - length
    count = min(8, max(1, int(spare / 0.4))) if spare > -1 else 0
    for start in (spare * (n + 0.5) / count for n in range(count)):
        bend = abs(track.heading(start + length, 0.5) - track.heading(start, 0.5))
        for aside in (-1, 1):
            make = partial(along, name, face, track, start, aside * (clearance + face.size / 2))
            yield 9 * bend + 200 * max(0, bend - 0.75) + 0.5 * abs(start - spare / 2), make
