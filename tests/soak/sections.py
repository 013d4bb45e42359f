"""The sections that the rules cite and a soak never logged, each with a test in which it fires.

python -m pytest tests/games -p tests.soak.witness --witness WITNESS
python -m tests.soak.sections LEDGER WITNESS
"""

import argparse
import ast
import json
import re
from pathlib import Path

import cvgame.games
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from tests.soak.run import read

SECTION = re.compile(r"((AGA|SJW) (adv )?)?([ST]\.?)?\d+(\.\d+)+|B\d+")
IN_A_SCENARIO = re.compile(r"""\brule: *["']?([^"',}\n]+)""")


def cited(game):
    """In the game's code, or by one of its scenarios."""
    sections = set()
    for path in (Path(cvgame.games.__file__).parent / game).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                sections.update(filter(SECTION.fullmatch, [node.value]))
    for name, path in Library(GAMES).files().items():
        if name.startswith(f"{game}/"):
            sections.update(IN_A_SCENARIO.findall(path.read_text(encoding="utf-8")))
    return sections


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ledger", type=Path)
    parser.add_argument("witness", type=Path)
    arguments = parser.parse_args()
    games, unshown = read(arguments.ledger), 0
    tests = json.loads(arguments.witness.read_text(encoding="utf-8"))
    for game in GAMES:
        own = (each for each in games if each["scenario"].startswith(f"{game}/"))
        logged = {section for each in own for section in each.get("rules_used", ())}
        silent = sorted(cited(game) - logged)
        print(f"{game}: {len(logged)} sections logged, {len(silent)} not")
        for section in silent:
            test = tests.get(game, {}).get(section)
            unshown += test is None
            print(f"  {section:12} {test or 'NO TEST'}")
    raise SystemExit(unshown > 0)


if __name__ == "__main__":
    main()
