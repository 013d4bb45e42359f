"""Writing to the terminal."""

import json
from collections.abc import Iterable, Sequence

from cvgame.engine.stored import Json
from cvgame.engine.words import Value, say


def print_json(data: Json) -> None:
    print(json.dumps(data, indent=1))


def print_table(heads: Sequence[Value], rows: Iterable[Sequence[Value | None]]) -> None:
    lines = [["-" if cell is None else say(cell) for cell in row] for row in (heads, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())
