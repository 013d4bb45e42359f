"""8: lines of communication, and the railroads that a side can use."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from cvgame.boards.graph import GraphBoard, Link
from cvgame.boards.search import spread
from cvgame.engine.memory import remembered
from cvgame.engine.sides import CONFEDERATE, UNION, Side, enemy_of
from cvgame.games.people.position import Force, Ids
from cvgame.games.people.referee import HOSTILITY, People
from cvgame.games.people.waters import Crossings, crossings, naval_control


class Lines(NamedTuple):
    reached: Mapping[str, int]
    """The spaces from which a LOC can be traced, whoever holds them."""
    closed: frozenset[str]
    """Those through which none may pass."""

    def through(self, place: str) -> bool:
        return place in self.reached and place not in self.closed


@remembered(*HOSTILITY, "march", "battle")
def closed_to(game: People, side: Side) -> frozenset[str]:
    """8.1: the spaces that the enemy controls, or in which he has SP or a fort."""
    enemy, march = enemy_of(side), game.position.march
    closed = game.controlled(enemy) | game.hostile(side)
    if march and march.force.side == enemy and not game.position.battle and game.sp(march.force):
        return closed | {march.force.place}
    return closed


def exits(game: People, side: Side, place: str) -> Ids:
    """The spaces that can trace to this one."""
    return _exits(game.board, side, crossings(game, side).patrolled)[place]


@lru_cache(maxsize=64)
def _exits(board: GraphBoard, side: Side, patrolled: frozenset[str]) -> dict[str, Ids]:
    def of(place: str) -> Iterator[str]:
        for link in board.land[place]:
            if side == UNION:
                if link.kind != "dotted":
                    yield link.end
            elif link.kind not in ("dotted", "b_and_o") and patrolled.isdisjoint(link.bars):
                yield link.end  # 5.10, 10.24
        if side == CONFEDERATE and place not in patrolled:
            yield from (link.end for link in board.water[place] if link.end not in patrolled)

    return {place: tuple(of(place)) for place in board.spaces}


def trace(game: People, side: Side, sources: Iterable[str]) -> Mapping[str, int]:
    """Every space that can trace a LOC to one of these."""
    patrolled = crossings(game, side).patrolled
    return _trace(game.board, side, patrolled, closed_to(game, side), tuple(sources))


@lru_cache(maxsize=128)
def _trace(
    board: GraphBoard, side: Side, patrolled: frozenset[str], closed: frozenset[str], sources: Ids
) -> dict[str, int]:
    return spread(sources, _exits(board, side, patrolled).__getitem__, stops=closed)


def sources(game: People, side: Side) -> list[str]:
    """8.1, 8.2: where a LOC may end."""
    found = lines(game, side)
    if side == UNION:
        return [place for place, n in found.reached.items() if not n and place not in found.closed]
    return [place for place in _southern_sources(game, found.closed) if place in found.reached]


def lines(game: People, side: Side) -> Lines:
    """8.1, 8.2. Asked through `known`, by which the opponent gives a trial battle its lines."""
    return game.known(("lines", side), lambda: _lines(game, side))


@remembered(*HOSTILITY, "march", "battle", "ironclads", "destroyed")
def _lines(game: People, side: Side) -> Lines:
    closed = closed_to(game, side)
    if side == CONFEDERATE:
        return Lines(_confederate_lines(game, closed), closed)
    patrolled = naval_control(game)
    sources = [*game.board.having("north_edge"), *(p for p in game.war.ports if p in patrolled)]
    reached = trace(game, side, [place for place in sources if place not in closed])
    # A force needs no PC in its own space, even when that space is the source.
    return Lines({**dict.fromkeys(sources, 0), **reached}, closed)


def _southern_sources(game: People, closed: frozenset[str]) -> list[str]:
    intact = (place for place in game.war.resources if place not in game.position.destroyed)
    return [p for p in dict.fromkeys([*intact, *game.open_ports()]) if p not in closed]


def _confederate_lines(game: People, closed: frozenset[str]) -> dict[str, int]:
    """8.2: a source counts only while it can trace to another."""
    sources = _southern_sources(game, closed)
    reached: dict[str, int] = {}
    for source in sources:
        if source not in reached:
            region = trace(game, CONFEDERATE, [source])
            if len(region.keys() & sources) > 1:
                reached |= region
    return reached


def has_loc(game: People, side: Side, place: str) -> bool:
    return place in lines(game, side).reached


def _valley(game: People, force: Force) -> Mapping[str, int]:
    """8.42: where an army or a corps can draw on the Shenandoah."""
    if not (game.option("shenandoah") and force.side == CONFEDERATE):
        return {}
    valley, closed = game.board.having("shenandoah"), closed_to(game, CONFEDERATE)
    if not (force.army or game.officers(force)) or any(game.control(p) == UNION for p in valley):
        return {}
    return trace(game, CONFEDERATE, (place for place in valley if place not in closed))


def in_supply(game: People, force: Force) -> bool:
    """8.3: cavalry by itself and the garrisons of coastal forts need no LOC."""
    march, battle = game.position.march, game.position.battle
    moving = march is not None and force is march.force
    if march is not None and moving and march.cut_off:
        return False
    if force.generals and not (force.infantry or force.army or game.officers(force)):
        return True
    if march is not None and moving and battle is not None:
        # The attacker's LOC runs back through the space that he came from.
        if march.by_water:
            return in_supply(game, Force(force.side, march.origin))
        back, own = march.came_from, lines(game, force.side)
        return back not in own.closed and (back in own.reached or back in _valley(game, force))
    if force.place in game.war.coastal_forts:
        return True
    return has_loc(game, force.side, force.place) or force.place in _valley(game, force)


def is_rail(game: People, link: Link) -> bool:
    return link.kind == "rail" or (link.kind == "late_rail" and game.position.late_rails)


@remembered(*HOSTILITY, "ironclads", "late_rails")
def _railway(game: People, side: Side, b_and_o: bool) -> tuple[frozenset[str], Ids, Crossings]:
    """5.91, 10.21: the spaces and the kinds of link that the side's trains can use."""
    kinds = ["rail", *["late_rail"] * game.position.late_rails]
    if b_and_o and side == UNION:
        kinds.append("b_and_o")
    return game.controlled(side) - game.hostile(side), tuple(kinds), crossings(game, side)


@lru_cache(maxsize=256)
def _network(
    board: GraphBoard, start: str, clear: frozenset[str], kinds: Ids, bars: Crossings
) -> dict[str, int]:
    def onward(place: str) -> list[str]:
        rails = [x for x in board.land[place] if x.kind in kinds and x.end in clear]
        return [link.end for link in rails if not (link.bars and bars.barrier(link))]

    return spread([start], onward)


def railhead(game: People, side: Side, start: str, b_and_o: bool = False) -> Mapping[str, int]:
    """The spaces joined to one by controlled rail, itself among them."""
    clear, kinds, bars = _railway(game, side, b_and_o)
    if start not in clear:
        return {start: 0}
    networks: dict[str, Mapping[str, int]] = game.known(("rails", side, b_and_o), dict)
    if start not in networks:
        network = _network(game.board, start, clear, kinds, bars)
        networks.update(dict.fromkeys(network, network))
    return networks[start]
