"""What every game does with its data: load what ships, and take back what a save kept."""

import json
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar, cast

from pydantic import ValidationError

from cvgame.boards.hexboard import HexBoard
from cvgame.content.faults import ContentError, Fault
from cvgame.content.folders import ASSETS
from cvgame.engine.stored import Json
from cvgame.engine.words import t

B = TypeVar("B")

_LATEST: deque[tuple[Json, object]] = deque(maxlen=6)


@cache
def compiled_map(name: str) -> Json:
    """Shared by all who ask, so never to be changed."""
    return json.loads((ASSETS / "maps" / f"{name}.json").read_text(encoding="utf-8"))


@cache
def _shipped_board(name: str) -> HexBoard:
    return HexBoard(compiled_map(name))


def hex_board(name: str, kept: Json = None) -> HexBoard:
    """The shipped board, whose picture is drawn once, unless a save `kept` a different one."""
    shipped = kept is None or kept == compiled_map(name)
    return _shipped_board(name) if shipped else shared_board(kept, HexBoard)


def shared_board(data: Json, make: Callable[[Json], B]) -> B:
    """Scenarios on one corrected map share a board too."""
    for known, board in _LATEST:
        if known is data or known == data:
            return cast(B, board)
    _LATEST.append((data, made := make(data)))
    return made


@contextmanager
def kept_data() -> Iterator[None]:
    """Around the reading of the data that a game began with."""
    try:
        yield
    except (ValidationError, LookupError, TypeError) as error:
        raise ContentError(Fault(t("the game’s data is damaged"))) from error
