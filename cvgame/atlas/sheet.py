"""A book's hex numbers, and where real ground lies on them."""

import math
import re

from cvgame.atlas.geography import Flaw, Grid, LatLon, Waypoint
from cvgame.boards.hexboard import plain
from cvgame.boards.hexgrid import Axial, HexGrid, K
from cvgame.content.faults import unknown
from cvgame.engine.board import Point
from cvgame.engine.words import t

_SIGN = {"north": 1, "east": 1, "south": -1, "west": -1}
_NUMBER = re.compile(r"(\w|\{(row|column)(:0\d)?\})+")
_KM_EAST, _KM_NORTH = 111.32, 111.0


class Sheet:
    """The book's plane has y north; the board has y down, and its north-west hex at the origin."""

    def __init__(self, spec: Grid) -> None:
        self._spec = spec
        rows = range(spec.rows.first, spec.rows.last + 1)
        columns = range(spec.columns.first, spec.columns.last + 1)
        if not _NUMBER.fullmatch(spec.number):
            raise Flaw(t("a hex number is made of letters, its row and its column"), ("number",))
        plane = {
            spec.number.format(row=row, column=column): self._on_plane(row, column)
            for row in rows
            for column in columns
        }
        if len(plane) < len(rows) * len(columns):
            raise Flaw(t("two hexes get the same number"), ("number",))
        self._origin = min(plane.values(), key=lambda point: (-point[1], point[0]))
        self.grid = HexGrid(spec.top, {place: self._axial(at) for place, at in plane.items()})
        self.named: dict[str, str] = {}
        """The hex of each place, under its plain name."""
        self.spellings: list[str] = []
        self.km_per_hex = 1 / math.hypot(spec.fit.a, spec.fit.b)
        self.north = -math.degrees(math.atan2(spec.fit.b, spec.fit.a))
        """True north, in degrees clockwise from the top of the sheet."""

    def _on_plane(self, row: int, column: int) -> Point:
        spec = self._spec
        x, y = column * _SIGN[spec.columns.towards], row * _SIGN[spec.rows.towards]
        line = row if spec.top == "pointy" else column
        shifted = line % 2 == (spec.shifted.lines == "odd")
        shift = _SIGN[spec.shifted.towards] / 2 if shifted else 0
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
        return round(x, 4), round(y, 4)

    def hex(self, name: str) -> str:
        place = name if name in self.grid.cells else self.named.get(plain(name))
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
