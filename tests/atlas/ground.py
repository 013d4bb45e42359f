"""Questions that the tests of several maps ask of a board."""

from cvgame.boards.search import spread


def sides(board, *names):
    return {frozenset(side) for w in board.waters if w.name in names for side in w.sides}


def side(board, text):
    return frozenset(map(board.find, text.split()))


def crossings(board, text):
    return {c.kind for c in board.crossings if frozenset(c.between) == side(board, text)}


def along(board, start, *kinds):
    """The hexes that routes of those kinds join to a hex."""

    def exits(place):
        return [n for n in board.grid.neighbours(place) if board.features(place, n) & {*kinds}]

    return spread([board.find(start)], exits)


def bank(board, start, waters, within=None):
    """The hexes that can be reached without crossing those waters."""
    wet = sides(board, *waters)

    def exits(place):
        return [n for n in board.grid.neighbours(place) if frozenset((place, n)) not in wet]

    return spread([board.find(start)], exits, within)


def on_route(board, *names):
    return {place for route in board.routes if route.name in names for place in route.hexes}


def hexes(board, text):
    found = [board.find(number) for number in text.split()]
    assert None not in found
    return found
