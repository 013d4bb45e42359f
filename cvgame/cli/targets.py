"""What a command's TARGET stands for."""

import sys
from pathlib import Path
from typing import NamedTuple

from cvgame.cli.arguments import Arguments
from cvgame.content.faults import ContentError, Fault
from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.view import View
from cvgame.engine.words import say, t
from cvgame.players import HUMAN
from cvgame.storage import recovery, saves
from cvgame.storage.library import Library, printed_setup


class Target(NamedTuple):
    match: Match
    seats: dict[Side, str]
    saved: bool

    def view(self, side: Side | None) -> View:
        """A scenario's printed set-up, or a save's present."""
        return self.match.view(side) if self.saved else printed_setup(self.match.rules, side)


def open_target(library: Library, arguments: Arguments, default_seed: int = 0) -> Target:
    name, options = arguments.target or "", arguments.options
    if opened := open_save(library, arguments):
        if opened.lost_lines:
            print(f"cvgame: {say(opened.damage)}", file=sys.stderr)
        return Target(opened.game.match, dict(opened.game.seats), True)
    seed = default_seed if arguments.seed is None else arguments.seed
    match = Match.start(library.rules(name, options), seed)
    return Target(match, dict.fromkeys(SIDES, HUMAN), False)


def open_save(library: Library, arguments: Arguments) -> saves.Opened | None:
    """None if the target is a scenario. A refusal names the game's last good autosave."""
    name = arguments.target or ""
    if library.path_of(name) or not saves.is_save(path := Path(name)):
        return None
    try:
        opened = saves.reopen(path, library.games)
    except ContentError as error:
        if found := recovery.last_good(path, library.games):
            offer = t("the last good autosave of this game: {game}", game=found.words)
            raise ContentError(*error.faults, Fault(offer, found.path)) from error
        raise
    saves.check_options(opened.game.match, arguments.options, path)
    return opened
