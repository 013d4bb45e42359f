"""`python -m cvgame.atlas [SOURCE...]` compiles maps, each to a JSON file beside its source."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from cvgame.atlas.compiler import as_text, compile_map
from cvgame.content.faults import ContentError
from cvgame.content.folders import ASSETS
from cvgame.content.loader import Document
from cvgame.engine.words import tr


def _shipped() -> list[Path]:
    sources = sorted(ASSETS.glob("maps/*.yaml"))
    return [source for source in sources if Document(source).keyword("kind") == "map"]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m cvgame.atlas", description=tr("Compile maps."))
    parser.add_argument("sources", nargs="*", type=Path, help=tr("by default, the shipped maps"))
    for source in parser.parse_args(arguments).sources or _shipped():
        target = source.with_suffix(".json")
        try:
            target.write_text(as_text(compile_map(source)), encoding="utf-8", newline="\n")
        except (ContentError, OSError) as error:
            print(error, file=sys.stderr)
            return 2
        print(target)
    return 0


if __name__ == "__main__":
    sys.exit(main())
