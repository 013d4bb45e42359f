"""`python -m tests.saves.keep [GAME...]` keeps a save of each game, in the middle of a battle.

It writes the present format. A save that exists is refused without `--overwrite`, which is only
for a format that has never been released.
"""

import argparse
import sys
from pathlib import Path

from cvgame.engine.stored import stored_name
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from cvgame.storage.migrations import present_format
from cvgame.storage.saves import save
from tests.conformance.trial import actions

FOLDER = Path(__file__).parent
BATTLES = {
    "valley": ("valley/port-republic", "valley.fire"),
    "gcacw": ("gcacw/aga-4", "gcacw.retreat"),
    "glory": ("glory/salem-church", "glory.check-cohesion"),
    "people": ("people/1861", "people.commit-elite"),
    "valour": ("valour/crossroads", "valour.to-hit"),
}
"""A short scenario, and a step that is pending only during a fight."""


def in_battle(match):
    return BATTLES[match.rules.about.game][1] in map(stored_name, match.state.steps)


def battle_of(game):
    for seed in range(1, 50):
        match = Library(GAMES).open(BATTLES[game][0], seed)
        if any(in_battle(match) for _ in actions(match, 1000)):
            return match
    sys.exit(f"no random game reached {BATTLES[game][1]}")


def main(words=None, folder=FOLDER):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--overwrite", action="store_true")
    arguments = parser.parse_args(words)
    if unknown := [game for game in arguments.games if game not in BATTLES]:
        parser.error(f"BATTLES has no {', '.join(unknown)}")
    paths = {game: folder / f"{game}-format-{present_format()}.cvgame" for game in arguments.games}
    if not arguments.overwrite and (kept := [p.name for p in paths.values() if p.exists()]):
        sys.exit(f"nothing was written: only --overwrite replaces {', '.join(kept)}")
    for game, path in paths.items():
        match = battle_of(game)
        save(match, path, {})
        print(f"{path.name}: {len(match.history) - 1} actions")


if __name__ == "__main__":
    main()
