"""Counties, from real borders, and the zones that rules name."""

import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import shapely

from cvgame.atlas.geography import Counties, Flaw, Zone
from cvgame.atlas.sheet import Sheet
from cvgame.atlas.waters import sides_of
from cvgame.boards.hexboard import Water, hexside
from cvgame.boards.search import spread
from cvgame.content.faults import ContentError, unknown
from cvgame.content.files import read_text
from cvgame.content.loader import LARGEST_FILE
from cvgame.engine.stored import Json
from cvgame.engine.words import t

_SLIVER = 8
"""A piece of a county with fewer hexes is an accident of the grid."""


def _dry(sheet: Sheet, waters: Sequence[Water], names: Sequence[str]) -> Callable[[str], list[str]]:
    """A hex's neighbours on its own bank of those waters."""
    wet = {hexside(*side) for side in sides_of(waters, names)}
    return lambda place: [n for n in sheet.grid.neighbours(place) if hexside(place, n) not in wet]


class Survey:
    """Gives each hex the county under its centre, or the nearest."""

    def __init__(self, sheet: Sheet, spec: Counties, borders: Path) -> None:
        self._sheet = sheet
        self._spec = spec
        try:
            features = json.loads(read_text(borders, LARGEST_FILE))["features"]
            self._names = [str(feature["properties"]["name"]) for feature in features]
            shapes = [self._shape(feature["geometry"]["coordinates"]) for feature in features]
        except (ContentError, ValueError, LookupError, TypeError, RecursionError) as error:
            raise Flaw(t("{file} holds no county borders", file=spec.borders)) from error
        if not shapes:
            raise Flaw(t("{file} holds no county borders", file=spec.borders))
        places = list(sheet.grid.cells)
        centres = shapely.points([sheet.grid.centre(place) for place in places])
        (_, nearest), gaps = shapely.STRtree(shapes).query_nearest(
            centres, return_distance=True, all_matches=False
        )
        self.county = {place: self._names[n] for place, n in zip(places, nearest, strict=True)}
        offshore = [place for place, gap in zip(places, gaps, strict=True) if gap > 0.12]
        self.sea = offshore if spec.sea else []

    def _shape(self, polygons: Json) -> shapely.Geometry:
        rings = ([self._sheet.project((lat, lon)) for lon, lat in rings[0]] for rings in polygons)
        return shapely.MultiPolygon([shapely.Polygon(ring) for ring in rings])

    def counties(self, waters: Sequence[Water]) -> list[Json]:
        """A border that follows a river follows its hexsides."""
        county, spec = self.county, self._spec
        dry = _dry(self._sheet, waters, spec.parted_by)
        strays = self._strays(dry)
        while settled := {
            place: Counter(beside).most_common(1)[0][0]
            for place in strays
            if (beside := [county[other] for other in dry(place) if other not in strays])
        }:
            county.update(settled)
            strays -= settled.keys()
        for name in (*spec.pins, *spec.seats):
            if name not in self._names:
                raise Flaw(unknown(t("county"), name, self._names))
        seats = {name: self._sheet.hex(seat) for name, seat in spec.seats.items()}
        county.update({self._sheet.hex(p): name for name, pins in spec.pins.items() for p in pins})
        county.update({seat: name for name, seat in seats.items()})
        return [
            {
                "name": name,
                "seat": seats.get(name),
                "hexes": [p for p in county if county[p] == name],
            }
            for name in sorted({*county.values()})
        ]

    def _strays(self, dry: Callable[[str], list[str]]) -> set[str]:
        county, strays, seen = self.county, set[str](), set[str]()
        for place in county:
            if place not in seen:
                piece = spread([place], lambda p: [n for n in dry(p) if county[n] == county[p]])
                seen.update(piece)
                if len(piece) < _SLIVER:
                    strays.update(piece)
        return strays


def zone(sheet: Sheet, waters: Sequence[Water], county: Mapping[str, str], spec: Zone) -> Json:
    places = {*sheet.grid.cells} if spec.counties or spec.beside or spec.around else set()
    for name in spec.counties:
        if name not in county.values():
            raise Flaw(unknown(t("county"), name, sorted({*county.values()})))
    if spec.counties:
        places = {place for place in places if county[place] in spec.counties}
    if spec.beside:
        places &= {place for side in sides_of(waters, spec.beside) for place in side}
    if spec.around:
        dry, inside = _dry(sheet, waters, spec.within), frozenset(places)
        places = {*spread([sheet.hex(spec.around)], lambda p: [n for n in dry(p) if n in inside])}
    return {"name": spec.name, "hexes": sorted(places | {*map(sheet.hex, spec.hexes)})}
