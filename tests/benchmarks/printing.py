"""The processor time of set-up sheets: `python -m tests.benchmarks.printing [SCENARIO...]`.

Each is printed in a new process, so that no map has been drawn before. "Sheet" runs from the open
scenario to the written file; "whole" adds starting Python and Qt, and reading the scenario.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from cvgame.games.registry import GAMES
from cvgame.sheets.printing import Booklet
from cvgame.storage.library import Library, printed_setup

LARGEST = (
    "glory/fredericksburg",
    "glory/chancellorsville",
    "gcacw/sjw-9",
    "gcacw/aga-7",
    "people/1864",
    "valley/kernstown",
    "valour/cedar-mountain",
)


def measure(scenario, path):
    view = printed_setup(Library(GAMES).rules(scenario))
    began = process_time()
    booklet = Booklet.named(view, "setup", "a4", "1/2")
    booklet.write(path)
    ended = process_time()
    print(
        f"{scenario:26}{len(view.pieces):7}{len(booklet):7}{path.stat().st_size / 1e6:6.1f}"
        f"{ended - began:8.2f} s{ended:8.2f} s"
    )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--here"]:
        with TemporaryDirectory() as folder:
            measure(sys.argv[2], Path(folder) / "sheet.pdf")
    else:
        print(f"{'':26}{'pieces':>7}{'pages':>7}{'MB':>6}{'sheet':>10}{'whole':>10}", flush=True)
        for name in sys.argv[1:] or LARGEST:
            subprocess.run([sys.executable, "-m", __spec__.name, "--here", name], check=True)
