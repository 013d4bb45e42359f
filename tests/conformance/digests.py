"""Prints a digest of the opening of every scenario, for comparing two processes."""

from cvgame.engine.stored import digest
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from tests.conformance.describe import all_of
from tests.conformance.trial import play

if __name__ == "__main__":
    library = Library(GAMES)
    for scenario in library.files():
        match = play(library.open(scenario, 1), 400)
        shown = all_of(match.view(match.view(None).to_act))
        del shown["hidden"]  # A set
        events = tuple(record.events for record in match.history)
        print(scenario, match.digest, digest(events), digest(repr(shown)))
