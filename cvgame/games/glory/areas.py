"""The hexes that a scenario's description of some ground comes to."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from cvgame.boards.hexboard import HexBoard, hexside
from cvgame.boards.search import cheapest, spread
from cvgame.games.glory.scenario import Area
from cvgame.games.glory.terrain import PIKES, ROADS, Landscape

HEIGHTS = 2


def hexes(board: HexBoard, names: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(place for name in names if name and (place := board.find(name)))


def resolve(land: Landscape, area: Area) -> tuple[str, ...]:
    board = land.board
    found: Iterable[str] = board.terrain
    if area.hexes:
        found = hexes(board, area.hexes)
    elif area.along:
        found = _stretch(land, area.along, hexes(board, area.between or ()))
    elif area.around:
        centres = hexes(board, [area.around])
        found = [place for centre in centres for place in land.sight.within(centre, area.radius)]
    for test in _tests(land, area):
        found = filter(test, found)
    places = list(found)
    if area.holding:
        places = _enclosed(board, places, hexes(board, [area.holding]), area.bounded_by)
    return tuple(dict.fromkeys((*places, *hexes(board, area.also))))


def _tests(land: Landscape, area: Area) -> Iterator[Callable[[str], bool]]:
    board = land.board
    if area.sheet:
        yield board.sheets.get(area.sheet, frozenset()).__contains__
    if rows := area.rows:
        yield lambda place: rows[0] <= int(place[1:3]) <= rows[1]
    if area.bank:
        yield lambda place: (place in land.north) == (area.bank == "north")
    if area.from_river:
        banks = sorted(land.riverside & land.north)
        yield spread(banks, board.grid.neighbours, area.from_river).__contains__
    if area.town:
        yield board.zones.get(area.town, frozenset()).__contains__
    grounds: dict[str, Callable[[str], object]] = {
        "works": land.printed_works,
        "heights": lambda place: board.level[place] >= HEIGHTS,
        "road": lambda place: land.routes(place) & ROADS,
        "pike": lambda place: "pike" in land.routes(place),
    }
    if area.ground:
        yield lambda place: any(grounds[ground](place) for ground in area.ground)


def _stretch(land: Landscape, name: str, ends: tuple[str, ...]) -> list[str]:
    """Along the route of that name, or along any pike; between two hexes, if they are given."""
    links: dict[str, list[tuple[str, int]]] = {}
    for route in land.board.routes:
        if route.name == name or (name == "pike" and route.kind in PIKES):
            for a, b in pairwise(route.hexes):
                links.setdefault(a, []).append((b, 1))
                links.setdefault(b, []).append((a, 1))
    if len(ends) < 2:
        return list(links)
    found = cheapest(ends[0], lambda place: links.get(place, ()), goal=ends[1])
    return [ends[0], *found.path(ends[1])] if ends[1] in found.costs else []


def _enclosed(
    board: HexBoard, places: list[str], seeds: tuple[str, ...], bounds: tuple[str, ...]
) -> list[str]:
    """Those on the seed's side of some waters and routes, each given by its name or its kind."""
    waters = (each for each in board.waters if each.name in bounds or each.kind in bounds)
    sides = {hexside(*pair) for water in waters for pair in water.sides}
    routes = {place for route in board.routes if route.name in bounds for place in route.hexes}
    inside = set(places) - routes

    def exits(place: str) -> list[str]:
        around = board.grid.neighbours(place)
        return [other for other in around if other in inside and hexside(place, other) not in sides]

    return list(spread([seed for seed in seeds if seed in inside], exits))
