"""`python -m tests.saves.keep SCENARIO RULE` saves a random game just after it first cites a rule.

Name a rule from the middle of a battle. An existing file is left alone.
"""

import sys
from pathlib import Path

from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from cvgame.storage.migrations import present_format
from cvgame.storage.saves import save
from tests.conformance.trial import actions

if __name__ == "__main__":
    scenario, rule = sys.argv[1:]
    match = Library(GAMES).open(scenario, 1)
    path = Path(__file__).with_name(f"{match.rules.about.game}-format-{present_format()}.cvgame")
    if path.exists():
        sys.exit(f"{path} exists")
    if not any(event.rule == rule for _ in actions(match) for event in match.history[-1].events):
        sys.exit(f"the game ended without citing {rule}")
    save(match, path, {})
