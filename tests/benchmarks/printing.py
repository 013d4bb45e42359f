"""The processor time of set-up sheets: `python -m tests.benchmarks.printing [SCENARIO...]`.

Each is printed in a new process, so that no map has been drawn before. "Sheet" runs from the open
scenario to the written file. "Command" is all of `cvgame print`, with starting Python and Qt and
reading the scenario. Each is the better of two runs.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from cvgame.games.registry import GAMES
from cvgame.sheets.printing import Booklet
from cvgame.storage.library import Library, printed_setup

LARGEST = (
    "glory/chancellorsville",
    "gcacw/sjw-9",
    "people/1864",
    "valley/kernstown",
    "valour/cedar-mountain",
)
_RUNS = 2


def sheet_alone(scenario, path):
    view = printed_setup(Library(GAMES).rules(scenario))
    began = process_time()
    booklet = Booklet.named(view, "setup", "a4", "1/2")
    booklet.write(path)
    print(len(view.pieces), len(booklet), process_time() - began)


def run(*words):
    """What a module prints, and the processor time that it took."""
    before = os.times()
    said = subprocess.run([sys.executable, "-m", *words], check=True, stdout=subprocess.PIPE)
    after = os.times()
    return said.stdout.split(), sum(after[2:4]) - sum(before[2:4])


def measure(scenario, path):
    sheets = [run(__spec__.name, "--here", scenario, path)[0] for _ in range(_RUNS)]
    command = min(run("cvgame", "print", scenario, "-o", path)[1] for _ in range(_RUNS))
    pieces, pages, seconds = (min(map(float, each)) for each in zip(*sheets, strict=True))
    print(
        f"{scenario:26}{pieces:7.0f}{pages:7.0f}{path.stat().st_size / 1e6:6.1f}"
        f"{seconds:8.2f} s{command:8.2f} s",
        flush=True,
    )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--here"]:
        sheet_alone(sys.argv[2], Path(sys.argv[3]))
    else:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the program sets it.
        print(f"{'':26}{'pieces':>7}{'pages':>7}{'MB':>6}{'sheet':>10}{'command':>10}", flush=True)
        with TemporaryDirectory() as folder:
            for name in sys.argv[1:] or LARGEST:
                measure(name, Path(folder) / "sheet.pdf")
