"""Whole games until the count is reached, each noted as a line of JSON in the ledger.

    python -m tests.soak.run LEDGER [SCENARIO...] --games 2000

The scenario that has had the least processor time plays next, so that short ones play more games.
A run takes up the ledger where it ends. `--seed` alone plays that game again and shows its error.
"""

import argparse
import gc
import json
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from time import process_time

import pytest

from cvgame.games.registry import GAMES
from cvgame.storage.library import Library
from tests.soak.ordeal import Ordeal


def read(ledger):
    lines = ledger.read_text(encoding="utf-8").splitlines() if ledger.exists() else []
    return [json.loads(line) for line in lines]


def entry(library, ordeal, folder):
    began = process_time()
    try:
        done, rules_used = ordeal.play(library, folder)
        outcome = {"done": done, "rules_used": rules_used}
    except (Exception, pytest.fail.Exception):
        outcome = {"fault": traceback.format_exc()}
        print(f"{ordeal.scenario} --seed {ordeal.seed}: {outcome['fault']}", flush=True)
    return ordeal._asdict() | outcome | {"seconds": round(process_time() - began, 2)}


def summary(games):
    for game in sorted({each["scenario"].split("/")[0] for each in games}):
        own = [each for each in games if each["scenario"].startswith(f"{game}/")]
        done = sum((Counter(each.get("done")) for each in own), Counter())
        thinking = sum("computer" in each["seats"].values() for each in own)
        fewest = min(Counter(each["scenario"] for each in own).values())
        faults = sum("fault" in each for each in own)
        print(
            f"{game}: {len(own)} games (at least {fewest} of each scenario,"
            f" {thinking} with the computer), {dict(done)}, {faults} faults"
        )


def soak(library, ledger, scenarios, count, folder):
    games = read(ledger)
    while sum(each["scenario"] in scenarios for each in games) < count:
        spent = Counter()
        for each in games:
            spent[each["scenario"]] += each["seconds"]
        scenario = min(scenarios, key=lambda name: spent[name])
        games.append(entry(library, Ordeal.drawn(library, scenario, len(games)), folder))
        with ledger.open("a", encoding="utf-8") as file:
            print(json.dumps(games[-1]), file=file)
    return games


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ledger", type=Path)
    parser.add_argument("scenarios", nargs="*")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int)
    arguments = parser.parse_args()
    gc.set_threshold(50_000)  # A long history makes each of its rounds dear.
    library = Library(GAMES)
    scenarios = arguments.scenarios or list(library.files())
    with tempfile.TemporaryDirectory() as folder:
        if arguments.seed is None:
            games = soak(library, arguments.ledger, scenarios, arguments.games, Path(folder))
        else:
            ordeals = (Ordeal.drawn(library, name, arguments.seed) for name in scenarios)
            games = [entry(library, ordeal, Path(folder)) for ordeal in ordeals]
    summary(games)
    raise SystemExit(any("fault" in each for each in games))


if __name__ == "__main__":
    main()
