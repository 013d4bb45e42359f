"""What can be laid over the map, and what a space costs."""

from collections.abc import Iterator
from functools import partial

from cvgame.boards.search import spread, way_back
from cvgame.engine.overlays import for_each_side, objectives
from cvgame.engine.scene import Drawing, Overlay, Trace
from cvgame.engine.sides import Side
from cvgame.engine.words import Words, t
from cvgame.engine.work import Work, done
from cvgame.games.people.activation import marches_of
from cvgame.games.people.interception import good_faces, party
from cvgame.games.people.position import Force
from cvgame.games.people.referee import People
from cvgame.games.people.supply import closed_to, exits, in_supply, is_rail, sources
from cvgame.games.people.war import ROADS
from cvgame.games.people.waters import barrier
from cvgame.games.people.ways import RAIL_BONUS, Marches


def overlays(game: People) -> Iterator[Overlay]:
    key = t("The spaces into which a force can intercept, with the best chance.")
    yield from for_each_side("reaction", partial(_interceptions, game), key)
    key = t("Each line runs to a source of supply; ✕ is where it is cut.")
    yield from for_each_side("supply", partial(_supply, game), key)
    key = t("Where one move by land can end, with the least spaces that it takes.")
    yield from for_each_side("reach", partial(_reach, game), key)
    key = t("The capitals, and the resource spaces with their Strategic Will.")
    yield objectives(lambda: done(_objectives(game)), key)


def _objectives(game: People) -> Drawing:
    position, spaces = game.position, game.board.spaces
    intact = (place for place in game.war.resources if place not in position.destroyed)
    worths = {place: str(spaces[place].resource) for place in intact}
    return Drawing(dict.fromkeys(position.capitals.values(), "") | worths)


def _interceptions(game: People, side: Side) -> Work[Drawing]:
    best: dict[str, int] = {}
    for force in game.forces(side):
        going = party(game, force)
        if not (force.generals and game.sp(going) and (faces := good_faces(game, going))):
            continue
        for link in game.board.land[force.place]:
            free = link.end not in game.hostile(side) and not barrier(game, side, link)
            if link.kind in ROADS and free:
                best[link.end] = max(faces, best.get(link.end, 0))
    return done(Drawing({place: f"{faces}/6" for place, faces in best.items()}))


def _supply(game: People, side: Side) -> Work[Drawing]:
    closed, ends, onward = closed_to(game, side), sources(game, side), partial(exits, game, side)
    net, traces = spread(ends, onward, stops=closed), []
    unopposed = spread(ends, onward)
    for force in game.all_forces():
        if force.side != side or not game.sp(force):
            continue
        yield
        if not in_supply(game, force):
            traces.append(_cut(force, way_back(unopposed, force.place, onward), closed))
        else:
            traces.append(Trace(way_back(net, force.place, onward, closed) or (force.place,)))
    return Drawing(traces=tuple(traces))


def _cut(force: Force, line: tuple[str, ...], closed: frozenset[str]) -> Trace:
    cut = next((place for place in line[1:] if place in closed), None)
    return Trace(line, cut) if cut else Trace((force.place,), force.place)


def _reach(game: People, side: Side) -> Work[Drawing]:
    least: dict[str, int] = {}
    for force in game.forces(side):
        for march in marches_of(game, force):
            yield
            for place, route in Marches(game, march).reach().items():
                least[place] = min(len(route.path), least.get(place, len(route.path)))
    return Drawing({place: str(spaces) for place, spaces in least.items()})


def costs(game: People, place: str) -> Iterator[Words]:
    """5.13, 5.91"""
    links = game.board.land[place]
    if any(is_rail(game, link) for link in links):
        yield t(
            "Costs 1 to enter. A move that keeps to friendly rails goes {n} more.", n=RAIL_BONUS
        )
    elif links:
        yield t("Costs 1 to enter.")
    else:
        yield t("Reached only by water.")
