"""6.1, 6.2 and 6.6: the rivers and the sea, who commands them, and where boats can go."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from heapq import heappop, heappush
from typing import Final, NamedTuple, TypeAlias

from cvgame.boards.graph import GraphBoard, Link
from cvgame.boards.search import spread
from cvgame.engine.memory import remembered
from cvgame.engine.sides import CONFEDERATE, UNION, Side, enemy_of
from cvgame.games.people.position import Ids
from cvgame.games.people.referee import People

SEA: Final = "sea"
_LANE: Final = "|"
Channels: TypeAlias = Mapping[str, tuple[str, ...]]


class Voyage(NamedTuple):
    path: tuple[str, ...]
    guns: str = ""
    """The fort whose guns must be run (6.3)."""
    slipped: bool = False
    """Farragut passes a fort without a roll."""


def _port(node: str) -> str:
    return node.partition(_LANE)[0]


@lru_cache(maxsize=8)
def _channels(board: GraphBoard, parted: tuple[str, ...], tidal: tuple[str, ...]) -> Channels:
    """The waters as a graph. A `parted` port has a node on each of its rivers, which never meet."""

    def node(place: str, link: Link) -> str:
        return f"{place}{_LANE}{link.river}" if place in parted else place

    guarded = {space.guards for space in board.spaces.values()}
    coast = [port for port in (*board.having("coastal_port"), *tidal) if port not in guarded]
    channels: dict[str, list[str]] = {SEA: coast} | {port: [SEA] for port in coast}
    for place, links in board.water.items():
        for link in links:
            channels.setdefault(node(place, link), []).append(node(link.end, link))
    return {place: tuple(others) for place, others in channels.items()}


def channels(game: People) -> Channels:
    waters = game.charts.waters
    return _channels(game.board, waters.parted, waters.tidal)


def _nodes(graph: Channels, port: str) -> list[str]:
    return [port] if port in graph else [node for node in graph if _port(node) == port]


@remembered("forts", "control", "ironclads")
def naval_control(game: People) -> frozenset[str]:
    """6.61, 6.62: the ports that Union pressure reaches, from the north and from the sea."""
    waters, dams = game.charts.waters, game.fortified(CONFEDERATE).union(game.position.ironclads)
    return _flood(game.board, waters.parted, waters.tidal, waters.springs, dams)


@lru_cache(maxsize=256)
def _flood(
    board: GraphBoard,
    parted: tuple[str, ...],
    tidal: tuple[str, ...],
    springs: tuple[str, ...],
    dams: frozenset[str],
) -> frozenset[str]:
    graph = _channels(board, parted, tidal)
    closed = dams | {board.spaces[fort].guards for fort in dams}
    reached = spread(
        [node for node in (SEA, *springs) if node not in closed],
        lambda node: (other for other in graph.get(node, ()) if _port(other) not in closed),
    )
    dry = {_port(node) for node in graph if node not in reached}
    return frozenset(_port(node) for node in reached) - dry - {SEA}


def mississippi_open(game: People) -> bool:
    """12.8"""
    return naval_control(game).issuperset(game.board.having("mississippi"))


class _Hazards(NamedTuple):
    """All that Union boats must reckon with."""

    ironclads: Ids
    torpedoes: Ids
    forts: frozenset[str]
    runnable: frozenset[str]
    """The forts whose guns may be run."""
    unmanned: frozenset[str]
    """Those that Farragut may slip past."""


def voyages(
    game: People, start: str, *, guns: bool = True, farragut: bool = False, sea: bool = True
) -> Mapping[str, Voyage]:
    """6.13, 6.14, 6.22, 6.23: the safest way for Union boats to each port that they can reach."""
    position, forts, none = game.position, game.fortified(CONFEDERATE), frozenset[str]()
    hazards = _Hazards(
        position.ironclads,
        position.torpedoes if guns else (),
        forts,
        none if not guns else forts if farragut else forts - game.war.coastal_forts,
        frozenset(p for p in forts if not game.sp_at(p, CONFEDERATE)) if farragut else none,
    )
    waters = game.charts.waters
    return _voyages(game.board, waters.parted, waters.tidal, start, hazards, sea)


@lru_cache(maxsize=256)
def _voyages(
    board: GraphBoard, parted: Ids, tidal: Ids, start: str, hazards: _Hazards, sea: bool
) -> Mapping[str, Voyage]:
    graph, found = _channels(board, parted, tidal), dict[str, Voyage]()
    queue = [(0, 0, node, Voyage(())) for node in _nodes(graph, start)]
    seen: set[tuple[str, bool, bool]] = set()
    while queue:
        risk, length, node, voyage = heappop(queue)
        port, key = _port(node), (node, bool(voyage.guns), voyage.slipped)
        if key in seen:
            continue
        seen.add(key)
        if voyage.path and port not in (SEA, start):
            found.setdefault(port, voyage)
        ways = _passing(hazards, port, voyage) if voyage.path else [(0, voyage)]
        for added, onward in ways:
            for other in graph[node]:
                if other == SEA:
                    if sea:
                        heappush(queue, (risk + added, length + 1, other, onward))
                else:
                    further = Voyage((*onward.path, _port(other)), onward.guns, onward.slipped)
                    heappush(queue, (risk + added, length + 1, other, further))
    return found


def _passing(hazards: _Hazards, port: str, voyage: Voyage) -> Iterator[tuple[int, Voyage]]:
    """The ways past a port, each with a measure of its risk."""
    if port in hazards.ironclads:
        return
    if port not in hazards.forts:
        yield 0, voyage
        return
    if port in hazards.unmanned and not voyage.slipped:
        yield 1, voyage._replace(slipped=True)
    if port in hazards.runnable and not voyage.guns:
        yield 3 + (port in hazards.torpedoes), voyage._replace(guns=port)


def river_voyages(game: People, start: str) -> dict[str, Voyage]:
    """6.51, 6.52: where a Confederate boat can go."""
    closed = naval_control(game) | game.hostile(CONFEDERATE) | {SEA}
    if start in closed:
        return {}
    graph, found = channels(game), dict[str, Voyage]()
    paths: dict[str, tuple[str, ...]] = dict.fromkeys(_nodes(graph, start), ())
    frontier = list(paths)
    for node in frontier:
        for other in graph[node]:
            if other not in paths and _port(other) not in closed:
                paths[other] = (*paths[node], _port(other))
                frontier.append(other)
                if _port(other) != start:
                    found.setdefault(_port(other), Voyage(paths[other]))
    return found


def safe_ports(game: People, side: Side, start: str) -> Iterable[str]:
    """10.23, 5.65: the side's own ports that can be reached without running any guns."""
    found = voyages(game, start, guns=False) if side == UNION else river_voyages(game, start)
    own, hostile = game.controlled(side), game.hostile(side)
    return [port for port in found if port in own and port not in hostile]


class Crossings(NamedTuple):
    """6.24, 6.25: what can close a crossing to a side."""

    forts: frozenset[str]
    patrolled: frozenset[str]

    def barrier(self, link: Link) -> str:
        for end in link.bars:
            if (end == link.end and end in self.forts) or end in self.patrolled:
                return end
        return ""


@remembered("forts", "control", "ironclads")
def crossings(game: People, side: Side) -> Crossings:
    patrolled = naval_control(game) if side == CONFEDERATE else frozenset()
    return Crossings(game.fortified(enemy_of(side)), patrolled)


def barrier(game: People, side: Side, link: Link) -> str:
    """6.24, 6.25: the space whose crossing bar closes a link to a side, or ""."""
    return crossings(game, side).barrier(link) if link.bars else ""
