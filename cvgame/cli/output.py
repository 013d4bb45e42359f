"""Writing to the terminal."""

import errno
import io
import json
import sys
from collections.abc import Iterable, Sequence

from cvgame.engine.stored import Json
from cvgame.engine.words import Value, say


def prepare_streams() -> None:
    """A Windows program without a console has none, and its pipes would drop most characters."""
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    encoding = "utf-8" if sys.platform == "win32" else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument."""
    invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (invalid and sys.platform == "win32")


def print_json(data: Json) -> None:
    print(json.dumps(data, indent=1))


def print_table(heads: Sequence[Value], rows: Iterable[Sequence[Value | None]]) -> None:
    lines = [["-" if cell is None else say(cell) for cell in row] for row in (heads, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())
