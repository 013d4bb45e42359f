"""8: lines of communication, and the railroads that a side can use."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from cvgame.boards.graph import Link
from cvgame.boards.search import spread
from cvgame.engine.sides import CONFEDERATE, UNION, Side, enemy_of
from cvgame.games.people.position import Force
from cvgame.games.people.referee import People
from cvgame.games.people.waters import barrier, naval_control


class Lines(NamedTuple):
    reached: Mapping[str, int]
    """The spaces from which a LOC can be traced, whoever holds them."""
    closed: frozenset[str]
    """Those through which none may pass."""

    def through(self, place: str) -> bool:
        return place in self.reached and place not in self.closed


def closed_to(game: People, side: Side) -> frozenset[str]:
    """8.1: the spaces that the enemy controls, or in which he has SP or a fort."""

    def find() -> frozenset[str]:
        enemy, march, markers = enemy_of(side), game.position.march, game.position.control
        held = {
            place for place, home in game.war.homes.items() if markers.get(place, home) == enemy
        }
        if march and march.force.side == enemy and not game.position.battle:
            held.update([march.force.place] if game.sp(march.force) else [])
        return game.hostile(side) | held

    return game.known(("closed", side), find)


def exits(game: People, side: Side, place: str) -> Iterator[str]:
    """The spaces that can trace to this one."""
    for link in game.board.land[place]:
        if side == UNION:
            if link.kind != "dotted":
                yield link.end
        elif link.kind not in ("dotted", "b_and_o") and not (  # 5.10, 10.24
            link.bars and not naval_control(game).isdisjoint(link.bars)
        ):
            yield link.end
    if side == CONFEDERATE and (water := game.board.water[place]):
        patrolled = naval_control(game)
        if place not in patrolled:
            yield from (link.end for link in water if link.end not in patrolled)


def trace(game: People, side: Side, sources: Iterable[str]) -> dict[str, int]:
    """Every space that can trace a LOC to one of these."""
    closed = closed_to(game, side)
    return spread(sources, lambda place: exits(game, side, place), stops=closed)


def sources(game: People, side: Side) -> list[str]:
    """8.1, 8.2: where a LOC may end."""
    found = lines(game, side)
    if side == UNION:
        return [place for place, n in found.reached.items() if not n and place not in found.closed]
    return [place for place in _southern_sources(game, found.closed) if place in found.reached]


def lines(game: People, side: Side) -> Lines:
    """8.1, 8.2"""

    def find() -> Lines:
        closed = closed_to(game, side)
        if side == CONFEDERATE:
            return Lines(_confederate_lines(game, closed), closed)
        ports = [port for port in game.war.ports if port in naval_control(game)]
        sources = [*game.board.having("north_edge"), *ports]
        reached = trace(game, side, (place for place in sources if place not in closed))
        # A force needs no PC in its own space, even when that space is the source.
        return Lines(dict.fromkeys(sources, 0) | reached, closed)

    return game.known(("lines", side), find)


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
            if sum(other in region for other in sources) > 1:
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


def rail_exits(game: People, side: Side, place: str, b_and_o: bool = False) -> Iterator[str]:
    """5.91, 10.21: the next spaces by rail that the side controls and the enemy is not in."""
    hostile = game.hostile(side)
    for link in game.board.land[place]:
        usable = is_rail(game, link) or (link.kind == "b_and_o" and b_and_o and side == UNION)
        if (
            usable
            and game.control(link.end) == side
            and link.end not in hostile
            and not (link.bars and barrier(game, side, link))
        ):
            yield link.end


def railhead(game: People, side: Side, start: str, b_and_o: bool = False) -> Mapping[str, int]:
    """The spaces joined to one by controlled rail, itself among them."""
    if game.control(start) != side or start in game.hostile(side):
        return {start: 0}
    networks: dict[str, Mapping[str, int]] = game.known(("rails", side, b_and_o), dict)
    if start not in networks:
        network = spread([start], lambda place: rail_exits(game, side, place, b_and_o))
        networks.update(dict.fromkeys(network, network))
    return networks[start]
