"""What can be laid over the table, and what its ground costs."""

from collections.abc import Iterable, Iterator
from functools import partial

from cvgame.boards.shapes import Footprint, Shape, geometry, outline
from cvgame.engine.overlays import for_each_side, objectives
from cvgame.engine.poses import Outline
from cvgame.engine.scene import Drawing, Overlay, Trace
from cvgame.engine.sides import Side
from cvgame.engine.words import t
from cvgame.engine.work import Work, done
from cvgame.games.valour.action import COMMAND_RANGE, needs_messenger
from cvgame.games.valour.fire import longest_range
from cvgame.games.valour.referee import Valour
from cvgame.games.valour.sight import arc, sees
from cvgame.games.valour.travel import KEEP_OFF, reach
from cvgame.games.valour.victory import CONTROL


def overlays(game: Valour) -> Iterator[Overlay]:
    key = t("Within 3″ of a unit: only an assault enters.")
    yield from for_each_side("zones", partial(_zones, game), key)
    key = t("Within 12″ of a brigade leader; ✕ marks the units that need a messenger.")
    yield from for_each_side("command", partial(_command, game), key)
    key = t("The arcs of fire, with an arrow to each enemy in range and in sight.")
    yield from for_each_side("sight", partial(_sight, game), key)
    key = t("One move or assault in the present formation, over open ground.")
    yield from for_each_side("reach", partial(_reach, game), key)
    key = t("The side with more units in the ring takes the objective.")
    yield objectives(lambda: done(_objectives(game)), key)


def _around(footprint: Footprint, distance: int) -> Shape:
    return footprint.shape.buffer(distance + footprint.radius, quad_segs=12)


def _areas(game: Valour, shapes: Iterable[Shape]) -> tuple[Outline, ...]:
    shapely = geometry()
    whole = shapely.union_all(list(shapes)) & game.ground.table
    parts = [part for part in shapely.get_parts(whole) if part.geom_type == "Polygon"]
    rings = (ring for part in parts for ring in shapely.get_rings(part))
    return tuple(outline(shapely.Polygon(ring)) for ring in rings)


def _zones(game: Valour, side: Side) -> Work[Drawing]:
    shapes = (_around(game.footprint(unit), KEEP_OFF) for unit in game.army(side))
    return done(Drawing(areas=_areas(game, shapes)))


def _command(game: Valour, side: Side) -> Work[Drawing]:
    leaders = [each for each in game.commanders(side) if each.brigade]
    shapes = (_around(game.footprint(leader), COMMAND_RANGE) for leader in leaders)
    far = [game.place(unit) for unit in game.army(side) if needs_messenger(game, unit)]
    return done(Drawing({}, tuple(Trace((at,), at) for at in far), _areas(game, shapes)))


def _sight(game: Valour, side: Side) -> Work[Drawing]:
    shapes, traces = [], []
    for unit in game.army(side):
        span, ahead = longest_range(game, unit), arc(game, unit)
        if not span or game.formed(unit, "march column"):
            continue
        within = _around(game.footprint(unit), span)
        shapes.append(within & ahead.shape if ahead else within)
        for enemy in game.enemies(unit):
            yield
            if game.gap(unit, enemy) <= span and sees(game, unit, enemy):
                traces.append(Trace((game.place(unit), game.place(enemy))))
    return Drawing({}, tuple(traces), _areas(game, shapes))


def _reach(game: Valour, side: Side) -> Work[Drawing]:
    shapes = (_around(game.footprint(unit), reach(game, unit)) for unit in game.army(side))
    return done(Drawing(areas=_areas(game, shapes)))


def _objectives(game: Valour) -> Drawing:
    shapes = (
        game.ground.shapes[goal.post] if goal.post else _around(Footprint((goal.at,)), CONTROL)
        for goal in game.battle.goals
    )
    return Drawing(areas=_areas(game, shapes))
