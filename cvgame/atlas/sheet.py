"""A book's hex numbers, and where real ground lies on them."""

import math
import re
from collections.abc import Iterator, Sequence

from cvgame.atlas.geography import Flaw, Grid, LatLon, Waypoint
from cvgame.atlas.warp import Spline
from cvgame.boards.hexboard import plain
from cvgame.boards.hexgrid import Axial, HexGrid, K
from cvgame.content.faults import unknown
from cvgame.engine.board import Point
from cvgame.engine.words import t

_SIGN = {"north": 1, "east": 1, "south": -1, "west": -1}
_NUMBER = re.compile(r"(\w|\{(sheet|row|column)(:0\d)?\})+")
_KM_EAST, _KM_NORTH = 111.32, 111.0
_SLACK = 0.33
"""Places do not stand at the centres of their hexes."""


class Sheet:
    """The book's plane has y north; the board has y down, and its north-west hex at the origin."""

    def __init__(self, spec: Grid) -> None:
        self._spec = spec
        if not _NUMBER.fullmatch(spec.number):
            raise Flaw(t("a hex number is made of letters, its row and its column"), ("number",))
        numbers: dict[tuple[int, int], list[str]] = {}
        for cell, number in self._numbered():
            numbers.setdefault(cell, []).append(number)
        self._ids = {number: twins[0] for twins in numbers.values() for number in twins}
        if len(self._ids) < sum(map(len, numbers.values())):
            raise Flaw(t("two hexes get the same number"), ("number",))
        self.twins = [twins for twins in numbers.values() if len(twins) > 1]
        """The numbers of each hex where sheets overlap; it goes by the first."""
        self._warp: Spline | None = None
        plane = {twins[0]: self._on_plane(*cell) for cell, twins in numbers.items()}
        self._origin = min(plane.values(), key=lambda point: (-point[1], point[0]))
        self.grid = HexGrid(spec.top, {place: self._axial(at) for place, at in plane.items()})
        self.named: dict[str, str] = {}
        """The hex of each place, under its plain name."""
        self.spellings: list[str] = []
        self.km_per_hex = 1 / math.hypot(spec.fit.a, spec.fit.b)
        self.north = -math.degrees(math.atan2(spec.fit.b, spec.fit.a))
        """True north, in degrees clockwise from the top of the sheet."""

    def _numbered(self) -> Iterator[tuple[tuple[int, int], str]]:
        spec = self._spec
        leaves = [(leaf.name, leaf.rows, leaf.columns) for leaf in spec.sheets] or [("", 0, 0)]
        for sheet, down, across in leaves:
            for row in range(spec.rows.first, spec.rows.last + 1):
                for column in range(spec.columns.first, spec.columns.last + 1):
                    last = (
                        column == spec.columns.last
                        if spec.top == "pointy"
                        else row == spec.rows.last
                    )
                    if not (spec.shifted.short and last and self._shifted(row, column)):
                        number = spec.number.format(sheet=sheet, row=row, column=column)
                        yield (row + down, column + across), number

    def _shifted(self, row: int, column: int) -> bool:
        line = row if self._spec.top == "pointy" else column
        return line % 2 == (self._spec.shifted.lines == "odd")

    def _on_plane(self, row: int, column: int) -> Point:
        spec = self._spec
        x, y = column * _SIGN[spec.columns.towards], row * _SIGN[spec.rows.towards]
        shift = _SIGN[spec.shifted.towards] / 2 if self._shifted(row, column) else 0
        return (x + shift, K * y) if spec.top == "pointy" else (K * x, y + shift)

    def _on_board(self, point: Point) -> Point:
        return point[0] - self._origin[0], self._origin[1] - point[1]

    def _axial(self, point: Point) -> Axial:
        x, y = self._on_board(point)
        if self._spec.top == "pointy":
            return round(x - y / K / 2), round(y / K)
        return round(x / K), round(y - x / K / 2)

    def project(self, position: LatLon) -> Point:
        """Rounded, so that no machine's last digit can change a compiled map."""
        fit, (lat, lon) = self._spec.fit, position
        east = _KM_EAST * math.cos(math.radians(lat)) * (lon - fit.origin[1])
        north = _KM_NORTH * (lat - fit.origin[0])
        x, y = self._on_board(
            (fit.a * east - fit.b * north + fit.x, fit.b * east + fit.a * north + fit.y)
        )
        if self._warp:
            x, y = self._warp.moved((x, y))
        return round(x, 4), round(y, 4)

    def warp(self, pulls: Sequence[tuple[LatLon, str]], smoothing: float) -> None:
        """Pulls each position onto its hexside, or near to the centre of its hex."""
        moves = []
        for position, name in pulls:
            start = complex(*self.project(position))
            way = complex(*self.point(name)) - start
            slack = 0 if self.side(name) else _SLACK
            moves.append((start, way * (1 - slack / abs(way)) if abs(way) > slack else 0))
        xs, ys = zip(*map(self.grid.centre, self.grid.cells), strict=True)
        corners = [
            complex(x, y) for x in (min(xs) - 5, max(xs) + 5) for y in (min(ys) - 5, max(ys) + 5)
        ]
        self._warp = Spline([*moves, *((corner, 0) for corner in corners)], smoothing)

    def hex(self, name: str) -> str:
        place = self._ids.get(name) or self.named.get(plain(name))
        if place is None:
            raise Flaw(unknown(t("place"), name, self.spellings))
        return place

    def side(self, waypoint: Waypoint) -> tuple[str, str] | None:
        """The two hexes of a waypoint that is written as a hexside."""
        if not isinstance(waypoint, str) or plain(waypoint) in self.named or "-" not in waypoint:
            return None
        a, b = map(self.hex, waypoint.split("-", 1))
        if b not in self.grid.around[a]:
            raise Flaw(t("{a} and {b} do not touch", a=a, b=b))
        return a, b

    def point(self, waypoint: Waypoint) -> Point:
        if not isinstance(waypoint, str):
            return self.project(waypoint)
        if side := self.side(waypoint):
            (ax, ay), (bx, by) = map(self.grid.centre, side)
            return (ax + bx) / 2, (ay + by) / 2
        return self.grid.centre(self.hex(waypoint))

    def nearest(self, point: Point) -> str:
        """The hex under a point, or the nearest one on the edge."""
        return self.grid.at(point) or min(
            self.grid.cells, key=lambda place: round(math.dist(self.grid.centre(place), point), 6)
        )
