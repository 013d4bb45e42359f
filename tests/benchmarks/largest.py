"""The largest scenario, and a late save of it that is made once and kept."""

import tempfile
from pathlib import Path

SCENARIO = "glory/chancellorsville"
TURNS_LEFT = 3


def late_save():
    """Made again only if this cvgame refuses the one that was kept."""
    from cvgame.content.faults import ContentError
    from cvgame.games.registry import GAMES
    from cvgame.storage import saves
    from cvgame.storage.library import Library
    from tests.conformance.trial import play

    path, library = Path(tempfile.gettempdir()) / "cvgame-late.cvgame", Library(GAMES)
    try:
        match = saves.load(path, GAMES).match
    except ContentError:
        print(f"playing {SCENARIO} at random, once, into {path}", flush=True)
        match = library.open(SCENARIO, 1)
        while not match.verdict and _turn(match) < match.rules.about.turns - TURNS_LEFT:
            play(match, 100)
        saves.save(match, path, {})
    size = path.stat().st_size / 1e6
    print(f"the late save: turn {_turn(match)}, {len(match.history) - 1} actions, {size:.1f} MB")
    return path


def _turn(match):
    return match.view(None).scene.clock().turn
