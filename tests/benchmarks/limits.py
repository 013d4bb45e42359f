"""How long a file that is past a limit takes to be refused: python -m tests.benchmarks.limits"""

import tempfile
import time
from pathlib import Path

from cvgame.content.corrections import Correction, read_correction
from cvgame.content.faults import ContentError
from cvgame.content.ratings_csv import read_ratings
from cvgame.games.registry import GAMES
from cvgame.storage.library import Library


def lines(pattern, count):
    return "".join(pattern.format(n=n, before=n - 1) for n in range(1, count))


BODIES = {
    "size": "note: " + "x" * 5_000_000,
    "nesting": "a: " + "[" * 2_000_000,
    "values": "hexes: [" + "1," * 400_000 + "]",
    "keys": lines("k{n}: 1\n", 200_000),
    "repeated keys": "a: 1\n" * 200_000,
    "aliases": "a0: &a0 [x]\n" + lines("a{n}: &a{n} [*a{before}, *a{before}, *a{before}]\n", 35),
    "aliases of text": "a: &a " + "x" * 2_000_000 + "\nb: [" + "*a," * 100_000 + "]",
    "changes": "hexes:\n" + lines("  h{n}: 1\n", 70_000),
    "unknown names": "ratings:\n" + lines("  Wilcoxx{n}: {{strength: 1}}\n", 19_000),
    "unknown removals": "counters / battles / fredericksburg / remove:\n"
    + lines("- c{n}\n", 99_000),
    "csv size": "counter,strength\n" + "Perry,1\n" * 200_000,
    "csv rows": "counter,strength\n" + lines("Wilcoxx{n},1\n", 60_000),
}


def main():
    shipped = Library(GAMES).data("glory")
    with tempfile.TemporaryDirectory() as folder:
        for name, body in BODIES.items():
            path, is_csv = Path(folder, "big"), name.startswith("csv")
            path.write_text(body if is_csv else f"kind: correction\ngame: glory\n{body}")
            start = time.process_time()
            try:
                if is_csv:
                    read_ratings(path, shipped, Correction("glory", "big"))
                else:
                    shipped.corrected(read_correction(path))
                outcome = "ACCEPTED"
            except ContentError as error:
                outcome = error.faults[-1]._replace(path=None, line=None)
            print(f"{name:18}{time.process_time() - start:5.2f} s  {outcome}")


if __name__ == "__main__":
    main()
