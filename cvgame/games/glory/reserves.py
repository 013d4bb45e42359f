"""B7: the divisions whose markers the Confederate reserve guns follow."""

from collections.abc import Iterator
from functools import partial

from cvgame.engine.offers import Option
from cvgame.engine.plans import Plan
from cvgame.engine.words import t
from cvgame.games.glory.arrivals import in_play, whereabouts
from cvgame.games.glory.components import Corps
from cvgame.games.glory.names import called
from cvgame.games.glory.position import Unit
from cvgame.games.glory.referee import Glory


def divisions(game: Glory, corps: Corps) -> dict[str, Unit]:
    """Those that have something on the map or due, each with its first such counter."""
    present: dict[str, Unit] = {}
    for unit in game.position.units.values():
        if unit.side == corps.side and in_play(game, unit):
            present.setdefault(game.command_of(unit).id, unit)
    return {c.id: present[c.id] for c in corps.commands if c.kind == "division" and c.id in present}


def _reserves(game: Glory) -> Iterator[tuple[str, Unit, dict[str, Unit]]]:
    """Each battery of a corps, and the army's reserve as one, with the divisions open to it."""
    units = game.position.units.values()
    guns = [(game.command_of(u), u) for u in units if u.is_battery and in_play(game, u)]
    for corps in game.roster.corps.values():
        if not corps.divisible or corps.id in game.position.whole_corps:
            continue
        found: dict[str, Unit] = {}
        for command, unit in guns:
            if command.kind == "reserve" and command.corps.id == corps.id:
                found[unit.id] = unit
            elif command.kind == "army" and corps.cavalry and unit.side == corps.side:
                found.setdefault(command.id, unit)
        if among := divisions(game, corps):
            yield from ((name, unit, among) for name, unit in found.items())


def assignments(game: Glory) -> dict[str, str]:
    """Last turn's, where that division is still in play; otherwise the nearest."""
    served = {}
    for name, unit, among in _reserves(game):
        here = whereabouts(game, unit)
        gaps = {key: game.grid.distance(here, whereabouts(game, u)) for key, u in among.items()}
        kept = game.position.served.get(name, "")
        served[name] = kept if kept in among else min(gaps, key=gaps.__getitem__)
    return served


def reassignments(game: Glory) -> Iterator[Plan]:
    served = assignments(game)
    for name, unit, among in _reserves(game):
        for division in (each for each in among if each != served[name]):
            label = t(
                "{name}: from {old} to {new}",
                name=called(name),
                old=called(served[name]),
                new=called(division),
            )
            offer = Option(
                f"serve:{name}:{division}", label, (whereabouts(game, unit),),
                rule="B7", menu=t("Reserve guns"), weight=0,
            )  # fmt: skip
            yield Plan(offer, partial(_reassign, name, division))


def _reassign(name: str, division: str, game: Glory, _: None) -> None:
    game.set(served=game.position.served | {name: division})
