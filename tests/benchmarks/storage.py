"""How long saving, opening and autosaving take: `python -m tests.benchmarks.storage [SCENARIO]`.

For the speed of the rules themselves, use `cvgame simulate --json`.
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from cvgame.games.registry import GAMES
from cvgame.storage.autosave import Journal
from cvgame.storage.library import Library
from cvgame.storage.saves import load, save
from tests.conformance.trial import actions


def milliseconds(work):
    began = perf_counter()
    work()
    return 1000 * (perf_counter() - began)


def main(scenario, folder):
    library = Library(GAMES)
    print(f"{'list the scenarios':24}{milliseconds(library.scenarios):8.0f} ms")
    match, journal = library.open(scenario, 0), Journal({}, folder)
    syncs = sorted(milliseconds(lambda: journal.sync(match)) for _ in actions(match))
    p99 = syncs[len(syncs) * 99 // 100]
    print(f"{'autosave one action':24}{median(syncs):8.2f} ms, 99% under {p99:.2f} ms")
    path = folder / "game.cvgame"
    for name, work in {
        "save": lambda: save(match, path, {}),
        "open the save": lambda: load(path, GAMES),
        "open the journal": lambda: load(journal.path, GAMES),
    }.items():
        print(f"{name:24}{median(milliseconds(work) for _ in range(5)):8.0f} ms")
    print(f"{scenario}: {len(syncs)} actions, {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        main(sys.argv[1] if sys.argv[1:] else "valley/sheridan", Path(name))
