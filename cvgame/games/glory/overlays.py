"""What can be laid over the map, and what a hex costs."""

from collections.abc import Iterator
from functools import partial

from cvgame.engine.overlays import cost_range, for_each_side, objectives
from cvgame.engine.scene import Drawing, Overlay, Trace
from cvgame.engine.sides import Side
from cvgame.engine.words import Words, t
from cvgame.engine.work import Work, done
from cvgame.games.glory.command import command_range, out_of_command
from cvgame.games.glory.fire import may_react
from cvgame.games.glory.gunnery import Gun
from cvgame.games.glory.position import FOOT, MOUNTED, WHEELED, Activation, Unit
from cvgame.games.glory.referee import Glory
from cvgame.games.glory.ways import Moves

_GAITS = {FOOT: t("foot"), MOUNTED: t("mounted"), WHEELED: t("guns")}


def overlays(game: Glory) -> Iterator[Overlay]:
    key = t("A move that ends here may draw a battery’s reaction fire.")
    yield from for_each_side("reaction", partial(_reaction, game), key)
    key = t("The hexes within some leader’s range; ✕ marks those who are out of command.")
    yield from for_each_side("command", partial(_command, game), key)
    key = t("The hexes that the guns see, with the number of batteries that see each.")
    yield from for_each_side("sight", partial(_sight, game), key)
    key = t("Where the units can move in one activation.")
    yield from for_each_side("reach", partial(_reach, game), key)
    stakes = Drawing(dict.fromkeys(game.battle.stakes, ""))
    yield objectives(lambda: done(stakes), t("The hexes that bear on victory."))


def _army(game: Glory, side: Side) -> list[Unit]:
    return [unit for stack in game.stacks(side).values() for unit in stack]


def _reaction(game: Glory, side: Side) -> Work[Drawing]:
    guns = [unit for unit in _army(game, side) if may_react(game, unit)]
    links = game.terrain.links
    return done(Drawing({at: "" for u in guns for at in links(u.place) if game.faces(u, at)}))


def _command(game: Glory, side: Side) -> Work[Drawing]:
    places: dict[str, str] = {}
    commands: dict[str, list[Unit]] = {}
    for unit in _army(game, side):
        command = game.command_of(unit)
        if unit.arm == "leader":
            places |= dict.fromkeys(command_range(game, side, unit.place, command.range), "")
            yield
        commands.setdefault(command.id, []).append(unit)
    adrift: dict[str, None] = {}
    for key, units in commands.items():
        lost = out_of_command(game, game.roster.commands[key], units)
        adrift |= dict.fromkeys(unit.place for unit in game.find(lost))
        yield
    return Drawing(places, tuple(Trace((place,), place) for place in adrift))


def _sight(game: Glory, side: Side) -> Work[Drawing]:
    seen: dict[str, int] = {}
    for battery in (unit for unit in _army(game, side) if unit.is_battery):
        gun = Gun(game, battery, far=False, turning=False)
        for place in game.land.sight.within(battery.place, gun.span[-1]):
            yield
            if gun.unseen(place) is None:
                seen[place] = seen.get(place, 0) + 1
    return Drawing({place: str(count) for place, count in seen.items()})


def _reach(game: Glory, side: Side) -> Work[Drawing]:
    trial = Glory(game.battle, game.position)
    trial.set(activation=Activation(side, (), (), stage="move"))
    free = (unit for unit in _army(game, side) if unit.fights and not unit.held)
    places: dict[str, str] = {}
    for unit in {(u.place, u.arm, u.gait, u.disordered, u.strategic): u for u in free}.values():
        places |= dict.fromkeys((unit.place, *Moves(trial, unit).reach()), "")
        yield
    return Drawing(places)


def costs(game: Glory, place: str) -> Iterator[Words]:
    """7.4, in the present weather and light."""
    parts = []
    for gait, name in _GAITS.items():
        edges = (
            game.terrain.edges(gait, other).get(place) for other in game.grid.neighbours(place)
        )
        parts.append(cost_range(name, [edge.cost for edge in edges if edge]))
    yield t("MP to enter: {costs}", costs=tuple(parts))
