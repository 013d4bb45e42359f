"""`check`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from cvgame.atlas.check import check as check_map
from cvgame.boards.hexboard import HexBoard
from cvgame.cli.arguments import Arguments
from cvgame.cli.output import print_json
from cvgame.content import teaching
from cvgame.content.corrections import read_correction
from cvgame.content.faults import ContentError, Fault
from cvgame.content.files import read_text
from cvgame.content.loader import LARGEST_FILE, Document
from cvgame.engine.match import Match
from cvgame.engine.stored import Json
from cvgame.engine.words import say, t, tr
from cvgame.storage import autosave, saves
from cvgame.storage.library import Library

_SUFFIXES = (".yaml", ".yml", saves.SUFFIX, autosave.SUFFIX)


def check(library: Library, arguments: Arguments) -> int:
    """Goes through every file, whatever is wrong with the first."""
    results = [(file, _faults(library, file)) for path in arguments.paths for file in _files(path)]
    if arguments.json:
        print_json([_result(path, faults) for path, faults in results])
    for path, faults in results:
        for fault in faults:
            print(fault, file=sys.stderr)
        if not faults and not arguments.json:
            print(tr("{path}: no faults", path=str(path)))
    return 2 if any(faults for _, faults in results) else 0


def _result(path: Path, faults: list[Fault]) -> Json:
    listed = [{"path": str(f.path), "line": f.line, "cause": say(f.cause)} for f in faults]
    return {"path": str(path), "faults": listed}


def _files(path: Path) -> Iterator[Path]:
    """A folder without data files stands for itself, and so is refused."""
    try:
        found = sorted(each for each in path.rglob("*") if each.suffix.lower() in _SUFFIXES)
    except OSError:
        found = []
    yield from found or [path]


def _faults(library: Library, path: Path) -> list[Fault]:
    try:
        if saves.is_save(path):
            _check_save(library, path)
        elif not _is_compiled_map(path):
            _check_data(library, path)
    except ContentError as error:
        return [fault._replace(path=fault.path or path) for fault in error.faults]
    return []


def _check_save(library: Library, path: Path) -> None:
    if saves.is_journal(path):
        (match, _), _, lost = autosave.reopen(path, library.games)
        if lost:
            cause = t("damaged: it opens only as far as action {n}", n=len(match.history) - 1)
            raise ContentError(Fault(cause))
    else:
        match = saves.load(path, library.games).match
    if broken := match.rules.faults(match.state.position):
        raise ContentError(*map(Fault, broken))


def _is_compiled_map(path: Path) -> bool:
    if path.suffix.lower() != ".json":
        return False
    try:
        return any(HexBoard(json.loads(read_text(path, LARGEST_FILE))).facts())
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return False


def _check_data(library: Library, path: Path) -> None:
    document = Document.despite_repeats(path)
    kind = document.keyword("kind")
    if kind is None:
        cause = t("'kind' is missing; a scenario begins with 'kind: scenario'")
        raise ContentError(document.fault(("kind",), cause))
    if kind == "map":
        check_map(path)
    elif kind == "correction":
        library.verify(read_correction(path))
    elif kind in teaching.KINDS:
        document.parse(teaching.KINDS[kind])
    elif kind == "scenario":
        Match.start(library.rules(str(path)), 0)
    else:
        library.game_of(document).check(path, kind)
