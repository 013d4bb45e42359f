"""What a command's TARGET stands for."""

from typing import NamedTuple

from cvgame.cli.arguments import Arguments
from cvgame.engine.match import Match
from cvgame.engine.sides import SIDES, Side
from cvgame.engine.view import View
from cvgame.players import HUMAN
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
    if saved := library.saved(name, options):
        return Target(saved.match, dict(saved.seats), True)
    seed = default_seed if arguments.seed is None else arguments.seed
    match = Match.start(library.rules(name, options), seed)
    return Target(match, dict.fromkeys(SIDES, HUMAN), False)
