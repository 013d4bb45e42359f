"""Trying a scenario on an owner's data before anybody plays it."""

from functools import lru_cache
from itertools import takewhile
from pathlib import Path

from cvgame.content.boxed import BoxedGame
from cvgame.content.corrections import Correction
from cvgame.content.edition import Edition, scenario_files, shipped_edition
from cvgame.content.faults import ContentError, Fault
from cvgame.engine.match import Match
from cvgame.engine.rules import Game
from cvgame.engine.stored import Json
from cvgame.engine.words import t
from cvgame.storage.corrections import in_force, lay, unplayable

Refused = dict[Correction, tuple[Fault, ...]]


def rehearse(game: Game, name: str, data: Json, path: Path) -> None:
    """Begin a scenario: values that each pass their checks may still not go together."""
    try:
        match = Match.start(game.open(name, data, {}), 0)
        match.rules.charts()
        match.rules.scene(match.rules.redact(match.state.position, None), None)
    except ContentError as error:
        raise ContentError(*(f._replace(path=f.path or path) for f in error.faults)) from error
    except Exception as error:
        raise ContentError(unplayable(error, path)) from error


def gathered(game: BoxedGame, path: Path, edition: Edition, rehearsed: bool = False) -> Json:
    """What ships needs no rehearsal."""
    if not (edition.layers or rehearsed):
        return game.gather(path, edition)
    try:
        data = game.gather(path, edition)
    except ContentError:
        raise
    except Exception as error:
        raise ContentError(unplayable(error, path)) from error
    rehearse(game, f"{game.id}/{path.stem}", data, path)
    return data


@lru_cache(maxsize=128)
def _tried(game: BoxedGame, path: Path, edition: Edition) -> Json | tuple[Fault, ...]:
    try:
        return gathered(game, path, edition)
    except ContentError as error:
        return error.faults


def shipped_scenario(
    game: BoxedGame, path: Path, corrections: list[Correction]
) -> tuple[Json, Refused]:
    """Its data, with every correction but those that would spoil it."""
    edition, refused = lay(game.box, corrections)
    data = _tried(game, path, edition)
    if isinstance(data, tuple):
        sound: list[Correction] = []
        data = _tried(game, path, shipped_edition(game.box))
        if isinstance(data, tuple):
            raise ContentError(*data)
        for correction in corrections:
            result = _tried(game, path, lay(game.box, [*sound, correction])[0])
            if isinstance(result, tuple):
                refused[correction] = tuple(_blamed(f, game, path, correction) for f in result)
            else:
                data, sound = result, [*sound, correction]
    return data, refused


def wrong_set_ups(game: BoxedGame, correction: Correction) -> list[Fault]:
    """The wrong names in the scenarios that a correction changes, though it has other faults."""
    before = takewhile(lambda each: each is not correction, in_force(game.id, correction))
    try:
        edition = lay(game.box, list(before))[0].despite_faults(correction)
    except Exception:  # It has been reported as unplayable already.
        return []
    changed = {mark.address[:2] for mark in edition.layers[-1].marks}
    return [
        _blamed(fault, game, path, correction)
        for name, path in scenario_files(game.id).items()
        if ("scenarios", name) in changed
        for fault in game.wrong_names(edition.scenario(path), edition)
    ]


def _blamed(fault: Fault, game: Game, scenario: Path, correction: Correction) -> Fault:
    own = correction.source.path
    cause = t("in {scenario}: {cause}", scenario=f"{game.id}/{scenario.stem}", cause=fault.cause)
    return Fault(cause, own, fault.line if fault.path == own else None)
