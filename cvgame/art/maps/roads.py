"""Roads, railroads and bridges. Each leaves a hex by the hexside that the rules give it."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from cvgame.art.maps.curves import Track, polyline, scatter, unit, within
from cvgame.art.maps.style import HALO, MARGIN, PASSAGES, WAYS, Passage, Way, passage, stream, way
from cvgame.art.palette import mixed
from cvgame.art.strokes import on_paper, pen
from cvgame.boards.hexboard import HexBoard, hexes_of, hexside
from cvgame.engine.work import Work

_LEEWAY = 0.21
_BESIDE = 0.05 + 0.11j
"""How far a railroad is moved, so as not to hide the road that it follows."""
_HULL = (0.14, 0.07 + 0.06j, -0.07 + 0.06j, -0.14, -0.07 - 0.06j, 0.07 - 0.06j, 0.14)


class Stretch(NamedTuple):
    """A way from within one hex to within the next."""

    look: Way
    between: tuple[str, str]
    points: list[complex]
    path: QPainterPath
    ties: QPainterPath
    bounds: QRectF


class Bridge(NamedTuple):
    centre: complex
    heading: complex
    width: float
    look: Passage
    length: float = 1
    """Greater over a broad river."""


def stretch(look: Way, between: tuple[str, str], points: list[complex]) -> Stretch:
    ties = QPainterPath()
    if look.railed:
        track = Track(points)
        count = max(1, round(track.length / 0.125))
        for distance in ((n + 0.5) * track.length / count for n in range(count)):
            at, across = track.at(distance), 0.045j * track.heading(distance)
            ties.addPath(polyline([at - across, at + across]))
    path = polyline(points)
    return Stretch(
        look, between, points, path, ties, path.boundingRect().adjusted(-0.2, -0.2, 0.2, 0.2)
    )


class Network:
    def __init__(self, board: HexBoard) -> None:
        self.stretches: list[Stretch] = []
        self.bridges: dict[str, Bridge] = {}
        self.headings: dict[str, complex] = {}
        """Which way the road runs through each hex."""
        self._board = board
        self._crossed = {
            hexside(*each.between): look
            for look in PASSAGES.values()
            for each in board.crossings
            if passage(each.kind) is look
        }
        self._breadths = {
            hexside(*side): stream(water.kind, board).mouth
            for water in board.waters
            for side in water.sides
        }
        for railed in (False, True):
            looks = {
                hexside(a, b): look
                for look in WAYS.values()
                for route in board.routes
                if way(route.kind) is look and look.railed == railed
                for a, b in pairwise(route.hexes)
            }
            self._draw(looks, _BESIDE if railed else 0)
        order = list(WAYS.values())
        self.stretches.sort(key=lambda each: order.index(each.look))
        for a, b in map(hexes_of, sorted(self._crossed.keys() - self.bridges.keys())):
            start, end = complex(*board.centre(a)), complex(*board.centre(b))
            self._span(hexside(a, b), (start + end) / 2, end - start, 0.03)

    def _draw(self, looks: dict[str, Way], offset: complex) -> None:
        links: dict[str, dict[str, Way]] = {}
        for side, look in looks.items():
            a, b = hexes_of(side)
            links.setdefault(a, {})[b] = links.setdefault(b, {})[a] = look
        nodes = self._nodes(links, offset)
        for side, look in looks.items():
            a, b = hexes_of(side)
            knots = [
                (nodes[a], _heading(a, b, links, nodes)),
                (nodes[b], -_heading(b, a, links, nodes)),
            ]
            self.headings.setdefault(a, knots[0][1])
            self.headings.setdefault(b, knots[1][1])
            if side in self._crossed:
                start, end = complex(*self._board.centre(a)), complex(*self._board.centre(b))
                ahead = end - start
                aside = 1j * ahead * (offset / ahead).imag
                knots.insert(1, ((start + end) / 2 + aside, ahead))
                self._span(side, *knots[1], look.width)
            elif not (offset or look.casing):
                (start, leaving), (end, arriving) = knots
                bow = 0.125 * abs(end - start) * (leaving - arriving) + 0.06 * scatter(start + end)
                knots.insert(1, ((start + end) / 2 + bow, unit(end - start)))
            self.stretches.append(stretch(look, (a, b), _spline(knots)))
        exits = {leaving["hex"] for leaving in self._board.art.get("exits", ())}
        for place, others in links.items():
            if (len(others) == 1 or place in exits) and (out := self._way_out(place)):
                other, look = next(iter(others.items()))
                knots = [
                    (nodes[place], unit(nodes[place] - nodes[other])),
                    (nodes[place] + 1.3 * out, out),
                ]
                self.stretches.append(stretch(look, (place, place), _spline(knots)))

    def _span(self, side: str, centre: complex, heading: complex, width: float) -> None:
        """A road and a railroad on one hexside share one bridge."""
        if other := self.bridges.get(side):
            width = abs(centre - other.centre) + max(width, other.width)
            centre = (centre + other.centre) / 2
        self.bridges[side] = Bridge(
            centre,
            heading,
            width,
            self._crossed[side],
            max(1, 0.4 + self._breadths.get(side, 0) / 0.23),
        )

    def _way_out(self, place: str) -> complex:
        """Which way the sheet ends beside a hex; zero if it does not."""
        grid, centre = self._board.grid, complex(*self._board.centre(place))
        inward = sum(complex(*grid.centre(other)) - centre for other in grid.neighbours(place))
        return -unit(inward) if None in grid.around[place] else 0

    def _nodes(self, links: dict[str, dict[str, Way]], offset: complex) -> dict[str, complex]:
        """Where the ways meet in each hex: pulled straight, except at a named place."""
        centres = {place: complex(*self._board.centre(place)) for place in links}
        nodes = {p: c + (offset if p in self._board.sites else 0) for p, c in centres.items()}
        free = [place for place in links if place not in self._board.sites]
        wander = {place: 0.12 * scatter(centres[place]) for place in free}
        for _ in range(4):
            for place in free:
                pulls = [(nodes[other], look.width) for other, look in links[place].items()]
                mean = sum(at * pull for at, pull in pulls) / sum(pull for _, pull in pulls)
                target = mean + (0 if offset else wander[place])
                nodes[place] = within(target, centres[place] + offset, _LEEWAY - abs(offset) / 2)
        return nodes


def _heading(
    place: str, to: str, links: dict[str, dict[str, Way]], nodes: dict[str, complex]
) -> complex:
    """A way leaves a hex in line with the one that most nearly continues it."""
    ahead = unit(nodes[to] - nodes[place])
    behind = [
        unit(nodes[place] - nodes[other])
        for other, look in links[place].items()
        if other != to and look.width >= links[place][to].width
    ]
    best = max(behind, key=lambda each: (each / ahead).real, default=ahead)
    return unit(ahead + best) if (best / ahead).real > -0.1 or len(links[place]) == 2 else ahead


def _spline(knots: Sequence[tuple[complex, complex]]) -> list[complex]:
    """Through each point, in its direction."""
    points, steps = [knots[0][0]], 12 // (len(knots) - 1)
    for (a, leaving), (d, arriving) in pairwise(knots):
        b, c = a + leaving * abs(d - a) / 3, d - arriving * abs(d - a) / 3
        for u in (n / steps for n in range(1, steps + 1)):
            v = 1 - u
            points.append(v**3 * a + 3 * u * v * (v * b + u * c) + u**3 * d)
    return points


def paint_ways(
    painter: QPainter, stretches: Sequence[Stretch], scale: float, *, bold: bool = False
) -> Work[None]:
    """`bold` is for busy ground, in which a thin line would be lost."""

    def width(look: Way) -> float:
        return max(look.width, look.least / scale) * (1.3 if bold and not look.casing else 1)

    # A pale verge keeps a road clear of woods and shadows.
    if bold or (scale >= 26 and not on_paper(painter)):
        pale = mixed(MARGIN, HALO, 0.5) if on_paper(painter) else HALO
        for each in stretches:
            verge = pen(pale, width(each.look) + (max(0.05, 1.4 / scale) if bold else 0.04))
            verge.setCapStyle(Qt.PenCapStyle.FlatCap)
            painter.strokePath(each.path, verge)
            yield
    for look in WAYS.values():
        paths = [each.path for each in stretches if each.look is look]
        lines = [pen(look.casing, width(look) + max(0.028, 1 / scale))] if look.casing else []
        lines.append(pen(look.colour, width(look)))
        if look.dashed:
            lines[-1].setDashPattern([3, 3])
        for line in lines:
            for path in paths:
                painter.strokePath(path, line)
                yield
    for each in stretches:
        if each.look.railed:
            painter.strokePath(each.ties, pen(each.look.colour, max(0.015, 0.7 / scale)))
            yield


def paint_decks(painter: QPainter, bridges: Iterable[Bridge]) -> None:
    """Under the ways."""
    for centre, heading, width, look, length in bridges:
        if look.decked:
            deck = pen(MARGIN, width + 0.06)
            deck.setCapStyle(Qt.PenCapStyle.FlatCap)
            painter.strokePath(
                polyline(centre + heading * x * length for x in (-0.125, 0.125)), deck
            )


def paint_parapets(painter: QPainter, bridges: Iterable[Bridge]) -> None:
    """Over the ways. A ford has dotted ones, and a ferry a boat."""
    for centre, heading, width, look, length in bridges:
        if look.boat:
            hull = polyline(centre + heading * point for point in _HULL)
            painter.fillPath(hull, MARGIN)
            painter.strokePath(hull, pen(look.ink, 0.022))
            continue
        half, line = width / 2 + 0.03, pen(look.ink, 0.02 if look.decked else 0.024 * length**0.8)
        if not look.decked:
            half += 0.02 * length
            line.setDashPattern([0.1, 1.9])
        wall = ((-0.165, half + 0.04), (-0.12, half), (0.12, half), (0.165, half + 0.04))
        for side in (1j, -1j):
            painter.strokePath(
                polyline(centre + heading * (x * length + y * side) for x, y in wall), line
            )
