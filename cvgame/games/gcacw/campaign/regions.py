"""Turning a scenario's names for hexes, counties and areas into hexes."""

from collections.abc import Callable, Iterable

from cvgame.boards.hexboard import HexBoard
from cvgame.boards.search import spread
from cvgame.games.gcacw.campaign.vocabulary import ALWAYS, MAP, OBJECTIVE, Area, Where, during

Hexes = frozenset[str]
COUNTY = " County"
_ROWS_BELOW_N = {"N": 0, "S": 23, "W": -31}


def county_named(name: str) -> str:
    """The county that a name such as "Fairfax County" means; empty for any other name."""
    return name.removesuffix(COUNTY) if name.endswith(COUNTY) else ""


def column(place: str) -> int:
    return int(place[1:3])


def row(place: str, sheet: str = "N") -> int:
    """As that sheet numbers it, or would if it reached so far."""
    return int(place[3:]) + _ROWS_BELOW_N[place[0]] - _ROWS_BELOW_N[sheet]


class Regions:
    """Areas are worked out on the whole map, so that they do not depend on the playing area."""

    def __init__(
        self,
        whole: HexBoard,
        areas: Iterable[Area],
        sheets: Iterable[str],
        absent: Iterable[str] = (),
    ) -> None:
        self.whole = whole
        self.areas = {area.id: area for area in areas}
        self._named: dict[tuple[str, str], Hexes] = {}
        self._found: dict[tuple[Where, str], Hexes] = {}
        self._distances: dict[Hexes, dict[str, int]] = {}
        self._remote: dict[Where, dict[str, int]] = {}
        area = self._name(MAP, "") if MAP in self.areas else frozenset(whole.terrain)
        needed, left = [], area
        for sheet in dict.fromkeys((*sheets, *_ROWS_BELOW_N)):
            if left & whole.sheets[sheet] and self._fills(area, left, sheet):
                needed.append(sheet)
                left -= whole.sheets[sheet]
        entire = frozenset().union(*(whole.sheets[sheet] for sheet in needed)) == area
        self.board = (
            whole.part(None if entire else tuple(sorted(area)), tuple(needed), absent)
            if area
            else whole
        )

    def _fills(self, area: Hexes, left: Hexes, sheet: str) -> bool:
        """A sheet is left out if the area only overlaps its edge, and another holds that."""
        sheets = self.whole.sheets
        others = frozenset().union(*(hexes for name, hexes in sheets.items() if name != sheet))
        return bool((left & sheets[sheet]) - others) or area <= sheets[sheet]

    def hexes(self, where: Where, objective: str = "") -> Hexes:
        """Those that are in the playing area, by the ids that they have there."""
        if (where, objective) not in self._found:
            found = (self.board.find(place) for place in self.anywhere(where, objective))
            self._found[where, objective] = frozenset(place for place in found if place)
        return self._found[where, objective]

    def anywhere(self, where: Where, objective: str = "") -> Hexes:
        return frozenset().union(*(self._name(name, objective) for name in where))

    def distances(self, hexes: Hexes) -> dict[str, int]:
        """How far each hex of the playing area is from the nearest of these."""
        if hexes not in self._distances:
            self._distances[hexes] = spread(hexes, self.board.grid.neighbours)
        return self._distances[hexes]

    def remoteness(self, where: Where) -> Callable[[str], int]:
        """How far a hex is from places that may lie outside the playing area."""
        if where not in self._remote:
            self._remote[where] = spread(self.anywhere(where), self.whole.grid.neighbours)
        return lambda place: self._remote[where].get(self.whole.find(place) or "", 0)

    def knows(self, name: str) -> bool:
        county = county_named(name) in self.whole.county.values()
        return name == OBJECTIVE or name in self.areas or county or bool(self.whole.find(name))

    def _name(self, name: str, objective: str) -> Hexes:
        if (name, objective) not in self._named:
            self._named[name, objective] = frozenset()  # An area made from itself is empty.
            self._named[name, objective] = self._look_up(name, objective)
        return self._named[name, objective]

    def _look_up(self, name: str, objective: str) -> Hexes:
        if name in self.areas:
            return self._area(self.areas[name], objective)
        if county := county_named(name):
            return frozenset(place for place, each in self.whole.county.items() if each == county)
        place = self.whole.find(objective if name == OBJECTIVE else name)
        return frozenset([place] if place else [])

    def _area(self, area: Area, objective: str) -> Hexes:
        whole = self.whole
        hexes = self.anywhere(area.where, objective) if area.where else frozenset(whole.terrain)
        if area.within:
            hexes = frozenset(spread(hexes, whole.grid.neighbours, area.within))
        if area.sheet:
            hexes &= whole.sheets[area.sheet]
        if area.zone:
            hexes &= whole.zones.get(area.zone, frozenset())
        if area.railroad:
            hexes &= {p for line in whole.routes if line.name == area.railroad for p in line.hexes}
        if area.also_in:
            hexes &= self.anywhere(area.also_in, objective)
        if area.edge:
            hexes = frozenset(p for p in hexes if whole.grid.around[p][3] not in hexes)
        kept = [place for place in hexes if during(area.columns, column(place))]
        if area.rows != ALWAYS:
            kept = [place for place in kept if during(area.rows, row(place, area.sheet or "N"))]
        for waters, north in ((area.north_of, True), (area.south_of, False)):
            if banks := self._banks(waters):
                kept = [place for place in kept if (row(place) <= banks[column(place)]) == north]
        for line, sign in ((area.north_of_line, -1), (area.on_line, 0), (area.south_of_line, 1)):
            if line:
                kept = [place for place in kept if self._side(line, place) == sign]
        return frozenset(kept) - self.anywhere(area.but, objective)

    def _banks(self, names: tuple[str, ...]) -> dict[int, int]:
        """The last row north of all these waters, in each column; past their ends, the nearest."""
        rows: dict[int, int] = {}
        for water in self.whole.waters:
            for a, b in water.sides if water.name in names else ():
                if column(a) == column(b):
                    rows[column(a)] = min(row(a), row(b), rows.get(column(a), 999))
        columns = range(100) if rows else ()
        return {c: rows[min(rows, key=lambda other: (abs(other - c), other))] for c in columns}

    def _side(self, line: tuple[str, str], place: str) -> int:
        """-1 north of a line that runs from west to east, 0 on it, 1 south of it."""
        cells = self.whole.grid.cells
        (aq, ar), (bq, br) = sorted(cells[self.whole.find(end) or place] for end in line)
        q, r = cells[place]
        cross = (bq - aq) * (r - ar) - (br - ar) * (q - aq)
        return (cross > 0) - (cross < 0)
